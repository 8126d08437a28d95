//! Archives as people make them, and as they should not.

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;

use ttt3d_core::rules::Size;
use unicode_normalization::UnicodeNormalization;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::archive::pack;
use super::install_tests::{InstallFixture, stems};
use super::*;

type Files = Vec<(String, Vec<u8>)>;

// These are offsets in a record of an archive's central directory.
const FLAGS_AT: usize = 8;
const METHOD_AT: usize = 10;
const SIZE_AT: usize = 24;

/// The sample skin as `žltá.skin`, with its pictures in the folder `kôš`.
fn files(prefix: &str) -> Files {
    let fixture = InstallFixture::new();
    samples::write(&fixture.path(""), "sample.skin", "");
    let picture = |name| (format!("{prefix}kôš/{name}"), fs::read(fixture.path("new").join(name)).unwrap());
    let mut files = Vec::from(["grid.bmp", "one.bmp", "two.bmp", "none.bmp"].map(picture));
    files.push((format!("{prefix}žltá.skin"), samples::text().replace("new/", "kôš/").into()));
    files
}

fn renamed(files: Files, rename: impl Fn(&str) -> String) -> Files {
    files.into_iter().map(|(name, bytes)| (rename(&name), bytes)).collect()
}

fn with(mut files: Files, name: &str, bytes: impl Into<Vec<u8>>) -> Files {
    files.push((name.to_owned(), bytes.into()));
    files
}

fn with_text(mut files: Files, from: &str, to: &str) -> Files {
    let (_, skin_file) = &mut files[4];
    *skin_file = String::from_utf8_lossy(skin_file).replace(from, to).into();
    files
}

/// Changes the bytes at an offset in each of the central directory's records.
fn patched(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    let records: Vec<usize> = (0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")).collect();
    for start in records {
        zip[start + offset..][..bytes.len()].copy_from_slice(bytes);
    }
    zip
}

/// Packs the sample with these bytes for `ž`, `á`, `ô` and `š` in its names, which are not marked as UTF-8.
fn unmarked([z, a, o, s]: [&[u8]; 4]) -> Vec<u8> {
    let stem = [z, b"lt", a].concat();
    let folder = [b"k", o, s].concat();
    // Names in ASCII are packed without the mark, and are then overwritten.
    let stem_stand_in = "Q".repeat(stem.len());
    let folder_stand_in = "W".repeat(folder.len());
    let in_ascii = renamed(files(""), |name| name.replace("žltá", &stem_stand_in).replace("kôš", &folder_stand_in));
    let mut zip = pack(&in_ascii).unwrap();
    overwrite_all(&mut zip, stem_stand_in.as_bytes(), &stem);
    overwrite_all(&mut zip, folder_stand_in.as_bytes(), &folder);
    zip
}

fn overwrite_all(bytes: &mut [u8], from: &[u8], to: &[u8]) {
    while let Some(at) = bytes.windows(from.len()).position(|window| window == from) {
        bytes[at..at + to.len()].copy_from_slice(to);
    }
}

fn saved(fixture: &InstallFixture, zip: &[u8]) -> PathBuf {
    fs::write(fixture.path("sent"), zip).unwrap();
    fixture.path("sent")
}

fn opened(fixture: &InstallFixture, files: &Files) -> Package {
    Package::open(&saved(fixture, &pack(files).unwrap())).unwrap()
}

fn cause(zip: &[u8]) -> String {
    let fixture = InstallFixture::new();
    let error = fixture.library.try_out(&saved(&fixture, zip), Size::Three).unwrap_err();
    format!("{:?}", error.faults[0].problem)
}

#[test]
fn every_way_of_packing_a_skin_installs_the_same_one() {
    let from_macos = with(with(files("pack/"), "__MACOSX/pack/._žltá.skin", "junk"), "pack/._žltá.skin", "junk");
    let packed = [
        files(""),
        files("./"),
        files("Stiahnuté/vzhľady/2/"),
        renamed(from_macos, |name| name.nfd().collect()),
        renamed(files("pack/"), |name| name.replace('/', "\\")),
        renamed(files(""), str::to_uppercase),
        with_text(files(""), "kôš", &"kôš".nfd().collect::<String>()),
        with_text(files("a/"), "kôš/", "..\\a\\kôš\\"),
        with_text(files("a/"), "kôš/", "C:\\Users\\Jano\\kôš\\"),
    ];
    let in_utf8 = unmarked(["ž", "á", "ô", "š"].map(str::as_bytes));
    let in_code_page_852 = unmarked([b"\xa7", b"\xa0", b"\x93", b"\xe7"]);
    let zips = packed.iter().map(|files| pack(files).unwrap()).chain([in_utf8, in_code_page_852]);
    for (index, zip) in zips.enumerate() {
        let fixture = InstallFixture::new();
        let done = fixture.library.install_package(&Package::open(&saved(&fixture, &zip)).unwrap(), &[]);
        assert!(done.errors.is_empty(), "{index}: {done:?}");
        assert_eq!(done.copies.len(), 1, "{index}: {done:?}");
        assert_eq!(fixture.library.load("žltá").unwrap().skin.description.nodes, samples::nodes());
        assert_eq!(fixture.files_below("user").len(), 6);
    }
}

#[test]
fn a_bad_archive_is_refused_with_its_cause() {
    let good = pack(&files("")).unwrap();
    let mut linked = ZipWriter::new_append(Cursor::new(good.clone())).unwrap();
    linked.add_symlink("link", "elsewhere", SimpleFileOptions::default()).unwrap();
    let many: Files = (0..=MAX_ENTRIES).map(|number| (format!("{number}.skin"), Vec::new())).collect();
    for (zip, expected) in [
        (good[..good.len() - 30].to_vec(), "Damaged"),
        (linked.finish().unwrap().into_inner(), r#"Link("link")"#),
        (pack(&with(files(""), "a/../../b", "")).unwrap(), r#"LeadsOutside("a/../../b")"#),
        (pack(&with(files(""), "..\\b", "")).unwrap(), r#"LeadsOutside("../b")"#),
        (pack(&with(files(""), "/b", "")).unwrap(), r#"LeadsOutside("/b")"#),
        (pack(&with(files(""), "C:\\b", "")).unwrap(), r#"LeadsOutside("C:/b")"#),
        (patched(good.clone(), FLAGS_AT, &[1, 8]), "Encrypted"),
        (patched(good.clone(), METHOD_AT, &[14, 0]), "UnknownCompression"),
        (patched(good.clone(), SIZE_AT, &(60u32 << 20).to_le_bytes()), "TooLarge"),
        (pack(&many).unwrap(), "TooManyEntries"),
        (pack(&many[..=MAX_SKINS]).unwrap(), "TooManySkins"),
        (pack(&files("")[..4]).unwrap(), "NoSkins"),
    ] {
        assert_eq!(cause(&zip), format!("Package({expected})"));
    }
    for lie in [10u32, 100_000] {
        assert_eq!(cause(&patched(good.clone(), SIZE_AT, &lie.to_le_bytes())), "Unreadable(Damaged)");
    }
}

#[test]
fn a_picture_counts_towards_the_limit_for_every_skin_that_uses_it() {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let text = samples::text().replace("new/grid.bmp", "large").into_bytes();
    let skins = (0..65).map(|number| (format!("{number}.skin"), text.clone()));
    for (name, bytes) in skins.chain([("large".into(), vec![0; 4 << 20])]) {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    assert_eq!(cause(&zip.finish().unwrap().into_inner()), "Package(TooLarge)");
}

#[test]
fn a_skin_in_an_archive_reads_nothing_outside_it() {
    let fixture = InstallFixture::new();
    samples::write(&fixture.path(""), "beside.skin", "");
    for folder in [fixture.path("new").to_str().unwrap(), "../new", "new"] {
        let zip = pack(&with_text(files(""), "kôš", folder)).unwrap();
        let error = fixture.library.try_out(&saved(&fixture, &zip), Size::Three).unwrap_err();
        assert_eq!(error.faults.iter().filter(|fault| matches!(fault.problem, Problem::Picture { .. })).count(), 4);
    }
}

#[test]
fn looks_travel_with_their_sizes_and_designs_and_without_a_broken_skin() {
    let sender = InstallFixture::new();
    let friend = InstallFixture::new();
    for name in ["Drevo", "Kameň"] {
        sender.designed(name, name).write_below(&sender.path("made/deep")).unwrap();
    }
    fs::write(sender.path("made/broken.skin"), samples::text()).unwrap();
    let exported = Package::open(&sender.path("made"))
        .unwrap()
        .export(&friend.path("sent.zip"), |design, _| Some(design.to_vec()));
    assert!(exported.is_written);
    assert_eq!(exported.errors.len(), 1);

    let (skin, package) = friend.library.try_out(&friend.path("sent.zip"), Size::Five).unwrap();
    assert_eq!(skin.source.stem(), "5x5_Drevo");
    let smaller = friend.library.look_in_size(&friend.library.reference_to(&skin.source), Size::Three).unwrap();
    assert!(smaller.ends_with("sent.zip/Drevo/3x3_Drevo.skin"));
    assert!(friend.library.load(&smaller).is_ok());
    let copies = friend.library.install_package(&package.unwrap(), &[]).copies;
    let designs: Vec<_> = copies.iter().map(|(_, copy)| copy.design().unwrap().unwrap()).collect();
    assert_eq!(designs, ["Drevo", "Kameň"].map(str::as_bytes));
    assert_eq!(friend.files_below("user"), sender.files_below("made/deep"));
}

#[test]
fn a_broken_skin_holds_up_no_other() {
    let fixture = InstallFixture::new();
    let path = saved(&fixture, &pack(&with(files("b/"), "a/broken.skin", samples::text())).unwrap());
    let (skin, package) = fixture.library.try_out(&path, Size::Three).unwrap();
    let done = fixture.library.install_package(&package.unwrap(), &[]);
    assert_eq!(skin.source.stem(), "žltá");
    assert_eq!(done.copies.len(), 1);
    assert_eq!(done.errors[0].source.stem(), "broken");
}

#[test]
fn a_files_name_never_replaces_a_default() {
    let fixture = InstallFixture::new();
    let with_default_name = with_text(files(""), "Žltá doska #1", "Perspective");
    let with_default_stem = renamed(with_default_name, |name| name.replace("žltá", "3x3_perspective"));
    let package = opened(&fixture, &with_default_stem);
    let rivals = fixture.library.rivals_of(&package);
    assert!(rivals[0].as_ref().unwrap().is_bundled());
    let done = fixture.library.install_package(&package, &rivals);
    let (_, copy) = &done.copies[0];
    assert_eq!(stems(copy), ["3x3_perspective-2"]);
    assert_eq!(fixture.library.locate("3x3_perspective"), Some(Source::Embedded("3x3_perspective".into())));
}

#[test]
fn two_looks_of_one_name_do_not_replace_each_other() {
    let fixture = InstallFixture::new();
    fixture.library.install_package(&opened(&fixture, &files("")), &[]);
    let package = opened(&fixture, &[files("a/"), files("b/")].concat());
    let done = fixture.library.install_package(&package, &fixture.library.rivals_of(&package));
    let names: Vec<_> = done.copies.iter().map(|(_, copy)| copy.name()).collect();
    assert_eq!(names, ["Žltá doska #1", "Žltá doska #1 2"]);
    assert_eq!(fixture.files_below("user").len(), 12);
}
