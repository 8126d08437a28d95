//! What the editor has to say about the skin: the faults that it came with, and the warnings that it has now.

use gtk::prelude::*;
use ttt3d_files::FileError;
use ttt3d_skin::{Draft, Problem, Skin};

use crate::i18n::tr;
use crate::ui::widgets::{button, scrolling, show_text, text, vbox, wrapping_label};
use crate::wording;

/// Makes the card above the picture. It stays as it is while the user works, so that the picture does not jump.
pub fn on_opening(draft: &Draft, is_designed: bool) -> gtk::Box {
    if !draft.file_faults().is_empty() {
        let card = card(&tr!("The skin’s file has faults. Check what the editor has made of it, and save to mend it."));
        let faults = wrapping_label();
        faults.set_text(&wording::skin::fault_list(draft.file_faults()));
        card.append(&scrolling(&faults, 130));
        return card;
    }
    let card = card(&tr!(
        "This look was made in the designer, and stays as it is. Saving makes a separate skin in this size."
    ));
    card.set_visible(is_designed);
    card
}

pub fn on_recovering() -> gtk::Box {
    card(&tr!("This is the work that was still unsaved when the game last ended."))
}

fn card(note: &str) -> gtk::Box {
    let heading = text("heading");
    heading.set_text(note);
    let card = vbox(4, &[heading.upcast_ref()]);
    card.add_css_class("card");
    card
}

pub struct Warnings {
    pub widget: gtk::Box,
    /// This button is offered while a picture sits off its cell.
    pub centre: gtk::Button,
    list: gtk::Label,
    list_scroller: gtk::ScrolledWindow,
    backup_failure: gtk::Label,
}

impl Warnings {
    pub fn new() -> Warnings {
        let backup_failure = text("reason");
        backup_failure.set_visible(false);
        let list = text("reason");
        list.add_css_class("caption");
        let list_scroller = scrolling(&list, 100);
        let centre = button(&tr!("Centre the p_ictures"));
        let widget = vbox(4, &[backup_failure.upcast_ref(), list_scroller.upcast_ref(), centre.upcast_ref()]);
        Warnings { widget, centre, list, list_scroller, backup_failure }
    }

    pub fn update(&self, skin: &Skin) {
        show_text(&self.list, &wording::skin::fault_list(&skin.warnings));
        self.list_scroller.set_visible(!skin.warnings.is_empty());
        let is_off_centre = skin.warnings.iter().any(|warning| matches!(warning.problem, Problem::OffCentre { .. }));
        self.centre.set_visible(is_off_centre);
    }

    pub fn show_backup(&self, result: Result<(), FileError>) {
        let failure = match result {
            Ok(()) => String::new(),
            Err(error) => {
                tr!("Unsaved work would not outlast a log-out. {cause}", cause = wording::file::file_error(&error))
            }
        };
        show_text(&self.backup_failure, &failure);
    }
}
