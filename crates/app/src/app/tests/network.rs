//! The table at two screens, whose messages the test carries.

use std::time::Duration;

use ttt3d_core::rules::{Cell, Side};
use ttt3d_core::series::{Cause, Forfeit, GameOrigin, Identity};
use ttt3d_core::table::{Colour, OfferKind, Phase, TableEvent, TableOptions, VisitorId};

use super::driver::{Driver, FIRST_WINS, Home};
use super::table::{kept, table};
use crate::app::{
    Action, BoardInput, Classic, ConnectInput, ConnectRequest, Dialog, Effect, HistoryInput, Input, LogLine, Notice,
    Notification, TableInput, Time,
};
use crate::net::{
    Address, Hosting, Invitation, LinkInfo, NetError, NetEvent, Outgoing, Password, Secrets, ServerSetup, TableRole,
};
use crate::store::history::Statistics;
use crate::store::{Setting, Switch};

const GUEST: VisitorId = VisitorId(2);

fn request(role: TableRole, name: &str, is_from_dialog: bool) -> ConnectInput {
    ConnectInput::Start(ConnectRequest { role, name: name.to_owned(), is_from_dialog })
}

fn hosting() -> TableRole {
    let setup = ServerSetup { secrets: Secrets::random(), public_url: None };
    TableRole::Host { port: 1, setup, options: TableOptions::default() }
}

fn attic() -> Address {
    Address::parse("attic").unwrap()
}

fn opened() -> ConnectInput {
    let hosting = Hosting { addresses: vec![attic()], public_url: None, secrets: Secrets::random() };
    ConnectInput::Finished(Ok(LinkInfo::Hosting(hosting)))
}

fn joining() -> TableRole {
    TableRole::Guest(Invitation { address: attic(), password: Password::parse("123456").unwrap() }.into())
}

/// Lets the guest arrive at the host's table, and gives the answer that the guest's window then gets.
fn let_in(host: &mut Driver) -> ConnectInput {
    host.send(from_guest(TableEvent::Arrive(GUEST, String::new())));
    let last_message = host.sent.drain(..).next_back();
    let Some(Outgoing::Update(update)) = last_message else { panic!("the guest was told nothing") };
    ConnectInput::Finished(Ok(LinkInfo::Joined { you: GUEST, update, token: "token".into() }))
}

fn from_guest(event: TableEvent) -> Input {
    Input::Net(NetEvent::Event(event))
}

/// Two windows at one network table.
struct HostAndGuest {
    host: Driver,
    guest: Driver,
}

impl HostAndGuest {
    fn connect([host_home, guest_home]: &[Home; 2]) -> HostAndGuest {
        let mut host = host_home.start();
        host.send(request(hosting(), "", false)).send(opened());
        let mut guest = guest_home.start();
        guest.send(request(joining(), "", false)).send(let_in(&mut host));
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
fn a_network_game_counts_once_at_each_screen_for_its_own_player() {
    let homes = [Home::new(), Home::new()];
    HostAndGuest::connect(&homes).play(FIRST_WINS);
    let totals = homes.map(|home| Statistics::of(&Identity::Numbered(1), &home.history()).against_people[0].1);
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
    both.host.play("Aa1").send(Input::Confirmed(question));
    assert_eq!(table(&both.host).state().phase, Phase::Playing);
    assert!(both.host.say_yes().app.shown::<Classic>().is_some());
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
        host.send(Input::Tick)
            .wait(5_000)
            .send(from_guest(TableEvent::Drop(GUEST)))
            .wait(400_000)
            .send(TableInput::CallOff);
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
    host.send(Action::Undo);
    assert_eq!(host.moves(), "Aa1 Bb2");
    assert_eq!(host.score(), [1, 0]);
    assert_eq!(host.series().origin, GameOrigin::Imported);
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

    driver.send(request(hosting(), "Bob", false)).send(opened());
    assert!(table(&driver).is_network());
    assert_eq!(home.settings().network_name, None);

    driver.send(Action::Host).send(request(hosting(), "Eve", true)).send(opened());
    assert_eq!(home.settings().network_name.as_deref(), Some("Eve"));
}

#[test]
fn cancelling_ends_an_attempt_to_connect_but_not_an_open_table() {
    let home = Home::new();
    let mut driver = home.start();
    let has_disconnected =
        |driver: &mut Driver| driver.effects.drain(..).any(|effect| matches!(effect, Effect::Disconnect));
    assert!(has_disconnected(driver.send(request(hosting(), "", true)).send(ConnectInput::Cancel)));
    assert!(driver.send(opened()).app.table().is_none());

    driver.send(request(hosting(), "", true)).send(opened());
    assert!(!has_disconnected(driver.send(ConnectInput::Cancel)));
    assert!(table(&driver).is_network());
}

/// Gives the token that the window's last attempt to join has offered.
fn offered_token(driver: &Driver) -> Option<&str> {
    driver.effects.iter().rev().find_map(|effect| match effect {
        Effect::Connect(TableRole::Guest(request), _) => request.token.as_deref(),
        _ => None,
    })
}

#[test]
fn a_guest_who_was_killed_or_quit_offline_goes_back_and_both_histories_agree() {
    for (moves, quits_offline) in [("Aa1", false), ("Aa1 Bb2 Ab1", false), ("Aa1 Bb2 Ab1", true)] {
        let homes = [Home::new(), Home::new()];
        let mut both = HostAndGuest::connect(&homes);
        both.play(moves);
        let HostAndGuest { mut host, mut guest } = both;
        if quits_offline {
            guest.send(Input::Net(NetEvent::Lost)).send(Action::Quit);
        }
        drop(guest);
        host.send(from_guest(TableEvent::Drop(GUEST))).wait(180_000);

        let mut guest = homes[1].start();
        assert_eq!(offered_token(guest.send(ConnectInput::ReturnToSeat)), Some("token"));
        guest.send(let_in(&mut host));
        let [[hosts], [guests]] = homes.each_ref().map(|home| <[_; 1]>::try_from(home.history()).unwrap());
        assert_eq!(hosts.record, guests.record);
        assert_eq!(guests.record.forfeit, Some(Forfeit { loser: Side::Second, cause: Cause::Time }));
        assert!(kept(&homes[1]).is_empty());
        assert!(guest.app.notices().is_empty());
        drop(guest);
        assert_eq!(offered_token(homes[1].start().send(ConnectInput::ReturnToSeat)), None);
    }
}

#[test]
fn a_table_that_does_not_answer_at_the_start_is_not_complained_of_and_join_still_leads_to_the_seat() {
    let homes = [Home::new(), Home::new()];
    HostAndGuest::connect(&homes).play("Aa1 Bb2");
    let mut guest = homes[1].start();
    guest.send(ConnectInput::ReturnToSeat).send(ConnectInput::Finished(Err(NetError::UnknownHost)));
    assert!(!guest.effects.drain(..).any(|effect| matches!(effect, Effect::ReportConnectError(..))));
    assert_eq!(kept(&homes[1]), ["Aa1 Bb2"]);
    assert_eq!(offered_token(guest.send(request(joining(), "", true))), Some("token"));
}

#[test]
fn a_move_without_a_connection_is_sent_on_returning_or_else_said_to_be_lost() {
    for is_too_late in [false, true] {
        let homes = [Home::new(), Home::new()];
        let mut both = HostAndGuest::connect(&homes);
        both.play("Aa1");
        let cell = Cell::from_index(1);
        both.guest.send(Input::Net(NetEvent::Lost)).send(BoardInput::Cell(cell));
        assert!(matches!(table(&both.guest).warning(), Some(LogLine::MoveWaits(waiting)) if *waiting == cell));
        if is_too_late {
            both.host.wait(180_000).sent.clear();
        }
        both.host.send(from_guest(TableEvent::Arrive(GUEST, String::new())));
        both.exchange();
        both.exchange();
        assert_eq!(both.host.moves(), if is_too_late { "Aa1" } else { "Aa1 Ab1" });
        assert_eq!(matches!(table(&both.guest).warning(), Some(LogLine::MoveDropped(_))), is_too_late);
    }
}

#[test]
fn sending_a_player_away_renews_the_invitation_and_wins_nothing() {
    let homes = [Home::new(), Home::new()];
    let mut both = HostAndGuest::connect(&homes);
    both.play("Aa1");
    let old_link = table(&both.host).hosting().unwrap().link();
    both.host.send(TableInput::SendAway(GUEST)).say_yes();
    assert_ne!(table(&both.host).hosting().unwrap().link(), old_link);
    assert!(both.host.sent.contains(&Outgoing::SendAway(GUEST)));
    assert_eq!(homes[0].history(), []);
}

#[test]
fn join_remembers_the_last_table() {
    let homes = [Home::new(), Home::new()];
    let mut host = homes[0].start();
    host.send(request(hosting(), "", false)).send(opened());
    homes[1].start().send(request(joining(), "", true)).send(let_in(&mut host));
    let dialog = homes[1].start().send(Action::Join).take_dialog();
    assert!(matches!(dialog, Some(Dialog::Join { invitation: Some(last), .. }) if last.address == attic()));
}
