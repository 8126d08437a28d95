//! The table at one screen.

use std::num::NonZeroU8;
use std::time::Duration;

use ttt3d_core::level::Level;
use ttt3d_core::rules::{Cell, PerSide, Side};
use ttt3d_core::series::{Cause, Forfeit, Identity, Options, PerPlayer};
use ttt3d_core::table::view::{TableControl, TableView};
use ttt3d_core::table::{Colour, MatchRules, Phase, TableOptions, VisitorId};

use super::driver::{Driver, FIRST_WINS, Home, friends};
use crate::app::{Action, BoardInput, HistoryInput, Input, Mode, TableInput, TableSession};

pub fn table(driver: &Driver) -> &TableSession {
    driver.app.shown().expect("another mode is shown")
}

/// Opens a local table, where the first of the two people picks red.
fn one_seated(home: &Home) -> Driver {
    let mut driver = home.start();
    let names = PerPlayer { player1: "Left".into(), player2: String::new() };
    driver.send(Action::Table).send(TableInput::Configure(TableOptions::default(), Some(names)));
    assert_eq!(table(&driver).log().len(), 0);
    driver.send(TableInput::Pick(Colour::Red));
    driver
}

/// Lists the moves of each unfinished series.
pub fn kept(home: &Home) -> Vec<String> {
    home.unfinished().iter().map(|stored| stored.game.series.game.notation()).collect()
}

#[test]
fn the_two_people_pick_in_turn_and_their_game_is_recorded_once() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::Pick(Colour::Green)).play("Dd4 Aa1 Ba1 Ab1 Bb1 Ac1 Cc2 Ad1");
    assert_eq!(table(&driver).view().picker(), Some(VisitorId(2)));
    driver.wait(60_000).send(Input::Back);
    let [entry] = home.history().try_into().unwrap();
    assert_eq!(entry.record.players, PerSide::new(Identity::Named("Left".into()), Identity::Numbered(2)));
}

#[test]
fn one_person_may_take_both_seats() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::PlayBoth).play("Aa1");
    driver.send(TableInput::Resign).say_yes();
    assert!(home.history()[0].is_solo());
    assert_eq!(table(&driver).state().phase, Phase::Open);
}

#[test]
fn every_way_out_keeps_the_game_with_its_clocks_and_score() {
    let ways: [fn() -> Input; 5] = [
        || Input::Back,
        || Action::Puzzles.into(),
        || Action::Lessons.into(),
        || Action::Join.into(),
        || Action::Quit.into(),
    ];
    for way in ways {
        let home = Home::new();
        let mut driver = one_seated(&home);
        driver.send(TableInput::Pick(Colour::Blue)).play(FIRST_WINS).send(TableInput::Rematch).play("Aa1");
        let seats = table(driver.wait(20_000)).view().seats();
        let has_quit = driver.send(way()).has_quit();
        drop(driver);

        let mut driver = home.start();
        assert_eq!(driver.app.table().is_some(), has_quit);
        driver.send(Action::Table).wait(600_000).play("Bb2");
        assert_eq!(table(&driver).view().seats(), seats);
        assert_eq!(driver.send(TableInput::Pause(false)).play("Cc3").moves(), "Aa1 Cc3");
        driver.send(TableInput::Resign).say_yes();
        assert_eq!(home.history()[1].record.forfeit, Some(Forfeit { loser: Side::First, cause: Cause::Quit }));
        assert_eq!(home.unfinished(), []);
    }
}

#[test]
fn a_game_without_a_move_leaves_nothing_behind() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    assert!(driver.send(TableInput::Pick(Colour::Blue)).send(Action::Quit).has_quit());
    drop(driver);
    assert!(home.start().app.table().is_none());
    assert_eq!(home.history(), []);
    assert_eq!(home.unfinished(), []);
}

#[test]
fn a_match_has_one_way_on_between_its_games_and_is_kept_there() {
    let home = Home::new();
    let mut driver = home.start();
    let rules = MatchRules { wins: NonZeroU8::new(2), ..MatchRules::default() };
    driver.send(Action::Table).send(TableInput::Configure(TableOptions { rules, ..TableOptions::default() }, None));
    driver.send(TableInput::Pick(Colour::Red)).send(TableInput::Pick(Colour::Blue)).play(FIRST_WINS);
    let view = table(driver.wait(60_000)).view();
    assert!(view.shows(TableControl::Rematch) && !view.shows_rainbow() && !view.shows_review_button());
    assert!(table(&driver).log().is_empty());
    drop(driver);

    let mut driver = home.start();
    driver.send(TableInput::Rematch).play(FIRST_WINS);
    assert!(table(&driver).view().shows_won_match() && table(&driver).view().shows_rainbow());
    driver.send(Input::Back);
    assert_eq!(home.history().len(), 2);
    assert_eq!(home.unfinished(), []);
}

#[test]
fn new_leaves_a_game_in_the_history_from_where_it_resumes_at_the_table() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::Pick(Colour::Blue)).play("Aa1").send(Action::New);
    assert_eq!(table(&driver).state().round, None);
    let [stored] = home.unfinished().try_into().unwrap();
    driver.send(Action::History).send(HistoryInput::Resume(Box::new(stored)));
    assert!(table(&driver).state().is_paused);
    assert_eq!(driver.moves(), "Aa1");
    assert_eq!(home.unfinished(), []);
}

#[test]
fn a_first_name_at_the_table_keeps_the_score_and_the_games() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::Pick(Colour::Blue)).play("Dd4").play(FIRST_WINS);
    let names = PerPlayer { player1: "Left".into(), player2: "Right".into() };
    driver.send(TableInput::Configure(TableOptions::default(), Some(names))).send(TableInput::Rematch);
    assert_eq!(table(&driver).view().seats().map(|seat| seat.points), [Some(0), Some(1)]);
    assert_eq!(home.history()[0].record.players[Side::Second], Identity::Named("Right".into()));
}

#[test]
fn the_countdown_follows_the_clock_however_seldom_it_is_read() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    let start = driver.now.instant;
    let after = |milliseconds| start + Duration::from_millis(milliseconds);
    let seconds_left = |milliseconds| {
        let view = TableView { now: after(milliseconds), ..table(&driver).view() };
        view.sign_up_clock().unwrap().seconds
    };
    assert_eq!([0, 999, 1000, 29_001].map(seconds_left), [30, 30, 29, 1]);
    assert_eq!(table(&driver).next_change(after(12_300)), Some(after(13_000)));
    assert_eq!(driver.wait(30_000).app.next_change(), None);
}

#[test]
fn a_hint_at_a_local_table_marks_the_game() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::SeatComputer(Level::Easy)).send(Action::Hint).play(FIRST_WINS);
    assert!(home.history()[0].record.assisted);
}

#[test]
fn at_one_screen_a_rematch_is_one_click_and_the_cards_keep_their_places_and_the_score() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::Pick(Colour::Green)).play("Dd4").play(FIRST_WINS).send(TableInput::Rematch);
    let seats = table(&driver).view().seats();
    assert_eq!(seats.each_ref().map(|seat| seat.player.as_ref().unwrap().colour), [Colour::Red, Colour::Green]);
    assert_eq!(seats.each_ref().map(|seat| seat.points), [Some(0), Some(1)]);
    assert_eq!(seats.each_ref().map(|seat| seat.is_to_move), [false, true]);
    assert_eq!(seats.each_ref().map(|seat| seat.clock.unwrap().seconds), [180, 180]);

    driver.play("Aa1 Bb2").send(Action::Undo);
    assert_eq!(driver.moves(), "Aa1 Bb2");
    assert_eq!(table(&driver).view().open_offer().unwrap().by, Identity::Named("Left".into()));
    assert_eq!(driver.send(TableInput::Agree).moves(), "Aa1");
}

#[test]
fn the_table_uses_the_names_that_were_given_last() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(Input::Back).configure(|options| {
        let names = PerPlayer { player1: "Ann".into(), player2: "Bob".into() };
        *options = Options { names, ..friends() };
    });
    assert_eq!(driver.app.cx.settings.name_on_network(), "Ann");
    driver.send(Action::Table);
    let people: Vec<_> = table(&driver).view().people().map(|person| person.identity.clone()).collect();
    assert_eq!(people, ["Ann", "Bob"].map(|name| Identity::Named(name.into())));
}

#[test]
fn a_kill_around_a_local_games_last_move_leaves_it_in_exactly_one_place() {
    for writes in 0..3 {
        let home = Home::new();
        let mut driver = one_seated(&home);
        driver.send(TableInput::Pick(Colour::Blue)).play(FIRST_WINS.strip_suffix(" Ad1").unwrap());
        driver.send_only(BoardInput::Cell(Cell::from_index(3)));
        for _ in 0..writes {
            assert!(driver.write_one());
        }
        drop(driver);
        home.start();
        let is_recorded = writes > 0;
        assert_eq!(home.history().len(), usize::from(is_recorded));
        assert_eq!(kept(&home).len(), usize::from(!is_recorded));
    }
}

#[test]
fn a_damaged_table_game_is_quarantined() {
    let home = Home::new();
    std::fs::create_dir_all(&home.dirs.autosave).unwrap();
    std::fs::write(home.dirs.autosave.join("table-1.ttt3d"), "{").unwrap();
    assert_eq!(home.start().app.notices().len(), 1);
    assert!(home.dirs.autosave.join("table-1.damaged-1").exists());
}

#[test]
fn a_person_who_is_named_to_pick_is_the_picker_until_the_phase_changes() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::Pick(Colour::Green)).play(FIRST_WINS).send(TableInput::PassPick);
    assert_eq!(table(&driver).state().phase, Phase::Open);
    assert_eq!(table(&driver).view().picker(), Some(VisitorId(2)));
    driver.send(TableInput::Pick(Colour::Blue));
    assert_eq!(table(&driver).view().picker(), Some(VisitorId(1)));
}
