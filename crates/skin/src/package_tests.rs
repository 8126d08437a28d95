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

/// The sample skin as `žltá.skin`, with its pictures in the folder `kôš`.
fn files(prefix: &str) -> Files {
    let desk = InstallFixture::new();
    samples::write(&desk.path(""), "sample.skin", "");
    let picture = |name| (format!("{prefix}kôš/{name}"), fs::read(desk.path("new").join(name)).unwrap());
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
    files[4].1 = String::from_utf8_lossy(&files[4].1).replace(from, to).into();
    files
}

/// Changes the bytes at an offset in each of the central directory's records.
fn patched(mut zip: Vec<u8>, offset: usize, bytes: &[u8]) -> Vec<u8> {
    for start in (0..zip.len()).filter(|&at| zip[at..].starts_with(b"PK\x01\x02")).collect::<Vec<_>>() {
        zip[start + offset..][..bytes.len()].copy_from_slice(bytes);
    }
    zip
}

/// With these bytes for `ž`, `á`, `ô` and `š` in its names, which are not marked as UTF-8.
fn unmarked(letters: [&[u8]; 4]) -> Vec<u8> {
    let names = [[letters[0], b"lt", letters[1]].concat(), [b"k", letters[2], letters[3]].concat()];
    let stand_ins = [("Q", &names[0]), ("W", &names[1])].map(|(letter, name)| letter.repeat(name.len()));
    let mut zip =
        pack(&renamed(files(""), |name| name.replace("žltá", &stand_ins[0]).replace("kôš", &stand_ins[1]))).unwrap();
    for (stand_in, name) in stand_ins.iter().zip(names) {
        while let Some(at) = zip.windows(name.len()).position(|bytes| bytes == stand_in.as_bytes()) {
            zip[at..][..name.len()].copy_from_slice(&name);
        }
    }
    zip
}

fn saved(desk: &InstallFixture, zip: &[u8]) -> PathBuf {
    fs::write(desk.path("sent"), zip).unwrap();
    desk.path("sent")
}

fn cause(zip: &[u8]) -> String {
    let desk = InstallFixture::new();
    let error = desk.library.try_out(&saved(&desk, zip), Size::Three).unwrap_err();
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
    let unmarked = [unmarked(["ž", "á", "ô", "š"].map(str::as_bytes)), unmarked([b"\xa7", b"\xa0", b"\x93", b"\xe7"])];
    for (index, zip) in packed.iter().map(|files| pack(files).unwrap()).chain(unmarked).enumerate() {
        let desk = InstallFixture::new();
        let done = desk.library.install_package(&Package::open(&saved(&desk, &zip)).unwrap(), &[]);
        assert!(done.errors.is_empty() && done.copies.len() == 1, "{index}: {done:?}");
        assert_eq!(desk.library.load("žltá").unwrap().skin.description.nodes, samples::nodes());
        assert_eq!(desk.files_below("user").len(), 6);
    }
}

#[test]
fn a_bad_archive_is_refused_with_its_cause() {
    let good = pack(&files("")).unwrap();
    let mut linked = ZipWriter::new_append(Cursor::new(good.clone())).unwrap();
    linked.add_symlink("link", "elsewhere", SimpleFileOptions::default()).unwrap();
    let many: Files = (0..=MAX_ENTRIES).map(|number| (format!("{number}.skin"), Vec::new())).collect();
    let (flags, method, size) = (8, 10, 24);
    for (zip, expected) in [
        (good[..good.len() - 30].to_vec(), "Damaged"),
        (linked.finish().unwrap().into_inner(), r#"Link("link")"#),
        (pack(&with(files(""), "a/../../b", "")).unwrap(), r#"LeadsOutside("a/../../b")"#),
        (pack(&with(files(""), "..\\b", "")).unwrap(), r#"LeadsOutside("../b")"#),
        (pack(&with(files(""), "/b", "")).unwrap(), r#"LeadsOutside("/b")"#),
        (pack(&with(files(""), "C:\\b", "")).unwrap(), r#"LeadsOutside("C:/b")"#),
        (patched(good.clone(), flags, &[1, 8]), "Encrypted"),
        (patched(good.clone(), method, &[14, 0]), "UnknownCompression"),
        (patched(good.clone(), size, &(60u32 << 20).to_le_bytes()), "TooLarge"),
        (pack(&many).unwrap(), "TooManyEntries"),
        (pack(&many[..=MAX_SKINS]).unwrap(), "TooManySkins"),
        (pack(&files("")[..4]).unwrap(), "NoSkins"),
    ] {
        assert_eq!(cause(&zip), format!("Package({expected})"));
    }
    for lie in [10u32, 100_000] {
        assert_eq!(cause(&patched(good.clone(), size, &lie.to_le_bytes())), "Unreadable(Damaged)");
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
    let desk = InstallFixture::new();
    samples::write(&desk.path(""), "beside.skin", "");
    for folder in [desk.path("new").to_str().unwrap(), "../new", "new"] {
        let zip = pack(&with_text(files(""), "kôš", folder)).unwrap();
        let error = desk.library.try_out(&saved(&desk, &zip), Size::Three).unwrap_err();
        assert_eq!(error.faults.iter().filter(|fault| matches!(fault.problem, Problem::Picture { .. })).count(), 4);
    }
}

#[test]
fn looks_travel_with_their_sizes_and_designs_and_without_a_broken_skin() {
    let (sender, friend) = (InstallFixture::new(), InstallFixture::new());
    for name in ["Drevo", "Kameň"] {
        sender.designed(name, name).write_below(&sender.path("made/deep")).unwrap();
    }
    fs::write(sender.path("made/broken.skin"), samples::text()).unwrap();
    let exported = Package::open(&sender.path("made")).unwrap().export(&friend.path("sent.zip"));
    assert_eq!((exported.is_written, exported.errors.len()), (true, 1));

    let (skin, package) = friend.library.try_out(&friend.path("sent.zip"), Size::Five).unwrap();
    assert_eq!(skin.source.stem(), "5x5_Drevo");
    let smaller = friend.library.look_in_size(&friend.library.reference_to(&skin.source), Size::Three).unwrap();
    assert!(smaller.ends_with("sent.zip/Drevo/3x3_Drevo.skin") && friend.library.load(&smaller).is_ok());
    let copies = friend.library.install_package(&package.unwrap(), &[]).copies;
    let designs: Vec<_> = copies.iter().map(|(_, copy)| copy.design().unwrap().unwrap()).collect();
    assert_eq!(designs, ["Drevo", "Kameň"].map(str::as_bytes));
    assert_eq!(friend.files_below("user"), sender.files_below("made/deep"));
}

#[test]
fn a_broken_skin_holds_up_no_other() {
    let desk = InstallFixture::new();
    let path = saved(&desk, &pack(&with(files("b/"), "a/broken.skin", samples::text())).unwrap());
    let (skin, package) = desk.library.try_out(&path, Size::Three).unwrap();
    let done = desk.library.install_package(&package.unwrap(), &[]);
    assert_eq!(
        (skin.source.stem(), done.copies.len(), done.errors[0].source.stem()),
        ("žltá".into(), 1, "broken".into())
    );
}

#[test]
fn a_files_name_never_replaces_a_default() {
    let desk = InstallFixture::new();
    let zip = pack(&renamed(with_text(files(""), "Žltá doska #1", "Perspective"), |name| {
        name.replace("žltá", "3x3_perspective")
    }))
    .unwrap();
    let package = Package::open(&saved(&desk, &zip)).unwrap();
    let rivals = desk.library.rivals_of(&package);
    assert!(rivals[0].as_ref().unwrap().is_bundled());
    assert_eq!(stems(&desk.library.install_package(&package, &rivals).copies[0].1), ["3x3_perspective-2"]);
    assert_eq!(desk.library.locate("3x3_perspective"), Some(Source::Embedded("3x3_perspective".into())));
}

#[test]
fn two_looks_of_one_name_do_not_replace_each_other() {
    let desk = InstallFixture::new();
    desk.library.install_package(&Package::open(&saved(&desk, &pack(&files("")).unwrap())).unwrap(), &[]);
    let package = Package::open(&saved(&desk, &pack(&[files("a/"), files("b/")].concat()).unwrap())).unwrap();
    let done = desk.library.install_package(&package, &desk.library.rivals_of(&package));
    let names: Vec<_> = done.copies.iter().map(|(_, copy)| copy.name()).collect();
    assert_eq!(names, ["Žltá doska #1", "Žltá doska #1 2"]);
    assert_eq!(desk.files_below("user").len(), 12);
}
