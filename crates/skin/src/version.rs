//! Whether a look from outside is installed already, in this version or in another.

use ttt3d_core::rules::Size;

use super::look::Member;
use super::naming::{folded, stem_for};
use super::{Description, Draft, Look, Origin, Role, Source};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Version {
    #[default]
    New,
    /// The user has a look of this name by this author, and it differs.
    Update,
    Installed,
}

impl Version {
    pub fn of(look: &Look, installed: &[Look]) -> Version {
        match look.installed_twin(installed) {
            Some(_) => Version::Installed,
            None => Version::without_twin(look, installed),
        }
    }

    /// Judges a look that is known to have no [twin](Look::installed_twin), and so reads no pictures.
    pub fn without_twin(look: &Look, installed: &[Look]) -> Version {
        if installed.iter().any(|other| look.is_update_of(other)) { Version::Update } else { Version::New }
    }
}

impl Look {
    /// Finds the look that has the very same skins. It reads the pictures only of looks that go by the same name.
    pub fn installed_twin<'a>(&self, installed: &'a [Look]) -> Option<&'a Look> {
        let mut rivals = installed.iter().filter(|other| are_rivals(self, other) || is_numbered_copy(other, self));
        rivals.find(|rival| has_skins_of(rival, self))
    }

    pub fn is_update_of(&self, installed: &Look) -> bool {
        let author = |look: &Look| look.description().map(|description| description.author.clone());
        installed.origin() == Origin::User && installed.name() == self.name() && author(installed) == author(self)
    }
}

/// A file of the same name may be an older version, if it is the user's. Any other just gets a number.
pub(super) fn are_rivals(new: &Look, installed: &Look) -> bool {
    let stems: Vec<String> = new.sources().map(|source| folded(&stem_for(&source.stem()))).collect();
    let shares_name = installed.members().iter().any(|member| is_called(member, &new.name(), &new.sizes()));
    let shares_stem = installed.own_members().any(|member| stems.contains(&folded(&member.source.stem())));
    shares_name || shares_stem
}

/// A name is taken only in the sizes that have it: that is how a look gains a size.
pub(super) fn is_called(member: &Member, name: &str, sizes: &[Size]) -> bool {
    let Some(description) = &member.description else { return false };
    sizes.contains(&description.size) && folded(&description.name) == folded(name)
}

/// Keep both has added a number to such a look's name.
fn is_numbered_copy(installed: &Look, look: &Look) -> bool {
    let name = installed.name();
    name.rsplit_once(' ').is_some_and(|(stem, number)| stem == look.name() && number.parse::<u32>().is_ok())
}

fn has_skins_of(installed: &Look, look: &Look) -> bool {
    let same_sizes = look.counterparts(installed).filter(|(new, old)| are_same_but_for_name(new, old));
    same_sizes.count() == look.members().len()
}

fn are_same_but_for_name(one: &Source, other: &Source) -> bool {
    let Ok(one) = Draft::open(one) else { return false };
    let Ok(other) = Draft::open(other) else { return false };
    let renamed = Description { name: other.description().name.clone(), ..one.description().clone() };
    let has_same_picture = |role| one.artwork(role).picture() == other.artwork(role).picture();
    renamed == *other.description() && Role::ALL.into_iter().all(has_same_picture)
}
