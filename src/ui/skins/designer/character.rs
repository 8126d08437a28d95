//! Makes an emoji or a letter a piece.

use gtk::prelude::*;
use gtk::{gdk, pango};
use image::RgbaImage;
use ttt3d_app::design::{Edit, OwnPicture};

use crate::i18n::tr;
use crate::paint;
use crate::ui::sender::Sender;
use crate::ui::widgets::{name_icon_button, name_without_mnemonic, text, vbox};

/// One emoji may consist of this many characters.
const MAX_LENGTH: i32 = 11;
const FONT_PIXELS: f64 = 256.0;

pub fn button(player: usize, sender: &Sender) -> gtk::MenuButton {
    let entry = gtk::Entry::builder().max_length(MAX_LENGTH).show_emoji_icon(true).build();
    name_without_mnemonic(&entry, &tr!("Emoji or letter"));
    let advice = text("caption");
    advice.set_text(&tr!("Type a letter, or pick an emoji."));
    let popover = gtk::Popover::builder().child(&vbox(6, &[advice.upcast_ref(), entry.upcast_ref()])).build();
    let send = sender.handler(move |picture| Edit::Character(player, picture));
    entry.connect_changed(glib::clone!(
        #[weak]
        popover,
        move |entry| {
            if let Some(pixels) = render(entry.text().trim(), entry) {
                // Once GTK's emoji chooser has been open, a click outside would no longer close the popover.
                popover.popdown();
                send(OwnPicture::of_drawing(pixels));
            }
        }
    ));
    popover.connect_show(glib::clone!(
        #[weak]
        entry,
        move |_| entry.set_text("")
    ));
    let button = gtk::MenuButton::builder().child(&gtk::Label::new(Some("A☺"))).popover(&popover).build();
    name_icon_button(&button, &tr!("Use an emoji or a letter for player {number}", number = player + 1));
    button
}

/// Draws the text in black, with the desktop's fonts. It is kept as a picture, since a friend may lack them.
fn render(text: &str, widget: &gtk::Entry) -> Option<RgbaImage> {
    let layout = widget.create_pango_layout(Some(text));
    let mut font = pango::FontDescription::new();
    font.set_weight(pango::Weight::Bold);
    font.set_absolute_size(FONT_PIXELS * f64::from(pango::SCALE));
    layout.set_font_description(Some(&font));
    let snapshot = gtk::Snapshot::new();
    snapshot.append_layout(&layout, &gdk::RGBA::BLACK);
    let node = snapshot.to_node()?;

    let bounds = node.bounds();
    let mut surface =
        cairo::ImageSurface::create(cairo::Format::ARgb32, bounds.width() as i32 + 1, bounds.height() as i32 + 1)
            .ok()?;
    let cr = cairo::Context::new(&surface).ok()?;
    cr.translate((-bounds.x()).into(), (-bounds.y()).into());
    node.draw(&cr);
    // A surface gives out its pixels only when no context refers to it.
    drop(cr);
    paint::preview::straight_pixels(&mut surface).ok()
}
