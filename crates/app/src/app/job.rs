//! Work that takes too long for the time between two frames.

use std::any::{Any, TypeId};
use std::fmt::Debug;
use std::sync::Arc;
use std::time::Duration;

use ttt3d_engine::Stop;

use super::job_context::JobContext;
use super::panic::{Panic, catch_panic};

/// A job is a question: its fields are all that the answer depends on, so equal jobs are the same work.
pub trait Job: Debug + PartialEq + Send + Sync + 'static {
    type Output: Send + 'static;

    /// An output that comes sooner after the start is held back until this time has passed.
    const SHORTEST_TIME: Duration = Duration::ZERO;

    /// Does the work on a background thread. Most jobs report once, and one that is stopped need not report.
    fn run(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(Self::Output));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JobId(pub(super) u64);

/// A job of any type, on its way to a thread.
#[derive(Clone, Debug)]
pub struct AnyJob(Arc<dyn ErasedJob>);

/// What a job has reported, on its way back. Only [`AnyJob::run`] makes one, so it always has the job's output type.
#[derive(Debug)]
pub struct JobOutput(pub(super) Result<Box<dyn Any + Send>, Panic>);

impl AnyJob {
    pub(super) fn new(job: Arc<impl Job>) -> AnyJob {
        AnyJob(job)
    }

    /// Jobs of one kind share a thread.
    pub fn kind(&self) -> TypeId {
        self.as_any().type_id()
    }

    pub fn downcast_ref<J: Job>(&self) -> Option<&J> {
        self.as_any().downcast_ref()
    }

    /// Does the work on the calling thread. A panic is reported as the last output.
    pub fn run(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(JobOutput)) {
        if let Err(panic) = catch_panic(|| self.0.run_erased(context, stop, report)) {
            report(JobOutput(Err(panic)));
        }
    }

    fn as_any(&self) -> &dyn Any {
        &*self.0
    }
}

trait ErasedJob: Any + Debug + Send + Sync {
    fn run_erased(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(JobOutput));
}

impl<J: Job> ErasedJob for J {
    fn run_erased(&self, context: &JobContext, stop: &Stop, report: &dyn Fn(JobOutput)) {
        self.run(context, stop, &|output| report(JobOutput(Ok(Box::new(output)))));
    }
}
