//! Whatever the inputs, renames, full disks, kills and restarts: every finished game is in the history exactly once,
//! under the right players, each person keeps their lessons, and no series vanishes unless the user cleared it.
//!
//! The test keeps its own account from what it does and from what the board shows.

use std::collections::{BTreeMap, BTreeSet};

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use ttt3d_core::level::Level;
use ttt3d_core::rules::samples::game;
use ttt3d_core::rules::{Cell, Game, PerSide, Side, Size};
use ttt3d_core::series::{GameOrigin, Identity, Opponent, Options, PerPlayer, Player, Rename, SeriesState};
use ttt3d_core::table::Colour;

use super::driver::{Driver, Home, is};
use crate::app::open_file::OpenFile;
use crate::app::{Action, Classic, ClassicInput, HistoryInput, Input, TableInput};
use crate::store::{AllProgress, JsonFile, StoredSeries};

#[derive(Clone, Debug)]
enum ScriptStep {
    /// A move by whoever is to move. The number chooses among the empty cells, unless a line can be filled.
    Move(usize),
    Action(Action),
    Classic(ClassicInput),
    Level(Level),
    Opponent,
    Name(Player, &'static str),
    /// A rename in the statistics, of the person who is playing.
    Rename(&'static str),
    Lesson(u8),
    Open(Size),
    Resume(usize),
    Discard(usize),
    Clear,
    /// A game at the table, which is paused and then left or killed. It is resumed, and ends by time.
    TableGame {
        is_killed: bool,
    },
    Back,
    Wait(u64),
}

#[derive(Clone, Copy, Debug)]
enum Trouble {
    /// The program is killed once so many of the step's writes have reached the disk.
    Kill(usize),
    /// The disk is full during the step, and has room afterwards.
    FullDisk,
}

fn any_trouble() -> impl Strategy<Value = Option<Trouble>> {
    prop::option::weighted(0.18, prop_oneof![2 => (0..4usize).prop_map(Trouble::Kill), 1 => Just(Trouble::FullDisk)])
}

fn any_step() -> impl Strategy<Value = ScriptStep> {
    // A value that is listed more than once is picked more often.
    let actions = vec![
        Action::New,
        Action::Undo,
        Action::Undo,
        Action::Undo,
        Action::Redo,
        Action::Hint,
        Action::Review,
        Action::Puzzles,
    ];
    let player_and_name = (select(Player::BOTH.to_vec()), select(vec!["", "Ann", "ann", "Bob"]));
    let size = || select(vec![Size::Three, Size::Three, Size::Four]);
    prop_oneof![
        60 => (0..64usize).prop_map(ScriptStep::Move),
        12 => select(actions).prop_map(ScriptStep::Action),
        8 => Just(ScriptStep::Classic(ClassicInput::NextGame)),
        2 => size().prop_map(|size| ScriptStep::Classic(ClassicInput::Resize(size))),
        4 => select(Level::ALL.to_vec()).prop_map(ScriptStep::Level),
        1 => Just(ScriptStep::Opponent),
        2 => player_and_name.prop_map(|(player, name)| ScriptStep::Name(player, name)),
        1 => select(vec!["Ann", "Bob", "Cy"]).prop_map(ScriptStep::Rename),
        2 => any::<u8>().prop_map(ScriptStep::Lesson),
        1 => size().prop_map(ScriptStep::Open),
        2 => (0..8usize).prop_map(ScriptStep::Resume),
        1 => prop_oneof![3 => (0..8usize).prop_map(ScriptStep::Discard), 1 => Just(ScriptStep::Clear)],
        1 => any::<bool>().prop_map(|is_killed| ScriptStep::TableGame { is_killed }),
        6 => Just(ScriptStep::Back),
        5 => (0..3000u64).prop_map(ScriptStep::Wait),
    ]
}

#[derive(Debug, PartialEq)]
struct FinishedGame {
    players: PerSide<Identity>,
    game: Game,
}

struct Model {
    home: Home,
    /// There is no driver between a kill and the restart.
    driver: Option<Driver>,
    history: Vec<FinishedGame>,
    /// Series that have left the board, and that the user has not deleted.
    owed: Vec<SeriesState>,
    /// The endings that the game on the board has had while this window was open.
    endings: Vec<Game>,
    /// The lessons of each person, by their key.
    lessons: BTreeMap<Identity, BTreeSet<String>>,
}

impl Model {
    fn new() -> Model {
        let home = Home::new();
        let mut driver = home.start();
        driver.send(ClassicInput::Resize(Size::Three));
        Model {
            home,
            driver: Some(driver),
            history: Vec::new(),
            owed: Vec::new(),
            endings: Vec::new(),
            lessons: BTreeMap::new(),
        }
    }

    fn driver(&mut self) -> &mut Driver {
        self.driver.as_mut().unwrap()
    }

    fn take(&mut self, step: &ScriptStep, trouble: Option<Trouble>) {
        let mut before = self.driver().series().clone();
        let was_offered = self.driver().classic().replaced().is_some();
        let was_classic = self.driver().app.shown::<Classic>().is_some();
        let rename = self.rename_in(step);
        // The writes that this input asks for are left undone, so that trouble can come between them.
        let input = self.prepare(step);
        self.driver().send_only(input);
        let after = self.driver().series().clone();
        if let Some(rename) = &rename {
            before.options.rename(rename);
            self.rename(rename);
        }
        // Which of a rename's files a kill reaches is left to chance, and a lesson is lost only with its one write.
        if matches!(trouble, Some(Trouble::Kill(_))) && (rename.is_some() || matches!(step, ScriptStep::Lesson(_))) {
            self.driver().settle();
        }

        let is_replaced = match step {
            ScriptStep::Action(Action::Undo) => was_classic && was_offered,
            ScriptStep::Resume(_) => after != before,
            ScriptStep::Classic(ClassicInput::Resize(size)) => *size != before.size(),
            ScriptStep::Action(Action::New) | ScriptStep::Opponent | ScriptStep::Open(_) => true,
            ScriptStep::Name(player, name) => is_another_person(&before.options, *player, name),
            _ => false,
        };
        if is_replaced {
            if !before.is_blank() {
                self.owed.push(before.clone());
            }
            self.restart_endings(&after);
        } else if after.earlier_score != before.earlier_score {
            assert_eq!(after.earlier_score, before.score());
            self.endings.clear();
        }

        let has_ended = matches!(step, ScriptStep::Move(_)) && before.result().is_none() && after.result().is_some();
        let is_new_ending = has_ended && !self.endings.contains(&after.game);
        if is_new_ending {
            self.endings.push(after.game.clone());
        }

        let is_step_kept = if let Some(Trouble::Kill(writes)) = trouble {
            let resumed = self.kill_after(writes);
            let may_be_blank = is_replaced || after.is_blank() || before.is_blank();
            let is_expected = resumed == after || resumed == before || (resumed.is_blank() && may_be_blank);
            assert!(is_expected, "{step:?} from {before:?} resumes as {resumed:?}");
            resumed == after
        } else {
            let full_disk = trouble.map(|_| self.home.fill_disk());
            self.driver().settle();
            if full_disk.is_some() {
                drop(full_disk);
                self.driver().wait(3000);
            }
            true
        };
        let is_recorded = match before.origin {
            // The file's game has one result at the most, which another test looks after.
            GameOrigin::Imported => self.home.history().len() > self.history.len(),
            // A last move that never reached the disk is still to be made.
            GameOrigin::Played | GameOrigin::Reopened => is_step_kept,
        };
        if has_ended && (is_new_ending || before.origin == GameOrigin::Imported) && is_recorded {
            self.history.push(FinishedGame { players: players(&before), game: after.game });
        }
        self.check();
    }

    /// Says whom a step gives another name, if anybody.
    fn rename_in(&mut self, step: &ScriptStep) -> Option<Rename> {
        let known = self.driver().app.cx.people();
        let options = self.driver().series().options.clone();
        match *step {
            ScriptStep::Rename(name) => Some(Rename { from: self.driver().app.person(), to: name.into() })
                .filter(|rename| rename.from.given_name() != name),
            ScriptStep::Name(player, name) => {
                let from = options.identity(player);
                let is_new = !name.is_empty() && !known.contains(&Identity::Named(name.into()));
                (matches!(from, Identity::Numbered(_)) && is_new).then(|| Rename { from, to: name.into() })
            }
            _ => None,
        }
    }

    fn rename(&mut self, rename: &Rename) {
        for game in &mut self.history {
            for side in Side::BOTH {
                rename.apply(&mut game.players[side]);
            }
        }
        for series in &mut self.owed {
            series.options.rename(rename);
        }
        let lessons = self.lessons.remove(&rename.from.key()).unwrap_or_default();
        self.lessons.entry(Identity::Named(rename.to.clone()).key()).or_default().extend(lessons);
    }

    /// Does all of a step but its last input, and gives that.
    fn prepare(&mut self, step: &ScriptStep) -> Input {
        let unfinished = self.home.unfinished();
        let mut options = self.driver().series().options.clone();
        match step.clone() {
            ScriptStep::Move(number) => {
                let cell = self.choose_cell(number).unwrap_or_default();
                self.driver().move_input(cell)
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
            ScriptStep::Rename(name) => {
                self.driver().send(Action::History).send_only(HistoryInput::Rename(name.into()));
                HistoryInput::Close.into()
            }
            ScriptStep::Lesson(number) => {
                let person = self.driver().app.person().key();
                self.lessons.entry(person).or_default().insert(number.to_string());
                self.driver().app.cx.change_progress(|progress| progress.lessons.extend([number.to_string()]));
                Input::Tick
            }
            ScriptStep::Open(size) => {
                self.open_file(size);
                Input::Tick
            }
            ScriptStep::Resume(number) => {
                self.driver().send(Action::History);
                match choose_series(&unfinished, number) {
                    Some(stored) => HistoryInput::Resume(stored).into(),
                    None => HistoryInput::Close.into(),
                }
            }
            ScriptStep::Discard(number) => {
                if let Some(stored) = choose_series(&unfinished, number) {
                    self.owed.retain(|series| *series != stored.game.series);
                    self.driver().send(Action::History).send(HistoryInput::Discard(stored)).say_yes();
                }
                HistoryInput::Close.into()
            }
            ScriptStep::Clear => {
                self.history.clear();
                self.owed.clear();
                self.driver().send(Action::History).send(HistoryInput::Clear).say_yes();
                HistoryInput::Close.into()
            }
            ScriptStep::TableGame { is_killed } => {
                self.play_at_table(is_killed);
                Input::Back
            }
            ScriptStep::Back => Input::Back,
            ScriptStep::Wait(time) => {
                self.driver().wait(time);
                Input::Tick
            }
        }
    }

    fn choose_cell(&mut self, number: usize) -> Option<Cell> {
        let position = *self.driver().board().game.position();
        let winning_cell = position.threats(position.side_to_move()).first();
        let empty = position.empty_cells();
        winning_cell.or(empty.iter().nth(number % empty.len().max(1)))
    }

    fn open_file(&mut self, size: Size) {
        let names = PerPlayer { player1: "Eve".into(), player2: String::new() };
        let options = Options { names, ..Options::default() };
        let series = SeriesState { game: game(size, "Aa1 Bb1"), ..SeriesState::new(size, options) };
        let path = self.home.write_game("file", series);
        self.driver().send_only(Input::Open(path));
        self.driver().run_one(is::<OpenFile>);
    }

    fn play_at_table(&mut self, is_killed: bool) {
        let driver = self.driver();
        driver.send(Action::Table).send(TableInput::Pick(Colour::Red)).send(TableInput::Pick(Colour::Blue)).play("Cc3");
        driver.wait(30_000).send(TableInput::Pause(true)).wait(600_000);
        let round = driver.app.table().unwrap().state().round.clone().unwrap();
        if is_killed {
            self.kill_after(0);
        } else {
            driver.send(Input::Back).wait(600_000).send(Action::Table);
        }
        let driver = self.driver();
        driver.send(TableInput::Pause(false)).wait(149_000);
        assert_eq!(driver.app.table().unwrap().state().round_in_play(), Some(&round));
        driver.wait(1000);
        self.history.push(FinishedGame { players: round.record.players, game: game(Size::Four, "Cc3") });
    }

    /// Kills the program after so many writes, starts it again, and gives the series that it resumes.
    fn kill_after(&mut self, writes: usize) -> SeriesState {
        for _ in 0..writes {
            self.driver().write_one();
        }
        self.driver = None;
        self.driver = Some(self.home.start());
        let resumed = self.driver().series().clone();
        self.restart_endings(&resumed);
        resumed
    }

    /// Begins the list of endings anew, for a series that has just come onto the board.
    fn restart_endings(&mut self, series: &SeriesState) {
        self.endings.clear();
        if series.result().is_some() {
            self.endings.push(series.game.clone());
        }
    }

    fn check(&mut self) {
        let records = self.home.history().into_iter().map(|entry| entry.record);
        let history: Vec<_> =
            records.map(|record| FinishedGame { players: record.players, game: record.game }).collect();
        assert_eq!(history, self.history);

        let on_board = self.driver().series().clone();
        let listed = self.home.unfinished();
        self.owed.retain(|series| *series != on_board);
        for series in &self.owed {
            assert!(listed.iter().any(|stored| stored.game.series == *series), "{series:?} has vanished");
        }
        assert!(self.driver().app.notices().is_empty());

        assert_eq!(self.home.settings(), self.driver().app.cx.settings);
        let progress = JsonFile::<AllProgress>::in_folder(&self.home.dirs.data).peek().unwrap();
        let stored = progress.people().map(|person| (person.key(), progress.of(&person).lessons.clone()));
        // A puzzle puts a person into the file without a lesson.
        let stored: BTreeMap<_, _> = stored.filter(|(_, lessons)| !lessons.is_empty()).collect();
        self.lessons.retain(|_, lessons| !lessons.is_empty());
        assert_eq!(stored, self.lessons);
    }
}

fn choose_series(unfinished: &[StoredSeries], number: usize) -> Option<Box<StoredSeries>> {
    let index = number.checked_rem(unfinished.len())?;
    Some(Box::new(unfinished[index].clone()))
}

/// Says whether giving a player this name puts another person in their place.
fn is_another_person(options: &Options, player: Player, name: &str) -> bool {
    let is_person = player == Player::One || options.opponent == Opponent::Human;
    is_person && options.names[player].to_lowercase() != name.to_lowercase()
}

/// Gives the players of a game whose last move is made from this state.
fn players(before: &SeriesState) -> PerSide<Identity> {
    let mut options = before.options.clone();
    if let Some(lowest) = before.lowest_difficulty {
        options.level = options.level.min(lowest.level());
    }
    PerSide::from_fn(|side| options.identity(before.player_on(side)))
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
        steps in prop::collection::vec((any_step(), any_trouble()), 0..300),
    ) {
        let mut model = Model::new();
        for (step, trouble) in &steps {
            model.take(step, *trouble);
        }
    }
}
