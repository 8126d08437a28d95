//! A value that changes with every frame for a while.

use std::cell::Cell;

use glib::ControlFlow;

pub struct Ticking<T> {
    value: Cell<Option<T>>,
    callback: Cell<Option<gtk::TickCallbackId>>,
}

impl<T> Default for Ticking<T> {
    fn default() -> Ticking<T> {
        Ticking { value: Cell::new(None), callback: Cell::new(None) }
    }
}

impl<T: Copy> Ticking<T> {
    /// Gives nothing at rest.
    pub fn get(&self) -> Option<T> {
        self.value.get()
    }

    /// The callback must end each of its calls with `advance` or `finish`.
    pub fn start(&self, first: T, callback: gtk::TickCallbackId) {
        self.value.set(Some(first));
        self.callback.set(Some(callback));
    }

    pub fn advance(&self, value: T) -> ControlFlow {
        self.value.set(Some(value));
        ControlFlow::Continue
    }

    pub fn finish(&self) -> ControlFlow {
        self.value.set(None);
        self.callback.set(None);
        ControlFlow::Break
    }

    /// Removes the callback, and gives the value that it had got to.
    pub fn stop(&self) -> Option<T> {
        if let Some(callback) = self.callback.take() {
            callback.remove();
        }
        self.value.take()
    }
}
