//! The program's state, and what the window may read of it.

use std::path::PathBuf;
use std::time::Instant;

use ttt3d_core::rules::Size;
use ttt3d_core::series::Identity;
use ttt3d_skin::Source;

use super::action::Action;
use super::classic::ReviewSubject;
use super::context::Context;
use super::designer::Designer;
use super::gallery::Gallery;
use super::history::HistoryBrowser;
use super::input::ConnectRequest;
use super::installer::Installer;
use super::look_writes::LookWrites;
use super::mode::Mode;
use super::modes::Modes;
use super::next_step::NextStep;
use super::notice::Notice;
use super::open_file::OpenFile;
use super::scheduler::{Pending, Scheduler};
use super::skin_choice::{DefaultSkins, Trial};
use super::table::TableSession;
use super::time::Time;
use super::viewer::{BoardView, Viewer};
use crate::store::history::Ratings;
use crate::store::{Appearance, Progress, Switch};

pub struct App {
    pub(super) cx: Context,
    pub(super) modes: Modes,
    pub(super) viewer: Viewer,
    pub(super) history: Option<HistoryBrowser>,
    pub(super) gallery: Option<Gallery>,
    pub(super) installer: Installer,
    pub(super) look_writes: LookWrites,
    pub(super) scheduler: Scheduler,
    pub(super) opening: Pending<OpenFile>,
    /// The network table that is being opened or joined.
    pub(super) connecting: Option<ConnectRequest>,
    /// The folder that the file dialogs start in.
    pub(super) last_folder: Option<PathBuf>,
    /// When the writes that have failed are next tried.
    pub(super) retry_at: Option<Instant>,
    /// The user has asked to quit, and the last writes are awaited.
    pub(super) is_quitting: bool,
    /// A game, a score or some progress is among the writes that have failed.
    pub(super) has_unsaved: bool,
}

impl App {
    /// Gives the mode that is shown, if it has this type.
    pub fn shown<M: Mode>(&self) -> Option<&M> {
        self.modes.shown_as()
    }

    /// Gives the open table, even while a review covers it.
    pub fn table(&self) -> Option<&TableSession> {
        self.modes.find()
    }

    /// There is no board for the moment in which its skin is being loaded.
    pub fn board(&self) -> Option<BoardView> {
        self.viewer.view(self.modes.shown().board(), &self.cx)
    }

    pub fn history(&self) -> Option<&HistoryBrowser> {
        self.history.as_ref()
    }

    pub fn gallery(&self) -> Option<&Gallery> {
        self.gallery.as_ref()
    }

    pub fn designer(&self) -> Option<&Designer> {
        self.gallery.as_ref()?.designer.as_ref()
    }

    pub fn default_skins(&self) -> &DefaultSkins {
        self.cx.skins.defaults()
    }

    pub fn is_installing(&self) -> bool {
        self.installer.is_busy()
    }

    /// Says whether looks are being read or written. The gallery and the designer take no command meanwhile.
    pub fn is_busy_with_looks(&self) -> bool {
        self.is_writing_looks() || self.gallery().is_some_and(Gallery::is_waiting)
    }

    pub(super) fn is_writing_looks(&self) -> bool {
        self.installer.is_busy() || !self.look_writes.is_empty()
    }

    pub fn ratings(&self) -> Option<&Ratings> {
        self.modes.classic.ratings(&self.cx)
    }

    pub fn next_step(&self) -> Option<NextStep> {
        self.modes.classic.next_step(&self.cx)
    }

    pub fn review_button(&self) -> Option<ReviewSubject> {
        self.modes.classic.review_button(&self.cx)
    }

    pub fn person(&self) -> Identity {
        self.cx.person()
    }

    pub fn progress(&self) -> &Progress {
        self.cx.progress()
    }

    pub fn notices(&self) -> &[Notice] {
        &self.cx.notices
    }

    pub fn trial(&self) -> Option<&Trial> {
        self.cx.skins.trial()
    }

    /// Gives the time that came with the last input.
    pub fn now(&self) -> Time {
        self.cx.now
    }

    pub fn allows(&self, action: Action) -> bool {
        match (action, self.viewer.playback()) {
            (Action::Undo, Some(playback)) => playback.shown() > 0,
            (Action::Redo, Some(playback)) => !playback.is_at_end(),
            _ => self.modes.allows(action),
        }
    }

    pub fn allows_switch(&self, switch: Switch) -> bool {
        switch != Switch::Threats || self.modes.shown().board().allows_threat_marks
    }

    /// Says how the menu shows the switch in this mode.
    pub fn is_on(&self, switch: Switch) -> bool {
        if switch == Switch::MoveList {
            return self.cx.settings.choice(switch).unwrap_or_else(|| self.modes.shown().board().has_room_for_moves);
        }
        self.allows_switch(switch) && self.cx.settings.is_on(self.stored_switch(switch))
    }

    pub fn appearance(&self) -> Appearance {
        self.cx.settings.appearance
    }

    /// Gives the skin whose files are to be watched for changes.
    pub fn series_skin(&self) -> Option<Source> {
        self.cx.skins.source(self.series_size()).cloned()
    }

    /// Says when [`Input::Tick`](super::Input::Tick) will next change something.
    pub fn next_change(&self) -> Option<Instant> {
        let of_modes = self.modes.iter().filter_map(|mode| mode.next_change(self.cx.now.instant));
        let of_others = [self.viewer.next_change(), self.scheduler.next_due(), self.retry_at];
        of_modes.chain(of_others.into_iter().flatten()).min()
    }

    /// Gives the size of the board that is shown.
    pub(super) fn board_size(&self) -> Size {
        self.modes.shown().board().game.size()
    }

    /// Gives the size of the classic series, even while another mode covers it.
    pub(super) fn series_size(&self) -> Size {
        self.modes.classic.state().size()
    }

    /// The menu has one switch for the cube, but the table stores its choice apart from the other modes.
    pub(super) fn stored_switch(&self, switch: Switch) -> Switch {
        if switch == Switch::Cube { self.modes.shown().board().lineup.cube_switch } else { switch }
    }
}
