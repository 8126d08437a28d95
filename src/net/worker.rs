//! The thread that a server's or a guest's sockets live on.

use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use smol::channel::{self, Receiver, Sender};

/// For saying goodbye, which takes a moment even though the program may be about to end.
pub const GRACE: Duration = Duration::from_millis(100);

/// Dropping it asks the thread to stop.
pub struct Worker {
    stop: Sender<()>,
    finished: mpsc::Receiver<()>,
}

pub struct Stop(Receiver<()>);

impl Stop {
    pub async fn asked(&self) {
        let _closed = self.0.recv().await;
    }
}

impl Worker {
    pub fn start(work: impl AsyncFnOnce(Stop) + Send + 'static) -> Worker {
        let ((stop, stopped), (running, finished)) = (channel::bounded(1), mpsc::channel());
        thread::spawn(move || {
            smol::block_on(work(Stop(stopped)));
            drop(running);
        });
        Worker { stop, finished }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.stop.close();
        let _closed = self.finished.recv_timeout(2 * GRACE);
    }
}
