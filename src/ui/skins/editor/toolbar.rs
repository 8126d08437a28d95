//! The row above the editor's picture.

use gtk::prelude::*;
use strum::{EnumIter, IntoEnumIterator};
use ttt3d_skin::{Draft, UndoStack};

use super::canvas::Zoom;
use super::viewport::Viewport;
use crate::i18n::tr;
use crate::ui::widgets::undo_buttons::UndoButtons;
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
    tools: Vec<(Tool, gtk::ToggleButton)>,
    zoom_out: gtk::Button,
    zoom_in: gtk::Button,
    show_whole: gtk::Button,
    steps: UndoButtons,
}

impl Toolbar {
    pub fn new() -> Toolbar {
        Toolbar {
            tools: Tool::iter().map(|tool| (tool, tool_button(tool))).collect(),
            zoom_out: named_icon_button("zoom-out-symbolic", &tr!("Zoom out")),
            zoom_in: named_icon_button("zoom-in-symbolic", &tr!("Zoom in")),
            show_whole: named_icon_button("zoom-fit-best-symbolic", &tr!("Show the whole board")),
            steps: UndoButtons::new(),
        }
    }

    pub fn lay_out(&self) -> gtk::Box {
        let (_, first_tool) = &self.tools[0];
        for (_, button) in &self.tools[1..] {
            button.set_group(Some(first_tool));
        }
        let tool_buttons: Vec<&gtk::Widget> = self.tools.iter().map(|(_, button)| button.upcast_ref()).collect();
        let tools = linked(&tool_buttons);
        let zooms = linked(&[self.zoom_out.upcast_ref(), self.zoom_in.upcast_ref(), self.show_whole.upcast_ref()]);
        if is_screen_narrow() {
            zooms.set_hexpand(true);
        } else {
            tools.set_hexpand(true);
        }
        let icons = hbox(12, &[zooms.upcast_ref(), self.steps.row.upcast_ref()]);
        columns(6, &[tools.upcast_ref(), icons.upcast_ref()])
    }

    pub fn connect(&self, dialog: &gtk::Dialog, on_event: impl Fn(ToolbarEvent) + Clone + 'static) {
        let connect_button = |button: &gtk::Button, event: ToolbarEvent| {
            let on_event = on_event.clone();
            button.connect_clicked(move |_| on_event(event));
        };
        connect_button(&self.zoom_out, ToolbarEvent::Zoom(Zoom::Out));
        connect_button(&self.zoom_in, ToolbarEvent::Zoom(Zoom::In));
        connect_button(&self.show_whole, ToolbarEvent::Zoom(Zoom::Whole));
        for (tool, button) in &self.tools {
            connect_button(button.upcast_ref(), ToolbarEvent::Tool(*tool));
        }
        let on_undo = on_event.clone();
        self.steps.connect(dialog, move || on_undo(ToolbarEvent::Undo), move || on_event(ToolbarEvent::Redo));
    }

    pub fn update(&self, undo_stack: &UndoStack<Draft>, viewport: Viewport) {
        self.steps.draw(undo_stack.can_undo(), undo_stack.can_redo());
        self.zoom_in.set_sensitive(viewport.can_zoom_in());
        self.zoom_out.set_sensitive(!viewport.is_whole());
        self.show_whole.set_sensitive(!viewport.is_whole());
    }
}

fn tool_button(tool: Tool) -> gtk::ToggleButton {
    let button = gtk::ToggleButton::builder().use_underline(true).active(tool == Tool::default()).build();
    show_button(button.upcast_ref(), Some(tool.label()));
    button.set_hexpand(is_screen_narrow());
    button
}

fn named_icon_button(icon: &str, name: &str) -> gtk::Button {
    let button = icon_button(icon);
    name_icon_button(&button, name);
    button
}

fn linked(buttons: &[&gtk::Widget]) -> gtk::Box {
    let row = hbox(0, buttons);
    row.add_css_class("linked");
    row
}
