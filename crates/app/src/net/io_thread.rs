//! The thread that a server's or a guest's sockets live on.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use async_channel::{Receiver, Sender};

/// For sending the last messages, which takes a moment even though the program may be about to end.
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
}

impl IoThread {
    pub fn start(work: impl AsyncFnOnce(ShutdownSignal) + Send + 'static) -> IoThread {
        let ((shutdown, stopped), (running, finished)) = (async_channel::bounded(1), mpsc::channel());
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
        // By the system's clock, since this bounds a wait for the thread itself.
        let _closed = self.finished.recv_timeout(2 * SHUTDOWN_GRACE);
    }
}
