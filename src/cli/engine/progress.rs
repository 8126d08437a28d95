//! The progress bar of the commands that take long.

use indicatif::{ProgressBar, ProgressStyle};

pub fn progress_bar(length: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{elapsed_precise} {wide_bar} {pos}/{len} {msg}");
    ProgressBar::new(length).with_style(style.expect("the template is valid"))
}
