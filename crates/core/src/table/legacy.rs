//! Talking to programs that know only the protocol's first revision.
//!
//! They pass over a field that they do not know, but hang up on an unknown word, or on a table that their rules forbid.

use std::time::Duration;

use super::message::Update;
use crate::rules::PerSide;
use crate::table::{
    Announcement, Intent, MatchScore, OfferKind, Phase, Round, TURN_TIME, TableState, Visitor, VisitorId,
};

/// What such a guest is told.
pub fn update_for_guest(update: &Update) -> Update {
    use Announcement::*;
    // To them a move that is taken back begins another game, and a void game was never played.
    let round = update.state.shown_round().filter(|round| !round.is_void).map(|round| Round {
        number: round.number + round.take_backs,
        earlier: MatchScore::default(),
        take_backs: 0,
        ..round.clone()
    });
    let visitors = update.state.visitors.iter().map(|it| Visitor { is_legacy: false, ..it.clone() }).collect();
    let is_known = |it: &&Announcement| {
        !matches!(it, WonMatch(_) | Offered(..) | Declined(_) | TookBack(_) | Interrupted | Voided)
    };
    Update {
        state: TableState { round, visitors, rules: None, offer: None, ..update.state.clone() },
        remaining_ms: update.remaining_ms.filter(|_| update.remaining() <= Some(TURN_TIME)),
        clocks_ms: None,
        announcements: update.announcements.iter().filter(is_known).cloned().collect(),
    }
}

/// Such a host sends no clocks: each move has the same time.
pub fn clocks_at_host(state: &TableState) -> Option<PerSide<Duration>> {
    (state.rules.is_none() && state.round_in_play().is_some()).then_some(PerSide::new(TURN_TIME, TURN_TIME))
}

/// What a guest sends to such a host, to get as near to the intent as it allows.
pub fn intents_for_host(intent: Intent, you: VisitorId, state: &TableState) -> Vec<Intent> {
    let own_seat = match &state.phase {
        Phase::Waiting(first) if first.visitor == Some(you) => Some(first),
        _ => None,
    };
    match (intent, own_seat) {
        // There a second pick would take the second seat.
        (Intent::Pick(_), Some(_)) => vec![Intent::Quit, intent],
        (Intent::PlayBoth, Some(seat)) => vec![Intent::Pick(seat.colour.rival())],
        (Intent::Offer(OfferKind::Rematch), _) => {
            let players = state.rematch_players();
            let own = players.iter().flat_map(|it| it.iter()).find(|it| it.visitor == Some(you));
            let pick = own.filter(|_| own_seat.is_none()).map(|own| Intent::Pick(own.colour));
            let opponent = players.iter().flat_map(|it| it.iter()).find_map(|it| it.identity.level());
            let is_computer_seated = matches!(&state.phase, Phase::Waiting(first) if first.visitor.is_none());
            pick.into_iter().chain(opponent.filter(|_| !is_computer_seated).map(Intent::SeatComputer)).collect()
        }
        (Intent::PlayBoth | Intent::Offer(_) | Intent::Agree | Intent::Decline, _) => Vec::new(),
        _ => vec![intent],
    }
}
