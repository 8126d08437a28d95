//! One look among the gallery's others.

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::{AccessibleRole, Align, pango};
use ttt3d_app::DefaultSkins;
use ttt3d_skin::{Look, Origin, Pixel};

use super::loader::Drawn;
use crate::i18n::tr;
use crate::ui::widgets::{is_screen_narrow, show_text, vbox};
use crate::wording;

pub struct Tile {
    /// The look's index among the gallery's listings.
    pub index: usize,
    pub look: Look,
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

    pub fn new(index: usize, look: Look) -> Tile {
        let extent = Tile::thumbnail_extent();
        let thumbnail = gtk::Picture::builder().accessible_role(AccessibleRole::Presentation).build();
        let warning =
            gtk::Image::builder().pixel_size(extent.x / 3).accessible_role(AccessibleRole::Presentation).build();
        let mark = gtk::Label::builder()
            .css_classes(["skin-mark", "caption"])
            .halign(Align::End)
            .valign(Align::Start)
            .ellipsize(pango::EllipsizeMode::End)
            .build();
        let frame = gtk::Overlay::builder()
            .css_classes(["skin-picture"])
            .overflow(gtk::Overflow::Hidden)
            .halign(Align::Center)
            .width_request(extent.x)
            .height_request(extent.y)
            .build();
        frame.add_overlay(&thumbnail);
        frame.add_overlay(&warning);
        frame.add_overlay(&mark);

        let name = wording::sharing::name(&look);
        let title = line(&name, &["heading"]);
        title.set_wrap(true);
        title.set_lines(2);
        title.set_justify(gtk::Justification::Center);
        let caption = line(&wording::sharing::sizes(&look), &["caption", "dim-label"]);
        let column = vbox(1, &[frame.upcast_ref(), title.upcast_ref(), caption.upcast_ref()]);
        let child = gtk::FlowBoxChild::builder().child(&column).build();
        child.update_property(&[Property::Label(&name)]);
        Tile { index, look, child, thumbnail, warning, mark, caption }
    }

    pub fn widget(&self) -> &gtk::FlowBoxChild {
        &self.child
    }

    pub fn draw_mark(&self, defaults: &DefaultSkins) {
        let mut marks = Vec::new();
        match self.look.origin() {
            Origin::Outside => marks.push(tr!("Not installed")),
            // Translators: This marks a skin that the user has made or installed.
            Origin::User => marks.push(tr!("Yours")),
            Origin::System => {}
        }
        if defaults.contains(&self.look) {
            marks.push(tr!("Default"));
        }
        show_text(&self.mark, &marks.join(" · "));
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
        let mut parts = vec![self.mark.text(), self.caption.text()];
        parts.retain(|text| !text.is_empty());
        self.child.update_property(&[Property::Description(&parts.join(", "))]);
    }
}

/// Makes a label that is cut short rather than widen its tile.
fn line(text: &str, classes: &[&str]) -> gtk::Label {
    gtk::Label::builder()
        .label(text)
        .ellipsize(pango::EllipsizeMode::End)
        .max_width_chars(1)
        .css_classes(classes)
        .build()
}
