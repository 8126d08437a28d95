//! `ttt3d skin make`: the designer without a window.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::{Arg, ArgMatches, Command, value_parser};
use serde::de::DeserializeOwned;
use serde::de::value::{Error, StrDeserializer};
use strum::VariantNames;
use ttt3d_app::design::{Design, LayerLayout, Material, OwnPicture, PictureSource, Piece, Shape, bundled};
use ttt3d_skin::{Crop, Frame, Library, PictureError, Source};

use crate::cli::usage::{command, option, path, required_path};
use crate::cli::{CommandError, print};
use crate::design::draw_draft;
use crate::i18n::{tr, trc};
use crate::paint::Rgb;
use crate::{desktop_pictures, wording};

/// The names of the options for one player's piece.
struct PieceOptions {
    player_number: u8,
    picture: &'static str,
    shape: &'static str,
    colour: &'static str,
    crop: &'static str,
    frame: &'static str,
    size: &'static str,
}

const PIECE_OPTIONS: [PieceOptions; 2] = [
    PieceOptions {
        player_number: 1,
        picture: "player1",
        shape: "shape1",
        colour: "colour1",
        crop: "crop1",
        frame: "frame1",
        size: "size1",
    },
    PieceOptions {
        player_number: 2,
        picture: "player2",
        shape: "shape2",
        colour: "colour2",
        crop: "crop2",
        frame: "frame2",
        size: "size2",
    },
];

pub fn grammar() -> Command {
    command("make", tr!("Design a look in all three sizes"))
        .override_usage(tr!("ttt3d skin make FOLDER [OPTIONS]"))
        .args([
            path("folder", tr!("FOLDER"), tr!("Where to put the skin’s folder")).required(true),
            option("name", tr!("What to call it")).value_name(trc!("of a thing", "NAME")),
            option("author", tr!("Who made it")).value_name(tr!("NAME")),
            option("from", tr!("Start from a bundled or designed look")).value_name(tr!("NAME-OR-FILE")),
            choice_option::<LayerLayout>("layout", tr!("How the layers lie"), "stacked|flat"),
            choice_option::<Material>("material", tr!("What the board is made of"), "tiles|wood|paper|slate|plain"),
            colour_option("colour", tr!("The board’s colour")),
            picture_option("background", tr!("A picture behind a board of glass")),
        ])
        .args(PIECE_OPTIONS.iter().flat_map(piece_grammar))
}

fn piece_grammar(names: &PieceOptions) -> [Arg; 6] {
    let parse_size = |word: &str| word.parse().ok().filter(|size| Piece::SIZES.contains(size)).ok_or("");
    [
        picture_option(names.picture, tr!("A picture as player {number}’s piece", number = names.player_number)),
        choice_option::<Shape>(names.shape, tr!("Or else its shape"), &Shape::VARIANTS.join("|")),
        colour_option(names.colour, tr!("The colour of the shape, or of a round picture’s rim")),
        choice_option::<Crop>(names.crop, tr!("How to cut the picture"), "round|cut-out|whole"),
        option(names.frame, tr!("The part of the picture to use: its middle and its width, in per cent"))
            .value_name(tr!("X,Y,WIDTH"))
            .value_parser(parse_frame),
        option(names.size, tr!("The piece’s size, in per cent")).value_name("50..125").value_parser(parse_size),
    ]
}

fn parse_frame(typed: &str) -> Result<Frame, &'static str> {
    let per_cent = |word: &str| word.trim().parse().ok().filter(|number| (0.0..=100.0).contains(number));
    match typed.split(',').map(per_cent).collect::<Vec<_>>()[..] {
        [Some(x), Some(y), Some(width)] if width > 0.0 => Ok(Frame { x, y, width }),
        _ => Err(""),
    }
}

fn picture_option(name: &'static str, help: String) -> Arg {
    option(name, help).value_name(tr!("PICTURE")).value_parser(value_parser!(PathBuf))
}

fn colour_option(name: &'static str, help: String) -> Arg {
    option(name, help).value_name("#rrggbb").value_parser(str::parse::<Rgb>)
}

/// Makes an option that takes the words that the design's file has for `T`.
fn choice_option<T>(name: &'static str, help: String, words: &str) -> Arg
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    let parse = |word: &str| {
        let as_in_file = word.to_lowercase().replace('-', "_");
        T::deserialize(StrDeserializer::<Error>::new(&as_in_file))
    };
    option(name, help).value_name(words.to_owned()).value_parser(parse)
}

pub fn run(arguments: &ArgMatches, library: &Library) -> Result<ExitCode, CommandError> {
    let folder = required_path(arguments, "folder");
    let design = design(arguments, library)?;
    let look = design.draw_look(draw_draft).map_err(|_| CommandError::at(folder, wording::design::no_memory()))?;
    let files = look.write_below(folder).map_err(|error| CommandError::of_file(folder, &error))?;
    if let Some(warning) = look.drafts().find_map(|draft| design.warning(&draft.to_skin())) {
        eprintln!("{}", wording::design::warning(warning));
    }
    let listing: String = files.iter().map(|file| format!("{}\n", file.display())).collect();
    print(&listing)
}

fn design(arguments: &ArgMatches, library: &Library) -> Result<Design, CommandError> {
    let text = |name| arguments.get_one::<String>(name).filter(|text| !text.trim().is_empty()).cloned();
    let mut design = match text("from") {
        Some(name) => find(&name, library)?,
        None => bundled::default(),
    };
    design.name = text("name").unwrap_or_else(|| tr!("My skin"));
    design.author = text("author").unwrap_or_default();
    set_if_given(&mut design.layout, arguments, "layout");
    if let Some(&material) = arguments.get_one("material") {
        design.set_material(material);
    }
    if let Some(path) = arguments.get_one::<PathBuf>("background") {
        let picture = OwnPicture::for_background(&PictureSource::File(path.clone()), desktop_pictures::load)
            .map_err(|error| bad_picture(path, &error))?;
        design.set_background(picture);
    }
    set_if_given(&mut design.board.colour, arguments, "colour");
    for (piece, names) in design.pieces.iter_mut().zip(&PIECE_OPTIONS) {
        edit_piece(piece, arguments, names)?;
    }
    Ok(design)
}

fn edit_piece(piece: &mut Piece, arguments: &ArgMatches, names: &PieceOptions) -> Result<(), CommandError> {
    if let Some(&shape) = arguments.get_one(names.shape) {
        piece.set_shape(shape);
    }
    if let Some(path) = arguments.get_one::<PathBuf>(names.picture) {
        let picture = OwnPicture::for_piece(&PictureSource::File(path.clone()), desktop_pictures::load)
            .map_err(|error| bad_picture(path, &error))?;
        piece.set_picture(picture);
    }
    set_if_given(&mut piece.colour, arguments, names.colour);
    if let Some(&crop) = arguments.get_one(names.crop) {
        piece.set_crop(crop);
    }
    if let Some(&frame) = arguments.get_one::<Frame>(names.frame) {
        if piece.picture.is_none() {
            let cause =
                tr!("--{frame} needs a picture: add --{picture}.", frame = names.frame, picture = names.picture);
            return Err(CommandError(cause));
        }
        piece.frame = Some(frame);
    }
    set_if_given(&mut piece.size, arguments, names.size);
    Ok(())
}

fn set_if_given<T: Copy + Send + Sync + 'static>(field: &mut T, arguments: &ArgMatches, name: &str) {
    if let Some(&value) = arguments.get_one(name) {
        *field = value;
    }
}

fn bad_picture(path: &Path, error: &PictureError) -> CommandError {
    CommandError::at(path, wording::skin::chosen_picture_error(error))
}

/// Finds the design of a bundled look, of an installed one, or of the one at a path.
fn find(name: &str, library: &Library) -> Result<Design, CommandError> {
    if let Some(design) = bundled::find(name) {
        return Ok(design);
    }
    let installed = library.locate(name);
    let path = installed.as_ref().and_then(Source::path).unwrap_or(Path::new(name));
    let package = library.open(path).map_err(|error| CommandError(wording::skin::error(&error)))?;
    let look = &package.looks()[0];
    match Design::of(look) {
        Ok(Some(design)) => Ok(design),
        Ok(None) => Err(CommandError::at(path, tr!("This skin was not made in the designer."))),
        Err(error) => Err(CommandError(format!("{}: {}", look.design_file(), wording::store::load_error(&error)))),
    }
}
