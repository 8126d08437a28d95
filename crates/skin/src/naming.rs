//! Names for files, and when two of them count as the same.

use std::path::Path;

use ttt3d_core::rules::Size;
use unicode_normalization::UnicodeNormalization;

/// This many characters are few enough for any file system, even at four bytes each.
const MAX_STEM_LENGTH: usize = 50;

/// A name that is safe as a single file name.
pub fn stem_for(name: &str) -> String {
    let safe = name.nfc().map(|c| if c.is_alphanumeric() || " -_+().".contains(c) { c } else { '_' });
    let stem: String = safe.take(MAX_STEM_LENGTH).collect();
    let stem = stem.trim_matches([' ', '.']);
    if stem.is_empty() { "skin".to_owned() } else { stem.to_owned() }
}

/// Makes a stem such as `4x4_wood`.
pub fn sized_stem(size: Size, name: &str) -> String {
    format!("{0}x{0}_{name}", size.edge())
}

/// The reverse of [`sized_stem`]. Any other stem stays as it is.
pub fn without_size(stem: &str) -> &str {
    Size::ALL.into_iter().find_map(|size| stem.strip_prefix(&sized_stem(size, ""))).unwrap_or(stem)
}

/// The form in which names are compared. Windows ignores letter case, and macOS stores an accent apart from its letter.
pub(super) fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// The first of its kind goes without a number.
pub(super) fn numbered(name: &str, separator: char, number: usize) -> String {
    if number == 1 { name.to_owned() } else { format!("{name}{separator}{number}") }
}

pub(super) fn first_free(is_taken: impl Fn(usize) -> bool) -> usize {
    (1..).find(|&number| !is_taken(number)).expect("numbers do not run out")
}

pub(super) fn unused_name(stem: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let number = first_free(|number| is_taken(&numbered(stem, '-', number)));
    numbered(stem, '-', number)
}

/// A link that leads nowhere takes up its name too.
pub(super) fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}
