//! The card below the panel that holds a hint, for as long as its position is on the board.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::time::Duration;

use gtk::prelude::*;

use super::{Job, on_click, panel_button, show_button, show_text, text, vbox, weakly};
use crate::coach::hint::Hint;
use crate::engine::Limits;
use crate::i18n::tr;
use crate::rules::Position;
use crate::scene::Aids;
use crate::wording::coach as words;

const THINK: Limits = Limits { time: Some(Duration::from_secs(1)), nodes: None };

pub struct Adviser {
    card: gtk::Box,
    reason: gtk::Label,
    play_out: gtk::Button,
    job: Job,
    /// The hint is missing while the engine thinks.
    asked: RefCell<Option<(Position, Option<Hint>)>>,
    shows_sequence: Cell<bool>,
}

impl Adviser {
    pub fn new() -> Rc<Adviser> {
        let (reason, play_out) = (text("body"), panel_button());
        let card = vbox(8, &[reason.upcast_ref(), play_out.upcast_ref()]);
        card.set_css_classes(&["card", "hint"]);
        Rc::new(Adviser {
            card,
            reason,
            play_out,
            job: Job::default(),
            asked: RefCell::default(),
            shows_sequence: Cell::default(),
        })
    }

    pub fn widget(&self) -> &gtk::Box {
        &self.card
    }

    pub fn connect_changed(self: &Rc<Self>, changed: impl Fn(()) + 'static) {
        on_click(&self.play_out, self, move |this| {
            this.shows_sequence.set(!this.shows_sequence.get());
            changed(());
        });
    }

    /// Asking again plays a forced win out.
    pub fn ask(self: &Rc<Self>, position: Position, on_answer: impl Fn(()) + 'static) {
        let is_repeated = self.asked.borrow().as_ref().is_some_and(|(asked, _)| *asked == position);
        self.shows_sequence.set(is_repeated);
        if !is_repeated {
            self.asked.replace(Some((position, None)));
            let answer = weakly(self, move |this, hint| {
                this.asked.replace(Some((position, hint)));
                on_answer(());
            });
            self.job.start(move |stop| Hint::find(&position, THINK, stop), answer);
        }
    }

    /// Adds the hint to the aids, and gives its sentence. A hint for another position is dropped.
    pub fn show(&self, position: Option<&Position>, aids: &mut Aids) -> Option<String> {
        if self.asked.borrow_mut().take_if(|(asked, _)| Some(&*asked) != position).is_some() {
            self.job.cancel();
        }
        let asked = self.asked.borrow().clone();
        self.card.set_visible(asked.is_some());
        let (position, hint) = asked?;
        let sentence = hint.as_ref().map(|hint| words::hint(hint, position.size()));
        show_text(&self.reason, &sentence.clone().unwrap_or_else(|| tr!("Looking for a good move…")));
        let label = if self.shows_sequence.get() { tr!("Hide the _sequence") } else { tr!("Show the _sequence") };
        show_button(&self.play_out, hint.as_ref().filter(|hint| !hint.sequence.is_empty()).map(|_| label));
        let hint = hint?;
        aids.marked = hint.cell.into();
        aids.ghosts = if self.shows_sequence.get() { hint.sequence } else { Vec::new() };
        sentence
    }
}
