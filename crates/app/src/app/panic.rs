//! Turns a panic on a background thread into an error.

use std::panic::{self, AssertUnwindSafe};

/// The message of a panic on a background thread.
#[derive(Debug)]
pub struct Panic(pub String);

/// Keeps a bug in background work from ending its thread, which later work needs.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, Panic> {
    panic::catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
        let literal = payload.downcast_ref::<&str>().copied();
        let formatted = payload.downcast_ref::<String>().map(String::as_str);
        Panic(literal.or(formatted).unwrap_or_default().to_owned())
    })
}
