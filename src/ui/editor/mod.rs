//! The skin editor. The draft does the work; this shows it and passes the edits on.

mod canvas;
mod panel;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{Orientation, ResponseType};

use super::dialogs::{self, Question};
use super::{ErrorDialog, weakly};
use crate::i18n::tr;
use crate::skin::{Draft, Grip, History, Library, Source};
use crate::wording;
use canvas::Canvas;
use panel::Panel;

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
    history: RefCell<History>,
    tool: Cell<Tool>,
    canvas: Canvas,
    panel: Panel,
    hint: gtk::Label,
    undo: gtk::Button,
    redo: gtk::Button,
    /// While the widgets are being set from the draft, their signals are not edits.
    is_showing: Cell<bool>,
}

/// `origin` is the skin that the draft was opened from.
pub fn show(
    parent: &impl IsA<gtk::Window>,
    library: Library,
    draft: Draft,
    origin: Option<Source>,
    on_saved: impl Fn(Source) + 'static,
) {
    let history_button = |icon: &str, name: String| {
        let button = gtk::Button::builder().icon_name(icon).tooltip_text(&name).focus_on_click(false).build();
        super::name_without_mnemonic(&button, &name);
        button
    };
    let editor = Rc::new(Editor {
        dialog: glib::WeakRef::new(),
        canvas: Canvas::new(&draft),
        history: RefCell::new(History::new(draft)),
        tool: Cell::new(Tool::Layers),
        panel: Panel::new(),
        hint: super::paragraph(),
        undo: history_button("edit-undo-symbolic", tr!("Undo")),
        redo: history_button("edit-redo-symbolic", tr!("Redo")),
        is_showing: Cell::new(false),
    });
    let dialog = dialogs::frame(parent, &tr!("Skin editor"), &editor.lay_out());
    dialog.set_default_size(1060, 690);
    editor.dialog.set(Some(&dialog));
    editor.connect(&dialog);
    editor.refresh();

    dialogs::add_button(&dialog, &tr!("_Cancel"), ResponseType::Cancel);
    dialogs::add_button(&dialog, &tr!("_Save"), ResponseType::Accept).add_css_class("suggested-action");
    let area = editor.canvas.area.clone();
    // This handler owns the editor for as long as the dialog exists.
    dialog.connect_response(move |dialog, response| {
        if response != ResponseType::Accept {
            return dialog.close();
        }
        match library.save(&editor.draft(), origin.as_ref()) {
            Ok(saved) => {
                dialogs::dismiss(dialog);
                on_saved(saved);
            }
            Err(error) => {
                ErrorDialog { heading: tr!("Could not save the skin"), cause: wording::store::file_error(&error) }
                    .show(dialog)
            }
        }
    });
    dialog.present();
    area.grab_focus();
}

impl Editor {
    fn lay_out(self: &Rc<Self>) -> gtk::Box {
        let tools = gtk::Box::builder().css_classes(["linked"]).hexpand(true).build();
        for tool in [Tool::Layers, Tool::Nodes, Tool::Try] {
            let button = gtk::ToggleButton::builder().use_underline(true).active(tool == self.tool.get()).build();
            super::set_button_label(button.upcast_ref(), &tool.label());
            button.set_group(tools.first_child().and_downcast_ref::<gtk::ToggleButton>());
            let pick = weakly(self, Editor::pick_tool);
            button.connect_clicked(move |_| pick(tool));
            tools.append(&button);
        }
        let bar = gtk::Box::new(Orientation::Horizontal, 6);
        bar.append(&tools);
        bar.append(&self.undo);
        bar.append(&self.redo);

        let work = gtk::Box::builder().orientation(Orientation::Vertical).spacing(8).hexpand(true).build();
        work.append(&bar);
        work.append(&gtk::Frame::builder().child(&self.canvas.area).build());
        work.append(&self.hint);
        let body = gtk::Box::new(Orientation::Horizontal, 16);
        body.append(&work);
        body.append(&self.panel.lay_out());
        body
    }

    fn connect(self: &Rc<Self>, dialog: &gtk::Dialog) {
        canvas::connect(self);
        panel::connect(self);
        let shortcuts = gtk::ShortcutController::new();
        // Ahead of the entries, whose own undo would not know of the draft's.
        shortcuts.set_propagation_phase(gtk::PropagationPhase::Capture);
        let steps: [(_, _, fn(&mut History)); 2] =
            [(&self.undo, "<Control>z", History::undo), (&self.redo, "<Control><Shift>z|<Control>y", History::redo)];
        for (button, keys, step) in steps {
            let travel = Rc::new(weakly(self, move |this, ()| {
                step(&mut this.history.borrow_mut());
                this.refresh();
                this.panel.show_texts(this, &this.draft());
            }));
            let by_key = travel.clone();
            button.connect_clicked(move |_| travel(()));
            let action = gtk::CallbackAction::new(move |_, _| {
                by_key(());
                glib::Propagation::Stop
            });
            shortcuts.add_shortcut(gtk::Shortcut::new(gtk::ShortcutTrigger::parse_string(keys), Some(action)));
        }
        dialog.add_controller(shortcuts);

        let close = weakly(self, |this, dialog| this.close_after_asking(dialog));
        dialog.connect_close_request(move |dialog| {
            close(dialog.clone());
            glib::Propagation::Stop
        });
        self.panel.show_texts(self, &self.draft());
    }

    fn close_after_asking(&self, dialog: gtk::Dialog) {
        if !self.history.borrow().has_changes() {
            return dialogs::dismiss(&dialog);
        }
        let question = Question {
            heading: tr!("Discard your changes?"),
            detail: tr!("The changes to this skin have not been saved."),
            agreement: tr!("_Discard"),
        };
        question.ask(&dialog.clone(), move || dialogs::dismiss(&dialog));
    }

    fn draft(&self) -> Draft {
        self.history.borrow().draft().clone()
    }

    /// Edits of one name that follow each other are undone together.
    fn edit(&self, name: &'static str, change: impl FnOnce(&mut Draft)) {
        if !self.is_showing.get() {
            let mut draft = self.draft();
            change(&mut draft);
            self.history.borrow_mut().record(name, draft);
            self.refresh();
        }
    }

    /// An edit that is a step of its own.
    fn edit_once(&self, change: impl FnOnce(&mut Draft)) {
        if !self.is_showing.get() {
            self.history.borrow_mut().end_edit();
            self.edit("once", change);
        }
    }

    fn pick_tool(self: &Rc<Self>, tool: Tool) {
        self.tool.set(tool);
        self.canvas.clear_pieces();
        self.canvas.area.grab_focus();
        self.refresh();
    }

    /// `None` while pieces are being tried.
    fn grip(&self) -> Option<Grip> {
        match self.tool.get() {
            Tool::Layers if self.panel.moves_layers_together() => Some(Grip::Stack),
            Tool::Layers => Some(Grip::Layer),
            Tool::Nodes => Some(Grip::Node),
            Tool::Try => None,
        }
    }

    fn showing(&self, set_widgets: impl FnOnce()) {
        let was_showing = self.is_showing.replace(true);
        set_widgets();
        self.is_showing.set(was_showing);
    }

    fn refresh(&self) {
        let draft = self.draft();
        self.canvas.show(&draft);
        self.showing(|| self.panel.show(&draft, self.canvas.selected()));
        self.hint.set_text(&self.tool.get().hint());
        self.undo.set_sensitive(self.history.borrow().can_undo());
        self.redo.set_sensitive(self.history.borrow().can_redo());
    }
}
