//! One skin in the gallery.

use std::cell::{Cell, RefCell};

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::{gdk, pango};

use crate::i18n::tr;
use crate::rules::Size;
use crate::skin::{Description, Fault, Source};
use crate::wording;

pub const THUMBNAIL_SIDE: i32 = 148;

pub struct Tile {
    pub source: Source,
    pub name: String,
    size: Option<Size>,
    child: gtk::FlowBoxChild,
    thumbnail: gtk::Image,
    subtitle: gtk::Label,
    is_broken: Cell<bool>,
    /// Its faults or warnings, once the skin has been loaded.
    report: RefCell<String>,
}

impl Tile {
    pub fn new(description: Option<Description>, source: Source) -> Tile {
        let (name, author, size) = match description {
            Some(description) => (wording::skin::name(&description), description.author, Some(description.size)),
            None => (source.stem(), String::new(), None),
        };
        let thumbnail =
            gtk::Image::builder().pixel_size(THUMBNAIL_SIDE).accessible_role(gtk::AccessibleRole::Presentation).build();
        let line = |text: &str, classes: &[&str]| {
            let label = gtk::Label::builder().label(text).ellipsize(pango::EllipsizeMode::End).max_width_chars(1);
            label.css_classes(classes).visible(!text.is_empty()).build()
        };
        let size_text = size.map(|size| size.to_string()).unwrap_or_default();
        let subtitle = line(&author, &["caption", "dim-label"]);
        let column = gtk::Box::new(gtk::Orientation::Vertical, 1);
        column.append(&thumbnail);
        for label in [&line(&name, &["heading"]), &line(&size_text, &["caption"]), &subtitle] {
            column.append(label);
        }
        let child = gtk::FlowBoxChild::builder().child(&column).build();
        child.update_property(&[Property::Label(format!("{name} {size_text}").trim_end())]);
        Tile {
            source,
            name,
            size,
            child,
            thumbnail,
            subtitle,
            is_broken: Cell::new(size.is_none()),
            report: RefCell::default(),
        }
    }

    pub fn widget(&self) -> &gtk::FlowBoxChild {
        &self.child
    }

    pub fn size(&self) -> Option<Size> {
        self.size
    }

    pub fn is_broken(&self) -> bool {
        self.is_broken.get()
    }

    /// The default skins first and the unreadable ones last.
    pub fn sort_key(&self) -> impl Ord + use<> {
        let is_default = self.size.is_some_and(|size| self.source.stem() == crate::skin::default_name(size));
        (!is_default, self.size.is_none(), glib::CollationKey::from(self.name.to_lowercase()), self.size)
    }

    pub fn details(&self) -> String {
        match (self.report.borrow().as_str(), self.source.path()) {
            ("", Some(path)) => path.display().to_string(),
            ("", None) => tr!("This skin is built into the game."),
            (report, _) => report.to_owned(),
        }
    }

    /// A skin without a thumbnail is broken.
    pub fn show_loaded(&self, thumbnail: Option<gdk::MemoryTexture>, faults: &[Fault]) {
        self.report.replace(wording::skin::faults(&self.source, faults));
        self.is_broken.set(thumbnail.is_none());
        self.thumbnail.set_paintable(thumbnail.as_ref());
        if let Some(fault) = faults.iter().find(|fault| !fault.problem.is_warning()) {
            let reason = wording::skin::problem(&fault.problem);
            self.thumbnail.set_icon_name(Some("dialog-warning-symbolic"));
            self.thumbnail.set_pixel_size(THUMBNAIL_SIDE / 3);
            self.thumbnail.set_height_request(THUMBNAIL_SIDE - 24);
            self.subtitle.set_properties(&[("label", &reason), ("wrap", &true), ("lines", &3), ("visible", &true)]);
            self.subtitle.set_justify(gtk::Justification::Center);
            self.subtitle.set_css_classes(&["caption", "reason"]);
            self.child.update_property(&[Property::Description(&reason)]);
        }
    }
}
