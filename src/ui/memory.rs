//! Gives the system back the memory that only the start has needed.

use gtk::prelude::*;

/// Decoding and scaling the skin frees several megabytes, which glibc would keep for the rest of the run.
pub fn trim_after_first_frame(window: &gtk::ApplicationWindow) {
    window.add_tick_callback(|_, _| {
        glib::idle_add_local_once(trim);
        glib::ControlFlow::Break
    });
}

#[allow(unsafe_code, reason = "no safe function returns the allocator's free pages")]
fn trim() {
    #[cfg(target_env = "gnu")]
    // SAFETY: It takes no pointer, locks the allocator itself, and touches only memory that is free.
    unsafe {
        libc::malloc_trim(0);
    }
}
