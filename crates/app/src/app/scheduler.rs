//! Keeps exactly the jobs running that the state asks for, and drops the outputs of all others.

use std::time::Instant;

use super::effect::Effect;
use super::job::{Job, JobId, JobOutput};

pub struct Scheduler<Owner> {
    /// A job that has ended stays for as long as it is wanted, so that it is not started again.
    started: Vec<Started<Owner>>,
    last_id: u64,
}

struct Started<Owner> {
    id: JobId,
    owner: Owner,
    job: Job,
    due: Instant,
    /// Outputs wait here until `due`.
    outputs: Vec<JobOutput>,
}

impl<Owner: Copy + PartialEq> Scheduler<Owner> {
    pub fn new() -> Scheduler<Owner> {
        Scheduler { started: Vec::new(), last_id: 0 }
    }

    pub fn keep_only(&mut self, wanted: Vec<(Owner, Job)>, now: Instant) -> Vec<Effect> {
        let is_same =
            |started: &Started<Owner>, (owner, job): &(Owner, Job)| (started.owner, &started.job) == (*owner, job);
        let unwanted = self.started.extract_if(.., |started| !wanted.iter().any(|wish| is_same(started, wish)));
        let mut effects: Vec<_> = unwanted.map(|started| Effect::CancelJob(started.id)).collect();
        for wish in wanted {
            if !self.started.iter().any(|started| is_same(started, &wish)) {
                self.last_id += 1;
                let (id, (owner, job)) = (JobId(self.last_id), wish);
                effects.push(Effect::StartJob(id, job.clone()));
                self.started.push(Started { id, owner, due: now + job.shortest_time(), job, outputs: Vec::new() });
            }
        }
        effects
    }

    pub fn receive(&mut self, id: JobId, output: JobOutput) {
        if let Some(started) = self.started.iter_mut().find(|started| started.id == id) {
            started.outputs.push(output);
        }
    }

    pub fn take_due(&mut self, now: Instant) -> Option<(Owner, JobOutput)> {
        let started = self.started.iter_mut().find(|started| started.due <= now && !started.outputs.is_empty())?;
        Some((started.owner, started.outputs.remove(0)))
    }

    pub fn next_due(&self) -> Option<Instant> {
        self.started.iter().filter(|started| !started.outputs.is_empty()).map(|started| started.due).min()
    }
}
