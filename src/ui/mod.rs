//! The window: widgets and actions. It shows a session and carries out its effects.

mod actions;
mod banner;
mod board;
mod browser;
mod controller;
mod dialogs;
mod menu;
mod scoreboard;
mod thinker;
mod view;

use std::cell::Cell;
use std::env;

use gtk::prelude::*;
use gtk::{gdk, gio};

pub use dialogs::Complaint;

use crate::session::{Launch, Places};
use crate::wording;
use controller::Controller;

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
pub fn run(places: Places, launch: Launch, complaint: Option<Complaint>) -> Result<(), glib::BoolError> {
    // GTK would otherwise undo the locale that the translations rely on.
    gtk::disable_setlocale();
    glib::set_prgname(Some("ttt3d"));
    glib::set_application_name(&wording::program_name());
    gtk::init()?;
    load_style();
    gtk::Window::set_default_icon_name(APP_ID);

    let app = gtk::Application::new(Some(APP_ID), gio::ApplicationFlags::NON_UNIQUE);
    let start = Cell::new(Some((places, launch, complaint)));
    app.connect_activate(move |app| {
        if let Some((places, launch, complaint)) = start.take() {
            let controller = Controller::open_window(app, &places, launch);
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
    provider.load_from_data(include_str!("style.css"));
    if let Some(display) = gdk::Display::default() {
        gtk::style_context_add_provider_for_display(&display, &provider, gtk::STYLE_PROVIDER_PRIORITY_APPLICATION);
    }
}

/// Cairo fails only when memory runs out. The next frame tries again.
fn report_paint_failure(result: crate::paint::Result) {
    if let Err(error) = result {
        glib::g_warning!("ttt3d", "painting failed: {error}");
    }
}

fn children(widget: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> + use<> {
    std::iter::successors(widget.first_child(), WidgetExt::next_sibling)
}

/// GTK 4.8 would have a screen reader speak the underscore, and a button's label twice.
fn name_without_mnemonic(widget: &impl IsA<gtk::Accessible>, label: &str) {
    widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
    widget.update_property(&[gtk::accessible::Property::Label(&label.replace('_', ""))]);
}

fn set_button_label(button: &gtk::Button, label: &str) {
    button.set_label(label);
    name_without_mnemonic(button, label);
}
