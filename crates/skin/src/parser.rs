//! From a skin file's entries to its description, checked against the format.

use std::collections::BTreeMap;

use ttt3d_core::rules::Size;

use super::picture::ColourKey;
use super::syntax::{self, IniEntry, Located};
use super::{Description, Expected, Fault, Pixel, Problem, Role, SkinKey, sections, values, warning};

/// As much as could be read of a skin file.
#[derive(Debug, Default)]
pub struct Parsed {
    pub values: Values,
    /// The pictures' paths, by [`Role`].
    pub pictures: [Option<Located<String>>; 4],
    pub colour_key: ColourKey,
    /// The keys that are given, each with the first line that gives it.
    keys: Vec<Located<SkinKey>>,
    pub faults: Vec<Fault>,
    pub warnings: Vec<Fault>,
}

impl Parsed {
    pub fn failure(problem: Problem) -> Parsed {
        Parsed { faults: vec![Fault::in_file(problem)], ..Parsed::default() }
    }

    pub fn line_of(&self, key: SkinKey) -> Option<usize> {
        self.keys.iter().find(|given| given.value == key).map(|given| given.line)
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
    /// The line on which each node begins.
    pub node_lines: Vec<usize>,
}

impl Values {
    pub fn description(&self) -> Option<Description> {
        if self.nodes.is_empty() {
            return None;
        }
        Some(Description {
            name: self.name.clone(),
            author: self.author.clone(),
            size: self.size?,
            radius: self.radius?,
            center: self.center?,
            nodes: self.nodes.iter().copied().collect::<Option<_>>()?,
        })
    }
}

/// Reads as much as it can, so that one fault does not hide the others.
pub fn parse(text: &str, stem: &str) -> Parsed {
    let mut faults = Vec::new();
    let mut entries = syntax::entries(text, &mut faults);
    if !entries.iter().any(|entry| SkinKey::is_section(&entry.section)) {
        return Parsed::failure(Problem::NotASkin);
    }
    sections::move_misplaced_keys(&mut entries, &mut faults);

    let mut reader = EntryReader { entries: &entries, faults };
    let values = reader.values(stem);
    let pictures = Role::ALL.map(|role| reader.required(SkinKey::Picture(role), values::path));
    let colour_key = reader.optional(SkinKey::Transparent, values::colour_key);
    Parsed {
        values,
        pictures,
        colour_key: colour_key.map(|key| key.value).unwrap_or_default(),
        keys: SkinKey::all().filter_map(|key| first_mention(&entries, key)).collect(),
        faults: reader.faults,
        warnings: warning::unknown_keys(&entries),
    }
}

fn first_mention(entries: &[IniEntry], key: SkinKey) -> Option<Located<SkinKey>> {
    let entry = entries.iter().find(|entry| entry.gives(key))?;
    Some(Located { line: entry.line, value: key })
}

/// A function that reads a value as it is written.
type ValueReader<T> = fn(&str) -> Result<T, Expected>;

#[derive(Default)]
struct NodeList {
    /// It has `None` for each node that is faulty or left out.
    nodes: Vec<Option<Pixel>>,
    lines: Vec<usize>,
}

/// A list may be given twice, on whatever lines.
impl PartialEq for NodeList {
    fn eq(&self, other: &NodeList) -> bool {
        self.nodes == other.nodes
    }
}

impl NodeList {
    fn push(&mut self, node: Option<Pixel>, line: usize) {
        self.nodes.push(node);
        self.lines.push(line);
    }

    /// Finds the first line that has another number of nodes than most have.
    fn uneven_line(&self) -> Option<usize> {
        let rows: Vec<&[usize]> = self.lines.chunk_by(|a, b| a == b).collect();
        let count_like = |row: &[usize]| rows.iter().filter(|other| other.len() == row.len()).count();
        // No board has this many rows, and comparing them all would take long.
        if rows.len() > 2 * Size::Five.cell_count() {
            return None;
        }
        rows.iter().find(|row| 2 * count_like(row) < rows.len()).map(|row| row[0])
    }
}

struct EntryReader<'a> {
    entries: &'a [IniEntry],
    faults: Vec<Fault>,
}

impl<'a> EntryReader<'a> {
    fn values(&mut self, stem: &str) -> Values {
        let name = self.text(SkinKey::Name).unwrap_or_else(|| stem.to_owned());
        let author = self.text(SkinKey::Author).unwrap_or_default();
        self.required(SkinKey::Version, values::version);
        let size = self.required(SkinKey::Dimension, values::dimension).map(|size| size.value);
        let radius = self.required(SkinKey::Radius, values::radius).map(|radius| radius.value);
        let center = self.required(SkinKey::Center, values::pair).map(|center| center.value);
        let NodeList { nodes, lines: node_lines } = self.nodes(size);
        Values { name, author, size, radius, center, nodes, node_lines }
    }

    /// An empty text counts as none.
    fn text(&mut self, key: SkinKey) -> Option<String> {
        let text = self.optional(key, |written| Ok(values::one_line(values::text(written))))?.value;
        if text.is_empty() { None } else { Some(text) }
    }

    fn entries_of(&self, key: SkinKey) -> impl Iterator<Item = &'a IniEntry> + use<'a> {
        self.entries.iter().filter(move |entry| entry.has_key(key))
    }

    fn required<T: PartialEq>(&mut self, key: SkinKey, read: ValueReader<T>) -> Option<Located<T>> {
        if self.entries_of(key).next().is_none() {
            self.faults.push(Fault::in_file(Problem::MissingKey(key)));
        }
        self.optional(key, read)
    }

    fn optional<T: PartialEq>(&mut self, key: SkinKey, read: ValueReader<T>) -> Option<Located<T>> {
        let given = self.entries_of(key).filter_map(|entry| self.value(entry, read)).collect();
        self.unique_value(key.name(), given)
    }

    fn value<T>(&mut self, entry: &IniEntry, read: ValueReader<T>) -> Option<Located<T>> {
        match read(&entry.value) {
            Ok(value) => Some(Located { line: entry.line, value }),
            Err(expected) => {
                self.bad_value(entry.line, &entry.key, values::text(&entry.value), expected);
                None
            }
        }
    }

    fn bad_value(&mut self, line: usize, key: &str, value: &str, expected: Expected) {
        self.faults.push(Fault::at(line, Problem::BadValue { key: key.to_owned(), value: value.to_owned(), expected }));
    }

    /// A key may be repeated, but only with the same value.
    fn unique_value<T: PartialEq>(&mut self, key: &str, given: Vec<Located<T>>) -> Option<Located<T>> {
        let mut given = given.into_iter();
        let first = given.next()?;
        for repeated in given {
            if repeated.value != first.value {
                let problem = Problem::Conflict { key: key.to_owned(), first_line: first.line };
                self.faults.push(Fault::at(repeated.line, problem));
            }
        }
        Some(first)
    }

    fn nodes(&mut self, size: Option<Size>) -> NodeList {
        let mut lists: Vec<_> = self.entries_of(SkinKey::Nodes).map(|entry| self.node_list(entry)).collect();
        lists.extend(self.numbered_nodes());
        lists.sort_by_key(|list| list.line);
        let Some(Located { line, value: list }) = self.unique_value(SkinKey::Nodes.name(), lists) else {
            self.faults.push(Fault::in_file(Problem::MissingKey(SkinKey::Nodes)));
            return NodeList::default();
        };
        // A gap has been reported already, and may be why the count is wrong.
        let has_gap = list.nodes.contains(&None);
        if let Some(needed) = size.map(Size::cell_count)
            && needed != list.nodes.len()
            && !has_gap
        {
            let line = list.uneven_line().unwrap_or(line);
            self.faults.push(Fault::at(line, Problem::NodeCount { given: list.nodes.len(), needed }));
        }
        list
    }

    fn node_list(&mut self, entry: &IniEntry) -> Located<NodeList> {
        let mut numbers = Vec::new();
        let mut lines = Vec::new();
        let mut first_odd_line = None;
        for text in entry.value_lines() {
            let line = text.line;
            numbers.extend(self.coordinates(&entry.key, text));
            lines.resize(numbers.len(), line);
            // A node may go on in the next line, which then makes the count even again.
            first_odd_line = if numbers.len().is_multiple_of(2) { None } else { first_odd_line.or(Some(line)) };
        }
        if let Some(line) = first_odd_line
            && !numbers.contains(&None)
        {
            self.faults.push(Fault::at(line, Problem::HalfANode));
        }
        let mut list = NodeList::default();
        for (pair, lines) in numbers.chunks(2).zip(lines.chunks(2)) {
            let node = if let [Some(x), Some(y)] = *pair { Some(Pixel { x, y }) } else { None };
            list.push(node, lines[0]);
        }
        Located { line: entry.line, value: list }
    }

    /// Reads one line of a list of nodes, with `None` for each word that is no coordinate.
    fn coordinates(&mut self, key: &str, text: Located<&str>) -> Vec<Option<i32>> {
        let mut numbers = Vec::new();
        // One fault a line is enough: a stray sentence would otherwise give one for each word.
        let mut is_reported = false;
        for word in values::number_words(text.value) {
            let number = values::coordinate(word);
            if !is_reported && let Err(expected) = number {
                self.bad_value(text.line, key, word, expected);
                is_reported = true;
            }
            numbers.push(number.ok());
        }
        numbers
    }

    /// Reads `node1=30,10` and so on, counted from 0 or from 1, in any order.
    fn numbered_nodes(&mut self) -> Option<Located<NodeList>> {
        let first_line = self.entries.iter().find(|entry| entry.node_number().is_some())?.line;
        let mut by_number: BTreeMap<usize, Vec<_>> = BTreeMap::new();
        for entry in self.entries {
            if let Some(number) = entry.node_number() {
                let given = self.value(entry, values::pairs);
                by_number.entry(number).or_default().extend(given);
            }
        }

        let first_number = if by_number.contains_key(&0) { 0 } else { 1 };
        let mut expected_numbers = first_number..first_number + by_number.len();
        if let Some(gap) = expected_numbers.find(|number| !by_number.contains_key(number)) {
            self.faults.push(Fault::at(first_line, Problem::MissingNode(gap)));
        }

        let mut list = NodeList::default();
        let mut next_number = first_number;
        for (number, given) in by_number {
            // A gap keeps the later nodes on their cells.
            let gap = (number - next_number).min(Size::Five.cell_count());
            for _ in 0..gap {
                list.push(None, first_line);
            }
            match self.unique_value(&format!("node{number}"), given) {
                Some(given) => {
                    for node in given.value {
                        list.push(Some(node), given.line);
                    }
                }
                None => list.push(None, first_line),
            }
            next_number = number.saturating_add(1);
        }
        Some(Located { line: first_line, value: list })
    }
}
