//! What the program starts from: the command line, the series left on the board, and the settings.

use std::path::{Path, PathBuf};

use super::classic::Classic;
use super::context::Context;
use super::dirs::Dirs;
use super::job::LoadedSkin;
use super::notice::Notice;
use super::recovery::catch_up;
use super::skins::Skins;
use super::storage::Storage;
use super::time::Time;
use crate::files;
use crate::rules::Size;
use crate::series::{Options, Seat, SeriesState};
use crate::skin::{Library, ResolvedSkin, default_name};
use crate::store::history::{History, Venue};
use crate::store::{Autosave, JsonFile, Progress, SavedGame, Setting, Settings, SettingsFile, Switch};

/// What the command line asks for. None of it is remembered in the settings.
#[derive(Debug, Default)]
pub struct Launch {
    pub file: Option<(PathBuf, SavedGame)>,
    pub skin: Option<ResolvedSkin>,
    pub opponent: Option<Seat>,
}

/// It can be read on another thread while the window's toolkit starts.
pub struct StartupData {
    pub settings: Settings,
    pub notices: Vec<Notice>,
    progress: Progress,
    resumed: Option<SavedGame>,
    file: Option<(PathBuf, SavedGame)>,
    opponent: Option<Seat>,
    last_finished: Option<SeriesState>,
    skin: LoadedSkin,
    is_skin_gone: bool,
}

impl StartupData {
    /// Never fails: whatever is damaged or gone is replaced, with a notice.
    pub fn load(dirs: &Dirs, Launch { file, skin, opponent }: Launch) -> (StartupData, Storage) {
        let help = dirs.cache.join("help");
        for folder in [&dirs.settings, &dirs.autosave, &dirs.data, &dirs.cache, &help.join("pictures"), &help] {
            files::remove_drafts(folder);
        }
        let mut errors = Vec::new();
        let settings = SettingsFile::in_folder(&dirs.settings).load().map_err(|it| errors.push(it)).unwrap_or_default();
        let progress =
            JsonFile::<Progress>::in_folder(&dirs.data).load().map_err(|it| errors.push(it)).unwrap_or_default();

        // A file takes a series' place as Open does. Another size or opponent leaves it where it is.
        let fits_launch = |series: &SeriesState| {
            skin.as_ref().is_none_or(|it| it.skin.size() == series.size())
                && series.options.has_same_players(&against(opponent, &series.options))
        };
        let is_wanted = |game: &SavedGame| file.is_some() || game.series.is_blank() || fits_launch(&game.series);
        let (slot, mut stored) = Autosave::in_folder(&dirs.autosave).claim(is_wanted, &mut errors);
        let recent = History::in_folder(&dirs.data).recent();
        if let Some(stored) = &mut stored {
            catch_up(stored, &recent);
        }
        let resumed = stored.map(|stored| stored.game).filter(|game| !game.series.is_blank());
        let last_classic = recent.iter().rfind(|entry| entry.venue == Venue::Classic);

        let shown = file.as_ref().map(|(_, game)| game).or(resumed.as_ref());
        let (mut skin, is_skin_gone) = first_skin(dirs, &settings, skin, shown);
        let data = StartupData {
            notices: errors.into_iter().map(Notice::Store).chain(std::mem::take(&mut skin.notices)).collect(),
            last_finished: last_classic.map(|entry| SeriesState::of_record(&entry.record)),
            settings,
            progress,
            resumed,
            file,
            opponent,
            skin,
            is_skin_gone,
        };
        (data, Storage::new(dirs, slot))
    }

    pub(super) fn into_state(self, now: Time) -> (Classic, Context) {
        let StartupData { settings, notices, progress, resumed, file, opponent, last_finished, skin, is_skin_gone } =
            self;
        let (size, own_options) = (skin.skin.size(), against(opponent, &settings.options));
        let mut cx = Context {
            now,
            settings,
            progress,
            skins: Skins::new(),
            is_desktop_dark: false,
            notices,
            effects: Vec::new(),
            game_event: None,
        };
        let blank = || SavedGame {
            series: SeriesState::new(size, own_options.clone()),
            skin: skin.reference.clone(),
            id: None,
        };
        let mut classic = Classic::new(resumed.unwrap_or_else(blank), own_options, last_finished, &mut cx);
        if let Some((path, game)) = file {
            classic.open(path, SavedGame { series: taken_over(game.series, opponent), ..game }, &mut cx);
        }
        classic.override_options(against(opponent, &classic.state().options), &mut cx);

        cx.use_skin(skin);
        if is_skin_gone {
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

/// Also tells whether the remembered skin's file has gone.
fn first_skin(
    dirs: &Dirs,
    settings: &Settings,
    asked: Option<ResolvedSkin>,
    game: Option<&SavedGame>,
) -> (LoadedSkin, bool) {
    let library = dirs.library();
    let gone = settings.skin_file.as_ref().filter(|file| asked.is_none() && !Path::new(file).exists());
    let mut resolved = asked.unwrap_or_else(|| remembered_skin(&library, settings));
    if let Some(game) = game.filter(|game| game.series.size() != resolved.skin.size()) {
        resolved = library.load_for_size(&game.skin, game.series.size());
    }
    let mut skin = dirs.describe_skin(resolved);
    if let Some(file) = gone {
        skin.notices.retain(|notice| matches!(notice, Notice::SkinPassedOver(error) if !error.is_not_found()));
        skin.notices.insert(0, Notice::SkinGone(file.into()));
    }
    (skin, gone.is_some())
}

fn remembered_skin(library: &Library, settings: &Settings) -> ResolvedSkin {
    let reference = settings.skin.clone().unwrap_or_else(|| default_name(Size::default()));
    library.load(&reference).unwrap_or_else(|error| {
        let mut resolved = library.load_for_size(&default_name(Size::default()), Size::default());
        resolved.passed_over.insert(0, error);
        resolved
    })
}
