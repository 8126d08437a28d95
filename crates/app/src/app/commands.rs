//! What the menus and the dialogs do, and the ways from one mode to another.

use ttt3d_core::rules::Game;
use ttt3d_core::series::SeriesState;
use ttt3d_engine::coach::lesson::Topic;

use super::action::{Action, Destination};
use super::board::GameToReview;
use super::collections::Collection;
use super::designer::DesignerInput;
use super::dialog::{Dialog, LeavingCost, Question};
use super::effect::Effect;
use super::history::HistoryBrowser;
use super::input::HistoryInput;
use super::lessons::Lessons;
use super::mode::Mode;
use super::notice::Failure;
use super::puzzles::Puzzles;
use super::review::ReviewMode;
use super::state::App;
use super::storage::StoreRequest;
use super::table::TableSession;
use crate::net::Invitation;
use crate::store::{Setting, Switch};

impl App {
    pub(super) fn activate(&mut self, action: Action) {
        if !self.allows(action) {
            return;
        }
        let cx = &mut self.cx;
        match action {
            Action::Undo if self.viewer.playback().is_some() => self.viewer.step_playback(-1),
            Action::Redo if self.viewer.playback().is_some() => self.viewer.step_playback(1),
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
            Action::GameOptions => self.modes.shown_mut().activate(action, cx),
            Action::Open => cx.show(Dialog::Open { folder: self.last_folder.clone() }),
            Action::Save => {
                if let Some(series) = self.modes.shown().series() {
                    self.ask_where_to_save(series);
                }
            }
            Action::Copy => cx.emit(Effect::Copy(self.modes.shown().board().game.to_text())),
            Action::Paste => cx.emit(Effect::ReadClipboard),
            Action::History => {
                self.history.get_or_insert_with(HistoryBrowser::default);
            }
            Action::ChangeSkin => self.open_gallery(),
            Action::Help => cx.show(Dialog::Manual(self.modes.shown().manual_section())),
            Action::Shortcuts => cx.show(Dialog::Shortcuts),
            Action::About => cx.show(Dialog::About),
            Action::Puzzles => self.go(Destination::Puzzles(Collection::ForYou)),
            Action::Lessons => {
                let topic = Lessons::first_not_done(&cx.progress).unwrap_or(Topic::Line);
                self.go(Destination::Lessons(topic));
            }
            Action::Table => self.go(Destination::LocalTable),
            Action::Host => self.go(Destination::HostDialog),
            Action::Join => self.go(Destination::JoinDialog(None)),
            // The disk does not answer, and the user will not wait for it.
            Action::Quit if self.is_quitting => cx.ask(Question::QuitUnsaved),
            Action::Quit => self.go(Destination::Quit),
        }
    }

    pub(super) fn confirm(&mut self, question: Question) {
        let cx = &mut self.cx;
        match question {
            Question::LeaveTable { cost, destination } => self.go_accepting(destination, Some(&cost)),
            Question::Resign { round, visitor, .. } => {
                self.modes.change(cx, |table: &mut TableSession, cx| table.resign(round, visitor, cx));
            }
            Question::SendAway { visitor, .. } => {
                self.modes.change(cx, |table: &mut TableSession, cx| table.send_away(visitor, cx));
            }
            Question::ResignClassic { loser, .. } => self.modes.classic.resign(loser, cx),
            Question::QuitUnsaved => cx.emit(Effect::Quit),
            Question::ClearHistory => cx.store(StoreRequest::ClearHistory),
            Question::DiscardSeries(stored) => cx.store(StoreRequest::DiscardSeries(stored.key)),
            Question::DiscardDesign => self.close_designer(),
            Question::SaveVariant(_) => self.update_designer(DesignerInput::SaveReplacing(None)),
            Question::RenameLook(look) => self.update_designer(DesignerInput::SaveReplacing(Some(look))),
            Question::RemoveLook(look) => self.remove_look(look),
            Question::MakeDefault(look) => cx.skins.make_default(&look),
            Question::KeepBoth(clash) => self.installer.keep_both(clash),
            Question::ReplaceRivals(clash) | Question::Update(clash) => self.installer.replace_rivals(clash),
        }
    }

    pub(super) fn go_back(&mut self) {
        if !self.viewer.close_playback() && !self.modes.leave_review() {
            self.go(Destination::Classic);
        }
    }

    pub(super) fn go(&mut self, destination: Destination) {
        self.go_accepting(destination, None);
    }

    /// Asks first if leaving costs anything other than what the user has accepted.
    fn go_accepting(&mut self, destination: Destination, accepted: Option<&LeavingCost>) {
        if self.is_open(&destination) {
            self.modes.leave_review();
            return;
        }
        let cost = self.modes.iter().find_map(Mode::leaving_cost);
        if let Some(cost) = cost
            && accepted != Some(&cost)
        {
            self.cx.ask(Question::LeaveTable { cost, destination });
            return;
        }
        self.modes.return_to_classic(&mut self.cx);
        self.viewer.reset();
        self.arrive(destination);
    }

    /// Says whether the destination is a mode that is open already, and should keep its place.
    fn is_open(&self, destination: &Destination) -> bool {
        match destination {
            Destination::Puzzles(_) => self.modes.find::<Puzzles>().is_some(),
            Destination::Lessons(_) => self.modes.find::<Lessons>().is_some(),
            Destination::LocalTable => self.table().is_some_and(|table| !table.is_network()),
            _ => false,
        }
    }

    fn arrive(&mut self, destination: Destination) {
        if matches!(destination, Destination::LocalTable | Destination::HostDialog | Destination::JoinDialog(_)) {
            self.stop_connecting();
        }
        let cx = &mut self.cx;
        let name = cx.settings.name_on_network();
        let options = cx.settings.table.unwrap_or_default();
        match destination {
            Destination::Classic => {}
            Destination::Puzzles(collection) => self.modes.enter(Puzzles::new(collection, cx)),
            Destination::Lessons(topic) => self.modes.enter(Lessons::new(topic)),
            Destination::LocalTable => self.modes.enter(TableSession::local(options, cx)),
            Destination::HostDialog => {
                let public_url = cx.settings.public_url.clone().unwrap_or_default();
                cx.show(Dialog::Host { name, options, public_url });
            }
            Destination::JoinDialog(invitation) => {
                let last_table = cx.settings.last_table.as_deref().and_then(Invitation::find_in);
                cx.show(Dialog::Join { name, invitation: invitation.or(last_table) });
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

    pub(super) fn toggle(&mut self, switch: Switch) {
        if self.allows_switch(switch) {
            self.viewer.return_to_present();
            self.cx.remember(Setting::Switch(self.stored_switch(switch), !self.is_on(switch)));
        }
    }

    pub(super) fn paste(&mut self, text: &str) {
        if let Some(invitation) = Invitation::find_in(text) {
            self.go(Destination::JoinDialog(Some(invitation)));
            return;
        }
        match Game::from_text(text, self.modes.classic.state().size()) {
            Ok(game) => self.go(Destination::Pasted(game)),
            Err(error) => self.cx.fail(Failure::Paste(error)),
        }
    }

    pub(super) fn use_history(&mut self, input: HistoryInput) {
        if self.history.is_none() {
            return;
        }
        let stays_open = matches!(input, HistoryInput::Save(_) | HistoryInput::Discard(_) | HistoryInput::Clear);
        match input {
            HistoryInput::Save(entry) => self.ask_where_to_save(SeriesState::of_record(&entry.record)),
            HistoryInput::Discard(stored) => self.cx.ask(Question::DiscardSeries(stored)),
            HistoryInput::Clear => self.cx.ask(Question::ClearHistory),
            HistoryInput::Replay(entry) => {
                self.modes.enter_review(ReviewMode::replay(GameToReview::of_entry(&entry), &self.cx));
            }
            HistoryInput::Review(entry) => {
                self.modes.enter_review(ReviewMode::review(GameToReview::of_entry(&entry), &self.cx));
            }
            HistoryInput::Resume(stored) => self.go(Destination::Series(stored)),
            HistoryInput::Close => {}
        }
        if !stays_open {
            self.history = None;
        }
    }
}
