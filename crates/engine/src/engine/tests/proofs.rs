//! What the engine calls proved is true.

use std::collections::HashMap;
use std::ops::Range;

use rand::seq::SliceRandom;
use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Cell, CellSet, Outcome};

use super::*;
use crate::engine::threat_search::{ThreatLimits, ThreatSearch};

/// Tries every move, and gives 1, 0 or -1 for the side to move. It knows the rules and no more.
#[derive(Default)]
struct ExhaustiveSearch(HashMap<[CellSet; 2], i8>);

impl ExhaustiveSearch {
    fn value(&mut self, position: &Position) -> i8 {
        if let Some(outcome) = position.outcome() {
            return if outcome == Outcome::Draw { 0 } else { -1 };
        }
        let key = [position.pieces(position.side_to_move()), position.occupied()];
        if let Some(&value) = self.0.get(&key) {
            return value;
        }
        let mut children: Vec<_> = position.empty_cells().iter().map(|cell| position.after(cell).unwrap()).collect();
        children.sort_by_key(|child| child.outcome().is_none());
        let mut best = -1;
        for child in children {
            best = best.max(-self.value(&child));
            if best == 1 {
                break;
            }
        }
        self.0.insert(key, best);
        best
    }
}

/// How many positions had each value.
#[derive(Debug, Default)]
struct ValueCounts {
    lost: usize,
    drawn: usize,
    won: usize,
}

/// Checks the engine's value and move in `count` random positions.
fn compare_with_exhaustive_search(size: Size, lengths: Range<usize>, count: usize, threads: usize) -> ValueCounts {
    let mut random = Pcg64Mcg::seed_from_u64(threads as u64);
    let mut engine = Engine::new(0, Resources { threads, ..NO_BOOK });
    let mut exhaustive = ExhaustiveSearch::default();
    let mut counts = ValueCounts::default();
    for _ in 0..count {
        let game = random_game(size, random.random_range(lengths.clone()), &mut random);
        let position = game.position();
        let truth = exhaustive.value(position);
        let (value, counter) = match truth {
            -1 => (Value::Loss, &mut counts.lost),
            0 => (Value::Draw, &mut counts.drawn),
            _ => (Value::Win, &mut counts.won),
        };
        *counter += 1;
        let answer = search_very_hard(&mut engine, position, Limits::default());
        assert_eq!(answer.value, value, "{}", game.notation());
        assert_eq!(-exhaustive.value(&position.after(answer.cell).unwrap()), truth, "{}", game.notation());
    }
    counts
}

#[test]
fn values_and_moves_on_three_match_exhaustive_search() {
    let counts = compare_with_exhaustive_search(Size::Three, 4..12, 150, 1);
    assert!(counts.lost >= 5, "{counts:?}");
    assert!(counts.won >= 5, "{counts:?}");
}

#[test]
fn values_and_moves_late_on_four_match_exhaustive_search() {
    for threads in [1, 2] {
        let counts = compare_with_exhaustive_search(Size::Four, 52..58, 120, threads);
        assert!(counts.drawn >= 5, "{counts:?}");
        assert!(counts.lost + counts.won >= 5, "{counts:?}");
    }
}

#[test]
fn a_defence_that_is_ruled_out_really_loses() {
    let mut random = Pcg64Mcg::seed_from_u64(7);
    let mut threat_search = ThreatSearch::new();
    let limits = ThreatLimits::within(4, u32::MAX);
    let mut ruled_out = 0;
    for size in [Size::Four, Size::Five].repeat(150) {
        let length = random.random_range(5..size.cell_count() / 3);
        let board = Board::of(random_game(size, length, &mut random).position());
        if !board.cells_to_block().is_empty() {
            continue;
        }
        let defences = tactics::defences(&board, board.empty_cells(), &mut threat_search, limits);
        for cell in (board.empty_cells() - defences).iter() {
            assert!(threat_search.find(&board.after(cell), limits).is_some());
            ruled_out += 1;
        }
    }
    assert!(ruled_out > 1000);
}

#[test]
fn the_empty_boards_are_proved_without_the_book() {
    for (size, threads) in [(Size::Three, 1), (Size::Four, 1), (Size::Four, 2)] {
        let mut engine = Engine::new(0, Resources { threads, ..NO_BOOK });
        assert_eq!(search_very_hard(&mut engine, &Position::empty(size), nodes(500_000)).value, Value::Win);
    }
}

#[test]
fn a_tiny_transposition_table_only_slows_a_proof() {
    let mut engine = Engine::new(0, Resources { hash_megabytes: 1, ..NO_BOOK });
    assert_eq!(search_very_hard(&mut engine, &Position::empty(Size::Four), nodes(2_000_000)).value, Value::Win);
}

#[test]
fn nothing_is_claimed_without_a_proof() {
    let mut engine = Engine::new(0, NO_BOOK);
    for position in [Position::empty(Size::Four), *game(Size::Five, "Cc3 Aa1").position()] {
        assert_eq!(search_very_hard(&mut engine, &position, nodes(50)).value, Value::Unknown);
    }
}

#[test]
fn a_proved_value_never_falls_back() {
    let mut random = Pcg64Mcg::seed_from_u64(8);
    let mut draws_followed = 0;
    for _ in 0..20 {
        let mut game = Game::new(Size::Four);
        let mut engine = Engine::new(0, NO_BOOK);
        let mut partner = sparring::Partner::new(sparring::PartnerKind::Forcer, random.random());
        while game.moves().len() < 18 && game.position().outcome().is_none() {
            game.play(partner.choose(&game)).unwrap();
        }
        let mut limits = nodes(20_000);
        let mut proved = Value::Unknown;
        while game.position().outcome().is_none() {
            let answer = search_very_hard(&mut engine, game.position(), limits);
            // Only the first search has the nodes for a proof of its own.
            limits = nodes(300);
            match proved {
                Value::Win => assert_eq!(answer.value, Value::Win, "{}", game.notation()),
                Value::Draw => assert!(matches!(answer.value, Value::Draw | Value::Win), "{}", game.notation()),
                Value::Loss | Value::Unknown => {}
            }
            draws_followed += usize::from(proved == Value::Draw);
            proved = answer.value;
            game.play(answer.cell).unwrap();
            if game.position().outcome().is_none() {
                game.play(partner.choose(&game)).unwrap();
            }
        }
    }
    assert!(draws_followed > 20, "{draws_followed}");
}

#[test]
fn a_forced_block_is_searched_for_its_value_unless_only_a_move_is_wanted() {
    let game = game(Size::Four, "Aa1 Bb2 Ab1 Cc2 Ac1");
    let answer = search_very_hard(&mut Engine::new(0, NO_BOOK), game.position(), Limits::default());
    assert_ne!(answer.value, Value::Unknown);
    assert!(answer.nodes > 500, "{answer:?}");
    assert_eq!(search(&mut Engine::new(0, NO_BOOK), &game, Level::VeryHard, Limits::default()).unwrap().nodes, 0);
}

/// Whether the attacker, who is to move, fills a line against a defender who only blocks. It tries every move.
fn maker_wins(lines: &[CellSet], known: &mut HashMap<Vec<CellSet>, bool>) -> bool {
    if let Some(&wins) = known.get(lines) {
        return wins;
    }
    let cells = lines.iter().fold(CellSet::default(), |all, &line| all | line);
    let wins = cells.iter().any(|attack| {
        let lines: Vec<CellSet> = lines.iter().map(|&line| line - attack.into()).collect();
        let unblocked = |block| lines.iter().copied().filter(|line| !line.contains(block)).collect::<Vec<_>>();
        lines.iter().any(|line| line.is_empty())
            || (cells - attack.into()).iter().all(|block| maker_wins(&unblocked(block), known))
    });
    known.insert(lines.to_vec(), wins);
    wins
}

#[test]
fn what_the_blocking_search_holds_is_held_against_every_attack() {
    let mut random = Pcg64Mcg::seed_from_u64(9);
    let mut search = draw_detection::BlockingSearch::new();
    let mut only_by_search = 0;
    let mut lost = 0;
    for _ in 0..30_000 {
        // A few pieces for the attacker and many for the defender leave few lines, which still cross.
        let mut shuffled: Vec<Cell> = Size::Four.cells().collect();
        shuffled.shuffle(&mut random);
        let own = random.random_range(2..14);
        let others = random.random_range(20..30);
        let set = |range: Range<usize>| shuffled[range].iter().copied().collect::<CellSet>();
        let board = Board::new(Size::Four, set(0..own), set(own..own + others));
        let open = board.us.open_lines();
        let is_too_large = board.empty_cells_on(open).len() > 14;
        if !board.winning_cells().is_empty() || is_too_large || draw_detection::cannot_win(&board) {
            continue;
        }
        let lines: Vec<CellSet> = open.iter().map(|line| board.geometry.cells_of(line) & board.empty_cells()).collect();
        let is_held = search.cannot_win(&board);
        let is_lost = maker_wins(&lines, &mut HashMap::new());
        assert!(!(is_held && is_lost), "{lines:?}");
        only_by_search += usize::from(is_held);
        lost += usize::from(is_lost);
    }
    assert!(only_by_search > 20, "{only_by_search}");
    assert!(lost > 20, "{lost}");
}

/// Any change to the search or the neural nets moves this number. Update it when that was the intent.
#[test]
fn the_search_is_the_same_on_every_computer() {
    assert_eq!(bench::searches(1).map(|search| search.answer.nodes).sum::<u64>(), 89_087);
}
