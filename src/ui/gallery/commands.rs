//! The gallery's buttons.

use std::path::PathBuf;
use std::rc::Rc;

use super::tile::Tile;
use super::{Gallery, GalleryEvent};
use crate::files::FileError;
use crate::i18n::tr;
use crate::rules::Size;
use crate::skin::{Draft, Library, Source, install};
use crate::ui::dialogs::{Question, files};
use crate::ui::{ErrorDialog, editor, launcher, weakly};
use crate::wording::store::file_error;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    New,
    OpenFile,
    OpenFolder,
    Edit,
    Install,
    Export,
    Remove,
}

impl Command {
    pub const ALL: [Command; 7] = {
        use Command::*;
        [New, OpenFile, OpenFolder, Edit, Install, Export, Remove]
    };

    pub fn label(self) -> String {
        match self {
            Command::New => tr!("_New skin…"),
            Command::OpenFile => tr!("Open _file…"),
            Command::OpenFolder => tr!("_My folder"),
            Command::Edit => tr!("_Edit…"),
            Command::Install => tr!("_Install"),
            Command::Export => tr!("E_xport…"),
            Command::Remove => tr!("_Remove"),
        }
    }

    pub fn needs_a_skin(self) -> bool {
        !matches!(self, Command::New | Command::OpenFile | Command::OpenFolder)
    }

    pub fn suits(self, tile: &Tile, library: &Library) -> bool {
        match self {
            Command::New | Command::OpenFile | Command::OpenFolder => true,
            Command::Edit | Command::Export => !tile.is_broken(),
            Command::Install => !tile.is_broken() && !library.contains(&tile.source),
            Command::Remove => library.owns(&tile.source),
        }
    }
}

pub(super) fn run(gallery: &Rc<Gallery>, command: Command) {
    let (window, Some(tile)) = (gallery.window(), gallery.selected()) else { return };
    let source = tile.source.clone();
    let draft = || Draft::open(&source).map_err(|error| ErrorDialog::about_skin(&error).show(&window)).ok();
    match command {
        Command::New => gallery.edit(Draft::blank(tile.size().unwrap_or(Size::default()), &tr!("My skin")), None),
        Command::OpenFile => files::open_skin(&window, weakly(gallery, Gallery::add_guest)),
        Command::OpenFolder => {
            launcher::show_folder(gallery.library.user_folder()).unwrap_or_else(|it| it.show(&window))
        }
        Command::Edit => draft().into_iter().for_each(|draft| gallery.edit(draft, Some(source.clone()))),
        Command::Install => draft().into_iter().for_each(|draft| gallery.install(draft, source.clone())),
        Command::Export => draft().into_iter().for_each(|draft| gallery.export(draft, source.stem())),
        Command::Remove => gallery.remove(&tile),
    }
}

impl Gallery {
    fn add_guest(self: &Rc<Self>, path: PathBuf) {
        let source = Source::File(path);
        self.guests.borrow_mut().push(source.clone());
        self.fill(&source);
    }

    fn edit(self: &Rc<Self>, draft: Draft, origin: Option<Source>) {
        let on_saved = weakly(self, |this, saved: Source| {
            (this.tell)(GalleryEvent::Replaced { old: saved.clone(), new: Some(saved.clone()) });
            this.fill(&saved);
        });
        editor::show(&self.window(), self.library.clone(), draft, origin, on_saved);
    }

    fn install(self: &Rc<Self>, draft: Draft, source: Source) {
        let (rival, stem) = (self.library.rival_of(&source), source.stem());
        let replaced: Vec<Source> = rival.iter().cloned().chain([source.clone()]).collect();
        let install = weakly(self, move |this, ()| match this.library.install(&draft, &source) {
            Ok(installed) => {
                this.guests.borrow_mut().retain(|guest| *guest != source);
                replaced.iter().for_each(|old| {
                    (this.tell)(GalleryEvent::Replaced { old: old.clone(), new: Some(installed.clone()) })
                });
                this.fill(&installed);
            }
            Err(error) => this.complain(tr!("Could not install the skin"), &error),
        });
        let Some(rival) = rival else { return install(()) };
        let question = Question {
            heading: tr!("Replace your skin “{name}”?", name = stem),
            detail: tr!("The skin “{file}” and its pictures will be deleted.", file = rival),
            agreement: tr!("_Replace"),
        };
        question.ask(&self.window(), move || install(()));
    }

    fn export(self: &Rc<Self>, draft: Draft, stem: String) {
        let export = weakly(self, move |this, parent: PathBuf| match install::export(&draft, &parent, &stem) {
            Ok(file) => {
                let folder = file.parent().unwrap_or(&parent).display();
                this.details.set_text(&tr!("The skin has been exported to the folder “{folder}”.", folder = folder));
            }
            Err(error) => this.complain(tr!("Could not export the skin"), &error),
        });
        files::choose_export_folder(&self.window(), export);
    }

    fn remove(self: &Rc<Self>, tile: &Tile) {
        let question = Question {
            heading: tr!("Remove your skin “{name}”?", name = tile.name),
            detail: tr!("The skin “{file}” and its pictures will be deleted.", file = tile.source),
            agreement: tr!("_Remove"),
        };
        let remove = weakly(self, |this, source: Source| {
            let removed = this.library.remove(&source);
            if source.path().is_some_and(|path| !path.exists()) {
                (this.tell)(GalleryEvent::Replaced { old: source.clone(), new: None });
            }
            this.fill(&source);
            removed.unwrap_or_else(|error| this.complain(tr!("Could not remove the skin"), &error));
        });
        let source = tile.source.clone();
        question.ask(&self.window(), move || remove(source));
    }

    fn complain(&self, heading: String, error: &FileError) {
        ErrorDialog { heading, cause: file_error(error) }.show(&self.window());
    }
}
