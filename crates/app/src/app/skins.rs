//! The skin for each size, and the skins that are being read.

use std::rc::Rc;

use ttt3d_core::rules::Size;
use ttt3d_skin::{Skin, Source, default_name};

use super::job::{Job, SkinQuery};
use super::trial::Trial;

pub struct Skins {
    look: Option<String>,
    /// The user's own choices, by size.
    pub defaults: [Option<String>; 3],
    pub is_dark: bool,
    pub trial: Option<Trial>,
    by_size: [SizeSkin; 3],
    reading: Vec<(u64, Source, Purpose)>,
    last_serial: u64,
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
        Skins { look, defaults, is_dark, trial: None, by_size: Default::default(), reading: Vec::new(), last_serial: 0 }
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
        self.last_serial += 1;
        self.reading.retain(|(.., other)| *other != purpose);
        self.reading.push((self.last_serial, source, purpose));
    }

    pub fn finish_reading(&mut self, serial: u64) -> Option<(Source, Purpose)> {
        let (_, source, purpose) = self.reading.extract_if(.., |(own, ..)| *own == serial).next()?;
        Some((source, purpose))
    }

    pub fn jobs(&self, sizes_in_use: [Size; 2]) -> Vec<Job> {
        let missing = sizes_in_use.into_iter().filter(|&size| !self.is_found(size));
        let finding = missing.map(|size| Job::FindSkin(self.query(size)));
        let reading =
            self.reading.iter().map(|(serial, source, _)| Job::ReadSkin { source: source.clone(), serial: *serial });
        finding.chain(reading).collect()
    }
}
