use super::*;
use crate::level::Level;
use crate::rules::samples::DRAW_ON_FOUR;
use crate::rules::{Side, Size};

/// On 3×3×3, whoever starts wins.
const STARTER_WINS: &str = "Aa1 Ba1 Ab1 Bb1 Ac1";

struct Script {
    series: Series,
    effects: Vec<SeriesEffect>,
}

impl Script {
    fn new(size: Size, options: Options) -> Script {
        Script { series: Series::new(SeriesState::new(size, options)), effects: Vec::new() }
    }

    fn friends() -> Script {
        Script::new(Size::Three, friends())
    }

    fn computer() -> Script {
        Script::new(Size::Three, Options::default())
    }

    fn send(&mut self, event: SeriesEvent) -> &mut Script {
        self.effects = self.series.handle(event);
        self
    }

    /// The words of a script are commands, or moves by whoever is to move.
    fn run(&mut self, script: &str) -> &mut Script {
        for word in script.split_whitespace() {
            let event = match word {
                "next" => SeriesEvent::NextGame,
                "undo" => SeriesEvent::Undo,
                "redo" => SeriesEvent::Redo,
                name => self.move_event(self.cell(name)),
            };
            self.send(event);
        }
        self
    }

    fn move_event(&self, cell: Cell) -> SeriesEvent {
        if self.is_thinking() { SeriesEvent::Answer(cell) } else { SeriesEvent::Play(cell) }
    }

    fn is_thinking(&self) -> bool {
        self.state().computer_to_move().is_some()
    }

    fn cell(&self, name: &str) -> Cell {
        self.state().size().parse_cell(name).unwrap()
    }

    fn state(&self) -> &SeriesState {
        self.series.state()
    }

    fn moves(&self) -> String {
        self.state().game.notation()
    }

    /// Gives player 1's wins, player 2's wins and the draws.
    fn score(&self) -> [u32; 3] {
        let score = self.state().score();
        [score.wins.player1, score.wins.player2, score.draws]
    }

    fn starters_of_three_games(&mut self) -> Vec<Player> {
        let mut starters = Vec::new();
        for _ in 0..3 {
            starters.push(self.state().started_by);
            self.run(STARTER_WINS).run("next");
        }
        starters
    }
}

fn friends() -> Options {
    Options { opponent: Opponent::Human, ..Options::default() }
}

#[test]
fn a_win_scores_and_stays_until_the_next_game() {
    let mut script = Script::friends();
    script.run(STARTER_WINS);
    assert_eq!(script.effects, [SeriesEffect::Moved, SeriesEffect::Ended]);
    assert_eq!(script.run("Cc3").effects, []);
    assert_eq!(script.moves(), STARTER_WINS);
    assert_eq!(script.score(), [1, 0, 0]);
    script.run("next");
    assert_eq!(script.moves(), "");
    assert_eq!(script.score(), [1, 0, 0]);
    assert_eq!(script.run(STARTER_WINS).score(), [1, 1, 0]);
}

#[test]
fn a_draw_is_counted_apart() {
    let mut script = Script::new(Size::Four, friends());
    assert_eq!(script.run(DRAW_ON_FOUR).effects, [SeriesEffect::Moved, SeriesEffect::Ended]);
    assert_eq!(script.run("next").score(), [0, 0, 1]);
}

#[test]
fn events_out_of_place_change_nothing() {
    assert_eq!(Script::friends().run("undo redo Aa1 Aa1 next").moves(), "Aa1");
    let mut script = Script::computer();
    let out_of_turn = SeriesEvent::Play(script.cell("Bb2"));
    assert_eq!(script.run("Aa1").send(out_of_turn).effects, []);
}

#[test]
fn the_start_alternates() {
    let mut script = Script::friends();
    assert_eq!(script.starters_of_three_games(), [Player::One, Player::Two, Player::One]);
}

#[test]
fn absolute_order_keeps_the_starter() {
    let options = Options { starter: Player::Two, absolute_order: true, ..friends() };
    assert_eq!(Script::new(Size::Three, options).starters_of_three_games(), [Player::Two; 3]);
}

#[test]
fn a_new_order_waits_for_the_next_game_once_a_person_has_moved() {
    let second_starts = SeriesEvent::Configure(Options { starter: Player::Two, ..friends() });
    assert_eq!(Script::friends().send(second_starts.clone()).state().started_by, Player::Two);

    let mut script = Script::friends();
    script.run(STARTER_WINS).run("next Aa1").send(second_starts);
    assert_eq!(script.moves(), "Aa1");
    assert_eq!(script.state().next_starter, Player::Two);
}

#[test]
fn turning_absolute_order_off_passes_the_start_on() {
    let mut script = Script::new(Size::Three, Options { absolute_order: true, ..friends() });
    script.run("Aa1").send(SeriesEvent::Configure(friends()));
    assert_eq!(script.state().next_starter, Player::Two);
}

#[test]
fn undo_between_people_takes_back_one_move_and_its_point() {
    let mut script = Script::friends();
    script.run(STARTER_WINS).run("undo");
    assert_eq!(script.moves(), "Aa1 Ba1 Ab1 Bb1");
    assert_eq!(script.score(), [0, 0, 0]);
    assert_eq!(script.run("redo").score(), [1, 0, 0]);
}

#[test]
fn undo_against_the_computer_returns_to_the_persons_turn() {
    let mut script = Script::computer();
    assert_eq!(script.run("Aa1 Ba1 Ab1 Bb1 undo").moves(), "Aa1 Ba1");
    assert_eq!(script.run("redo").moves(), "Aa1 Ba1 Ab1 Bb1");
    assert!(!script.is_thinking());
    assert_eq!(script.run("Cc3 undo").moves(), "Aa1 Ba1 Ab1 Bb1");
    assert!(!script.is_thinking());
    assert!(script.run("redo").is_thinking());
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
fn an_ending_that_comes_again_after_undo_is_no_new_game() {
    let mut script = Script::friends();
    assert_eq!(script.run(STARTER_WINS).run("undo redo").effects, [SeriesEffect::Moved]);
    assert_eq!(script.run("undo Ac1").effects, [SeriesEffect::Moved]);
    assert_eq!(script.run("undo Cc3 Bc1").effects, [SeriesEffect::Moved, SeriesEffect::Ended]);
}

fn at(level: Level) -> Options {
    Options { level, ..Options::default() }
}

#[test]
fn a_game_counts_at_the_lowest_level_that_a_move_was_made_at() {
    use Level::{Easy, Hard, Medium, VeryEasy, VeryHard};
    for (levels, counted) in [
        ([VeryEasy, VeryEasy, VeryHard], VeryEasy),
        ([VeryHard, Easy, VeryHard], Easy),
        ([Hard, Hard, Easy], Easy),
        ([Hard, Hard, Hard], Hard),
    ] {
        let mut script = Script::new(Size::Three, at(VeryEasy));
        for (level, moves) in levels.into_iter().zip(["Aa1 Ba1", "Ab1 Bb1", "Ac1"]) {
            script.send(SeriesEvent::Configure(at(VeryEasy))).send(SeriesEvent::Configure(at(level))).run(moves);
        }
        script.send(SeriesEvent::Configure(at(Medium)));
        assert_eq!(script.state().record().level(), Some(counted), "{levels:?}");
        assert_eq!(script.run("next").state().record().level(), Some(Medium));
    }
}

#[test]
fn a_level_that_is_chosen_before_the_persons_first_move_opens_the_game_itself() {
    let second = |level| Options { starter: Player::Two, ..at(level) };
    let mut script = Script::new(Size::Three, second(Level::Easy));
    assert_eq!(script.run("Bb2").send(SeriesEvent::Configure(second(Level::Hard))).moves(), "");
    assert_eq!(script.state().counted_difficulty().level(), Level::Hard);
}

#[test]
fn a_score_stays_only_with_the_same_players() {
    let with = |opponent, first: &str, second: &str| Options {
        opponent,
        names: PerPlayer { player1: first.into(), player2: second.into() },
        ..Options::default()
    };
    let computer = Opponent::Computer;
    let human = Opponent::Human;
    for (old, new, is_same) in [
        (with(computer, "", ""), with(human, "", ""), false),
        (with(human, "Ann", "Bob"), with(human, "Ann", "Eve"), false),
        (with(human, "Ann", "Bob"), with(human, "Bob", "Ann"), false),
        (with(computer, "Ann", ""), with(computer, "", ""), false),
        (with(human, "", "Bob"), with(human, "Ann", "Bob"), false),
        (with(human, "", "bob"), with(human, "", "Bob"), true),
        (with(computer, "Ann", "Hal"), with(computer, "Ann", "Robot"), true),
    ] {
        assert_eq!(old.has_same_players(&new), is_same, "{old:?} {new:?}");
    }
}

#[test]
fn a_forfeit_ends_a_game_and_undo_lifts_it() {
    let mut script = Script::friends();
    let forfeit = Some(Forfeit { loser: Side::First, cause: Cause::Time });
    let record = GameRecord { forfeit, ..script.run("Aa1").state().record() };
    script.series = Series::new(SeriesState::of_record(&record));
    assert_eq!(script.run("Bb2").moves(), "Aa1");
    assert_eq!(script.score(), [0, 1, 0]);
    assert_eq!(script.run("undo").moves(), "Aa1");
    assert_eq!(script.score(), [0, 0, 0]);
}

#[test]
fn names_are_tidied() {
    assert_eq!(tidy_name("  Ján\t<b>Ľ</b>\0\n"), "Ján <b>Ľ</b>");
}
