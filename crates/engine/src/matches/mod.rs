//! Plays matches between the engine's strengths and the sparring partners.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::IteratorRandom;
use rand_pcg::Pcg64Mcg;
use ttt3d_core::level::Strength;
use ttt3d_core::rating::Rating;
use ttt3d_core::rules::{Cell, Game, Outcome, Side, Size};

use crate::engine::sparring::{Partner, PartnerKind};
use crate::engine::{Engine, Experience, Limits, Request, Resources, Stop};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contestant {
    Engine(Strength),
    /// The engine, at the strength that follows its opponent's results.
    Matching,
    Partner(PartnerKind),
}

/// A contestant, and what it may use at full strength.
#[derive(Clone, Copy, Debug)]
pub struct Entrant {
    pub contestant: Contestant,
    pub limits: Limits,
    pub resources: Resources,
}

#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub size: Size,
    pub entrants: [Entrant; 2],
    /// The first entrant's. Without one they take turns, and play each opening from both sides.
    pub side: Option<Side>,
    /// How many first moves are random.
    pub opening: usize,
    /// Played before the games that count.
    pub warm_up: usize,
    pub games: usize,
    pub seed: u64,
}

/// For the first entrant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchResult {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub different_games: usize,
}

impl MatchResult {
    pub fn score(&self) -> f64 {
        (self.wins as f64 + self.draws as f64 / 2.0) / (self.wins + self.draws + self.losses) as f64
    }
}

impl Match {
    pub fn play(&self, mut on_game: impl FnMut()) -> MatchResult {
        let mut players =
            [0, 1].map(|index| MatchPlayer::new(self.entrants[index], self.size, 2 * self.seed + index as u64));
        let (mut result, mut games) = (MatchResult::default(), HashSet::new());
        for number in 0..self.warm_up + self.games {
            let side = self.side.unwrap_or(Side::of_move(number));
            let mut game = self.opening(if self.side.is_some() { number } else { number / 2 });
            let outcome = loop {
                if let Some(outcome) = game.position().outcome() {
                    break outcome;
                }
                let cell = players[usize::from(game.position().side_to_move() != side)].choose(&game);
                game.play(cell).expect("the players make legal moves");
            };
            for (player, side) in players.iter_mut().zip([side, side.other()]) {
                player.note_result(&game, outcome, side);
            }
            if number >= self.warm_up {
                match outcome {
                    Outcome::Win(winner) if winner == side => result.wins += 1,
                    Outcome::Win(_) => result.losses += 1,
                    Outcome::Draw => result.draws += 1,
                }
                games.insert(game.notation());
            }
            on_game();
        }
        MatchResult { different_games: games.len(), ..result }
    }

    fn opening(&self, number: usize) -> Game {
        let (mut game, mut random) = (Game::new(self.size), Pcg64Mcg::seed_from_u64((self.seed << 32) + number as u64));
        while let Some(cell) = game.position().empty_cells().iter().choose(&mut random) {
            if game.moves().len() == self.opening || game.play(cell).is_err() {
                break;
            }
        }
        game
    }
}

enum MatchPlayer {
    Partner(Partner),
    Computer(Box<Computer>),
}

struct Computer {
    entrant: Entrant,
    engine: Engine,
    experience: Experience,
    opponent: Rating,
}

impl MatchPlayer {
    fn new(entrant: Entrant, size: Size, seed: u64) -> MatchPlayer {
        if let Contestant::Partner(kind) = entrant.contestant {
            return MatchPlayer::Partner(Partner::new(kind, seed));
        }
        let (engine, opponent) = (Engine::new(seed, entrant.resources), Rating::newcomer(size));
        MatchPlayer::Computer(Box::new(Computer { entrant, engine, experience: Experience::default(), opponent }))
    }

    fn choose(&mut self, game: &Game) -> Cell {
        match self {
            MatchPlayer::Partner(partner) => partner.choose(game),
            MatchPlayer::Computer(computer) => {
                let request = Request::for_move(game, computer.strength(game.size()), computer.entrant.limits);
                let request = Request { experience: computer.experience.clone(), ..request };
                computer.engine.search(&request, &Stop::default()).expect("the game is not over").cell
            }
        }
    }

    fn note_result(&mut self, game: &Game, outcome: Outcome, side: Side) {
        match self {
            MatchPlayer::Partner(partner) if outcome == Outcome::Win(side) => partner.note_win(game, side),
            MatchPlayer::Partner(_) => {}
            MatchPlayer::Computer(computer) => {
                let own = Rating::of_computer(game.size(), computer.strength(game.size()));
                computer.opponent = computer.opponent.after(own, outcome, side.other());
                computer.engine.forget();
                if let Outcome::Win(winner) = outcome {
                    computer.experience.add(game.position(), game.moves(), winner == side);
                }
            }
        }
    }
}

impl Computer {
    fn strength(&self, size: Size) -> Strength {
        match self.entrant.contestant {
            Contestant::Engine(strength) => strength,
            _ => self.opponent.matching_strength(size),
        }
    }
}

#[cfg(test)]
mod tests;
