//! Playing games.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use crate::harness::screen::is_coloured;
use crate::harness::{DRAW, Desktop, Game, Node, Portal, State, wait_for_value, wait_until};

/// Makes the last move, and counts how often a piece goes dark until the board is at rest again.
fn count_blinks(desktop: &Desktop, game: &Game, place: (i32, i32), last_move: &str) -> usize {
    let screen = desktop.screen();
    let is_lit = || is_coloured(screen.pixel(place));
    wait_until("the watched piece", is_lit);
    thread::scope(|scope| {
        // A question to a busy game can outlast a blink, so a thread that asks none does the counting.
        let (keep_counting, stop) = mpsc::channel::<()>();
        let counter = scope.spawn(move || {
            let mut blinks = 0;
            let mut was_lit = true;
            while stop.recv_timeout(Duration::from_millis(2)) == Err(RecvTimeoutError::Timeout) {
                let is_lit_now = is_lit();
                if was_lit && !is_lit_now {
                    blinks += 1;
                }
                was_lit = is_lit_now;
            }
            blinks
        });
        game.play(last_move);
        game.wait_for_board();
        wait_until("the piece to stay", is_lit);
        drop(keep_counting);
        counter.join().unwrap()
    })
}

#[test]
fn a_whole_game_on_each_size() {
    let desktop = Desktop::new();
    for (size, moves) in
        [(3, "Aa1 Ab1 Bb2 Ac1 Cc3"), (4, "Aa4 Ab1 Bb4 Ac1 Cc4 Ad1 Dd4"), (5, "Ae1 Aa1 Bd2 Ab1 Cc3 Ac1 Db4 Ad1 Ea5")]
    {
        let game = Game::between_friends(&desktop, size);
        game.play(moves);
        game.find("Player 1 wins!");
        game.expect_score([1, 0]);
        assert_eq!(game.pieces().len(), 2 * size - 1);

        game.wait_for_board();
        game.click_cell("Ba1");
        game.find("Player 2 to move");
        game.expect_pieces(&[]);
        game.expect_score([1, 0]);
    }
}

#[test]
fn the_keys_of_a_quick_player_do_not_clear_a_result() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1");
    game.press_at_once("Prior Right Return Right Return Return");
    game.find("Player 1 wins!");
    game.wait_for_board();
    assert_eq!(game.pieces().len(), 5);
    game.press("Return");
    game.click("Review the last game");
    game.expect_text("lost the game");
}

#[test]
fn a_win_blinks_five_times_and_stays_struck_through() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.play("Ab1 Cb1 Ac1 Cc2 Aa2 Bb3 Aa3 Bc1");
    // The winning line runs through the piece's middle, and does not blink.
    let (x, y) = game.middle_of_cell("Aa3");
    assert_eq!(count_blinks(&desktop, &game, (x + 14, y), "Aa1"), 5);
    for (first, second) in [("Aa2", "Aa3"), ("Ab1", "Ac1")] {
        let [red, green, blue] = desktop.screen().pixel(game.between_cells(first, second));
        assert!(red > 200 && green > 150 && blue < 90, "gold between the pieces, not {red} {green} {blue}");
    }
}

#[test]
fn a_draw_blinks_three_times() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 4);
    let (moves, last) = DRAW.trim().rsplit_once(' ').unwrap();
    game.play(moves);
    let (first, _) = moves.split_once(' ').unwrap();
    assert_eq!(count_blinks(&desktop, &game, game.middle_of_cell(first), last), 3);
    game.find("It’s a draw");
    game.find("1 draw");
    game.press("Return");
    game.expect_pieces(&[]);
}

#[test]
fn nothing_blinks_with_animations_off() {
    let desktop = Desktop::new();
    desktop.write(".config/gtk-4.0/settings.ini", "[Settings]\ngtk-enable-animations=false\n");
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1");
    assert_eq!(count_blinks(&desktop, &game, game.middle_of_cell("Aa1"), "Ac1"), 0);
    game.find("Player 1 wins!");
}

#[test]
fn the_first_game_is_against_easy_and_can_be_played_out() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    game.expect_size(4);
    game.find("Easy");
    loop {
        let status = game.find_text(|text| text == "Player 1 to move" || text.contains("wins"));
        if status.contains("wins") {
            break;
        }
        let empty = game.cells().iter().map(Node::name).find(|name| name.ends_with(", empty")).unwrap();
        game.play(&empty[..3]);
    }
    assert!(game.pieces().iter().filter(|name| name.ends_with(", Computer")).count() >= 3);
}

#[test]
fn hovering_previews_a_piece() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    let screen = desktop.screen();
    let (x, y) = game.middle_of_cell("Bb2");
    let is_reddish = || {
        let [red, _, blue] = screen.pixel((x, y));
        red > blue.saturating_add(10)
    };
    // The pointer stays off the middle, because the X server draws it into the pixels that are read.
    game.point_at((x + 10, y + 10));
    wait_until("the preview", is_reddish);
    game.point_at(game.middle_of_cell("Aa1"));
    wait_until("the preview to go", || !is_reddish());
    game.expect_pieces(&[]);
}

#[test]
fn the_keyboard_and_screen_readers_can_play() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.press("Left Up Prior Return Next Right Right Down Return Next Prior Left");
    game.expect_pieces(&["Aa1, Player 1", "Bc2, Player 2"]);
    wait_until("the focus to follow", || game.cell("Bb2").is(State::Focused));
    game.cell("Cc3").do_default_action();
    game.find("Cc3, Player 1");
}

#[test]
fn undo_returns_to_the_persons_turn_and_takes_back_a_point() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &[]);
    game.play("Aa1");
    wait_for_value(2, || game.pieces().len());
    let both = game.pieces();
    game.use_menu("alt+g", "Undo", "u");
    game.expect_pieces(&[]);
    game.use_menu("alt+g", "Redo", "r");
    wait_for_value(both, || game.pieces());
    drop(game);

    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1 Ac1");
    game.expect_score([1, 0]);
    game.press("ctrl+z");
    game.expect_score([0, 0]);
    game.press("ctrl+shift+z");
    game.expect_score([1, 0]);
}

#[test]
fn no_stale_move_gets_in_while_the_computer_thinks() {
    let desktop = Desktop::new();
    let game = Game::start(&desktop, &["--opponent", "5", "--skin", "5x5_perspective"]);
    game.press_at_once("Return ctrl+n Right Return ctrl+z Right Return");
    game.resize(700, 600);
    wait_until("one reply", || {
        let pieces = game.pieces();
        pieces.len() == 2 && pieces.contains(&"Ac1, Player 1".into())
    });
    game.find("Player 1 to move");
    game.press("ctrl+z");
    game.expect_pieces(&[]);
    game.press("Return");
    game.quit();
}

#[test]
fn the_panel_hints_undoes_and_resigns() {
    let desktop = Desktop::new();
    let game = Game::between_friends(&desktop, 3);
    game.play("Aa1 Ba1 Ab1 Bb1");
    game.find("4. Bb1 – Player 2");
    game.click("Hint");
    game.expect_text("You can win at once.");
    game.click("Undo");
    game.find("Player 2 to move");
    game.switch_window(|| game.click("Resign"));
    game.answer_message("alt+r");
    game.find("Player 2 has resigned.");
    game.expect_score([1, 0]);
}

#[test]
fn a_game_is_copied_in_one_window_and_pasted_in_another() {
    let desktop = Desktop::new();
    let sender = Game::between_friends(&desktop, 3);
    sender.open_dialog("ctrl+v");
    sender.expect_text("The clipboard holds no moves.");
    sender.dismiss_message();
    sender.play("Aa1 Bb2");
    sender.expect_toast("The moves are copied", || sender.press("ctrl+c"));
    let receiver = Game::start(&desktop, &[]);
    receiver.press("ctrl+v");
    receiver.expect_size(3);
    receiver.expect_pieces(&["Aa1, Player 1", "Bb2, Computer"]);
}

#[test]
fn nothing_blinks_where_the_desktop_asks_for_less_motion() {
    let desktop = Desktop::new();
    Portal::on(&desktop.bus).set("reduced-motion", 1);
    let game = Game::between_friends(&desktop, 3);
    game.play("Ab1 Cb1 Ac1 Cc2 Aa2 Bb3 Aa3 Bc1");
    let (x, y) = game.middle_of_cell("Aa3");
    assert_eq!(count_blinks(&desktop, &game, (x + 14, y), "Aa1"), 0);
}
