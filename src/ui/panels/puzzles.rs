//! The panel beside a puzzle.

use gtk::prelude::*;
use ttt3d_app::{App, BoardView, Collection, Puzzles, PuzzlesInput};
use ttt3d_skin::Role;

use super::attempt::AttemptCard;
use super::heading::Heading;
use super::panel::{Panel, PanelContext};
use super::stepper::Stepper;
use crate::i18n::tr;
use crate::ui::click_guard;
use crate::ui::sender::Sender;
use crate::ui::widgets::player_card::PlayerCard;
use crate::ui::widgets::{
    centred, name_without_mnemonic, on_choice, panel_button, set_choices, show_button, show_text,
};
use crate::wording::coach::puzzles as words;
use crate::wording::screen;

pub struct PuzzlesPanel {
    widget: gtk::Box,
    heading: Heading,
    chooser: gtk::DropDown,
    daily: gtk::Button,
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
        let (heading, chooser) = (Heading::new(sender), gtk::DropDown::from_strings(&[]));
        let stepper = Stepper::new(sender, |by| PuzzlesInput::Step(by).into());
        let (player, attempt) = (PlayerCard::new(), AttemptCard::new(sender));
        let ([tally, streak], [daily, next]) =
            (["dim-label", "heading"].map(centred), [(); 2].map(|()| panel_button()));
        next.add_css_class("suggested-action");
        sender.on_click(&next, || PuzzlesInput::Next);
        sender.on_click(&daily, || PuzzlesInput::Choose(Collection::Daily));
        on_choice(&chooser, sender.handler(|index: usize| PuzzlesInput::Choose(Collection::all()[index])));
        click_guard::watch_menus_in(chooser.upcast_ref());
        let widget = heading.above(&[
            daily.upcast_ref(),
            chooser.upcast_ref(),
            stepper.row.upcast_ref(),
            streak.upcast_ref(),
            tally.upcast_ref(),
            player.frame.upcast_ref(),
            attempt.widget.upcast_ref(),
            next.upcast_ref(),
        ]);
        PuzzlesPanel { widget, heading, chooser, daily, streak, stepper, tally, player, attempt, next }
    }

    fn draw(&self, puzzles: &Puzzles, cx: PanelContext) -> &gtk::Widget {
        let PanelContext { app, board, look, is_narrow } = cx;
        self.heading.draw(&tr!("Puzzles"), &tr!("_Back"));
        self.draw_collection(puzzles, app);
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
    fn draw_collection(&self, puzzles: &Puzzles, app: &App) {
        let (all, collection, progress, today) =
            (Collection::all(), puzzles.collection(), app.progress(), app.now().day());
        set_choices(&self.chooser, &Vec::from_iter(all.iter().copied().map(words::collection)));
        self.chooser.set_selected(all.iter().take_while(|&&it| it != collection).count() as u32);
        name_without_mnemonic(&self.chooser, &tr!("Collection"));

        let (is_daily, is_done) = (collection == Collection::Daily, progress.daily.contains(&today));
        let streak = words::streak(progress.streak(today));
        let tick = |is_done| if is_done { " ✓" } else { "" };
        let label = tr!("Puzzle of the _day") + &streak.as_ref().map(|days| format!(" · {days}")).unwrap_or_default();
        show_button(&self.daily, (!is_daily).then(|| label + tick(is_done)));
        show_text(&self.streak, &streak.filter(|_| is_daily).map(|days| days + tick(is_done)).unwrap_or_default());

        let (index, count) = (puzzles.index(), puzzles.count());
        let place = tr!("Puzzle {number}", number = index + 1) + tick(puzzles.is_solved(progress));
        self.stepper.draw(&place, [tr!("Previous puzzle"), tr!("Following puzzle")], [index > 0, index + 1 < count]);
        self.stepper.row.set_visible(count > 1 && collection != Collection::ForYou);
        show_text(&self.tally, &words::tally(puzzles, progress));
    }
}
