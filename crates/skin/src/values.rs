//! The values of a skin file's keys, in every spelling that the format allows.

use ttt3d_core::rules::Size;

use super::picture::ColourKey;
use super::{Expected, Pixel};

/// How far from the grid picture's corner a coordinate may lie.
pub const MAX_COORDINATE: i32 = 16384;

const QUOTES: [char; 2] = ['"', '\''];

/// Strips a value of its quotes and its ` ; comment`.
pub fn text(written: &str) -> &str {
    between_quotes(written).unwrap_or_else(|| before_comment(written))
}

/// A quote closes the value only if nothing but a comment follows it.
fn between_quotes(written: &str) -> Option<&str> {
    let quote = written.chars().next().filter(|first| QUOTES.contains(first))?;
    let inner = &written[1..];
    for (end, _) in inner.match_indices(quote) {
        let rest = inner[end + 1..].trim_start();
        if rest.is_empty() || rest.starts_with(';') {
            return Some(&inner[..end]);
        }
    }
    None
}

/// A `;` starts a comment only at the start of the value or after a space.
fn before_comment(written: &str) -> &str {
    for (start, _) in written.match_indices(';') {
        let value = &written[..start];
        if value.is_empty() || value.ends_with(char::is_whitespace) {
            return value.trim_end();
        }
    }
    written.trim_end()
}

/// Makes a name fit to be shown on one line.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}

/// Reads a value that can hold no `;` of its own, so that any `;` starts a comment.
fn word(written: &str) -> &str {
    before(text(written), ";").trim()
}

pub fn version(written: &str) -> Result<(), Expected> {
    let number = word(written).replace(',', ".");
    if number.parse() == Ok(1.0) { Ok(()) } else { Err(Expected::Version) }
}

pub fn dimension(written: &str) -> Result<Size, Expected> {
    let edge = word(written).parse().map_err(|_| Expected::Dimension)?;
    Size::from_edge(edge).ok_or(Expected::Dimension)
}

pub fn radius(written: &str) -> Result<i32, Expected> {
    whole_number(word(written), 1, MAX_COORDINATE)
}

pub fn coordinate(written: &str) -> Result<i32, Expected> {
    whole_number(written, -MAX_COORDINATE, MAX_COORDINATE)
}

fn whole_number(written: &str, min: i32, max: i32) -> Result<i32, Expected> {
    match written.parse() {
        Ok(number) if (min..=max).contains(&number) => Ok(number),
        _ => Err(Expected::WholeNumber { min, max }),
    }
}

pub fn pair(written: &str) -> Result<Pixel, Expected> {
    // The comment is cut off first: it may start with a digit, which among nodes would be one more number.
    let [x, y] = two_words(text(written)).or_else(|| two_words(written)).ok_or(Expected::Pair)?;
    Ok(Pixel { x: coordinate(x)?, y: coordinate(y)? })
}

fn two_words(written: &str) -> Option<[&str; 2]> {
    let words: Vec<&str> = number_words(written).collect();
    words.try_into().ok()
}

/// A numbered key holds one node, or a whole row or layer of them.
pub fn pairs(written: &str) -> Result<Vec<Pixel>, Expected> {
    let expected = match pair(written) {
        Ok(node) => return Ok(vec![node]),
        Err(expected) => expected,
    };
    let numbers: Vec<i32> = number_words(written).map(coordinate).collect::<Result<_, _>>()?;
    let (pairs, left_over) = numbers.as_chunks();
    if pairs.is_empty() || !left_over.is_empty() {
        return Err(expected);
    }
    Ok(pairs.iter().copied().map(Pixel::from_array).collect())
}

/// The words of a list of numbers, up to its comment.
pub fn number_words(written: &str) -> impl Iterator<Item = &str> {
    let list = before(before(written, "#"), "//");
    let list = without_row_number(list);
    let mut parts = list.split(';');
    let first = parts.next().unwrap_or_default();
    // A semicolon may also separate numbers, so it starts a comment only if something else follows.
    let more = parts.take_while(|part| words(part).all(|word| word.parse::<i64>().is_ok()));
    std::iter::once(first).chain(more).flat_map(words)
}

/// A lone number after whole pairs and a `;` is a comment that counts the rows.
fn without_row_number(list: &str) -> &str {
    let Some((pairs, rest)) = list.split_once(';') else { return list };
    let has_whole_pairs = pairs.contains(',') && words(pairs).count().is_multiple_of(2);
    let is_lone_number = rest.trim().parse::<u8>().is_ok();
    if has_whole_pairs && is_lone_number { pairs } else { list }
}

/// The text up to a mark, or all of it if the mark is not there.
fn before<'a>(text: &'a str, mark: &str) -> &'a str {
    text.split(mark).next().unwrap_or_default()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || QUOTES.contains(&c) || ",;()[]{}<>\\".contains(c)
}

pub fn path(written: &str) -> Result<String, Expected> {
    let path = text(written).trim().replace('\\', "/");
    if path.is_empty() { Err(Expected::Path) } else { Ok(path) }
}

pub fn colour_key(written: &str) -> Result<ColourKey, Expected> {
    match word(written).to_lowercase().as_str() {
        "auto" => Ok(ColourKey::Auto),
        "none" => Ok(ColourKey::None),
        colour => hex_colour(colour).map(ColourKey::Colour).ok_or(Expected::ColourKey),
    }
}

/// Reads `#rrggbb`.
fn hex_colour(written: &str) -> Option<[u8; 3]> {
    let digits = written.strip_prefix('#')?;
    if digits.len() != 6 || !digits.chars().all(|c| c.is_ascii_hexdigit()) {
        return None;
    }
    let [_, rgb @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some(rgb)
}
