//! The main window's widgets, and how they show a session.

use std::path::PathBuf;
use std::rc::Rc;

use gtk::prelude::*;
use gtk::{Orientation, gdk, gio};

use super::actions::{self, Action};
use super::banner::Banner;
use super::board::{Board, Content};
use super::menu;
use super::scoreboard::Scoreboard;
use crate::rules::Side;
use crate::scene::Scene;
use crate::series::Player;
use crate::session::Session;
use crate::skin::Role;
use crate::store::WindowSize;
use crate::wording;

const FIRST_SIZE: WindowSize = WindowSize { width: 860, height: 760, maximized: false };
/// Left free on a small screen for the title bar and the desktop's panels.
const SCREEN_MARGIN: i32 = 90;

pub struct View {
    pub window: gtk::ApplicationWindow,
    pub board: Board,
    pub scoreboard: Scoreboard,
    pub banner: Banner,
    /// Holds the menu bar first.
    column: gtk::Box,
}

impl View {
    pub fn new(app: &gtk::Application, remembered: Option<WindowSize>) -> View {
        let (board, scoreboard, banner) = (Board::new(), Scoreboard::new(), Banner::new());
        let row = gtk::Box::new(Orientation::Horizontal, 0);
        row.append(&board);
        row.append(&gtk::Separator::new(Orientation::Vertical));
        row.append(scoreboard.widget());
        let column = gtk::Box::new(Orientation::Vertical, 0);
        column.append(&menu_bar(&board));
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
        View { window, board, scoreboard, banner, column }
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

    pub fn show(&self, session: &Session) {
        let record = session.record();
        let pieces = [Side::First, Side::Second].map(|side| piece_of(record.player_on(side)));
        self.board.show(Content {
            skin: session.skin().clone(),
            scene: Scene {
                last_move: record.game.moves().last().copied(),
                ..Scene::of(*record.game.position(), pieces)
            },
            invites_move: record.person_to_move().is_some(),
            cell_names: record.size().cells().map(|cell| wording::game::cell(record, cell)).collect(),
        });
        self.scoreboard.show(record, session.skin());
        actions::set_enabled(&self.window, Action::Undo, session.series().can_undo());
        actions::set_enabled(&self.window, Action::Redo, session.series().can_redo());
    }

    /// Renews the texts that [`View::show`] does not set.
    pub fn translate(&self) {
        self.board.focus_cursor();
        if let Some(old_bar) = self.column.first_child() {
            self.column.remove(&old_bar);
        }
        self.column.prepend(&menu_bar(&self.board));
        self.window.set_title(Some(&wording::program_name()));
    }
}

fn menu_bar(board: &Board) -> gtk::PopoverMenuBar {
    let board = board.clone();
    menu::bar(move || board.focus_cursor())
}

pub fn piece_of(player: Player) -> Role {
    match player {
        Player::One => Role::Player1,
        Player::Two => Role::Player2,
    }
}

fn largest_screen() -> Option<gdk::Rectangle> {
    let monitors = gdk::Display::default()?.monitors();
    let screens = monitors.iter::<gdk::Monitor>().flatten().map(|monitor| monitor.geometry());
    screens.max_by_key(gdk::Rectangle::height)
}
