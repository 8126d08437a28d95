//! The panel beside the table: the company, the players' cards, the rainbow, the buttons and the log.

mod company;
mod controls;
mod log;
mod rainbow;

use std::rc::Rc;

use company::VisitorsCard;
use controls::Controls;
use gtk::prelude::*;
use log::LogPanel;
use rainbow::Rainbow;
use ttt3d_app::{BoardView, SeatView, TableInput, TableSession};
use ttt3d_core::rules::{PerSide, Side};
use ttt3d_core::table::Phase;
use ttt3d_skin::Role;

use super::heading::Heading;
use super::panel::{Panel, PanelContext};
use crate::i18n::tr;
use crate::paint::{Sphere, Tints};
use crate::ui::board::{BoardLook, tint};
use crate::ui::sender::Sender;
use crate::ui::widgets::offer_card::OfferCard;
use crate::ui::widgets::picture_view::Thumbnail;
use crate::ui::widgets::player_card::PlayerCard;
use crate::ui::widgets::{centred, set_class, show_text, vbox};
use crate::wording::{game, screen, table as words};

pub struct TablePanel {
    widget: gtk::Box,
    heading: Heading,
    company: VisitorsCard,
    /// Each with its clock.
    cards: [(PlayerCard, gtk::Label); 2],
    seats: gtk::Box,
    status: gtk::Label,
    offer: OfferCard,
    prompt: gtk::Label,
    rainbow: Rc<Rainbow>,
    controls: Controls,
    log: LogPanel,
}

impl Panel for TablePanel {
    type Mode = TableSession;

    const HAS_CLOCKS: bool = true;

    fn new(sender: &Sender) -> TablePanel {
        let cards = [(); 2].map(|()| {
            let (card, clock) = (PlayerCard::new(), gtk::Label::builder().css_classes(["clock"]).build());
            card.insert(&clock);
            (card, clock)
        });
        let seats = vbox(4, &cards.each_ref().map(|(card, _)| card.frame.upcast_ref()));
        seats.add_css_class("seats");
        let (heading, company, offer) = (Heading::new(sender), VisitorsCard::new(sender), OfferCard::new(sender));
        let ([status, prompt], rainbow) = (["status", "dim-label"].map(centred), Rainbow::new());
        let (controls, log) = (Controls::new(sender), LogPanel::new());
        let widget = heading.above(&[
            company.widget.upcast_ref(),
            seats.upcast_ref(),
            status.upcast_ref(),
            offer.widget.upcast_ref(),
            controls.after_game.upcast_ref(),
            prompt.upcast_ref(),
            rainbow.widget(),
            controls.widget.upcast_ref(),
            log.widget(),
        ]);
        widget.set_spacing(6);
        rainbow.connect_pick(sender.handler(TableInput::Pick));
        TablePanel { widget, heading, company, cards, seats, status, offer, prompt, rainbow, controls, log }
    }

    fn draw(&self, session: &TableSession, cx: PanelContext) -> &gtk::Widget {
        let PanelContext { app, look, is_narrow, .. } = cx;
        let (now, is_playing) = (app.now().instant, session.state().phase == Phase::Playing);
        self.heading.draw(&tr!("Tic⁴ table"), &tr!("_Leave"));
        let [seats, status, offer, after_game, controls]: [&gtk::Widget; 5] = [
            self.seats.upcast_ref(),
            self.status.upcast_ref(),
            self.offer.widget.upcast_ref(),
            self.controls.after_game.upcast_ref(),
            self.controls.widget.upcast_ref(),
        ];
        match is_playing {
            true => self.heading.arrange(is_narrow, &[offer, seats, status, controls]),
            false => self.heading.arrange(is_narrow, &[status, offer, after_game, self.rainbow.widget(), controls]),
        }
        self.company.draw(session);
        self.cards.iter().zip(session.seats(now)).for_each(|(card, seat)| draw_seat(card, &seat, session, look));
        self.seats.set_orientation(if is_narrow { gtk::Orientation::Horizontal } else { gtk::Orientation::Vertical });
        self.seats.set_homogeneous(is_narrow);
        show_text(&self.status, &words::status(session));
        set_class(&self.status, "match-won", session.shows_won_match());
        self.offer.draw(Some(session));
        show_text(&self.prompt, &words::prompt(session).unwrap_or_default());
        self.rainbow.widget().set_visible(session.shows_rainbow());
        self.controls.widget.set_visible(is_playing || session.shows_rainbow());
        self.rainbow.draw(|colour| session.may_pick(colour));
        self.controls.draw(session, app, now);
        self.log.draw(session);
        self.widget.upcast_ref()
    }

    fn news(session: &TableSession, board: &BoardView) -> String {
        screen::table(session, board)
    }
}

fn draw_seat((card, clock): &(PlayerCard, gtk::Label), seat: &SeatView, session: &TableSession, look: &BoardLook) {
    card.highlight(seat.is_to_move, seat.has_won);
    card.show_points(seat.points);
    show_text(clock, &seat.seconds.map(words::clock).unwrap_or_default());
    set_class(clock, "urgent", session.is_urgent(seat.seconds));
    let Some(seated) = &seat.player else {
        let order = if seat.side == Side::First { tr!("Moves first") } else { tr!("Moves second") };
        return card.show(Thumbnail::Sphere(Sphere::Empty), &tr!("Free seat"), &order);
    };
    let role = PerSide::new(Role::Player1, Role::Player2)[seat.side];
    let sphere = Thumbnail::Sphere(Tints([tint(seated.colour); 2]).sphere(role));
    let piece = if matches!(look, BoardLook::Skin(_)) { look.piece(role) } else { sphere };
    card.show(piece, &game::player(&seated.identity), &words::seat(seated, session));
}
