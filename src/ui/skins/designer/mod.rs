//! The designer's dialog: a preview, and the controls beside it.

mod character;
mod form;
mod preview;
mod swatches;

use std::rc::Rc;

use form::DesignForm;
use glib::clone;
use gtk::ResponseType;
use gtk::prelude::*;
use preview::DesignPreview;
use ttt3d_app::{Designer, DesignerInput};

use crate::i18n::tr;
use crate::ui::dialogs::{self, InputBlocker};
use crate::ui::sender::Sender;
use crate::ui::skins::picture_transfer;
use crate::ui::widgets::{hbox, is_screen_narrow, scroller, vbox};

const OWN_BOARD: ResponseType = ResponseType::Other(1);

pub struct DesignerDialog {
    dialog: gtk::Dialog,
    blocker: InputBlocker,
    form: DesignForm,
    preview: Rc<DesignPreview>,
}

impl DesignerDialog {
    pub fn open(parent: &impl IsA<gtk::Window>, designer: &Designer, sender: &Sender) -> DesignerDialog {
        let preview = DesignPreview::new(designer, sender);
        let form = DesignForm::new(sender);
        form.draw(designer.design());
        let dialog = dialogs::frame(parent, &tr!("Skin designer"), &lay_out(&preview.widget, &form.widget));
        dialogs::set_size(&dialog, 960, 800);
        let own_board = dialogs::add_button(&dialog, &tr!("Own _board…"), OWN_BOARD);
        own_board.set_tooltip_text(Some(&tr!("Place the cells by hand on a board that you have drawn")));
        dialogs::add_cancel_and(&dialog, &tr!("_Save"));
        form.name.grab_focus();
        let undo = sender.handler(|()| DesignerInput::Undo);
        let redo = sender.handler(|()| DesignerInput::Redo);
        preview.undo_buttons.connect(&dialog, move || undo(()), move || redo(()));
        picture_transfer::accept_pasting(&dialog, sender.handler(DesignerInput::UseAsNextPiece));
        picture_transfer::accept_drops(&preview.widget, sender.handler(DesignerInput::UseAsNextPiece));
        dialog.connect_close_request(|dialog| {
            dialog.response(ResponseType::Cancel);
            glib::Propagation::Stop
        });
        dialog.connect_response(clone!(
            #[strong]
            sender,
            move |_, response| match response {
                ResponseType::Ok => sender.send(DesignerInput::Save),
                OWN_BOARD => sender.send(DesignerInput::OwnBoard),
                ResponseType::Cancel => sender.send(DesignerInput::Cancel),
                _ => {}
            }
        ));
        dialog.present();
        DesignerDialog { blocker: InputBlocker::new(&dialog), dialog, form, preview }
    }

    pub fn close(&self) {
        dialogs::dismiss(&self.dialog);
    }

    pub fn draw(&self, designer: &Designer, is_busy: bool) {
        self.blocker.set_blocking(is_busy);
        self.form.draw(designer.design());
        self.preview.draw(designer, is_busy);
    }
}

/// The controls scroll, so that the preview stays in sight.
fn lay_out(preview: &gtk::Box, form: &gtk::Box) -> gtk::Box {
    let controls = scroller(form).overlay_scrolling(false).vexpand(true).hexpand(false).build();
    // GTK makes no room for a bar that comes and goes, which would then cut the controls off.
    controls.set_vscrollbar_policy(gtk::PolicyType::Always);
    let bar = controls.vscrollbar();
    controls.vadjustment().connect_changed(clone!(
        #[weak]
        bar,
        move |range| bar.set_opacity(if range.upper() > range.page_size() { 1.0 } else { 0.0 })
    ));
    form.set_margin_end(6);
    if is_screen_narrow() {
        preview.set_height_request(320);
        preview.set_vexpand(false);
        let body = vbox(10, &[preview.upcast_ref(), controls.upcast_ref()]);
        body.add_css_class("compact");
        return body;
    }
    form.set_width_request(390);
    hbox(18, &[preview.upcast_ref(), controls.upcast_ref()])
}
