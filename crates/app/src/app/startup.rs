//! What the program starts from: the command line, the series left on the board, and the settings.

use std::path::{Path, PathBuf};

use ttt3d_core::rules::Size;
use ttt3d_core::series::{Options, Seat, SeriesState};
use ttt3d_files as files;
use ttt3d_skin::{Package, ResolvedSkin, default_name};

use super::classic::Classic;
use super::context::Context;
use super::dirs::{Dirs, LoadedSkin, SkinQuery};
use super::notice::Notice;
use super::recovery::catch_up;
use super::skins::Skins;
use super::storage::Storage;
use super::time::Time;
use super::trial::{BeforeTrial, Trial};
use crate::store::history::{History, Venue};
use crate::store::{Autosave, JsonFile, Progress, SavedGame, Setting, Settings, SettingsFile, Switch};

/// What the command line asks for. None of it is remembered in the settings.
#[derive(Debug, Default)]
pub struct Launch {
    pub file: Option<(PathBuf, SavedGame)>,
    pub skin: Option<ResolvedSkin>,
    /// What there is to install, if `skin` is not installed.
    pub package: Option<Package>,
    /// Whether another of the package's skins will do, so that a game keeps its size.
    pub takes_any_size: bool,
    pub opponent: Option<Seat>,
    /// As far as that is known before the window exists.
    pub is_desktop_dark: bool,
}

/// It can be read on another thread while the window's toolkit starts.
pub struct StartupData {
    pub settings: Settings,
    pub notices: Vec<Notice>,
    progress: Progress,
    resumed: Option<SavedGame>,
    set_aside: Option<SavedGame>,
    file: Option<(PathBuf, SavedGame)>,
    opponent: Option<Seat>,
    last_finished: Option<SeriesState>,
    skin: LoadedSkin,
    trial: Option<Trial>,
    skin_query: SkinQuery,
    is_skin_gone: bool,
    is_desktop_dark: bool,
}

impl StartupData {
    /// Never fails: whatever is damaged or gone is replaced, with a notice.
    pub fn load(dirs: &Dirs, launch: Launch) -> (StartupData, Storage) {
        let Launch { file, skin, package, takes_any_size, opponent, is_desktop_dark } = launch;
        for folder in [&dirs.settings, &dirs.autosave, &dirs.data, &dirs.cache] {
            files::remove_drafts(folder);
        }
        let mut errors = Vec::new();
        let settings = SettingsFile::in_folder(&dirs.settings).load().map_err(|it| errors.push(it)).unwrap_or_default();
        let progress =
            JsonFile::<Progress>::in_folder(&dirs.data).load().map_err(|it| errors.push(it)).unwrap_or_default();

        let offering = |size| {
            let has_size = |package: &&Package| package.looks().iter().any(|look| look.in_size(size).is_some());
            package.as_ref().filter(|_| takes_any_size).filter(has_size)
        };
        // A file takes a series' place as Open does. Another size or opponent leaves it where it is.
        let fits_launch = |series: &SeriesState| {
            skin.as_ref().is_none_or(|it| it.skin.size() == series.size() || offering(series.size()).is_some())
                && series.options.has_same_players(&against(opponent, &series.options))
        };
        let is_wanted = |game: &SavedGame| file.is_some() || game.series.is_blank() || fits_launch(&game.series);
        let autosave = Autosave::in_folder(&dirs.autosave);
        let (slot, mut stored) = autosave.claim(is_wanted, &mut errors);
        let recent = History::in_folder(&dirs.data).recent();
        if let Some(stored) = &mut stored {
            catch_up(stored, &recent);
        }
        // Nobody has played since the last series was replaced, so that may have been a slip.
        let is_unplayed = stored.as_ref().is_some_and(|stored| stored.game.series.is_blank());
        let has_ended = |game: &SavedGame| game.id.is_some() && recent.iter().any(|entry| entry.id == game.id);
        let table_game = autosave.recover_table_games(has_ended, &mut errors);
        let table_notice = table_game.as_ref().map(|_| Notice::TableGameKept);
        let set_aside = table_game.or_else(|| is_unplayed.then(|| autosave.last_set_aside()).flatten());
        let resumed = stored.map(|stored| stored.game).filter(|game| !game.series.is_blank());
        let last_classic = recent.iter().rfind(|entry| entry.venue == Venue::Classic);

        let shown = file.as_ref().map(|(_, game)| game).or(resumed.as_ref());
        let is_dark = settings.appearance.is_dark(is_desktop_dark);
        let other_size =
            shown.map(|game| game.series.size()).filter(|&size| skin.as_ref().is_some_and(|it| it.skin.size() != size));
        let skin = other_size.and_then(|size| offering(size)?.skin_to_try(size).ok()).map(ResolvedSkin::from).or(skin);
        let (skin_query, mut skin, is_skin_gone) = match skin {
            Some(asked) if shown.is_none_or(|game| game.series.size() == asked.skin.size()) => {
                let skin = LoadedSkin { package, ..dirs.describe_skin(asked) };
                let look = Some(skin.reference.clone());
                (SkinQuery { size: skin.skin.size(), own: None, look, default: None, is_dark }, skin, false)
            }
            _ => remembered_skin(dirs, &settings, shown, is_dark),
        };
        let trial = skin.package.take().map(|package| {
            let size = shown.map_or_else(|| dirs.remembered_size(&settings), |game| game.series.size());
            Trial::new(
                package,
                skin.skin.source.clone(),
                BeforeTrial { look: picked_look(&settings), size, had_series: false },
            )
        });
        let data = StartupData {
            trial,
            notices: errors
                .into_iter()
                .map(Notice::Store)
                .chain(std::mem::take(&mut skin.notices))
                .chain(table_notice)
                .collect(),
            last_finished: last_classic.map(|entry| SeriesState::of_record(&entry.record)),
            settings,
            progress,
            resumed,
            set_aside,
            file,
            opponent,
            skin,
            skin_query,
            is_skin_gone,
            is_desktop_dark,
        };
        (data, Storage::new(dirs, slot))
    }

    pub(super) fn into_state(self, now: Time) -> (Classic, Context) {
        let StartupData { settings, notices, progress, resumed, file, opponent, last_finished, skin, .. } = self;
        let SkinQuery { size, own, look, is_dark, .. } = self.skin_query;
        let (skins, own_options) =
            (Skins::new(look, settings.default_skins(), is_dark), against(opponent, &settings.options));
        let mut cx = Context::new(now, settings, progress, skins);
        cx.is_desktop_dark = self.is_desktop_dark;
        cx.notices = notices;
        let blank = || SavedGame {
            series: SeriesState::new(size, own_options.clone()),
            skin: skin.reference.clone(),
            id: None,
        };
        let mut classic = Classic::new(resumed.unwrap_or_else(blank), own_options, last_finished, &mut cx);
        if let Some(game) = self.set_aside {
            classic.offer(game);
        }
        if let Some((path, game)) = file {
            classic.open(path, SavedGame { series: taken_over(game.series, opponent), ..game }, &mut cx);
        }
        classic.override_options(against(opponent, &classic.state().options), &mut cx);

        cx.skins.select(size, &own.unwrap_or_else(|| default_name(size)));
        cx.skins.trial = self.trial;
        cx.use_skin(skin);
        if self.is_skin_gone {
            cx.remember(Setting::Look(None));
            cx.remember_skin(size);
        } else {
            cx.track_skin_file(size);
        }
        if !cx.settings.is_on(Switch::LessonsOffered) {
            cx.remember(Setting::Switch(Switch::LessonsOffered, true));
            classic.offer_lessons();
        }
        (classic, cx)
    }
}

fn against(opponent: Option<Seat>, options: &Options) -> Options {
    let mut options = options.clone();
    if let Some(seat) = opponent {
        options.set_opponent(seat);
    }
    options
}

/// Another kind of opponent plays a file's game on, without the score and without credit for its moves.
fn taken_over(series: SeriesState, opponent: Option<Seat>) -> SeriesState {
    let options = against(opponent, &series.options);
    if series.options.has_same_players(&options) {
        return series;
    }
    let new = SeriesState::new(series.size(), options);
    if !series.is_in_progress() {
        return new;
    }
    SeriesState {
        game: series.game,
        started_by: series.started_by,
        next_starter: series.next_starter,
        assisted: true,
        ..new
    }
}

/// Settings from before there was a look name a skin other than the default only if the user picked it.
fn picked_look(settings: &Settings) -> Option<String> {
    settings.look.clone().or(settings.skin.clone().filter(|skin| !Size::ALL.map(default_name).contains(skin)))
}

/// Also tells whether its file has gone.
fn remembered_skin(
    dirs: &Dirs,
    settings: &Settings,
    game: Option<&SavedGame>,
    is_dark: bool,
) -> (SkinQuery, LoadedSkin, bool) {
    let remembered = settings.skin.clone().unwrap_or_else(|| default_name(Size::default()));
    let remembered_size = dirs.remembered_size(settings);
    let (size, own) = match game.filter(|game| game.series.size() != remembered_size) {
        Some(game) => (game.series.size(), game.skin.clone()),
        None => (remembered_size, remembered),
    };
    let look = picked_look(settings);
    let default = settings.default_skins()[size.rank()].clone();
    let query = SkinQuery { size, own: Some(own).filter(|own| *own != default_name(size)), look, default, is_dark };

    let mut skin = dirs.find_skin(&query);
    let gone = settings.skin_file.as_ref().filter(|file| !Path::new(file).exists());
    if let Some(file) = gone {
        skin.notices.retain(|notice| matches!(notice, Notice::SkinPassedOver(error) if !error.is_not_found()));
        skin.notices.insert(0, Notice::SkinGone(file.into()));
    }
    (query, skin, gone.is_some())
}
