//! What is done with the board in every mode alike: hints, playing a forced win out, and looking back.

use std::rc::Rc;
use std::time::Instant;

use ttt3d_core::rules::{Cell, CellSet, Diagram, Game, Placement, Position, Slicing, Variations};
use ttt3d_engine::coach::playback::Playback;
use ttt3d_engine::coach::replay::Replay;
use ttt3d_skin::Skin;

use super::action::Action;
use super::board::{BoardState, Lineup};
use super::context::{Context, GameEvent};
use super::effect::Sound;
use super::hint::HintState;
use super::input::BoardInput;
use super::mode::{Mode, ModeInput};
use super::modes::Modes;
use super::result_pause::ResultPause;
use super::review::{ReviewInput, ReviewMode};
use super::scheduler::{Jobs, OwnerId};
use super::style::ColourScheme;
use crate::scene::Aids;
use crate::store::Switch;

/// The board as it is to be drawn.
pub struct BoardView {
    pub game: Game,
    /// What the move list shows.
    pub replay: Replay,
    /// Pieces that are being set up. They are shown instead of the game's.
    pub placement: Option<Placement>,
    pub lineup: Lineup,
    pub kind: BoardKind,
    pub aids: Aids,
    /// The pieces in the dark phase of a blink.
    pub hidden: CellSet,
    pub accepts_move: bool,
    /// Whether a click anywhere leads on, now or once the board is no longer busy.
    pub proceeds: bool,
    /// Whether a result is being shown.
    pub is_busy: bool,
    pub may_turn_planes: bool,
    pub hint: Option<HintState>,
    /// The forced win that is being played out.
    pub playback: Option<Playback>,
    /// Whether the mode has a forced win to play out.
    pub may_play_out: bool,
    pub style: ColourScheme,
    pub has_animations: bool,
    /// Whether a first click only chooses a cell.
    pub confirms_moves: bool,
    /// Whether the cube's slices are pulled apart.
    pub is_spread: bool,
    /// How the last move arrives. A move that was opened or stepped back to is simply there.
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

#[derive(Default)]
pub struct Viewer {
    pub has_animations: bool,
    /// The mode that the hint, the playback and the rest belong to.
    mode: Option<OwnerId>,
    /// How the cube's planes lie in the modes that leave that to the viewer.
    planes: Slicing,
    looking_back: Option<Replay>,
    hint: Option<HintState>,
    /// The forced win that is being played out, and the position that it covers.
    playback: Option<(Position, Playback)>,
    pause: Option<ResultPause>,
    last_clicked: Option<Cell>,
    arrival: Option<(Position, Arrival)>,
}

impl Viewer {
    /// Gives nothing while the board's skin is being loaded.
    pub fn view(&self, board: BoardState, cx: &Context) -> Option<BoardView> {
        let kind = self.board_kind(&board, cx)?;
        let (game, replay, diagram) = if let Some(playback) = self.playback() {
            (playback.game(), None, playback.diagram())
        } else if let Some(replay) = &self.looking_back {
            (replay.shown().clone(), Some(replay.clone()), Diagram::default())
        } else {
            let hint = self.hint.as_ref().and_then(HintState::diagram);
            (board.game, board.replay, hint.unwrap_or(board.diagram))
        };
        let aids = Aids {
            open_lines: board.always_shows_open_lines || cx.settings.is_on(Switch::OpenLines),
            threats: board.allows_threat_marks && cx.settings.is_on(Switch::Threats),
            cell_names: cx.settings.is_on(Switch::CellNames),
            numbered: if cx.settings.is_on(Switch::MoveNumbers) { game.moves().to_vec() } else { Vec::new() },
            diagram,
        };
        let hidden = match &self.pause {
            Some(pause) if self.is_at_present() => pause.hidden(),
            _ => CellSet::default(),
        };
        let arrival = match self.arrival {
            Some((position, arrival)) if position == *game.position() => Some(arrival),
            _ => None,
        };
        Some(BoardView {
            replay: replay.unwrap_or_else(|| Replay::new(game.clone(), Variations::default())),
            game,
            placement: board.placement,
            lineup: board.lineup,
            kind,
            aids,
            hidden,
            accepts_move: board.accepts_move && self.is_at_present(),
            proceeds: board.proceeds || !self.is_at_present(),
            is_busy: self.pause.is_some() && self.playback.is_none(),
            may_turn_planes: board.planes.is_none() || board.accepts_move,
            hint: self.hint.clone(),
            playback: self.playback().cloned(),
            may_play_out: board.playback.is_some(),
            style: cx.style(),
            has_animations: self.has_animations,
            confirms_moves: cx.settings.is_on(Switch::ConfirmMoves),
            is_spread: cx.settings.is_on(Switch::SpreadLayers),
            arrival,
        })
    }

    fn board_kind(&self, board: &BoardState, cx: &Context) -> Option<BoardKind> {
        if cx.settings.is_on(board.lineup.cube_switch) {
            return Some(BoardKind::Cube(board.planes.unwrap_or(self.planes)));
        }
        let skin = cx.skins.skin(board.game.size())?;
        Some(BoardKind::Skin(skin.clone()))
    }

    pub fn update(&mut self, input: BoardInput, modes: &mut Modes, cx: &mut Context) {
        let mode = modes.shown_mut();
        match input {
            BoardInput::Cell(_) | BoardInput::Plane | BoardInput::Background => self.click(input, mode, cx),
            BoardInput::TurnPlanes => self.turn_planes(mode, cx),
            BoardInput::GoToRow(index) => self.go_to_row(index, mode, cx),
            BoardInput::PlayOut => {
                let board = mode.board();
                let offered = self.hint.as_ref().and_then(HintState::playback).or(board.playback);
                self.playback = offered.map(|playback| (*board.game.position(), playback));
            }
            BoardInput::StepPlayback(by) => self.step_playback(by),
            BoardInput::Dismiss => {
                if !self.is_at_present() {
                    self.return_to_present();
                } else if self.hint.is_some() {
                    self.hint = None;
                } else if mode.board().placement.is_some() {
                    modes.change(cx, |review: &mut ReviewMode, cx| ReviewInput::CancelSetUp.apply(review, cx));
                } else {
                    modes.leave_review();
                }
            }
        }
    }

    fn click(&mut self, input: BoardInput, mode: &mut dyn Mode, cx: &mut Context) {
        let board = mode.board();
        if self.board_kind(&board, cx).is_none() {
            // What the player clicked on is not the board that is about to be shown.
            return;
        }
        if self.playback().is_some_and(|playback| !playback.is_at_end()) {
            self.step_playback(1);
        } else if !self.is_at_present() {
            self.return_to_present();
        } else if board.proceeds {
            if self.pause.is_none() {
                mode.proceed(cx);
            }
        } else if let BoardInput::Cell(cell) = input {
            self.last_clicked = Some(cell);
            mode.play(cell, cx);
        } else if input == BoardInput::Plane {
            self.turn_planes(mode, cx);
        }
    }

    fn turn_planes(&mut self, mode: &mut dyn Mode, cx: &mut Context) {
        if mode.board().planes.is_some() {
            mode.turn_planes(cx);
        } else {
            self.planes = self.planes.next();
        }
    }

    fn go_to_row(&mut self, index: usize, mode: &mut dyn Mode, cx: &mut Context) {
        if self.playback.is_some() {
            return;
        }
        let board = mode.board();
        if board.replay.is_some() {
            mode.go_to_row(index, cx);
        } else {
            let mut replay = Replay::new(board.game, Variations::default());
            replay.go_to_row(index);
            self.looking_back = if replay.is_at_end_of_line() { None } else { Some(replay) };
        }
    }

    fn is_at_present(&self) -> bool {
        self.looking_back.is_none() && self.playback.is_none()
    }

    pub fn return_to_present(&mut self) {
        self.looking_back = None;
        self.playback = None;
    }

    pub fn playback(&self) -> Option<&Playback> {
        self.playback.as_ref().map(|(_, playback)| playback)
    }

    pub fn step_playback(&mut self, by: isize) {
        let Some((_, playback)) = &mut self.playback else { return };
        playback.step(by);
        let is_animated = self.has_animations && by > 0;
        self.arrival = is_animated.then(|| (*playback.game().position(), Arrival::Reply));
    }

    /// Tells whether there was a playback to close.
    pub fn close_playback(&mut self) -> bool {
        self.playback.take().is_some()
    }

    /// Asking for a hint again tells more.
    pub fn ask_for_hint(&mut self, board: BoardState) {
        self.return_to_present();
        match &mut self.hint {
            Some(hint) => hint.tell_more(),
            None => self.hint = Some(HintState::new(board.game, board.solution)),
        }
    }

    pub fn poll_jobs(&mut self, jobs: &mut Jobs) {
        if let Some(hint) = &mut self.hint {
            hint.poll_jobs(jobs);
        }
    }

    pub fn tick(&mut self, now: Instant) {
        if let Some(pause) = &mut self.pause {
            pause.tick(now);
        }
        self.pause.take_if(|pause| pause.is_over(now));
    }

    pub fn next_change(&self) -> Option<Instant> {
        self.pause.as_ref().map(ResultPause::next_change)
    }

    /// Shows what has happened in the mode that is shown, and drops what belongs to an earlier board.
    pub fn follow(&mut self, modes: &Modes, cx: &mut Context) {
        // A hint in one mode must not be carried into another, where it would not have been counted.
        if self.mode != Some(modes.shown_id()) {
            self.mode = Some(modes.shown_id());
            self.reset();
        }
        let board = modes.shown().board();
        if let Some(event) = cx.game_event.take() {
            self.announce(event, &board, cx);
        }

        let position = board.game.position();
        self.looking_back.take_if(|replay| *replay.record() != board.game);
        self.pause.take_if(|pause| pause.position != *position);
        self.playback.take_if(|(covered, _)| covered != position);
        if self.playback.is_none() {
            self.arrival.take_if(|(reached, _)| reached != position);
        }
        self.hint.take_if(|hint| *hint.game() != board.game);
        if self.looking_back.is_some() || !modes.allows(Action::Hint) {
            self.hint = None;
        }
    }

    fn announce(&mut self, event: GameEvent, board: &BoardState, cx: &mut Context) {
        let has_ended = event == GameEvent::Ended;
        cx.play(if has_ended { Sound::Result } else { Sound::Move });

        let position = *board.game.position();
        let is_own = self.last_clicked.take().as_ref() == board.game.moves().last();
        let arrival = if is_own { Arrival::Own } else { Arrival::Reply };
        // A game that ends by a forfeit gets no new piece.
        let has_new_piece = has_ended == position.outcome().is_some();
        self.arrival = (self.has_animations && has_new_piece).then_some((position, arrival));
        self.pause = ResultPause::begin(position, self.has_animations, board.proceeds, cx.now.instant);
    }

    pub fn reset(&mut self) {
        self.return_to_present();
        self.hint = None;
        self.pause = None;
        self.arrival = None;
    }
}
