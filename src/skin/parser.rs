//! From a skin file's entries to its description, checked against the format.

use std::collections::BTreeMap;

use super::picture::ColourKey;
use super::syntax::{self, Entry};
use super::{Description, Expected, Fault, Key, Pixel, Problem, Role, values, warning};
use crate::rules::Size;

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
            .find(|entry| entry.has_key(Key::Nodes) || entry.node_number().is_some())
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
        self.entries.iter().filter(move |entry| entry.has_key(key))
    }

    fn required<T: PartialEq>(&mut self, key: Key, read: fn(&str) -> Result<T, Expected>) -> Option<Located<T>> {
        if self.entries_of(key).next().is_none() {
            self.faults.push(Fault::in_file(Problem::MissingKey(key)));
        }
        self.optional(key, read)
    }

    fn optional<T: PartialEq>(&mut self, key: Key, read: fn(&str) -> Result<T, Expected>) -> Option<Located<T>> {
        let given = self.entries_of(key).filter_map(|entry| self.value(entry, read)).collect();
        self.unique_value(key.name(), given)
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
    fn unique_value<T: PartialEq>(&mut self, key: &str, given: Vec<Located<T>>) -> Option<Located<T>> {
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
        let (line, nodes) = self.unique_value(Key::Nodes.name(), given)?;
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
            if let Some(number) = entry.node_number() {
                by_number.entry(number).or_default().extend(self.value(entry, values::pair));
            }
        }
        let first_line = by_number.values().flatten().map(|(line, _)| *line).min()?;
        let first_number = usize::from(!by_number.contains_key(&0));
        if let Some(gap) = (first_number..).take(by_number.len()).find(|number| !by_number.contains_key(number)) {
            self.faults.push(Fault::at(first_line, Problem::MissingNode(gap)));
        }
        let unique_value =
            by_number.into_iter().filter_map(|(number, given)| self.unique_value(&format!("node{number}"), given));
        let nodes = unique_value.map(|(_, node)| node).collect();
        (self.faults.len() == faults_before).then_some((first_line, nodes))
    }
}
