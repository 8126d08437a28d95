//! The panels beside the board, one for each mode. Each draws its mode's state and sends its inputs.

mod attempt;
mod classic;
mod heading;
mod hint_card;
mod lessons;
mod move_list;
mod next_step;
mod playback;
mod puzzles;
mod review;
mod stepper;
mod table;

use std::cell::OnceCell;

use classic::ClassicPanel;
pub use hint_card::HintCard;
use lessons::LessonsPanel;
pub use move_list::MoveList;
pub use playback::PlaybackPanel;
use puzzles::PuzzlesPanel;
use review::ReviewPanel;
use table::TablePanel;
use ttt3d_app::{App, BoardView, Screen};

use super::board::BoardLook;
use super::sender::Sender;

/// Each is built when its mode is first shown.
pub struct Panels {
    sender: Sender,
    classic: OnceCell<ClassicPanel>,
    table: OnceCell<TablePanel>,
    puzzles: OnceCell<PuzzlesPanel>,
    lessons: OnceCell<LessonsPanel>,
    review: OnceCell<ReviewPanel>,
}

impl Panels {
    pub fn new(sender: &Sender) -> Panels {
        let (classic, table, puzzles, lessons, review) = Default::default();
        Panels { sender: sender.clone(), classic, table, puzzles, lessons, review }
    }

    /// Gives the panel of the mode that is shown, up to date and in the current language.
    pub fn draw(&self, app: &App, board: &BoardView, look: &BoardLook, is_narrow: bool) -> &gtk::Widget {
        let sender = &self.sender;
        match app.screen() {
            Screen::Classic(mode) => {
                self.classic.get_or_init(|| ClassicPanel::new(sender)).draw(mode, app, look, is_narrow)
            }
            Screen::Table(mode) => self.table.get_or_init(|| TablePanel::new(sender)).draw(mode, app, look, is_narrow),
            Screen::Puzzles(mode) => {
                self.puzzles.get_or_init(|| PuzzlesPanel::new(sender)).draw(mode, app, board, look, is_narrow)
            }
            Screen::Lessons(mode) => {
                self.lessons.get_or_init(|| LessonsPanel::new(sender)).draw(mode, app, board, look, is_narrow)
            }
            Screen::Review(mode) => {
                self.review.get_or_init(|| ReviewPanel::new(sender)).draw(mode, board, look, is_narrow)
            }
        }
    }
}
