//! The panel beside a puzzle.

use gtk::prelude::*;

use super::attempt::AttemptCards;
use super::heading::Heading;
use super::stepper::Stepper;
use crate::app::{Collection, Puzzles, PuzzlesInput};
use crate::i18n::tr;
use crate::ui::board::Look;
use crate::ui::click_guard;
use crate::ui::sender::Sender;
use crate::ui::widgets::{
    centred, name_without_mnemonic, on_choice, panel_button, set_choices, show_button, show_text,
};
use crate::wording::coach as words;

pub struct PuzzlesPanel {
    widget: gtk::Box,
    heading: Heading,
    chooser: gtk::DropDown,
    stepper: Stepper,
    tally: gtk::Label,
    attempt: AttemptCards,
    next: gtk::Button,
}

impl PuzzlesPanel {
    pub fn new(sender: &Sender) -> PuzzlesPanel {
        let (heading, chooser) = (Heading::new(sender), gtk::DropDown::from_strings(&[]));
        let stepper = Stepper::new(sender, |by| PuzzlesInput::Step(by).into());
        let attempt = AttemptCards::new(sender, |input| PuzzlesInput::Attempt(input).into());
        let (tally, next) = (centred("dim-label"), panel_button());
        next.add_css_class("suggested-action");
        sender.on_click(&next, || PuzzlesInput::NextUnsolved);
        on_choice(&chooser, sender.handler(|index: usize| PuzzlesInput::Choose(Collection::ALL[index])));
        click_guard::watch_menus_in(chooser.upcast_ref());
        let widget = heading.above(&[
            chooser.upcast_ref(),
            stepper.row.upcast_ref(),
            tally.upcast_ref(),
            attempt.widget.upcast_ref(),
            next.upcast_ref(),
        ]);
        PuzzlesPanel { widget, heading, chooser, stepper, tally, attempt, next }
    }

    pub fn draw(&self, puzzles: &Puzzles, look: &Look, is_narrow: bool) -> &gtk::Widget {
        let (index, count) = (puzzles.index(), puzzles.count());
        self.heading.draw(&tr!("Puzzles"), &tr!("_Back"));
        set_choices(&self.chooser, &Collection::ALL.map(words::collection));
        self.chooser.set_selected(Collection::ALL.iter().take_while(|&&it| it != puzzles.collection()).count() as u32);
        name_without_mnemonic(&self.chooser, &tr!("Collection"));
        let place = tr!("Puzzle {number}", number = index + 1) + if puzzles.is_solved() { " ✓" } else { "" };
        self.stepper.draw(&place, [tr!("Previous puzzle"), tr!("Next puzzle")], [index > 0, index + 1 < count]);
        self.stepper.row.set_visible(count > 1);
        show_text(&self.tally, &words::tally(puzzles));
        self.attempt.draw(puzzles.attempt(), look);
        show_button(&self.next, puzzles.next_unsolved().map(|_| tr!("Ne_xt unsolved puzzle")));
        if is_narrow {
            self.heading.lead_with(&[self.next.upcast_ref(), self.attempt.widget.upcast_ref()]);
        } else {
            self.heading.lead_with(&[
                self.chooser.upcast_ref(),
                self.stepper.row.upcast_ref(),
                self.tally.upcast_ref(),
                self.attempt.widget.upcast_ref(),
            ]);
        }
        self.widget.upcast_ref()
    }
}
