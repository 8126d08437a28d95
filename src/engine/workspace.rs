//! One thread's scratch memory, allocated once and reused by every search.

use super::forcing::Forcing;
use super::network::Activations;

pub struct Workspace {
    pub forcing: Forcing,
    pub activations: Activations,
}

impl Workspace {
    pub fn new() -> Workspace {
        Workspace { forcing: Forcing::new(), activations: Activations::new() }
    }
}
