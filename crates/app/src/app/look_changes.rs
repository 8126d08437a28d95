//! What a change to the user's skins means for the board, the gallery and the designer.

use ttt3d_skin::{Installation, Source};

use super::look_writes::{Removal, SavedLook};
use super::notice::Failure;
use super::scheduler::OwnerId;
use super::state::App;

impl App {
    pub(super) fn poll_look_writes(&mut self) {
        let jobs = &mut self.scheduler.jobs_of(OwnerId::APP);
        let installation = self.installer.poll_jobs(jobs, &mut self.cx);
        let saved = jobs.finish_next(&mut self.look_writes.saves);
        let removal = jobs.finish_next(&mut self.look_writes.removals);
        let exported = jobs.finish_next(&mut self.look_writes.exports);

        if let Some(installation) = installation {
            self.note_installation(installation);
        }
        if let Some(saved) = self.cx.unless_failed(saved) {
            self.note_saved_look(saved);
        }
        if let Some(removal) = removal {
            self.note_removal(removal);
        }
        if let Some(archive) = self.cx.unless_failed(exported)
            && let Some(gallery) = &mut self.gallery
        {
            gallery.note_export(archive);
        }
    }

    /// Follows a skin that the node editor has saved.
    pub(super) fn note_edited_skin(&mut self, source: Source) {
        self.cx.skins.replace(&source, Some(&source), self.series_size());
        if let Some(gallery) = &mut self.gallery {
            // A designer that is open has led to the editor, and its work is saved now.
            gallery.designer = None;
            gallery.list_and_select(source);
        }
    }

    fn note_installation(&mut self, Installation { copies, replaced, errors }: Installation) {
        let series_size = self.series_size();
        for (old, new) in &replaced {
            self.cx.skins.replace_look(old, new, series_size);
        }
        self.cx.skins.use_copies(&copies, series_size);
        if let Some(gallery) = &mut self.gallery {
            gallery.note_copies(&copies);
        }
        if !errors.is_empty() {
            self.cx.fail(Failure::Install { is_partial: !copies.is_empty(), errors });
        }
    }

    fn note_saved_look(&mut self, SavedLook { look, replaced }: SavedLook) {
        if let Some(old) = &replaced {
            self.cx.skins.replace_look(old, &look, self.series_size());
        }
        let Some(gallery) = &mut self.gallery else { return };
        let source = look.nearest(gallery.board_size()).source.clone();
        // Whoever has made a look wants to play on it, unless they have left the designer meanwhile.
        if gallery.designer.take().is_some() {
            self.cx.skins.choose(source.clone());
        }
        gallery.list_and_select(source);
    }

    fn note_removal(&mut self, Removal { gone, fallback, error }: Removal) {
        let was_in_use = self.cx.skins.source(self.board_size()).is_some_and(|source| gone.contains(source));
        for source in &gone {
            self.cx.skins.replace(source, None, self.series_size());
        }
        // Whoever throws away what they have just made gets back the skin that they came with.
        if was_in_use && let Some(fallback) = fallback {
            self.cx.skins.choose(fallback);
        }
        // OK must not then put another skin in the place of one that is still there.
        if let Some(gallery) = &mut self.gallery {
            gallery.list_and_select_skin_in_use();
        }
        if let Some(error) = error {
            self.cx.fail(Failure::RemoveLook(error));
        }
    }
}
