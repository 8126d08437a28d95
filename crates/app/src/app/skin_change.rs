//! Choosing, trying and reloading skins, which may change the board's size.

use ttt3d_core::rules::Size;
use ttt3d_skin::{Problem, SkinError, Source};

use super::classic::{Classic, ClassicInput};
use super::context::Context;
use super::dialog::Dialog;
use super::dirs::LoadedSkin;
use super::input::SkinInput;
use super::modes::Modes;
use super::notice::{Failure, Notice};
use super::scheduler::Jobs;
use super::skins::Purpose;
use super::trial::{BeforeTrial, Trial, TrialStage};
use crate::store::Setting;

pub fn update(input: SkinInput, modes: &mut Modes, cx: &mut Context) {
    let size = modes.classic.state().size();
    match input {
        SkinInput::Choose(source) => cx.skins.read(source, Purpose::Chosen),
        SkinInput::Reload => {
            if let Some(source) = source_for(size, cx) {
                cx.skins.read(source, Purpose::Reload);
            }
        }
        SkinInput::Replaced { old, new } => {
            for size in Size::ALL {
                if cx.skins.defaults[size.rank()] == Some(old.stem()) {
                    cx.remember(Setting::DefaultSkin(size, new.as_ref().map(Source::stem)));
                }
            }
            replace(&old, new, size, cx);
        }
        SkinInput::Install => {
            if let Some(trial) = cx.skins.trial.as_mut().filter(|trial| trial.stage == TrialStage::Offered) {
                trial.stage = TrialStage::Installing;
                let package = trial.package.clone();
                cx.show(Dialog::Install(package));
            }
        }
        SkinInput::Installed(copies) => {
            for (old, new) in copies.iter().flat_map(|(original, copy)| original.counterparts(copy)) {
                if cx.skins.look() == Some(&old.to_string()) {
                    cx.remember_look(Some(new.stem()));
                }
                replace(old, Some(new.clone()), size, cx);
            }
            if let Some(trial) = &mut cx.skins.trial {
                trial.note_copies(copies);
            }
        }
        SkinInput::EndTrial => {
            if let Some(trial) = cx.skins.trial.take() {
                go_back(trial.before, modes, cx);
            }
        }
        SkinInput::DismissTrial => cx.skins.trial = None,
    }
}

/// `size` is the classic series'.
fn replace(old: &Source, new: Option<Source>, size: Size, cx: &mut Context) {
    let is_used_in = |size, cx: &Context| source_for(size, cx).as_ref() == Some(old);
    match new {
        _ if !is_used_in(size, cx) => {
            if let Some(other) = Size::ALL.into_iter().find(|&size| is_used_in(size, cx)) {
                cx.skins.forget(other);
            }
        }
        Some(new) => cx.skins.read(new, Purpose::Successor),
        None => fall_back(size, cx),
    }
}

/// The earlier size comes back too, unless a game has been begun in the new one.
fn go_back(BeforeTrial { look, size, had_series }: BeforeTrial, modes: &mut Modes, cx: &mut Context) {
    cx.remember_look(look);
    if modes.classic.state().is_blank() && modes.classic.state().size() != size {
        modes.classic.update(if had_series { ClassicInput::BringBack } else { ClassicInput::Resize(size) }, cx);
    }
    cx.remember_skin(modes.classic.state().size());
}

pub fn poll_jobs(jobs: &mut Jobs, modes: &mut Modes, cx: &mut Context) {
    for size in [modes.shown().board().game.size(), modes.classic.state().size()] {
        if let Some(skin) = cx.skins.poll_search(size, jobs) {
            cx.use_skin(skin);
            cx.track_skin_file(size);
        }
    }
    for (job, skin) in cx.skins.poll_readings(jobs) {
        finish_reading(job.source, job.purpose, skin, modes, cx);
    }
}

pub fn source_for(size: Size, cx: &Context) -> Option<Source> {
    cx.skins.get(size).map(|skin| skin.source.clone())
}

fn finish_reading(
    source: Source,
    purpose: Purpose,
    skin: Result<LoadedSkin, SkinError>,
    modes: &mut Modes,
    cx: &mut Context,
) {
    let (size, is_blank) = (modes.classic.state().size(), modes.classic.state().is_blank());
    // Only the user's own choice may end a series.
    let skin = skin.and_then(|skin| match purpose == Purpose::Chosen || is_blank || skin.skin.size() == size {
        true => Ok(skin),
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
pub fn choose(mut skin: LoadedSkin, modes: &mut Modes, cx: &mut Context) {
    let (size, board) = (skin.skin.size(), modes.shown().board());
    let (is_classic, fits_board) = (modes.shown_as::<Classic>().is_some(), size == board.game.size());
    let earlier = cx.skins.trial.take().filter(|trial| trial.stage == TrialStage::Offered);
    let before = earlier.map(|trial| trial.before).unwrap_or_else(|| {
        let (series, look) = (modes.classic.state(), cx.skins.look().map(str::to_owned));
        BeforeTrial { look, size: series.size(), had_series: !series.is_blank() }
    });
    cx.skins.trial = skin.package.take().map(|package| Trial::new(package, skin.skin.source.clone(), before));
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
