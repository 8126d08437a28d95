//! One guest's [`TableView`], put into words for the page to draw.

use std::time::Instant;

use serde::Serialize;
use ttt3d_app::{Lineup, LogLine};
use ttt3d_core::level::Level;
use ttt3d_core::rules::{Cell, PerSide, Side, Slicing};
use ttt3d_core::table::message::Update;
use ttt3d_core::table::view::{Connection, Countdown, SeatView, TableControl, TablePrompt, TableView};
use ttt3d_core::table::{Announcement, Colour, Intent, TurnNumber, VisitorId};

use crate::i18n::tr;
use crate::paint::{Rgb, tint};
use crate::wording::table::{self as words, TableRule};
use crate::wording::{game, page, text};

/// The buttons that stand in a row below the board, where they are shown.
const ACTIONS: [TableControl; 6] = [
    TableControl::Agree,
    TableControl::Decline,
    TableControl::Rematch,
    TableControl::CallOff,
    TableControl::TakeBack,
    TableControl::Resign,
];
const SIGN_UP_ACTIONS: [TableControl; 3] = [TableControl::PlayBoth, TableControl::FreeSeat, TableControl::PassPick];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct PageView {
    title: String,
    status: String,
    /// What has just happened, for a screen reader.
    news: String,
    /// The part of the news that nobody should miss.
    warning: Option<String>,
    offer: Option<String>,
    board: PageBoard,
    seats: [PageSeat; 2],
    urgent_ms: u128,
    actions: Vec<PageButton>,
    sign_up: Option<PageSignUp>,
    /// Whether the cards and the status tell how the last game was won or drawn.
    shows_result: bool,
    /// The name that the guest has at the table. They cannot change it during a game of theirs.
    name: Option<String>,
    question_before_leaving: Option<String>,
    visitors: String,
    options: String,
    rules: [TableRule; 6],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageBoard {
    edge: usize,
    pieces: PerSide<PagePieces>,
    last_move: Option<Cell>,
    winning_lines: Vec<Vec<Cell>>,
    /// The axis that the planes lie across, while the table decides that.
    planes: Option<usize>,
    turn_planes: PageButton,
    /// It is given while the guest may move, and differs from one turn to the next.
    own_turn: Option<TurnNumber>,
    own_side: Option<usize>,
    advice: Option<String>,
}

#[derive(Serialize)]
struct PagePieces {
    owner: String,
    paint: PagePaint,
    cells: Vec<Cell>,
}

/// The colours are as CSS writes them.
#[derive(Serialize)]
struct PagePaint {
    colour: String,
    ink: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageSeat {
    side: usize,
    name: String,
    detail: String,
    /// A free seat has no piece.
    paint: Option<PagePaint>,
    points: Option<u32>,
    clock: Option<PageClock>,
    is_to_move: bool,
    has_won: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageClock {
    /// The page puts the time in place of `{time}`.
    text: String,
    ms: u32,
    is_running: bool,
}

#[derive(Serialize)]
struct PageSignUp {
    prompt: Option<String>,
    clock: Option<PageClock>,
    rainbow: [PageArc; Colour::ALL.len()],
    computers: Vec<PageButton>,
    actions: Vec<PageButton>,
}

#[derive(Serialize)]
struct PageArc {
    button: PageButton,
    paint: PagePaint,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PageButton {
    label: String,
    /// A button without intents is greyed out.
    intents: Vec<Intent>,
    is_main: bool,
    question: Option<String>,
}

impl PageView {
    pub fn of(update: &Update, you: Option<VisitorId>) -> PageView {
        let now = Instant::now();
        let view = &TableView {
            state: &update.state,
            own: you.as_slice(),
            named_picker: None,
            is_host: false,
            is_network: true,
            connection: Connection::Up,
            countdown: Countdown::of(update, now),
            now,
        };
        let word = |announcement: &Announcement| words::announcement(announcement, view.state.size);
        let is_warning = |announcement: &&Announcement| LogLine::Announced((*announcement).clone()).is_warning();
        // The buttons that answer a request take the place of the one that made it.
        let has_room = |&control: &TableControl| control != TableControl::TakeBack || view.open_offer().is_none();
        let own_name = view.people().next().map(|person| person.identity.given_name().to_owned());
        PageView {
            title: page::title(view),
            status: page::status(view),
            news: text::sentences(update.announcements.iter().map(word).map(Some)),
            warning: update.announcements.iter().rfind(is_warning).map(word),
            offer: view.open_offer().as_ref().map(words::offer),
            board: PageBoard::of(view),
            seats: view.seats().map(|seat| PageSeat::of(&seat, update)),
            urgent_ms: view.urgent_time().as_millis(),
            actions: shown_buttons(ACTIONS.into_iter().filter(has_room), view),
            sign_up: view.shows_rainbow().then(|| PageSignUp::of(view, update)),
            shows_result: view.displayed_round().is_some_and(|round| round.record.outcome().is_some()),
            name: if view.has_player() { None } else { own_name },
            question_before_leaving: view.forfeiting_player().map(|_| page::question_before_leaving()),
            visitors: words::visitors(&view.visitors()),
            options: words::options(view.options()),
            rules: page::rules(view.options().rules),
        }
    }
}

impl PageBoard {
    fn of(view: &TableView) -> PageBoard {
        let game = view.game();
        let position = game.position();
        let round = view.state.shown_round();
        let names = game::names(&Lineup::of_table(round));
        let pieces = PerSide::from_fn(|side| PagePieces {
            owner: names[side].clone(),
            paint: PagePaint::of(round.map_or(Colour::Blue, |round| round.colours[side])),
            cells: position.pieces(side).iter().collect(),
        });
        PageBoard {
            edge: game.size().edge(),
            pieces,
            last_move: game.moves().last().copied(),
            winning_lines: position.winning_lines().map(|line| line.cells.iter().collect()).collect(),
            planes: view.planes().map(Slicing::axis),
            turn_planes: PageButton::of(TableControl::Planes, view),
            own_turn: if view.may_move() { view.state.turn() } else { None },
            own_side: view.may_move().then(|| side_number(position.side_to_move())),
            advice: page::advice(view),
        }
    }
}

fn side_number(side: Side) -> usize {
    usize::from(side == Side::Second)
}

impl PagePaint {
    fn of(colour: Colour) -> PagePaint {
        let css = |Rgb(value)| format!("#{value:06x}");
        PagePaint { colour: css(tint(colour)), ink: css(tint(colour).contrast()) }
    }
}

impl PageSeat {
    fn of(seat: &SeatView, update: &Update) -> PageSeat {
        let is_running = seat.is_to_move && update.remaining_ms.is_some();
        let clock = update.clocks_ms.map(|times| PageClock { text: "{time}".into(), ms: times[seat.side], is_running });
        PageSeat {
            side: side_number(seat.side),
            name: seat.player.as_ref().map_or_else(|| tr!("Free seat"), |player| game::player(&player.identity)),
            detail: page::seat(seat),
            paint: seat.player.as_ref().map(|player| PagePaint::of(player.colour)),
            points: seat.points,
            clock,
            is_to_move: seat.is_to_move,
            has_won: seat.has_won,
        }
    }
}

impl PageSignUp {
    fn of(view: &TableView, update: &Update) -> PageSignUp {
        let arc = |colour| PageArc {
            button: PageButton::of(TableControl::Colour(colour), view),
            paint: PagePaint::of(colour),
        };
        let clock = |ms| PageClock { text: words::countdown(view.deadline_kind(), "{time}"), ms, is_running: true };
        PageSignUp {
            // The page keeps no history, so it must not speak of one.
            prompt: words::prompt(TablePrompt { is_game_unfinished: false, ..view.prompt() }),
            clock: update.remaining_ms.map(clock),
            rainbow: Colour::ALL.map(arc),
            computers: shown_buttons(Level::ALL.map(TableControl::SeatComputer), view),
            actions: shown_buttons(SIGN_UP_ACTIONS, view),
        }
    }
}

fn shown_buttons(controls: impl IntoIterator<Item = TableControl>, view: &TableView) -> Vec<PageButton> {
    controls.into_iter().filter(|&control| view.shows(control)).map(|control| PageButton::of(control, view)).collect()
}

impl PageButton {
    fn of(control: TableControl, view: &TableView) -> PageButton {
        let intents = if view.allows(control) { view.intents_for(control) } else { Vec::new() };
        PageButton {
            label: text::without_mnemonic(&words::control(control, view)),
            intents: intents.into_iter().map(|own| own.intent).collect(),
            is_main: matches!(control, TableControl::Rematch | TableControl::Agree),
            question: (control == TableControl::Resign).then(page::question_before_resigning),
        }
    }
}
