//! Shows the room that the user is in, with the aids that the settings ask for.

use std::rc::Rc;

use gtk::prelude::*;

use super::Controller;
use crate::rules::{Game, Side};
use crate::scene::{Aids, Scene};
use crate::sound::Sound;
use crate::store::Switch;
use crate::ui::actions::{self, Action};
use crate::ui::board::{Content, Look};
use crate::ui::room::Stage;
use crate::ui::weakly;
use crate::wording::game as words;

impl Controller {
    pub fn refresh(self: &Rc<Self>) {
        let Some(room) = self.room() else { return };
        let notices = self.session.borrow_mut().take_notices();
        self.view.banner.add(notices);

        let stage = room.stage();
        let is_news = self.note_game(&stage.game);
        let look = self.look(&stage);
        room.show(&stage, &look);
        self.view.set_panel(&room.panel());
        let may_turn_planes = stage.planes.is_none() || stage.invites_move;
        self.view.tools.show(
            matches!(look, Look::Cube(..)),
            may_turn_planes,
            stage.offers_sizes.then(|| stage.game.size()),
        );

        let shown = stage.game.up_to(self.looking_back.get().unwrap_or(stage.game.moves().len()));
        let mut aids = self.aids(&stage, &shown);
        let hint = self.view.adviser.show(room.offers(Action::Hint).then(|| shown.position()), &mut aids);
        self.show_board(&stage, &shown, look, aids);
        self.show_moves(&stage, &shown);
        self.view.keep_focus();
        let last_move = shown.moves().len().checked_sub(1).map(|index| words::played(&shown, &stage.names, index));
        let news = hint.unwrap_or_else(|| [last_move.unwrap_or_default(), stage.status.clone()].join(" "));
        self.view.announcer.say(self.window(), news.trim());
        if is_news {
            self.celebrate(&stage.game);
        }

        for action in Action::ALL.into_iter().filter(|action| action.depends_on_room()) {
            actions::set_enabled(self.window(), action, room.offers(action));
        }
        actions::set_enabled(self.window(), Action::Save, room.record().is_some());
        for switch in Switch::IN_MENUS {
            let is_allowed = switch != Switch::Threats || stage.allows_threats;
            actions::set_switch(
                self.window(),
                switch,
                is_allowed && self.is_on(as_meant_on(&stage, switch)),
                is_allowed,
            );
        }
    }

    pub fn flip(self: &Rc<Self>, switch: Switch) {
        let Some(switch) = self.room().map(|room| as_meant_on(&room.stage(), switch)) else { return };
        let on = !self.is_on(switch);
        self.looking_back.take();
        self.remember(|settings| settings.set(switch, on));
    }

    pub(super) fn hint(self: &Rc<Self>, stage: &Stage) {
        self.looking_back.take();
        self.view.adviser.ask(*stage.game.position(), weakly(self, |this, ()| this.refresh()));
        self.refresh();
    }

    /// A room that cannot step through its game is merely looked back on.
    pub(super) fn step_to(self: &Rc<Self>, length: usize) {
        if let Some(room) = self.room().filter(|room| !room.clone().step_to(length)) {
            self.looking_back.set(Some(length).filter(|&length| length < room.stage().game.moves().len()));
            self.refresh();
        }
    }

    fn is_on(&self, switch: Switch) -> bool {
        self.session().settings().is_on(switch)
    }

    fn look(&self, stage: &Stage) -> Look {
        if self.is_on(stage.cube_switch) {
            Look::Cube(stage.tints, stage.planes.unwrap_or(self.planes.get()))
        } else {
            Look::Skin(self.session().skin_for(stage.game.size()).clone())
        }
    }

    fn aids(&self, stage: &Stage, shown: &Game) -> Aids {
        let own = if self.looking_back.get().is_none() { stage.aids.clone() } else { Aids::default() };
        Aids {
            open_lines: own.open_lines || self.is_on(Switch::OpenLines),
            threats: stage.allows_threats && self.is_on(Switch::Threats),
            cell_names: self.is_on(Switch::CellNames),
            numbered: if self.is_on(Switch::MoveNumbers) { shown.moves().to_vec() } else { Vec::new() },
            ..own
        }
    }

    fn show_board(&self, stage: &Stage, shown: &Game, look: Look, aids: Aids) {
        let (position, is_present) = (*shown.position(), self.looking_back.get().is_none());
        self.view.board.show(Content {
            look,
            scene: Scene { last_move: shown.moves().last().copied(), aids, ..Scene::of(position, stage.pieces) },
            invites_move: stage.invites_move && is_present,
            offers_next_game: stage.offers_next_game || !is_present,
            cell_names: position.size().cells().map(|cell| words::cell(&position, &stage.names, cell)).collect(),
        });
    }

    fn show_moves(&self, stage: &Stage, shown: &Game) {
        let is_wanted = self.is_on(Switch::MoveList);
        self.view.moves.widget().set_visible(is_wanted);
        let row = |(index, &cell)| {
            format!("{}. {} – {}", index + 1, shown.size().cell_name(cell), stage.names[Side::of_move(index) as usize])
        };
        if is_wanted {
            self.view
                .moves
                .show(stage.game.moves().iter().chain(&stage.future).enumerate().map(row), shown.moves().len());
        }
    }

    fn celebrate(&self, game: &Game) {
        self.view.board.blink();
        self.play(if game.position().outcome().is_some() { Sound::Result } else { Sound::Move });
    }

    pub fn play(&self, sound: Sound) {
        if self.is_on(Switch::Sounds) {
            sound.play(glib::user_cache_dir().join("ttt3d"));
        }
    }

    /// Tells whether the game has gone on by a move, or a move and its reply, since it was last shown.
    fn note_game(&self, game: &Game) -> bool {
        let before = self.shown_game.replace(Some(game.clone())).filter(|before| before.size() == game.size());
        let new_moves = before.as_ref().and_then(|before| game.moves().strip_prefix(before.moves())).map(<[_]>::len);
        if new_moves != Some(0) {
            self.looking_back.take();
        }
        matches!(new_moves, Some(1 | 2))
    }
}

/// The table remembers its own choice between the cube and a skin.
fn as_meant_on(stage: &Stage, switch: Switch) -> Switch {
    if switch == Switch::Cube { stage.cube_switch } else { switch }
}
