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
    let (page, dirs, parent) = (Page::html(i18n::current()), dirs.clone(), parent.clone());
    on_disk(
        move || page.publish([&dirs.downloads, &dirs.cache]),
        move |page| {
            let launched = page.map_err(|error| file_error(&error)).and_then(|page| {
                let uri = format!("{}#{}", gio::File::for_path(&page).uri(), section.anchor());
                // Whatever opens web links is a browser; what opens HTML files may be an editor.
                launch(&["x-scheme-handler/https", "x-scheme-handler/http", "text/html"], &uri).ok_or_else(|| {
                    tr!(
                        "No web browser was found. Install one, or open this file yourself: {file}",
                        file = page.display()
                    )
                })
            });
            if let Err(cause) = launched {
                ErrorDialog { heading: tr!("Could not show the manual"), cause }.show(&parent);
            }
        },
    );
}

pub fn show_folder(folder: &Path, parent: &gtk::Window) {
    let (folder, parent) = (folder.to_owned(), parent.clone());
    on_disk(
        move || std::fs::create_dir_all(&folder).map(|()| folder),
        move |folder| {
            let launched = folder.map_err(|error| io_error(&error)).and_then(|folder| {
                launch(&["inode/directory"], &gio::File::for_path(&folder).uri()).ok_or_else(|| {
                    tr!("No file manager was found. Your skins are in this folder: {folder}", folder = folder.display())
                })
            });
            if let Err(cause) = launched {
                ErrorDialog { heading: tr!("Could not show the folder"), cause }.show(&parent);
            }
        },
    );
}

/// Uses the default program for the first of these content types that has one that starts.
fn launch(content_types: &[&str], uri: &str) -> Option<()> {
    let context = gdk::Display::default()?.app_launch_context();
    for (name, value) in environment::originals() {
        match value {
            Some(value) => context.setenv(name, value),
            None => context.unsetenv(name),
        }
    }
    let mut programs = content_types.iter().filter_map(|kind| gio::AppInfo::default_for_type(kind, false));
    programs.find_map(|program| program.launch_uris(&[uri], Some(&context)).ok())
}
