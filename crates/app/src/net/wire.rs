//! Lines on a socket, with limits on their length and on waiting.

use std::net::Shutdown;
use std::time::Duration;

use async_net::TcpStream;
use futures_lite::future;
use futures_lite::io::BufReader;
use futures_lite::prelude::*;
use serde::de::DeserializeOwned;

use super::clock::Clock;

/// The time between a ping's answer and the next ping.
pub const PING_INTERVAL: Duration = Duration::from_secs(1);
/// How long anybody waits for a connection, a hello or a ping's answer.
pub const RESPONSE_TIMEOUT: Duration = Duration::from_secs(5);
const LINGER_TIME: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WireError {
    Closed,
    TooLong,
    Garbage,
}

pub struct LineReader {
    stream: BufReader<TcpStream>,
    max_length: usize,
}

impl LineReader {
    pub fn new(stream: &TcpStream, max_length: usize) -> LineReader {
        LineReader { stream: BufReader::new(stream.clone()), max_length }
    }

    pub async fn next<M: DeserializeOwned>(&mut self) -> Result<M, WireError> {
        // A peer that always has more to say must not keep the thread to itself.
        future::yield_now().await;
        let mut line = Vec::new();
        let mut limited = (&mut self.stream).take(self.max_length as u64);
        let length = limited.read_until(b'\n', &mut line).await.map_err(|_| WireError::Closed)?;
        if line.ends_with(b"\n") {
            serde_json::from_slice(&line).map_err(|_| WireError::Garbage)
        } else if length == self.max_length {
            Err(WireError::TooLong)
        } else {
            Err(WireError::Closed)
        }
    }
}

pub async fn send(stream: &TcpStream, line: &str) -> Result<(), WireError> {
    stream.clone().write_all(line.as_bytes()).await.map_err(|_| WireError::Closed)
}

/// Without this, a move may wait for the previous packet's acknowledgement.
pub fn send_without_delay(stream: &TcpStream) {
    let _ = stream.set_nodelay(true);
}

/// Sends the last words, and reads on for a moment: closing with unread input could destroy them.
pub async fn close_after(last_words: impl Future<Output = Result<(), WireError>>, stream: &TcpStream, clock: &Clock) {
    let closing = async {
        if last_words.await.is_ok() && stream.shutdown(Shutdown::Write).is_ok() {
            discard_input(stream.clone()).await;
        }
    };
    clock.timeout(LINGER_TIME, closing).await;
}

async fn discard_input(mut stream: TcpStream) {
    let mut buffer = [0; 4096];
    while stream.read(&mut buffer).await.is_ok_and(|length| length > 0) {
        future::yield_now().await;
    }
}
