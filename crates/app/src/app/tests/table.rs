//! The table at one screen, and at two whose messages the test carries.

use std::time::Duration;

use ttt3d_core::level::Level;
use ttt3d_core::rules::{PerSide, Side};
use ttt3d_core::series::{Cause, Forfeit, Identity, PerPlayer};
use ttt3d_core::table::{Colour, OfferKind, Phase, TableEvent, TableOptions, VisitorId};

use super::driver::*;
use crate::app::*;
use crate::net::{Address, Code, Invitation, LinkInfo, NetError, NetEvent, Outgoing, TableRole};
use crate::store::Switch;
use crate::store::history::statistics::{Filter, Statistics};

const GUEST: VisitorId = VisitorId(2);

fn table(driver: &Driver) -> &TableSession {
    driver.app.shown().expect("another mode is shown")
}

fn one_seated(home: &Home) -> Driver {
    let mut driver = home.start();
    driver.send(Action::Table).send(TableInput::Configure(
        TableOptions::default(),
        Some(PerPlayer { player1: "Left".into(), player2: String::new() }),
    ));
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

/// Gives a host and a guest.
fn connect(homes: &[Home; 2]) -> [Driver; 2] {
    let [mut host, mut guest] = homes.each_ref().map(Home::start);
    host.send(request(hosting(), "", false)).send(opened(None));
    host.send(Input::Net(NetEvent::Event(TableEvent::Arrive(GUEST, String::new()))));
    let Some(Outgoing::Update(update)) = host.sent.drain(..).next_back() else { panic!("the guest was told nothing") };
    let invitation = Invitation { address: attic(), code: Code::random() };
    guest.send(request(TableRole::Guest(invitation), "", false)).send(opened(Some(NetEvent::Update(GUEST, update))));
    [host, guest]
}

fn exchange([host, guest]: &mut [Driver; 2]) {
    for message in std::mem::take(&mut guest.sent) {
        let Outgoing::Intent(intent) = message else { panic!("a guest only intends") };
        host.send(Input::Net(NetEvent::Event(TableEvent::Intend(GUEST, intent))));
    }
    for message in std::mem::take(&mut host.sent) {
        if let Outgoing::Update(update) = message {
            guest.send(Input::Net(NetEvent::Update(GUEST, update)));
        }
    }
}

fn play_a_game(both: &mut [Driver; 2]) {
    play(both, FIRST_WINS);
}

fn play(both: &mut [Driver; 2], moves: &str) {
    for (index, colour) in [Colour::Red, Colour::Blue].into_iter().enumerate() {
        both[index].send(TableInput::Pick(colour));
        exchange(both);
    }
    for (turn, name) in moves.split(' ').enumerate() {
        both[turn % 2].play(name);
        exchange(both);
    }
}

#[test]
fn the_two_people_pick_in_turn_and_their_game_is_recorded_once() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::Pick(Colour::Green)).play("Dd4 Aa1 Ba1 Ab1 Bb1 Ac1 Cc2 Ad1");
    assert_eq!(table(&driver).picker(), Some(VisitorId(2)));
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
    assert_eq!([0, 999, 1000, 29_001].map(|time| table(&driver).seconds_left(after(time)).unwrap()), [30, 30, 29, 1]);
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
    play_a_game(&mut connect(&homes));
    let filter = Filter { player: Identity::Numbered(1), counts_assisted: true };
    let totals = homes.map(|home| Statistics::of(&home.history(), &filter, 0).total).map(|it| [it.wins, it.losses]);
    assert_eq!(totals, [[1, 0], [0, 1]]);
}

#[test]
fn no_way_leads_to_the_engine_while_seated_at_a_network_table() {
    for seated in 0..2 {
        let homes = [Home::new(), Home::new()];
        let mut both = connect(&homes);
        both[seated].send(Input::Remember(crate::store::Setting::Switch(Switch::Threats, true)));
        play_a_game(&mut both);
        both.iter_mut().for_each(|driver| _ = driver.wait(30_000));
        let entry = Box::new(homes[seated].history().remove(0));
        for (picker, colour) in [(seated, Colour::Red), (1 - seated, Colour::Blue)] {
            both[picker].send(TableInput::Pick(colour));
            exchange(&mut both);
            let driver = &mut both[seated];
            for action in
                [Action::History, Action::Review, Action::Hint, Action::ChangeSkin, Action::Save, Action::Copy]
            {
                assert!(!driver.app.allows(action), "{action:?}");
                driver.send(action).send(HistoryInput::Review(entry.clone()));
            }
            assert!(table(driver).is_seated() && driver.app.history().is_none() && driver.jobs.is_empty());
            assert!(driver.board().hint.is_none() && !driver.board().aids.threats);
        }
    }
}

#[test]
fn a_seat_that_is_granted_late_closes_what_covers_the_table() {
    let homes = [Home::new(), Home::new()];
    let mut both = connect(&homes);
    play_a_game(&mut both);
    both[0].send(TableInput::Pick(Colour::Red));
    exchange(&mut both);
    both[1].send(TableInput::Pick(Colour::Blue)).send(Action::Review).send(Action::History).effects.clear();
    assert!(both[1].app.history().is_some() && !both[1].jobs.is_empty());
    exchange(&mut both);
    let guest = &both[1];
    assert!(table(guest).is_seated() && guest.app.history().is_none() && guest.jobs.is_empty());
    assert!(guest.effects.iter().any(|effect| matches!(effect, Effect::CloseDialogs)));
}

#[test]
fn a_question_is_asked_again_if_leaving_has_come_to_cost_a_game() {
    let homes = [Home::new(), Home::new()];
    let mut both = connect(&homes);
    let Some(Dialog::Question(question)) = both[0].send(TableInput::Pick(Colour::Red)).send(Input::Back).take_dialog()
    else {
        panic!("nothing was asked")
    };
    both[1].send(TableInput::Pick(Colour::Blue));
    exchange(&mut both);
    assert_eq!(table(both[0].send(Input::Confirmed(question))).state().phase, Phase::Playing);
    assert!(both[0].say_yes().app.shown::<Classic>().is_some());
}

fn kept(home: &Home) -> Vec<String> {
    home.unfinished().iter().map(|stored| stored.game.series.game.notation()).collect()
}

#[test]
fn at_one_screen_a_rematch_is_one_click_and_the_cards_keep_their_places_and_the_score() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(TableInput::Pick(Colour::Green)).play("Dd4").play(FIRST_WINS).send(TableInput::Rematch);
    let seats = table(&driver)
        .seats(driver.now.instant)
        .map(|it| (it.player.unwrap().colour, it.points, it.is_to_move, it.seconds));
    assert_eq!(seats, [(Colour::Red, Some(0), false, Some(180)), (Colour::Green, Some(1), true, Some(180))]);

    driver.play("Aa1 Bb2").send(Action::Undo);
    assert_eq!(
        (driver.moves(), table(&driver).open_offer().unwrap().by),
        ("Aa1 Bb2".into(), Identity::Named("Left".into()))
    );
    assert_eq!(driver.send(TableInput::Agree).moves(), "Aa1");
}

#[test]
fn the_table_uses_the_names_that_were_given_last() {
    let home = Home::new();
    let mut driver = one_seated(&home);
    driver.send(Input::Back).configure(|options| {
        *options = ttt3d_core::series::Options {
            names: PerPlayer { player1: "Ann".into(), player2: "Bob".into() },
            ..friends()
        }
    });
    assert_eq!(driver.app.cx.settings.name_on_network(), "Ann");
    let people = Vec::from_iter(table(driver.send(Action::Table)).people().map(|it| it.identity.clone()));
    assert_eq!(people, ["Ann", "Bob"].map(|name| Identity::Named(name.into())));
}

#[test]
fn a_rematch_reaches_a_player_in_the_review_and_the_history_however_long_they_stay() {
    let homes = [Home::new(), Home::new()];
    let mut both = connect(&homes);
    play_a_game(&mut both);
    both[1].send(Action::Review).send(Action::History);
    both[0].send(TableInput::Rematch).wait(300_000);
    exchange(&mut both);
    assert!(both[1].effects.iter().any(|it| matches!(it, Effect::Notify(Notification::Offer(_, OfferKind::Rematch)))));
    assert!(both[1].app.history().is_some() && both[1].app.table().unwrap().open_offer().unwrap().is_to_answer);
    both[1].send(TableInput::Agree);
    exchange(&mut both);
    assert!(table(&both[1]).is_seated() && both[1].app.history().is_none());
}

#[test]
fn a_host_that_was_frozen_or_asleep_wins_nothing_and_both_keep_the_game() {
    let absences: [fn(&mut Time); 2] =
        [|now| now.instant += Duration::from_secs(400), |now| now.suspended += Duration::from_secs(400)];
    for absence in absences {
        let homes = [Home::new(), Home::new()];
        let mut both = connect(&homes);
        play(&mut both, "Aa1 Bb2 Ab1");
        let [host, guest] = &mut both;
        guest.send(Input::Net(NetEvent::Lost)).send(Input::Back);
        absence(&mut host.now);
        host.send(Input::Tick).wait(5_000).send(Input::Net(NetEvent::Event(TableEvent::Drop(GUEST)))).wait(20_000);
        for home in &homes {
            assert_eq!((home.history(), kept(home)), (vec![], vec!["Aa1 Bb2 Ab1".to_owned()]));
        }
    }
}

#[test]
fn a_killed_host_finds_its_game_again_with_the_score_and_the_guest_keeps_it_too() {
    let homes = [Home::new(), Home::new()];
    let mut both = connect(&homes);
    play_a_game(&mut both);
    play(&mut both, "Aa1 Bb2");
    let [host, mut guest] = both;
    drop(host);
    guest.send(Input::Net(NetEvent::Ended(crate::net::NetError::HostGone)));
    let mut host = homes[0].start();
    assert_eq!(homes.each_ref().map(kept), [["Aa1 Bb2"], ["Aa1 Bb2"]]);
    assert_eq!(homes[0].history()[0].record, homes[1].history()[0].record);
    assert!(matches!(host.app.notices(), [Notice::TableGameKept]));
    host.send(ClassicInput::BringBack);
    assert_eq!((host.moves(), host.score(), host.series().assisted), ("Aa1 Bb2".into(), [1, 0], true));
}

#[test]
fn a_kill_around_a_local_games_last_move_leaves_it_in_exactly_one_place() {
    for writes in 0..3 {
        let home = Home::new();
        let mut driver = one_seated(&home);
        driver.send(TableInput::Pick(Colour::Blue)).play(FIRST_WINS.strip_suffix(" Ad1").unwrap());
        driver.send_only(BoardInput::Cell(ttt3d_core::rules::Cell::from_index(3)));
        (0..writes).for_each(|_| assert!(driver.write_one()));
        drop(driver);
        home.start();
        assert_eq!([home.history().len(), kept(&home).len()], if writes == 0 { [0, 1] } else { [1, 0] });
    }
}

#[test]
fn a_pasted_invitation_opens_join() {
    let home = Home::new();
    let dialog = home.start().send(Input::Paste("Come: attic:80, code 123456".into())).take_dialog();
    assert!(matches!(dialog, Some(Dialog::Join { invitation: Some(it), .. }) if it.address.port == 80));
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
    let has_disconnected = |driver: &mut Driver| driver.effects.drain(..).any(|it| matches!(it, Effect::Disconnect));
    assert!(has_disconnected(driver.send(request(hosting(), "", true)).send(ConnectInput::Cancel)));
    assert!(driver.send(opened(None)).app.table().is_none());

    driver.send(request(hosting(), "", true)).send(opened(None));
    assert!(!has_disconnected(driver.send(ConnectInput::Cancel)));
    assert!(table(&driver).is_network());
}
