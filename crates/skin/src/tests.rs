use std::fs;

use image::ImageFormat;
use proptest::prelude::*;
use tempfile::tempdir;
use ttt3d_core::rules::Size;

use super::parser::Parsed;
use super::samples::{self, load, nodes_line, nodes_written, text};
use super::*;

const FORMATS: [ImageFormat; 5] =
    [ImageFormat::Bmp, ImageFormat::Png, ImageFormat::Gif, ImageFormat::Jpeg, ImageFormat::WebP];

fn expected() -> Description {
    Description {
        name: "Žltá doska #1".into(),
        author: "Tvorca d'Ľ".into(),
        size: Size::Three,
        radius: 6,
        center: Pixel { x: 8, y: 8 },
        nodes: samples::nodes(),
    }
}

fn edit(from: &str, to: &str) -> String {
    assert!(text().contains(from), "{from}");
    text().replace(from, to)
}

fn with_nodes(prefix: &str, format: impl Fn(usize, Pixel) -> String) -> String {
    edit(&nodes_line(), &(prefix.to_owned() + &nodes_written(format)))
}

/// Gives each fault as its line, or 0 if it has none, and its problem.
fn summary(error: SkinError) -> Vec<String> {
    let describe = |fault: &Fault| format!("{}: {:?}", fault.line.unwrap_or(0), fault.problem);
    error.faults.iter().map(describe).collect()
}

#[test]
fn the_keys_are_listed_in_the_order_of_a_file() {
    let names: Vec<&str> = SkinKey::all().map(SkinKey::name).collect();
    assert_eq!(
        names.join(" "),
        "name version author dimension radius center nodes grid player1 player2 none transparent"
    );
}

#[test]
fn every_encoding_gives_the_same_skin() {
    let marked = format!("\u{feff}{}", text());
    let encodings: [Vec<u8>; 6] = [
        marked.clone().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1250.encode(&edit("\n", "\r\n")).0.into(),
        edit("\n", "\r").into(),
        (text().trim_end().to_owned() + "\x1a").into(),
    ];
    for bytes in encodings {
        assert_eq!(load(bytes).unwrap().description, expected());
    }
}

#[test]
fn every_spelling_gives_the_same_skin() {
    let quoted = |quote: char, after: &str| -> String {
        let line = |line: &str| match line.split_once('=') {
            Some((key, value)) => format!("{key} = {quote}{value}{quote}{after}\n"),
            None => format!("{line}{after}\n"),
        };
        text().lines().map(line).collect()
    };
    for spelling in [
        text(),
        edit("[data]", "  [ DATA ]").replace("radius", "Radius"),
        edit("=", "\t= "),
        edit("1.0", "1,0"),
        edit("\n", " ; a comment = [with] \"marks\"\n"),
        edit("\n", "\n\n  # note\n\t; 1,2 3,4\n"),
        edit("center=8,8", "center=(8; 8)"),
        edit("center=8,8", "center=8,8 ; 16 across"),
        edit("radius=6", "radius=6;pixels\nradius=06"),
        edit("new/", "NEW\\").replace("one.bmp", "One.BMP"),
        format!("My skin, x=1\n{}", text()),
        format!("{}[notes]\nfolder=C:\\skins\\\n", text()),
        quoted('"', ""),
        quoted('\'', " ; it's a note"),
        with_nodes("nodes=", |_, Pixel { x, y }| format!("{x},{y},")),
        with_nodes("nodes=", |_, Pixel { x, y }| format!("{x}, {y} ;")),
        with_nodes("nodes=", |_, Pixel { x, y }| format!("({x};{y})")),
        with_nodes("nodes=\n", |_, Pixel { x, y }| format!("[{x},{y}]\n")),
        with_nodes("nodes=", |index, Pixel { x, y }| format!("  {x} {y} ; cell {index}\n")),
        with_nodes("nodes=", |_, Pixel { x, y }| format!("{x},{y} \\\n")),
        with_nodes("", |index, Pixel { x, y }| format!("node{index}={x},{y}\n")),
        with_nodes("nodes=\n", |index, Pixel { x, y }| format!("{x},{y} ; {index}. vrstva\n")),
        with_nodes("nodes=", |index, Pixel { x, y }| format!("{x},{y};{index}\n")),
        with_nodes("nodes=", |index, Pixel { x, y }| format!("{x},{y}; ; -- {index} --\n")),
        with_nodes("nodes=", |index, Pixel { x, y }| format!("{x},{y} // {index}\n")),
        with_nodes("[Nodes]\n", |index, Pixel { x, y }| format!("{index} = {x},{y}\n")),
        with_nodes("[nodes]\n", |_, Pixel { x, y }| format!("{x},{y}\n")),
        with_nodes("nodes=\n", |index, Pixel { x, y }| format!("nodes{}={x},{y}\n", index + 1)),
        with_nodes("", |index, Pixel { x, y }| format!("node[{index}]={x},{y}\n")),
        with_nodes("", |index, Pixel { x, y }| match index % 9 {
            0 => format!("\nnodes{}={x},{y}", index / 9 + 1),
            _ => format!(" {x},{y}"),
        }),
        with_nodes("", |index, _| {
            let Pixel { x, y } = samples::nodes()[26 - index];
            format!("Node{:02}={x},{y}\n", 27 - index)
        }),
    ] {
        assert_eq!(load(&spelling).map(|skin| skin.description).map_err(summary), Ok(expected()), "{spelling}");
    }
}

#[test]
fn a_name_is_optional_and_may_hold_marks() {
    let name = |line| load(edit("name=Žltá doska #1", line)).unwrap().description.name;
    assert_eq!(name(""), "sample");
    assert_eq!(name("name='90s skin"), "'90s skin");
    assert_eq!(name("name=\"a ; b\" ; c"), "a ; b");
    assert_eq!(name("name=a;b\\"), "a;b\\");
}

#[test]
fn a_fault_has_its_line_and_cause() {
    let numbered = with_nodes("", |index, Pixel { x, y }| format!("node{index}={x},{y}\n"));
    for (text, fault) in [
        ("just a letter".to_owned(), "0: NotASkin"),
        (edit("version=1.0\n", ""), "0: MissingKey(Version)"),
        (edit(&nodes_line(), ""), "0: MissingKey(Nodes)"),
        (edit("[files]", "[file]"), r#"10: UnknownSection { name: "file", meant: "files" }"#),
        (edit("[data]", "[dáta]"), r#"5: UnknownSection { name: "dáta", meant: "data" }"#),
        (edit("[files]\n", ""), "10: WrongSection(Picture(Grid))"),
        (edit("1.0", "2.0"), r#"3: BadValue { key: "version", value: "2.0", expected: Version }"#),
        (edit("center=8,8", "center=8"), r#"8: BadValue { key: "center", value: "8", expected: Pair }"#),
        (edit("radius=6", "radius=6\nradius=7"), r#"8: Conflict { key: "radius", first_line: 7 }"#),
        (edit("radius=6", "radius=6\nand more"), r#"8: StrayText("and more")"#),
        (edit("nodes=0,0 ", "nodes="), "9: NodeCount { given: 26, needed: 27 }"),
        (edit("nodes=0,0 ", "nodes=0 "), "9: HalfANode"),
        (numbered.replace("node5=", "node55="), "9: MissingNode(5)"),
        (numbered.replace("node5=", "node5=1,1\nnode5="), r#"15: Conflict { key: "node5", first_line: 14 }"#),
    ] {
        assert_eq!(summary(load(text).unwrap_err()), [fault]);
    }
}

#[test]
fn all_faults_come_at_once() {
    let text = edit("dimension=3", "dimension=6").replace("radius=6", "radius=0").replace("two.bmp", "gone.bmp");
    let lines: Vec<_> = load(text).unwrap_err().faults.iter().map(|fault| fault.line).collect();
    assert_eq!(lines, [Some(6), Some(7), Some(13)]);
}

#[test]
fn likely_mistakes_are_warned_of() {
    let warnings = |text: String| {
        let skin = load(text).unwrap();
        summary(SkinError { source: skin.source, faults: skin.warnings })
    };
    assert_eq!(warnings(format!("My skin, x=1\n{}", text())), [""; 0]);
    for (text, warning) in [
        (edit("author", "auther"), r#"4: UnknownKey { key: "auther", nearest: Some(Author) }"#),
        (text() + "music=on", r#"15: UnknownKey { key: "music", nearest: None }"#),
        (text() + "radius=9", r#"15: UnknownKey { key: "radius", nearest: Some(Radius) }"#),
        (format!("name=Lost\n{}", text()), r#"1: UnknownKey { key: "name", nearest: Some(Name) }"#),
        (edit("radius=6", "radius=1"), "7: TinyRadius { radius: 1, fitting: 4 }"),
        (edit("two.bmp", "one.bmp"), "13: AlikePieces"),
        (edit("new/none.bmp", r"C:\Moje\new\none.bmp"), r#"14: MovedPicture { role: None, found: "new/none.bmp" }"#),
        (edit("nodes=0,0", "nodes=-1,0"), r#"9: OffPicture { cell: "Aa1", node: IVec2(-1, 0) }"#),
        (edit("nodes=0,0", "nodes=20,0"), r#"9: Unreachable { cell: "Ab1", behind: Some("Aa1") }"#),
    ] {
        assert_eq!(warnings(text), [warning]);
    }
    assert_eq!(warnings(edit("nodes=0,0", "nodes=0,59"))[1], r#"9: Unreachable { cell: "Aa1", behind: None }"#);
    // Every x is divided by ten, which crowds the nodes.
    let crowded = edit("0,", ",").replace("=,", "=0,").replace(" ,", " 0,");
    let huge = crowded.replace("none=new/none", "none=new/grid");
    assert!(warnings(huge + "transparent=none").contains(&"14: HugePiece(None)".to_owned()));
    let misspelt = summary(load(edit("radius", "raduis")).unwrap_err());
    assert_eq!(misspelt, [r#"7: UnknownKey { key: "raduis", nearest: Some(Radius) }"#, "0: MissingKey(Radius)"]);
}

#[test]
fn a_pipe_or_a_huge_file_is_refused_without_reading() {
    let folder = tempdir().unwrap();
    let pipe = folder.path().join("pipe.skin");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    assert_eq!(summary(Skin::load(Source::File(pipe.clone())).unwrap_err()), ["0: Unreadable(NotRegular)"]);
    let with_pipe_as_piece = edit("new/one.bmp", pipe.to_str().unwrap());
    assert!(summary(load(with_pipe_as_piece).unwrap_err())[0].contains("NotRegular"));
    let huge = text() + &" ".repeat(1 << 20);
    assert_eq!(summary(load(huge).unwrap_err()), ["0: Unreadable(TooLarge { limit: 1048576 })"]);
}

#[test]
fn the_colour_key_is_left_unpainted() {
    let corner_and_middle = |setting: &str| {
        let skin = load(text() + setting).unwrap();
        [0, 8 * 16 + 8].map(|index| skin.picture(Role::Player1).premultiplied_pixels()[index])
    };
    let clear = [0; 4];
    let key = [255, 0, 255, 255];
    let green = [0, 200, 0, 255];
    assert_eq!(corner_and_middle(""), [clear, green]);
    assert_eq!(corner_and_middle("transparent=None"), [key, green]);
    assert_eq!(corner_and_middle("transparent=#00C800"), [key, clear]);
}

fn load_with_piece(bytes: &[u8]) -> Result<Picture, PictureError> {
    let folder = tempdir().unwrap();
    let path = samples::write(folder.path(), "sample.skin", text());
    fs::write(folder.path().join("new/one.bmp"), bytes).unwrap();
    match Skin::load(Source::File(path)) {
        Ok(skin) => Ok(Picture::clone(skin.picture(Role::Player1))),
        Err(mut error) => match error.faults.remove(0).problem {
            Problem::Picture { error, .. } => Err(error),
            other => panic!("{other:?}"),
        },
    }
}

fn encoded_piece(format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    samples::piece([0, 200, 0]).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn pictures_are_told_by_content_and_must_be_whole() {
    for format in FORMATS {
        let bytes = encoded_piece(format);
        let picture = load_with_piece(&bytes).unwrap();
        assert_eq!(picture.premultiplied_pixels()[15 * 16], [0; 4], "{format:?}");
        assert!(matches!(load_with_piece(&bytes[..bytes.len() - 20]), Err(PictureError::Damaged)), "{format:?}");
    }
    assert!(matches!(load_with_piece(b"<svg/>"), Err(PictureError::UnknownFormat)));
}

#[test]
fn a_tiny_file_that_claims_a_huge_picture_is_refused() {
    let mut bytes = encoded_piece(ImageFormat::Bmp);
    let width_and_height = &mut bytes[18..26];
    width_and_height.copy_from_slice(&[20_000u32.to_le_bytes(); 2].concat());
    assert!(matches!(load_with_piece(&bytes), Err(PictureError::TooLarge { max_side: 1024 })));
}

#[test]
fn the_embedded_skins_load() {
    for source in Source::all_embedded() {
        let skin = Skin::load(source).unwrap();
        assert!(skin.warnings.is_empty(), "{}: {:?}", skin.source, skin.warnings);
    }
    assert_eq!(Source::all_embedded().count(), 24);
    assert_eq!(Size::ALL.map(|size| Skin::embedded_default(size).size()), Size::ALL);
}

#[test]
fn the_users_skin_hides_the_systems_which_hides_the_embedded() {
    let user = tempdir().unwrap();
    let system = tempdir().unwrap();
    let library = Library::new(vec![user.path().into(), system.path().into()]);
    let found = || library.load("3x3_perspective").unwrap().skin.source;
    let count = library.sources().len();
    assert_eq!(found(), Source::Embedded("3x3_perspective".into()));
    let systems = Source::File(samples::write(system.path(), "3x3_perspective.skin", text()));
    assert_eq!(found(), systems);
    let users = Source::File(samples::write(&user.path().join("mine"), "3x3_perspective.SKIN", text()));
    assert_eq!(found(), users);
    assert_eq!(library.sources().len(), count);
    assert_eq!(library.reference_to(&users), "3x3_perspective");
    assert_eq!(library.locate(&library.reference_to(&systems)), Some(systems));
}

#[test]
fn there_is_always_a_skin_of_the_size_needed() {
    let user = tempdir().unwrap();
    let library = Library::new(vec![user.path().into()]);
    samples::write(user.path(), "3x3_perspective.skin", "damaged");
    samples::write(user.path(), "4x4_perspective.skin", text());
    for (reference, size, complaints) in [
        ("3x3_perspective", Size::Three, 1),
        ("gone", Size::Three, 2),
        ("4x4_perspective", Size::Four, 1),
        ("/gone/too.skin", Size::Five, 1),
    ] {
        let choice = library.load_for_size(reference, size);
        assert_eq!(choice.skin.source, Source::Embedded(default_name(size)));
        assert_eq!(choice.passed_over.len(), complaints);
    }
}

proptest! {
    #[test]
    fn no_bytes_make_the_reader_panic(
        noise: Vec<u8>,
        at in 0..400usize,
        changes in prop::collection::vec((0..700usize, any::<u8>()), 1..4),
    ) {
        let mut bytes = text().into_bytes();
        let at = at.min(bytes.len());
        bytes.splice(at..at, noise.clone());
        for bytes in [noise, bytes] {
            match load(bytes) {
                Ok(skin) => prop_assert_eq!(skin.size(), Size::Three),
                Err(error) => prop_assert!(!error.faults.is_empty()),
            }
        }
        for format in FORMATS {
            let mut picture = encoded_piece(format);
            let length = picture.len();
            for &(at, byte) in &changes {
                picture[at % length] = byte;
            }
            if let Ok(decoded) = Picture::decode(&picture, Role::None, ColourKey::Auto) {
                prop_assert!((1..=1024).contains(&decoded.width()));
            }
        }
    }

    #[test]
    fn any_text_gives_a_description_or_a_fault(
        at in 0..300usize,
        insert in r#"[\[\]=:;#"'\\\n ,0-9a-zľ-]{0,12}|\PC{0,4}"#,
    ) {
        let mut text = text();
        let at = text.char_indices().nth(at).map_or(text.len(), |(at, _)| at);
        text.insert_str(at, &insert);
        let Parsed { values, faults, .. } = parse(&text, "stem");
        if faults.is_empty() {
            let description = values.description().unwrap();
            prop_assert_eq!(description.nodes.len(), description.size.cell_count());
        }
    }
}

#[test]
fn a_fault_in_the_nodes_gives_its_own_line() {
    let paths = Role::ALL.map(|role| format!("{role:?}.png"));
    let text = Draft::blank(Size::Three, "Rows").text(&paths);
    let mut lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let index = lines.iter().position(|line| line.starts_with("nodes=")).unwrap() + 5;
    let row = lines[index].clone();
    for faulty in [format!("{row} 7"), format!("{row} 7,7")] {
        lines[index] = faulty;
        let faults = parse(&lines.join("\n"), "stem").faults;
        assert_eq!(faults.iter().map(|fault| fault.line).collect::<Vec<_>>(), [Some(index + 1)]);
    }
    assert_eq!(parse(&text, "stem").values.node_lines[12], index + 1);
}
