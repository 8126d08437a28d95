//! Feeds each of the project's parsers any bytes. Only `build-aux/fuzz` and the tests build this.
//!
//! Most results are thrown away, since the fuzzer only looks for panics.

use std::sync::LazyLock;
use std::time::Instant;

use ttt3d_app::net::{Address, Invitation, Password, PublicUrl};
use ttt3d_app::store;
use ttt3d_app::store::history::{Contents, Statistics};
use ttt3d_app::store::{AllProgress, SavedGame, Settings};
use ttt3d_core::rules::{Game, Position, Size};
use ttt3d_core::series::{Series, SeriesEvent, SeriesState};
use ttt3d_core::table::message::{ToGuest, ToHost, Update};
use ttt3d_core::table::{Intent, OfferKind, Table, TableEvent, TableOptions, TableState, VisitorId, legacy};
use ttt3d_engine::protocol::command::{self, Command};
use ttt3d_files as files;
use ttt3d_skin as skin;

use crate::i18n::Language;
use crate::{page, wording};

/// Runs the parser of that name.
pub fn run(target: &str, bytes: &[u8]) {
    match target {
        "skin" => skin_file(bytes),
        "archive" => archive(bytes),
        "design" => design(bytes),
        "game" => game(bytes),
        "text" => pasted(&String::from_utf8_lossy(bytes)),
        "settings" => settings(bytes),
        "history" => history(bytes),
        "engine" => engine(&String::from_utf8_lossy(bytes)),
        "network" => network(&String::from_utf8_lossy(bytes)),
        _ => panic!("no such target: {target}"),
    }
}

fn skin_file(bytes: &[u8]) {
    let _parsed = skin::parse(&files::decode_text(bytes), "stem");
}

fn archive(bytes: &[u8]) {
    let Ok(archive) = skin::Archive::from_bytes("any.zip".as_ref(), bytes.into()) else { return };
    let Ok(package) = skin::Package::of_archive(archive) else { return };
    let _skin = package.skin_to_try(Size::Three);
    for look in package.looks() {
        let _design = look.design();
    }
}

fn design(bytes: &[u8]) {
    use ttt3d_app::design::file::{decode, encode};
    match decode(bytes) {
        Ok(design) => assert!(decode(&encode(&design)).is_ok()),
        Err(error) => {
            wording::store::load_error(&error);
        }
    }
}

fn game(bytes: &[u8]) {
    match SavedGame::decode(bytes) {
        Ok(game) => {
            assert_eq!(SavedGame::decode(&game.encode()).ok().as_ref(), Some(&game));
            Series::new(game.series).handle(SeriesEvent::NextGame);
        }
        Err(error) => {
            wording::store::load_error(&error);
        }
    }
}

fn pasted(text: &str) {
    if let Err(error) = Game::from_text(text, Size::Four) {
        wording::store::text_error(&error);
    }
    if let Some(invitation) = Invitation::find_in(text) {
        assert_eq!(Invitation::find_in(&invitation.to_string()), Some(invitation));
    }
    if let Some(url) = PublicUrl::parse(text) {
        assert!(url.to_string().ends_with('/'));
    }
    Language::of_browser(text);
}

fn settings(bytes: &[u8]) {
    if let Ok((settings, _)) = store::decode_leniently::<Settings>(bytes) {
        assert_eq!(store::decode(&store::encode(&settings)).ok(), Some(settings));
    }
    let _progress = store::decode_leniently::<AllProgress>(bytes);
}

fn history(bytes: &[u8]) {
    let contents = Contents::parse(bytes, || true);
    for person in contents.people().take(3) {
        wording::history::levels(&Statistics::of(&person, &contents.entries));
    }
    for entry in &contents.entries {
        assert_eq!(SeriesState::of_record(&entry.record).game, entry.record.game);
    }
}

fn engine(text: &str) {
    for mut position in Size::ALL.map(Position::empty) {
        for line in text.lines() {
            if let Ok(Command::Position(new, _)) = command::parse(line, &position) {
                position = new;
            }
        }
    }
}

/// A line may begin with the arrow that it has in the recorded sample.
fn network(text: &str) {
    static NOW: LazyLock<Instant> = LazyLock::new(Instant::now);
    let mut table = Table::new(TableOptions { size: Size::Three, ..TableOptions::default() }, *NOW);
    for (index, line) in (0..).zip(text.lines()) {
        let line = line.trim_start_matches(['<', '>']);
        // Two guests speak in turn, so that a game can be played.
        let guest = VisitorId(index % 2);
        match serde_json::from_str(line) {
            Ok(ToHost::Hello { name, code, .. }) => {
                Password::parse(&code);
                Address::parse(&name);
                table.handle(TableEvent::Arrive(guest, name), *NOW);
            }
            Ok(ToHost::Intend { intent }) => {
                table.handle(TableEvent::Intend(guest, intent), *NOW);
            }
            Ok(ToHost::Rename { name }) => {
                table.handle(TableEvent::Rename(guest, name), *NOW);
            }
            _ => {}
        }
        assert!(table.state().is_possible());
        if let Ok(ToGuest::Update(update)) = serde_json::from_str(line)
            && update.can_follow(&TableState::new(update.state.size))
        {
            legacy::intents_for_host(Intent::Offer(OfferKind::Rematch), guest, &update.state);
            if let Some(round) = &update.state.round {
                SeriesState::of_record(&round.record);
                wording::table::round_status(round);
            }
        }
    }
    let update = ToGuest::Update(Box::new(Update::of(&table, &[], *NOW)));
    (page::GUEST_PAGE.message)(&update, Some(VisitorId(0)), text);
}

#[cfg(test)]
mod tests {
    use ttt3d_skin::{Package, samples};

    #[test]
    fn an_archive_may_have_any_byte_changed() {
        let folder = tempfile::tempdir().unwrap();
        let skin = samples::write(folder.path(), "a.skin", samples::text());
        let path = folder.path().join("a.zip");
        assert!(Package::open(&skin).unwrap().export(&path, ttt3d_app::design::file::for_export).is_written);
        let zip = std::fs::read(path).unwrap();
        for at in 0..zip.len() {
            let mut changed = zip.clone();
            changed[at] = !changed[at];
            super::run("archive", &changed);
        }
    }

    #[test]
    fn every_parser_survives_every_sample_cut_off_anywhere() {
        let samples = std::fs::read_dir("tests/data").unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
        for sample in samples.chain([ttt3d_skin::samples::text().into_bytes()]) {
            for target in ["skin", "archive", "game", "text", "settings", "history", "engine", "network"] {
                for length in 0..=sample.len() {
                    super::run(target, &sample[..length]);
                }
            }
        }
    }
}
