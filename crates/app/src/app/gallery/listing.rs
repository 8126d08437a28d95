//! What the gallery lists, and in which order.

use ttt3d_engine::Stop;
use ttt3d_skin::{Look, Origin, Source, Version};

use crate::app::job::Job;
use crate::app::job_context::JobContext;
use crate::design::bundled;

#[derive(Clone, Debug)]
pub struct Listing {
    pub look: Look,
    /// Whether the look is bundled, or has its design with it.
    pub is_designed: bool,
    /// A look from outside may be an update. One that the user has already is not listed, and its twin is marked.
    pub version: Version,
    /// The looks of one group are sorted by their names, which depend on the language.
    pub group: ListingGroup,
}

/// The groups are in the gallery's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ListingGroup {
    NotInstalled,
    Own,
    /// Each bundled look is a group by itself, with its index among the bundled designs.
    Bundled(usize),
    System,
}

impl Listing {
    fn new(look: Look, version: Version) -> Listing {
        let group = match look.origin() {
            Origin::Outside => ListingGroup::NotInstalled,
            Origin::User => ListingGroup::Own,
            Origin::System => bundled_index(&look).map_or(ListingGroup::System, ListingGroup::Bundled),
        };
        Listing { is_designed: look.is_bundled() || look.has_design(), version, group, look }
    }
}

fn bundled_index(look: &Look) -> Option<usize> {
    if !look.is_bundled() {
        return None;
    }
    bundled::all().iter().position(|design| design.name == look.name())
}

/// Lists the installed looks, and those from outside that are still there. It reads no pictures but to compare versions.
#[derive(Debug, PartialEq)]
pub struct ListLooks {
    pub(super) outsiders: Vec<Look>,
    /// The skin in use is listed even if it is not installed.
    pub(super) in_use: Option<Source>,
    pub(super) to_select: Source,
}

pub struct ListedLooks {
    /// There is always a listing, since the bundled looks are built into the program.
    pub(super) listings: Vec<Listing>,
    /// The index of the look that was to be selected, or else of the first.
    pub(super) selected: usize,
}

impl Job for ListLooks {
    type Output = ListedLooks;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(ListedLooks)) {
        let library = context.dirs.library();
        library.tidy_up();
        let installed = library.looks();
        let mut looks = installed.clone();
        let unlisted_in_use = self.in_use.as_ref().filter(|source| !is_listed(&looks, source));
        let look_in_use = unlisted_in_use.map(|source| library.look_of(source));
        let mut opened_twin = None;
        // Of a look that was opened twice, the later version is listed.
        for look in self.outsiders.iter().rev().chain(&look_in_use) {
            if look.sources().all(|source| exists(source) && !is_listed(&looks, source)) {
                match look.installed_twin(&installed) {
                    Some(twin) if look.contains(&self.to_select) => opened_twin = Some(twin),
                    Some(_) => {}
                    None => looks.push(look.clone()),
                }
            }
        }
        let version_of = |look: &Look| match look.origin() {
            _ if opened_twin == Some(look) => Version::Installed,
            Origin::Outside => Version::without_twin(look, &installed),
            Origin::User | Origin::System => Version::New,
        };
        let mut listings: Vec<Listing> =
            looks.iter().map(|look| Listing::new(look.clone(), version_of(look))).collect();
        listings.sort_by_cached_key(|listing| (listing.group, listing.look.name().to_lowercase()));
        let is_wanted = |look: &Look| look.contains(&self.to_select) || opened_twin == Some(look);
        let selected = listings.iter().position(|listing| is_wanted(&listing.look)).unwrap_or(0);
        report(ListedLooks { listings, selected });
    }
}

fn is_listed(looks: &[Look], source: &Source) -> bool {
    looks.iter().any(|look| look.contains(source))
}

fn exists(source: &Source) -> bool {
    source.container().is_some_and(|file| file.exists())
}
