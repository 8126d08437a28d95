//! Opens things in other programs.

use std::path::Path;

use gtk::prelude::*;
use gtk::{gdk, gio};
use ttt3d_app::{Dirs, ManualSection};

use super::background::on_disk;
use super::dialogs::ErrorDialog;
use crate::environment;
use crate::i18n::{self, tr};
use crate::manual::Page;
use crate::wording::file::{file_error, io_error};

pub fn show_manual(section: ManualSection, dirs: &Dirs, parent: &gtk::Window) {
    // The language belongs to the main thread, so the page is worded here.
    let page = Page::html(i18n::current());
    let dirs = dirs.clone();
    let parent = parent.clone();
    on_disk(
        move || page.publish([&dirs.downloads, &dirs.cache]),
        move |published| {
            let opened = match published {
                Ok(file) => open_in_browser(&file, section),
                Err(error) => Err(file_error(&error)),
            };
            if let Err(cause) = opened {
                ErrorDialog { heading: tr!("Could not show the manual"), cause }.show(&parent);
            }
        },
    );
}

pub fn show_folder(folder: &Path, parent: &gtk::Window) {
    let folder = folder.to_owned();
    let parent = parent.clone();
    on_disk(
        move || std::fs::create_dir_all(&folder).map(|()| folder),
        move |created| {
            let opened = match created {
                Ok(folder) => open_in_file_manager(&folder),
                Err(error) => Err(io_error(&error)),
            };
            if let Err(cause) = opened {
                ErrorDialog { heading: tr!("Could not show the folder"), cause }.show(&parent);
            }
        },
    );
}

fn open_in_browser(page: &Path, section: ManualSection) -> Result<(), String> {
    let uri = format!("{}#{}", gio::File::for_path(page).uri(), section.anchor());
    // Whatever opens web links is a browser; what opens HTML files may be an editor.
    if launch(&["x-scheme-handler/https", "x-scheme-handler/http", "text/html"], &uri) {
        return Ok(());
    }
    Err(tr!("No web browser was found. Install one, or open this file yourself: {file}", file = page.display()))
}

fn open_in_file_manager(folder: &Path) -> Result<(), String> {
    if launch(&["inode/directory"], &gio::File::for_path(folder).uri()) {
        return Ok(());
    }
    Err(tr!("No file manager was found. Your skins are in this folder: {folder}", folder = folder.display()))
}

/// Tries the default program for each of these content types in turn, and says whether one has started.
fn launch(content_types: &[&str], uri: &str) -> bool {
    let Some(display) = gdk::Display::default() else { return false };
    let context = display.app_launch_context();
    for (name, value) in environment::originals() {
        match value {
            Some(value) => context.setenv(name, value),
            None => context.unsetenv(name),
        }
    }
    let mut programs = content_types.iter().filter_map(|kind| gio::AppInfo::default_for_type(kind, false));
    programs.any(|program| program.launch_uris(&[uri], Some(&context)).is_ok())
}
