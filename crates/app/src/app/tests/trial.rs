//! Trying and installing skins from outside, and choosing the default.

use std::path::PathBuf;

use ttt3d_core::rules::Size;
use ttt3d_skin::{Package, Source, samples};

use super::driver::*;
use crate::app::*;
use crate::store::Setting;

fn archive(home: &Home, sizes: &[Size]) -> PathBuf {
    for &size in sizes {
        samples::write(&home.path.join("made"), &format!("wood{}.skin", size.edge()), skin_text(size));
    }
    assert!(Package::open(&home.path.join("made")).unwrap().export(&home.path.join("wood.zip")).is_written);
    home.path.join("wood.zip")
}

fn shown(driver: &Driver) -> Source {
    driver.app.series_skin().unwrap()
}

fn stage(driver: &Driver) -> Option<&TrialStage> {
    driver.app.trial().map(|trial| &trial.stage)
}

#[test]
fn an_archive_is_tried_in_the_games_size_and_not_needed_once_it_is_installed() {
    let home = Home::new();
    let (zip, mut driver) = (archive(&home, &Size::ALL), home.start_between_friends());
    driver.send(ClassicInput::Resize(Size::Five)).play("Aa1").send(Input::Open(zip.clone()));
    assert_eq!((shown(&driver).stem(), driver.moves()), ("wood5".into(), "Aa1".into()));
    assert_eq!(shown(driver.send(ClassicInput::Resize(Size::Three))).stem(), "wood3");
    assert_eq!(stage(driver.send(SkinInput::Install)), Some(&TrialStage::Installing));
    assert_eq!(stage(driver.send(SkinInput::Installed(Vec::new()))), Some(&TrialStage::Offered));

    let copies = home.dirs.library().install_package(&driver.app.trial().unwrap().package, &[]).copies;
    assert!(matches!(stage(driver.send(SkinInput::Installed(copies))), Some(TrialStage::Installed(_))));
    std::fs::remove_file(zip).unwrap();
    drop(driver);
    let mut driver = home.start();
    assert_eq!(shown(driver.send(ClassicInput::Resize(Size::Five))).stem(), "wood5");
    assert!(driver.app.notices().is_empty());
}

#[test]
fn ending_a_trial_brings_back_the_skin_and_the_series() {
    let home = Home::new();
    let (own, mut driver) = (Source::File(home.add_skin("own", Size::Four)), home.start_between_friends());
    driver.send(SkinInput::Choose(own.clone())).play("Aa1");
    assert_eq!(stage(&driver), None);
    assert_eq!(driver.send(Input::Open(archive(&home, &[Size::Three]))).series().size(), Size::Three);
    driver.send(SkinInput::EndTrial);
    assert_eq!((shown(&driver), driver.moves(), stage(&driver)), (own, "Aa1".into(), None));
    assert_eq!(home.settings().look.as_deref(), Some("own"));
}

#[test]
fn an_archive_on_the_command_line_takes_the_size_of_the_game_in_progress() {
    let home = Home::new();
    let skin = Some(home.dirs.library().load("3x3_perspective").unwrap());
    home.launch(Launch { skin, ..Launch::default() }).play("Bb2");
    let (skin, package) = home.dirs.library().try_out(&archive(&home, &Size::ALL), Size::Four).unwrap();
    let driver = home.launch(Launch { skin: Some(skin.into()), package, takes_any_size: true, ..Launch::default() });
    assert_eq!((shown(&driver).stem(), driver.moves()), ("wood3".into(), "Bb2".into()));
    assert_eq!((stage(&driver), home.settings().look), (Some(&TrialStage::Offered), None));
}

#[test]
fn the_users_default_lasts_until_it_is_taken_back_or_removed() {
    let home = Home::new();
    let own = Source::File(home.add_skin("own", Size::Four));
    let choose = |name: Option<&str>| Input::Remember(Setting::DefaultSkin(Size::Four, name.map(str::to_owned)));
    assert_eq!(shown(home.start().send(choose(Some("own")))), own);
    let mut driver = home.start();
    assert_eq!(shown(&driver), own);
    assert_eq!(shown(driver.send(choose(None))).stem(), "4x4_perspective");
    driver.send(choose(Some("own"))).send(SkinInput::Replaced { old: own, new: None });
    assert_eq!((shown(&driver).stem(), home.settings().default_skins.len()), ("4x4_perspective".into(), 0));
}
