//! The aids, hints, a review, a puzzle and the lessons.

use crate::harness::{Desktop, Game, HISTORY, SETTINGS, wait_for_value, wait_until};

/// The first player's row and column lack two pieces each, and meet at Aa1.
const FORK_AT_AA1: &str = "Ab1 Db2 Ac1 Dc4 Aa2 Cd3 Aa3 Bb4";

fn colour_at(desktop: &Desktop, game: &Game, cell: &str) -> [u8; 3] {
    desktop.screen().pixel(game.middle_of_cell(cell))
}

/// Looks the pieces on the board up among the bundled puzzles.
fn solution_of_shown_puzzle(game: &Game) -> Vec<&'static str> {
    let shown: Vec<_> = game.pieces().iter().map(|piece| piece[..3].to_owned()).collect();
    for puzzle in include_str!("../../data/puzzles.tsv").lines() {
        let fields: Vec<_> = puzzle.split('\t').collect();
        let moves: Vec<_> = fields[1].split(' ').collect();
        if moves.len() == shown.len() && shown.iter().all(|cell| moves.contains(&cell.as_str())) {
            return fields.last().unwrap().split(' ').collect();
        }
    }
    panic!("no bundled puzzle has the pieces {shown:?}");
}

#[test]
fn pointing_shows_the_open_lines_until_they_are_turned_off() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 4);
    let on_diagonal = || colour_at(&desktop, &game, "Dd4");
    let on_pillar = || colour_at(&desktop, &game, "Ca1");
    game.point_away();
    game.cell("Aa1").do_default_action();
    game.cell("Ba1").do_default_action();
    wait_until("a piece", || colour_at(&desktop, &game, "Ba1") != colour_at(&desktop, &game, "Bb1"));
    let plain_diagonal = on_diagonal();
    let plain_pillar = on_pillar();
    game.point_at(game.middle_of_cell("Aa1"));
    wait_until("the diagonal", || on_diagonal() != plain_diagonal);
    assert_eq!(on_pillar(), plain_pillar, "the pillar is blocked");
    game.use_menu("alt+o", "Show", "w");
    game.find("Lines through a cell").do_default_action();
    game.press("Escape Escape Right Left");
    desktop.expect_in_file(SETTINGS, r#""open_lines": false"#);
    wait_for_value([plain_diagonal, plain_pillar], || [on_diagonal(), on_pillar()]);
}

#[test]
fn a_hint_explains_and_marks_the_game_and_the_move_list_looks_back() {
    let desktop = Desktop::new();
    desktop.switch_on(&["move_list"]);
    let game = Game::between_friends(&desktop, 4);
    game.play(FORK_AT_AA1);
    game.click("2. Db2 – Player 2");
    game.expect_pieces(&["Ab1, Player 1", "Db2, Player 2"]);
    game.press("ctrl+i");
    game.find("You can force a win in 2 moves. Look in layer A.");
    game.click("Show the lines");
    game.click("Show the cell");
    game.find("Aa1 makes two threats at once, and only one can be blocked.");
    game.click("Play it out");
    game.find("The start");
    game.press("Right Right Left");
    game.find("You play Aa1, a fork: two threats at once.");
    wait_for_value(9, || game.pieces().len());
    game.press("Escape");
    wait_for_value(8, || game.pieces().len());
    game.play("Aa1 Ad1 Aa4");
    game.find("Player 1 wins!");
    desktop.expect_in_file(HISTORY, r#""assisted":true"#);
}

#[test]
fn a_review_lets_the_player_try_again_and_leaves_the_game_alone() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 4);
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Dd4 Bd1");
    game.find("Move 7 lost this game. Can you find a better one?");
    game.click("Review the game");
    game.find("Move 7 lost the game");
    game.expect_text("You could have won at once");
    game.click("Try again");
    game.expect_text("Find the move that wins at once.");
    game.play("Cc3");
    game.expect_text("Not that one. Your opponent plays Bd1");
    wait_for_value(8, || game.pieces().len());
    game.click("Better move");
    game.find("The move to find is Ad1, marked in green.");
    game.point_away();
    wait_until("green on Ad1", || {
        let (x, y) = game.middle_of_cell("Ad1");
        let [red, green, blue] = desktop.screen().pixel((x, y - 9));
        green > 140 && red < 60 && blue < 120
    });
    game.play("Ad1");
    game.find("That is it.");

    let graph = game.find("Chances after each move");
    game.click_at(game.middle_of(&graph));
    game.find("Move 4 of 8");
    game.click("Play on from here");
    game.play("Cc3 Cc2");
    wait_for_value(6, || game.pieces().len());
    game.click("Back");
    wait_for_value(8, || game.pieces().len());
    game.find("Player 2 wins!");
}

#[test]
fn a_puzzle_refutes_a_wrong_move_and_remembers_a_solution() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    game.press("ctrl+p");
    game.find("Win in 2 moves");
    let solution = solution_of_shown_puzzle(&game);
    game.play(solution[2]);
    game.expect_text("Not that one.");
    game.click("Try again");
    game.expect_text("Fill a line within 2 moves");
    game.play(solution[0]);
    game.expect_text("Right. Your opponent blocks at ");
    let unblocked = solution[1..].iter().find(|name| game.cell(name).name().ends_with("empty")).unwrap();
    game.play(unblocked);
    game.find("Solved!");
    game.quit();

    let game = Game::start(&desktop, &[]);
    game.click("Puzzle of the day");
    game.find("Win in 2 moves");
    game.open_dialog("ctrl+h");
    game.expect_text("Puzzles solved: 1 of ");
}

#[test]
fn a_missed_win_becomes_a_puzzle() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1 Cc3 Bc1");
    game.press("ctrl+p");
    game.click("Collection");
    game.press("Down Return");
    game.find("Find a better move");
    game.play("Ac1");
    game.expect_text("Solved in this set: 1 of ");
}

#[test]
fn the_lessons_are_offered_once_and_go_on_where_they_were_left() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    game.click("Take the lessons");
    game.find("Four in a line");
    game.click_cell("Dd4");
    game.expect_text("Not that one. Your opponent blocks at Bd4");
    game.click("Try again");
    game.expect_text("Win in 1 move");
    wait_for_value(6, || game.pieces().len());
    game.play("Bd4");
    game.click("Go on");
    game.find("Lesson 2 of 11");
    game.quit();

    let game = Game::start(&desktop, &[]);
    assert!(!game.texts().contains(&"Take the lessons".into()));
    game.use_menu("alt+h", "Lessons", "l");
    game.find("Lesson 2 of 11");
}

#[test]
fn an_opening_is_explored_with_its_values_and_a_position_is_set_up() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    game.press("ctrl+e");
    game.click("Show what each cell leads to");
    game.find("wins (64)");
    game.click_cell("Aa1");
    game.find("Dd4, empty, loses");
    game.expect_text("First player wins against any reply.");
    game.press("ctrl+z");
    game.find("wins (64)");
    game.click_cell("Bb2");
    game.find("1. Bb2 – First player");
    game.click("1. Aa1 – First player");
    game.find("Aa1, First player");

    game.click("Set up a position");
    game.click_cell("Ab1");
    game.expect_text("the pieces stand 2 to 0");
    game.click_cell("Ab1");
    game.find("Ab1, Second player");
    game.click("Done");
    game.find("2. Ab1 – Second player");
}
