//! What the program starts from: the command line, the series left on the board, and the settings.

use std::path::PathBuf;

use ttt3d_core::series::{Options, Seat, SeriesState};
use ttt3d_files as files;
use ttt3d_skin::{Package, ResolvedSkin};

use super::classic::Classic;
use super::context::Context;
use super::dirs::Dirs;
use super::notice::Notice;
use super::recovery::catch_up;
use super::skin_choice::{AskedSkin, SkinChoice, StartingSkin};
use super::storage::Storage;
use super::style::ColourScheme;
use super::time::Time;
use crate::store::history::{History, Venue};
use crate::store::{
    AllProgress, Autosave, AutosaveSlot, JsonFile, ProgressChange, SavedGame, Settings, SettingsFile, StoreError,
};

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
    /// The style that the desktop asks for, as far as that is known before the window exists.
    pub style: ColourScheme,
}

/// All that is read at the start. It can be read on another thread while the window's toolkit starts.
pub struct StartupData {
    pub settings: Settings,
    pub notices: Vec<Notice>,
    /// Whether the program was last at a table at one screen, and the command line asks for nothing else.
    pub(super) resumes_table: bool,
    progress: AllProgress,
    earlier: EarlierGames,
    file: Option<(PathBuf, SavedGame)>,
    opponent: Option<Seat>,
    skin: StartingSkin,
    style: ColourScheme,
}

impl StartupData {
    /// Never fails: whatever is damaged or gone is replaced, with a notice.
    pub fn load(dirs: &Dirs, launch: Launch) -> (StartupData, Storage) {
        let Launch { file, skin, package, takes_any_size, opponent, style } = launch;
        let asked_skin = skin.map(|skin| AskedSkin { skin, package, takes_any_size });
        for folder in [&dirs.settings, &dirs.autosave, &dirs.data, &dirs.cache] {
            files::remove_drafts(folder);
        }
        let mut errors = Vec::new();
        let settings = or_default(SettingsFile::in_folder(&dirs.settings).load(), &mut errors);
        let progress = or_default(JsonFile::<AllProgress>::in_folder(&dirs.data).load(), &mut errors);

        // A file takes a series' place as Open does. Another size or opponent leaves the series where it is.
        let fits_launch = |series: &SeriesState| {
            let fits_skin = asked_skin.as_ref().is_none_or(|skin| skin.has_size(series.size()));
            fits_skin && series.options.has_same_players(&against(opponent, &series.options))
        };
        let is_wanted = |game: &SavedGame| file.is_some() || game.series.is_blank() || fits_launch(&game.series);
        let (earlier, slot) = EarlierGames::load(dirs, is_wanted, &mut errors);

        let asks_for_nothing = file.is_none() && opponent.is_none() && asked_skin.is_none();
        let resumes_table = earlier.was_at_local_table && asks_for_nothing;
        let shown_game = file.as_ref().map(|(_, game)| game).or(earlier.resumed.as_ref());
        let mut skin = StartingSkin::load(dirs, &settings, asked_skin, shown_game, style.with(settings.appearance));

        let mut notices: Vec<Notice> = errors.into_iter().map(Notice::Store).collect();
        notices.extend(skin.take_notices());
        if earlier.is_table_game_kept {
            notices.push(Notice::TableGameKept);
        }
        let data = StartupData { settings, notices, resumes_table, progress, earlier, file, opponent, skin, style };
        (data, Storage::new(dirs, slot))
    }

    pub(super) fn opened_series(&self) -> Option<SeriesState> {
        self.file.as_ref().map(|(_, game)| taken_over(game.series.clone(), self.opponent))
    }

    pub(super) fn into_state(self, now: Time) -> (Classic, Context) {
        let StartupData { settings, notices, progress, earlier, file, opponent, skin, style, .. } = self;
        let own_options = against(opponent, &settings.options);
        let skins = SkinChoice::new(&settings, &skin);
        let mut cx = Context::new(now, settings, progress, skins);
        cx.window_style = style;
        cx.notices = notices;
        cx.game_with_ticket = earlier.with_ticket;
        cx.game_with_table = earlier.with_table;
        if cx.all_progress.has_unowned() {
            cx.store_progress(ProgressChange::Adopt(cx.person()));
        }

        let game = earlier.resumed.unwrap_or_else(|| {
            SavedGame::new(SeriesState::new(skin.size(), own_options.clone()), skin.reference().to_owned())
        });
        let mut classic = Classic::new(game, own_options, earlier.last_finished, &mut cx);
        if let Some(game) = earlier.set_aside {
            classic.offer(game);
        }
        if let Some((path, game)) = file {
            classic.open(path, SavedGame { series: taken_over(game.series, opponent), ..game }, &mut cx);
        }
        if opponent.is_some() {
            classic.override_options(against(opponent, &classic.state().options), &mut cx);
        }
        cx.skins.start_with(skin, cx.style());
        (classic, cx)
    }
}

/// What earlier runs have left.
struct EarlierGames {
    resumed: Option<SavedGame>,
    /// The game that Undo can bring back.
    set_aside: Option<SavedGame>,
    /// Whether that game was cut short at a network table.
    is_table_game_kept: bool,
    with_ticket: Option<SavedGame>,
    with_table: Option<SavedGame>,
    /// Whether the program ended at that table.
    was_at_local_table: bool,
    last_finished: Option<SeriesState>,
}

impl EarlierGames {
    /// Also claims the autosave slot that this window writes to.
    fn load(
        dirs: &Dirs,
        is_wanted: impl Fn(&SavedGame) -> bool,
        errors: &mut Vec<StoreError>,
    ) -> (EarlierGames, Option<AutosaveSlot>) {
        let autosave = Autosave::in_folder(&dirs.autosave);
        let (slot, mut stored) = autosave.claim(is_wanted, errors);
        let recent = History::in_folder(&dirs.data).recent();
        if let Some(stored) = &mut stored {
            catch_up(stored, &recent);
        }
        let autosaved = stored.map(|stored| stored.game);

        let has_ended = |game: &SavedGame| game.id.is_some() && recent.iter().any(|entry| entry.id == game.id);
        let mut set_aside = autosave.recover_table_games(has_ended, errors);
        let at_local_table = set_aside.take_if(|game| game.table.is_some());
        let is_table_game_kept = set_aside.is_some();
        // If nobody has played since the last series was replaced, that may have been a slip.
        let is_unplayed = autosaved.as_ref().is_some_and(|game| game.series.is_blank());
        if is_unplayed && !is_table_game_kept {
            set_aside = autosave.last_set_aside();
        }

        let last_classic = recent.iter().rfind(|entry| entry.venue == Venue::Classic);
        let games = EarlierGames {
            resumed: autosaved.filter(|game| !game.series.is_blank()),
            set_aside,
            is_table_game_kept,
            with_ticket: autosave.game_with_ticket(),
            was_at_local_table: at_local_table.is_some(),
            with_table: at_local_table.or_else(|| autosave.game_with_table()),
            last_finished: last_classic.map(|entry| SeriesState::of_record(&entry.record)),
        };
        (games, slot)
    }
}

fn or_default<T: Default>(loaded: Result<T, StoreError>, errors: &mut Vec<StoreError>) -> T {
    loaded.unwrap_or_else(|error| {
        errors.push(error);
        T::default()
    })
}

fn against(opponent: Option<Seat>, options: &Options) -> Options {
    let mut options = options.clone();
    if let Some(seat) = opponent {
        options.set_opponent(seat);
    }
    options
}

/// Another kind of opponent plays a file's game on, without the score.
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
        variations: series.variations,
        ..new
    }
}
