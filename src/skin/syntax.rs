//! From a skin file's text to its entries, each with its line number.
//!
//! rust-ini misreads titles, indented comments and continued lines without complaint, and knows no
//! line numbers. So the lines are sorted out here, and it is given plain `key=value` lines only.

use ini::{Ini, ParseOption};

use super::{Fault, Key, Problem};

#[derive(Debug)]
pub struct Entry {
    /// In lower case, as is the key. Empty above the first section.
    pub section: String,
    pub key: String,
    pub line: usize,
    /// As written, with any quotes and comment.
    pub value: String,
    /// The further lines of a list of nodes.
    pub continuation: Vec<(usize, String)>,
}

impl Entry {
    pub fn has_key(&self, key: Key) -> bool {
        self.section == key.section() && self.key == key.name()
    }

    /// The number in a key such as `node12`.
    pub fn node_number(&self) -> Option<usize> {
        let number = self.key.strip_prefix("node").filter(|_| self.section == Key::Nodes.section())?;
        number.trim_start_matches([' ', '_']).parse().ok()
    }

    pub fn value_lines(&self) -> impl Iterator<Item = (usize, &str)> {
        let further = self.continuation.iter().map(|(line, text)| (*line, text.as_str()));
        std::iter::once((self.line, self.value.as_str())).chain(further)
    }
}

pub fn entries(text: &str, faults: &mut Vec<Fault>) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    let mut section = String::new();
    let mut among_nodes = false;
    for (text, line) in text.lines().map(str::trim).zip(1..) {
        if text.is_empty() || text.starts_with([';', '#']) {
            continue;
        }
        if let Some(name) = section_name(text) {
            (section, among_nodes) = (name.to_lowercase(), false);
            continue;
        }
        if let Some((key, value)) = key_and_value(text) {
            among_nodes = key == "nodes";
            entries.push(Entry { section: section.clone(), key, line, value, continuation: Vec::new() });
        } else if let Some(nodes) = entries.last_mut().filter(|_| among_nodes) {
            nodes.continuation.push((line, text.to_owned()));
        } else if !section.is_empty() {
            // Above the first section, this would be a title.
            faults.push(Fault::at(line, Problem::StrayText(text.to_owned())));
        }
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
    if !text.starts_with(char::is_alphabetic) {
        return None;
    }
    let options = ParseOption { enabled_quote: false, enabled_escape: false, ..ParseOption::default() };
    // The space keeps a final backslash from asking for another line.
    let ini = Ini::load_from_str_opt(&format!("{text} "), options).ok()?;
    let (key, value) = ini.general_section().iter().next()?;
    Some((key.to_lowercase(), value.to_owned()))
}
