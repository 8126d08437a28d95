//! Turns what the panel asks for into steps of the undo stack.

use std::path::PathBuf;
use std::rc::Rc;

use glib::clone;
use ttt3d_app::design::{OwnPicture, PictureSource};
use ttt3d_skin::{ColourKey, Draft, PictureError, Role};

use super::panel::PanelEvent;
use super::{Editor, framing_dialog};
use crate::ui::dialogs::{self, ErrorDialog, files};
use crate::{desktop_pictures, wording};

impl Editor {
    pub(super) fn on_panel_event(self: &Rc<Self>, event: PanelEvent) {
        match event {
            PanelEvent::Name(name) => self.edit("name", |draft| draft.set_name(&name)),
            PanelEvent::Author(author) => self.edit("author", |draft| draft.set_author(&author)),
            PanelEvent::Size(size) => self.edit_once(|draft| draft.set_size(size)),
            PanelEvent::ChoosePicture(role) => self.choose_picture(role),
            PanelEvent::UsePicture(role, source) => self.use_picture(role, source),
            PanelEvent::RowSpacing(spacing) => self.edit_once(|draft| draft.set_row_spacing(spacing)),
            PanelEvent::ColourKey(key) => self.set_colour_key(key),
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
                editor.use_picture(role, PictureSource::File(path));
            }
        );
        files::open_picture(&dialog, &wording::skin::role(role), self.last_picture.borrow().clone(), on_chosen);
    }

    /// A picture that was not drawn as a piece is framed first.
    fn use_picture(self: &Rc<Self>, role: Role, source: PictureSource) {
        let Some(dialog) = self.dialog.upgrade() else { return };
        let heading = wording::design::picture_not_used(source.path());
        let editor = self.clone();
        let mut draft = self.draft();
        let work = move || -> Result<_, PictureError> {
            let to_frame = draft.choose_picture(role, &source.read()?, desktop_pictures::load)?;
            Ok((draft, to_frame.as_ref().map(OwnPicture::of_piece)))
        };
        dialogs::wait_for(&dialog.clone(), work, move |result| match result {
            Ok((changed, None)) => editor.edit_once(|draft| *draft = changed),
            Ok((_, Some(picture))) => framing_dialog::show(&dialog, role, picture, move |piece| {
                editor.edit_once(|draft| draft.set_framed_piece(role, piece));
            }),
            Err(error) => ErrorDialog { heading, cause: wording::skin::chosen_picture_error(&error) }.show(&dialog),
        });
    }

    /// This decodes the pieces again, so it is done off the main thread.
    fn set_colour_key(self: &Rc<Self>, key: ColourKey) {
        let Some(dialog) = self.dialog.upgrade() else { return };
        let editor = self.clone();
        let mut draft = self.draft();
        let work = move || {
            draft.set_colour_key(key);
            draft
        };
        dialogs::wait_for(&dialog, work, move |changed| editor.edit_once(|draft| *draft = changed));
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
