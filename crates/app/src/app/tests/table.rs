//! The table at one screen, and at two whose messages the test carries.

use std::time::Duration;

use ttt3d_core::level::Level;
use ttt3d_core::rules::{Cell, PerSide, Side};
use ttt3d_core::series::{Cause, Forfeit, Identity, Options, PerPlayer};
use ttt3d_core::table::view::TableView;
use ttt3d_core::table::{Colour, OfferKind, Phase, TableEvent, TableOptions, VisitorId};

use super::driver::{Driver, FIRST_WINS, Home, friends};
use crate::app::{
    Action, BoardInput, Classic, ClassicInput, ConnectInput, ConnectRequest, Dialog, Effect, HistoryInput, Input, Mode,
    Notice, Notification, TableInput, TableSession, Time,
};
use crate::net::{Address, Code, Invitation, LinkInfo, NetError, NetEvent, Outgoing, TableRole};
use crate::store::history::statistics::{Filter, Statistics};
use crate::store::{Setting, Switch};

const GUEST: VisitorId = VisitorId(2);

fn table(driver: &Driver) -> &TableSession {
    driver.app.shown().expect("another mode is shown")
}

/// Opens a local table, where the first of the two people picks red.
fn one_seated(home: &Home) -> Driver {
    let mut driver = home.start();
    let names = PerPlayer { player1: "Left".into(), player2: String::new() };
    driver.send(Action::Table).send(TableInput::Configure(TableOptions::default(), Some(names)));
    assert_eq!(table(&driver).log().count(), 0);
    driver.send(TableInput::Pick(Colour::Red));
    driver
}

fn request(role: TableRole, name: &str, is_from_dialog: bool) -> ConnectInput {
    ConnectInput::Start(ConnectRequest { role, name: name.to_owned(), is_from_dialog })
}

fn hosting() -> TableRole {
    TableRole::Host { port: 1, code: Code::random(), options: TableOptions::default() }
}

fn attic() -> Address {
    Address::parse("attic").unwrap()
}

fn opened(first_event: Option<NetEvent>) -> ConnectInput {
    ConnectInput::Finished(Ok(LinkInfo { addresses: vec![attic()], first_event }))
}

fn from_guest(event: TableEvent) -> Input {
    Input::Net(NetEvent::Event(event))
}

/// Lists the moves of each unfinished series.
fn kept(home: &Home) -> Vec<String> {
    home.unfinished().iter().map(|stored| stored.game.series.game.notation()).collect()
}

/// Two windows at one network table.
struct HostAndGuest {
    host: Driver,
    guest: Driver,
}

impl HostAndGuest {
    fn connect([host_home, guest_home]: &[Home; 2]) -> HostAndGuest {
        let mut host = host_home.start();
        host.send(request(hosting(), "", false)).send(opened(None));
        host.send(from_guest(TableEvent::Arrive(GUEST, String::new())));
        let last_message = host.sent.drain(..).next_back();
        let Some(Outgoing::Update(update)) = last_message else { panic!("the guest was told nothing") };

        let mut guest = guest_home.start();
        let invitation = Invitation { address: attic(), code: Code::random() };
        guest.send(request(TableRole::Guest(invitation), "", false));
        guest.send(opened(Some(NetEvent::Update(GUEST, update))));
        HostAndGuest { host, guest }
    }

    /// The host has the index 0, and the guest 1.
    fn window(&mut self, index: usize) -> &mut Driver {
        if index == 0 { &mut self.host } else { &mut self.guest }
    }

    /// Carries the guest's messages to the host, and then the host's to the guest.
    fn exchange(&mut self) {
        for message in std::mem::take(&mut self.guest.sent) {
            let Outgoing::Intent(intent) = message else { panic!("a guest only intends") };
            self.host.send(from_guest(TableEvent::Intend(GUEST, intent)));
        }
        for message in std::mem::take(&mut self.host.sent) {
            if let Outgoing::Update(update) = message {
                self.guest.send(Input::Net(NetEvent::Update(GUEST, update)));
            }
        }
    }

    /// Both sign up, and the host starts.
    fn play(&mut self, moves: &str) {
        self.host.send(TableInput::Pick(Colour::Red));
        self.exchange();
        self.guest.send(TableInput::Pick(Colour::Blue));
        self.exchange();
        for (turn, name) in moves.split(' ').enumerate() {
            self.window(turn % 2).play(name);
            self.exchange();
        }
    }
}

#[test]
fn the_two_people_pick_in_turn_and_their_game_is_recorded_once() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::Pick(Colour::Green)).play("Dd4 Aa1 Ba1 Ab1 Bb1 Ac1 Cc2 Ad1");
    assert_eq!(table(&driver).view().picker(), Some(VisitorId(2)));
    driver.wait(60_000).send(Input::Back);
    let [entry] = home.history().try_into().unwrap();
    assert_eq!(entry.record.players, PerSide::new(Identity::Named("Left".into()), Identity::Numbered(2)));
}

#[test]
fn one_person_may_take_both_seats() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::PlayBoth);
    driver.send(TableInput::Resign).say_yes();
    assert!(home.history()[0].is_solo());
    assert_eq!(table(&driver).state().phase, Phase::Open);
}

#[test]
fn every_way_out_asks_first_and_costs_the_player_to_move_the_game() {
    let ways: [fn() -> Input; 5] = [
        || Input::Back,
        || Action::Puzzles.into(),
        || Action::Lessons.into(),
        || Action::Join.into(),
        || Action::Quit.into(),
    ];
    for way in ways {
        let home = Home::new();
        let mut driver = one_seated(&home);
        driver.send(TableInput::Pick(Colour::Blue)).play("Aa1").send(way());
        assert_eq!(table(&driver).state().phase, Phase::Playing);
        driver.say_yes();
        let [entry] = home.history().try_into().unwrap();
        assert_eq!(entry.record.forfeit, Some(Forfeit { loser: Side::Second, cause: Cause::Left }));
    }
}

#[test]
fn the_countdown_follows_the_clock_however_seldom_it_is_read() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    let start = driver.now.instant;
    let after = |milliseconds| start + Duration::from_millis(milliseconds);
    let seconds_left = |milliseconds| {
        let view = TableView { now: after(milliseconds), ..table(&driver).view() };
        view.deadline_clock().unwrap().seconds
    };
    assert_eq!([0, 999, 1000, 29_001].map(seconds_left), [30, 30, 29, 1]);
    assert_eq!(table(&driver).next_change(after(12_300)), Some(after(13_000)));
    assert_eq!(driver.wait(30_000).app.next_change(), None);
}

#[test]
fn a_hint_at_a_local_table_marks_the_game() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::SeatComputer(Level::Easy)).send(Action::Hint).play(FIRST_WINS);
    assert!(home.history()[0].record.assisted);
}

#[test]
fn a_network_game_counts_once_at_each_screen_for_its_own_player() {
    let homes = [Home::new(), Home::new()];
    HostAndGuest::connect(&homes).play(FIRST_WINS);
    let filter = Filter { player: Identity::Numbered(1), counts_assisted: true };
    let totals = homes.map(|home| Statistics::of(&home.history(), &filter, 0).total);
    assert_eq!(totals.each_ref().map(|total| total.wins), [1, 0]);
    assert_eq!(totals.each_ref().map(|total| total.losses), [0, 1]);
}

#[test]
fn no_way_leads_to_the_engine_while_seated_at_a_network_table() {
    let ways = [Action::History, Action::Review, Action::Hint, Action::ChangeSkin, Action::Save, Action::Copy];
    for seated in 0..2 {
        let homes = [Home::new(), Home::new()];
        let mut both = HostAndGuest::connect(&homes);
        both.window(seated).send(Input::Remember(Setting::Switch(Switch::Threats, true)));
        both.play(FIRST_WINS);
        both.host.wait(30_000);
        both.guest.wait(30_000);
        let entry = Box::new(homes[seated].history().remove(0));
        for (picker, colour) in [(seated, Colour::Red), (1 - seated, Colour::Blue)] {
            both.window(picker).send(TableInput::Pick(colour));
            both.exchange();
            let driver = both.window(seated);
            for action in ways {
                assert!(!driver.app.allows(action), "{action:?}");
                driver.send(action).send(HistoryInput::Review(entry.clone()));
            }
            assert!(table(driver).view().is_seated());
            assert!(driver.app.history().is_none());
            assert!(driver.jobs.is_empty());
            assert!(driver.board().hint.is_none());
            assert!(!driver.board().aids.threats);
        }
    }
}

#[test]
fn a_seat_that_is_granted_late_closes_what_covers_the_table() {
    let homes = [Home::new(), Home::new()];
    let mut both = HostAndGuest::connect(&homes);
    both.play(FIRST_WINS);
    both.host.send(TableInput::Pick(Colour::Red));
    both.exchange();
    both.guest.send(TableInput::Pick(Colour::Blue)).send(Action::Review).send(Action::History).effects.clear();
    assert!(both.guest.app.history().is_some());
    assert!(!both.guest.jobs.is_empty());
    both.exchange();
    let guest = &both.guest;
    assert!(table(guest).view().is_seated());
    assert!(guest.app.history().is_none());
    assert!(guest.jobs.is_empty());
    assert!(guest.effects.iter().any(|effect| matches!(effect, Effect::CloseDialogs)));
}

#[test]
fn a_question_is_asked_again_if_leaving_has_come_to_cost_a_game() {
    let homes = [Home::new(), Home::new()];
    let mut both = HostAndGuest::connect(&homes);
    both.host.send(TableInput::Pick(Colour::Red)).send(Input::Back);
    let Some(Dialog::Question(question)) = both.host.take_dialog() else { panic!("nothing was asked") };
    both.guest.send(TableInput::Pick(Colour::Blue));
    both.exchange();
    both.host.send(Input::Confirmed(question));
    assert_eq!(table(&both.host).state().phase, Phase::Playing);
    assert!(both.host.say_yes().app.shown::<Classic>().is_some());
}

#[test]
fn at_one_screen_a_rematch_is_one_click_and_the_cards_keep_their_places_and_the_score() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::Pick(Colour::Green)).play("Dd4").play(FIRST_WINS).send(TableInput::Rematch);
    let seats = table(&driver).view().seats();
    assert_eq!(seats.each_ref().map(|seat| seat.player.as_ref().unwrap().colour), [Colour::Red, Colour::Green]);
    assert_eq!(seats.each_ref().map(|seat| seat.points), [Some(0), Some(1)]);
    assert_eq!(seats.each_ref().map(|seat| seat.is_to_move), [false, true]);
    assert_eq!(seats.each_ref().map(|seat| seat.clock.unwrap().seconds), [180, 180]);

    driver.play("Aa1 Bb2").send(Action::Undo);
    assert_eq!(driver.moves(), "Aa1 Bb2");
    assert_eq!(table(&driver).view().open_offer().unwrap().by, Identity::Named("Left".into()));
    assert_eq!(driver.send(TableInput::Agree).moves(), "Aa1");
}

#[test]
fn the_table_uses_the_names_that_were_given_last() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(Input::Back).configure(|options| {
        let names = PerPlayer { player1: "Ann".into(), player2: "Bob".into() };
        *options = Options { names, ..friends() };
    });
    assert_eq!(driver.app.cx.settings.name_on_network(), "Ann");
    driver.send(Action::Table);
    let people: Vec<_> = table(&driver).view().people().map(|person| person.identity.clone()).collect();
    assert_eq!(people, ["Ann", "Bob"].map(|name| Identity::Named(name.into())));
}

#[test]
fn a_rematch_reaches_a_player_in_the_review_and_the_history_however_long_they_stay() {
    let homes = [Home::new(), Home::new()];
    let mut both = HostAndGuest::connect(&homes);
    both.play(FIRST_WINS);
    both.guest.send(Action::Review).send(Action::History);
    both.host.send(TableInput::Rematch).wait(300_000);
    both.exchange();
    let is_notification =
        |effect: &Effect| matches!(effect, Effect::Notify(Notification::Offer(_, OfferKind::Rematch)));
    assert!(both.guest.effects.iter().any(is_notification));
    assert!(both.guest.app.history().is_some());
    assert!(both.guest.app.table().unwrap().view().open_offer().unwrap().is_to_answer);
    both.guest.send(TableInput::Agree);
    both.exchange();
    assert!(table(&both.guest).view().is_seated());
    assert!(both.guest.app.history().is_none());
}

#[test]
fn a_host_that_was_frozen_or_asleep_wins_nothing_and_both_keep_the_game() {
    let absences: [fn(&mut Time); 2] =
        [|now| now.instant += Duration::from_secs(400), |now| now.suspended += Duration::from_secs(400)];
    for absence in absences {
        let homes = [Home::new(), Home::new()];
        let mut both = HostAndGuest::connect(&homes);
        both.play("Aa1 Bb2 Ab1");
        let HostAndGuest { host, guest } = &mut both;
        guest.send(Input::Net(NetEvent::Lost)).send(Input::Back);
        absence(&mut host.now);
        host.send(Input::Tick).wait(5_000).send(from_guest(TableEvent::Drop(GUEST))).wait(20_000);
        for home in &homes {
            assert_eq!(home.history(), []);
            assert_eq!(kept(home), ["Aa1 Bb2 Ab1"]);
        }
    }
}

#[test]
fn a_killed_host_finds_its_game_again_with_the_score_and_the_guest_keeps_it_too() {
    let homes = [Home::new(), Home::new()];
    let mut both = HostAndGuest::connect(&homes);
    both.play(FIRST_WINS);
    both.play("Aa1 Bb2");
    let HostAndGuest { host, mut guest } = both;
    drop(host);
    guest.send(Input::Net(NetEvent::Ended(NetError::HostGone)));
    let mut host = homes[0].start();
    assert_eq!(homes.each_ref().map(kept), [["Aa1 Bb2"], ["Aa1 Bb2"]]);
    assert_eq!(homes[0].history()[0].record, homes[1].history()[0].record);
    assert!(matches!(host.app.notices(), [Notice::TableGameKept]));
    host.send(ClassicInput::BringBack);
    assert_eq!(host.moves(), "Aa1 Bb2");
    assert_eq!(host.score(), [1, 0]);
    assert!(host.series().assisted);
}

#[test]
fn a_kill_around_a_local_games_last_move_leaves_it_in_exactly_one_place() {
    for writes in 0..3 {
        let home = Home::new();
        let mut driver = one_seated(&home);
        driver.send(TableInput::Pick(Colour::Blue)).play(FIRST_WINS.strip_suffix(" Ad1").unwrap());
        driver.send_only(BoardInput::Cell(Cell::from_index(3)));
        for _ in 0..writes {
            assert!(driver.write_one());
        }
        drop(driver);
        home.start();
        let is_recorded = writes > 0;
        assert_eq!(home.history().len(), usize::from(is_recorded));
        assert_eq!(kept(&home).len(), usize::from(!is_recorded));
    }
}

#[test]
fn a_pasted_invitation_opens_join() {
    let home = Home::new();
    let dialog = home.start().send(Input::Paste("Come: attic:80, code 123456".into())).take_dialog();
    assert!(matches!(dialog, Some(Dialog::Join { invitation: Some(invitation), .. }) if invitation.address.port == 80));
}

#[test]
fn a_name_is_remembered_only_from_a_dialog_and_once_the_table_is_open() {
    let home = Home::new();
    let mut driver = home.start();
    driver.send(request(hosting(), "Ann", true)).send(ConnectInput::Finished(Err(NetError::UnknownHost)));
    assert!(matches!(driver.effects.last(), Some(Effect::ReportConnectError(_, NetError::UnknownHost))));
    assert!(driver.app.table().is_none());
    assert_eq!(home.settings().network_name, None);

    driver.send(request(hosting(), "Bob", false)).send(opened(None));
    assert!(table(&driver).is_network());
    assert_eq!(home.settings().network_name, None);

    driver.send(Action::Host).send(request(hosting(), "Eve", true)).send(opened(None));
    assert_eq!(home.settings().network_name.as_deref(), Some("Eve"));
}

#[test]
fn cancelling_ends_an_attempt_to_connect_but_not_an_open_table() {
    let home = Home::new();
    let mut driver = home.start();
    let has_disconnected =
        |driver: &mut Driver| driver.effects.drain(..).any(|effect| matches!(effect, Effect::Disconnect));
    assert!(has_disconnected(driver.send(request(hosting(), "", true)).send(ConnectInput::Cancel)));
    assert!(driver.send(opened(None)).app.table().is_none());

    driver.send(request(hosting(), "", true)).send(opened(None));
    assert!(!has_disconnected(driver.send(ConnectInput::Cancel)));
    assert!(table(&driver).is_network());
}

#[test]
fn a_person_who_is_named_to_pick_is_the_picker_until_the_phase_changes() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::Pick(Colour::Green)).play(FIRST_WINS).send(TableInput::PassPick);
    assert_eq!(table(&driver).state().phase, Phase::Open);
    assert_eq!(table(&driver).view().picker(), Some(VisitorId(2)));
    driver.send(TableInput::Pick(Colour::Blue));
    assert_eq!(table(&driver).view().picker(), Some(VisitorId(1)));
}
