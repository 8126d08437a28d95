//! A row of buttons of which one is on.

use std::rc::Rc;

use gtk::prelude::*;
use ttt3d_core::rules::Size;

pub struct Choices<T> {
    buttons: Vec<(T, gtk::ToggleButton)>,
}

impl<T: Copy + PartialEq + 'static> Choices<T> {
    pub fn new(
        values: impl IntoIterator<Item = T>,
        button: impl Fn(T) -> gtk::ToggleButton,
        choose: impl Fn(T) + 'static,
    ) -> Choices<T> {
        let choices = Choices::unconnected(values, button);
        choices.connect(choose);
        choices
    }

    fn unconnected(values: impl IntoIterator<Item = T>, button: impl Fn(T) -> gtk::ToggleButton) -> Choices<T> {
        Choices { buttons: values.into_iter().map(|value| (value, button(value))).collect() }
    }

    /// Reports each click to `choose`. Only [`Choices::draw`] decides which button is on.
    pub fn connect(&self, choose: impl Fn(T) + 'static) {
        let choose = Rc::new(choose);
        for &(value, ref button) in &self.buttons {
            let choose = choose.clone();
            button.connect_clicked(move |_| choose(value));
        }
    }

    pub fn buttons(&self) -> impl Iterator<Item = &gtk::ToggleButton> {
        self.buttons.iter().map(|(_, button)| button)
    }

    /// Puts the buttons in a row, joined to each other.
    pub fn linked(&self) -> gtk::Box {
        let row = gtk::Box::builder().css_classes(["linked"]).homogeneous(true).hexpand(true).build();
        for button in self.buttons() {
            row.append(button);
        }
        row
    }

    pub fn draw(&self, chosen: Option<T>) {
        for (value, button) in &self.buttons {
            button.set_active(chosen == Some(*value));
        }
    }
}

impl Choices<Size> {
    pub fn of_sizes() -> Choices<Size> {
        Choices::unconnected(Size::ALL, |size| gtk::ToggleButton::with_label(&size.to_string()))
    }
}
