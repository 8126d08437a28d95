//! Checks codes, so slowly after wrong ones that guessing is hopeless.
//!
//! It is the checking that waits, not only the answer: a guesser would take a late answer for a no.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant};

use crate::net::Code;
use crate::net::rate_limiter::RateLimiter;

/// One address is held back more than all together, so that it cannot lock the others out.
const BURST_PER_ADDRESS: u32 = 3;
const INTERVAL_PER_ADDRESS: Duration = Duration::from_secs(3);
const BURST_OVERALL: u32 = 10;
const INTERVAL_OVERALL: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CodeResult {
    Right,
    Wrong,
    /// The code has not been looked at.
    Wait(Duration),
}

pub struct CodeCheck {
    all: RateLimiter,
    by_address: HashMap<IpAddr, RateLimiter>,
}

impl CodeCheck {
    pub fn new(now: Instant) -> CodeCheck {
        CodeCheck { all: RateLimiter::new(BURST_OVERALL, INTERVAL_OVERALL, now), by_address: HashMap::new() }
    }

    pub fn check(&mut self, code: &str, right_code: Code, peer: IpAddr, now: Instant) -> CodeResult {
        self.by_address.retain(|_, limiter| !limiter.is_idle(now));
        let own = self.by_address.entry(peer).or_insert(RateLimiter::new(BURST_PER_ADDRESS, INTERVAL_PER_ADDRESS, now));
        let wait = own.delay(now).max(self.all.delay(now));
        if !wait.is_zero() {
            return CodeResult::Wait(wait);
        }
        if Code::parse(code) == Some(right_code) {
            return CodeResult::Right;
        }
        own.record(now);
        self.all.record(now);
        CodeResult::Wrong
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Guesses ten times a second. Gives how many guesses were looked at, and what the right code then gets.
    fn guesses_in_an_hour(address_of: impl Fn(u32) -> u32) -> (usize, CodeResult) {
        const TENTHS_IN_AN_HOUR: u32 = 36_000;
        let start = Instant::now();
        let mut code_check = CodeCheck::new(start);
        let code = Code::parse("123456").unwrap();
        let at = |tenth: u32| start + Duration::from_millis(100) * tenth;
        let peer = |number: u32| IpAddr::from(number.to_be_bytes());
        let mut checked = 0;
        for tenth in 0..TENTHS_IN_AN_HOUR {
            if code_check.check("000000", code, peer(address_of(tenth)), at(tenth)) == CodeResult::Wrong {
                checked += 1;
            }
        }
        let with_the_right_code = code_check.check("123456", code, peer(u32::MAX), at(TENTHS_IN_AN_HOUR - 1));
        (checked, with_the_right_code)
    }

    #[test]
    fn one_guesser_gets_a_try_in_three_seconds_and_keeps_nobody_out() {
        assert_eq!(guesses_in_an_hour(|_| 1), (1202, CodeResult::Right));
    }

    #[test]
    fn many_addresses_get_a_try_in_two_seconds_and_a_lucky_guess_waits_like_any_other() {
        assert_eq!(guesses_in_an_hour(|tenth| tenth), (1809, CodeResult::Wait(Duration::from_millis(100))));
    }
}
