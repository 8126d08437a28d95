//! Keeps exactly the jobs running that the state asks for, and drops the outputs of all others.
//!
//! After every change, each part of the state polls the jobs that it wants. A job that is polled for the first time
//! starts, and one that is no longer polled is cancelled. An output is handed over by a later poll of the same job.

use std::any::Any;
use std::collections::VecDeque;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::effect::Effect;
use super::job::{AnyJob, Job, JobId, JobOutput};
use super::panic::Panic;

/// Keeps equal jobs of two modes apart. A mode gets a new one each time that it is entered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwnerId(pub(super) u64);

impl OwnerId {
    /// The owner of the jobs that belong to no mode.
    pub const APP: OwnerId = OwnerId(0);
}

#[derive(Default)]
pub struct Scheduler {
    /// A job that has ended stays for as long as it is polled, so that it is not started again.
    jobs: Vec<Scheduled>,
    last_id: u64,
}

struct Scheduled {
    id: JobId,
    /// A job that has been replaced by an equal one has no owner, and nobody can poll it.
    owner: Option<OwnerId>,
    job: AnyJob,
    shortest_time: Duration,
    /// Outputs wait until then. A job that has not been started has no such time.
    due: Option<Instant>,
    is_polled: bool,
    has_panicked: bool,
    waiting: VecDeque<Box<dyn Any + Send>>,
    /// The output that the next poll hands over.
    released: Option<Box<dyn Any + Send>>,
}

impl Scheduler {
    pub fn jobs_of(&mut self, owner: OwnerId) -> Jobs<'_> {
        Jobs { scheduler: self, owner }
    }

    /// Comes before the polls that say what is wanted now.
    pub fn forget_polls(&mut self) {
        for scheduled in &mut self.jobs {
            scheduled.is_polled = false;
        }
    }

    /// Cancels the jobs that have not been polled since [`Scheduler::forget_polls`], and starts the new ones.
    pub fn start_and_cancel(&mut self, now: Instant) -> Vec<Effect> {
        let mut effects = Vec::new();
        for unwanted in self.jobs.extract_if(.., |scheduled| !scheduled.is_polled) {
            if unwanted.due.is_some() {
                effects.push(Effect::CancelJob(unwanted.id));
            }
        }
        for new in self.jobs.iter_mut().filter(|scheduled| scheduled.due.is_none()) {
            new.due = Some(now + new.shortest_time);
            effects.push(Effect::StartJob(new.id, new.job.clone()));
        }
        effects
    }

    /// Keeps an output for its job's poll, or gives back the job's panic.
    pub fn receive(&mut self, id: JobId, output: JobOutput) -> Result<(), Panic> {
        let Some(scheduled) = self.jobs.iter_mut().find(|scheduled| scheduled.id == id) else { return Ok(()) };
        scheduled.has_panicked = output.0.is_err();
        scheduled.waiting.push_back(output.0?);
        Ok(())
    }

    /// Readies one output that is due for the next poll, and tells whether there was one.
    ///
    /// Outputs go one at a time, because each may change which other jobs are wanted.
    pub fn release_one(&mut self, now: Instant) -> bool {
        for scheduled in &mut self.jobs {
            if scheduled.due.is_some_and(|due| due <= now) && !scheduled.waiting.is_empty() {
                scheduled.released = scheduled.waiting.pop_front();
                return true;
            }
        }
        false
    }

    pub fn next_due(&self) -> Option<Instant> {
        let with_outputs = self.jobs.iter().filter(|scheduled| !scheduled.waiting.is_empty());
        with_outputs.filter_map(|scheduled| scheduled.due).min()
    }
}

/// One owner's way to the scheduler.
pub struct Jobs<'a> {
    scheduler: &'a mut Scheduler,
    owner: OwnerId,
}

impl Jobs<'_> {
    /// Says that the job is wanted, and gives its next output if that has come.
    ///
    /// A job that has panicked gives none, and is not tried again for as long as it is wanted.
    pub fn poll<J: Job>(&mut self, job: J) -> Option<J::Output> {
        self.mark_polled(Arc::new(job)).take_output::<J>()
    }

    /// Polls a job that was asked for once. It stops being pending with its first output, or when it panics.
    pub fn finish<J: Job>(&mut self, pending: &mut Pending<J>) -> Option<J::Output> {
        let job = pending.job.clone()?;
        if std::mem::take(&mut pending.is_new)
            && let Some(earlier) = self.position(&*job)
        {
            self.scheduler.jobs[earlier].owner = None;
        }
        let scheduled = self.mark_polled(job);
        let output = scheduled.take_output::<J>();
        if output.is_some() || scheduled.has_panicked {
            scheduled.is_polled = false;
            pending.job = None;
        }
        output
    }

    /// Works through a queue, one job at a time, and gives the output of the job that has just ended.
    pub fn finish_next<J: Job>(&mut self, queue: &mut JobQueue<J>) -> Option<J::Output> {
        while let Some(first) = queue.0.front_mut() {
            let output = self.finish(first);
            if first.is_pending() {
                break;
            }
            queue.0.pop_front();
            if output.is_some() {
                return output;
            }
        }
        None
    }

    /// Says whether a job of this type has been polled, and has not panicked.
    pub fn is_running<J: Job>(&self) -> bool {
        let mut running = self.scheduler.jobs.iter().filter(|scheduled| scheduled.is_polled && !scheduled.has_panicked);
        running.any(|scheduled| scheduled.owner == Some(self.owner) && scheduled.job.downcast_ref::<J>().is_some())
    }

    fn position<J: Job>(&self, job: &J) -> Option<usize> {
        let is_same = |other: &Scheduled| other.owner == Some(self.owner) && other.job.downcast_ref() == Some(job);
        self.scheduler.jobs.iter().position(is_same)
    }

    fn mark_polled<J: Job>(&mut self, job: Arc<J>) -> &mut Scheduled {
        let index = self.position(&*job).unwrap_or_else(|| self.add(job));
        let scheduled = &mut self.scheduler.jobs[index];
        scheduled.is_polled = true;
        scheduled
    }

    fn add<J: Job>(&mut self, job: Arc<J>) -> usize {
        self.scheduler.last_id += 1;
        self.scheduler.jobs.push(Scheduled {
            id: JobId(self.scheduler.last_id),
            owner: Some(self.owner),
            job: AnyJob::new(job),
            shortest_time: J::SHORTEST_TIME,
            due: None,
            is_polled: false,
            has_panicked: false,
            waiting: VecDeque::new(),
            released: None,
        });
        self.scheduler.jobs.len() - 1
    }
}

impl Scheduled {
    fn take_output<J: Job>(&mut self) -> Option<J::Output> {
        let output = self.released.take()?.downcast().expect("a job reports only its own type of output");
        Some(*output)
    }
}

/// Holds a job that follows from a command rather than from the state, such as opening a file.
pub struct Pending<J> {
    job: Option<Arc<J>>,
    is_new: bool,
}

impl<J> Default for Pending<J> {
    fn default() -> Pending<J> {
        Pending { job: None, is_new: false }
    }
}

impl<J: Job> Pending<J> {
    /// Replaces the job before, even an equal one: the files that it reads may have changed.
    pub fn start(&mut self, job: J) {
        self.job = Some(Arc::new(job));
        self.is_new = true;
    }

    pub fn is_pending(&self) -> bool {
        self.job.is_some()
    }
}

/// Holds jobs of which none may replace another, such as writes.
pub struct JobQueue<J>(VecDeque<Pending<J>>);

impl<J> Default for JobQueue<J> {
    fn default() -> JobQueue<J> {
        JobQueue(VecDeque::new())
    }
}

impl<J: Job> JobQueue<J> {
    pub fn push(&mut self, job: J) {
        let mut pending = Pending::default();
        pending.start(job);
        self.0.push_back(pending);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}
