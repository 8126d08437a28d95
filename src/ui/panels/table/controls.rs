//! The buttons of each phase, and the countdown that floats above them.

use std::time::Instant;

use gtk::prelude::*;
use ttt3d_app::{Action, App, TableInput, TableSession};
use ttt3d_core::level::Level;
use ttt3d_core::table::OfferKind;

use crate::i18n::tr;
use crate::ui::click_guard;
use crate::ui::sender::Sender;
use crate::ui::widgets::*;
use crate::wording::{game, table as words};

pub struct Controls {
    /// For below the result.
    pub after_game: gtk::Box,
    pub widget: gtk::Box,
    countdown: gtk::Label,
    rematch: gtk::Button,
    review: gtk::Button,
    computer: gtk::MenuButton,
    levels: [gtk::Button; 5],
    /// Play both sides, free the seat, and pass the pick.
    seating: [gtk::Button; 3],
    /// Hint, take back and resign.
    in_play: [gtk::Button; 3],
}

impl Controls {
    pub fn new(sender: &Sender) -> Controls {
        let [rematch, review] = [(); 2].map(|()| panel_button());
        let [seating, in_play] = [(); 2].map(|()| [(); 3].map(|()| panel_button()));
        rematch.add_css_class("suggested-action");
        let levels = Level::ALL.map(|_| gtk::Button::builder().has_frame(false).build());
        let choices = gtk::Popover::builder().child(&vbox(0, &levels.each_ref().map(Cast::upcast_ref))).build();
        let computer = gtk::MenuButton::builder().popover(&choices).focus_on_click(false).build();
        click_guard::watch_menus_in(computer.upcast_ref());
        let countdown = gtk::Label::builder().css_classes(["countdown"]).halign(gtk::Align::Center).wrap(true).build();

        sender.on_click(&rematch, || TableInput::Rematch);
        sender.on_click(&review, || Action::Review);
        for (button, level) in levels.iter().zip(Level::ALL) {
            let choices = choices.clone();
            sender.on_click(button, move || {
                choices.popdown();
                TableInput::SeatComputer(level)
            });
        }
        for (button, input) in seating.iter().zip([TableInput::PlayBoth, TableInput::FreeSeat, TableInput::PassPick]) {
            sender.on_click(button, move || input.clone());
        }
        sender.on_click(&in_play[0], || Action::Hint);
        sender.on_click(&in_play[1], || Action::Undo);
        sender.on_click(&in_play[2], || TableInput::Resign);

        let row = |buttons: &[&gtk::Button]| {
            buttons.iter().for_each(|button| button.set_hexpand(true));
            hbox(6, &Vec::from_iter(buttons.iter().map(|&button| button.upcast_ref())))
        };
        let (after_game, rows) = (row(&[&rematch, &review]), [row(&seating.each_ref()), row(&in_play.each_ref())]);
        let widget =
            vbox(4, &[countdown.upcast_ref(), computer.upcast_ref(), rows[0].upcast_ref(), rows[1].upcast_ref()]);
        Controls { after_game, widget, countdown, rematch, review, computer, levels, seating, in_play }
    }

    pub fn draw(&self, session: &TableSession, app: &App, now: Instant) {
        self.draw_countdown(session, now);
        let may_rematch = session.offering_player(OfferKind::Rematch).is_some();
        show_button(&self.rematch, may_rematch.then(|| tr!("Re_match")));
        show_button(&self.review, session.may_review().then(|| tr!("Re_view")));
        self.after_game.set_visible(may_rematch || session.may_review());

        self.computer.set_visible(session.may_seat_computer());
        let label = tr!("Seat the computer");
        if self.computer.label().is_none_or(|old| old != label) {
            self.computer.set_label(&label);
            name_without_mnemonic(&self.computer, &label);
        }
        self.levels
            .iter()
            .zip(Level::ALL)
            .for_each(|(button, level)| set_button_label(button, &game::level_in_full(level)));
        let pass = match session.other_picker() {
            // An underscore would be taken for a mnemonic.
            Some(other) => tr!("Let {name} pick", name = game::player(&other.identity).replace('_', "__")),
            None => tr!("Give up the first pick"),
        };
        let seating = [
            session.may_play_both().then(|| tr!("Play _both sides")),
            session.may_free_seat().then(|| tr!("_Free the seat")),
            session.may_pass_pick().then_some(pass),
        ];
        self.seating.iter().zip(seating).for_each(|(button, label)| show_button(button, label));

        let is_playing = !session.players().is_empty();
        let in_play = [
            (!session.is_network(), tr!("Hint"), app.allows(Action::Hint)),
            (
                session.state().has_take_backs(),
                tr!("Take back"),
                session.offering_player(OfferKind::TakeBack).is_some(),
            ),
            (true, tr!("Resign"), session.is_connected()),
        ];
        for (button, (exists, label, is_allowed)) in self.in_play.iter().zip(in_play) {
            show_button(button, (is_playing && exists).then_some(label));
            button.set_sensitive(is_allowed);
        }
    }

    fn draw_countdown(&self, session: &TableSession, now: Instant) {
        let seconds = session.seconds_left(now);
        show_text(&self.countdown, &seconds.map(|seconds| words::countdown(session, seconds)).unwrap_or_default());
        set_class(&self.countdown, "urgent", session.is_urgent(seconds));
    }
}
