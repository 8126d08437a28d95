//! The window. It draws the state of [`ttt3d_app`], sends it inputs, and carries out its effects.

mod actions;
mod announcer;
mod background;
mod banner;
mod board;
mod click_guard;
mod dialogs;
mod effects;
mod launcher;
mod memory;
mod menu;
mod network;
mod notification;
mod panels;
mod portal;
mod sender;
mod skins;
mod style;
mod trial_bar;
mod view;
mod widgets;
mod window;

use std::cell::{Cell, OnceCell};
use std::{env, thread};

pub use dialogs::ErrorDialog;
use gtk::gio;
use gtk::prelude::*;
use portal::DesktopPreferences;
use ttt3d_app::net::Server;
use ttt3d_app::{ColourScheme, ConnectInput, Dirs, Input, Launch, StartupData};
use window::Window;

use crate::{environment, wording};

const APP_ID: &str = "org.ttt3d.TicTacToe3D";

/// The board is painted by cairo in any case, so loading OpenGL would only cost time and memory.
///
/// # Safety
/// Changes the environment, so no other thread may be running.
#[allow(unsafe_code)]
pub unsafe fn prefer_software_rendering() {
    let without_gl = if gtk::minor_version() < 16 { ("GDK_DEBUG", "gl-disable") } else { ("GDK_DISABLE", "gl,vulkan") };
    let settings = [("GSK_RENDERER", "cairo"), without_gl];
    if settings.iter().all(|(name, _)| env::var_os(name).is_none()) {
        for (name, value) in settings {
            // SAFETY: the caller runs no other thread.
            unsafe { environment::override_variable(name, Some(value.as_ref())) };
        }
    }
}

/// A table that the command line asks for.
pub struct TableRequest {
    /// The input that leads there.
    pub input: Input,
    /// A host's server listens already.
    pub server: Option<Server>,
}

/// Shows the window until it is closed. Fails if there is no display.
pub fn run(
    dirs: Dirs,
    launch: Launch,
    table: Option<TableRequest>,
    error: Option<ErrorDialog>,
) -> Result<(), glib::BoolError> {
    // Decoding the skin takes about as long as starting GTK.
    let loading = thread::spawn({
        let dirs = dirs.clone();
        move || {
            let preferences = DesktopPreferences::read_quickly();
            let style =
                ColourScheme { is_dark: preferences.dark == Some(true), is_high_contrast: preferences.high_contrast };
            (preferences, StartupData::load(&dirs, Launch { style, ..launch }))
        }
    });
    // GTK would otherwise undo the locale that the translations rely on.
    gtk::disable_setlocale();
    glib::set_prgname(Some("ttt3d"));
    glib::set_application_name(&wording::program_name());
    let started = gtk::init().map(|()| style::set_up());
    let (preferences, (data, storage)) = loading.join().expect("loading never fails");
    if started.is_err() {
        for notice in &data.notices {
            eprintln!("{}", wording::notice::notice(notice));
        }
        return started;
    }
    gtk::Window::set_default_icon_name(APP_ID);

    let application = gtk::Application::new(Some(APP_ID), gio::ApplicationFlags::NON_UNIQUE);
    let open = move |application: &gtk::Application| {
        let (input, server) = table.map(|table| (table.input, table.server)).unzip();
        let window = Window::open(application, dirs, data, storage, preferences, server.flatten());
        window.sender().send(input.unwrap_or(ConnectInput::ReturnToSeat.into()));
        if let Some(error) = error {
            error.show(window.widget());
        }
        window
    };
    let open = Cell::new(Some(open));
    // The handler keeps the window alive.
    let window = OnceCell::new();
    application.connect_activate(move |application| {
        if let Some(open) = open.take() {
            window.get_or_init(|| open(application));
        }
    });
    application.run_with_args::<&str>(&[]);
    Ok(())
}
