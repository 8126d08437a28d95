//! Choosing a file to open or to save.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use gtk::prelude::*;
use gtk::{FileChooserAction, FileChooserNative, gdk, gio};

use super::ErrorDialog;
use crate::i18n::tr;
use crate::ui::click_guard;

const GAME_EXTENSION: &str = "ttt3d";

pub fn open_game(parent: &impl IsA<gtk::Window>, folder: Option<PathBuf>, chosen: impl Fn(PathBuf) + 'static) {
    let chooser = chooser(parent, &tr!("Open a game"), FileChooserAction::Open, &tr!("_Open"));
    // A game is saved under exactly the name typed, so the first filter must not go by extension.
    chooser.add_filter(&filter(&tr!("All files"), "*"));
    chooser.add_filter(&filter(&tr!("Saved games"), &format!("*.{GAME_EXTENSION}")));
    chooser.add_filter(&skins_filter());
    start_in(&chooser, folder.as_deref());
    run(chooser, chosen);
}

/// Proposes `file`, or else a new one in `folder`.
pub fn save_game(
    parent: &impl IsA<gtk::Window>,
    folder: Option<PathBuf>,
    file: Option<PathBuf>,
    chosen: impl Fn(PathBuf) + 'static,
) {
    let chooser = chooser(parent, &tr!("Save the game"), FileChooserAction::Save, &tr!("_Save"));
    start_in(&chooser, file.as_deref().and_then(Path::parent).or(folder.as_deref()));
    match file.as_deref().and_then(Path::file_name) {
        Some(name) => chooser.set_current_name(&name.to_string_lossy()),
        None => chooser.set_current_name(&format!("{}.{GAME_EXTENSION}", tr!("Game"))),
    }
    run(chooser, chosen);
}

pub fn open_skin(parent: &impl IsA<gtk::Window>, chosen: impl Fn(PathBuf) + 'static) {
    let chooser = chooser(parent, &tr!("Open a skin"), FileChooserAction::Open, &tr!("_Open"));
    chooser.add_filter(&skins_filter());
    chooser.add_filter(&filter(&tr!("All files"), "*"));
    start_in(&chooser, None);
    run(chooser, chosen);
}

pub fn open_skin_folder(parent: &impl IsA<gtk::Window>, chosen: impl Fn(PathBuf) + 'static) {
    let chooser = chooser(parent, &tr!("Open a folder of skins"), FileChooserAction::SelectFolder, &tr!("_Open"));
    start_in(&chooser, None);
    run(chooser, chosen);
}

pub fn open_picture(
    parent: &impl IsA<gtk::Window>,
    title: &str,
    last: Option<PathBuf>,
    chosen: impl Fn(PathBuf) + 'static,
) {
    let chooser = chooser(parent, title, FileChooserAction::Open, &tr!("_Open"));
    let pictures = gtk::FileFilter::new();
    pictures.set_name(Some(&tr!("Pictures")));
    // A picture whose loader is missing is listed too, since choosing it says what to install.
    pictures.add_mime_type("image/*");
    pictures.add_suffix("jfif");
    chooser.add_filter(&pictures);
    chooser.add_filter(&filter(&tr!("All files"), "*"));
    start_in(&chooser, last.as_deref().and_then(Path::parent));
    run(chooser, chosen);
}

/// Proposes a ZIP file whose name has this stem.
pub fn save_archive(parent: &impl IsA<gtk::Window>, stem: &str, chosen: impl Fn(PathBuf) + 'static) {
    let chooser = chooser(parent, &tr!("Where to put the skin’s archive"), FileChooserAction::Save, &tr!("_Export"));
    start_in(&chooser, None);
    chooser.set_current_name(&format!("{stem}.zip"));
    run(chooser, chosen);
}

/// Calls `dropped` with each file or folder that is dragged onto the widget.
pub fn accept_dropped(widget: &impl IsA<gtk::Widget>, dropped: impl Fn(PathBuf) + 'static) {
    let target = gtk::DropTarget::new(gio::File::static_type(), gdk::DragAction::COPY);
    target.connect_drop(move |_, value, _, _| {
        let Some(path) = value.get::<gio::File>().ok().and_then(|file| file.path()) else { return false };
        dropped(path);
        true
    });
    widget.add_controller(target);
}

fn chooser(parent: &impl IsA<gtk::Window>, title: &str, action: FileChooserAction, accept: &str) -> FileChooserNative {
    let chooser = FileChooserNative::new(Some(title), Some(parent), action, Some(accept), Some(&tr!("_Cancel")));
    chooser.set_modal(true);
    chooser
}

fn filter(name: &str, pattern: &str) -> gtk::FileFilter {
    let filter = gtk::FileFilter::new();
    filter.set_name(Some(name));
    filter.add_pattern(pattern);
    filter
}

fn skins_filter() -> gtk::FileFilter {
    let filter = filter(&tr!("Skins and ZIP archives"), "*.[sS][kK][iI][nN]");
    filter.add_suffix("zip");
    filter
}

fn start_in(chooser: &FileChooserNative, folder: Option<&Path>) {
    let folder = match folder {
        Some(folder) if folder.is_dir() => gio::File::for_path(folder),
        _ => gio::File::for_path(glib::home_dir()),
    };
    // If the folder cannot be shown, the chooser's own default serves as well.
    let _ = chooser.set_current_folder(Some(&folder));
}

fn run(chooser: FileChooserNative, chosen: impl Fn(PathBuf) + 'static) {
    // GTK does not keep a native dialog alive, so its handler does until the response.
    let alive = RefCell::new(Some(chooser.clone()));
    chooser.connect_response(move |chooser, response| {
        let _alive = alive.take();
        click_guard::note_foreign_click();
        if response != gtk::ResponseType::Accept {
            return;
        }
        let Some(file) = chooser.file() else { return };
        if let Some(path) = file.path() {
            chosen(path);
        } else if let Some(parent) = chooser.transient_for() {
            let heading = tr!("Could not use “{file}”", file = file.parse_name());
            ErrorDialog { heading, cause: tr!("Only files on this computer can be used.") }.show(&parent);
        }
    });
    chooser.show();
}
