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
use ttt3d_app::net::{Address, Code, Invitation, Password, PublicUrl, Secrets, Server, ServerSetup, TableRole};
use ttt3d_app::store::history::History;
use ttt3d_app::store::{SavedGame, Settings, SettingsFile};
use ttt3d_app::{Action, ConnectInput, ConnectRequest, Dirs, Launch, remembered_size};
use ttt3d_core::series::Seat;
use ttt3d_core::table::TableOptions;
use ttt3d_skin::{Library, Package, SkinError, has_skin_extension};

use super::usage::required_path;
use super::{CommandError, init_language, print, run_command};
use crate::i18n::{Language, tr};
use crate::{environment, manual, page, ui, wording};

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
    let data = glib::user_data_dir().join("ttt3d");
    let mut data_folders = vec![data.clone()];
    data_folders.extend(installed.clone());
    data_folders.extend(glib::system_data_dirs().iter().map(|folder| folder.join("ttt3d")));
    Dirs {
        settings: glib::user_config_dir().join("ttt3d"),
        autosave: glib::user_state_dir().join("ttt3d/autosave"),
        data,
        cache: glib::user_cache_dir().join("ttt3d"),
        downloads: glib::user_special_dir(glib::UserDirectory::Downloads).unwrap_or_else(glib::home_dir),
        skins: data_folders.iter().map(|folder| folder.join("skins")).collect(),
        installed_skins: installed.map(|folder| folder.join("skins")),
    }
}

fn run(matches: &ArgMatches, dirs: Dirs, settings: &Settings) -> Result<ExitCode, CommandError> {
    match matches.subcommand() {
        Some(("game", command)) => describe_game(command, &dirs),
        Some(("skin", command)) => skin::run(command, &dirs.library()),
        Some(("manual", arguments)) => write_manual(arguments),
        _ => open_window(matches, dirs, settings),
    }
}

/// Carries out `game show` or `game review`.
fn describe_game(command: &ArgMatches, dirs: &Dirs) -> Result<ExitCode, CommandError> {
    let (name, arguments) = command.subcommand().expect("a subcommand is required");
    let path = required_path(arguments, "file");
    let game = SavedGame::read(path).map_err(|error| CommandError::at(path, wording::store::load_error(&error)))?;
    if name == "show" {
        return print(&show::describe(&game.series));
    }
    let history = History::in_folder(&dirs.data).recent();
    let report = review::ReviewReport::of(&game.series, &history, arguments.get_flag("perfect"));
    let text = if arguments.get_flag("json") { report.to_json() } else { report.to_text() };
    print(&text)
}

fn write_manual(arguments: &ArgMatches) -> Result<ExitCode, CommandError> {
    let folder = required_path(arguments, "folder");
    for language in Language::all() {
        let page = if arguments.get_flag("man") { manual::Page::man(language) } else { manual::Page::html(language) };
        page.write_in(folder).map_err(|error| CommandError::of_file(folder, &error))?;
    }
    Ok(ExitCode::SUCCESS)
}

fn open_window(matches: &ArgMatches, dirs: Dirs, settings: &Settings) -> Result<ExitCode, CommandError> {
    let launch = Launch { opponent: matches.get_one::<Seat>("opponent").copied(), ..Launch::default() };
    let mut builder = LaunchBuilder { launch, library: dirs.library(), settings };
    if let Some(reference) = matches.get_one::<String>("skin") {
        builder.load_skin(reference).map_err(|error| CommandError(wording::skin::error(&error)))?;
    }
    // A file manager shows no standard error, so a bad file is reported in the window as well.
    let mut error = None;
    if let Some(path) = matches.get_one::<PathBuf>("file")
        && let Err(cause) = builder.open_file(path)
    {
        error = Some(ui::ErrorDialog { heading: wording::store::not_opened(path), cause });
    }
    let launch = builder.launch;

    let table_request = table_request(matches, &launch, settings)?;
    let status = if error.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
    ui::run(dirs, launch, table_request, error)
        .map_err(|_| CommandError(tr!("Cannot open a window: there is no display.")))?;
    Ok(status)
}

/// Reads the skin and the file that the command line names into a [`Launch`].
struct LaunchBuilder<'a> {
    launch: Launch,
    library: Library,
    settings: &'a Settings,
}

impl LaunchBuilder<'_> {
    /// `reference` is a skin's name or a path. A name wins over a file or a folder that is called the same.
    fn load_skin(&mut self, reference: &str) -> Result<(), SkinError> {
        let path = Path::new(reference);
        let is_name = !reference.contains('/') && !has_skin_extension(path) && self.library.locate(reference).is_some();
        if path.exists() && !is_name {
            return self.try_out_skin(path);
        }
        self.launch.skin = Some(self.library.load(reference)?);
        Ok(())
    }

    fn try_out_skin(&mut self, path: &Path) -> Result<(), SkinError> {
        let (skin, package) = self.library.try_out(path, remembered_size(&self.library, self.settings))?;
        self.launch.skin = Some(skin.into());
        self.launch.package = package;
        self.launch.takes_any_size = !has_skin_extension(path);
        Ok(())
    }

    /// Opens a saved game or a skin. If that fails, it prints the cause and gives it.
    fn open_file(&mut self, path: &Path) -> Result<(), String> {
        match SavedGame::read(path) {
            Ok(game) => {
                let absolute_path = std::path::absolute(path).unwrap_or(path.to_owned());
                self.launch.file = Some((absolute_path, game));
                Ok(())
            }
            Err(_) if Package::is_at(path) => self.try_out_skin(path).map_err(|error| {
                let cause = wording::skin::error(&error);
                eprintln!("{cause}");
                cause
            }),
            Err(error) => {
                let cause = wording::store::load_error(&error);
                eprintln!("{}: {cause}", path.display());
                Err(cause)
            }
        }
    }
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
        let mut secrets = Secrets::random();
        secrets.code = code.unwrap_or(secrets.code);
        let setup = ServerSetup { secrets, public_url: matches.get_one::<PublicUrl>("public-url").cloned() };
        let server = Server::bind(address, setup.clone(), page::GUEST_PAGE)
            .map_err(|error| CommandError(format!("{address}: {}", wording::net::error(&error))))?;
        print(&format!("{}\n", server.hosting.link()))?;
        let size = launch.skin.as_ref().map(|resolved| resolved.skin.size()).unwrap_or_default();
        let options = TableOptions { size, ..settings.table.unwrap_or_default() };
        let role = TableRole::Host { port: address.port, setup, options };
        return Ok(Some(ui::TableRequest { input: connect(role), server: Some(server) }));
    }
    if let Some(address) = matches.get_one::<Address>("join").cloned()
        && let Some(code) = code
    {
        let role = TableRole::Guest(Invitation { address, password: Password::Code(code) }.into());
        return Ok(Some(ui::TableRequest { input: connect(role), server: None }));
    }
    if matches.get_flag("table") {
        return Ok(Some(ui::TableRequest { input: Action::Table.into(), server: None }));
    }
    Ok(None)
}
