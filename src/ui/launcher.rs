//! Opens things in other programs.

use std::path::Path;

use gtk::prelude::*;
use gtk::{gdk, gio};

use super::ErrorDialog;
use crate::i18n::tr;
use crate::manual;
use crate::wording::store::{file_error, io_error};

pub fn show_manual() -> Result<(), ErrorDialog> {
    let complaint = |cause| ErrorDialog { heading: tr!("Could not show the manual"), cause };
    let page = manual::locate_page().map_err(|error| complaint(file_error(&error)))?;
    // Whatever opens web links is a browser; what opens HTML files may be an editor.
    launch(&["x-scheme-handler/https", "x-scheme-handler/http", "text/html"], &page).ok_or_else(|| {
        complaint(tr!(
            "No web browser was found. Install one, or open this file yourself: {file}",
            file = page.display()
        ))
    })
}

pub fn show_folder(folder: &Path) -> Result<(), ErrorDialog> {
    let complaint = |cause| ErrorDialog { heading: tr!("Could not show the folder"), cause };
    std::fs::create_dir_all(folder).map_err(|error| complaint(io_error(&error)))?;
    launch(&["inode/directory"], folder).ok_or_else(|| {
        complaint(tr!("No file manager was found. Your skins are in this folder: {folder}", folder = folder.display()))
    })
}

/// Uses the default program for the first of these content types that has one that starts.
fn launch(content_types: &[&str], path: &Path) -> Option<()> {
    let context = gdk::Display::default()?.app_launch_context();
    // These were set for the game alone.
    for name in ["GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE"] {
        context.unsetenv(name);
    }
    let uri = gio::File::for_path(path).uri();
    let mut programs = content_types.iter().filter_map(|kind| gio::AppInfo::default_for_type(kind, false));
    programs.find_map(|program| program.launch_uris(&[&uri], Some(&context)).ok())
}
