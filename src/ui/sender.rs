//! How a widget tells the program what the user has done.

use std::rc::Rc;

use gtk::prelude::*;
use ttt3d_app::Input;

#[derive(Clone)]
pub struct Sender(Rc<dyn Fn(Vec<Input>)>);

impl Sender {
    pub fn new(receive: impl Fn(Vec<Input>) + 'static) -> Sender {
        Sender(Rc::new(receive))
    }

    pub fn send(&self, input: impl Into<Input>) {
        self.send_all([input.into()]);
    }

    /// Sends several inputs. The window is drawn once, after the last.
    pub fn send_all(&self, inputs: impl IntoIterator<Item = Input>) {
        self.0(inputs.into_iter().collect());
    }

    /// Makes a handler that sends what `input` makes of its argument.
    pub fn handler<T, I: Into<Input>, F: Fn(T) -> I>(&self, input: F) -> impl Fn(T) + use<T, I, F> {
        let sender = self.clone();
        move |value| sender.send(input(value))
    }

    pub fn on_click<I: Into<Input>>(&self, button: &impl IsA<gtk::Button>, input: impl Fn() -> I + 'static) {
        let sender = self.clone();
        button.connect_clicked(move |_| sender.send(input()));
    }
}
