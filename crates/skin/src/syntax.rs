//! From a skin file's text to its entries, each with its line number.
//!
//! rust-ini misreads titles, indented comments and continued lines without complaint, and knows no
//! line numbers. So the lines are sorted out here, and it is given plain `key=value` lines only.

use ini::{Ini, ParseOption};

use super::{Fault, Problem, SkinKey};

#[derive(Debug)]
pub struct IniEntry {
    /// In lower case, as is the key. Empty above the first section.
    pub section: String,
    pub section_line: usize,
    pub key: String,
    pub line: usize,
    /// As written, with any quotes and comment.
    pub value: String,
    /// The further lines of a list of nodes.
    pub continuation: Vec<(usize, String)>,
}

impl IniEntry {
    pub fn has_key(&self, key: SkinKey) -> bool {
        self.section == key.section() && self.key == key.name()
    }

    /// As [`Entry::has_key`], but a numbered node counts for `nodes`.
    pub fn gives(&self, key: SkinKey) -> bool {
        self.section == key.section() && self.named_key() == Some(key)
    }

    /// The key that it names, whatever its section.
    pub fn named_key(&self) -> Option<SkinKey> {
        let numbered = number_in(&self.key).map(|_| SkinKey::Nodes);
        SkinKey::ALL.into_iter().find(|key| key.name() == self.key).or(numbered)
    }

    pub fn node_number(&self) -> Option<usize> {
        number_in(&self.key).filter(|_| self.section == SkinKey::Nodes.section())
    }

    pub fn value_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let further = self.continuation.iter().map(|(line, text)| (*line, text.as_str()));
        std::iter::once((self.line, self.value.as_str())).chain(further)
    }
}

/// The number in a key such as `node12`, `nodes[12]` or `12`.
fn number_in(key: &str) -> Option<usize> {
    let number = key.strip_prefix("nodes").or(key.strip_prefix("node")).unwrap_or(key);
    number.trim_matches([' ', '_', '-', '.', '[', ']', '(', ')']).parse().ok()
}

pub fn entries(text: &str, faults: &mut Vec<Fault>) -> Vec<IniEntry> {
    let mut entries: Vec<IniEntry> = Vec::new();
    let (mut section, mut section_line) = (String::new(), 0);
    let (mut among_nodes, mut in_node_section) = (false, false);
    for (text, line) in text.lines().map(str::trim).zip(1..) {
        if text.is_empty() || text.starts_with([';', '#']) || text.starts_with("//") {
            continue;
        }
        if let Some(name) = section_name(text) {
            (section, section_line, among_nodes) = (name.to_lowercase(), line, false);
            // A section of their own for the nodes is as good as more of [data].
            in_node_section = ["nodes", "node"].contains(&section.as_str());
            if in_node_section {
                section = SkinKey::Nodes.section().to_owned();
            }
            continue;
        }
        let entry = |key, value| IniEntry {
            section: section.clone(),
            section_line,
            key,
            line,
            value,
            continuation: Vec::new(),
        };
        if let Some((key, value)) = key_and_value(text) {
            among_nodes = key == "nodes";
            entries.push(entry(key, value));
        } else if let Some(nodes) = entries.last_mut().filter(|_| among_nodes) {
            nodes.continuation.push((line, text.to_owned()));
        } else if in_node_section {
            among_nodes = true;
            entries.push(entry("nodes".to_owned(), text.to_owned()));
        } else if !section.is_empty() {
            // Above the first section, this would be a title.
            faults.push(Fault::at(line, Problem::StrayText(text.to_owned())));
        }
    }
    // An empty `nodes=` may be no more than a heading for numbered nodes.
    if entries.iter().any(|entry| entry.node_number().is_some()) {
        entries.retain(|entry| {
            !(entry.has_key(SkinKey::Nodes) && entry.value.is_empty() && entry.continuation.is_empty())
        });
    }
    entries
}

/// A name starts with a letter, which tells `[data]` from the node `[30,10]`.
fn section_name(text: &str) -> Option<&str> {
    let (name, rest) = text.strip_prefix('[')?.split_once(']')?;
    let (name, rest) = (name.trim(), rest.trim());
    (name.starts_with(char::is_alphabetic) && (rest.is_empty() || rest.starts_with([';', '#']))).then_some(name)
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
