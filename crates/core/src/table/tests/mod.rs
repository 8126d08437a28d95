mod absence;
mod several_games;

use std::num::NonZeroU8;
use std::time::Duration;

use Colour::{Blue, Green, Red, Violet, Yellow};
use proptest::prelude::*;

use super::samples::any_event;
use super::*;
use crate::level::Level;
use crate::rules::samples::DRAW_ON_FOUR;
use crate::rules::{Cell, Outcome, PerSide, Side, Size, Slicing};

const ANN: VisitorId = VisitorId(1);
const BOB: VisitorId = VisitorId(2);
const EVE: VisitorId = VisitorId(3);
const FIRST_WINS: &str = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1";
const REMATCH: Intent = Intent::Offer(OfferKind::Rematch);
const TAKE_BACK: Intent = Intent::Offer(OfferKind::TakeBack);
const MOMENT: Duration = Duration::from_millis(1);

/// A table with three visitors and a made-up clock.
struct Fixture {
    table: Table,
    now: Instant,
}

fn named(name: &str) -> Identity {
    Identity::Named(name.into())
}

fn minutes(count: u8) -> TimeControl {
    TimeControl::Minutes(count.try_into().unwrap())
}

fn announcements(effects: Vec<TableEffect>) -> Vec<Announcement> {
    let announcement = |effect| match effect {
        TableEffect::Announce(announcement) => Some(announcement),
        TableEffect::Refuse(..) => None,
    };
    effects.into_iter().filter_map(announcement).collect()
}

impl Fixture {
    fn new() -> Fixture {
        let now = Instant::now();
        let mut fixture = Fixture { table: Table::new(TableOptions::default(), now), now };
        for (id, name) in [(ANN, "Ann"), (BOB, "Bob"), (EVE, "Eve")] {
            fixture.send(TableEvent::Arrive(id, name.into()));
        }
        fixture
    }

    fn playing(first: VisitorId, second: VisitorId) -> Fixture {
        Fixture::playing_by(MatchRules::default(), first, second)
    }

    fn playing_by(rules: MatchRules, first: VisitorId, second: VisitorId) -> Fixture {
        let mut fixture = Fixture::new();
        fixture.send(TableEvent::Configure(TableOptions { rules, ..TableOptions::default() }));
        fixture.intend(first, Intent::Pick(Red));
        fixture.intend(second, if first == second { Intent::PlayBoth } else { Intent::Pick(Green) });
        fixture
    }

    fn send(&mut self, event: TableEvent) -> Vec<TableEffect> {
        self.table.handle(event, self.now)
    }

    fn intend(&mut self, id: VisitorId, intent: Intent) -> Vec<TableEffect> {
        self.send(TableEvent::Intend(id, intent))
    }

    #[track_caller]
    fn expect_refusal(&mut self, id: VisitorId, intent: Intent, refusal: Refusal) {
        let state = self.table.state().clone();
        let deadline = self.table.deadline();
        assert_eq!(self.intend(id, intent), [TableEffect::Refuse(id, refusal)]);
        assert_eq!(self.table.state(), &state);
        assert_eq!(self.table.deadline(), deadline);
    }

    fn wait(&mut self, time: Duration) -> Vec<Announcement> {
        self.now += time;
        announcements(self.send(TableEvent::Tick))
    }

    /// Gives the effects of the last move.
    fn play(&mut self, moves: &str) -> Vec<TableEffect> {
        let mut effects = Vec::new();
        for name in moves.split_whitespace() {
            let mover = self.round().visitor_to_move().unwrap();
            effects = self.intend(mover, Intent::Play(Size::Four.parse_cell(name).unwrap()));
        }
        effects
    }

    fn phase(&self) -> &Phase {
        &self.table.state().phase
    }

    fn round(&self) -> &Round {
        self.table.state().round.as_ref().unwrap()
    }

    fn forfeit(&self) -> Option<(Side, Cause)> {
        self.round().record.forfeit.map(|forfeit| (forfeit.loser, forfeit.cause))
    }
}

#[test]
fn whoever_picks_first_moves_first_and_a_colour_is_picked_once() {
    let mut fixture = Fixture::new();
    assert_eq!(fixture.table.next_alarm(), None);
    assert_eq!(announcements(fixture.intend(BOB, Intent::Pick(Violet))), [Announcement::Seated(named("Bob"), Violet)]);
    fixture.expect_refusal(ANN, Intent::Pick(Violet), Refusal::ColourTaken);
    fixture.intend(ANN, Intent::Pick(Red));
    assert_eq!(fixture.round().visitor_to_move(), Some(BOB));
    assert_eq!(fixture.round().colours, PerSide::new(Violet, Red));
    fixture.expect_refusal(EVE, Intent::Pick(Blue), Refusal::SeatsTaken);
}

#[test]
fn the_second_seat_is_held_open_for_thirty_seconds() {
    let mut fixture = Fixture::new();
    fixture.intend(ANN, Intent::Pick(Red));
    assert_eq!(fixture.table.deadline(), Some(fixture.now + Duration::from_secs(30)));
    assert_eq!(fixture.wait(SIGN_UP_TIME - MOMENT), []);
    assert_eq!(fixture.wait(MOMENT), [Announcement::Reset]);
    assert_eq!(fixture.phase(), &Phase::Open);
    assert_eq!(fixture.table.deadline(), None);
}

#[test]
fn somebody_who_is_alone_keeps_the_first_seat_until_thirty_seconds_after_the_next_arrival() {
    let mut fixture = Fixture::new();
    fixture.send(TableEvent::Leave(BOB));
    fixture.send(TableEvent::Leave(EVE));
    fixture.intend(ANN, Intent::Pick(Red));
    assert_eq!(fixture.wait(SIGN_UP_TIME * 10), []);
    fixture.send(TableEvent::Arrive(BOB, "Bob".into()));
    assert_eq!(fixture.wait(SIGN_UP_TIME - MOMENT), []);
    fixture.send(TableEvent::Arrive(EVE, "Eve".into()));
    assert_eq!(fixture.wait(MOMENT), [Announcement::Reset]);
}

#[test]
fn the_rainbow_resets_when_the_first_player_goes_but_not_when_an_onlooker_does() {
    for event in [TableEvent::Leave(ANN), TableEvent::SendAway(ANN), TableEvent::Intend(ANN, Intent::Quit)] {
        let mut fixture = Fixture::new();
        fixture.intend(ANN, Intent::Pick(Red));
        fixture.expect_refusal(BOB, Intent::Quit, Refusal::NotSeated);
        fixture.send(TableEvent::Leave(EVE));
        assert!(!fixture.table.state().is_free(Red));
        assert!(announcements(fixture.send(event)).contains(&Announcement::Reset));
        assert_eq!(fixture.table.state().seated_players(), PerSide::new(None, None));
    }
}

#[test]
fn only_the_player_to_move_plays_or_turns_the_planes() {
    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.play("Aa1");
    for intent in [Intent::Play(Cell::from_index(5)), Intent::TurnPlanes] {
        fixture.expect_refusal(ANN, intent, Refusal::NotYourTurn);
        fixture.expect_refusal(EVE, intent, Refusal::NotSeated);
    }
    for cell in [0, 64] {
        fixture.expect_refusal(BOB, Intent::Play(Cell::from_index(cell)), Refusal::IllegalMove);
    }
    for planes in [Slicing::Columns, Slicing::Rows, Slicing::Layers] {
        fixture.intend(BOB, Intent::TurnPlanes);
        assert_eq!(fixture.table.state().planes, planes);
    }
}

#[test]
fn each_turn_has_three_minutes_and_a_warning() {
    let mut fixture = Fixture::playing(ANN, BOB);
    assert_eq!(fixture.wait(Duration::from_secs(149)), []);
    fixture.play("Aa1");
    assert_eq!(fixture.wait(Duration::from_secs(150)), [Announcement::TimeIsShort(named("Bob"))]);
    fixture.intend(BOB, Intent::TurnPlanes);
    assert_eq!(fixture.wait(Duration::from_secs(30) - MOMENT), []);
    assert_eq!(
        fixture.wait(MOMENT)[..2],
        [Announcement::Forfeited(named("Bob"), Cause::Time), Announcement::Won(named("Ann"))]
    );
    assert_eq!(fixture.phase(), &Phase::Reserved(ANN));
}

#[test]
fn a_move_after_the_deadline_is_too_late_even_without_a_tick() {
    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.play("Dd4 Dc4");
    fixture.now += TURN_TIME + Duration::from_secs(10);
    assert!(fixture.intend(ANN, Intent::Play(Cell::default())).contains(&TableEffect::Refuse(ANN, Refusal::NotSeated)));
    assert_eq!(fixture.forfeit(), Some((Side::First, Cause::Time)));
    assert_eq!(fixture.table.deadline(), Some(fixture.now + Duration::from_secs(20)));
}

#[test]
fn leaving_or_quitting_loses_on_either_turn() {
    for (event, loser, cause) in [
        (TableEvent::Leave(ANN), Side::First, Cause::Left),
        (TableEvent::Leave(BOB), Side::Second, Cause::Left),
        (TableEvent::Intend(ANN, Intent::Quit), Side::First, Cause::Quit),
        (TableEvent::Intend(BOB, Intent::Quit), Side::Second, Cause::Quit),
    ] {
        let mut fixture = Fixture::playing(ANN, BOB);
        fixture.play("Dd4 Dc4");
        fixture.expect_refusal(EVE, Intent::Quit, Refusal::NotSeated);
        fixture.send(event);
        assert_eq!(fixture.forfeit(), Some((loser, cause)));
        assert_eq!(fixture.round().record.outcome(), Some(Outcome::Win(loser.other())));
    }
}

#[test]
fn the_winner_has_first_pick_for_thirty_seconds() {
    let mut fixture = Fixture::playing(ANN, BOB);
    assert_eq!(announcements(fixture.play(FIRST_WINS)).pop(), Some(Announcement::FirstPick(named("Ann"))));
    fixture.wait(SIGN_UP_TIME - MOMENT);
    fixture.expect_refusal(BOB, Intent::Pick(Red), Refusal::NotYourPick);
    fixture.expect_refusal(BOB, Intent::SeatComputer(Level::Easy), Refusal::NotYourPick);
    fixture.wait(MOMENT);
    fixture.intend(BOB, Intent::Pick(Red));
    assert_eq!(fixture.table.state().first_in_line(), Some(BOB));
}

#[test]
fn the_winners_pick_starts_a_fresh_wait_for_the_second_seat() {
    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.play(FIRST_WINS);
    fixture.wait(Duration::from_secs(25));
    fixture.intend(ANN, Intent::Pick(Blue));
    fixture.wait(Duration::from_secs(25));
    fixture.intend(EVE, Intent::Pick(Red));
    assert_eq!(fixture.round().number, 2);
    assert_eq!(fixture.round().visitors, PerSide::new(Some(ANN), Some(EVE)));
    assert!(fixture.round().record.game.moves().is_empty());
}

#[test]
fn nobody_has_first_pick_after_a_draw() {
    let mut fixture = Fixture::playing(ANN, BOB);
    assert_eq!(announcements(fixture.play(DRAW_ON_FOUR)).pop(), Some(Announcement::Drawn));
    assert_eq!(fixture.phase(), &Phase::Open);
    assert_eq!(fixture.table.next_alarm(), None);
}

#[test]
fn nobody_has_first_pick_however_a_game_against_oneself_ends() {
    let endings: [fn(&mut Fixture); 3] = [
        |fixture| {
            fixture.play(FIRST_WINS);
        },
        |fixture| {
            fixture.wait(TURN_TIME);
        },
        |fixture| {
            fixture.intend(ANN, Intent::Quit);
        },
    ];
    for end in endings {
        let mut fixture = Fixture::playing(ANN, ANN);
        fixture.play("Dd4 Dc4");
        end(&mut fixture);
        assert!(fixture.round().record.is_solo());
        assert!(fixture.round().record.outcome().is_some());
        assert_eq!(fixture.phase(), &Phase::Open);
        assert_eq!(fixture.table.next_alarm(), None);
    }
}

#[test]
fn the_computer_takes_either_seat_but_not_both() {
    let mut fixture = Fixture::new();
    fixture.intend(ANN, Intent::SeatComputer(Level::Hard));
    fixture.expect_refusal(ANN, Intent::SeatComputer(Level::Easy), Refusal::SeatsTaken);
    fixture.intend(BOB, Intent::Pick(Red));
    fixture.send(TableEvent::Answer(Cell::default()));
    assert_eq!(fixture.round().visitor_to_move(), Some(BOB));
    assert_eq!(fixture.round().record.level(), Some(Level::Hard));

    let mut fixture = Fixture::new();
    fixture.intend(ANN, Intent::Pick(Blue));
    fixture.expect_refusal(BOB, Intent::SeatComputer(Level::Easy), Refusal::NotYourPick);
    fixture.intend(ANN, Intent::SeatComputer(Level::Easy));
    assert_eq!(fixture.table.state().computer_to_move(), None);
    fixture.play("Aa1");
    assert!(fixture.table.state().computer_to_move().is_some());
}

#[test]
fn a_computer_that_wins_picks_at_once_and_moves_only_on_its_turn() {
    let mut fixture = Fixture::new();
    fixture.intend(ANN, Intent::Pick(Red));
    fixture.intend(ANN, Intent::SeatComputer(Level::Easy));
    fixture.play("Aa1");
    fixture.intend(ANN, Intent::Quit);
    assert_eq!(fixture.table.state().computer_to_move(), None);
    assert!(matches!(fixture.phase(), Phase::Waiting(SeatedPlayer { visitor: None, colour: Blue, .. })));
    assert_eq!(fixture.send(TableEvent::Answer(Cell::from_index(1))), []);
}

#[test]
fn no_two_visitors_have_one_name() {
    let mut fixture = Fixture::new();
    let long = "x".repeat(40);
    for (id, name) in (4..).zip([" Ann ", "", "", &long, &long]) {
        fixture.send(TableEvent::Arrive(VisitorId(id), name.into()));
    }
    let identities: Vec<_> =
        fixture.table.state().visitors[3..].iter().map(|visitor| visitor.identity.clone()).collect();
    let cut = named(&long[..32]);
    let numbered = named(&format!("{} 2", &long[..30]));
    assert_eq!(identities, [named("Ann 2"), Identity::Numbered(5), Identity::Numbered(6), cut, numbered]);
}

proptest! {
    #[test]
    fn whatever_happens_the_table_stays_sound(script in prop::collection::vec((any_event(), 0..8u64), 0..200)) {
        let mut fixture = Fixture::new();
        for (event, seconds) in script {
            let before = fixture.table.state().clone();
            fixture.now += Duration::from_secs(seconds);
            fixture.send(event);
            let state = fixture.table.state();
            prop_assert!(state.can_follow(&before), "{state:?} after {before:?}");
            let is_untimed = state.time_control() == TimeControl::Unlimited || fixture.table.clock.is_paused();
            let stands_still = state.phase == Phase::Open || (state.phase == Phase::Playing && is_untimed);
            let signs_up_alone = state.phase != Phase::Playing && state.visitors.len() < 2;
            let has_deadline = fixture.table.deadline().is_some();
            prop_assert!(!(stands_still && has_deadline));
            prop_assert!(stands_still || has_deadline || signs_up_alone);
        }
    }
}
