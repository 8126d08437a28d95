//! One connection to the host, from its hello to its end.

use std::cell::Cell;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use smol::Timer;
use smol::channel::Receiver;
use smol::net::TcpStream;
use smol::prelude::*;

use super::Hall;
use super::gate::Verdict;
use super::roster::Outlet;
use crate::net::allowance::Allowance;
use crate::net::message::{LONGEST_TO_HOST, ToGuest, ToHost, VERSION, encode};
use crate::net::wire::{self, Fault, HEARTBEAT, PATIENCE, Reader};
use crate::net::{NetEvent, Reason};
use crate::series::table::{Event, VisitorId};
use crate::series::{MAX_NAME_LENGTH, tidy_name};

const MESSAGE_BURST: u32 = 100;
const MESSAGE_INTERVAL: Duration = Duration::from_millis(50);

/// The number of the last ping, until it is answered.
type Unanswered = Cell<Option<u32>>;

impl From<Fault> for Reason {
    fn from(fault: Fault) -> Reason {
        match fault {
            Fault::Closed => Reason::Silent,
            Fault::TooLong => Reason::TooLong,
            Fault::Garbage => Reason::Garbage,
        }
    }
}

impl Hall {
    pub(super) async fn serve(&self, stream: TcpStream, peer: IpAddr, pushed_out: Receiver<()>) {
        let (mut reader, outlet) = (Reader::new(&stream, LONGEST_TO_HOST), Outlet::new());
        let admission = async {
            match self.admit(&mut reader, peer, &outlet).await {
                Ok(admitted) => return Some(admitted),
                Err(reason) => wire::part(&stream, &bye(reason)).await,
            }
            None
        };
        let eviction = async move {
            let _closed = pushed_out.recv().await;
            None
        };
        let Some((id, token, arrival)) = admission.or(eviction).await else { return };

        let welcome = encode(&ToGuest::Welcome { version: VERSION, table: self.table, you: id, token });
        self.report(arrival).await;
        let unanswered = Unanswered::default();
        let stay = write(&stream, &welcome, &outlet).or(self.read(&mut reader, id, &unanswered));
        let Err(reason) = stay.or(ping(&outlet, &unanswered)).await;
        if self.roster.is_current(id, &outlet) {
            let may_return = matches!(reason, Reason::Silent | Reason::NotReading);
            self.report(if may_return { Event::Drop(id) } else { Event::Leave(id) }).await;
        }
        wire::part(&stream, &bye(reason)).await;
    }

    async fn admit(
        &self,
        reader: &mut Reader,
        peer: IpAddr,
        outlet: &Outlet,
    ) -> Result<(VisitorId, String, Event), Reason> {
        let hello = wire::within(PATIENCE, reader.next()).await.ok_or(Reason::Silent)??;
        let ToHost::Hello { version, code, name, token } = hello else { return Err(Reason::Garbage) };
        if version != VERSION {
            return Err(Reason::WrongVersion);
        }
        if tidy_name(&name).chars().count() > MAX_NAME_LENGTH {
            return Err(Reason::NameTooLong);
        }
        if let Some((id, token)) = token.and_then(|token| Some((self.roster.readmit(&token, outlet)?, token))) {
            return Ok((id, token, Event::Return(id)));
        }
        let check = || self.gate.borrow_mut().check(&code, peer, Instant::now());
        let mut verdict = check();
        if let Verdict::Wait(time) = verdict {
            Timer::after(time).await;
            verdict = check();
        }
        match verdict {
            Verdict::Right => {
                self.roster.enrol(outlet).map(|(id, token)| (id, token, Event::Arrive(id, name))).ok_or(Reason::Full)
            }
            Verdict::Wrong => Err(Reason::WrongCode),
            Verdict::Wait(_) => Err(Reason::TooManyTries),
        }
    }

    /// The guest's number comes from the connection, so nobody can speak for another.
    async fn read(&self, reader: &mut Reader, id: VisitorId, unanswered: &Unanswered) -> Endless {
        let mut allowance = Allowance::new(MESSAGE_BURST, MESSAGE_INTERVAL, Instant::now());
        loop {
            let (message, now) = (reader.next().await?, Instant::now());
            if !allowance.wait(now).is_zero() {
                return Err(Reason::TooFast);
            }
            allowance.spend(now);
            match message {
                ToHost::Intend { intent } => self.report(Event::Intend(id, intent)).await,
                ToHost::Pong { number } => unanswered.set(unanswered.get().filter(|&asked| asked != number)),
                ToHost::Leave => return Err(Reason::Closed),
                ToHost::Hello { .. } => return Err(Reason::Garbage),
            }
        }
    }

    async fn report(&self, event: Event) {
        // Nobody listens once the table has closed.
        let _ = self.news.send(NetEvent::Event(event)).await;
    }
}

/// Goes on until there is a reason not to.
type Endless = Result<std::convert::Infallible, Reason>;

async fn write(stream: &TcpStream, first_line: &str, outlet: &Outlet) -> Endless {
    wire::send(stream, first_line).await?;
    loop {
        wire::send(stream, &outlet.next().await?).await?;
    }
}

/// The number is random, so only a guest who reads can answer.
async fn ping(outlet: &Outlet, unanswered: &Unanswered) -> Endless {
    let mut asked_at = Instant::now();
    loop {
        Timer::after(HEARTBEAT).await;
        if unanswered.get().is_none() {
            let number = rand::random();
            unanswered.set(Some(number));
            asked_at = Instant::now();
            outlet.send(encode(&ToGuest::Ping { number }).into());
        } else if asked_at.elapsed() >= PATIENCE {
            return Err(Reason::Silent);
        }
    }
}

fn bye(reason: Reason) -> String {
    encode(&ToGuest::Bye { reason })
}
