//! A process that does nothing but save is killed at random moments.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use rand::{Rng, SeedableRng};

use super::*;

const HOME: &str = "TTT3D_SAVE_FOREVER_IN";
const NAME: &str = "session::kill_tests::everything_reopens_whole_after_each_of_200_kills";

fn start(home: &Path) -> Session {
    let [settings, autosave, data] = ["config", "state", "data"].map(|name| home.join(name));
    let places = Places { settings, autosave, data, skins: Vec::new(), installed_skins: None };
    Session::start(Belongings::gather(places, Launch { opponent: Some(Seat::Person), ..Launch::default() })).0
}

/// Prints a number once the settings, the progress, the score and the history have all reached it.
fn save_forever(home: &Path) {
    let mut session = start(home);
    let mut progress = session.progress();
    loop {
        for name in "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1".split(' ') {
            session.handle(Event::Play(Size::Four.parse_cell(name).unwrap()));
        }
        let games = games_in(&session);
        session.handle(Event::NextGame);
        session.remember(|settings| settings.network_name = Some(games.to_string()));
        progress.solved.insert(games.to_string());
        session.keep_progress(&progress);
        println!("{games}");
    }
}

fn games_in(session: &Session) -> u32 {
    let wins = session.record().score().wins;
    wins.player1 + wins.player2
}

#[test]
fn everything_reopens_whole_after_each_of_200_kills() {
    if let Some(home) = env::var_os(HOME) {
        return save_forever(Path::new(&home));
    }
    let (home, mut random) = (tempfile::tempdir().unwrap(), rand_pcg::Pcg64Mcg::seed_from_u64(1));
    for _ in 0..200 {
        let mut saver = Command::new(env::current_exe().unwrap());
        let mut saver =
            saver.args([NAME, "--exact", "--nocapture"]).env(HOME, home.path()).stdout(Stdio::piped()).spawn().unwrap();
        let mut saved =
            BufReader::new(saver.stdout.take().unwrap()).lines().filter_map(|line| line.ok()?.parse::<u32>().ok());
        let first = saved.next().unwrap();
        // This waits for nothing: it picks the moment.
        thread::sleep(Duration::from_micros(random.random_range(0..20_000)));
        saver.kill().unwrap();
        saver.wait().unwrap();
        let saved = saved.last().unwrap_or(first);

        let mut session = start(home.path());
        assert!(games_in(&session) >= saved && session.progress().solved.contains(&saved.to_string()));
        assert!(session.settings().network_name.as_ref().unwrap().parse::<u32>().unwrap() >= saved);
        let history = session.history().load().unwrap();
        assert!(history.entries.len() >= games_in(&session) as usize && history.damaged == 0);
        assert!(session.take_notices().is_empty());
    }
}
