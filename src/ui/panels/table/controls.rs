//! The control box, and the countdown that floats above it.

use std::time::Instant;

use gtk::prelude::*;

use crate::app::{Action, TableInput, TableSession};
use crate::i18n::tr;
use crate::rules::Side;
use crate::series::table::{Phase, WARNING_TIME};
use crate::ui::sender::Sender;
use crate::ui::widgets::{centred, hbox, panel_button, set_class, show_button, show_text, vbox};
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
    pub fn new(sender: &Sender) -> Controls {
        let [rules, review, free_seat, quit @ ..] = [(); 5].map(|()| panel_button());
        let buttons = [&rules, &review, &free_seat, &quit[0], &quit[1]];
        buttons.into_iter().for_each(|button| button.set_hexpand(true));
        let control_box = hbox(6, &buttons.map(Cast::upcast_ref));
        control_box.set_css_classes(&["card", "control-box"]);
        let countdown = centred("countdown");
        let widget = vbox(6, &[countdown.upcast_ref(), control_box.upcast_ref()]);
        sender.on_click(&rules, || TableInput::ShowRules);
        sender.on_click(&review, || Action::Review);
        sender.on_click(&free_seat, || TableInput::FreeSeat);
        for (button, side) in quit.iter().zip(Side::BOTH) {
            sender.on_click(button, move || TableInput::Resign(side));
        }
        Controls { widget, countdown, rules, review, free_seat, quit }
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.widget.upcast_ref()
    }

    pub fn draw(&self, session: &TableSession, now: Instant) {
        self.draw_countdown(session, now);
        show_button(&self.rules, Some(tr!("_Rules")));
        show_button(&self.review, session.may_review().then(|| tr!("Re_view")));
        show_button(&self.free_seat, session.may_free_seat().then(|| tr!("_Free the seat")));
        let (round, players) = (session.state().round_in_play().filter(|_| session.is_connected()), session.players());
        for (button, side) in self.quit.iter().zip(Side::BOTH) {
            let own = round.filter(|round| players.iter().any(|&id| round.side_of(id) == Some(side)));
            let label = own.map(|round| match players.len() {
                1 => tr!("_Quit the game"),
                _ => tr!("Quit as {colour}", colour = words::colour(round.colours[side])),
            });
            show_button(button, label);
        }
    }

    fn draw_countdown(&self, session: &TableSession, now: Instant) {
        let (phase, seconds) = (&session.state().phase, session.seconds_left(now));
        // A blank keeps the control box where it is.
        show_text(&self.countdown, &seconds.map_or(" ".into(), |seconds| words::countdown(phase, seconds)));
        let urgent = if *phase == Phase::Playing { WARNING_TIME.as_secs() } else { URGENT_SIGN_UP };
        set_class(&self.countdown, "urgent", seconds.is_some_and(|seconds| seconds <= urgent));
    }
}
