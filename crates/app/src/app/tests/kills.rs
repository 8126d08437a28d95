//! A real process that does nothing but play and save is killed at random moments.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, fs, thread};

use rand::{Rng, SeedableRng};

use super::driver::{FIRST_WINS, Home};
use crate::app::{ClassicInput, Input};
use crate::store::Setting;

/// The test runs itself as the process that saves, and gives it its home in this variable.
const HOME_VARIABLE: &str = "TTT3D_SAVE_FOREVER_IN";
const TEST_NAME: &str = "app::tests::kills::everything_reopens_whole_after_each_of_200_kills";

/// Prints the number of games played once the settings, the progress, the score and the history have all reached it.
fn save_forever(home: &Home) -> ! {
    let mut driver = home.start_between_friends();
    loop {
        let rest = FIRST_WINS.strip_prefix(&driver.moves()).unwrap();
        let games: u32 = driver.play(rest).score().iter().sum();
        driver.send(ClassicInput::NextGame).send(Input::Remember(Setting::NetworkName(games.to_string())));
        driver.learn(&games.to_string());
        println!("{games}");
    }
}

/// Starts a process that saves, and kills it `delay` after its first game. Gives the last number that it has printed.
fn save_until_killed(home: &Home, delay: Duration) -> u32 {
    let mut saver = Command::new(env::current_exe().unwrap())
        .args([TEST_NAME, "--exact", "--nocapture"])
        .env(HOME_VARIABLE, &home.path)
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let output = BufReader::new(saver.stdout.take().unwrap());
    let mut numbers = output.lines().filter_map(|line| line.ok()?.parse::<u32>().ok());
    let first = numbers.next().unwrap();
    // This waits for nothing: it picks the moment.
    thread::sleep(delay);
    saver.kill().unwrap();
    saver.wait().unwrap();
    numbers.last().unwrap_or(first)
}

#[test]
fn everything_reopens_whole_after_each_of_200_kills() {
    if let Some(home) = env::var_os(HOME_VARIABLE) {
        save_forever(&Home::at(Path::new(&home)));
    }
    let home = Home::new();
    let mut random = rand_pcg::Pcg64Mcg::seed_from_u64(1);
    for _ in 0..200 {
        let saved = save_until_killed(&home, Duration::from_micros(random.random_range(0..20_000)));

        let driver = home.start();
        let games: u32 = driver.score().iter().sum();
        assert!(games >= saved);
        assert!(driver.app.progress().lessons.contains(&saved.to_string()));
        let in_settings: u32 = home.settings().network_name.unwrap().parse().unwrap();
        assert!(in_settings >= saved);
        assert_eq!(home.history().len(), games as usize);
        assert!(driver.app.notices().is_empty());
        for file in fs::read_dir(&home.dirs.autosave).unwrap() {
            let name = file.unwrap().file_name();
            assert!(!name.to_string_lossy().starts_with('.'), "{name:?} was left behind");
        }
    }
}
