//! The game's two quiet sounds: computed here, and played by whichever player the system has.
//!
//! A media framework in the process would take more memory than the whole game.

use std::f32::consts::TAU;
use std::io::Cursor;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use ttt3d_app::Sound;
use ttt3d_files::{self as files, Durability};

use crate::environment;

const RATE: u32 = 22_050;
const PLAYERS: [&str; 3] = ["pw-play", "paplay", "aplay"];
/// `pw-play` never returns where PipeWire has no session manager.
const PATIENCE: Duration = Duration::from_secs(4);

/// Those before it have hung, and are not tried again.
static FIRST_PLAYER: AtomicUsize = AtomicUsize::new(0);

#[derive(Debug, PartialEq, Eq)]
enum PlayerExit {
    Played,
    Failed,
    Hung,
}

/// A struck note. Times are in seconds.
struct Note {
    start: f32,
    hertz: f32,
    decay: f32,
}

impl Note {
    fn at(&self, time: f32) -> f32 {
        const ATTACK: f32 = 0.003;
        let age = (time - self.start).max(0.0);
        let tone = (TAU * self.hertz * age).sin() + 0.25 * (TAU * 2.0 * self.hertz * age).sin();
        0.11 * tone * (age / ATTACK).min(1.0) * (-age / self.decay).exp()
    }
}

/// Returns when it has been played. Whatever goes wrong, the game is merely silent.
pub fn play(sound: Sound, cache: &Path) {
    let (path, Ok(wave)) = (cache.join(format!("{sound:?}.wav").to_lowercase()), wave(sound)) else { return };
    let is_cached = files::read(&path, files::MEGABYTE).is_ok_and(|cached| cached == wave);
    if !is_cached && files::write_with_folders(&path, &wave, Durability::Kill).is_err() {
        return;
    }
    for (index, player) in PLAYERS.into_iter().enumerate().skip(FIRST_PLAYER.load(Ordering::Relaxed)) {
        match run(player, &path, PATIENCE) {
            PlayerExit::Failed => continue,
            PlayerExit::Played => {}
            // It is too late for this sound.
            PlayerExit::Hung => _ = FIRST_PLAYER.fetch_max(index + 1, Ordering::Relaxed),
        }
        break;
    }
}

fn samples(sound: Sound) -> Vec<i16> {
    let notes: Vec<Note> = match sound {
        Sound::Move => vec![Note { start: 0.0, hertz: 520.0, decay: 0.022 }],
        Sound::Result => [(0.0, 523.25), (0.11, 659.26), (0.22, 783.99)]
            .map(|(start, hertz)| Note { start, hertz, decay: 0.12 })
            .into(),
    };
    let length = notes.iter().map(|note| note.start + 7.0 * note.decay).fold(0.0, f32::max);
    let level = |index| notes.iter().map(|note| note.at(index as f32 / RATE as f32)).sum::<f32>();
    (0..(length * RATE as f32) as u32).map(|index| (level(index) * f32::from(i16::MAX)) as i16).collect()
}

fn wave(sound: Sound) -> hound::Result<Vec<u8>> {
    let format =
        hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, format)?;
    samples(sound).into_iter().try_for_each(|sample| writer.write_sample(sample))?;
    writer.finalize()?;
    Ok(bytes.into_inner())
}

fn run(player: &str, file: &Path, patience: Duration) -> PlayerExit {
    let mut command = Command::new(player);
    for (name, value) in environment::originals() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    let started = command.arg(file).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    let (Ok(mut child), deadline) = (started, Instant::now() + patience) else { return PlayerExit::Failed };
    while Instant::now() < deadline {
        match child.try_wait() {
            Ok(None) => thread::sleep(Duration::from_millis(20)),
            Ok(Some(status)) if status.success() => return PlayerExit::Played,
            Ok(Some(_)) | Err(_) => return PlayerExit::Failed,
        }
    }
    let _ended = child.kill().and_then(|()| child.wait());
    PlayerExit::Hung
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_player_that_hangs_is_given_up_on() {
        let outcome = |player, seconds| run(player, Path::new("3600"), Duration::from_secs(seconds));
        let outcomes = [outcome("true", 60), outcome("false", 60), outcome("no such player", 60), outcome("sleep", 0)];
        assert_eq!(outcomes, [PlayerExit::Played, PlayerExit::Failed, PlayerExit::Failed, PlayerExit::Hung]);
    }

    #[test]
    fn the_sounds_are_quiet_and_begin_and_end_without_a_click() {
        for samples in [Sound::Move, Sound::Result].map(samples) {
            let loudest = samples.iter().map(|sample| sample.abs()).max().unwrap();
            assert!((i16::MAX / 20..i16::MAX / 4).contains(&loudest), "{loudest}");
            assert!(samples[0] == 0 && samples.last().unwrap().abs() < 10);
        }
    }
}
