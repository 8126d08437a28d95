//! Talking to programs that know only the protocol's first revision.
//!
//! They pass over a field that they do not know, but hang up on an unknown word, or on a table that their rules forbid.

use std::time::Duration;

use super::message::Update;
use crate::rules::PerSide;
use crate::table::{
    Announcement, Intent, MatchScore, OfferKind, Phase, Round, TURN_TIME, TableState, Visitor, VisitorId,
};

/// Rewrites an update for a guest with such a program.
pub fn update_for_guest(update: &Update) -> Update {
    let state = &update.state;
    let round = state.shown_round().and_then(round_for_guest);
    let without_additions = |visitor: &Visitor| Visitor { is_legacy: false, is_overdue: false, ..visitor.clone() };
    let visitors = state.visitors.iter().map(without_additions).collect();
    let is_deadline_too_far = update.remaining().is_some_and(|remaining| remaining > TURN_TIME);
    Update {
        state: TableState { round, visitors, rules: None, offer: None, ..state.clone() },
        remaining_ms: if is_deadline_too_far { None } else { update.remaining_ms },
        clocks_ms: None,
        announcements: update.announcements.iter().filter(|announcement| is_known(announcement)).cloned().collect(),
    }
}

/// To such a guest, a move that is taken back begins another game, and a void game was never played.
fn round_for_guest(round: &Round) -> Option<Round> {
    if round.is_void {
        return None;
    }
    let number = round.number + round.take_backs;
    Some(Round { number, earlier: MatchScore::default(), take_backs: 0, ..round.clone() })
}

fn is_known(announcement: &Announcement) -> bool {
    !matches!(
        announcement,
        Announcement::WonMatch(_)
            | Announcement::Offered(..)
            | Announcement::Declined(_)
            | Announcement::TookBack(_)
            | Announcement::Interrupted
            | Announcement::Voided
    )
}

/// A host with such a program is known by sending no rules.
fn has_older_host(state: &TableState) -> bool {
    state.rules.is_none()
}

pub(super) fn host_keeps_score(state: &TableState) -> bool {
    !has_older_host(state)
}

/// At an older host a rematch is made by picking a colour, which is refused while somebody else has first pick.
pub(super) fn host_takes_offer_from(people: &[VisitorId], state: &TableState) -> bool {
    let is_first_pick_elsewhere = matches!(state.phase, Phase::Reserved(first) if !people.contains(&first));
    !(has_older_host(state) && is_first_pick_elsewhere)
}

/// Gives the time on each side's clock. An older host sends no clocks, since each move has the same time there.
pub(super) fn clocks_from_any_host(update: &Update) -> Option<PerSide<Duration>> {
    let is_game_at_older_host = has_older_host(&update.state) && update.state.round_in_play().is_some();
    match update.clocks() {
        None if is_game_at_older_host => Some(PerSide::new(TURN_TIME, TURN_TIME)),
        sent => sent,
    }
}

/// Says what a guest sends for an intent. To an older host, that is whatever comes nearest to it there.
pub fn intents_for_host(intent: Intent, you: VisitorId, state: &TableState) -> Vec<Intent> {
    if !has_older_host(state) {
        return vec![intent];
    }
    let own_seat = match &state.phase {
        Phase::Waiting(first) if first.visitor == Some(you) => Some(first),
        _ => None,
    };
    match (intent, own_seat) {
        // There a second pick would take the second seat.
        (Intent::Pick(_), Some(_)) => vec![Intent::Quit, intent],
        (Intent::PlayBoth, Some(seat)) => vec![Intent::Pick(seat.colour.rival())],
        (Intent::Offer(OfferKind::Rematch), _) => intents_for_rematch(you, state),
        (Intent::PlayBoth | Intent::Offer(_) | Intent::Agree | Intent::Decline | Intent::CallOff, _) => Vec::new(),
        _ => vec![intent],
    }
}

/// Seats the guest again, and the computer if it was their opponent. Whoever is seated already is left as they are.
fn intents_for_rematch(you: VisitorId, state: &TableState) -> Vec<Intent> {
    let Some(players) = state.rematch_players() else { return Vec::new() };
    let is_seated = |visitor| matches!(&state.phase, Phase::Waiting(first) if first.visitor == visitor);
    let mut intents = Vec::new();
    if let Some(own) = players.iter().find(|player| player.visitor == Some(you))
        && !is_seated(Some(you))
    {
        intents.push(Intent::Pick(own.colour));
    }
    if let Some(level) = players.iter().find_map(|player| player.identity.level())
        && !is_seated(None)
    {
        intents.push(Intent::SeatComputer(level));
    }
    intents
}
