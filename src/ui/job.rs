//! Work on another thread whose results are wanted only until the next such work begins.

use std::cell::RefCell;
use std::thread;

use super::Task;
use crate::engine::Stop;

#[derive(Default)]
pub struct Job {
    stop: RefCell<Stop>,
    listener: Task,
}

impl Job {
    /// `on_results` runs on the main thread, with all that `work` has reported since its last call.
    pub fn stream<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Stop, &dyn Fn(T)) + Send + 'static,
        on_results: impl Fn(Vec<T>) + 'static,
    ) {
        let (stop, (sender, results)) = (Stop::default(), async_channel::unbounded());
        self.stop.replace(stop.clone()).raise();
        thread::spawn(move || work(&stop, &|result| drop(sender.send_blocking(result))));
        self.listener.listen(results, on_results);
    }

    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Stop) -> T + Send + 'static,
        on_result: impl Fn(T) + 'static,
    ) {
        self.stream(|stop, report| report(work(stop)), move |results| results.into_iter().for_each(&on_result));
    }

    /// Returns at once, and nothing more is heard of the work.
    pub fn cancel(&self) {
        self.stop.borrow().raise();
        self.listener.stop();
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancel();
    }
}
