//! The names of the computer's levels.

use ttt3d_core::level::Level;

use crate::i18n::tr;

pub fn name(level: Level) -> String {
    match level {
        Level::VeryEasy => tr!("Very easy"),
        Level::Easy => tr!("Easy"),
        Level::Medium => tr!("Medium"),
        Level::Hard => tr!("Hard"),
        Level::VeryHard => tr!("Very hard"),
    }
}
