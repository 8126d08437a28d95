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
            Clock::System => {
                Timer::after(time).await;
            }
            #[cfg(test)]
            Clock::Manual(clock) => clock.sleep(time).await,
        }
    }

    pub async fn timeout<T>(&self, time: Duration, work: impl Future<Output = T>) -> Option<T> {
        let expiry = async {
            self.sleep(time).await;
            None
        };
        let completion = async { Some(work.await) };
        completion.or(expiry).await
    }
}

#[cfg(test)]
pub use manual::{ManualClock, TEST_LIMIT};

#[cfg(test)]
mod manual {
    use std::sync::{Arc, Condvar, Mutex};
    use std::time::{Duration, Instant};

    use async_channel::Sender;

    /// This limit only ends a test that has already failed.
    pub const TEST_LIMIT: Duration = Duration::from_secs(40);

    /// A clock that stands still until a test advances it.
    #[derive(Clone)]
    pub struct ManualClock {
        state: Arc<Mutex<ManualClockState>>,
        timer_added: Arc<Condvar>,
    }

    struct ManualClockState {
        now: Instant,
        timers: Vec<ManualTimer>,
    }

    struct ManualTimer {
        deadline: Instant,
        /// Dropping the sender wakes the sleeper. If it is closed, the sleep has been cancelled.
        sleeper: Sender<()>,
    }

    impl ManualClockState {
        fn count_timers_with(&self, time_left: Duration) -> usize {
            let running = self.timers.iter().filter(|timer| !timer.sleeper.is_closed());
            running.filter(|timer| timer.deadline == self.now + time_left).count()
        }
    }

    impl ManualClock {
        pub fn new() -> ManualClock {
            let state = ManualClockState { now: Instant::now(), timers: Vec::new() };
            ManualClock { state: Arc::new(Mutex::new(state)), timer_added: Arc::default() }
        }

        pub fn now(&self) -> Instant {
            self.state.lock().unwrap().now
        }

        pub async fn sleep(&self, time: Duration) {
            if !time.is_zero() {
                let (sleeper, expired) = async_channel::bounded(1);
                self.add_timer(time, sleeper);
                let _closed = expired.recv().await;
            }
        }

        fn add_timer(&self, time: Duration, sleeper: Sender<()>) {
            let mut state = self.state.lock().unwrap();
            let deadline = state.now + time;
            state.timers.push(ManualTimer { deadline, sleeper });
            self.timer_added.notify_all();
        }

        pub fn advance(&self, time: Duration) {
            let mut state = self.state.lock().unwrap();
            let now = state.now + time;
            state.now = now;
            state.timers.retain(|timer| timer.deadline > now);
        }

        /// Waits until `count` timers have exactly `time` left, so that a test never runs ahead of the other thread.
        #[track_caller]
        pub fn wait_for_timers(&self, count: usize, time: Duration) {
            let has_too_few = |state: &mut ManualClockState| state.count_timers_with(time) < count;
            let state = self.state.lock().unwrap();
            let (state, wait) = self.timer_added.wait_timeout_while(state, TEST_LIMIT, has_too_few).unwrap();
            // A panic with the lock held would take the other thread down too.
            drop(state);
            assert!(!wait.timed_out(), "fewer than {count} timers of {time:?}");
        }

        /// Waits for a timer of exactly this length, and lets it expire.
        #[track_caller]
        pub fn expire(&self, time: Duration) {
            self.wait_for_timers(1, time);
            self.advance(time);
        }
    }
}
