//! What a skin file says: its entries, checked against the format.

use std::collections::BTreeMap;

use super::picture::ColourKey;
use super::syntax::{self, Entry};
use super::{Expected, Fault, Problem, Role, values, warning};
use crate::rules::Size;

/// A place in a picture, from its upper left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pixel {
    pub x: i32,
    pub y: i32,
}

impl std::ops::Add for Pixel {
    type Output = Pixel;

    fn add(self, other: Pixel) -> Pixel {
        Pixel { x: self.x + other.x, y: self.y + other.y }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    pub name: String,
    pub author: String,
    pub size: Size,
    /// Of the circle that takes a cell's clicks.
    pub radius: i32,
    /// From a node to the middle of that circle.
    pub center: Pixel,
    /// For each cell, where the upper left corner of its picture goes.
    pub nodes: Vec<Pixel>,
}

/// As much as could be read of a skin file.
#[derive(Debug, Default)]
pub struct Parsed {
    pub description: Option<Description>,
    /// The pictures' paths, by [`Role`].
    pub pictures: [Option<Located<String>>; 4],
    pub colour_key: ColourKey,
    pub nodes_line: Option<usize>,
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
}

impl Parsed {
    pub fn failure(problem: Problem) -> Parsed {
        Parsed { faults: vec![Fault::in_file(problem)], ..Parsed::default() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Name,
    Version,
    Author,
    Dimension,
    Radius,
    Center,
    Nodes,
    Picture(Role),
    Transparent,
}

impl Key {
    pub const ALL: [Key; 12] = [
        Key::Name,
        Key::Version,
        Key::Author,
        Key::Dimension,
        Key::Radius,
        Key::Center,
        Key::Nodes,
        Key::Picture(Role::Grid),
        Key::Picture(Role::Player1),
        Key::Picture(Role::Player2),
        Key::Picture(Role::None),
        Key::Transparent,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Key::Name => "name",
            Key::Version => "version",
            Key::Author => "author",
            Key::Dimension => "dimension",
            Key::Radius => "radius",
            Key::Center => "center",
            Key::Nodes => "nodes",
            Key::Picture(Role::Grid) => "grid",
            Key::Picture(Role::Player1) => "player1",
            Key::Picture(Role::Player2) => "player2",
            Key::Picture(Role::None) => "none",
            Key::Transparent => "transparent",
        }
    }

    pub fn section(self) -> &'static str {
        match self {
            Key::Name | Key::Version | Key::Author => "skin",
            Key::Dimension | Key::Radius | Key::Center | Key::Nodes => "data",
            Key::Picture(_) | Key::Transparent => "files",
        }
    }

    pub(super) fn names(self, entry: &Entry) -> bool {
        entry.section == self.section() && entry.key == self.name()
    }
}

/// Reads as much as it can, so that one fault does not hide the others.
pub fn parse(text: &str, stem: &str) -> Parsed {
    let mut faults = Vec::new();
    let entries = syntax::entries(text, &mut faults);
    if !entries.iter().any(|entry| Key::ALL.iter().any(|key| key.section() == entry.section)) {
        return Parsed::failure(Problem::NotASkin);
    }
    let mut reader = Reader { entries: &entries, faults: &mut faults };
    Parsed {
        description: reader.description(stem),
        pictures: Role::ALL.map(|role| reader.required(Key::Picture(role), values::path)),
        colour_key: reader.optional(Key::Transparent, values::colour_key).map(|(_, key)| key).unwrap_or_default(),
        nodes_line: entries
            .iter()
            .find(|entry| Key::Nodes.names(entry) || is_node_number(entry))
            .map(|entry| entry.line),
        warnings: warning::unknown_keys(&entries).collect(),
        faults,
    }
}

/// A value and the line that gives it.
type Located<T> = (usize, T);

struct Reader<'a> {
    entries: &'a [Entry],
    faults: &'a mut Vec<Fault>,
}

impl<'a> Reader<'a> {
    fn description(&mut self, stem: &str) -> Option<Description> {
        let [name, author] = [Key::Name, Key::Author].map(|key| {
            let text = self.optional(key, |written| Ok(values::one_line(values::text(written))));
            text.map(|(_, text)| text).filter(|text| !text.is_empty())
        });
        self.required(Key::Version, values::version);
        let size = self.required(Key::Dimension, values::dimension).map(|(_, size)| size);
        let radius = self.required(Key::Radius, values::radius);
        let center = self.required(Key::Center, values::pair);
        let nodes = self.nodes(size);
        Some(Description {
            name: name.unwrap_or_else(|| stem.to_owned()),
            author: author.unwrap_or_default(),
            size: size?,
            radius: radius?.1,
            center: center?.1,
            nodes: nodes?,
        })
    }

    fn entries_of(&self, key: Key) -> impl Iterator<Item = &'a Entry> + use<'a> {
        self.entries.iter().filter(move |entry| key.names(entry))
    }

    fn required<T: PartialEq>(&mut self, key: Key, read: fn(&str) -> Result<T, Expected>) -> Option<Located<T>> {
        if self.entries_of(key).next().is_none() {
            self.faults.push(Fault::in_file(Problem::MissingKey(key)));
        }
        self.optional(key, read)
    }

    fn optional<T: PartialEq>(&mut self, key: Key, read: fn(&str) -> Result<T, Expected>) -> Option<Located<T>> {
        let given = self.entries_of(key).filter_map(|entry| self.value(entry, read)).collect();
        self.agreed(key.name(), given)
    }

    fn value<T>(&mut self, entry: &Entry, read: fn(&str) -> Result<T, Expected>) -> Option<Located<T>> {
        let value = read(&entry.value);
        let value =
            value.map_err(|expected| self.bad_value(entry.line, &entry.key, values::text(&entry.value), expected));
        Some((entry.line, value.ok()?))
    }

    fn bad_value(&mut self, line: usize, key: &str, value: &str, expected: Expected) {
        self.faults.push(Fault::at(line, Problem::BadValue { key: key.to_owned(), value: value.to_owned(), expected }));
    }

    /// A key may be repeated, but only with the same value.
    fn agreed<T: PartialEq>(&mut self, key: &str, given: Vec<Located<T>>) -> Option<Located<T>> {
        let mut given = given.into_iter();
        let (first_line, first) = given.next()?;
        for (line, _) in given.filter(|(_, value)| *value != first) {
            self.faults.push(Fault::at(line, Problem::Conflict { key: key.to_owned(), first_line }));
        }
        Some((first_line, first))
    }

    fn nodes(&mut self, size: Option<Size>) -> Option<Vec<Pixel>> {
        let faults_before = self.faults.len();
        let mut given: Vec<_> = self.entries_of(Key::Nodes).filter_map(|entry| self.node_list(entry)).collect();
        given.extend(self.numbered_nodes());
        given.sort_by_key(|(line, _)| *line);
        if given.is_empty() && self.faults.len() == faults_before {
            self.faults.push(Fault::in_file(Problem::MissingKey(Key::Nodes)));
        }
        let (line, nodes) = self.agreed(Key::Nodes.name(), given)?;
        let needed = size?.cell_count();
        if nodes.len() != needed {
            self.faults.push(Fault::at(line, Problem::NodeCount { given: nodes.len(), needed }));
        }
        Some(nodes)
    }

    fn node_list(&mut self, entry: &Entry) -> Option<Located<Vec<Pixel>>> {
        let mut numbers = Vec::new();
        for (line, text) in entry.value_lines() {
            // One fault a line is enough: a stray sentence would otherwise give one for each word.
            let coordinate = |word| values::coordinate(word).map_err(|expected| (word, expected));
            let on_line = values::number_words(text).map(coordinate).collect::<Result<Vec<_>, _>>();
            numbers.push(on_line.map_err(|(word, expected)| self.bad_value(line, &entry.key, word, expected)).ok());
        }
        let numbers = numbers.into_iter().collect::<Option<Vec<_>>>()?.concat();
        let (pairs, []) = numbers.as_chunks() else {
            self.faults.push(Fault::at(entry.line, Problem::HalfANode));
            return None;
        };
        Some((entry.line, pairs.iter().map(|&[x, y]| Pixel { x, y }).collect()))
    }

    /// `node1=30,10` and so on, counted from 0 or from 1, in any order.
    fn numbered_nodes(&mut self) -> Option<Located<Vec<Pixel>>> {
        let faults_before = self.faults.len();
        let mut by_number: BTreeMap<usize, Vec<_>> = BTreeMap::new();
        for entry in self.entries {
            if let Some(number) = node_number(entry) {
                by_number.entry(number).or_default().extend(self.value(entry, values::pair));
            }
        }
        let first_line = by_number.values().flatten().map(|(line, _)| *line).min()?;
        let first_number = usize::from(!by_number.contains_key(&0));
        if let Some(gap) = (first_number..).take(by_number.len()).find(|number| !by_number.contains_key(number)) {
            self.faults.push(Fault::at(first_line, Problem::MissingNode(gap)));
        }
        let agreed = by_number.into_iter().filter_map(|(number, given)| self.agreed(&format!("node{number}"), given));
        let nodes = agreed.map(|(_, node)| node).collect();
        (self.faults.len() == faults_before).then_some((first_line, nodes))
    }
}

pub fn is_node_number(entry: &Entry) -> bool {
    node_number(entry).is_some()
}

fn node_number(entry: &Entry) -> Option<usize> {
    let number = entry.key.strip_prefix("node").filter(|_| entry.section == Key::Nodes.section())?;
    number.trim_start_matches([' ', '_']).parse().ok()
}
