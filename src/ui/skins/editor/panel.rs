//! The editor's controls beside the picture.

use std::rc::Rc;

use gtk::prelude::*;
use gtk::{CheckButton, Orientation, SpinButton};
use ttt3d_core::rules::{Cell, Size};
use ttt3d_skin::{ColourKey, Draft, MAX_COORDINATE, MAX_PIECE_SIDE, Pixel, Role};

use crate::i18n::tr;
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::picture_view::{PictureView, Thumbnail};
use crate::ui::widgets::{self, is_screen_narrow, weak_handler};
use crate::wording;

pub enum PanelEvent {
    Name(String),
    Author(String),
    Size(Size),
    ChoosePicture(Role),
    ColourKey(ColourKey),
    PieceSize(i32),
    Circle { radius: i32, center: Pixel },
    RepeatLayer,
    EvenSpacingToggled,
}

pub struct Panel {
    name: gtk::Entry,
    author: gtk::Entry,
    sizes: Choices<Size>,
    pictures: [(gtk::Button, PictureView); 4],
    colour_key: CheckButton,
    piece_size: SpinButton,
    /// The radius, and the center's x and y.
    circle: [SpinButton; 3],
    repeat: gtk::Button,
    even_spacing: CheckButton,
    selection: gtk::Label,
    /// While the widgets are being set from the draft, their signals are not edits.
    is_updating: std::cell::Cell<bool>,
}

impl Panel {
    pub fn new() -> Panel {
        let picture = |role| {
            let (view, text) = (PictureView::new(), wording::skin::role(role));
            let row = gtk::Box::new(Orientation::Horizontal, 8);
            row.append(view.widget());
            let label = gtk::Label::builder().label(&text).wrap(true).xalign(0.0).max_width_chars(13).hexpand(true);
            row.append(&label.build());
            let button = gtk::Button::builder().child(&row).hexpand(false).css_classes(["picture-button"]).build();
            widgets::name_without_mnemonic(&button, &text);
            (button, view)
        };
        let spin = |least: i32| SpinButton::with_range(least.into(), MAX_COORDINATE.into(), 1.0);
        let even_spacing = widgets::check_button(&tr!("Keep the layers _evenly spaced"));
        even_spacing.set_active(true);
        Panel {
            name: gtk::Entry::builder().placeholder_text(tr!("My skin")).hexpand(true).build(),
            author: gtk::Entry::new(),
            sizes: Choices::of_sizes(),
            pictures: Role::ALL.map(picture),
            colour_key: widgets::check_button(&tr!("Leave out the pieces’ _background")),
            piece_size: SpinButton::with_range(1.0, MAX_PIECE_SIDE.into(), 1.0),
            circle: [spin(1), spin(-MAX_COORDINATE), spin(-MAX_COORDINATE)],
            repeat: widgets::button(&tr!("Re_peat this layer for the others")),
            even_spacing,
            selection: widgets::wrapping_label(),
            is_updating: false.into(),
        }
    }

    pub fn lay_out(&self) -> gtk::Widget {
        let pictures = gtk::Grid::builder().row_spacing(4).column_spacing(4).column_homogeneous(true).build();
        for (index, (button, _)) in (0..).zip(&self.pictures) {
            pictures.attach(button, index % 2, index / 2, 1, 1);
        }

        let form = gtk::Grid::builder().row_spacing(4).column_spacing(10).build();
        let row = std::cell::Cell::new(0);
        let wide = |widget: &gtk::Widget, space_above: i32| {
            widget.set_margin_top(space_above);
            form.attach(widget, 0, row.replace(row.get() + 1), 2, 1);
        };
        let labelled = |text: String, widget: &gtk::Widget, space_above: i32| {
            let label =
                gtk::Label::builder().label(text).use_underline(true).mnemonic_widget(widget).xalign(0.0).build();
            [label.upcast_ref(), widget].into_iter().for_each(|it| it.set_margin_top(space_above));
            form.attach(&label, 0, row.get(), 1, 1);
            form.attach(widget, 1, row.replace(row.get() + 1), 1, 1);
        };
        labelled(tr!("_Name"), self.name.upcast_ref(), 0);
        labelled(tr!("_Author"), self.author.upcast_ref(), 0);
        wide(self.sizes.linked().upcast_ref(), 0);
        wide(pictures.upcast_ref(), 10);
        wide(self.colour_key.upcast_ref(), 0);
        labelled(tr!("Piece si_ze"), self.piece_size.upcast_ref(), 0);
        wide(self.repeat.upcast_ref(), 10);
        wide(self.even_spacing.upcast_ref(), 0);
        wide(self.selection.upcast_ref(), 0);
        let explain = |fields: &[SpinButton], text: String| {
            let caption = widgets::text("caption");
            caption.set_text(&text);
            fields.iter().for_each(|field| field.update_property(&[gtk::accessible::Property::Description(&text)]));
            wide(caption.upcast_ref(), 0);
        };
        labelled(tr!("_Radius"), self.circle[0].upcast_ref(), 10);
        explain(&self.circle[..1], tr!("The size of the green circles. A click inside one plays on its cell."));
        labelled(tr!("Center _x"), self.circle[1].upcast_ref(), 4);
        labelled(tr!("Center _y"), self.circle[2].upcast_ref(), 0);
        explain(
            &self.circle[1..],
            tr!(
                "Where a circle’s middle is, in pixels from the upper left corner of the piece’s picture. Usually half the piece size."
            ),
        );
        if is_screen_narrow() {
            // There the whole dialog scrolls.
            return form.upcast();
        }
        widgets::scroller(&form).vexpand(true).width_request(310).build().upcast()
    }

    pub fn connect(self: &Rc<Self>, on_event: impl Fn(PanelEvent) + 'static) {
        let emit = Rc::new(weak_handler(self, move |this, event| {
            if !this.is_updating.get() {
                on_event(event);
            }
        }));
        let send = emit.clone();
        self.name.connect_changed(move |entry| {
            let name = Some(entry.text()).filter(|name| !name.trim().is_empty()).or(entry.placeholder_text());
            send(PanelEvent::Name(name.unwrap_or_default().into()));
        });
        let send = emit.clone();
        self.author.connect_changed(move |entry| send(PanelEvent::Author(entry.text().into())));
        let send = emit.clone();
        self.sizes.connect(move |size| send(PanelEvent::Size(size)));
        for (role, (button, _)) in Role::ALL.into_iter().zip(&self.pictures) {
            let send = emit.clone();
            button.connect_clicked(move |_| send(PanelEvent::ChoosePicture(role)));
        }
        let send = emit.clone();
        self.colour_key.connect_toggled(move |it| {
            send(PanelEvent::ColourKey(if it.is_active() { ColourKey::Auto } else { ColourKey::None }));
        });
        let send = emit.clone();
        self.piece_size.connect_value_changed(move |spin| send(PanelEvent::PieceSize(spin.value_as_int())));
        for spin in &self.circle {
            let send = emit.clone();
            let changed = weak_handler(self, move |this, ()| {
                let [radius, x, y] = this.circle.each_ref().map(SpinButton::value_as_int);
                send(PanelEvent::Circle { radius, center: Pixel { x, y } });
            });
            spin.connect_value_changed(move |_| changed(()));
        }
        let send = emit.clone();
        self.repeat.connect_clicked(move |_| send(PanelEvent::RepeatLayer));
        self.even_spacing.connect_toggled(move |_| emit(PanelEvent::EvenSpacingToggled));
    }

    pub fn keeps_even_spacing(&self) -> bool {
        self.even_spacing.is_active()
    }

    /// Apart from [`Panel::update`], because the draft tidies what is still being typed.
    pub fn update_texts(&self, draft: &Draft) {
        self.is_updating.set(true);
        self.name.set_text(&draft.description().name);
        self.author.set_text(&draft.description().author);
        self.is_updating.set(false);
    }

    pub fn update(&self, draft: &Draft, selected: Cell) {
        self.is_updating.set(true);
        let description = draft.description();
        self.sizes.draw(Some(description.size));
        for (role, (_, view)) in Role::ALL.into_iter().zip(&self.pictures) {
            view.show(Thumbnail::Picture(draft.artwork(role).picture().clone(), None));
        }
        self.colour_key.set_active(draft.colour_key() != ColourKey::None);
        let values = [description.radius, description.center.x, description.center.y, draft.piece_size()];
        for (spin, value) in self.circle.iter().chain([&self.piece_size]).zip(values) {
            if spin.value_as_int() != value {
                spin.set_value(value.into());
            }
        }

        let (Pixel { x, y }, cell) = (description.nodes[selected.index()], description.size.cell_name(selected));
        self.selection.set_text(&tr!(
            "Node {number} ({cell}) is at {x},{y}.",
            number = selected.index() + 1,
            cell = cell,
            x = x,
            y = y
        ));
        self.is_updating.set(false);
    }
}
