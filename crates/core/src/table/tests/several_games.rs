//! More than one game: the score, rematches, the choice of clocks, and taking back.

use super::*;

impl Fixture {
    fn rematch(&mut self) {
        self.intend(BOB, REMATCH);
        self.intend(ANN, REMATCH);
    }

    /// Gives Ann's wins and Bob's.
    fn points(&self) -> [u32; 2] {
        [ANN, BOB].map(|id| self.round().score().wins[self.round().side_of(id).unwrap()])
    }

    /// Gives the seconds on each side's clock.
    fn seconds(&self) -> [u64; 2] {
        Side::BOTH.map(|side| self.table.times_left(self.now).unwrap()[side].as_secs())
    }
}

#[test]
fn a_rematch_takes_a_click_each_keeps_the_colours_and_does_not_run_out() {
    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.play("Dd4 Dc4");
    fixture.intend(ANN, Intent::Quit);
    fixture.expect_refusal(EVE, REMATCH, Refusal::NotSeated);
    assert_eq!(announcements(fixture.intend(ANN, REMATCH)), [Announcement::Offered(named("Ann"), OfferKind::Rematch)]);
    fixture.intend(ANN, REMATCH);
    fixture.expect_refusal(EVE, Intent::Agree, Refusal::NotSeated);
    fixture.wait(Duration::from_secs(3600));
    fixture.intend(BOB, REMATCH);
    assert_eq!(fixture.round().visitor_to_move(), Some(BOB));
    assert_eq!(fixture.round().colours, PerSide::new(Green, Red));
    assert_eq!(fixture.points(), [0, 1]);
    assert_eq!(fixture.table.state().offer, None);
}

#[test]
fn a_rematch_gives_way_to_a_third_player_and_the_score_starts_again() {
    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.play(FIRST_WINS);
    fixture.intend(BOB, REMATCH);
    fixture.wait(SIGN_UP_TIME);
    fixture.intend(EVE, Intent::Pick(Blue));
    assert_eq!(fixture.table.state().offer, None);
    fixture.expect_refusal(ANN, REMATCH, Refusal::NotSeated);
    fixture.intend(ANN, Intent::Pick(Red));
    assert_eq!(fixture.round().score(), MatchScore::default());
}

#[test]
fn the_score_runs_on_through_the_rainbow_and_counts_draws() {
    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.play(FIRST_WINS);
    fixture.wait(SIGN_UP_TIME);
    fixture.intend(BOB, Intent::Pick(Violet));
    fixture.intend(ANN, Intent::Pick(Yellow));
    fixture.play(DRAW_ON_FOUR);
    fixture.rematch();
    assert_eq!(fixture.points(), [1, 0]);
    assert_eq!(fixture.round().score().draws, 1);
    assert_eq!(fixture.round().visitor_to_move(), Some(ANN));
}

#[test]
fn a_seated_computer_stays_for_a_rematch_whoever_has_won() {
    let mut fixture = Fixture::new();
    fixture.intend(ANN, Intent::Pick(Red));
    fixture.intend(ANN, Intent::SeatComputer(Level::Hard));
    for (losses, pause) in [(1, Duration::ZERO), (2, 2 * SIGN_UP_TIME)] {
        let opening = Cell::default();
        fixture.send(TableEvent::Answer(opening));
        fixture.intend(ANN, Intent::Play(opening));
        fixture.intend(ANN, Intent::Quit);
        fixture.wait(pause);
        fixture.intend(ANN, REMATCH);
        assert_eq!(fixture.table.state().computer_to_move().unwrap().1, Level::Hard.strength());
        assert_eq!(fixture.round().score().wins, PerSide::new(losses, 0));
        assert_eq!(fixture.round().colours, PerSide::new(Blue, Red));
    }
}

#[test]
fn a_match_in_turn_ends_at_its_third_win_and_the_next_starts_from_nought() {
    let rules = MatchRules { starter: NextStarter::InTurn, wins: NonZeroU8::new(3), ..MatchRules::default() };
    let mut fixture = Fixture::playing_by(rules, ANN, BOB);
    for (number, starter) in [ANN, BOB, ANN, BOB, ANN].into_iter().enumerate() {
        assert_eq!(fixture.round().visitor_to_move(), Some(starter));
        let said = announcements(fixture.play(FIRST_WINS));
        assert_eq!(said.contains(&Announcement::WonMatch(named("Ann"))), number == 4);
        assert!(matches!(fixture.phase(), Phase::Reserved(next) if *next != starter));
        fixture.rematch();
    }
    assert_eq!(fixture.points(), [0, 0]);
}

#[test]
fn a_total_time_is_spent_across_a_players_moves() {
    let mut fixture = Fixture::playing_by(MatchRules { clock: minutes(5), ..MatchRules::default() }, ANN, BOB);
    for (seconds, cell) in [(200, "Aa1"), (7, "Bb2"), (60, "Ab1"), (1, "Cc2")] {
        assert_eq!(fixture.wait(Duration::from_secs(seconds)), []);
        fixture.play(cell);
    }
    assert_eq!(fixture.seconds(), [40, 292]);
    assert_eq!(fixture.wait(Duration::from_secs(40) - MOMENT), [Announcement::TimeIsShort(named("Ann"))]);
    fixture.wait(MOMENT);
    assert_eq!(fixture.forfeit(), Some((Side::First, Cause::Time)));
    fixture.rematch();
    assert_eq!(fixture.seconds(), [300, 300]);
}

#[test]
fn without_a_clock_nobody_runs_out_of_time_and_the_rules_stay_for_the_game() {
    let mut fixture =
        Fixture::playing_by(MatchRules { clock: TimeControl::Unlimited, ..MatchRules::default() }, ANN, BOB);
    fixture.send(TableEvent::Configure(TableOptions::default()));
    fixture.play("Aa1");
    assert_eq!(fixture.wait(Duration::from_secs(86_400)), []);
    assert_eq!(fixture.table.times_left(fixture.now), None);
}

#[test]
fn a_move_is_taken_back_only_if_the_other_agrees() {
    let mut fixture = Fixture::playing(ANN, BOB);
    fixture.expect_refusal(ANN, TAKE_BACK, Refusal::NotSeated);
    fixture.play("Aa1 Bb2 Ab1");
    fixture.intend(BOB, TAKE_BACK);
    fixture.expect_refusal(BOB, Intent::Agree, Refusal::NotSeated);
    assert_eq!(announcements(fixture.intend(ANN, Intent::Decline)), [Announcement::Declined(named("Ann"))]);
    fixture.intend(ANN, TAKE_BACK);
    fixture.play("Cc2");
    fixture.expect_refusal(BOB, Intent::Agree, Refusal::NotSeated);
    assert!(!fixture.round().record.assisted);

    fixture.intend(ANN, TAKE_BACK);
    fixture.intend(BOB, Intent::Agree);
    assert_eq!(fixture.round().record.game.notation(), "Aa1 Bb2");
    assert!(fixture.round().record.assisted);
}

#[test]
fn a_second_pick_changes_the_colour() {
    let mut fixture = Fixture::new();
    fixture.expect_refusal(ANN, Intent::PlayBoth, Refusal::NotSeated);
    fixture.intend(ANN, Intent::Pick(Red));
    fixture.intend(ANN, Intent::Pick(Violet));
    fixture.expect_refusal(BOB, Intent::PlayBoth, Refusal::NotSeated);
    fixture.intend(BOB, Intent::Pick(Red));
    assert_eq!(fixture.round().visitors, PerSide::new(Some(ANN), Some(BOB)));
    assert_eq!(fixture.round().colours, PerSide::new(Violet, Red));
}

#[test]
fn an_older_program_plays_by_the_rules_that_it_knows_and_takes_a_rematch_by_sitting_down() {
    let mut fixture = Fixture::new();
    let old = VisitorId(4);
    fixture.send(TableEvent::ArriveLegacy(old, "Old".into()));
    fixture.send(TableEvent::Configure(TableOptions {
        size: Size::Five,
        rules: MatchRules { clock: minutes(10), ..MatchRules::default() },
    }));
    fixture.intend(ANN, Intent::Pick(Red));
    fixture.intend(old, Intent::Pick(Blue));
    fixture.play("Aa1");
    assert_eq!(fixture.table.state().size, Size::Four);
    assert_eq!(fixture.seconds(), [180, 180]);
    fixture.expect_refusal(ANN, TAKE_BACK, Refusal::NotSeated);
    for loser in [ANN, old] {
        fixture.intend(loser, Intent::Quit);
        fixture.intend(ANN, REMATCH);
        assert_eq!(fixture.table.state().is_free(Red), loser == ANN);
        fixture.intend(old, Intent::Pick(Blue));
        assert_eq!(fixture.phase(), &Phase::Playing);
    }
    assert_eq!(fixture.round().score().wins, PerSide::new(1, 1));
}

#[test]
fn the_loser_may_start_and_an_older_program_is_told_the_nearest_rule() {
    let rules = MatchRules { starter: NextStarter::Loser, ..MatchRules::default() };
    let mut fixture = Fixture::playing_by(rules, ANN, BOB);
    fixture.play(FIRST_WINS);
    assert_eq!(fixture.phase(), &Phase::Reserved(BOB));
    fixture.intend(ANN, REMATCH);
    fixture.intend(BOB, REMATCH);
    fixture.play("Dd4");
    fixture.play(FIRST_WINS);
    assert_eq!(fixture.phase(), &Phase::Reserved(BOB));

    let sent = serde_json::to_string(&rules).unwrap();
    assert_eq!(sent, r#"{"clock":"per_move","starter":"in_turn","wins":null,"loser_starts":true}"#);
    assert_eq!(serde_json::from_str::<MatchRules>(&sent).unwrap(), rules);
}

fn seconds_left(fixture: &Fixture) -> PerSide<u64> {
    fixture.table.times_left(fixture.now).unwrap().map(Duration::as_secs)
}

#[test]
fn whoever_grants_a_take_back_gets_their_time_back() {
    let mut fixture = Fixture::playing_by(MatchRules { clock: minutes(5), ..MatchRules::default() }, ANN, BOB);
    for (seconds, cell) in [(1, "Aa1"), (2, "Ba1"), (10, "Ab1"), (40, "Bb1")] {
        fixture.wait(Duration::from_secs(seconds));
        fixture.play(cell);
    }
    fixture.intend(ANN, TAKE_BACK);
    fixture.wait(Duration::from_secs(5));
    fixture.intend(BOB, Intent::Agree);
    assert_eq!(seconds_left(&fixture), PerSide::new(284, 298));
}

#[test]
fn a_paused_game_stands_still_and_is_restored_as_it_was() {
    let mut fixture = Fixture::playing_by(MatchRules { clock: minutes(5), ..MatchRules::default() }, ANN, BOB);
    fixture.play("Aa1");
    fixture.wait(Duration::from_secs(20));
    fixture.send(TableEvent::Pause(true));
    fixture.expect_refusal(BOB, Intent::Play(Cell::from_index(9)), Refusal::NotYourTurn);
    fixture.send(TableEvent::Interrupted(Duration::ZERO));
    assert_eq!(fixture.wait(Duration::from_secs(3600)), []);

    let times = fixture.table.times_left(fixture.now);
    fixture.table = Table::restore(fixture.table.state().clone(), times, fixture.now);
    fixture.wait(Duration::from_secs(3600));
    fixture.send(TableEvent::Pause(false));
    fixture.wait(Duration::from_secs(7));
    assert_eq!(seconds_left(&fixture), PerSide::new(300, 273));
}

#[test]
fn a_game_without_a_move_has_no_result_however_it_ends() {
    let endings: [fn(&mut Fixture); 3] = [
        |fixture| assert!(fixture.wait(TURN_TIME).contains(&Announcement::Voided)),
        |fixture| assert!(!fixture.intend(BOB, Intent::Quit).is_empty()),
        |fixture| assert!(!fixture.send(TableEvent::Leave(ANN)).is_empty()),
    ];
    for end in endings {
        let mut fixture = Fixture::playing(ANN, BOB);
        end(&mut fixture);
        assert!(fixture.round().is_void);
        assert_eq!(fixture.round().score(), MatchScore::default());
    }
}
