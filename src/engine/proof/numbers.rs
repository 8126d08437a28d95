//! Proof and disproof numbers.

/// Estimates of the nodes that it will take to prove a goal, and to refute it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Numbers {
    pub to_prove: f32,
    pub to_refute: f32,
}

impl Numbers {
    pub const PROVED: Numbers = Numbers { to_prove: 0.0, to_refute: f32::INFINITY };
    pub const REFUTED: Numbers = Numbers { to_prove: f32::INFINITY, to_refute: 0.0 };
    pub const UNKNOWN: Numbers = Numbers { to_prove: 1.0, to_refute: 1.0 };
    pub const UNLIMITED: Numbers = Numbers { to_prove: f32::INFINITY, to_refute: f32::INFINITY };

    /// Whether the goal can be reached, once that is proved either way.
    pub fn verdict(self) -> Option<bool> {
        (self.to_prove == 0.0 || self.to_refute == 0.0).then_some(self.to_prove == 0.0)
    }

    pub fn for_opponent(self) -> Numbers {
        Numbers { to_prove: self.to_refute, to_refute: self.to_prove }
    }
}
