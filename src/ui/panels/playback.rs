//! The panel beside a forced win that is being played out.

use gtk::prelude::*;
use ttt3d_app::BoardInput;
use ttt3d_engine::coach::playback::Playback;

use super::heading::Heading;
use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::stepper::{Stepper, StepperContent};
use crate::ui::widgets::{show_text, text};
use crate::wording::coach::attack as words;

pub struct PlaybackPanel {
    widget: gtk::Box,
    heading: Heading,
    stepper: Stepper,
    step: gtk::Label,
}

impl PlaybackPanel {
    pub fn new(sender: &Sender) -> PlaybackPanel {
        let heading = Heading::new(sender);
        let stepper = Stepper::new(sender, |by| BoardInput::StepPlayback(by).into());
        let step = text("card");
        step.add_css_class("body");
        let widget = heading.above(&[stepper.row.upcast_ref(), step.upcast_ref()]);
        PlaybackPanel { widget, heading, stepper, step }
    }

    pub fn widget(&self) -> &gtk::Box {
        &self.widget
    }

    pub fn draw(&self, playback: Option<&Playback>) {
        self.widget.set_visible(playback.is_some());
        let Some(playback) = playback else { return };
        self.heading.draw(&words::title(&playback.attack, playback.player), &tr!("_Back"));
        let place = match playback.shown() {
            0 => tr!("The start"),
            number => tr!("Step {number} of {count}", number = number, count = playback.count()),
        };
        self.stepper.draw(StepperContent {
            place,
            previous_tip: tr!("Previous step"),
            next_tip: tr!("Next step"),
            has_previous: playback.shown() > 0,
            has_next: !playback.is_at_end(),
        });
        show_text(&self.step, &words::step(playback));
    }
}
