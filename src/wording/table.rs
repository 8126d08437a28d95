//! What is said at the Tic⁴ table.

use super::game::{self, forfeit, player};
use crate::app::{Connection, LogLine, TableSession};
use crate::i18n::tr;
use crate::rules::Size;
use crate::series::table::{
    Announcement, Colour, Phase, RETURN_TIME, Refusal, SIGN_UP_TIME, SeatedPlayer, TURN_TIME, WARNING_TIME,
};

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

pub fn status(session: &TableSession) -> String {
    let state = session.state();
    let name = |id| state.visitor(id).map(|visitor| player(&visitor.identity)).unwrap_or_default();
    match (session.connection(), &state.phase, &state.round) {
        (Connection::Lost, ..) => tr!("The connection is lost. Trying to return…"),
        (Connection::Ended(error), ..) => super::net::error(error),
        (_, Phase::Playing, Some(round)) => game::record_status(&round.record),
        (_, phase, round) => {
            let next = match (phase, session.picker()) {
                (Phase::Reserved(winner), _) => tr!("{name} has first pick", name = name(*winner)),
                (Phase::Waiting(first), picker) if session.people().count() == 1 && first.visitor == picker => {
                    tr!("Waiting for an opponent")
                }
                (_, picker) => tr!("{name}, pick a colour", name = picker.map(name).unwrap_or_default()),
            };
            round.iter().map(|round| game::record_status(&round.record)).chain([next]).collect::<Vec<_>>().join("\n")
        }
    }
}

/// The log's last line, if it is one that a player must not miss.
pub fn warning(session: &TableSession) -> Option<String> {
    use Announcement::*;
    let is_warning =
        |line: &&LogLine| matches!(line, LogLine::Refused(_) | LogLine::Announced(TimeIsShort(_) | Dropped(_) | Reset));
    session.log().last().filter(is_warning).map(|line| log_line(line, session.state().size))
}

/// What stands under a sitter's name.
pub fn seat(seated: &SeatedPlayer, session: &TableSession) -> String {
    let visitor = seated.visitor.and_then(|id| session.state().visitor(id));
    let is_you = session.people().count() == 1 && session.people().next() == visitor;
    let notes = [
        Some(colour(seated.colour)),
        seated.identity.level().map(game::level),
        is_you.then(|| tr!("You")),
        visitor.filter(|visitor| visitor.away).map(|_| tr!("Connection lost")),
    ];
    notes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

pub fn countdown(phase: &Phase, seconds: u64) -> String {
    let time = format!("{}:{:02}", seconds / 60, seconds % 60);
    match phase {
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
        Announcement::Reset => tr!("The rainbow is reset."),
        Announcement::FirstPick(who) => tr!("{name} has first pick.", name = player(who)),
        Announcement::Moved(who, cell) => game::plays(&player(who), &size.cell_name(*cell)),
        Announcement::TimeIsShort(who) => {
            tr!("{name} has {seconds} seconds left to move.", name = player(who), seconds = WARNING_TIME.as_secs())
        }
        Announcement::Forfeited(who, cause) => forfeit(&player(who), *cause),
        Announcement::Won(who) => tr!("The game goes to {name}.", name = player(who)),
        Announcement::Drawn => tr!("The game is drawn."),
    }
}

/// Each with its heading.
pub fn rules() -> [(String, String); 5] {
    let (seconds, minutes) = (SIGN_UP_TIME.as_secs(), TURN_TIME.as_secs() / 60);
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
            tr!("Forfeits"),
            tr!(
                "You lose if you make no move for {minutes} minutes, leave the table, or quit at the control box.",
                minutes = minutes
            ),
        ),
        (
            tr!("The next game"),
            tr!(
                "The winner has first pick for {seconds} seconds. After a draw, or if one person took both seats, nobody does.",
                seconds = seconds
            ),
        ),
    ]
}
