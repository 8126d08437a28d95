//! The few buttons that lie on the cube's backdrop.

use std::cell::Cell;

use glib::clone;
use gtk::prelude::*;
use gtk::{Align, Orientation};
use ttt3d_app::store::Switch;
use ttt3d_app::{BoardInput, BoardKind, BoardView, ClassicInput, Input};
use ttt3d_core::rules::{Size, Slicing};

use super::widget::BoardWidget;
use crate::i18n::tr;
use crate::paint;
use crate::ui::sender::Sender;
use crate::ui::widgets::{chart, icon_button, name_icon_button, panel_button, set_class};

pub struct Tools {
    overlay: gtk::Overlay,
    column: gtk::Box,
    home: gtk::Button,
    planes: gtk::Button,
    /// The slicing that the planes' button shows.
    slicing: Cell<Option<Slicing>>,
    spread: gtk::ToggleButton,
    sizes: [gtk::Button; 3],
}

impl Tools {
    pub fn over(board: &BoardWidget, sender: &Sender) -> Tools {
        let home = icon_button("go-home-symbolic");
        home.connect_clicked(clone!(
            #[weak]
            board,
            move |_| board.go_home()
        ));
        let planes = panel_button();
        sender.on_click(&planes, || BoardInput::TurnPlanes);
        let icon = chart::icon(paint::icons::spread_layers);
        let spread = gtk::ToggleButton::builder().child(&icon).focus_on_click(false).build();
        sender.on_click(&spread, || Input::Toggle(Switch::SpreadLayers));
        let sizes = Size::ALL.map(|size| size_button(size, sender));
        sizes[0].set_margin_top(12);

        let column = gtk::Box::builder()
            .orientation(Orientation::Vertical)
            .spacing(4)
            .css_classes(["cube-tools"])
            .halign(Align::End)
            .valign(Align::Start)
            .build();
        column.append(&home);
        column.append(&planes);
        column.append(&spread);
        for button in &sizes {
            column.append(button);
        }
        let overlay = gtk::Overlay::builder().child(board).build();
        overlay.add_overlay(&column);
        Tools { overlay, column, home, planes, slicing: Cell::default(), spread, sizes }
    }

    pub fn widget(&self) -> &gtk::Overlay {
        &self.overlay
    }

    /// `size` is given where the player may choose another.
    pub fn draw(&self, board: &BoardView, size: Option<Size>) {
        self.column.set_visible(matches!(board.kind, BoardKind::Cube(_)));
        set_class(&self.column, "dark", board.style.is_dark);
        if let BoardKind::Cube(slicing) = board.kind
            && self.slicing.get() != Some(slicing)
        {
            self.slicing.set(Some(slicing));
            let icon = chart::icon(move |cr, area, ink| paint::icons::planes(cr, area, ink, slicing));
            self.planes.set_child(Some(&icon));
        }
        self.planes.set_sensitive(board.may_turn_planes);
        self.spread.set_active(board.is_spread);
        name_icon_button(&self.spread, &tr!("Spread the layers"));
        name_icon_button(&self.home, &tr!("Home view"));
        name_icon_button(&self.planes, &tr!("Turn the planes"));
        for (button, button_size) in self.sizes.iter().zip(Size::ALL) {
            button.set_visible(size.is_some());
            set_class(button, "current", size == Some(button_size));
        }
    }
}

fn size_button(size: Size, sender: &Sender) -> gtk::Button {
    let button = panel_button();
    button.set_label(&format!("{}³", size.edge()));
    name_icon_button(&button, &size.to_string());
    sender.on_click(&button, move || ClassicInput::Resize(size));
    button
}
