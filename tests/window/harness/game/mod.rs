//! A running game, from its start to its end.

mod acting;
mod reading;

use std::fs::{self, File};
use std::process::Command;
use std::thread;

use tempfile::NamedTempFile;

use super::desktop::Process;
use super::{Computer, Desktop, Node, accessible, wait_for, wait_until};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_ttt3d");

pub struct Game<'a> {
    pub desktop: &'a Desktop,
    process: Process,
    log: NamedTempFile,
    output: NamedTempFile,
    pub app: Node,
    /// The main window's X id.
    window: String,
    /// The number of device pixels to a unit of the window.
    scale: i32,
}

impl<'a> Game<'a> {
    pub fn start(desktop: &'a Desktop, arguments: &[&str]) -> Game<'a> {
        Game::launch(desktop, desktop.command(PROGRAM), arguments)
    }

    pub fn start_on(computer: &Computer, desktop: &'a Desktop, arguments: &[&str]) -> Game<'a> {
        let mut command = desktop.command("nsenter");
        command.arg(computer.nsenter_option()).arg(PROGRAM);
        Game::launch(desktop, command, arguments)
    }

    fn launch(desktop: &'a Desktop, mut command: Command, arguments: &[&str]) -> Game<'a> {
        let log = NamedTempFile::new().unwrap();
        let output = NamedTempFile::new().unwrap();
        command.args(arguments).stdout(File::create(&output).unwrap()).stderr(File::create(&log).unwrap());
        let process = Process(command.spawn().unwrap());
        let id = process.id();
        let app = wait_for("the game to register", || {
            accessible::applications(&desktop.bus)?.into_iter().find(|app| app.process_id() == Some(id))
        });
        let window = wait_for("the game's window", || {
            let found =
                desktop.xdotool(&["search", "--all", "--onlyvisible", "--pid", &id.to_string(), "--class", "ttt3d"]);
            found.lines().next().map(str::to_owned)
        });
        let scale_variable = desktop.variables.iter().find(|(name, _)| *name == "GDK_SCALE");
        let scale = scale_variable.map_or(1, |(_, value)| value.parse().unwrap());
        let game = Game { desktop, process, log, output, app, window, scale };
        wait_until("the board", || game.cells().first().is_some_and(Node::is_laid_out));
        game.wait_for_focus();
        game
    }

    /// Starts a game of two people on the default skin of a size.
    pub fn between_friends(desktop: &'a Desktop, size: usize) -> Game<'a> {
        Game::start(desktop, &["--opponent", "human", "--skin", &format!("{size}x{size}_perspective")])
    }

    /// What the game has written to its standard output.
    pub fn output(&self) -> String {
        fs::read_to_string(&self.output).unwrap()
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn wait_for_focus(&self) {
        let id = self.process.id().to_string();
        wait_until("the focus", || self.desktop.xdotool(&["getactivewindow", "getwindowpid"]) == id);
    }

    /// Waits for the game to end by itself, and gives its exit status.
    pub fn exit_status(mut self) -> i32 {
        let status = wait_for("the game to end", || self.process.0.try_wait().unwrap());
        status.code().unwrap()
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
            let texts: Vec<String> = self.app.descendants().iter().map(Node::name).collect();
            println!("The game printed: {log}\nIt showed: {texts:?}");
        } else {
            // GTK 4.24 says this in any program on X11 whose window and popover are painted in one frame.
            let mut own_lines = log.lines().filter(|line| !line.contains("gdk_frame_timings_submitted()"));
            let is_fault = |line: &str| ["CRITICAL", "WARNING", "panicked"].iter().any(|mark| line.contains(mark));
            assert!(!own_lines.any(is_fault), "{log}");
        }
    }
}
