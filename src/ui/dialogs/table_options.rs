//! The table's size, clock and match.

use std::num::NonZeroU8;

use gtk::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_app::TableSetup;
use ttt3d_core::rules::Size;
use ttt3d_core::series::PerPlayer;
use ttt3d_core::table::{MatchRules, NextStarter, TableOptions, TimeControl};

use super::name_field::NameField;
use crate::i18n::tr;
use crate::wording::table as words;

const OFFERED_MINUTES: [u8; 4] = [3, 5, 10, 20];
const OFFERED_WINS: [u8; 2] = [3, 5];

pub fn show(
    parent: &impl IsA<gtk::Window>,
    setup: TableSetup,
    accept: impl Fn((TableOptions, Option<PerPlayer<String>>)) + 'static,
) {
    let form = OptionsForm::new(setup.options);
    form.size.widget.set_sensitive(setup.may_resize);
    let entries = setup.names.map(|names| PerPlayer::from_fn(|player| NameField::new(&names[player], &setup.people)));
    let mut fields = Vec::new();
    if let Some(entries) = &entries {
        fields.extend(NameField::labelled(entries));
    }
    fields.extend(form.fields());
    let dialog = super::frame(parent, &tr!("Table options"), &super::form(&fields));
    dialog.set_resizable(false);
    super::present_with_ok(&dialog, move || {
        let names = entries.as_ref().map(|fields| PerPlayer::from_fn(|player| fields[player].name()));
        accept((form.read(), names));
    });
}

pub struct OptionsForm {
    size: Chooser<Size>,
    clock: Chooser<TimeControl>,
    starter: Chooser<NextStarter>,
    wins: Chooser<Option<NonZeroU8>>,
}

impl OptionsForm {
    pub fn new(TableOptions { size, rules }: TableOptions) -> OptionsForm {
        let mut clocks = vec![TimeControl::PerMove];
        clocks.extend(OFFERED_MINUTES.into_iter().filter_map(NonZeroU8::new).map(TimeControl::Minutes));
        clocks.push(TimeControl::Unlimited);
        let mut match_lengths = vec![None];
        match_lengths.extend(OFFERED_WINS.map(NonZeroU8::new));
        OptionsForm {
            size: Chooser::new(Size::ALL, size, |size| size.to_string()),
            clock: Chooser::new(clocks, rules.clock, words::time_control),
            starter: Chooser::new(NextStarter::iter(), rules.starter, words::next_starter),
            wins: Chooser::new(match_lengths, rules.wins, words::match_length),
        }
    }

    pub fn fields(&self) -> [(String, &gtk::Widget); 4] {
        [
            (tr!("Board _size"), self.size.widget.upcast_ref()),
            (tr!("C_lock"), self.clock.widget.upcast_ref()),
            (tr!("Ne_xt game"), self.starter.widget.upcast_ref()),
            // Translators: A match is several games, up to so many wins.
            (tr!("_Match"), self.wins.widget.upcast_ref()),
        ]
    }

    pub fn read(&self) -> TableOptions {
        let rules = MatchRules { clock: self.clock.read(), starter: self.starter.read(), wins: self.wins.read() };
        TableOptions { size: self.size.read(), rules }
    }
}

struct Chooser<T> {
    widget: gtk::DropDown,
    values: Vec<T>,
}

impl<T: Copy + PartialEq> Chooser<T> {
    /// The settings file may hold a value that is not on offer, which then joins the others.
    fn new(offered: impl IntoIterator<Item = T>, selected: T, label: impl Fn(T) -> String) -> Chooser<T> {
        let mut values: Vec<T> = offered.into_iter().collect();
        let index = match values.iter().position(|&value| value == selected) {
            Some(index) => index,
            None => {
                values.push(selected);
                values.len() - 1
            }
        };
        let labels: Vec<String> = values.iter().map(|&value| label(value)).collect();
        let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
        let widget = gtk::DropDown::from_strings(&labels);
        widget.set_selected(index as u32);
        Chooser { widget, values }
    }

    fn read(&self) -> T {
        self.values[self.widget.selected() as usize]
    }
}
