//! Every text is extracted, and every translation is whole.

mod extract;
mod sources;

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

const TEMPLATE: &str = "po/ttt3d.pot";

fn template() -> String {
    let mut template = String::from(
        "# Written by build-aux/update-translations.\nmsgid \"\"\nmsgstr \"\"\n\
         \"Project-Id-Version: ttt3d\\n\"\n\"Content-Type: text/plain; charset=UTF-8\\n\"\n",
    );
    let mut texts = Vec::from_iter(extract::all());
    texts.sort_by_cached_key(|(_, text)| text.files.first().cloned());
    for ((singular, context), text) in texts {
        let context = context.map(|context| format!("msgctxt {context:?}\n")).unwrap_or_default();
        write!(template, "\n#: {}\n{context}msgid {singular:?}\n", Vec::from_iter(text.files).join(" ")).unwrap();
        match text.plural {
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

/// What a translation must keep: its placeholders, its HTML tags and whether it has a mnemonic.
fn skeleton(text: &str) -> BTreeSet<&str> {
    let between =
        |open: char, close: char| text.split(open).skip(1).filter_map(move |rest| Some(rest.split_once(close)?.0));
    between('{', '}').chain(between('<', '>')).chain(text.matches('_')).collect()
}

#[test]
fn every_text_is_translated() {
    let texts = extract::all();
    for language in fs::read_to_string("po/LINGUAS").unwrap().split_whitespace() {
        let catalogue = polib::po_file::parse(&Path::new("po").join(format!("{language}.po"))).unwrap();
        for ((singular, context), text) in &texts {
            let message = catalogue.find_message(context.as_deref(), singular, text.plural.as_deref());
            let message = message.unwrap_or_else(|| panic!("{language} lacks {singular:?}"));
            assert!(!message.is_fuzzy(), "{language} is fuzzy for {singular:?}");
            let forms = message.msgstr_plural().cloned().unwrap_or_else(|_| vec![message.msgstr().unwrap().into()]);
            assert_eq!(forms.len(), if text.plural.is_some() { catalogue.metadata.plural_rules.nplurals } else { 1 });
            for form in forms {
                assert!(!form.is_empty(), "{language} lacks {singular:?}");
                assert_eq!(skeleton(&form), skeleton(singular), "{language}: {form:?}");
            }
        }
        assert_eq!(catalogue.count(), texts.len(), "{language} has texts that nothing uses");
    }
}

#[test]
fn slovak_keeps_to_its_terms_and_its_spacing() {
    let catalogue = polib::po_file::parse(Path::new("po/sk.po")).unwrap();
    for message in catalogue.messages() {
        for form in message.msgstr_plural().cloned().unwrap_or_else(|_| vec![message.msgstr().unwrap().into()]) {
            let text = format!(" {}", form.to_lowercase().replace('_', ""));
            let avoided =
                ["reťaz", "dutý", "duté", "háčik", "dokázateľn", "prázdna plocha", "figúr", "uložená hra", ". ťahom"];
            let loose = [" k ", " o ", " s ", " u ", " v ", " z ", " a ", " i "];
            assert_eq!(avoided.iter().chain(&loose).find(|word| text.contains(**word)), None, "{form}");
        }
    }
}

/// Strings outside attributes, translation macros and the messages of bugs.
fn bare_strings(stream: TokenStream) -> Vec<String> {
    let mut strings = Vec::new();
    let mut lead = String::new();
    for token in stream {
        match &token {
            TokenTree::Group(group) => {
                let is_attribute = group.delimiter() == Delimiter::Bracket && lead.trim_end_matches('!').ends_with('#');
                if !is_attribute && !["tr!", "trc!", "trn!", "expect", "g_warning!"].contains(&lead.as_str()) {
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

/// Of D-Bus members and GTK types.
const FOREIGN_NAMES: [&str; 7] =
    ["Read", "SettingChanged", "Notify", "CloseNotification", "ActivationToken", "ActionInvoked", "GtkModelButton"];

#[test]
fn no_text_bypasses_gettext() {
    let is_prose = |text: &String| {
        let mut letters = text.trim_start_matches('_').chars();
        let is_word = letters.next().is_some_and(char::is_uppercase) && letters.next().is_some_and(char::is_lowercase);
        // A digit in third place makes a cell's name.
        is_word && !letters.next().is_some_and(|third| third.is_ascii_digit())
    };
    for path in ["src/ui", "src/wording", "src/cli"].into_iter().flat_map(sources::files_below) {
        if path.extension().is_some_and(|extension| extension == "rs") && !path.ends_with("tests.rs") {
            let mut prose = bare_strings(sources::tokens(&path));
            prose
                .retain(|text| is_prose(text) && !text.starts_with("Ttt3d") && !FOREIGN_NAMES.contains(&text.as_str()));
            assert_eq!(prose, [""; 0], "in {}", path.display());
        }
    }
}
