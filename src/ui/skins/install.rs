//! Installing skins from the window, which asks first if a name is taken.

use ttt3d_app::SkinInput;
use ttt3d_skin::{Installation, Library, Look, Origin, Package};

use crate::i18n::tr;
use crate::ui::background::on_disk;
use crate::ui::dialogs::{self, ConfirmButton, ErrorDialog};
use crate::ui::sender::Sender;
use crate::wording;

pub struct Installer {
    /// The main window, which outlasts any dialog.
    pub window: gtk::Window,
    pub library: Library,
    pub sender: Sender,
}

impl Installer {
    /// `then` gets the new looks: none if the user has thought better of it.
    pub fn install(self, package: Package, then: impl FnOnce(Vec<Look>) + 'static) {
        let library = self.library.clone();
        on_disk(move || (library.rivals_of(&package), package), |(rivals, package)| self.ask(package, rivals, then));
    }

    fn ask(self, package: Package, rivals: Vec<Option<Look>>, then: impl FnOnce(Vec<Look>) + 'static) {
        let taken: Vec<_> =
            package.looks().iter().zip(&rivals).filter_map(|(look, it)| Some((look, it.as_ref()?))).collect();
        if taken.is_empty() {
            return self.copy(package, Vec::new(), then);
        }
        let [heading, detail] = wording::sharing::name_taken(&taken);
        let mut answers = vec![ConfirmButton::Safe(tr!("_Keep both"))];
        if taken.iter().any(|(_, rival)| rival.origin() == Origin::User) {
            answers.insert(0, ConfirmButton::Destructive(tr!("_Replace")));
        }
        dialogs::ask(&self.parent(), &heading, &detail, answers, move |answer| match answer {
            Some(ConfirmButton::Safe(_)) => self.copy(package, Vec::new(), then),
            Some(ConfirmButton::Destructive(_)) => {
                let own = rivals.into_iter().map(|rival| rival.filter(|it| it.origin() == Origin::User));
                self.copy(package, own.collect(), then);
            }
            None => self.finish(Installation::default(), then),
        });
    }

    fn copy(self, package: Package, replaced: Vec<Option<Look>>, then: impl FnOnce(Vec<Look>) + 'static) {
        let library = self.library.clone();
        on_disk(move || library.install_package(&package, &replaced), |done| self.finish(done, then));
    }

    fn finish(self, Installation { copies, replaced, errors }: Installation, then: impl FnOnce(Vec<Look>)) {
        let new: Vec<Look> = copies.iter().map(|(_, copy)| copy.clone()).collect();
        let replacements = replaced.iter().flat_map(|(old, new)| SkinInput::replacements(old, new));
        self.sender.send_all(replacements.chain([SkinInput::Installed(copies).into()]));
        if !errors.is_empty() {
            let heading = if new.is_empty() {
                tr!("Could not install the skin")
            } else {
                tr!("Not everything could be installed")
            };
            ErrorDialog { heading, cause: wording::sharing::errors(&errors) }.show(&self.parent());
        }
        then(new);
    }

    fn parent(&self) -> gtk::Window {
        dialogs::frontmost().unwrap_or_else(|| self.window.clone())
    }
}
