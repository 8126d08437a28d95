//! What a frame costs at fractional scales, which take Wayland and GTK 4.12 or later.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::harness::desktop::Process;
use crate::harness::{PROGRAM, SETTINGS, wait_for};
use crate::instruments::{compare, processor_time, sleep};

const SCALES: [f64; 4] = [1.0, 1.25, 1.5, 2.0];
const FRAMES: usize = 24;
/// These milliseconds are enough for every key to get a frame of its own.
const KEY_INTERVAL: &str = "120";
const SOME_MOVES: &str = "Return Right Return Down Return Next Return Right Return Down Return Next Return Right";

/// A headless sway with a screen of 1920×1080 pixels. It holds on to a window's buffer, and GTK then
/// repaints the whole window for every frame, so the figures are those of the worst case.
struct Sway {
    /// The keyboard comes first, so that it is ended before the compositor.
    processes: Vec<Process>,
    home: TempDir,
}

impl Sway {
    fn start(scale: f64) -> Sway {
        let mut sway = Sway { processes: Vec::new(), home: tempfile::tempdir().unwrap() };
        let output = format!("output HEADLESS-1 resolution 1920x1080 scale {scale}");
        sway.write("sway.conf", &format!("{output}\ndefault_border none\nxwayland disable\n"));
        let mut compositor = sway.command("sway");
        compositor.args(["--config", "sway.conf"]).envs([("WLR_BACKENDS", "headless"), ("WLR_RENDERER", "pixman")]);
        sway.processes.push(Process::start(compositor.env_remove("WAYLAND_DISPLAY")));
        wait_for("sway, which may refuse to run as root", || fs::metadata(sway.home.path().join("wayland-1")).ok());
        // Without a wtype that stays, the seat would have no keyboard.
        let keyboard = Process::start(sway.command("wtype").args(["-s", "600000"]));
        sway.processes.insert(0, keyboard);
        sway
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().current_dir(&self.home).env("PATH", std::env::var_os("PATH").unwrap());
        command.envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.home.path())));
        command.envs([("WAYLAND_DISPLAY", "wayland-1"), ("GTK_A11Y", "none"), ("GSETTINGS_BACKEND", "memory")]);
        command
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    fn press<'a>(&self, options: &[&str], keys: impl Iterator<Item = &'a str>) {
        let keys = keys.flat_map(|key| ["-s", KEY_INTERVAL, "-k", key]);
        self.command("wtype").args(options).args(keys).args(["-s", "400"]).status().unwrap();
    }
}

/// Starts a game, makes some moves, and waits until it is at rest.
fn start_game(sway: &Sway, is_cube: bool) -> Process {
    let settings =
        format!(r#"{{"format":"ttt3d-settings","version":1,"switches":{{"cube":{is_cube},"sounds":false}}}}"#);
    sway.write(SETTINGS, &settings);
    let game = Process::start(sway.command(PROGRAM).args(["--opponent", "human", "--skin", "5x5_perspective"]));
    sleep(2500);
    sway.press(&[], SOME_MOVES.split(' '));
    // The move list's scroll bar fades out first.
    sleep(4000);
    game
}

/// The processor milliseconds for a frame that follows an arrow key. `options` are wtype's.
fn frame_time(sway: &Sway, game: &Process, options: &[&str]) -> f64 {
    let keys = ["Left", "Down", "Right", "Up"].into_iter().cycle().take(FRAMES);
    processor_time(game.id(), || sway.press(options, keys)) / FRAMES as f64
}

/// Each list has a figure for each scale.
#[derive(Default)]
struct FrameTimes {
    cursor_on_skin: Vec<f64>,
    cursor_on_cube: Vec<f64>,
    turning: Vec<f64>,
}

impl FrameTimes {
    fn measure_skin(&mut self, scale: f64) {
        let sway = Sway::start(scale);
        let game = start_game(&sway, false);
        self.cursor_on_skin.push(frame_time(&sway, &game, &[]));
    }

    fn measure_cube(&mut self, scale: f64) {
        let sway = Sway::start(scale);
        let game = start_game(&sway, true);
        self.cursor_on_cube.push(frame_time(&sway, &game, &[]));
        self.turning.push(frame_time(&sway, &game, &["-M", "shift"]));
    }
}

fn report(what: &str, times: &[f64]) {
    println!("  processor time for a frame of {what}, 5×5×5 on 1920×1080 pixels");
    let at_scale_2 = times[SCALES.len() - 1];
    for (scale, &time) in SCALES.iter().zip(times) {
        compare(&format!("  at scale {scale}"), time, at_scale_2, "ms", "that at 2");
    }
}

fn is_installed(program: &str) -> bool {
    let path = std::env::var_os("PATH").unwrap();
    std::env::split_paths(&path).any(|folder| folder.join(program).exists())
}

pub fn scale() {
    if !is_installed("sway") || !is_installed("wtype") {
        println!("  not measured: sway and wtype are not both installed");
        return;
    }
    if gtk::minor_version() < 12 {
        println!("  not measured: GTK 4.{} has no fractional scales", gtk::minor_version());
        return;
    }
    let mut times = FrameTimes::default();
    for scale in SCALES {
        times.measure_skin(scale);
        times.measure_cube(scale);
    }
    report("the cursor on a skin", &times.cursor_on_skin);
    report("the cursor on the cube", &times.cursor_on_cube);
    report("turning the cube", &times.turning);
}
