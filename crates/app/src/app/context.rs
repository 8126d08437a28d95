//! What every mode may use, and where it leaves its effects.

use ttt3d_core::rules::Game;
use ttt3d_core::series::{Identity, Player, Rename};

use super::dialog::{Dialog, Question};
use super::effect::{Effect, Sound};
use super::notice::{Failure, Notice};
use super::people::People;
use super::review::Explored;
use super::skin_choice::SkinChoice;
use super::storage::{HistoryChange, SeriesChange, StoreRequest};
use super::style::ColourScheme;
use super::time::Time;
use crate::store::history::HistoryEntry;
use crate::store::{AllProgress, Progress, ProgressChange, SavedGame, Setting, Settings, Switch};

pub struct Context {
    pub now: Time,
    pub settings: Settings,
    pub all_progress: AllProgress,
    /// They are not known until the history has been read.
    pub people_in_history: Option<People>,
    /// The renames that the modes have yet to hear of.
    pub renames: Vec<Rename>,
    pub skins: SkinChoice,
    pub window_style: ColourScheme,
    pub notices: Vec<Notice>,
    pub effects: Vec<Effect>,
    /// How many store requests have not been answered.
    pub writes_pending: usize,
    pub history_revision: HistoryRevision,
    /// What has happened to the game of the mode that was last given an input.
    pub game_event: Option<GameEvent>,
    /// The unfinished game whose seat a network table may still be keeping for the user.
    pub game_with_ticket: Option<SavedGame>,
    /// The game that opening the table leads back to.
    pub game_with_table: Option<SavedGame>,
    pub explored: Explored,
}

/// The one source of a move's sound, and of the blinking at a game's end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameEvent {
    Moved,
    Ended,
}

/// Counts the requests that change the history, so that what was read from it earlier is known to be stale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HistoryRevision(u64);

impl Context {
    pub fn new(now: Time, settings: Settings, all_progress: AllProgress, skins: SkinChoice) -> Context {
        Context {
            now,
            settings,
            all_progress,
            people_in_history: None,
            renames: Vec::new(),
            skins,
            window_style: ColourScheme::default(),
            notices: Vec::new(),
            effects: Vec::new(),
            writes_pending: 0,
            history_revision: HistoryRevision::default(),
            game_event: None,
            game_with_ticket: None,
            game_with_table: None,
            explored: Explored::default(),
        }
    }

    pub fn style(&self) -> ColourScheme {
        self.window_style.with(self.settings.appearance)
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn store(&mut self, request: StoreRequest) {
        self.writes_pending += 1;
        if request.changes_history() {
            self.note_history_changed();
        }
        self.emit(Effect::Store(request));
    }

    pub fn note_history_changed(&mut self) {
        self.history_revision.0 += 1;
    }

    pub fn record(&mut self, entry: HistoryEntry) {
        self.store(StoreRequest::History(HistoryChange::Record(Box::new(entry))));
    }

    /// A job that reads the history waits for this, so that it sees what was on its way there.
    pub fn is_disk_up_to_date(&self) -> bool {
        self.writes_pending == 0
    }

    pub fn show(&mut self, dialog: Dialog) {
        self.emit(Effect::ShowDialog(dialog));
    }

    pub fn ask(&mut self, question: Question) {
        self.show(Dialog::Question(question));
    }

    pub fn fail(&mut self, failure: Failure) {
        self.show(Dialog::Error(failure));
    }

    /// Takes the output of a job that may fail, if it has come, and tells the user of a failure.
    pub fn unless_failed<T>(&mut self, output: Option<Result<T, Failure>>) -> Option<T> {
        match output? {
            Ok(value) => Some(value),
            Err(failure) => {
                self.fail(failure);
                None
            }
        }
    }

    pub fn play(&mut self, sound: Sound) {
        if self.settings.is_on(Switch::Sounds) {
            self.emit(Effect::Sound(sound));
        }
    }

    pub fn raise(&mut self, event: GameEvent) {
        self.game_event = self.game_event.max(Some(event));
    }

    /// Raises the event of the move that has led to this game.
    pub fn moved(&mut self, game: &Game) {
        self.raise(if game.position().outcome().is_some() { GameEvent::Ended } else { GameEvent::Moved });
    }

    pub fn notify(&mut self, notices: impl IntoIterator<Item = Notice>) {
        for notice in notices {
            self.notices.retain(|earlier| !notice.repeats(earlier));
            self.notices.push(notice);
        }
    }

    pub fn withdraw_notice_of_table_game(&mut self) {
        self.notices.retain(|notice| !matches!(notice, Notice::TableGameKept));
    }

    pub fn remember(&mut self, setting: Setting) {
        self.settings.apply(&setting);
        self.store(StoreRequest::Setting(setting));
    }

    /// Gives the person who is playing: player 1 of the user's own options, whatever file is on the board.
    pub fn person(&self) -> Identity {
        self.settings.options.identity(Player::One)
    }

    /// Lists the people who have a record, and those whose names the settings hold.
    pub fn people(&self) -> People {
        let options = &self.settings.options;
        let at_table = self.settings.names_at_table();
        let mut people = Vec::new();
        for player in Player::BOTH {
            people.push(options.identity(player));
            people.push(Identity::of_person(&at_table[player], player));
        }
        people.retain(|person| matches!(person, Identity::Named(_)));
        people.extend(self.people_in_history.iter().flat_map(People::all).cloned());
        people.extend(self.all_progress.people());
        People::of(people)
    }

    /// Gives a person another name in all that is kept of them.
    pub fn rename(&mut self, rename: Rename) {
        self.store(StoreRequest::History(HistoryChange::Rename(rename.clone())));
        self.store_progress(ProgressChange::Rename(rename.clone()));
        self.store(StoreRequest::Series(SeriesChange::Rename(rename.clone())));
        self.remember(Setting::Rename(rename.clone()));
        for game in self.game_with_ticket.iter_mut().chain(&mut self.game_with_table) {
            game.rename(&rename);
        }
        self.renames.push(rename);
    }

    pub fn progress(&self) -> &Progress {
        self.all_progress.of(&self.person())
    }

    pub fn change_progress(&mut self, change: impl FnOnce(&mut Progress)) {
        let mut progress = self.progress().clone();
        change(&mut progress);
        if progress != *self.progress() {
            self.store_progress(ProgressChange::Add(self.person(), progress));
        }
    }

    pub fn store_progress(&mut self, change: ProgressChange) {
        self.all_progress.apply(&change);
        self.store(StoreRequest::Progress(change));
    }
}
