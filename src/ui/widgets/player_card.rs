//! A player's piece and name, lit when it is their turn.

use gtk::Align;
use gtk::prelude::*;

use super::picture_view::{PictureView, Thumbnail};
use super::{hbox, set_class, show_text, text, vbox};

pub struct PlayerCard {
    pub frame: gtk::Box,
    piece: PictureView,
    name: gtk::Label,
    detail: gtk::Label,
}

impl PlayerCard {
    pub fn new() -> PlayerCard {
        let (piece, name, detail) = (PictureView::new(), text("player-name"), text("dim-label"));
        name.set_lines(2);
        [&name, &detail].into_iter().for_each(|label| label.set_ellipsize(gtk::pango::EllipsizeMode::End));
        let names = vbox(0, &[name.upcast_ref(), detail.upcast_ref()]);
        names.set_valign(Align::Center);
        let frame = hbox(0, &[piece.widget().upcast_ref(), names.upcast_ref()]);
        frame.add_css_class("player-card");
        PlayerCard { frame, piece, name, detail }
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
