//! The skin that a window starts with.

use std::path::Path;

use ttt3d_core::rules::Size;
use ttt3d_skin::{Library, Package, ResolvedSkin, default_name};

use super::defaults::DefaultSkins;
use super::loading::{LoadedSkin, SkinQuery, SkinWish};
use super::trial::{BeforeTrial, Trial};
use crate::app::dirs::Dirs;
use crate::app::notice::Notice;
use crate::app::style::ColourScheme;
use crate::store::{SavedGame, Settings};

/// A skin that the command line asks for. It is not remembered in the settings.
pub struct AskedSkin {
    pub skin: ResolvedSkin,
    /// What there is to install, if the skin is not installed.
    pub package: Option<Package>,
    /// Whether another of the package's skins will do, so that a game keeps its size.
    pub takes_any_size: bool,
}

impl AskedSkin {
    pub fn has_size(&self, size: Size) -> bool {
        self.skin.skin.size() == size || self.package_with(size).is_some()
    }

    fn package_with(&self, size: Size) -> Option<&Package> {
        let package = self.package.as_ref()?;
        let has_size = package.looks().iter().any(|look| look.in_size(size).is_some());
        (self.takes_any_size && has_size).then_some(package)
    }

    fn in_size(self, size: Size) -> Option<AskedSkin> {
        if self.skin.skin.size() == size {
            return Some(self);
        }
        let other = self.package_with(size)?.skin_to_try(size).ok()?;
        (other.size() == size).then(|| AskedSkin { skin: other.into(), ..self })
    }
}

pub struct StartingSkin {
    pub(super) loaded: LoadedSkin,
    pub(super) wish: SkinWish,
    pub(super) trial: Option<Trial>,
    pub(super) is_remembered_gone: bool,
}

impl StartingSkin {
    /// `game` is the one that the window starts with. It keeps its size, even if that rules out the skin asked for.
    pub fn load(
        dirs: &Dirs,
        settings: &Settings,
        asked: Option<AskedSkin>,
        game: Option<&SavedGame>,
        style: ColourScheme,
    ) -> StartingSkin {
        let game_size = game.map(|game| game.series.size());
        let asked = match game_size {
            Some(size) => asked.and_then(|asked| asked.in_size(size)),
            None => asked,
        };
        match asked {
            Some(asked) => StartingSkin::asked(dirs, settings, asked, game_size),
            None => StartingSkin::remembered(dirs, settings, game, style),
        }
    }

    pub fn size(&self) -> Size {
        self.loaded.skin.size()
    }

    pub fn reference(&self) -> &str {
        &self.loaded.reference
    }

    /// Hands over the reasons why this is not the skin that was expected.
    pub fn take_notices(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.loaded.notices)
    }

    fn asked(dirs: &Dirs, settings: &Settings, asked: AskedSkin, game_size: Option<Size>) -> StartingSkin {
        let loaded = LoadedSkin::new(asked.skin, None, dirs);
        let trial = asked.package.map(|package| {
            let size = game_size.unwrap_or_else(|| remembered_size(&dirs.library(), settings));
            let before = BeforeTrial { look: picked_look(settings), size, had_series: false };
            Trial::new(package, loaded.skin.source.clone(), before)
        });
        let wish = SkinWish { own: None, look: Some(loaded.reference.clone()) };
        StartingSkin { loaded, wish, trial, is_remembered_gone: false }
    }

    fn remembered(dirs: &Dirs, settings: &Settings, game: Option<&SavedGame>, style: ColourScheme) -> StartingSkin {
        let mut size = remembered_size(&dirs.library(), settings);
        let mut reference = remembered_reference(settings);
        // A game brings its skin along only to another size.
        if let Some(game) = game
            && game.series.size() != size
        {
            size = game.series.size();
            reference = game.skin.clone();
        }
        let wish = SkinWish { own: unless_default(&reference, size), look: picked_look(settings) };
        let default = DefaultSkins::of(settings).get(size).cloned();
        let mut loaded = SkinQuery { size, wish: wish.clone(), default, style }.answer(dirs);

        let gone = settings.skin_file.as_ref().filter(|file| !Path::new(file).exists());
        if let Some(file) = gone {
            // One notice of the loss is enough.
            loaded.notices.retain(|notice| matches!(notice, Notice::SkinPassedOver(error) if !error.is_not_found()));
            loaded.notices.insert(0, Notice::SkinGone(file.into()));
        }
        StartingSkin { loaded, wish, trial: None, is_remembered_gone: gone.is_some() }
    }
}

/// Gives the size that a window starts with, unless it resumes a series.
pub fn remembered_size(library: &Library, settings: &Settings) -> Size {
    settings.skin.as_ref().and_then(|reference| library.size_of(reference)).unwrap_or_default()
}

pub fn remembered_reference(settings: &Settings) -> String {
    settings.skin.clone().unwrap_or_else(|| default_name(Size::default()))
}

pub fn unless_default(reference: &str, size: Size) -> Option<String> {
    if reference == default_name(size) { None } else { Some(reference.to_owned()) }
}

/// Settings without a look name a skin other than a default only if the user has picked it.
fn picked_look(settings: &Settings) -> Option<String> {
    let is_default = |reference: &String| Size::ALL.map(default_name).contains(reference);
    let picked_skin = settings.skin.clone().filter(|reference| !is_default(reference));
    settings.look.clone().or(picked_skin)
}
