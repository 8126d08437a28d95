//! The one way to do work without holding up the window.

use std::cell::OnceCell;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use ttt3d_app::{Panic, catch_panic};
use ttt3d_engine::Stop;

use super::dialogs::show_panic;

type Work = Box<dyn FnOnce() + Send>;

/// A thread that does its work in order. It starts with the first, and ends after it is dropped.
///
/// Work that is asked for again and again therefore never runs twice at once.
#[derive(Default)]
pub struct Worker(OnceCell<WorkerThread>);

struct WorkerThread {
    queue: mpsc::Sender<Work>,
    handle: thread::JoinHandle<()>,
}

impl WorkerThread {
    fn spawn() -> WorkerThread {
        let (queue, waiting) = mpsc::channel::<Work>();
        let handle = thread::spawn(|| {
            for work in waiting {
                // A panic has been printed, and must not keep the later work from being done.
                let _ = catch_panic(work);
            }
        });
        WorkerThread { queue, handle }
    }
}

impl Worker {
    /// Does work that must be done whether or not anybody waits for it.
    pub fn run(&self, work: impl FnOnce() + Send + 'static) {
        let thread = self.0.get_or_init(WorkerThread::spawn);
        thread.queue.send(Box::new(work)).expect("a worker's thread runs for as long as its queue exists");
    }

    /// `on_outputs` runs on the main thread, with all that `work` has reported since its last call.
    pub fn start<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Stop, &dyn Fn(T)) + Send + 'static,
        on_outputs: impl Fn(Vec<T>) + 'static,
    ) -> Task {
        let (sender, outputs) = async_channel::unbounded();
        let task = Task::listen(outputs, on_outputs);
        let stop = task.stop.clone();
        self.run(move || {
            if !stop.is_raised() {
                work(&stop, &|output| {
                    // Nobody listens once the task has been dropped.
                    let _ = sender.send_blocking(output);
                });
            }
        });
        task
    }

    /// Waits for all its work to be done.
    pub fn finish(self) {
        if let Some(WorkerThread { queue, handle }) = self.0.into_inner() {
            drop(queue);
            // A panic there has been printed already.
            let _ = handle.join();
        }
    }
}

/// Reads or writes for the window itself. Once asked for, the work is done, and `then` follows on the main thread.
/// If the work panics, the user is told instead.
pub fn on_disk<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static, then: impl FnOnce(T) + 'static) {
    try_on_disk(work, |output| match output {
        Ok(output) => then(output),
        Err(panic) => show_panic(panic),
    });
}

/// Is like [`on_disk`], but leaves a panic to `then`.
pub fn try_on_disk<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
    then: impl FnOnce(Result<T, Panic>) + 'static,
) {
    thread_local!(static WORKER: Worker = Worker::default());
    let (sender, output) = async_channel::bounded(1);
    let work_and_send = move || {
        // Nobody listens once the main loop has ended.
        let _ = sender.send_blocking(catch_panic(work));
    };
    WORKER.with(|worker| worker.run(work_and_send));
    glib::spawn_future_local(async move {
        if let Ok(output) = output.recv().await {
            then(output);
        }
    });
}

/// Something that goes on until this is dropped. Nothing more is heard of it then.
#[must_use]
pub struct Task {
    stop: Stop,
    listener: glib::JoinHandle<()>,
}

impl Task {
    /// Runs a future that only waits, in the main loop.
    pub fn spawn(future: impl Future<Output = ()> + 'static) -> Task {
        Task { stop: Stop::default(), listener: glib::spawn_future_local(future) }
    }

    pub fn after(delay: Duration, run: impl FnOnce() + 'static) -> Task {
        Task::spawn(async move {
            // GLib rounds down to whole milliseconds.
            glib::timeout_future(delay + Duration::from_millis(1)).await;
            run();
        })
    }

    /// Hands on what arrives, in batches. However much that is, input and drawing have their turn in between.
    pub fn listen<T: 'static>(inbox: async_channel::Receiver<T>, receive: impl Fn(Vec<T>) + 'static) -> Task {
        Task::spawn(async move {
            while let Ok(first) = inbox.recv().await {
                let mut batch = vec![first];
                let waiting = std::iter::from_fn(|| inbox.try_recv().ok());
                batch.extend(waiting.take(inbox.len()));
                receive(batch);
                glib::timeout_future_with_priority(glib::Priority::DEFAULT_IDLE, Duration::ZERO).await;
            }
        })
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.stop.raise();
        self.listener.abort();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn work_goes_on_after_a_panic() {
        let worker = Worker::default();
        let (sender, results) = mpsc::channel();
        worker.run(|| panic!("on purpose"));
        worker.run(move || sender.send("done").unwrap());
        worker.finish();
        assert_eq!(results.try_recv(), Ok("done"));
    }
}
