use std::time::Duration;

use proptest::prelude::*;

use super::*;
use crate::level::Level;
use crate::rules::samples::DRAW_ON_FOUR;
use crate::rules::{Cell, Outcome, Side, Slicing};
use crate::series::Request;
use Colour::*;

const ANN: VisitorId = VisitorId(1);
const BOB: VisitorId = VisitorId(2);
const EVE: VisitorId = VisitorId(3);
const FIRST_WINS: &str = "Aa1 Ba1 Ab1 Bb1 Ac1 Bc1 Ad1";
const MOMENT: Duration = Duration::from_millis(1);

/// A table with three visitors and a made-up clock.
struct Room {
    table: Table,
    now: Instant,
}

fn named(name: &str) -> Identity {
    Identity::Named(name.into())
}

fn announcements(effects: Vec<Effect>) -> Vec<Announcement> {
    effects.into_iter().filter_map(|it| if let Effect::Announce(it) = it { Some(it) } else { None }).collect()
}

fn search_in(effects: &[Effect]) -> Option<Request> {
    effects.iter().find_map(|it| if let Effect::Search(request, ..) = it { Some(*request) } else { None })
}

impl Room {
    fn new() -> Room {
        let now = Instant::now();
        let mut room = Room { table: Table::new(Size::Four, now), now };
        for (id, name) in [(ANN, "Ann"), (BOB, "Bob"), (EVE, "Eve")] {
            room.send(Event::Arrive(id, name.into()));
        }
        room
    }

    fn playing(first: VisitorId, second: VisitorId) -> Room {
        let mut room = Room::new();
        room.intend(first, Intent::Pick(Red));
        room.intend(second, Intent::Pick(Green));
        room
    }

    fn send(&mut self, event: Event) -> Vec<Effect> {
        self.table.handle(event, self.now)
    }

    fn intend(&mut self, id: VisitorId, intent: Intent) -> Vec<Effect> {
        self.send(Event::Intend(id, intent))
    }

    #[track_caller]
    fn expect_refusal(&mut self, id: VisitorId, intent: Intent, refusal: Refusal) {
        let before = (self.table.state().clone(), self.table.deadline());
        assert_eq!(self.intend(id, intent), [Effect::Refuse(id, refusal)]);
        assert_eq!((self.table.state().clone(), self.table.deadline()), before);
    }

    fn wait(&mut self, time: Duration) -> Vec<Announcement> {
        self.now += time;
        announcements(self.send(Event::Tick))
    }

    fn play(&mut self, moves: &str) -> Vec<Effect> {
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
        self.round().bout.forfeit.map(|forfeit| (forfeit.loser, forfeit.cause))
    }
}

#[test]
fn whoever_picks_first_moves_first_and_a_colour_is_picked_once() {
    let mut room = Room::new();
    assert_eq!(room.table.next_alarm(), None);
    assert_eq!(announcements(room.intend(BOB, Intent::Pick(Violet))), [Announcement::Seated(named("Bob"), Violet)]);
    room.expect_refusal(ANN, Intent::Pick(Violet), Refusal::ColourTaken);
    room.intend(ANN, Intent::Pick(Red));
    assert_eq!((room.round().visitor_to_move(), room.round().colours), (Some(BOB), [Violet, Red]));
    room.expect_refusal(EVE, Intent::Pick(Blue), Refusal::SeatsTaken);
}

#[test]
fn the_second_seat_is_held_open_for_thirty_seconds() {
    let mut room = Room::new();
    room.intend(ANN, Intent::Pick(Red));
    assert_eq!(room.table.deadline(), Some(room.now + Duration::from_secs(30)));
    assert_eq!(room.wait(SIGN_UP_TIME - MOMENT), []);
    assert_eq!(room.wait(MOMENT), [Announcement::Reset]);
    assert_eq!((room.phase(), room.table.deadline()), (&Phase::Open, None));
}

#[test]
fn the_rainbow_resets_when_the_first_player_goes_but_not_when_an_onlooker_does() {
    for event in [Event::Leave(ANN), Event::Drop(ANN), Event::Intend(ANN, Intent::Quit)] {
        let mut room = Room::new();
        room.intend(ANN, Intent::Pick(Red));
        room.expect_refusal(BOB, Intent::Quit, Refusal::NotSeated);
        room.send(Event::Leave(EVE));
        assert!(!room.table.state().is_free(Red));
        assert!(announcements(room.send(event)).contains(&Announcement::Reset));
        assert_eq!(room.table.state().seated_players(), [None, None]);
    }
}

#[test]
fn only_the_player_to_move_plays_or_turns_the_planes() {
    let mut room = Room::playing(ANN, BOB);
    room.play("Aa1");
    for intent in [Intent::Play(Cell::from_index(5)), Intent::TurnPlanes] {
        room.expect_refusal(ANN, intent, Refusal::NotYourTurn);
        room.expect_refusal(EVE, intent, Refusal::NotSeated);
    }
    for cell in [0, 64] {
        room.expect_refusal(BOB, Intent::Play(Cell::from_index(cell)), Refusal::IllegalMove);
    }
    for planes in [Slicing::Columns, Slicing::Rows, Slicing::Layers] {
        room.intend(BOB, Intent::TurnPlanes);
        assert_eq!(room.table.state().planes, planes);
    }
}

#[test]
fn each_turn_has_three_minutes_and_a_warning() {
    let mut room = Room::playing(ANN, BOB);
    assert_eq!(room.wait(Duration::from_secs(149)), []);
    room.play("Aa1");
    assert_eq!(room.wait(Duration::from_secs(150)), [Announcement::TimeIsShort(named("Bob"))]);
    room.intend(BOB, Intent::TurnPlanes);
    assert_eq!(room.wait(Duration::from_secs(30) - MOMENT), []);
    assert_eq!(
        room.wait(MOMENT)[..2],
        [Announcement::Forfeited(named("Bob"), Cause::Time), Announcement::Won(named("Ann"))]
    );
    assert_eq!(room.phase(), &Phase::Reserved(ANN));
}

#[test]
fn a_move_after_the_deadline_is_too_late_even_without_a_tick() {
    let mut room = Room::playing(ANN, BOB);
    room.now += TURN_TIME + Duration::from_secs(10);
    assert!(room.intend(ANN, Intent::Play(Cell::default())).contains(&Effect::Refuse(ANN, Refusal::NotSeated)));
    assert_eq!(room.forfeit(), Some((Side::First, Cause::Time)));
    assert_eq!(room.table.deadline(), Some(room.now + Duration::from_secs(20)));
}

#[test]
fn leaving_or_quitting_loses_on_either_turn() {
    for (event, expected) in [
        (Event::Leave(ANN), (Side::First, Cause::Left)),
        (Event::Leave(BOB), (Side::Second, Cause::Left)),
        (Event::Intend(ANN, Intent::Quit), (Side::First, Cause::Quit)),
        (Event::Intend(BOB, Intent::Quit), (Side::Second, Cause::Quit)),
    ] {
        let mut room = Room::playing(ANN, BOB);
        room.expect_refusal(EVE, Intent::Quit, Refusal::NotSeated);
        room.send(event);
        assert_eq!(room.forfeit(), Some(expected));
        assert_eq!(room.round().bout.outcome(), Some(Outcome::Win(expected.0.other())));
    }
}

#[test]
fn the_winner_has_first_pick_for_thirty_seconds() {
    let mut room = Room::playing(ANN, BOB);
    assert_eq!(announcements(room.play(FIRST_WINS)).pop(), Some(Announcement::FirstPick(named("Ann"))));
    room.wait(SIGN_UP_TIME - MOMENT);
    room.expect_refusal(BOB, Intent::Pick(Red), Refusal::NotYourPick);
    room.expect_refusal(BOB, Intent::SeatComputer(Level::Easy), Refusal::NotYourPick);
    room.wait(MOMENT);
    room.intend(BOB, Intent::Pick(Red));
    assert_eq!(room.table.state().first_in_line(), Some(BOB));
}

#[test]
fn the_winners_pick_starts_a_fresh_wait_for_the_second_seat() {
    let mut room = Room::playing(ANN, BOB);
    room.play(FIRST_WINS);
    room.wait(Duration::from_secs(25));
    room.intend(ANN, Intent::Pick(Blue));
    room.wait(Duration::from_secs(25));
    room.intend(EVE, Intent::Pick(Red));
    assert_eq!((room.round().number, room.round().visitors), (2, [Some(ANN), Some(EVE)]));
    assert!(room.round().bout.game.moves().is_empty());
}

#[test]
fn nobody_is_set_after_a_draw() {
    let mut room = Room::playing(ANN, BOB);
    assert_eq!(announcements(room.play(DRAW_ON_FOUR)).pop(), Some(Announcement::Drawn));
    assert_eq!((room.phase(), room.table.next_alarm()), (&Phase::Open, None));
}

#[test]
fn nobody_is_set_however_a_game_against_oneself_ends() {
    let endings: [fn(&mut Room); 3] = [
        |room| drop(room.play(FIRST_WINS)),
        |room| drop(room.wait(TURN_TIME)),
        |room| drop(room.intend(ANN, Intent::Quit)),
    ];
    for end in endings {
        let mut room = Room::playing(ANN, ANN);
        end(&mut room);
        assert!(room.round().bout.is_solo() && room.round().bout.outcome().is_some());
        assert_eq!((room.phase(), room.table.next_alarm()), (&Phase::Open, None));
    }
}

#[test]
fn the_computer_takes_either_seat_but_not_both() {
    let mut room = Room::new();
    room.intend(ANN, Intent::SeatComputer(Level::Hard));
    room.expect_refusal(ANN, Intent::SeatComputer(Level::Easy), Refusal::SeatsTaken);
    let request = search_in(&room.intend(BOB, Intent::Pick(Red))).unwrap();
    room.send(Event::Answer(request, Cell::default()));
    assert_eq!((room.round().visitor_to_move(), room.round().bout.level()), (Some(BOB), Some(Level::Hard)));

    let mut room = Room::new();
    room.intend(ANN, Intent::Pick(Blue));
    room.expect_refusal(BOB, Intent::SeatComputer(Level::Easy), Refusal::NotYourPick);
    assert_eq!(search_in(&room.intend(ANN, Intent::SeatComputer(Level::Easy))), None);
    assert!(search_in(&room.play("Aa1")).is_some());
}

#[test]
fn a_computer_that_wins_picks_at_once_and_its_late_answer_is_dropped() {
    let mut room = Room::new();
    room.intend(ANN, Intent::Pick(Red));
    room.intend(ANN, Intent::SeatComputer(Level::Easy));
    let stale = search_in(&room.play("Aa1")).unwrap();
    assert!(room.intend(ANN, Intent::Quit).contains(&Effect::CancelSearch));
    assert!(matches!(room.phase(), Phase::Waiting(SeatedPlayer { visitor: None, colour: Blue, .. })));
    room.intend(ANN, Intent::Pick(Red));
    assert_eq!(room.send(Event::Answer(stale, Cell::from_index(1))), []);
}

#[test]
fn a_dropped_player_has_twenty_seconds_to_return() {
    let mut room = Room::playing(ANN, BOB);
    room.send(Event::Drop(BOB));
    room.wait(Duration::from_secs(20) - MOMENT);
    assert_eq!(announcements(room.send(Event::Return(BOB))), [Announcement::Returned(named("Bob"))]);
    assert_eq!(room.wait(Duration::from_secs(60)), []);

    room.send(Event::Drop(BOB));
    room.wait(Duration::from_secs(10));
    room.send(Event::Drop(BOB));
    room.wait(Duration::from_secs(10));
    assert_eq!((room.forfeit(), room.table.state().visitor(BOB)), (Some((Side::Second, Cause::Connection)), None));
}

#[test]
fn no_two_visitors_have_one_name() {
    let mut room = Room::new();
    let long = "x".repeat(40);
    for (id, name) in (4..).zip([" Ann ", "", "", &long, &long]) {
        room.send(Event::Arrive(VisitorId(id), name.into()));
    }
    let identities: Vec<_> = room.table.state().visitors[3..].iter().map(|it| it.identity.clone()).collect();
    let [cut, numbered] = [named(&long[..32]), named(&format!("{} 2", &long[..30]))];
    assert_eq!(identities, [named("Ann 2"), Identity::Numbered(5), Identity::Numbered(6), cut, numbered]);
}

fn any_event() -> impl Strategy<Value = Event> {
    let intent = prop_oneof![
        3 => prop::sample::select(&Colour::ALL).prop_map(Intent::Pick),
        9 => (0..20usize).prop_map(|cell| Intent::Play(Cell::from_index(cell))),
        2 => prop::sample::select(&[Intent::SeatComputer(Level::Easy), Intent::TurnPlanes, Intent::Quit]),
    ];
    ((1..4u32).prop_map(VisitorId), 0..24, intent).prop_map(|(id, kind, intent)| match kind {
        0 => Event::Leave(id),
        1 => Event::Drop(id),
        2 | 3 => Event::Return(id),
        4..8 => Event::Arrive(id, "Ann".into()),
        _ => Event::Intend(id, intent),
    })
}

proptest! {
    #[test]
    fn whatever_happens_the_table_stays_sound(script in prop::collection::vec((any_event(), 0..8u64), 0..200)) {
        let mut room = Room::new();
        for (event, seconds) in script {
            let before = room.table.state().clone();
            room.now += Duration::from_secs(seconds);
            room.send(event);
            prop_assert!(room.table.state().can_follow(&before), "{:?} after {before:?}", room.table.state());
            prop_assert_eq!(room.table.deadline().is_none(), *room.phase() == Phase::Open);
        }
    }
}
