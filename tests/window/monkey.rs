//! Random clicks, keys and menu actions. `TTT3D_MONKEY=SEED:ACTIONS` runs others, or more.

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};

use crate::harness::{Computer, Desktop, Game};

const KEYS: &str = "Up Down Left Right Prior Next Return Return space Escape Escape Tab Tab shift+Tab Home End p plus minus \
    shift+Left shift+Up ctrl+n ctrl+z ctrl+y ctrl+i ctrl+r ctrl+p ctrl+h ctrl+t ctrl+k ctrl+comma ctrl+s alt+l alt+b alt+m alt+a alt+n alt+p alt+x \
    ctrl+c ctrl+v F1";

#[test]
fn nothing_that_a_monkey_does_brings_a_panic_a_critical_or_a_hang() {
    let orders = std::env::var("TTT3D_MONKEY").unwrap_or("1:400".into());
    let [seed, actions] = [0, 1].map(|at| orders.split(':').nth(at).unwrap().parse::<u64>().unwrap());
    // It may well host a table, or look for one.
    let Some(computer) = Computer::new() else { return };
    let (desktop, mut random) = (Desktop::new(), rand_pcg::Pcg64Mcg::seed_from_u64(seed));
    ["x-scheme-handler/https", "inode/directory"].into_iter().for_each(|kind| desktop.install_program_for(kind));
    let keys: Vec<_> = KEYS.split_whitespace().collect();
    let mut game = Game::start_on(&computer, &desktop, &[]);

    for _ in 0..actions {
        if !game.answers() {
            assert_eq!(game.exit_status(), 0);
            game = Game::start_on(&computer, &desktop, &[]);
        }
        // A random Save or Export there could write anywhere.
        if game.is_choosing_a_file() {
            game.press("Escape");
            continue;
        }
        let (.., width, height) = game.windows().last().map(|window| window.extents()).unwrap_or_default();
        let mut place = |from: f64| {
            [(width, from), (height, 0.0)]
                .map(|(length, from)| (random.random_range(from..1.0) * f64::from(length)).round().to_string())
        };
        let ([x, y], [panel_x, panel_y]) = (place(0.0), place(0.65));
        let action = match random.random_range(0..20) {
            0..6 => format!("getactivewindow mousemove --window %1 {x} {y} click 1"),
            6..10 => format!("getactivewindow mousemove --window %1 {panel_x} {panel_y} click 1"),
            10 => format!("getactivewindow mousedown 1 mousemove --window %1 {x} {y} mouseup 1"),
            11 => format!("click {}", random.random_range(2..=5)),
            12..18 => format!("key {}", keys.choose(&mut random).unwrap()),
            _ => format!(
                "key F10 {}{}Return",
                "Right ".repeat(random.random_range(0..3)),
                "Down ".repeat(random.random_range(0..13))
            ),
        };
        println!("{action}");
        desktop.xdotool(&action.split(' ').collect::<Vec<_>>());
    }
}
