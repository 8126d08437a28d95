//! The thread that a server's or a guest's sockets live on.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use async_channel::{Receiver, Sender};

/// The time for sending the last messages, which takes a moment even though the program may be about to end.
pub const SHUTDOWN_GRACE: Duration = Duration::from_millis(100);

/// Dropping it asks the thread to stop.
pub struct IoThread {
    shutdown: Sender<()>,
    finished: mpsc::Receiver<()>,
}

pub struct ShutdownSignal(Receiver<()>);

impl ShutdownSignal {
    pub async fn wait(&self) {
        let _closed = self.0.recv().await;
    }

    /// Does some work, and gives `None` if the signal comes first.
    pub async fn interrupting<T>(&self, work: impl Future<Output = T>) -> Option<T> {
        let completion = async { Some(work.await) };
        let interruption = async {
            self.wait().await;
            None
        };
        futures_lite::future::or(completion, interruption).await
    }
}

impl IoThread {
    pub fn start(work: impl AsyncFnOnce(ShutdownSignal) + Send + 'static) -> IoThread {
        // Nothing is sent on either channel: closing it is the signal.
        let (shutdown, stopped) = async_channel::bounded(1);
        let (running, finished) = mpsc::channel();
        thread::spawn(move || {
            async_io::block_on(work(ShutdownSignal(stopped)));
            drop(running);
        });
        IoThread { shutdown, finished }
    }
}

impl Drop for IoThread {
    fn drop(&mut self) {
        self.shutdown.close();
        // This goes by the system's clock, since it bounds a wait for the thread itself.
        let _closed = self.finished.recv_timeout(2 * SHUTDOWN_GRACE);
    }
}
