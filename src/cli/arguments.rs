//! The command line's grammar, with its help and its complaints in the user's language.

use std::path::PathBuf;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};

use crate::i18n::{Language, tr};
use crate::rules::Level;
use crate::series::Seat;

const WRONG_USAGE: u8 = 2;

/// Looks ahead for `--language`, which decides how the other arguments are complained about.
pub fn language() -> Option<Language> {
    let words: Vec<String> = std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
    let code = words.iter().enumerate().find_map(|(index, word)| match word.strip_prefix("--language")? {
        "" => words.get(index + 1).map(String::as_str),
        attached => attached.strip_prefix('='),
    });
    Language::from_code(code?)
}

/// Fails with the exit status, once it has printed the help, the version or a complaint.
pub fn parse() -> Result<ArgMatches, ExitCode> {
    grammar().try_get_matches().map_err(|error| {
        if !error.use_stderr() {
            return error.print().map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS);
        }
        eprintln!("ttt3d: {}\n{}", complaint(&error), tr!("Run “ttt3d --help” to see how the command is used."));
        ExitCode::from(WRONG_USAGE)
    })
}

fn grammar() -> Command {
    let show = command("show", tr!("Print a saved game: players, score, moves and board"))
        .override_usage(tr!("ttt3d game show FILE"))
        .arg(path("file", tr!("FILE"), tr!("A saved game")).required(true));
    let game = command("game", tr!("Work with saved games"))
        .override_usage(tr!("ttt3d game COMMAND"))
        .subcommand_required(true)
        .subcommand(show);
    let manual = command("manual", tr!("Write the HTML manual in every language"))
        .override_usage(tr!("ttt3d manual FOLDER"))
        .arg(path("folder", tr!("FOLDER"), tr!("Where to write it")).required(true));

    command("ttt3d", tr!("Play tic-tac-toe in three dimensions"))
        .override_usage([tr!("ttt3d [OPTIONS] [SAVED-GAME]"), tr!("ttt3d COMMAND")].join("\n  "))
        .version(env!("CARGO_PKG_VERSION"))
        .disable_version_flag(true)
        .subcommands([game, manual])
        .args([
            path("file", tr!("SAVED-GAME"), tr!("A saved game to open")),
            option("skin", tr!("Use this skin for this run")).value_name(tr!("NAME-OR-FILE")),
            option("language", tr!("Use this language for this run"))
                .value_name("en|sk")
                .value_parser(|code: &str| Language::from_code(code).ok_or(""))
                .global(true),
            option("opponent", tr!("Play a person, or the computer at this level, for this run"))
                .value_name("human|1..5")
                .value_parser(parse_opponent),
            option("help", tr!("Print this help")).short('h').action(ArgAction::Help).global(true),
            option("version", tr!("Print the version")).short('V').action(ArgAction::Version),
        ])
}

fn command(name: &'static str, about: String) -> Command {
    Command::new(name)
        .about(about)
        .help_template(format!("{{about}}\n\n{}:\n  {{usage}}\n\n{{all-args}}", tr!("Usage")))
        .subcommand_help_heading(tr!("Commands"))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
}

fn path(id: &'static str, name: String, help: String) -> Arg {
    Arg::new(id).value_name(name).help(help).help_heading(tr!("Arguments")).value_parser(value_parser!(PathBuf))
}

fn option(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).help(help).help_heading(tr!("Options"))
}

fn parse_opponent(word: &str) -> Result<Seat, &'static str> {
    if word.eq_ignore_ascii_case("human") {
        return Ok(Seat::Person);
    }
    word.parse().ok().and_then(Level::from_number).map(Seat::Computer).ok_or("")
}

fn complaint(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (argument, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => tr!("{argument} needs a value.", argument = argument),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            tr!("“{value}” is not a value of {argument}.", value = value, argument = argument)
        }
        ErrorKind::MissingRequiredArgument => tr!("{argument} is missing.", argument = argument),
        ErrorKind::MissingSubcommand => {
            tr!("One of these commands is needed: {commands}.", commands = context(ContextKind::ValidSubcommand))
        }
        ErrorKind::InvalidSubcommand => {
            tr!("There is no command “{command}”.", command = context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::InvalidUtf8 => tr!("An argument is not valid UTF-8."),
        _ => tr!("“{argument}” is not expected here.", argument = argument),
    }
}
