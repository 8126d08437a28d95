//! What a frame costs at fractional scales, which take Wayland and GTK 4.12 or later.

use std::fs;
use std::process::Command;

use tempfile::TempDir;

use crate::harness::desktop::Process;
use crate::harness::wait_for;
use crate::instruments::*;

const SCALES: [f64; 4] = [1.0, 1.25, 1.5, 2.0];
const FRAMES: usize = 24;
/// In milliseconds: long enough for every key to get a frame of its own.
const KEY_INTERVAL: &str = "120";
const SOME_MOVES: &str = "Return Right Return Down Return Next Return Right Return Down Return Next Return Right";

/// A headless sway with a screen of 1920×1080 pixels. It holds on to a window's buffer, and GTK then
/// repaints the whole window for every frame, so the figures are those of the worst case.
struct Sway {
    /// The keyboard, then the compositor.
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

/// Processor milliseconds for a frame of moving the cursor, and on the cube for one of turning.
fn measure(scale: f64, is_cube: bool) -> Vec<f64> {
    let sway = Sway::start(scale);
    let settings =
        format!(r#"{{"format":"ttt3d-settings","version":1,"switches":{{"cube":{is_cube},"sounds":false}}}}"#);
    sway.write(".config/ttt3d/settings.json", &settings);
    let mut game = sway.command(env!("CARGO_BIN_EXE_ttt3d"));
    let game = Process::start(game.args(["--opponent", "human", "--skin", "5x5_perspective"]));
    settle(2500);
    sway.press(&[], SOME_MOVES.split(' '));
    // The move list's scroll bar fades out first.
    settle(4000);
    let frame = |options: &[&str]| {
        let keys = ["Left", "Down", "Right", "Up"].into_iter().cycle().take(FRAMES);
        processor_time(game.0.id(), || sway.press(options, keys)) / FRAMES as f64
    };
    if is_cube { vec![frame(&[]), frame(&["-M", "shift"])] } else { vec![frame(&[])] }
}

pub fn scale() {
    let is_installed =
        |name| std::env::split_paths(&std::env::var_os("PATH").unwrap()).any(|it| it.join(name).exists());
    if !["sway", "wtype"].into_iter().all(is_installed) {
        return println!("  not measured: sway and wtype are not both installed");
    }
    if gtk::minor_version() < 12 {
        return println!("  not measured: GTK 4.{} has no fractional scales", gtk::minor_version());
    }
    let runs = SCALES.map(|scale| [measure(scale, false), measure(scale, true)].concat());
    for (figure, what) in ["the cursor on a skin", "the cursor on the cube", "turning the cube"].iter().enumerate() {
        println!("  processor time for a frame of {what}, 5×5×5 on 1920×1080 pixels");
        for (scale, run) in SCALES.iter().zip(&runs) {
            compare(&format!("  at scale {scale}"), run[figure], runs[SCALES.len() - 1][figure], "ms", "that at 2");
        }
    }
}
