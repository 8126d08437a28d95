use std::fs;

use tempfile::TempDir;

use super::*;
use crate::level::Level;
use crate::rules::Size;
use crate::series::Opponent;
use crate::skin::{Source, samples};

struct Home {
    folder: TempDir,
    places: Places,
}

impl Home {
    fn new() -> Home {
        let folder = tempfile::tempdir().unwrap();
        let [settings, autosave, data, skins] =
            ["config", "state", "data", "skins"].map(|name| folder.path().join(name));
        Home { folder, places: Places { settings, autosave, data, skins: vec![skins], installed_skins: None } }
    }

    fn start(&self) -> Session {
        Session::start(Belongings::gather(self.places.clone(), Launch::default())).0
    }

    fn start_with(&self, skin: &str, opponent: Option<Seat>) -> Session {
        let skin = Some(Library::new(self.places.skins.clone()).load(skin).unwrap());
        Session::start(Belongings::gather(self.places.clone(), Launch { skin, opponent, game: None })).0
    }

    fn add_skin(&self, file_name: &str) -> PathBuf {
        samples::write(&self.places.skins[0], file_name, samples::text())
    }
}

fn play(session: &mut Session, name: &str) {
    session.handle(Event::Play(session.record().size().parse_cell(name).unwrap()));
}

fn wear(session: &mut Session, reference: &str) {
    session.change_skin(session.library().load(reference).unwrap());
}

#[test]
fn the_first_game_is_on_four_against_easy_and_the_person_starts() {
    let mut session = Home::new().start();
    let record = session.record();
    assert_eq!((record.size(), record.person_to_move()), (Size::Four, Some(Player::One)));
    assert_eq!(record.options.seat(Player::Two), Seat::Computer(Level::Easy));
    assert!(session.take_notices().is_empty());
}

#[test]
fn a_game_resumes_on_the_computers_turn() {
    let home = Home::new();
    play(&mut home.start(), "Bb2");
    let (session, effects) = Session::start(Belongings::gather(home.places.clone(), Launch::default()));
    assert_eq!(session.record().game.notation(), "Bb2");
    assert!(matches!(effects[..], [Effect::Search(..)]));
}

#[test]
fn the_command_line_is_not_remembered() {
    let home = Home::new();
    let mut session = home.start_with("3x3_perspective", Some(Seat::Person));
    session.configure(Options { absolute_order: true, ..session.record().options.clone() });
    drop(session);
    assert_eq!(
        home.start().record(),
        &SeriesState::new(Size::Four, Options { absolute_order: true, ..Options::default() })
    );
}

#[test]
fn a_skin_of_another_size_on_the_command_line_spares_the_game_in_progress() {
    let home = Home::new();
    play(&mut home.start(), "Bb2");
    assert_eq!(home.start_with("5x5_perspective", None).record().size(), Size::Five);
    assert_eq!(home.start().record().game.notation(), "Bb2");
}

#[test]
fn an_opened_game_brings_its_skin_only_for_another_size() {
    let home = Home::new();
    let (own_skin, file) = (home.add_skin("own.skin"), home.folder.path().join("game"));
    let saved = home.start_with("own", Some(Seat::Person));
    saved.save(saved.record().clone(), &file).unwrap();
    drop(saved);
    let opened_from = |skin| {
        let mut session = home.start_with(skin, None);
        session.open(SavedGame::read(&file).unwrap());
        assert_eq!(session.record().options.opponent, Opponent::Human);
        (session.skin().source.stem(), session.take_notices().len())
    };
    assert_eq!(opened_from("3x3_perspective"), ("3x3_perspective".into(), 0));
    assert_eq!(opened_from("5x5_perspective"), ("own".into(), 0));
    fs::remove_file(own_skin).unwrap();
    assert_eq!(opened_from("5x5_perspective"), ("3x3_perspective".into(), 1));
}

#[test]
fn a_lost_skin_is_reported_once() {
    for (stem, instead) in [("3x3_perspective", "3x3_perspective"), ("own", "4x4_perspective")] {
        let home = Home::new();
        let file = home.add_skin(&format!("{stem}.skin"));
        wear(&mut home.start(), stem);
        fs::remove_file(file).unwrap();
        let mut session = home.start();
        assert_eq!(session.skin().source, Source::Embedded(instead.into()));
        assert!(matches!(session.take_notices()[..], [Notice::SkinGone(_)]));
        assert!(home.start().take_notices().is_empty());
    }
}

#[test]
fn a_failing_autosave_is_reported_once_and_the_game_goes_on() {
    let home = Home::new();
    let mut session = home.start_with("3x3_perspective", Some(Seat::Person));
    fs::create_dir(home.places.autosave.join("game-1.ttt3d")).unwrap();
    for name in ["Aa1", "Bb2"] {
        play(&mut session, name);
    }
    assert_eq!(session.record().game.notation(), "Aa1 Bb2");
    assert!(matches!(session.take_notices()[..], [Notice::Store(StoreError::NotWritten { .. })]));
}

#[test]
fn a_reloaded_skin_is_used_only_if_it_is_sound_and_spares_the_game() {
    let home = Home::new();
    let file = home.add_skin("own.skin");
    let mut session = home.start_with("own", Some(Seat::Person));
    play(&mut session, "Aa1");
    let larger = samples::text()
        .replace("dimension=3", "dimension=4")
        .replace("nodes=", &format!("nodes={}", "1,1 ".repeat(37)));
    let mut reload = |text: &str| {
        fs::write(&file, text).unwrap();
        session.reload_skin();
        (session.skin().description.radius, session.record().game.moves().len(), session.take_notices().len())
    };
    assert_eq!(reload(&samples::text().replace("radius=6", "radius=9")), (9, 1, 0));
    assert_eq!(reload(&samples::text()[..60]), (9, 1, 1));
    assert_eq!(reload(&larger), (9, 1, 1));
}

#[test]
fn a_default_that_was_deleted_from_the_install_is_reported() {
    let mut home = Home::new();
    home.places.installed_skins = Some(home.places.skins[0].clone());
    assert!(home.start().take_notices().is_empty(), "not installed at all");
    home.add_skin("3x3_perspective.skin");
    let mut session = home.start();
    assert!(matches!(&session.take_notices()[..], [Notice::SkinGone(file)] if file.ends_with("4x4_perspective.skin")));
    wear(&mut session, "3x3_perspective");
    assert!(session.take_notices().is_empty());
}

fn win_for_player_one(session: &mut Session) {
    "Aa1 Ba1 Ab1 Bb1 Ac1".split(' ').for_each(|name| play(session, name));
}

#[test]
fn a_finished_game_is_recorded_once_and_one_with_undo_is_marked() {
    let home = Home::new();
    let mut session = home.start_with("3x3_flat", Some(Seat::Person));
    win_for_player_one(&mut session);
    for event in [Event::Undo, Event::Redo, Event::Undo] {
        session.handle(event);
    }
    drop(session);
    let mut session = home.start();
    play(&mut session, "Ac1");
    session.handle(Event::NextGame);
    win_for_player_one(&mut session);
    let entries = session.history().load().unwrap().entries;
    assert_eq!(entries.iter().map(|entry| entry.bout.assisted).collect::<Vec<_>>(), [false, true, false]);
}

#[test]
fn a_game_that_cannot_be_recorded_is_reported_and_written_with_the_next() {
    let home = Home::new();
    let mut session = home.start_with("3x3_flat", Some(Seat::Person));
    fs::write(&home.places.data, "in the way").unwrap();
    win_for_player_one(&mut session);
    assert!(matches!(session.take_notices()[..], [Notice::Store(StoreError::NotWritten { .. })]));
    fs::remove_file(&home.places.data).unwrap();
    session.handle(Event::NextGame);
    win_for_player_one(&mut session);
    assert_eq!(session.history().load().unwrap().entries.len(), 2);
}
