//! What the menus and the dialogs do, and the ways from one mode to another.

use std::path::{Path, PathBuf};

use ttt3d_core::rules::Game;
use ttt3d_core::series::SeriesState;
use ttt3d_engine::coach::lesson::Topic;

use super::action::Action;
use super::board::GameToReview;
use super::collections::Collection;
use super::dialog::{Destination, Dialog, GalleryStart, LeavingCost, ManualSection, Question};
use super::effect::Effect;
use super::history::HistoryBrowser;
use super::input::{Connected, HistoryInput};
use super::lessons::Lessons;
use super::modes::{Activity, Screen};
use super::notice::Failure;
use super::puzzles::Puzzles;
use super::review::ReviewMode;
use super::skin_change;
use super::state::App;
use super::storage::StoreRequest;
use super::table::TableSession;
use super::trial::TrialStage;
use crate::net::Invitation;
use crate::store::{SavedGame, Setting, Switch};

impl App {
    pub(super) fn activate(&mut self, action: Action) {
        if !self.allows(action) {
            return;
        }
        let cx = &mut self.cx;
        match action {
            Action::Undo | Action::Redo if self.viewer.playback().is_some() => {
                self.viewer.step_playback(if action == Action::Undo { -1 } else { 1 });
            }
            Action::New | Action::Undo | Action::Redo => {
                self.viewer.reset();
                self.modes.shown_mut().activate(action, cx);
            }
            Action::Hint => {
                self.modes.shown_mut().activate(action, cx);
                self.viewer.ask_for_hint(self.modes.shown().board());
            }
            Action::Review => {
                self.modes.shown_mut().activate(action, cx);
                if let Some(game) = self.modes.shown().game_to_review() {
                    self.modes.enter_review(ReviewMode::review(game, cx));
                }
            }
            Action::Open => cx.show(Dialog::Open { folder: self.last_folder.clone() }),
            Action::Save => {
                if let Some(series) = self.modes.shown().series() {
                    self.ask_where_to_save(series);
                }
            }
            Action::Copy => cx.emit(Effect::Copy(self.modes.shown().board().game.to_text())),
            Action::Paste => cx.emit(Effect::ReadClipboard),
            Action::History => drop(self.history.get_or_insert_with(HistoryBrowser::default)),
            Action::GameOptions if self.modes.table().is_some() => self.modes.shown_mut().activate(action, cx),
            Action::GameOptions => cx.show(Dialog::Options(Box::new(self.modes.classic.state().clone()))),
            Action::ChangeSkin => {
                let size = self.modes.shown().board().game.size();
                let trial = cx.skins.trial.as_ref().filter(|trial| trial.stage == TrialStage::Offered);
                cx.show(Dialog::Gallery(GalleryStart {
                    size,
                    current: skin_change::source_for(size, cx),
                    tried: trial.map(|trial| trial.package.clone()),
                    defaults: cx.settings.default_skins(),
                }));
            }
            Action::Help => cx.show(Dialog::Manual(match self.modes.screen() {
                Screen::Classic(_) => ManualSection::Rules,
                Screen::Table(table) if table.is_network() => ManualSection::Network,
                Screen::Table(_) => ManualSection::Table,
                Screen::Review(_) => ManualSection::Review,
                Screen::Puzzles(_) => ManualSection::Puzzles,
                Screen::Lessons(_) => ManualSection::Lessons,
            })),
            Action::Shortcuts => cx.show(Dialog::Shortcuts),
            Action::About => cx.show(Dialog::About),
            Action::Puzzles => self.go(Destination::Puzzles(Collection::ForYou), None),
            Action::Lessons => {
                let topic = Lessons::first_not_done(&cx.progress).unwrap_or(Topic::Line);
                self.go(Destination::Lessons(topic), None);
            }
            Action::Table => self.go(Destination::LocalTable, None),
            Action::Host => self.go(Destination::HostDialog, None),
            Action::Join => self.go(Destination::JoinDialog(None), None),
            // The disk does not answer, and the user will not wait for it.
            Action::Quit if self.is_quitting => cx.ask(Question::QuitUnsaved),
            Action::Quit => self.go(Destination::Quit, None),
        }
    }

    pub(super) fn confirm(&mut self, question: Question) {
        match question {
            Question::LeaveTable { cost, destination } => self.go(destination, Some(cost)),
            Question::Resign { round, visitor, .. } => self.with_table(|table, cx| table.resign(round, visitor, cx)),
            Question::ResignClassic { loser, .. } => self.modes.classic.resign(loser, &mut self.cx),
            Question::QuitUnsaved => self.cx.emit(Effect::Quit),
            Question::ClearHistory => self.cx.store(StoreRequest::ClearHistory),
            Question::DiscardSeries(stored) => self.cx.store(StoreRequest::DiscardSeries(stored.key)),
        }
    }

    pub(super) fn go_back(&mut self) {
        if !self.viewer.close_playback() && !self.modes.leave_review() {
            self.go(Destination::Classic, None);
        }
    }

    /// Asks first if leaving a table costs anything other than what the user has `accepted`.
    pub(super) fn go(&mut self, destination: Destination, accepted: Option<LeavingCost>) {
        let is_there = match (&destination, self.modes.activity()) {
            (Destination::Puzzles(_), Some(Activity::Puzzles(_)))
            | (Destination::Lessons(_), Some(Activity::Lessons(_))) => true,
            (Destination::LocalTable, Some(Activity::Table(table))) => !table.is_network(),
            _ => false,
        };
        if is_there {
            self.modes.leave_review();
            return;
        }
        let cost = self.modes.table().and_then(TableSession::leaving_cost);
        if let Some(cost) = cost.filter(|cost| accepted.as_ref() != Some(cost)) {
            return self.cx.ask(Question::LeaveTable { cost, destination });
        }

        let (name, options, cx) = (self.network_name(), self.table_options(), &mut self.cx);
        self.modes.return_to_classic(cx);
        self.viewer.reset();
        match destination {
            Destination::Classic => {}
            Destination::Puzzles(collection) => {
                self.modes.enter(Activity::Puzzles(Box::new(Puzzles::new(collection, cx))))
            }
            Destination::Lessons(topic) => self.modes.enter(Activity::Lessons(Box::new(Lessons::new(topic)))),
            Destination::LocalTable => {
                cx.emit(Effect::Disconnect);
                self.modes.enter(Activity::Table(Box::new(TableSession::local(options, cx))));
            }
            Destination::HostDialog => {
                cx.effects.extend([Effect::Disconnect, Effect::ShowDialog(Dialog::Host { name, options })])
            }
            Destination::JoinDialog(invitation) => {
                cx.effects.extend([Effect::Disconnect, Effect::ShowDialog(Dialog::Join { name, invitation })])
            }
            Destination::File(path, game) => self.modes.classic.open(path, *game, cx),
            Destination::Pasted(game) => self.modes.classic.paste(game, cx),
            Destination::Series(stored) => self.modes.classic.resume(*stored, cx),
            Destination::Quit => {
                self.is_quitting = true;
                cx.store(StoreRequest::Retry);
            }
        }
    }

    /// No other table can be open: going to one ends every attempt to connect.
    pub(super) fn enter_network_table(&mut self, connected: Connected) {
        self.modes.return_to_classic(&mut self.cx);
        self.modes.enter(Activity::Table(Box::new(TableSession::connected(connected, &mut self.cx))));
    }

    pub(super) fn toggle(&mut self, switch: Switch) {
        if self.allows_switch(switch) {
            self.viewer.return_to_present();
            self.cx.remember(Setting::Switch(self.as_meant_here(switch), !self.is_on(switch)));
        }
    }

    /// Opens a saved game, or tries a skin.
    pub(super) fn open(&mut self, path: PathBuf) {
        self.last_folder = path.parent().map(Path::to_owned);
        self.opening = Some(path);
    }

    pub(super) fn paste(&mut self, text: &str) {
        if let Some(invitation) = Invitation::find_in(text) {
            return self.go(Destination::JoinDialog(Some(invitation)), None);
        }
        match Game::from_text(text, self.modes.classic.state().size()) {
            Ok(game) => self.go(Destination::Pasted(game), None),
            Err(error) => self.cx.show(Dialog::Error(Failure::Paste(error))),
        }
    }

    pub(super) fn save_as(&mut self, path: PathBuf, game: Box<SavedGame>) {
        self.last_folder = path.parent().map(Path::to_owned);
        if self.is_classic_series(&game.series) {
            self.modes.classic.set_file(path.clone());
        }
        self.cx.store(StoreRequest::SaveAs(path, game));
    }

    pub(super) fn use_history(&mut self, input: HistoryInput) {
        if self.history.is_none() {
            return;
        }
        match &input {
            HistoryInput::Save(entry) => return self.ask_where_to_save(SeriesState::of_record(&entry.record)),
            HistoryInput::Discard(stored) => return self.cx.ask(Question::DiscardSeries(stored.clone())),
            HistoryInput::Clear => return self.cx.ask(Question::ClearHistory),
            HistoryInput::Replay(entry) | HistoryInput::Review(entry) => {
                let open =
                    if matches!(input, HistoryInput::Replay(_)) { ReviewMode::replay } else { ReviewMode::review };
                self.modes.enter_review(open(GameToReview::of_entry(entry), &self.cx));
            }
            HistoryInput::Resume(stored) => self.go(Destination::Series(stored.clone()), None),
            HistoryInput::Close => {}
        }
        self.history = None;
    }

    fn ask_where_to_save(&mut self, series: SeriesState) {
        let file = self.modes.classic.file().filter(|_| self.is_classic_series(&series)).map(Path::to_owned);
        let game = Box::new(SavedGame { skin: self.cx.skins.reference(series.size()), series, id: None });
        self.cx.show(Dialog::Save { game, folder: self.last_folder.clone(), file });
    }

    /// The computer may have moved since the series was copied.
    fn is_classic_series(&self, series: &SeriesState) -> bool {
        let own = self.modes.classic.state();
        (&own.options, own.earlier_score) == (&series.options, series.earlier_score)
            && own.game.moves().starts_with(series.game.moves())
    }
}
