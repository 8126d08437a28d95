//! A dialog that takes no input while slow work is done for it.

use gtk::prelude::*;
use gtk::{PropagationPhase, gdk};

use super::message::show_panic;
use crate::ui::background::try_on_disk;

/// Keeps clicks, and all keys but Escape, from a dialog. Greying it out would flash, and lose the keyboard's focus.
pub struct InputBlocker {
    dialog: gtk::Dialog,
    keys: gtk::EventControllerKey,
}

impl InputBlocker {
    pub fn new(dialog: &gtk::Dialog) -> InputBlocker {
        let keys = gtk::EventControllerKey::new();
        keys.set_propagation_phase(PropagationPhase::None);
        keys.connect_key_pressed(|_, key, _, _| {
            if key == gdk::Key::Escape { glib::Propagation::Proceed } else { glib::Propagation::Stop }
        });
        dialog.add_controller(keys.clone());
        InputBlocker { dialog: dialog.clone(), keys }
    }

    pub fn set_blocking(&self, is_blocking: bool) {
        self.keys.set_propagation_phase(if is_blocking { PropagationPhase::Capture } else { PropagationPhase::None });
        self.dialog.set_can_target(!is_blocking);
    }

    fn remove(self) {
        self.set_blocking(false);
        self.dialog.remove_controller(&self.keys);
    }
}

/// Does slow work for a dialog. `then` does not follow if the dialog has been closed, or if the work has panicked.
pub fn wait_for<T: Send + 'static>(
    dialog: &gtk::Dialog,
    work: impl FnOnce() -> T + Send + 'static,
    then: impl FnOnce(T) + 'static,
) {
    let blocker = InputBlocker::new(dialog);
    blocker.set_blocking(true);
    try_on_disk(work, move |output| {
        let is_open = blocker.dialog.is_visible();
        blocker.remove();
        match output {
            Ok(output) if is_open => then(output),
            Ok(_) => {}
            Err(panic) => show_panic(panic),
        }
    });
}
