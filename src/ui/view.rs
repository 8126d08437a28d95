//! The main window's widgets, and drawing the state on them.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use glib::clone;
use gtk::Orientation;
use gtk::prelude::*;
use ttt3d_app::store::{Setting, Switch, WindowSize};
use ttt3d_app::{Action, App, BoardInput, BoardView, Input, SkinInput, TableSession};

use super::announcer::Announcer;
use super::banner::Banner;
use super::board::tools::Tools;
use super::board::{BoardLook, BoardWidget, Content, TintedSkin};
use super::dialogs::files;
use super::dialogs::history::HistoryDialog;
use super::panels::{HintCard, MoveList, PanelContext, Panels, PlaybackPanel};
use super::portal::DesktopPreferences;
use super::sender::Sender;
use super::skins::{DesignerDialog, GalleryDialog, SkinWatch};
use super::style::WindowStyle;
use super::trial_bar::TrialBar;
use super::widgets::offer_card::OfferCard;
use super::widgets::split::{SizeClass, Split};
use super::widgets::toast::Toast;
use super::widgets::{children, is_screen_narrow, largest_screen, scroller};
use super::{actions, click_guard, memory, menu};
use crate::i18n::{self, Language};
use crate::wording;

const FIRST_SIZE: WindowSize = WindowSize { width: 920, height: 760, maximized: false };
/// So many pixels are left free on a small screen for the title bar and the desktop's panels.
const SCREEN_MARGIN: i32 = 90;

pub struct View {
    pub window: gtk::ApplicationWindow,
    sender: Sender,
    pub style: Rc<WindowStyle>,
    split: Split,
    board: BoardWidget,
    tinted_skin: TintedSkin,
    tools: Tools,
    pub toast: Toast,
    panels: Panels,
    hint: HintCard,
    /// This card is for a player who has left the table's own panel for a review.
    offer: OfferCard,
    playback: PlaybackPanel,
    moves: Rc<MoveList>,
    announcer: Rc<Announcer>,
    banner: Banner,
    trial_bar: TrialBar,
    history: RefCell<Option<Rc<HistoryDialog>>>,
    gallery: RefCell<Option<GalleryDialog>>,
    designer: RefCell<Option<DesignerDialog>>,
    skin_watch: Rc<SkinWatch>,
    /// The menu bar is the first child of this column.
    column: gtk::Box,
    /// There is a menu bar for each language. GTK 4.8 never frees all of a menu bar, so each is built once.
    menu_bars: [OnceCell<gtk::PopoverMenuBar>; Language::COUNT],
    side: gtk::Box,
    scroller: gtk::ScrolledWindow,
}

impl View {
    pub fn new(
        app: &gtk::Application,
        remembered: Option<WindowSize>,
        preferences: DesktopPreferences,
        sender: &Sender,
    ) -> Rc<View> {
        let board = BoardWidget::new(sender);
        let banner = Banner::new(sender);
        let trial_bar = TrialBar::new(sender);
        let tools = Tools::over(&board, sender);
        let side = gtk::Box::builder().orientation(Orientation::Vertical).spacing(12).css_classes(["side"]).build();
        let playback = PlaybackPanel::new(sender);
        let hint = HintCard::new(sender);
        let moves = MoveList::new(sender);
        let offer = OfferCard::new(sender);
        side.append(&offer.widget);
        side.append(playback.widget());
        side.append(hint.widget());
        side.append(moves.widget());
        // Large text on a small screen needs more height than there is.
        let side_frame = scroller(&side).css_classes(["side-frame"]).build();
        let split = Split::new(tools.widget().upcast_ref(), side_frame.upcast_ref(), sender.handler(|()| Input::Tick));
        let column = gtk::Box::new(Orientation::Vertical, 0);
        column.append(banner.widget());
        column.append(trial_bar.widget());
        column.append(&split);

        let window = main_window(app, remembered, &column);
        split.expect_size(window.default_width(), window.default_height());
        actions::install(app, &window, sender);
        window.add_controller(escape_key(sender));
        click_guard::install(window.upcast_ref());
        let view = Rc::new(View {
            announcer: Announcer::new(&window),
            style: WindowStyle::new(&window, preferences, sender),
            toast: Toast::on(tools.widget()),
            split,
            scroller: side_frame,
            panels: Panels::new(sender),
            skin_watch: SkinWatch::new(clone!(
                #[strong]
                sender,
                move || sender.send(SkinInput::Reload)
            )),
            sender: sender.clone(),
            tinted_skin: TintedSkin::default(),
            history: RefCell::default(),
            gallery: RefCell::default(),
            designer: RefCell::default(),
            menu_bars: Language::all().map(|_| OnceCell::new()),
            window,
            board,
            tools,
            hint,
            offer,
            playback,
            moves,
            banner,
            trial_bar,
            column,
            side,
        });
        view.column.prepend(view.menu_bar());
        files::accept_dropped(&view.window, sender.handler(Input::Open));
        view.window.connect_close_request(clone!(
            #[weak]
            view,
            #[upgrade_or]
            glib::Propagation::Stop,
            move |_| {
                view.sender.send_all([Input::Remember(Setting::Window(view.size())), Action::Quit.into()]);
                glib::Propagation::Stop
            }
        ));
        view
    }

    pub fn present(&self) {
        memory::trim_after_first_frame(&self.window);
        self.window.present();
        self.focus_board();
    }

    pub fn focus_board(&self) {
        self.board.focus_cursor();
    }

    pub fn tell(&self, answer: &str) {
        self.announcer.tell(&self.window, answer);
        self.toast.show(answer);
    }

    pub fn draw(&self, app: &App) {
        self.style.draw(app.appearance());
        let class = self.split.size_class().css_class();
        if !self.split.has_css_class(&class) {
            self.split.set_css_classes(&[&class]);
        }
        self.banner.draw(app.notices());
        self.trial_bar.draw(app.trial(), app.is_installing());
        actions::draw(&self.window, app);
        self.draw_history(app);
        self.draw_gallery(app);
        self.skin_watch.follow(app.series_skin());
        if let Some(board) = app.board() {
            self.draw_mode(app, &board);
        }
    }

    fn draw_mode(&self, app: &App, board: &BoardView) {
        let look = BoardLook::of(board, &self.tinted_skin);
        let names = wording::game::names(&board.lineup);
        let is_narrow = self.split.size_class() == SizeClass::Narrow;
        let panel = self.panels.draw(PanelContext { app, board, look: &look, is_narrow });
        self.set_panel(panel.widget);
        panel.widget.set_visible(board.playback.is_none() || panel.has_clocks);
        let covered_table = if app.shown::<TableSession>().is_some() { None } else { app.table() };
        self.offer.draw(covered_table);
        self.playback.draw(board.playback.as_ref());
        self.place_hint(panel.widget, is_narrow || panel.has_clocks);
        // A narrow panel is mostly out of sight, which a scroll bar that hides would not tell.
        self.scroller.set_overlay_scrolling(!is_narrow);
        self.tools.draw(board, panel.offers_sizes.then(|| board.game.size()));
        self.hint.draw(board);
        self.board.show(Content::of(board, look, &names));
        let has_moves = !board.replay.is_empty() && board.placement.is_none();
        let lists_moves = app.is_on(Switch::MoveList) && board.playback.is_none() && has_moves;
        self.moves.widget().set_visible(lists_moves);
        if lists_moves {
            self.moves.draw(board, &names);
        }
        self.keep_focus();
        self.announcer.say(&self.window, &wording::screen::playback_or_hint(board).unwrap_or(panel.news));
    }

    fn draw_history(&self, app: &App) {
        let mut dialog = self.history.borrow_mut();
        match app.history() {
            Some(history) => {
                let open = || HistoryDialog::open(&self.window, &self.sender);
                dialog.get_or_insert_with(open).draw(history, app.table());
            }
            None => {
                if let Some(dialog) = dialog.take() {
                    dialog.close();
                }
            }
        }
    }

    /// The designer lies on top of the gallery, so it is closed first and opened last.
    fn draw_gallery(&self, app: &App) {
        let mut gallery_dialog = self.gallery.borrow_mut();
        let mut designer_dialog = self.designer.borrow_mut();
        if app.designer().is_none()
            && let Some(dialog) = designer_dialog.take()
        {
            dialog.close();
        }
        let Some(gallery) = app.gallery() else {
            if let Some(dialog) = gallery_dialog.take() {
                dialog.close();
            }
            return;
        };
        let gallery_dialog =
            gallery_dialog.get_or_insert_with(|| GalleryDialog::open(&self.window, gallery, &self.sender));
        gallery_dialog.draw(gallery, app);
        if let Some(designer) = app.designer() {
            let open = || DesignerDialog::open(gallery_dialog.window(), designer, &self.sender);
            designer_dialog.get_or_insert_with(open).draw(designer, app.is_busy_with_looks());
        }
    }

    fn size(&self) -> WindowSize {
        let (width, height) = self.window.default_size();
        let clamped = |length: i32| length.clamp(1, u16::MAX.into()) as u16;
        WindowSize { width: clamped(width), height: clamped(height), maximized: self.window.is_maximized() }
    }

    /// A control that has just gone, or greyed out, would take the keyboard's focus with it.
    fn keep_focus(&self) {
        if GtkWindowExt::focus(&self.window).is_none_or(|focus| !focus.is_visible() || !focus.is_sensitive()) {
            self.board.focus_cursor();
        }
    }

    fn set_panel(&self, panel: &gtk::Widget) {
        if panel.parent().is_none() {
            self.board.focus_cursor();
            if let Some(old) = children(self.side.upcast_ref()).find(|child| child.has_css_class("panel")) {
                self.side.remove(&old);
            }
            panel.add_css_class("panel");
            self.side.insert_child_after(panel, Some(self.playback.widget()));
            self.scroller.vadjustment().set_value(0.0);
        }
    }

    /// Below a full panel the hint would be out of sight.
    fn place_hint(&self, panel: &gtk::Widget, is_on_top: bool) {
        let above = if is_on_top { self.playback.widget().upcast_ref() } else { panel };
        if self.hint.widget().prev_sibling().as_ref() != Some(above) {
            self.side.reorder_child_after(self.hint.widget(), Some(above));
        }
    }

    /// Renews the texts that are not set whenever the game is shown.
    pub fn translate(&self) {
        if let Some(old_bar) = self.column.first_child().and_downcast() {
            menu::close_all(&old_bar);
            self.board.focus_cursor();
            self.column.remove(&old_bar);
        }
        self.column.prepend(self.menu_bar());
        self.window.set_title(Some(&wording::program_name()));
    }

    fn menu_bar(&self) -> &gtk::PopoverMenuBar {
        let board = self.board.clone();
        self.menu_bars[i18n::current().index()].get_or_init(|| menu::bar(move || board.focus_cursor()))
    }
}

fn main_window(app: &gtk::Application, remembered: Option<WindowSize>, content: &gtk::Box) -> gtk::ApplicationWindow {
    let size = remembered.unwrap_or(FIRST_SIZE);
    let mut width = i32::from(size.width);
    let mut height = i32::from(size.height);
    if let Some(screen) = largest_screen() {
        let margin = if remembered.is_some() { 0 } else { SCREEN_MARGIN };
        width = width.min(screen.width());
        height = height.min(screen.height() - margin);
    }
    gtk::ApplicationWindow::builder()
        .application(app)
        .title(wording::program_name())
        .default_width(width)
        .default_height(height)
        .maximized(size.maximized || (remembered.is_none() && is_screen_narrow()))
        .child(content)
        .build()
}

fn escape_key(sender: &Sender) -> gtk::EventControllerKey {
    let keys = gtk::EventControllerKey::new();
    let sender = sender.clone();
    keys.connect_key_pressed(move |_, key, _, _| {
        if key == gtk::gdk::Key::Escape {
            sender.send(BoardInput::Dismiss);
        }
        glib::Propagation::Proceed
    });
    keys
}
