//! What the gallery's buttons do.

use std::path::PathBuf;
use std::rc::Rc;

use gtk::prelude::*;

use super::Gallery;
use super::command::Command;
use super::tile::Tile;
use crate::app::SkinInput;
use crate::files::FileError;
use crate::i18n::tr;
use crate::rules::Size;
use crate::skin::{Draft, Library, LookDraft, Source};
use crate::ui::dialogs::{self, ErrorDialog, QuestionDialog, files};
use crate::ui::launcher;
use crate::ui::skins::editor;
use crate::ui::widgets::weak_handler;
use crate::wording::store::file_error;

impl Gallery {
    pub(super) fn run(self: &Rc<Self>, command: Command) {
        let (window, Some(tile)) = (self.window(), self.selected()) else { return };
        let source = tile.source.clone();
        match command {
            Command::New => self.edit(Draft::blank(tile.size().unwrap_or(Size::default()), &tr!("My skin")), None),
            Command::OpenFile => files::open_skin(&window, weak_handler(self, Gallery::add_outsider)),
            Command::OpenFolder => launcher::show_folder(self.library.user_folder(), window.upcast_ref()),
            Command::Edit => self.with_draft(source, |this, draft, source| this.edit(draft, Some(source))),
            Command::Install => self.with_draft(source, Gallery::install),
            Command::Export => self.with_draft(source, |this, draft, source| this.export(draft, source.stem())),
            Command::Remove => self.remove(&tile),
        }
    }

    /// Gives `work` the library, off the main thread.
    pub(super) fn on_disk<T: Send + 'static>(
        self: &Rc<Self>,
        work: impl FnOnce(&Library) -> T + Send + 'static,
        then: impl FnOnce(&Rc<Gallery>, T) + 'static,
    ) {
        let (this, library) = (self.clone(), self.library.clone());
        dialogs::wait_for(&self.window(), move || work(&library), move |output| then(&this, output));
    }

    fn with_draft(self: &Rc<Self>, source: Source, then: fn(&Rc<Gallery>, Draft, Source)) {
        self.on_disk(
            move |_| Draft::open(&source).map(|draft| (draft, source)),
            move |this, opened| match opened {
                Ok((draft, source)) => then(this, draft, source),
                Err(error) => ErrorDialog::about_skin(&error).show(&this.window()),
            },
        );
    }

    fn add_outsider(self: &Rc<Self>, path: PathBuf) {
        let source = Source::File(path);
        self.outsiders.borrow_mut().push(source.clone());
        self.fill(&source);
    }

    fn edit(self: &Rc<Self>, draft: Draft, origin: Option<Source>) {
        let on_saved = weak_handler(self, |this, saved: Source| {
            this.sender.send(SkinInput::Replaced { old: saved.clone(), new: Some(saved.clone()) });
            this.fill(&saved);
        });
        editor::show(&self.window(), self.library.clone(), draft, origin, on_saved);
    }

    fn install(self: &Rc<Self>, draft: Draft, source: Source) {
        self.on_disk(
            move |library| (library.rival_of(&library.look_of(&source)), source),
            |this, (old_copy, source)| {
                let Some(old_copy) = old_copy else { return this.copy_in(draft, source, None) };
                let question = QuestionDialog {
                    heading: tr!("Replace your skin “{name}”?", name = source.stem()),
                    detail: tr!("The skin “{file}” and its pictures will be deleted.", file = old_copy.name()),
                    agreement: tr!("_Replace"),
                };
                let gallery = this.clone();
                question.ask(&this.window(), move || gallery.copy_in(draft, source, Some(old_copy)));
            },
        );
    }

    fn copy_in(self: &Rc<Self>, draft: Draft, source: Source, old_copy: Option<crate::skin::Look>) {
        self.on_disk(
            move |library| {
                (
                    library
                        .install(&LookDraft::single(draft, &source.stem()), old_copy.as_ref())
                        .map(|it| it.members()[0].source.clone()),
                    source,
                )
            },
            |this, (installed, source)| match installed {
                Ok(installed) => {
                    this.outsiders.borrow_mut().retain(|outsider| *outsider != source);
                    for old in [source] {
                        this.sender.send(SkinInput::Replaced { old, new: Some(installed.clone()) });
                    }
                    this.fill(&installed);
                }
                Err(error) => this.report(tr!("Could not install the skin"), &error),
            },
        );
    }

    fn export(self: &Rc<Self>, draft: Draft, stem: String) {
        let export = weak_handler(self, move |this, parent: PathBuf| {
            let (draft, stem) = (draft.clone(), stem.clone());
            this.on_disk(
                move |_| LookDraft::single(draft, &stem).write_below(&parent).map(|mut it| it.remove(0)),
                |this, exported| match exported {
                    Ok(file) => {
                        let folder = file.parent().unwrap_or(&file).display();
                        this.details
                            .set_text(&tr!("The skin has been exported to the folder “{folder}”.", folder = folder));
                    }
                    Err(error) => this.report(tr!("Could not export the skin"), &error),
                },
            );
        });
        files::choose_export_folder(&self.window(), export);
    }

    fn remove(self: &Rc<Self>, tile: &Tile) {
        let question = QuestionDialog {
            heading: tr!("Remove your skin “{name}”?", name = tile.name),
            detail: tr!("The skin “{file}” and its pictures will be deleted.", file = tile.source),
            agreement: tr!("_Remove"),
        };
        let (this, source) = (self.clone(), tile.source.clone());
        let remove = move |library: &Library| {
            let removed = library.remove_look(&library.look_of(&source));
            (removed, source.path().is_some_and(|path| !path.exists()), source)
        };
        question.ask(&self.window(), move || {
            this.on_disk(remove, |this, (removed, is_gone, source)| {
                this.fill(&source);
                if is_gone {
                    this.sender.send(SkinInput::Replaced { old: source, new: None });
                }
                removed.unwrap_or_else(|error| this.report(tr!("Could not remove the skin"), &error));
            });
        });
    }

    fn report(&self, heading: String, error: &FileError) {
        ErrorDialog { heading, cause: file_error(error) }.show(&self.window());
    }
}
