//! One look among the gallery's others.

use gtk::accessible::Property;
use gtk::pango;
use gtk::prelude::*;
use ttt3d_skin::{Origin, Pixel};

use super::listing::Listing;
use super::loader::Drawn;
use crate::i18n::tr;
use crate::ui::widgets::{is_screen_narrow, show_text, vbox};
use crate::wording;

pub struct Tile {
    pub listing: Listing,
    child: gtk::FlowBoxChild,
    thumbnail: gtk::Picture,
    warning: gtk::Image,
    mark: gtk::Label,
    caption: gtk::Label,
}

impl Tile {
    pub fn thumbnail_extent() -> Pixel {
        if is_screen_narrow() { Pixel { x: 92, y: 84 } } else { Pixel { x: 140, y: 160 } }
    }

    pub fn new(listing: Listing) -> Tile {
        let (name, extent) = (wording::sharing::name(&listing.look), Tile::thumbnail_extent());
        let thumbnail = gtk::Picture::builder().accessible_role(gtk::AccessibleRole::Presentation).build();
        let warning =
            gtk::Image::builder().pixel_size(extent.x / 3).accessible_role(gtk::AccessibleRole::Presentation).build();
        let mark = gtk::Label::builder()
            .css_classes(["skin-mark", "caption"])
            .halign(gtk::Align::End)
            .valign(gtk::Align::Start);
        let mark = mark.ellipsize(pango::EllipsizeMode::End).build();
        let frame = gtk::Overlay::builder()
            .css_classes(["skin-picture"])
            .overflow(gtk::Overflow::Hidden)
            .halign(gtk::Align::Center);
        let frame = frame.width_request(extent.x).height_request(extent.y).build();
        for layer in [thumbnail.upcast_ref::<gtk::Widget>(), warning.upcast_ref(), mark.upcast_ref()] {
            frame.add_overlay(layer);
        }

        let line = |text: &str, classes: &[&str]| {
            gtk::Label::builder()
                .label(text)
                .ellipsize(pango::EllipsizeMode::End)
                .max_width_chars(1)
                .css_classes(classes)
                .build()
        };
        let caption = line(&wording::sharing::sizes(&listing.look), &["caption", "dim-label"]);
        let title = line(&name, &["heading"]);
        title.set_properties(&[("wrap", &true), ("lines", &2), ("justify", &gtk::Justification::Center)]);
        let column = vbox(1, &[frame.upcast_ref(), title.upcast_ref(), caption.upcast_ref()]);
        let child = gtk::FlowBoxChild::builder().child(&column).build();
        child.update_property(&[Property::Label(&name)]);
        Tile { listing, child, thumbnail, warning, mark, caption }
    }

    pub fn widget(&self) -> &gtk::FlowBoxChild {
        &self.child
    }

    /// `defaults` are the user's choices.
    pub fn show_mark(&self, defaults: &[Option<String>; 3]) {
        let origin = match self.listing.look.origin() {
            Origin::Outside => Some(tr!("Not installed")),
            Origin::User => Some(tr!("Yours")),
            Origin::System => None,
        };
        let marks = [origin, self.listing.is_default(defaults).then(|| tr!("Default"))];
        show_text(&self.mark, &marks.into_iter().flatten().collect::<Vec<_>>().join(" · "));
        self.describe();
    }

    pub fn is_drawn(&self) -> bool {
        self.thumbnail.paintable().is_some() || self.warning.icon_name().is_some()
    }

    pub fn show_drawn(&self, Drawn { picture, .. }: Drawn) {
        self.thumbnail.set_paintable(picture.as_ref());
        if picture.is_none() {
            self.warning.set_icon_name(Some("dialog-warning-symbolic"));
            self.caption.set_text(&tr!("Needs repair"));
            self.caption.set_css_classes(&["caption", "reason"]);
            self.describe();
        }
    }

    fn describe(&self) {
        let parts = [self.mark.text(), self.caption.text()].into_iter().filter(|text| !text.is_empty());
        self.child.update_property(&[Property::Description(&parts.collect::<Vec<_>>().join(", "))]);
    }
}
