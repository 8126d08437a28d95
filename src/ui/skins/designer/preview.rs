//! A game in progress on the design, drawn off the main thread. A picture that is being framed takes its place.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use image::RgbaImage;
use ttt3d_app::design::{Design, DesignWarning, Edit};
use ttt3d_app::{Designer, DesignerInput, Panic, catch_panic};
use ttt3d_core::rules::Size;
use ttt3d_skin::Pixel;

use crate::design::Drawing;
use crate::i18n::tr;
use crate::ui::background::{Task, Worker};
use crate::ui::sender::Sender;
use crate::ui::skins::framing::{FramingEvent, FramingView};
use crate::ui::skins::sample::{self, SampleView};
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::undo_buttons::UndoButtons;
use crate::ui::widgets::{button, hbox, show_text, text, vbox};
use crate::wording;

pub struct DesignPreview {
    pub widget: gtk::Box,
    pub undo_buttons: UndoButtons,
    view: SampleView,
    framing: Rc<FramingView>,
    framed_player: Rc<Cell<Option<usize>>>,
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
    warning: Option<DesignWarning>,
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
        let framed_player = Rc::default();
        let framing = framing_view(Rc::clone(&framed_player), sender);
        let pages = vbox(0, &[view.frame.upcast_ref(), framing.widget.upcast_ref()]);
        view.frame.set_vexpand(true);
        view.frame.set_hexpand(true);
        let pages_with_spinner = gtk::Overlay::builder().child(&pages).build();
        pages_with_spinner.add_overlay(&spinner);
        let warning = text("reason");
        warning.set_visible(false);
        let sizes = Choices::of_sizes();
        sizes.connect(sender.handler(DesignerInput::Preview));

        let undo_buttons = UndoButtons::new();
        let buttons = hbox(12, &[undo_buttons.row.upcast_ref(), sizes.linked().upcast_ref()]);
        let preview = Rc::new(DesignPreview {
            widget: vbox(8, &[pages_with_spinner.upcast_ref(), warning.upcast_ref(), buttons.upcast_ref()]),
            undo_buttons,
            framing,
            framed_player,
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
        self.undo_buttons.draw(designer.can_undo(), designer.can_redo());
        self.draw_framing(designer);
        let has_changed = *self.design.borrow() != *designer.design() || self.size.get() != designer.preview_size();
        if has_changed {
            self.design.replace(designer.design().clone());
            self.size.set(designer.preview_size());
            self.refresh();
        }
    }

    fn draw_framing(&self, designer: &Designer) {
        let earlier_player = self.framed_player.replace(designer.framed_player());
        self.view.frame.set_visible(designer.framed_player().is_none());
        self.framing.widget.set_visible(designer.framed_player().is_some());
        let Some(player) = designer.framed_player() else { return };
        self.framing.draw(&designer.design().pieces[player], designer.design().board.colour);
        if earlier_player != Some(player) {
            self.framing.grab_focus();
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
            Ok(Some(Rendered { drawing, picture, warning })) => {
                self.view.show(Some(&sample::texture(picture)));
                self.last.set(Some(drawing));
                warning.map(wording::design::warning).unwrap_or_default()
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

fn framing_view(framed_player: Rc<Cell<Option<usize>>>, sender: &Sender) -> Rc<FramingView> {
    let send = sender.handler(|input: DesignerInput| input);
    let view = FramingView::new(move |event| {
        let Some(player) = framed_player.get() else { return };
        send(match event {
            FramingEvent::Frame(frame) => DesignerInput::Edit(Edit::Frame(player, frame)),
            FramingEvent::Crop(crop) => DesignerInput::Edit(Edit::Crop(player, crop)),
            FramingEvent::NewUndoStep => DesignerInput::EndEdit,
        });
    });
    let done = button(&tr!("_Done"));
    sender.on_click(&done, || DesignerInput::HideFrame);
    view.buttons.append(&done);
    view
}

/// Fails only when memory runs out.
fn render(design: &Design, size: Size, last: Option<Drawing>, extent: Pixel) -> Option<Rendered> {
    let drawing = Drawing::new(design, size, last.as_ref()).ok()?;
    let skin = drawing.skin();
    let warning = design.warning(&skin);
    Some(Rendered { drawing, picture: sample::render(skin, extent)?, warning })
}
