//! Trying skins from outside.

use ttt3d_core::rules::Size;
use ttt3d_skin::Source;

use super::driver::*;
use crate::app::*;

fn stage(driver: &Driver) -> Option<&TrialStage> {
    driver.app.trial().map(|trial| &trial.stage)
}

#[test]
fn an_archive_is_tried_in_the_games_size_and_not_needed_once_it_is_installed() {
    let home = Home::new();
    let archive = home.write_archive(&Size::ALL);
    let mut driver = home.start_between_friends();
    driver.send(ClassicInput::Resize(Size::Five)).play("Aa1").send(Input::Open(archive.clone()));
    assert_eq!(driver.skin_stem(), "wood5");
    assert_eq!(driver.moves(), "Aa1");
    assert_eq!(driver.send(ClassicInput::Resize(Size::Three)).skin_stem(), "wood3");

    driver.send_only(SkinInput::Install);
    assert!(driver.app.is_installing());
    assert!(matches!(stage(driver.settle()), Some(TrialStage::Installed(_))));
    std::fs::remove_file(archive).unwrap();
    drop(driver);
    let mut driver = home.start();
    assert_eq!(driver.send(ClassicInput::Resize(Size::Five)).skin_stem(), "wood5");
    assert!(driver.app.notices().is_empty());
}

#[test]
fn ending_a_trial_brings_back_the_skin_and_the_series() {
    let home = Home::new();
    let own = Source::File(home.add_skin("own", Size::Four));
    let mut driver = home.start_between_friends();
    driver.choose_skin(own.clone()).play("Aa1");
    assert_eq!(stage(&driver), None);
    driver.send(Input::Open(home.write_archive(&[Size::Three])));
    assert_eq!(driver.series().size(), Size::Three);

    driver.send(SkinInput::EndTrial);
    assert_eq!(driver.skin().source, own);
    assert_eq!(driver.moves(), "Aa1");
    assert_eq!(stage(&driver), None);
    assert_eq!(home.settings().look.as_deref(), Some("own"));
}

#[test]
fn an_archive_on_the_command_line_takes_the_size_of_the_game_in_progress() {
    let home = Home::new();
    home.start_with_skin("3x3_perspective").play("Bb2");
    let (skin, package) = home.dirs.library().try_out(&home.write_archive(&Size::ALL), Size::Four).unwrap();
    let driver = home.launch(Launch { skin: Some(skin.into()), package, takes_any_size: true, ..Launch::default() });
    assert_eq!(driver.skin_stem(), "wood3");
    assert_eq!(driver.moves(), "Bb2");
    assert_eq!(stage(&driver), Some(&TrialStage::Offered));
    assert_eq!(home.settings().look, None);
}
