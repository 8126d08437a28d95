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
/// Volume and mute are remembered by role, and without one the sounds would share theirs with music.
const PLAYERS: [(&str, &[&str]); 3] =
    [("pw-play", &["--media-role=Game"]), ("paplay", &["--property=media.role=game"]), ("aplay", &[])];
/// A player is given up on after this time: `pw-play` never returns where PipeWire has no session manager.
const PATIENCE: Duration = Duration::from_secs(4);

/// The players before this index have hung, and are not tried again.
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
    /// Returns the time at which the note has died away.
    fn end(&self) -> f32 {
        self.start + 7.0 * self.decay
    }

    fn at(&self, time: f32) -> f32 {
        const ATTACK: f32 = 0.003;
        let age = (time - self.start).max(0.0);
        let tone = (TAU * self.hertz * age).sin() + 0.25 * (TAU * 2.0 * self.hertz * age).sin();
        0.11 * tone * (age / ATTACK).min(1.0) * (-age / self.decay).exp()
    }
}

/// Returns when the sound has been played. Whatever goes wrong, the game is merely silent.
pub fn play(sound: Sound, cache: &Path) {
    let Ok(wave) = wave(sound) else { return };
    let path = cache.join(format!("{sound:?}.wav").to_lowercase());
    let is_cached = files::read(&path, files::MEGABYTE).is_ok_and(|cached| cached == wave);
    if !is_cached && files::write_with_folders(&path, &wave, Durability::Kill).is_err() {
        return;
    }
    let first = FIRST_PLAYER.load(Ordering::Relaxed);
    for (index, (player, options)) in PLAYERS.into_iter().enumerate().skip(first) {
        match run(player, options, &path, PATIENCE) {
            PlayerExit::Played => return,
            PlayerExit::Failed => {}
            PlayerExit::Hung => {
                FIRST_PLAYER.fetch_max(index + 1, Ordering::Relaxed);
                // It is too late for this sound.
                return;
            }
        }
    }
}

fn notes(sound: Sound) -> Vec<Note> {
    match sound {
        Sound::Move => vec![Note { start: 0.0, hertz: 520.0, decay: 0.022 }],
        Sound::Result => vec![
            Note { start: 0.0, hertz: 523.25, decay: 0.12 },
            Note { start: 0.11, hertz: 659.26, decay: 0.12 },
            Note { start: 0.22, hertz: 783.99, decay: 0.12 },
        ],
    }
}

fn samples(sound: Sound) -> Vec<i16> {
    let notes = notes(sound);
    let seconds = notes.iter().map(Note::end).fold(0.0, f32::max);
    let count = (seconds * RATE as f32) as u32;
    let sample = |index: u32| {
        let time = index as f32 / RATE as f32;
        let level: f32 = notes.iter().map(|note| note.at(time)).sum();
        (level * f32::from(i16::MAX)) as i16
    };
    (0..count).map(sample).collect()
}

fn wave(sound: Sound) -> hound::Result<Vec<u8>> {
    let format =
        hound::WavSpec { channels: 1, sample_rate: RATE, bits_per_sample: 16, sample_format: hound::SampleFormat::Int };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, format)?;
    for sample in samples(sound) {
        writer.write_sample(sample)?;
    }
    writer.finalize()?;
    Ok(bytes.into_inner())
}

fn run(player: &str, options: &[&str], file: &Path, patience: Duration) -> PlayerExit {
    let mut command = Command::new(player);
    for (name, value) in environment::originals() {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        };
    }
    command.args(options).arg(file).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let Ok(mut child) = command.spawn() else { return PlayerExit::Failed };
    let deadline = Instant::now() + patience;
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
        let outcome = |player, seconds| run(player, &[], Path::new("3600"), Duration::from_secs(seconds));
        assert_eq!(outcome("true", 60), PlayerExit::Played);
        assert_eq!(outcome("false", 60), PlayerExit::Failed);
        assert_eq!(outcome("no such player", 60), PlayerExit::Failed);
        assert_eq!(outcome("sleep", 0), PlayerExit::Hung);
    }

    #[test]
    fn the_sounds_are_quiet_and_begin_and_end_without_a_click() {
        for samples in [Sound::Move, Sound::Result].map(samples) {
            let loudest = samples.iter().map(|sample| sample.abs()).max().unwrap();
            assert!((i16::MAX / 20..i16::MAX / 4).contains(&loudest), "{loudest}");
            assert_eq!(samples[0], 0);
            assert!(samples.last().unwrap().abs() < 10);
        }
    }
}
