mod accessible;
pub mod desktop;
mod game;
mod network;
mod notifications;
mod portal;
pub mod screen;
pub mod skin;

use std::fmt::Debug;
use std::thread;
use std::time::{Duration, Instant};

pub use accessible::{Node, State};
pub use desktop::Desktop;
pub use game::Game;
pub use network::{Cable, Computer};
pub use portal::Portal;

/// Polls until `probe` gives a value. The limit only ends a test that has already failed.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = probe() {
            return value;
        }
        assert!(start.elapsed() < Duration::from_secs(40), "gave up waiting for {what}");
        thread::sleep(Duration::from_millis(15));
    }
}

#[track_caller]
pub fn wait_until(what: &str, mut holds: impl FnMut() -> bool) {
    wait_for(what, || holds().then_some(()));
}

#[track_caller]
pub fn wait_for_value<T: PartialEq + Debug>(expected: T, mut probe: impl FnMut() -> T) {
    let mut last = None;
    wait_until(&format!("{expected:?}"), || {
        let value = probe();
        if last.as_ref() != Some(&value) {
            println!("now {value:?}");
        }
        *last.insert(value) == expected
    });
}
