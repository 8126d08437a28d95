//! A real server, with its table on the test's own thread.

use super::*;

pub struct Host {
    pub server: Server,
    pub table_host: TableHost,
    pub clock: ManualClock,
}

impl Host {
    pub fn new() -> Host {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let clock = ManualClock::new();
        let server = Server::on(listener, setup(), PAGE, Clock::Manual(clock.clone())).unwrap();
        let table_host = TableHost::new(TableOptions::default(), Instant::now());
        let mut host = Host { server, table_host, clock };
        host.handle(TableEvent::Arrive(HOST, "Host".into()));
        host
    }

    pub fn address(&self) -> Address {
        self.server.hosting.addresses[0].clone()
    }

    pub fn handle(&mut self, event: TableEvent) {
        for message in self.table_host.handle(event, Instant::now()) {
            self.server.send(message);
        }
    }

    /// Waits for what a guest does next, and lets the table have it.
    pub fn step(&mut self) -> TableEvent {
        let NetEvent::Event(event) = next_event(&self.server.inbox) else { panic!("a host hears only events") };
        self.handle(event.clone());
        event
    }

    pub fn admit(&mut self) -> (Guest, VisitorId, Update) {
        let joining = join(invitation(&self.address(), CODE), &ManualClock::new());
        self.step();
        joining.join().unwrap().unwrap()
    }

    /// Lets a peer in with a token, or else with the code. Gives the peer and its welcome.
    pub(super) fn admit_raw(&mut self, token: Option<&Value>) -> (Raw, Value) {
        let mut raw = Raw::to(&self.address());
        let code = if token.is_some() { "" } else { CODE };
        raw.send(json!({"type": "hello", "version": 1, "code": code, "token": token}));
        self.step();
        let welcome = raw.next("welcome");
        (raw, welcome)
    }
}
