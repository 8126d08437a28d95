//! The two players' cards, each with its clock.

use std::slice;

use gtk::accessible::Property;
use gtk::prelude::*;
use ttt3d_core::rules::Side;
use ttt3d_core::table::Colour;
use ttt3d_core::table::view::{SeatView, TableView};
use ttt3d_skin::Role;

use crate::i18n::tr;
use crate::paint::{Sphere, Tints, tint};
use crate::ui::board::BoardLook;
use crate::ui::widgets::picture_view::Thumbnail;
use crate::ui::widgets::player_card::PlayerCard;
use crate::ui::widgets::{set_class, show_text, vbox};
use crate::wording::{game, table as words};

pub struct SeatCards {
    pub widget: gtk::Box,
    cards: [SeatCard; 2],
}

impl SeatCards {
    pub fn new() -> SeatCards {
        let cards = [SeatCard::new(), SeatCard::new()];
        let widget = vbox(4, &cards.each_ref().map(|seat| seat.card.frame.upcast_ref()));
        widget.add_css_class("seats");
        SeatCards { widget, cards }
    }

    pub fn draw(&self, view: &TableView, look: &BoardLook, is_narrow: bool) {
        for (card, seat) in self.cards.iter().zip(view.seats()) {
            card.draw(&seat, look, view.displayed_round().is_some());
        }
        self.widget.set_orientation(if is_narrow { gtk::Orientation::Horizontal } else { gtk::Orientation::Vertical });
        self.widget.set_homogeneous(is_narrow);
    }
}

struct SeatCard {
    card: PlayerCard,
    clock: gtk::Label,
}

impl SeatCard {
    fn new() -> SeatCard {
        let card = PlayerCard::new();
        let clock = gtk::Label::builder().css_classes(["clock"]).build();
        card.insert(&clock);
        SeatCard { card, clock }
    }

    fn draw(&self, seat: &SeatView, look: &BoardLook, has_game: bool) {
        self.card.highlight(seat.is_to_move, seat.has_won);
        self.card.show_points(seat.points);
        let time = seat.clock.map(|clock| words::clock(clock.seconds));
        show_text(&self.clock, &time.unwrap_or_default());
        self.clock.update_property(&[Property::Description(&words::time_left(slice::from_ref(seat)))]);
        set_class(&self.clock, "urgent", seat.clock.is_some_and(|clock| clock.is_urgent));

        let detail = words::seat(seat);
        match &seat.player {
            Some(player) => {
                self.card.show(
                    piece(seat.side, player.colour, look, has_game),
                    &game::player(&player.identity),
                    &detail,
                );
            }
            None => self.card.show(Thumbnail::Sphere(Sphere::Empty), &tr!("Free seat"), &detail),
        }
    }
}

/// A skin has its own pieces. Without one, a player's piece is a sphere in their colour.
fn piece(side: Side, colour: Colour, look: &BoardLook, has_game: bool) -> Thumbnail {
    let role = match side {
        Side::First => Role::Player1,
        Side::Second => Role::Player2,
    };
    // Until a game begins, a skin's pieces do not have the colours that were picked for it.
    if matches!(look, BoardLook::Skin(_)) && has_game {
        return look.piece(role);
    }
    let tints = Tints([tint(colour); 2]);
    Thumbnail::Sphere(tints.sphere(role))
}
