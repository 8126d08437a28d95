//! The little of AT-SPI that the tests need. A call fails quietly if its widget has gone.

use glib::variant::{FromVariant, ObjectPath, ToVariant};
use gtk::gio;

use super::wait_for_steady;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";
pub const DEFAULT_TIMEOUT: i32 = -1;

/// Each value is the state's bit in what AT-SPI reports.
#[derive(Clone, Copy)]
pub enum State {
    Active = 1,
    Busy = 3,
    Checked = 4,
    Focused = 12,
    Pressed = 20,
    Sensitive = 24,
}

/// A widget's place within its window.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Bounds {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

impl Bounds {
    pub fn middle(self) -> (f64, f64) {
        let x = f64::from(self.left) + f64::from(self.width) / 2.0;
        let y = f64::from(self.top) + f64::from(self.height) / 2.0;
        (x, y)
    }
}

#[derive(Clone, PartialEq)]
pub struct Node {
    bus: gio::DBusConnection,
    owner: String,
    path: String,
}

pub fn applications(bus: &gio::DBusConnection) -> Option<Vec<Node>> {
    Node::at(bus, "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root").try_children()
}

impl Node {
    fn at(bus: &gio::DBusConnection, owner: &str, path: &str) -> Node {
        Node { bus: bus.clone(), owner: owner.to_owned(), path: path.to_owned() }
    }

    fn call<T: FromVariant>(&self, interface: &str, method: &str, arguments: impl ToVariant) -> Option<T> {
        let reply = self.bus.call_sync(
            Some(&self.owner),
            &self.path,
            interface,
            method,
            Some(&arguments.to_variant()),
            None,
            gio::DBusCallFlags::NONE,
            DEFAULT_TIMEOUT,
            gio::Cancellable::NONE,
        );
        reply.ok()?.child_value(0).get()
    }

    fn try_children(&self) -> Option<Vec<Node>> {
        let children: Vec<(String, ObjectPath)> = self.call(ACCESSIBLE, "GetChildren", ())?;
        Some(children.iter().map(|(owner, path)| Node::at(&self.bus, owner, path)).collect())
    }

    pub fn children(&self) -> Vec<Node> {
        self.try_children().unwrap_or_default()
    }

    pub fn parent(&self) -> Node {
        let (owner, path): (String, ObjectPath) = self.property(ACCESSIBLE, "Parent").unwrap();
        Node::at(&self.bus, &owner, &path)
    }

    /// Each node comes before its own descendants.
    pub fn descendants(&self) -> Vec<Node> {
        let mut descendants = Vec::new();
        for child in self.children() {
            descendants.push(child.clone());
            descendants.extend(child.descendants());
        }
        descendants
    }

    pub fn process_id(&self) -> Option<u32> {
        let daemon = Node::at(&self.bus, "org.freedesktop.DBus", "/");
        daemon.call("org.freedesktop.DBus", "GetConnectionUnixProcessID", (&self.owner,))
    }

    fn property<T: FromVariant>(&self, interface: &str, name: &str) -> Option<T> {
        self.call::<glib::Variant>("org.freedesktop.DBus.Properties", "Get", (interface, name))?.get()
    }

    pub fn name(&self) -> String {
        self.property(ACCESSIBLE, "Name").unwrap_or_default()
    }

    pub fn description(&self) -> String {
        self.property(ACCESSIBLE, "Description").unwrap_or_default()
    }

    pub fn role(&self) -> String {
        self.call(ACCESSIBLE, "GetRoleName", ()).unwrap_or_default()
    }

    pub fn is_label(&self) -> bool {
        self.role() == "label"
    }

    pub fn is(&self, state: State) -> bool {
        let Some(bits) = self.call::<Vec<u32>>(ACCESSIBLE, "GetState", ()) else { return false };
        bits[0] & (1 << state as u32) != 0
    }

    pub fn bounds(&self) -> Bounds {
        const WINDOW_COORDINATES: u32 = 1;
        let extents = self.call("org.a11y.atspi.Component", "GetExtents", (WINDOW_COORDINATES,));
        let (left, top, width, height) = extents.unwrap_or_default();
        Bounds { left, top, width, height }
    }

    pub fn is_laid_out(&self) -> bool {
        self.bounds().width > 0
    }

    /// Waits until the widget has a place and stays there. A change is told at once, but laid out only for the next frame.
    #[track_caller]
    pub fn steady_bounds(&self) -> Bounds {
        wait_for_steady("a place", || Some(self.bounds()).filter(|bounds| bounds.width > 0))
    }

    pub fn first_character(&self) -> String {
        self.call("org.a11y.atspi.Text", "GetText", (0, 1)).unwrap_or_default()
    }

    /// Gives false for anything but an entry.
    pub fn set_text(&self, text: &str) -> bool {
        self.call("org.a11y.atspi.EditableText", "SetTextContents", (text,)) == Some(true)
    }

    pub fn do_default_action(&self) {
        assert_eq!(self.call("org.a11y.atspi.Action", "DoAction", (0,)), Some(true));
    }
}
