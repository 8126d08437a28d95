//! The time, for every timeout of a server or a guest.

use std::time::{Duration, Instant};

use async_io::Timer;
use futures_lite::prelude::*;

#[derive(Clone)]
pub enum Clock {
    System,
    #[cfg(test)]
    Manual(ManualClock),
}

impl Clock {
    pub fn now(&self) -> Instant {
        match self {
            Clock::System => Instant::now(),
            #[cfg(test)]
            Clock::Manual(clock) => clock.now(),
        }
    }

    pub async fn sleep(&self, time: Duration) {
        match self {
            Clock::System => _ = Timer::after(time).await,
            #[cfg(test)]
            Clock::Manual(clock) => clock.sleep(time).await,
        }
    }

    pub async fn timeout<T>(&self, time: Duration, work: impl Future<Output = T>) -> Option<T> {
        let expiry = async {
            self.sleep(time).await;
            None
        };
        async { Some(work.await) }.or(expiry).await
    }
}

#[cfg(test)]
pub use manual::{ManualClock, TEST_LIMIT};

#[cfg(test)]
mod manual {
    use std::sync::{Arc, Condvar, Mutex};
    use std::time::{Duration, Instant};

    use async_channel::Sender;

    /// Only ends a test that has already failed.
    pub const TEST_LIMIT: Duration = Duration::from_secs(40);

    /// Stands still until a test advances it.
    #[derive(Clone)]
    pub struct ManualClock {
        state: Arc<Mutex<State>>,
        timer_added: Arc<Condvar>,
    }

    struct State {
        now: Instant,
        /// Dropping a sender wakes its sleeper. One that is closed has been cancelled.
        timers: Vec<(Instant, Sender<()>)>,
    }

    impl ManualClock {
        pub fn new() -> ManualClock {
            let state = State { now: Instant::now(), timers: Vec::new() };
            ManualClock { state: Arc::new(Mutex::new(state)), timer_added: Arc::default() }
        }

        pub fn now(&self) -> Instant {
            self.state.lock().unwrap().now
        }

        pub async fn sleep(&self, time: Duration) {
            if !time.is_zero() {
                let (timer, expired) = async_channel::bounded(1);
                {
                    let state = &mut *self.state.lock().unwrap();
                    state.timers.push((state.now + time, timer));
                }
                self.timer_added.notify_all();
                let _closed = expired.recv().await;
            }
        }

        pub fn advance(&self, time: Duration) {
            let State { now, timers } = &mut *self.state.lock().unwrap();
            *now += time;
            timers.retain(|(deadline, _)| deadline > now);
        }

        /// Waits until `count` timers have exactly `time` left, so that a test never runs ahead of the other thread.
        #[track_caller]
        pub fn wait_for_timers(&self, count: usize, time: Duration) {
            let too_few = |State { now, timers }: &mut State| {
                timers.iter().filter(|(deadline, timer)| *deadline == *now + time && !timer.is_closed()).count() < count
            };
            let state = self.state.lock().unwrap();
            let timed_out = self.timer_added.wait_timeout_while(state, TEST_LIMIT, too_few).unwrap().1.timed_out();
            assert!(!timed_out, "fewer than {count} timers of {time:?}");
        }

        /// Waits for a timer of exactly this length, and lets it expire.
        #[track_caller]
        pub fn expire(&self, time: Duration) {
            self.wait_for_timers(1, time);
            self.advance(time);
        }
    }
}
