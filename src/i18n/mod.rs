//! The user's language, and the macros that translate into it.

mod locale;

#[cfg(feature = "gui")]
pub use locale::{current, in_language};
pub use locale::{init, switch_to};
use unicode_bidi::format_chars::{FSI, LRM, PDI};
use unicode_bidi::{BidiClass, bidi_class};

/// Each code of `po/LINGUAS`, with its compiled catalogue.
const CATALOGUES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

/// A language, known by its place in [`Language::all`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Language = Language(0);
    pub const COUNT: usize = 1 + CATALOGUES.len();

    pub fn all() -> [Language; Language::COUNT] {
        std::array::from_fn(Language)
    }

    pub fn index(self) -> usize {
        self.0
    }

    pub fn code(self) -> &'static str {
        match self.translation() {
            Some((code, _)) => code,
            None => "en",
        }
    }

    /// Takes a language's code, or a locale's name such as `sk_SK.UTF-8`.
    pub fn from_code(name: &str) -> Option<Language> {
        let with_territory = name.split(['.', '@']).next()?.replace('-', "_");
        let without_territory = with_territory.split('_').next()?;
        let find = |code: &str| Language::all().into_iter().find(|language| language.code().eq_ignore_ascii_case(code));
        find(&with_territory).or_else(|| find(without_territory))
    }

    /// Returns the first of the system's languages that the game speaks.
    pub fn of_system() -> Language {
        let mut settings = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var);
        let names = settings.find(|names| !names.is_empty()).unwrap_or_default();
        names.split(':').find_map(Language::from_code).unwrap_or_default()
    }

    /// Returns the first of a browser's languages that the game speaks. Browsers list the most wanted one first.
    #[cfg(feature = "gui")]
    pub fn of_browser(accepted: &str) -> Language {
        let mut names = accepted.split([',', ';']).map(str::trim);
        names.find_map(Language::from_code).unwrap_or_default()
    }

    fn catalogue(self) -> Option<&'static [u8]> {
        let (_, catalogue) = self.translation()?;
        Some(catalogue)
    }

    /// Returns the language's entry in `CATALOGUES`. English has none.
    fn translation(self) -> Option<(&'static str, &'static [u8])> {
        let index = self.0.checked_sub(1)?;
        Some(CATALOGUES[index])
    }
}

/// Translates a literal, and fills its `{placeholders}`: `tr!("{name} wins!", name = winner)`.
macro_rules! tr {
    ($text:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::fill(&gettextrs::gettext($text), &[$((stringify!($name), $value.to_string())),*])
    };
}

/// Translates as [`tr`] does, in the plural form for a count, which fills `{n}`.
#[cfg(feature = "gui")]
macro_rules! trn {
    ($one:literal, $many:literal, $count:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let count = $count;
        let text = gettextrs::ngettext($one, $many, u32::try_from(count).unwrap_or(u32::MAX));
        $crate::i18n::fill(&text, &[("n", count.to_string()), $((stringify!($name), $value.to_string())),*])
    }};
}

/// Translates a text that other languages word differently in this context: `trc!("beside a name", "Easy")`.
#[cfg(feature = "gui")]
macro_rules! trc {
    ($context:literal, $text:literal $(,)?) => {
        gettextrs::pgettext($context, $text)
    };
}

pub(crate) use tr;
#[cfg(feature = "gui")]
pub(crate) use {trc, trn};

/// Fills a template's `{placeholders}`. It works in one pass, so braces in a value stay as they are.
pub fn fill(template: &str, values: &[(&str, String)]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        if let Some((name, rest)) = piece.split_once('}')
            && let Some((_, value)) = values.iter().find(|(known, _)| *known == name)
        {
            text.push_str(&isolate(value));
            text.push_str(rest);
        } else {
            text.push('{');
            text.push_str(piece);
        }
    }
    text
}

/// Keeps a text in a right-to-left script from turning round the sentence or the label that it stands in.
pub fn isolate(text: &str) -> String {
    let is_right_to_left = |character| matches!(bidi_class(character), BidiClass::R | BidiClass::AL | BidiClass::AN);
    if !text.chars().any(is_right_to_left) {
        return text.to_owned();
    }
    // Pango takes a paragraph's direction from its first letter, even an isolated one, unless a mark comes before it.
    format!("{LRM}{FSI}{text}{PDI}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_right_to_left_name_leaves_its_sentence_left_to_right() {
        let sentence = |name: &str| fill("{name} wins!", &[("name", name.to_owned())]);
        assert_eq!(sentence("Ľuba"), "Ľuba wins!");
        for name in ["נועה", "ليلى 2"] {
            assert_eq!(sentence(name), format!("\u{200e}\u{2068}{name}\u{2069} wins!"));
        }
    }

    #[test]
    fn a_value_is_never_read_as_a_placeholder() {
        let values = [("a", "{b}".to_owned()), ("b", "2".to_owned())];
        assert_eq!(fill("{a} and {b} {c} {", &values), "{b} and 2 {c} {");
    }

    #[cfg(feature = "gui")]
    #[test]
    fn a_browser_gets_the_first_language_that_the_game_speaks() {
        let lists = ["cs-CZ,cs;q=0.9, sk-SK;q=0.8,en;q=0.7", "en-GB,sk;q=0.5", "de", "*", ""];
        assert_eq!(lists.map(|list| Language::of_browser(list).code()), ["sk", "en", "en", "en", "en"]);
    }

    #[test]
    fn locale_names_give_their_language() {
        assert_eq!(Language::from_code("sk_SK.UTF-8").map(Language::code), Some("sk"));
        assert_eq!(Language::from_code("skr_PK"), None);
    }
}
