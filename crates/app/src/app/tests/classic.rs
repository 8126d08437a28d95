//! Results are seen, scores belong to those who earned them, and no slip loses a series.

use std::path::PathBuf;
use std::time::Duration;

use ttt3d_core::level::Level;
use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Cell, PerSide, Side, Size};
use ttt3d_core::series::{
    Cause, Forfeit, GameOrigin, Identity, Opponent, Options, PerPlayer, Player, Seat, SeriesState,
};
use ttt3d_core::table::Colour;

use super::driver::{Driver, FIRST_WINS, Home, friends};
use crate::app::{
    Action, BoardInput, ClassicInput, Dialog, Effect, Failure, HistoryInput, HistoryRow, Input, Launch, PlayerName,
    Sound, TableInput,
};
use crate::store::SavedGame;

const SECOND_WINS: &str = "Dd4 Aa1 Ba1 Ab1 Bb1 Ac1 Cc2 Ad1";

/// Plays until the score is 1–0 and a second game has begun.
fn in_a_series(home: &Home) -> Driver {
    let mut driver = home.start();
    driver.play(FIRST_WINS).send(ClassicInput::NextGame).play("Bb2 Cc3 Dd4");
    driver
}

fn friends_file(home: &Home, size: Size) -> PathBuf {
    let options = Options { names: PerPlayer { player1: "Ann".into(), player2: "Bob".into() }, ..friends() };
    home.write_game("friend.ttt3d", SeriesState { game: game(size, "Aa1 Ab1"), ..SeriesState::new(size, options) })
}

#[test]
fn the_first_game_is_on_four_against_easy_and_the_person_starts() {
    let driver = Home::without_skins().start();
    assert_eq!(driver.series().size(), Size::Four);
    assert_eq!(driver.series().person_to_move(), Some(Player::One));
    assert_eq!(driver.series().options.seat(Player::Two), Seat::Computer(Level::Easy));
    assert!(driver.app.notices().is_empty());
}

#[test]
fn a_result_stays_until_the_blinking_is_over_and_for_a_second_and_a_half() {
    for (has_animations, pause) in [(true, 2000), (false, 1500)] {
        for input in [BoardInput::Cell(Cell::from_index(40)), BoardInput::Plane, BoardInput::Background] {
            let home = Home::new();
            let mut driver = home.start();
            driver.send(Input::Animations(has_animations)).play(SECOND_WINS);
            assert_eq!(driver.send(input).wait(pause - 1).send(input).moves(), SECOND_WINS);
            assert_eq!(driver.wait(1).send(input).moves(), "");
            assert_eq!(driver.score(), [0, 1]);
        }
    }
}

#[test]
fn a_late_wake_up_drops_no_blink() {
    let home = Home::new();
    let mut driver = home.start();
    driver.send(Input::Animations(true)).play(FIRST_WINS);
    let mut dark_phases = 0;
    while driver.board().is_busy {
        driver.now.instant += Duration::from_secs(1);
        driver.send(Input::Tick);
        if !driver.board().hidden.is_empty() {
            dark_phases += 1;
        }
    }
    assert_eq!(dark_phases, 5);
}

#[test]
fn review_on_a_fresh_board_opens_the_game_before_even_after_a_restart() {
    let home = Home::new();
    let mut driver = home.start();
    assert!(!driver.app.allows(Action::Review));
    driver.play(SECOND_WINS).send(ClassicInput::NextGame).play("Cc3");
    assert_eq!(driver.send(Action::Review).moves(), SECOND_WINS);
    drop(driver);
    let mut driver = home.start();
    assert_eq!(driver.send(Action::Review).moves(), SECOND_WINS);
    assert!(!driver.series().assisted);
}

#[test]
fn whatever_replaces_a_series_undo_brings_it_back() {
    let slips: [fn(&Home) -> Input; 7] = [
        |_| Input::Paste("Ee5 Aa1".into()),
        |_| Action::New.into(),
        |home| Input::Open(friends_file(home, Size::Four)),
        |home| Input::Open(friends_file(home, Size::Three)),
        |_| ClassicInput::Resize(Size::Five).into(),
        |home| Input::Open(home.add_skin("small", Size::Three)),
        |_| ClassicInput::Configure(friends()).into(),
    ];
    for slip in slips {
        let home = Home::new();
        let mut driver = in_a_series(&home);
        let before = driver.series().clone();
        let options = home.settings().options;
        assert_eq!(driver.send(slip(&home)).score(), [0, 0]);
        assert_eq!(driver.classic().replaced(), Some(&before));
        assert_eq!(home.unfinished()[0].game.series, before);

        assert_eq!(driver.send(Action::Undo).series(), &before);
        assert!(home.unfinished().iter().all(|stored| stored.game.series != before));
        assert_eq!(home.settings().options, options);
        drop(driver);
        assert_eq!(home.start().series(), &before);
    }
}

#[test]
fn the_offer_outlasts_a_second_slip_and_a_move_that_is_taken_back() {
    let home = Home::new();
    let mut driver = in_a_series(&home);
    driver.send(Action::New).send(Action::New).play("Aa1 Ab1");
    assert_eq!(driver.classic().replaced(), None);
    assert_eq!(driver.send(Action::Undo).moves(), "");
    assert_eq!(driver.send(Action::Undo).moves(), "Bb2 Cc3 Dd4");
}

#[test]
fn an_unfinished_series_is_resumed_from_the_history_or_discarded() {
    let home = Home::new();
    let mut driver = in_a_series(&home);
    driver.send(Action::New).play("Aa1 Ab1");
    drop(driver);
    let mut driver = home.start();
    let listed = |driver: &mut Driver| {
        let loaded = driver.send(Action::History).app.history().unwrap().loaded().unwrap();
        let unfinished = |row: &HistoryRow| match row {
            HistoryRow::Unfinished(stored) => Some(stored.clone()),
            HistoryRow::Finished(_) => None,
        };
        loaded.rows.iter().filter_map(unfinished).collect::<Vec<_>>()
    };
    let [stored] = listed(&mut driver).try_into().unwrap();
    assert_eq!(driver.send(HistoryInput::Resume(stored)).score(), [1, 0]);

    let [stored] = listed(&mut driver).try_into().unwrap();
    assert_eq!(stored.game.series.game.notation(), "Aa1 Ab1");
    driver.send(HistoryInput::Discard(stored)).say_yes();
    assert_eq!(listed(&mut driver), []);
}

#[test]
fn a_file_on_the_command_line_opens_as_with_open() {
    let home = Home::new();
    drop(in_a_series(&home));
    let path = friends_file(&home, Size::Three);
    for _ in 0..20 {
        let file = Some((path.clone(), SavedGame::read(&path).unwrap()));
        assert_eq!(home.launch(Launch { file, ..Launch::default() }).classic().file(), Some(&*path));
    }
    let listed: Vec<_> = home.unfinished().iter().map(|stored| stored.game.series.game.notation()).collect();
    assert_eq!(listed.len(), 3, "the series, and the file both set aside and on the board");
    assert!(listed.contains(&"Bb2 Cc3 Dd4".to_owned()));
}

#[test]
fn an_opened_file_leaves_the_users_own_options_alone_and_is_proposed_by_save() {
    let home = Home::new();
    let mut driver = home.start();
    driver.configure(|options| options.names.player1 = "Me".into());
    let own = home.settings();
    let path = friends_file(&home, Size::Five);
    let proposed = |driver: &mut Driver| match driver.send(Action::Save).take_dialog() {
        Some(Dialog::Save { file, .. }) => file,
        other => panic!("{other:?}"),
    };
    assert_eq!(proposed(driver.send(Input::Open(path.clone())).play("Ac1")), Some(path));
    assert_eq!(home.settings(), own);

    driver.configure(|options| options.absolute_order = true);
    let own_options = Options { absolute_order: true, ..own.options };
    assert_eq!(home.settings().options, own_options);
    assert_eq!(proposed(driver.send(Action::New)), None);
    assert_eq!(driver.series().options, own_options);
}

#[test]
fn a_friend_does_not_inherit_the_computers_win() {
    let home = Home::new();
    let mut driver = home.start();
    driver.play(SECOND_WINS).configure(|options| options.opponent = Opponent::Human);
    assert_eq!(driver.score(), [0, 0]);
    assert_eq!(driver.moves(), "");
    let winner = &driver.send(Action::Review).board().lineup.names[Side::Second];
    assert_eq!(winner, &PlayerName::Known(Identity::Computer(Level::Easy)));
}

#[test]
fn a_friend_named_on_the_command_line_does_not_inherit_the_computers_win() {
    let home = Home::new();
    let series = home.start().play(SECOND_WINS).series().clone();
    assert_eq!(home.start_between_friends().score(), [0, 0]);
    assert_eq!(home.start().score(), [0, 1]);

    let file = Some(("any".into(), SavedGame::new(series, String::new())));
    assert_eq!(home.launch(Launch { file, opponent: Some(Seat::Person), ..Launch::default() }).score(), [0, 0]);
}

#[test]
fn a_win_prepared_against_very_easy_counts_there_across_a_restart() {
    let home = Home::new();
    let mut driver = home.start();
    driver.configure(|options| options.level = Level::VeryEasy).play("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1");
    driver.configure(|options| options.level = Level::Hard);
    drop(driver);
    home.launch(Launch { opponent: Some(Seat::Computer(Level::VeryHard)), ..Launch::default() }).play("Ad1");
    assert_eq!(
        home.history()[0].record.players,
        PerSide::new(Identity::Numbered(1), Identity::Computer(Level::VeryEasy))
    );
}

#[test]
fn a_hint_an_undo_or_an_early_review_marks_a_game_as_assisted() {
    let helps: [(&[Action], bool); 5] = [
        (&[], false),
        (&[Action::History, Action::Puzzles], false),
        (&[Action::Hint], true),
        (&[Action::Undo, Action::Redo], true),
        (&[Action::Review], true),
    ];
    for (actions, is_assisted) in helps {
        let home = Home::new();
        let mut driver = home.start();
        let (opening, rest) = FIRST_WINS.split_at("Aa1 Ba1".len());
        driver.play(opening);
        for &action in actions {
            driver.send(action);
        }
        driver.send(Input::Back).play(rest).send(Action::Review);
        assert_eq!(home.history()[0].record.assisted, is_assisted, "{actions:?}");
        assert_eq!(driver.series().assisted, is_assisted, "{actions:?}");
    }
}

#[test]
fn only_a_move_sounds() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    assert_eq!(driver.send(Input::Open(friends_file(&home, Size::Four))).send(Action::New).take_sounds(), []);
    assert_eq!(driver.play(FIRST_WINS).take_sounds()[5..], [Sound::Move, Sound::Result]);
}

#[test]
fn a_forfeited_game_is_saved_and_opens_finished() {
    let home = Home::new();
    let mut driver = home.start();
    driver.send(Action::Table).send(TableInput::Pick(Colour::Red));
    driver.send(TableInput::SeatComputer(Level::Easy)).play("Aa1 Bb2").wait(180_000);
    let Some(Dialog::Save { game, .. }) = driver.send(Action::Save).take_dialog() else { panic!() };
    let path = home.path.join("forfeited");
    driver.send(Input::SaveAs(path.clone(), game)).send(Input::Open(path));
    assert_eq!(driver.series().forfeit, Some(Forfeit { loser: Side::First, cause: Cause::Time }));
    assert_eq!(driver.score(), [0, 1]);
    assert!(!driver.board().accepts_move);
    assert_eq!(home.history().len(), 1);
}

#[test]
fn looking_back_ends_with_a_click_that_plays_nothing() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    assert_eq!(driver.play("Aa1 Ab1").send(BoardInput::GoToRow(1)).moves(), "Aa1");
    assert_eq!(driver.play("Ac1").moves(), "Aa1 Ab1");
}

#[test]
fn resigning_asks_first_and_is_one_loss_however_often_it_is_undone() {
    let home = Home::new();
    let mut driver = home.start();
    assert!(driver.send(ClassicInput::Resign).take_dialog().is_none());
    assert_eq!(driver.play("Aa1").send(ClassicInput::Resign).score(), [0, 0]);
    assert_eq!(driver.say_yes().send(BoardInput::Background).score(), [0, 1]);
    assert_eq!(driver.send(Action::Undo).score(), [0, 0]);
    driver.send(ClassicInput::Resign).say_yes();
    let [entry] = home.history().try_into().unwrap();
    assert_eq!(entry.record.forfeit, Some(Forfeit { loser: Side::First, cause: Cause::Quit }));
}

#[test]
fn a_pasted_game_is_the_users_to_move_in_and_a_bad_text_changes_nothing() {
    let home = Home::new();
    let mut driver = in_a_series(&home);
    let dialog = driver.send(Input::Paste("Aa1 Aa1".into())).take_dialog();
    assert!(matches!(dialog, Some(Dialog::Error(Failure::Paste(_)))));
    let Some(Effect::Copy(text)) = driver.send(Action::Copy).effects.pop() else { panic!("nothing was copied") };
    assert_eq!(text, "Bb2 Cc3 Dd4");
    assert_eq!(driver.send(Input::Paste(text)).moves(), "Bb2 Cc3 Dd4");
    assert!(driver.board().accepts_move);
    assert_eq!(driver.series().origin, GameOrigin::Imported);
}

#[test]
fn the_offer_outlasts_a_restart_until_somebody_plays() {
    let home = Home::new();
    in_a_series(&home).send(ClassicInput::Resize(Size::Five));
    assert_eq!(home.start().send(Action::Undo).score(), [1, 0]);
    home.start().send(Action::New).play("Aa1");
    assert_eq!(home.start().classic().replaced(), None);
}

#[test]
fn an_ending_that_came_from_the_history_outlasts_clearing_that() {
    let home = Home::new();
    let mut driver = home.start_between_friends();
    driver.play(FIRST_WINS.strip_suffix(" Ad1").unwrap());
    driver.send_only(BoardInput::Cell(Size::Four.parse_cell("Ad1").unwrap()));
    assert!(driver.write_one());
    drop(driver);

    home.start().send(Action::History).send(HistoryInput::Clear).say_yes();
    assert_eq!(home.start().moves(), FIRST_WINS);
}
