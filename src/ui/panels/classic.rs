//! The classic series: the players, the score and whose turn it is.

use gtk::prelude::*;
use ttt3d_app::{Action, App, BoardView, Classic, ClassicInput, ReviewSubject, piece_of};
use ttt3d_core::series::{GameResult, PerPlayer, Player, SeriesState};

use super::next_step::NextStepCard;
use super::panel::{Panel, PanelContext};
use crate::i18n::tr;
use crate::paint;
use crate::ui::board::BoardLook;
use crate::ui::sender::Sender;
use crate::ui::widgets::player_card::PlayerCard;
use crate::ui::widgets::{centred, chart, hbox, name_icon_button, panel_button, show_button, show_text, vbox};
use crate::wording::{game as words, screen};

pub struct ClassicPanel {
    widget: gtk::Box,
    players: gtk::Box,
    cards: PerPlayer<PlayerCard>,
    options: gtk::Button,
    draws: gtk::Label,
    status: gtk::Label,
    details: gtk::Label,
    buttons: GameButtons,
    next_step: NextStepCard,
}

impl Panel for ClassicPanel {
    type Mode = Classic;

    const OFFERS_SIZES: bool = true;

    fn new(sender: &Sender) -> ClassicPanel {
        let cards = PerPlayer::from_fn(|_| PlayerCard::new());
        let options = panel_button();
        options.set_child(Some(&chart::icon(paint::icons::gear)));
        options.set_css_classes(&["flat", "card-button"]);
        sender.on_click(&options, || Action::GameOptions);
        cards.player2.insert(&options);
        let players = vbox(8, &[cards.player1.frame.upcast_ref(), cards.player2.frame.upcast_ref()]);

        let draws = centred("dim-label");
        let status = centred("status");
        // A second line for a long name would move the buttons with every turn.
        status.set_wrap(false);
        status.set_ellipsize(gtk::pango::EllipsizeMode::Middle);
        let details = centred("dim-label");

        let buttons = GameButtons::new(sender);
        let next_step = NextStepCard::new(sender);
        let widget = vbox(
            0,
            &[
                players.upcast_ref(),
                draws.upcast_ref(),
                status.upcast_ref(),
                details.upcast_ref(),
                buttons.in_play.upcast_ref(),
                buttons.after_game.upcast_ref(),
                next_step.widget.upcast_ref(),
            ],
        );
        widget.add_css_class("classic");
        ClassicPanel { widget, players, cards, options, draws, status, details, buttons, next_step }
    }

    fn draw(&self, classic: &Classic, cx: PanelContext) -> &gtk::Widget {
        let PanelContext { app, look, is_narrow, .. } = cx;
        let series = classic.state();
        let orientation = if is_narrow { gtk::Orientation::Horizontal } else { gtk::Orientation::Vertical };
        self.players.set_orientation(orientation);
        self.buttons.after_game.set_orientation(orientation);
        // Side by side, the opponent's card needs more width, for its button.
        self.players.set_homogeneous(!is_narrow);
        name_icon_button(&self.options, &tr!("Change the opponent"));
        for player in Player::BOTH {
            self.draw_player(series, player, app, look);
        }

        let draws = series.score().draws;
        show_text(&self.draws, &if draws > 0 { words::draws(draws) } else { String::new() });
        show_text(&self.status, &words::status(series));
        let details = words::details(classic, app.ratings());
        // A blank keeps the buttons where they are.
        show_text(&self.details, if details.is_empty() { " " } else { &details });

        self.buttons.draw(series, app);
        self.next_step.draw(app.next_step());
        self.widget.upcast_ref()
    }

    fn news(classic: &Classic, board: &BoardView) -> String {
        screen::classic(classic, board)
    }
}

impl ClassicPanel {
    fn draw_player(&self, series: &SeriesState, player: Player, app: &App, look: &BoardLook) {
        let card = &self.cards[player];
        let standing = words::standing(series, player, app.ratings());
        card.show(look.piece(piece_of(player)), &words::name(&series.options, player), &standing);
        card.highlight(series.player_to_move() == Some(player), series.result() == Some(GameResult::Win(player)));
        card.show_points(Some(series.score().wins[player]));
    }
}

/// The buttons for a game that goes on, and those for after it.
struct GameButtons {
    in_play: gtk::Box,
    hint: gtk::Button,
    undo: gtk::Button,
    resign: gtk::Button,
    after_game: gtk::Box,
    next_game: gtk::Button,
    review: gtk::Button,
}

impl GameButtons {
    fn new(sender: &Sender) -> GameButtons {
        let hint = panel_button();
        let undo = panel_button();
        let resign = panel_button();
        sender.on_click(&hint, || Action::Hint);
        sender.on_click(&undo, || Action::Undo);
        sender.on_click(&resign, || ClassicInput::Resign);
        let in_play = hbox(6, &[]);
        for button in [&hint, &undo, &resign] {
            button.set_hexpand(true);
            in_play.append(button);
        }

        let next_game = panel_button();
        next_game.add_css_class("suggested-action");
        let review = panel_button();
        sender.on_click(&next_game, || ClassicInput::NextGame);
        sender.on_click(&review, || Action::Review);
        let after_game = vbox(6, &[next_game.upcast_ref(), review.upcast_ref()]);
        after_game.set_homogeneous(true);
        GameButtons { in_play, hint, undo, resign, after_game, next_game, review }
    }

    fn draw(&self, series: &SeriesState, app: &App) {
        let is_over = series.result().is_some();
        let draw_in_play = |button: &gtk::Button, label: String, is_allowed: bool| {
            show_button(button, (!is_over).then_some(label));
            button.set_sensitive(is_allowed);
        };
        draw_in_play(&self.hint, tr!("Hint"), app.allows(Action::Hint));
        draw_in_play(&self.undo, tr!("Undo"), app.allows(Action::Undo));
        draw_in_play(&self.resign, tr!("Resign"), series.resigning_player().is_some());

        show_button(&self.next_game, is_over.then(|| tr!("Ne_xt game")));
        let review_label = app.review_button().map(|subject| match subject {
            ReviewSubject::ThisGame => tr!("Revie_w the game"),
            ReviewSubject::LastGame => tr!("Revie_w the last game"),
        });
        show_button(&self.review, review_label);
    }
}
