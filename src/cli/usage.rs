//! Parsing a command line, with its help and its errors in the user's language.

use std::error::Error;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use ttt3d_core::rules::Size;

use crate::i18n::tr;

const USAGE_ERROR: u8 = 2;
/// The options that every command has are listed after its own.
pub const LAST: usize = 1000;

/// Parses the arguments. If it has printed the help, the version or an error instead, it fails with the exit status.
pub fn parse(command: Command) -> Result<ArgMatches, ExitCode> {
    let program = command.get_name().to_owned();
    let command = command.version(env!("CARGO_PKG_VERSION")).disable_version_flag(true).args([
        option("help", tr!("Print this help")).short('h').action(ArgAction::Help).global(true).display_order(LAST),
        option("version", tr!("Print the version")).short('V').action(ArgAction::Version).display_order(LAST),
    ]);
    command.try_get_matches().map_err(|error| report(&program, &error))
}

/// Prints what stopped the parsing. Clap counts the help and the version as errors too.
fn report(program: &str, error: &clap::Error) -> ExitCode {
    let is_help_or_version = !error.use_stderr();
    if is_help_or_version {
        return if error.print().is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE };
    }
    let advice = tr!("Run “{program} --help” to see how the command is used.", program = program);
    eprintln!("{program}: {}\n{advice}", error_message(error));
    ExitCode::from(USAGE_ERROR)
}

pub fn value<T: Copy + Send + Sync + 'static>(matches: &ArgMatches, id: &str) -> T {
    *matches.get_one(id).expect("the option has a default")
}

pub fn required_path<'a>(matches: &'a ArgMatches, id: &str) -> &'a Path {
    matches.get_one::<PathBuf>(id).expect("the argument is required")
}

pub fn command(name: &'static str, about: String) -> Command {
    Command::new(name)
        .about(about)
        .help_template(format!("{{about}}\n\n{}:\n  {{usage}}\n\n{{all-args}}{{after-help}}", tr!("Usage")))
        .subcommand_help_heading(tr!("Commands"))
        .disable_help_flag(true)
        .disable_help_subcommand(true)
}

pub fn path(id: &'static str, name: String, help: String) -> Arg {
    Arg::new(id).value_name(name).help(help).help_heading(tr!("Arguments")).value_parser(value_parser!(PathBuf))
}

pub fn option(name: &'static str, help: String) -> Arg {
    Arg::new(name).long(name).help(help).help_heading(tr!("Options"))
}

#[derive(Debug, thiserror::Error)]
#[error("not within {0:?}")]
struct OutOfRange(RangeInclusive<usize>);

pub fn number(name: &'static str, help: String, default: &'static str, range: RangeInclusive<usize>) -> Arg {
    let parse = move |word: &str| match word.parse::<usize>() {
        Ok(number) if range.contains(&number) => Ok(number),
        _ => Err(OutOfRange(range.clone())),
    };
    option(name, help).value_name("N").value_parser(parse).default_value(default).hide_default_value(true)
}

pub fn size_option(name: &'static str) -> Arg {
    let parse = |word: &str| word.parse().ok().and_then(Size::from_edge).ok_or("");
    let size = option(name, tr!("The size of the board")).value_name("3|4|5").value_parser(parse);
    size.default_value("4").hide_default_value(true)
}

fn error_message(error: &clap::Error) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let argument = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    if let Some(OutOfRange(range)) = error.source().and_then(|cause| cause.downcast_ref()) {
        return tr!(
            "{argument} needs a whole number from {min} to {max}, not “{value}”.",
            argument = argument,
            min = range.start(),
            max = range.end(),
            value = value
        );
    }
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
        ErrorKind::ArgumentConflict if context(ContextKind::PriorArg) != argument => {
            tr!(
                "{argument} cannot be used together with {other}.",
                argument = argument,
                other = context(ContextKind::PriorArg)
            )
        }
        ErrorKind::InvalidUtf8 => tr!("An argument is not valid UTF-8."),
        _ => tr!("“{argument}” is not expected here.", argument = argument),
    }
}
