//! The buttons of each phase, and the sign-up's countdown above them.

use gtk::prelude::*;
use ttt3d_app::{Action, Input, TableInput};
use ttt3d_core::level::Level;
use ttt3d_core::table::view::{TableControl, TableView};

use crate::i18n::tr;
use crate::ui::click_guard;
use crate::ui::sender::Sender;
use crate::ui::widgets::{
    hbox, menu_button, panel_button, set_button_label, set_class, set_menu_label, set_tooltip, show_button, show_text,
    vbox,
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
    go_on: gtk::Button,
    pause: gtk::Button,
    new_game: gtk::Button,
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
        let go_on = wide_button(sender, TableInput::Pause(false));
        go_on.add_css_class("suggested-action");
        let pause = wide_button(sender, TableInput::Pause(true));
        let new_game = wide_button(sender, Action::New);
        let playing = hbox(BUTTON_SPACING, &[hint.upcast_ref(), take_back.upcast_ref(), new_game.upcast_ref()]);
        // Resume takes the place of Pause, so that a second click there does no harm.
        let stopping = hbox(BUTTON_SPACING, &[pause.upcast_ref(), go_on.upcast_ref(), resign.upcast_ref()]);
        playing.set_homogeneous(true);
        stopping.set_homogeneous(true);
        let call_off = wide_button(sender, TableInput::CallOff);

        let countdown = gtk::Label::builder().css_classes(["countdown"]).halign(gtk::Align::Center).wrap(true).build();
        let computer = ComputerMenu::new(sender);
        let widget = vbox(
            4,
            &[
                countdown.upcast_ref(),
                computer.button.upcast_ref(),
                sign_up.upcast_ref(),
                playing.upcast_ref(),
                stopping.upcast_ref(),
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
            go_on,
            pause,
            new_game,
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
        let clock = view.sign_up_clock();
        let text = clock.map(|clock| words::countdown(view.deadline_kind(), &words::clock(clock.seconds)));
        show_text(&self.countdown, &text.unwrap_or_default());
        set_class(&self.countdown, "urgent", clock.is_some_and(|clock| clock.is_urgent));
    }

    fn draw_after_game(&self, view: &TableView) {
        draw_control(&self.rematch, TableControl::Rematch, view);
        show_button(&self.review, view.shows_review_button().then(|| tr!("Re_view")));
        self.after_game.set_visible(view.shows(TableControl::Rematch) || view.shows_review_button());
    }

    fn draw_sign_up(&self, view: &TableView) {
        self.computer.draw(view);
        draw_control(&self.play_both, TableControl::PlayBoth, view);
        draw_control(&self.free_seat, TableControl::FreeSeat, view);
        draw_control(&self.pass_pick, TableControl::PassPick, view);
    }

    fn draw_in_play(&self, view: &TableView) {
        let is_paused = view.state.is_paused;
        show_button(&self.hint, view.shows_hint_button().then(|| tr!("Hint")));
        self.hint.set_sensitive(view.may_ask_for_hint());
        draw_control(&self.take_back, TableControl::TakeBack, view);
        show_button(&self.pause, (view.may_pause() && !is_paused).then(|| tr!("_Pause")));
        show_button(&self.go_on, is_paused.then(|| tr!("_Resume")));
        show_button(&self.new_game, is_paused.then(|| tr!("_New game")));
        set_tooltip(&self.new_game, &tr!("This game waits in the history."));
        draw_control(&self.resign, TableControl::Resign, view);
        draw_control(&self.call_off, TableControl::CallOff, view);
    }
}

fn draw_control(button: &gtk::Button, control: TableControl, view: &TableView) {
    show_button(button, view.shows(control).then(|| words::control(control, view)));
    button.set_sensitive(view.allows(control));
}

fn wide_button(sender: &Sender, input: impl Into<Input> + Clone + 'static) -> gtk::Button {
    let button = panel_button();
    button.set_hexpand(true);
    sender.on_click(&button, move || input.clone());
    button
}

/// The button that seats the computer, with its menu of levels.
struct ComputerMenu {
    button: gtk::MenuButton,
    levels: [gtk::Button; Level::ALL.len()],
}

impl ComputerMenu {
    fn new(sender: &Sender) -> ComputerMenu {
        let levels = Level::ALL.map(|_| gtk::Button::with_label(""));
        let button = menu_button(&levels);
        button.set_focus_on_click(false);
        click_guard::watch_menus_in(button.upcast_ref());
        for (level_button, level) in levels.iter().zip(Level::ALL) {
            sender.on_click(level_button, move || TableInput::SeatComputer(level));
        }
        ComputerMenu { button, levels }
    }

    fn draw(&self, view: &TableView) {
        let has_choice = Level::ALL.into_iter().any(|level| view.shows(TableControl::SeatComputer(level)));
        self.button.set_visible(has_choice);
        set_menu_label(&self.button, &tr!("Seat the computer"));
        for (level_button, level) in self.levels.iter().zip(Level::ALL) {
            set_button_label(level_button, &game::level_in_full(level));
        }
    }
}
