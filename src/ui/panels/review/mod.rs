//! The panel beside a review.

mod commentary;
mod graph;
mod set_up;
mod values;

use commentary::CommentaryCard;
use graph::ChancesGraph;
use gtk::prelude::*;
use set_up::SetUpPanel;
use ttt3d_app::{Action, BoardView, Mode, ReviewInput, ReviewMode};
use ttt3d_core::rules::Side;
use values::ValuesSwitch;

use super::heading::Heading;
use super::panel::{Panel, PanelContext};
use crate::i18n::tr;
use crate::ui::click_guard;
use crate::ui::sender::Sender;
use crate::ui::widgets::stepper::{Stepper, StepperContent};
use crate::ui::widgets::{
    drop_down, icon_button, name_icon_button, name_without_mnemonic, on_choice, panel_button, set_button_label,
    set_choices, show_button, vbox,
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
    values: ValuesSwitch,
    edits: gtk::Box,
    begin_set_up: gtk::Button,
    delete: gtk::Button,
    set_up: SetUpPanel,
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
        sender.on_click(&to_start, || ReviewInput::StepTo(0));
        sender.on_click(&to_end, || ReviewInput::StepTo(usize::MAX));
        stepper.row.prepend(&to_start);
        stepper.row.append(&to_end);

        let commentary = CommentaryCard::new(sender);
        let next_point = panel_button();
        sender.on_click(&next_point, || ReviewInput::NextTurningPoint);
        let values = ValuesSwitch::new(sender);
        let begin_set_up = panel_button();
        sender.on_click(&begin_set_up, || ReviewInput::BeginSetUp);
        let delete = panel_button();
        sender.on_click(&delete, || ReviewInput::DeleteVariation);
        let edits = vbox(4, &[begin_set_up.upcast_ref(), delete.upcast_ref()]);
        let widget = heading.above(&[
            player.upcast_ref(),
            graph.widget.upcast_ref(),
            stepper.row.upcast_ref(),
            commentary.widget.upcast_ref(),
            next_point.upcast_ref(),
            values.widget.upcast_ref(),
            edits.upcast_ref(),
        ]);
        ReviewPanel {
            widget,
            heading,
            player,
            graph,
            stepper,
            to_start,
            to_end,
            commentary,
            next_point,
            values,
            edits,
            begin_set_up,
            delete,
            set_up: SetUpPanel::new(sender),
        }
    }

    fn draw(&self, review: &ReviewMode, cx: PanelContext) -> &gtk::Widget {
        let PanelContext { board, look, is_narrow, .. } = cx;
        let study = review.study();
        let names = game::names(&board.lineup);
        if let Some(placement) = review.placement() {
            self.set_up.draw(placement, &names);
            return self.set_up.widget.upcast_ref();
        }
        self.heading.draw(&if study.has_record() { tr!("Review") } else { tr!("Explore") }, &tr!("_Back"));

        set_choices(&self.player, &Side::BOTH.map(|side| tr!("Through the eyes of {name}", name = names[side])));
        self.player.set_selected(u32::from(study.player() == Side::Second));
        self.player.set_visible(review.players().len() > 1 && study.has_record());
        name_without_mnemonic(&self.player, &tr!("Whose game to review"));

        // What is proved is told instead of an estimate, never beside one.
        self.graph.widget.set_visible(study.review().is_some() && study.has_record() && !review.wants_values());
        self.graph.draw(study, board.lineup.pieces.map(|&role| look.tints().of(role)));
        self.draw_steps(review);
        self.commentary.draw(review, board);
        let next_label =
            study.next_turning_point().map(|point| tr!("Ne_xt moment: move {number}", number = point.number()));
        show_button(&self.next_point, next_label);
        self.values.draw(review, &names);
        self.edits.set_visible(study.shows_review());
        set_button_label(&self.begin_set_up, &tr!("Set _up a position"));
        show_button(&self.delete, study.replay().is_off_record().then(|| tr!("Delete this variation")));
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
        let line = study.replay().line();
        let count = line.moves().len();
        name_icon_button(&self.to_start, &tr!("To the start"));
        self.to_start.set_sensitive(shown > 0);
        name_icon_button(&self.to_end, &tr!("To the end"));
        self.to_end.set_sensitive(study.shown() != line);
        let place = if study.has_left_record() {
            tr!("Variation")
        } else if count == 0 {
            tr!("Empty board")
        } else if study.turning_point().is_some_and(|point| point.index() == shown) {
            tr!("Before move {number}", number = shown + 1)
        } else {
            tr!("Move {number} of {count}", number = shown, count = count)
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
