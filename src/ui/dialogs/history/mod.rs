//! Game → Statistics and history.

mod games;
mod rename;
mod summary;

use std::cell::RefCell;
use std::rc::Rc;

use games::GameList;
use glib::clone;
use gtk::ResponseType;
use gtk::prelude::*;
use summary::Summary;
use ttt3d_app::{HistoryBrowser, HistoryInput, LoadedHistory, TableSession};

use crate::i18n::{isolate, tr};
use crate::ui::sender::Sender;
use crate::ui::widgets::offer_card::OfferCard;
use crate::ui::widgets::{
    button, drop_down, hbox, menu_button, name_icon_button, name_without_mnemonic, on_choice, set_choices, show_text,
    text, vbox,
};
use crate::wording::{game, history as words};

pub struct HistoryDialog {
    dialog: gtk::Dialog,
    offer: OfferCard,
    person: gtk::DropDown,
    clear: gtk::Button,
    summary: Summary,
    games: Rc<GameList>,
    note: gtk::Label,
    /// What was last drawn.
    loaded: RefCell<Option<Rc<LoadedHistory>>>,
}

impl HistoryDialog {
    pub fn open(parent: &impl IsA<gtk::Window>, sender: &Sender) -> Rc<HistoryDialog> {
        let person = drop_down();
        person.set_width_request(200);
        person.set_hexpand(true);
        person.set_halign(gtk::Align::Start);
        name_without_mnemonic(&person, &tr!("Person"));
        let rename = button(&tr!("_Rename…"));
        let clear = button(&tr!("Clear _all…"));
        let more = menu_button(&[rename.clone(), clear.clone()]);
        more.set_icon_name("view-more-symbolic");
        name_icon_button(&more, &tr!("Rename or clear"));
        let top = hbox(8, &[person.upcast_ref(), more.upcast_ref()]);

        let offer = OfferCard::new(sender);
        let summary = Summary::new();
        let games = GameList::new(sender);
        let note = text("dim-label");
        note.set_text(&tr!("Reading the history…"));
        let parts = [offer.widget.upcast_ref(), top.upcast_ref(), summary.widget(), games.widget(), note.upcast_ref()];
        let dialog = super::frame(parent, &tr!("Statistics and history"), &vbox(10, &parts));
        super::set_size(&dialog, 720, 620);
        super::add_button(&dialog, &tr!("_Close"), ResponseType::Close).grab_focus();

        let loaded = RefCell::default();
        let this = Rc::new(HistoryDialog { dialog, offer, person, clear, summary, games, note, loaded });
        this.connect(&rename, sender);
        this.dialog.present();
        this
    }

    pub fn close(&self) {
        super::dismiss(&self.dialog);
    }

    pub fn draw(&self, history: &HistoryBrowser, table: Option<&TableSession>) {
        self.offer.draw(table);
        let Some(loaded) = history.loaded() else { return };
        self.games.draw(loaded, history.first_row());
        let earlier = self.loaded.replace(Some(loaded.clone()));
        if earlier.as_ref().is_some_and(|earlier| Rc::ptr_eq(earlier, loaded)) {
            return;
        }
        let people = loaded.people.all();
        set_choices(&self.person, &people.iter().map(|person| isolate(&game::player(person))).collect::<Vec<_>>());
        let index = people.iter().position(|person| person.is_same(&loaded.person));
        self.person.set_selected(index.unwrap_or_default() as u32);
        self.clear.set_sensitive(loaded.has_anything_to_clear);
        self.summary.draw(loaded);
        show_text(&self.note, &words::note(loaded));
        if earlier.is_none() {
            self.games.grab_focus();
        }
    }

    fn connect(self: &Rc<Self>, rename: &gtk::Button, sender: &Sender) {
        let show = clone!(
            #[weak(rename_to = this)]
            self,
            #[strong]
            sender,
            move |index: usize| {
                let loaded = this.loaded.borrow().clone();
                if let Some(person) = loaded.and_then(|loaded| loaded.people.all().get(index).cloned()) {
                    sender.send(HistoryInput::Show(person));
                }
            }
        );
        on_choice(&self.person, show);
        rename.connect_clicked(clone!(
            #[weak(rename_to = this)]
            self,
            #[strong]
            sender,
            move |_| {
                let loaded = this.loaded.borrow().clone();
                if let Some(loaded) = loaded {
                    rename::show(&this.dialog, &loaded.person, &loaded.people, sender.handler(HistoryInput::Rename));
                }
            }
        ));
        sender.on_click(&self.clear, || HistoryInput::Clear);
        let sender = sender.clone();
        self.dialog.connect_response(move |_, _| sender.send(HistoryInput::Close));
    }
}
