//! A player's piece and name, lit when it is their turn.

use gtk::Align;
use gtk::accessible::Property;
use gtk::pango::EllipsizeMode;
use gtk::prelude::*;

use super::picture_view::{PictureView, Thumbnail};
use super::{hbox, set_class, show_text, text, vbox};
use crate::i18n::isolate;
use crate::wording::game as words;

pub struct PlayerCard {
    pub frame: gtk::Box,
    piece: PictureView,
    name: gtk::Label,
    detail: gtk::Label,
    points: gtk::Label,
}

impl PlayerCard {
    pub fn new() -> PlayerCard {
        let piece = PictureView::new();
        let name = text("player-name");
        name.set_wrap(false);
        name.set_ellipsize(EllipsizeMode::End);
        let detail = text("dim-label");
        detail.set_ellipsize(EllipsizeMode::End);
        let names = vbox(0, &[name.upcast_ref(), detail.upcast_ref()]);
        names.set_valign(Align::Center);
        let points = gtk::Label::builder().css_classes(["points"]).visible(false).build();
        let frame = hbox(0, &[piece.widget().upcast_ref(), names.upcast_ref(), points.upcast_ref()]);
        frame.add_css_class("player-card");
        PlayerCard { frame, piece, name, detail, points }
    }

    /// Adds a widget between the name and the points.
    pub fn insert(&self, widget: &impl IsA<gtk::Widget>) {
        widget.set_valign(Align::Center);
        widget.insert_before(&self.frame, Some(&self.points));
    }

    pub fn show_points(&self, points: Option<u32>) {
        let number = points.map(|points| points.to_string()).unwrap_or_default();
        let spoken = points.map(words::points).unwrap_or_default();
        show_text(&self.points, &number);
        self.points.update_property(&[Property::Description(&spoken)]);
    }

    pub fn show(&self, piece: Thumbnail, name: &str, detail: &str) {
        self.piece.show(piece);
        show_text(&self.name, &isolate(name));
        show_text(&self.detail, detail);
    }

    pub fn highlight(&self, is_to_move: bool, has_won: bool) {
        set_class(&self.frame, "to-move", is_to_move);
        set_class(&self.frame, "winner", has_won);
    }
}
