//! What the gallery lists, and in which order.

use ttt3d_skin::{Library, Look, Member, Origin, Source};

use crate::design::bundled;

#[derive(Clone)]
pub struct Listing {
    pub look: Look,
    /// Whether it is bundled, or has its design with it.
    pub is_designed: bool,
}

impl Listing {
    /// The installed looks, and those of `outsiders` that are still there. Reads the disk.
    pub fn list(library: &Library, outsiders: &[Look], current: Option<&Source>) -> Vec<Listing> {
        let mut looks = library.looks();
        let is_listed = |looks: &[Look], source: &Source| looks.iter().any(|look| look.contains(source));
        let current = current.filter(|it| !is_listed(&looks, it)).map(|source| library.look_of(source));
        for look in outsiders.iter().rev().chain(&current) {
            if look.sources().all(|it| it.container().is_some_and(|file| file.exists()) && !is_listed(&looks, it)) {
                looks.push(look.clone());
            }
        }
        looks.into_iter().map(|look| Listing { is_designed: look.is_bundled() || look.has_design(), look }).collect()
    }

    /// Whether the user has made it the default in all its sizes.
    pub fn is_default(&self, defaults: &[Option<String>; 3]) -> bool {
        let is_chosen =
            |member: &Member| member.size().is_some_and(|size| defaults[size.rank()] == Some(member.source.stem()));
        self.look.origin() != Origin::Outside && self.look.members().iter().all(is_chosen)
    }

    /// What has just been opened comes first, then the user's own, then the game's, then the system's.
    pub fn sort_key(&self, name: &str) -> impl Ord + use<> {
        let rank = [Origin::Outside, Origin::User].iter().position(|&origin| origin == self.look.origin());
        let bundled = bundled::all().iter().position(|it| self.look.is_bundled() && it.name == self.look.name());
        (rank.unwrap_or(2), bundled.unwrap_or(usize::MAX), glib::FilenameCollationKey::from(name.to_lowercase()))
    }
}
