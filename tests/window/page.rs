//! The page for guests in a real browser, on another computer than the window that hosts.

use std::process::Command;

use serde_json::json;

use crate::harness::{Browser, Computer, Desktop, Game, HISTORY, wait_for, wait_for_value, wait_until};

/// Reads the window's QR code off the screen, as a camera would.
fn scan(host: &Game) -> String {
    wait_for("a QR code that can be read", || {
        let code = host.find("QR code");
        let (x, y) = host.middle_of(&code);
        let half = code.bounds().width / 2;
        let screen = host.desktop.screen();
        let mut picture = format!("P6 {0} {0} 255\n", 2 * half).into_bytes();
        for row in y - half..y + half {
            picture.extend((x - half..x + half).flat_map(|column| screen.pixel((column, row))));
        }
        let file = host.desktop.write("code.ppm", picture);
        let output = Command::new("zbarimg").args(["--quiet", "--raw", "--nodbus"]).arg(file).output().unwrap();
        String::from_utf8(output.stdout).unwrap().lines().next().map(str::to_owned)
    })
}

fn play(phone: &Browser, cell: &str) {
    wait_for_value(json!("Your turn – Tic Tac Toe 3D"), || phone.evaluate("document.title"));
    phone.tap(&format!("{cell}, empty"));
    phone.find(&format!("Play {cell}"));
    phone.tap(&format!("{cell}, empty"));
}

/// Taps each cell a little off its middle, as a finger does, and expects that very cell to be chosen.
fn expect_every_cell_in_reach(phone: &Browser) {
    let names = phone.evaluate("[...document.querySelectorAll('#cells button')].map((cell) => cell.ariaLabel)");
    let names: Vec<String> = serde_json::from_value(names).unwrap();
    assert_eq!(names.len(), 125);
    // Every fourth cell takes in each layer, row and column.
    for (name, [right, down]) in names.iter().step_by(4).zip([[7.0, 0.0], [0.0, -7.0], [-5.0, 5.0]].iter().cycle()) {
        let [x, y] = phone.find(name);
        phone.touch(&[[x + right, y + down]]);
        wait_for_value(json!(name), || phone.evaluate("document.querySelector('.chosen')?.ariaLabel"));
    }
    assert_eq!(phone.evaluate("document.documentElement.scrollWidth <= innerWidth && scrollY === 0"), true);
}

#[test]
fn a_phone_scans_the_code_and_plays_a_match_on_five_against_the_window() {
    let Some([computer, elsewhere]) = Computer::pair() else { return };
    let desktop = Desktop::new();
    let arguments = ["--host", "0.0.0.0:5000", "--skin", "5x5_perspective", "--name", "<i>Host"];
    let host = Game::start_on(&computer, &desktop, &arguments);
    let link = scan(&host);
    assert!(link.starts_with("http://192.0.2.1:5000/#"), "{link}");
    assert_eq!(host.output(), format!("{link}\n"));

    let phone = Browser::open(&elsewhere, &link, "en");
    phone.tap("Your name");
    phone.call("Input.insertText", json!({"text": "<b>Eva"}));
    phone.press("Enter", 13);
    host.find("<i>Host (you), <b>Eva");
    assert_eq!(host.count("QR code"), 0);
    phone.tap("Green");
    host.expect_text("<b>Eva picks Green.");
    host.click("Red");
    phone.expect_text("Your turn");
    assert_eq!(phone.evaluate("isSecureContext"), false);

    expect_every_cell_in_reach(&phone);
    let corner = phone.find("Aa1, empty");
    phone.touch(&[[180.0, 300.0], [220.0, 300.0], [260.0, 320.0]]);
    wait_until("the cube to turn", || phone.find("Aa1, empty") != corner);
    phone.tap("Flat layers");
    expect_every_cell_in_reach(&phone);
    phone.tap("Flat layers");
    assert!(host.pieces().is_empty());

    phone.tap("Play Ee5");
    host.expect_pieces(&["Ee5, <b>Eva"]);
    phone.tap("Take back");
    host.click("Agree");
    for (own, reply) in [("Aa1", "Ab1"), ("Bb2", "Ac1"), ("Cc3", "Ad1"), ("Dd4", "Ae1")] {
        play(&phone, own);
        host.find(&format!("{own}, <b>Eva"));
        host.play(reply);
        phone.find(&format!("{reply}, <i>Host"));
    }
    play(&phone, "Ee5");
    phone.expect_text("<b>Eva wins!");
    assert_eq!(phone.evaluate("document.querySelectorAll('.winning').length"), 5);

    phone.tap("Rematch");
    host.expect_text("would like a rematch");
    host.click("Rematch");
    play(&phone, "Aa1");
    host.find("Aa1, <b>Eva");
    phone.tap("Resign");
    phone.expect_text("Resign, and lose this game?");
    phone.tap("Resign");
    host.expect_text("<i>Host wins by resignation");
    desktop.expect_in_file(HISTORY, r#""cause":"quit""#);
}

#[test]
fn two_browsers_play_in_their_own_languages_through_a_locked_screen_a_lost_network_and_a_reload() {
    let Some([computer, elsewhere]) = Computer::pair() else { return };
    let desktop = Desktop::new();
    let host = Game::start_on(&computer, &desktop, &["--host", "0.0.0.0:5000"]);
    let link = scan(&host);
    let phone = Browser::open(&elsewhere, &link, "en");
    phone.tap("Blue");
    host.expect_text("Player 2 picks Blue.");
    let laptop = Browser::open(&computer, &link, "cs,sk,en");
    laptop.resize(1200, 700);
    laptop.tap("Žltá");
    play(&phone, "Aa1");
    laptop.find("Aa1, Hráč 2");

    phone.lock_while(|| {
        host.expect_text("Player 2 has no connection, and keeps the seat.");
        laptop.evaluate("document.querySelector('#cells [tabindex=\"0\"]').focus()");
        laptop.press("PageDown", 34);
        laptop.press("ArrowRight", 39);
        laptop.press("Enter", 13);
        host.find("Bb1, Player 3");
    });
    phone.find("Bb1, Player 3");

    elsewhere.run("ip address flush dev cable");
    play(&phone, "Ab1");
    phone.expect_text("Ab1 will be played as soon as the connection is back.");
    elsewhere.run("ip address add 192.0.2.3/24 dev cable");
    laptop.find("Ab1, Hráč 2");

    phone.call("Page.reload", json!({}));
    phone.find("Take back");
    host.click("Guests");
    host.switch_window(|| host.find("Send Player 2 away…").do_default_action());
    host.answer_message("alt+s");
    phone.expect_text("The host has sent you away.");
    phone.call("Page.reload", json!({}));
    phone.expect_text("This link is incomplete or out of date.");
    host.expect_text("The game has ended without a result");
}
