//! Which skins are one look in several sizes.

use ttt3d_core::rules::Size;
use ttt3d_files::{FileError, MEGABYTE};

use super::{BUNDLED_AUTHOR, Description, Source, describe};

/// What the designer keeps beside a look's skin files.
pub const DESIGN_FILE: &str = "design.json";
/// What an earlier release renamed a design to once one of its skins had been changed by hand.
pub const OUTDATED_DESIGN_FILE: &str = "design-outdated.json";
pub const MAX_DESIGN_BYTES: u64 = 24 * MEGABYTE;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    User,
    /// The skin is in one of the system's folders, or inside the program.
    System,
    /// The skin is not installed.
    Outside,
}

/// One skin of a look.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub source: Source,
    /// A skin has no description if its text is too faulty.
    pub description: Option<Description>,
    pub origin: Origin,
}

impl Member {
    pub(super) fn read(source: Source, origin: Origin) -> Member {
        Member { description: describe(&source), source, origin }
    }

    pub fn size(&self) -> Option<Size> {
        self.description.as_ref().map(|description| description.size)
    }
}

/// One to three skins of different sizes, the smallest first. A skin of unknown size is a look by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Look {
    members: Vec<Member>,
}

impl Look {
    /// Keeps the order in which the looks first occur.
    pub(super) fn group(members: impl IntoIterator<Item = Member>) -> Vec<Look> {
        let mut looks: Vec<Look> = members.into_iter().map(|member| Look { members: vec![member] }).collect();
        // The closest ties come first, so that two copies of a look do not trade sizes.
        let ties: [fn(&Member, &Member) -> bool; 4] = [
            |a, b| a.source.is_beside(&b.source) && differ_only_in_size(a, b),
            differ_only_in_size,
            |a, b| a.source.is_beside(&b.source) && have_one_name(a, b),
            |a, b| a.origin == b.origin && have_one_name(a, b),
        ];
        for is_tied in ties {
            for look in std::mem::take(&mut looks) {
                match looks.iter_mut().find(|earlier| earlier.can_merge(&look, is_tied)) {
                    Some(earlier) => earlier.members.extend(look.members),
                    None => looks.push(look),
                }
            }
        }
        for look in &mut looks {
            look.members.sort_by_key(Member::size);
        }
        looks
    }

    /// Groups skins that are not installed.
    pub(super) fn outside(sources: impl IntoIterator<Item = Source>) -> Vec<Look> {
        Look::group(sources.into_iter().map(|source| Member::read(source, Origin::Outside)))
    }

    fn can_merge(&self, other: &Look, is_tied: fn(&Member, &Member) -> bool) -> bool {
        let is_new_size = |member: &Member| member.size().is_some_and(|size| self.in_size(size).is_none());
        if !other.members.iter().all(is_new_size) {
            return false;
        }
        let Some(own) = self.description() else { return false };
        let Some(others) = other.description() else { return false };
        if own.author != others.author {
            return false;
        }
        self.members.iter().any(|a| other.members.iter().any(|b| is_tied(a, b)))
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn sources(&self) -> impl Iterator<Item = &Source> {
        self.members.iter().map(|member| &member.source)
    }

    pub fn sizes(&self) -> Vec<Size> {
        self.members.iter().filter_map(Member::size).collect()
    }

    pub fn in_size(&self, size: Size) -> Option<&Member> {
        self.members.iter().find(|member| member.size() == Some(size))
    }

    /// The look's skin of this size, or else of the default size, or else its smallest.
    pub fn nearest(&self, size: Size) -> &Member {
        self.in_size(size).or(self.in_size(Size::default())).unwrap_or(&self.members[0])
    }

    pub fn contains(&self, source: &Source) -> bool {
        self.sources().any(|own| own == source)
    }

    /// Pairs each of the look's skins with the other look's of the same size.
    pub fn counterparts<'a>(&'a self, other: &'a Look) -> impl Iterator<Item = (&'a Source, &'a Source)> {
        self.members.iter().filter_map(|member| {
            let counterpart = other.in_size(member.size()?)?;
            Some((&member.source, &counterpart.source))
        })
    }

    /// The smallest skin's description gives the look's name and author.
    pub fn description(&self) -> Option<&Description> {
        self.members[0].description.as_ref()
    }

    /// The look's name, as its file spells it.
    pub fn name(&self) -> String {
        match self.description() {
            Some(description) => description.name.clone(),
            None => self.members[0].source.stem(),
        }
    }

    /// A look is the user's as soon as one of its sizes is.
    pub fn origin(&self) -> Origin {
        if self.own_members().next().is_some() { Origin::User } else { self.members[0].origin }
    }

    pub fn own_members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.origin == Origin::User)
    }

    /// Whether it came with the game.
    pub fn is_bundled(&self) -> bool {
        self.origin() == Origin::System
            && self.description().is_some_and(|description| description.author == BUNDLED_AUTHOR)
    }

    /// A design counts only in a folder that holds this look and no other skin.
    pub fn has_design(&self) -> bool {
        let first = &self.members[0].source;
        first.has_beside(DESIGN_FILE)
            && self.sources().all(|source| source.is_beside(first))
            && first.neighbours().iter().all(|source| self.contains(source))
    }

    /// Says where the design is, for a message.
    pub fn design_file(&self) -> Source {
        self.members[0].source.sibling(DESIGN_FILE)
    }

    /// The bytes that the designer has left with the look.
    pub fn design(&self) -> Result<Option<Vec<u8>>, FileError> {
        if !self.has_design() {
            return Ok(None);
        }
        let bytes = self.members[0].source.read_beside(DESIGN_FILE, MAX_DESIGN_BYTES)?;
        Ok(Some(bytes.into_owned()))
    }
}

/// Whether two skins' stems are like `4x4_wood` and `5x5_wood`.
fn differ_only_in_size(a: &Member, b: &Member) -> bool {
    let digit = |member: &Member| member.size().map(|size| b'0' + size.edge() as u8);
    let correspond = |in_a: u8, in_b: u8| in_a == in_b || (Some(in_a) == digit(a) && Some(in_b) == digit(b));
    let stem_a = a.source.stem();
    let stem_b = b.source.stem();
    stem_a.len() == stem_b.len() && stem_a.bytes().zip(stem_b.bytes()).all(|(in_a, in_b)| correspond(in_a, in_b))
}

fn have_one_name(a: &Member, b: &Member) -> bool {
    match (&a.description, &b.description) {
        (Some(a), Some(b)) => a.name == b.name,
        _ => false,
    }
}
