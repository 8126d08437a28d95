//! Options → Change skin: a tile for each look, the selected one large, and what can be done with it.

mod buttons;
mod loader;
mod preview;
mod tile;
mod tiles;

use std::rc::Rc;

use buttons::GalleryButtons;
use glib::clone;
use gtk::ResponseType;
use gtk::prelude::*;
use preview::GalleryPreview;
use tiles::Tiles;
use ttt3d_app::{App, Gallery, GalleryInput};

use crate::i18n::tr;
use crate::ui::dialogs::{self, InputBlocker};
use crate::ui::sender::Sender;
use crate::ui::widgets::{hbox, is_screen_narrow, vbox};

pub struct GalleryDialog {
    dialog: gtk::Dialog,
    blocker: InputBlocker,
    tiles: Rc<Tiles>,
    preview: Rc<GalleryPreview>,
    buttons: GalleryButtons,
}

impl GalleryDialog {
    pub fn open(parent: &impl IsA<gtk::Window>, gallery: &Gallery, sender: &Sender) -> GalleryDialog {
        let tiles = Tiles::new(gallery.board_size(), sender);
        let preview = GalleryPreview::new(sender);
        let buttons = GalleryButtons::new(sender);
        let dialog = dialogs::frame(parent, &tr!("Change skin"), &lay_out(&tiles, &preview, &buttons));
        dialogs::set_size(&dialog, 940, 690);
        dialogs::files::accept_dropped(&dialog, sender.handler(GalleryInput::Open));
        dialogs::add_cancel_and(&dialog, &tr!("_OK"));
        dialog.connect_response(clone!(
            #[strong]
            sender,
            move |_, response| {
                sender.send(if response == ResponseType::Ok { GalleryInput::Choose } else { GalleryInput::Close });
            }
        ));
        dialog.present();
        GalleryDialog { blocker: InputBlocker::new(&dialog), dialog, tiles, preview, buttons }
    }

    pub fn window(&self) -> &gtk::Dialog {
        &self.dialog
    }

    pub fn close(&self) {
        dialogs::dismiss(&self.dialog);
    }

    pub fn draw(&self, gallery: &Gallery, app: &App) {
        self.blocker.set_blocking(app.is_busy_with_looks());
        if gallery.selected().is_none() {
            return;
        }
        if !self.tiles.shows(gallery.listings()) {
            // GTK would move the focus on from a tile that is removed, and select whichever it arrives at.
            self.buttons.menu.grab_focus();
            self.tiles.replace(gallery.listings(), gallery.selected_index());
            self.preview.forget_skin();
        }
        self.tiles.draw_marks(app.default_skins());
        self.preview.draw(gallery);
        self.buttons.draw(gallery, app.default_skins());
        self.dialog.set_response_sensitive(ResponseType::Ok, !gallery.is_broken());
    }
}

fn lay_out(tiles: &Tiles, preview: &GalleryPreview, buttons: &GalleryButtons) -> gtk::Box {
    let above_tiles = buttons.above_tiles.upcast_ref();
    let tiles = tiles.widget().upcast_ref();
    let preview = preview.lay_out(buttons.by_preview.upcast_ref());
    if is_screen_narrow() {
        let body = vbox(8, &[above_tiles, tiles, preview.upcast_ref()]);
        body.add_css_class("compact");
        return body;
    }
    let left = vbox(10, &[above_tiles, tiles]);
    hbox(18, &[left.upcast_ref(), preview.upcast_ref()])
}
