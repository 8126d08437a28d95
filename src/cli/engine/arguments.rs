//! The grammar of the `ttt3d-engine` command line.

use clap::{Arg, ArgAction, Command};
use strum::IntoEnumIterator;
use ttt3d_core::rules::Side;
use ttt3d_engine::Resources;
use ttt3d_engine::openings::MAX_PIECES;
use ttt3d_engine::sparring::PartnerKind;

use super::matches::parse_entrant;
use crate::cli::usage::{command, number, option, path, size_option};
use crate::i18n::tr;

/// The upper end of the range for a number that has no limit of its own.
const NO_LIMIT: usize = u32::MAX as usize;
const SECONDS_IN_A_YEAR: &str = "31536000";

pub fn grammar() -> Command {
    let about = tr!("The engine of Tic Tac Toe 3D. Without a command, it speaks UGI on standard input and output.");
    command("ttt3d-engine", about).override_usage(tr!("ttt3d-engine [COMMAND]")).subcommands([
        prove(),
        verify(),
        openings(),
        solve(),
        bench(),
        play_match(),
        train(),
        puzzles(),
        calibrate(),
    ])
}

fn prove() -> Command {
    command("prove", tr!("Compute an opening book, or go on with an unfinished one"))
        .override_usage(tr!("ttt3d-engine prove [OPTIONS] [FILE]"))
        .args([
            path("file", tr!("FILE"), tr!("The book to write; by default book-4.txt, or as the size has it")),
            size_option("size"),
            option("first", tr!("Prove that this first move wins")).value_name(tr!("CELL")),
        ])
        .args(proof_limits())
}

fn proof_limits() -> [Arg; 3] {
    [
        threads(),
        number("hash", tr!("How many megabytes the search may remember"), "1024", 1..=Resources::MAX_HASH_MEGABYTES),
        number("seconds", tr!("Stop after this time"), SECONDS_IN_A_YEAR, 1..=NO_LIMIT),
    ]
}

fn openings() -> Command {
    command("openings", tr!("Print the first positions on 4×4×4, each with its value for the side to move"))
        .override_usage(tr!("ttt3d-engine openings [OPTIONS]"))
        .arg(number("pieces", tr!("The most pieces in a position, up to 3"), "3", 0..=MAX_PIECES))
}

fn solve() -> Command {
    command("solve", tr!("Prove the values of those positions, or go on with an unfinished table of them"))
        .override_usage(tr!("ttt3d-engine solve [OPTIONS] FILE"))
        .arg(path("file", tr!("FILE"), tr!("Where to write it")).required(true))
        .args(proof_limits())
}

fn verify() -> Command {
    command("verify", tr!("Check that a book wins against every reply"))
        .override_usage(tr!("ttt3d-engine verify [OPTIONS] [FILE]"))
        .args([path("file", tr!("FILE"), tr!("The book to check; by default the built-in one")), size_option("size")])
}

fn bench() -> Command {
    command("bench", tr!("Measure the speed of a fixed set of searches"))
        .override_usage(tr!("ttt3d-engine bench [OPTIONS]"))
        .arg(threads())
}

fn train() -> Command {
    command("train", tr!("Train an evaluation network by self-play"))
        .override_usage(tr!("ttt3d-engine train [OPTIONS] FILE"))
        .args([
            path("file", tr!("FILE"), tr!("The network to write, or to train further")).required(true),
            size_option("size"),
            number("positions", tr!("How many positions to learn from"), "2000000", 1..=NO_LIMIT),
        ])
}

fn puzzles() -> Command {
    command("puzzles", tr!("Generate a collection of puzzles"))
        .override_usage(tr!("ttt3d-engine puzzles [OPTIONS] FILE"))
        .args([
            path("file", tr!("FILE"), tr!("Where to write it")).required(true),
            number("seed", tr!("Another seed gives other puzzles"), "1", 1..=NO_LIMIT),
            option("defence", tr!("Find moves that do not lose, instead of wins")).action(ArgAction::SetTrue),
        ])
}

fn calibrate() -> Command {
    command("calibrate", tr!("Measure how well a review’s chances foretell results"))
        .override_usage(tr!("ttt3d-engine calibrate [OPTIONS]"))
        .args([
            size_option("size"),
            number("games", tr!("How many games each level plays against itself; by default 100"), "100", 1..=NO_LIMIT),
            number("seed", tr!("Another seed gives other games"), "1", 1..=NO_LIMIT),
        ])
}

fn play_match() -> Command {
    let player_help = tr!(
        "A strength from 0 to 100, or a name below. Limits may follow: 100,movetime=500,threads=2 or 100,nodes=2000"
    );
    command("match", tr!("Play a match, and print the result for the first player named"))
        .after_help(named_players())
        .override_usage(tr!("ttt3d-engine match [OPTIONS] PLAYER OPPONENT"))
        .args([
            entrant("player", tr!("PLAYER"), player_help).display_order(0),
            entrant("opponent", tr!("OPPONENT"), tr!("Written in the same way")).display_order(1),
            size_option("size"),
            number("games", tr!("How many games to play; by default 100"), "100", 1..=NO_LIMIT),
            option("side", tr!("Whether the player moves first or second; by default they take turns"))
                .value_name("first|second|both")
                .value_parser(parse_side)
                .default_value("both")
                .hide_default_value(true),
            number("opening", tr!("Begin each game with so many random moves, up to 20"), "0", 0..=20),
            number("warm-up", tr!("Play so many games first that do not count"), "0", 0..=NO_LIMIT),
            number("seed", tr!("Another seed gives other games"), "1", 1..=NO_LIMIT),
        ])
}

fn threads() -> Arg {
    number("threads", tr!("How many threads to search with"), "1", 1..=Resources::MAX_THREADS)
}

fn entrant(id: &'static str, value_name: String, help: String) -> Arg {
    Arg::new(id)
        .value_name(value_name)
        .help(help)
        .help_heading(tr!("Arguments"))
        .required(true)
        .value_parser(|text: &str| parse_entrant(text).ok_or(""))
}

fn parse_side(word: &str) -> Result<Option<Side>, &'static str> {
    match word {
        "first" => Ok(Some(Side::First)),
        "second" => Ok(Some(Side::Second)),
        "both" => Ok(None),
        _ => Err(""),
    }
}

/// Lists the players of a match that have a name, one to a line.
fn named_players() -> String {
    let row = |name: &str, description: String| format!("  {name:<10} {description}\n");
    let mut rows = row("matching", tr!("The strength that follows the other player’s results"));
    for kind in PartnerKind::iter() {
        rows += &row(&kind.to_string(), describe(kind));
    }
    rows
}

fn describe(partner: PartnerKind) -> String {
    match partner {
        PartnerKind::Random => tr!("Takes any empty cell"),
        PartnerKind::Blocker => tr!("Fills a line or blocks one, and otherwise takes any cell"),
        PartnerKind::Counter => tr!("Takes the cell with the most and fullest open lines"),
        PartnerKind::Forcer => tr!("Counts lines too, plays forced wins and avoids the opponent’s"),
        PartnerKind::AlphaBeta => tr!("Looks five moves ahead"),
        PartnerKind::Rote => tr!("Wins three games from the opening book, and then repeats them"),
    }
}
