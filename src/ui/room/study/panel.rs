//! The panel beside a replay or a review.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gtk::prelude::*;

use super::graph::Graph;
use super::{ReviewStatus, StudyRoom};
use crate::coach::review::TurningPoint;
use crate::coach::study::{Quiz, Study};
use crate::i18n::tr;
use crate::ui::board::Look;
use crate::ui::controller::Controller;
use crate::ui::room::Stage;
use crate::ui::room::heading::Heading;
use crate::ui::room::stepper::Stepper;
use crate::ui::*;
use crate::wording::coach as words;

pub struct Panel {
    pub widget: gtk::Box,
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
    room: RefCell<Weak<StudyRoom>>,
}

impl Panel {
    pub fn new(controller: &Rc<Controller>) -> Panel {
        let [start_or_cancel, answer, refutation, retry, rejoin] = [(); 5].map(|()| panel_button());
        let progress = gtk::ProgressBar::builder().hexpand(true).valign(gtk::Align::Center).build();
        let (stepper, [to_start, to_end]) =
            (Stepper::new(), ["go-first-symbolic", "go-last-symbolic"].map(icon_button));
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

        let (heading, graph, points) = (Heading::new(controller), Graph::new(), vbox(4, &[]));
        let widget = heading.above(&[
            graph.widget.upcast_ref(),
            stepper.row.upcast_ref(),
            card.upcast_ref(),
            vbox(0, &[shading.upcast_ref(), play_on.upcast_ref()]).upcast_ref(),
            hbox(8, &[progress.upcast_ref(), start_or_cancel.upcast_ref()]).upcast_ref(),
            points_title.upcast_ref(),
            points.upcast_ref(),
        ]);
        let (listed, room) = Default::default();
        Panel {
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
            listed,
            room,
        }
    }

    pub fn connect(&self, room: &Rc<StudyRoom>) {
        self.room.replace(Rc::downgrade(room));
        self.graph.connect_choose(weakly(room, |room, length| room.update(|study| study.go_to(length))));
        on_click(&self.start_or_cancel, room, StudyRoom::start_or_cancel);
        on_click(&self.to_start, room, |room| room.update(|study| study.go_to(0)));
        self.stepper.connect(room, StudyRoom::step_by);
        on_click(&self.to_end, room, |room| room.update(|study| study.go_to(usize::MAX)));
        on_click(&self.rejoin, room, |room| room.update(|study| study.go_to(study.on_record())));
        for (button, quiz) in
            [(&self.retry, Quiz::Asked), (&self.answer, Quiz::Answered), (&self.refutation, Quiz::Refuted)]
        {
            on_click(button, room, move |room| {
                room.update(|study| study.quiz().into_iter().for_each(|it| study.set_quiz(it.0, quiz)))
            });
        }
        let shade = weakly(room, |room, on| {
            room.shading.set(on);
            room.update(|_| ());
        });
        self.shading.connect_toggled(move |button| shade(button.is_active()));
        let play_on = weakly(room, |room, on| {
            if on != room.study.borrow().computer().is_some() {
                room.update(|study| study.play_on(on));
            }
        });
        self.play_on.connect_toggled(move |button| play_on(button.is_active()));
    }

    pub fn show(&self, room: &StudyRoom, stage: &Stage, look: &Look) {
        let (study, analysis) = (room.study.borrow(), room.analysis.get());
        let is_review = analysis != ReviewStatus::Unasked;
        self.heading.show(&if is_review { tr!("Review") } else { tr!("Replay") }, &tr!("_Back"));
        self.graph.widget.set_visible(is_review);
        self.graph.show(&study, &stage.names, stage.pieces.map(|role| look.tints().of(role)));
        self.show_analysis(analysis);
        self.show_steps(&study);
        show_text(&self.commentary, &stage.status);

        let quiz = study.quiz().map(|(_, quiz)| quiz);
        let has_refutation = study.quiz().is_some_and(|(point, _)| study.review.is_refuted(point));
        show_button(&self.retry, matches!(quiz, Some(Quiz::Tried | Quiz::Refuted)).then(|| tr!("_Try again")));
        show_button(&self.answer, quiz.filter(|&quiz| quiz != Quiz::Answered).map(|_| tr!("_Answer")));
        let is_unrefuted = matches!(quiz, Some(Quiz::Asked | Quiz::Answered));
        show_button(&self.refutation, (has_refutation && is_unrefuted).then(|| tr!("_Refutation")));
        show_button(&self.rejoin, (quiz.is_none() && study.is_off_record()).then(|| tr!("_Return to the game")));

        set_check_label(&self.shading, &tr!("Shade the cells by _value"));
        set_tooltip(&self.shading, &words::shade_legend());
        self.shading.set_visible(is_review);
        set_check_label(&self.play_on, &tr!("Play on against the _computer"));
        self.play_on.set_active(study.computer().is_some());
        self.play_on.set_sensitive(study.computer().is_some() || stage.invites_move);
        self.show_turning_points(&study, &stage.names, analysis);
    }

    fn show_analysis(&self, analysis: ReviewStatus) {
        self.progress.set_visible(matches!(analysis, ReviewStatus::Running(_)));
        self.start_or_cancel.set_hexpand(!self.progress.get_visible());
        name_without_mnemonic(&self.progress, &tr!("Review"));
        let label = match analysis {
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

    fn show_steps(&self, study: &Study) {
        let (shown, length) = (study.shown().moves().len(), study.review.game.moves().len());
        set_tip(&self.to_start, &tr!("To the start"));
        self.to_start.set_sensitive(shown > 0);
        set_tip(&self.to_end, &tr!("To the end"));
        self.to_end.set_sensitive(*study.shown() != study.review.game);
        let place = match study.is_off_record() {
            true => tr!("Your own line"),
            false => tr!("Move {number} of {count}", number = shown, count = length),
        };
        self.stepper.show(&place, [tr!("Previous move"), tr!("Next move")], [shown > 0, !study.future().is_empty()]);
    }

    fn show_turning_points(&self, study: &Study, names: &[String; 2], analysis: ReviewStatus) {
        let word = |point| (point, words::turning_point(point, &study.review.game, names));
        let points: Vec<_> = study.review.turning_points().into_iter().rev().map(word).collect();
        let title = match (points.is_empty(), analysis) {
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
        if let Some(room) = self.room.borrow().upgrade() {
            on_click(&row, &room, move |room| room.update(|study| study.set_quiz(point, Quiz::Asked)));
        }
        row
    }
}
