//! The skins that the user has made the defaults.

use ttt3d_core::rules::Size;
use ttt3d_skin::{Look, Member, Origin};

use crate::store::Settings;

/// The name of the user's default for each size that has one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DefaultSkins([Option<String>; 3]);

impl DefaultSkins {
    pub(super) fn of(settings: &Settings) -> DefaultSkins {
        DefaultSkins(settings.default_skins())
    }

    pub(super) fn get(&self, size: Size) -> Option<&String> {
        self.0[size.rank()].as_ref()
    }

    pub(super) fn set(&mut self, size: Size, name: Option<String>) {
        self.0[size.rank()] = name;
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().all(Option::is_none)
    }

    /// Says whether a look is the default in all its sizes.
    pub fn contains(&self, look: &Look) -> bool {
        let is_default = |member: &Member| member.size().and_then(|size| self.get(size)) == Some(&member.source.stem());
        look.origin() != Origin::Outside && look.members().iter().all(is_default)
    }
}
