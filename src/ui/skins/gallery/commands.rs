//! What the gallery's buttons do.

use std::path::PathBuf;
use std::rc::Rc;

use gtk::prelude::*;
use ttt3d_app::store::Setting;
use ttt3d_app::{Input, SkinInput};
use ttt3d_core::rules::Size;
use ttt3d_skin::{Library, Look, Package, Source, default_name, stem_for};

use super::Gallery;
use super::command::GalleryCommand;
use crate::i18n::tr;
use crate::ui::dialogs::{self, ConfirmButton, ErrorDialog, QuestionDialog, files};
use crate::ui::launcher;
use crate::ui::skins::Installer;
use crate::ui::widgets::weak_handler;
use crate::wording::file::file_error;
use crate::wording::{self};

impl Gallery {
    pub(super) fn run(self: &Rc<Self>, command: GalleryCommand) {
        let (Some(listing), Some(member)) = (self.tiles.selected(), self.preview.member()) else { return };
        let (window, look) = (self.window(), listing.look);
        match command {
            GalleryCommand::New => self.design_new(&look),
            GalleryCommand::Edit => self.edit(look, member.source),
            GalleryCommand::EditNodes => self.edit_nodes(member.source),
            GalleryCommand::OpenFile => files::open_skin(&window, weak_handler(self, Gallery::open)),
            GalleryCommand::OpenFolder => files::open_skin_folder(&window, weak_handler(self, Gallery::open)),
            GalleryCommand::ShowOwnFolder => launcher::show_folder(self.library.user_folder(), window.upcast_ref()),
            GalleryCommand::Install => self.install(look),
            GalleryCommand::Export => self.export(look),
            GalleryCommand::Remove => self.remove(look),
            GalleryCommand::MakeDefault => self.make_default(look),
            GalleryCommand::RestoreDefault => self.set_defaults(Size::ALL.map(|size| (size, None))),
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

    /// Lists the looks of a skin file, a folder or an archive among the others.
    pub(super) fn open(self: &Rc<Self>, path: PathBuf) {
        self.on_disk(
            move |library| library.open(&path),
            |this, opened| match opened {
                Ok(package) => {
                    this.outsiders.borrow_mut().extend_from_slice(package.looks());
                    this.fill(&package.looks()[0].nearest(this.size).source);
                }
                Err(error) => ErrorDialog::about_skin(&error).show(&this.window()),
            },
        );
    }

    fn install(self: &Rc<Self>, look: Look) {
        let Some(window) = self.window().transient_for().filter(|_| !self.is_installing.replace(true)) else { return };
        let installer = Installer { window, library: self.library.clone(), sender: self.sender.clone() };
        let package = Package::from(look.clone());
        installer.install(
            package,
            weak_handler(self, move |this, copies: Vec<Look>| {
                this.is_installing.set(false);
                let Some(copy) = copies.first() else { return };
                this.outsiders.borrow_mut().retain(|outsider| !outsider.sources().any(|it| look.contains(it)));
                this.current.borrow_mut().take_if(|current| look.contains(current));
                this.fill(&copy.nearest(this.size).source);
            }),
        );
    }

    fn export(self: &Rc<Self>, look: Look) {
        let name = stem_for(&wording::sharing::name(&look));
        let export = weak_handler(self, move |this, path: PathBuf| {
            let package = Package::from(look.clone());
            this.on_disk(
                move |_| {
                    let path = Package::archive_path(path);
                    (package.export(&path), path)
                },
                |this, (exported, path)| {
                    if exported.errors.is_empty() {
                        return this.preview.announce(&wording::sharing::exported(&path));
                    }
                    let heading = match exported.is_written {
                        true => tr!("Not everything could be exported"),
                        false => tr!("Could not export the skin"),
                    };
                    ErrorDialog { heading, cause: wording::sharing::errors(&exported.errors) }.show(&this.window());
                },
            );
        });
        files::save_archive(&self.window(), &name, export);
    }

    fn remove(self: &Rc<Self>, look: Look) {
        let question = QuestionDialog {
            heading: tr!("Remove your skin “{name}”?", name = wording::sharing::name(&look)),
            detail: wording::sharing::removal(&look),
            agreement: tr!("_Remove"),
        };
        let (this, initial) = (self.clone(), self.initial.clone());
        let remove = move |library: &Library| {
            let removed = library.remove_look(&look);
            let is_gone = |source: &Source| source.path().is_some_and(|path| !path.exists());
            let gone: Vec<_> = look.sources().filter(|source| is_gone(source)).cloned().collect();
            (removed, gone, initial.filter(|source| !is_gone(source)))
        };
        question.ask(&self.window(), move || {
            this.on_disk(remove, |this, (removed, gone, initial)| {
                for name in this.defaults.borrow_mut().iter_mut() {
                    name.take_if(|name| gone.iter().any(|source| source.stem() == *name));
                }
                let was_in_use = this.current.borrow_mut().take_if(|current| gone.contains(current)).is_some();
                this.sender.send_all(gone.into_iter().map(|old| SkinInput::Replaced { old, new: None }.into()));
                // Whoever throws away what they have just made gets back the skin that they came with.
                if let Some(initial) = initial.filter(|_| was_in_use) {
                    this.sender.send(SkinInput::Choose(initial.clone()));
                    this.current.replace(Some(initial));
                }
                // OK must not then put another skin in the place of one that is still there.
                let current = this.current.borrow().clone();
                this.fill(&current.unwrap_or_else(|| Source::Embedded(default_name(this.size))));
                if let Err(error) = removed {
                    ErrorDialog { heading: tr!("Could not remove the skin"), cause: file_error(&error) }
                        .show(&this.window());
                }
            });
        });
    }

    fn make_default(self: &Rc<Self>, look: Look) {
        let (this, [heading, detail]) = (self.clone(), wording::sharing::making_default(&look));
        dialogs::ask(
            &self.window(),
            &heading,
            &detail,
            vec![ConfirmButton::Safe(tr!("_Make it the default"))],
            move |answer| {
                if answer.is_some() {
                    this.set_defaults(
                        look.members().iter().filter_map(|it| Some((it.size()?, Some(it.source.stem())))),
                    );
                }
            },
        );
    }

    fn set_defaults(&self, names: impl IntoIterator<Item = (Size, Option<String>)>) {
        for (size, name) in names {
            self.defaults.borrow_mut()[size.rank()].clone_from(&name);
            self.sender.send(Input::Remember(Setting::DefaultSkin(size, name)));
        }
        self.show_marks();
    }
}
