//! Rows of buttons of which one is on.

use gtk::prelude::*;
use gtk::{Align, gdk};

use crate::i18n::tr;
use crate::paint::{self, Rgb};
use crate::ui::widgets::{chart, hbox, name_icon_button};

pub struct Choices<T> {
    buttons: Vec<(T, gtk::ToggleButton)>,
}

impl<T: Copy + PartialEq + 'static> Choices<T> {
    /// A click is only reported. Which button is on is for [`Choices::draw`] to say.
    pub fn new(
        values: impl IntoIterator<Item = T>,
        button: impl Fn(T) -> gtk::ToggleButton,
        choose: impl Fn(T) + Clone + 'static,
    ) -> Choices<T> {
        let connected = |value| {
            let (button, choose) = (button(value), choose.clone());
            button.connect_clicked(move |_| choose(value));
            (value, button)
        };
        Choices { buttons: values.into_iter().map(connected).collect() }
    }

    pub fn buttons(&self) -> impl Iterator<Item = &gtk::ToggleButton> {
        self.buttons.iter().map(|(_, button)| button)
    }

    pub fn linked(&self) -> gtk::Box {
        let row = gtk::Box::builder().css_classes(["linked"]).homogeneous(true).hexpand(true).build();
        self.buttons().for_each(|button| row.append(button));
        row
    }

    pub fn draw(&self, chosen: Option<T>) {
        self.buttons.iter().for_each(|(value, button)| button.set_active(chosen == Some(*value)));
    }
}

/// Eight colours in sight, and a button for any other.
pub struct Swatches {
    pub row: gtk::Box,
    choices: Choices<usize>,
    other: gtk::ColorButton,
}

impl Swatches {
    pub fn new(pick: impl Fn(usize) + Clone + 'static, mix: impl Fn(Rgb) + 'static) -> Swatches {
        let swatch =
            |_| gtk::ToggleButton::builder().css_classes(["swatch"]).halign(Align::Center).hexpand(true).build();
        let choices = Choices::new(0..8, swatch, pick);
        let other = gtk::ColorButton::builder().title(tr!("Another colour")).modal(true).margin_start(4).build();
        name_icon_button(&other, &tr!("Another colour"));
        other.connect_color_set(move |button| {
            let colour = button.rgba();
            mix(Rgb::from_channels([colour.red(), colour.green(), colour.blue()].map(f64::from)));
        });
        let row = hbox(0, &choices.buttons().map(Cast::upcast_ref).chain([other.upcast_ref()]).collect::<Vec<_>>());
        Swatches { row, choices, other }
    }

    pub fn draw(&self, offered: [Rgb; 8], chosen: Rgb) {
        for (button, colour) in self.choices.buttons().zip(offered) {
            let name = tr!("Colour {colour}", colour = colour);
            if button.tooltip_text().is_none_or(|old| old != name) {
                name_icon_button(button, &name);
                button.set_child(Some(&chart::icon(move |cr, area, ink| paint::icons::swatch(cr, area, ink, colour))));
            }
        }
        self.choices.draw(offered.iter().position(|&colour| colour == chosen));
        let [red, green, blue] = chosen.channels().map(|channel| channel as f32);
        self.other.set_rgba(&gdk::RGBA::new(red, green, blue, 1.0));
    }
}
