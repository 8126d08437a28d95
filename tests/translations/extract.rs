//! Finds every text to translate. Debian 12's xgettext cannot read Rust, so this reads its tokens.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use proc_macro2::{TokenStream, TokenTree};

use crate::sources::{files_below, tokens};

const PLACE_NOTE: &str = "{place} is a phrase with its own preposition, such as “in layer B”.";

/// What tells a text from all others in a catalogue.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct MessageId {
    pub singular: String,
    pub context: Option<String>,
}

/// What the sources say of a text.
#[derive(Default)]
pub struct MessageUses {
    pub plural: Option<String>,
    pub files: BTreeSet<String>,
    /// What the translator needs to know.
    pub notes: BTreeSet<String>,
}

/// One place where a text is written.
struct Occurrence {
    id: MessageId,
    plural: Option<String>,
}

impl Occurrence {
    fn plain(singular: String) -> Occurrence {
        Occurrence { id: MessageId { singular, context: None }, plural: None }
    }
}

pub fn all() -> BTreeMap<MessageId, MessageUses> {
    let mut messages: BTreeMap<MessageId, MessageUses> = BTreeMap::new();
    for path in [files_below("src"), files_below("data")].concat() {
        for occurrence in in_file(&path) {
            let notes = notes_on(&occurrence.id.singular, &fs::read_to_string(&path).unwrap());
            let uses = messages.entry(occurrence.id).or_default();
            uses.notes.extend(notes);
            uses.plural = occurrence.plural;
            uses.files.insert(path.to_str().unwrap().to_owned());
        }
    }
    messages
}

/// A note stands in a comment on the line above its text. Tokens have no comments, so this reads the lines.
fn notes_on(text: &str, source: &str) -> Vec<String> {
    let literal = format!("({text:?}");
    let lines_above = source.lines().zip(source.lines().skip(1)).filter(|(_, line)| line.contains(&literal));
    let written = lines_above.filter_map(|(above, _)| above.trim().strip_prefix("// Translators: "));
    written.chain(text.contains("{place}").then_some(PLACE_NOTE)).map(str::to_owned).collect()
}

pub fn string_of(token: &TokenTree) -> Option<String> {
    let literal: syn::LitStr = syn::parse2(token.clone().into()).ok()?;
    Some(literal.value())
}

fn in_file(path: &Path) -> Vec<Occurrence> {
    let name = path.to_str().unwrap();
    if name.ends_with(".rs") {
        in_tokens(tokens(path))
    } else if name.ends_with(".html.in") || name.ends_with(".6.in") {
        in_template(&fs::read_to_string(path).unwrap())
    } else if name.ends_with(".in") {
        by_xgettext(path)
    } else {
        Vec::new()
    }
}

fn in_tokens(stream: TokenStream) -> Vec<Occurrence> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..index]
            && bang.as_char() == '!'
            && let Some(occurrence) = in_macro_call(&name.to_string(), group.stream())
        {
            found.push(occurrence);
        }
        found.extend(in_tokens(group.stream()));
    }
    found
}

fn in_macro_call(name: &str, arguments: TokenStream) -> Option<Occurrence> {
    let mut strings = arguments.into_iter().filter_map(|token| string_of(&token));
    let mut next_string = || strings.next().unwrap();
    match name {
        "tr" => Some(Occurrence::plain(next_string())),
        "trc" => {
            let context = Some(next_string());
            let singular = next_string();
            Some(Occurrence { id: MessageId { singular, context }, plural: None })
        }
        "trn" => {
            let singular = next_string();
            let plural = Some(next_string());
            Some(Occurrence { id: MessageId { singular, context: None }, plural })
        }
        _ => None,
    }
}

fn in_template(template: &str) -> Vec<Occurrence> {
    let mut found = Vec::new();
    for piece in template.split("{{").skip(1) {
        let (passage, _) = piece.split_once("}}").unwrap();
        let words: Vec<&str> = passage.split_whitespace().collect();
        found.push(Occurrence::plain(words.join(" ")));
    }
    found
}

fn by_xgettext(path: &Path) -> Vec<Occurrence> {
    let output = Command::new("xgettext").args(["--from-code=UTF-8", "--no-wrap", "--output=-"]).arg(path).output();
    let template = String::from_utf8(output.expect("xgettext is installed").stdout).unwrap();
    let quoted = template.lines().filter_map(|line| line.strip_prefix("msgid "));
    let texts = quoted.map(|quoted| syn::parse_str::<syn::LitStr>(quoted).unwrap().value());
    let found: Vec<_> = texts.filter(|text| !text.is_empty()).map(Occurrence::plain).collect();
    assert!(!found.is_empty(), "xgettext found nothing in {}", path.display());
    found
}
