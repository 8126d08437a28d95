//! Proof and disproof numbers.

/// Estimates of the nodes that it will take to prove a goal, and to disprove it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct ProofNumbers {
    pub proof: f32,
    pub disproof: f32,
}

impl ProofNumbers {
    pub const PROVED: ProofNumbers = ProofNumbers { proof: 0.0, disproof: f32::INFINITY };
    pub const DISPROVED: ProofNumbers = ProofNumbers { proof: f32::INFINITY, disproof: 0.0 };
    pub const UNKNOWN: ProofNumbers = ProofNumbers { proof: 1.0, disproof: 1.0 };
    pub const UNLIMITED: ProofNumbers = ProofNumbers { proof: f32::INFINITY, disproof: f32::INFINITY };

    /// Whether the goal can be reached, once that is proved either way.
    pub fn solved(self) -> Option<bool> {
        if self.proof == 0.0 {
            Some(true)
        } else if self.disproof == 0.0 {
            Some(false)
        } else {
            None
        }
    }

    pub fn for_opponent(self) -> ProofNumbers {
        ProofNumbers { proof: self.disproof, disproof: self.proof }
    }
}
