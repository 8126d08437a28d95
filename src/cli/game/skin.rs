//! `ttt3d skin`, and its commands `check`, `preview` and `new`.

use std::path::Path;
use std::process::ExitCode;
use std::rc::Rc;

use clap::ArgMatches;
use ttt3d_core::rules::{Game, Size};
use ttt3d_skin::{Description, Draft, Library, LookDraft, Package, Pixel, Role, Skin, pixels, stem_for};

use super::{make, sharing};
use crate::cli::usage::{required_path, value};
use crate::cli::{CommandError, print, write_file};
use crate::i18n::tr;
use crate::{paint, wording};

pub fn run(command: &ArgMatches, library: &Library) -> Result<ExitCode, CommandError> {
    match command.subcommand().expect("a subcommand is required") {
        ("check", arguments) => check(&open(arguments, library)?, arguments.get_flag("json")),
        ("preview", arguments) => preview(&open(arguments, library)?, arguments),
        ("export", arguments) => sharing::export(&open(arguments, library)?, required_path(arguments, "archive")),
        ("install", arguments) => sharing::install(&open(arguments, library)?, library),
        ("make", arguments) => make::run(arguments, library),
        (_, arguments) => new(arguments),
    }
}

/// Opens the skins at a path. If there are none there, the argument may be a skin's name.
fn open(arguments: &ArgMatches, library: &Library) -> Result<Package, CommandError> {
    let path = required_path(arguments, "file");
    let opened = Package::open(path);
    let is_at_path = opened.is_ok() && path.exists();
    if !is_at_path && let Some(named) = find_by_name(path, library) {
        return Ok(named);
    }
    opened.map_err(|error| CommandError(wording::skin::error(&error)))
}

fn find_by_name(argument: &Path, library: &Library) -> Option<Package> {
    let name = argument.to_str()?;
    if name.contains(['/', '.']) {
        return None;
    }
    library.locate(name).map(Package::of_skin)
}

/// Warnings go to standard error, and are no failure.
fn warn(skin: &Skin) {
    if !skin.warnings.is_empty() {
        eprintln!("{}", wording::skin::faults(&skin.source, &skin.warnings));
    }
}

/// Prints a line for each skin that works.
fn check(package: &Package, as_json: bool) -> Result<ExitCode, CommandError> {
    let mut errors = Vec::new();
    for source in package.sources() {
        match Skin::load(source.clone()) {
            Ok(skin) => {
                warn(&skin);
                let report = if as_json { json_report(&skin.description) } else { text_report(&skin.description) };
                print(&format!("{report}\n"))?;
            }
            Err(error) => errors.push(error),
        }
    }
    sharing::status(&errors)
}

fn json_report(description: &Description) -> String {
    let report = serde_json::json!({
        "name": description.name,
        "author": description.author,
        "dimension": description.size.edge(),
        "radius": description.radius,
        "center": description.center.to_array(),
        "nodes": description.nodes.iter().map(Pixel::to_array).collect::<Vec<_>>(),
    });
    report.to_string()
}

fn text_report(description: &Description) -> String {
    let name = wording::skin::name(description);
    tr!("“{name}” is a working skin for a {size} board.", name = name, size = description.size)
}

fn preview(package: &Package, arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let size: Size = value(arguments, "dimension");
    let skin = package.skin_to_try(size).map_err(|error| CommandError(wording::skin::error(&error)))?;
    warn(&skin);
    let moves = arguments.get_one::<String>("moves").map_or("", String::as_str);
    let game = Game::from_notation(skin.size(), moves)
        .map_err(|error| CommandError(wording::store::notation_error(&error)))?;

    let path = required_path(arguments, "picture");
    let extent = skin.picture(Role::Grid).extent();
    let picture = paint::preview::render(Rc::new(skin), game.position(), extent)
        .map_err(|_| CommandError::at(path, wording::design::no_memory()))?;
    write_file(path, &pixels::png(&picture))
}

fn new(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let folder = required_path(arguments, "folder");
    let size: Size = value(arguments, "dimension");
    let absolute = std::path::absolute(folder).unwrap_or(folder.to_owned());
    let stem = stem_for(&absolute.file_name().unwrap_or_default().to_string_lossy());
    let look = LookDraft::single(Draft::starter(size, &stem), &stem);
    let files = look.write_into(folder).map_err(|error| CommandError::of_file(folder, &error))?;
    print(&format!("{}\n", files[0].display()))
}
