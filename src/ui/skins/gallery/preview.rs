//! The selected look, large, with a switch for its sizes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glib::clone;
use gtk::pango::EllipsizeMode;
use gtk::prelude::*;
use ttt3d_app::{Gallery, GalleryInput};
use ttt3d_core::rules::Size;
use ttt3d_skin::{Look, Member, Source, Version};

use super::loader::{self, Drawn};
use crate::i18n::tr;
use crate::ui::background::{Task, Worker};
use crate::ui::sender::Sender;
use crate::ui::skins::sample::SampleView;
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::{hbox, is_screen_narrow, scrolling, set_class, show_text, text, vbox};
use crate::wording;

pub struct GalleryPreview {
    sender: Sender,
    /// The skin whose picture is shown, or is being drawn.
    source: RefCell<Option<Source>>,
    /// That skin's faults or warnings in words, once it has been read.
    faults: RefCell<String>,
    /// The preview has a worker of its own, so that it does not wait for the tiles.
    worker: Worker,
    loading: Cell<Option<Task>>,
    view: SampleView,
    warning: gtk::Image,
    name: gtk::Label,
    origin: gtk::Label,
    file: gtk::Label,
    sizes: Choices<Size>,
    note: gtk::Label,
    note_frame: gtk::ScrolledWindow,
}

impl GalleryPreview {
    pub fn new(sender: &Sender) -> Rc<GalleryPreview> {
        let line = |classes: &[&str], cut| {
            gtk::Label::builder().xalign(0.0).max_width_chars(1).ellipsize(cut).css_classes(classes).build()
        };
        let note = text("caption");
        let preview = Rc::new(GalleryPreview {
            sender: sender.clone(),
            source: RefCell::default(),
            faults: RefCell::default(),
            worker: Worker::default(),
            loading: Cell::default(),
            view: SampleView::new(),
            warning: gtk::Image::builder().pixel_size(64).accessible_role(gtk::AccessibleRole::Presentation).build(),
            name: line(&["title-4"], EllipsizeMode::End),
            origin: line(&["dim-label"], EllipsizeMode::End),
            file: line(&["caption", "dim-label"], EllipsizeMode::Start),
            sizes: Choices::of_sizes(),
            note_frame: scrolling(&note, if is_screen_narrow() { 54 } else { 110 }),
            note,
        });
        preview.note_frame.set_visible(false);
        preview.sizes.connect(sender.handler(GalleryInput::Preview));
        preview.view.connect_resized(clone!(
            #[weak]
            preview,
            move || preview.load()
        ));
        preview
    }

    /// `buttons` are for what can be done with the look. The sizes are where a note that appears does not move them.
    pub fn lay_out(&self, buttons: &gtk::Widget) -> gtk::Box {
        let frame = &self.view.frame;
        frame.add_overlay(&self.warning);
        let sizes = self.sizes.linked();
        let title = vbox(1, &[self.name.upcast_ref(), self.origin.upcast_ref()]);
        let note = self.note_frame.upcast_ref();
        if is_screen_narrow() {
            frame.set_size_request(150, 170);
            title.set_hexpand(true);
            let beside_frame = vbox(6, &[title.upcast_ref(), buttons]);
            let top = hbox(10, &[frame.upcast_ref(), beside_frame.upcast_ref()]);
            return vbox(6, &[top.upcast_ref(), note, sizes.upcast_ref()]);
        }
        title.append(&self.file);
        frame.set_size_request(370, 200);
        frame.set_vexpand(true);
        let column = vbox(10, &[sizes.upcast_ref(), frame.upcast_ref(), title.upcast_ref(), note, buttons]);
        column.set_hexpand(false);
        column
    }

    /// Has the skin read again at the next drawing, since its files may have changed.
    pub fn forget_skin(&self) {
        self.source.replace(None);
    }

    pub fn draw(self: &Rc<Self>, gallery: &Gallery) {
        let Some(listing) = gallery.selected() else { return };
        let Some(member) = gallery.previewed() else { return };
        if self.source.borrow().as_ref() != Some(&member.source) {
            self.source.replace(Some(member.source.clone()));
            self.faults.borrow_mut().clear();
            self.draw_title(&listing.look, member);
            self.load();
        }
        self.sizes.draw(member.size());
        for (size, button) in Size::ALL.into_iter().zip(self.sizes.buttons()) {
            button.set_sensitive(listing.look.in_size(size).is_some());
        }
        self.draw_note(gallery);
    }

    fn draw_title(&self, look: &Look, member: &Member) {
        show_text(&self.name, &wording::sharing::name(look));
        show_text(&self.origin, &wording::sharing::origin(look));
        // The file's label keeps its line even while it is empty, so that the picture keeps its size.
        let file = if look.is_bundled() { None } else { Some(member.source.to_string()) };
        self.file.set_text(file.as_deref().unwrap_or_default());
        self.file.set_tooltip_text(file.as_deref());
    }

    fn draw_note(&self, gallery: &Gallery) {
        let mut lines = Vec::new();
        if let Some(archive) = gallery.exported() {
            lines.push(wording::sharing::exported(archive));
        }
        if gallery.selected().is_some_and(|listing| listing.version == Version::Installed) {
            lines.push(tr!("This very skin is installed already."));
        }
        if let Some(size) = gallery.size_change() {
            lines.push(tr!(
                "Choosing it changes the board to {size}. An unfinished game waits in the history.",
                size = size
            ));
        }
        let faults = self.faults.borrow();
        if !faults.is_empty() {
            lines.push(faults.clone());
        }
        show_text(&self.note, &lines.join("\n"));
        set_class(&self.note, "reason", gallery.is_broken());
        self.note_frame.set_visible(!lines.is_empty());
    }

    fn load(self: &Rc<Self>) {
        let Some(source) = self.source.borrow().clone() else { return };
        let Some(extent) = self.view.extent() else { return };
        let sources = vec![source.clone()];
        let show = clone!(
            #[weak(rename_to = this)]
            self,
            move |_, drawn| this.show_drawn(source.clone(), drawn)
        );
        self.loading.set(Some(loader::load(&self.worker, sources, extent, show)));
    }

    fn show_drawn(&self, source: Source, Drawn { picture, faults }: Drawn) {
        let is_broken = picture.is_none();
        self.view.show(picture.as_ref());
        self.warning.set_icon_name(is_broken.then_some("dialog-warning-symbolic"));
        self.faults.replace(wording::sharing::faults(&faults));
        self.sender.send(GalleryInput::Previewed { source, is_broken });
    }
}
