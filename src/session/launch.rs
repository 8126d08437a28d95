//! How a session starts: from the command line, the game left in progress and the settings.

use std::path::Path;
use std::rc::Rc;

use super::{Notice, Places, Session, lost_installed_file};
use crate::rules::Size;
use crate::series::{Effect, Seat, Series, SeriesState};
use crate::skin::{Library, ResolvedSkin, Skin, default_name};
use crate::store::history::History;
use crate::store::{Autosave, JsonFile, SavedGame, Settings, SettingsFile};

/// What the command line asks for. None of it is remembered in the settings.
#[derive(Debug, Default)]
pub struct Launch {
    pub game: Option<SavedGame>,
    pub skin: Option<ResolvedSkin>,
    pub opponent: Option<Seat>,
}

/// All that a session starts from. It can be read on another thread while the window's toolkit starts.
pub struct Belongings {
    places: Places,
    settings: Settings,
    autosave: Option<Autosave>,
    record: SeriesState,
    skin: Skin,
    guest: Option<Seat>,
    is_skin_gone: bool,
    opens_a_file: bool,
    pub notices: Vec<Notice>,
}

impl Belongings {
    /// Never fails: whatever is damaged or gone is replaced, with a notice.
    pub fn gather(places: Places, launch: Launch) -> Belongings {
        let library = Library::new(places.skins.clone());
        let mut troubles = Vec::new();
        let settings = SettingsFile::in_folder(&places.settings)
            .load()
            .map_err(|trouble| troubles.push(trouble))
            .unwrap_or_default();

        let fits_launch = |game: &SavedGame| {
            launch.game.is_none() && launch.skin.as_ref().is_none_or(|it| it.skin.size() == game.record.size())
        };
        let wanted = |game: &SavedGame| game.record.is_blank() || fits_launch(game);
        let (autosave, resumed) = Autosave::claim(&places.autosave, wanted, &mut troubles).unzip();
        let mut notices: Vec<_> = troubles.into_iter().map(Notice::Store).collect();
        let opens_a_file = launch.game.is_some();
        let game = launch.game.or(resumed.flatten().filter(|game| !game.record.is_blank()));

        let uses_remembered_skin = launch.skin.is_none();
        let mut choice = launch.skin.unwrap_or_else(|| remembered_skin(&library, &settings));
        if let Some(game) = game.as_ref().filter(|game| game.record.size() != choice.skin.size()) {
            choice = library.load_for_size(&game.skin, game.record.size());
        }
        let mut record =
            game.map_or_else(|| SeriesState::new(choice.skin.size(), settings.options.clone()), |game| game.record);
        if let Some(seat) = launch.opponent {
            record.options.set_opponent(seat);
        }

        let gone = settings.skin_file.clone().filter(|file| uses_remembered_skin && !Path::new(file).exists());
        if let Some(file) = &gone {
            choice.passed_over.retain(|error| !error.is_absence());
            notices.push(Notice::SkinGone(file.into()));
        } else {
            notices.extend(lost_installed_file(&choice, places.installed_skins.as_deref()).map(Notice::SkinGone));
        }
        notices.extend(choice.passed_over.into_iter().map(Notice::SkinPassedOver));

        let (skin, guest, is_skin_gone) = (choice.skin, launch.opponent, gone.is_some());
        Belongings { places, settings, autosave, record, skin, guest, is_skin_gone, opens_a_file, notices }
    }
}

impl Session {
    pub fn start(belongings: Belongings) -> (Session, Vec<Effect>) {
        let Belongings { places, settings, autosave, record, skin, guest, is_skin_gone, opens_a_file, notices } =
            belongings;
        let ((series, effects), library) = (Series::start(record), Library::new(places.skins));
        let mut session = Session {
            series,
            skin_reference: library.reference_to(&skin.source),
            skin: Rc::new(skin),
            library,
            installed_skins: places.installed_skins,
            spare_skins: Default::default(),
            settings,
            settings_file: SettingsFile::in_folder(&places.settings),
            history: History::in_folder(&places.data),
            progress_file: JsonFile::in_folder(&places.data),
            unrecorded: Vec::new(),
            autosave,
            autosave_failing: false,
            guest,
            notices,
        };
        session.track_skin_file(is_skin_gone);
        if opens_a_file {
            session.keep_game();
        }
        (session, effects)
    }

    /// Notes which file the remembered skin comes from, so that its loss is reported, and only once.
    fn track_skin_file(&mut self, is_gone: bool) {
        let remembered = self.settings.skin.clone().unwrap_or_else(|| default_name(Size::default()));
        if is_gone || (self.skin.source.path().is_some() && self.skin_reference == remembered) {
            self.remember_skin();
        }
    }
}

fn remembered_skin(library: &Library, settings: &Settings) -> ResolvedSkin {
    let reference = settings.skin.clone().unwrap_or_else(|| default_name(Size::default()));
    library.load(&reference).unwrap_or_else(|error| {
        let mut choice = library.load_for_size(&default_name(Size::default()), Size::default());
        choice.passed_over.insert(0, error);
        choice
    })
}
