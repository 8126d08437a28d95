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
use super::storage::{SeriesChange, StoreRequest};
use super::table::TableSession;
use crate::net::Invitation;
use crate::store::{SavedGame, SeriesKey, Setting, Switch};

impl App {
    pub(super) fn activate(&mut self, action: Action) {
        if !self.allows(action) {
            return;
        }
        let is_at_local_table = self.is_open(&Destination::LocalTable);
        let cx = &mut self.cx;
        match action {
            Action::Undo if self.viewer.playback().is_some() => self.viewer.step_playback(-1),
            Action::Redo if self.viewer.playback().is_some() => self.viewer.step_playback(1),
            Action::New if is_at_local_table => self.go(Destination::NewLocalTable),
            Action::New => self.go(Destination::NewSeries),
            Action::Undo | Action::Redo => {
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
                    self.modes.enter_review(ReviewMode::new(game, cx));
                }
            }
            Action::Explore => self.explore(Game::new(self.board_size())),
            Action::TellTime => self.modes.shown_mut().activate(action, cx),
            Action::GameOptions => cx.show(match self.modes.find::<TableSession>() {
                Some(table) => Dialog::TableOptions(table.setup(cx)),
                None => Dialog::Options(Box::new(self.modes.classic.state().clone()), cx.people()),
            }),
            Action::Open => cx.show(Dialog::Open { folder: self.last_folder.clone() }),
            Action::Save => {
                if let Some(series) = self.modes.shown().series() {
                    self.ask_where_to_save(series);
                }
            }
            Action::Copy => cx.emit(Effect::Copy(self.modes.shown().board().game.to_text())),
            Action::Paste => cx.emit(Effect::ReadClipboard),
            Action::History => {
                self.history.get_or_insert_with(|| HistoryBrowser::new(cx.person()));
            }
            Action::ChangeSkin => self.open_gallery(),
            Action::Help => cx.show(Dialog::Manual(self.modes.shown().manual_section())),
            Action::Shortcuts => cx.show(Dialog::Shortcuts),
            Action::About => cx.show(Dialog::About),
            Action::Puzzles => self.go(Destination::Puzzles(Collection::ForYou)),
            Action::Lessons => {
                let topic = Lessons::first_not_done(cx.progress()).unwrap_or(Topic::Line);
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
            Question::ClearHistory => {
                cx.game_with_table = None;
                cx.store(StoreRequest::ClearHistory);
            }
            Question::DiscardSeries(stored) => {
                cx.game_with_table.take_if(|game| game.table == stored.game.table);
                cx.store(StoreRequest::DiscardSeries(stored.key));
            }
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
        if matches!(destination, Destination::Quit) && self.is_open(&Destination::LocalTable) {
            // The table stays in its autosave, so that the next start leads back to it.
            self.modes.change(&mut self.cx, |table: &mut TableSession, cx| table.set_paused(true, cx));
        } else {
            self.modes.return_to_classic(&mut self.cx);
        }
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
        if destination.is_table() {
            self.stop_connecting();
        }
        let cx = &mut self.cx;
        let name = cx.settings.name_on_network();
        let options = cx.settings.table.unwrap_or_default();
        match destination {
            Destination::Classic => {}
            Destination::NewSeries => self.modes.classic.start_new_series(cx),
            Destination::Puzzles(collection) => self.modes.enter(Puzzles::new(collection, cx)),
            Destination::Lessons(topic) => self.modes.enter(Lessons::new(topic)),
            Destination::LocalTable => match cx.game_with_table.take() {
                Some(game) => self.resume(SeriesKey::for_setting_aside(&game), game),
                None => self.modes.enter(TableSession::local(options, cx)),
            },
            Destination::NewLocalTable => {
                cx.game_with_table = None;
                self.modes.enter(TableSession::local(options, cx));
            }
            Destination::HostDialog => {
                let public_url = cx.settings.public_url.clone().unwrap_or_default();
                cx.show(Dialog::Host { name, people: cx.people(), options, public_url });
            }
            Destination::JoinDialog(invitation) => {
                let last_table = cx.settings.last_table.as_deref().and_then(Invitation::find_in);
                cx.show(Dialog::Join { name, people: cx.people(), invitation: invitation.or(last_table) });
            }
            Destination::File(path, game) => {
                let opened = game.series.clone();
                self.modes.classic.open(path, *game, cx);
                self.review_variations_of(&opened);
            }
            Destination::Pasted(game) if game.position().outcome().is_some() => {
                self.modes.enter_review(ReviewMode::new(GameToReview::of_strangers(game), cx));
            }
            Destination::Pasted(game) => self.modes.classic.paste(game, cx),
            Destination::Series(stored) => self.resume(stored.key, stored.game),
            Destination::Quit => {
                self.is_quitting = true;
                cx.store(StoreRequest::Retry);
            }
        }
    }

    /// Opens the review without a game, and shows these moves there.
    fn explore(&mut self, game: Game) {
        let mut review = ReviewMode::new(GameToReview::of_strangers(Game::new(game.size())), &self.cx);
        review.visit(game);
        self.modes.enter_review(review);
    }

    /// A file with variations opens in the review, where they are.
    pub(super) fn review_variations_of(&mut self, opened: &SeriesState) {
        let Some(first_variation) = opened.variations.all().first() else { return };
        if opened.game.moves().is_empty() {
            self.explore(first_variation.clone());
        } else {
            self.modes.enter_review(ReviewMode::new(GameToReview::of_series(opened), &self.cx));
        }
    }

    /// An unfinished game goes on where it was left: at the table, or in the classic window.
    fn resume(&mut self, key: SeriesKey, game: SavedGame) {
        let cx = &mut self.cx;
        match game.table {
            Some(table) => {
                cx.game_with_table.take_if(|game| game.table.as_ref() == Some(&table));
                cx.store(StoreRequest::TableGame(SeriesChange::Resume(key)));
                self.modes.enter(TableSession::resumed(table, cx));
            }
            None => self.modes.classic.resume(key, game, cx),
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
        let is_reviewing = self.shown::<ReviewMode>().is_some();
        let usual_size = if is_reviewing { self.board_size() } else { self.series_size() };
        match Game::from_text(text, usual_size) {
            Ok(game) if is_reviewing && game.size() == usual_size => {
                self.viewer.reset();
                self.modes.change(&mut self.cx, |review: &mut ReviewMode, _| review.visit(game));
            }
            Ok(game) if is_reviewing => self.explore(game),
            Ok(game) => self.go(Destination::Pasted(game)),
            Err(error) => self.cx.fail(Failure::Paste(error)),
        }
    }

    pub(super) fn use_history(&mut self, input: HistoryInput) {
        let Some(history) = &mut self.history else { return };
        match input {
            HistoryInput::Show(person) => history.show(person),
            HistoryInput::Turn(by) => history.turn_page(by),
            HistoryInput::Rename(name) => history.rename(name, &mut self.cx),
            HistoryInput::Discard(stored) => self.cx.ask(Question::DiscardSeries(stored)),
            HistoryInput::Clear => self.cx.ask(Question::ClearHistory),
            HistoryInput::Review(entry) => {
                self.history = None;
                self.modes.enter_review(ReviewMode::new(GameToReview::of_entry(&entry), &self.cx));
            }
            HistoryInput::Resume(stored) => {
                self.history = None;
                self.go(Destination::Series(stored));
            }
            HistoryInput::Close => self.history = None,
        }
    }
}
