//! From a skin file's text to its entries, each with its line number.
//!
//! rust-ini misreads titles, indented comments and continued lines without complaint, and knows no
//! line numbers. So the lines are sorted out here, and it is given plain `key=value` lines only.

use ini::{Ini, ParseOption};

use super::{Fault, Problem, SkinKey};

/// A value and the line that gives it.
#[derive(Debug)]
pub struct Located<T> {
    pub line: usize,
    pub value: T,
}

#[derive(Debug)]
pub struct IniEntry {
    /// The section's name is in lower case, and is empty above the first section.
    pub section: String,
    pub section_line: usize,
    /// The key is in lower case.
    pub key: String,
    pub line: usize,
    /// The value as it is written, with any quotes and comment.
    pub value: String,
    /// The further lines of a list of nodes.
    continuation: Vec<Located<String>>,
}

impl IniEntry {
    pub fn has_key(&self, key: SkinKey) -> bool {
        self.section == key.section() && self.key == key.name()
    }

    /// Differs from [`IniEntry::has_key`] in that a numbered node counts for `nodes`.
    pub fn gives(&self, key: SkinKey) -> bool {
        self.section == key.section() && self.named_key() == Some(key)
    }

    /// The key that the entry names, whatever its section.
    pub fn named_key(&self) -> Option<SkinKey> {
        if number_in(&self.key).is_some() {
            return Some(SkinKey::Nodes);
        }
        SkinKey::all().find(|key| key.name() == self.key)
    }

    pub fn node_number(&self) -> Option<usize> {
        if self.section == SkinKey::Nodes.section() { number_in(&self.key) } else { None }
    }

    pub fn value_lines(&self) -> impl Iterator<Item = Located<&str>> {
        let first = Located { line: self.line, value: self.value.as_str() };
        let further = self.continuation.iter().map(|text| Located { line: text.line, value: text.value.as_str() });
        std::iter::once(first).chain(further)
    }

    fn is_empty_node_list(&self) -> bool {
        self.has_key(SkinKey::Nodes) && self.value.is_empty() && self.continuation.is_empty()
    }
}

/// The number in a key such as `node12`, `nodes[12]` or `12`.
fn number_in(key: &str) -> Option<usize> {
    let number = key.strip_prefix("nodes").or(key.strip_prefix("node")).unwrap_or(key);
    number.trim_matches([' ', '_', '-', '.', '[', ']', '(', ')']).parse().ok()
}

/// The section that the lines now being read are in.
#[derive(Default)]
struct IniSection {
    name: String,
    line: usize,
    /// Whether it is headed `[nodes]`, so that its nodes need no key.
    is_for_nodes: bool,
}

impl IniSection {
    fn new(heading: &str, line: usize) -> IniSection {
        let name = heading.to_lowercase();
        let is_for_nodes = name == "nodes" || name == "node";
        // A section of their own for the nodes is as good as more of [data].
        let name = if is_for_nodes { SkinKey::Nodes.section().to_owned() } else { name };
        IniSection { name, line, is_for_nodes }
    }

    fn entry(&self, key: String, value: String, line: usize) -> IniEntry {
        IniEntry { section: self.name.clone(), section_line: self.line, key, line, value, continuation: Vec::new() }
    }
}

pub fn entries(text: &str, faults: &mut Vec<Fault>) -> Vec<IniEntry> {
    let mut entries: Vec<IniEntry> = Vec::new();
    let mut section = IniSection::default();
    let mut is_among_nodes = false;
    for (text, line) in text.lines().map(str::trim).zip(1..) {
        if text.is_empty() || text.starts_with([';', '#']) || text.starts_with("//") {
            continue;
        }
        if let Some(heading) = section_heading(text) {
            section = IniSection::new(heading, line);
            is_among_nodes = false;
        } else if let Some((key, value)) = key_and_value(text) {
            is_among_nodes = key == SkinKey::Nodes.name();
            entries.push(section.entry(key, value, line));
        } else if is_among_nodes && let Some(nodes) = entries.last_mut() {
            nodes.continuation.push(Located { line, value: text.to_owned() });
        } else if section.is_for_nodes {
            is_among_nodes = true;
            entries.push(section.entry(SkinKey::Nodes.name().to_owned(), text.to_owned(), line));
        } else if !section.name.is_empty() {
            // Above the first section, this would be a title.
            faults.push(Fault::at(line, Problem::StrayText(text.to_owned())));
        }
    }
    // An empty `nodes=` may be no more than a heading for numbered nodes.
    if entries.iter().any(|entry| entry.node_number().is_some()) {
        entries.retain(|entry| !entry.is_empty_node_list());
    }
    entries
}

/// A section's name starts with a letter, which tells `[data]` from the node `[30,10]`.
fn section_heading(text: &str) -> Option<&str> {
    let (name, rest) = text.strip_prefix('[')?.split_once(']')?;
    let name = name.trim();
    let rest = rest.trim();
    let stands_alone = rest.is_empty() || rest.starts_with([';', '#']);
    (name.starts_with(char::is_alphabetic) && stands_alone).then_some(name)
}

fn key_and_value(text: &str) -> Option<(String, String)> {
    let is_numbered = text.split_once(['=', ':']).is_some_and(|(key, _)| key.trim().parse::<usize>().is_ok());
    if !text.starts_with(char::is_alphabetic) && !is_numbered {
        return None;
    }
    let options = ParseOption { enabled_quote: false, enabled_escape: false, ..ParseOption::default() };
    // The space keeps a final backslash from asking for another line.
    let ini = Ini::load_from_str_opt(&format!("{text} "), options).ok()?;
    let (key, value) = ini.general_section().iter().next()?;
    Some((key.to_lowercase(), value.to_owned()))
}
