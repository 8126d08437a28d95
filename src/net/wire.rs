//! Lines on a socket, with limits on their length and on waiting.

use std::net::Shutdown;
use std::time::Duration;

use serde::de::DeserializeOwned;
use smol::io::BufReader;
use smol::net::TcpStream;
use smol::prelude::*;
use smol::{Timer, future};

/// Between a ping's answer and the next ping.
pub const HEARTBEAT: Duration = Duration::from_secs(1);
/// How long anybody waits for a connection, a hello or a ping's answer.
pub const PATIENCE: Duration = Duration::from_secs(5);
const PARTING_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Closed,
    TooLong,
    Garbage,
}

pub struct Reader {
    stream: BufReader<TcpStream>,
    longest: usize,
}

impl Reader {
    pub fn new(stream: &TcpStream, longest: usize) -> Reader {
        // Without this, a move may wait for the previous packet's acknowledgement.
        let _ = stream.set_nodelay(true);
        Reader { stream: BufReader::new(stream.clone()), longest }
    }

    pub async fn next<M: DeserializeOwned>(&mut self) -> Result<M, Fault> {
        // A peer that always has more to say must not keep the thread to itself.
        future::yield_now().await;
        let mut line = Vec::new();
        let read = (&mut self.stream).take(self.longest as u64).read_until(b'\n', &mut line).await;
        match (read, line.last()) {
            (Ok(_), Some(b'\n')) => serde_json::from_slice(&line).map_err(|_| Fault::Garbage),
            (Ok(length), _) if length == self.longest => Err(Fault::TooLong),
            _ => Err(Fault::Closed),
        }
    }
}

pub async fn send(stream: &TcpStream, line: &str) -> Result<(), Fault> {
    stream.clone().write_all(line.as_bytes()).await.map_err(|_| Fault::Closed)
}

/// Sends a last line, and reads on for a moment: closing with unread input could destroy that line.
pub async fn part(stream: &TcpStream, line: &str) {
    let parting = async {
        if send(stream, line).await.is_ok() && stream.shutdown(Shutdown::Write).is_ok() {
            while stream.clone().read(&mut [0; 4096]).await.is_ok_and(|length| length > 0) {
                future::yield_now().await;
            }
        }
    };
    within(PARTING_TIME, parting).await;
}

pub async fn within<T>(time: Duration, work: impl Future<Output = T>) -> Option<T> {
    let too_late = async {
        Timer::after(time).await;
        None
    };
    async { Some(work.await) }.or(too_late).await
}
