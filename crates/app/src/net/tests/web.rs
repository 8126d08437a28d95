//! A real server, and what a browser or a proxy may send it.

use std::io::Read;

use async_tungstenite::tungstenite::{self, Message, WebSocket};

use super::*;

/// Gives the whole answer. That is empty if the server just hangs up.
fn fetch(host: &Host, request: &str) -> String {
    let mut raw = Raw::to(&host.address());
    raw.write(request);
    let mut answer = Vec::new();
    // A server that stops reading resets the connection after its answer.
    let _ = raw.0.read_to_end(&mut answer);
    String::from_utf8(answer).unwrap()
}

fn status_of(host: &Host, request_line: &str) -> String {
    fetch(host, &format!("{request_line} HTTP/1.1\r\nHost: any\r\n\r\n"))[9..12].to_owned()
}

struct Browser(WebSocket<TcpStream>);

impl Browser {
    fn say_hello(host: &Host, path: &str, password: &str) -> Browser {
        let stream = Raw::to(&host.address()).0.into_inner();
        let (socket, _) = tungstenite::client(format!("ws://any{path}"), stream).unwrap();
        let mut browser = Browser(socket);
        browser.send(json!({"type": "hello", "version": 1, "revision": 2, "code": password}));
        browser
    }

    fn send(&mut self, message: Value) {
        self.0.send(Message::text(message.to_string())).unwrap();
    }

    fn next(&mut self) -> Value {
        loop {
            if let Message::Text(text) = self.0.read().unwrap() {
                return serde_json::from_str(&text).unwrap();
            }
        }
    }

    fn reason_for_bye(&mut self) -> Value {
        std::iter::repeat_with(|| self.next()).find(|message| message["type"] == "bye").unwrap()["reason"].clone()
    }
}

#[test]
fn the_page_is_served_at_the_root_and_below_the_public_path_and_nothing_else_is() {
    let host = Host::new();
    let answer = fetch(&host, "GET /?from=chat HTTP/1.1\r\nAccept-Language: sk\r\n\r\n");
    assert!(answer.contains("content-security-policy: default-src 'none';"), "{answer}");
    assert!(answer.ends_with("\r\n\r\nsk"), "{answer}");
    for (request, status) in [
        ("GET /games/cube/", "200"),
        ("HEAD /", "200"),
        ("GET /games/", "404"),
        ("GET /../Cargo.toml", "404"),
        ("GET //", "404"),
        ("GET /socket", "400"),
        ("POST /", "405"),
    ] {
        assert_eq!(status_of(&host, request), status, "{request}");
    }
    assert!(host.server.inbox.is_empty());
}

#[test]
fn a_request_may_have_sixteen_kilobytes_and_five_seconds() {
    let host = Host::new();
    let mut slow = Raw::to(&host.address());
    slow.write("GET / HTTP/1.1\r\n");
    host.clock.expire(5 * SECOND);
    assert_eq!(slow.messages().count(), 0);

    let with_cookie = |length| fetch(&host, &format!("GET / HTTP/1.1\r\nCookie: {}\r\n\r\n", "x".repeat(length)));
    assert!(with_cookie(16_000).starts_with("HTTP/1.1 200"));
    assert!(!with_cookie(40_000).contains("200 OK"));
}

#[test]
fn a_browser_gets_in_by_the_key_alone_however_many_wrong_tries_its_address_has_made() {
    let mut host = Host::new();
    for wrong in [CODE, "", &KEY.replace('0', "1")].repeat(5) {
        let first_message = Browser::say_hello(&host, "/socket", wrong).next();
        assert_eq!(first_message, json!({"type": "bye", "reason": "wrong_code"}));
    }
    let mut browser = Browser::say_hello(&host, "/games/cube/socket?sk", KEY);
    let TableEvent::Arrive(id, _) = host.step() else { panic!("nobody has arrived") };
    browser.send(json!({"type": "rename", "name": "Eva"}));
    assert_eq!(host.step(), TableEvent::Rename(id, "Eva".into()));
    browser.0.close(None).unwrap();
    assert_eq!(host.step(), TableEvent::Drop(id));
}

#[test]
fn a_browser_that_sends_too_much_is_told_so() {
    let floods: [(Vec<Message>, &str); 3] = [
        (vec![Message::text("x".repeat(1025))], "too_long"),
        (vec![Message::binary(vec![0])], "garbage"),
        (vec![Message::Ping(Vec::new().into()); 101], "too_fast"),
    ];
    for (flood, reason) in floods {
        let mut host = Host::new();
        let mut browser = Browser::say_hello(&host, "/socket", KEY);
        host.step();
        for message in flood {
            browser.0.send(message).unwrap();
        }
        assert_eq!(browser.reason_for_bye(), reason);
    }
}

#[test]
fn guests_may_arrive_a_hundred_at_once_and_then_ten_a_second() {
    let mut host = Host::new();
    let (_, welcome) = host.admit_raw(None);
    let come_back = || {
        let mut raw = Raw::to(&host.address());
        raw.send(json!({"type": "hello", "version": 1, "token": welcome["token"]}));
        raw.messages().next().unwrap()["type"].clone()
    };
    for _ in 1..100 {
        assert_eq!(come_back(), "welcome");
    }
    assert_eq!(come_back(), "bye");
    host.clock.advance(SECOND / 10);
    assert_eq!(come_back(), "welcome");
}
