//! The selected look, large, with a switch for its sizes.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::pango;
use gtk::prelude::*;
use ttt3d_core::rules::Size;
use ttt3d_skin::{Look, Member};

use super::loader::{self, Drawn};
use crate::i18n::tr;
use crate::ui::background::{Task, Worker};
use crate::ui::skins::sample::SampleView;
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::{hbox, is_screen_narrow, scrolling, set_class, show_text, text, vbox, weak_handler};
use crate::wording;

pub struct GalleryPreview {
    game_size: Size,
    /// The game's, until the user picks another.
    wanted_size: Cell<Size>,
    look: RefCell<Option<Look>>,
    is_broken: Cell<bool>,
    news: RefCell<Option<String>>,
    on_change: Box<dyn Fn(())>,
    /// Its own, so that it does not wait for the tiles.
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
    /// `on_change` is called when the skin turns out to be broken, or another is shown.
    pub fn new(game_size: Size, on_change: impl Fn(()) + 'static) -> Rc<GalleryPreview> {
        let line = |classes: &[&str], cut| {
            gtk::Label::builder().xalign(0.0).max_width_chars(1).ellipsize(cut).css_classes(classes).build()
        };
        let note = text("caption");
        let preview = Rc::new(GalleryPreview {
            game_size,
            wanted_size: Cell::new(game_size),
            look: RefCell::default(),
            is_broken: Cell::default(),
            news: RefCell::default(),
            on_change: Box::new(on_change),
            worker: Worker::default(),
            loading: Cell::default(),
            view: SampleView::new(),
            warning: gtk::Image::builder().pixel_size(64).accessible_role(gtk::AccessibleRole::Presentation).build(),
            name: line(&["title-4"], pango::EllipsizeMode::End),
            origin: line(&["dim-label"], pango::EllipsizeMode::End),
            file: line(&["caption", "dim-label"], pango::EllipsizeMode::Start),
            sizes: Choices::of_sizes(),
            note_frame: scrolling(&note, if is_screen_narrow() { 54 } else { 110 }),
            note,
        });
        preview.note_frame.set_visible(false);
        preview.sizes.connect(weak_handler(&preview, |this, size| {
            this.wanted_size.set(size);
            this.refresh();
        }));
        preview.view.connect_resized(weak_handler(&preview, |this, ()| this.load()));
        preview
    }

    /// `buttons` are for what can be done with the look. The sizes are where a note that appears does not move them.
    pub fn lay_out(&self, buttons: &gtk::Widget) -> gtk::Box {
        let frame = &self.view.frame;
        frame.add_overlay(&self.warning);
        let sizes = self.sizes.linked();
        let title = vbox(1, &[self.name.upcast_ref(), self.origin.upcast_ref()]);
        if is_screen_narrow() {
            frame.set_size_request(150, 170);
            title.set_hexpand(true);
            let top = hbox(10, &[frame.upcast_ref(), vbox(6, &[title.upcast_ref(), buttons]).upcast_ref()]);
            return vbox(6, &[top.upcast_ref(), self.note_frame.upcast_ref(), sizes.upcast_ref()]);
        }
        title.append(&self.file);
        frame.set_size_request(370, 200);
        frame.set_vexpand(true);
        let column = vbox(
            10,
            &[sizes.upcast_ref(), frame.upcast_ref(), title.upcast_ref(), self.note_frame.upcast_ref(), buttons],
        );
        column.set_hexpand(false);
        column
    }

    pub fn show(self: &Rc<Self>, look: &Look) {
        self.look.replace(Some(look.clone()));
        self.news.take();
        self.refresh();
    }

    /// The skin that is shown.
    pub fn member(&self) -> Option<Member> {
        self.look.borrow().as_ref().map(|look| look.nearest(self.wanted_size.get()).clone())
    }

    pub fn is_broken(&self) -> bool {
        self.is_broken.get()
    }

    /// Says what has been done with the look, until another is shown.
    pub fn announce(self: &Rc<Self>, news: &str) {
        self.news.replace(Some(news.to_owned()));
        self.refresh();
    }

    fn refresh(self: &Rc<Self>) {
        let Some((look, member)) = self.look.borrow().clone().zip(self.member()) else { return };
        show_text(&self.name, &wording::sharing::name(&look));
        show_text(&self.origin, &wording::sharing::origin(&look));
        // It keeps its line, so that the picture keeps its size.
        let file = if look.is_bundled() { String::new() } else { member.source.to_string() };
        self.file.set_text(&file);
        self.file.set_tooltip_text(Some(file.as_str()).filter(|file| !file.is_empty()));
        self.sizes.draw(member.size());
        for (size, button) in Size::ALL.into_iter().zip(self.sizes.buttons()) {
            button.set_sensitive(look.in_size(size).is_some());
        }
        self.show_state(&member, member.size().is_none(), String::new());
        self.load();
    }

    fn load(self: &Rc<Self>) {
        let Some((member, extent)) = self.member().zip(self.view.extent()) else { return };
        let sources = vec![member.source.clone()];
        let show = weak_handler(self, move |this, Drawn { picture, faults }| {
            this.view.show(picture.as_ref());
            this.warning.set_icon_name(picture.is_none().then_some("dialog-warning-symbolic"));
            this.show_state(&member, picture.is_none(), wording::sharing::faults(&faults));
        });
        self.loading.set(Some(loader::load(&self.worker, sources, extent, move |_, drawn| show(drawn))));
    }

    fn show_state(&self, member: &Member, is_broken: bool, faults: String) {
        let other_size = member.size().filter(|&size| size != self.game_size && !is_broken);
        let change = other_size.map(|size| {
            tr!("Choosing it changes the board to {size}. An unfinished game waits in the history.", size = size)
        });
        let lines: Vec<String> = [self.news.borrow().clone(), change, Some(faults).filter(|it| !it.is_empty())]
            .into_iter()
            .flatten()
            .collect();
        show_text(&self.note, &lines.join("\n"));
        set_class(&self.note, "reason", is_broken);
        self.note_frame.set_visible(!lines.is_empty());
        self.is_broken.set(is_broken);
        (self.on_change)(());
    }
}
