//! A game in progress on the design, drawn off the main thread.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use image::RgbaImage;
use ttt3d_app::design::Design;
use ttt3d_app::{Designer, DesignerInput, Panic, catch_panic};
use ttt3d_core::rules::Size;
use ttt3d_skin::Pixel;

use crate::design::Drawing;
use crate::ui::background::{Task, Worker};
use crate::ui::sender::Sender;
use crate::ui::skins::sample::{self, SampleView};
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::{show_text, text, vbox};
use crate::wording;

pub struct DesignPreview {
    pub widget: gtk::Box,
    view: SampleView,
    sizes: Choices<Size>,
    warning: gtk::Label,
    spinner: gtk::Spinner,
    /// The design and the size that are to be shown.
    design: RefCell<Design>,
    size: Cell<Size>,
    worker: Worker,
    /// There is one drawing at a time, so that a dragged slider neither queues them up nor cancels them all.
    under_way: RefCell<Option<Task>>,
    /// Whether something has changed since the drawing that is under way began.
    is_outdated: Cell<bool>,
    /// The next drawing takes over from this one what has not changed.
    last: Cell<Option<Drawing>>,
}

struct Rendered {
    drawing: Drawing,
    picture: RgbaImage,
    has_alike_players: bool,
}

impl DesignPreview {
    pub fn new(designer: &Designer, sender: &Sender) -> Rc<DesignPreview> {
        let spinner = gtk::Spinner::builder()
            .spinning(true)
            .css_classes(["toast"])
            .visible(false)
            .halign(gtk::Align::Center)
            .valign(gtk::Align::Center)
            .build();
        let view = SampleView::new();
        view.frame.add_overlay(&spinner);
        view.frame.set_vexpand(true);
        let warning = text("reason");
        warning.set_visible(false);
        let sizes = Choices::of_sizes();
        sizes.connect(sender.handler(DesignerInput::Preview));

        let preview = Rc::new(DesignPreview {
            widget: vbox(8, &[view.frame.upcast_ref(), warning.upcast_ref(), sizes.linked().upcast_ref()]),
            view,
            sizes,
            warning,
            spinner,
            design: RefCell::new(designer.design().clone()),
            size: Cell::new(designer.preview_size()),
            worker: Worker::default(),
            under_way: RefCell::default(),
            is_outdated: Cell::default(),
            last: Cell::default(),
        });
        preview.view.connect_resized(clone!(
            #[weak]
            preview,
            move || preview.refresh()
        ));
        preview
    }

    /// The designer is busy while a picture is read or the look is saved, which may take seconds.
    pub fn draw(self: &Rc<Self>, designer: &Designer, is_busy: bool) {
        self.spinner.set_visible(is_busy);
        self.sizes.draw(Some(designer.preview_size()));
        let has_changed = *self.design.borrow() != *designer.design() || self.size.get() != designer.preview_size();
        if has_changed {
            self.design.replace(designer.design().clone());
            self.size.set(designer.preview_size());
            self.refresh();
        }
    }

    fn refresh(self: &Rc<Self>) {
        if self.under_way.borrow().is_some() {
            self.is_outdated.set(true);
            return;
        }
        let Some(extent) = self.view.extent() else { return };
        let design = self.design.borrow().clone();
        let size = self.size.get();
        let last = self.last.take();
        let task = self.worker.start(
            move |_, report| report(catch_panic(|| render(&design, size, last, extent))),
            clone!(
                #[weak(rename_to = this)]
                self,
                move |outputs| {
                    for output in outputs {
                        this.finish(output);
                    }
                }
            ),
        );
        self.under_way.replace(Some(task));
    }

    fn finish(self: &Rc<Self>, output: Result<Option<Rendered>, Panic>) {
        self.under_way.replace(None);
        let warning = match output {
            Ok(Some(Rendered { drawing, picture, has_alike_players })) => {
                self.view.show(Some(&sample::texture(picture)));
                self.last.set(Some(drawing));
                if has_alike_players { wording::design::alike_players() } else { String::new() }
            }
            Ok(None) => wording::design::no_memory(),
            Err(panic) => wording::notice::panic(&panic),
        };
        show_text(&self.warning, &warning);
        if self.is_outdated.take() {
            self.refresh();
        }
    }
}

/// Fails only when memory runs out.
fn render(design: &Design, size: Size, last: Option<Drawing>, extent: Pixel) -> Option<Rendered> {
    let drawing = Drawing::new(design, size, last.as_ref()).ok()?;
    let skin = drawing.skin();
    let has_alike_players = design.has_alike_players(&skin);
    Some(Rendered { drawing, picture: sample::render(skin, extent)?, has_alike_players })
}
