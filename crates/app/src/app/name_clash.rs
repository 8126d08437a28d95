//! A package whose names are taken by looks that are installed.

use ttt3d_skin::{Look, Origin, Package};

#[derive(Clone, Debug)]
pub struct NameClash {
    pub(super) package: Package,
    /// For each of the package's looks, the installed one that is in its way.
    pub(super) rivals: Vec<Option<Look>>,
}

impl NameClash {
    /// Lists each new look whose name is taken, with the installed look that has it.
    pub fn pairs(&self) -> Vec<(&Look, &Look)> {
        let looks = self.package.looks().iter().zip(&self.rivals);
        looks.filter_map(|(look, rival)| Some((look, rival.as_ref()?))).collect()
    }

    /// Gives, for each of the package's looks, the one that it may replace. Only the user's own are ever replaced.
    pub(super) fn own_rivals(&self) -> Vec<Option<Look>> {
        let if_own = |rival: &Option<Look>| rival.clone().filter(|look| look.origin() == Origin::User);
        self.rivals.iter().map(if_own).collect()
    }
}
