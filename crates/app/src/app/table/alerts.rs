//! What calls a player at this screen back to the table: sounds, notifications, and dialogs that make way.

use ttt3d_core::table::view::TableView;
use ttt3d_core::table::{Announcement, TurnNumber};

use crate::app::context::{Context, GameEvent};
use crate::app::effect::{Effect, Notification, Sound};

/// `earlier_turn` is the turn before the change that the announcements tell of.
pub fn alert(view: &TableView, announcements: &[Announcement], earlier_turn: Option<TurnNumber>, cx: &mut Context) {
    if !view.may_move() && !is_asked_from_another_screen(view) {
        cx.emit(Effect::WithdrawNotification);
    }
    for announcement in announcements {
        react_to(announcement, view, cx);
    }
    call_to_new_turn(view, earlier_turn, cx);
}

fn is_asked_from_another_screen(view: &TableView) -> bool {
    view.is_network && view.offer_to_answer().is_some()
}

fn react_to(announcement: &Announcement, view: &TableView, cx: &mut Context) {
    match announcement {
        Announcement::Moved(..) => cx.raise(GameEvent::Moved),
        Announcement::Won(_) | Announcement::Drawn => cx.raise(GameEvent::Ended),
        Announcement::TimeIsShort(_) if view.may_move() => cx.emit(Effect::CloseDialogs),
        Announcement::Offered(who, kind) if is_asked_from_another_screen(view) => {
            cx.emit(Effect::Notify(Notification::Offer(who.clone(), *kind)));
            cx.play(Sound::Move);
        }
        _ => {}
    }
}

/// Brings a player at this screen back to the board when their game or their turn begins.
fn call_to_new_turn(view: &TableView, earlier_turn: Option<TurnNumber>, cx: &mut Context) {
    let Some(round) = view.live_round() else { return };
    if !view.has_player() || view.state.turn() == earlier_turn {
        return;
    }
    let is_new_round = earlier_turn.is_none_or(|earlier| earlier.round != round.number);
    if is_new_round {
        cx.withdraw_notice_of_table_game();
        cx.emit(Effect::CloseDialogs);
        cx.emit(Effect::FocusBoard);
    }
    if view.may_move()
        && let Some(side) = round.record.side_to_move()
    {
        cx.emit(Effect::CloseDialogs);
        cx.emit(Effect::Notify(Notification::Turn(round.record.players[side].clone())));
    }
}
