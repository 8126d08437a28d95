use std::num::NonZeroU8;
use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::level::Level;
use crate::rules::{Cell, Side, Size};
use crate::series::Identity;
use crate::table::message::Update;
use crate::table::samples::any_event;
use crate::table::{Colour, Intent, MatchRules, OfferKind, Table, TableEffect, TableEvent, TimeControl, legacy};

const ANN: VisitorId = VisitorId(1);
const BOB: VisitorId = VisitorId(2);
const EVE: VisitorId = VisitorId(3);
const FIRST_WINS: &str = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1";
const RED: TableControl = TableControl::Colour(Colour::Red);
const GREEN: TableControl = TableControl::Colour(Colour::Green);
const COMPUTER: TableControl = TableControl::SeatComputer(Level::Easy);
const BUTTONS: [TableControl; 9] = [
    COMPUTER,
    TableControl::PlayBoth,
    TableControl::FreeSeat,
    TableControl::PassPick,
    TableControl::Rematch,
    TableControl::TakeBack,
    TableControl::Agree,
    TableControl::Decline,
    TableControl::Resign,
];

/// A table with three visitors, and the last update that it has sent.
struct ViewedTable {
    table: Table,
    update: Update,
    now: Instant,
}

impl ViewedTable {
    fn new(rules: MatchRules) -> ViewedTable {
        let now = Instant::now();
        let table = Table::new(TableOptions { rules, ..TableOptions::default() }, now);
        let mut viewed = ViewedTable { update: Update::of(&table, &[], now), table, now };
        for (id, name) in [(ANN, "Ann"), (BOB, "Bob"), (EVE, "Eve")] {
            viewed.send(TableEvent::Arrive(id, name.into()));
        }
        viewed
    }

    fn open() -> ViewedTable {
        ViewedTable::new(MatchRules::default())
    }

    /// Ann starts against Bob.
    fn after(moves: &str) -> ViewedTable {
        let mut viewed = ViewedTable::open();
        viewed.start_and_play(moves);
        viewed
    }

    fn start_and_play(&mut self, moves: &str) {
        self.press(&[ANN], RED);
        self.press(&[BOB], GREEN);
        for name in moves.split_whitespace() {
            self.press(&[ANN, BOB], cell(name));
        }
    }

    fn send(&mut self, event: TableEvent) -> Vec<TableEffect> {
        let effects = self.table.handle(event, self.now);
        self.update = Update::of(&self.table, &effects, self.now);
        effects
    }

    /// Presses a control at the screen of these people, and fails if the table refuses anything.
    #[track_caller]
    fn press(&mut self, own: &[VisitorId], control: TableControl) {
        for VisitorIntent { visitor, intent } in self.view(own).intents_for(control) {
            assert!(own.contains(&visitor));
            let effects = self.send(TableEvent::Intend(visitor, intent));
            let refusal = effects.iter().find(|effect| matches!(effect, TableEffect::Refuse(..)));
            assert_eq!(refusal, None, "{control:?}");
        }
    }

    /// One person is taken for a guest, and two for the people at a local table.
    fn view<'a>(&'a self, own: &'a [VisitorId]) -> TableView<'a> {
        let is_local = own.len() > 1;
        TableView {
            state: &self.update.state,
            own,
            named_picker: None,
            is_host: is_local,
            is_network: !is_local,
            connection: Connection::Up,
            countdown: Countdown::of(&self.update, self.now),
            now: self.now,
        }
    }
}

fn named(name: &str) -> Identity {
    Identity::Named(name.into())
}

fn cell(name: &str) -> TableControl {
    TableControl::Cell(Size::Four.parse_cell(name).unwrap())
}

fn shown_buttons(view: TableView) -> Vec<TableControl> {
    BUTTONS.into_iter().filter(|&button| view.shows(button)).collect()
}

fn seconds_later(view: TableView, seconds: u64) -> TableView {
    TableView { now: view.now + Duration::from_secs(seconds), ..view }
}

#[test]
fn whoever_waits_for_an_opponent_has_other_choices_than_the_rest() {
    let mut table = ViewedTable::open();
    assert_eq!(shown_buttons(table.view(&[ANN])), [COMPUTER]);
    table.press(&[ANN], RED);

    let ann = table.view(&[ANN]);
    assert_eq!(ann.status(), TableStatus::SignUp(NextPick::Opponent));
    assert_eq!(shown_buttons(ann), [COMPUTER, TableControl::PlayBoth, TableControl::FreeSeat]);
    assert!(ann.prompt().may_change_colour);
    assert!(ann.is_seated());

    let bob = table.view(&[BOB]);
    assert_eq!(bob.status(), TableStatus::SignUp(NextPick::Own(Some(&named("Bob")))));
    assert_eq!(shown_buttons(bob), []);
    assert!(!bob.allows(RED));
    assert!(bob.allows(GREEN));
    assert!(!bob.is_seated());
}

#[test]
fn two_people_at_one_screen_pick_in_turn_unless_one_is_named() {
    let mut table = ViewedTable::open();
    let view = table.view(&[ANN, BOB]);
    assert_eq!(view.picker(), Some(ANN));
    assert_eq!(view.other_picker().unwrap().id, BOB);
    assert_eq!(view.intents_for(TableControl::PassPick), []);
    let passed = TableView { named_picker: Some(BOB), ..view };
    assert_eq!(passed.intents_for(RED), [VisitorIntent { visitor: BOB, intent: Intent::Pick(Colour::Red) }]);

    table.press(&[ANN, BOB], RED);
    let view = table.view(&[ANN, BOB]);
    assert_eq!(view.picker(), Some(BOB));
    assert!(!view.allows(TableControl::PassPick));
    assert_eq!(view.intents_for(COMPUTER)[0].visitor, ANN);
}

#[test]
fn only_the_winner_may_pick_until_they_give_up_the_first_pick() {
    let mut table = ViewedTable::after(FIRST_WINS);
    let bob = table.view(&[BOB]);
    assert_eq!(bob.prompt().next_pick, Some(NextPick::Reserved(Some(&named("Ann")))));
    assert_eq!(bob.deadline_kind(), DeadlineKind::FirstPick);
    assert!(bob.shows(RED));
    assert!(!bob.allows(RED));

    table.press(&[ANN], TableControl::PassPick);
    assert!(table.view(&[BOB]).allows(RED));
}

#[test]
fn the_mover_the_opponent_and_an_onlooker_each_have_their_own_controls() {
    let table = ViewedTable::after("Aa1");
    let bob = table.view(&[BOB]);
    assert!(bob.allows(cell("Bb2")));
    assert!(!bob.allows(cell("Aa1")));
    assert!(bob.allows(TableControl::Planes));
    assert_eq!(shown_buttons(bob), [TableControl::TakeBack, TableControl::Resign]);
    assert!(!bob.allows(TableControl::TakeBack));

    let ann = table.view(&[ANN]);
    assert!(!ann.allows(cell("Bb2")));
    assert!(ann.allows(TableControl::TakeBack));

    let eve = table.view(&[EVE]);
    assert_eq!(shown_buttons(eve), []);
    assert!(!eve.may_review());
}

#[test]
fn a_late_press_on_a_button_of_the_sign_up_does_not_resign() {
    let table = ViewedTable::after("");
    assert_eq!(table.view(&[ANN]).intents_for(TableControl::FreeSeat), []);
    assert_eq!(table.view(&[ANN]).intents_for(TableControl::PassPick), []);
}

#[test]
fn at_one_screen_the_mover_resigns_and_the_other_takes_back() {
    let table = ViewedTable::after("Aa1 Bb2 Cc3");
    let view = table.view(&[ANN, BOB]);
    assert_eq!(view.intents_for(TableControl::Resign), [VisitorIntent { visitor: BOB, intent: Intent::Quit }]);
    assert_eq!(view.intents_for(TableControl::TakeBack)[0].visitor, ANN);
}

#[test]
fn hints_are_given_only_at_a_local_table() {
    let table = ViewedTable::after("");
    assert!(table.view(&[ANN, BOB]).may_ask_for_hint());
    assert!(!table.view(&[ANN]).may_ask_for_hint());
    assert!(!table.view(&[ANN]).shows_hint_button());
}

#[test]
fn an_offer_takes_the_rainbows_place_for_the_two_whom_it_concerns() {
    let mut table = ViewedTable::after(FIRST_WINS);
    table.press(&[BOB], TableControl::Rematch);
    let offer = OpenOffer { kind: OfferKind::Rematch, by: named("Bob"), to: named("Ann"), is_to_answer: true };

    let ann = table.view(&[ANN]);
    assert_eq!(ann.open_offer(), Some(offer.clone()));
    assert_eq!(shown_buttons(ann), [TableControl::Agree, TableControl::Decline]);
    assert_eq!(ann.intents_for(TableControl::Rematch), ann.intents_for(TableControl::Agree));
    assert!(!ann.shows_rainbow());
    assert_eq!(ann.sign_up_clock(), None);

    let bob = table.view(&[BOB]);
    assert_eq!(bob.open_offer(), Some(OpenOffer { is_to_answer: false, ..offer }));
    assert_eq!(shown_buttons(bob), [TableControl::Decline]);

    assert_eq!(table.view(&[EVE]).open_offer(), None);
    assert!(table.view(&[EVE]).shows_rainbow());
}

#[test]
fn at_one_screen_one_press_starts_a_rematch_even_if_one_has_sat_down() {
    for seated in [None, Some(ANN), Some(BOB)] {
        let mut table = ViewedTable::after(FIRST_WINS);
        if let Some(seated) = seated {
            table.press(&[ANN], TableControl::PassPick);
            table.press(&[seated], RED);
        }
        table.press(&[ANN, BOB], TableControl::Rematch);
        assert!(table.view(&[ANN, BOB]).is_playing());
    }
}

#[test]
fn the_cards_keep_their_places_when_the_other_player_starts() {
    let mut table = ViewedTable::after(&format!("Dd4 {FIRST_WINS}"));
    assert_eq!(table.view(&[ANN]).seats().map(|seat| seat.has_won), [false, true]);
    table.press(&[ANN, BOB], TableControl::Rematch);
    let seats = table.view(&[ANN]).seats();
    assert_eq!(seats.each_ref().map(|seat| seat.side), [Side::Second, Side::First]);
    assert_eq!(seats.each_ref().map(|seat| seat.is_you), [true, false]);
    assert_eq!(seats.each_ref().map(|seat| seat.points), [Some(0), Some(1)]);
    assert_eq!(seats.each_ref().map(|seat| seat.is_to_move), [false, true]);
}

#[test]
fn a_won_match_is_shown_until_somebody_sits_down() {
    let mut table = ViewedTable::new(MatchRules { wins: NonZeroU8::new(1), ..MatchRules::default() });
    table.start_and_play(FIRST_WINS);
    assert!(table.view(&[EVE]).shows_won_match());
    table.press(&[ANN], RED);
    assert!(!table.view(&[EVE]).shows_won_match());
    assert_eq!(table.view(&[EVE]).seats()[1].player, None);
}

#[test]
fn a_sign_up_becomes_urgent_at_ten_seconds_and_a_turn_at_thirty() {
    let mut table = ViewedTable::open();
    table.press(&[ANN], RED);
    let view = table.view(&[EVE]);
    assert_eq!(seconds_later(view, 19).sign_up_clock(), Some(ClockView { seconds: 11, is_urgent: false }));
    assert_eq!(seconds_later(view, 20).sign_up_clock(), Some(ClockView { seconds: 10, is_urgent: true }));

    table.press(&[BOB], GREEN);
    let view = table.view(&[EVE]);
    assert_eq!(view.sign_up_clock(), None);
    assert!(!seconds_later(view, 149).seats()[0].clock.unwrap().is_urgent);
    let [running, standing] = seconds_later(view, 150).seats().map(|seat| seat.clock.unwrap());
    assert_eq!(running, ClockView { seconds: 30, is_urgent: true });
    assert_eq!(standing, ClockView { seconds: 180, is_urgent: false });
}

#[test]
fn a_game_without_a_clock_shows_none() {
    let mut table = ViewedTable::new(MatchRules { clock: TimeControl::Unlimited, ..MatchRules::default() });
    table.start_and_play("Aa1");
    assert_eq!(table.view(&[ANN]).sign_up_clock(), None);
    assert_eq!(table.view(&[ANN]).seats().map(|seat| seat.clock), [None, None]);
}

#[test]
fn a_host_does_not_forfeit_by_closing_the_table_on_a_player_who_is_away() {
    let mut table = ViewedTable::after("Aa1");
    assert_eq!(table.view(&[ANN]).forfeiting_player(), Some(ANN));
    table.send(TableEvent::Drop(BOB));
    let ann = table.view(&[ANN]);
    assert_eq!(TableView { is_host: true, ..ann }.forfeiting_player(), None);
    assert_eq!(TableView { is_host: false, ..ann }.forfeiting_player(), Some(ANN));
    assert!(ann.seats()[1].is_away);
    assert_eq!(ann.visitors()[0], VisitorView { identity: &named("Ann"), is_away: false, is_you: true });
    assert_eq!(ann.visitors()[1], VisitorView { identity: &named("Bob"), is_away: true, is_you: false });
}

#[test]
fn a_lost_connection_keeps_the_seat_and_an_ended_one_frees_the_game_for_review() {
    let table = ViewedTable::after("Aa1 Bb2");
    let lost = TableView { connection: Connection::Lost, ..table.view(&[ANN]) };
    assert_eq!(lost.status(), TableStatus::ConnectionLost);
    assert!(lost.is_seated());
    assert!(lost.shows(TableControl::Resign));
    assert!(!lost.allows(TableControl::Resign));
    assert!(!lost.may_move());
    assert!(!lost.may_review());

    let ended = TableView { connection: Connection::Ended, ..lost };
    assert_eq!(ended.status(), TableStatus::Ended);
    assert_eq!(shown_buttons(ended), []);
    assert_eq!(ended.planes(), None);
    assert!(ended.prompt().is_game_unfinished);
    assert!(ended.may_review());
}

#[test]
fn an_older_host_has_clocks_but_no_score_no_take_backs_and_no_rematch_before_the_winner_picks() {
    let mut table = ViewedTable::after("Aa1");
    table.update = legacy::update_for_guest(&table.update);
    let ann = table.view(&[ANN]);
    assert_eq!(ann.seats().map(|seat| seat.clock.unwrap().seconds), [180, 180]);
    assert_eq!(ann.seats().map(|seat| seat.points), [None, None]);
    assert_eq!(shown_buttons(ann), [TableControl::Resign]);

    let mut table = ViewedTable::after(FIRST_WINS);
    table.update = legacy::update_for_guest(&table.update);
    assert!(table.view(&[ANN]).allows(TableControl::Rematch));
    assert!(!table.view(&[BOB]).allows(TableControl::Rematch));
}

fn any_control() -> impl Strategy<Value = TableControl> {
    prop_oneof![
        1 => Just(TableControl::Planes),
        2 => prop::sample::select(&Colour::ALL).prop_map(TableControl::Colour),
        4 => (0..20usize).prop_map(|index| TableControl::Cell(Cell::from_index(index))),
        4 => prop::sample::select(&BUTTONS),
    ]
}

fn any_screen() -> impl Strategy<Value = Vec<VisitorId>> {
    prop::sample::select(vec![vec![ANN], vec![BOB], vec![EVE], vec![ANN, BOB]])
}

proptest! {
    #[test]
    fn the_table_refuses_nothing_that_a_view_allows(
        steps in prop::collection::vec((any_event(), any_screen(), any_control()), 0..150),
    ) {
        let mut table = ViewedTable::open();
        for (event, own, control) in steps {
            table.send(event);
            let view = table.view(&own);
            let is_everybody_present = view.people().filter(|person| !person.away).count() == own.len();
            if is_everybody_present && view.allows(control) {
                table.press(&own, control);
            }
        }
    }
}
