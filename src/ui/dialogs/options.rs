//! Options → Game options.

use std::rc::Rc;

use glib::clone;
use gtk::accessible::Relation;
use gtk::prelude::*;
use gtk::{Align, CheckButton};
use ttt3d_app::{OptionsConsequence, People};
use ttt3d_core::level::{Difficulty, Level};
use ttt3d_core::rules::Size;
use ttt3d_core::series::{Opponent, Options, PerPlayer, Player, SeriesState};

use super::name_field::NameField;
use crate::i18n::tr;
use crate::ui::widgets::{check_button, columns, line_length, text, vbox};
use crate::wording::{game as words, history};

pub fn show(
    parent: &impl IsA<gtk::Window>,
    series: SeriesState,
    people: People,
    accept: impl Fn((Size, Options)) + 'static,
) {
    let form = Rc::new(GameOptionsForm::new(series, people));
    form.follow_choices();
    let follow_choices = clone!(
        #[weak]
        form,
        move || form.follow_choices()
    );
    for player in Player::BOTH {
        let follow_choices = follow_choices.clone();
        form.names[player].entry.connect_changed(move |_| follow_choices());
    }
    form.size.connect_changed(follow_choices.clone());
    form.opponent.connect_changed(follow_choices);
    let dialog = super::frame(parent, &tr!("Game options"), &form.lay_out());
    dialog.set_resizable(false);
    super::present_with_ok(&dialog, move || accept((form.size.selected(), form.read())));
}

struct GameOptionsForm {
    opponent: Radios<Opponent>,
    size: Radios<Size>,
    level: Radios<Difficulty>,
    starter: Radios<Player>,
    absolute_order: CheckButton,
    names: PerPlayer<NameField>,
    /// This label says what OK would do to the series, or to a record.
    consequence: gtk::Label,
    series: SeriesState,
    people: People,
}

impl GameOptionsForm {
    fn new(series: SeriesState, people: People) -> GameOptionsForm {
        let options = &series.options;
        let opponents =
            [(Opponent::Computer, tr!("Against the com_puter")), (Opponent::Human, tr!("Against a _human"))];
        let starters = [(Player::One, tr!("Player 1 starts")), (Player::Two, tr!("Player 2 starts"))];
        let absolute_order = check_button(&tr!("_Absolute order"));
        absolute_order.set_active(options.absolute_order);
        // The ratings take over from this strength with the next game that begins.
        let matched = (Difficulty::Matched(options.difficulty().strength()), words::matching());
        let levels = Level::ALL.map(|level| (Difficulty::Level(level), crate::wording::level::name(level)));
        let entry = |player| NameField::new(&options.names[player], &people);
        GameOptionsForm {
            opponent: Radios::new(&tr!("Game type"), opponents, options.opponent),
            size: Radios::new(&tr!("Board"), Size::ALL.map(|size| (size, size.to_string())), series.size()),
            level: Radios::new(&tr!("Difficulty"), levels.into_iter().chain([matched]), options.difficulty()),
            starter: Radios::new(&tr!("Order"), starters, options.starter),
            absolute_order,
            names: PerPlayer::from_fn(entry),
            consequence: text("body"),
            series,
            people,
        }
    }

    fn read(&self) -> Options {
        Options {
            opponent: self.opponent.selected(),
            level: self.level.selected().level(),
            matched: self.level.selected().matched(),
            starter: self.starter.selected(),
            absolute_order: self.absolute_order.is_active(),
            names: PerPlayer::from_fn(|player| self.names[player].name()),
        }
    }

    fn follow_choices(&self) {
        let options = self.read();
        let against_computer = options.opponent == Opponent::Computer;
        self.level.set_sensitive(against_computer);
        self.names.player2.set_offers_people(!against_computer);
        let second_starter = if against_computer { tr!("The computer starts") } else { tr!("Player 2 starts") };
        self.starter.relabel(Player::Two, &second_starter);
        for player in Player::BOTH {
            self.names[player].entry.set_placeholder_text(Some(&words::default_name(&options, player)));
        }
        self.consequence.set_text(&self.consequence(&options));
    }

    fn consequence(&self, options: &Options) -> String {
        match OptionsConsequence::of(self.size.selected(), options, &self.series, &self.people) {
            Some(OptionsConsequence::NewSeriesForOtherPlayers) => {
                tr!("Another player starts a new series. This one waits in the history.")
            }
            Some(OptionsConsequence::NewSeriesInOtherSize) => {
                tr!("Another size starts a new series. This one waits in the history.")
            }
            Some(OptionsConsequence::FirstName(rename)) => history::keeps_record(&rename.from, &rename.to),
            None => String::new(),
        }
    }

    fn lay_out(&self) -> gtk::Box {
        self.absolute_order.set_margin_top(8);
        self.starter.group.append(&self.absolute_order);
        let order = tr!("On: the same player starts every game. Off: the players take turns to start.");
        self.starter.group.append(&explain(&self.absolute_order, &order));

        let (_, smallest) = &self.size.buttons[0];
        let about_smallest = explain(smallest, &tr!("The starter can always win here."));
        self.size.group.insert_child_after(&about_smallest, Some(smallest));

        let (_, matched) = &self.level.buttons[Level::ALL.len()];
        self.level.group.append(&explain(matched, &tr!("Gets stronger when you win, and weaker when you lose.")));

        let names = group(&tr!("Names"));
        names.append(&super::form(&NameField::labelled(&self.names)));

        let left = vbox(18, &[&self.opponent.group, &self.level.group, &names].map(Cast::upcast_ref));
        let right = vbox(18, &[&self.size.group, &self.starter.group].map(Cast::upcast_ref));
        let choices = columns(36, &[left.upcast_ref(), right.upcast_ref()]);
        // Without a width of its own, the label would ask for the height that it needs at one word a line.
        self.consequence.set_width_chars(line_length(70));
        vbox(14, &[choices.upcast_ref(), self.consequence.upcast_ref()])
    }
}

/// Makes the small print for a choice, and gives it to screen readers as the choice's description.
fn explain(choice: &CheckButton, explanation: &str) -> gtk::Label {
    choice.update_property(&[gtk::accessible::Property::Description(explanation)]);
    gtk::Label::builder()
        .label(explanation)
        .wrap(true)
        .width_chars(line_length(32))
        .max_width_chars(line_length(32))
        .xalign(0.0)
        .margin_start(26)
        .margin_bottom(4)
        .css_classes(["dim-label", "caption"])
        .build()
}

/// Makes a column under a heading, which names it for screen readers too.
fn group(title: &str) -> gtk::Box {
    let heading =
        gtk::Label::builder().label(title).halign(Align::Start).css_classes(["heading"]).margin_bottom(4).build();
    let group = gtk::Box::new(gtk::Orientation::Vertical, 2);
    group.update_relation(&[Relation::LabelledBy(&[heading.upcast_ref()])]);
    group.append(&heading);
    group
}

/// A group of radio buttons, each with its value.
struct Radios<T> {
    group: gtk::Box,
    buttons: Vec<(T, CheckButton)>,
}

impl<T: Copy + PartialEq> Radios<T> {
    fn new(title: &str, choices: impl IntoIterator<Item = (T, String)>, selected: T) -> Radios<T> {
        let mut radios = Radios { group: group(title), buttons: Vec::new() };
        for (value, label) in choices {
            let button = check_button(&label);
            button.set_group(radios.buttons.first().map(|(_, first)| first));
            button.set_active(value == selected);
            radios.group.append(&button);
            radios.buttons.push((value, button));
        }
        radios
    }

    fn selected(&self) -> T {
        let active = self.buttons.iter().find(|(_, button)| button.is_active());
        let (value, _) = active.unwrap_or(&self.buttons[0]);
        *value
    }

    /// Screen readers are told only of a widget's own sensitivity, not of its parent's.
    fn set_sensitive(&self, sensitive: bool) {
        self.group.set_sensitive(sensitive);
        for (_, button) in &self.buttons {
            button.set_sensitive(sensitive);
        }
    }

    fn relabel(&self, value: T, label: &str) {
        if let Some((_, button)) = self.buttons.iter().find(|(known, _)| *known == value) {
            button.set_label(Some(label));
        }
    }

    fn connect_changed(&self, changed: impl Fn() + Clone + 'static) {
        for (_, button) in &self.buttons {
            let changed = changed.clone();
            button.connect_toggled(move |_| changed());
        }
    }
}
