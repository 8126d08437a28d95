//! Looks, and trying, installing and exporting them.

use std::path::Path;

use ttt3d_app::{Trial, TrialStage};
use ttt3d_core::rules::Size;
use ttt3d_skin::{BUNDLED_AUTHOR, Fault, Look, Member, Origin, SkinError, Source};

use super::skin;
use super::text::{excerpt, sentences};
use crate::i18n::{tr, trn};

/// The editor shows the rest.
const MOST_LISTED: usize = 10;

pub fn errors(errors: &[SkinError]) -> String {
    errors.iter().map(skin::error).collect::<Vec<_>>().join("\n")
}

/// A line for each, without the file's name.
pub fn faults(faults: &[Fault]) -> String {
    faults.iter().take(MOST_LISTED).map(|fault| skin::problem(&fault.problem)).collect::<Vec<_>>().join("\n")
}

/// The user's copy of a bundled look keeps the name that it was saved under.
pub fn name(look: &Look) -> String {
    excerpt(&look.description().filter(|_| look.origin() != Origin::User).map_or_else(|| look.name(), skin::name))
}

pub fn sizes(look: &Look) -> String {
    if look.sizes() == Size::ALL { tr!("All sizes") } else { size_list(look.sizes()) }
}

fn size_list(sizes: impl IntoIterator<Item = Size>) -> String {
    sizes.into_iter().map(|size| size.to_string()).collect::<Vec<_>>().join(", ")
}

/// Whose it is.
pub fn origin(look: &Look) -> String {
    let author = look
        .description()
        .map(|it| excerpt(&it.author))
        .filter(|author| !author.is_empty() && author != BUNDLED_AUTHOR);
    match (look.origin(), author) {
        _ if look.is_bundled() => tr!("Comes with the game"),
        (Origin::User, None) => tr!("Your skin"),
        (Origin::User, Some(author)) => tr!("Your skin, by {author}", author = author),
        (Origin::Outside, None) => tr!("Not installed"),
        (Origin::Outside, Some(author)) => tr!("Not installed, by {author}", author = author),
        (Origin::System, None) => tr!("For everybody on this computer"),
        (Origin::System, Some(author)) => tr!("By {author}", author = author),
    }
}

pub fn trial(trial: &Trial) -> String {
    match (&trial.stage, trial.package.looks().len() - 1) {
        (TrialStage::Installed(looks), _) if looks.len() == 1 => {
            tr!("“{name}” is installed. You will find it under Options → Change skin.", name = name(&looks[0]))
        }
        (TrialStage::Installed(looks), _) => trn!(
            "{n} skin is installed. You will find it under Options → Change skin.",
            "{n} skins are installed. You will find them under Options → Change skin.",
            looks.len()
        ),
        (_, 0) => tr!("You are trying the skin “{name}”. Install it to keep it.", name = name(trial.look())),
        (_, others) => trn!(
            "You are trying the skin “{name}”. It came with {n} more, which Options → Change skin shows.",
            "You are trying the skin “{name}”. It came with {n} more, which Options → Change skin shows.",
            others,
            name = name(trial.look())
        ),
    }
}

/// The heading and the detail of the question, about new looks and the installed ones in their way.
pub fn name_taken(rivals: &[(&Look, &Look)]) -> [String; 2] {
    let heading = match rivals {
        [(new, rival)] if new.name().to_lowercase() != rival.name().to_lowercase() => {
            tr!("“{new}” has the same file name as your skin “{name}”", new = name(new), name = name(rival))
        }
        [(_, rival)] => tr!("There is already a skin “{name}”", name = name(rival)),
        _ => tr!("Some of these skins are there already"),
    };
    let own: Vec<String> =
        rivals.iter().filter(|(_, it)| it.origin() == Origin::User).map(|(_, it)| name(it)).collect();
    let replacing = match own.is_empty() {
        true => tr!("A skin that is not your own is never replaced."),
        false => tr!("Replacing deletes your own for good: {names}.", names = own.join(", ")),
    };
    [heading, [tr!("If you keep both, the new one gets a number."), replacing].join(" ")]
}

pub fn exported(archive: &Path) -> String {
    let file = archive.file_name().unwrap_or_default().display();
    tr!("Exported as “{file}”. Send this file to a friend, who only needs to open it in the game.", file = file)
}

pub fn removal(look: &Look) -> String {
    let hides_bundled = look.own_members().any(|own| Source::all_embedded().any(|it| it.stem() == own.source.stem()));
    let sizes = size_list(look.own_members().filter_map(Member::size));
    let loss = match look.sizes().len() {
        0 | 1 => tr!("It is deleted for good, with its pictures."),
        _ => tr!("It is deleted for good, with its pictures, in these sizes: {sizes}.", sizes = sizes),
    };
    sentences([Some(loss), hides_bundled.then(|| tr!("The game’s own skin that it replaces comes back."))])
}

/// The heading and the detail of the question.
pub fn making_default(look: &Look) -> [String; 2] {
    [
        tr!("Make “{name}” the default skin?", name = name(look)),
        tr!(
            "The default is shown when you have picked no skin, or one that lacks the board’s size. This one will be the default for {sizes}. Nothing is deleted, and More → Restore the game’s default undoes it.",
            sizes = size_list(look.sizes())
        ),
    ]
}
