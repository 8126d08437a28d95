use std::fs;

use super::*;
use crate::level::Level;
use crate::rules::samples::game;
use crate::rules::{Outcome, Side, Size};
use crate::series::{Cause, GameRecord, Identity};

const SAMPLE: &str = include_str!("../../../tests/data/history-v1.jsonl");
const NEWER: &str = "{\"version\":2,\"bout\":[]}\n";

fn entry(finished: u64) -> Entry {
    let players = [Identity::Named("Ľuba".into()), Identity::Computer(Level::Hard)];
    let game = game(Size::Three, "Aa1 Ba1 Ab1 Bb1 Ac1");
    Entry::new(GameRecord { players, game, forfeit: None, assisted: false }, Venue::Classic, finished)
}

fn history_with(bytes: impl AsRef<[u8]>) -> (tempfile::TempDir, History) {
    let folder = tempfile::tempdir().unwrap();
    let history = History::in_folder(folder.path());
    fs::write(history.path(), bytes).unwrap();
    (folder, history)
}

#[test]
fn version_one_opens_whole_and_is_written_the_same() {
    let Contents { entries, damaged: 0, newer: 0 } = Contents::parse(SAMPLE.as_bytes()) else { panic!() };
    assert_eq!(entries[0], entry(1_798_000_000));
    assert_eq!(entries[1].bout.forfeit.map(|forfeit| forfeit.cause), Some(Cause::Time));
    assert_eq!(entries[1].bout.outcome(), Some(Outcome::Win(Side::First)));
    assert!(entries[2].bout.assisted);
    assert_eq!(entries.iter().map(Entry::to_line).collect::<String>(), SAMPLE);
}

#[test]
fn a_write_cut_off_at_any_byte_costs_no_other_game() {
    let line = entry(2).to_line();
    for length in 1..line.len() - 1 {
        let (_folder, history) = history_with([entry(1).to_line().as_bytes(), &line.as_bytes()[..length]].concat());
        history.append(&[entry(3)]).unwrap();
        assert_eq!(history.load().unwrap(), Contents { entries: vec![entry(1), entry(3)], damaged: 1, newer: 0 });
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
        let contents = Contents::parse(&[good.as_bytes(), &line, good.as_bytes()].concat());
        assert_eq!(contents, Contents { entries: vec![entry(1); 2], damaged: 1, newer: 0 });
    }
}

#[test]
fn a_history_that_went_through_an_editor_reads_the_same_and_can_be_added_to() {
    let mut expected = Contents::parse(SAMPLE.as_bytes());
    expected.entries.push(entry(9));
    for bytes in [
        format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n")).into_bytes(),
        SAMPLE.trim_end().replace('\n', "\r\r  ").into_bytes(),
        format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        encoding_rs::WINDOWS_1250.encode(SAMPLE).0.into_owned(),
    ] {
        let (_folder, history) = history_with(bytes);
        history.append(&[entry(9)]).unwrap();
        assert_eq!(history.load().unwrap(), expected);
    }
}

#[test]
fn two_writers_at_once_lose_nothing() {
    let (_folder, history) = history_with("");
    thread::scope(|scope| {
        for times in [0..100, 100..200] {
            scope.spawn(|| times.for_each(|time| history.append(&[entry(time)]).unwrap()));
        }
    });
    let mut times: Vec<u64> = history.load().unwrap().entries.iter().map(|entry| entry.finished).collect();
    times.sort();
    assert_eq!(times, (0..200).collect::<Vec<_>>());
}

#[test]
fn clearing_keeps_only_what_a_newer_version_wrote() {
    let (_folder, history) = history_with([SAMPLE, "damaged\n", NEWER].concat());
    assert_eq!(history.load().unwrap().newer, 1);
    history.clear().unwrap();
    assert_eq!(fs::read_to_string(history.path()).unwrap(), NEWER);
}
