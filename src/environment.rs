//! Variables that the game sets for itself alone. The programs that it starts get the user's own.

use std::env;
use std::ffi::OsString;
use std::sync::{Mutex, PoisonError};

static ORIGINALS: Mutex<Vec<(&str, Option<OsString>)>> = Mutex::new(Vec::new());

/// Sets a variable, or removes it. Once for each name.
///
/// # Safety
/// No other thread may be running.
// Rust has no safe way to change the process's environment.
#[allow(unsafe_code)]
pub unsafe fn override_variable(name: &'static str, value: Option<&str>) {
    ORIGINALS.lock().unwrap_or_else(PoisonError::into_inner).push((name, env::var_os(name)));
    // SAFETY: the caller runs no other thread.
    unsafe {
        match value {
            Some(value) => env::set_var(name, value),
            None => env::remove_var(name),
        }
    }
}

/// What the user had in each variable that the game has overridden.
pub fn originals() -> Vec<(&'static str, Option<OsString>)> {
    ORIGINALS.lock().unwrap_or_else(PoisonError::into_inner).clone()
}
