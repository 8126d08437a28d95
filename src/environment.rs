//! Variables that the game sets for itself alone. The programs that it starts get the user's own.

use std::env;
use std::ffi::{OsStr, OsString};
use std::sync::{Mutex, PoisonError};

static ORIGINALS: Mutex<Vec<(&str, Option<OsString>)>> = Mutex::new(Vec::new());

/// Sets a variable, or removes it. Call this only once for each name.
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

/// Takes relative paths out of the XDG variables. The specification calls them invalid, but GLib would look for them
/// below the current folder.
///
/// # Safety
/// No other thread may be running.
#[cfg(feature = "gui")]
#[allow(unsafe_code)]
pub unsafe fn ignore_relative_xdg_folders() {
    for name in ["XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"] {
        let Some(folder) = env::var_os(name) else { continue };
        if std::path::Path::new(&folder).is_relative() {
            // SAFETY: the caller runs no other thread.
            unsafe { override_variable(name, None) };
        }
    }
    for name in ["XDG_DATA_DIRS", "XDG_CONFIG_DIRS"] {
        let Some(folders) = env::var_os(name) else { continue };
        let absolute = env::split_paths(&folders).filter(|folder| folder.is_absolute());
        let valid = env::join_paths(absolute).ok();
        if valid.as_ref() != Some(&folders) {
            // SAFETY: the caller runs no other thread.
            unsafe { override_variable(name, valid.as_deref()) };
        }
    }
}

/// Returns what the user had in each variable that the game has overridden.
#[cfg(feature = "gui")]
pub fn originals() -> Vec<(&'static str, Option<OsString>)> {
    ORIGINALS.lock().unwrap_or_else(PoisonError::into_inner).clone()
}
