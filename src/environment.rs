//! Variables that the game sets for itself alone. The programs that it starts get the user's own.

use std::env;
use std::ffi::{OsStr, OsString};
use std::sync::{Mutex, PoisonError};

static ORIGINALS: Mutex<Vec<(&str, Option<OsString>)>> = Mutex::new(Vec::new());

/// Sets a variable, or removes it. Once for each name.
///
/// # Safety
/// No other thread may be running.
// Rust has no safe way to change the process's environment.
#[allow(unsafe_code)]
pub unsafe fn override_variable(name: &'static str, value: Option<&OsStr>) {
    ORIGINALS.lock().unwrap_or_else(PoisonError::into_inner).push((name, env::var_os(name)));
    // SAFETY: the caller runs no other thread.
    unsafe {
        match value {
            Some(value) => env::set_var(name, value),
            None => env::remove_var(name),
        }
    }
}

/// The specification calls such a value invalid, but GLib would look for it below the current folder.
///
/// # Safety
/// No other thread may be running.
#[cfg(feature = "gui")]
#[allow(unsafe_code)]
pub unsafe fn ignore_relative_xdg_folders() {
    let homes = ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"];
    for name in homes.into_iter().chain(["XDG_DATA_DIRS", "XDG_CONFIG_DIRS"]) {
        let Some(value) = env::var_os(name) else { continue };
        let valid = match homes.contains(&name) {
            true => Some(value.clone()).filter(|folder| std::path::Path::new(folder).is_absolute()),
            false => env::join_paths(env::split_paths(&value).filter(|folder| folder.is_absolute())).ok(),
        };
        if valid.as_ref() != Some(&value) {
            // SAFETY: the caller runs no other thread.
            unsafe { override_variable(name, valid.as_deref()) };
        }
    }
}

/// What the user had in each variable that the game has overridden.
#[cfg(feature = "gui")]
pub fn originals() -> Vec<(&'static str, Option<OsString>)> {
    ORIGINALS.lock().unwrap_or_else(PoisonError::into_inner).clone()
}
