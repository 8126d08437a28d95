//! Finds every text to translate. Debian 12's xgettext cannot read Rust, so this reads its tokens.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::process::Command;

use proc_macro2::{TokenStream, TokenTree};

use crate::sources::{files_below, tokens};

#[derive(Default)]
pub struct Text {
    pub plural: Option<String>,
    pub files: BTreeSet<String>,
}

/// A text, and its context if it has one.
pub type Key = (String, Option<String>);

pub fn all() -> BTreeMap<Key, Text> {
    let mut texts: BTreeMap<Key, Text> = BTreeMap::new();
    for path in [files_below("src"), files_below("data")].concat() {
        let name = path.to_str().unwrap();
        let found = if name.ends_with(".rs") {
            in_tokens(tokens(&path))
        } else if name.ends_with(".html.in") || name.ends_with(".6.in") {
            in_template(&fs::read_to_string(&path).unwrap())
        } else if name.ends_with(".in") {
            by_xgettext(&path)
        } else {
            continue;
        };
        for (key, plural) in found {
            let text = texts.entry(key).or_default();
            text.plural = plural;
            text.files.insert(name.to_owned());
        }
    }
    texts
}

pub fn string_of(token: &TokenTree) -> Option<String> {
    syn::parse2::<syn::LitStr>(token.clone().into()).ok().map(|literal| literal.value())
}

fn in_tokens(stream: TokenStream) -> Vec<(Key, Option<String>)> {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut found = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        if let [.., TokenTree::Ident(name), TokenTree::Punct(bang)] = &tokens[..index]
            && bang.as_char() == '!'
            && ["tr", "trc", "trn"].iter().any(|known| name == known)
        {
            let mut strings = group.stream().into_iter().filter_map(|token| string_of(&token));
            let context = (name == "trc").then(|| strings.next().unwrap());
            found.push(((strings.next().unwrap(), context), strings.next().filter(|_| name == "trn")));
        }
        found.extend(in_tokens(group.stream()));
    }
    found
}

fn in_template(template: &str) -> Vec<(Key, Option<String>)> {
    let passages = template.split("{{").skip(1).map(|piece| piece.split_once("}}").unwrap().0);
    passages.map(|passage| ((passage.split_whitespace().collect::<Vec<_>>().join(" "), None), None)).collect()
}

fn by_xgettext(path: &Path) -> Vec<(Key, Option<String>)> {
    let output = Command::new("xgettext").args(["--from-code=UTF-8", "--no-wrap", "--output=-"]).arg(path).output();
    let template = String::from_utf8(output.expect("xgettext is installed").stdout).unwrap();
    let quoted = template.lines().filter_map(|line| line.strip_prefix("msgid "));
    let texts = quoted.map(|quoted| syn::parse_str::<syn::LitStr>(quoted).unwrap().value());
    let found: Vec<_> = texts.filter(|text| !text.is_empty()).map(|text| ((text, None), None)).collect();
    assert!(!found.is_empty(), "xgettext found nothing in {}", path.display());
    found
}
