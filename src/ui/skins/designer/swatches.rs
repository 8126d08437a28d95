//! Choosing a colour.

use gtk::Align;
use gtk::prelude::*;

use crate::i18n::tr;
use crate::paint::{self, Rgb};
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::{chart, hbox, name_icon_button, to_rgba};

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
        self.other.set_rgba(&to_rgba(chosen));
    }
}
