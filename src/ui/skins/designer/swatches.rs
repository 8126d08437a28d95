//! Choosing a colour.

use gtk::Align;
use gtk::prelude::*;
use ttt3d_app::design::{Edit, Part};

use crate::i18n::tr;
use crate::paint::{self, Rgb};
use crate::ui::sender::Sender;
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::{chart, from_rgba, hbox, name_icon_button, to_rgba};

const OFFERED: usize = 8;

/// Eight colours in sight, and a button for any other.
pub struct Swatches {
    pub row: gtk::Box,
    choices: Choices<usize>,
    other: gtk::ColorButton,
}

impl Swatches {
    pub fn new(part: Part, sender: &Sender) -> Swatches {
        let swatch =
            |_| gtk::ToggleButton::builder().css_classes(["swatch"]).halign(Align::Center).hexpand(true).build();
        let choices = Choices::new(0..OFFERED, swatch, sender.handler(move |index| Edit::OfferedColour(part, index)));

        let other = gtk::ColorButton::builder().title(tr!("Another colour")).modal(true).margin_start(4).build();
        name_icon_button(&other, &tr!("Another colour"));
        let mix = sender.handler(move |colour| Edit::Colour(part, colour));
        other.connect_color_set(move |button| mix(from_rgba(button.rgba())));

        let row = hbox(0, &[]);
        for button in choices.buttons() {
            row.append(button);
        }
        row.append(&other);
        Swatches { row, choices, other }
    }

    pub fn draw(&self, offered: [Rgb; OFFERED], chosen: Rgb) {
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
