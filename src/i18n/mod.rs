//! The user's language, and the macros that translate into it.

mod locale;

pub use locale::{current, init, switch_to};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Language {
    #[default]
    English,
    Slovak,
}

impl Language {
    pub const ALL: [Language; 2] = [Language::English, Language::Slovak];

    pub fn code(self) -> &'static str {
        match self {
            Language::English => "en",
            Language::Slovak => "sk",
        }
    }

    /// Never translated, so that people find their language from within any other.
    pub fn menu_label(self) -> &'static str {
        match self {
            Language::English => "_English",
            Language::Slovak => "_Slovenčina",
        }
    }

    /// Takes a locale's name as well, such as `sk_SK.UTF-8`.
    pub fn from_code(code: &str) -> Option<Language> {
        let code = code.split(['_', '-', '.', '@']).next()?;
        Language::ALL.into_iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The first of the system's languages that the game speaks.
    pub fn of_system() -> Language {
        let mut settings = ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var);
        let names = settings.find(|names| !names.is_empty()).unwrap_or_default();
        names.split(':').find_map(Language::from_code).unwrap_or_default()
    }

    fn catalogue(self) -> Option<&'static [u8]> {
        match self {
            Language::English => None,
            Language::Slovak => Some(include_bytes!(concat!(env!("OUT_DIR"), "/sk.mo"))),
        }
    }
}

/// Translates a literal, and fills its `{placeholders}`: `tr!("{name} wins!", name = winner)`.
macro_rules! tr {
    ($text:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::i18n::fill(&gettextrs::gettext($text), &[$((stringify!($name), $value.to_string())),*])
    };
}

/// Like [`tr`], in the plural form for a count, which fills `{n}`.
macro_rules! trn {
    ($one:literal, $many:literal, $count:expr $(, $name:ident = $value:expr)* $(,)?) => {{
        let count = $count;
        let text = gettextrs::ngettext($one, $many, u32::try_from(count).unwrap_or(u32::MAX));
        $crate::i18n::fill(&text, &[("n", count.to_string()), $((stringify!($name), $value.to_string())),*])
    }};
}

pub(crate) use {tr, trn};

/// Works in one pass, so braces in a value stay as they are.
pub fn fill(template: &str, values: &[(&str, String)]) -> String {
    let mut pieces = template.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let filled = piece.split_once('}').and_then(|(name, rest)| {
            let (_, value) = values.iter().find(|(known, _)| *known == name)?;
            Some([value, rest])
        });
        text.extend(filled.unwrap_or(["{", piece]));
    }
    text
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_is_never_read_as_a_placeholder() {
        let values = [("a", "{b}".to_owned()), ("b", "2".to_owned())];
        assert_eq!(fill("{a} and {b} {c} {", &values), "{b} and 2 {c} {");
    }

    #[test]
    fn locale_names_give_their_language() {
        assert_eq!(Language::from_code("sk_SK.UTF-8"), Some(Language::Slovak));
        assert_eq!(Language::from_code("skr_PK"), None);
    }
}
