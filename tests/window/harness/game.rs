//! A running game, and what a person can do to it and see of it.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::thread;

use tempfile::NamedTempFile;

use super::desktop::Process;
use super::{Computer, Desktop, Node, State, accessible, wait_for, wait_for_value, wait_until};

const PROGRAM: &str = env!("CARGO_BIN_EXE_ttt3d");

pub struct Game<'a> {
    desktop: &'a Desktop,
    process: Process,
    log: NamedTempFile,
    pub app: Node,
    /// The main window's X id.
    window: String,
    scale: i32,
}

impl<'a> Game<'a> {
    pub fn start(desktop: &'a Desktop, arguments: &[&str]) -> Game<'a> {
        Game::launch(desktop, desktop.command(PROGRAM), arguments)
    }

    pub fn start_on(computer: &Computer, desktop: &'a Desktop, arguments: &[&str]) -> Game<'a> {
        let [program, namespace] = computer.prefix();
        let mut command = desktop.command(&program);
        command.args([&namespace, PROGRAM]);
        Game::launch(desktop, command, arguments)
    }

    fn launch(desktop: &'a Desktop, mut command: Command, arguments: &[&str]) -> Game<'a> {
        let log = NamedTempFile::new().unwrap();
        let process = Process(command.args(arguments).stderr(File::create(&log).unwrap()).spawn().unwrap());
        let id = process.0.id();
        let app = wait_for("the game to register", || {
            accessible::applications(&desktop.bus)?.into_iter().find(|app| app.process_id() == Some(id))
        });
        let window = wait_for("the game's window", || {
            let found =
                desktop.xdotool(&["search", "--all", "--onlyvisible", "--pid", &id.to_string(), "--class", "ttt3d"]);
            found.lines().next().map(str::to_owned)
        });
        let scale =
            desktop.variables.iter().find(|(name, _)| *name == "GDK_SCALE").map_or(1, |it| it.1.parse().unwrap());
        let game = Game { desktop, process, log, app, window, scale };
        wait_until("the board", || game.cells().first().is_some_and(|cell| cell.extents().2 > 0));
        game.wait_for_focus();
        game
    }

    /// Two people on the default skin of a size.
    pub fn between_friends(desktop: &'a Desktop, size: usize) -> Game<'a> {
        Game::start(desktop, &["--opponent", "human", "--skin", &format!("{size}x{size}_perspective")])
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.process.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn wait_for_focus(&self) {
        let id = self.process.0.id().to_string();
        wait_until("the focus", || self.desktop.xdotool(&["getactivewindow", "getwindowpid"]) == id);
    }

    // What is shown

    pub fn windows(&self) -> Vec<Node> {
        self.app.children()
    }

    /// False once it has ended, or after it has hung for as long as the message bus waits.
    pub fn answers(&self) -> bool {
        !self.windows().is_empty()
    }

    pub fn is_choosing_a_file(&self) -> bool {
        let titles = [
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
        self.windows().iter().any(|window| titles.iter().any(|title| window.name().starts_with(title)))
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

    #[track_caller]
    pub fn find(&self, name: &str) -> Node {
        let is_control = |node: &Node| node.role() != "label";
        wait_for(&format!("“{name}”"), || {
            let named = self.front_window().descendants().into_iter().filter(|node| node.name() == name);
            named.max_by_key(is_control)
        })
    }

    /// How many controls have this name.
    pub fn count(&self, name: &str) -> usize {
        self.front_window().descendants().iter().filter(|node| node.name() == name && node.role() != "label").count()
    }

    #[track_caller]
    pub fn expect_text(&self, part: &str) {
        wait_until(&format!("a text with “{part}”"), || self.texts().iter().any(|text| text.contains(part)));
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
        let mut level = vec![self.main_window()];
        wait_for("the board", || {
            level = if level.is_empty() {
                vec![self.main_window()]
            } else {
                level.iter().flat_map(Node::children).collect()
            };
            level
                .iter()
                .find(|node| node.children().first().is_some_and(|cell| cell.name().starts_with("Aa1, ")))
                .cloned()
        })
    }

    pub fn cells(&self) -> Vec<Node> {
        self.board().children()
    }

    pub fn cell(&self, name: &str) -> Node {
        wait_for(name, || self.cells().into_iter().find(|cell| cell.name().starts_with(name)))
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
        wait_for_value(size.pow(3), || self.cells().iter().filter(|cell| cell.extents().2 > 0).count());
    }

    #[track_caller]
    pub fn expect_score(&self, points: [u32; 2]) {
        wait_for_value(points.to_vec(), || self.texts().iter().filter_map(|text| text.parse().ok()).collect());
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
        let (x, y, width, height) = node.steady_extents();
        self.on_screen((f64::from(x) + f64::from(width) / 2.0, f64::from(y) + f64::from(height) / 2.0))
    }

    pub fn window_size(&self) -> (i32, i32) {
        let (.., width, height) = self.main_window().extents();
        (width, height)
    }

    // What a person does

    pub fn point_at(&self, (x, y): (i32, i32)) {
        self.desktop.xdotool(&["mousemove", &x.to_string(), &y.to_string()]);
    }

    pub fn click_at(&self, (x, y): (i32, i32)) {
        self.desktop.xdotool(&["mousemove", &x.to_string(), &y.to_string(), "click", "1"]);
    }

    pub fn drag(&self, from: (i32, i32), to: (i32, i32)) {
        let [from_x, from_y, to_x, to_y] = [from.0, from.1, to.0, to.1].map(|at| at.to_string());
        self.desktop.xdotool(&[
            "mousemove",
            &from_x,
            &from_y,
            "mousedown",
            "1",
            "mousemove",
            &to_x,
            &to_y,
            "mouseup",
            "1",
        ]);
    }

    #[track_caller]
    pub fn click(&self, name: &str) {
        self.click_at(self.middle_of(&self.find(name)));
    }

    /// Clicks each cell, and waits for its piece.
    pub fn play(&self, moves: &str) {
        for name in moves.split_whitespace() {
            let cell = self.cell(name);
            let before = cell.name();
            self.click_at(self.middle_of(&cell));
            wait_until(&format!("a piece on {name}"), || cell.name() != before);
        }
    }

    /// Waits until a result has been shown for long enough, and the board takes a click again.
    pub fn wait_for_board(&self) {
        let board = self.board();
        wait_until("the board to come to rest", || !board.is(State::Busy));
    }

    pub fn press(&self, keys: &str) {
        self.desktop.xdotool(&[vec!["key"], keys.split(' ').collect()].concat());
    }

    /// The game gets the keys all together, so its clocks do not run between them.
    pub fn press_at_once(&self, keys: &str) {
        self.signal("STOP");
        self.press(keys);
        self.signal("CONT");
    }

    pub fn type_text(&self, text: &str) {
        assert!(text.is_ascii(), "xdotool maps other letters to a spare key for a moment, which a busy game misses");
        self.desktop.xdotool(&["type", "--delay", "5", text]);
    }

    /// Opens a menu with its mnemonic, waits for an item of it, and presses more keys.
    pub fn use_menu(&self, mnemonic: &str, item: &str, keys: &str) {
        self.press(mnemonic);
        self.find(item);
        self.press(keys);
    }

    /// Does something that opens or closes a dialog, and waits until another window, the front one, has the focus.
    #[track_caller]
    pub fn switch_window(&self, act: impl FnOnce()) {
        let active = || self.desktop.xdotool(&["getactivewindow"]);
        let before = active();
        act();
        wait_until("another window", || ![String::new(), before.clone()].contains(&active()));
        // On its way there, the focus may pass through a window behind it.
        wait_until("the front window's focus", || {
            let title = self.desktop.xdotool(&["getactivewindow", "getwindowname"]);
            title.is_empty() || title == self.front_window().name()
        });
    }

    #[track_caller]
    pub fn open_dialog(&self, keys: &str) {
        self.switch_window(|| self.press(keys));
    }

    #[track_caller]
    pub fn close_dialog(&self, button: &str) {
        self.switch_window(|| self.click(button));
    }

    /// Messages are the only windows without a title.
    pub fn wait_for_message_focus(&self) {
        wait_until("a message to take the focus", || {
            self.desktop.xdotool(&["getactivewindow", "getwindowname", "getactivewindow"]).parse::<u64>().is_ok()
        });
    }

    /// Presses a key in the message that is open, which closes it.
    pub fn answer_message(&self, key: &str) {
        self.wait_for_message_focus();
        self.switch_window(|| self.press(key));
    }

    pub fn dismiss_message(&self) {
        self.answer_message("Return");
    }

    /// Enters a path in the file chooser that is open.
    pub fn choose_file(&self, path: &Path) {
        // Typed letter by letter, the path would race with the chooser's completion.
        self.press("ctrl+l ctrl+a question");
        let fill = |node: &Node| node.first_character() == "?" && node.set_text(path.to_str().unwrap());
        wait_until("the chooser's entry", || self.front_window().descendants().iter().any(fill));
        // The chooser ignores Enter until it has looked at the name.
        wait_until("the name to be accepted", || self.accept_button().is_some_and(|it| it.is(State::Sensitive)));
        self.switch_window(|| self.press("Return"));
    }

    fn accept_button(&self) -> Option<Node> {
        let is_accept = |node: &Node| ["Open", "Save", "Export"].iter().any(|word| node.name().ends_with(word));
        self.front_window().descendants().into_iter().rfind(|node| is_accept(node) && node.role() != "label")
    }

    pub fn move_front_window(&self, (right, down): (i32, i32)) {
        let (left, top) = self.on_screen((0.0, 0.0));
        // The window manager places the frame, so a first move shows how wide that is.
        let move_to =
            |x: i32, y: i32| self.desktop.xdotool(&["getactivewindow", "windowmove", &x.to_string(), &y.to_string()]);
        move_to(0, 0);
        let frame = wait_for("the window to move", || Some(self.on_screen((0.0, 0.0))).filter(|&at| at != (left, top)));
        move_to(left + right - frame.0, top + down - frame.1);
        wait_for_value((left + right, top + down), || self.on_screen((0.0, 0.0)));
    }

    pub fn resize(&self, width: i32, height: i32) {
        let [device_width, device_height] = [width, height].map(|length| (length * self.scale).to_string());
        self.desktop.xdotool(&[
            "windowmove",
            &self.window,
            "0",
            "0",
            "windowsize",
            &self.window,
            &device_width,
            &device_height,
        ]);
        wait_for_value((width, height), || self.window_size());
    }

    /// Waits for the game to end by itself, and gives its exit status.
    pub fn exit_status(mut self) -> i32 {
        wait_for("the game to end", || self.process.0.try_wait().unwrap()).code().unwrap()
    }

    pub fn quit(self) {
        self.press("ctrl+q");
        assert_eq!(self.exit_status(), 0);
    }
}

/// Kills the game, if it still runs, and checks what it printed.
impl Drop for Game<'_> {
    fn drop(&mut self) {
        let log = fs::read_to_string(&self.log).unwrap();
        if thread::panicking() {
            println!(
                "The game printed: {log}\nIt showed: {:?}",
                self.app.descendants().iter().map(Node::name).collect::<Vec<_>>()
            );
        } else {
            assert!(!["CRITICAL", "WARNING", "panicked"].iter().any(|mark| log.contains(mark)), "{log}");
        }
    }
}
