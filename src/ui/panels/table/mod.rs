//! The panel beside the table: the visitors, the players' cards, the rainbow, the buttons and the log.
//!
//! It draws a [`TableView`](ttt3d_core::table::view::TableView), and holds no rule of the table.

mod controls;
mod invitation;
mod rainbow;
mod seats;
mod visitors;

use std::rc::Rc;

use controls::Controls;
use gtk::prelude::*;
use rainbow::Rainbow;
use seats::SeatCards;
use ttt3d_app::{BoardView, TableSession};
use visitors::VisitorsCard;

use super::heading::Heading;
use super::panel::{Panel, PanelContext};
use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::offer_card::OfferCard;
use crate::ui::widgets::{centred, set_class, show_text};
use crate::wording::{screen, table as words, text};

pub struct TablePanel {
    widget: gtk::Box,
    heading: Heading,
    visitors: VisitorsCard,
    seats: SeatCards,
    status: gtk::Label,
    offer: OfferCard,
    prompt: gtk::Label,
    rainbow: Rc<Rainbow>,
    controls: Controls,
    log: gtk::Label,
}

impl Panel for TablePanel {
    type Mode = TableSession;

    const HAS_CLOCKS: bool = true;

    fn new(sender: &Sender) -> TablePanel {
        let heading = Heading::new(sender);
        let visitors = VisitorsCard::new(sender);
        let seats = SeatCards::new();
        let status = centred("status");
        let offer = OfferCard::new(sender);
        let prompt = centred("dim-label");
        let rainbow = Rainbow::new(sender);
        let controls = Controls::new(sender);
        let log = centred("log");
        let widget = heading.above(&[
            visitors.widget.upcast_ref(),
            seats.widget.upcast_ref(),
            status.upcast_ref(),
            offer.widget.upcast_ref(),
            controls.after_game.upcast_ref(),
            prompt.upcast_ref(),
            rainbow.widget(),
            controls.widget.upcast_ref(),
            log.upcast_ref(),
        ]);
        widget.set_spacing(6);
        TablePanel { widget, heading, visitors, seats, status, offer, prompt, rainbow, controls, log }
    }

    fn draw(&self, session: &TableSession, cx: PanelContext) -> &gtk::Widget {
        let view = session.view();
        self.heading.draw(&tr!("Tic⁴ table"), &tr!("_Leave"));
        self.arrange(cx.is_narrow, view.is_playing());
        self.visitors.draw(&view, session.hosting());
        self.seats.draw(&view, cx.look, cx.is_narrow);
        // Two free seats say nothing yet, and a new table's QR code needs their room.
        let is_new_table = session.hosting().is_some() && view.state.round.is_none() && view.others().next().is_none();
        self.seats.widget.set_visible(!is_new_table);
        show_text(&self.status, &words::status(&view, session.error()));
        set_class(&self.status, "match-won", view.shows_won_match());
        self.offer.draw(Some(session));
        show_text(&self.prompt, &words::prompt(view.prompt()).unwrap_or_default());
        self.rainbow.draw(&view);
        self.controls.draw(&view);
        let log = session.log().into_iter().map(|line| Some(words::log_line(line, view.state.size)));
        show_text(&self.log, &if is_new_table { String::new() } else { text::lines(log) });
        self.widget.upcast_ref()
    }

    fn news(session: &TableSession, board: &BoardView) -> String {
        screen::table(session, board)
    }
}

impl TablePanel {
    /// In a narrow panel, what is needed in this phase comes first.
    fn arrange(&self, is_narrow: bool, is_playing: bool) {
        let status = self.status.upcast_ref();
        let offer = self.offer.widget.upcast_ref();
        let controls = self.controls.widget.upcast_ref();
        if is_playing {
            self.heading.arrange(is_narrow, &[offer, self.seats.widget.upcast_ref(), status, controls]);
        } else {
            let after_game = self.controls.after_game.upcast_ref();
            self.heading.arrange(is_narrow, &[status, offer, after_game, self.rainbow.widget(), controls]);
        }
    }
}
