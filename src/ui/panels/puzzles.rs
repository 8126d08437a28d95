//! The panel beside a puzzle.

use gtk::prelude::*;
use ttt3d_app::{App, BoardView, Collection, Puzzles, PuzzlesInput};
use ttt3d_skin::Role;

use super::attempt::AttemptCard;
use super::heading::Heading;
use super::panel::{Panel, PanelContext};
use crate::i18n::tr;
use crate::ui::click_guard;
use crate::ui::sender::Sender;
use crate::ui::widgets::player_card::PlayerCard;
use crate::ui::widgets::stepper::{Stepper, StepperContent};
use crate::ui::widgets::{
    centred, name_without_mnemonic, on_choice, panel_button, set_choices, show_button, show_text, tick_if,
};
use crate::wording::coach::puzzles as words;
use crate::wording::screen;

pub struct PuzzlesPanel {
    widget: gtk::Box,
    heading: Heading,
    chooser: gtk::DropDown,
    streak: gtk::Label,
    stepper: Stepper,
    tally: gtk::Label,
    player: PlayerCard,
    attempt: AttemptCard,
    next: gtk::Button,
}

impl Panel for PuzzlesPanel {
    type Mode = Puzzles;

    fn new(sender: &Sender) -> PuzzlesPanel {
        let heading = Heading::new(sender);
        let chooser = gtk::DropDown::from_strings(&[]);
        let stepper = Stepper::new(sender, |by| PuzzlesInput::Step(by).into());
        let streak = centred("heading");
        let tally = centred("dim-label");
        let player = PlayerCard::new();
        let attempt = AttemptCard::new(sender);
        let next = panel_button();
        next.add_css_class("suggested-action");
        sender.on_click(&next, || PuzzlesInput::Next);
        on_choice(&chooser, sender.handler(|index: usize| PuzzlesInput::Choose(Collection::all()[index])));
        click_guard::watch_menus_in(chooser.upcast_ref());
        let widget = heading.above(&[
            chooser.upcast_ref(),
            stepper.row.upcast_ref(),
            streak.upcast_ref(),
            tally.upcast_ref(),
            player.frame.upcast_ref(),
            attempt.widget.upcast_ref(),
            next.upcast_ref(),
        ]);
        PuzzlesPanel { widget, heading, chooser, streak, stepper, tally, player, attempt, next }
    }

    fn draw(&self, puzzles: &Puzzles, cx: PanelContext) -> &gtk::Widget {
        let PanelContext { app, board, look, is_narrow } = cx;
        self.heading.draw_for(tr!("Puzzles"), &app.person());
        self.draw_chooser(puzzles.collection());
        self.draw_daily(puzzles.collection(), app);
        self.draw_place(puzzles, app);

        let attempt = puzzles.attempt();
        self.player.frame.set_visible(attempt.is_some());
        if let Some(attempt) = attempt {
            self.player.show(look.piece(Role::Player1), &words::goal(&attempt.puzzle), &tr!("These pieces are yours"));
            self.player.highlight(attempt.accepts_move(), attempt.is_solved());
        }
        self.attempt.draw(attempt.map(words::attempt), attempt, board);
        show_button(&self.next, puzzles.may_go_on().then(|| tr!("Ne_xt puzzle")));
        let leading = [self.next.upcast_ref(), self.player.frame.upcast_ref(), self.attempt.widget.upcast_ref()];
        self.heading.arrange(is_narrow, &leading);
        self.widget.upcast_ref()
    }

    fn news(puzzles: &Puzzles, board: &BoardView) -> String {
        screen::puzzles(puzzles, board)
    }
}

impl PuzzlesPanel {
    fn draw_chooser(&self, chosen: Collection) {
        let collections = Collection::all();
        let names: Vec<String> = collections.iter().copied().map(words::collection).collect();
        set_choices(&self.chooser, &names);
        let index = collections.iter().position(|&collection| collection == chosen).unwrap_or(collections.len());
        self.chooser.set_selected(index as u32);
        name_without_mnemonic(&self.chooser, &tr!("Collection"));
    }

    fn draw_daily(&self, collection: Collection, app: &App) {
        let today = app.now().day();
        let streak = if collection == Collection::Daily { words::streak(app.progress().streak(today)) } else { None };
        let tick = tick_if(app.progress().daily.contains(&today));
        show_text(&self.streak, &streak.map(|days| days + tick).unwrap_or_default());
    }

    fn draw_place(&self, puzzles: &Puzzles, app: &App) {
        let number = puzzles.index() + 1;
        self.stepper.draw(StepperContent {
            place: tr!("Puzzle {number}", number = number) + tick_if(puzzles.is_solved(app.progress())),
            previous_tip: tr!("Previous puzzle"),
            next_tip: tr!("Following puzzle"),
            has_previous: number > 1,
            has_next: number < puzzles.count(),
        });
        self.stepper.row.set_visible(puzzles.count() > 1 && puzzles.collection() != Collection::ForYou);
        show_text(&self.tally, &words::tally(puzzles, app.progress()));
    }
}
