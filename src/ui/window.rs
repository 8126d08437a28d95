//! The loop that everything goes through: an input, the new state drawn, and the effects carried out.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::{Rc, Weak};
use std::time::{Duration, Instant};

use rustix::time::{ClockId, clock_gettime};
use ttt3d_app::net::Server;
use ttt3d_app::{App, Dirs, Effect, Input, StartupData, Storage, Time};

use super::background::Task;
use super::effects::Effects;
use super::portal::DesktopPreferences;
use super::sender::Sender;
use super::view::View;

pub struct Window {
    app: RefCell<App>,
    view: Rc<View>,
    effects: Rc<Effects>,
    sender: Sender,
    /// GTK's signals re-enter, so an input waits here until the one before it is through.
    queue: RefCell<VecDeque<Input>>,
    phase: Cell<WindowPhase>,
    timer: Cell<Option<Task>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum WindowPhase {
    Idle,
    /// What a widget reports while it is being set from the state is no input.
    Drawing,
    CarryingOut,
}

impl Window {
    pub fn open(
        application: &gtk::Application,
        dirs: Dirs,
        data: StartupData,
        storage: Storage,
        preferences: DesktopPreferences,
        server: Option<Server>,
    ) -> Rc<Window> {
        let size = data.settings.window;
        let (app, first_effects) = App::start(data, now());
        let window = Rc::new_cyclic(|weak: &Weak<Window>| {
            let weak = weak.clone();
            let sender = Sender::new(move |inputs| {
                if let Some(window) = weak.upgrade() {
                    window.receive(inputs);
                }
            });
            let view = View::new(application, size, preferences, &sender);
            let effects = Effects::new(view.clone(), sender.clone(), dirs, storage, server);
            Window {
                app: RefCell::new(app),
                view,
                effects,
                sender,
                queue: RefCell::default(),
                phase: Cell::new(WindowPhase::Idle),
                timer: Cell::default(),
            }
        });
        window.queue.borrow_mut().extend(window.view.style.inputs());
        window.run(first_effects);
        window.view.present();
        window
    }

    pub fn sender(&self) -> &Sender {
        &self.sender
    }

    pub fn widget(&self) -> &gtk::ApplicationWindow {
        &self.view.window
    }

    fn receive(&self, inputs: Vec<Input>) {
        if self.phase.get() != WindowPhase::Drawing {
            self.queue.borrow_mut().extend(inputs);
        }
        if self.phase.get() == WindowPhase::Idle {
            self.run(Vec::new());
        }
    }

    fn run(&self, mut effects: Vec<Effect>) {
        while !self.queue.borrow().is_empty() && !self.effects.has_quit() {
            for input in self.queue.take() {
                effects.extend(self.app.borrow_mut().update(input, now()));
            }
            self.phase.set(WindowPhase::Drawing);
            self.view.draw(&self.app.borrow());
            self.phase.set(WindowPhase::CarryingOut);
            for effect in effects.drain(..) {
                self.effects.carry_out(effect);
            }
        }
        self.phase.set(WindowPhase::Idle);
        self.set_timer();
    }

    /// Has the program woken when time will next change something.
    fn set_timer(&self) {
        let sender = self.sender.clone();
        let next_change = self.app.borrow().next_change();
        let delay = next_change.map(|at| at.saturating_duration_since(Instant::now()));
        self.timer.set(delay.map(|delay| Task::after(delay, move || sender.send(Input::Tick))));
    }
}

fn now() -> Time {
    let local = glib::DateTime::now_local().ok();
    let read = |clock| Duration::try_from(clock_gettime(clock)).unwrap_or_default();
    let awake = read(ClockId::Monotonic);
    let since_boot = read(ClockId::Boottime);
    Time {
        instant: Instant::now(),
        suspended: since_boot.saturating_sub(awake),
        unix: (glib::real_time() / 1_000_000).max(0) as u64,
        utc_offset: local.map_or(0, |local| local.utc_offset().as_seconds()),
    }
}
