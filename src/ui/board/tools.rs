//! The few buttons that lie on the cube's backdrop.

use gtk::prelude::*;
use gtk::{Align, Orientation};

use super::widget::Board;
use crate::app::{BoardInput, ClassicInput};
use crate::i18n::tr;
use crate::rules::Size;
use crate::ui::sender::Sender;
use crate::ui::widgets::{icon_button, name_icon_button, panel_button, set_class};

pub struct Tools {
    overlay: gtk::Overlay,
    column: gtk::Box,
    home: gtk::Button,
    planes: gtk::Button,
    sizes: [gtk::Button; 3],
}

impl Tools {
    pub fn over(board: &Board, sender: &Sender) -> Tools {
        let tool = |icon: &str, press: fn(&Board)| {
            let (button, board) = (icon_button(icon), board.clone());
            button.connect_clicked(move |_| press(&board));
            button
        };
        let home = tool("go-home-symbolic", Board::go_home);
        let planes = tool("object-rotate-right-symbolic", |board| board.emit(BoardInput::TurnPlanes));
        let sizes = Size::ALL.map(|size| {
            let button = panel_button();
            button.set_label(&format!("{}³", size.edge()));
            name_icon_button(&button, &size.to_string());
            sender.on_click(&button, move || ClassicInput::Resize(size));
            button
        });
        sizes[0].set_margin_top(12);

        let column = gtk::Box::builder().orientation(Orientation::Vertical).spacing(4).css_classes(["cube-tools"]);
        let column = column.halign(Align::End).valign(Align::Start).build();
        [&home, &planes].into_iter().chain(&sizes).for_each(|button| column.append(button));
        let overlay = gtk::Overlay::builder().child(board).build();
        overlay.add_overlay(&column);
        Tools { overlay, column, home, planes, sizes }
    }

    pub fn widget(&self) -> &gtk::Overlay {
        &self.overlay
    }

    /// `size` is given where the player may choose another.
    pub fn draw(&self, is_cube: bool, may_turn_planes: bool, size: Option<Size>) {
        self.column.set_visible(is_cube);
        self.planes.set_sensitive(may_turn_planes);
        name_icon_button(&self.home, &tr!("Home view"));
        name_icon_button(&self.planes, &tr!("Turn the planes"));
        for (button, own) in self.sizes.iter().zip(Size::ALL) {
            button.set_visible(size.is_some());
            set_class(button, "current", size == Some(own));
        }
    }
}
