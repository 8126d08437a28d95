//! What the classic game's panel and dialogs send.

use ttt3d_core::level::Level;
use ttt3d_core::rules::Size;
use ttt3d_core::series::Options;

#[derive(Clone, Debug)]
pub enum ClassicInput {
    NextGame,
    /// Starts the next game at this level.
    NextGameAt(Level),
    /// Asks the user whether they want to resign.
    Resign,
    Configure(Options),
    Resize(Size),
    /// Applies all that the game options' dialog holds.
    Accept(Size, Options),
}
