//! `ttt3d skin make`: the designer without a window.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};
use ttt3d_skin::{Crop, Library, PictureError};

use crate::cli::usage::{command, option, path, required_path};
use crate::cli::{CommandError, print};
use crate::design::{Design, LayerLayout, Material, OwnPicture, Piece, Shape, bundled};
use crate::i18n::{tr, trc};
use crate::paint::Rgb;
use crate::wording;

/// The options for a player's picture, shape, colour, crop and size.
const PIECE_OPTIONS: [[&str; 5]; 2] =
    [["player1", "shape1", "colour1", "crop1", "size1"], ["player2", "shape2", "colour2", "crop2", "size2"]];

pub fn grammar() -> Command {
    let picture = |name, help| option(name, help).value_name(tr!("PICTURE")).value_parser(value_parser!(PathBuf));
    let colour = |name, help| option(name, help).value_name("#rrggbb").value_parser(str::parse::<Rgb>);
    let parse_size = |word: &str| word.parse().ok().filter(|size| Piece::SIZES.contains(size)).ok_or("");
    let pieces = PIECE_OPTIONS.into_iter().zip(1..).flat_map(|([own, shape, ink, crop, size], number)| {
        [
            picture(own, tr!("A picture as player {number}’s piece", number = number)),
            choice::<Shape>(shape, tr!("Or else its shape"), "cross|ring|stone|star|heart|square|triangle"),
            colour(ink, tr!("The colour of the shape, or of a round picture’s rim")),
            choice::<Crop>(crop, tr!("Which part of the picture to use"), "round|cut-out|whole"),
            option(size, tr!("The piece’s size, in per cent")).value_name("50..125").value_parser(parse_size),
        ]
    });
    command("make", tr!("Design a look in all three sizes"))
        .override_usage(tr!("ttt3d skin make FOLDER [OPTIONS]"))
        .args([
            path("folder", tr!("FOLDER"), tr!("Where to put the skin’s folder")).required(true),
            option("name", tr!("What to call it")).value_name(trc!("of a thing", "NAME")),
            option("author", tr!("Who made it")).value_name(tr!("NAME")),
            option("from", tr!("Start from a bundled or designed look")).value_name(tr!("NAME-OR-FILE")),
            choice::<LayerLayout>("layout", tr!("How the layers lie"), "stacked|flat"),
            choice::<Material>("material", tr!("What the board is made of"), "tiles|wood|paper|slate|plain"),
            colour("colour", tr!("The board’s colour")),
            picture("background", tr!("A picture behind a board of glass")),
        ])
        .args(pieces)
}

/// The words are those of the design's file.
fn choice<T: DeserializeOwned + Clone + Send + Sync + 'static>(name: &'static str, help: String, words: &str) -> Arg {
    let parse = |word: &str| T::deserialize(StrDeserializer::<Error>::new(&word.to_lowercase().replace('-', "_")));
    option(name, help).value_name(words.to_owned()).value_parser(parse)
}

pub fn run(arguments: &ArgMatches, library: &Library) -> Result<ExitCode, CommandError> {
    let (folder, design) = (required_path(arguments, "folder"), design(arguments, library)?);
    let look = design.draw_look().map_err(|_| CommandError::at(folder, wording::design::no_memory()))?;
    let files = look.write_below(folder).map_err(|error| CommandError::of_file(folder, &error))?;
    if look.drafts().any(|draft| design.has_alike_players(&draft.to_skin())) {
        eprintln!("{}", wording::design::alike_players());
    }
    print(&files.iter().map(|file| format!("{}\n", file.display())).collect::<String>())
}

fn design(arguments: &ArgMatches, library: &Library) -> Result<Design, CommandError> {
    let text = |name| arguments.get_one::<String>(name).filter(|text| !text.trim().is_empty()).cloned();
    let picture = |name, open: fn(&Path) -> Result<OwnPicture, PictureError>| {
        let read =
            |path: &PathBuf| open(path).map_err(|error| CommandError::at(path, wording::skin::picture_error(&error)));
        arguments.get_one(name).map(read).transpose()
    };
    let mut design = text("from").map_or_else(|| Ok(bundled::default()), |name| find(&name, library))?;
    design.name = text("name").unwrap_or_else(|| tr!("My skin"));
    design.author = text("author").unwrap_or_default();
    set(&mut design.layout, arguments, "layout");
    if let Some(&material) = arguments.get_one("material") {
        design.set_material(material);
    }
    if let Some(background) = picture("background", OwnPicture::for_background)? {
        design.set_background(background);
    }
    set(&mut design.board.colour, arguments, "colour");
    for (piece, [own, shape, colour, crop, size]) in design.pieces.iter_mut().zip(PIECE_OPTIONS) {
        if let Some(&shape) = arguments.get_one(shape) {
            piece.set_shape(shape);
        }
        if let Some(picture) = picture(own, OwnPicture::for_piece)? {
            piece.set_picture(picture);
        }
        set(&mut piece.colour, arguments, colour);
        set(&mut piece.crop, arguments, crop);
        set(&mut piece.size, arguments, size);
    }
    Ok(design)
}

fn set<T: Copy + Send + Sync + 'static>(field: &mut T, arguments: &ArgMatches, name: &str) {
    *field = arguments.get_one(name).copied().unwrap_or(*field);
}

fn find(name: &str, library: &Library) -> Result<Design, CommandError> {
    if let Some(design) = bundled::find(name) {
        return Ok(design);
    }
    let located = library.locate(name).and_then(|source| source.path().map(Path::to_owned));
    let path = &located.unwrap_or_else(|| name.into());
    let package = library.open(path).map_err(|error| CommandError(wording::skin::error(&error)))?;
    let design =
        Design::of(&package.looks()[0]).map_err(|error| CommandError::at(path, wording::store::load_error(&error)))?;
    design.ok_or_else(|| CommandError::at(path, tr!("This skin was not made in the designer.")))
}
