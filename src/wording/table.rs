//! What is said at the Tic⁴ table.

use ttt3d_app::net::{Address, Invitation};
use ttt3d_app::{Connection, LogLine, Notification, OpenOffer, TableSession};
use ttt3d_core::rules::{Outcome, Size};
use ttt3d_core::series::Cause;
use ttt3d_core::table::*;

use super::game::{self, forfeit, player};
use super::text::{lines, sentences};
use crate::i18n::{tr, trn};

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

/// How the game stands or has ended, or else what is to be done first.
pub fn status(session: &TableSession) -> String {
    match (session.connection(), session.displayed_round()) {
        (Connection::Lost, _) => tr!("The connection is lost. Trying to return…"),
        (Connection::Ended(error), _) => super::net::error(error),
        (Connection::Up, Some(round)) => result(round),
        (Connection::Up, None) => next_pick(session),
    }
}

/// What stands below the status.
pub fn prompt(session: &TableSession) -> Option<String> {
    let Some(round) = session.displayed_round() else {
        return (session.is_network() && session.may_play_both()).then(|| tr!("You can still change your colour."));
    };
    let is_cut_short = round.is_void || (session.has_ended() && !round.is_over());
    let was_playing = session.has_played_in(round) && !round.record.game.moves().is_empty();
    let kept = (is_cut_short && was_playing).then(|| tr!("The game is kept in the history, under Unfinished series."));
    let draws = Some(round.score().draws).filter(|&draws| draws > 0 && !round.record.is_solo()).map(game::draws);
    let instead = session.offering_player(OfferKind::Rematch).map(|_| tr!("Or sign up again:"));
    let pick = session.shows_rainbow().then(|| sentences([instead, Some(next_pick(session))]));
    Some(lines([kept, draws, pick])).filter(|text| !text.is_empty())
}

fn next_pick(session: &TableSession) -> String {
    let name = |id| session.state().visitor(id).map(|visitor| player(&visitor.identity)).unwrap_or_default();
    match (&session.state().phase, session.picker()) {
        (Phase::Reserved(first), _) => tr!("{name} has first pick", name = name(*first)),
        (Phase::Waiting(first), picker) if first.visitor == picker => tr!("Waiting for an opponent"),
        (_, picker) => tr!("{name}, pick a colour", name = picker.map(name).unwrap_or_default()),
    }
}

/// Or whose turn it is.
pub fn result(round: &Round) -> String {
    let (record, score, to_move) = (&round.record, round.score(), round.record.game.position().side_to_move());
    let names = record.players.map(player);
    let ending = match (record.outcome(), record.forfeit) {
        _ if round.is_void => tr!("No result: the connection was lost"),
        (Some(Outcome::Win(winner)), Some(forfeit)) => {
            let (name, loser) = (&names[winner], &names[forfeit.loser]);
            match forfeit.cause {
                Cause::Time => tr!("{name} wins on time", name = name),
                Cause::Quit => tr!("{name} wins by resignation", name = name),
                Cause::Left => tr!("{name} wins: {loser} has left", name = name, loser = loser),
                Cause::Connection => tr!("{name} wins: {loser} did not return", name = name, loser = loser),
            }
        }
        (outcome, _) => game::turn(&names, outcome, to_move, record.players[to_move].level().is_some()),
    };
    let Some(side) = round.match_winner() else { return ending };
    let points = format!("{}\u{2060}–\u{2060}{}", score.wins[side], score.wins[side.other()]);
    let won = tr!("{name} wins the match {score}!", name = names[side], score = points);
    if record.forfeit.is_some() { format!("{won}\n{ending}") } else { won }
}

pub fn offer(OpenOffer { kind, by, to, is_to_answer }: &OpenOffer) -> String {
    match is_to_answer {
        true => offered(&player(by), *kind),
        false => tr!("Waiting for {name} to answer…", name = player(to)),
    }
}

fn offered(name: &str, kind: OfferKind) -> String {
    match kind {
        OfferKind::Rematch => tr!("{name} would like a rematch.", name = name),
        OfferKind::TakeBack => tr!("{name} asks to take a move back.", name = name),
    }
}

/// Its title and its body. Desktops read the body as markup, so a name goes in the title.
pub fn notification(notification: &Notification) -> [String; 2] {
    match notification {
        Notification::Turn(who) => {
            [tr!("{name} to move", name = player(who)), tr!("It is your turn at the Tic⁴ table.")]
        }
        Notification::Offer(who, kind) => {
            [offered(&player(who), *kind), tr!("Your answer is awaited at the Tic⁴ table.")]
        }
    }
}

pub fn invitation(Invitation { address, code }: &Invitation) -> String {
    tr!("Join my table in Tic Tac Toe 3D: {address}, code {code}", address = address, code = code)
}

pub fn addresses(addresses: &[Address]) -> String {
    lines(addresses.iter().map(|address| Some(address.to_string())))
}

/// IPv6 addresses come last, and are too long to show unless there is nothing else.
pub fn main_addresses(all: &[Address]) -> String {
    const MOST: usize = 3;
    let short = all.iter().take(MOST).take_while(|address| !address.host.contains(':')).count();
    addresses(&all[..short.max(1).min(all.len())])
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
        NextStarter::InTurn => tr!("Start in turn"),
    }
}

pub fn match_length(wins: Option<std::num::NonZeroU8>) -> String {
    wins.map_or_else(|| tr!("Just keep the score"), |wins| trn!("First to {n} win", "First to {n} wins", wins.get()))
}

pub fn options(TableOptions { size, rules }: TableOptions) -> String {
    let starter = (rules.starter != NextStarter::default()).then(|| next_starter(rules.starter));
    let facts =
        [Some(size.to_string()), Some(time_control(rules.clock)), starter, rules.wins.map(|it| match_length(Some(it)))];
    Vec::from_iter(facts.into_iter().flatten()).join(" · ")
}

pub fn visitors(session: &TableSession) -> String {
    let name = |visitor: &Visitor| match player(&visitor.identity) {
        name if visitor.away => tr!("{name} (no connection)", name = name),
        name if session.is_network() && session.people().next() == Some(visitor) => tr!("{name} (you)", name = name),
        name => name,
    };
    Vec::from_iter(session.state().visitors.iter().map(name)).join(", ")
}

/// The log's last line, if it is one that a player must not miss.
pub fn warning(session: &TableSession) -> Option<String> {
    use Announcement::*;
    let is_warning = |line: &&LogLine| {
        matches!(line, LogLine::Refused(_) | LogLine::Announced(TimeIsShort(_) | Dropped(_) | Declined(_) | Reset))
    };
    session.log().last().filter(is_warning).map(|line| log_line(line, session.state().size))
}

/// What stands under a seated player's name.
pub fn seat(seated: &SeatedPlayer, session: &TableSession) -> String {
    let visitor = seated.visitor.and_then(|id| session.state().visitor(id));
    let is_you = session.people().count() == 1 && session.people().next() == visitor;
    let notes = [
        Some(seated.identity.level().map_or_else(|| colour(seated.colour), game::level_in_full)),
        is_you.then(|| tr!("You")),
        visitor.filter(|visitor| visitor.away).map(|_| tr!("Connection lost")),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

pub fn countdown(session: &TableSession, seconds: u64) -> String {
    let time = clock(seconds);
    match session.state().phase {
        Phase::Playing if session.state().time_control() != TimeControl::PerMove => {
            tr!("{time} for the rest of the game", time = time)
        }
        Phase::Playing => tr!("{time} to make a move", time = time),
        Phase::Reserved(_) => tr!("{time} for the first pick", time = time),
        Phase::Open | Phase::Waiting(_) => tr!("{time} to take the second seat", time = time),
    }
}

pub fn log_line(line: &LogLine, size: Size) -> String {
    match line {
        LogLine::Announced(it) => announcement(it, size),
        LogLine::Refused(Refusal::ColourTaken) => tr!("That colour is taken."),
        LogLine::Refused(Refusal::SeatsTaken) => tr!("There is no seat free for that."),
        LogLine::Refused(Refusal::NotYourPick) => tr!("Somebody else chooses first."),
        LogLine::Refused(Refusal::NotSeated) => tr!("You are not in a game."),
        LogLine::Refused(Refusal::NotYourTurn) => tr!("It is not your turn."),
        LogLine::Refused(Refusal::IllegalMove) => tr!("That cell is taken."),
        LogLine::Lost => tr!("The connection is lost. Trying to return…"),
        LogLine::Ended(error) => super::net::error(error),
    }
}

fn announcement(announcement: &Announcement, size: Size) -> String {
    match announcement {
        Announcement::Arrived(who) => tr!("{name} comes to the table.", name = player(who)),
        Announcement::Left(who) => tr!("{name} leaves the table.", name = player(who)),
        Announcement::Dropped(who) => {
            tr!(
                "{name} has no connection, and {seconds} seconds to return.",
                name = player(who),
                seconds = RETURN_TIME.as_secs()
            )
        }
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

/// Each with its heading.
pub fn rules(rules: MatchRules, is_network: bool) -> [(String, String); 6] {
    let seconds = SIGN_UP_TIME.as_secs();
    let starter = match rules.starter {
        NextStarter::Winner => tr!("The winner starts."),
        NextStarter::InTurn => tr!("Whoever went second starts."),
    };
    let next_game = tr!(
        "Rematch keeps the players, their colours and the score. Without it, whoever starts has {seconds} seconds to pick a colour first.",
        seconds = seconds
    );
    let return_time = is_network
        .then(|| tr!("After a lost connection you have {seconds} seconds to return.", seconds = RETURN_TIME.as_secs()));
    [
        (
            tr!("Signing up"),
            tr!(
                "Each player picks a colour of the rainbow, and whoever picks first moves first. If the second seat stays free for {seconds} seconds, the rainbow resets.",
                seconds = seconds
            ),
        ),
        (
            tr!("Playing"),
            tr!(
                "Take turns to click a sphere. The first to fill a straight line right across the cube, in any direction, has won."
            ),
        ),
        (
            tr!("Looking"),
            tr!(
                "Drag to turn the cube, and scroll to zoom. The player to move may click a plane to slice the cube another way."
            ),
        ),
        (
            time_control(rules.clock),
            sentences([
                Some(tr!("You lose if your clock runs out, or if you resign or leave the table.")),
                return_time,
            ]),
        ),
        (tr!("Taking a move back"), tr!("Either player may ask for it, and the other may agree.")),
        (tr!("The next game"), [starter, next_game].join(" ")),
    ]
}
