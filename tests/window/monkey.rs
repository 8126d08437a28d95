//! Random clicks, keys and menu actions. `TTT3D_MONKEY=SEED:ACTIONS` runs others, or more.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::harness::{Bounds, Computer, Desktop, Game, Node};

const KEYS: &str = "Up Down Left Right Prior Next Return Return space Escape Escape Tab Tab shift+Tab Home End p plus minus \
    shift+Left shift+Up ctrl+n ctrl+z ctrl+y ctrl+i ctrl+r ctrl+p ctrl+h ctrl+t ctrl+k ctrl+l ctrl+comma ctrl+s alt+l alt+b alt+m alt+a alt+n alt+p alt+x \
    ctrl+c ctrl+v ctrl+e alt+s alt+u alt+d F1";

/// The side panel begins at about this share of the window's width.
const PANEL_START: f64 = 0.65;

/// Picks a place in the window, from the share `from` of its width to the right.
fn random_place(random: &mut impl Rng, window: Bounds, from: f64) -> String {
    let x = random.random_range(from..1.0) * f64::from(window.width);
    let y = random.random_range(0.0..1.0) * f64::from(window.height);
    format!("{} {}", x.round(), y.round())
}

/// Gives a script for xdotool.
fn random_action(random: &mut impl Rng, window: Bounds) -> String {
    let anywhere = random_place(random, window, 0.0);
    let on_panel = random_place(random, window, PANEL_START);
    match random.random_range(0..20) {
        0..6 => format!("getactivewindow mousemove --window %1 {anywhere} click 1"),
        6..10 => format!("getactivewindow mousemove --window %1 {on_panel} click 1"),
        10 => format!("getactivewindow mousedown 1 mousemove --window %1 {anywhere} mouseup 1"),
        11 => format!("click {}", random.random_range(2..=5)),
        12..18 => {
            let keys: Vec<_> = KEYS.split_whitespace().collect();
            format!("key {}", keys.choose(random).unwrap())
        }
        _ => {
            let to_menu = "Right ".repeat(random.random_range(0..3));
            let to_item = "Down ".repeat(random.random_range(0..13));
            format!("key F10 {to_menu}{to_item}Return")
        }
    }
}

#[test]
fn nothing_that_a_monkey_does_brings_a_panic_a_critical_or_a_hang() {
    let orders = std::env::var("TTT3D_MONKEY").unwrap_or("1:400".into());
    let (seed, action_count) = orders.split_once(':').unwrap();
    let action_count: u64 = action_count.parse().unwrap();
    let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(seed.parse().unwrap());
    // The monkey may well host a table, or look for one.
    let Some(computer) = Computer::new() else { return };
    let desktop = Desktop::new();
    desktop.install_program_for("x-scheme-handler/https");
    desktop.install_program_for("inode/directory");
    let mut game = Game::start_on(&computer, &desktop, &[]);

    for _ in 0..action_count {
        if !game.answers() {
            assert_eq!(game.exit_status(), 0);
            game = Game::start_on(&computer, &desktop, &[]);
        }
        // A random Save or Export there could write anywhere.
        if game.is_choosing_a_file() {
            game.press("Escape");
            continue;
        }
        let window = game.windows().last().map(Node::bounds).unwrap_or_default();
        let action = random_action(&mut random, window);
        println!("{action}");
        game.perform(&action);
    }
}
