//! A real server with real guests, and with peers that misbehave.

use ttt3d_core::table::message::DisconnectReason;

use super::*;

fn failure_to_join(address: &Address, code: &str) -> NetError {
    let joining = join(invitation(address, code), &ManualClock::new());
    joining.join().unwrap().err().expect("the guest is turned away")
}

fn id_in(welcome: &Value) -> VisitorId {
    serde_json::from_value(welcome["you"].clone()).unwrap()
}

fn bye(reason: &str) -> Vec<Value> {
    vec![json!({"type": "bye", "reason": reason})]
}

fn next_refusal(guest: &Guest) -> Refusal {
    loop {
        if let NetEvent::Refused(refusal) = next_event(&guest.inbox) {
            return refusal;
        }
    }
}

#[test]
fn the_host_decides_and_a_late_arrival_sees_the_game_so_far() {
    let mut host = Host::new();
    let (first, first_id, _) = host.admit();
    let (second, ..) = host.admit();
    first.intend(Intent::Pick(Colour::Red));
    second.intend(Intent::Pick(Colour::Red));
    let TableEvent::Intend(quicker_id, _) = host.step() else { panic!("no pick has arrived") };
    assert!(matches!(host.step(), TableEvent::Intend(..)));
    let (player, onlooker) = if quicker_id == first_id { (first, second) } else { (second, first) };
    assert_eq!(next_refusal(&onlooker), Refusal::ColourTaken);

    host.handle(TableEvent::Intend(HOST, Intent::Pick(Colour::Blue)));
    let mut try_to_move = |guest: &Guest| {
        guest.intend(Intent::Play(Cell::default()));
        host.step();
    };
    try_to_move(&onlooker);
    assert_eq!(next_refusal(&onlooker), Refusal::NotSeated);
    try_to_move(&player);
    try_to_move(&player);
    assert_eq!(next_refusal(&player), Refusal::NotYourTurn);

    let (.., update) = host.admit();
    assert_eq!(update.state.round.unwrap().record.game.notation(), "Aa1");
}

#[test]
fn a_guest_who_leaves_is_gone_at_once_and_a_closed_table_says_so() {
    let mut host = Host::new();
    let (leaver, id, _) = host.admit();
    let (stayer, ..) = host.admit();
    drop(leaver);
    assert_eq!(host.step(), TableEvent::Leave(id));
    let address = host.address();
    drop(host);
    assert!(matches!(ending(&stayer), NetError::Disconnected(DisconnectReason::Closed)));
    assert!(
        matches!(failure_to_join(&address, CODE), NetError::Io(error) if error.kind() == ErrorKind::ConnectionRefused)
    );
}

#[test]
fn a_port_in_use_and_a_wrong_code_are_named_and_after_three_wrong_codes_the_right_one_waits_three_seconds() {
    let mut host = Host::new();
    let second = Server::bind(&host.address(), setup(), PAGE);
    assert!(matches!(second, Err(NetError::Io(error)) if error.kind() == ErrorKind::AddrInUse));
    for _ in 0..3 {
        assert!(matches!(
            failure_to_join(&host.address(), "654321"),
            NetError::Disconnected(DisconnectReason::WrongCode)
        ));
    }
    let joining = join(invitation(&host.address(), CODE), &ManualClock::new());
    host.clock.wait_for_timers(1, 3 * SECOND);
    assert!(host.server.inbox.is_empty());
    host.clock.advance(3 * SECOND);
    host.step();
    let (.., update) = joining.join().unwrap().unwrap();
    assert_eq!(update.state.visitors.len(), 2);
}

#[test]
fn an_unadmitted_peer_learns_nothing_but_why_it_is_dropped() {
    let host = Host::new();
    let hello = |version: u32, code: &str, name: &str| {
        encode(&json!({"type": "hello", "version": version, "code": code, "name": name}))
    };
    let cases = [
        (hello(1, "000000", ""), "wrong_code"),
        (encode(&json!({"type": "hello", "version": 1, "token": "0"})), "wrong_code"),
        (hello(2, CODE, ""), "wrong_version"),
        (hello(1, CODE, &"n".repeat(33)), "name_too_long"),
        ("hello\r\n".into(), "garbage"),
        (encode(&json!({"type": "intend", "intent": "quit"})), "garbage"),
        ("[".repeat(1000) + "\n", "garbage"),
        ("x".repeat(100_000), "too_long"),
    ];
    for (sent, reason) in cases {
        let mut peer = Raw::to(&host.address());
        peer.write(sent);
        assert_eq!(peer.messages().collect::<Vec<_>>(), bye(reason));
    }
    assert!(host.server.inbox.is_empty());
}

#[test]
fn idle_connections_keep_nobody_out_and_a_full_table_says_so() {
    let mut host = Host::new();
    let _idlers: Vec<_> = (0..100).map(|_| Raw::to(&host.address())).collect();
    let _guests: Vec<_> = (1..MAX_VISITORS).map(|_| host.admit_raw(None)).collect();
    assert!(matches!(failure_to_join(&host.address(), CODE), NetError::Disconnected(DisconnectReason::Full)));
}

#[test]
fn a_hello_may_take_five_seconds() {
    let host = Host::new();
    let mut peer = Raw::to(&host.address());
    peer.write("{\"type\":");
    host.clock.expire(5 * SECOND);
    assert_eq!(peer.messages().collect::<Vec<_>>(), bye("silent"));
}

#[test]
fn a_pong_may_take_five_seconds() {
    let mut host = Host::new();
    let (mut guest, welcome) = host.admit_raw(None);
    for answers in [true, false] {
        host.clock.expire(SECOND);
        let number = guest.next("ping")["number"].clone();
        for _ in 0..4 {
            host.clock.expire(SECOND);
        }
        host.clock.wait_for_timers(1, SECOND);
        if answers {
            guest.send(json!({"type": "pong", "number": number}));
        }
        guest.send(json!({"type": "intend", "intent": "turn_planes"}));
        assert!(matches!(host.step(), TableEvent::Intend(..)));
    }
    host.clock.expire(SECOND);
    assert_eq!(host.step(), TableEvent::Drop(id_in(&welcome)));
    assert_eq!(guest.next("bye")["reason"], "silent");
}

#[test]
fn a_guest_may_send_a_hundred_messages_at_once_and_then_twenty_a_second() {
    let mut host = Host::new();
    let (mut guest, _) = host.admit_raw(None);
    let pong = encode(&json!({"type": "pong", "number": 0}));
    for (count, pause) in [(100, SECOND), (20, Duration::ZERO)] {
        guest.write(pong.repeat(count - 1));
        guest.send(json!({"type": "intend", "intent": "turn_planes"}));
        assert!(matches!(host.step(), TableEvent::Intend(..)));
        host.clock.advance(pause);
    }
    guest.write(pong);
    assert!(matches!(host.step(), TableEvent::Leave(_)));
    assert_eq!(guest.next("bye")["reason"], "too_fast");
}

/// Publishes until one guest's socket and outbox are full, while another guest gets every update.
fn overflow(host: &Host, stalled: VisitorId, reading: &Guest) {
    let mut update = Update::of(host.table_host.table(), &[], Instant::now());
    update.announcements = vec![Announcement::Reset; 2000];
    while !host.server.is_outbox_closed(stalled) {
        host.server.send(Outgoing::Update(Box::new(update.clone())));
        assert!(matches!(next_event(&reading.inbox), NetEvent::Update(..)));
    }
}

#[test]
fn a_guest_who_never_reads_is_dropped_and_holds_nobody_up() {
    let mut host = Host::new();
    let (_stalled, welcome) = host.admit_raw(None);
    let (guest, id, _) = host.admit();
    overflow(&host, id_in(&welcome), &guest);
    for _ in 0..6 {
        host.clock.wait_for_timers(2, SECOND);
        // After a round trip, the other guest's pong has arrived.
        host.server.send(Outgoing::Refusal(id, Refusal::SeatsTaken));
        while next_refusal(&guest) != Refusal::SeatsTaken {}
        guest.intend(Intent::TurnPlanes);
        assert!(matches!(host.step(), TableEvent::Intend(..)));
        host.clock.advance(SECOND);
    }
    assert_eq!(host.step(), TableEvent::Drop(id_in(&welcome)));
}

#[test]
fn a_guest_who_reads_too_late_is_told_so() {
    let mut host = Host::new();
    let (mut stalled, welcome) = host.admit_raw(None);
    let (guest, ..) = host.admit();
    overflow(&host, id_in(&welcome), &guest);
    let last_line = (&mut stalled.0).lines().map(Result::unwrap).last().unwrap();
    assert_eq!(last_line + "\n", encode(&ToGuest::Bye { reason: DisconnectReason::NotReading }));
    assert_eq!(host.step(), TableEvent::Drop(id_in(&welcome)));
}

fn seat_against_host(player: &mut Raw, host: &mut Host) {
    player.send(json!({"type": "intend", "intent": {"pick": "red"}}));
    host.step();
    host.handle(TableEvent::Intend(HOST, Intent::Pick(Colour::Blue)));
}

#[test]
fn only_the_token_leads_back_to_a_seat() {
    let mut host = Host::new();
    let (mut player, welcome) = host.admit_raw(None);
    seat_against_host(&mut player, &mut host);
    drop(player);
    let TableEvent::Drop(id) = host.step() else { panic!() };

    let (mut namesake, _) = host.admit_raw(None);
    namesake.send(json!({"type": "intend", "intent": {"play": 0}, "you": id}));
    host.step();
    assert_eq!(namesake.next("refused")["refusal"], "not_seated");

    let (mut back, again) = host.admit_raw(Some(&welcome["token"]));
    assert_eq!(again, welcome);
    let (mut back_again, _) = host.admit_raw(Some(&welcome["token"]));
    assert_eq!(back.next("bye")["reason"], "replaced");
    back_again.send(json!({"type": "intend", "intent": {"play": 0}}));
    host.step();
    assert_eq!(host.table_host.table().state().round_in_play().unwrap().record.game.notation(), "Aa1");
}

#[test]
fn a_guest_who_returns_after_the_table_has_gone_on_is_told_how_their_game_ended() {
    let mut host = Host::new();
    let (mut player, welcome) = host.admit_raw(None);
    seat_against_host(&mut player, &mut host);
    player.send(json!({"type": "intend", "intent": {"play": 0}}));
    host.step();
    drop(player);
    host.step();
    for intent in [Intent::Quit, Intent::Pick(Colour::Red), Intent::PlayBoth] {
        host.handle(TableEvent::Intend(HOST, intent));
    }

    let token = welcome["token"].as_str().map(str::to_owned);
    let joining = join(JoinRequest { address: host.address(), password: None, token, round: Some(1) }, &host.clock);
    host.step();
    let (guest, you, first_update) = joining.join().unwrap().unwrap();
    let missed = first_update.state.round.unwrap();
    assert_eq!(missed.sides_of(&[you]), [missed.record.forfeit.unwrap().loser.other()]);
    let NetEvent::Update(_, update) = next_event(&guest.inbox) else { panic!("the guest does not follow on") };
    assert_eq!(update.state.round_in_play().unwrap().number, 2);
}

#[test]
fn after_a_renewal_only_the_new_secrets_and_the_tokens_of_those_who_stayed_let_anybody_in() {
    let mut host = Host::new();
    let (_stayer, stayers_welcome) = host.admit_raw(None);
    let (unwanted, id, _) = host.admit();
    let secrets = Secrets { code: Code::parse("654321").unwrap(), ..Secrets::random() };
    host.server.send(Outgoing::Renew(secrets));
    host.server.send(Outgoing::SendAway(id));
    assert!(matches!(ending(&unwanted), NetError::Disconnected(DisconnectReason::SentAway)));
    for old in [CODE, KEY] {
        let request = JoinRequest { token: Some(unwanted.token.clone()), ..invitation(&host.address(), old) };
        let result = join(request, &ManualClock::new()).join().unwrap();
        assert!(matches!(result, Err(NetError::Disconnected(DisconnectReason::WrongCode))));
    }
    let (_stayer_again, second_welcome) = host.admit_raw(Some(&stayers_welcome["token"]));
    assert_eq!(second_welcome, stayers_welcome);
    let joining = join(invitation(&host.address(), &secrets.key.to_string()), &ManualClock::new());
    host.step();
    assert!(joining.join().unwrap().is_ok());
}
