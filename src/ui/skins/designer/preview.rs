//! A game in progress on the design, drawn off the main thread.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gtk::prelude::*;
use image::RgbaImage;
use ttt3d_core::rules::Size;
use ttt3d_skin::Pixel;

use crate::design::{Design, Drawing};
use crate::ui::background::{Task, Worker};
use crate::ui::skins::sample::{self, SampleView};
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::{show_text, text, vbox, weak_handler};
use crate::wording::design as words;

pub struct DesignPreview {
    pub widget: gtk::Box,
    view: SampleView,
    sizes: Choices<Size>,
    warning: gtk::Label,
    spinner: gtk::Spinner,
    design: RefCell<Design>,
    size: Cell<Size>,
    worker: Worker,
    /// One drawing at a time, so that a dragged slider neither queues them up nor cancels them all.
    under_way: RefCell<Option<Task>>,
    is_outdated: Cell<bool>,
    last: Cell<Option<Drawing>>,
}

struct Rendered {
    drawing: Drawing,
    picture: RgbaImage,
    has_alike_players: bool,
}

impl DesignPreview {
    pub fn new(design: Design, size: Size) -> Rc<DesignPreview> {
        let sizes = Choices::of_sizes();
        let (view, warning) = (SampleView::new(), text("reason"));
        let spinner = gtk::Spinner::builder().spinning(true).css_classes(["toast"]).visible(false);
        let spinner = spinner.halign(gtk::Align::Center).valign(gtk::Align::Center).build();
        view.frame.add_overlay(&spinner);
        view.frame.set_vexpand(true);
        warning.set_visible(false);
        let preview = Rc::new(DesignPreview {
            widget: vbox(8, &[view.frame.upcast_ref(), warning.upcast_ref(), sizes.linked().upcast_ref()]),
            view,
            sizes,
            warning,
            spinner,
            design: design.into(),
            size: size.into(),
            worker: Worker::default(),
            under_way: RefCell::default(),
            is_outdated: Cell::default(),
            last: Cell::default(),
        });
        preview.sizes.connect(weak_handler(&preview, |this, size| {
            this.size.set(size);
            this.refresh();
        }));
        preview.view.connect_resized(weak_handler(&preview, |this, ()| this.refresh()));
        preview
    }

    pub fn size(&self) -> Size {
        self.size.get()
    }

    /// While a picture is read or the look is saved, which may take seconds.
    pub fn set_busy(&self, is_busy: bool) {
        self.spinner.set_visible(is_busy);
    }

    pub fn show(self: &Rc<Self>, design: &Design) {
        self.design.replace(design.clone());
        self.refresh();
    }

    fn refresh(self: &Rc<Self>) {
        self.sizes.draw(Some(self.size.get()));
        self.is_outdated.set(true);
        let Some(extent) = self.view.extent().filter(|_| self.under_way.borrow().is_none()) else { return };
        self.is_outdated.set(false);
        let (design, size, last) = (self.design.borrow().clone(), self.size.get(), self.last.take());
        let finish = weak_handler(self, DesignPreview::finish);
        let task = self.worker.start(
            move |_, report| report(render(&design, size, last, extent)),
            move |mut rendered| finish(rendered.pop().flatten()),
        );
        self.under_way.replace(Some(task));
    }

    fn finish(self: &Rc<Self>, rendered: Option<Rendered>) {
        self.under_way.take();
        let warning = match rendered {
            Some(Rendered { drawing, picture, has_alike_players }) => {
                self.view.show(Some(&sample::texture(picture)));
                self.last.set(Some(drawing));
                has_alike_players.then(words::alike_players)
            }
            None => Some(words::no_memory()),
        };
        show_text(&self.warning, &warning.unwrap_or_default());
        if self.is_outdated.get() {
            self.refresh();
        }
    }
}

fn render(design: &Design, size: Size, last: Option<Drawing>, extent: Pixel) -> Option<Rendered> {
    let drawing = Drawing::new(design, size, last.as_ref()).ok()?;
    let skin = drawing.skin();
    let has_alike_players = design.has_alike_players(&skin);
    Some(Rendered { drawing, picture: sample::render(skin, extent)?, has_alike_players })
}
