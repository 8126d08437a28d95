//! The aids, hints, a review, a puzzle and the lessons.

use crate::harness::{Desktop, Game, wait_for_value, wait_until};

/// The first player's row and column lack two pieces each, and meet at Aa1.
const FORK_AT_AA1: &str = "Ab1 Db2 Ac1 Dc4 Aa2 Cd3 Aa3 Bb4";

fn colour_at(desktop: &Desktop, game: &Game, cell: &str) -> [u8; 3] {
    desktop.screen().pixel(game.middle_of(&game.cell(cell)))
}

#[test]
fn pointing_shows_the_open_lines_until_they_are_turned_off() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 4);
    let colours = || ["Dd4", "Ca1"].map(|cell| colour_at(&desktop, &game, cell));
    game.point_at((0, 0));
    game.cell("Aa1").do_default_action();
    game.cell("Ba1").do_default_action();
    wait_until("a piece", || colour_at(&desktop, &game, "Ba1") != colour_at(&desktop, &game, "Bb1"));
    let plain = colours();
    game.point_at(game.middle_of(&game.cell("Aa1")));
    wait_until("the diagonal", || colours()[0] != plain[0]);
    assert_eq!(colours()[1], plain[1], "the pillar is blocked");
    game.use_menu("alt+o", "Show", "w");
    game.find("Lines through a cell").do_default_action();
    game.press("Escape Escape Right Left");
    wait_until("the setting", || desktop.read(".config/ttt3d/settings.json").contains(r#""open_lines": false"#));
    wait_for_value(plain, colours);
}

#[test]
fn a_hint_explains_and_marks_the_game_and_the_move_list_looks_back() {
    let desktop = Desktop::new();
    desktop.write(
        ".config/ttt3d/settings.json",
        r#"{"format":"ttt3d-settings","version":1,"switches":{"move_list":true}}"#,
    );
    let game = Game::between_friends(&desktop, 4);
    game.play(FORK_AT_AA1);
    game.click("2. Db2 – Player 2");
    game.expect_pieces(&["Ab1, Player 1", "Db2, Player 2"]);
    game.press("ctrl+i");
    game.find("Aa1 makes two threats at once, and only one can be blocked.");
    let before = colour_at(&desktop, &game, "Aa4");
    game.click("Show the sequence");
    wait_until("a ghost", || colour_at(&desktop, &game, "Aa4") != before);
    game.play("Aa1 Ad1 Aa4");
    game.find("Player 1 wins!");
    wait_until("the history", || desktop.read(".local/share/ttt3d/history.jsonl").contains(r#""assisted":true"#));
}

#[test]
fn a_review_lets_the_player_try_again_and_leaves_the_game_alone() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 4);
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Dd4 Bd1");
    game.click("Review the game");
    game.find("7. Dd4: Player 1 missed a win in 1.").do_default_action();
    game.expect_text("Find a better move on the board.");
    game.play("Cc3");
    game.find("No, that does not do it.\nProved: Player 2 has a forced win in 1.");
    game.click("Answer");
    game.expect_text("A better move was Ad1.");
    game.click("Refutation");
    game.expect_text("Player 1 plays Dd4.");
    game.click("Try again");
    game.find("Move 6 of 8");
    game.play("Ad1");
    game.expect_text("Yes, that is better.");

    let graph = game.find("Who stood better");
    game.click_at(game.middle_of(&graph));
    game.find("Move 4 of 8");
    game.click("Play on against the computer");
    game.play("Cc3");
    wait_for_value(6, || game.pieces().len());
    game.click("Back");
    wait_for_value(8, || game.pieces().len());
    game.find("Player 2 wins!");
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_remembers_a_solution() {
    let puzzle = include_str!("../../data/puzzles.tsv").lines().find(|line| line.starts_with('4')).unwrap();
    let solution: Vec<_> = puzzle.rsplit('\t').next().unwrap().split(' ').collect();
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    game.press("ctrl+p");
    game.find("Win in 2");
    game.play(solution[2]);
    game.expect_text("That fails");
    game.click("Try again");
    game.expect_text("Fill a line within 2 moves");
    game.play(solution[0]);
    game.expect_text("Right. The reply is ");
    game.play(solution[1..].iter().find(|name| game.cell(name).name().ends_with("empty")).unwrap());
    game.find("Solved!");
    game.quit();

    let game = Game::start(&desktop, &[]);
    game.press("ctrl+p");
    game.expect_text("Solved: 1 of ");
    game.find("Puzzle 2");
}

#[test]
fn a_missed_win_becomes_a_puzzle() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1 Cc3 Bc1");
    game.press("ctrl+p");
    game.click("Collection");
    game.find("From your games");
    game.press("End Return");
    game.find("Win in 1");
    game.play("Ac1");
    game.find("Solved: 1 of 1");
}

#[test]
fn the_lessons_are_offered_once_and_can_be_played() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    game.click("Take the lessons");
    game.find("A row");
    game.click_at(game.middle_of(&game.cell("Dd4")));
    game.expect_text("Not there.");
    game.play("Ad2");
    game.click("Go on");
    game.find("Lesson 2 of 9");
    game.quit();

    let game = Game::start(&desktop, &[]);
    assert!(!game.texts().contains(&"Take the lessons".into()));
    game.use_menu("alt+h", "Lessons", "l");
    game.find("Lesson 1 of 9");
}
