//! The main window's widgets.

use std::cell::OnceCell;
use std::path::PathBuf;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{Orientation, gdk, gio};

use super::adviser::Adviser;
use super::announcer::Announcer;
use super::banner::Banner;
use super::board::Board;
use super::board::tools::Tools;
use super::menu;
use super::move_list::MoveList;
use crate::i18n::{self, Language};
use crate::store::WindowSize;
use crate::wording;

const FIRST_SIZE: WindowSize = WindowSize { width: 860, height: 760, maximized: false };
/// Left free on a small screen for the title bar and the desktop's panels.
const SCREEN_MARGIN: i32 = 90;

pub struct View {
    pub window: gtk::ApplicationWindow,
    pub board: Board,
    pub tools: Tools,
    pub adviser: Rc<Adviser>,
    pub moves: Rc<MoveList>,
    pub announcer: Rc<Announcer>,
    pub banner: Banner,
    /// Holds the menu bar first.
    column: gtk::Box,
    /// By language. GTK 4.8 never frees all of a menu bar, so each is built once.
    menu_bars: [OnceCell<gtk::PopoverMenuBar>; Language::ALL.len()],
    /// Holds the room's panel first.
    side: gtk::Box,
}

impl View {
    pub fn new(app: &gtk::Application, remembered: Option<WindowSize>) -> View {
        let (board, banner) = (Board::new(), Banner::new());
        let tools = Tools::over(&board);
        let side = gtk::Box::builder().orientation(Orientation::Vertical).spacing(12).css_classes(["side"]).build();
        let (adviser, moves) = (Adviser::new(), MoveList::new());
        side.append(adviser.widget());
        side.append(moves.widget());
        // Large text on a small screen needs more height than there is.
        let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).hexpand(false);
        let row = gtk::Box::new(Orientation::Horizontal, 0);
        row.append(tools.widget());
        row.append(&gtk::Separator::new(Orientation::Vertical));
        row.append(&scroller.child(&gtk::Viewport::builder().child(&side).scroll_to_focus(true).build()).build());
        let column = gtk::Box::new(Orientation::Vertical, 0);
        column.append(banner.widget());
        column.append(&row);

        let size = remembered.unwrap_or(FIRST_SIZE);
        let (width, height) = (i32::from(size.width), i32::from(size.height));
        let margin = if remembered.is_some() { 0 } else { SCREEN_MARGIN };
        let screen = largest_screen();
        let window = gtk::ApplicationWindow::builder()
            .application(app)
            .title(wording::program_name())
            .default_width(screen.map_or(width, |screen| width.min(screen.width())))
            .default_height(screen.map_or(height, |screen| height.min(screen.height() - margin)))
            .maximized(size.maximized)
            .child(&column)
            .build();
        let (announcer, menu_bars) = (Announcer::new(&window), Default::default());
        let view = View { window, board, tools, adviser, moves, announcer, banner, column, menu_bars, side };
        view.column.prepend(view.menu_bar());
        view
    }

    pub fn present(&self) {
        self.window.present();
        self.board.focus_cursor();
    }

    pub fn connect_file_dropped(&self, open: impl Fn(PathBuf) + 'static) {
        let open = Rc::new(open);
        let target = gtk::DropTarget::new(gio::File::static_type(), gdk::DragAction::COPY);
        target.connect_drop(move |_, value, _, _| {
            let path = value.get::<gio::File>().ok().and_then(|file| file.path());
            // A dialog must not open while the drag is still ending.
            let open = open.clone();
            path.map(|path| glib::idle_add_local_once(move || open(path))).is_some()
        });
        self.window.add_controller(target);
    }

    pub fn size(&self) -> WindowSize {
        let (width, height) = self.window.default_size();
        let [width, height] = [width, height].map(|length| length.clamp(1, u16::MAX.into()) as u16);
        WindowSize { width, height, maximized: self.window.is_maximized() }
    }

    /// A control that has just gone, or greyed out, would take the keyboard's focus with it.
    pub fn keep_focus(&self) {
        if GtkWindowExt::focus(&self.window).is_none_or(|focus| !focus.is_visible() || !focus.is_sensitive()) {
            self.board.focus_cursor();
        }
    }

    pub fn set_panel(&self, panel: &gtk::Widget) {
        if panel.parent().is_none() {
            self.board.focus_cursor();
            if let Some(old) = self.side.first_child().filter(|child| child.has_css_class("panel")) {
                self.side.remove(&old);
            }
            panel.add_css_class("panel");
            self.side.prepend(panel);
        }
    }

    /// Renews the texts that are not set whenever the game is shown.
    pub fn translate(&self) {
        self.board.focus_cursor();
        if let Some(old_bar) = self.column.first_child() {
            self.column.remove(&old_bar);
        }
        self.column.prepend(self.menu_bar());
        self.window.set_title(Some(&wording::program_name()));
    }

    fn menu_bar(&self) -> &gtk::PopoverMenuBar {
        let board = self.board.clone();
        self.menu_bars[i18n::current() as usize].get_or_init(|| menu::bar(move || board.focus_cursor()))
    }
}

pub fn largest_screen() -> Option<gdk::Rectangle> {
    let monitors = gdk::Display::default()?.monitors();
    let screens = monitors.iter::<gdk::Monitor>().flatten().map(|monitor| monitor.geometry());
    screens.max_by_key(gdk::Rectangle::height)
}
