//! Finding and reading skins. It lists the skin folders, so it is no work for the window's thread.

use std::path::PathBuf;

use ttt3d_core::rules::Size;
use ttt3d_engine::Stop;
use ttt3d_skin::{Library, Package, ResolvedSkin, Skin, SkinError, Source, default_name};

use crate::app::dirs::Dirs;
use crate::app::job::Job;
use crate::app::job_context::JobContext;
use crate::app::notice::Notice;
use crate::app::style::ColourScheme;

#[derive(Debug)]
pub struct LoadedSkin {
    pub(super) skin: Skin,
    /// The name or path that saved games and the settings know the skin by.
    pub(super) reference: String,
    /// The reasons why this is not the skin that was asked for.
    pub(super) notices: Vec<Notice>,
    /// What there is to install, if the user has asked for a skin that is not installed.
    pub(super) package: Option<Package>,
}

impl LoadedSkin {
    pub fn new(resolved: ResolvedSkin, package: Option<Package>, dirs: &Dirs) -> LoadedSkin {
        let ResolvedSkin { skin, passed_over } = resolved;
        let mut notices = Vec::new();
        if let Some(file) = lost_installed_file(&skin.source, dirs) {
            notices.push(Notice::SkinGone(file));
        }
        notices.extend(passed_over.into_iter().map(Notice::SkinPassedOver));
        LoadedSkin { reference: dirs.library().reference_to(&skin.source), skin, notices, package }
    }
}

/// Gives the installed file that an embedded skin stands in for, if that file has been deleted.
fn lost_installed_file(source: &Source, dirs: &Dirs) -> Option<PathBuf> {
    let folder = dirs.installed_skins.as_ref()?;
    if source.container().is_some() || !folder.is_dir() {
        return None;
    }
    let file = folder.join(source.to_string());
    if file.exists() { None } else { Some(file) }
}

/// The skins that were asked for by name. They alone decide by which reference the skin of a size is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkinWish {
    /// The skin that a saved game has brought along.
    pub own: Option<String>,
    /// A skin of any size, whose look is wanted.
    pub look: Option<String>,
}

/// All that decides which skin a size is shown on.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SkinQuery {
    pub size: Size,
    pub wish: SkinWish,
    /// The user's default for the size.
    pub default: Option<String>,
    pub style: ColourScheme,
}

impl SkinQuery {
    pub fn answer(&self, dirs: &Dirs) -> LoadedSkin {
        let library = dirs.library();
        let load = |reference: &str| LoadedSkin::new(library.load_for_size(reference, self.size), None, dirs);
        if let Some(reference) = self.wished_for(&library) {
            return load(&reference);
        }
        match self.stand_in(&library) {
            // What is stored is the default, which goes on following the style and the user's choice.
            Some(stand_in) => LoadedSkin { reference: default_name(self.size), ..load(&stand_in) },
            None => load(&default_name(self.size)),
        }
    }

    fn wished_for(&self, library: &Library) -> Option<String> {
        if let Some(own) = &self.wish.own {
            return Some(own.clone());
        }
        library.look_in_size(self.wish.look.as_ref()?, self.size)
    }

    /// Gives the skin that takes the place of the game's default, if any does.
    fn stand_in(&self, library: &Library) -> Option<String> {
        if let Some(name) = &self.default
            && library.locate(name).is_some()
        {
            return Some(name.clone());
        }
        let in_style = self.style.skin_name(self.size)?;
        let has_own_copy = library.locate(&default_name(self.size)).is_some_and(|source| library.owns(&source));
        if has_own_copy { None } else { Some(in_style) }
    }
}

#[derive(Debug, PartialEq)]
pub struct FindSkin(pub(super) SkinQuery);

impl Job for FindSkin {
    type Output = LoadedSkin;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(LoadedSkin)) {
        report(self.0.answer(&context.dirs));
    }
}

/// Why a skin is being read. Skins that are asked for together are read in this order, so the user's choice prevails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The skin takes the place of the one in use, which the user has edited or moved.
    Successor,
    /// The files of the skin in use have changed.
    Reload,
    Chosen,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReadSkin {
    pub(super) source: Source,
    pub(super) purpose: Purpose,
}

pub struct SkinReading {
    pub(super) job: ReadSkin,
    pub(super) result: Result<LoadedSkin, SkinError>,
}

impl Job for ReadSkin {
    type Output = SkinReading;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(SkinReading)) {
        let result = Skin::load(self.source.clone()).map(|skin| {
            let package = context.dirs.library().package_to_install(&skin.source);
            LoadedSkin::new(skin.into(), package, &context.dirs)
        });
        report(SkinReading { job: self.clone(), result });
    }
}
