//! The row above the editor's picture.

use std::rc::Rc;

use gtk::prelude::*;
use strum::{EnumIter, IntoEnumIterator};
use ttt3d_skin::UndoStack;

use super::canvas::Zoom;
use super::viewport::Viewport;
use crate::i18n::{tr, trc};
use crate::ui::widgets::{columns, hbox, icon_button, is_screen_narrow, name_icon_button, show_button};

#[derive(Clone, Copy, Default, PartialEq, Eq, EnumIter)]
pub enum Tool {
    #[default]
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

    pub fn hint(self) -> String {
        let hint = match self {
            Tool::Layers => tr!(
                "Drag the four corner cells of a layer into place, and repeat it for the others. Drag any other cell to move its layer."
            ),
            Tool::Nodes => tr!(
                "Drag a node, or nudge it with the arrow keys; Shift takes longer steps. Page Up and Page Down choose another node."
            ),
            Tool::Try => tr!("Click the circles, as in a game. The pieces are not saved."),
        };
        format!("{hint} {}", tr!("Scroll to zoom, and drag beside the cells to look around."))
    }
}

#[derive(Clone, Copy)]
pub enum ToolbarEvent {
    Tool(Tool),
    Zoom(Zoom),
    Undo,
    Redo,
}

pub struct Toolbar {
    tools: Vec<gtk::ToggleButton>,
    /// Out, in and whole.
    zooms: [gtk::Button; 3],
    undo: gtk::Button,
    redo: gtk::Button,
}

impl Toolbar {
    pub fn new() -> Toolbar {
        let named = |icon, name: String| {
            let button = icon_button(icon);
            name_icon_button(&button, &name);
            button
        };
        let tool = |tool: Tool| {
            let button = gtk::ToggleButton::builder().use_underline(true).active(tool == Tool::default()).build();
            show_button(button.upcast_ref(), Some(tool.label()));
            button.set_hexpand(is_screen_narrow());
            button
        };
        Toolbar {
            tools: Tool::iter().map(tool).collect(),
            zooms: [
                named("zoom-out-symbolic", tr!("Zoom out")),
                named("zoom-in-symbolic", tr!("Zoom in")),
                named("zoom-fit-best-symbolic", tr!("Show the whole board")),
            ],
            undo: named("edit-undo-symbolic", trc!("an edit", "Undo")),
            redo: named("edit-redo-symbolic", trc!("an edit", "Redo")),
        }
    }

    pub fn lay_out(&self) -> gtk::Box {
        let linked = |buttons: &[&gtk::Widget]| {
            let row = hbox(0, buttons);
            row.add_css_class("linked");
            row
        };
        self.tools[1..].iter().for_each(|tool| tool.set_group(Some(&self.tools[0])));
        let tools = linked(&Vec::from_iter(self.tools.iter().map(Cast::upcast_ref)));
        let zooms = linked(&self.zooms.each_ref().map(Cast::upcast_ref));
        (if is_screen_narrow() { &zooms } else { &tools }).set_hexpand(true);
        let steps = linked(&[self.undo.upcast_ref(), self.redo.upcast_ref()]);
        columns(6, &[tools.upcast_ref(), hbox(12, &[zooms.upcast_ref(), steps.upcast_ref()]).upcast_ref()])
    }

    pub fn connect(&self, dialog: &gtk::Dialog, on_event: impl Fn(ToolbarEvent) + 'static) {
        let on_event = Rc::new(on_event);
        let tools = self.tools.iter().map(Cast::upcast_ref).zip(Tool::iter().map(ToolbarEvent::Tool));
        let zooms = self.zooms.iter().zip([Zoom::Out, Zoom::In, Zoom::Whole].map(ToolbarEvent::Zoom));
        let steps = [(&self.undo, ToolbarEvent::Undo), (&self.redo, ToolbarEvent::Redo)];
        for (button, event) in zooms.chain(tools).chain(steps) {
            let on_event = on_event.clone();
            button.connect_clicked(move |_| on_event(event));
        }

        let shortcuts = gtk::ShortcutController::new();
        // Ahead of the entries, whose own undo would not know of the draft's.
        shortcuts.set_propagation_phase(gtk::PropagationPhase::Capture);
        for (keys, event) in [("<Control>z", ToolbarEvent::Undo), ("<Control><Shift>z|<Control>y", ToolbarEvent::Redo)]
        {
            let on_event = on_event.clone();
            let action = gtk::CallbackAction::new(move |_, _| {
                on_event(event);
                glib::Propagation::Stop
            });
            shortcuts.add_shortcut(gtk::Shortcut::new(gtk::ShortcutTrigger::parse_string(keys), Some(action)));
        }
        dialog.add_controller(shortcuts);
    }

    pub fn update(&self, undo_stack: &UndoStack, viewport: Viewport) {
        self.undo.set_sensitive(undo_stack.can_undo());
        self.redo.set_sensitive(undo_stack.can_redo());
        let [out, closer, whole] = &self.zooms;
        closer.set_sensitive(viewport.can_zoom_in());
        [out, whole].into_iter().for_each(|button| button.set_sensitive(!viewport.is_whole()));
    }
}
