//! What a person can see of the game.

use super::Game;
use crate::harness::{Bounds, Node, wait_for, wait_for_value, wait_until};

fn is_file_chooser_title(title: &str) -> bool {
    let beginnings = [
        "Open a",
        "Save the game",
        "Where to put",
        "Empty ",
        "Player ",
        "Picture behind",
        "Obrázok za",
        "Otvoriť",
        "Uložiť",
        "Kam ",
        "Hracia plocha bez",
        "Voľné políčko",
        "Kameň",
    ];
    beginnings.iter().any(|beginning| title.starts_with(beginning))
}

impl Game<'_> {
    pub fn windows(&self) -> Vec<Node> {
        self.app.children()
    }

    /// Gives false once the game has ended, or after it has hung for as long as the message bus waits.
    pub fn answers(&self) -> bool {
        !self.windows().is_empty()
    }

    pub fn is_choosing_a_file(&self) -> bool {
        self.windows().iter().any(|window| is_file_chooser_title(&window.name()))
    }

    pub fn main_window(&self) -> Node {
        wait_for("the main window", || self.app.children().into_iter().next())
    }

    /// The newest window: a dialog, while one is open.
    pub fn front_window(&self) -> Node {
        wait_for("a window", || self.app.children().pop())
    }

    pub fn texts(&self) -> Vec<String> {
        self.front_window().descendants().iter().map(Node::name).collect()
    }

    pub fn shows_text(&self, part: &str) -> bool {
        self.texts().iter().any(|text| text.contains(part))
    }

    /// Waits for a text that fits.
    #[track_caller]
    pub fn find_text(&self, fits: impl Fn(&str) -> bool) -> String {
        wait_for("a text", || self.texts().into_iter().find(|text| fits(text)))
    }

    /// Waits for a widget with this name. Of several, it gives the last control or, failing that, the last label.
    #[track_caller]
    pub fn find(&self, name: &str) -> Node {
        wait_for(&format!("“{name}”"), || {
            let named = self.front_window().descendants().into_iter().filter(|node| node.name() == name);
            named.max_by_key(|node| !node.is_label())
        })
    }

    /// How many controls have this name.
    pub fn count(&self, name: &str) -> usize {
        self.front_window().descendants().iter().filter(|node| node.name() == name && !node.is_label()).count()
    }

    #[track_caller]
    pub fn expect_text(&self, part: &str) {
        wait_until(&format!("a text with “{part}”"), || self.shows_text(part));
    }

    /// A toast goes after seconds, and reading every text can take as long. So only the board's overlay is watched.
    #[track_caller]
    pub fn expect_toast(&self, part: &str, act: impl FnOnce()) {
        let overlay = self.board().parent();
        act();
        wait_until(&format!("a toast with “{part}”"), || {
            overlay.children().iter().any(|child| child.name().contains(part))
        });
    }

    pub fn board(&self) -> Node {
        let is_board = |node: &&Node| node.children().first().is_some_and(|cell| cell.name().starts_with("Aa1, "));
        wait_for("the board", || {
            // The board lies near the top, so the search goes level by level.
            let mut level = vec![self.main_window()];
            while !level.is_empty() {
                if let Some(board) = level.iter().find(is_board) {
                    return Some(board.clone());
                }
                level = level.iter().flat_map(Node::children).collect();
            }
            None
        })
    }

    pub fn cells(&self) -> Vec<Node> {
        self.board().children()
    }

    pub fn cell(&self, name: &str) -> Node {
        wait_for(name, || self.cells().into_iter().find(|cell| cell.name().starts_with(name)))
    }

    /// How far the top layer's back row reaches across the board, which tells how the cube's slices are spread.
    pub fn back_row_width(&self) -> i32 {
        self.cell("Ad1").bounds().left - self.cell("Aa1").bounds().left
    }

    /// The accessible names of the cells that hold a piece, in cell order.
    pub fn pieces(&self) -> Vec<String> {
        let is_taken = |name: &String| !name.ends_with(", empty") && !name.ends_with(", voľné");
        self.cells().iter().map(Node::name).filter(is_taken).collect()
    }

    #[track_caller]
    pub fn expect_pieces(&self, expected: &[&str]) {
        wait_for_value(expected.iter().map(ToString::to_string).collect(), || self.pieces());
    }

    #[track_caller]
    pub fn expect_size(&self, size: usize) {
        wait_for_value(size.pow(3), || self.cells().iter().filter(|cell| cell.is_laid_out()).count());
    }

    #[track_caller]
    pub fn expect_score(&self, points: [u32; 2]) {
        let numbers_shown = || self.texts().iter().filter_map(|text| text.parse().ok()).collect();
        wait_for_value(points.to_vec(), numbers_shown);
    }

    /// Where a place in the front window is on the screen, in device pixels.
    pub fn on_screen(&self, (x, y): (f64, f64)) -> (i32, i32) {
        let (left, top) = wait_for("an active window", || self.active_window_corner());
        let scaled = |length: f64| (length * f64::from(self.scale)).round() as i32;
        (left + scaled(x), top + scaled(y))
    }

    /// Gives nothing while the focus is between two windows, or on one that has just closed.
    fn active_window_corner(&self) -> Option<(i32, i32)> {
        let window = self.desktop.xdotool(&["getactivewindow"]);
        // Without an id, xwininfo would wait for a click.
        if window.is_empty() {
            return None;
        }
        let output = self.desktop.command("xwininfo").args(["-id", &window]).output().unwrap();
        let info = String::from_utf8(output.stdout).unwrap();
        let number_after = |label: &str| {
            let rest = info.lines().find_map(|line| line.trim().strip_prefix(label))?;
            rest.trim().parse().ok()
        };
        Some((number_after("Absolute upper-left X:")?, number_after("Absolute upper-left Y:")?))
    }

    pub fn middle_of(&self, node: &Node) -> (i32, i32) {
        self.on_screen(node.steady_bounds().middle())
    }

    pub fn middle_of_cell(&self, name: &str) -> (i32, i32) {
        self.middle_of(&self.cell(name))
    }

    /// The place on the screen that is halfway between two cells.
    pub fn between_cells(&self, first: &str, second: &str) -> (i32, i32) {
        let (first_x, first_y) = self.middle_of_cell(first);
        let (second_x, second_y) = self.middle_of_cell(second);
        (first_x.midpoint(second_x), first_y.midpoint(second_y))
    }

    pub fn window_size(&self) -> (i32, i32) {
        let Bounds { width, height, .. } = self.main_window().bounds();
        (width, height)
    }
}
