use std::fs;
use std::path::Path;

use proptest::prelude::*;
use serde_json::{Value, json};
use tempfile::{NamedTempFile, tempdir};
use ttt3d_core::level::{Difficulty, Level};
use ttt3d_core::rules::Size;
use ttt3d_core::rules::samples::{any_game, game};
use ttt3d_core::series::{
    GameOrigin, GameResult, Identity, Opponent, Options, PerPlayer, Player, Score, SeriesState, tidy_name,
};

use super::*;

const GAME_V1: &str = include_str!("../../../../tests/data/game-v1.ttt3d");
const SETTINGS_V1: &str = include_str!("../../../../tests/data/settings-v1.json");

fn read_game(bytes: impl AsRef<[u8]>) -> Result<SavedGame, LoadError> {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    SavedGame::read(file.path())
}

fn sample() -> SavedGame {
    let names = PerPlayer { player1: "Ľavý".into(), player2: "Pravý".into() };
    let series = SeriesState {
        variations: Default::default(),
        assisted: false,
        origin: GameOrigin::Played,
        forfeit: None,
        lowest_difficulty: None,
        options: Options { opponent: Opponent::Human, level: Level::Hard, names, ..Options::default() },
        game: game(Size::Three, "Bb2 Aa1 Ab1"),
        started_by: Player::Two,
        next_starter: Player::One,
        earlier_score: Score { wins: PerPlayer { player1: 2, player2: 1 }, draws: 0 },
    };
    SavedGame::new(series, "3x3_perspective".into())
}

#[test]
fn a_version_1_game_opens_and_is_written_the_same() {
    assert_eq!(read_game(GAME_V1).unwrap(), sample());
    assert_eq!(String::from_utf8(sample().encode()).unwrap(), GAME_V1);
}

#[test]
fn a_game_survives_a_text_editor() {
    let utf16 = format!("\u{feff}{GAME_V1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let edits: [Vec<u8>; 5] = [
        format!("\u{feff}{GAME_V1}").into(),
        GAME_V1.replace('\n', "\r\n").into(),
        GAME_V1.replace("  ", "\t").replace("Bb2", " BB2 ").into(),
        encoding_rs::WINDOWS_1250.encode(GAME_V1).0.into(),
        utf16,
    ];
    for edited in edits {
        assert_eq!(read_game(edited).unwrap(), sample());
    }
}

#[test]
fn a_fault_is_named() {
    let edit = |from: &str, to: &str| GAME_V1.replace(from, to);
    let lost_by_player_1 = edit("Bb2 Aa1 Ab1", "Aa1 Ba1 Ab1 Bb1 Ac1").replace("\"player2\": 1", "\"player2\": 0");
    for (text, cause) in [
        (String::new(), "the file is empty"),
        (GAME_V1[..100].to_owned(), "the file ends too soon"),
        (edit("\"size\":", "\"size\""), "not JSON at line 4, column 10"),
        (SETTINGS_V1.to_owned(), "another kind of file"),
        ("[skin]".to_owned(), "another kind of file"),
        (edit("\"version\": 1", "\"version\": 2").replace("size", "edge"), "version 2 is newer than 1"),
        (edit("\"version\": 1", "\"version\": 0"), "version has a wrong value, on line 3"),
        (edit("\"size\": 3", "\"size\": 6"), "size has a wrong value, on line 4"),
        (edit("\"size\": 3", "\"size\": 3, \"size\": 4"), "size is given twice, on line 4"),
        (edit("\"level\": 4", "\"level\": 9"), "options.level has a wrong value, on line 8"),
        (edit("Pravý", &"x".repeat(33)), "options.names.player2 has a wrong value, on line 14"),
        (edit("\"draws\": 0", "\"draws\": -1"), "score.draws has a wrong value, on line 19"),
        (edit("draws", "ties"), "score.draws is missing"),
        (edit("moves", "turns"), "moves is missing"),
        (edit("Ab1", "Bb2"), "move 3 (Bb2): the cell is taken"),
        (edit("Ab1", "Dd4"), "move 3 (Dd4): not a cell of this board"),
        (
            lost_by_player_1.replace("\"moves", r#""forfeit": {"loser": "first", "cause": "time"}, "moves"#),
            "a forfeit after the end of the game",
        ),
        (lost_by_player_1, "the score leaves out the finished game"),
        (GAME_V1.to_owned() + &" ".repeat(1 << 20), "larger than 1048576 bytes"),
    ] {
        assert_eq!(read_game(text).unwrap_err().to_string(), cause);
    }
}

#[test]
fn version_1_settings_open() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("settings.json"), SETTINGS_V1).unwrap();
    let names = PerPlayer { player1: "Ľavý".into(), player2: String::new() };
    let expected = Settings {
        table: None,
        last_table: None,
        public_url: None,
        default_skins: Default::default(),
        options: Options {
            level: Level::Medium,
            starter: Player::Two,
            absolute_order: true,
            names,
            ..Options::default()
        },
        skin: Some("5x5_perspective".into()),
        skin_file: None,
        look: None,
        appearance: Appearance::System,
        language: Some("sk".into()),
        window: Some(WindowSize { width: 900, height: 700, maximized: false }),
        switches: [("cube".into(), true), ("sounds".into(), false)].into(),
        table_names: PerPlayer { player1: String::new(), player2: "Pravý".into() },
        network_name: Some("Ľavý".into()),
    };
    assert_eq!(SettingsFile::in_folder(folder.path()).load().unwrap(), expected);
}

#[test]
fn two_windows_keep_each_others_settings() {
    let folder = tempdir().unwrap();
    let new_folder = folder.path().join("new");
    let first = SettingsFile::in_folder(&new_folder);
    let second = SettingsFile::in_folder(&new_folder);
    first.update(|settings| settings.language = Some("sk".into()), &mut Vec::new()).unwrap();
    second.update(|settings| settings.options.level = Level::Hard, &mut Vec::new()).unwrap();
    let settings = first.load().unwrap();
    assert_eq!(settings.language.as_deref(), Some("sk"));
    assert_eq!(settings.options.level, Level::Hard);
}

#[test]
fn damaged_settings_are_quarantined_and_newer_ones_left_alone() {
    let folder = tempdir().unwrap();
    let file = SettingsFile::in_folder(folder.path());
    let path = folder.path().join("settings.json");
    for damage in ["{ first", "{ second"] {
        fs::write(&path, damage).unwrap();
        let Err(StoreError::Quarantined { kept_as, .. }) = file.load() else { panic!("not quarantined") };
        assert_eq!(fs::read_to_string(kept_as).unwrap(), damage);
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);

    let newer = SETTINGS_V1.replace("\"version\": 1", "\"version\": 2");
    fs::write(&path, &newer).unwrap();
    let refused = file.update(|settings| settings.language = None, &mut Vec::new());
    assert!(matches!(refused, Err(StoreError::LeftAlone { .. })));
    assert_eq!(fs::read_to_string(&path).unwrap(), newer);
}

#[test]
fn one_bad_byte_in_a_file_of_the_games_own_costs_one_letter() {
    let spoil = |text: &str| {
        let (before, after) = text.split_once("Pra").unwrap();
        [before.as_bytes(), b"Pr\xe8", after.as_bytes()].concat()
    };
    let settings: Settings = decode(&spoil(SETTINGS_V1)).unwrap();
    assert_eq!(settings.options.names.player1, "Ľavý");
    assert_eq!(settings.table_names.player2, "Pr\u{fffd}vý");

    let folder = tempdir().unwrap();
    fs::write(folder.path().join("game-1.ttt3d"), spoil(GAME_V1)).unwrap();
    assert_eq!(claim(folder.path(), true).game.unwrap().series.options.names.player1, "Ľavý");
}

#[test]
fn the_optional_fields_open_and_are_written_the_same() {
    let text = include_str!("../../../../tests/data/game-v1-forfeit.ttt3d");
    let saved = read_game(text).unwrap();
    assert_eq!(saved.series.result(), Some(GameResult::Win(Player::One)));
    assert_eq!(saved.series.record().level(), Some(Level::Easy));
    assert_eq!(String::from_utf8(saved.encode()).unwrap(), text);
}

#[test]
fn a_matched_game_opens_whole_and_at_the_nearest_level_without_its_strength() {
    let text = include_str!("../../../../tests/data/game-v1-matched.ttt3d");
    let saved = read_game(text).unwrap();
    assert_eq!(saved.series.options.difficulty().strength().points(), 62);
    assert_eq!(saved.series.record().difficulty().unwrap().strength().points(), 47);
    assert_eq!(String::from_utf8(saved.encode()).unwrap(), text);

    let as_version_1_knew_it = read_game(text.replace("matched", "unknown")).unwrap().series;
    assert_eq!(as_version_1_knew_it.options.difficulty(), Difficulty::Level(Level::Medium));
}

#[test]
fn a_kept_table_opens_from_an_autosave_alone_and_is_written_the_same() {
    let text = include_str!("../../../../tests/data/game-v1-table.ttt3d");
    let from_autosave = |text: &str| {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("game-1.ttt3d"), text).unwrap();
        claim(folder.path(), true).game.unwrap()
    };
    let saved = from_autosave(text);
    assert!(saved.table.as_ref().unwrap().state.is_paused);
    assert_eq!(String::from_utf8(saved.encode()).unwrap(), text);

    let without_table = SavedGame { table: None, ..saved };
    assert_eq!(read_game(text).unwrap(), without_table);
    assert_eq!(from_autosave(&text.replace("playing", "adjourned")), without_table);
}

/// What a new window gets.
struct Claimed {
    slot: AutosaveSlot,
    game: Option<SavedGame>,
    errors: Vec<StoreError>,
}

fn claim(folder: &Path, wanted: bool) -> Claimed {
    let mut errors = Vec::new();
    let (slot, stored) = Autosave::in_folder(folder).claim(|_| wanted, &mut errors);
    Claimed { slot: slot.unwrap(), game: stored.map(|stored| stored.game), errors }
}

#[test]
fn a_game_resumes_in_one_window_only() {
    let folder = tempdir().unwrap();
    let first = claim(folder.path(), true);
    assert_eq!(first.game, None);
    first.slot.write(&sample()).unwrap();
    assert_eq!(claim(folder.path(), true).game, None);
    drop(first);
    assert_eq!(claim(folder.path(), true).game, Some(sample()));
}

#[test]
fn series_that_are_not_resumed_are_listed_and_never_overwritten() {
    let folder = tempdir().unwrap();
    for number in 0..40 {
        claim(folder.path(), false).slot.write(&SavedGame { skin: number.to_string(), ..sample() }).unwrap();
    }
    let autosave = Autosave::in_folder(folder.path());
    assert_eq!(autosave.unfinished().len(), 40);
    let _open = claim(folder.path(), true);
    assert_eq!(autosave.unfinished().len(), 39);
}

/// Its number is made up, so no rule for naming files leads to it.
const FILE_SET_ASIDE: &str = "series-0123456789abcdef.ttt3d";

/// A folder in which the sample has been set aside.
fn with_sample_set_aside() -> (tempfile::TempDir, Autosave) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join(FILE_SET_ASIDE), GAME_V1).unwrap();
    let autosave = Autosave::in_folder(folder.path());
    (folder, autosave)
}

fn unfinished_games(autosave: &Autosave) -> Vec<SavedGame> {
    autosave.unfinished().into_iter().map(|stored| stored.game).collect()
}

#[test]
fn a_series_set_aside_under_any_name_is_listed_offered_and_brought_back() {
    let (folder, autosave) = with_sample_set_aside();
    let key = SeriesKey::for_setting_aside(&sample());
    assert_eq!(unfinished_games(&autosave), [sample()]);
    assert_eq!(autosave.unfinished()[0].key, key);
    assert_eq!(autosave.last_set_aside(), Some(sample()));

    let slot = autosave.claim_free_slot().unwrap();
    autosave.take_into(&slot, &key).unwrap();
    assert_eq!(autosave.unfinished(), []);
    drop(slot);
    assert_eq!(claim(folder.path(), true).game, Some(sample()));
}

#[test]
fn a_series_set_aside_under_any_name_is_discarded_alone() {
    let (_folder, autosave) = with_sample_set_aside();
    let other = SavedGame { skin: "other".into(), ..sample() };
    autosave.set_aside(&autosave.claim_free_slot().unwrap(), &other).unwrap();
    assert_eq!(autosave.unfinished().len(), 2);
    for _ in 0..2 {
        autosave.remove(&SeriesKey::for_setting_aside(&sample())).unwrap();
        assert_eq!(unfinished_games(&autosave), std::slice::from_ref(&other));
    }
}

#[test]
fn a_series_that_is_set_aside_again_keeps_its_one_file() {
    let (folder, autosave) = with_sample_set_aside();
    let opened_again = SavedGame { id: Some(GameId::random()), ..sample() };
    autosave.set_aside(&autosave.claim_free_slot().unwrap(), &opened_again).unwrap();
    assert_eq!(unfinished_games(&autosave), [opened_again]);

    autosave.claim_table_slot().unwrap().write(&sample()).unwrap();
    assert_eq!(autosave.recover_table_games(|_| false, &mut Vec::new()), Some(sample()));
    assert_eq!(unfinished_games(&autosave), [sample()]);
    assert!(folder.path().join(FILE_SET_ASIDE).exists());
}

#[test]
fn removing_the_unfinished_series_spares_open_and_unreadable_ones() {
    let (folder, autosave) = with_sample_set_aside();
    let newer = folder.path().join("series-newer.ttt3d");
    fs::write(&newer, GAME_V1.replace("\"version\": 1", "\"version\": 2")).unwrap();
    let open = autosave.claim_free_slot().unwrap();
    open.write(&sample()).unwrap();
    autosave.claim_free_slot().unwrap().write(&sample()).unwrap();

    assert!(autosave.remove_unfinished().is_empty());
    assert_eq!(autosave.unfinished(), []);
    assert!(newer.exists());
    drop(open);
    assert_eq!(unfinished_games(&autosave), [sample()]);
}

#[test]
fn a_game_resumes_where_nothing_can_be_written() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("game-1.ttt3d"), GAME_V1).unwrap();
    // Permissions would not stop a test that runs as root.
    fs::create_dir(folder.path().join("choosing.lock")).unwrap();
    let mut errors = Vec::new();
    let (slot, stored) = Autosave::in_folder(folder.path()).claim(|_| true, &mut errors);
    assert!(slot.is_none());
    assert_eq!(stored.unwrap().game, sample());
    assert_eq!(errors.len(), 1);
}

#[test]
fn an_unreadable_game_in_progress_is_kept() {
    let newer = GAME_V1.replace("\"version\": 1", "\"version\": 2");
    for (content, kept_as) in [("{ broken", "game-1.damaged-1"), (&newer, "game-1.ttt3d")] {
        let folder = tempdir().unwrap();
        fs::write(folder.path().join("game-1.ttt3d"), content).unwrap();
        let Claimed { slot, game, errors } = claim(folder.path(), true);
        slot.write(&sample()).unwrap();
        assert_eq!(game, None);
        assert_eq!(errors.len(), 1);
        assert_eq!(fs::read_to_string(folder.path().join(kept_as)).unwrap(), content);
    }
}

proptest! {
    #[test]
    fn any_game_reads_back(game in any_game(), name in ".{0,32}", skin in ".*") {
        let mut saved = SavedGame { skin, ..sample() };
        saved.series.game = game;
        saved.series.options.names.player1 = tidy_name(&name);
        prop_assert_eq!(read_game(saved.encode()).unwrap(), saved);
    }

    #[test]
    fn a_changed_byte_gives_an_error_or_a_game_that_can_be_saved(at in 0..GAME_V1.len(), byte: u8) {
        let mut bytes = GAME_V1.as_bytes().to_vec();
        bytes[at] = byte;
        if let Ok(saved) = read_game(bytes) {
            prop_assert_eq!(read_game(saved.encode()).unwrap(), saved);
        }
    }
}

const PLAYER_1: Identity = Identity::Numbered(1);

/// Gives the file after player 1 has been given what version 1 stored in it.
fn adopt(sample: &[u8]) -> (tempfile::TempDir, AllProgress) {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("progress.json"), sample).unwrap();
    let file = JsonFile::<AllProgress>::in_folder(folder.path());
    assert!(file.load().unwrap().has_unowned());
    file.update(|all| all.apply(&ProgressChange::Adopt(PLAYER_1)), &mut Vec::new()).unwrap();
    let all = file.load().unwrap();
    assert!(!all.has_unowned());
    (folder, all)
}

fn json_in(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

#[test]
fn version_1_progress_goes_whole_to_player_1() {
    let samples: [&[u8]; 3] = [
        include_bytes!("../../../../tests/data/progress-v1.json"),
        include_bytes!("../../../../tests/data/progress-v1-hinted.json"),
        include_bytes!("../../../../tests/data/progress-v1-rated.json"),
    ];
    for sample in samples {
        let (folder, all) = adopt(sample);
        let stored: Progress = serde_json::from_slice(sample).unwrap();
        assert!(!stored.is_empty());
        assert_eq!(all.of(&PLAYER_1), &stored);
        assert_eq!(json_in(&folder.path().join("progress.json"))["version"], 2);
    }
}

#[test]
fn progress_knows_its_streak_and_its_new_puzzles() {
    let (_folder, all) = adopt(include_bytes!("../../../../tests/data/progress-v1-rated.json"));
    let progress = all.of(&PLAYER_1);
    assert_eq!([20_001, 20_002, 20_003].map(|today| progress.streak(today)), [2, 2, 0]);
    assert_eq!(["4:1:2", "4:1:4", "4:1:8"].map(|key| progress.is_new(key)), [false, false, true]);
}

#[test]
fn version_2_progress_opens_and_is_written_the_same() {
    let sample = include_bytes!("../../../../tests/data/progress-v2.json");
    let all: AllProgress = decode(sample).unwrap();
    assert_eq!(all.of(&PLAYER_1).lessons.len(), 1);
    assert_eq!(all.of(&Identity::Named("ĽUBA".into())).streak(20_001), 2);
    assert_eq!(encode(&all), sample);
}

#[test]
fn a_setting_that_is_not_understood_costs_only_itself_and_survives_a_write() {
    let mut stored: Value = serde_json::from_str(SETTINGS_V1).unwrap();
    let whole: Settings = decode(SETTINGS_V1.as_bytes()).unwrap();
    stored["options"]["level"] = json!(9);
    stored["options"]["names"]["player2"] = json!("x".repeat(33));
    stored["options"]["later"] = json!([1]);
    stored["appearance"] = json!("sepia");
    stored["switches"]["cube"] = json!("auto");
    stored["window"]["width"] = json!(-1);
    stored["table"] = json!({"size": 5, "clock": {"increment": 2}, "wins": 3});
    stored["later"] = json!({"a": null});

    let folder = tempdir().unwrap();
    let path = folder.path().join("settings.json");
    fs::write(&path, stored.to_string()).unwrap();
    let file = SettingsFile::in_folder(folder.path());
    let read = file.load().unwrap();
    assert_eq!(read.options, Options { level: Level::default(), ..whole.options });
    assert_eq!(read.switches, [("sounds".into(), false)].into());
    assert_eq!(read.table.map(|table| (table.size, table.rules.wins.unwrap().get())), Some((Size::Five, 3)));

    file.update(|settings| settings.options.starter = Player::One, &mut Vec::new()).unwrap();
    stored["options"]["starter"] = json!("player1");
    assert_eq!(json_in(&path), stored);
}

#[test]
fn progress_that_is_not_understood_costs_only_itself_and_survives_a_write() {
    let unknown_try = json!({"puzzle": "b", "day": 1, "result": "skipped"});
    let own = json!({"solved": ["a", 7], "daily": "often", "first_tries": [unknown_try], "badges": 2});
    let mut stored = json!({"format": "ttt3d-progress", "version": 2, "people": {"": own}, "later": true});
    let folder = tempdir().unwrap();
    let path = folder.path().join("progress.json");
    fs::write(&path, stored.to_string()).unwrap();

    let added = Progress { solved: ["c".into()].into(), ..Progress::default() };
    let change = |all: &mut AllProgress| all.apply(&ProgressChange::Add(PLAYER_1, added));
    let all = JsonFile::in_folder(folder.path()).update(change, &mut Vec::new()).unwrap();
    assert_eq!(all.of(&PLAYER_1), &Progress { solved: ["a".into(), "c".into()].into(), ..Progress::default() });
    stored["people"][""]["solved"] = json!(["a", 7, "c"]);
    assert_eq!(json_in(&path), stored);
}
