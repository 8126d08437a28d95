//! What is done with the board in every mode alike: hints, playing a forced win out, looking back, and the pause after a result.

use std::rc::Rc;
use std::time::{Duration, Instant};

use ttt3d_core::rules::{Cell, CellSet, Diagram, Game, Position, Slicing};
use ttt3d_core::table::Intent;
use ttt3d_engine::coach::hint::{Hint, Stage};
use ttt3d_engine::coach::playback::Playback;
use ttt3d_engine::coach::replay::Replay;
use ttt3d_skin::Skin;

use super::action::Action;
use super::board::{BoardState, Lineup};
use super::context::{Context, GameEvent};
use super::effect::Sound;
use super::input::BoardInput;
use super::job::Job;
use super::modes::{Modes, Screen};
use crate::scene::{Aids, Blink};
use crate::store::Switch;

/// The click that was meant as the next move must not clear a result away unseen.
pub const SHORTEST_RESULT_TIME: Duration = Duration::from_millis(1500);

/// The board as it is to be drawn.
pub struct BoardView {
    pub game: Game,
    /// Moves that the list shows after the game's.
    pub future: Vec<Cell>,
    pub lineup: Lineup,
    pub kind: BoardKind,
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
    /// The forced win that is being played out.
    pub playback: Option<Playback>,
    /// Whether the mode has one to offer.
    pub may_play_out: bool,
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

pub enum BoardKind {
    Skin(Rc<Skin>),
    Cube(Slicing),
}

#[derive(Clone, Debug)]
pub struct HintState {
    game: Game,
    solution: Vec<Cell>,
    /// Missing while the engine thinks.
    pub hint: Option<Hint>,
    pub stage: Stage,
}

impl HintState {
    /// Once it has named its cell.
    pub fn playback(&self) -> Option<Playback> {
        let hint = self.hint.as_ref().filter(|_| self.stage == Stage::Cell)?;
        Some(Playback::new(hint.attack()?.clone(), hint.player()))
    }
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
    /// With the position that it covers.
    playback: Option<(Position, Playback)>,
    pause: Option<ResultPause>,
    last_clicked: Option<Cell>,
    arrival: Option<(Position, Arrival)>,
}

impl Viewer {
    /// Nothing while the skin for it is being loaded.
    pub fn view(&self, modes: &Modes, cx: &Context) -> Option<BoardView> {
        let board = modes.shown().board();
        let kind = match cx.settings.is_on(board.lineup.cube_switch) {
            true => BoardKind::Cube(board.planes.unwrap_or(self.planes)),
            false => BoardKind::Skin(cx.skins.get(board.game.size())?.clone()),
        };
        let hint = self.hint.as_ref().and_then(|state| Some(state.hint.as_ref()?.diagram(state.stage)));
        let (game, future, diagram) = match (self.playback(), &self.looking_back) {
            (Some(playback), _) => (playback.game(), Vec::new(), playback.diagram()),
            (_, Some(replay)) => (replay.shown().clone(), replay.future().to_vec(), Diagram::default()),
            _ => (board.game, board.future, hint.unwrap_or(board.diagram)),
        };
        let aids = Aids {
            open_lines: cx.settings.is_on(Switch::OpenLines) || matches!(modes.screen(), Screen::Lessons(_)),
            threats: modes.allows_threat_marks() && cx.settings.is_on(Switch::Threats),
            cell_names: cx.settings.is_on(Switch::CellNames),
            numbered: if cx.settings.is_on(Switch::MoveNumbers) { game.moves().to_vec() } else { Vec::new() },
            diagram,
        };
        let is_present = self.looking_back.is_none() && self.playback.is_none();
        let blink = self.pause.as_ref().and_then(|pause| pause.blink).filter(|_| is_present);
        let arrival = self.arrival.filter(|(position, _)| position == game.position()).map(|(_, arrival)| arrival);
        Some(BoardView {
            game,
            future,
            lineup: board.lineup,
            kind,
            aids,
            hidden: blink.map(|(blink, _)| blink.hidden()).unwrap_or_default(),
            accepts_move: board.accepts_move && is_present,
            proceeds: board.proceeds || !is_present,
            is_busy: self.pause.is_some() && self.playback.is_none(),
            may_turn_planes: board.planes.is_none() || board.accepts_move,
            hint: self.hint.clone(),
            playback: self.playback().cloned(),
            may_play_out: board.playback.is_some(),
            is_dark: cx.is_dark(),
            confirms_moves: cx.settings.is_on(Switch::ConfirmMoves),
            is_spread: cx.settings.is_on(Switch::SpreadLayers),
            arrival,
        })
    }

    pub fn update(&mut self, input: BoardInput, modes: &mut Modes, cx: &mut Context) {
        use BoardInput::*;
        let board = modes.shown().board();
        match input {
            // What the player clicked on is not the board that is about to be shown.
            Cell(_) | Plane | Background if self.view(modes, cx).is_none() => {}
            Cell(_) | Plane | Background if self.playback().is_some_and(Playback::is_at_end) => {
                self.return_to_present()
            }
            Cell(_) | Plane | Background if self.playback.is_some() => self.step_playback(1),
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
            StepTo(_) if self.playback.is_some() => {}
            StepTo(length) => match modes.review_mut() {
                Some(review) => review.step_to(length, cx),
                None => self.looking_back = Some(Replay::new(board.game, length)).filter(|it| !it.future().is_empty()),
            },
            PlayOut => {
                let offered = self.hint.as_ref().and_then(HintState::playback).or(board.playback);
                self.playback = offered.map(|playback| (*board.game.position(), playback));
            }
            StepPlayback(by) => self.step_playback(by),
            Dismiss if self.playback.is_some() || self.looking_back.is_some() => self.return_to_present(),
            Dismiss => {
                if self.hint.take().is_none() {
                    modes.leave_review();
                }
            }
        }
    }

    pub fn return_to_present(&mut self) {
        (self.looking_back, self.playback) = (None, None);
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref().map(|(_, playback)| playback)
    }

    pub fn step_playback(&mut self, by: isize) {
        if let Some((_, playback)) = &mut self.playback {
            playback.step(by);
            self.arrival = (self.has_animations && by > 0).then(|| (*playback.game().position(), Arrival::Reply));
        }
    }

    /// Tells whether there was one.
    pub fn close_playback(&mut self) -> bool {
        self.playback.take().is_some()
    }

    /// Asking again tells more.
    pub fn ask_for_hint(&mut self, board: BoardState) {
        self.return_to_present();
        match &mut self.hint {
            Some(hint) => hint.stage = hint.stage.next().unwrap_or(hint.stage),
            None => {
                self.hint =
                    Some(HintState { game: board.game, solution: board.solution, hint: None, stage: Stage::Plane });
            }
        }
    }

    pub fn set_hint(&mut self, hint: Hint) {
        if let Some(state) = &mut self.hint {
            state.hint = Some(hint);
        }
    }

    pub fn job(&self) -> Option<Job> {
        self.hint.as_ref().map(|hint| Job::Hint(hint.game.clone(), hint.solution.clone()))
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
        self.playback.take_if(|(position, _)| position != game.position());
        self.arrival.take_if(|(position, _)| position != game.position() && self.playback.is_none());
        let may_hint = modes.allows(Action::Hint) && self.looking_back.is_none();
        self.hint.take_if(|hint| hint.game != game || !may_hint);
    }

    /// A hint in one mode is not carried into another, where it would not have been counted.
    pub fn reset(&mut self) {
        (self.looking_back, self.hint, self.playback, self.pause, self.arrival) = Default::default();
    }
}
