//! Which skin is shown, and what becomes of one that changes or goes.

use std::fs;

use ttt3d_core::rules::Size;
use ttt3d_core::series::SeriesState;
use ttt3d_skin::Source;

use super::driver::*;
use crate::app::*;
use crate::store::{Appearance, SavedGame, Setting};

fn start_with(home: &Home, skin: &str) -> Driver {
    home.launch(Launch { skin: Some(home.dirs.library().load(skin).unwrap()), ..Launch::default() })
}

fn shown(driver: &Driver) -> std::rc::Rc<ttt3d_skin::Skin> {
    let BoardKind::Skin(skin) = driver.board().kind else { panic!("the cube is shown") };
    skin
}

#[test]
fn a_skin_of_another_size_on_the_command_line_spares_the_game_in_progress() {
    let home = Home::new();
    home.start().play("Bb2");
    assert_eq!(start_with(&home, "5x5_perspective").series().size(), Size::Five);
    assert_eq!(home.start().moves(), "Bb2");
}

#[test]
fn an_opened_game_brings_its_skin_only_for_another_size() {
    let home = Home::new();
    let (own_skin, file) = (home.add_skin("own", Size::Three), home.path.join("game"));
    SavedGame { series: SeriesState::new(Size::Three, friends()), skin: "own".into(), id: None }.write(&file).unwrap();
    let opened_from = |skin| {
        let mut driver = start_with(&home, skin);
        (shown(driver.send(Input::Open(file.clone()))).source.stem(), driver.app.notices().len())
    };
    assert_eq!(opened_from("3x3_perspective"), ("3x3_perspective".into(), 0));
    assert_eq!(opened_from("5x5_perspective"), ("own".into(), 0));
    fs::remove_file(own_skin).unwrap();
    assert_eq!(opened_from("5x5_perspective"), ("3x3_perspective".into(), 1));
}

#[test]
fn a_lost_skin_is_reported_once() {
    for (stem, instead) in [("3x3_perspective", "3x3_perspective"), ("own", "4x4_perspective")] {
        let home = Home::without_skins();
        let file = home.add_skin(stem, Size::Three);
        home.start().send(SkinInput::Choose(Source::File(file.clone())));
        fs::remove_file(file).unwrap();
        let driver = home.start();
        assert_eq!(shown(&driver).source, Source::Embedded(instead.into()));
        assert!(matches!(driver.app.notices(), [Notice::SkinGone(_)]));
        assert!(home.start().app.notices().is_empty());
    }
}

#[test]
fn a_reloaded_skin_is_used_only_if_it_is_sound_and_spares_the_series() {
    let home = Home::new();
    let (file, text) = (home.add_skin("own", Size::Three), skin_text(Size::Three));
    let mut driver = start_with(&home, "own");
    driver.play("Aa1");
    let mut reload = |text: &str| {
        fs::write(&file, text).unwrap();
        driver.send(SkinInput::Reload);
        (shown(&driver).description.radius, driver.moves(), driver.app.notices().len())
    };
    assert_eq!(reload(&text.replace("radius=6", "radius=9")), (9, "Aa1".into(), 0));
    assert_eq!(reload(&text[..60]), (9, "Aa1".into(), 1));
    assert_eq!(reload(&skin_text(Size::Four)), (9, "Aa1".into(), 1));
    assert_eq!(reload(&text), (6, "Aa1".into(), 0));
}

#[test]
fn a_default_that_was_deleted_from_the_install_is_reported() {
    let mut home = Home::without_skins();
    home.dirs.installed_skins = Some(home.dirs.skins[0].clone());
    assert!(home.start().app.notices().is_empty(), "not installed at all");
    home.add_skin("3x3_perspective", Size::Three);
    let mut driver = home.start();
    assert!(matches!(driver.app.notices(), [Notice::SkinGone(file)] if file.ends_with("4x4_perspective.skin")));
    assert!(driver.send(Input::DismissNotices).send(ClassicInput::Resize(Size::Three)).app.notices().is_empty());
}

#[test]
fn a_skin_chosen_for_a_puzzle_leaves_a_series_of_another_size_alone() {
    let home = Home::new();
    let mut driver = start_with(&home, "3x3_perspective");
    driver.play("Aa1").send(Action::Puzzles).send(SkinInput::Choose(Source::File(home.add_skin("own", Size::Four))));
    assert_eq!(shown(&driver).source.stem(), "own");
    assert_eq!(driver.send(Input::Back).moves(), "Aa1");
}

#[test]
fn a_look_is_kept_in_every_size_that_it_has() {
    let home = Home::without_skins();
    let stem = |driver: &Driver| shown(driver).source.stem();
    let mut driver = home.start();
    driver.send(SkinInput::Choose(Source::Embedded("3x3_flat".into())));
    assert_eq!(stem(driver.send(Action::Puzzles)), "4x4_flat");
    assert_eq!(stem(driver.send(Input::Back).send(ClassicInput::Resize(Size::Five))), "5x5_flat");

    home.add_skin("wood, small", Size::Three);
    driver.send(SkinInput::Choose(Source::File(home.add_skin("wood", Size::Four))));
    assert_eq!(stem(driver.send(ClassicInput::Resize(Size::Five))), "5x5_perspective");
    drop(driver);
    let mut driver = home.start();
    assert_eq!(stem(&driver), "5x5_perspective");
    assert_eq!(stem(driver.send(ClassicInput::Resize(Size::Three))), "wood, small");
}

#[test]
fn the_board_follows_the_style_until_a_skin_is_picked() {
    let home = Home::without_skins();
    let stem = |driver: &Driver| shown(driver).source.stem();
    let in_the_dark = || home.launch(Launch { is_desktop_dark: true, ..Launch::default() });
    let mut driver = in_the_dark();
    assert_eq!(stem(driver.send(ClassicInput::Resize(Size::Three)).play("Aa1")), "3x3_dark");
    assert_eq!(stem(driver.send(Input::DesktopDark(false))), "3x3_perspective");
    assert_eq!(stem(driver.send(Input::Remember(Setting::Appearance(Appearance::Dark)))), "3x3_dark");
    driver.send(Input::Remember(Setting::Appearance(Appearance::System))).send(Input::DesktopDark(true));
    drop(driver);
    assert_eq!(stem(&home.start()), "3x3_perspective");

    in_the_dark().send(SkinInput::Choose(Source::Embedded("3x3_perspective".into())));
    assert_eq!(stem(in_the_dark().send(Action::Puzzles)), "4x4_perspective");
}
