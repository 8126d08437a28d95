//! What is done with the board in every mode alike: hints, looking back, and the pause after a result.

use std::rc::Rc;
use std::time::{Duration, Instant};

use super::action::Action;
use super::board::{BoardState, Lineup};
use super::context::{Context, GameEvent};
use super::effect::Sound;
use super::input::BoardInput;
use super::job::Job;
use super::modes::{Modes, Screen};
use crate::coach::hint::Hint;
use crate::coach::replay::Replay;
use crate::rules::{Cell, CellSet, Game, Position, Slicing};
use crate::scene::{Aids, Blink};
use crate::series::table::Intent;
use crate::skin::Skin;
use crate::store::Switch;

/// The click that was meant as the next move must not clear a result away unseen.
pub const SHORTEST_RESULT_TIME: Duration = Duration::from_millis(1500);

/// The board as it is to be drawn.
pub struct BoardView {
    pub game: Game,
    /// Moves that the list shows after the game's.
    pub future: Vec<Cell>,
    pub lineup: Lineup,
    pub look: Look,
    pub aids: Aids,
    /// Pieces in the dark phase of a blink.
    pub hidden: CellSet,
    pub accepts_move: bool,
    /// Whether a click anywhere leads on, now or once the board is no longer busy.
    pub proceeds: bool,
    /// While a result is being shown.
    pub is_busy: bool,
    pub may_turn_planes: bool,
    pub hint: Option<HintState>,
    pub is_dark: bool,
    /// Whether a first click only chooses a cell.
    pub confirms_moves: bool,
    /// Whether the cube's slices are pulled apart.
    pub is_spread: bool,
    /// Given if the last move was just made, rather than opened or stepped back to, and animations are on.
    pub arrival: Option<Arrival>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// The player has clicked there, and knows where it is.
    Own,
    Reply,
}

pub enum Look {
    Skin(Rc<Skin>),
    Cube(Slicing),
}

#[derive(Clone, Debug)]
pub struct HintState {
    position: Position,
    /// Missing while the engine thinks.
    pub hint: Option<Hint>,
    pub shows_sequence: bool,
}

struct ResultPause {
    position: Position,
    /// With the time of its next phase.
    blink: Option<(Blink, Instant)>,
    until: Instant,
}

#[derive(Default)]
pub struct Viewer {
    pub has_animations: bool,
    /// For the modes that leave the planes to the viewer.
    planes: Slicing,
    looking_back: Option<Replay>,
    hint: Option<HintState>,
    pause: Option<ResultPause>,
    last_clicked: Option<Cell>,
    arrival: Option<(Position, Arrival)>,
}

impl Viewer {
    /// Nothing while the skin for it is being loaded.
    pub fn view(&self, modes: &Modes, cx: &Context) -> Option<BoardView> {
        let board = modes.shown().board();
        let look = match cx.settings.is_on(board.lineup.cube_switch) {
            true => Look::Cube(board.planes.unwrap_or(self.planes)),
            false => Look::Skin(cx.skins.get(board.game.size())?.clone()),
        };
        let (game, future, own_aids) = match &self.looking_back {
            Some(replay) => (replay.shown().clone(), replay.future().to_vec(), Aids::default()),
            None => (board.game, board.future, board.aids),
        };
        let mut aids = Aids {
            open_lines: own_aids.open_lines || cx.settings.is_on(Switch::OpenLines),
            threats: modes.allows_threat_marks() && cx.settings.is_on(Switch::Threats),
            cell_names: cx.settings.is_on(Switch::CellNames),
            numbered: if cx.settings.is_on(Switch::MoveNumbers) { game.moves().to_vec() } else { Vec::new() },
            ..own_aids
        };
        if let Some(HintState { hint: Some(hint), shows_sequence, .. }) = &self.hint {
            aids.marked = hint.cell.into();
            aids.ghosts = if *shows_sequence { hint.sequence.clone() } else { Vec::new() };
        }
        let blink = self.pause.as_ref().and_then(|pause| pause.blink).filter(|_| self.looking_back.is_none());
        Some(BoardView {
            game,
            future,
            lineup: board.lineup,
            look,
            aids,
            hidden: blink.map(|(blink, _)| blink.hidden()).unwrap_or_default(),
            accepts_move: board.accepts_move && self.looking_back.is_none(),
            proceeds: board.proceeds || self.looking_back.is_some(),
            is_busy: self.pause.is_some(),
            may_turn_planes: board.planes.is_none() || board.accepts_move,
            hint: self.hint.clone(),
            is_dark: cx.is_dark(),
            confirms_moves: cx.settings.is_on(Switch::ConfirmMoves),
            is_spread: cx.settings.is_on(Switch::SpreadLayers),
            arrival: self.arrival.filter(|_| self.looking_back.is_none()).map(|(_, arrival)| arrival),
        })
    }

    pub fn update(&mut self, input: BoardInput, modes: &mut Modes, cx: &mut Context) {
        use BoardInput::*;
        let board = modes.shown().board();
        match input {
            // What the player clicked on is not the board that is about to be shown.
            Cell(_) | Plane | Background if self.view(modes, cx).is_none() => {}
            Cell(_) | Plane | Background if self.looking_back.is_some() => self.return_to_present(),
            Cell(_) | Plane | Background if board.proceeds => {
                if self.pause.is_none() {
                    modes.shown_mut().proceed(cx);
                }
            }
            Cell(cell) => {
                self.last_clicked = Some(cell);
                modes.shown_mut().play(cell, cx);
            }
            Plane | TurnPlanes => match modes.table_mut().filter(|_| board.planes.is_some()) {
                Some(table) => table.intend(Intent::TurnPlanes, cx),
                None => self.planes = self.planes.next(),
            },
            Background => {}
            StepTo(length) => match modes.review_mut() {
                Some(review) => review.step_to(length, cx),
                None => self.looking_back = Some(Replay::new(board.game, length)).filter(|it| !it.future().is_empty()),
            },
            ToggleHintSequence => {
                if let Some(hint) = &mut self.hint {
                    hint.shows_sequence = !hint.shows_sequence;
                }
            }
        }
    }

    pub fn return_to_present(&mut self) {
        self.looking_back = None;
    }

    /// Asking again plays a forced win out.
    pub fn ask_for_hint(&mut self, position: Position) {
        self.return_to_present();
        match &mut self.hint {
            Some(hint) => hint.shows_sequence = true,
            None => self.hint = Some(HintState { position, hint: None, shows_sequence: false }),
        }
    }

    pub fn set_hint(&mut self, hint: Hint) {
        if let Some(state) = &mut self.hint {
            state.hint = Some(hint);
        }
    }

    pub fn job(&self) -> Option<Job> {
        self.hint.as_ref().map(|hint| Job::Hint(hint.position))
    }

    /// For an event on the board that is shown.
    pub fn announce(&mut self, event: GameEvent, board: &BoardState, cx: &mut Context) {
        cx.play(if event == GameEvent::Ended { Sound::Result } else { Sound::Move });
        let (now, position) = (cx.now.instant, *board.game.position());
        let arrival =
            if self.last_clicked.take().as_ref() == board.game.moves().last() { Arrival::Own } else { Arrival::Reply };
        self.arrival = (self.has_animations
            && board.game.position().outcome().is_some() == (event == GameEvent::Ended))
            .then_some((position, arrival));
        let blink = Blink::for_end_of(&position).filter(|_| self.has_animations).map(|it| (it, now + Blink::PHASE));
        let until = if board.proceeds { now + SHORTEST_RESULT_TIME } else { now };
        self.pause = (blink.is_some() || board.proceeds).then_some(ResultPause { position, blink, until });
    }

    pub fn tick(&mut self, now: Instant) {
        if let Some(ResultPause { blink, .. }) = &mut self.pause
            && let Some((phase, _)) = blink.filter(|&(_, due)| due <= now)
        {
            *blink = phase.next().map(|next| (next, now + Blink::PHASE));
        }
        self.pause.take_if(|pause| pause.blink.is_none() && pause.until <= now);
    }

    pub fn next_change(&self) -> Option<Instant> {
        self.pause.as_ref().map(|pause| pause.blink.map_or(pause.until, |(_, due)| due))
    }

    /// Drops what belongs to a board that is no longer shown.
    pub fn follow(&mut self, modes: &Modes) {
        let game = modes.shown().board().game;
        self.looking_back.take_if(|replay| *replay.record() != game || matches!(modes.screen(), Screen::Review(_)));
        self.pause.take_if(|pause| pause.position != *game.position());
        self.arrival.take_if(|(position, _)| position != game.position());
        let may_hint = modes.allows(Action::Hint) && self.looking_back.is_none();
        self.hint.take_if(|hint| hint.position != *game.position() || !may_hint);
    }

    /// A hint in one mode is not carried into another, where it would not have been counted.
    pub fn reset(&mut self) {
        (self.looking_back, self.hint, self.pause, self.arrival) = Default::default();
    }
}
