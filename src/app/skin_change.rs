//! Choosing and reloading skins, which may change the board's size.

use super::context::Context;
use super::dialog::Dialog;
use super::input::SkinInput;
use super::job::{JobOutput, LoadedSkin};
use super::modes::{Modes, Screen};
use super::notice::{Failure, Notice};
use super::skins::Purpose;
use crate::rules::Size;
use crate::skin::{Problem, SkinError, Source};
use crate::store::Setting;

pub fn update(input: SkinInput, modes: &Modes, cx: &mut Context) {
    let size = modes.classic.state().size();
    match (input, source_for(size, cx)) {
        (SkinInput::Choose(source), _) => cx.skins.read(source, Purpose::Chosen),
        (SkinInput::Reload, Some(source)) => cx.skins.read(source, Purpose::Reload),
        (SkinInput::Replaced { old, new }, Some(source)) if old == source => match new {
            Some(new) => cx.skins.read(new, Purpose::Successor),
            None => fall_back(size, cx),
        },
        (SkinInput::Replaced { old, .. }, _) => {
            for size in Size::ALL {
                if source_for(size, cx).as_ref() == Some(&old) {
                    cx.skins.forget(size);
                }
            }
        }
        (SkinInput::Reload, None) => {}
    }
}

pub fn receive(output: JobOutput, modes: &mut Modes, cx: &mut Context) {
    match output {
        JobOutput::FoundSkin(skin) => {
            let size = skin.skin.size();
            cx.use_skin(*skin);
            cx.track_skin_file(size);
        }
        JobOutput::ReadSkin { serial, skin } => {
            if let Some((source, purpose)) = cx.skins.finish_reading(serial) {
                finish_reading(source, purpose, skin, modes, cx);
            }
        }
        _ => {}
    }
}

pub fn source_for(size: Size, cx: &Context) -> Option<Source> {
    cx.skins.get(size).map(|skin| skin.source.clone())
}

fn finish_reading(
    source: Source,
    purpose: Purpose,
    skin: Result<Box<LoadedSkin>, SkinError>,
    modes: &mut Modes,
    cx: &mut Context,
) {
    let (size, is_blank) = (modes.classic.state().size(), modes.classic.state().is_blank());
    // Only the user's own choice may end a series.
    let skin = skin.and_then(|skin| match purpose == Purpose::Chosen || is_blank || skin.skin.size() == size {
        true => Ok(*skin),
        false => Err(SkinError::of(skin.skin.source, Problem::OtherSize { needed: size })),
    });
    match (purpose, skin) {
        (Purpose::Chosen, Ok(skin)) => choose(skin, modes, cx),
        (Purpose::Chosen, Err(error)) => cx.show(Dialog::Error(Failure::Skin(error))),
        (Purpose::Reload, _) if source_for(size, cx) != Some(source) => {}
        (Purpose::Reload, Err(error)) => cx.notify([Notice::SkinNotReloaded(error)]),
        (Purpose::Successor, Err(_)) => fall_back(size, cx),
        (Purpose::Reload | Purpose::Successor, Ok(skin)) => {
            let new_size = skin.skin.size();
            if purpose == Purpose::Successor {
                cx.remember_look(Some(skin.reference.clone()));
            }
            if new_size != size {
                cx.skins.forget(size);
            }
            cx.use_skin(skin);
            modes.classic.resize(new_size, cx);
            if purpose == Purpose::Successor {
                cx.remember_skin(new_size);
            }
        }
    }
}

/// A skin that fits the board of another mode leaves the classic series alone.
fn choose(skin: LoadedSkin, modes: &mut Modes, cx: &mut Context) {
    let (size, board) = (skin.skin.size(), modes.shown().board());
    let (is_classic, fits_board) = (matches!(modes.screen(), Screen::Classic(_)), size == board.game.size());
    cx.remember_look(Some(skin.reference.clone()));
    cx.use_skin(skin);
    if size == modes.classic.state().size() {
        cx.remember_skin(size);
    } else if fits_board {
        cx.remember_skin(modes.classic.state().size());
    } else {
        modes.classic.resize(size, cx);
    }
    // Whoever chooses a skin wants to see it, so the cube makes way.
    if (is_classic || fits_board) && cx.settings.is_on(board.lineup.cube_switch) {
        cx.remember(Setting::Switch(board.lineup.cube_switch, false));
    }
}

fn fall_back(size: Size, cx: &mut Context) {
    cx.remember_look(None);
    cx.skins.forget(size);
    cx.remember_skin(size);
}
