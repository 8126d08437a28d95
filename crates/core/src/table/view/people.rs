//! Who is at the table, and which of the people at this screen plays or picks.

use super::TableView;
use crate::series::Identity;
use crate::table::{Phase, Visitor, VisitorId};

/// One name in the list of visitors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VisitorView<'a> {
    pub identity: &'a Identity,
    pub is_away: bool,
    /// This is the person at this screen, among people at other screens.
    pub is_you: bool,
}

impl<'a> TableView<'a> {
    pub fn visitors(&self) -> Vec<VisitorView<'a>> {
        let you = self.people().next();
        let view_of = |visitor: &'a Visitor| VisitorView {
            identity: &visitor.identity,
            is_away: visitor.away,
            is_you: self.is_network && Some(visitor) == you,
        };
        self.state.visitors.iter().map(view_of).collect()
    }

    /// Lists the visitors who are at other screens.
    pub fn others(&self) -> impl Iterator<Item = &'a Visitor> {
        self.state.visitors.iter().filter(|visitor| !self.own.contains(&visitor.id))
    }

    /// Lists the visitors who are at this screen.
    pub fn people(&self) -> impl Iterator<Item = &'a Visitor> {
        self.own.iter().filter_map(|&id| self.state.visitor(id))
    }

    /// Gives the person at this screen who is in the game. Of two, it gives the one to move.
    pub fn player(&self) -> Option<VisitorId> {
        let round = self.live_round()?;
        let mover = round.visitor_to_move();
        if self.is_own(mover) {
            return mover;
        }
        self.own.iter().copied().find(|&id| round.side_of(id).is_some())
    }

    pub fn has_player(&self) -> bool {
        self.player().is_some()
    }

    /// Whether a clock runs for somebody at this screen, or another screen could start one at any moment.
    pub fn is_seated(&self) -> bool {
        let could_be_joined = self.has_first_seat() && self.is_network && !self.has_ended();
        self.has_player() || could_be_joined
    }

    /// Says who would lose by leaving now. Nobody loses a game at one screen, which is kept, or one without a move.
    ///
    /// A result that one of its players could not hear of is not given: a guest without a connection only stays away,
    /// and a table that closes while a player is away leaves the game unfinished.
    pub fn forfeiting_player(&self) -> Option<VisitorId> {
        let closes_on_absent_player = self.is_host && self.state.any_player(|player| player.away);
        let gives_result =
            self.is_network && self.is_connected() && self.state.may_be_forfeited() && !closes_on_absent_player;
        if gives_result { self.player() } else { None }
    }

    /// Says who at this screen gets the next colour that is picked.
    pub fn picker(&self) -> Option<VisitorId> {
        if self.has_first_pick() {
            return self.state.first_in_line();
        }
        let anybody = self.people().next().map(|person| person.id);
        self.named_picker.or(self.unseated_person()).or(anybody)
    }

    /// Finds somebody at this screen who has no seat. A player of the last game is preferred.
    fn unseated_person(&self) -> Option<VisitorId> {
        let seated = self.state.first_in_line();
        let unseated: Vec<_> = self.people().map(|person| person.id).filter(|&id| Some(id) != seated).collect();
        let has_played = |id: &&VisitorId| self.state.round.as_ref().is_some_and(|round| round.side_of(**id).is_some());
        unseated.iter().find(has_played).or(unseated.first()).copied()
    }

    /// Gives the person at this screen to whom the pick could be passed. There is none once somebody here has a seat.
    pub fn other_picker(&self) -> Option<&'a Visitor> {
        let waits_for_opponent = self.is_connected() && self.has_first_seat();
        if self.is_playing() || waits_for_opponent {
            return None;
        }
        let picker = self.picker();
        self.people().find(|person| Some(person.id) != picker)
    }

    /// Whether the first pick is reserved for somebody at this screen.
    pub(super) fn has_first_pick(&self) -> bool {
        matches!(self.state.phase, Phase::Reserved(first) if self.own.contains(&first))
    }

    /// Whether somebody at this screen has sat down, and waits for an opponent.
    pub(super) fn has_first_seat(&self) -> bool {
        matches!(&self.state.phase, Phase::Waiting(first) if self.is_own(first.visitor))
    }

    pub(super) fn is_own(&self, id: Option<VisitorId>) -> bool {
        id.is_some_and(|id| self.own.contains(&id))
    }
}
