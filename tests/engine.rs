//! The `ttt3d-engine` program.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use tempfile::TempDir;

const ENGINE: &str = env!("CARGO_BIN_EXE_ttt3d-engine");

/// How a run of the program ended.
#[derive(Debug)]
struct EngineRun {
    status: i32,
    /// Standard output, followed by standard error.
    printed: String,
}

impl EngineRun {
    /// Checks the exit status, and returns all that was printed.
    #[track_caller]
    fn exits_with(self, status: i32) -> String {
        assert_eq!(self.status, status, "{}", self.printed);
        self.printed
    }
}

fn run_with_input(folder: &Path, arguments: &str, input: &str) -> EngineRun {
    let mut command = Command::new(ENGINE);
    command.env_clear().current_dir(folder).args(arguments.split_whitespace());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    EngineRun { status: output.status.code().unwrap(), printed }
}

fn run_in(folder: &TempDir, arguments: &str) -> EngineRun {
    run_with_input(folder.path(), arguments, "")
}

fn run(arguments: &str) -> EngineRun {
    run_with_input(Path::new("."), arguments, "")
}

#[test]
fn it_speaks_ugi_and_links_no_gtk() {
    assert_eq!(run_with_input(Path::new("."), "", "isready\n").exits_with(0), "readyok\n");
    let ldd = Command::new("ldd").arg(ENGINE).output().unwrap();
    let libraries = String::from_utf8(ldd.stdout).unwrap();
    assert!(libraries.contains("libc.so"), "{libraries}");
    assert!(!libraries.contains("gtk"), "{libraries}");
    assert!(!libraries.contains("cairo"), "{libraries}");
}

#[test]
fn the_embedded_books_win_against_every_reply() {
    for size in [3, 4] {
        let printed = run(&format!("verify --size {size}")).exits_with(0);
        assert!(printed.starts_with("The book wins against every reply."), "{printed}");
    }
}

#[test]
fn prove_writes_a_book_and_resumes_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let book = folder.path().join("book-3.txt");
    assert_eq!(run_in(&folder, "prove --size 3").exits_with(0), "The book is complete. Entries: 1\n");

    fs::write(&book, ": Bb2\nBb2 A").unwrap();
    run_in(&folder, "prove --size 3").exits_with(0);
    assert_eq!(fs::read_to_string(&book).unwrap(), ": Bb2\n");
    run_in(&folder, "verify --size 3 book-3.txt").exits_with(0);

    let printed = run_in(&folder, "prove --size 3 --first Aa1").exits_with(1);
    assert_eq!(printed, "book-3.txt: The book begins with another first move.\n");
    let printed = run_in(&folder, "prove --size 3 --first Ab1 edge").exits_with(1);
    assert_eq!(printed, "edge: The first player cannot win against every defence.\n");
}

#[test]
fn a_file_that_is_no_book_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let letter = folder.path().join("letter");
    fs::write(&letter, "Dear reader").unwrap();
    for command in ["prove letter", "verify letter", "train letter"] {
        let printed = run_in(&folder, command).exits_with(1);
        assert!(printed.starts_with("letter:"), "{printed}");
    }
    assert_eq!(fs::read_to_string(&letter).unwrap(), "Dear reader");
    assert_eq!(run_in(&folder, "verify --size 5").exits_with(1), "The book has no first move.\n");
}

#[test]
fn train_writes_a_network_and_can_go_on_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let train = || {
        run_in(&folder, "train --positions 200 network").exits_with(0);
        fs::read(folder.path().join("network")).unwrap()
    };
    let first = train();
    let second = train();
    assert_eq!(first.len(), second.len());
    assert!(first != second);
}

#[test]
fn match_prints_the_result_and_refuses_an_unknown_player() {
    let summary = run("match 100,nodes=10 random --side first --games 6").exits_with(0);
    assert_eq!(summary, "Won: 6. Drawn: 0. Lost: 0. Different games: 6. Score: 1.00\n");
    assert!(run("match --help").printed.contains("  alphabeta  Looks five moves ahead\n"));
    for player in ["101", "champion", "100,speed=3", "100,threads=0"] {
        let printed = run(&format!("match {player} random")).exits_with(2);
        assert!(printed.contains(player), "{printed}");
    }
}

#[test]
fn a_bad_number_is_told_its_range() {
    for (arguments, cause) in [
        ("bench --threads 0", "--threads <N> needs a whole number from 1 to 64, not “0”."),
        ("match 1 2 --opening many", "--opening <N> needs a whole number from 0 to 20, not “many”."),
    ] {
        let printed = run(arguments).exits_with(2);
        assert!(printed.contains(cause), "{printed}");
    }
}

#[test]
fn calibrate_reports_each_level_and_all_together() {
    let printed = run("calibrate --size 3 --games 3").exits_with(0);
    let rows = printed.lines().filter_map(|line| line.split_once(": Brier score "));
    let names: Vec<_> = rows.map(|(name, _)| name).collect();
    assert_eq!(names, ["Easy", "Medium", "Hard", "All games"]);
}

#[test]
fn the_openings_are_printed_with_their_values() {
    let folder = TempDir::new().unwrap();
    assert_eq!(run_in(&folder, "openings --pieces 1").exits_with(0), "\twin\nAa1\tloss\nAb1\tloss\n");
    assert_eq!(run_in(&folder, "openings").exits_with(0).lines().count(), 795);
    assert!(run_in(&folder, "openings --pieces 4").exits_with(2).contains("3"));
}

#[test]
fn solving_the_openings_goes_on_from_a_file_that_was_cut_off() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("table");
    let (easy, others): (Vec<&str>, Vec<&str>) =
        include_str!("../data/engine/openings-4.txt").lines().partition(|line| line.starts_with("Aa1 Ab1 Ad1\t"));
    fs::write(&path, others.join("\n") + "\nAa1 Ab1 A").unwrap();
    run_in(&folder, "solve table").exits_with(0);
    assert_eq!(fs::read_to_string(&path).unwrap(), [others, easy].concat().join("\n") + "\n");
}
