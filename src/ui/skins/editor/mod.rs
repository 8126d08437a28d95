//! The skin editor. The draft does the work; this shows it and passes the edits on.

mod canvas;
mod panel;

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{Orientation, ResponseType};

use crate::i18n::tr;
use crate::skin::{Draft, DragMode, Library, Role, Source, UndoStack};
use crate::ui::dialogs::{self, ErrorDialog, QuestionDialog, files};
use crate::ui::widgets::{button_row, columns, name_without_mnemonic, set_button_label, weak_handler, wrapping_label};
use crate::wording;
use canvas::{Canvas, CanvasEvent};
use panel::{Panel, PanelEvent};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Layers,
    Nodes,
    Try,
}

impl Tool {
    fn label(self) -> String {
        match self {
            Tool::Layers => tr!("Place _layers"),
            Tool::Nodes => tr!("Move no_des"),
            Tool::Try => tr!("_Try pieces"),
        }
    }

    fn hint(self) -> String {
        match self {
            Tool::Layers => tr!(
                "Drag the four corner cells of a layer into place, and repeat it for the others. Drag any other cell to move its layer."
            ),
            Tool::Nodes => tr!(
                "Drag a node, or nudge it with the arrow keys; Shift takes longer steps. Page Up and Page Down choose another node."
            ),
            Tool::Try => tr!("Click the circles, as in a game. The pieces are not saved."),
        }
    }
}

struct Editor {
    dialog: glib::WeakRef<gtk::Dialog>,
    undo_stack: RefCell<UndoStack>,
    tool: Cell<Tool>,
    canvas: Rc<Canvas>,
    panel: Rc<Panel>,
    hint: gtk::Label,
    undo: gtk::Button,
    redo: gtk::Button,
    /// The file chooser starts here, since the four pictures usually lie together.
    last_picture: RefCell<Option<PathBuf>>,
}

/// `origin` is the skin that the draft was opened from.
pub fn show(
    parent: &impl IsA<gtk::Window>,
    library: Library,
    draft: Draft,
    origin: Option<Source>,
    on_saved: impl Fn(Source) + 'static,
) {
    let icon_button = |icon: &str, name: String| {
        let button = gtk::Button::builder().icon_name(icon).tooltip_text(&name).focus_on_click(false).build();
        name_without_mnemonic(&button, &name);
        button
    };
    let editor = Rc::new(Editor {
        dialog: glib::WeakRef::new(),
        canvas: Rc::new(Canvas::new(&draft)),
        undo_stack: RefCell::new(UndoStack::new(draft)),
        tool: Cell::new(Tool::Layers),
        panel: Rc::new(Panel::new()),
        hint: wrapping_label(),
        undo: icon_button("edit-undo-symbolic", tr!("Undo")),
        redo: icon_button("edit-redo-symbolic", tr!("Redo")),
        last_picture: RefCell::default(),
    });
    let dialog = dialogs::frame(parent, &tr!("Skin editor"), &editor.lay_out());
    dialogs::set_size(&dialog, 1060, 690);
    editor.dialog.set(Some(&dialog));
    editor.connect(&dialog);
    editor.refresh();

    dialogs::add_button(&dialog, &tr!("_Cancel"), ResponseType::Cancel);
    dialogs::add_button(&dialog, &tr!("_Save"), ResponseType::Accept).add_css_class("suggested-action");
    let (area, on_saved) = (editor.canvas.area.clone(), Rc::new(on_saved));
    // This handler owns the editor for as long as the dialog exists.
    dialog.connect_response(move |dialog, response| {
        if response != ResponseType::Accept {
            return dialog.close();
        }
        let (library, draft, origin) = (library.clone(), editor.draft(), origin.clone());
        let (saving, on_saved) = (dialog.clone(), on_saved.clone());
        dialogs::wait_for(
            dialog,
            move || library.save(&draft, origin.as_ref()),
            move |saved| match saved {
                Ok(saved) => {
                    dialogs::dismiss(&saving);
                    on_saved(saved);
                }
                Err(error) => {
                    ErrorDialog { heading: tr!("Could not save the skin"), cause: wording::store::file_error(&error) }
                        .show(&saving)
                }
            },
        );
    });
    dialog.present();
    area.grab_focus();
}

impl Editor {
    fn lay_out(self: &Rc<Self>) -> gtk::Box {
        let tools = gtk::Box::builder().css_classes(["linked"]).hexpand(true).build();
        for tool in [Tool::Layers, Tool::Nodes, Tool::Try] {
            let button = gtk::ToggleButton::builder().use_underline(true).active(tool == self.tool.get()).build();
            set_button_label(button.upcast_ref(), &tool.label());
            button.set_group(tools.first_child().and_downcast_ref::<gtk::ToggleButton>());
            let pick = weak_handler(self, Editor::set_tool);
            button.connect_clicked(move |_| pick(tool));
            tools.append(&button);
        }
        let bar = columns(6, &[tools.upcast_ref(), button_row([&self.undo, &self.redo]).upcast_ref()]);
        let work = gtk::Box::builder().orientation(Orientation::Vertical).spacing(8).hexpand(true).build();
        work.append(&bar);
        work.append(&gtk::Frame::builder().child(&self.canvas.area).build());
        work.append(&self.hint);
        columns(16, &[work.upcast_ref(), self.panel.lay_out().upcast_ref()])
    }

    fn connect(self: &Rc<Self>, dialog: &gtk::Dialog) {
        self.canvas.connect(weak_handler(self, Editor::on_canvas_event));
        self.panel.connect(weak_handler(self, Editor::on_panel_event));
        let shortcuts = gtk::ShortcutController::new();
        // Ahead of the entries, whose own undo would not know of the draft's.
        shortcuts.set_propagation_phase(gtk::PropagationPhase::Capture);
        let steps: [(_, _, fn(&mut UndoStack)); 2] = [
            (&self.undo, "<Control>z", UndoStack::undo),
            (&self.redo, "<Control><Shift>z|<Control>y", UndoStack::redo),
        ];
        for (button, keys, step) in steps {
            let apply_step = Rc::new(weak_handler(self, move |this, ()| {
                step(&mut this.undo_stack.borrow_mut());
                this.refresh();
                this.panel.update_texts(&this.draft());
            }));
            let by_key = apply_step.clone();
            button.connect_clicked(move |_| apply_step(()));
            let action = gtk::CallbackAction::new(move |_, _| {
                by_key(());
                glib::Propagation::Stop
            });
            shortcuts.add_shortcut(gtk::Shortcut::new(gtk::ShortcutTrigger::parse_string(keys), Some(action)));
        }
        dialog.add_controller(shortcuts);

        let close = weak_handler(self, |this, dialog| this.confirm_close(dialog));
        dialog.connect_close_request(move |dialog| {
            close(dialog.clone());
            glib::Propagation::Stop
        });
        self.panel.update_texts(&self.draft());
    }

    fn on_canvas_event(self: &Rc<Self>, event: CanvasEvent) {
        match event {
            CanvasEvent::Selected => {
                self.undo_stack.borrow_mut().end_edit();
                self.refresh();
            }
            CanvasEvent::PieceTried => self.refresh(),
            CanvasEvent::Dragged(moved) => self.edit("drag", |draft| *draft = moved),
            CanvasEvent::Nudged(moved) => self.edit("nudge", |draft| *draft = moved),
        }
    }

    fn on_panel_event(self: &Rc<Self>, event: PanelEvent) {
        match event {
            PanelEvent::Name(name) => self.edit("name", |draft| draft.set_name(&name)),
            PanelEvent::Author(author) => self.edit("author", |draft| draft.set_author(&author)),
            PanelEvent::Size(size) => self.edit_once(|draft| draft.set_size(size)),
            PanelEvent::ChoosePicture(role) => self.choose_picture(role),
            PanelEvent::ColourKey(key) => self.edit_once(|draft| draft.set_colour_key(key)),
            PanelEvent::Circle { radius, center } => self.edit("circle", |draft| {
                draft.set_radius(radius);
                draft.set_center(center);
            }),
            PanelEvent::RepeatLayer => self.edit_once(|draft| draft.repeat_layer(self.canvas.selected())),
            PanelEvent::EvenSpacingToggled => self.refresh(),
        }
    }

    fn choose_picture(self: &Rc<Self>, role: Role) {
        let Some(dialog) = self.dialog.upgrade() else { return };
        let (start, parent) = (self.last_picture.borrow().clone(), dialog.clone());
        let on_chosen = weak_handler(self, move |this, path: PathBuf| {
            this.last_picture.replace(Some(path.clone()));
            let (this, dialog, mut draft, heading) =
                (this.clone(), parent.clone(), this.draft(), wording::store::not_opened(&path));
            dialogs::wait_for(
                &parent,
                move || draft.choose_picture(role, &path).map(|()| draft),
                move |chosen| match chosen {
                    Ok(chosen) => this.edit_once(|draft| *draft = chosen),
                    Err(error) => ErrorDialog { heading, cause: wording::skin::picture_error(&error) }.show(&dialog),
                },
            );
        });
        files::open_picture(&dialog, &wording::skin::role(role), start, on_chosen);
    }

    fn confirm_close(&self, dialog: gtk::Dialog) {
        if !self.undo_stack.borrow().has_changes() {
            return dialogs::dismiss(&dialog);
        }
        let question = QuestionDialog {
            heading: tr!("Discard your changes?"),
            detail: tr!("The changes to this skin have not been saved."),
            agreement: tr!("_Discard"),
        };
        question.ask(&dialog.clone(), move || dialogs::dismiss(&dialog));
    }

    fn draft(&self) -> Draft {
        self.undo_stack.borrow().draft().clone()
    }

    /// Edits of one name that follow each other are undone together.
    fn edit(&self, name: &'static str, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft();
        change(&mut draft);
        self.undo_stack.borrow_mut().record(name, draft);
        self.refresh();
    }

    /// An edit that is a step of its own.
    fn edit_once(&self, change: impl FnOnce(&mut Draft)) {
        self.undo_stack.borrow_mut().end_edit();
        self.edit("once", change);
    }

    fn set_tool(self: &Rc<Self>, tool: Tool) {
        self.tool.set(tool);
        self.canvas.clear_pieces();
        self.canvas.area.grab_focus();
        self.refresh();
    }

    /// `None` while pieces are being tried.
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
        self.canvas.update(&draft, self.drag_mode());
        self.panel.update(&draft, self.canvas.selected());
        self.hint.set_text(&self.tool.get().hint());
        self.undo.set_sensitive(self.undo_stack.borrow().can_undo());
        self.redo.set_sensitive(self.undo_stack.borrow().can_redo());
    }
}
