//! A real process that does nothing but play and save is killed at random moments.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use rand::{Rng, SeedableRng};

use super::driver::*;
use crate::app::*;
use crate::store::Setting;

const HOME: &str = "TTT3D_SAVE_FOREVER_IN";
const NAME: &str = "app::tests::kills::everything_reopens_whole_after_each_of_200_kills";

/// Prints a number once the settings, the progress, the score and the history have all reached it.
fn save_forever(home: &Home) {
    let mut driver = home.start_between_friends();
    loop {
        let rest = FIRST_WINS.strip_prefix(&driver.moves()).unwrap();
        let games: u32 = driver.play(rest).score().iter().sum();
        driver.send(ClassicInput::NextGame).send(Input::Remember(Setting::NetworkName(games.to_string())));
        driver.app.cx.progress.solved.insert(games.to_string());
        driver.send(Action::Puzzles).send(Input::Back);
        println!("{games}");
    }
}

#[test]
fn everything_reopens_whole_after_each_of_200_kills() {
    if let Some(home) = env::var_os(HOME) {
        return save_forever(&Home::at(Path::new(&home)));
    }
    let (home, mut random) = (Home::new(), rand_pcg::Pcg64Mcg::seed_from_u64(1));
    for _ in 0..200 {
        let mut saver = Command::new(env::current_exe().unwrap());
        let mut saver =
            saver.args([NAME, "--exact", "--nocapture"]).env(HOME, &home.path).stdout(Stdio::piped()).spawn().unwrap();
        let mut saved =
            BufReader::new(saver.stdout.take().unwrap()).lines().filter_map(|line| line.ok()?.parse::<u32>().ok());
        let first = saved.next().unwrap();
        // This waits for nothing: it picks the moment.
        thread::sleep(Duration::from_micros(random.random_range(0..20_000)));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let saved = saved.last().unwrap_or(first);

        let driver = home.start();
        let games: u32 = driver.score().iter().sum();
        assert!(games >= saved && driver.app.cx.progress.solved.contains(&saved.to_string()));
        assert!(home.settings().network_name.unwrap().parse::<u32>().unwrap() >= saved);
        assert_eq!(home.history().len(), games as usize);
        assert!(driver.app.notices().is_empty());
        let mut names = fs::read_dir(&home.dirs.autosave).unwrap().map(|file| file.unwrap().file_name());
        assert!(names.all(|name| !name.to_string_lossy().starts_with('.')));
    }
}
