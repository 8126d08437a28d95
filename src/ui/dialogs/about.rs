//! Help → About.

use gtk::gdk;
use gtk::prelude::*;

use crate::i18n::tr;
use crate::ui::widgets::is_screen_narrow;
use crate::wording;

/// The logo is embedded, because a program that is not installed has no icon in the theme.
const LOGO: &[u8] = include_bytes!("../../../data/icons/256x256/apps/org.ttt3d.TicTacToe3D.png");

pub fn show(parent: &impl IsA<gtk::Window>) {
    let body = gtk::Box::builder()
        .orientation(gtk::Orientation::Vertical)
        .spacing(8)
        .width_request(if is_screen_narrow() { -1 } else { 380 })
        .build();
    if let Ok(logo) = gdk::Texture::from_bytes(&glib::Bytes::from_static(LOGO)) {
        let image = gtk::Image::builder()
            .pixel_size(128)
            .accessible_role(gtk::AccessibleRole::Presentation)
            .paintable(&logo)
            .build();
        body.append(&image);
    }
    body.append(&line(&wording::program_name(), "title-2"));
    body.append(&line(&tr!("Version {version}", version = env!("CARGO_PKG_VERSION")), "dim-label"));
    body.append(&line(&tr!("Play tic-tac-toe in three dimensions"), "body"));
    body.append(&line(&tr!("© 2026 The Tic Tac Toe 3D developers"), "caption"));
    body.append(&line(&tr!("Free software under the MIT licence, with no warranty."), "caption"));
    let dialog = super::frame(parent, &tr!("About Tic Tac Toe 3D"), &body);
    dialog.set_resizable(false);
    super::present_with_close(&dialog);
}

fn line(text: &str, class: &str) -> gtk::Label {
    gtk::Label::builder().label(text).wrap(true).justify(gtk::Justification::Center).css_classes([class]).build()
}
