//! A page of a person's games. A click reviews a finished one, and resumes an unfinished one.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gtk::pango::EllipsizeMode;
use gtk::prelude::*;
use ttt3d_app::{HistoryBrowser, HistoryInput, HistoryRow, LoadedHistory};
use ttt3d_core::series::Identity;

use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::stepper::{Stepper, StepperContent};
use crate::ui::widgets::{
    hbox, icon_button, is_screen_narrow, local_date, name_icon_button, set_class, show_text, vbox,
};
use crate::wording::history as words;

pub struct GameList {
    widget: gtk::Box,
    rows: Vec<Rc<GameRow>>,
    pages: Stepper,
    /// The history that was last drawn, and the index of its first row in sight.
    drawn: RefCell<(Weak<LoadedHistory>, usize)>,
}

impl GameList {
    pub fn new(sender: &Sender) -> Rc<GameList> {
        let rows: Vec<_> = (0..HistoryBrowser::ROWS_ON_PAGE).map(|_| GameRow::new(sender)).collect();
        let list = vbox(0, &rows.iter().map(|row| row.widget.upcast_ref()).collect::<Vec<_>>());
        list.set_css_classes(&["well", "games"]);
        let pages = Stepper::new(sender, |by| HistoryInput::Turn(by).into());
        let widget = vbox(6, &[list.upcast_ref(), pages.row.upcast_ref()]);
        widget.set_visible(false);
        Rc::new(GameList { widget, rows, pages, drawn: RefCell::default() })
    }

    pub fn widget(&self) -> &gtk::Widget {
        self.widget.upcast_ref()
    }

    pub fn grab_focus(&self) {
        if self.widget.is_visible() {
            self.rows[0].open.grab_focus();
        }
    }

    pub fn draw(&self, history: &Rc<LoadedHistory>, first: usize) {
        let (drawn, drawn_first) = self.drawn.replace((Rc::downgrade(history), first));
        if drawn.as_ptr() == Rc::as_ptr(history) && drawn_first == first {
            return;
        }
        let count = history.rows.len();
        self.widget.set_visible(count > 0);
        for (index, row) in (first..).zip(&self.rows) {
            row.draw(history.rows.get(index), &history.person);
        }
        let last = count.min(first + self.rows.len());
        self.pages.row.set_visible(count > self.rows.len());
        self.pages.draw(StepperContent {
            place: tr!("Games {first}–{last} of {count}", first = first + 1, last = last, count = count),
            previous_tip: tr!("Later games"),
            next_tip: tr!("Earlier games"),
            has_previous: first > 0,
            has_next: last < count,
        });
    }
}

struct GameRow {
    widget: gtk::Box,
    open: gtk::Button,
    date: gtk::Label,
    opponent: gtk::Label,
    size: gtk::Label,
    result: gtk::Label,
    action: gtk::Label,
    discard: gtk::Button,
    game: RefCell<Option<HistoryRow>>,
}

impl GameRow {
    fn new(sender: &Sender) -> Rc<GameRow> {
        let date = column(10);
        date.add_css_class("dim-label");
        let opponent = column(if is_screen_narrow() { 8 } else { 22 });
        let size = gtk::Label::default();
        let result = column(7);
        result.set_hexpand(true);
        let action = gtk::Label::builder().css_classes(["action"]).build();
        let columns = hbox(10, &[&date, &opponent, &size, &result, &action].map(Cast::upcast_ref));
        let open = gtk::Button::builder().child(&columns).has_frame(false).hexpand(true).build();
        let discard = icon_button("window-close-symbolic");
        discard.set_has_frame(false);
        let widget = hbox(0, &[open.upcast_ref(), discard.upcast_ref()]);
        let game = RefCell::default();
        let row = Rc::new(GameRow { widget, open, date, opponent, size, result, action, discard, game });
        row.send_on_click(&row.open, sender, |game| match game {
            HistoryRow::Finished(entry) => Some(HistoryInput::Review(entry)),
            HistoryRow::Unfinished(stored) => Some(HistoryInput::Resume(stored)),
        });
        row.send_on_click(&row.discard, sender, |game| match game {
            HistoryRow::Finished(_) => None,
            HistoryRow::Unfinished(stored) => Some(HistoryInput::Discard(stored)),
        });
        row
    }

    fn send_on_click(
        self: &Rc<Self>,
        button: &gtk::Button,
        sender: &Sender,
        input: fn(HistoryRow) -> Option<HistoryInput>,
    ) {
        button.connect_clicked(glib::clone!(
            #[weak(rename_to = row)]
            self,
            #[strong]
            sender,
            move |_| {
                let game = row.game.borrow().clone();
                if let Some(input) = game.and_then(input) {
                    sender.send(input);
                }
            }
        ));
    }

    fn draw(&self, game: Option<&HistoryRow>, person: &Identity) {
        self.game.replace(game.cloned());
        self.widget.set_visible(game.is_some());
        let Some(game) = game else { return };
        let words = words::row(game, person);
        let date = local_date(game.time() as i64, &tr!("%Y-%m-%d"));
        show_text(&self.date, &date);
        show_text(&self.opponent, &words.opponent);
        show_text(&self.result, &words.result);
        // A narrow screen has no room for what matters least.
        show_text(&self.size, if is_screen_narrow() { "" } else { &words.size });
        show_text(&self.action, if is_screen_narrow() { "" } else { &words.action });
        let spoken = format!("{}: {}, {}, {}, {date}", words.action, words.result, words.opponent, words.size);
        self.open.reset_relation(gtk::AccessibleRelation::LabelledBy);
        self.open.update_property(&[gtk::accessible::Property::Label(&spoken)]);

        let is_unfinished = matches!(game, HistoryRow::Unfinished(_));
        set_class(&self.widget, "unfinished", is_unfinished);
        self.discard.set_visible(is_unfinished);
        name_icon_button(&self.discard, &tr!("Discard…"));
    }
}

/// Makes a label that is so many characters wide, whatever its text.
fn column(width: i32) -> gtk::Label {
    gtk::Label::builder()
        .xalign(0.0)
        .width_chars(width)
        .max_width_chars(width)
        .ellipsize(EllipsizeMode::End)
        .overflow(gtk::Overflow::Hidden)
        .build()
}
