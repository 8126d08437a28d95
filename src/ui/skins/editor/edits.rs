//! Turns what the panel asks for into steps of the undo stack.

use std::path::PathBuf;
use std::rc::Rc;

use glib::clone;
use ttt3d_skin::{Draft, PictureError, Role};

use super::Editor;
use super::panel::PanelEvent;
use crate::ui::dialogs::{self, ErrorDialog, files};
use crate::wording;

impl Editor {
    pub(super) fn on_panel_event(self: &Rc<Self>, event: PanelEvent) {
        match event {
            PanelEvent::Name(name) => self.edit("name", |draft| draft.set_name(&name)),
            PanelEvent::Author(author) => self.edit("author", |draft| draft.set_author(&author)),
            PanelEvent::Size(size) => self.edit_once(|draft| draft.set_size(size)),
            PanelEvent::ChoosePicture(role) => self.choose_picture(role),
            PanelEvent::ColourKey(key) => self.edit_slowly(String::new(), move |draft| {
                draft.set_colour_key(key);
                Ok(())
            }),
            PanelEvent::PieceSize(side) => self.set_piece_size(side),
            PanelEvent::Circle { radius, center } => self.edit("circle", |draft| {
                draft.set_radius(radius);
                draft.set_center(center);
            }),
            PanelEvent::RepeatLayer => self.edit_once(|draft| draft.repeat_layer(self.canvas.selected())),
            PanelEvent::EvenSpacingToggled => self.refresh(),
        }
    }

    /// Every step starts from the same draft, so that rounding does not add up.
    fn set_piece_size(&self, side: i32) {
        const EDIT: &str = "piece size";
        let mut resized = self.undo_stack.borrow().before(EDIT).clone();
        resized.set_piece_size(side);
        self.edit(EDIT, |draft| *draft = resized);
    }

    fn choose_picture(self: &Rc<Self>, role: Role) {
        let Some(dialog) = self.dialog.upgrade() else { return };
        let on_chosen = clone!(
            #[weak(rename_to = editor)]
            self,
            move |path: PathBuf| {
                editor.last_picture.replace(Some(path.clone()));
                editor.edit_slowly(wording::store::not_opened(&path), move |draft| draft.choose_picture(role, &path));
            }
        );
        files::open_picture(&dialog, &wording::skin::role(role), self.last_picture.borrow().clone(), on_chosen);
    }

    /// Makes an edit that decodes pictures, off the main thread. If it fails, the error is shown under `heading`.
    fn edit_slowly(
        self: &Rc<Self>,
        heading: String,
        change: impl FnOnce(&mut Draft) -> Result<(), PictureError> + Send + 'static,
    ) {
        let Some(dialog) = self.dialog.upgrade() else { return };
        let editor = self.clone();
        let mut draft = self.draft();
        let work = move || change(&mut draft).map(|()| draft);
        dialogs::wait_for(&dialog.clone(), work, move |changed| match changed {
            Ok(changed) => editor.edit_once(|draft| *draft = changed),
            Err(error) => ErrorDialog { heading, cause: wording::skin::picture_error(&error) }.show(&dialog),
        });
    }

    /// Edits of one name that follow each other are undone together.
    pub(super) fn edit(&self, name: &'static str, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft();
        change(&mut draft);
        self.undo_stack.borrow_mut().record(name, draft);
        self.refresh();
    }

    /// Makes an edit that is undone by itself.
    pub(super) fn edit_once(&self, change: impl FnOnce(&mut Draft)) {
        self.undo_stack.borrow_mut().end_edit();
        self.edit("once", change);
    }
}
