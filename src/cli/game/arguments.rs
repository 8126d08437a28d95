//! The grammar of the `ttt3d` command line.

use clap::{Arg, ArgAction, ArgGroup, Command};
use ttt3d_app::net::{Address, Code, PublicUrl};
use ttt3d_core::level::Level;
use ttt3d_core::series::{MAX_NAME_LENGTH, Seat, tidy_name};

use crate::cli::usage::{LAST, command, option, path, size_option};
use crate::i18n::{Language, tr};

/// Looks ahead for `--language`, which decides how the other arguments are complained about.
pub fn language() -> Option<Language> {
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    for (index, word) in words.iter().enumerate() {
        if word == "--language" {
            return Language::from_code(words.get(index + 1)?);
        }
        if let Some(code) = word.strip_prefix("--language=") {
            return Language::from_code(code);
        }
    }
    None
}

pub fn grammar() -> Command {
    command("ttt3d", tr!("Play tic-tac-toe in three dimensions"))
        .override_usage([tr!("ttt3d [OPTIONS] [SAVED-GAME]"), tr!("ttt3d COMMAND")].join("\n  "))
        .subcommands([game(), skin(), manual()])
        .args([
            path("file", tr!("SAVED-GAME"), tr!("A saved game to open, or a skin file, folder or ZIP archive to try")),
            option("skin", tr!("Use this skin for this run")).value_name(tr!("NAME-OR-FILE")),
            option("language", tr!("Use this language for this run"))
                .display_order(LAST)
                .value_name(Language::all().map(Language::code).join("|"))
                .value_parser(|code: &str| Language::from_code(code).ok_or(""))
                .global(true),
            option("opponent", tr!("Play a person, or the computer at this level, for this run"))
                .value_name("human|1..5")
                .value_parser(parse_opponent),
        ])
        .args(table_options())
        .groups([
            ArgGroup::new("place").args(["table", "host", "join"]),
            ArgGroup::new("network").args(["host", "join"]),
        ])
}

fn game() -> Command {
    let show = command("show", tr!("Print a saved game: players, score, moves and board"))
        .override_usage(tr!("ttt3d game show FILE"))
        .arg(path("file", tr!("FILE"), tr!("A saved game")).required(true));
    let review = command("review", tr!("Print a saved game’s turning points, and the chances after each move"))
        .override_usage(tr!("ttt3d game review FILE [--json] [--perfect]"))
        .args([
            path("file", tr!("FILE"), tr!("A saved game")).required(true),
            option("json", tr!("Print it as JSON")).action(ArgAction::SetTrue),
            option("perfect", tr!("Add the result with perfect play, which takes longer")).action(ArgAction::SetTrue),
        ]);
    command("game", tr!("Work with saved games"))
        .override_usage(tr!("ttt3d game COMMAND"))
        .subcommand_required(true)
        .subcommands([show, review])
}

fn manual() -> Command {
    command("manual", tr!("Write the HTML manual in every language"))
        .override_usage(tr!("ttt3d manual FOLDER [--man]"))
        .arg(path("folder", tr!("FOLDER"), tr!("Where to write it")).required(true))
        .arg(option("man", tr!("Write the man page instead")).action(ArgAction::SetTrue))
}

fn table_options() -> [Arg; 6] {
    let address = |name, help| {
        option(name, help).value_name(tr!("ADDRESS:PORT")).value_parser(|word: &str| Address::parse(word).ok_or(""))
    };
    [
        option("table", tr!("Start at the Tic⁴ table")).action(ArgAction::SetTrue),
        address("host", tr!("Host a network table, and print its link")),
        option("public-url", tr!("The address at which a proxy or a tunnel shows the hosted table"))
            .value_name("URL")
            .value_parser(|word: &str| PublicUrl::parse(word).ok_or(""))
            .requires("host"),
        address("join", tr!("Join a network table")).requires("code"),
        option("code", tr!("The network table’s six digits"))
            .value_name(tr!("CODE"))
            .value_parser(|word: &str| Code::parse(word).ok_or(""))
            .requires("network"),
        option("name", tr!("Your name at the network table"))
            .value_name(tr!("NAME"))
            .value_parser(parse_name)
            .requires("network"),
    ]
}

fn skin() -> Command {
    let file = path("file", tr!("FILE"), tr!("A skin’s file or name, a folder or a ZIP archive")).required(true);
    let check = command("check", tr!("Check a skin and its pictures"))
        .override_usage(tr!("ttt3d skin check FILE [--json]"))
        .args([file.clone(), option("json", tr!("Print what was read, as JSON")).action(ArgAction::SetTrue)]);
    let preview = command("preview", tr!("Draw a skin into a PNG picture"))
        .override_usage(tr!("ttt3d skin preview FILE PICTURE [--moves MOVES] [--dimension N]"))
        .args([
            file.clone(),
            path("picture", tr!("PICTURE"), tr!("Where to write it")).required(true),
            option("moves", tr!("Pieces to place, such as “Aa1 Bb2”")).value_name(tr!("MOVES")),
            size_option("dimension").help(tr!("The size to draw, if there are several")),
        ]);
    let new = command("new", tr!("Write a working skin to start from"))
        .override_usage(tr!("ttt3d skin new FOLDER [--dimension N]"))
        .args([path("folder", tr!("FOLDER"), tr!("Where to write it")).required(true), size_option("dimension")]);
    let export = command("export", tr!("Pack skins and their pictures into one ZIP archive"))
        .override_usage(tr!("ttt3d skin export FILE ARCHIVE"))
        .args([file.clone(), path("archive", tr!("ARCHIVE"), tr!("Where to write it")).required(true)]);
    let install = command("install", tr!("Copy skins into your own folder, without overwriting any"))
        .override_usage(tr!("ttt3d skin install FILE"))
        .arg(file);
    command("skin", tr!("Work with skins"))
        .override_usage(tr!("ttt3d skin COMMAND"))
        .subcommand_required(true)
        .subcommands([super::make::grammar(), check, preview, new, export, install])
}

fn parse_name(typed: &str) -> Result<String, &'static str> {
    let name = tidy_name(typed);
    if name.chars().count() <= MAX_NAME_LENGTH { Ok(name) } else { Err("") }
}

fn parse_opponent(word: &str) -> Result<Seat, &'static str> {
    if word.eq_ignore_ascii_case("human") {
        return Ok(Seat::Person);
    }
    let level = word.parse().ok().and_then(Level::from_number);
    level.map(Seat::Computer).ok_or("")
}
