//! Every text is extracted, and every translation is whole.

mod extract;
mod sources;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use extract::{MessageId, MessageUses};
use polib::catalog::Catalog;
use polib::message::MessageView;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The folders of the window's texts, of the commands' and the engine's, and of the manual's.
const PARTS: [&str; 3] = ["po", "po/commands", "po/manual"];
/// Any other language may be unfinished.
const FINISHED_LANGUAGES: [&str; 1] = ["sk"];

/// A text that is used in several parts belongs to the first of them.
fn part_of(uses: &MessageUses) -> &'static str {
    let index_of = |file: &String| {
        if file.starts_with("data/help") || file.starts_with("data/man") {
            2
        } else {
            usize::from(file.starts_with("src/cli"))
        }
    };
    PARTS[uses.files.iter().map(index_of).min().unwrap()]
}

fn messages_of(part: &str) -> Vec<(&'static MessageId, &'static MessageUses)> {
    static ALL: LazyLock<BTreeMap<MessageId, MessageUses>> = LazyLock::new(extract::all);
    ALL.iter().filter(|(_, uses)| part_of(uses) == part).collect()
}

fn template(part: &str) -> String {
    let mut template = String::from(
        "# Written by build-aux/update-translations.\nmsgid \"\"\nmsgstr \"\"\n\
         \"Project-Id-Version: ttt3d\\n\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n",
    );
    let mut messages = messages_of(part);
    messages.sort_by_key(|(_, uses)| uses.files.first());
    for (MessageId { singular, context }, uses) in messages {
        template.push('\n');
        for note in &uses.notes {
            writeln!(template, "#. {note}").unwrap();
        }
        let files: Vec<&str> = uses.files.iter().map(String::as_str).collect();
        writeln!(template, "#: {}", files.join(" ")).unwrap();
        if singular.contains('{') {
            // Python writes its placeholders as we do, so `msgfmt --check` can check them.
            writeln!(template, "#, python-brace-format").unwrap();
        }
        if let Some(context) = context {
            writeln!(template, "msgctxt {context:?}").unwrap();
        }
        writeln!(template, "msgid {singular:?}").unwrap();
        match &uses.plural {
            Some(plural) => writeln!(template, "msgid_plural {plural:?}\nmsgstr[0] \"\"\nmsgstr[1] \"\"").unwrap(),
            None => template.push_str("msgstr \"\"\n"),
        }
    }
    template
}

#[test]
fn the_template_holds_every_text() {
    for part in PARTS {
        let path = Path::new(part).join("ttt3d.pot");
        if env::var_os("TTT3D_WRITE_TEMPLATE").is_some() {
            fs::write(&path, template(part)).unwrap();
        }
        assert!(fs::read_to_string(&path).unwrap() == template(part), "run build-aux/update-translations");
    }
}

/// Returns what a translation must keep: its placeholders, its HTML tags and whether it has a mnemonic.
fn skeleton(text: &str) -> BTreeSet<&str> {
    let placeholders = enclosed(text, '{', '}');
    let tags = enclosed(text, '<', '>');
    placeholders.chain(tags).chain(text.matches('_')).collect()
}

fn enclosed(text: &str, open: char, close: char) -> impl Iterator<Item = &str> {
    text.split(open).skip(1).filter_map(move |piece| piece.split_once(close)).map(|(inside, _)| inside)
}

/// Returns a message's translation, or each of its plural forms.
fn forms(message: &dyn MessageView) -> Vec<String> {
    match message.msgstr_plural() {
        Ok(forms) => forms.clone(),
        Err(_) => vec![message.msgstr().unwrap().to_owned()],
    }
}

fn catalogue(part: &str, language: &str) -> Catalog {
    polib::po_file::parse(&Path::new(part).join(format!("{language}.po"))).unwrap()
}

#[test]
fn every_translation_keeps_its_placeholders_tags_and_mnemonic() {
    for language in fs::read_to_string("po/LINGUAS").unwrap().split_whitespace() {
        for part in PARTS {
            let catalogue = catalogue(part, language);
            for message in catalogue.messages().filter(|message| message.is_translated() && !message.is_fuzzy()) {
                let needed = if message.is_plural() { catalogue.metadata.plural_rules.nplurals } else { 1 };
                assert_eq!(forms(message).len(), needed);
                for form in forms(message) {
                    assert_eq!(skeleton(&form), skeleton(message.msgid()), "{language}: {form:?}");
                }
            }
        }
    }
}

#[test]
fn a_finished_language_has_every_text() {
    for language in FINISHED_LANGUAGES {
        for part in PARTS {
            let catalogue = catalogue(part, language);
            let messages = messages_of(part);
            for (MessageId { singular, context }, uses) in &messages {
                let message = catalogue.find_message(context.as_deref(), singular, uses.plural.as_deref());
                let is_done = message.is_some_and(|message| message.is_translated() && !message.is_fuzzy());
                assert!(is_done, "{language} lacks {singular:?}");
            }
            assert_eq!(catalogue.count(), messages.len(), "{language} has texts that nothing uses");
        }
    }
}

#[test]
fn slovak_keeps_to_its_terms_and_its_spacing() {
    let avoided_terms = [
        "gule",
        "gúľ",
        "motor",
        "} z\u{a0}{",
        "reťaz",
        "dutý",
        "duté",
        "háčik",
        "dokázateľn",
        "prázdna plocha",
        "figúr",
        "uložená hra",
        ". ťahom",
    ];
    // A word of one letter needs a no-break space after it.
    let loose_words = [" k ", " o ", " s ", " u ", " v ", " z ", " a ", " i "];
    let catalogues = PARTS.map(|part| catalogue(part, "sk"));
    for form in catalogues.iter().flat_map(Catalog::messages).flat_map(forms) {
        let text = format!(" {}", form.to_lowercase().replace('_', ""));
        for word in avoided_terms.into_iter().chain(loose_words) {
            assert!(!text.contains(word), "{word:?} in {form}");
        }
    }
}

/// Lists the strings outside attributes, translation macros and the messages of bugs.
fn bare_strings(stream: TokenStream) -> Vec<String> {
    let mut strings = Vec::new();
    // The lead is the last name and the marks since, such as `tr!`.
    let mut lead = String::new();
    for token in stream {
        match &token {
            TokenTree::Group(group) => {
                let is_attribute = group.delimiter() == Delimiter::Bracket && lead.trim_end_matches('!').ends_with('#');
                let may_hold_prose = ["tr!", "trc!", "trn!", "expect", "g_warning!"].contains(&lead.as_str());
                if !is_attribute && !may_hold_prose {
                    strings.extend(bare_strings(group.stream()));
                }
                lead.clear();
            }
            TokenTree::Ident(name) => lead = name.to_string(),
            TokenTree::Punct(mark) => lead.push(mark.as_char()),
            TokenTree::Literal(_) => strings.extend(extract::string_of(&token)),
        }
    }
    strings
}

/// The names of D-Bus members, and of GTK's types and theme.
const FOREIGN_NAMES: [&str; 8] = [
    "ReadAll",
    "Default",
    "SettingChanged",
    "Notify",
    "CloseNotification",
    "ActivationToken",
    "ActionInvoked",
    "GtkModelButton",
];

/// A text for the user begins with a capital and a small letter.
fn is_prose(text: &str) -> bool {
    if text.starts_with("Ttt3d") || FOREIGN_NAMES.contains(&text) {
        return false;
    }
    let mut letters = text.trim_start_matches('_').chars();
    let is_word = letters.next().is_some_and(char::is_uppercase) && letters.next().is_some_and(char::is_lowercase);
    let is_cell_name = letters.next().is_some_and(|third| third.is_ascii_digit());
    is_word && !is_cell_name
}

#[test]
fn no_text_bypasses_gettext() {
    for path in ["src/ui", "src/wording", "src/cli"].into_iter().flat_map(sources::files_below) {
        if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") {
            let mut prose = bare_strings(sources::tokens(&path));
            prose.retain(|text| is_prose(text));
            assert!(prose.is_empty(), "{prose:?} in {}", path.display());
        }
    }
}
