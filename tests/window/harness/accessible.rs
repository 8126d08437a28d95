//! The little of AT-SPI that the tests need. A call fails quietly if its widget has gone.

use glib::variant::{FromVariant, ObjectPath, ToVariant};
use gtk::gio;

use super::wait_for_steady;

const ACCESSIBLE: &str = "org.a11y.atspi.Accessible";

#[derive(Clone, Copy)]
pub enum State {
    Active = 1,
    Busy = 3,
    Checked = 4,
    Focused = 12,
    Pressed = 20,
    Sensitive = 24,
}

#[derive(Clone, PartialEq)]
pub struct Node {
    bus: gio::DBusConnection,
    owner: String,
    path: String,
}

pub fn applications(bus: &gio::DBusConnection) -> Option<Vec<Node>> {
    let (owner, path) = ("org.a11y.atspi.Registry".into(), "/org/a11y/atspi/accessible/root".into());
    Node { bus: bus.clone(), owner, path }.try_children()
}

impl Node {
    fn call<T: FromVariant>(&self, interface: &str, method: &str, arguments: impl ToVariant) -> Option<T> {
        let (arguments, flags) = (arguments.to_variant(), gio::DBusCallFlags::NONE);
        let owner = Some(self.owner.as_str());
        let reply = self.bus.call_sync(
            owner,
            &self.path,
            interface,
            method,
            Some(&arguments),
            None,
            flags,
            -1,
            gio::Cancellable::NONE,
        );
        reply.ok()?.child_value(0).get()
    }

    fn try_children(&self) -> Option<Vec<Node>> {
        let children: Vec<(String, ObjectPath)> = self.call(ACCESSIBLE, "GetChildren", ())?;
        Some(
            children
                .into_iter()
                .map(|(owner, path)| Node { bus: self.bus.clone(), owner, path: path.into() })
                .collect(),
        )
    }

    pub fn children(&self) -> Vec<Node> {
        self.try_children().unwrap_or_default()
    }

    pub fn parent(&self) -> Node {
        let (owner, path): (String, ObjectPath) = self.property(ACCESSIBLE, "Parent").unwrap();
        Node { bus: self.bus.clone(), owner, path: path.into() }
    }

    pub fn descendants(&self) -> Vec<Node> {
        self.children().into_iter().flat_map(|child| [vec![child.clone()], child.descendants()].concat()).collect()
    }

    pub fn process_id(&self) -> Option<u32> {
        let daemon = Node { bus: self.bus.clone(), owner: "org.freedesktop.DBus".into(), path: "/".into() };
        daemon.call("org.freedesktop.DBus", "GetConnectionUnixProcessID", (&self.owner,))
    }

    pub fn property<T: FromVariant>(&self, interface: &str, name: &str) -> Option<T> {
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

    pub fn is(&self, state: State) -> bool {
        self.call::<Vec<u32>>(ACCESSIBLE, "GetState", ()).is_some_and(|bits| bits[0] >> state as u32 & 1 == 1)
    }

    /// Left, top, width and height within the window.
    pub fn extents(&self) -> (i32, i32, i32, i32) {
        const WINDOW_COORDINATES: u32 = 1;
        self.call("org.a11y.atspi.Component", "GetExtents", (WINDOW_COORDINATES,)).unwrap_or_default()
    }

    /// Waits until the widget has a place and stays there. A change is told at once, but laid out only for the next frame.
    #[track_caller]
    pub fn steady_extents(&self) -> (i32, i32, i32, i32) {
        wait_for_steady("a place", || Some(self.extents()).filter(|extents| extents.2 > 0))
    }

    pub fn first_character(&self) -> String {
        self.call("org.a11y.atspi.Text", "GetText", (0, 1)).unwrap_or_default()
    }

    /// False for anything but an entry.
    pub fn set_text(&self, text: &str) -> bool {
        self.call("org.a11y.atspi.EditableText", "SetTextContents", (text,)) == Some(true)
    }

    pub fn do_default_action(&self) {
        assert_eq!(self.call("org.a11y.atspi.Action", "DoAction", (0,)), Some(true));
    }
}
