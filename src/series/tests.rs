use proptest::prelude::*;

use super::*;
use crate::rules::samples::DRAW_ON_FOUR;

/// On 3×3×3, whoever starts wins.
const STARTER_WINS: &str = "Aa1 Ba1 Ab1 Bb1 Ac1";

/// Drives a series as the window does, and keeps the search that it asked for.
struct Script {
    series: Series,
    search: Option<Request>,
    effects: Vec<Effect>,
}

impl Script {
    fn new(size: Size, options: Options) -> Script {
        let (series, effects) = Series::start(SeriesState::new(size, options));
        let mut script = Script { series, search: None, effects };
        script.follow_effects();
        script
    }

    fn friends() -> Script {
        Script::new(Size::Three, friends())
    }

    fn computer() -> Script {
        Script::new(Size::Three, Options::default())
    }

    fn follow_effects(&mut self) {
        for effect in &self.effects {
            match effect {
                Effect::Search(request, ..) => self.search = Some(*request),
                Effect::CancelSearch => self.search = None,
                Effect::Ended(_) | Effect::Changed => {}
            }
        }
    }

    fn send(&mut self, event: Event) -> &mut Script {
        self.effects = self.series.handle(event);
        self.follow_effects();
        self
    }

    /// Words are commands, or moves by whoever is to move.
    fn run(&mut self, script: &str) -> &mut Script {
        for word in script.split_whitespace() {
            let event = match word {
                "new" => Event::New,
                "next" => Event::NextGame,
                "undo" => Event::Undo,
                "redo" => Event::Redo,
                name => self.move_event(self.cell(name)),
            };
            self.send(event);
        }
        self
    }

    fn move_event(&mut self, cell: Cell) -> Event {
        self.search.take().map_or(Event::Play(cell), |request| Event::Answer(request, cell))
    }

    fn cell(&self, name: &str) -> Cell {
        self.record().size().parse_cell(name).unwrap()
    }

    fn record(&self) -> &SeriesState {
        self.series.record()
    }

    fn moves(&self) -> String {
        self.record().game.notation()
    }

    fn score(&self) -> [u32; 3] {
        let score = self.record().score();
        [score.wins.player1, score.wins.player2, score.draws]
    }

    fn starters_of_three_games(&mut self) -> [Player; 3] {
        [(); 3].map(|()| {
            let starter = self.record().started_by;
            self.run(STARTER_WINS).run("next");
            starter
        })
    }
}

fn friends() -> Options {
    Options { opponent: Opponent::Human, ..Options::default() }
}

#[test]
fn a_win_scores_and_stays_until_the_next_game() {
    let mut script = Script::friends();
    script.run(STARTER_WINS);
    assert_eq!(script.effects, [Effect::Changed, Effect::Ended(GameResult::Win(Player::One))]);
    assert_eq!(script.run("Cc3").effects, []);
    assert_eq!((script.moves().as_str(), script.score()), (STARTER_WINS, [1, 0, 0]));
    script.run("next");
    assert_eq!((script.moves().as_str(), script.score()), ("", [1, 0, 0]));
    assert_eq!(script.run(STARTER_WINS).score(), [1, 1, 0]);
}

#[test]
fn a_draw_is_counted_apart() {
    let mut script = Script::new(Size::Four, friends());
    assert_eq!(script.run(DRAW_ON_FOUR).effects, [Effect::Changed, Effect::Ended(GameResult::Draw)]);
    assert_eq!(script.run("next").score(), [0, 0, 1]);
}

#[test]
fn events_out_of_place_change_nothing() {
    assert_eq!(Script::friends().run("undo redo Aa1 Aa1 next").moves(), "Aa1");
    let mut script = Script::computer();
    let out_of_turn = Event::Play(script.cell("Bb2"));
    assert_eq!(script.run("Aa1").send(out_of_turn).effects, []);
}

#[test]
fn the_start_alternates_until_new() {
    let mut script = Script::friends();
    assert_eq!(script.starters_of_three_games(), [Player::One, Player::Two, Player::One]);
    script.run("Aa1 new");
    assert_eq!(script.record(), &SeriesState::new(Size::Three, friends()));
}

#[test]
fn absolute_order_keeps_the_starter() {
    let options = Options { starter: Player::Two, absolute_order: true, ..friends() };
    assert_eq!(Script::new(Size::Three, options).starters_of_three_games(), [Player::Two; 3]);
}

#[test]
fn a_new_order_waits_for_the_next_game_once_a_person_has_moved() {
    let second_starts = Event::Configure(Options { starter: Player::Two, ..friends() });
    assert_eq!(Script::friends().send(second_starts.clone()).record().started_by, Player::Two);

    let mut script = Script::friends();
    script.run(STARTER_WINS).run("next Aa1").send(second_starts);
    assert_eq!((script.moves().as_str(), script.record().next_starter), ("Aa1", Player::Two));
}

#[test]
fn turning_absolute_order_off_passes_the_start_on() {
    let mut script = Script::new(Size::Three, Options { absolute_order: true, ..friends() });
    script.run("Aa1").send(Event::Configure(friends()));
    assert_eq!(script.record().next_starter, Player::Two);
}

#[test]
fn undo_between_people_takes_back_one_move_and_its_point() {
    let mut script = Script::friends();
    script.run(STARTER_WINS).run("undo");
    assert_eq!((script.moves().as_str(), script.score()), ("Aa1 Ba1 Ab1 Bb1", [0, 0, 0]));
    assert_eq!(script.run("redo").score(), [1, 0, 0]);
}

#[test]
fn undo_against_the_computer_returns_to_the_persons_turn() {
    let mut script = Script::computer();
    assert_eq!(script.run("Aa1 Ba1 Ab1 Bb1 undo").moves(), "Aa1 Ba1");
    assert_eq!(script.run("redo").moves(), "Aa1 Ba1 Ab1 Bb1");
    assert_eq!(script.search, None);
    assert_eq!(script.run("Cc3 undo").moves(), "Aa1 Ba1 Ab1 Bb1");
    assert_eq!(script.search, None);
    assert!(script.run("redo").search.is_some());
}

#[test]
fn the_computers_opening_move_cannot_be_undone() {
    let mut script = Script::new(Size::Three, Options { starter: Player::Two, ..Options::default() });
    assert!(!script.run("Bb2").series.can_undo());
    assert_eq!(script.run("Aa1 Ab1 undo undo").moves(), "Bb2");
}

#[test]
fn a_new_move_forgets_what_was_undone() {
    assert_eq!(Script::friends().run("Aa1 Ab1 undo Ac1 redo").moves(), "Aa1 Ac1");
}

#[test]
fn a_late_answer_is_dropped() {
    let restore = Event::Restore(SeriesState::new(Size::Three, Options::default()));
    for interruption in [Event::New, Event::Undo, restore] {
        let mut script = Script::computer();
        let late = Event::Answer(script.run("Aa1").search.unwrap(), script.cell("Bb2"));
        assert!(script.send(interruption).effects.contains(&Effect::CancelSearch));
        assert_eq!(script.send(late.clone()).moves(), "");
        assert_eq!(script.run("Ab1").send(late).moves(), "Ab1");
    }
}

#[test]
fn changing_the_opponent_hands_over_the_turn() {
    let mut script = Script::computer();
    assert_eq!(script.run("Aa1").send(Event::Configure(friends())).search, None);
    assert!(script.send(Event::Configure(Options::default())).search.is_some());
}

#[test]
fn another_size_restarts_the_game_and_keeps_the_score() {
    let mut script = Script::friends();
    assert_eq!(script.run("Aa1").send(Event::Resize(Size::Three)).moves(), "Aa1");
    script.run("undo").run(STARTER_WINS).send(Event::Resize(Size::Five));
    assert_eq!((script.record().size(), script.score()), (Size::Five, [1, 0, 0]));
    script.run("Ee5").send(Event::Resize(Size::Four));
    assert_eq!((script.moves().as_str(), script.record().started_by), ("", Player::Two));
}

#[test]
fn names_are_tidied() {
    assert_eq!(tidy_name("  Ján\t<b>Ľ</b>\0\n"), "Ján <b>Ľ</b>");
}

fn any_event() -> impl Strategy<Value = Event> {
    let options = any::<[bool; 3]>().prop_map(|[human, second, absolute_order]| Options {
        opponent: if human { Opponent::Human } else { Opponent::Computer },
        starter: if second { Player::Two } else { Player::One },
        absolute_order,
        ..Options::default()
    });
    prop_oneof![
        12 => (0..27usize).prop_map(|index| Event::Play(Cell::from_index(index))),
        4 => prop::sample::select(vec![Event::Undo, Event::Redo, Event::NextGame]),
        1 => options.prop_map(Event::Configure),
    ]
}

proptest! {
    #[test]
    fn a_search_runs_exactly_on_the_computers_turn(events in prop::collection::vec(any_event(), 0..200)) {
        let mut script = Script::computer();
        for event in events {
            let event = if let Event::Play(cell) = event { script.move_event(cell) } else { event };
            script.send(event);
            let computer_to_move = script.record().player_to_move() != script.record().person_to_move();
            prop_assert_eq!(script.search.is_some(), computer_to_move);
        }
    }
}
