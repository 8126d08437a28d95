//! Two real windows at one table.

use crate::harness::{Cable, Computer, Desktop, Game, HISTORY, PROGRAM, State, wait_for_value};
use crate::table::FIRST_WINS;

/// Gives the host's game, and its address.
fn host(desktop: &Desktop) -> (Game<'_>, String) {
    let host = Game::start(desktop, &["--host", "127.0.0.1:0", "--code", "123456", "--name", "<i>Host"]);
    let address = host.find_text(|text| text.starts_with("127.0.0.1:"));
    (host, address)
}

/// Lets a guest join, seats both, and gives the guest's game.
fn start_game<'a>(host: &Game, desktop: &'a Desktop, address: &str) -> Game<'a> {
    let guest = Game::start(desktop, &["--join", address, "--code", "123456", "--name", "Guest"]);
    guest.find("2 people at the table");
    host.click("Red");
    guest.expect_text("<i>Host picks Red.");
    assert!(!guest.find("Red").is(State::Sensitive));
    guest.click("Blue");
    host.find("<i>Host to move");
    guest
}

fn play(players: [&Game; 2], moves: &str) {
    for (turn, name) in moves.split(' ').enumerate() {
        let mover = players[turn % 2];
        let other = players[1 - turn % 2];
        mover.play(name);
        wait_for_value(mover.pieces(), || other.pieces());
    }
}

#[test]
fn a_whole_game_survives_a_cut_connection_and_enters_both_histories() {
    let desktops = [Desktop::new(), Desktop::new()];
    let (host, address) = host(&desktops[0]);
    let cable = Cable::to(address);
    let guest = start_game(&host, &desktops[1], &cable.address);
    guest.click_cell("Dd4");
    guest.expect_text("It is not your turn.");
    play([&host, &guest], "Aa1 Ba1");

    cable.cut();
    guest.find("The connection is lost. Trying to return…");
    host.expect_text("Guest has no connection, and keeps the seat.");
    host.play("Ab1");
    cable.mend();
    guest.find("Ab1, <i>Host");
    host.expect_text("Guest is back.");
    play([&guest, &host], "Bb1 Ac1 Bc1 Ad1");
    for (game, desktop) in [&host, &guest].into_iter().zip(&desktops) {
        game.expect_text("<i>Host wins!");
        desktop.expect_in_file(HISTORY, FIRST_WINS);
    }
    guest.click("Review");
    guest.expect_text("Your chances");
    host.click("Rematch");
    guest.click("Rematch");
    guest.expect_score([1, 0]);
    host.play("Aa1");
    host.click("Take back");
    guest.click("Agree");
    host.expect_pieces(&[]);
    host.open_dialog("ctrl+q");
    host.wait_for_message_focus();
    host.press("alt+l");
    guest.find("The host has closed the table.");
}

#[test]
fn a_dialog_makes_way_when_the_opponent_sits_down() {
    let desktops = [Desktop::new(), Desktop::new()];
    let (host, address) = host(&desktops[0]);
    let guest = Game::start(&desktops[1], &["--join", &address, "--code", "123456"]);
    host.find("2 people at the table");
    host.click("Red");
    host.switch_window(|| host.click("Rules"));
    guest.expect_text("picks Red.");
    host.switch_window(|| guest.click("Blue"));
    host.press("ctrl+h ctrl+r ctrl+i");
    host.play("Aa1");
    assert_eq!(host.windows().len(), 1);
}

#[test]
fn a_guest_who_leaves_forfeits_at_once() {
    let desktops = [Desktop::new(), Desktop::new()];
    let (host, address) = host(&desktops[0]);
    let guest = start_game(&host, &desktops[1], &address);
    host.play("Aa1");
    guest.expect_pieces(&["Aa1, <i>Host"]);
    guest.switch_window(|| guest.click("Leave"));
    guest.answer_message("alt+l");
    host.expect_text("Guest leaves the table and forfeits.");
    for desktop in &desktops {
        desktop.expect_in_file(HISTORY, r#""cause":"left""#);
    }
}

#[test]
fn after_the_host_is_killed_the_guest_is_told_and_keeps_the_game() {
    let desktops = [Desktop::new(), Desktop::new()];
    let (host, address) = host(&desktops[0]);
    let guest = start_game(&host, &desktops[1], &address);
    play([&host, &guest], "Aa1 Bb2");
    desktops[0].expect_in_file(".local/state/ttt3d/autosave/table-1.ttt3d", "Aa1 Bb2");
    drop(host);
    guest.find("The connection is lost. Trying to return…");
    // Another table at the address ends the guest's retries at once.
    let next_host = Game::start(&desktops[0], &["--host", &address, "--code", "123456"]);
    guest.find("The host is gone.");
    guest.expect_pieces(&["Aa1, <i>Host", "Bb2, Guest"]);
    guest.expect_text("The game is kept");
    next_host.expect_text("Your game at the table was cut short");
    guest.open_dialog("ctrl+s");
    guest.choose_file(&desktops[1].path("kept"));
    desktops[1].expect_in_file("kept", "Aa1 Bb2");
}

#[test]
fn a_guest_who_is_killed_and_started_again_is_back_in_their_seat() {
    let desktops = [Desktop::new(), Desktop::new()];
    let (host, address) = host(&desktops[0]);
    let guest = start_game(&host, &desktops[1], &address);
    play([&host, &guest], "Aa1 Ba1 Ab1");
    desktops[1].expect_in_file(".local/state/ttt3d/autosave/table-1.ttt3d", "Aa1 Ba1 Ab1");
    drop(guest);
    host.expect_text("Guest has no connection");
    let guest = Game::start(&desktops[1], &[]);
    guest.find("Guest to move");
    assert!(!guest.shows_text("cut short"));
    play([&guest, &host], "Bb1 Ac1 Bc1 Ad1");
    desktops[1].expect_in_file(HISTORY, FIRST_WINS);
}

#[test]
fn a_game_goes_on_after_the_host_was_frozen() {
    let desktops = [Desktop::new(), Desktop::new()];
    let (host, address) = host(&desktops[0]);
    let guest = start_game(&host, &desktops[1], &address);
    play([&host, &guest], "Aa1");
    host.signal("STOP");
    guest.find("The connection is lost. Trying to return…");
    host.signal("CONT");
    host.expect_text("That time counts against nobody.");
    guest.find("Guest to move");
    play([&guest, &host], "Bb2 Ab1");
}

#[test]
fn the_invitation_names_the_network_that_works_even_under_bindv6only_and_follows_a_change() {
    let Some(computers) = Computer::pair() else { return };
    computers[0].run(
        "echo 1 > /proc/sys/net/ipv6/bindv6only
         for n in 1 2 3; do ip link add idle$n type veth && ip address add 10.$n.0.1/24 dev idle$n; done
         ip link set idle1 up",
    );
    let desktop = Desktop::new();
    let host = Game::start_on(&computers[0], &desktop, &["--host", "[::]:5000"]);
    host.find("192.0.2.1:5000");
    host.expect_toast("The invitation is copied", || host.click("Copy the invitation"));
    let guest = Game::start_on(&computers[1], &desktop, &[]);
    guest.switch_window(|| guest.use_menu("alt+g", "Join a table…", "j"));
    guest.press("ctrl+v");
    wait_for_value("1".to_owned(), || guest.find("Address").first_character());
    guest.close_dialog("Join");
    guest.find("Player 1, Player 2 (you)");

    computers[0].run("ip address flush dev cable && ip address add 198.51.100.7/24 dev cable");
    host.find("198.51.100.7:5000");
}

#[test]
fn a_wrong_code_a_port_in_use_and_a_refused_connection_are_named() {
    let desktop = Desktop::new();
    let (host, address) = host(&desktop);
    let expect_error = |code, text| Game::start(&desktop, &["--join", &address, "--code", code]).expect_text(text);
    expect_error("654321", "The code is wrong.");
    let second = desktop.command(PROGRAM).args(["--host", &address]).output().unwrap();
    assert_eq!(second.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&second.stderr).contains("The port is in use"));
    drop(host);
    expect_error("123456", "The connection was refused");
}

#[test]
fn a_table_is_found_on_the_network_only_while_it_is_hosted() {
    let Some(computers) = Computer::pair() else { return };
    let sockets = |computer: &Computer| computer.run("ss --no-header --listening --tcp --udp --numeric");
    let desktops = [Desktop::new(), Desktop::new()];
    let on_loopback = Game::start_on(&computers[0], &desktops[0], &["--host", "127.0.0.1:5000"]);
    assert_eq!(sockets(&computers[0]).lines().count(), 1);
    drop(on_loopback);

    let host = Game::start_on(&computers[0], &desktops[0], &[]);
    let guest = Game::start_on(&computers[1], &desktops[1], &[]);
    assert_eq!(sockets(&computers[0]), "");
    host.switch_window(|| host.use_menu("alt+g", "Host a table…", "a"));
    host.close_dialog("Host");
    host.find("192.0.2.1:44464");
    let code = host.find_text(|text| text.len() == 6 && text.parse::<u32>().is_ok());

    guest.switch_window(|| guest.use_menu("alt+g", "Join a table…", "j"));
    guest.click(&guest.find_text(|text| text.ends_with("192.0.2.1:44464")));
    guest.type_text(&code);
    guest.close_dialog("Join");
    guest.find("2 people at the table");
    guest.click("Leave");
    guest.switch_window(|| guest.use_menu("alt+g", "Join a table…", "j"));
    guest.expect_text("192.0.2.1:44464");

    host.find("1 person at the table");
    host.click("Leave");
    guest.expect_text("None in sight");
    guest.close_dialog("Cancel");
    for computer in &computers {
        wait_for_value(String::new(), || sockets(computer));
    }
}
