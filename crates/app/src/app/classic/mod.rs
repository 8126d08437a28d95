//! The classic game: one series, its autosave, and the way back to the series before it.

mod advice;
mod consequence;
mod input;
mod recording;
mod replaced;

use std::path::{Path, PathBuf};

use advice::Advice;
#[cfg(test)]
pub use advice::LoadRatings;
pub use consequence::OptionsConsequence;
pub use input::ClassicInput;
use recording::{imported, record, record_if_missing};
use replaced::{Replaced, Replacement};
use ttt3d_core::level::Difficulty;
use ttt3d_core::rules::{Cell, Game, Side, Size};
use ttt3d_core::series::{
    GameOrigin, Opponent, Options, Player, Rename, Series, SeriesEffect, SeriesEvent, SeriesState,
};

use super::action::Action;
use super::board::{BoardState, GameToReview, Lineup};
use super::computer_move::FindMove;
use super::context::{Context, GameEvent};
use super::dialog::Question;
use super::effect::Effect;
use super::mode::{Mode, ModeInput};
use super::next_step::NextStep;
use super::scheduler::Jobs;
use super::storage::{SeriesChange, StoreRequest};
use crate::store::history::Ratings;
use crate::store::{GameId, GameOption, SavedGame, SeriesKey, Setting, Switch};

pub struct Classic {
    series: Series,
    game_id: GameId,
    /// New starts with the user's own options, whatever file has been opened.
    own_options: Options,
    /// The file that the series came from, or was last saved to.
    file: Option<PathBuf>,
    last_finished: Option<SeriesState>,
    replaced: Option<Replaced>,
    /// What the autosave has been told.
    autosaved: Option<SavedGame>,
    advice: Advice,
}

/// What the button beside the classic game reviews.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewSubject {
    ThisGame,
    LastGame,
}

impl Classic {
    /// The game is as the autosave has it, or blank.
    pub fn new(game: SavedGame, own_options: Options, last_finished: Option<SeriesState>, cx: &mut Context) -> Classic {
        cx.skins.bring_along(game.series.size(), &game.skin);
        let mut classic = Classic {
            series: Series::new(game.series.clone()),
            game_id: game.id.clone().unwrap_or_else(GameId::random),
            own_options,
            file: None,
            last_finished,
            replaced: None,
            autosaved: None,
            advice: Advice::default(),
        };
        record_if_missing(&game, cx);
        // A finished game is written again, since its ending may have come from the history.
        if game.series.result().is_none() {
            classic.autosaved = Some(classic.saved_game(cx));
        }
        classic
    }

    pub fn state(&self) -> &SeriesState {
        self.series.state()
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub fn set_file(&mut self, path: PathBuf) {
        self.file = Some(path);
    }

    /// Says whether this is the series that was copied earlier. The computer may have moved since.
    pub fn continues(&self, earlier: &SeriesState) -> bool {
        let state = self.state();
        state.options == earlier.options
            && state.earlier_score == earlier.earlier_score
            && state.game.begins_with(&earlier.game)
    }

    /// Gives the series that Undo would bring back.
    pub fn replaced(&self) -> Option<&SeriesState> {
        let replaced = self.replaced.as_ref()?;
        replaced.is_on_offer_in(self.state()).then_some(&replaced.game.series)
    }

    /// Says whether Review means the game before this one.
    pub fn reviews_last_game(&self) -> bool {
        self.state().is_fresh() && self.last_finished.is_some()
    }

    /// Lets Undo bring back a series that was set aside in an earlier run.
    pub fn offer(&mut self, game: SavedGame) {
        self.replaced = Some(Replaced {
            game,
            file: None,
            cause: Replacement::New,
            own_options: self.own_options.clone(),
            moves_given: self.state().game.moves().len(),
        });
    }

    pub(super) fn ratings(&self, cx: &Context) -> Option<&Ratings> {
        self.advice.ratings(self.state(), cx)
    }

    pub(super) fn next_step(&self, cx: &Context) -> Option<NextStep> {
        self.advice.next_step(self.state(), cx)
    }

    /// There is no such button while the card offers the review, or is about to.
    pub(super) fn review_button(&self, cx: &Context) -> Option<ReviewSubject> {
        let state = self.state();
        let is_on_card =
            cx.settings.is_on(Switch::NextStep) && matches!(self.next_step(cx), None | Some(NextStep::Review(_)));
        if state.result().is_some() && !state.game.moves().is_empty() && !is_on_card {
            return Some(ReviewSubject::ThisGame);
        }
        (self.reviews_last_game() && !state.is_blank()).then_some(ReviewSubject::LastGame)
    }

    pub fn update(&mut self, input: ClassicInput, cx: &mut Context) {
        match input {
            ClassicInput::NextGame if self.state().result().is_some() => {
                self.replaced = None;
                self.handle(SeriesEvent::NextGame, cx);
                cx.emit(Effect::FocusBoard);
            }
            ClassicInput::NextGame => {}
            ClassicInput::NextGameAt(level) => {
                self.configure(self.state().options.with_difficulty(Difficulty::Level(level)), cx);
                self.update(ClassicInput::NextGame, cx);
            }
            ClassicInput::Resign => {
                if let Some(loser) = self.state().resigning_player() {
                    cx.ask(Question::ResignClassic { loser, name: self.state().options.identity(loser) });
                }
            }
            ClassicInput::Configure(options) => self.configure(options, cx),
            ClassicInput::Resize(size) => self.resize(size, cx),
            ClassicInput::Accept(size, options) => {
                // The size comes first, so that a series that is set aside keeps its options.
                self.resize(size, cx);
                self.configure(options, cx);
            }
        }
    }

    pub fn start_new_series(&mut self, cx: &mut Context) {
        self.replace(SeriesState::new(self.state().size(), self.own_options.clone()), Replacement::New, cx);
    }

    /// A file that has nothing but variations leaves the series alone.
    pub fn open(&mut self, path: PathBuf, game: SavedGame, cx: &mut Context) {
        let series = &game.series;
        if series.is_blank() && series.game.moves().is_empty() && !series.variations.is_empty() {
            cx.explored.add(&series.game, &series.variations);
            return;
        }
        self.replace_with_saved(imported(game.series, game.skin), cx);
        self.file = Some(path);
    }

    pub fn resign(&mut self, loser: Player, cx: &mut Context) {
        self.handle(SeriesEvent::Resign(loser), cx);
    }

    /// The user takes the side that is to move.
    pub fn paste(&mut self, game: Game, cx: &mut Context) {
        let is_second_to_move = game.position().side_to_move() == Side::Second;
        let is_against_computer = self.own_options.opponent == Opponent::Computer;
        let started_by = if is_second_to_move && is_against_computer { Player::Two } else { Player::One };
        let blank = SeriesState::new(game.size(), self.own_options.clone());
        let next_starter = blank.options.starter_after(started_by);
        let skin = cx.skins.reference(game.size());
        self.replace_with_saved(imported(SeriesState { game, started_by, next_starter, ..blank }, skin), cx);
    }

    /// Resuming somebody else's series makes them the person who is playing.
    pub fn resume(&mut self, key: SeriesKey, game: SavedGame, cx: &mut Context) {
        record_if_missing(&game, cx);
        let options = &game.series.options;
        let is_own = Player::BOTH.into_iter().any(|player| options.identity(player).is_same(&cx.person()));
        if !is_own && cx.people().contains(&options.identity(Player::One)) {
            self.remember_options(GameOption::changes(&self.own_options, options), cx);
        }
        self.replace_with_saved(game, cx);
        // Undo is for the moves of the resumed game. The series before it is in the same list that this came from.
        self.replaced = None;
        cx.store(StoreRequest::Series(SeriesChange::Resume(key)));
    }

    /// Starts a new series in this size, for the same players.
    pub fn resize(&mut self, size: Size, cx: &mut Context) {
        if size != self.state().size() {
            self.replace(SeriesState::new(size, self.state().options.clone()), Replacement::Chosen, cx);
            cx.skins.remember(size);
        }
    }

    /// Changes the options of this series alone.
    pub fn override_options(&mut self, options: Options, cx: &mut Context) {
        self.handle(SeriesEvent::Configure(options), cx);
    }

    /// Sets a matching computer to the player's rating, until the game has begun.
    fn match_strength(&mut self, cx: &mut Context) {
        let Some(ratings) = self.ratings(cx) else { return };
        let state = self.state();
        if !state.options.is_matching() || !state.is_fresh() || state.assisted {
            return;
        }
        let difficulty = Difficulty::Matched(ratings.rating(state.size()).matching_strength(state.size()));
        if difficulty != state.options.difficulty() {
            self.override_options(state.options.with_difficulty(difficulty), cx);
            if self.own_options.is_matching() {
                self.remember_options(vec![GameOption::Difficulty(difficulty)], cx);
            }
        }
    }

    /// Takes the variations of a review of this game. The game has had help once any review shows its position.
    pub fn follow_review(&mut self, review: &dyn Mode, cx: &mut Context) {
        if let Some(reviewed) = review.series()
            && self.has_game_of(&reviewed)
        {
            self.series.set_variations(reviewed.variations);
        }
        if self.state().is_in_progress() && self.state().game.position() == review.board().game.position() {
            self.handle(SeriesEvent::Assist, cx);
        }
    }

    /// What is tried on an empty board belongs to no game.
    fn has_game_of(&self, reviewed: &SeriesState) -> bool {
        let has_computer_answered = reviewed.is_in_progress() && self.continues(reviewed);
        !reviewed.game.moves().is_empty() && (self.state().game == reviewed.game || has_computer_answered)
    }

    /// Has the series written, if it has changed.
    fn autosave(&mut self, cx: &mut Context) {
        let game = self.saved_game(cx);
        if self.autosaved.as_ref() != Some(&game) {
            self.autosaved = Some(game.clone());
            cx.store(StoreRequest::Series(SeriesChange::Save(Box::new(game))));
        }
    }

    fn saved_game(&self, cx: &Context) -> SavedGame {
        let series = self.state().clone();
        let skin = cx.skins.reference(series.size());
        SavedGame { id: Some(self.game_id.clone()), ..SavedGame::new(series, skin) }
    }

    fn handle(&mut self, event: SeriesEvent, cx: &mut Context) {
        let before = self.state().clone();
        for effect in self.series.handle(event) {
            match effect {
                SeriesEffect::Moved => cx.moved(&self.state().game),
                SeriesEffect::Forfeited => cx.raise(GameEvent::Ended),
                SeriesEffect::Ended => record(self.state(), self.game_id.clone(), cx),
            }
        }
        // Whatever ends on the board from here on is another game to the history, unless the game was imported.
        let is_reopened = before.result().is_some() && self.state().result().is_none();
        let is_another_game = is_reopened || before.started_by != self.state().started_by;
        if is_another_game && self.state().origin != GameOrigin::Imported {
            self.game_id = GameId::random();
        }
        self.note_leaving(before);
    }

    fn note_leaving(&mut self, state: SeriesState) {
        if state.result().is_some() {
            self.last_finished = Some(state);
        }
    }

    fn configure(&mut self, options: Options, cx: &mut Context) {
        let changes = GameOption::changes(&self.state().options, &options);
        for rename in cx.people().first_names(&self.state().options, &options) {
            self.rename(&rename, cx);
            cx.rename(rename);
        }
        if self.state().options.has_same_players(&options) {
            self.override_options(options, cx);
        } else {
            self.replace(SeriesState::new(self.state().size(), options), Replacement::Chosen, cx);
        }
        self.remember_options(changes, cx);
    }

    fn remember_options(&mut self, changes: Vec<GameOption>, cx: &mut Context) {
        for option in changes {
            option.clone().apply_to(&mut self.own_options);
            cx.remember(Setting::Option(option));
        }
    }

    /// A game brings its skin along only to another size.
    fn replace_with_saved(&mut self, SavedGame { mut series, skin, id, .. }: SavedGame, cx: &mut Context) {
        if series.size() != self.state().size() {
            cx.skins.bring_along(series.size(), &skin);
        }
        cx.explored.add(&series.game, &series.variations);
        if !series.game.moves().is_empty() {
            series.variations = cx.explored.of(&series.game);
        }
        self.replace(series, Replacement::Opened, cx);
        self.game_id = id.unwrap_or_else(GameId::random);
    }

    /// This is the only way in which a series leaves the board. A blank one leaves an earlier offer standing.
    fn replace(&mut self, series: SeriesState, cause: Replacement, cx: &mut Context) {
        let game = self.saved_game(cx);
        let file = self.file.take();
        let moves_given = series.game.moves().len();
        self.note_leaving(game.series.clone());
        if !game.series.is_blank() {
            cx.store(StoreRequest::Series(SeriesChange::SetAside(Box::new(game.clone()))));
            self.autosaved = None;
            self.replaced = Some(Replaced { game, file, cause, own_options: self.own_options.clone(), moves_given });
        } else if let Some(replaced) = &mut self.replaced {
            replaced.moves_given = moves_given;
        }
        self.series = Series::new(series);
        self.game_id = GameId::random();
    }

    pub fn withdraw_offer_of(&mut self, game: &SavedGame) {
        self.replaced.take_if(|replaced| replaced.game == *game);
    }

    /// Returns to the series that was replaced.
    pub fn bring_back(&mut self, cx: &mut Context) {
        let Some(Replaced { game, file, cause, own_options, .. }) = self.replaced.take() else { return };
        let key = SeriesKey::for_setting_aside(&game);
        let size = game.series.size();
        self.replace_with_saved(game, cx);
        cx.store(StoreRequest::Series(SeriesChange::Resume(key)));
        self.file = file;
        self.replaced = None;
        cx.withdraw_notice_of_table_game();
        if cause == Replacement::Chosen {
            cx.skins.remember(size);
            self.remember_options(GameOption::changes(&self.own_options, &own_options), cx);
        }
        cx.emit(Effect::FocusBoard);
    }
}

impl ModeInput for ClassicInput {
    type Mode = Classic;

    fn apply(self, classic: &mut Classic, cx: &mut Context) {
        classic.update(self, cx);
    }
}

impl Mode for Classic {
    fn board(&self) -> BoardState {
        let state = self.state();
        BoardState {
            accepts_move: state.person_to_move().is_some(),
            proceeds: state.result().is_some(),
            has_room_for_moves: true,
            ..BoardState::new(state.game.clone(), Lineup::of_series(state))
        }
    }

    fn play(&mut self, cell: Cell, cx: &mut Context) {
        self.handle(SeriesEvent::Play(cell), cx);
    }

    fn proceed(&mut self, cx: &mut Context) {
        self.update(ClassicInput::NextGame, cx);
    }

    fn allows(&self, action: Action) -> bool {
        match action {
            Action::Undo => self.series.can_undo() || self.replaced().is_some(),
            Action::Redo => self.series.can_redo(),
            Action::Hint => self.state().person_to_move().is_some(),
            Action::Review => self.game_to_review().is_some(),
            _ => false,
        }
    }

    fn activate(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo if self.replaced().is_some() => self.bring_back(cx),
            Action::Undo => self.handle(SeriesEvent::Undo, cx),
            Action::Redo => self.handle(SeriesEvent::Redo, cx),
            Action::Review if self.reviews_last_game() => {}
            Action::Hint | Action::Review => self.handle(SeriesEvent::Assist, cx),
            _ => {}
        }
    }

    fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &mut Context) {
        if let Some((game, strength)) = self.state().computer_to_move()
            && let Some(cell) = jobs.poll(FindMove { game: game.clone(), strength })
        {
            self.handle(SeriesEvent::Answer(cell), cx);
        }
        self.advice.poll_jobs(self.series.state(), jobs, cx);
    }

    fn after_change(&mut self, cx: &mut Context) {
        self.match_strength(cx);
        let SeriesState { game, variations, .. } = self.state();
        if !game.moves().is_empty() {
            cx.explored.keep(game, variations);
        }
        self.advice.follow(self.series.state());
        self.autosave(cx);
    }

    fn rename(&mut self, rename: &Rename, _: &mut Context) {
        self.series.rename(rename);
        self.own_options.rename(rename);
        if let Some(series) = &mut self.last_finished {
            series.options.rename(rename);
        }
        if let Some(replaced) = &mut self.replaced {
            replaced.rename(rename);
        }
    }

    fn series(&self) -> Option<SeriesState> {
        Some(self.state().clone())
    }

    fn game_to_review(&self) -> Option<GameToReview> {
        let state = if self.reviews_last_game() { self.last_finished.as_ref()? } else { self.state() };
        (!state.game.moves().is_empty()).then(|| GameToReview::of_series(state))
    }
}
