//! The skin for each size, and the skins that are being read.

use std::rc::Rc;

use super::job::Job;
use crate::rules::Size;
use crate::skin::{Skin, Source, default_name};

pub struct Skins {
    by_size: [SizeSkin; 3],
    reading: Vec<(u64, Source, Purpose)>,
    last_serial: u64,
}

struct SizeSkin {
    reference: String,
    /// Loaded when the size is first shown.
    loaded: Option<Rc<Skin>>,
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
    pub fn new() -> Skins {
        let by_size = Size::ALL.map(|size| SizeSkin { reference: default_name(size), loaded: None });
        Skins { by_size, reading: Vec::new(), last_serial: 0 }
    }

    pub fn get(&self, size: Size) -> Option<&Rc<Skin>> {
        self.by_size[size.rank()].loaded.as_ref()
    }

    pub fn reference(&self, size: Size) -> &str {
        &self.by_size[size.rank()].reference
    }

    pub fn set(&mut self, skin: Skin, reference: String) {
        let rank = skin.size().rank();
        self.by_size[rank] = SizeSkin { reference, loaded: Some(Rc::new(skin)) };
    }

    pub fn select(&mut self, size: Size, reference: &str) {
        if self.reference(size) != reference {
            self.by_size[size.rank()] = SizeSkin { reference: reference.to_owned(), loaded: None };
        }
    }

    pub fn reset_to_default(&mut self, size: Size) {
        self.by_size[size.rank()] = SizeSkin { reference: default_name(size), loaded: None };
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
        let missing = sizes_in_use.into_iter().filter(|&size| self.get(size).is_none());
        let finding = missing.map(|size| Job::FindSkin { reference: self.reference(size).to_owned(), size });
        let reading =
            self.reading.iter().map(|(serial, source, _)| Job::ReadSkin { source: source.clone(), serial: *serial });
        finding.chain(reading).collect()
    }
}
