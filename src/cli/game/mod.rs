//! The `ttt3d` command line.

mod arguments;
mod make;
mod review;
mod sharing;
mod show;
mod skin;

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::ArgMatches;
use ttt3d_app::net::{Address, Code, Invitation, Server, TableRole};
use ttt3d_app::store::history::History;
use ttt3d_app::store::{SavedGame, Settings, SettingsFile};
use ttt3d_app::{Action, ConnectInput, ConnectRequest, Dirs, Launch};
use ttt3d_core::series::Seat;
use ttt3d_core::table::TableOptions;
use ttt3d_skin::{Package, has_skin_extension};

use super::usage::required_path;
use super::{CommandError, init_language, print, run_command};
use crate::i18n::{Language, tr};
use crate::{environment, manual, ui, wording};

/// Runs the `ttt3d` program with the process's arguments.
///
/// # Safety
/// Changes the process's environment, so no other thread may be running.
#[allow(unsafe_code)]
pub unsafe fn run_game() -> ExitCode {
    // SAFETY: the caller runs no other thread.
    unsafe { environment::ignore_relative_xdg_folders() };
    let dirs = dirs();
    let settings = SettingsFile::in_folder(&dirs.settings).peek().unwrap_or_default();
    let remembered = settings.language.as_deref().and_then(Language::from_code);
    let language = arguments::language().or(remembered).unwrap_or_else(Language::of_system);
    // SAFETY: the caller runs no other thread, and none has been started since.
    unsafe {
        ui::prefer_software_rendering();
        init_language(language);
    }
    run_command(arguments::grammar(), |matches| run(matches, dirs, &settings))
}

fn dirs() -> Dirs {
    let installed = option_env!("TTT3D_PKGDATADIR").map(PathBuf::from);
    let system = glib::system_data_dirs().into_iter().map(|folder| folder.join("ttt3d"));
    let data = [glib::user_data_dir().join("ttt3d")].into_iter().chain(installed.clone()).chain(system);
    Dirs {
        settings: glib::user_config_dir().join("ttt3d"),
        autosave: glib::user_state_dir().join("ttt3d/autosave"),
        data: glib::user_data_dir().join("ttt3d"),
        cache: glib::user_cache_dir().join("ttt3d"),
        downloads: glib::user_special_dir(glib::UserDirectory::Downloads).unwrap_or_else(glib::home_dir),
        skins: data.map(|folder| folder.join("skins")).collect(),
        installed_skins: installed.map(|folder| folder.join("skins")),
    }
}

fn run(matches: &ArgMatches, dirs: Dirs, settings: &Settings) -> Result<ExitCode, CommandError> {
    match matches.subcommand() {
        Some(("game", game)) => {
            let (name, arguments) = game.subcommand().expect("a subcommand is required");
            let path = required_path(arguments, "file");
            let game =
                SavedGame::read(path).map_err(|error| CommandError::at(path, wording::store::load_error(&error)))?;
            if name == "show" {
                return print(&show::describe(&game.series));
            }
            let history = History::in_folder(&dirs.data).recent();
            let report = review::ReviewReport::of(&game.series, &history, arguments.get_flag("perfect"));
            print(&if arguments.get_flag("json") { report.to_json() } else { report.to_text() })
        }
        Some(("skin", command)) => skin::run(command, &dirs.library()),
        Some(("manual", arguments)) => {
            let folder = required_path(arguments, "folder");
            let page = if arguments.get_flag("man") { manual::Page::man } else { manual::Page::html };
            (Language::all().into_iter().try_for_each(|language| page(language).write_in(folder)))
                .map_err(|error| CommandError::at(folder, wording::file::file_error(&error)))?;
            Ok(ExitCode::SUCCESS)
        }
        _ => open_window(matches, dirs, settings),
    }
}

fn open_window(matches: &ArgMatches, dirs: Dirs, settings: &Settings) -> Result<ExitCode, CommandError> {
    let library = dirs.library();
    let mut launch = Launch { opponent: matches.get_one::<Seat>("opponent").copied(), ..Launch::default() };
    let try_out = |path: &Path, launch: &mut Launch| {
        let (skin, package) = library.try_out(path, dirs.remembered_size(settings))?;
        (launch.skin, launch.package, launch.takes_any_size) = (Some(skin.into()), package, !has_skin_extension(path));
        Ok(())
    };
    if let Some(reference) = matches.get_one::<String>("skin") {
        let path = Path::new(reference);
        let is_name = !reference.contains('/') && !has_skin_extension(path) && library.locate(reference).is_some();
        let loaded = match path.exists() && !is_name {
            true => try_out(path, &mut launch),
            false => library.load(reference).map(|skin| launch.skin = Some(skin)),
        };
        loaded.map_err(|error| CommandError(wording::skin::error(&error)))?;
    }

    // A file manager shows no standard error, so a bad file is reported in the window as well.
    let error = matches.get_one::<PathBuf>("file").and_then(|path| {
        let cause = match SavedGame::read(path) {
            Err(_) if Package::is_at(path) => try_out(path, &mut launch)
                .map_err(|error| wording::skin::error(&error))
                .inspect_err(|lines| eprintln!("{lines}")),
            game => (game.map_err(|error| wording::store::load_error(&error)))
                .map(|game| launch.file = Some((std::path::absolute(path).unwrap_or(path.clone()), game)))
                .inspect_err(|cause| eprintln!("{}: {cause}", path.display())),
        };
        Some(ui::ErrorDialog { heading: wording::store::not_opened(path), cause: cause.err()? })
    });
    let table_request = table_request(matches, &launch, settings)?;
    let status = if error.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
    ui::run(dirs, launch, table_request, error)
        .map_err(|_| CommandError(tr!("Cannot open a window: there is no display.")))?;
    Ok(status)
}

fn table_request(
    matches: &ArgMatches,
    launch: &Launch,
    settings: &Settings,
) -> Result<Option<ui::TableRequest>, CommandError> {
    let code = matches.get_one::<Code>("code").copied();
    let name = matches.get_one::<String>("name").cloned().unwrap_or_else(|| settings.name_on_network());
    let connect = |role| ConnectInput::Start(ConnectRequest { role, name, is_from_dialog: false }).into();
    if let Some(address) = matches.get_one::<Address>("host") {
        let server = Server::bind(address, code.unwrap_or_else(Code::random))
            .map_err(|error| CommandError(format!("{address}: {}", wording::net::error(&error))))?;
        let size = launch.skin.as_ref().map(|resolved| resolved.skin.size()).unwrap_or_default();
        let options = TableOptions { size, ..settings.table.unwrap_or_default() };
        let role = TableRole::Host { port: address.port, code: server.code, options };
        return Ok(Some(ui::TableRequest { input: connect(role), server: Some(server) }));
    }
    if let Some(address) = matches.get_one::<Address>("join").cloned()
        && let Some(code) = code
    {
        let role = TableRole::Guest(Invitation { address, code });
        return Ok(Some(ui::TableRequest { input: connect(role), server: None }));
    }
    Ok(matches.get_flag("table").then(|| ui::TableRequest { input: Action::Table.into(), server: None }))
}
