//! The panel beside the board: whose turn it is, the players and the score.

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::{Align, Orientation, pango};

use super::picture_view::PictureView;
use super::view::piece_of;
use crate::i18n::tr;
use crate::series::{PerPlayer, Player, Record, Seat, Verdict};
use crate::skin::Skin;
use crate::wording::game as words;

const WIDTH: i32 = 260;
const PIECE_SIZE: i32 = 44;

pub struct Scoreboard {
    panel: gtk::Box,
    cards: PerPlayer<Card>,
    draws: gtk::Label,
    status: gtk::Label,
    last_move: gtk::Label,
    next_game: gtk::Button,
}

impl Scoreboard {
    pub fn new() -> Scoreboard {
        let cards = PerPlayer::from_fn(Card::new);
        let (draws, status, last_move) = (text("dim-label"), text("status"), text("dim-label"));
        for label in [&draws, &status, &last_move] {
            label.set_justify(gtk::Justification::Center);
        }
        status.set_margin_top(24);
        let next_game = gtk::Button::builder().use_underline(true).focus_on_click(false).margin_top(6).build();
        next_game.add_css_class("suggested-action");

        let panel = gtk::Box::builder().orientation(Orientation::Vertical).spacing(8).width_request(WIDTH).build();
        panel.add_css_class("scoreboard");
        panel.set_hexpand(false);
        for player in Player::BOTH {
            panel.append(&cards[player].frame);
        }
        for label in [&draws, &status, &last_move] {
            panel.append(label);
        }
        panel.append(&next_game);
        Scoreboard { panel, cards, draws, status, last_move, next_game }
    }

    pub fn widget(&self) -> &gtk::Box {
        &self.panel
    }

    pub fn connect_next_game(&self, handle: impl Fn(()) + 'static) {
        self.next_game.connect_clicked(move |_| handle(()));
    }

    pub fn show(&self, record: &Record, skin: &Skin) {
        for player in Player::BOTH {
            self.cards[player].show(record, skin);
        }
        self.draws.set_text(&words::draws(record.score().draws));
        self.status.set_text(&words::status(record));
        let last_move = words::last_move(record);
        self.last_move.set_visible(last_move.is_some());
        self.last_move.set_text(&last_move.unwrap_or_default());
        super::set_button_label(&self.next_game, &tr!("Ne_xt game"));
        self.next_game.set_visible(record.verdict().is_some());
    }
}

struct Card {
    player: Player,
    frame: gtk::Box,
    piece: PictureView,
    name: gtk::Label,
    level: gtk::Label,
    points: gtk::Label,
}

impl Card {
    fn new(player: Player) -> Card {
        let piece = PictureView::new(PIECE_SIZE);
        let (name, level) = (text("player-name"), text("dim-label"));
        let names = gtk::Box::builder().orientation(Orientation::Vertical).hexpand(true).valign(Align::Center).build();
        for label in [&name, &level] {
            label.set_xalign(0.0);
            names.append(label);
        }
        let points = gtk::Label::builder().css_classes(["points"]).build();
        let frame = gtk::Box::builder().spacing(10).css_classes(["player-card"]).build();
        frame.append(piece.widget());
        frame.append(&names);
        frame.append(&points);
        Card { player, frame, piece, name, level, points }
    }

    fn show(&self, record: &Record, skin: &Skin) {
        let player = self.player;
        self.piece.show(skin.picture(piece_of(player)));
        self.name.set_text(&words::name(&record.options, player));
        let seat = record.options.seat(player);
        if let Seat::Computer(level) = seat {
            self.level.set_text(&words::level(level));
        }
        self.level.set_visible(seat != Seat::Person);
        let points = record.score().wins[player];
        self.points.set_text(&points.to_string());
        self.points.update_property(&[Property::Description(&words::points(points))]);

        let mut classes = vec!["player-card"];
        classes.extend((record.player_to_move() == Some(player)).then_some("to-move"));
        classes.extend((record.verdict() == Some(Verdict::Win(player))).then_some("winner"));
        self.frame.set_css_classes(&classes);
    }
}

/// A label that wraps rather than widen the panel.
fn text(class: &str) -> gtk::Label {
    gtk::Label::builder()
        .wrap(true)
        .wrap_mode(pango::WrapMode::WordChar)
        .max_width_chars(1)
        .css_classes([class])
        .build()
}
