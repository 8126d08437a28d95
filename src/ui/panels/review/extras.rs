//! What a review offers to those who ask: the good moves, perfect play, and playing on.

use gtk::prelude::*;
use ttt3d_app::scene::Point;
use ttt3d_app::{BoardView, ReviewInput, ReviewMode};
use ttt3d_core::rules::PerSide;

use crate::i18n::tr;
use crate::paint::diagram;
use crate::ui::sender::Sender;
use crate::ui::widgets::{chart, hbox, set_check_label, show_text, text, vbox};
use crate::wording::coach::review as words;

pub struct Extras {
    pub widget: gtk::Box,
    good_moves: gtk::CheckButton,
    legend: gtk::Box,
    sign: gtk::DrawingArea,
    merit: gtk::Label,
    perfect_play: gtk::CheckButton,
    value: gtk::Label,
    play_on: gtk::CheckButton,
}

impl Extras {
    pub fn new(sender: &Sender) -> Extras {
        let good_moves = switch(sender, ReviewInput::GoodMoves);
        let perfect_play = switch(sender, ReviewInput::PerfectPlay);
        let play_on = switch(sender, ReviewInput::PlayOn);
        // The sign is painted once the merit is known.
        let sign = chart::icon(|_, _, _| Ok(()));
        sign.add_css_class("sign");
        let merit = text("body");
        let legend = hbox(6, &[sign.upcast_ref(), merit.upcast_ref()]);
        legend.add_css_class("indented");
        let value = text("body");
        value.add_css_class("indented");
        let widget = vbox(
            0,
            &[
                good_moves.upcast_ref(),
                legend.upcast_ref(),
                perfect_play.upcast_ref(),
                value.upcast_ref(),
                play_on.upcast_ref(),
            ],
        );
        Extras { widget, good_moves, legend, sign, merit, perfect_play, value, play_on }
    }

    pub fn draw(&self, review: &ReviewMode, board: &BoardView, names: &PerSide<String>) {
        let study = review.study();
        let plays_on = study.computer().is_some();
        let draw_switch = |button: &gtk::CheckButton, label: &str, is_on: bool| {
            set_check_label(button, label);
            button.set_active(is_on);
            button.set_visible(review.is_asked());
            button.set_sensitive(!plays_on);
        };
        draw_switch(&self.good_moves, &tr!("Show the good mo_ves"), review.good_moves.is_wanted);
        draw_switch(&self.perfect_play, &tr!("Show the result with per_fect play"), review.perfect_play.is_wanted);
        self.draw_legend(review);

        let to_move = study.shown().position().side_to_move();
        let value = review.perfect_play.get(study).map(|value| words::perfect_play(value, to_move, names));
        show_text(&self.value, &value.unwrap_or_default());

        set_check_label(&self.play_on, &tr!("Play on against the _computer"));
        self.play_on.set_active(plays_on);
        self.play_on.set_sensitive(plays_on || board.accepts_move);
    }

    /// Explains the sign that marks the good moves on the board.
    fn draw_legend(&self, review: &ReviewMode) {
        let answer = review.good_moves.get(review.study());
        self.legend.set_visible(answer.is_some());
        let merit = answer.flatten().map(|moves| moves.merit);
        show_text(&self.merit, &merit.map_or_else(|| tr!("No move helps any more."), words::merit));
        self.sign.set_visible(merit.is_some());
        chart::draw(&self.sign, move |cr, area, _| {
            let Some(merit) = merit else { return Ok(()) };
            let middle = Point { x: area.width / 2.0, y: area.height / 2.0 };
            let radius = middle.x.min(middle.y);
            diagram::paint_merit(cr, middle, radius, merit)
        });
    }
}

/// Makes a check button that sends its new state.
fn switch(sender: &Sender, input: fn(bool) -> ReviewInput) -> gtk::CheckButton {
    let button = gtk::CheckButton::builder().use_underline(true).focus_on_click(false).build();
    let sender = sender.clone();
    button.connect_toggled(move |button| sender.send(input(button.is_active())));
    button
}
