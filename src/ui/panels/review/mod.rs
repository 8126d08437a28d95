//! The panel beside a replay or a review.

mod graph;

use std::cell::RefCell;

use gtk::prelude::*;

use super::heading::Heading;
use super::stepper::Stepper;
use crate::app::{Action, BoardView, ReviewInput, ReviewMode, ReviewStatus};
use crate::coach::review::TurningPoint;
use crate::coach::study::{Quiz, Study};
use crate::i18n::tr;
use crate::rules::PerSide;
use crate::ui::board::Look;
use crate::ui::sender::Sender;
use crate::ui::widgets::*;
use crate::wording::{coach as words, game};
use graph::Graph;

pub struct ReviewPanel {
    widget: gtk::Box,
    heading: Heading,
    graph: Graph,
    progress: gtk::ProgressBar,
    start_or_cancel: gtk::Button,
    stepper: Stepper,
    to_start: gtk::Button,
    to_end: gtk::Button,
    commentary: gtk::Label,
    answer: gtk::Button,
    refutation: gtk::Button,
    retry: gtk::Button,
    rejoin: gtk::Button,
    shading: gtk::CheckButton,
    play_on: gtk::CheckButton,
    points_title: gtk::Label,
    points: gtk::Box,
    listed: RefCell<Vec<(TurningPoint, String, gtk::Button)>>,
    sender: Sender,
}

impl ReviewPanel {
    pub fn new(sender: &Sender) -> ReviewPanel {
        let [start_or_cancel, answer, refutation, retry, rejoin] = [(); 5].map(|()| panel_button());
        let progress = gtk::ProgressBar::builder().hexpand(true).valign(gtk::Align::Center).build();
        let (stepper, [to_start, to_end]) = (
            Stepper::new(sender, |by| if by < 0 { Action::Undo } else { Action::Redo }.into()),
            ["go-first-symbolic", "go-last-symbolic"].map(icon_button),
        );
        stepper.row.prepend(&to_start);
        stepper.row.append(&to_end);
        let (commentary, points_title) = (text("body"), text("heading"));

        let choices = [&retry, &answer, &refutation, &rejoin];
        choices.into_iter().for_each(|button| button.set_hexpand(true));
        let card = vbox(8, &[commentary.upcast_ref(), hbox(6, &choices.map(Cast::upcast_ref)).upcast_ref()]);
        card.add_css_class("card");
        commentary.set_yalign(0.0);
        commentary.set_height_request(54);
        let [shading, play_on] =
            [(); 2].map(|()| gtk::CheckButton::builder().use_underline(true).focus_on_click(false).build());

        let (heading, graph, points) = (Heading::new(sender), Graph::new(), vbox(4, &[]));
        let widget = heading.above(&[
            graph.widget.upcast_ref(),
            stepper.row.upcast_ref(),
            card.upcast_ref(),
            vbox(0, &[shading.upcast_ref(), play_on.upcast_ref()]).upcast_ref(),
            hbox(8, &[progress.upcast_ref(), start_or_cancel.upcast_ref()]).upcast_ref(),
            points_title.upcast_ref(),
            points.upcast_ref(),
        ]);

        graph.connect_choose(sender.handler(ReviewInput::GoTo));
        for (button, input) in [
            (&start_or_cancel, ReviewInput::StartOrCancel),
            (&to_start, ReviewInput::GoTo(0)),
            (&to_end, ReviewInput::GoTo(usize::MAX)),
            (&rejoin, ReviewInput::ReturnToRecord),
            (&retry, ReviewInput::Quiz(Quiz::Asked)),
            (&answer, ReviewInput::Quiz(Quiz::Answered)),
            (&refutation, ReviewInput::Quiz(Quiz::Refuted)),
        ] {
            sender.on_click(button, move || input);
        }
        let (shade, set_play_on) = (sender.handler(ReviewInput::Shade), sender.handler(ReviewInput::PlayOn));
        shading.connect_toggled(move |button| shade(button.is_active()));
        play_on.connect_toggled(move |button| set_play_on(button.is_active()));
        ReviewPanel {
            widget,
            heading,
            graph,
            progress,
            start_or_cancel,
            stepper,
            to_start,
            to_end,
            commentary,
            answer,
            refutation,
            retry,
            rejoin,
            shading,
            play_on,
            points_title,
            points,
            listed: RefCell::default(),
            sender: sender.clone(),
        }
    }

    pub fn draw(&self, review: &ReviewMode, board: &BoardView, look: &Look) -> &gtk::Widget {
        let (study, status, names) = (review.study(), review.status(), game::names(&board.lineup));
        let is_review = status != ReviewStatus::Unasked;
        self.heading.draw(&if is_review { tr!("Review") } else { tr!("Replay") }, &tr!("_Back"));
        self.graph.widget.set_visible(is_review);
        self.graph.draw(study, &names, board.lineup.pieces.map(|&role| look.tints().of(role)));
        self.draw_status(status);
        self.draw_steps(study);
        show_text(&self.commentary, &words::commentary(study, &names, review.may_tell()));

        let quiz = study.quiz().map(|(_, quiz)| quiz);
        let has_refutation = study.quiz().is_some_and(|(point, _)| study.review.is_refuted(point));
        show_button(&self.retry, matches!(quiz, Some(Quiz::Tried | Quiz::Refuted)).then(|| tr!("_Try again")));
        show_button(&self.answer, quiz.filter(|&quiz| quiz != Quiz::Answered).map(|_| tr!("_Answer")));
        let is_unrefuted = matches!(quiz, Some(Quiz::Asked | Quiz::Answered));
        show_button(&self.refutation, (has_refutation && is_unrefuted).then(|| tr!("_Refutation")));
        show_button(
            &self.rejoin,
            (quiz.is_none() && study.replay().is_off_record()).then(|| tr!("_Return to the game")),
        );

        set_check_label(&self.shading, &tr!("Shade the cells by _value"));
        set_tooltip(&self.shading, &words::shade_legend());
        self.shading.set_active(review.is_shading());
        self.shading.set_visible(is_review);
        set_check_label(&self.play_on, &tr!("Play on against the _computer"));
        self.play_on.set_active(study.computer().is_some());
        self.play_on.set_sensitive(study.computer().is_some() || board.accepts_move);
        self.draw_turning_points(study, &names, status);
        self.widget.upcast_ref()
    }

    fn draw_status(&self, status: ReviewStatus) {
        self.progress.set_visible(matches!(status, ReviewStatus::Running(_)));
        self.start_or_cancel.set_hexpand(!self.progress.get_visible());
        name_without_mnemonic(&self.progress, &tr!("Review"));
        let label = match status {
            ReviewStatus::Running(share) => {
                self.progress.set_fraction(share);
                Some(tr!("Ca_ncel"))
            }
            ReviewStatus::Unasked => Some(tr!("Revie_w the game")),
            ReviewStatus::Cancelled => Some(tr!("Finish the revie_w")),
            ReviewStatus::Done => None,
        };
        show_button(&self.start_or_cancel, label);
    }

    fn draw_steps(&self, study: &Study) {
        let (shown, length) = (study.shown().moves().len(), study.review.game.moves().len());
        name_icon_button(&self.to_start, &tr!("To the start"));
        self.to_start.set_sensitive(shown > 0);
        name_icon_button(&self.to_end, &tr!("To the end"));
        self.to_end.set_sensitive(*study.shown() != study.review.game);
        let place = match study.replay().is_off_record() {
            true => tr!("Your own line"),
            false => tr!("Move {number} of {count}", number = shown, count = length),
        };
        self.stepper.draw(
            &place,
            [tr!("Previous move"), tr!("Next move")],
            [shown > 0, !study.replay().future().is_empty()],
        );
    }

    fn draw_turning_points(&self, study: &Study, names: &PerSide<String>, status: ReviewStatus) {
        let word = |point| (point, words::turning_point(point, &study.review.game, names));
        let points: Vec<_> = study.review.turning_points().into_iter().rev().map(word).collect();
        let title = match (points.is_empty(), status) {
            (false, _) => tr!("Turning points, the last first"),
            (true, ReviewStatus::Done) => tr!("No turning point was found."),
            (true, _) => String::new(),
        };
        show_text(&self.points_title, &title);

        // A row that stays keeps the focus, and its place under the pointer.
        let mut listed = self.listed.borrow_mut();
        let is_stale =
            |(point, text, _): &mut (TurningPoint, String, gtk::Button)| !points.contains(&(*point, text.clone()));
        listed.extract_if(.., is_stale).for_each(|(.., row)| self.points.remove(&row));
        for (place, (point, sentence)) in points.into_iter().enumerate() {
            if listed.get(place).is_none_or(|(known, ..)| *known != point) {
                let row = self.row_for(point, &sentence);
                self.points.insert_child_after(&row, place.checked_sub(1).map(|above| &listed[above].2));
                listed.insert(place, (point, sentence, row));
            }
            set_class(&listed[place].2, "current", study.quiz().is_some_and(|(asked, _)| asked.index == point.index));
        }
    }

    fn row_for(&self, point: TurningPoint, sentence: &str) -> gtk::Button {
        let (label, row) = (text("body"), panel_button());
        label.set_text(sentence);
        row.set_child(Some(&label));
        row.add_css_class("turning-point");
        row.update_property(&[gtk::accessible::Property::Label(sentence)]);
        self.sender.on_click(&row, move || ReviewInput::Retry(point));
        row
    }
}
