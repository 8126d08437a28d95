//! The skin editor. The draft does the work; this shows it and passes the edits on.

mod autosave;
mod canvas;
mod edits;
mod framing_dialog;
mod gestures;
mod notes;
mod panel;
mod toolbar;
mod viewport;

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use autosave::BackupWriter;
use canvas::{Canvas, CanvasEvent};
use glib::{Propagation, clone};
use gtk::ResponseType;
use gtk::prelude::*;
use notes::Warnings;
use panel::EditorPanel;
use toolbar::{Tool, Toolbar, ToolbarEvent};
use ttt3d_skin::{Backup, Draft, DragMode, Library, Recovered, Source, UndoStack};

use crate::i18n::tr;
use crate::ui::background::on_disk;
use crate::ui::dialogs::{self, ErrorDialog, QuestionDialog};
use crate::ui::widgets::{columns, show_text, vbox, wrapping_label};
use crate::wording;

struct Editor {
    dialog: glib::WeakRef<gtk::Dialog>,
    undo_stack: RefCell<UndoStack<Draft>>,
    autosave: Rc<BackupWriter>,
    tool: Cell<Tool>,
    toolbar: Toolbar,
    canvas: Rc<Canvas>,
    panel: Rc<EditorPanel>,
    warnings: Rc<Warnings>,
    note: gtk::Box,
    hint: gtk::Label,
    /// The file chooser starts here, since the four pictures usually lie together.
    last_picture: RefCell<Option<PathBuf>>,
}

/// `origin` is the skin that the draft was opened from, and `is_designed` says that the designer has made it.
pub fn show(
    parent: &impl IsA<gtk::Window>,
    library: Library,
    mut draft: Draft,
    origin: Option<Source>,
    is_designed: bool,
    on_saved: impl Fn(Source) + 'static,
) {
    draft.set_name(&wording::skin::name(draft.description()));
    let backup = Backup::new(&autosave::folder(), origin.as_ref());
    let note = notes::on_opening(&draft, is_designed);
    Editor::new(UndoStack::new(draft), backup, note).present(parent.as_ref(), library, origin, on_saved);
}

/// Opens the editor on the work that a log-out or a kill has left unsaved, if there is any.
pub fn resume(parent: &impl IsA<gtk::Window>, library: Library, on_saved: impl Fn(Source) + 'static) {
    let parent = parent.as_ref().clone();
    let folder = autosave::folder();
    on_disk(
        move || Backup::recover(&folder),
        move |recovered| {
            if let Some(Recovered { draft, origin, backup }) = recovered
                && parent.is_visible()
            {
                Editor::new(UndoStack::unsaved(draft), backup, notes::on_recovering())
                    .present(&parent, library, origin, on_saved);
            }
        },
    );
}

impl Editor {
    fn new(undo_stack: UndoStack<Draft>, backup: Backup, note: gtk::Box) -> Rc<Editor> {
        let warnings = Rc::new(Warnings::new());
        let on_written = clone!(
            #[weak]
            warnings,
            move |result| warnings.show_backup(result)
        );
        Rc::new(Editor {
            dialog: glib::WeakRef::new(),
            autosave: BackupWriter::new(backup, undo_stack.unsaved_draft().cloned(), on_written),
            tool: Cell::default(),
            toolbar: Toolbar::new(),
            canvas: Rc::new(Canvas::new(undo_stack.draft())),
            panel: Rc::new(EditorPanel::new()),
            warnings,
            note,
            hint: wrapping_label(),
            last_picture: RefCell::default(),
            undo_stack: RefCell::new(undo_stack),
        })
    }

    fn present(
        self: Rc<Self>,
        parent: &gtk::Window,
        library: Library,
        origin: Option<Source>,
        on_saved: impl Fn(Source) + 'static,
    ) {
        let dialog = dialogs::frame(parent, &tr!("Node editor"), &self.lay_out());
        dialogs::set_size(&dialog, 1100, 760);
        self.dialog.set(Some(&dialog));
        self.last_picture.replace(origin.as_ref().and_then(Source::path).map(PathBuf::from));
        self.connect(&dialog);
        self.panel.update_texts(&self.draft());
        self.refresh();

        dialogs::add_button(&dialog, &tr!("_Cancel"), ResponseType::Cancel);
        dialogs::add_button(&dialog, &tr!("_Save"), ResponseType::Accept).add_css_class("suggested-action");
        let editor = self.clone();
        let on_saved: Rc<dyn Fn(Source)> = Rc::new(on_saved);
        // This handler owns the editor for as long as the dialog exists.
        dialog.connect_response(move |dialog, response| {
            if response == ResponseType::Accept {
                editor.save(dialog, library.clone(), origin.clone(), on_saved.clone());
            } else {
                dialog.close();
            }
        });
        dialog.present();
        self.canvas.area.grab_focus();
    }

    fn save(
        self: &Rc<Self>,
        dialog: &gtk::Dialog,
        library: Library,
        origin: Option<Source>,
        on_saved: Rc<dyn Fn(Source)>,
    ) {
        let draft = self.draft();
        let write = move || library.save(&draft, origin.as_ref());
        dialogs::wait_for(
            dialog,
            write,
            clone!(
                #[strong(rename_to = editor)]
                self,
                #[strong]
                dialog,
                move |saved| match saved {
                    Ok(source) => {
                        editor.close(&dialog);
                        on_saved(source);
                    }
                    Err(error) => {
                        let cause = wording::file::file_error(&error);
                        ErrorDialog { heading: tr!("Could not save the skin"), cause }.show(&dialog);
                    }
                }
            ),
        );
    }

    fn lay_out(&self) -> gtk::Box {
        let toolbar = self.toolbar.lay_out();
        let picture = gtk::Frame::builder().child(&self.canvas.area).build();
        let work =
            vbox(8, &[self.note.upcast_ref(), toolbar.upcast_ref(), picture.upcast_ref(), self.hint.upcast_ref()]);
        let side = vbox(8, &[self.panel.lay_out().upcast_ref(), self.warnings.widget.upcast_ref()]);
        side.set_hexpand(false);
        columns(16, &[work.upcast_ref(), side.upcast_ref()])
    }

    fn connect(self: &Rc<Self>, dialog: &gtk::Dialog) {
        let editor = self;
        let on_canvas_event = clone!(
            #[weak]
            editor,
            move |event| editor.on_canvas_event(event)
        );
        gestures::connect(&self.canvas, on_canvas_event);
        self.panel.connect(clone!(
            #[weak]
            editor,
            move |event| editor.on_panel_event(event)
        ));
        let on_toolbar_event = clone!(
            #[weak]
            editor,
            move |event| editor.on_toolbar_event(event)
        );
        self.toolbar.connect(dialog, on_toolbar_event);
        self.warnings.centre.connect_clicked(clone!(
            #[weak]
            editor,
            move |_| editor.edit_once(Draft::centre_pieces)
        ));
        dialog.connect_close_request(clone!(
            #[weak]
            editor,
            #[upgrade_or]
            Propagation::Stop,
            move |dialog| {
                editor.confirm_close(dialog);
                Propagation::Stop
            }
        ));
    }

    fn on_toolbar_event(&self, event: ToolbarEvent) {
        match event {
            ToolbarEvent::Zoom(zoom) => {
                self.on_canvas_event(self.canvas.zoom(zoom));
                return;
            }
            ToolbarEvent::Undo => self.undo_stack.borrow_mut().undo(),
            ToolbarEvent::Redo => self.undo_stack.borrow_mut().redo(),
            ToolbarEvent::Tool(tool) => {
                self.tool.set(tool);
                self.canvas.clear_pieces();
                self.canvas.area.grab_focus();
            }
        }
        self.refresh();
        self.panel.update_texts(&self.draft());
    }

    fn on_canvas_event(&self, event: CanvasEvent) {
        match event {
            CanvasEvent::Selected => {
                self.undo_stack.borrow_mut().end_edit();
                self.refresh();
            }
            CanvasEvent::PieceTried => self.refresh(),
            CanvasEvent::ViewChanged => self.toolbar.update(&self.undo_stack.borrow(), self.canvas.viewport()),
            CanvasEvent::Dragged(moved) => self.edit("drag", |draft| *draft = moved),
            CanvasEvent::Nudged(moved) => self.edit("nudge", |draft| *draft = moved),
        }
    }

    fn close(&self, dialog: &gtk::Dialog) {
        dialogs::dismiss(dialog);
        self.autosave.set(None);
    }

    fn confirm_close(self: &Rc<Self>, dialog: &gtk::Dialog) {
        if !self.undo_stack.borrow().has_changes() {
            self.close(dialog);
            return;
        }
        let close = clone!(
            #[strong(rename_to = editor)]
            self,
            #[strong]
            dialog,
            move || editor.close(&dialog)
        );
        QuestionDialog::about_discarding().ask(dialog, close);
    }

    fn draft(&self) -> Draft {
        self.undo_stack.borrow().draft().clone()
    }

    /// Gives `None` while pieces are being tried.
    fn drag_mode(&self) -> Option<DragMode> {
        match self.tool.get() {
            Tool::Layers if self.panel.keeps_even_spacing() => Some(DragMode::Stack),
            Tool::Layers => Some(DragMode::Layer),
            Tool::Nodes => Some(DragMode::Node),
            Tool::Try => None,
        }
    }

    fn refresh(&self) {
        let draft = self.draft();
        let skin = Rc::new(draft.to_skin());
        self.warnings.update(&skin);
        self.canvas.update(&draft, skin, self.drag_mode());
        self.panel.update(&draft, self.canvas.selected());
        self.toolbar.update(&self.undo_stack.borrow(), self.canvas.viewport());
        show_text(&self.hint, &self.tool.get().hint());
        self.autosave.set(self.undo_stack.borrow().unsaved_draft().cloned());
    }
}
