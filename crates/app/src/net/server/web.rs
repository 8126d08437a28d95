//! Answers a browser: with one of the page's files, or by turning the connection into a WebSocket.

use std::cell::Cell;
use std::convert::Infallible;

use async_net::TcpStream;
use async_tungstenite::WebSocketStream;
use async_tungstenite::tungstenite::handshake::server::create_response_with_body;
use async_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use hyper::body::Incoming;
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::upgrade::OnUpgrade;
use hyper::{Method, Request, Response, StatusCode};
use smol_hyper::rt::FuturesIo;
use ttt3d_core::table::VisitorId;
use ttt3d_core::table::message::{MAX_LINE_TO_HOST, ToGuest};

/// The most bytes in a request's line and headers.
const MAX_REQUEST_HEAD: usize = 16 * 1024;
const SOCKET_NAME: &str = "socket";
const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; \
    connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    // The next table at this address may run another release.
    (header::CACHE_CONTROL, "no-store"),
    // Each connection gets one answer, so that one time limit covers all of it.
    (header::CONNECTION, "close"),
];

/// The page for guests. Its files and its words come from the program, since this crate has no text for the user.
///
/// `languages` is a list as in the header `Accept-Language`.
#[derive(Clone, Copy)]
pub struct GuestPage {
    /// The page itself has the empty name.
    pub file: fn(name: &str, languages: &str) -> Option<PageFile>,
    /// Turns a message into what the page draws. A guest has no number until they are let in.
    pub message: fn(message: &ToGuest, you: Option<VisitorId>, languages: &str) -> String,
}

pub struct PageFile {
    pub content_type: &'static str,
    pub text: String,
}

/// A page that has opened its WebSocket.
pub struct OpenSocket {
    pub socket: WebSocketStream<TcpStream>,
    pub languages: String,
}

struct SocketRequest {
    upgrade: OnUpgrade,
    languages: String,
}

pub struct WebServer {
    pub page: GuestPage,
    /// The path of the public address. A proxy may pass it on or take it off.
    pub public_path: String,
}

impl WebServer {
    /// Answers one request. Gives the WebSocket, if that is what was asked for.
    pub async fn answer(&self, stream: TcpStream) -> Option<OpenSocket> {
        let socket_request = Cell::new(None);
        let service = service_fn(|request| {
            let response = self.respond(request, &socket_request);
            async { Ok::<_, Infallible>(response) }
        });
        let mut http = http1::Builder::new();
        // A client may close its sending half as soon as it has asked.
        http.max_buf_size(MAX_REQUEST_HEAD).half_close(true);
        http.serve_connection(FuturesIo::new(stream), service).with_upgrades().await.ok()?;

        let SocketRequest { upgrade, languages } = socket_request.take()?;
        let upgraded = upgrade.await.ok()?.downcast::<FuturesIo<TcpStream>>().ok()?;
        let limits = WebSocketConfig::default()
            .read_buffer_size(MAX_LINE_TO_HOST)
            .max_frame_size(Some(MAX_LINE_TO_HOST))
            .max_message_size(Some(MAX_LINE_TO_HOST));
        let socket = WebSocketStream::from_partially_read(
            upgraded.io.into_inner(),
            upgraded.read_buf.to_vec(),
            Role::Server,
            Some(limits),
        )
        .await;
        Some(OpenSocket { socket, languages })
    }

    fn respond(&self, request: Request<Incoming>, socket_request: &Cell<Option<SocketRequest>>) -> Response<String> {
        if ![Method::GET, Method::HEAD].contains(request.method()) {
            return response(StatusCode::METHOD_NOT_ALLOWED, None);
        }
        let path = request.uri().path();
        let Some(name) = path.strip_prefix(&self.public_path).or(path.strip_prefix('/')) else {
            return response(StatusCode::NOT_FOUND, None);
        };
        if name == SOCKET_NAME {
            let Ok(switch) = create_response_with_body(&request, String::new) else {
                return response(StatusCode::BAD_REQUEST, None);
            };
            // Not every browser names its languages when it opens a WebSocket, so the page does that in the query.
            let languages = request.uri().query().unwrap_or_default().to_owned();
            socket_request.set(Some(SocketRequest { upgrade: hyper::upgrade::on(request), languages }));
            return switch;
        }
        let languages = request.headers().get(header::ACCEPT_LANGUAGE).and_then(|list| list.to_str().ok());
        match (self.page.file)(name, languages.unwrap_or_default()) {
            Some(file) => response(StatusCode::OK, Some(file)),
            None => response(StatusCode::NOT_FOUND, None),
        }
    }
}

fn response(status: StatusCode, file: Option<PageFile>) -> Response<String> {
    let file = file.unwrap_or_else(|| PageFile { content_type: "text/plain", text: status.to_string() });
    let mut response = Response::new(file.text);
    *response.status_mut() = status;
    for (name, value) in HEADERS.into_iter().chain([(header::CONTENT_TYPE, file.content_type)]) {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
