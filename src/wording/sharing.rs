//! Looks, and trying, installing and exporting them.

use std::path::Path;

use ttt3d_app::{Trial, TrialStage};
use ttt3d_core::rules::Size;
use ttt3d_skin::{BUNDLED_AUTHOR, Fault, Look, Member, Origin, SkinError, Source, Version};

use super::skin;
use super::text::{Passage, excerpt};
use crate::i18n::{tr, trn};

/// At most so many faults are listed. The editor shows the rest.
const MOST_LISTED: usize = 10;

pub fn errors(errors: &[SkinError]) -> String {
    errors.iter().map(skin::error).collect::<Vec<_>>().join("\n")
}

/// Gives a line for each fault, without the file's name.
pub fn faults(faults: &[Fault]) -> String {
    faults.iter().take(MOST_LISTED).map(|fault| skin::problem(&fault.problem)).collect::<Vec<_>>().join("\n")
}

/// The user's copy of a bundled look keeps the name that it was saved under.
pub fn name(look: &Look) -> String {
    let name = match look.description() {
        Some(description) if look.origin() != Origin::User => skin::name(description),
        _ => look.name(),
    };
    excerpt(&name)
}

pub fn sizes(look: &Look) -> String {
    if look.sizes() == Size::ALL { tr!("All sizes") } else { size_list(look.sizes()) }
}

fn size_list(sizes: impl IntoIterator<Item = Size>) -> String {
    sizes.into_iter().map(|size| size.to_string()).collect::<Vec<_>>().join(", ")
}

/// Says whose a look is.
pub fn origin(look: &Look) -> String {
    if look.is_bundled() {
        return tr!("Comes with the game");
    }
    let author = look.description().map(|description| excerpt(&description.author));
    let author = author.filter(|author| !author.is_empty() && author != BUNDLED_AUTHOR);
    match (look.origin(), author) {
        (Origin::User, None) => tr!("Your skin"),
        (Origin::User, Some(author)) => tr!("Your skin, by {author}", author = author),
        (Origin::Outside, None) => tr!("Not installed"),
        (Origin::Outside, Some(author)) => tr!("Not installed, by {author}", author = author),
        (Origin::System, None) => tr!("For everybody on this computer"),
        (Origin::System, Some(author)) => tr!("By {author}", author = author),
    }
}

pub fn trial(trial: &Trial) -> String {
    if let TrialStage::Installed(looks) = &trial.stage {
        return installed(looks);
    }
    let name = name(trial.look());
    match trial.package.version {
        Version::Installed => return tr!("You are trying “{name}”, which is installed already.", name = name),
        Version::Update => return tr!("You are trying another version of your skin “{name}”.", name = name),
        Version::New => {}
    }
    match trial.package.looks().len() - 1 {
        0 => tr!("You are trying the skin “{name}”. Install it to keep it.", name = name),
        others => trn!(
            "You are trying the skin “{name}”. It came with {n} more, which Options → Change skin shows.",
            "You are trying the skin “{name}”. It came with {n} more, which Options → Change skin shows.",
            others,
            name = name
        ),
    }
}

fn installed(looks: &[Look]) -> String {
    match looks {
        [look] => tr!("“{name}” is installed. You will find it under Options → Change skin.", name = name(look)),
        _ => trn!(
            "{n} skin is installed. You will find it under Options → Change skin.",
            "{n} skins are installed. You will find them under Options → Change skin.",
            looks.len()
        ),
    }
}

/// Words the question about new looks and the installed ones in their way.
pub fn name_taken(rivals: &[(&Look, &Look)]) -> Passage {
    let heading = match rivals {
        [(new, rival)] if new.name().to_lowercase() != rival.name().to_lowercase() => {
            tr!("“{new}” has the same file name as your skin “{name}”", new = name(new), name = name(rival))
        }
        [(_, rival)] => tr!("There is already a skin “{name}”", name = name(rival)),
        _ => tr!("Some of these skins are there already"),
    };
    let installed = rivals.iter().map(|&(_, rival)| rival);
    let own: Vec<String> = installed.filter(|rival| rival.origin() == Origin::User).map(name).collect();
    let keeping = tr!("If you keep both, the new one gets a number.");
    let replacing = if own.is_empty() {
        tr!("A skin that is not your own is never replaced.")
    } else {
        tr!("Replacing deletes your own for good: {names}.", names = own.join(", "))
    };
    Passage { heading, body: format!("{keeping} {replacing}") }
}

/// Words the question about other versions of the user's looks.
pub fn updating(versions: &[(&Look, &Look)]) -> Passage {
    let names: Vec<String> = versions.iter().map(|&(_, installed)| name(installed)).collect();
    Passage {
        heading: tr!("Update “{name}”?", name = names.join(", ")),
        body: tr!("This version takes the place of the one that you have. If you keep both, it gets a number."),
    }
}

/// Labels the button that copies a look into the user's folder.
pub fn install_button(version: Version) -> String {
    if version == Version::Update { tr!("_Update") } else { tr!("_Install") }
}

pub fn exported(archive: &Path) -> String {
    let file = archive.file_name().unwrap_or_default().display();
    tr!("Exported as “{file}”. Send this file to a friend, who only needs to open it in the game.", file = file)
}

pub fn removal(look: &Look) -> String {
    let mut sentences = Vec::new();
    if look.sizes().len() <= 1 {
        sentences.push(tr!("It is deleted for good, with its pictures."));
    } else {
        let sizes = size_list(look.own_members().filter_map(Member::size));
        sentences.push(tr!("It is deleted for good, with its pictures, in these sizes: {sizes}.", sizes = sizes));
    }
    if look.own_members().any(hides_bundled) {
        sentences.push(tr!("The game’s own skin that it replaces comes back."));
    }
    sentences.join(" ")
}

fn hides_bundled(member: &Member) -> bool {
    Source::all_embedded().any(|bundled| bundled.stem() == member.source.stem())
}

/// Words the question whether to make a look the default.
pub fn making_default(look: &Look) -> Passage {
    Passage {
        heading: tr!("Make “{name}” the default skin?", name = name(look)),
        body: tr!(
            "The default is shown when you have picked no skin, or one that lacks the board’s size. This one will be the default for {sizes}. Nothing is deleted, and More → Restore the game’s default undoes it.",
            sizes = size_list(look.sizes())
        ),
    }
}
