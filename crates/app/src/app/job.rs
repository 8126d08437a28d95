//! Work that takes too long for the time between two frames, and what comes of it.

use std::path::PathBuf;
use std::time::Duration;

use ttt3d_core::level::Strength;
use ttt3d_core::rules::{Cell, Game, GoodMoves, Position, Size};
use ttt3d_core::series::{GameRecord, SeriesState};
use ttt3d_engine::Value;
use ttt3d_engine::coach::attempt::{Reply, Try};
use ttt3d_engine::coach::hint::Hint;
use ttt3d_engine::coach::oversights::Oversights;
use ttt3d_engine::coach::review::Review;
use ttt3d_engine::coach::study::Analysis;
use ttt3d_files::FileError;
use ttt3d_skin::{Package, Skin, SkinError, Source};

use super::collections::Listed;
use super::next_step::NextStep;
use super::notice::Notice;
use crate::store::history::statistics::Filter;
use crate::store::history::{Contents, HistoryEntry, Ratings};
use crate::store::{LoadError, Progress, SavedGame, StoredSeries};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct JobId(pub(super) u64);

#[derive(Clone, Debug, PartialEq)]
pub enum Job {
    Move(Game, Strength),
    /// With the solution, if that is known.
    Hint(Game, Vec<Cell>),
    PuzzleReply(Try),
    /// With the strength to assume if the players' is not known.
    Review(GameRecord, Strength),
    Analyse(Game, Strength),
    FindGoodMoves(Game),
    Prove(Position),
    FindOwnPuzzles,
    FindNextStep(Box<(SeriesState, Progress)>),
    LoadHistory,
    LoadRatings,
    /// A saved game, or skins to try in this size.
    Open(PathBuf, Size),
    FindSkin(SkinQuery),
    /// `serial` tells two readings of one file apart.
    ReadSkin {
        source: Source,
        serial: u64,
    },
}

/// Which skin a size is to be shown on: the first of these that exists.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkinQuery {
    pub size: Size,
    /// One that a saved game brought along.
    pub own: Option<String>,
    /// A skin of any size, whose look is wanted in this one.
    pub look: Option<String>,
    /// The user's own choice of a default.
    pub default: Option<String>,
    /// Which of the game's defaults.
    pub is_dark: bool,
}

impl Job {
    pub fn computer_move((game, strength): (&Game, Strength)) -> Job {
        Job::Move(game.clone(), strength)
    }

    /// A reply in the same instant as the player's own move is easy to miss.
    pub(super) fn shortest_time(&self) -> Duration {
        Duration::from_millis(if matches!(self, Job::Move(..) | Job::PuzzleReply(_)) { 250 } else { 0 })
    }
}

#[derive(Debug)]
pub enum JobOutput {
    Move(Cell),
    Hint(Box<Hint>),
    PuzzleReply(Reply),
    Review(Box<Review>),
    /// After the review, one for each number of moves.
    Chance(usize, f32),
    Analysis(Box<Analysis>),
    GoodMoves(Option<GoodMoves>),
    Proof(Value),
    OwnPuzzles(Vec<Listed>),
    NextStep(NextStep),
    History(Box<LoadedHistory>),
    Ratings(Ratings),
    Game(PathBuf, Result<Box<SavedGame>, LoadError>),
    TriedSkin(Result<Box<LoadedSkin>, SkinError>),
    FoundSkin(Box<LoadedSkin>),
    ReadSkin {
        serial: u64,
        skin: Result<Box<LoadedSkin>, SkinError>,
    },
}

#[derive(Debug)]
pub struct LoadedHistory {
    pub path: PathBuf,
    pub games: Result<Contents, FileError>,
    pub ratings: Ratings,
    pub unfinished: Vec<StoredSeries>,
}

impl LoadedHistory {
    /// The oldest first.
    pub fn entries(&self) -> &[HistoryEntry] {
        self.games.as_ref().map_or(&[], |contents| &contents.entries)
    }

    /// In the latest of the games that count.
    pub fn oversights(&self, filter: &Filter) -> Oversights {
        const GAMES: usize = 100;
        let games =
            self.entries().iter().rev().filter_map(|entry| Some((&entry.record.game, filter.side_in(entry).ok()?)));
        let mut oversights = Oversights::default();
        games.take(GAMES).for_each(|(game, side)| oversights.add(game, side));
        oversights
    }

    /// A history that is too large to read can still be cleared.
    pub fn has_anything_to_clear(&self) -> bool {
        !self.unfinished.is_empty() || !self.games.as_ref().is_ok_and(|it| it.entries.is_empty() && it.damaged == 0)
    }
}

#[derive(Debug)]
pub struct LoadedSkin {
    pub skin: Skin,
    /// What saved games and the settings know it by.
    pub reference: String,
    /// Why it is not the one that was asked for.
    pub notices: Vec<Notice>,
    /// What there is to install, if the user has asked for a skin that is not installed.
    pub package: Option<Package>,
}
