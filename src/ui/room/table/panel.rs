//! The panel beside the table: the rainbow, the seats, the control box and the log.

use std::rc::Rc;

use gtk::prelude::*;

use super::Table;
use super::controls::Controls;
use super::log::Log;
use super::rainbow::{self, Rainbow};
use crate::i18n::{tr, trn};
use crate::level::Level;
use crate::net::Address;
use crate::paint::{Sphere, Tints};
use crate::rules::Side;
use crate::series::table::{Intent, Phase, SeatedPlayer};
use crate::session::sitting::Sitting;
use crate::skin::Role;
use crate::ui::board::Look;
use crate::ui::controller::Controller;
use crate::ui::picture_view::Depiction;
use crate::ui::player_card::PlayerCard;
use crate::ui::room::heading::Heading;
use crate::ui::*;
use crate::wording::{game as words, table as table_words};

const PIECE_SIZE: i32 = 34;
const MOST_ADDRESSES: usize = 3;

pub struct Panel {
    pub widget: gtk::Box,
    pub controls: Controls,
    heading: Heading,
    network: gtk::Box,
    address: gtk::Label,
    code_title: gtk::Label,
    code: gtk::Label,
    company: gtk::Label,
    rainbow: Rc<Rainbow>,
    status: gtk::Label,
    /// Who at this screen picks next.
    picker_row: gtk::Box,
    pickers: [gtk::ToggleButton; 2],
    rename: gtk::Button,
    seats: [PlayerCard; 2],
    computer: gtk::MenuButton,
    levels: [gtk::Button; 5],
    log: Log,
}

impl Panel {
    pub fn new(controller: &Rc<Controller>) -> Panel {
        let (address, code, company) =
            (text("body"), gtk::Label::builder().css_classes(["code"]).build(), text("dim-label"));
        [&address, &code].into_iter().for_each(|label| label.set_selectable(true));
        let code_title = gtk::Label::builder().xalign(1.0).css_classes(["caption", "dim-label"]).build();
        let halves = [[&address, &company], [&code_title, &code]].map(|labels| vbox(0, &labels.map(Cast::upcast_ref)));
        let network = hbox(8, &halves.each_ref().map(Cast::upcast_ref));
        network.add_css_class("card");

        let pickers = [(); 2].map(|()| gtk::ToggleButton::builder().hexpand(true).focus_on_click(false).build());
        pickers[1].set_group(Some(&pickers[0]));
        let rename = icon_button("document-edit-symbolic");
        let picker_row = hbox(0, &[pickers[0].upcast_ref(), pickers[1].upcast_ref(), rename.upcast_ref()]);
        picker_row.add_css_class("linked");

        let seats = Side::BOTH.map(|_| PlayerCard::new(PIECE_SIZE));
        let seat_column = vbox(4, &seats.each_ref().map(|seat| seat.frame.upcast_ref()));
        seat_column.add_css_class("seats");
        let levels = Level::ALL.map(|_| gtk::Button::builder().has_frame(false).build());
        let choices = gtk::Popover::builder().child(&vbox(0, &levels.each_ref().map(Cast::upcast_ref))).build();
        let computer = gtk::MenuButton::builder().popover(&choices).focus_on_click(false).build();

        let (heading, rainbow, status) = (Heading::new(controller), Rainbow::new(), centred("title-4"));
        let (controls, log) = (Controls::new(), Log::new());
        let widget = heading.above(&[
            network.upcast_ref(),
            status.upcast_ref(),
            rainbow.widget(),
            picker_row.upcast_ref(),
            seat_column.upcast_ref(),
            computer.upcast_ref(),
            controls.widget(),
            log.widget(),
        ]);
        Panel {
            widget,
            controls,
            heading,
            network,
            address,
            code_title,
            code,
            company,
            rainbow,
            status,
            picker_row,
            pickers,
            rename,
            seats,
            computer,
            levels,
            log,
        }
    }

    pub fn connect(&self, table: &Rc<Table>) {
        self.controls.connect(table);
        self.rainbow.connect_pick(weakly(table, |table, colour| table.intend(Intent::Pick(colour))));
        on_click(&self.rename, table, Table::ask_for_names);
        for (index, button) in self.pickers.iter().enumerate() {
            on_click(button, table, move |table| table.update(|sitting, _| sitting.choose_picker(index)));
        }
        for (button, level) in self.levels.iter().zip(Level::ALL) {
            on_click(button, table, move |table| {
                table.panel.computer.popdown();
                table.intend(Intent::SeatComputer(level));
            });
        }
    }

    pub fn show(&self, sitting: &Sitting, look: &Look) {
        let is_signing_up = sitting.state().phase != Phase::Playing && !sitting.has_ended();
        self.heading.show(&tr!("Tic⁴ table"), &tr!("_Leave"));
        self.show_network(sitting);
        show_text(&self.status, &table_words::status(sitting));
        self.rainbow.widget().set_visible(is_signing_up);
        self.rainbow.show(|colour| sitting.may_pick(colour));
        self.show_pickers(sitting, is_signing_up);
        for (side, seated) in Side::BOTH.into_iter().zip(sitting.state().seated_players()) {
            self.show_seat(side, seated, sitting, look);
        }
        self.computer.set_visible(is_signing_up);
        self.computer.set_sensitive(sitting.may_seat_computer());
        let label = tr!("Seat the computer");
        if self.computer.label().is_none_or(|old| old != label) {
            self.computer.set_label(&label);
            name_without_mnemonic(&self.computer, &label);
        }
        self.levels.iter().zip(Level::ALL).for_each(|(button, level)| set_button_label(button, &words::level(level)));
        self.controls.show(sitting);
        self.log.show(sitting);
    }

    fn show_network(&self, sitting: &Sitting) {
        let own = sitting.server().map(|server| server.addresses.as_slice());
        let addresses = own.or(sitting.host_address().map(std::slice::from_ref)).unwrap_or_default();
        self.network.set_visible(!addresses.is_empty());
        let listed = |addresses: &[Address]| addresses.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n");
        // IPv6 addresses come last, and are too long to show unless there is nothing else.
        let short = addresses.iter().take(MOST_ADDRESSES).take_while(|address| !address.host.contains(':')).count();
        show_text(&self.address, &listed(&addresses[..short.max(1).min(addresses.len())]));
        set_tooltip(&self.address, &listed(addresses));
        show_text(&self.code, &sitting.server().map(|server| server.code.to_string()).unwrap_or_default());
        show_text(&self.code_title, &sitting.server().map(|_| tr!("Code")).unwrap_or_default());
        set_tooltip(&self.code, &tr!("The code that lets guests in"));
        let visitors = &sitting.state().visitors;
        let count = trn!("{n} person at the table", "{n} people at the table", visitors.len());
        show_text(&self.company, if sitting.has_ended() { "" } else { &count });
        let names: Vec<_> = visitors.iter().map(|visitor| words::player(&visitor.identity)).collect();
        set_tooltip(&self.company, &names.join("\n"));
    }

    fn show_pickers(&self, sitting: &Sitting, is_signing_up: bool) {
        self.picker_row.set_visible(is_signing_up && sitting.people().count() > 1);
        for (button, person) in self.pickers.iter().zip(sitting.people()) {
            show_button(button.upcast_ref(), Some(words::player(&person.identity)));
            if let Some(label) = button.child().and_downcast::<gtk::Label>() {
                label.set_wrap_mode(gtk::pango::WrapMode::WordChar);
            }
            button.set_active(sitting.picker() == Some(person.id));
            set_tooltip(button, &tr!("Who picks next. One person may take both seats."));
        }
        set_tip(&self.rename, &tr!("Names"));
    }

    fn show_seat(&self, side: Side, seated: Option<SeatedPlayer>, sitting: &Sitting, look: &Look) {
        let (seat, state) = (&self.seats[side as usize], sitting.state());
        let to_move = state.round_in_play().and_then(|round| round.bout.side_to_move());
        seat.light(to_move == Some(side) && !sitting.has_ended(), false);
        let Some(seated) = seated else {
            let order = if side == Side::First { tr!("Moves first") } else { tr!("Moves second") };
            return seat.show(Depiction::Sphere(Sphere::Empty), &tr!("Free seat"), &order);
        };
        let role = [Role::Player1, Role::Player2][side as usize];
        let sphere = Depiction::Sphere(Tints([rainbow::tint(seated.colour); 2]).sphere(role));
        let piece = if matches!(look, Look::Skin(_)) { look.piece(role) } else { sphere };
        seat.show(piece, &words::player(&seated.identity), &table_words::seat(&seated, sitting));
    }
}
