//! The skin for each size, and the skins that are being read.

use std::rc::Rc;

use ttt3d_core::rules::Size;
use ttt3d_engine::Stop;
use ttt3d_skin::{Skin, SkinError, Source, default_name};

use super::dirs::{LoadedSkin, SkinQuery};
use super::job::Job;
use super::job_context::JobContext;
use super::scheduler::{Jobs, Pending};
use super::trial::Trial;

pub struct Skins {
    look: Option<String>,
    /// The user's own choices, by size.
    pub defaults: [Option<String>; 3],
    pub is_dark: bool,
    pub trial: Option<Trial>,
    by_size: [SizeSkin; 3],
    /// One skin may be read for each purpose at once.
    reading: [Pending<ReadSkin>; 3],
}

#[derive(Default)]
struct SizeSkin {
    own: Option<String>,
    /// Loaded when the size is first shown. It stays in sight until one that is asked for later has been found.
    loaded: Option<Loaded>,
}

struct Loaded {
    skin: Rc<Skin>,
    reference: String,
    /// What it is the answer to.
    query: SkinQuery,
}

/// Why a skin is being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Chosen,
    Reload,
    /// It takes the place of the one in use, which the user has edited or moved.
    Successor,
}

impl Skins {
    pub fn new(look: Option<String>, defaults: [Option<String>; 3], is_dark: bool) -> Skins {
        Skins { look, defaults, is_dark, trial: None, by_size: Default::default(), reading: Default::default() }
    }

    pub fn get(&self, size: Size) -> Option<&Rc<Skin>> {
        self.by_size[size.rank()].loaded.as_ref().map(|loaded| &loaded.skin)
    }

    /// What a saved game of this size names as its skin.
    pub fn reference(&self, size: Size) -> String {
        let SizeSkin { own, loaded } = &self.by_size[size.rank()];
        let found = loaded.as_ref().filter(|_| self.is_found(size)).map(|loaded| &loaded.reference);
        found.or(own.as_ref()).cloned().unwrap_or_else(|| default_name(size))
    }

    pub fn is_found(&self, size: Size) -> bool {
        self.by_size[size.rank()].loaded.as_ref().is_some_and(|loaded| loaded.query == self.query(size))
    }

    pub fn query(&self, size: Size) -> SkinQuery {
        let (own, default) = (self.by_size[size.rank()].own.clone(), self.defaults[size.rank()].clone());
        SkinQuery { size, own, look: self.look.clone(), default, is_dark: self.is_dark }
    }

    /// As the answer to what its size asks for now.
    pub fn set(&mut self, skin: Skin, reference: String) {
        let (rank, query) = (skin.size().rank(), self.query(skin.size()));
        self.by_size[rank].loaded = Some(Loaded { skin: Rc::new(skin), reference, query });
    }

    /// For a saved game's skin. The default is no choice of anybody's, and leaves the user's look in place.
    pub fn select(&mut self, size: Size, reference: &str) {
        if self.reference(size) != reference {
            self.by_size[size.rank()].own = Some(reference.to_owned()).filter(|own| *own != default_name(size));
        }
    }

    pub fn look(&self) -> Option<&str> {
        self.look.as_deref()
    }

    pub fn set_look(&mut self, look: Option<String>) {
        self.look = look;
        self.by_size.iter_mut().for_each(|skin| skin.own = None);
    }

    /// Its files have moved or gone, so it is looked for again.
    pub fn forget(&mut self, size: Size) {
        self.by_size[size.rank()] = SizeSkin::default();
    }

    pub fn read(&mut self, source: Source, purpose: Purpose) {
        self.reading[purpose as usize].start(ReadSkin { source, purpose });
    }

    pub fn poll_search(&self, size: Size, jobs: &mut Jobs) -> Option<LoadedSkin> {
        if self.is_found(size) { None } else { jobs.poll(FindSkin(self.query(size))) }
    }

    pub fn poll_readings(&mut self, jobs: &mut Jobs) -> Vec<(ReadSkin, Result<LoadedSkin, SkinError>)> {
        self.reading.iter_mut().filter_map(|pending| jobs.finish(pending)).collect()
    }
}

#[derive(Debug, PartialEq)]
pub struct FindSkin(SkinQuery);

impl Job for FindSkin {
    type Output = LoadedSkin;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(LoadedSkin)) {
        report(context.dirs.find_skin(&self.0));
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReadSkin {
    pub source: Source,
    pub purpose: Purpose,
}

impl Job for ReadSkin {
    type Output = (ReadSkin, Result<LoadedSkin, SkinError>);

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(Self::Output)) {
        let skin = Skin::load(self.source.clone()).map(|skin| {
            let package = context.dirs.library().package_to_install(&skin.source);
            LoadedSkin { package, ..context.dirs.describe_skin(skin.into()) }
        });
        report((self.clone(), skin));
    }
}
