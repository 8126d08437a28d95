//! Who gets in: a guest with the token of an earlier visit, with the link's key, or with the six digits.

use std::cell::RefCell;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use ttt3d_core::series::{MAX_NAME_LENGTH, tidy_name};
use ttt3d_core::table::message::{DisconnectReason, REVISION, ToHost, VERSION};
use ttt3d_core::table::{TableEvent, VisitorId};

use super::code_check::{CodeCheck, CodeResult};
use super::outbox::Outbox;
use super::registry::GuestRegistry;
use crate::net::clock::Clock;
use crate::net::rate_limiter::RateLimiter;
use crate::net::secrets::{LinkKey, Secrets};

/// Each arrival is work for the window, so there are only so many.
const ARRIVAL_BURST: u32 = 100;
const ARRIVAL_INTERVAL: Duration = Duration::from_millis(100);

/// A guest who has been let in.
pub struct Admission {
    pub id: VisitorId,
    pub token: String,
    /// The event that tells the table of the guest.
    pub arrival: TableEvent,
}

pub struct Admissions {
    registry: Arc<GuestRegistry>,
    secrets: Arc<Mutex<Secrets>>,
    code_check: RefCell<CodeCheck>,
    arrivals: RefCell<RateLimiter>,
    clock: Clock,
}

impl Admissions {
    pub fn new(registry: Arc<GuestRegistry>, secrets: Arc<Mutex<Secrets>>, clock: Clock) -> Admissions {
        let code_check = RefCell::new(CodeCheck::new(clock.now()));
        let arrivals = RefCell::new(RateLimiter::new(ARRIVAL_BURST, ARRIVAL_INTERVAL, clock.now()));
        Admissions { registry, secrets, code_check, arrivals, clock }
    }

    /// `code_from` is the guest's address, if they may use the six digits.
    pub async fn admit(
        &self,
        hello: ToHost,
        code_from: Option<IpAddr>,
        outbox: &Outbox,
    ) -> Result<Admission, DisconnectReason> {
        let ToHost::Hello { version, code, name, token, revision, round } = hello else {
            return Err(DisconnectReason::Garbage);
        };
        if version != VERSION {
            return Err(DisconnectReason::WrongVersion);
        }
        if tidy_name(&name).chars().count() > MAX_NAME_LENGTH {
            return Err(DisconnectReason::NameTooLong);
        }
        let (id, token) = if let Some(token) = token
            && let Some(id) = self.registry.owner_of(&token)
        {
            self.count_arrival()?;
            self.registry.reconnect(id, outbox, round)?;
            (id, token)
        } else {
            self.check_password(&code, code_from).await?;
            self.count_arrival()?;
            self.registry.register(outbox)?
        };
        let is_legacy = revision.is_none_or(|revision| revision < REVISION);
        let arrival = if is_legacy { TableEvent::ArriveLegacy(id, name) } else { TableEvent::Arrive(id, name) };
        Ok(Admission { id, token, arrival })
    }

    /// A guest who is turned away for this tries again, as after any lost connection.
    fn count_arrival(&self) -> Result<(), DisconnectReason> {
        if self.arrivals.borrow_mut().allow(self.clock.now()) { Ok(()) } else { Err(DisconnectReason::Silent) }
    }

    /// A key cannot be guessed, so nobody's wrong tries hold it back.
    async fn check_password(&self, password: &str, code_from: Option<IpAddr>) -> Result<(), DisconnectReason> {
        match (LinkKey::parse(password), code_from) {
            (Some(key), _) if key == self.secrets().key => Ok(()),
            (None, Some(peer)) => self.check_code(password, peer).await,
            _ => Err(DisconnectReason::WrongCode),
        }
    }

    /// If the check is held back, this waits for it once.
    async fn check_code(&self, code: &str, peer: IpAddr) -> Result<(), DisconnectReason> {
        let check = || self.code_check.borrow_mut().check(code, self.secrets().code, peer, self.clock.now());
        let mut result = check();
        if let CodeResult::Wait(time) = result {
            self.clock.sleep(time).await;
            result = check();
        }
        match result {
            CodeResult::Right => Ok(()),
            CodeResult::Wrong => Err(DisconnectReason::WrongCode),
            CodeResult::Wait(_) => Err(DisconnectReason::TooManyTries),
        }
    }

    fn secrets(&self) -> Secrets {
        *self.secrets.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
