//! What choosing, trying and reloading a skin does to the classic series, whose size may change.

use ttt3d_skin::{Problem, SkinError};

use super::loading::{LoadedSkin, Purpose, SkinReading};
use super::trial::BeforeTrial;
use crate::app::classic::Classic;
use crate::app::input::SkinInput;
use crate::app::notice::{Failure, Notice};
use crate::app::scheduler::OwnerId;
use crate::app::state::App;
use crate::store::Setting;

impl App {
    pub(in crate::app) fn update_skin(&mut self, input: SkinInput) {
        match input {
            SkinInput::Reload => {
                if let Some(source) = self.series_skin() {
                    self.cx.skins.read(source, Purpose::Reload);
                }
            }
            SkinInput::Install => {
                if let Some(package) = self.cx.skins.offered_package() {
                    self.installer.install(package.clone());
                }
            }
            SkinInput::EndTrial => {
                if let Some(trial) = self.cx.skins.trial.take() {
                    self.return_from_trial(trial.before);
                }
            }
            SkinInput::DismissTrial => self.cx.skins.trial = None,
        }
    }

    pub(in crate::app) fn poll_skin_jobs(&mut self) {
        for reading in self.cx.skins.poll_readings(&mut self.scheduler.jobs_of(OwnerId::APP)) {
            self.use_reading(reading);
        }
        for size in [self.board_size(), self.series_size()] {
            let jobs = &mut self.scheduler.jobs_of(OwnerId::APP);
            if let Some(skin) = self.cx.skins.poll_search(size, self.cx.style(), jobs) {
                self.show_skin(skin);
                self.cx.skins.update_remembered(size);
            }
        }
    }

    /// A skin that fits the board of another mode leaves the classic series alone.
    pub(in crate::app) fn use_chosen_skin(&mut self, mut chosen: LoadedSkin) {
        let size = chosen.skin.size();
        let fits_board = size == self.board_size();
        let cube_switch = self.modes.shown().board().lineup.cube_switch;
        self.cx.skins.try_if_not_installed(&mut chosen, self.modes.classic.state());
        self.cx.skins.set_look(Some(chosen.reference.clone()));
        self.show_skin(chosen);
        if fits_board || size == self.series_size() {
            self.cx.skins.remember(self.series_size());
        } else {
            self.modes.classic.resize(size, &mut self.cx);
        }
        // Whoever chooses a skin wants to see it, so the cube makes way.
        let is_in_sight = fits_board || self.shown::<Classic>().is_some();
        if is_in_sight && self.cx.settings.is_on(cube_switch) {
            self.cx.remember(Setting::Switch(cube_switch, false));
        }
    }

    fn use_reading(&mut self, SkinReading { job, result }: SkinReading) {
        match job.purpose {
            Purpose::Chosen => match result {
                Ok(skin) => self.use_chosen_skin(skin),
                Err(error) => self.cx.fail(Failure::Skin(error)),
            },
            Purpose::Reload if self.series_skin() != Some(job.source) => {}
            Purpose::Reload => match result.and_then(|skin| self.check_size(skin)) {
                Ok(skin) => self.show_changed_skin(skin),
                Err(error) => self.cx.notify([Notice::SkinNotReloaded(error)]),
            },
            Purpose::Successor => match result.and_then(|skin| self.check_size(skin)) {
                Ok(skin) => {
                    self.cx.skins.set_look(Some(skin.reference.clone()));
                    self.show_changed_skin(skin);
                    self.cx.skins.remember(self.series_size());
                }
                Err(_) => self.cx.skins.fall_back(self.series_size()),
            },
        }
    }

    /// Refuses a skin whose size would end the series. Only the user's own choice may do that.
    fn check_size(&self, loaded: LoadedSkin) -> Result<LoadedSkin, SkinError> {
        let needed = self.series_size();
        if loaded.skin.size() == needed || self.modes.classic.state().is_blank() {
            Ok(loaded)
        } else {
            Err(SkinError::of(loaded.skin.source, Problem::OtherSize { needed }))
        }
    }

    /// Shows a new version of the series' skin, which may have another size.
    fn show_changed_skin(&mut self, loaded: LoadedSkin) {
        let size = loaded.skin.size();
        if size != self.series_size() {
            self.cx.skins.forget(self.series_size());
        }
        self.show_skin(loaded);
        self.modes.classic.resize(size, &mut self.cx);
    }

    fn show_skin(&mut self, mut loaded: LoadedSkin) {
        let cx = &mut self.cx;
        cx.notices.retain(|notice| !matches!(notice, Notice::SkinNotReloaded(_)));
        cx.notify(std::mem::take(&mut loaded.notices));
        cx.skins.show(loaded, cx.style());
    }

    /// The earlier size comes back too, unless a game has been begun in the new one.
    fn return_from_trial(&mut self, before: BeforeTrial) {
        self.cx.skins.set_look(before.look);
        if self.modes.classic.state().is_blank() && self.series_size() != before.size {
            if before.had_series {
                self.modes.classic.bring_back(&mut self.cx);
            } else {
                self.modes.classic.resize(before.size, &mut self.cx);
            }
        }
        self.cx.skins.remember(self.series_size());
    }
}
