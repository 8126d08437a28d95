//! The buttons of each phase, and the countdown that floats above them.

use gtk::prelude::*;
use ttt3d_app::{Action, Input, TableInput};
use ttt3d_core::level::Level;
use ttt3d_core::table::view::{TableControl, TableView};

use crate::i18n::tr;
use crate::ui::click_guard;
use crate::ui::sender::Sender;
use crate::ui::widgets::{
    hbox, name_without_mnemonic, panel_button, set_button_label, set_class, show_button, show_text, vbox,
};
use crate::wording::{game, table as words};

const BUTTON_SPACING: i32 = 6;

pub struct Controls {
    /// Rematch and Review stand apart from the rest, below the result.
    pub after_game: gtk::Box,
    pub widget: gtk::Box,
    countdown: gtk::Label,
    rematch: gtk::Button,
    review: gtk::Button,
    computer: ComputerMenu,
    play_both: gtk::Button,
    free_seat: gtk::Button,
    pass_pick: gtk::Button,
    hint: gtk::Button,
    take_back: gtk::Button,
    resign: gtk::Button,
    call_off: gtk::Button,
}

impl Controls {
    pub fn new(sender: &Sender) -> Controls {
        let rematch = wide_button(sender, TableInput::Rematch);
        rematch.add_css_class("suggested-action");
        let review = wide_button(sender, Action::Review);
        let after_game = hbox(BUTTON_SPACING, &[rematch.upcast_ref(), review.upcast_ref()]);

        let play_both = wide_button(sender, TableInput::PlayBoth);
        let free_seat = wide_button(sender, TableInput::FreeSeat);
        let pass_pick = wide_button(sender, TableInput::PassPick);
        let sign_up = hbox(BUTTON_SPACING, &[play_both.upcast_ref(), free_seat.upcast_ref(), pass_pick.upcast_ref()]);

        let hint = wide_button(sender, Action::Hint);
        let take_back = wide_button(sender, Action::Undo);
        let resign = wide_button(sender, TableInput::Resign);
        let in_play = hbox(BUTTON_SPACING, &[hint.upcast_ref(), take_back.upcast_ref(), resign.upcast_ref()]);
        let call_off = wide_button(sender, TableInput::CallOff);

        let countdown = gtk::Label::builder().css_classes(["countdown"]).halign(gtk::Align::Center).wrap(true).build();
        let computer = ComputerMenu::new(sender);
        let widget = vbox(
            4,
            &[
                countdown.upcast_ref(),
                computer.button.upcast_ref(),
                sign_up.upcast_ref(),
                in_play.upcast_ref(),
                call_off.upcast_ref(),
            ],
        );
        Controls {
            after_game,
            widget,
            countdown,
            rematch,
            review,
            computer,
            play_both,
            free_seat,
            pass_pick,
            hint,
            take_back,
            resign,
            call_off,
        }
    }

    pub fn draw(&self, view: &TableView) {
        self.widget.set_visible(view.is_playing() || view.shows_rainbow());
        self.draw_countdown(view);
        self.draw_after_game(view);
        self.draw_sign_up(view);
        self.draw_in_play(view);
    }

    fn draw_countdown(&self, view: &TableView) {
        let clock = view.deadline_clock();
        let text = clock.map(|clock| words::countdown(view.deadline_kind(), &words::clock(clock.seconds)));
        show_text(&self.countdown, &text.unwrap_or_default());
        set_class(&self.countdown, "urgent", clock.is_some_and(|clock| clock.is_urgent));
    }

    fn draw_after_game(&self, view: &TableView) {
        let shows_rematch = view.shows(TableControl::Rematch);
        show_button(&self.rematch, shows_rematch.then(|| tr!("Re_match")));
        show_button(&self.review, view.may_review().then(|| tr!("Re_view")));
        self.after_game.set_visible(shows_rematch || view.may_review());
    }

    fn draw_sign_up(&self, view: &TableView) {
        self.computer.draw(view);
        show_button(&self.play_both, view.shows(TableControl::PlayBoth).then(|| tr!("Play _both sides")));
        show_button(&self.free_seat, view.shows(TableControl::FreeSeat).then(|| tr!("_Free the seat")));
        show_button(&self.pass_pick, view.shows(TableControl::PassPick).then(|| pass_pick_label(view)));
    }

    fn draw_in_play(&self, view: &TableView) {
        show_button(&self.hint, view.shows_hint_button().then(|| tr!("Hint")));
        self.hint.set_sensitive(view.may_ask_for_hint());
        show_button(&self.take_back, view.shows(TableControl::TakeBack).then(|| tr!("Take back")));
        self.take_back.set_sensitive(view.allows(TableControl::TakeBack));
        show_button(&self.resign, view.shows(TableControl::Resign).then(|| tr!("Resign")));
        self.resign.set_sensitive(view.allows(TableControl::Resign));
        show_button(&self.call_off, view.shows(TableControl::CallOff).then(|| tr!("End without a result")));
    }
}

fn wide_button(sender: &Sender, input: impl Into<Input> + Clone + 'static) -> gtk::Button {
    let button = panel_button();
    button.set_hexpand(true);
    sender.on_click(&button, move || input.clone());
    button
}

fn pass_pick_label(view: &TableView) -> String {
    match view.other_picker() {
        // An underscore would be taken for a mnemonic.
        Some(other) => tr!("Let {name} pick", name = game::player(&other.identity).replace('_', "__")),
        None => tr!("Give up the first pick"),
    }
}

/// The button that seats the computer, with its menu of levels.
struct ComputerMenu {
    button: gtk::MenuButton,
    levels: [gtk::Button; Level::ALL.len()],
}

impl ComputerMenu {
    fn new(sender: &Sender) -> ComputerMenu {
        let levels = Level::ALL.map(|_| gtk::Button::builder().has_frame(false).build());
        let list = vbox(0, &levels.each_ref().map(Cast::upcast_ref));
        let popover = gtk::Popover::builder().child(&list).build();
        let button = gtk::MenuButton::builder().popover(&popover).focus_on_click(false).build();
        click_guard::watch_menus_in(button.upcast_ref());
        for (level_button, level) in levels.iter().zip(Level::ALL) {
            level_button.connect_clicked(glib::clone!(
                #[weak]
                popover,
                #[strong]
                sender,
                move |_| {
                    popover.popdown();
                    sender.send(TableInput::SeatComputer(level));
                }
            ));
        }
        ComputerMenu { button, levels }
    }

    fn draw(&self, view: &TableView) {
        let has_choice = Level::ALL.into_iter().any(|level| view.shows(TableControl::SeatComputer(level)));
        self.button.set_visible(has_choice);
        let label = tr!("Seat the computer");
        if self.button.label().is_none_or(|old| old != label) {
            self.button.set_label(&label);
            name_without_mnemonic(&self.button, &label);
        }
        for (level_button, level) in self.levels.iter().zip(Level::ALL) {
            set_button_label(level_button, &game::level_in_full(level));
        }
    }
}
