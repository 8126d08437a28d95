use ttt3d_core::level::Level;
use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Outcome, PerSide, Side, Size};
use ttt3d_core::series::{Cause, GameOrigin, GameRecord, Identity};

use super::*;

const SAMPLE: &str = include_str!("../../../../../tests/data/history-v1.jsonl");
const NEWER: &str = "{\"version\":2,\"bout\":[]}\n";

fn entry(finished: u64) -> HistoryEntry {
    let players = PerSide::new(Identity::Named("Ľuba".into()), Identity::Computer(Level::Hard));
    let game = game(Size::Three, "Aa1 Ba1 Ab1 Bb1 Ac1");
    HistoryEntry { origin: None, ..HistoryEntry::new(GameRecord::new(players, game), Venue::Classic, finished) }
}

fn history_with(bytes: impl AsRef<[u8]>) -> (tempfile::TempDir, History) {
    let folder = tempfile::tempdir().unwrap();
    let history = History::in_folder(folder.path());
    fs::write(history.path(), bytes).unwrap();
    (folder, history)
}

#[test]
fn version_one_opens_whole_and_is_written_the_same() {
    let Contents { entries, damaged, newer } = Contents::parse(SAMPLE.as_bytes(), || true);
    assert_eq!(damaged, 0);
    assert_eq!(newer, 0);
    assert_eq!(entries[0], entry(1_798_000_000));
    assert_eq!(entries[1].record.forfeit.map(|forfeit| forfeit.cause), Some(Cause::Time));
    assert_eq!(entries[1].record.outcome(), Some(Outcome::Win(Side::First)));
    assert!(entries[2].record.assisted);
    assert_eq!(entries.iter().map(HistoryEntry::to_line).collect::<String>(), SAMPLE);
}

#[test]
fn a_write_cut_off_at_any_byte_costs_no_other_game() {
    let line = entry(2).to_line();
    for length in 1..line.len() - 1 {
        let cut_off = &line.as_bytes()[..length];
        let (_folder, history) = history_with([entry(1).to_line().as_bytes(), cut_off].concat());
        history.append(&entry(3)).unwrap();
        assert_eq!(
            history.load(|| true).unwrap(),
            Contents { entries: vec![entry(1), entry(3)], damaged: 1, newer: 0 }
        );
    }
}

#[test]
fn a_damaged_entry_costs_only_itself() {
    let good = entry(1).to_line();
    let too_long = "x".repeat(33);
    let faults =
        [("Ac1", "Aa1"), (" Ac1", ""), ("Ľuba", &too_long), (":4}", ":9}"), ("\"finished\":1", "\"finished\":1e30")];
    let mut bad: Vec<_> = faults.iter().map(|(from, to)| good.replace(from, to).into_bytes()).collect();
    bad.push(b"\x81\xff garbage\n".to_vec());
    for line in bad {
        let contents = Contents::parse(&[good.as_bytes(), &line, entry(2).to_line().as_bytes()].concat(), || true);
        assert_eq!(contents, Contents { entries: vec![entry(1), entry(2)], damaged: 1, newer: 0 });
    }
}

#[test]
fn a_history_that_went_through_an_editor_reads_the_same_and_can_be_added_to() {
    let mut expected = Contents::parse(SAMPLE.as_bytes(), || true);
    expected.entries.insert(0, entry(9));
    for bytes in [
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).into_bytes(),
        SAMPLE.trim_end().replace('\n', "\r\r  ").into_bytes(),
        format!("{SAMPLE}\0\0\0").into_bytes(),
    ] {
        let (_folder, history) = history_with(bytes);
        history.append(&entry(9)).unwrap();
        assert_eq!(history.load(|| true).unwrap(), expected);
    }
}

#[test]
fn two_writers_at_once_lose_nothing() {
    let (_folder, history) = history_with("");
    thread::scope(|scope| {
        for times in [0..100, 100..200] {
            scope.spawn(|| {
                for time in times {
                    history.append(&entry(time)).unwrap();
                }
            });
        }
    });
    let mut times: Vec<u64> = history.load(|| true).unwrap().entries.iter().map(|entry| entry.finished).collect();
    times.sort();
    assert_eq!(times, (0..200).collect::<Vec<_>>());
}

#[test]
fn clearing_keeps_only_what_a_newer_version_wrote() {
    let (_folder, history) = history_with([SAMPLE, "damaged\n", NEWER].concat());
    assert_eq!(history.load(|| true).unwrap().newer, 1);
    history.clear().unwrap();
    assert_eq!(fs::read_to_string(history.path()).unwrap(), NEWER);
}

#[test]
fn a_bad_byte_in_a_name_costs_that_letter_alone() {
    let mut line = entry(1).to_line().into_bytes();
    let at = line.windows(3).position(|bytes| bytes == b"uba").unwrap();
    line[at] = 0xe8;
    assert_eq!(
        Contents::parse(&line, || true).entries[0].record.players[Side::First],
        Identity::Named("Ľ\u{fffd}ba".into())
    );
}

#[test]
fn a_game_with_a_known_id_is_not_added_again_however_long_the_history() {
    let (_folder, history) = history_with((0..6000).map(|time| entry(time).to_line()).collect::<String>());
    let game = entry(7000).with_id(crate::store::GameId::random());
    for _ in 0..2 {
        history.append(&game).unwrap();
    }
    assert_eq!(history.load(|| true).unwrap().entries.len(), 6001);
    let recent = history.recent();
    assert!((300..6000).contains(&recent.len()));
    assert_eq!(recent.last(), Some(&game));
}

#[test]
fn loading_stops_when_nobody_wants_it() {
    let (_folder, history) = history_with(SAMPLE);
    assert_eq!(history.load(|| false).unwrap(), Contents::default());
}

#[test]
fn the_origins_open_and_are_written_the_same() {
    let sample = include_str!("../../../../../tests/data/history-v1-origins.jsonl");
    let entries = Contents::parse(sample.as_bytes(), || true).entries;
    let origins: Vec<_> = entries.iter().map(|entry| entry.origin.unwrap()).collect();
    assert_eq!(origins, [GameOrigin::Played, GameOrigin::Reopened, GameOrigin::Imported]);
    assert_eq!(entries.iter().map(HistoryEntry::to_line).collect::<String>(), sample);
}

#[test]
fn two_joined_histories_give_each_game_once_in_order_of_time() {
    let with_id = entry(2).with_id(crate::store::GameId::random());
    let joined = [&entry(1), &with_id, &entry(4), &entry(1), &with_id, &entry(3)].map(HistoryEntry::to_line).concat();
    let (_folder, history) = history_with(joined);
    let expected = [entry(1), with_id, entry(3), entry(4)];
    assert_eq!(history.load(|| true).unwrap().entries, expected);
    assert_eq!(history.recent(), expected);
}

#[test]
fn a_rename_changes_one_persons_name_and_nothing_else() {
    let own = entry(1).to_line().replace("Ľuba", "ľuba").replace("\"venue", "\"later\":[1],\"venue");
    let remote = entry(2).with_remote(Some(Side::First)).to_line();
    let others = [&remote, "damaged\n", NEWER].concat();
    let (_folder, history) = history_with(own + &others);
    history.rename(&Rename { from: Identity::Named("Ľuba".into()), to: "Eva".into() }).unwrap();

    let entries = history.load(|| true).unwrap().entries;
    assert_eq!(entries[0].record.players[Side::First], Identity::Named("Eva".into()));
    let text = fs::read_to_string(history.path()).unwrap();
    assert!(text.contains("\"later\":[1]") && text.ends_with(&others), "{text}");
}
