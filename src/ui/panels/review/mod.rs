//! The panel beside a replay or a review.

mod extras;
mod graph;
mod points;

use extras::Extras;
use graph::ChancesGraph;
use gtk::prelude::*;
use points::Points;
use ttt3d_app::{Action, BoardInput, BoardView, ReviewInput, ReviewMode};
use ttt3d_core::rules::Side;
use ttt3d_engine::coach::study::Study;

use super::heading::Heading;
use super::panel::{Panel, PanelContext};
use super::stepper::Stepper;
use crate::i18n::tr;
use crate::ui::click_guard;
use crate::ui::sender::Sender;
use crate::ui::widgets::*;
use crate::wording::coach::review as words;
use crate::wording::{game, screen};

pub struct ReviewPanel {
    widget: gtk::Box,
    heading: Heading,
    player: gtk::DropDown,
    graph: ChancesGraph,
    stepper: Stepper,
    to_start: gtk::Button,
    to_end: gtk::Button,
    card: gtk::Box,
    headline: gtk::Label,
    commentary: gtk::Label,
    buttons: gtk::Box,
    play_out: gtk::Button,
    rejoin: gtk::Button,
    start: gtk::Button,
    points: Points,
    extras: Extras,
}

impl Panel for ReviewPanel {
    type Mode = ReviewMode;

    fn new(sender: &Sender) -> ReviewPanel {
        let [start, play_out, rejoin] = [(); 3].map(|()| panel_button());
        let (stepper, [to_start, to_end]) = (
            Stepper::new(sender, |by| if by < 0 { Action::Undo } else { Action::Redo }.into()),
            ["go-first-symbolic", "go-last-symbolic"].map(icon_button),
        );
        stepper.row.prepend(&to_start);
        stepper.row.append(&to_end);
        let ([headline, commentary], buttons) =
            (["heading", "body"].map(text), hbox(6, &[rejoin.upcast_ref(), play_out.upcast_ref()]));
        buttons.set_homogeneous(true);
        let card = vbox(6, &[headline.upcast_ref(), commentary.upcast_ref(), buttons.upcast_ref()]);
        card.add_css_class("card");
        play_out.add_css_class("suggested-action");

        let (heading, player, graph) = (Heading::new(sender), gtk::DropDown::from_strings(&[]), ChancesGraph::new());
        let (points, extras) = (Points::new(sender), Extras::new(sender));
        let widget = heading.above(&[
            player.upcast_ref(),
            graph.widget.upcast_ref(),
            stepper.row.upcast_ref(),
            card.upcast_ref(),
            start.upcast_ref(),
            points.widget.upcast_ref(),
            extras.widget.upcast_ref(),
        ]);

        graph.connect_choose(sender.handler(ReviewInput::GoTo));
        on_choice(&player, sender.handler(|index: usize| ReviewInput::SpeakTo(Side::BOTH[index])));
        click_guard::watch_menus_in(player.upcast_ref());
        sender.on_click(&start, || Action::Review);
        sender.on_click(&play_out, || BoardInput::PlayOut);
        sender.on_click(&to_start, || ReviewInput::GoTo(0));
        sender.on_click(&to_end, || ReviewInput::GoTo(usize::MAX));
        sender.on_click(&rejoin, || ReviewInput::ReturnToRecord);
        ReviewPanel {
            widget,
            heading,
            player,
            graph,
            stepper,
            to_start,
            to_end,
            card,
            headline,
            commentary,
            buttons,
            play_out,
            rejoin,
            start,
            points,
            extras,
        }
    }

    fn draw(&self, review: &ReviewMode, cx: PanelContext) -> &gtk::Widget {
        let PanelContext { board, look, is_narrow, .. } = cx;
        let (study, names) = (review.study(), game::names(&board.lineup));
        self.heading.draw(&if review.is_asked() { tr!("Review") } else { tr!("Replay") }, &tr!("_Back"));
        set_choices(&self.player, &Side::BOTH.map(|side| tr!("Through the eyes of {name}", name = names[side])));
        self.player.set_selected(u32::from(study.player() == Side::Second));
        self.player.set_visible(review.is_asked() && review.players().len() > 1);
        name_without_mnemonic(&self.player, &tr!("Whose game to review"));
        self.graph.draw(study, board.lineup.pieces.map(|&role| look.tints().of(role)));
        self.draw_steps(study);

        let (headline, commentary) = match review.is_asked() && study.review().is_none() {
            true => (tr!("Looking through the game…"), String::new()),
            false => words::commentary(study, &names),
        };
        show_text(&self.headline, &headline);
        show_text(&self.commentary, &commentary);
        let rejoin = if study.retry().is_some() { tr!("_Try again") } else { tr!("_Return to the game") };
        show_button(&self.rejoin, study.replay().is_off_record().then_some(rejoin));
        show_button(&self.play_out, board.may_play_out.then(|| tr!("_Play it out")));
        self.buttons.set_visible(board.may_play_out || study.replay().is_off_record());
        show_button(&self.start, (!review.is_asked()).then(|| tr!("Revie_w the game")));
        self.points.draw(study);
        self.extras.draw(review, board, &names);
        self.heading.arrange(is_narrow, &[self.stepper.row.upcast_ref(), self.card.upcast_ref()]);
        self.widget.upcast_ref()
    }

    fn news(review: &ReviewMode, board: &BoardView) -> String {
        screen::review(review, board)
    }
}

impl ReviewPanel {
    fn draw_steps(&self, study: &Study) {
        let (shown, record) = (study.shown().moves().len(), study.replay().record());
        name_icon_button(&self.to_start, &tr!("To the start"));
        self.to_start.set_sensitive(shown > 0);
        name_icon_button(&self.to_end, &tr!("To the end"));
        self.to_end.set_sensitive(study.shown() != record);
        let place = match study.replay().is_off_record() {
            true => tr!("Your own moves"),
            false if study.turning_point().is_some() => tr!("Before move {number}", number = shown + 1),
            false => tr!("Move {number} of {count}", number = shown, count = record.moves().len()),
        };
        self.stepper.draw(
            &place,
            [tr!("Previous move"), tr!("Next move")],
            [shown > 0, !study.replay().future().is_empty()],
        );
    }
}
