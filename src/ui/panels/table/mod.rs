//! The panel beside the table: the rainbow, the seats, the control box and the log.

mod controls;
mod log;
mod rainbow;

use std::rc::Rc;
use std::time::Instant;

use gtk::prelude::*;

use super::heading::Heading;
use crate::app::{TableInput, TableSession};
use crate::i18n::{tr, trn};
use crate::level::Level;
use crate::net::Address;
use crate::paint::{Sphere, Tints};
use crate::rules::{PerSide, Side};
use crate::series::table::{Phase, SeatedPlayer};
use crate::skin::Role;
use crate::ui::board::{Look, tint};
use crate::ui::click_guard;
use crate::ui::sender::Sender;
use crate::ui::widgets::picture_view::Thumbnail;
use crate::ui::widgets::player_card::PlayerCard;
use crate::ui::widgets::*;
use crate::wording::{game as words, table as table_words};
use controls::Controls;
use log::Log;
use rainbow::Rainbow;

const MOST_ADDRESSES: usize = 3;

pub struct TablePanel {
    widget: gtk::Box,
    controls: Controls,
    heading: Heading,
    network: gtk::Box,
    address: gtk::Label,
    code_title: gtk::Label,
    code: gtk::Label,
    people: gtk::Label,
    rainbow: Rc<Rainbow>,
    status: gtk::Label,
    /// Who at this screen picks next.
    picker_row: gtk::Box,
    pickers: [gtk::ToggleButton; 2],
    rename: gtk::Button,
    seats: PerSide<PlayerCard>,
    seat_box: gtk::Box,
    computer: gtk::MenuButton,
    levels: [gtk::Button; 5],
    log: Log,
}

impl TablePanel {
    pub fn new(sender: &Sender) -> TablePanel {
        let (address, code, people) =
            (text("body"), gtk::Label::builder().css_classes(["code"]).build(), text("dim-label"));
        [&address, &code].into_iter().for_each(|label| label.set_selectable(true));
        let code_title = gtk::Label::builder().xalign(1.0).css_classes(["caption", "dim-label"]).build();
        let halves = [[&address, &people], [&code_title, &code]].map(|labels| vbox(0, &labels.map(Cast::upcast_ref)));
        let network = hbox(8, &halves.each_ref().map(Cast::upcast_ref));
        network.add_css_class("card");

        let pickers = [(); 2].map(|()| gtk::ToggleButton::builder().hexpand(true).focus_on_click(false).build());
        pickers[1].set_group(Some(&pickers[0]));
        let rename = icon_button("document-edit-symbolic");
        let picker_row = hbox(0, &[pickers[0].upcast_ref(), pickers[1].upcast_ref(), rename.upcast_ref()]);
        picker_row.add_css_class("linked");

        let seats = PerSide::from_fn(|_| PlayerCard::new());
        let seat_box = vbox(4, &Side::BOTH.map(|side| seats[side].frame.upcast_ref()));
        seat_box.add_css_class("seats");
        let levels = Level::ALL.map(|_| gtk::Button::builder().has_frame(false).build());
        let choices = gtk::Popover::builder().child(&vbox(0, &levels.each_ref().map(Cast::upcast_ref))).build();
        let computer = gtk::MenuButton::builder().popover(&choices).focus_on_click(false).build();

        let (heading, rainbow, status) = (Heading::new(sender), Rainbow::new(), centred("title-4"));
        let (controls, log) = (Controls::new(sender), Log::new());
        let widget = heading.above(&[
            network.upcast_ref(),
            status.upcast_ref(),
            rainbow.widget(),
            picker_row.upcast_ref(),
            seat_box.upcast_ref(),
            computer.upcast_ref(),
            controls.widget(),
            log.widget(),
        ]);

        rainbow.connect_pick(sender.handler(TableInput::Pick));
        sender.on_click(&rename, || TableInput::AskForNames);
        for (index, button) in pickers.iter().enumerate() {
            sender.on_click(button, move || TableInput::ChoosePicker(index));
        }
        for (button, level) in levels.iter().zip(Level::ALL) {
            let choices = choices.clone();
            sender.on_click(button, move || {
                choices.popdown();
                TableInput::SeatComputer(level)
            });
        }
        click_guard::watch_menus_in(computer.upcast_ref());
        TablePanel {
            widget,
            controls,
            heading,
            network,
            address,
            code_title,
            code,
            people,
            rainbow,
            status,
            picker_row,
            pickers,
            rename,
            seats,
            seat_box,
            computer,
            levels,
            log,
        }
    }

    pub fn draw(&self, session: &TableSession, look: &Look, now: Instant, is_narrow: bool) -> &gtk::Widget {
        let is_signing_up = session.state().phase != Phase::Playing && !session.has_ended();
        self.heading.draw(&tr!("Tic⁴ table"), &tr!("_Leave"));
        self.draw_network(session, is_narrow);
        show_text(&self.status, &table_words::status(session));
        self.rainbow.widget().set_visible(is_signing_up);
        self.rainbow.draw(|colour| session.may_pick(colour));
        self.draw_pickers(session, is_signing_up);
        Side::BOTH
            .into_iter()
            .for_each(|side| self.draw_seat(side, &session.state().seated_players()[side], session, look));
        self.seat_box.set_orientation(if is_narrow {
            gtk::Orientation::Horizontal
        } else {
            gtk::Orientation::Vertical
        });
        self.seat_box.set_homogeneous(is_narrow);
        self.computer.set_visible(is_signing_up);
        self.computer.set_sensitive(session.may_seat_computer());
        let label = tr!("Seat the computer");
        if self.computer.label().is_none_or(|old| old != label) {
            self.computer.set_label(&label);
            name_without_mnemonic(&self.computer, &label);
        }
        self.levels.iter().zip(Level::ALL).for_each(|(button, level)| set_button_label(button, &words::level(level)));
        self.controls.draw(session, now);
        self.log.draw(session);
        self.widget.upcast_ref()
    }

    fn draw_network(&self, session: &TableSession, is_narrow: bool) {
        let addresses = session.addresses();
        // In a narrow panel it would push the clock out of sight.
        let has_room = !is_narrow || session.state().phase != Phase::Playing;
        self.network.set_visible(has_room && !addresses.is_empty());
        let listed = |addresses: &[Address]| addresses.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
        // IPv6 addresses come last, and are too long to show unless there is nothing else.
        let short = addresses.iter().take(MOST_ADDRESSES).take_while(|address| !address.host.contains(':')).count();
        show_text(&self.address, &listed(&addresses[..short.max(1).min(addresses.len())]));
        set_tooltip(&self.address, &listed(addresses));
        show_text(&self.code, &session.code().map(|code| code.to_string()).unwrap_or_default());
        show_text(&self.code_title, &session.code().map(|_| tr!("Code")).unwrap_or_default());
        set_tooltip(&self.code, &tr!("The code that lets guests in"));
        let visitors = &session.state().visitors;
        let count = trn!("{n} person at the table", "{n} people at the table", visitors.len());
        show_text(&self.people, if session.has_ended() { "" } else { &count });
        let names: Vec<_> = visitors.iter().map(|visitor| words::player(&visitor.identity)).collect();
        set_tooltip(&self.people, &names.join("\n"));
    }

    fn draw_pickers(&self, session: &TableSession, is_signing_up: bool) {
        self.picker_row.set_visible(is_signing_up && session.people().count() > 1);
        for (button, person) in self.pickers.iter().zip(session.people()) {
            show_button(button.upcast_ref(), Some(words::player(&person.identity)));
            if let Some(label) = button.child().and_downcast::<gtk::Label>() {
                label.set_wrap_mode(gtk::pango::WrapMode::WordChar);
            }
            button.set_active(session.picker() == Some(person.id));
            set_tooltip(button, &tr!("Who picks next. One person may take both seats."));
        }
        name_icon_button(&self.rename, &tr!("Names"));
    }

    fn draw_seat(&self, side: Side, seated: &Option<SeatedPlayer>, session: &TableSession, look: &Look) {
        let (seat, state) = (&self.seats[side], session.state());
        let to_move = state.round_in_play().and_then(|round| round.record.side_to_move());
        seat.highlight(to_move == Some(side) && !session.has_ended(), false);
        let Some(seated) = seated else {
            let order = if side == Side::First { tr!("Moves first") } else { tr!("Moves second") };
            return seat.show(Thumbnail::Sphere(Sphere::Empty), &tr!("Free seat"), &order);
        };
        let role = PerSide::new(Role::Player1, Role::Player2)[side];
        let sphere = Thumbnail::Sphere(Tints([tint(seated.colour); 2]).sphere(role));
        let piece = if matches!(look, Look::Skin(_)) { look.piece(role) } else { sphere };
        seat.show(piece, &words::player(&seated.identity), &table_words::seat(seated, session));
    }
}
