//! What new game options would do, so that the user is told before accepting them.

use ttt3d_core::rules::Size;
use ttt3d_core::series::{Options, Rename, SeriesState};

use crate::app::people::People;

pub enum OptionsConsequence {
    NewSeriesForOtherPlayers,
    NewSeriesInOtherSize,
    /// Somebody who has played without a name keeps their record under this one.
    FirstName(Rename),
}

impl OptionsConsequence {
    pub fn of(size: Size, options: &Options, series: &SeriesState, people: &People) -> Option<OptionsConsequence> {
        let has_series = !series.is_blank();
        if has_series && !people.keep_series(&series.options, options) {
            return Some(OptionsConsequence::NewSeriesForOtherPlayers);
        }
        if has_series && size != series.size() {
            return Some(OptionsConsequence::NewSeriesInOtherSize);
        }
        let first_names = people.first_names(&series.options, options);
        first_names.into_iter().find(|rename| people.contains(&rename.from)).map(OptionsConsequence::FirstName)
    }
}
