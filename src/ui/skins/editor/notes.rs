//! What the editor has to say about the skin: the faults that it came with, and the warnings that it has now.

use gtk::prelude::*;
use ttt3d_files::FileError;
use ttt3d_skin::{Draft, Problem, Skin};

use crate::i18n::tr;
use crate::ui::widgets::{button, scrolling, show_text, text, vbox, wrapping_label};
use crate::wording;

/// Stays as it is while the user works, so that the picture below it does not jump.
pub fn on_opening(draft: &Draft, is_recovered: bool) -> gtk::Box {
    let (heading, faults) = (text("heading"), wrapping_label());
    let card = vbox(4, &[heading.upcast_ref()]);
    card.add_css_class("card");
    if is_recovered {
        heading.set_text(&tr!("This is the work that was still unsaved when the game last ended."));
    } else if draft.file_faults().is_empty() {
        card.set_visible(false);
    } else {
        heading
            .set_text(&tr!("The skin’s file has faults. Check what the editor has made of it, and save to mend it."));
        faults.set_text(&wording::skin::fault_list(draft.file_faults()));
        card.append(&scrolling(&faults, 130));
    }
    card
}

pub struct Warnings {
    pub widget: gtk::Box,
    /// Offered while a picture sits off its cell.
    pub centre: gtk::Button,
    list: gtk::Label,
    backup_failure: gtk::Label,
}

impl Warnings {
    pub fn new() -> Warnings {
        let (list, backup_failure, centre) = (text("reason"), text("reason"), button(&tr!("Centre the p_ictures")));
        list.add_css_class("caption");
        backup_failure.set_visible(false);
        let widget = vbox(4, &[backup_failure.upcast_ref(), scrolling(&list, 100).upcast_ref(), centre.upcast_ref()]);
        Warnings { widget, centre, list, backup_failure }
    }

    pub fn update(&self, skin: &Skin) {
        show_text(&self.list, &wording::skin::fault_list(&skin.warnings));
        if let Some(scroller) = self.list.ancestor(gtk::ScrolledWindow::static_type()) {
            scroller.set_visible(!skin.warnings.is_empty());
        }
        self.centre.set_visible(skin.warnings.iter().any(|it| matches!(it.problem, Problem::OffCentre { .. })));
    }

    pub fn show_backup(&self, result: Result<(), FileError>) {
        let failure =
            |error| tr!("Unsaved work would not outlast a log-out. {cause}", cause = wording::file::file_error(&error));
        show_text(&self.backup_failure, &result.err().map(failure).unwrap_or_default());
    }
}
