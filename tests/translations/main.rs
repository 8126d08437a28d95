//! Every text is extracted, and every translation is whole.

mod extract;
mod sources;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use extract::MessageId;
use polib::message::MessageView;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

const TEMPLATE: &str = "po/ttt3d.pot";

fn template() -> String {
    let mut template = String::from(
        "# Written by build-aux/update-translations.\nmsgid \"\"\nmsgstr \"\"\n\
         \"Project-Id-Version: ttt3d\\n\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n",
    );
    let mut messages: Vec<_> = extract::all().into_iter().collect();
    messages.sort_by_cached_key(|(_, uses)| uses.files.first().cloned());
    for (MessageId { singular, context }, uses) in messages {
        let files: Vec<String> = uses.files.into_iter().collect();
        writeln!(template, "\n#: {}", files.join(" ")).unwrap();
        if let Some(context) = context {
            writeln!(template, "msgctxt {context:?}").unwrap();
        }
        writeln!(template, "msgid {singular:?}").unwrap();
        match uses.plural {
            Some(plural) => writeln!(template, "msgid_plural {plural:?}\nmsgstr[0] \"\"\nmsgstr[1] \"\"").unwrap(),
            None => template.push_str("msgstr \"\"\n"),
        }
    }
    template
}

#[test]
fn the_template_holds_every_text() {
    if env::var_os("TTT3D_WRITE_TEMPLATE").is_some() {
        fs::write(TEMPLATE, template()).unwrap();
    }
    assert!(fs::read_to_string(TEMPLATE).unwrap() == template(), "run build-aux/update-translations");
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

#[test]
fn every_text_is_translated() {
    let messages = extract::all();
    for language in fs::read_to_string("po/LINGUAS").unwrap().split_whitespace() {
        let catalogue = polib::po_file::parse(&Path::new("po").join(format!("{language}.po"))).unwrap();
        for (MessageId { singular, context }, uses) in &messages {
            let message = catalogue.find_message(context.as_deref(), singular, uses.plural.as_deref());
            let message = message.unwrap_or_else(|| panic!("{language} lacks {singular:?}"));
            assert!(!message.is_fuzzy(), "{language} is fuzzy for {singular:?}");
            let forms = forms(message);
            let needed = if uses.plural.is_some() { catalogue.metadata.plural_rules.nplurals } else { 1 };
            assert_eq!(forms.len(), needed);
            for form in forms {
                assert!(!form.is_empty(), "{language} lacks {singular:?}");
                assert_eq!(skeleton(&form), skeleton(singular), "{language}: {form:?}");
            }
        }
        assert_eq!(catalogue.count(), messages.len(), "{language} has texts that nothing uses");
    }
}

#[test]
fn slovak_keeps_to_its_terms_and_its_spacing() {
    let avoided_terms =
        ["reťaz", "dutý", "duté", "háčik", "dokázateľn", "prázdna plocha", "figúr", "uložená hra", ". ťahom"];
    // A word of one letter needs a no-break space after it.
    let loose_words = [" k ", " o ", " s ", " u ", " v ", " z ", " a ", " i "];
    let catalogue = polib::po_file::parse(Path::new("po/sk.po")).unwrap();
    for form in catalogue.messages().flat_map(forms) {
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

/// The names of D-Bus members and GTK types.
const FOREIGN_NAMES: [&str; 7] =
    ["Read", "SettingChanged", "Notify", "CloseNotification", "ActivationToken", "ActionInvoked", "GtkModelButton"];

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
