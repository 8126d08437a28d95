//! Frames a photo for a piece, as the designer does, and gives it the same rim.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gtk::prelude::*;
use image::RgbaImage;
use ttt3d_app::design::{OwnPicture, bundled};
use ttt3d_skin::Role;

use crate::design::draw_token;
use crate::i18n::tr;
use crate::ui::dialogs;
use crate::ui::skins::framing::{FramingEvent, FramingView};
use crate::wording;

/// The piece is drawn this large, and the editor scales it to its cells.
const PIECE_SIDE: u32 = 512;

pub fn show(parent: &gtk::Dialog, role: Role, picture: OwnPicture, framed: impl Fn(RgbaImage) + 'static) {
    let design = bundled::default();
    let board = design.board.colour;
    let mut piece = design.pieces[usize::from(role == Role::Player2)].clone();
    piece.set_picture(picture);
    let piece = Rc::new(RefCell::new(piece));

    let own_view: Rc<RefCell<Weak<FramingView>>> = Rc::default();
    let view = FramingView::new(glib::clone!(
        #[strong]
        piece,
        #[strong]
        own_view,
        move |event| {
            match event {
                FramingEvent::Frame(frame) => piece.borrow_mut().frame = frame,
                FramingEvent::Crop(crop) => piece.borrow_mut().set_crop(crop),
                FramingEvent::NewUndoStep => {}
            }
            if let Some(view) = own_view.borrow().upgrade() {
                view.draw(&piece.borrow(), board);
            }
        }
    ));
    own_view.replace(Rc::downgrade(&view));
    view.draw(&piece.borrow(), board);

    let dialog = dialogs::frame(parent, &wording::skin::role(role), &view.widget);
    dialogs::set_size(&dialog, 560, 660);
    dialogs::add_cancel_and(&dialog, &tr!("_OK"));
    dialog.present();
    view.grab_focus();
    dialog.connect_response(move |dialog, response| {
        // The handler keeps the view alive for as long as the dialog.
        let _view = &view;
        dialogs::dismiss(dialog);
        if response == gtk::ResponseType::Ok
            && let Ok(pixels) = draw_token(&piece.borrow(), board, PIECE_SIDE)
        {
            framed(pixels);
        }
    });
}
