//! The widgets that several parts of the window share, and small helpers for building them.

mod any_widget;
mod boxes;
mod buttons;
pub mod chart;
pub mod choices;
mod drop_down;
mod labels;
mod menu_button;
pub mod offer_card;
mod painting;
pub mod picture_view;
pub mod pixel_grid;
pub mod player_card;
mod screen;
mod scroll;
pub mod split;
pub mod stepper;
pub mod toast;
pub mod undo_buttons;

pub use any_widget::{children, name_without_mnemonic, set_class, set_tooltip};
pub use boxes::{columns, hbox, vbox};
pub use buttons::{
    button, check_button, icon_button, name_icon_button, panel_button, set_button_label, set_check_label,
    set_menu_label, show_button,
};
pub use drop_down::{drop_down, on_choice, set_choices};
pub use labels::{centred, local_date, show_text, text, tick_if, wrapping_label};
pub use menu_button::menu_button;
pub use painting::{from_rgba, report_paint_failure, to_rgba};
pub use screen::{is_screen_narrow, largest_screen, line_length};
pub use scroll::{notches, scroller, scrolling};
