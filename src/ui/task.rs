//! Something that goes on in the main loop for no longer than its owner lives.

use std::cell::RefCell;
use std::time::Duration;

#[derive(Default)]
pub struct Task(RefCell<Option<glib::JoinHandle<()>>>);

impl Task {
    /// Stops what was going on before.
    pub fn start(&self, work: impl Future<Output = ()> + 'static) {
        self.stop();
        self.0.replace(Some(glib::spawn_future_local(work)));
    }

    /// Hands on what arrives, in batches. However much that is, input and drawing have their turn in between.
    pub fn listen<T: 'static>(&self, inbox: async_channel::Receiver<T>, hear: impl Fn(Vec<T>) + 'static) {
        self.start(async move {
            while let Ok(first) = inbox.recv().await {
                hear([first].into_iter().chain((0..inbox.len()).filter_map(|_| inbox.try_recv().ok())).collect());
                glib::timeout_future_with_priority(glib::Priority::DEFAULT_IDLE, Duration::ZERO).await;
            }
        });
    }

    pub fn stop(&self) {
        self.0.take().iter().for_each(glib::JoinHandle::abort);
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.stop();
    }
}
