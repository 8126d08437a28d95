use super::*;
use crate::series::Identity;
use crate::series::table::{Colour, Phase};

fn seated(now: Instant) -> Sitting {
    let mut sitting = Sitting::local(&PerPlayer { player1: "Left".into(), player2: String::new() }, now);
    assert_eq!(sitting.log().count(), 0);
    sitting.intend(Intent::Pick(Colour::Red), now);
    sitting
}

fn recorded(sitting: &mut Sitting) -> Vec<GameRecord> {
    let bout = |duty| if let Duty::Keep(entry) = duty { Some(entry.bout) } else { None };
    sitting.take_duties().into_iter().filter_map(bout).collect()
}

#[test]
fn the_two_people_pick_in_turn_and_their_game_is_recorded_once() {
    let now = Instant::now();
    let mut sitting = seated(now);
    sitting.intend(Intent::Pick(Colour::Green), now);
    assert_eq!(sitting.take_duties(), [Duty::Summon]);
    for name in "Dd4 Aa1 Ba1 Ab1 Bb1 Ac1 Cc2 Ad1".split(' ') {
        sitting.intend(Intent::Play(Size::Four.parse_cell(name).unwrap()), now);
    }
    sitting.handle(Event::Tick, now);
    let [bout] = &recorded(&mut sitting)[..] else { panic!() };
    assert_eq!(bout.players, [Identity::Named("Left".into()), Identity::Numbered(2)]);
    assert_eq!(sitting.picker(), Some(VisitorId(2)));
}

#[test]
fn one_person_may_take_both_seats() {
    let now = Instant::now();
    let mut sitting = seated(now);
    sitting.choose_picker(0);
    sitting.intend(Intent::Pick(Colour::Blue), now);
    sitting.intend(Intent::Quit, now);
    assert!(recorded(&mut sitting)[0].is_solo());
    assert_eq!(sitting.state().phase, Phase::Open);
}

#[test]
fn leaving_costs_the_player_to_move_the_game() {
    let now = Instant::now();
    let mut sitting = seated(now);
    sitting.intend(Intent::Pick(Colour::Blue), now);
    sitting.intend(Intent::Play(crate::rules::Cell::default()), now);
    sitting.leave(now);
    let forfeits: Vec<_> = recorded(&mut sitting).iter().map(|bout| bout.forfeit).collect();
    assert_eq!(forfeits, [Some(Forfeit { loser: Side::Second, cause: Cause::Left })]);
}

#[test]
fn the_countdown_follows_the_clock_however_seldom_it_is_read() {
    let start = Instant::now();
    let after = |milliseconds| start + Duration::from_millis(milliseconds);
    let mut sitting = seated(start);
    assert_eq!([0, 999, 1000, 29_001].map(|time| sitting.seconds_left(after(time)).unwrap()), [30, 30, 29, 1]);
    assert_eq!(sitting.next_change(after(12_300)), Some(after(13_000)));
    sitting.handle(Event::Tick, after(90_000));
    assert_eq!((sitting.seconds_left(after(90_000)), sitting.next_change(after(90_000))), (None, None));
}
