//! The window: widgets and actions. It shows a session and carries out its effects.

mod actions;
mod adviser;
mod announcer;
mod banner;
mod board;
mod chart;
mod controller;
mod dialogs;
mod editor;
mod gallery;
mod history;
mod job;
mod launcher;
mod menu;
mod move_list;
mod picture_view;
mod player_card;
mod room;
mod skin_watch;
mod task;
mod thinker;
mod view;
mod widgets;

use std::cell::Cell;
use std::{env, thread};

use gtk::prelude::*;
use gtk::{gdk, gio};

pub use dialogs::ErrorDialog;
pub use room::table::Entrance;

use crate::session::{Belongings, Launch, Places};
use crate::wording;
use controller::Controller;
use job::Job;
use task::Task;
use widgets::*;

const APP_ID: &str = "org.ttt3d.TicTacToe3D";

/// The board is painted by cairo in any case, so loading OpenGL would only cost time and memory.
///
/// # Safety
/// Changes the environment, so no other thread may be running.
#[allow(unsafe_code)]
pub unsafe fn prefer_software_rendering() {
    let no_gl = if gtk::minor_version() < 16 { ("GDK_DEBUG", "gl-disable") } else { ("GDK_DISABLE", "gl,vulkan") };
    let settings = [("GSK_RENDERER", "cairo"), no_gl];
    if settings.iter().all(|(name, _)| env::var_os(name).is_none()) {
        for (name, value) in settings {
            // SAFETY: the caller runs no other thread.
            unsafe { env::set_var(name, value) };
        }
    }
}

/// Shows the window until it is closed. Fails if there is no display.
pub fn run(
    places: Places,
    launch: Launch,
    entrance: Option<Entrance>,
    complaint: Option<ErrorDialog>,
) -> Result<(), glib::BoolError> {
    // Decoding the skin takes about as long as starting GTK.
    let belongings = thread::spawn(|| Belongings::gather(places, launch));
    // GTK would otherwise undo the locale that the translations rely on.
    gtk::disable_setlocale();
    glib::set_prgname(Some("ttt3d"));
    glib::set_application_name(&wording::program_name());
    let started = gtk::init().map(|()| load_style());
    let belongings = belongings.join().expect("gathering never fails");
    started.inspect_err(|_| belongings.notices.iter().for_each(|notice| eprintln!("{}", wording::notice(notice))))?;
    gtk::Window::set_default_icon_name(APP_ID);

    let app = gtk::Application::new(Some(APP_ID), gio::ApplicationFlags::NON_UNIQUE);
    let start = Cell::new(Some((belongings, entrance, complaint)));
    app.connect_activate(move |app| {
        if let Some((belongings, entrance, complaint)) = start.take() {
            let controller = Controller::open_window(app, belongings);
            if let Some(entrance) = entrance {
                entrance.pass(&controller);
            }
            if let Some(complaint) = complaint {
                complaint.show(controller.window());
            }
        }
    });
    app.run_with_args::<&str>(&[]);
    Ok(())
}

fn load_style() {
    let provider = gtk::CssProvider::new();
    if let Some(display) = gdk::Display::default() {
        // Without a compositor, the room that a menu keeps for its shadow is painted black.
        let plain_menus =
            if display.is_composited() { "" } else { "popover > contents { box-shadow: none; border-radius: 0; }" };
        provider.load_from_data(&[include_str!("style.css"), plain_menus].concat());
        gtk::style_context_add_provider_for_display(&display, &provider, gtk::STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}
