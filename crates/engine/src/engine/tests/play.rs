//! How the levels play.

use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Outcome, PerSide, Side};

use super::*;
use crate::engine::threat_search::{ThreatLimits, ThreatSearch};

fn play_out(mut game: Game, levels: PerSide<Level>, engine: &mut Engine) -> Game {
    while let Some(answer) = search(engine, &game, levels[game.position().side_to_move()], nodes(300)) {
        game.play(answer.cell).unwrap();
    }
    game
}

#[test]
fn very_hard_wins_when_it_starts_even_with_no_time() {
    let mut engine = Engine::new(2, Resources::default());
    for size in [Size::Three, Size::Four] {
        for defender in Level::ALL {
            let levels = PerSide::new(Level::VeryHard, defender);
            for _ in 0..10 {
                let mut game = Game::new(size);
                while game.position().outcome().is_none() {
                    let level = levels[game.position().side_to_move()];
                    game.play(search(&mut engine, &game, level, nodes(0)).unwrap().cell).unwrap();
                }
                assert_eq!(game.position().outcome(), Some(Outcome::Win(Side::First)), "{}", game.notation());
            }
        }
    }
}

/// Three corners of an otherwise empty layer win by force.
const THREE_CORNERS: &str = "Aa1 Bb1 Ad1 Ca2 Aa4";

#[test]
fn very_hard_finds_forcing_wins_and_defends_against_them() {
    let mut engine = Engine::new(3, Resources::default());
    let undefended = game(Size::Four, &format!("{THREE_CORNERS} Dc1"));
    let won = play_out(undefended, PerSide::from_fn(|_| Level::VeryHard), &mut engine);
    assert_eq!(won.position().outcome(), Some(Outcome::Win(Side::First)));

    let threatened = game(Size::Four, THREE_CORNERS);
    let defence = search(&mut engine, &threatened, Level::VeryHard, nodes(300)).unwrap().cell;
    let after = Board::of(&threatened.position().after(defence).unwrap());
    assert!(ThreatSearch::new().find(&after, ThreatLimits::within(5, u32::MAX)).is_none());
}

#[test]
fn a_won_game_is_finished_by_the_shortest_way() {
    let mut engine = Engine::new(4, Resources::default());
    // Ad1 makes two threats at once; there are longer wins too.
    let start = game(Size::Four, "Aa1 Bb3 Ab1 Ca2 Ad2 Dc1 Ad4 Da3");
    assert_eq!(play_out(start, PerSide::from_fn(|_| Level::VeryHard), &mut engine).moves().len(), 11);
}

#[test]
fn the_weak_levels_overlook_lines_that_cross_layers_most() {
    let mut engine = Engine::new(5, Resources::default());
    let mut blocks = |moves, block| {
        let game = game(Size::Four, moves);
        let block = Size::Four.parse_cell(block).unwrap();
        let answers = (0..200).map(|_| search(&mut engine, &game, Level::VeryEasy, Limits::default()));
        answers.filter(|answer| answer.unwrap().cell == block).count()
    };
    let in_a_layer = blocks("Ab1 Dd2 Ab2 Ca4 Ab3", "Ab4");
    let across = blocks("Aa2 Dd1 Bb2 Ca4 Cc2", "Dd2");
    assert!(in_a_layer > 90, "{in_a_layer}");
    assert!(across < 45, "{across}");
}

#[test]
fn hardly_anybody_forgets_the_line_that_they_have_just_made() {
    let mut engine = Engine::new(9, Resources::default());
    let mut misses = |level, moves, win| {
        let game = game(Size::Four, moves);
        let win = Size::Four.parse_cell(win).unwrap();
        let answers = (0..2_000).map(|_| search(&mut engine, &game, level, Limits::default()).unwrap());
        answers.filter(|answer| answer.cell != win).count()
    };
    let row = "Ba2 Dd1 Bb2 Ca4 Bc2 Aa3";
    let cube_diagonal = "Aa1 Ab3 Bb2 Ca4 Cc3 Dc1";
    assert!(misses(Level::VeryEasy, row, "Bd2") <= 100);
    assert!(misses(Level::Easy, row, "Bd2") <= 20);
    assert!(misses(Level::VeryEasy, cube_diagonal, "Dd4") > 100);
    for level in [Level::Medium, Level::Hard] {
        assert_eq!(misses(level, cube_diagonal, "Dd4"), 0);
    }
}

/// Plays 100 games in which the starter fills or blocks a line, or else takes the first free cell of a list.
fn wins_of_list(list: &str, level: Level, remembers: bool) -> usize {
    let list: Vec<_> =
        list.split(' ').map(|name| Size::Four.parse_cell(name).unwrap()).chain(Size::Four.cells()).collect();
    let mut engine = Engine::new(10, Resources::default());
    let mut experience = Experience::default();
    let mut wins = 0;
    for _ in 0..100 {
        let mut game = Game::new(Size::Four);
        while game.position().outcome().is_none() {
            let board = Board::of(game.position());
            let cell = if game.position().side_to_move() == Side::First {
                let free = list.iter().copied().find(|&cell| board.empty_cells().contains(cell));
                board.urgent_cells().first().or(free).unwrap()
            } else {
                let request = Request::for_move(&game, level.strength(), Limits::default());
                let request = Request { experience: experience.clone(), ..request };
                let cell = engine.search(&request, &Stop::default()).unwrap().cell;
                if remembers {
                    experience.add_if_decided(game.position(), game.moves(), level.strength(), cell);
                }
                cell
            };
            game.play(cell).unwrap();
        }
        wins += usize::from(game.position().outcome() == Some(Outcome::Win(Side::First)));
    }
    wins
}

#[test]
fn a_list_of_cells_stops_winning_once_its_plane_is_watched() {
    let in_one_plane = "Aa1 Da1 Aa4 Ba2 Aa3 Ba1 Ba3 Ca3 Dd1 Ad1";
    assert!(wins_of_list(in_one_plane, Level::Medium, false) > 50);
    assert!(wins_of_list(in_one_plane, Level::Medium, true) < 15);
    let begun_in_another = "Cc4 Ad4 Aa4 Dc1 Dc2 Ac4 Dc4";
    assert!(wins_of_list(begun_in_another, Level::Medium, false) > 40);
    assert!(wins_of_list(begun_in_another, Level::Medium, true) <= 25);
}

#[test]
fn a_seed_repeats_a_game_and_another_changes_it() {
    let levels = PerSide::new(Level::Hard, Level::VeryHard);
    let play = |seed| play_out(Game::new(Size::Four), levels, &mut Engine::new(seed, NO_BOOK));
    assert_eq!(play(6), play(6));
    assert_ne!(play(6), play(7));
}

#[test]
fn a_stopped_search_still_gives_a_legal_move() {
    let mut engine = Engine::new(8, NO_BOOK);
    let stop = Stop::default();
    stop.raise();
    let position = *game(Size::Five, "Cc3 Aa1").position();
    let answer = engine.search(&Request::new(&position, Strength::FULL, Limits::default()), &stop).unwrap();
    assert!(position.after(answer.cell).is_ok());
    assert_eq!(answer.nodes, 0);
}
