//! Which skin is shown, and what becomes of one that changes or goes.

use std::fs;

use ttt3d_core::rules::Size;
use ttt3d_core::series::SeriesState;
use ttt3d_skin::Source;

use super::driver::*;
use crate::app::{ColourScheme, *};
use crate::store::{Appearance, SavedGame, Setting};

#[test]
fn a_skin_of_another_size_on_the_command_line_spares_the_game_in_progress() {
    let home = Home::new();
    home.start().play("Bb2");
    assert_eq!(home.start_with_skin("5x5_perspective").series().size(), Size::Five);
    assert_eq!(home.start().moves(), "Bb2");
}

#[test]
fn an_opened_game_brings_its_skin_only_for_another_size() {
    let home = Home::new();
    let own_skin = home.add_skin("own", Size::Three);
    let file = home.path.join("game");
    SavedGame::new(SeriesState::new(Size::Three, friends()), "own".into()).write(&file).unwrap();
    let check = |skin_before, skin_after, notice_count| {
        let mut driver = home.start_with_skin(skin_before);
        driver.send(Input::Open(file.clone()));
        assert_eq!(driver.skin_stem(), skin_after);
        assert_eq!(driver.app.notices().len(), notice_count);
    };
    check("3x3_perspective", "3x3_perspective", 0);
    check("5x5_perspective", "own", 0);
    fs::remove_file(own_skin).unwrap();
    check("5x5_perspective", "3x3_perspective", 1);
}

#[test]
fn a_lost_skin_is_reported_once() {
    for (stem, instead) in [("3x3_perspective", "3x3_perspective"), ("own", "4x4_perspective")] {
        let home = Home::without_skins();
        let file = home.add_skin(stem, Size::Three);
        home.start().choose_skin(Source::File(file.clone()));
        fs::remove_file(file).unwrap();
        let driver = home.start();
        assert_eq!(driver.skin().source, Source::Embedded(instead.into()));
        assert!(matches!(driver.app.notices(), [Notice::SkinGone(_)]));
        assert!(home.start().app.notices().is_empty());
    }
}

#[test]
fn a_reloaded_skin_is_used_only_if_it_is_sound_and_spares_the_series() {
    let home = Home::new();
    let file = home.add_skin("own", Size::Three);
    let text = skin_text(Size::Three);
    let mut driver = home.start_with_skin("own");
    driver.play("Aa1");
    let mut check = |new_text: &str, radius, notice_count| {
        fs::write(&file, new_text).unwrap();
        driver.send(SkinInput::Reload);
        assert_eq!(driver.skin().description.radius, radius);
        assert_eq!(driver.moves(), "Aa1");
        assert_eq!(driver.app.notices().len(), notice_count);
    };
    check(&text.replace("radius=6", "radius=9"), 9, 0);
    check(&text[..60], 9, 1);
    check(&skin_text(Size::Four), 9, 1);
    check(&text, 6, 0);
}

#[test]
fn a_default_that_was_deleted_from_the_install_is_reported() {
    let mut home = Home::without_skins();
    home.dirs.installed_skins = Some(home.dirs.skins[0].clone());
    assert!(home.start().app.notices().is_empty(), "not installed at all");
    home.add_skin("3x3_perspective", Size::Three);
    let mut driver = home.start();
    assert!(matches!(driver.app.notices(), [Notice::SkinGone(file)] if file.ends_with("4x4_perspective.skin")));
    driver.send(Input::DismissNotices).send(ClassicInput::Resize(Size::Three));
    assert!(driver.app.notices().is_empty());
}

#[test]
fn a_skin_chosen_for_a_puzzle_leaves_a_series_of_another_size_alone() {
    let home = Home::new();
    let own = Source::File(home.add_skin("own", Size::Four));
    let mut driver = home.start_with_skin("3x3_perspective");
    driver.play("Aa1").send(Action::Puzzles).choose_skin(own);
    assert_eq!(driver.skin_stem(), "own");
    assert_eq!(driver.send(Input::Back).moves(), "Aa1");
}

#[test]
fn a_look_is_kept_in_every_size_that_it_has() {
    let home = Home::without_skins();
    let mut driver = home.start();
    driver.choose_skin(Source::Embedded("3x3_flat".into()));
    assert_eq!(driver.send(Action::Puzzles).skin_stem(), "4x4_flat");
    assert_eq!(driver.send(Input::Back).send(ClassicInput::Resize(Size::Five)).skin_stem(), "5x5_flat");
    assert_eq!(home.settings().skin.as_deref(), Some("5x5_flat"));

    home.add_skin("wood, small", Size::Three);
    driver.choose_skin(Source::File(home.add_skin("wood", Size::Four)));
    assert_eq!(driver.send(ClassicInput::Resize(Size::Five)).skin_stem(), "5x5_perspective");
    drop(driver);
    let mut driver = home.start();
    assert_eq!(driver.skin_stem(), "5x5_perspective");
    assert_eq!(driver.send(ClassicInput::Resize(Size::Three)).skin_stem(), "wood, small");
}

const DARK: ColourScheme = ColourScheme { is_dark: true, is_high_contrast: false };

#[test]
fn high_contrast_brings_its_look_until_a_skin_is_picked() {
    let home = Home::without_skins();
    let high_contrast = |is_dark| Input::Colours(ColourScheme { is_dark, is_high_contrast: true });
    let mut driver = home.start();
    assert_eq!(driver.send(high_contrast(false)).skin_stem(), "4x4_high_contrast");
    assert_eq!(driver.send(high_contrast(true)).skin_stem(), "4x4_high_contrast_dark");
    driver.choose_skin(Source::Embedded("4x4_wood".into()));
    assert_eq!(driver.send(high_contrast(false)).skin_stem(), "4x4_wood");
}

#[test]
fn the_board_follows_the_style_until_a_skin_is_picked() {
    let home = Home::without_skins();
    let in_the_dark = || home.launch(Launch { style: DARK, ..Launch::default() });
    let appearance = |appearance| Input::Remember(Setting::Appearance(appearance));
    let mut driver = in_the_dark();
    assert_eq!(driver.send(ClassicInput::Resize(Size::Three)).play("Aa1").skin_stem(), "3x3_dark");
    assert_eq!(driver.send(Input::Colours(ColourScheme::default())).skin_stem(), "3x3_perspective");
    assert_eq!(driver.send(appearance(Appearance::Dark)).skin_stem(), "3x3_dark");
    driver.send(appearance(Appearance::System)).send(Input::Colours(DARK));
    drop(driver);
    assert_eq!(home.start().skin_stem(), "3x3_perspective");

    in_the_dark().choose_skin(Source::Embedded("3x3_perspective".into()));
    assert_eq!(in_the_dark().send(Action::Puzzles).skin_stem(), "4x4_perspective");
}
