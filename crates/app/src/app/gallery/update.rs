//! What the gallery's inputs and commands do.

use ttt3d_skin::Look;

use super::Gallery;
use super::input::{GalleryCommand, GalleryInput};
use super::opening::{OpenForEditing, OpenPackage};
use crate::app::designer::DesignerInput;
use crate::app::dialog::{Dialog, Question};
use crate::app::look_writes::{ExportLook, RemoveLook};
use crate::app::state::App;

impl App {
    pub(in crate::app) fn open_gallery(&mut self) {
        if self.gallery.is_none() {
            self.gallery = Some(Gallery::new(self.board_size(), &self.cx.skins));
            self.cx.show(Dialog::UnsavedNodes);
        }
    }

    pub(in crate::app) fn update_gallery(&mut self, input: GalleryInput) {
        match (input, &mut self.gallery) {
            // These come from other dialogs, and count even if the gallery has been closed.
            (GalleryInput::Export(look, path), _) => self.look_writes.exports.push(ExportLook { look, path }),
            (GalleryInput::Edited(source), _) => self.note_edited_skin(source),
            (_, None) => {}
            (GalleryInput::Select(index), Some(gallery)) => gallery.select(index),
            (GalleryInput::Preview(size), Some(gallery)) => gallery.preview_size = size,
            (GalleryInput::Previewed { source, is_broken }, Some(gallery)) => {
                gallery.broken = is_broken.then_some(source);
            }
            (GalleryInput::Open(path), Some(gallery)) => gallery.opening.start(OpenPackage(path)),
            (GalleryInput::Run { command, default_name }, Some(_)) => self.run_gallery_command(command, default_name),
            (GalleryInput::Choose, Some(gallery)) if gallery.is_broken() => {}
            (GalleryInput::Choose, Some(gallery)) => {
                if let Some(member) = gallery.previewed() {
                    self.cx.skins.choose(member.source.clone());
                }
                self.gallery = None;
            }
            (GalleryInput::Close, Some(_)) => self.gallery = None,
        }
    }

    pub(in crate::app) fn update_designer(&mut self, input: DesignerInput) {
        if let Some(gallery) = &mut self.gallery
            && let Some(designer) = &mut gallery.designer
        {
            designer.update(input, &mut self.look_writes, &mut self.cx);
        }
    }

    pub(in crate::app) fn close_designer(&mut self) {
        if let Some(gallery) = &mut self.gallery {
            gallery.designer = None;
        }
    }

    pub(in crate::app) fn remove_look(&mut self, look: Look) {
        let fallback = self.gallery.as_ref().and_then(|gallery| gallery.initial.clone());
        self.look_writes.removals.push(RemoveLook { look, fallback });
    }

    fn run_gallery_command(&mut self, command: GalleryCommand, default_name: String) {
        if self.is_busy_with_looks() {
            return;
        }
        let cx = &mut self.cx;
        let Some(gallery) = &mut self.gallery else { return };
        if gallery.designer.is_some() || !gallery.offers(command, cx.skins.defaults()) || !gallery.allows(command) {
            return;
        }
        let Some(look) = gallery.selected().map(|listing| listing.look.clone()) else { return };
        let shown = look.nearest(gallery.preview_size).source.clone();
        match command {
            GalleryCommand::New => gallery.editing.start(OpenForEditing::Variant { look, default_name }),
            GalleryCommand::Edit => gallery.editing.start(OpenForEditing::Look { look, shown, default_name }),
            GalleryCommand::EditNodes => gallery.editing.start(OpenForEditing::Nodes(shown)),
            GalleryCommand::OpenFile => cx.show(Dialog::OpenSkin),
            GalleryCommand::OpenFolder => cx.show(Dialog::OpenSkinFolder),
            GalleryCommand::ShowOwnFolder => cx.show(Dialog::OwnSkinsFolder),
            GalleryCommand::Install => self.installer.install(look.into()),
            GalleryCommand::Export => cx.show(Dialog::Export(look)),
            GalleryCommand::Remove => cx.ask(Question::RemoveLook(look)),
            GalleryCommand::MakeDefault => cx.ask(Question::MakeDefault(look)),
            GalleryCommand::RestoreDefault => cx.skins.restore_defaults(),
        }
    }
}
