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
    /// The first entrant's side. Without one, the entrants take turns to start, and play each opening from both sides.
    pub side: Option<Side>,
    /// How many first moves are random.
    pub opening: usize,
    /// How many games are played before those that count.
    pub warm_up: usize,
    pub games: usize,
    pub seed: u64,
}

/// The result of a match for the first entrant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MatchResult {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    pub different_games: usize,
}

impl MatchResult {
    pub fn score(&self) -> f64 {
        let points = self.wins as f64 + self.draws as f64 / 2.0;
        let games = self.wins + self.draws + self.losses;
        points / games as f64
    }
}

impl Match {
    pub fn play(&self, mut on_game: impl FnMut()) -> MatchResult {
        let mut player = MatchPlayer::new(self.entrants[0], self.size, 2 * self.seed);
        let mut opponent = MatchPlayer::new(self.entrants[1], self.size, 2 * self.seed + 1);
        let mut result = MatchResult::default();
        let mut different_games = HashSet::new();
        for number in 0..self.warm_up + self.games {
            let side = self.side.unwrap_or(Side::of_move(number));
            let opening_number = if self.side.is_some() { number } else { number / 2 };
            let mut game = self.random_opening(opening_number);
            let outcome = loop {
                if let Some(outcome) = game.position().outcome() {
                    break outcome;
                }
                let mover = if game.position().side_to_move() == side { &mut player } else { &mut opponent };
                let cell = mover.choose(&game);
                game.play(cell).expect("the players make legal moves");
            };
            player.note_result(&game, outcome, side);
            opponent.note_result(&game, outcome, side.other());
            if number >= self.warm_up {
                match outcome {
                    Outcome::Win(winner) if winner == side => result.wins += 1,
                    Outcome::Win(_) => result.losses += 1,
                    Outcome::Draw => result.draws += 1,
                }
                different_games.insert(game.notation());
            }
            on_game();
        }
        MatchResult { different_games: different_games.len(), ..result }
    }

    /// The same seed and number give the same opening.
    fn random_opening(&self, number: usize) -> Game {
        let mut random = Pcg64Mcg::seed_from_u64((self.seed << 32) + number as u64);
        let mut game = Game::new(self.size);
        while game.moves().len() < self.opening && game.position().outcome().is_none() {
            let cell = game.position().empty_cells().iter().choose(&mut random);
            game.play(cell.expect("an unfinished game has an empty cell")).expect("an empty cell is a legal move");
        }
        game
    }
}

enum MatchPlayer {
    Partner(Partner),
    Engine(Box<EnginePlayer>),
}

impl MatchPlayer {
    fn new(entrant: Entrant, size: Size, seed: u64) -> MatchPlayer {
        match entrant.contestant {
            Contestant::Partner(kind) => MatchPlayer::Partner(Partner::new(kind, seed)),
            Contestant::Engine(_) | Contestant::Matching => {
                MatchPlayer::Engine(Box::new(EnginePlayer::new(entrant, size, seed)))
            }
        }
    }

    fn choose(&mut self, game: &Game) -> Cell {
        match self {
            MatchPlayer::Partner(partner) => partner.choose(game),
            MatchPlayer::Engine(player) => player.choose(game),
        }
    }

    fn note_result(&mut self, game: &Game, outcome: Outcome, side: Side) {
        match self {
            MatchPlayer::Partner(partner) if outcome == Outcome::Win(side) => partner.note_win(game, side),
            MatchPlayer::Partner(_) => {}
            MatchPlayer::Engine(player) => player.note_result(game, outcome, side),
        }
    }
}

struct EnginePlayer {
    entrant: Entrant,
    engine: Engine,
    experience: Experience,
    opponents_rating: Rating,
}

impl EnginePlayer {
    fn new(entrant: Entrant, size: Size, seed: u64) -> EnginePlayer {
        EnginePlayer {
            entrant,
            engine: Engine::new(seed, entrant.resources),
            experience: Experience::default(),
            opponents_rating: Rating::newcomer(size),
        }
    }

    fn choose(&mut self, game: &Game) -> Cell {
        let mut request = Request::for_move(game, self.strength(game.size()), self.entrant.limits);
        request.experience = self.experience.clone();
        let answer = self.engine.search(&request, &Stop::default()).expect("the game is not over");
        answer.cell
    }

    fn note_result(&mut self, game: &Game, outcome: Outcome, side: Side) {
        let size = game.size();
        let strength = self.strength(size);
        self.opponents_rating = self.opponents_rating.after_computer(size, strength, outcome, side.other());
        self.engine.forget();
        if let Outcome::Win(winner) = outcome {
            self.experience.add(game.position(), game.moves(), strength, winner == side);
        }
    }

    fn strength(&self, size: Size) -> Strength {
        match self.entrant.contestant {
            Contestant::Engine(strength) => strength,
            _ => self.opponents_rating.matching_strength(size),
        }
    }
}

#[cfg(test)]
mod tests;
