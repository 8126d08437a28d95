//! `ttt3d skin`, and its commands `check`, `preview` and `new`.

use std::process::ExitCode;
use std::rc::Rc;

use clap::ArgMatches;
use ttt3d_core::rules::{Game, Size};
use ttt3d_skin::{Draft, Library, LookDraft, Package, Pixel, Role, Skin, pixels, stem_for};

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

fn open(arguments: &ArgMatches, library: &Library) -> Result<Package, CommandError> {
    let path = required_path(arguments, "file");
    let name = path.to_str().filter(|name| !name.contains(['/', '.']));
    let named = name.and_then(|name| library.locate(name)).map(Package::of_skin);
    match (Package::open(path), named) {
        (Ok(package), _) if path.exists() => Ok(package),
        (_, Some(named)) => Ok(named),
        (package, None) => package.map_err(|error| CommandError(wording::skin::error(&error))),
    }
}

/// Warnings go to standard error, and are no failure.
fn warn(skin: &Skin) {
    if !skin.warnings.is_empty() {
        eprintln!("{}", wording::skin::faults(&skin.source, &skin.warnings));
    }
}

/// A line for each skin that works.
fn check(package: &Package, as_json: bool) -> Result<ExitCode, CommandError> {
    let mut errors = Vec::new();
    for source in package.sources() {
        match Skin::load(source.clone()).inspect(warn) {
            Ok(skin) => drop(print(&(report(&skin, as_json) + "\n"))?),
            Err(error) => errors.push(error),
        }
    }
    sharing::status(&errors)
}

fn report(skin: &Skin, as_json: bool) -> String {
    let description = &skin.description;
    if as_json {
        serde_json::json!({
            "name": description.name,
            "author": description.author,
            "dimension": description.size.edge(),
            "radius": description.radius,
            "center": description.center.to_array(),
            "nodes": description.nodes.iter().map(Pixel::to_array).collect::<Vec<_>>(),
        })
        .to_string()
    } else {
        tr!(
            "“{name}” is a working skin for a {size} board.",
            name = wording::skin::name(description),
            size = description.size
        )
    }
}

fn preview(package: &Package, arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let skin = package.skin_to_try(value(arguments, "dimension")).inspect(warn);
    let skin = skin.map_err(|error| CommandError(wording::skin::error(&error)))?;
    let moves = arguments.get_one::<String>("moves").map_or("", String::as_str);
    let game =
        Game::from_notation(skin.size(), moves).map_err(|bad| CommandError(wording::store::notation_error(&bad)))?;
    let (path, extent) = (required_path(arguments, "picture"), skin.picture(Role::Grid).extent());
    let picture = paint::preview::render(Rc::new(skin), game.position(), extent);
    write_file(path, &pixels::png(&picture.map_err(|_| CommandError::at(path, wording::design::no_memory()))?))
}

fn new(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let (folder, size) = (required_path(arguments, "folder"), value::<Size>(arguments, "dimension"));
    let absolute = std::path::absolute(folder).unwrap_or(folder.to_owned());
    let stem = stem_for(&absolute.file_name().unwrap_or_default().to_string_lossy());
    let files = LookDraft::single(Draft::starter(size, &stem), &stem)
        .write_into(folder)
        .map_err(|error| CommandError::of_file(folder, &error))?;
    print(&format!("{}\n", files[0].display()))
}
