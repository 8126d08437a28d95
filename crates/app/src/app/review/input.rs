//! What the review's panel asks for.

use ttt3d_core::rules::{Placement, Side};
use ttt3d_engine::coach::replay::Replay;
use ttt3d_engine::coach::study::Study;

use super::ReviewMode;
use crate::app::context::Context;
use crate::app::effect::Effect;
use crate::app::mode::ModeInput;

#[derive(Clone, Copy, Debug)]
pub enum ReviewInput {
    /// Goes to the record after so many moves, or its end.
    GoTo(usize),
    /// Does the same along the variation that is followed, if one is.
    StepTo(usize),
    ReturnToRecord,
    NextTurningPoint,
    TryAgain,
    SpeakTo(Side),
    ShowValues(bool),
    PlayOn,
    DeleteVariation,
    BeginSetUp,
    ClearSetUp,
    FinishSetUp,
    CancelSetUp,
}

impl ModeInput for ReviewInput {
    type Mode = ReviewMode;

    fn apply(self, review: &mut ReviewMode, cx: &mut Context) {
        let study = &mut review.study;
        match self {
            ReviewInput::GoTo(length) => study.go_to(length),
            ReviewInput::StepTo(length) => study.look(|replay| replay.step_to(length)),
            ReviewInput::ReturnToRecord if study.has_record() => study.go_to(study.replay().on_record()),
            ReviewInput::ReturnToRecord => study.look(|_| {}),
            ReviewInput::NextTurningPoint => {
                if let Some(point) = study.next_turning_point() {
                    study.go_to(point.index());
                }
            }
            ReviewInput::TryAgain => {
                study.try_again();
                cx.emit(Effect::FocusBoard);
            }
            ReviewInput::SpeakTo(side) if side != study.player() && study.has_record() => study.set_player(side),
            ReviewInput::SpeakTo(_) => {}
            ReviewInput::ShowValues(is_on) => review.wants_values = is_on,
            ReviewInput::PlayOn => {
                review.change_game(Study::play_on, cx);
                cx.emit(Effect::FocusBoard);
            }
            ReviewInput::DeleteVariation => study.look(Replay::delete_variation),
            ReviewInput::BeginSetUp => {
                review.placement = Some(Placement::of(study.shown()));
                study.look(|_| {});
                cx.emit(Effect::FocusBoard);
            }
            ReviewInput::ClearSetUp => {
                if let Some(placement) = &mut review.placement {
                    *placement = Placement::empty(study.shown().size());
                }
            }
            ReviewInput::FinishSetUp => {
                if let Some(Ok(game)) = review.placement.as_ref().map(Placement::game) {
                    review.visit(game);
                }
            }
            ReviewInput::CancelSetUp => review.placement = None,
        }
        review.has_moved |= !matches!(self, ReviewInput::SpeakTo(_) | ReviewInput::ShowValues(_));
    }
}
