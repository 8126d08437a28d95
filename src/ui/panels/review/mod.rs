//! The panel beside a review.

mod commentary;
mod extras;
mod graph;

use commentary::CommentaryCard;
use extras::Extras;
use graph::ChancesGraph;
use gtk::prelude::*;
use ttt3d_app::{Action, BoardView, Mode, ReviewInput, ReviewMode};
use ttt3d_core::rules::Side;

use super::heading::Heading;
use super::panel::{Panel, PanelContext};
use crate::i18n::tr;
use crate::ui::click_guard;
use crate::ui::sender::Sender;
use crate::ui::widgets::stepper::{Stepper, StepperContent};
use crate::ui::widgets::{
    drop_down, icon_button, name_icon_button, name_without_mnemonic, on_choice, panel_button, set_choices, show_button,
};
use crate::wording::{game, screen};

pub struct ReviewPanel {
    widget: gtk::Box,
    heading: Heading,
    player: gtk::DropDown,
    graph: ChancesGraph,
    stepper: Stepper,
    to_start: gtk::Button,
    to_end: gtk::Button,
    commentary: CommentaryCard,
    next_point: gtk::Button,
    extras: Extras,
}

impl Panel for ReviewPanel {
    type Mode = ReviewMode;

    fn new(sender: &Sender) -> ReviewPanel {
        let heading = Heading::new(sender);
        let player = drop_down();
        on_choice(&player, sender.handler(|index: usize| ReviewInput::SpeakTo(Side::BOTH[index])));
        click_guard::watch_menus_in(player.upcast_ref());
        let graph = ChancesGraph::new();
        graph.connect_choose(sender.handler(ReviewInput::GoTo));

        let stepper = Stepper::new(sender, |by| if by < 0 { Action::Undo.into() } else { Action::Redo.into() });
        let to_start = icon_button("go-first-symbolic");
        let to_end = icon_button("go-last-symbolic");
        sender.on_click(&to_start, || ReviewInput::GoTo(0));
        sender.on_click(&to_end, || ReviewInput::GoTo(usize::MAX));
        stepper.row.prepend(&to_start);
        stepper.row.append(&to_end);

        let commentary = CommentaryCard::new(sender);
        let next_point = panel_button();
        sender.on_click(&next_point, || ReviewInput::NextTurningPoint);
        let extras = Extras::new(sender);
        let widget = heading.above(&[
            player.upcast_ref(),
            graph.widget.upcast_ref(),
            stepper.row.upcast_ref(),
            commentary.widget.upcast_ref(),
            next_point.upcast_ref(),
            extras.widget.upcast_ref(),
        ]);
        ReviewPanel { widget, heading, player, graph, stepper, to_start, to_end, commentary, next_point, extras }
    }

    fn draw(&self, review: &ReviewMode, cx: PanelContext) -> &gtk::Widget {
        let PanelContext { board, look, is_narrow, .. } = cx;
        let study = review.study();
        let names = game::names(&board.lineup);
        self.heading.draw(&tr!("Review"), &tr!("_Back"));

        set_choices(&self.player, &Side::BOTH.map(|side| tr!("Through the eyes of {name}", name = names[side])));
        self.player.set_selected(u32::from(study.player() == Side::Second));
        self.player.set_visible(review.players().len() > 1);
        name_without_mnemonic(&self.player, &tr!("Whose game to review"));

        self.graph.draw(study, board.lineup.pieces.map(|&role| look.tints().of(role)));
        self.draw_steps(review);
        self.commentary.draw(review, board);
        let next_label =
            study.next_turning_point().map(|point| tr!("Ne_xt moment: move {number}", number = point.number()));
        show_button(&self.next_point, next_label);
        self.extras.draw(review, &names);
        self.heading.arrange(is_narrow, &[self.stepper.row.upcast_ref(), self.commentary.widget.upcast_ref()]);
        self.widget.upcast_ref()
    }

    fn news(review: &ReviewMode, board: &BoardView) -> String {
        screen::review(review, board)
    }
}

impl ReviewPanel {
    fn draw_steps(&self, review: &ReviewMode) {
        let study = review.study();
        let shown = study.shown().moves().len();
        let record = study.replay().record();
        name_icon_button(&self.to_start, &tr!("To the start"));
        self.to_start.set_sensitive(shown > 0);
        name_icon_button(&self.to_end, &tr!("To the end"));
        self.to_end.set_sensitive(study.shown() != record);
        let has_left_record = !record.moves().starts_with(study.shown().moves());
        let place = if has_left_record {
            tr!("Your own moves")
        } else if study.turning_point().is_some_and(|point| point.index() == shown) {
            tr!("Before move {number}", number = shown + 1)
        } else {
            tr!("Move {number} of {count}", number = shown, count = record.moves().len())
        };
        self.stepper.draw(StepperContent {
            place,
            previous_tip: tr!("Previous move"),
            next_tip: tr!("Next move"),
            has_previous: shown > 0,
            has_next: review.allows(Action::Redo),
        });
    }
}
