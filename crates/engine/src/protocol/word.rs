//! Reading one word of a command, and quoting it in an error.

use std::ops::RangeInclusive;

const MAX_QUOTED_CHARACTERS: usize = 40;

/// Quotes the start of a text, escaping anything that could break the line.
pub fn quoted(text: &str) -> String {
    let start: String = text.chars().take(MAX_QUOTED_CHARACTERS).collect();
    format!("{start:?}")
}

/// Reads the value of the option or limit called `name`.
pub fn parse_number(name: &str, word: &str, range: RangeInclusive<u64>) -> Result<u64, String> {
    match word.parse() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(format!("{name} must be from {} to {}, not {}", range.start(), range.end(), quoted(word))),
    }
}
