//! The `ttt3d-engine` program.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

const ENGINE: &str = env!("CARGO_BIN_EXE_ttt3d-engine");

/// The exit status, and all that was printed.
fn run(folder: &Path, arguments: &str, input: &str) -> (i32, String) {
    let mut command = Command::new(ENGINE);
    command.env_clear().current_dir(folder).args(arguments.split_whitespace());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

#[test]
fn it_speaks_ugi_and_links_no_gtk() {
    assert_eq!(run(Path::new("."), "", "isready\n"), (0, "readyok\n".into()));
    let libraries = String::from_utf8(Command::new("ldd").arg(ENGINE).output().unwrap().stdout).unwrap();
    assert!(libraries.contains("libc.so") && !libraries.contains("gtk") && !libraries.contains("cairo"), "{libraries}");
}

#[test]
fn the_embedded_books_win_against_every_reply() {
    for size in [3, 4] {
        let (status, output) = run(Path::new("."), &format!("verify --size {size}"), "");
        assert!(status == 0 && output.starts_with("The book wins against every reply."), "{output}");
    }
}

#[test]
fn prove_writes_a_book_and_resumes_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let (run, book) = (|arguments| run(folder.path(), arguments, ""), folder.path().join("book-3.txt"));
    assert_eq!(run("prove --size 3"), (0, "The book is complete. Entries: 1\n".into()));
    fs::write(&book, ": Bb2\nBb2 A").unwrap();
    assert_eq!(run("prove --size 3").0, 0);
    assert_eq!(fs::read_to_string(&book).unwrap(), ": Bb2\n");
    assert_eq!(run("verify --size 3 book-3.txt").0, 0);
    assert_eq!(run("prove --size 3 --first Aa1"), (1, "book-3.txt: The book begins with another first move.\n".into()));
    assert_eq!(
        run("prove --size 3 --first Ab1 edge"),
        (1, "edge: The first player cannot win against every defence.\n".into())
    );
}

#[test]
fn a_file_that_is_no_book_is_named_and_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("letter"), "Dear reader").unwrap();
    for command in ["prove letter", "verify letter", "train letter"] {
        let (status, output) = run(folder.path(), command, "");
        assert!(status == 1 && output.starts_with("letter:"), "{output}");
    }
    assert_eq!(fs::read_to_string(folder.path().join("letter")).unwrap(), "Dear reader");
    assert_eq!(run(folder.path(), "verify --size 5", ""), (1, "The book has no first move.\n".into()));
}

#[test]
fn train_writes_a_network_and_can_go_on_with_it() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| {
        assert_eq!(run(folder.path(), "train --positions 200 network", "").0, 0);
        fs::read(folder.path().join("network")).unwrap()
    });
    assert!(first.len() == second.len() && first != second);
}

#[test]
fn match_prints_the_result_and_refuses_an_unknown_player() {
    let summary = "Won: 6. Drawn: 0. Lost: 0. Different games: 6. Score: 1.00\n";
    assert_eq!(run(Path::new("."), "match 100,nodes=10 random --side first --games 6", ""), (0, summary.into()));
    assert!(run(Path::new("."), "match --help", "").1.contains("  alphabeta  Looks five moves ahead\n"));
    for player in ["101", "champion", "100,speed=3", "100,threads=0"] {
        let (status, output) = run(Path::new("."), &format!("match {player} random"), "");
        assert!(status == 2 && output.contains(player), "{output}");
    }
}

#[test]
fn a_bad_number_is_told_its_range() {
    for (arguments, cause) in [
        ("bench --threads 0", "--threads <N> needs a whole number from 1 to 64, not “0”."),
        ("match 1 2 --opening many", "--opening <N> needs a whole number from 0 to 20, not “many”."),
    ] {
        let (status, output) = run(Path::new("."), arguments, "");
        assert!(status == 2 && output.contains(cause), "{output}");
    }
}

#[test]
fn calibrate_reports_each_level_and_all_together() {
    let (status, output) = run(Path::new("."), "calibrate --size 3 --games 3", "");
    let names: Vec<_> =
        output.lines().filter_map(|line| line.split_once(": Brier score ")).map(|(name, _)| name).collect();
    assert_eq!((status, names), (0, vec!["Easy", "Medium", "Hard", "All games"]));
}
