//! Small helpers for building widgets and connecting them.

pub mod chart;
pub mod choices;
pub mod offer_card;
pub mod picture_view;
pub mod pixel_grid;
pub mod player_card;
pub mod split;
pub mod toast;

use std::rc::Rc;

use gtk::gdk;
use gtk::prelude::*;

use crate::paint::Rgb;

/// A handler that does not keep its owner alive.
pub fn weak_handler<O, T, F: Fn(&Rc<O>, T)>(owner: &Rc<O>, handle: F) -> impl Fn(T) + use<O, T, F> {
    let weak = Rc::downgrade(owner);
    move |value| {
        if let Some(owner) = weak.upgrade() {
            handle(&owner, value);
        }
    }
}

pub fn children(widget: &gtk::Widget) -> impl Iterator<Item = gtk::Widget> + use<> {
    std::iter::successors(widget.first_child(), WidgetExt::next_sibling)
}

/// GTK 4.8 would have a screen reader speak the underscore, and a button's label twice.
pub fn name_without_mnemonic(widget: &impl IsA<gtk::Widget>, label: &str) {
    let widget = widget.as_ref();
    // It is the button inside these that takes the focus.
    if widget.is::<gtk::MenuButton>() || widget.is::<gtk::DropDown>() || widget.is::<gtk::ColorButton>() {
        children(widget).filter(ObjectExt::is::<gtk::Button>).for_each(|button| name_without_mnemonic(&button, label));
    }
    widget.reset_relation(gtk::AccessibleRelation::LabelledBy);
    widget.update_property(&[gtk::accessible::Property::Label(&label.replace('_', ""))]);
}

pub fn set_button_label(button: &gtk::Button, label: &str) {
    if button.label().is_none_or(|old| old != label) {
        button.set_label(label);
        name_without_mnemonic(button, label);
    }
}

/// Names a control that shows only an icon.
pub fn name_icon_button(widget: &impl IsA<gtk::Widget>, tip: &str) {
    set_tooltip(widget, tip);
    name_without_mnemonic(widget, tip);
}

/// Setting one again would have GTK ask the X server where the pointer is.
pub fn set_tooltip(widget: &impl IsA<gtk::Widget>, tip: &str) {
    if widget.tooltip_text().unwrap_or_default() != tip {
        widget.set_tooltip_text(Some(tip));
    }
}

/// Hides the label if there is no text. Setting a text again would have a screen reader repeat it.
pub fn show_text(label: &gtk::Label, text: &str) {
    label.set_visible(!text.is_empty());
    if label.text() != text {
        label.set_text(text);
    }
}

pub fn set_class(widget: &impl IsA<gtk::Widget>, class: &str, is_set: bool) {
    if is_set { widget.add_css_class(class) } else { widget.remove_css_class(class) }
}

/// A click leaves the keyboard's focus on the board.
pub fn panel_button() -> gtk::Button {
    gtk::Button::builder().use_underline(true).focus_on_click(false).build()
}

/// To be named with [`name_icon_button`].
pub fn icon_button(icon: &str) -> gtk::Button {
    gtk::Button::builder().icon_name(icon).focus_on_click(false).build()
}

pub fn set_check_label(button: &gtk::CheckButton, label: &str) {
    if button.label().is_none_or(|old| old != label) {
        button.set_label(Some(label));
        name_without_mnemonic(button, label);
    }
}

/// Keeps the selection. The handler of [`on_choice`] does not hear of it.
pub fn set_choices(chooser: &gtk::DropDown, choices: &[String]) {
    let old = chooser.model().and_downcast::<gtk::StringList>();
    if old.is_none_or(|old| {
        !(0..old.n_items()).filter_map(|index| old.string(index)).eq(choices.iter().map(String::as_str))
    }) {
        let (selected, _quiet) = (chooser.selected(), chooser.freeze_notify());
        chooser.set_model(Some(&gtk::StringList::new(&choices.iter().map(String::as_str).collect::<Vec<_>>())));
        chooser.set_selected(if (selected as usize) < choices.len() { selected } else { 0 });
    }
}

pub fn on_choice(chooser: &gtk::DropDown, choose: impl Fn(usize) + 'static) {
    let last = std::cell::Cell::new(0);
    chooser.connect_selected_notify(move |chooser| {
        let index = chooser.selected();
        if index != gtk::INVALID_LIST_POSITION && last.replace(index) != index {
            choose(index as usize);
        }
    });
}

/// Hides the button if there is no label.
pub fn show_button(button: &gtk::Button, label: Option<String>) {
    button.set_visible(label.is_some());
    if let Some(label) = label {
        set_button_label(button, &label);
        // A long label must not widen the panel.
        if let Some(text) = button.child().and_downcast::<gtk::Label>() {
            text.set_wrap(true);
            text.set_overflow(gtk::Overflow::Hidden);
            text.set_justify(gtk::Justification::Center);
        }
    }
}

pub fn on_click<O: 'static>(button: &impl IsA<gtk::Button>, owner: &Rc<O>, handle: impl Fn(&Rc<O>) + 'static) {
    let handle = weak_handler(owner, move |owner, ()| handle(owner));
    button.connect_clicked(move |_| handle(()));
}

pub fn vbox(spacing: i32, widgets: &[&gtk::Widget]) -> gtk::Box {
    let column = hbox(spacing, widgets);
    column.set_orientation(gtk::Orientation::Vertical);
    column
}

pub fn hbox(spacing: i32, widgets: &[&gtk::Widget]) -> gtk::Box {
    let row = gtk::Box::new(gtk::Orientation::Horizontal, spacing);
    widgets.iter().for_each(|widget| row.append(*widget));
    row
}

/// Side by side, or one below the other on a narrow screen.
pub fn columns(spacing: i32, widgets: &[&gtk::Widget]) -> gtk::Box {
    if is_screen_narrow() { vbox(spacing.min(12), widgets) } else { hbox(spacing, widgets) }
}

pub fn button(label: &str) -> gtk::Button {
    let button = gtk::Button::builder().use_underline(true).build();
    set_button_label(&button, label);
    button
}

pub fn check_button(label: &str) -> gtk::CheckButton {
    let button = gtk::CheckButton::builder().use_underline(true).build();
    set_check_label(&button, label);
    button
}

/// Plain text that wraps, even within a long path, rather than widen its window.
pub fn wrapping_label() -> gtk::Label {
    gtk::Label::builder()
        .xalign(0.0)
        .wrap(true)
        .wrap_mode(gtk::pango::WrapMode::WordChar)
        .max_width_chars(1)
        // Stacked accents in a name reach far beyond their line.
        .overflow(gtk::Overflow::Hidden)
        .hexpand(true)
        .build()
}

/// A paragraph in a style.
pub fn text(class: &str) -> gtk::Label {
    let label = wrapping_label();
    label.add_css_class(class);
    label
}

pub fn centred(class: &str) -> gtk::Label {
    let label = text(class);
    label.set_xalign(0.5);
    label.set_justify(gtk::Justification::Center);
    label
}

/// As tall as a paragraph, up to a limit.
pub fn scrolling(label: &gtk::Label, max_height: i32) -> gtk::ScrolledWindow {
    // The height is worked out for this width, not for the one that the paragraph gets.
    label.set_max_width_chars(80);
    let scroller = gtk::ScrolledWindow::builder().hscrollbar_policy(gtk::PolicyType::Never).child(label);
    scroller.max_content_height(max_height).propagate_natural_height(true).hexpand(true).build()
}

/// Scrolls up and down, and keeps whatever has the focus in sight.
pub fn scroller(child: &impl IsA<gtk::Widget>) -> gtk::builders::ScrolledWindowBuilder {
    let viewport = gtk::Viewport::builder().child(child).scroll_to_focus(true).build();
    gtk::ScrolledWindow::builder().child(&viewport).hscrollbar_policy(gtk::PolicyType::Never)
}

/// A wheel counts in notches, and a touchpad in pixels.
pub fn notches(scroll: &gtk::EventControllerScroll, distance: f64) -> f64 {
    const PIXELS_A_NOTCH: f64 = 25.0;
    if scroll.unit() == gdk::ScrollUnit::Wheel { distance } else { distance / PIXELS_A_NOTCH }
}

pub fn to_rgba(colour: Rgb) -> gdk::RGBA {
    let [red, green, blue] = colour.channels().map(|channel| channel as f32);
    gdk::RGBA::new(red, green, blue, 1.0)
}

/// Cairo fails only when memory runs out. The next frame tries again.
pub fn report_paint_failure(result: crate::paint::Result) {
    if let Err(error) = result {
        glib::g_warning!("ttt3d", "painting failed: {error}");
    }
}

pub fn largest_screen() -> Option<gdk::Rectangle> {
    let monitors = gdk::Display::default()?.monitors();
    let screens = monitors.iter::<gdk::Monitor>().flatten().map(|monitor| monitor.geometry());
    screens.max_by_key(gdk::Rectangle::height)
}

/// `format` is as for `strftime`.
pub fn local_date(seconds: i64, format: &str) -> String {
    glib::DateTime::from_unix_local(seconds).and_then(|time| time.format(format)).unwrap_or_default().into()
}

/// As on a phone, where a dialog must do with one column.
pub fn is_screen_narrow() -> bool {
    largest_screen().is_some_and(|screen| screen.width() < 700)
}

/// So many characters, or as many as a narrow screen has room for.
pub fn line_length(characters: i32) -> i32 {
    if is_screen_narrow() { characters.min(28) } else { characters }
}
