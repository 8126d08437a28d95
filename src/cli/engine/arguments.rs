//! The grammar of the `ttt3d-engine` command line.

use clap::{Arg, ArgAction, Command};
use ttt3d_core::rules::Side;
use ttt3d_engine::Resources;
use ttt3d_engine::sparring::PartnerKind;

use super::matches::parse_entrant;
use crate::cli::usage::{command, number, option, path, size_option};
use crate::i18n::tr;

/// The largest of a number that has no limit of its own.
const ANY: usize = u32::MAX as usize;

pub fn grammar() -> Command {
    let size = size_option("size");
    let threads = number("threads", tr!("How many threads to search with"), "1", 1..=Resources::MAX_THREADS);

    let prove = command("prove", tr!("Compute an opening book, or go on with an unfinished one"))
        .override_usage(tr!("ttt3d-engine prove [OPTIONS] [FILE]"))
        .args([
            path("file", tr!("FILE"), tr!("The book to write; by default book-4.txt, or as the size has it")),
            size.clone(),
            option("first", tr!("Prove that this first move wins")).value_name(tr!("CELL")),
            threads.clone(),
            number(
                "hash",
                tr!("How many megabytes the search may remember"),
                "1024",
                1..=Resources::MAX_HASH_MEGABYTES,
            ),
            number("seconds", tr!("Stop after this time"), "31536000", 1..=ANY),
        ]);
    let verify = command("verify", tr!("Check that a book wins against every reply"))
        .override_usage(tr!("ttt3d-engine verify [OPTIONS] [FILE]"))
        .args([path("file", tr!("FILE"), tr!("The book to check; by default the built-in one")), size.clone()]);
    let bench = command("bench", tr!("Measure the speed of a fixed set of searches"))
        .override_usage(tr!("ttt3d-engine bench [OPTIONS]"))
        .arg(threads);
    let train = command("train", tr!("Train an evaluation network by self-play"))
        .override_usage(tr!("ttt3d-engine train [OPTIONS] FILE"))
        .args([
            path("file", tr!("FILE"), tr!("The network to write, or to train further")).required(true),
            size.clone(),
            number("positions", tr!("How many positions to learn from"), "2000000", 1..=ANY),
        ]);

    let puzzles = command("puzzles", tr!("Generate a collection of puzzles"))
        .override_usage(tr!("ttt3d-engine puzzles [OPTIONS] FILE"))
        .args([
            path("file", tr!("FILE"), tr!("Where to write it")).required(true),
            number("seed", tr!("Another seed gives other puzzles"), "1", 1..=ANY),
            option("defence", tr!("Find moves that do not lose, instead of wins")).action(ArgAction::SetTrue),
        ]);
    let calibrate = command("calibrate", tr!("Measure how well a review’s chances foretell results"))
        .override_usage(tr!("ttt3d-engine calibrate [OPTIONS]"))
        .args([
            size.clone(),
            number("games", tr!("How many games each level plays against itself; by default 100"), "100", 1..=ANY),
            number("seed", tr!("Another seed gives other games"), "1", 1..=ANY),
        ]);

    command(
        "ttt3d-engine",
        tr!("The engine of Tic Tac Toe 3D. Without a command, it speaks UGI on standard input and output."),
    )
    .override_usage(tr!("ttt3d-engine [COMMAND]"))
    .subcommands([prove, verify, bench, play_match(size), train, puzzles, calibrate])
}

fn play_match(size: Arg) -> Command {
    let entrant = |id, name: String, help: String| {
        let argument = Arg::new(id).value_name(name).help(help).help_heading(tr!("Arguments"));
        argument.required(true).value_parser(|text: &str| parse_entrant(text).ok_or(""))
    };
    let side = |word: &str| match word {
        "first" => Ok(Some(Side::First)),
        "second" => Ok(Some(Side::Second)),
        _ => (word == "both").then_some(None).ok_or(""),
    };
    let players = tr!(
        "A strength from 0 to 100, or a name below. Limits may follow: 100,movetime=500,threads=2 or 100,nodes=2000"
    );
    let partners = PartnerKind::BY_NAME.map(|(name, kind)| (name, describe(kind)));
    let names = [("matching", tr!("The strength that follows the other player’s results"))].into_iter().chain(partners);
    let names: String = names.map(|(name, description)| format!("  {name:<10} {description}\n")).collect();
    command("match", tr!("Play a match, and print the result for the first player named"))
        .after_help(names)
        .override_usage(tr!("ttt3d-engine match [OPTIONS] PLAYER OPPONENT"))
        .args([
            entrant("player", tr!("PLAYER"), players).display_order(0),
            entrant("opponent", tr!("OPPONENT"), tr!("Written in the same way")).display_order(1),
            size,
            number("games", tr!("How many games to play; by default 100"), "100", 1..=ANY),
            option("side", tr!("Whether the player moves first or second; by default they take turns"))
                .value_name("first|second|both")
                .value_parser(side)
                .default_value("both")
                .hide_default_value(true),
            number("opening", tr!("Begin each game with so many random moves, up to 20"), "0", 0..=20),
            number("warm-up", tr!("Play so many games first that do not count"), "0", 0..=ANY),
            number("seed", tr!("Another seed gives other games"), "1", 1..=ANY),
        ])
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
