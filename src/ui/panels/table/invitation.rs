//! How others get to a hosted table, and what the host can do about who is there.

use std::cell::RefCell;

use glib::clone;
use gtk::prelude::*;
use ttt3d_app::TableInput;
use ttt3d_app::net::Hosting;
use ttt3d_core::table::VisitorId;
use ttt3d_core::table::view::TableView;

use crate::i18n::tr;
use crate::paint::qr_code::LinkCode;
use crate::ui::click_guard;
use crate::ui::sender::Sender;
use crate::ui::widgets::{
    centred, chart, children, hbox, name_without_mnemonic, panel_button, set_button_label, set_menu_label, set_tooltip,
    show_button, show_text, text, vbox,
};
use crate::wording::{game, table as words};

pub struct InvitationBox {
    pub widget: gtk::Box,
    qr_code: QrCodeView,
    address: gtk::Label,
    code_title: gtk::Label,
    code: gtk::Label,
    copy: gtk::Button,
    guests: GuestsMenu,
}

impl InvitationBox {
    pub fn new(sender: &Sender) -> InvitationBox {
        let qr_code = QrCodeView::new();
        let address = text("body");
        address.set_selectable(true);
        let code_title = gtk::Label::builder().css_classes(["dim-label"]).build();
        let code = gtk::Label::builder().css_classes(["code"]).build();
        code.set_selectable(true);
        let copy = panel_button();
        copy.set_hexpand(true);
        sender.on_click(&copy, || TableInput::CopyInvitation);
        let guests = GuestsMenu::new(sender);

        let place = hbox(6, &[address.upcast_ref(), code_title.upcast_ref(), code.upcast_ref()]);
        let buttons = hbox(6, &[copy.upcast_ref(), guests.button.upcast_ref()]);
        let widget = vbox(4, &[qr_code.widget.upcast_ref(), place.upcast_ref(), buttons.upcast_ref()]);
        InvitationBox { widget, qr_code, address, code_title, code, copy, guests }
    }

    /// The QR code is in the panel while nobody else is there, and otherwise in the menu.
    pub fn draw(&self, view: &TableView, hosting: &Hosting) {
        let is_alone = view.others().next().is_none();
        let link = hosting.link();
        self.qr_code.draw(is_alone.then_some(&link));
        self.guests.qr_code.draw((!is_alone).then_some(&link));
        self.guests.draw(view);
        show_text(&self.address, &words::main_addresses(&hosting.addresses));
        set_tooltip(&self.address, &words::addresses(&hosting.addresses));
        show_text(&self.code_title, &tr!("Code"));
        set_tooltip(
            &self.code,
            &tr!("The address and the code are for Join a table, in the game. A browser needs the link."),
        );
        show_text(&self.code, &hosting.secrets.code.to_string());
        show_button(&self.copy, Some(tr!("_Copy the invitation")));
    }
}

struct QrCodeView {
    widget: gtk::Box,
    picture: gtk::DrawingArea,
    caption: gtk::Label,
    drawn_link: RefCell<String>,
}

impl QrCodeView {
    const USUAL_SIDE: i32 = 164;
    /// A camera cannot tell modules apart that have fewer pixels than this.
    const SMALLEST_MODULE: i32 = 3;

    fn new() -> QrCodeView {
        let picture =
            gtk::DrawingArea::builder().accessible_role(gtk::AccessibleRole::Img).halign(gtk::Align::Center).build();
        picture.add_css_class("qr-code");
        picture.set_overflow(gtk::Overflow::Hidden);
        let caption = centred("caption");
        let widget = vbox(2, &[picture.upcast_ref(), caption.upcast_ref()]);
        QrCodeView { widget, picture, caption, drawn_link: RefCell::default() }
    }

    fn draw(&self, link: Option<&String>) {
        self.widget.set_visible(link.is_some());
        let Some(link) = link else { return };
        show_text(&self.caption, &tr!("To join, point a phone’s camera here."));
        name_without_mnemonic(&self.picture, &tr!("QR code"));
        if self.drawn_link.replace(link.clone()) != *link
            && let Some(code) = LinkCode::of(link)
        {
            let module = (Self::USUAL_SIDE / code.side()).max(Self::SMALLEST_MODULE);
            self.picture.set_size_request(module * code.side(), module * code.side());
            set_tooltip(&self.picture, link);
            chart::draw(&self.picture, move |cr, area, _| code.paint(cr, area));
        }
    }
}

struct GuestsMenu {
    button: gtk::MenuButton,
    popover: gtk::Popover,
    qr_code: QrCodeView,
    guests: gtk::Box,
    renew: gtk::Button,
    sender: Sender,
    /// The guests that have a button, each with its label.
    drawn_guests: RefCell<Vec<(VisitorId, String)>>,
}

impl GuestsMenu {
    fn new(sender: &Sender) -> GuestsMenu {
        let qr_code = QrCodeView::new();
        let renew = gtk::Button::new();
        sender.on_click(&renew, || TableInput::RenewInvitation);
        let guests = vbox(4, &[]);
        let list = gtk::ScrolledWindow::builder()
            .hscrollbar_policy(gtk::PolicyType::Never)
            .propagate_natural_height(true)
            .max_content_height(180)
            .child(&guests)
            .build();
        guests.bind_property("visible", &list, "visible").build();
        let content = vbox(6, &[qr_code.widget.upcast_ref(), renew.upcast_ref(), list.upcast_ref()]);
        content.set_width_request(240);
        let popover = gtk::Popover::builder().child(&content).build();
        let button = gtk::MenuButton::builder().popover(&popover).focus_on_click(false).build();
        click_guard::watch_menus_in(button.upcast_ref());
        GuestsMenu { button, popover, qr_code, guests, renew, sender: sender.clone(), drawn_guests: RefCell::default() }
    }

    fn draw(&self, view: &TableView) {
        set_menu_label(&self.button, &tr!("Guests"));
        set_button_label(&self.renew, &tr!("Renew the link and the code"));
        set_tooltip(&self.renew, &tr!("The old ones stop working. Whoever is at the table stays."));

        let label_of = |identity| tr!("Send {name} away…", name = game::player(identity));
        let guests: Vec<_> = view.others().map(|guest| (guest.id, label_of(&guest.identity))).collect();
        self.guests.set_visible(!guests.is_empty());
        if *self.drawn_guests.borrow() == guests {
            return;
        }
        for button in children(self.guests.upcast_ref()).collect::<Vec<_>>() {
            self.guests.remove(&button);
        }
        for (id, label) in &guests {
            self.guests.append(&self.button_to_send_away(*id, label));
        }
        self.drawn_guests.replace(guests);
    }

    fn button_to_send_away(&self, guest: VisitorId, label: &str) -> gtk::Button {
        let name = centred("body");
        name.set_text(label);
        let button = gtk::Button::builder().child(&name).build();
        button.update_property(&[gtk::accessible::Property::Label(label)]);
        button.connect_clicked(clone!(
            #[weak(rename_to = popover)]
            self.popover,
            #[strong(rename_to = sender)]
            self.sender,
            move |_| {
                popover.popdown();
                sender.send(TableInput::SendAway(guest));
            }
        ));
        button
    }
}
