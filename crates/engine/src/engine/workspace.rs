//! One thread's scratch memory, allocated once and reused by every search.

use super::draw_detection::BlockingSearch;
use super::neural::Activations;
use super::threat_search::ThreatSearch;

pub struct Workspace {
    pub threat_search: ThreatSearch,
    pub blocking_search: BlockingSearch,
    pub activations: Activations,
}

impl Workspace {
    pub fn new() -> Workspace {
        Workspace {
            threat_search: ThreatSearch::new(),
            blocking_search: BlockingSearch::new(),
            activations: Activations::new(),
        }
    }
}
