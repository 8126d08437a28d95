//! The `ttt3d` commands, run with no display.

use std::fs;
use std::process::Command;

use serde_json::Value;
use tempfile::{TempDir, tempdir};

const GAME: &str = include_str!("data/game-v1.ttt3d");

struct Shell {
    home: TempDir,
    variables: Vec<(&'static str, &'static str)>,
}

#[derive(Debug, PartialEq)]
struct CommandOutput {
    status: i32,
    output: String,
    errors: String,
}

impl Shell {
    fn new(variables: &[(&'static str, &'static str)]) -> Shell {
        let shell = Shell { home: tempdir().unwrap(), variables: variables.to_vec() };
        shell.write("game", GAME);
        shell
    }

    fn write(&self, name: &str, content: &str) {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ttt3d"));
        command.env_clear().env("HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command.envs(self.variables.clone()).current_dir(&self.home).args(arguments.split(' '));
        command
    }

    fn run(&self, arguments: &str) -> CommandOutput {
        let output = self.command(arguments).output().unwrap();
        CommandOutput {
            status: output.status.code().unwrap(),
            output: String::from_utf8(output.stdout).unwrap(),
            errors: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

fn failure(status: i32, errors: &str) -> CommandOutput {
    CommandOutput { status, output: String::new(), errors: format!("{errors}\n") }
}

#[test]
fn game_show_prints_players_score_moves_and_board() {
    let expected = "\
3×3×3
X  Ľavý: 2 points
O  Pravý: 1 point
0 draws

Ľavý to move
Ľavý starts the next game
3 moves: Bb2 Aa1 Ab1

A a b c    B a b c    C a b c
1 X O .    1 . . .    1 . . .
2 . . .    2 . O .    2 . . .
3 . . .    3 . . .    3 . . .
";
    let shown = Shell::new(&[]).run("game show game");
    assert_eq!(shown, CommandOutput { status: 0, output: expected.into(), errors: String::new() });
}

#[test]
fn slovak_has_three_plural_forms() {
    let shell = Shell::new(&[("LANG", "C")]);
    let forms = [(0, "remíz"), (1, "remíza"), (2, "remízy"), (4, "remízy"), (5, "remíz"), (22, "remíz")];
    for (count, form) in forms {
        shell.write("game", &GAME.replace("\"draws\": 0", &format!("\"draws\": {count}")));
        let shown = shell.run("--language sk game show game");
        assert!(shown.output.contains(&format!("\n{count}\u{a0}{form}\n")));
    }
}

#[test]
fn the_language_comes_from_the_flag_then_the_settings_then_the_system() {
    let is_slovak = |shell: &Shell, flag| shell.run(&format!("game show game{flag}")).output.contains("Na ťahu je");
    for (variables, slovak) in [
        (&[("LANG", "sk_SK.UTF-8")][..], true),
        (&[("LANG", "C.UTF-8"), ("LANGUAGE", "de:sk")], true),
        (&[("LANG", "sk_SK.UTF-8"), ("LC_ALL", "C")], false),
        (&[("LANG", "de_DE.UTF-8")], false),
    ] {
        let shell = Shell::new(variables);
        assert_eq!(is_slovak(&shell, ""), slovak, "{variables:?}");
        shell.write(".config/ttt3d/settings.json", include_str!("data/settings-v1.json"));
        assert!(is_slovak(&shell, ""));
        assert!(!is_slovak(&shell, " --language=en"));
    }
}

#[test]
fn bad_input_exits_with_1_and_names_the_file_and_the_cause() {
    let shell = Shell::new(&[]);
    shell.write("bad", &GAME.replace("\"size\": 3", "\"size\": 7"));
    shell.write("bad.skin", "[skin]\nversion=2");
    assert_eq!(shell.run("game show bad"), failure(1, "bad: Line 4 gives “size” a value that it cannot have."));
    assert_eq!(shell.run("game show gone --language sk"), failure(1, "gone: Taký súbor ani priečinok neexistuje."));
    assert_eq!(shell.run("--skin gone"), failure(1, "gone: There is no skin of this name."));
    assert!(shell.run("--skin bad.skin").errors.contains("bad.skin:2: version: “2” given, 1.0 needed"));
    assert_eq!(shell.run("game"), failure(2, &usage("One of these commands is needed: show, review.")));
    assert_eq!(shell.run("./game"), failure(1, "Cannot open a window: there is no display."));
}

fn usage(complaint: &str) -> String {
    format!("ttt3d: {complaint}\nRun “ttt3d --help” to see how the command is used.")
}

#[test]
fn wrong_usage_exits_with_2() {
    let shell = Shell::new(&[]);
    for (arguments, complaint) in [
        ("--opponent 6", "“6” is not a value of --opponent <human|1..5>."),
        ("--language de", "“de” is not a value of --language <en|sk>."),
        ("--skin", "--skin <NAME-OR-FILE> needs a value."),
        ("--fast", "“--fast” is not expected here."),
        ("game show", "<FILE> is missing."),
        ("--join attic", "--code <CODE> is missing."),
        ("--join attic --code 12", "“12” is not a value of --code <CODE>."),
        ("--host attic:99999", "“attic:99999” is not a value of --host <ADDRESS:PORT>."),
        ("--table --host 127.0.0.1", "--table cannot be used together with --host <ADDRESS:PORT>."),
        ("game play", "There is no command “play”."),
    ] {
        assert_eq!(shell.run(arguments), failure(2, &usage(complaint)));
    }
    assert!(shell.run("--help --language sk").output.contains("Použitie:"));
}

#[test]
fn the_manual_is_one_whole_page_for_each_language() {
    let shell = Shell::new(&[]);
    assert_eq!(shell.run("manual help").status, 0);
    let folder = shell.home.path().join("help");
    for (page, heading) in [("en.html", "How to play"), ("sk.html", "Ako sa hrá")] {
        let html = fs::read_to_string(folder.join(page)).unwrap();
        assert!(html.contains(heading));
        assert!(!html.contains("{{"));
        assert!(!html.contains("<link"));

        let sources: Vec<&str> = html.split("src=\"").skip(1).chain(html.split("srcset=\"").skip(1)).collect();
        assert!(sources.len() >= 20);
        assert!(sources.iter().all(|source| source.starts_with("data:image/png;base64,iVBOR")));

        let links = html.split("href=\"#").skip(1).map(|rest| rest.split('"').next().unwrap());
        for anchor in links.chain(["review", "puzzles", "lessons"]) {
            assert!(html.contains(&format!("id=\"{anchor}\"")), "{anchor}");
        }
    }
    let translations = fs::read_to_string("po/LINGUAS").unwrap().lines().count();
    assert_eq!(fs::read_dir(folder).unwrap().count(), translations + 1);
}

#[test]
fn relative_xdg_folders_are_ignored() {
    let shell = Shell::new(&[("XDG_DATA_HOME", "here"), ("XDG_DATA_DIRS", "there:/usr/share")]);
    assert_eq!(shell.run("skin new there/ttt3d/skins/stray").status, 0);
    assert_eq!(shell.run("skin check stray").status, 1);
    assert!(shell.run("skin install there").output.contains("/.local/share/ttt3d/skins/"));
}

#[test]
fn a_bundled_skin_is_checked_under_its_translated_name() {
    assert!(Shell::new(&[]).run("skin check 4x4_wood --language sk").output.contains("„Drevo“"));
}

#[test]
fn a_new_skin_checks_out_and_is_never_written_over() {
    let shell = Shell::new(&[]);
    for size in 3..=5usize {
        let new = format!("skin new moj{size} --dimension {size}");
        let file = format!("moj{size}/moj{size}.skin");
        assert_eq!(shell.run(&new).output, format!("{file}\n"));
        let checked = shell.run(&format!("skin check {file} --json"));
        let json: Value = serde_json::from_str(&checked.output).unwrap();
        assert_eq!(checked.status, 0);
        assert_eq!(checked.errors, "");
        assert_eq!(json["name"], format!("moj{size}"));
        assert_eq!(json["dimension"], size);
        assert_eq!(json["nodes"].as_array().unwrap().len(), size.pow(3));
        assert_eq!(shell.run(&new), failure(1, &format!("moj{size}: Another file is in the way.")));
    }
    assert_eq!(shell.run("skin new other --dimension 6").status, 2);
}

#[test]
fn skin_check_lists_every_fault_in_the_users_language() {
    let shell = Shell::new(&[]);
    shell.run("skin new s --dimension 4");
    let text = fs::read_to_string(shell.home.path().join("s/s.skin")).unwrap();
    let (up_to_nodes, _) = text.split_once("\n\n[files]").unwrap();
    let (_, last_node) = up_to_nodes.rsplit_once(' ').unwrap();
    shell.write("s/s.skin", &text.replace("author", "auther"));
    let warned = shell.run("skin check s/s.skin");
    assert_eq!(warned.errors, "s/s.skin:4: warning: auther: ignored; did you mean “author” in the [skin] section?\n");
    assert_eq!(warned.status, 0);
    assert_eq!(warned.output, "“s” is a working skin for a 4×4×4 board.\n");

    shell.write("s/s.skin", &text.replace(last_node, "").replace("none.png", "gone.png"));
    let faults =
        "s/s.skin:28: nodes: 63 given, 64 needed\ns/s.skin:34: none=gone.png: There is no such file or folder.";
    assert_eq!(shell.run("skin check s/s.skin --json"), failure(1, faults));
    assert!(shell.run("skin check s/s.skin --language sk").errors.contains("nodes: počet uzlov je 63, má byť 64"));
}

/// Returns a skin's preview, and what `skin check` reads.
fn preview(shell: &Shell, skin: &str, moves: &str) -> (image::RgbaImage, Value) {
    let mut command = shell.command(&format!("skin preview {skin} out.png --moves"));
    assert!(command.arg(moves).status().unwrap().success());
    let json = serde_json::from_str(&shell.run(&format!("skin check {skin} --json")).output).unwrap();
    (image::open(shell.home.path().join("out.png")).unwrap().into_rgba8(), json)
}

/// Returns the pixel in the middle of a cell.
fn middle(skin: &Value, cell: usize) -> (u32, u32) {
    let along = |axis: usize| {
        let node = skin["nodes"][cell][axis].as_i64().unwrap();
        let centre = skin["center"][axis].as_i64().unwrap();
        (node + centre) as u32
    };
    (along(0), along(1))
}

#[test]
fn a_preview_has_the_grids_size_and_the_pieces_alone() {
    let shell = Shell::new(&[]);
    let (picture, skin) = preview(&shell, "3x3_flat", "Aa1 Ba1 Ab1 Bb1 Ac1");
    assert_eq!(picture.dimensions(), image::image_dimensions("skins/3x3_flat/grid.png").unwrap());
    let (x, y) = middle(&skin, 1);
    let [red, _, blue, _] = picture[(x, y)].0;
    assert!(red > 150 && blue < 110, "a red cross");
    let [_, _, blue_between, _] = picture[(x + 85, y)].0;
    assert!(blue_between > 200, "no line struck through it");
    let refused = shell.run("skin preview 3x3_flat out.png --moves Dd4");
    assert_eq!(refused, failure(1, "Move 1 is illegal: “Dd4” is not a cell of this board."));
}

#[test]
fn the_high_contrast_pieces_differ_in_greyscale() {
    let shell = Shell::new(&[]);
    for size in 3..=5 {
        let (picture, skin) = preview(&shell, &format!("{size}x{size}_high_contrast"), "Aa1 Ab1");
        let grey = image::imageops::grayscale(&picture);
        assert_eq!(grey[middle(&skin, 0)].0, [0]);
        assert_eq!(grey[middle(&skin, 1)].0, [255]);
    }
}

#[test]
fn a_skin_goes_into_an_archive_and_from_there_into_the_users_folder() {
    let shell = Shell::new(&[]);
    shell.run("skin new mačka --dimension 3");
    assert_eq!(shell.run("skin export mačka/mačka.skin out.zip").output, "out.zip\n");
    let checked = shell.run("skin check mačka/mačka.skin");
    let drawn = preview(&shell, "mačka/mačka.skin", "Bb2");
    for path in ["mačka", "out.zip"] {
        assert_eq!(shell.run(&format!("skin check {path}")), checked);
        assert!(preview(&shell, path, "Bb2") == drawn);
    }

    let first = shell.run("skin install out.zip");
    assert!(first.output.ends_with("/.local/share/ttt3d/skins/mačka/mačka.skin\n"));
    assert_eq!(first.errors, "");

    let second = shell.run("skin install out.zip");
    assert!(second.output.ends_with("/skins/mačka-2/mačka-2.skin\n"));
    assert_eq!(second.status, 0);
    assert_eq!(second.errors, "The name “mačka” is taken, so this skin is “mačka 2”.\n");
}

#[test]
fn a_faulty_skin_among_others_is_named_and_left_out() {
    let shell = Shell::new(&[]);
    shell.run("skin new all/good");
    shell.write("all/bad.skin", "a letter");
    for command in ["check all", "export all out.zip", "install all"] {
        let CommandOutput { status, output, errors } = shell.run(&format!("skin {command}"));
        assert_eq!(status, 1);
        assert_eq!(output.lines().count(), 1);
        assert!(errors.starts_with("all/bad.skin: This is not a skin"), "{errors}");
    }
    assert_eq!(shell.run("skin check out.zip").status, 0);
    assert_eq!(shell.run("skin check good").status, 0);
    shell.write("cut.zip", "PK");
    let refusal = "cut.zip: This is not a ZIP archive, or it is damaged or incomplete.";
    assert_eq!(shell.run("skin install cut.zip"), failure(1, refusal));
}

#[test]
fn a_look_is_made_in_three_sizes_and_made_again_from_its_design() {
    let shell = Shell::new(&[]);
    let drawing = |x: u32, y: u32| {
        let is_on_leaf = x.abs_diff(150) + y.abs_diff(40) < 30;
        image::Rgb(if is_on_leaf { [0, 150, 0] } else { [250; 3] })
    };
    image::RgbImage::from_fn(300, 200, drawing).save(shell.home.path().join("leaf.png")).unwrap();
    let made = shell.run("skin make out --name Leaf --from wood --layout flat --player1 leaf.png");
    assert_eq!(made.output, "out/Leaf/3x3_Leaf.skin\nout/Leaf/4x4_Leaf.skin\nout/Leaf/5x5_Leaf.skin\n");
    assert_eq!(made.errors, "");
    let checked = shell.run("skin check out");
    assert_eq!(checked.errors, "");
    assert_eq!(checked.output.lines().count(), 3);

    shell.run("skin make again --name Leaf --from out --material plain --shape2 star --colour2 #102030");
    let (picture, skin) = preview(&shell, "again/Leaf/3x3_Leaf.skin", "Aa1 Ab1");
    assert_eq!(picture[middle(&skin, 0)].0, [0, 150, 0, 255]);
    assert_eq!(picture[middle(&skin, 1)].0, [16, 32, 48, 255]);
}

#[test]
fn making_a_look_names_a_bad_picture_and_warns_of_alike_players() {
    let shell = Shell::new(&[]);
    let refused = shell.run("skin make out --player2 game");
    assert_eq!(refused.status, 1, "{refused:?}");
    assert!(refused.errors.starts_with("game: "), "{refused:?}");
    for option in ["--colour red", "--size1 300", "--shape2 cat"] {
        assert_eq!(shell.run(&format!("skin make out {option}")).status, 2, "{option}");
    }
    assert!(!shell.home.path().join("out").exists());
    let alike = shell.run("skin make out --material plain --shape2 cross --colour2 #050505");
    assert_eq!(alike.status, 0, "{alike:?}");
    assert!(alike.errors.contains("hard to tell apart"), "{alike:?}");
}

#[test]
fn a_review_is_printed_as_text_and_as_json() {
    let shell = Shell::new(&[]);
    let mut saved: Value = serde_json::from_str(GAME).unwrap();
    saved["size"] = 4.into();
    saved["moves"] = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Dd4".into();
    shell.write("missed", &saved.to_string());
    let report: Value = serde_json::from_str(&shell.run("game review missed --json --perfect").output).unwrap();
    let chances: Vec<f64> = serde_json::from_value(report["chances"].clone()).unwrap();
    assert_eq!(chances.len(), 8);
    assert!(chances[6] > 0.8 && chances[7] < 0.2, "{chances:?}");
    assert_eq!(report["forced_wins"][7]["side"], "second");
    assert_eq!(report["values"][0], "win");
    assert_eq!(report["turning_points"][0]["move"], 7);
    assert_eq!(report["turning_points"][0]["kind"], "missed_win");
    assert_eq!(report["turning_points"][0]["better"], serde_json::json!(["Ad1"]));

    let text = shell.run("game review missed").output;
    assert!(text.contains("Better: Ad1\n") && text.contains("  7 Dd4   lost "), "{text}");
    let missing = shell.run("game review nothing");
    assert_eq!(missing.status, 1, "{missing:?}");
    assert!(missing.errors.starts_with("nothing: "), "{missing:?}");
}
