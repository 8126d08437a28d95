//! One thread's scratch memory, allocated once and reused by every search.

use super::neural::Activations;
use super::threat_search::ThreatSearch;

pub struct Workspace {
    pub threat_search: ThreatSearch,
    pub activations: Activations,
}

impl Workspace {
    pub fn new() -> Workspace {
        Workspace { threat_search: ThreatSearch::new(), activations: Activations::new() }
    }
}
