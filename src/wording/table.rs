//! What is said at the Tic⁴ table.

use std::num::NonZeroU8;

use serde::Serialize;
use ttt3d_app::net::{Address, Hosting, NetError};
use ttt3d_app::{LogLine, Notification};
use ttt3d_core::rules::{Outcome, Side, Size};
use ttt3d_core::series::{Cause, Identity};
use ttt3d_core::table::view::{
    DeadlineKind, NextPick, OpenOffer, SeatView, TableControl, TablePrompt, TableStatus, TableView, VisitorView,
};
use ttt3d_core::table::{
    Announcement, Colour, MatchRules, NextStarter, OfferKind, Refusal, Round, SIGN_UP_TIME, TURN_TIME, TableOptions,
    TimeControl, WARNING_TIME,
};

use super::game::{self, forfeit, player};
use super::text::{self, lines, sentences};
use crate::i18n::{isolate, tr, trn};

pub fn colour(colour: Colour) -> String {
    match colour {
        Colour::Red => tr!("Red"),
        Colour::Orange => tr!("Orange"),
        Colour::Yellow => tr!("Yellow"),
        Colour::Green => tr!("Green"),
        Colour::Blue => tr!("Blue"),
        Colour::Violet => tr!("Violet"),
    }
}

/// Says how the game stands or has ended, or else what is to be done first.
/// If the table is gone, `error` says why.
pub fn status(view: &TableView, error: Option<&NetError>) -> String {
    match view.status() {
        TableStatus::ConnectionLost => connection_lost(),
        TableStatus::Ended => error.map(super::net::error).unwrap_or_default(),
        TableStatus::Paused => tr!("Paused"),
        TableStatus::Round(round) => round_status(round),
        TableStatus::SignUp(pick) => next_pick(pick),
    }
}

/// Words what stands below the status.
pub fn prompt(prompt: TablePrompt) -> Option<String> {
    let mut lines = Vec::new();
    if prompt.may_change_colour {
        lines.push(tr!("You can still change your colour."));
    }
    if prompt.is_game_unfinished {
        lines.push(tr!("The game is kept under Game → Statistics and history."));
    }
    if prompt.draws > 0 {
        lines.push(game::draws(prompt.draws));
    }
    if let Some(pick) = prompt.next_pick {
        lines.push(if prompt.is_rematch_possible { pick_instead_of_rematch(pick) } else { next_pick(pick) });
    }
    if lines.is_empty() { None } else { Some(lines.join("\n")) }
}

fn pick_instead_of_rematch(pick: NextPick) -> String {
    match pick {
        NextPick::Reserved(Some(who)) | NextPick::Own(Some(who)) => {
            tr!("Or sign up again, with {name} picking first.", name = player(who))
        }
        _ => tr!("Or sign up again."),
    }
}

fn next_pick(pick: NextPick) -> String {
    let name = |who: Option<&Identity>| who.map(player).unwrap_or_default();
    match pick {
        NextPick::Reserved(who) => tr!("{name} has first pick", name = name(who)),
        NextPick::Opponent => tr!("Waiting for an opponent"),
        NextPick::Own(who) => tr!("{name}, pick a colour", name = name(who)),
    }
}

/// Says how the round ended or, while it goes on, whose turn it is. A match that it has decided is named first.
pub fn round_status(round: &Round) -> String {
    let Some(winner) = round.match_winner() else { return game_status(round) };
    let wins = round.score().wins;
    // The word joiners keep the score on one line.
    let score = format!("{}\u{2060}–\u{2060}{}", wins[winner], wins[winner.other()]);
    let name = player(&round.record.players[winner]);
    let match_won = tr!("{name} wins the match {score}!", name = name, score = score);
    if round.record.forfeit.is_some() { format!("{match_won}\n{}", game_status(round)) } else { match_won }
}

fn game_status(round: &Round) -> String {
    if round.is_void {
        return tr!("The game has ended without a result");
    }
    let record = &round.record;
    let names = record.players.map(player);
    if let Some(Outcome::Win(winner)) = record.outcome()
        && let Some(forfeit) = record.forfeit
    {
        return win_by_forfeit(&names[winner], &names[forfeit.loser], forfeit.cause);
    }
    let to_move = record.game.position().side_to_move();
    let is_computer_to_move = record.players[to_move].level().is_some();
    game::turn(&names, record.outcome(), to_move, is_computer_to_move)
}

fn win_by_forfeit(winner: &str, loser: &str, cause: Cause) -> String {
    match cause {
        Cause::Time => tr!("{name} wins on time", name = winner),
        Cause::Quit => tr!("{name} wins by resignation", name = winner),
        Cause::Left => tr!("{name} wins: {loser} has left", name = winner, loser = loser),
        Cause::Connection => tr!("{name} wins: {loser} did not return", name = winner, loser = loser),
    }
}

pub fn offer(offer: &OpenOffer) -> String {
    if offer.is_to_answer {
        offered(&player(&offer.by), offer.kind)
    } else {
        tr!("Waiting for {name} to answer…", name = player(&offer.to))
    }
}

/// Labels a control, with the mark of its key.
pub fn control(control: TableControl, view: &TableView) -> String {
    let is_rematch_offered = view.open_offer().is_some_and(|offer| offer.kind == OfferKind::Rematch);
    match control {
        TableControl::Cell(cell) => view.state.size.cell_name(cell),
        TableControl::Planes => tr!("Turn the planes"),
        TableControl::Colour(picked) => colour(picked),
        TableControl::SeatComputer(level) => super::level::name(level),
        TableControl::PlayBoth => tr!("Play _both sides"),
        TableControl::FreeSeat => tr!("_Free the seat"),
        TableControl::PassPick => match view.other_picker() {
            Some(other) => tr!("Let {name} pick", name = player(&other.identity).replace('_', "__")),
            None => tr!("Give up the first pick"),
        },
        TableControl::Agree if !is_rematch_offered => tr!("_Agree"),
        TableControl::Rematch | TableControl::Agree if view.state.has_open_match() => tr!("Ne_xt game"),
        TableControl::Rematch | TableControl::Agree => tr!("Re_match"),
        TableControl::TakeBack => tr!("Take back"),
        TableControl::Decline if view.offer_to_answer().is_some() => tr!("_Decline"),
        TableControl::Decline => tr!("With_draw"),
        TableControl::Resign => tr!("Resign"),
        TableControl::CallOff => tr!("End without a result"),
    }
}

fn offered(name: &str, kind: OfferKind) -> String {
    match kind {
        OfferKind::Rematch => tr!("{name} would like a rematch.", name = name),
        OfferKind::TakeBack => tr!("{name} asks to take a move back.", name = name),
    }
}

pub struct NotificationText {
    pub title: String,
    /// Desktops read the body as markup, so a name goes in the title.
    pub body: String,
}

pub fn notification(notification: &Notification) -> NotificationText {
    match notification {
        Notification::Turn(who) => NotificationText {
            title: tr!("{name} to move", name = player(who)),
            body: tr!("It is your turn at the Tic⁴ table."),
        },
        Notification::Offer(who, kind) => NotificationText {
            title: offered(&player(who), *kind),
            body: tr!("Your answer is awaited at the Tic⁴ table."),
        },
    }
}

/// An older program finds the address and the code in it. They are of no use to somebody far away.
pub fn invitation(hosting: &Hosting) -> String {
    let for_browser = tr!("Join my table in Tic Tac Toe 3D: {link}", link = hosting.link());
    let for_game = hosting.public_url.is_none().then(|| {
        let address = &hosting.addresses[0];
        tr!("Or from the game: {address}, code {code}", address = address, code = hosting.secrets.code)
    });
    lines([Some(for_browser), for_game])
}

pub fn addresses(addresses: &[Address]) -> String {
    lines(addresses.iter().map(|address| Some(address.to_string())))
}

/// IPv6 addresses come last, and are too long to show unless there is nothing else.
pub fn main_addresses(all: &[Address]) -> String {
    const MAX_SHOWN: usize = 3;
    let is_short = |address: &&Address| !address.host.contains(':');
    let short_count = all.iter().take(MAX_SHOWN).take_while(is_short).count();
    let shown_count = short_count.max(1).min(all.len());
    addresses(&all[..shown_count])
}

pub fn time_control(control: TimeControl) -> String {
    match control {
        TimeControl::PerMove => trn!("{n} minute a move", "{n} minutes a move", TURN_TIME.as_secs() / 60),
        TimeControl::Minutes(minutes) => {
            trn!("{n} minute each for the game", "{n} minutes each for the game", minutes.get())
        }
        TimeControl::Unlimited => tr!("No clock"),
    }
}

pub fn next_starter(starter: NextStarter) -> String {
    match starter {
        NextStarter::Winner => tr!("The winner starts"),
        NextStarter::Loser => tr!("The loser starts"),
        NextStarter::InTurn => tr!("Start in turn"),
    }
}

pub fn match_length(wins: Option<NonZeroU8>) -> String {
    match wins {
        Some(wins) => trn!("First to {n} win", "First to {n} wins", wins.get()),
        None => tr!("Just keep the score"),
    }
}

pub fn options(TableOptions { size, rules }: TableOptions) -> String {
    let mut facts = vec![size.to_string(), time_control(rules.clock)];
    if rules.starter != NextStarter::default() {
        facts.push(next_starter(rules.starter));
    }
    if rules.wins.is_some() {
        facts.push(match_length(rules.wins));
    }
    text::facts(facts)
}

pub fn visitors(visitors: &[VisitorView]) -> String {
    let names: Vec<String> = visitors.iter().map(|person| isolate(&visitor(person))).collect();
    names.join(", ")
}

fn visitor(visitor: &VisitorView) -> String {
    let name = player(visitor.identity);
    if visitor.is_away {
        tr!("{name} (no connection)", name = name)
    } else if visitor.is_you {
        tr!("{name} (you)", name = name)
    } else {
        name
    }
}

/// Words what stands under the name on a seat's card.
pub fn seat(seat: &SeatView) -> String {
    let Some(seated) = &seat.player else {
        return match seat.side {
            Side::First => tr!("Moves first"),
            Side::Second => tr!("Moves second"),
        };
    };
    let level_or_colour = match seated.identity.level() {
        Some(level) => game::level_in_full(level),
        None => colour(seated.colour),
    };
    if seat.is_away {
        tr!("Offline")
    } else if seat.is_you {
        text::facts([level_or_colour, tr!("You")])
    } else {
        level_or_colour
    }
}

pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// Says how much time the players have left, beginning with the one to move.
pub fn time_left(seats: &[SeatView]) -> String {
    let mut seats = seats.to_vec();
    seats.sort_by_key(|seat| !seat.is_to_move);
    sentences(seats.iter().map(|seat| {
        let name = player(&seat.player.as_ref()?.identity);
        Some(tr!("{name} has {time} left.", name = name, time = clock(seat.clock?.seconds)))
    }))
}

pub fn countdown(kind: DeadlineKind, time: &str) -> String {
    match kind {
        DeadlineKind::FirstPick => tr!("{time} for the first pick", time = time),
        DeadlineKind::SecondSeat => tr!("{time} to take the second seat", time = time),
    }
}

pub fn log_line(line: &LogLine, size: Size) -> String {
    match line {
        LogLine::Announced(announced) => announcement(announced, size),
        LogLine::Refused(refused) => refusal(*refused),
        LogLine::MoveWaits(cell) => move_waits(&size.cell_name(*cell)),
        LogLine::MoveDropped(cell) => move_dropped(&size.cell_name(*cell)),
    }
}

pub fn move_waits(cell: &str) -> String {
    tr!("{cell} will be played as soon as the connection is back.", cell = cell)
}

pub fn move_dropped(cell: &str) -> String {
    tr!("Your move {cell} did not reach the table in time.", cell = cell)
}

pub fn connection_lost() -> String {
    tr!("The connection is lost. Trying to return…")
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::ColourTaken => tr!("That colour is taken."),
        Refusal::SeatsTaken => tr!("There is no seat free for that."),
        Refusal::NotYourPick => tr!("Somebody else chooses first."),
        Refusal::NotSeated => tr!("You are not in a game."),
        Refusal::NotYourTurn => tr!("It is not your turn."),
        Refusal::IllegalMove => tr!("That cell is taken."),
    }
}

pub fn announcement(announcement: &Announcement, size: Size) -> String {
    match announcement {
        Announcement::Arrived(who) => tr!("{name} comes to the table.", name = player(who)),
        Announcement::Left(who) => tr!("{name} leaves the table.", name = player(who)),
        Announcement::Dropped(who) => tr!("{name} has no connection, and keeps the seat.", name = player(who)),
        Announcement::Returned(who) => tr!("{name} is back.", name = player(who)),
        Announcement::Seated(who, picked) => {
            tr!("{name} picks {colour}.", name = player(who), colour = colour(*picked))
        }
        Announcement::Reset => tr!("The seats are free again."),
        Announcement::FirstPick(who) => tr!("{name} has first pick.", name = player(who)),
        Announcement::Moved(who, cell) => game::plays(&player(who), &size.cell_name(*cell)),
        Announcement::TimeIsShort(who) => {
            tr!("{name} has {seconds} seconds left.", name = player(who), seconds = WARNING_TIME.as_secs())
        }
        Announcement::Forfeited(who, cause) => forfeit(&player(who), *cause),
        Announcement::Won(who) => tr!("The game goes to {name}.", name = player(who)),
        Announcement::Drawn => tr!("The game is drawn."),
        Announcement::WonMatch(who) => tr!("The match goes to {name}.", name = player(who)),
        Announcement::Offered(who, kind) => offered(&player(who), *kind),
        Announcement::Declined(who) => tr!("{name} says no.", name = player(who)),
        Announcement::TookBack(who) => tr!("{name} takes a move back.", name = player(who)),
        Announcement::Interrupted => tr!("The table stood still for a while. That time counts against nobody."),
        Announcement::Voided => tr!("The game is broken off, and nobody has lost it."),
    }
}

/// One paragraph of the table's rules.
#[derive(Serialize)]
pub struct TableRule {
    pub heading: String,
    pub text: String,
}

pub fn rules(rules: MatchRules, is_network: bool) -> [TableRule; 6] {
    [
        TableRule {
            heading: tr!("Signing up"),
            text: tr!(
                "Each player picks a colour of the rainbow, and whoever picks first moves first. If the second seat stays free for {seconds} seconds, the rainbow resets.",
                seconds = SIGN_UP_TIME.as_secs()
            ),
        },
        TableRule {
            // Translators: This heads the rules of making moves.
            heading: tr!("Playing"),
            text: tr!(
                "Take turns to click a sphere. The first to fill a straight line right across the cube, in any direction, has won."
            ),
        },
        TableRule {
            // Translators: This heads the ways to turn and zoom the cube.
            heading: tr!("Looking"),
            text: tr!(
                "Drag to turn the cube, and scroll to zoom. The player to move may click a plane to slice the cube another way."
            ),
        },
        TableRule { heading: time_control(rules.clock), text: forfeit_rule(is_network) },
        TableRule {
            heading: tr!("Taking a move back"),
            text: tr!("Either player may ask for it, and the other may agree."),
        },
        TableRule { heading: tr!("The next game"), text: next_game_rule(rules.starter) },
    ]
}

fn forfeit_rule(is_network: bool) -> String {
    if !is_network {
        return tr!(
            "You lose if your clock runs out, or if you resign. Pause stops the clocks. If you leave or quit, the game waits for you."
        );
    }
    let losing = tr!("You lose if your clock runs out, or if you resign or leave the table.");
    let returning = tr!(
        "If your connection is lost, your seat is kept and your clock runs on. After a minute, your opponent may end the game without a result."
    );
    format!("{losing} {returning}")
}

fn next_game_rule(starter: NextStarter) -> String {
    let starter = match starter {
        NextStarter::Winner => tr!("The winner starts."),
        NextStarter::Loser => tr!("The loser starts."),
        NextStarter::InTurn => tr!("Whoever went second starts."),
    };
    let rematch = tr!(
        "Rematch keeps the players, their colours and the score. Without it, whoever starts has {seconds} seconds to pick a colour first.",
        seconds = SIGN_UP_TIME.as_secs()
    );
    format!("{starter} {rematch}")
}
