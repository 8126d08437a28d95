//! The values of a skin file's keys, in every spelling that the format allows.

use ttt3d_core::rules::Size;

use super::picture::ColourKey;
use super::{Expected, Pixel};

/// How far from the grid picture's corner a coordinate may lie.
pub const MAX_COORDINATE: i32 = 16384;

const QUOTES: [char; 2] = ['"', '\''];

/// Text without its quotes or its ` ; comment`.
pub fn text(written: &str) -> &str {
    let quoted = || {
        let quote = written.chars().next().filter(|first| QUOTES.contains(first))?;
        let inner = &written[1..];
        let closes = |&end: &usize| matches!(inner[end + 1..].trim_start().chars().next(), None | Some(';'));
        inner.match_indices(quote).map(|(end, _)| end).find(closes).map(|end| &inner[..end])
    };
    let starts_comment = |&at: &usize| at == 0 || written[..at].ends_with(char::is_whitespace);
    let comment = written.match_indices(';').map(|(at, _)| at).find(starts_comment);
    quoted().unwrap_or_else(|| written[..comment.unwrap_or(written.len())].trim_end())
}

/// A name as it is shown.
pub fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ").trim().to_owned()
}

/// A value that can hold no `;` of its own, so that any `;` starts a comment.
fn word(written: &str) -> &str {
    text(written).split(';').next().unwrap_or_default().trim()
}

pub fn version(written: &str) -> Result<(), Expected> {
    let number = word(written).replace(',', ".");
    if number.parse() == Ok(1.0) { Ok(()) } else { Err(Expected::Version) }
}

pub fn dimension(written: &str) -> Result<Size, Expected> {
    word(written).parse().ok().and_then(Size::from_edge).ok_or(Expected::Dimension)
}

pub fn radius(written: &str) -> Result<i32, Expected> {
    whole_number(word(written), 1, MAX_COORDINATE)
}

pub fn coordinate(written: &str) -> Result<i32, Expected> {
    whole_number(written, -MAX_COORDINATE, MAX_COORDINATE)
}

fn whole_number(written: &str, min: i32, max: i32) -> Result<i32, Expected> {
    written.parse().ok().filter(|number| (min..=max).contains(number)).ok_or(Expected::WholeNumber { min, max })
}

pub fn pair(written: &str) -> Result<Pixel, Expected> {
    let two_of = |written| match number_words(written).collect::<Vec<_>>()[..] {
        [x, y] => Some((x, y)),
        _ => None,
    };
    // A comment may start with a digit, which among nodes would be one more number.
    let (x, y) = two_of(text(written)).or_else(|| two_of(written)).ok_or(Expected::Pair)?;
    Ok(Pixel { x: coordinate(x)?, y: coordinate(y)? })
}

/// A numbered key holds one node, or a whole row or layer of them.
pub fn pairs(written: &str) -> Result<Vec<Pixel>, Expected> {
    pair(written).map(|node| vec![node]).or_else(|expected| {
        let numbers = number_words(written).map(coordinate).collect::<Result<Vec<_>, _>>()?;
        match numbers.as_chunks() {
            (pairs @ [_, ..], []) => Ok(pairs.iter().map(|&[x, y]| Pixel { x, y }).collect()),
            _ => Err(expected),
        }
    })
}

/// The words of a list of numbers, up to its comment.
pub fn number_words(written: &str) -> impl Iterator<Item = &str> {
    let list = written.split('#').next().and_then(|list| list.split("//").next()).unwrap_or_default();
    let mut parts = list.split(';');
    let first = parts.next().unwrap_or_default();
    // A lone number after whole pairs counts the rows.
    let is_count = list.split_once(';').is_some_and(|(pairs, rest)| {
        pairs.contains(',') && words(pairs).count().is_multiple_of(2) && rest.trim().parse::<u8>().is_ok()
    });
    // A semicolon may also separate numbers, so it starts a comment only if something else follows.
    let more = parts.take_while(move |part| !is_count && words(part).all(|word| word.parse::<i64>().is_ok()));
    std::iter::once(first).chain(more).flat_map(words)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || QUOTES.contains(&c) || ",;()[]{}<>\\".contains(c)
}

pub fn path(written: &str) -> Result<String, Expected> {
    Some(text(written).trim().replace('\\', "/")).filter(|path| !path.is_empty()).ok_or(Expected::Path)
}

pub fn colour_key(written: &str) -> Result<ColourKey, Expected> {
    match word(written).to_lowercase().as_str() {
        "auto" => Ok(ColourKey::Auto),
        "none" => Ok(ColourKey::None),
        colour => {
            let is_colour = |digits: &&str| digits.len() == 6 && digits.chars().all(|c| c.is_ascii_hexdigit());
            let digits = colour.strip_prefix('#').filter(is_colour).ok_or(Expected::ColourKey)?;
            let [_, rgb @ ..] = u32::from_str_radix(digits, 16).map_err(|_| Expected::ColourKey)?.to_be_bytes();
            Ok(ColourKey::Colour(rgb))
        }
    }
}
