//! Puts texts together.

use crate::i18n::isolate;

/// A few sentences under a heading.
pub struct Passage {
    pub heading: String,
    pub body: String,
}

/// Joins the sentences that are present into a paragraph.
pub fn sentences(sentences: impl IntoIterator<Item = Option<String>>) -> String {
    sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Joins the lines that are present, one below another.
pub fn lines(lines: impl IntoIterator<Item = Option<String>>) -> String {
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// Joins short facts into one line.
pub fn facts(facts: impl IntoIterator<Item = String>) -> String {
    facts.into_iter().map(|fact| isolate(&fact)).collect::<Vec<_>>().join(" · ")
}

/// Gives a button's label without the mark of its key. A doubled mark is an underscore.
pub fn without_mnemonic(label: &str) -> String {
    label.split("__").map(|part| part.replace('_', "")).collect::<Vec<_>>().join("_")
}

/// Writes a number with a plus or a true minus sign.
pub fn signed(number: i32) -> String {
    format!("{number:+}").replace('-', "−")
}

/// Makes text from a file short and harmless enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LENGTH: usize = 60;
    let harmless = |character: char| if character.is_control() { char::REPLACEMENT_CHARACTER } else { character };
    let mut shown: String = text.chars().take(LENGTH).map(harmless).collect();
    if text.chars().nth(LENGTH).is_some() {
        shown.push('…');
    }
    shown
}
