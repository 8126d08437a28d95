//! The gallery: every look, one of them selected, and what can be done with that one.

mod input;
mod listing;
mod opening;
mod update;

use std::path::{Path, PathBuf};
use std::rc::Rc;

pub use input::{GalleryCommand, GalleryInput};
pub use listing::{ListLooks, Listing, ListingGroup};
use opening::Editable;
pub use opening::{OpenForEditing, OpenPackage};
use ttt3d_core::rules::Size;
use ttt3d_skin::{Look, Member, Origin, Source, default_name};

use super::context::Context;
use super::designer::{Designer, DesignerStart};
use super::dialog::Dialog;
use super::scheduler::{Jobs, Pending};
use super::skin_choice::{DefaultSkins, SkinChoice};

pub struct Gallery {
    board_size: Size,
    /// The skin that was in use when the gallery opened.
    initial: Option<Source>,
    /// The looks that were opened from outside the library.
    outsiders: Vec<Look>,
    /// It is empty until the looks have first been listed.
    listings: Rc<[Listing]>,
    selected: usize,
    /// The preview has the board's size until the user picks another.
    preview_size: Size,
    /// The skin whose pictures the preview has found to be broken.
    broken: Option<Source>,
    /// The archive that the selected look has just been exported to.
    exported: Option<PathBuf>,
    /// It is set while the looks wait to be listed anew.
    to_select: Option<ToSelect>,
    listing: Pending<ListLooks>,
    opening: Pending<OpenPackage>,
    editing: Pending<OpenForEditing>,
    pub(super) designer: Option<Designer>,
}

enum ToSelect {
    SkinInUse,
    Skin(Source),
}

impl Gallery {
    pub(super) fn new(board_size: Size, skins: &SkinChoice) -> Gallery {
        Gallery {
            board_size,
            initial: skins.source(board_size).cloned(),
            outsiders: skins.offered_package().map(|package| package.looks().to_vec()).unwrap_or_default(),
            listings: Rc::default(),
            selected: 0,
            preview_size: board_size,
            broken: None,
            exported: None,
            to_select: Some(ToSelect::SkinInUse),
            listing: Pending::default(),
            opening: Pending::default(),
            editing: Pending::default(),
            designer: None,
        }
    }

    pub fn board_size(&self) -> Size {
        self.board_size
    }

    /// Every listing of the looks gives a new `Rc`, even if only their pictures have changed.
    pub fn listings(&self) -> &Rc<[Listing]> {
        &self.listings
    }

    pub fn selected_index(&self) -> usize {
        self.selected
    }

    pub fn selected(&self) -> Option<&Listing> {
        self.listings.get(self.selected)
    }

    /// Gives the selected look's skin that the preview shows.
    pub fn previewed(&self) -> Option<&Member> {
        Some(self.selected()?.look.nearest(self.preview_size))
    }

    /// Says whether the skin in the preview cannot be played on.
    pub fn is_broken(&self) -> bool {
        self.previewed().is_some_and(|member| member.size().is_none() || self.broken.as_ref() == Some(&member.source))
    }

    /// Gives the size that choosing the skin in the preview would change the board to.
    pub fn size_change(&self) -> Option<Size> {
        let size = self.previewed()?.size()?;
        (size != self.board_size && !self.is_broken()).then_some(size)
    }

    pub fn exported(&self) -> Option<&Path> {
        self.exported.as_deref()
    }

    /// Says whether a command has a button while the present look is selected.
    pub fn offers(&self, command: GalleryCommand, defaults: &DefaultSkins) -> bool {
        let Some(Listing { look, is_designed, .. }) = self.selected() else { return false };
        let is_installed = look.origin() != Origin::Outside;
        let has_size = !look.sizes().is_empty();
        match command {
            GalleryCommand::New
            | GalleryCommand::OpenFile
            | GalleryCommand::Edit
            | GalleryCommand::OpenFolder
            | GalleryCommand::ShowOwnFolder => true,
            GalleryCommand::Install => !is_installed && has_size,
            GalleryCommand::Export => has_size,
            GalleryCommand::Remove => look.origin() == Origin::User,
            GalleryCommand::EditNodes => *is_designed,
            GalleryCommand::MakeDefault => is_installed && has_size && !defaults.contains(look),
            GalleryCommand::RestoreDefault => !defaults.is_empty(),
        }
    }

    /// Says whether a command's button can be pressed. Some commands are of no use with a broken skin.
    pub fn allows(&self, command: GalleryCommand) -> bool {
        let needs_working_skin =
            matches!(command, GalleryCommand::Install | GalleryCommand::Export | GalleryCommand::MakeDefault);
        !(needs_working_skin && self.is_broken())
    }

    pub(super) fn is_waiting(&self) -> bool {
        let is_listing = self.to_select.is_some() || self.listing.is_pending();
        let is_opening = self.opening.is_pending() || self.editing.is_pending();
        is_listing || is_opening || self.designer.as_ref().is_some_and(Designer::is_waiting)
    }

    pub(super) fn list_and_select(&mut self, source: Source) {
        self.to_select = Some(ToSelect::Skin(source));
    }

    pub(super) fn list_and_select_skin_in_use(&mut self) {
        self.to_select = Some(ToSelect::SkinInUse);
    }

    /// Takes the looks that have been installed, each with its copy, and lists the copies in their place.
    pub(super) fn note_copies(&mut self, copies: &[(Look, Look)]) {
        let is_copied = |source: &Source| copies.iter().any(|(original, _)| original.contains(source));
        self.outsiders.retain(|outsider| !outsider.sources().any(is_copied));
        if let Some((_, copy)) = copies.first() {
            self.list_and_select(copy.nearest(self.board_size).source.clone());
        }
    }

    pub(super) fn note_export(&mut self, archive: PathBuf) {
        self.exported = Some(archive);
    }

    pub(super) fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &mut Context) {
        if let Some(package) = cx.unless_failed(jobs.finish(&mut self.opening)) {
            self.outsiders.extend_from_slice(package.looks());
            self.list_and_select(package.looks()[0].nearest(self.board_size).source.clone());
        }
        match cx.unless_failed(jobs.finish(&mut self.editing)) {
            Some(Editable::Design(start)) => self.open_designer(*start),
            Some(Editable::Nodes { draft, origin, is_designed }) => {
                cx.show(Dialog::NodeEditor { draft, origin: Some(origin), is_designed });
            }
            None => {}
        }
        self.poll_listing(jobs, &cx.skins);
        if let Some(designer) = &mut self.designer {
            designer.poll_jobs(jobs, cx);
        }
        self.designer.take_if(|designer| designer.is_finished());
    }

    /// The list depends on the skin in use, so it waits until that is known.
    fn poll_listing(&mut self, jobs: &mut Jobs, skins: &SkinChoice) {
        if !SkinChoice::is_changing(jobs)
            && let Some(to_select) = self.to_select.take()
        {
            let in_use = skins.source(self.board_size).cloned();
            let to_select = match to_select {
                ToSelect::Skin(source) => source,
                ToSelect::SkinInUse => in_use.clone().unwrap_or(Source::Embedded(default_name(self.board_size))),
            };
            self.listing.start(ListLooks { outsiders: self.outsiders.clone(), in_use, to_select });
        }
        if let Some(listed) = jobs.finish(&mut self.listing) {
            self.listings = listed.listings.into();
            self.selected = listed.selected;
            self.broken = None;
            self.exported = None;
        }
    }

    fn select(&mut self, index: usize) {
        if index != self.selected && index < self.listings.len() {
            self.selected = index;
            self.exported = None;
        }
    }

    fn open_designer(&mut self, start: DesignerStart) {
        let size = self.previewed().and_then(Member::size).unwrap_or(self.board_size);
        self.designer = Some(Designer::new(start, size));
    }
}
