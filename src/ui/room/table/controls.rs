//! The control box, and the countdown that floats above it.

use std::rc::Rc;
use std::time::Instant;

use gtk::prelude::*;

use super::Table;
use crate::i18n::tr;
use crate::rules::Side;
use crate::series::table::{Intent, Phase, WARNING_TIME};
use crate::session::sitting::Sitting;
use crate::ui::actions::Action;
use crate::ui::{centred, dialogs, hbox, on_click, panel_button, set_class, show_button, show_text, vbox};
use crate::wording::table as words;

const URGENT_SIGN_UP: u64 = 10;

pub struct Controls {
    widget: gtk::Box,
    countdown: gtk::Label,
    rules: gtk::Button,
    review: gtk::Button,
    free_seat: gtk::Button,
    quit: [gtk::Button; 2],
}

impl Controls {
    pub fn new() -> Controls {
        let [rules, review, free_seat, quit @ ..] = [(); 5].map(|()| panel_button());
        let buttons = [&rules, &review, &free_seat, &quit[0], &quit[1]];
        buttons.into_iter().for_each(|button| button.set_hexpand(true));
        let control_box = hbox(6, &buttons.map(Cast::upcast_ref));
        control_box.set_css_classes(&["card", "control-box"]);
        let countdown = centred("countdown");
        let widget = vbox(6, &[countdown.upcast_ref(), control_box.upcast_ref()]);
        Controls { widget, countdown, rules, review, free_seat, quit }
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.widget.upcast_ref()
    }

    pub fn connect(&self, table: &Rc<Table>) {
        on_click(&self.rules, table, |table| dialogs::rules_card::show(table.controller.window()));
        on_click(&self.review, table, |table| table.controller.activate(Action::Review));
        on_click(&self.free_seat, table, |table| table.intend(Intent::Quit));
        for (button, side) in self.quit.iter().zip(Side::BOTH) {
            on_click(button, table, move |table| table.ask_to_quit(side));
        }
    }

    pub fn show(&self, sitting: &Sitting) {
        self.show_countdown(sitting);
        show_button(&self.rules, Some(tr!("_Rules")));
        show_button(&self.review, sitting.may_review().then(|| tr!("Re_view")));
        show_button(&self.free_seat, sitting.may_free_seat().then(|| tr!("_Free the seat")));
        let (round, players) = (sitting.state().round_in_play().filter(|_| sitting.is_connected()), sitting.players());
        for (button, side) in self.quit.iter().zip(Side::BOTH) {
            let own = round.filter(|round| players.iter().any(|&id| round.side_of(id) == Some(side)));
            let label = own.map(|round| match players.len() {
                1 => tr!("_Quit the game"),
                _ => tr!("Quit as {colour}", colour = words::colour(round.colours[side as usize])),
            });
            show_button(button, label);
        }
    }

    pub fn show_countdown(&self, sitting: &Sitting) {
        let (phase, seconds) = (&sitting.state().phase, sitting.seconds_left(Instant::now()));
        // A blank keeps the control box where it is.
        show_text(&self.countdown, &seconds.map_or(" ".into(), |seconds| words::countdown(phase, seconds)));
        let urgent = if *phase == Phase::Playing { WARNING_TIME.as_secs() } else { URGENT_SIGN_UP };
        set_class(&self.countdown, "urgent", seconds.is_some_and(|seconds| seconds <= urgent));
    }
}
