//! Whatever the inputs, kills and restarts: every finished game is in the history exactly once, under the right
//! players, and no series vanishes unless the user cleared it.
//!
//! The test keeps its own account from what it does and from what the board shows.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use ttt3d_core::level::Level;
use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Game, PerSide, Size};
use ttt3d_core::series::{Identity, Opponent, Options, PerPlayer, Player, SeriesState};
use ttt3d_core::table::Colour;

use super::driver::*;
use crate::app::open_file::OpenFile;
use crate::app::*;

#[derive(Clone, Debug)]
enum ScriptStep {
    /// By whoever is to move. The number chooses among the empty cells, unless a line can be filled.
    Move(usize),
    Action(Action),
    Classic(ClassicInput),
    Level(Level),
    Opponent,
    Name(Player, &'static str),
    Open(Size),
    Resume(usize),
    Discard(usize),
    Clear,
    /// A game at the table, which ends by time or by leaving.
    TableGame {
        leaves: bool,
    },
    Back,
    Wait(u64),
}

fn any_step() -> impl Strategy<Value = ScriptStep> {
    use Action::*;
    use prop::sample::select;
    let size = || select(vec![Size::Three, Size::Three, Size::Four]);
    prop_oneof![
        60 => (0..64usize).prop_map(ScriptStep::Move),
        12 => select(vec![New, Undo, Undo, Undo, Redo, Hint, Review, Puzzles]).prop_map(ScriptStep::Action),
        8 => select(vec![ClassicInput::NextGame, ClassicInput::NextGame, ClassicInput::BringBack]).prop_map(ScriptStep::Classic),
        2 => size().prop_map(|size| ScriptStep::Classic(ClassicInput::Resize(size))),
        4 => select(Level::ALL.to_vec()).prop_map(ScriptStep::Level),
        1 => Just(ScriptStep::Opponent),
        2 => (select(Player::BOTH.to_vec()), select(vec!["", "Ann", "Bob"])).prop_map(|(player, name)| ScriptStep::Name(player, name)),
        1 => size().prop_map(ScriptStep::Open),
        2 => (0..8usize).prop_map(ScriptStep::Resume),
        1 => prop_oneof![3 => (0..8usize).prop_map(ScriptStep::Discard), 1 => Just(ScriptStep::Clear)],
        1 => any::<bool>().prop_map(|leaves| ScriptStep::TableGame { leaves }),
        6 => Just(ScriptStep::Back),
        5 => (0..3000u64).prop_map(ScriptStep::Wait),
    ]
}

/// The players, and the moves.
type Finished = (PerSide<Identity>, Game);

struct Model {
    home: Home,
    driver: Option<Driver>,
    history: Vec<Finished>,
    /// Series that have left the board, and that the user has not deleted.
    owed: Vec<SeriesState>,
    /// The endings that the game on the board has had while this window was open.
    endings: Vec<Game>,
}

impl Model {
    fn new() -> Model {
        let home = Home::new();
        let mut driver = home.start();
        driver.send(ClassicInput::Resize(Size::Three));
        Model { home, driver: Some(driver), history: Vec::new(), owed: Vec::new(), endings: Vec::new() }
    }

    fn driver(&mut self) -> &mut Driver {
        self.driver.as_mut().unwrap()
    }

    /// `kill` is the number of the step's writes that reach the disk.
    fn take(&mut self, step: &ScriptStep, kill: Option<usize>) {
        let (before, was_offered) = (self.driver().series().clone(), self.driver().classic().replaced().is_some());
        let is_classic = self.driver().app.shown::<Classic>().is_some();
        self.apply(step);
        let after = self.driver().series().clone();

        let is_replaced = match step {
            ScriptStep::Action(Action::New) => is_classic,
            ScriptStep::Action(Action::Undo) => is_classic && was_offered,
            ScriptStep::Classic(ClassicInput::BringBack) | ScriptStep::Resume(_) => after != before,
            ScriptStep::Classic(ClassicInput::Resize(size)) => *size != before.size(),
            ScriptStep::Opponent | ScriptStep::Open(_) => true,
            ScriptStep::Name(player, name) => {
                let is_person = *player == Player::One || before.options.opponent == Opponent::Human;
                is_person && !["", name].contains(&before.options.names[*player].as_str())
            }
            _ => false,
        };
        if is_replaced || after.earlier_score != before.earlier_score {
            self.endings.clear();
        }
        if is_replaced {
            self.owed.extend([before.clone()].into_iter().filter(|series| !series.is_blank()));
            self.endings.extend(after.result().map(|_| after.game.clone()));
        } else {
            assert!(after.earlier_score == before.earlier_score || after.earlier_score == before.score());
        }

        let has_ended = matches!(step, ScriptStep::Move(_)) && before.result().is_none() && after.result().is_some();
        let mut finished =
            (has_ended && !self.endings.contains(&after.game)).then(|| (players(&before), after.game.clone()));
        self.endings.extend(finished.iter().map(|(_, game)| game.clone()));
        match kill {
            Some(writes) => {
                let resumed = self.kill_after(writes);
                assert!(
                    resumed == after
                        || resumed == before
                        || resumed.is_blank() && (is_replaced || after.is_blank() || before.is_blank())
                );
                // A last move that never reached the disk is still to be made.
                finished.take_if(|_| resumed != after);
            }
            None => _ = self.driver().settle(),
        }
        self.history.extend(finished);
        self.check();
    }

    /// Leaves the last input's writes undone.
    fn apply(&mut self, step: &ScriptStep) {
        let (unfinished, mut options) = (self.home.unfinished(), self.driver().series().options.clone());
        let listed = |index: usize| unfinished.get(index % unfinished.len().max(1)).cloned().map(Box::new);
        let input: Input = match step.clone() {
            ScriptStep::Move(number) => {
                let position = *self.driver().board().game.position();
                let empty = position.empty_cells();
                let cell =
                    position.threats(position.side_to_move()).first().or(empty.iter().nth(number % empty.len().max(1)));
                self.driver().move_input(cell.unwrap_or_default())
            }
            ScriptStep::Action(action) => action.into(),
            ScriptStep::Classic(input) => input.into(),
            ScriptStep::Level(level) => ClassicInput::Configure(Options { level, ..options }).into(),
            ScriptStep::Opponent => {
                let opponent = if options.opponent == Opponent::Human { Opponent::Computer } else { Opponent::Human };
                ClassicInput::Configure(Options { opponent, ..options }).into()
            }
            ScriptStep::Name(player, name) => {
                options.names[player] = name.into();
                ClassicInput::Configure(options).into()
            }
            ScriptStep::Open(size) => {
                let options = Options {
                    names: PerPlayer { player1: "Eve".into(), player2: String::new() },
                    ..Options::default()
                };
                let path = self
                    .home
                    .write_game("file", SeriesState { game: game(size, "Aa1 Bb1"), ..SeriesState::new(size, options) });
                self.driver().send_only(Input::Open(path));
                self.driver().run_one(is::<OpenFile>);
                Input::Tick
            }
            ScriptStep::Resume(index) => {
                self.driver().send(Action::History);
                listed(index).map_or(HistoryInput::Close, HistoryInput::Resume).into()
            }
            ScriptStep::Discard(index) => {
                if let Some(stored) = listed(index) {
                    self.owed.retain(|series| *series != stored.game.series);
                    self.driver().send(Action::History).send(HistoryInput::Discard(stored)).say_yes();
                }
                HistoryInput::Close.into()
            }
            ScriptStep::Clear => {
                (self.history, self.owed) = Default::default();
                self.driver().send(Action::History).send(HistoryInput::Clear).say_yes();
                HistoryInput::Close.into()
            }
            ScriptStep::TableGame { leaves } => {
                let driver = self.driver().send(Action::Table).send(TableInput::Pick(Colour::Red));
                driver.send(TableInput::Pick(Colour::Blue)).play("Cc3");
                let players = driver.app.table().unwrap().state().round.clone().unwrap().record.players;
                if leaves {
                    driver.send(Input::Back).say_yes()
                } else {
                    driver.wait(180_000)
                };
                self.history.push((players, game(Size::Four, "Cc3")));
                Input::Back
            }
            ScriptStep::Back => Input::Back,
            ScriptStep::Wait(time) => {
                self.driver().wait(time);
                Input::Tick
            }
        };
        self.driver().send_only(input);
    }

    fn kill_after(&mut self, writes: usize) -> SeriesState {
        (0..writes).for_each(|_| _ = self.driver().write_one());
        self.driver = None;
        self.driver = Some(self.home.start());
        let resumed = self.driver().series().clone();
        self.endings = Vec::from_iter(resumed.result().map(|_| resumed.game.clone()));
        resumed
    }

    fn check(&mut self) {
        let history: Vec<_> =
            self.home.history().into_iter().map(|entry| (entry.record.players, entry.record.game)).collect();
        assert_eq!(history, self.history);
        let (on_board, listed) = (self.driver().series().clone(), self.home.unfinished());
        self.owed.retain(|series| *series != on_board);
        for series in &self.owed {
            assert!(listed.iter().any(|stored| stored.game.series == *series), "{series:?} has vanished");
        }
        assert!(self.driver().app.notices().is_empty());
    }
}

/// Of a game whose last move is made from this state.
fn players(before: &SeriesState) -> PerSide<Identity> {
    let level =
        before.lowest_difficulty.map_or(before.options.level, |lowest| lowest.level().min(before.options.level));
    PerSide::from_fn(|side| Options { level, ..before.options.clone() }.identity(before.player_on(side)))
}

fn config() -> Config {
    let default = Config::default();
    // PROPTEST_RNG_SEED and PROPTEST_CASES run others, or more.
    let rng_seed = if default.rng_seed == RngSeed::Random { RngSeed::Fixed(1) } else { default.rng_seed };
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { default.cases } else { 48 };
    Config { rng_seed, cases, failure_persistence: None, ..default }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn nothing_that_was_earned_is_lost_or_counted_twice(
        steps in prop::collection::vec((any_step(), prop::option::weighted(0.12, 0..4usize)), 0..300),
    ) {
        let mut model = Model::new();
        for (step, kill) in &steps {
            model.take(step, *kill);
        }
    }
}
