//! From the gallery to the designer and the node editor, and back.

use std::rc::Rc;

use ttt3d_app::SkinInput;
use ttt3d_skin::{Draft, Look, Origin, Source};

use super::Gallery;
use crate::design::{Design, bundled};
use crate::i18n::tr;
use crate::ui::dialogs::ErrorDialog;
use crate::ui::skins::designer::{self, DesignerOutcome};
use crate::ui::skins::editor;
use crate::ui::widgets::weak_handler;
use crate::wording;

impl Gallery {
    /// Starts from the selected look if that came with the game, and otherwise from the default.
    pub(super) fn design_new(self: &Rc<Self>, selected: &Look) {
        self.show_designer(bundled::of(selected).unwrap_or_else(bundled::default).copy_named(tr!("My skin")), None);
    }

    /// In the designer if it was made there, and otherwise in the node editor.
    pub(super) fn edit(self: &Rc<Self>, look: Look, shown: Source) {
        self.on_disk(
            move |_| (Design::of(&look), look),
            move |this, (design, look)| match design {
                Ok(Some(design)) if look.is_bundled() => this.show_designer(design.copy_named(tr!("My skin")), None),
                Ok(Some(design)) => this.show_designer(design, Some(look).filter(|it| it.origin() == Origin::User)),
                Ok(None) => this.edit_nodes(shown),
                Err(error) => {
                    let (heading, cause) = (tr!("Could not open the design"), wording::store::load_error(&error));
                    ErrorDialog { heading, cause }.show(&this.window());
                }
            },
        );
    }

    fn show_designer(self: &Rc<Self>, design: Design, origin: Option<Look>) {
        let old = origin.clone();
        let on_done = weak_handler(self, move |this, outcome| match outcome {
            DesignerOutcome::OwnBoard(draft) => this.show_editor(*draft, None),
            DesignerOutcome::Saved(look) => this.use_saved(&look, old.as_ref()),
        });
        let size = self.preview.member().and_then(|member| member.size()).unwrap_or(self.size);
        designer::show(&self.window(), self.library.clone(), (design, origin), size, on_done);
    }

    /// Whoever has made a look wants to play on it.
    fn use_saved(self: &Rc<Self>, look: &Look, replaced: Option<&Look>) {
        self.sender.send_all(replaced.map(|old| SkinInput::replacements(old, look)).unwrap_or_default());
        let source = look.nearest(self.size).source.clone();
        self.sender.send(SkinInput::Choose(source.clone()));
        self.current.replace(Some(source.clone()));
        self.fill(&source);
    }

    pub(super) fn edit_nodes(self: &Rc<Self>, source: Source) {
        self.on_disk(
            move |_| Draft::open_for_repair(&source).map(|draft| (draft, source)),
            |this, opened| match opened {
                Ok((draft, source)) => this.show_editor(draft, Some(source)),
                Err(error) => ErrorDialog::about_skin(&error).show(&this.window()),
            },
        );
    }

    fn show_editor(self: &Rc<Self>, draft: Draft, origin: Option<Source>) {
        editor::show(&self.window(), self.library.clone(), draft, origin, weak_handler(self, Gallery::note_saved));
    }

    pub(super) fn note_saved(self: &Rc<Self>, saved: Source) {
        self.sender.send(SkinInput::Replaced { old: saved.clone(), new: Some(saved.clone()) });
        self.fill(&saved);
    }
}
