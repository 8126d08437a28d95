//! The two ways in which a guest's messages travel: as lines on the socket, or through a browser's WebSocket.

use async_net::TcpStream;
use async_tungstenite::tungstenite::{self, Message};
use async_tungstenite::{WebSocketReceiver, WebSocketSender};
use futures_lite::future;
use futures_lite::prelude::*;
use ttt3d_core::table::message::{DisconnectReason, MAX_LINE_TO_HOST, ToGuest, ToHost, encode};
use ttt3d_core::table::{VisitorId, legacy};

use super::web::{GuestPage, OpenSocket, WebServer};
use crate::net::wire::{self, LineReader, WireError};

pub enum GuestReader {
    Lines(LineReader),
    Page(WebSocketReceiver<TcpStream>),
}

pub enum GuestWriter {
    Lines(TcpStream),
    Page { socket: WebSocketSender<TcpStream>, page: GuestPage, languages: String },
}

/// Finds out which way a connection takes. Gives nothing for a browser that only wanted a file.
pub async fn open(stream: &TcpStream, web: &WebServer) -> Option<(GuestReader, GuestWriter)> {
    let mut first_byte = [0];
    stream.peek(&mut first_byte).await.ok()?;
    // An HTTP request begins with its method, in capitals. No JSON does.
    if !first_byte[0].is_ascii_uppercase() {
        let reader = LineReader::new(stream, MAX_LINE_TO_HOST);
        return Some((GuestReader::Lines(reader), GuestWriter::Lines(stream.clone())));
    }
    let OpenSocket { socket, languages } = web.answer(stream.clone()).await?;
    let (sender, receiver) = socket.split();
    Some((GuestReader::Page(receiver), GuestWriter::Page { socket: sender, page: web.page, languages }))
}

impl GuestReader {
    /// Gives `None` for a WebSocket's own ping or pong, which says nothing but counts as a message.
    pub async fn next(&mut self) -> Result<Option<ToHost>, WireError> {
        let socket = match self {
            GuestReader::Lines(reader) => return reader.next().await.map(Some),
            GuestReader::Page(socket) => socket,
        };
        // A peer that always has more to say must not keep the thread to itself.
        future::yield_now().await;
        match socket.next().await {
            Some(Ok(Message::Text(text))) => serde_json::from_str(&text).map(Some).map_err(|_| WireError::Garbage),
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Ok(None),
            Some(Ok(Message::Binary(_) | Message::Frame(_))) => Err(WireError::Garbage),
            Some(Err(tungstenite::Error::Capacity(_))) => Err(WireError::TooLong),
            Some(Ok(Message::Close(_)) | Err(_)) | None => Err(WireError::Closed),
        }
    }
}

impl GuestWriter {
    /// The page may face the whole internet, where six digits are too few.
    pub fn may_use_code(&self) -> bool {
        matches!(self, GuestWriter::Lines(_))
    }

    /// Sends a message in the form that this guest understands.
    pub async fn send(&mut self, message: &ToGuest, you: Option<VisitorId>) -> Result<(), WireError> {
        match self {
            GuestWriter::Lines(stream) => wire::send(stream, &line_for(message, you)).await,
            GuestWriter::Page { socket, page, languages } => {
                let text = (page.message)(message, you, languages);
                socket.send(Message::text(text)).await.map_err(|_| WireError::Closed)
            }
        }
    }

    pub async fn say_bye(&mut self, reason: DisconnectReason) -> Result<(), WireError> {
        self.send(&ToGuest::Bye { reason }, None).await?;
        if let GuestWriter::Page { socket, .. } = self {
            socket.close(None).await.map_err(|_| WireError::Closed)?;
        }
        Ok(())
    }
}

fn line_for(message: &ToGuest, you: Option<VisitorId>) -> String {
    if let ToGuest::Update(update) = message
        && you.and_then(|id| update.state.visitor(id)).is_some_and(|visitor| visitor.is_legacy)
    {
        return encode(&ToGuest::Update(Box::new(legacy::update_for_guest(update))));
    }
    encode(message)
}
