//! When a search must end.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};
use std::time::{Duration, Instant};

/// Asks a search to end. Clones share one flag.
#[derive(Clone, Debug, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    pub fn raise(&self) {
        self.0.store(true, Relaxed);
    }

    pub fn is_raised(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// With neither limit, a search runs until it has nothing left to decide.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
}

/// The time and nodes that a search, or a phase of it, may use. Threads share one.
#[derive(Clone, Debug)]
pub struct Budget {
    stop: Stop,
    deadline: Option<Instant>,
    /// The count covers the whole search, not only this phase.
    nodes: Arc<AtomicU64>,
    node_limit: u64,
}

impl Budget {
    pub fn new(limits: Limits, stop: &Stop) -> Budget {
        Budget {
            stop: stop.clone(),
            deadline: limits.time.and_then(|time| Instant::now().checked_add(time)),
            nodes: Arc::default(),
            node_limit: limits.nodes.unwrap_or(u64::MAX),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn count_node(&self) {
        self.nodes.fetch_add(1, Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.is_raised()
    }

    pub fn is_exhausted(&self) -> bool {
        self.is_stopped() || self.nodes() >= self.node_limit || self.deadline.is_some_and(|end| Instant::now() >= end)
    }

    /// Returns the budget of a phase, which gets a share of the time and nodes that are left, and at most `max_nodes`.
    pub fn phase(&self, share: f64, max_nodes: u64) -> Budget {
        let now = Instant::now();
        let nodes = self.nodes();
        let nodes_left = self.node_limit.saturating_sub(nodes);
        let allowed = (nodes_left as f64 * share) as u64;
        Budget {
            deadline: self.deadline.map(|end| now + end.saturating_duration_since(now).mul_f64(share)),
            node_limit: nodes.saturating_add(allowed.min(max_nodes)),
            ..self.clone()
        }
    }
}
