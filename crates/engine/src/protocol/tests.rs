use std::collections::HashSet;
use std::io::{self, BufRead, BufReader, Lines, PipeReader, PipeWriter, Write};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_pcg::Pcg64Mcg;
use ttt3d_core::rules::samples::{DRAW_ON_FOUR, any_game, game};
use ttt3d_core::rules::{Game, Position, Side, Size};

use super::command::{self, Command};
use super::serve;

/// A client that talks to a server on another thread.
struct Controller {
    input: PipeWriter,
    output: Lines<BufReader<PipeReader>>,
    server: JoinHandle<io::Result<()>>,
}

impl Controller {
    fn new() -> Controller {
        let (commands, input) = io::pipe().unwrap();
        let (output, answers) = io::pipe().unwrap();
        let server = thread::spawn(|| serve(BufReader::new(commands), answers));
        Controller { input, output: BufReader::new(output).lines(), server }
    }

    /// Sends lines, and reads the answers up to the one that starts with `last`.
    fn ask(&mut self, lines: &str, last: &str) -> Vec<String> {
        writeln!(self.input, "{lines}").unwrap();
        let mut answers: Vec<String> = Vec::new();
        while !answers.last().is_some_and(|answer| answer.starts_with(last)) {
            answers.push(self.output.next().unwrap().unwrap());
        }
        answers
    }

    /// Sends lines that end with a `go`, and returns the name of the cell that the search picks.
    fn best_move(&mut self, lines: &str) -> String {
        let answers = self.ask(lines, "bestmove");
        answers.last().unwrap().replace("bestmove ", "")
    }
}

fn answers(input: impl AsRef<[u8]>) -> Vec<String> {
    let mut output = Vec::new();
    serve(input.as_ref(), &mut output).unwrap();
    String::from_utf8(output).unwrap().lines().map(str::to_owned).collect()
}

#[test]
fn ugi_lists_the_options() {
    let lines = answers("ugi\r\n\nisready");
    let options: Vec<_> =
        lines.iter().filter_map(|line| line.strip_prefix("option name ")?.split(' ').next()).collect();
    assert_eq!(options, ["Size", "Level", "Strength", "Seed", "Threads", "Hash", "OwnBook"]);
    assert!(lines[0].starts_with("id name "));
    assert!(lines.ends_with(&["ugiok".into(), "readyok".into()]));
}

#[test]
fn queries_follow_the_position() {
    let ask = |setup: &str| {
        let responses = answers(format!("{setup}\nquery p1turn\nquery gameover\nquery result"));
        responses.join(",").replace("response ", "")
    };
    assert_eq!(ask("position startpos moves aa1"), "false,false,none");
    assert_eq!(ask("setoption name SIZE value 3\nposition startpos moves Aa1 Ba1 Ab1 Bb1 Ac1"), "false,true,p1win");
    assert_eq!(ask("setoption name size value 3\nposition fen xx1/oo1/x2/3/3/3/3/3/3 o moves Ac2"), "true,true,p2win");
    assert_eq!(ask(&format!("position startpos moves {}", DRAW_ON_FOUR.replace('\n', " "))), "true,true,draw");
    assert_eq!(ask("position startpos moves Aa1\nuginewgame"), "true,false,none");
}

#[test]
fn a_bad_line_gets_one_error_and_changes_nothing() {
    let too_long = "position startpos moves ".repeat(1000);
    let bad_lines: [&[u8]; 22] = [
        b"dance",
        b"\xff\xfe position startpos",
        too_long.as_bytes(),
        b"position startpos moves Aa1 Aa1",
        b"position startpos moves Ee5",
        b"position startpos Aa1",
        b"position fen x3",
        b"position fen xxx1/4/4/4/4/4/4/4/4/4/4/4/4/4/4/4",
        b"position fen 4/4/4/4/4/4/4/4/4/4/4/4/4/4/4/4 o",
        b"position fen xxxx/oooo/4/4/4/4/4/4/4/4/4/4/4/4/4/4",
        b"setoption name Size value 6",
        b"setoption name Strength value 101",
        b"setoption name Hash value 99999999999999999999999",
        b"setoption name Threads value 0",
        b"setoption name Colour value red",
        b"setoption name OwnBook",
        b"query weather",
        b"go movetime -5",
        b"go movetime 18446744073709551615",
        b"go depth",
        b"go p1time 100",
        b"go sideways",
    ];
    for line in bad_lines {
        let lines = answers([b"position startpos moves Aa1\n", line, b"\nquery p1turn\n"].concat());
        let [error, turn] = &lines[..] else { panic!("{lines:?}") };
        assert!(error.starts_with("info string error "), "{lines:?}");
        assert_eq!(turn, "response false");
    }
    let finished = "setoption name Size value 3\nposition startpos moves Aa1 Ba1 Ab1 Bb1 Ac1\ngo";
    assert_eq!(answers(finished), ["info string error the game is over"]);
}

#[test]
fn an_endless_search_answers_isready_and_ends_on_stop_or_quit() {
    let mut client = Controller::new();
    assert_eq!(client.ask("setoption name Size value 5\ngo infinite\nisready", "readyok"), ["readyok"]);
    assert_eq!(client.ask("stop", "bestmove")[1], "info string value unknown");
    assert_eq!(client.ask("go infinite\nquit", "bestmove").len(), 3);
    client.server.join().unwrap().unwrap();
    assert_eq!(answers("setoption name Size value 5\ngo infinite").len(), 3);
}

#[test]
fn a_search_ends_by_itself_once_the_position_is_proved() {
    let lines = Controller::new().ask("setoption name Size value 3\ngo infinite", "bestmove");
    assert_eq!(lines[1..], ["info string value win", "bestmove Bb2"]);
}

#[test]
fn a_seed_makes_the_answers_repeat() {
    let mut client = Controller::new();
    let mut moves = |seed: u32| {
        writeln!(client.input, "setoption name Seed value {seed}\nposition startpos moves Aa1 Bb2 Dd1").unwrap();
        [1, 2, 3, 4, 5].map(|level| client.best_move(&format!("setoption name Level value {level}\ngo nodes 500")))
    };
    let first = moves(1);
    assert_ne!(moves(2), first);
    assert_eq!(moves(1), first);
}

#[test]
fn a_clock_gives_a_share_of_the_movers_own_time() {
    let time = |line, moves| match command::parse(line, game(Size::Four, moves).position()) {
        Ok(Command::Go(limits)) => limits.time.unwrap(),
        _ => panic!("{line}"),
    };
    assert_eq!(time("go p1time 16000 p2time 100 p1inc 0 p2inc 0", ""), Duration::from_millis(992));
    assert_eq!(time("go p1time 16000 p2time 100 p1inc 0 p2inc 9000", "Aa1"), Duration::from_millis(42));
    assert_eq!(time("go p1time -35 p2time 100 p1inc 10 p2inc -1", ""), Duration::ZERO);
}

#[test]
fn a_level_is_a_point_of_strength_and_the_one_set_last_holds() {
    let moves = |options: &str| {
        let mut client = Controller::new();
        writeln!(client.input, "{options}\nsetoption name Seed value 1\nposition startpos moves Aa1").unwrap();
        (0..8).map(|_| client.best_move("go nodes 100")).collect::<Vec<_>>()
    };
    let level = "setoption name Level value 2";
    let strength = "setoption name Strength value 90";
    assert_eq!(moves(&format!("{strength}\n{level}")), moves("setoption name Strength value 35"));
    assert_eq!(moves(&format!("{level}\n{strength}")), moves(strength));
    assert_ne!(moves(level), moves(strength));
}

/// Plays up to 15 more moves at random.
fn random_ending(start: &Game, random: &mut Pcg64Mcg) -> Game {
    let mut cells: Vec<_> = start.position().empty_cells().iter().collect();
    let mut game = start.clone();
    cells.shuffle(random);
    for cell in cells.into_iter().take(15) {
        if game.play(cell).is_err() {
            break;
        }
    }
    game
}

fn second_side_faces_a_fork(game: &Game) -> bool {
    let position = game.position();
    position.side_to_move() == Side::Second
        && position.threats(Side::Second).is_empty()
        && position.threats(Side::First).len() > 1
}

#[test]
fn a_lost_game_is_not_repeated_after_uginewgame() {
    let opening = "Aa1 Bb2 Dd1";
    let mut client = Controller::new();
    let mut replies = HashSet::new();
    let mut random = Pcg64Mcg::seed_from_u64(0);
    // There are more games than good replies, so only the memory keeps them apart.
    for _ in 0..8 {
        let reply = client.best_move(&format!("uginewgame\nposition startpos moves {opening}\ngo nodes 300"));
        let start = game(Size::Four, &format!("{opening} {reply}"));
        let mut endings = std::iter::repeat_with(|| random_ending(&start, &mut random));
        let lost = endings.find(second_side_faces_a_fork).unwrap();
        client.best_move(&format!("position startpos moves {}\ngo nodes 300", lost.notation()));
        assert!(replies.insert(reply));
    }
}

fn fen_of(position: &Position) -> String {
    let mark = |cell| match position.owner(cell) {
        Some(Side::First) => 'x',
        Some(Side::Second) => 'o',
        None => '1',
    };
    let marks: Vec<char> = position.size().cells().map(mark).collect();
    let rows: Vec<String> = marks.chunks(position.size().edge()).map(|row| row.iter().collect()).collect();
    rows.join("/")
}

proptest! {
    #[test]
    fn any_position_reads_back_from_its_fen(game in any_game()) {
        prop_assert_eq!(super::fen::parse(game.size(), &[&fen_of(game.position())]), Ok(*game.position()));
    }

    #[test]
    fn no_bytes_keep_it_from_answering(noise: Vec<u8>) {
        prop_assert_eq!(answers([&noise[..], b"\nisready"].concat()).pop(), Some("readyok".into()));
    }
}
