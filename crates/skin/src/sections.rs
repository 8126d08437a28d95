//! Keys that stand under the wrong heading.

use super::syntax::IniEntry;
use super::{Fault, Problem, SkinKey};

/// Where a needed key is in the wrong section, gives one fault for that section and moves its keys to where
/// they belong. Otherwise each of them would be reported twice, as unknown and as missing.
pub fn rehome(entries: &mut [IniEntry], faults: &mut Vec<Fault>) {
    let missing: Vec<SkinKey> =
        SkinKey::ALL.into_iter().filter(|&key| !entries.iter().any(|it| it.gives(key))).collect();
    let stray = |entry: &IniEntry| entry.named_key().filter(|key| missing.contains(key));
    while let Some((first, key)) = entries.iter().find_map(|entry| {
        stray(entry).filter(|key| !key.is_optional() && entry.section != key.section()).map(|key| (entry, key))
    }) {
        let section = first.section.clone();
        faults.push(if section.is_empty() || SkinKey::ALL.iter().any(|key| key.section() == section) {
            Fault::at(first.line, Problem::WrongSection(key))
        } else {
            Fault::at(first.section_line, Problem::UnknownSection { name: section.clone(), meant: key.section() })
        });
        for entry in entries.iter_mut().filter(|entry| entry.section == section) {
            if stray(entry).is_some_and(|other| other.section() == key.section()) {
                entry.section = key.section().to_owned();
            }
        }
    }
}
