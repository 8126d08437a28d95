//! A player's piece and name, lit when it is their turn.

use gtk::Align;
use gtk::accessible::Property;
use gtk::prelude::*;

use super::picture_view::{PictureView, Thumbnail};
use super::{hbox, set_class, show_text, text, vbox};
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
        let (piece, name, detail) = (PictureView::new(), text("player-name"), text("dim-label"));
        name.set_lines(2);
        [&name, &detail].into_iter().for_each(|label| label.set_ellipsize(gtk::pango::EllipsizeMode::End));
        let names = vbox(0, &[name.upcast_ref(), detail.upcast_ref()]);
        names.set_valign(Align::Center);
        let points = gtk::Label::builder().css_classes(["points"]).visible(false).build();
        let frame = hbox(0, &[piece.widget().upcast_ref(), names.upcast_ref(), points.upcast_ref()]);
        frame.add_css_class("player-card");
        PlayerCard { frame, piece, name, detail, points }
    }

    /// Between the name and the points.
    pub fn insert(&self, widget: &impl IsA<gtk::Widget>) {
        widget.set_valign(Align::Center);
        widget.insert_before(&self.frame, Some(&self.points));
    }

    pub fn show_points(&self, points: Option<u32>) {
        show_text(&self.points, &points.map(|it| it.to_string()).unwrap_or_default());
        self.points.update_property(&[Property::Description(&points.map(words::points).unwrap_or_default())]);
    }

    pub fn show(&self, piece: Thumbnail, name: &str, detail: &str) {
        self.piece.show(piece);
        show_text(&self.name, name);
        show_text(&self.detail, detail);
    }

    pub fn highlight(&self, is_to_move: bool, has_won: bool) {
        set_class(&self.frame, "to-move", is_to_move);
        set_class(&self.frame, "winner", has_won);
    }
}
