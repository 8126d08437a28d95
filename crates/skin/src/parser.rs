//! From a skin file's entries to its description, checked against the format.

use std::collections::BTreeMap;

use ttt3d_core::rules::Size;

use super::picture::ColourKey;
use super::syntax::{self, IniEntry};
use super::{Description, Expected, Fault, Pixel, Problem, Role, SkinKey, sections, values, warning};

/// As much as could be read of a skin file.
#[derive(Debug, Default)]
pub struct Parsed {
    pub values: Values,
    /// The pictures' paths, by [`Role`].
    pub pictures: [Option<Located<String>>; 4],
    pub colour_key: ColourKey,
    /// Where each key is first given.
    lines: Vec<(SkinKey, usize)>,
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
}

impl Parsed {
    pub fn failure(problem: Problem) -> Parsed {
        Parsed { faults: vec![Fault::in_file(problem)], ..Parsed::default() }
    }

    pub fn line_of(&self, key: SkinKey) -> Option<usize> {
        self.lines.iter().find(|(given, _)| *given == key).map(|&(_, line)| line)
    }
}

/// A description with gaps where the file is faulty.
#[derive(Debug, Default)]
pub struct Values {
    pub name: String,
    pub author: String,
    pub size: Option<Size>,
    pub radius: Option<i32>,
    pub center: Option<Pixel>,
    pub nodes: Vec<Option<Pixel>>,
}

impl Values {
    pub fn description(&self) -> Option<Description> {
        Some(Description {
            name: self.name.clone(),
            author: self.author.clone(),
            size: self.size?,
            radius: self.radius?,
            center: self.center?,
            nodes: self.nodes.iter().copied().collect::<Option<Vec<_>>>().filter(|nodes| !nodes.is_empty())?,
        })
    }
}

/// Reads as much as it can, so that one fault does not hide the others.
pub fn parse(text: &str, stem: &str) -> Parsed {
    let mut faults = Vec::new();
    let mut entries = syntax::entries(text, &mut faults);
    if !entries.iter().any(|entry| SkinKey::ALL.iter().any(|key| key.section() == entry.section)) {
        return Parsed::failure(Problem::NotASkin);
    }
    sections::rehome(&mut entries, &mut faults);
    let line_of = |key| Some((key, entries.iter().find(|entry| entry.gives(key))?.line));
    let mut reader = EntryReader { entries: &entries, faults: &mut faults };
    Parsed {
        values: reader.values(stem),
        pictures: Role::ALL.map(|role| reader.required(SkinKey::Picture(role), values::path)),
        colour_key: reader.optional(SkinKey::Transparent, values::colour_key).map(|(_, key)| key).unwrap_or_default(),
        lines: SkinKey::ALL.into_iter().filter_map(line_of).collect(),
        warnings: warning::unknown_keys(&entries).collect(),
        faults,
    }
}

/// A value and the line that gives it.
type Located<T> = (usize, T);

struct EntryReader<'a> {
    entries: &'a [IniEntry],
    faults: &'a mut Vec<Fault>,
}

impl<'a> EntryReader<'a> {
    fn values(&mut self, stem: &str) -> Values {
        let [name, author] = [SkinKey::Name, SkinKey::Author].map(|key| {
            let text = self.optional(key, |written| Ok(values::one_line(values::text(written))));
            text.map(|(_, text)| text).filter(|text| !text.is_empty())
        });
        self.required(SkinKey::Version, values::version);
        let size = self.required(SkinKey::Dimension, values::dimension).map(|(_, size)| size);
        Values {
            name: name.unwrap_or_else(|| stem.to_owned()),
            author: author.unwrap_or_default(),
            size,
            radius: self.required(SkinKey::Radius, values::radius).map(|(_, radius)| radius),
            center: self.required(SkinKey::Center, values::pair).map(|(_, center)| center),
            nodes: self.nodes(size),
        }
    }

    fn entries_of(&self, key: SkinKey) -> impl Iterator<Item = &'a IniEntry> + use<'a> {
        self.entries.iter().filter(move |entry| entry.has_key(key))
    }

    fn required<T: PartialEq>(&mut self, key: SkinKey, read: fn(&str) -> Result<T, Expected>) -> Option<Located<T>> {
        if self.entries_of(key).next().is_none() {
            self.faults.push(Fault::in_file(Problem::MissingKey(key)));
        }
        self.optional(key, read)
    }

    fn optional<T: PartialEq>(&mut self, key: SkinKey, read: fn(&str) -> Result<T, Expected>) -> Option<Located<T>> {
        let given = self.entries_of(key).filter_map(|entry| self.value(entry, read)).collect();
        self.unique_value(key.name(), given)
    }

    fn value<T>(&mut self, entry: &IniEntry, read: fn(&str) -> Result<T, Expected>) -> Option<Located<T>> {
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

    fn nodes(&mut self, size: Option<Size>) -> Vec<Option<Pixel>> {
        let mut given: Vec<_> = self.entries_of(SkinKey::Nodes).map(|entry| self.node_list(entry)).collect();
        given.extend(self.numbered_nodes());
        given.sort_by_key(|(line, _)| *line);
        let Some((line, nodes)) = self.unique_value(SkinKey::Nodes.name(), given) else {
            self.faults.push(Fault::in_file(Problem::MissingKey(SkinKey::Nodes)));
            return Vec::new();
        };
        // A gap has been reported already, and may be why the count is wrong.
        if let Some(needed) = size.map(Size::cell_count).filter(|&it| it != nodes.len() && !nodes.contains(&None)) {
            self.faults.push(Fault::at(line, Problem::NodeCount { given: nodes.len(), needed }));
        }
        nodes
    }

    fn node_list(&mut self, entry: &IniEntry) -> Located<Vec<Option<Pixel>>> {
        let mut numbers = Vec::new();
        for (line, text) in entry.value_lines() {
            let read = values::number_words(text).map(|word| (word, values::coordinate(word)));
            let read: Vec<_> = read.collect();
            // One fault a line is enough: a stray sentence would otherwise give one for each word.
            if let Some((word, expected)) = read.iter().find_map(|(word, number)| Some((word, number.err()?))) {
                self.bad_value(line, &entry.key, word, expected);
            }
            numbers.extend(read.into_iter().map(|(_, number)| number.ok()));
        }
        if !numbers.len().is_multiple_of(2) && !numbers.contains(&None) {
            self.faults.push(Fault::at(entry.line, Problem::HalfANode));
        }
        (entry.line, numbers.chunks(2).map(|pair| Some(Pixel { x: pair[0]?, y: (*pair.get(1)?)? })).collect())
    }

    /// `node1=30,10` and so on, counted from 0 or from 1, in any order.
    fn numbered_nodes(&mut self) -> Option<Located<Vec<Option<Pixel>>>> {
        let mut by_number: BTreeMap<usize, Vec<_>> = BTreeMap::new();
        for entry in self.entries {
            if let Some(number) = entry.node_number() {
                by_number.entry(number).or_default().extend(self.value(entry, values::pairs));
            }
        }
        let first_line = self.entries.iter().find(|entry| entry.node_number().is_some())?.line;
        let first_number = usize::from(!by_number.contains_key(&0));
        if let Some(gap) = (first_number..).take(by_number.len()).find(|number| !by_number.contains_key(number)) {
            self.faults.push(Fault::at(first_line, Problem::MissingNode(gap)));
        }
        let (mut nodes, mut next) = (Vec::new(), first_number);
        for (number, given) in by_number {
            // A gap keeps the later nodes on their cells.
            nodes.extend(std::iter::repeat_n(None, (number - next).min(Size::Five.cell_count())));
            match self.unique_value(&format!("node{number}"), given) {
                Some((_, given)) => nodes.extend(given.into_iter().map(Some)),
                None => nodes.push(None),
            }
            next = number.saturating_add(1);
        }
        Some((first_line, nodes))
    }
}
