//! The panels beside the board, one for each mode. Each draws its mode's state and sends its inputs.

mod attempt;
mod classic;
mod heading;
mod hint_card;
mod lessons;
mod move_list;
mod next_step;
mod panel;
mod playback;
mod puzzles;
mod review;
mod table;

use std::cell::OnceCell;

pub use hint_card::HintCard;
pub use move_list::MoveList;
use panel::Panel;
pub use panel::PanelContext;
pub use playback::PlaybackPanel;

use super::sender::Sender;

pub struct Panels {
    sender: Sender,
    all: Vec<Box<dyn LazyPanel>>,
}

/// The panel of the mode that is shown, and what the rest of the window needs to know of it.
pub struct ShownPanel<'a> {
    pub widget: &'a gtk::Widget,
    pub news: String,
    pub has_clocks: bool,
    pub offers_sizes: bool,
}

impl Panels {
    pub fn new(sender: &Sender) -> Panels {
        let all = vec![
            lazy::<classic::ClassicPanel>(),
            lazy::<table::TablePanel>(),
            lazy::<puzzles::PuzzlesPanel>(),
            lazy::<lessons::LessonsPanel>(),
            lazy::<review::ReviewPanel>(),
        ];
        Panels { sender: sender.clone(), all }
    }

    pub fn draw(&self, cx: PanelContext) -> ShownPanel<'_> {
        let shown = self.all.iter().find_map(|panel| panel.draw_if_shown(&self.sender, cx));
        shown.expect("every mode has a panel in the list")
    }
}

/// A panel of any type, which is built when its mode is first shown.
trait LazyPanel {
    fn draw_if_shown(&self, sender: &Sender, cx: PanelContext) -> Option<ShownPanel<'_>>;
}

impl<P: Panel> LazyPanel for OnceCell<P> {
    fn draw_if_shown(&self, sender: &Sender, cx: PanelContext) -> Option<ShownPanel<'_>> {
        let mode = cx.app.shown::<P::Mode>()?;
        let panel = self.get_or_init(|| P::new(sender));
        Some(ShownPanel {
            widget: panel.draw(mode, cx),
            news: P::news(mode, cx.board),
            has_clocks: P::HAS_CLOCKS,
            offers_sizes: P::OFFERS_SIZES,
        })
    }
}

fn lazy<P: Panel>() -> Box<dyn LazyPanel> {
    Box::new(OnceCell::<P>::new())
}
