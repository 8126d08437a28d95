//! The `ttt3d` commands, run with no display.

use std::fs;
use std::process::Command;

use tempfile::{TempDir, tempdir};

const GAME: &str = include_str!("data/game-v1.ttt3d");

struct Shell {
    home: TempDir,
    variables: Vec<(&'static str, &'static str)>,
}

#[derive(Debug, PartialEq)]
struct Outcome {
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

    fn run(&self, arguments: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ttt3d"));
        command.env_clear().env("HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command.envs(self.variables.clone()).current_dir(&self.home).args(arguments.split(' '));
        let output = command.output().unwrap();
        let [text, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Outcome { status: output.status.code().unwrap(), output: text, errors }
    }
}

fn failure(status: i32, errors: &str) -> Outcome {
    Outcome { status, output: String::new(), errors: format!("{errors}\n") }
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
    let outcome = Shell::new(&[]).run("game show game");
    assert_eq!(outcome, Outcome { status: 0, output: expected.into(), errors: String::new() });
}

#[test]
fn slovak_has_three_plural_forms() {
    let shell = Shell::new(&[("LANG", "C")]);
    for (count, form) in [(0, "remíz"), (1, "remíza"), (2, "remízy"), (4, "remízy"), (5, "remíz"), (22, "remíz")]
    {
        shell.write("game", &GAME.replace("\"draws\": 0", &format!("\"draws\": {count}")));
        assert!(shell.run("--language sk game show game").output.contains(&format!("\n{count} {form}\n")));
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
    assert_eq!(shell.run("game"), failure(2, &usage("One of these commands is needed: show.")));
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
        ("game play", "There is no command “play”."),
    ] {
        assert_eq!(shell.run(arguments), failure(2, &usage(complaint)));
    }
    assert!(shell.run("--help --language sk").output.contains("Použitie:"));
}

#[test]
fn the_manual_is_written_with_its_pictures_in_both_languages() {
    let shell = Shell::new(&[]);
    assert_eq!(shell.run("manual help").status, 0);
    let folder = shell.home.path().join("help");
    for (page, heading) in [("en.html", "How to play"), ("sk.html", "Ako sa hrá")] {
        let html = fs::read_to_string(folder.join(page)).unwrap();
        assert!(html.contains(heading) && !html.contains("{{"));
        let pictures: Vec<_> = html.split("src=\"").skip(1).map(|rest| rest.split('"').next().unwrap()).collect();
        assert!(pictures.len() >= 7 && pictures.iter().all(|picture| folder.join(picture).is_file()));
    }
}
