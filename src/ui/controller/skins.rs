//! Changing the skin, and with it the board's size.

use std::rc::Rc;

use super::Controller;
use crate::i18n::tr;
use crate::rules::Size;
use crate::session::Session;
use crate::skin::{Skin, default_name};
use crate::ui::dialogs::Question;
use crate::ui::gallery::{self, GalleryEvent};
use crate::ui::skin_watch::SkinWatch;
use crate::ui::weakly;

impl Controller {
    pub(super) fn show_gallery(self: &Rc<Self>) {
        let Some(size) = self.room().map(|room| room.stage().game.size()) else { return };
        let (library, current) = (self.session().library().clone(), self.session().skin_for(size).source.clone());
        let on_news = weakly(self, |this, news| match news {
            GalleryEvent::Chosen(skin) => this.choose_skin(skin),
            GalleryEvent::Replaced { old, new } => this.update(|session| session.skin_replaced(&old, new)),
        });
        gallery::show(self.window(), library, current, on_news);
    }

    /// Whoever chooses a skin wants to see it, so the cube makes way.
    pub(super) fn choose_skin(self: &Rc<Self>, skin: Skin) {
        let Some(stage) = self.room().map(|room| room.stage()) else { return };
        let (size, is_shown_here) = (skin.size(), stage.offers_sizes || skin.size() == stage.game.size());
        let uncover = move |this: &Rc<Controller>| {
            if is_shown_here && this.session().settings().is_on(stage.cube_switch) {
                this.remember(|settings| settings.set(stage.cube_switch, false));
            }
        };
        if !stage.offers_sizes && is_shown_here && size != self.session().record().size() {
            self.change(|session| session.lend_skin(skin));
            uncover(self);
        } else {
            let detail =
                tr!("The skin is for a {size} board, so the game has to start again. The score is kept.", size = size);
            self.change_skin(skin, detail, uncover);
        }
    }

    pub(super) fn resize(self: &Rc<Self>, size: Size) {
        if size == self.session().record().size() {
            return;
        }
        let skin = self.session().library().load_for_size(&default_name(size), size).skin;
        self.change_skin(
            skin,
            tr!("The game has to start again on a {size} board. The score is kept.", size = size),
            |_| (),
        );
    }

    pub(super) fn watch_skin(self: &Rc<Self>) {
        let source = self.session().skin().source.clone();
        if self.skin_watch.borrow().as_ref().is_none_or(|watch| watch.source != source) {
            self.view.banner.forget_reload();
            let reload = weakly(self, |this, ()| {
                this.view.banner.forget_reload();
                this.update(Session::reload_skin);
            });
            self.skin_watch.replace(Some(SkinWatch::new(source, reload)));
        }
    }

    fn change_skin(self: &Rc<Self>, skin: Skin, warning: String, then: impl Fn(&Rc<Controller>) + 'static) {
        let would_lose_game = self.session().would_lose_game(&skin);
        let change = weakly(self, move |this, skin: Skin| {
            this.update(|session| session.change_skin(skin.into()));
            then(this);
        });
        if would_lose_game {
            let question =
                Question { heading: tr!("Abandon this game?"), detail: warning, agreement: tr!("_Start again") };
            question.ask(self.window(), move || change(skin));
        } else {
            change(skin);
        }
    }
}
