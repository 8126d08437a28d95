//! Match my strength follows the player's results, and Very hard knows its losses from the history.

use ttt3d_core::level::{Difficulty, Level, Strength};
use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Game, PerSide, Size};
use ttt3d_core::series::{GameRecord, Identity, Player};

use super::driver::{Driver, FIRST_WINS, Home};
use crate::app::{Action, ClassicInput};
use crate::store::history::{History, HistoryEntry, Venue};

const SECOND_WINS: &str = "Dd4 Aa1 Ba1 Ab1 Bb1 Ac1 Cc2 Ad1";

/// Starts a series against a computer that matches the person's strength. The person starts every game.
fn start_matched(home: &Home) -> Driver {
    let mut driver = home.start();
    driver.configure(|options| {
        options.matched = Some(Strength::FULL);
        options.absolute_order = true;
    });
    driver
}

fn strength(driver: &Driver) -> usize {
    driver.series().options.matched.unwrap().points()
}

#[test]
fn the_strength_rises_with_a_win_falls_with_a_loss_and_is_found_again_after_a_restart() {
    let home = Home::new();
    let mut driver = start_matched(&home);
    assert_eq!(strength(&driver), Level::Easy.strength().points());
    assert_eq!(strength(driver.play(FIRST_WINS)), 35, "a finished game shows what it was played at");
    let raised = strength(driver.send(ClassicInput::NextGame));
    let lowered = strength(driver.play(SECOND_WINS).send(ClassicInput::NextGame));
    assert!(35 < lowered && lowered < raised, "{raised} {lowered}");
    assert_eq!(driver.score(), [1, 1]);

    let recorded: Vec<_> = home.history().iter().map(|entry| entry.record.matched.unwrap().points()).collect();
    assert_eq!(recorded, [35, raised]);
    assert_eq!(strength(driver.send(Action::New)), lowered);
    drop(driver);
    assert_eq!(strength(&home.start()), lowered);
}

#[test]
fn a_rating_goes_with_a_person_and_a_size_and_not_with_a_helped_win() {
    let home = Home::new();
    let mut driver = start_matched(&home);
    let raised = strength(driver.play(FIRST_WINS).send(ClassicInput::NextGame));
    driver.play("Bb2").send(Action::Undo).play(FIRST_WINS).send(ClassicInput::NextGame);
    assert_eq!(strength(&driver), raised);
    assert_eq!(strength(driver.send(ClassicInput::Resize(Size::Five))), 35);
    assert_eq!(strength(driver.send(ClassicInput::Resize(Size::Four))), raised);
    for (name, expected) in [("ann", raised), ("Ann", raised), ("Bob", 35), ("", 35), ("ANN", raised)] {
        assert_eq!(strength(driver.configure(|options| options.names[Player::One] = name.into())), expected, "{name}");
    }
}

#[test]
fn a_game_that_has_begun_keeps_its_strength() {
    let home = Home::new();
    let mut driver = home.start();
    driver.configure(|options| options.absolute_order = true);
    driver.play(FIRST_WINS).send(ClassicInput::NextGame).play("Dd4 Aa1");
    driver.configure(|options| options.matched = Some(Level::Easy.strength()));
    assert_eq!(strength(&driver), 35);
    assert_eq!(driver.moves(), "Dd4 Aa1");
    assert!(strength(driver.play("Dc4 Ab1 Db4 Ac1 Da4").send(ClassicInput::NextGame)) > 35);
}

#[test]
fn a_matched_game_is_stored_with_its_nearest_level() {
    let home = Home::new();
    let mut driver = start_matched(&home);
    driver.play(FIRST_WINS).send(ClassicInput::NextGame).play(FIRST_WINS);
    let Some(Difficulty::Matched(strength)) = driver.series().record().difficulty() else { panic!() };
    assert_ne!(strength.nearest_level(), Level::Easy);
    assert_eq!(home.history()[1].record.level(), Some(strength.nearest_level()));
    assert_eq!(home.settings().options.level, strength.nearest_level());
}

#[test]
fn very_hard_leaves_a_game_that_the_history_says_it_lost() {
    // With one seed, the same question gets the same answer.
    let start = "Aa1 Bb2 Dd1";
    let reply = |home: &Home| {
        let mut driver = home.start();
        driver.configure(|options| options.level = Level::VeryHard).play(start).think().wait(250);
        driver.moves()
    };
    let home = Home::new();
    let first = reply(&Home::new());
    // The game goes on to a win in a row that the reply has left free.
    let lost = ["A", "C", "D"].iter().find_map(|layer| {
        let rest = format!("{layer}a2 Da3 {layer}b2 Db4 {layer}c2 Ca4 {layer}d2");
        Game::from_notation(Size::Four, &format!("{first} {rest}")).ok()
    });
    let players = PerSide::new(Identity::Numbered(1), Identity::Computer(Level::VeryHard));
    let entry = HistoryEntry::new(GameRecord::new(players, lost.unwrap()), Venue::Classic, 0);
    History::in_folder(&home.dirs.data).append(&entry).unwrap();
    assert_ne!(game(Size::Four, &reply(&home)), game(Size::Four, &first));
}
