//! A skin that is being tried without being installed, and the offer to install it.

use ttt3d_core::rules::Size;
use ttt3d_skin::{Look, Package, Source};

pub struct Trial {
    pub package: Package,
    pub stage: TrialStage,
    pub(super) tried: Source,
    pub(super) before: BeforeTrial,
}

#[derive(Debug, PartialEq, Eq)]
pub enum TrialStage {
    Offered,
    Installing,
    /// With the looks as they are in the user's folder.
    Installed(Vec<Look>),
}

/// What going back returns to.
#[derive(Clone)]
pub(super) struct BeforeTrial {
    pub look: Option<String>,
    pub size: Size,
    pub had_series: bool,
}

impl Trial {
    pub(super) fn new(package: Package, tried: Source, before: BeforeTrial) -> Trial {
        Trial { package, stage: TrialStage::Offered, tried, before }
    }

    /// The one on the board.
    pub fn look(&self) -> &Look {
        let looks = self.package.looks();
        looks.iter().find(|look| look.contains(&self.tried)).unwrap_or(&looks[0])
    }

    /// Nothing has been copied if the user has thought better of it.
    pub(super) fn note_copies(&mut self, copies: Vec<(Look, Look)>) {
        if copies.iter().any(|(original, _)| original.contains(&self.tried)) {
            self.stage = TrialStage::Installed(copies.into_iter().map(|(_, copy)| copy).collect());
        } else if self.stage == TrialStage::Installing {
            self.stage = TrialStage::Offered;
        }
    }
}
