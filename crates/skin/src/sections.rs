//! Keys that stand under the wrong heading.

use super::syntax::IniEntry;
use super::{Fault, Problem, SkinKey};

/// Where a needed key is in the wrong section, gives one fault for that section and moves its keys to where
/// they belong. Otherwise each of them would be reported twice, as unknown and as missing.
pub fn move_misplaced_keys(entries: &mut [IniEntry], faults: &mut Vec<Fault>) {
    let missing: Vec<SkinKey> = SkinKey::all().filter(|&key| !entries.iter().any(|entry| entry.gives(key))).collect();
    while let Some((first, key)) = first_misplaced(entries, &missing) {
        faults.push(fault_for(first, key));
        let wrong_section = first.section.clone();
        for entry in entries.iter_mut() {
            if entry.section == wrong_section
                && let Some(other) = entry.named_key()
                && missing.contains(&other)
                && other.section() == key.section()
            {
                entry.section = key.section().to_owned();
            }
        }
    }
}

/// Finds the first entry that names a needed, missing key in another section than the key's own.
fn first_misplaced<'a>(entries: &'a [IniEntry], missing: &[SkinKey]) -> Option<(&'a IniEntry, SkinKey)> {
    entries.iter().find_map(|entry| {
        let key = entry.named_key()?;
        let is_misplaced = missing.contains(&key) && !key.is_optional() && entry.section != key.section();
        is_misplaced.then_some((entry, key))
    })
}

fn fault_for(misplaced: &IniEntry, key: SkinKey) -> Fault {
    if misplaced.section.is_empty() || SkinKey::is_section(&misplaced.section) {
        Fault::at(misplaced.line, Problem::WrongSection(key))
    } else {
        let problem = Problem::UnknownSection { name: misplaced.section.clone(), meant: key.section() };
        Fault::at(misplaced.section_line, problem)
    }
}
