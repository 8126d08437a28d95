//! The designer: a look in all three sizes, from a few choices.

mod form;
mod preview;
mod swatches;

use std::cell::{OnceCell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use form::{DesignForm, FormRequest};
use gtk::ResponseType;
use gtk::prelude::*;
use preview::DesignPreview;
use ttt3d_core::rules::Size;
use ttt3d_skin::{Draft, Library, Look};

use crate::design::{Design, Edit, OwnPicture, Part};
use crate::i18n::tr;
use crate::ui::dialogs::{self, ErrorDialog, QuestionDialog, files};
use crate::ui::widgets::{hbox, is_screen_narrow, scroller, vbox, weak_handler};
use crate::wording::{self, design as words};

const OWN_BOARD: ResponseType = ResponseType::Other(1);

pub enum DesignerOutcome {
    Saved(Look),
    /// The user has drawn a board, and goes on in the node editor with the name, the pieces and the size.
    OwnBoard(Box<Draft>),
}

struct Designer {
    dialog: glib::WeakRef<gtk::Dialog>,
    library: Library,
    /// The user's look that saving replaces.
    origin: Option<Look>,
    original: Design,
    design: RefCell<Design>,
    last_picture: RefCell<Option<PathBuf>>,
    form: OnceCell<DesignForm>,
    preview: Rc<DesignPreview>,
    on_done: Box<dyn Fn(DesignerOutcome)>,
}

pub fn show(
    parent: &impl IsA<gtk::Window>,
    library: Library,
    (design, origin): (Design, Option<Look>),
    size: Size,
    on_done: impl Fn(DesignerOutcome) + 'static,
) {
    let designer = Rc::new(Designer {
        dialog: glib::WeakRef::new(),
        library,
        origin,
        original: design.clone(),
        design: design.clone().into(),
        last_picture: RefCell::default(),
        form: OnceCell::new(),
        preview: DesignPreview::new(design.clone(), size),
        on_done: Box::new(on_done),
    });
    let form =
        designer.form.get_or_init(|| DesignForm::new(&design, Rc::new(weak_handler(&designer, Designer::handle))));
    form.draw(&design);
    let dialog = dialogs::frame(parent, &tr!("Skin designer"), &lay_out(&designer.preview.widget, &form.widget));
    dialogs::set_size(&dialog, 960, 800);
    designer.dialog.set(Some(&dialog));
    let own_board = dialogs::add_button(&dialog, &tr!("Own _board…"), OWN_BOARD);
    own_board.set_tooltip_text(Some(&tr!("Place the cells by hand on a board that you have drawn")));
    dialogs::add_cancel_and(&dialog, &tr!("_Save"));
    form.name.grab_focus();
    dialog.connect_close_request(|dialog| {
        dialog.response(ResponseType::Cancel);
        glib::Propagation::Stop
    });
    dialog.connect_response(move |_, response| match response {
        ResponseType::Ok => designer.save(),
        OWN_BOARD => designer.take_to_own_board(),
        ResponseType::Cancel => designer.cancel(),
        _ => {}
    });
    dialog.present();
}

/// The controls scroll, so that the preview stays in sight.
fn lay_out(preview: &gtk::Box, form: &gtk::Box) -> gtk::Box {
    let controls = scroller(form).overlay_scrolling(false).vexpand(true).hexpand(false).build();
    // GTK makes no room for a bar that comes and goes, which would then cut the controls off.
    controls.set_vscrollbar_policy(gtk::PolicyType::Always);
    let bar = controls.vscrollbar().downgrade();
    controls.vadjustment().connect_changed(move |range| {
        bar.upgrade().inspect(|bar| bar.set_opacity((range.upper() > range.page_size()).into()));
    });
    form.set_margin_end(6);
    if is_screen_narrow() {
        preview.set_height_request(230);
        preview.set_vexpand(false);
        let body = vbox(10, &[preview.upcast_ref(), controls.upcast_ref()]);
        body.add_css_class("compact");
        return body;
    }
    form.set_width_request(360);
    hbox(18, &[preview.upcast_ref(), controls.upcast_ref()])
}

impl Designer {
    fn window(&self) -> gtk::Dialog {
        self.dialog.upgrade().expect("the dialog owns the designer")
    }

    fn handle(self: &Rc<Self>, request: FormRequest) {
        match request {
            FormRequest::Edit(edit) => self.design.borrow_mut().apply(edit),
            FormRequest::ChoosePicture(part) => {
                let (last, read) =
                    (self.last_picture.borrow().clone(), move |this: &Rc<Self>, path| this.read(part, path));
                files::open_picture(&self.window(), &form::title_of(part), last, weak_handler(self, read));
            }
            FormRequest::UsePicture(part, path) => self.read(part, path),
        }
        let design = self.design.borrow().clone();
        if let Some(form) = self.form.get() {
            form.draw(&design);
        }
        self.preview.show(&design);
    }

    fn read(self: &Rc<Self>, part: Part, path: PathBuf) {
        self.last_picture.replace(Some(path.clone()));
        let heading = tr!("Could not use “{file}”", file = path.file_name().unwrap_or_default().display());
        let open = if part == Part::Board { OwnPicture::for_background } else { OwnPicture::for_piece };
        self.wait_for(
            heading,
            move || open(&path).map_err(Failed::Picture),
            move |this, picture| this.handle(FormRequest::Edit(Edit::Picture(part, picture))),
        );
    }

    fn save(self: &Rc<Self>) {
        let (mut design, library, origin) = (self.design.borrow().clone(), self.library.clone(), self.origin.clone());
        if design.name.trim().is_empty() {
            design.name = tr!("My skin");
        }
        let save = move || {
            let look = design.draw_look().map_err(|_| Failed::Memory)?;
            origin
                .map_or_else(|| library.add_look(&look), |old| library.replace_look(&old, &look))
                .map_err(Failed::File)
        };
        self.wait_for(tr!("Could not save the skin"), save, |this, look| this.finish(DesignerOutcome::Saved(look)));
    }

    fn take_to_own_board(self: &Rc<Self>) {
        let (design, size) = (self.design.borrow().clone(), self.preview.size());
        let draw = move || design.draw_draft(size).map(|it| it.on_blank_grid().into()).map_err(|_| Failed::Memory);
        self.wait_for(tr!("Could not use the skin"), draw, |this, draft| this.finish(DesignerOutcome::OwnBoard(draft)));
    }

    fn finish(&self, outcome: DesignerOutcome) {
        dialogs::dismiss(&self.window());
        (self.on_done)(outcome);
    }

    fn cancel(&self) {
        let dialog = self.window();
        if *self.design.borrow() == self.original {
            return dialogs::dismiss(&dialog);
        }
        QuestionDialog::about_discarding().ask(&self.window(), move || dialogs::dismiss(&dialog));
    }

    /// `heading` is for the message if the work fails.
    fn wait_for<T: Send + 'static>(
        self: &Rc<Self>,
        heading: String,
        work: impl FnOnce() -> Result<T, Failed> + Send + 'static,
        then: impl FnOnce(&Rc<Self>, T) + 'static,
    ) {
        let (this, dialog) = (self.clone(), self.window());
        self.preview.set_busy(true);
        dialogs::wait_for(&self.window(), work, move |output| {
            this.preview.set_busy(false);
            match output {
                Ok(output) => then(&this, output),
                Err(failed) => ErrorDialog { heading, cause: failed.cause() }.show(&dialog),
            }
        });
    }
}

/// Put into words on the main thread, which has the language.
enum Failed {
    Picture(ttt3d_skin::PictureError),
    File(ttt3d_files::FileError),
    Memory,
}

impl Failed {
    fn cause(&self) -> String {
        match self {
            Failed::Picture(error) => wording::skin::picture_error(error),
            Failed::File(error) => wording::file::file_error(error),
            Failed::Memory => words::no_memory(),
        }
    }
}
