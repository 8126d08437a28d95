//! A skin that is being tried without being installed, and the offer to install it.

use ttt3d_core::rules::Size;
use ttt3d_skin::{Look, Package, Source};

pub struct Trial {
    pub package: Package,
    pub stage: TrialStage,
    tried: Source,
    pub(super) before: BeforeTrial,
}

#[derive(Debug, PartialEq, Eq)]
pub enum TrialStage {
    Offered,
    /// The looks are the copies in the user's folder.
    Installed(Vec<Look>),
}

/// What ending a trial returns to.
pub(super) struct BeforeTrial {
    pub look: Option<String>,
    pub size: Size,
    pub had_series: bool,
}

impl Trial {
    pub(super) fn new(package: Package, tried: Source, before: BeforeTrial) -> Trial {
        Trial { package, stage: TrialStage::Offered, tried, before }
    }

    /// Gives the package's look that is on the board.
    pub fn look(&self) -> &Look {
        let looks = self.package.looks();
        looks.iter().find(|look| look.contains(&self.tried)).unwrap_or(&looks[0])
    }

    /// Takes the looks that have been installed, each with its copy.
    pub(super) fn note_copies(&mut self, copies: &[(Look, Look)]) {
        if copies.iter().any(|(original, _)| original.contains(&self.tried)) {
            self.stage = TrialStage::Installed(copies.iter().map(|(_, copy)| copy.clone()).collect());
        }
    }
}
