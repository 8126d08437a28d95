//! The editor's controls beside the picture.

use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use gtk::{CheckButton, SpinButton};
use ttt3d_app::design::PictureSource;
use ttt3d_core::rules::{Cell, Size};
use ttt3d_skin::{ColourKey, Draft, MAX_COORDINATE, MAX_PIECE_SIDE, Pixel, Role, RowSpacing};

use crate::i18n::tr;
use crate::ui::skins::picture_transfer;
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::picture_view::{PictureView, Thumbnail};
use crate::ui::widgets::{self, is_screen_narrow, name_without_mnemonic};
use crate::wording;

pub enum PanelEvent {
    Name(String),
    Author(String),
    Size(Size),
    ChoosePicture(Role),
    /// The user has pasted this picture, or has dropped it on a picture's button.
    UsePicture(Role, PictureSource),
    RowSpacing(RowSpacing),
    ColourKey(ColourKey),
    PieceSize(i32),
    Circle {
        radius: i32,
        center: Pixel,
    },
    RepeatLayer,
    EvenSpacingToggled,
}

pub struct EditorPanel {
    name: gtk::Entry,
    author: gtk::Entry,
    sizes: Choices<Size>,
    pictures: [PictureButton; 4],
    colour_key: CheckButton,
    piece_size: SpinButton,
    radius: SpinButton,
    center_x: SpinButton,
    center_y: SpinButton,
    perspective: CheckButton,
    repeat: gtk::Button,
    even_spacing: CheckButton,
    selection: gtk::Label,
    /// While the widgets are being set from the draft, their signals are not edits.
    is_updating: std::cell::Cell<bool>,
}

impl EditorPanel {
    pub fn new() -> EditorPanel {
        let spin_button = |min: i32| SpinButton::with_range(min.into(), MAX_COORDINATE.into(), 1.0);
        let even_spacing = widgets::check_button(&tr!("Keep the layers _evenly spaced"));
        even_spacing.set_active(true);
        EditorPanel {
            name: gtk::Entry::builder().placeholder_text(tr!("My skin")).hexpand(true).build(),
            author: gtk::Entry::new(),
            sizes: Choices::of_sizes(),
            pictures: Role::ALL.map(PictureButton::new),
            colour_key: widgets::check_button(&tr!("Leave out the pieces’ _background")),
            piece_size: SpinButton::with_range(1.0, MAX_PIECE_SIDE.into(), 1.0),
            radius: spin_button(1),
            center_x: spin_button(-MAX_COORDINATE),
            center_y: spin_button(-MAX_COORDINATE),
            perspective: widgets::check_button(&tr!("Space the rows in perspecti_ve")),
            repeat: widgets::button(&tr!("Re_peat this layer for the others")),
            even_spacing,
            selection: widgets::wrapping_label(),
            is_updating: false.into(),
        }
    }

    pub fn lay_out(&self) -> gtk::Widget {
        let pictures = gtk::Grid::builder().row_spacing(4).column_spacing(4).column_homogeneous(true).build();
        for (index, picture) in (0..).zip(&self.pictures) {
            pictures.attach(&picture.button, index % 2, index / 2, 1, 1);
        }

        let mut form = FormGrid::new();
        form.add_labelled(&tr!("_Name"), &self.name, 0);
        form.add_labelled(&tr!("_Author"), &self.author, 0);
        form.add_wide(&self.sizes.linked(), 0);
        form.add_wide(&pictures, 10);
        form.add_wide(&self.colour_key, 0);
        form.add_labelled(&tr!("Piece si_ze"), &self.piece_size, 0);
        form.add_wide(&self.perspective, 10);
        form.add_wide(&self.repeat, 0);
        form.add_wide(&self.even_spacing, 0);
        form.add_wide(&self.selection, 0);
        form.add_labelled(&tr!("_Radius"), &self.radius, 10);
        form.add_caption(&[&self.radius], &tr!("The size of the green circles. A click inside one plays on its cell."));
        form.add_labelled(&tr!("Center _x"), &self.center_x, 4);
        form.add_labelled(&tr!("Center _y"), &self.center_y, 0);
        form.add_caption(
            &[&self.center_x, &self.center_y],
            &tr!("Where a circle’s middle is on the piece’s picture, in pixels."),
        );
        if is_screen_narrow() {
            // There the whole dialog scrolls.
            return form.grid.upcast();
        }
        widgets::scroller(&form.grid).vexpand(true).width_request(310).build().upcast()
    }

    pub fn connect(self: &Rc<Self>, on_event: impl Fn(PanelEvent) + Clone + 'static) {
        let emit = clone!(
            #[weak(rename_to = panel)]
            self,
            move |event: PanelEvent| {
                if !panel.is_updating.get() {
                    on_event(event);
                }
            }
        );
        let send = emit.clone();
        self.name.connect_changed(move |entry| send(PanelEvent::Name(text_or_placeholder(entry))));
        let send = emit.clone();
        self.author.connect_changed(move |entry| send(PanelEvent::Author(entry.text().into())));
        let send = emit.clone();
        self.sizes.connect(move |size| send(PanelEvent::Size(size)));
        for picture in &self.pictures {
            let send = emit.clone();
            let role = picture.role;
            picture.button.connect_clicked(move |_| send(PanelEvent::ChoosePicture(role)));
            let send = emit.clone();
            let use_picture = move |source| send(PanelEvent::UsePicture(role, source));
            picture_transfer::accept_drops(&picture.button, use_picture.clone());
            picture_transfer::accept_pasting(&picture.button, use_picture);
        }
        let send = emit.clone();
        self.perspective.connect_toggled(move |button| {
            send(PanelEvent::RowSpacing(if button.is_active() { RowSpacing::Perspective } else { RowSpacing::Even }));
        });
        let send = emit.clone();
        self.colour_key.connect_toggled(move |button| {
            send(PanelEvent::ColourKey(if button.is_active() { ColourKey::Auto } else { ColourKey::None }));
        });
        let send = emit.clone();
        self.piece_size.connect_value_changed(move |field| send(PanelEvent::PieceSize(field.value_as_int())));
        for field in [&self.radius, &self.center_x, &self.center_y] {
            let send = emit.clone();
            field.connect_value_changed(clone!(
                #[weak(rename_to = panel)]
                self,
                move |_| send(panel.circle_event())
            ));
        }
        let send = emit.clone();
        self.repeat.connect_clicked(move |_| send(PanelEvent::RepeatLayer));
        self.even_spacing.connect_toggled(move |_| emit(PanelEvent::EvenSpacingToggled));
    }

    fn circle_event(&self) -> PanelEvent {
        let center = Pixel { x: self.center_x.value_as_int(), y: self.center_y.value_as_int() };
        PanelEvent::Circle { radius: self.radius.value_as_int(), center }
    }

    pub fn keeps_even_spacing(&self) -> bool {
        self.even_spacing.is_active()
    }

    /// Sets the name and the author. [`EditorPanel::update`] leaves them alone, because the draft tidies what is still
    /// being typed.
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
        for PictureButton { role, view, .. } in &self.pictures {
            view.show(Thumbnail::Picture(draft.artwork(*role).picture().clone(), None));
        }
        self.colour_key.set_active(draft.colour_key() != ColourKey::None);
        self.perspective.set_active(draft.row_spacing() == RowSpacing::Perspective);
        show_number(&self.radius, description.radius);
        show_number(&self.center_x, description.center.x);
        show_number(&self.center_y, description.center.y);
        show_number(&self.piece_size, draft.piece_size());

        let node = description.nodes[selected.index()];
        self.selection.set_text(&tr!(
            "Node {number} ({cell}) is at {x},{y}.",
            number = selected.index() + 1,
            cell = description.size.cell_name(selected),
            x = node.x,
            y = node.y
        ));
        self.is_updating.set(false);
    }
}

fn text_or_placeholder(entry: &gtk::Entry) -> String {
    let text = entry.text();
    if text.trim().is_empty() { entry.placeholder_text().unwrap_or_default().into() } else { text.into() }
}

fn show_number(field: &SpinButton, number: i32) {
    if field.value_as_int() != number {
        field.set_value(number.into());
    }
}

/// A button that shows one of the skin's pictures, and is clicked to choose another.
struct PictureButton {
    role: Role,
    button: gtk::Button,
    view: PictureView,
}

impl PictureButton {
    fn new(role: Role) -> PictureButton {
        let view = PictureView::new();
        let name = wording::skin::role(role);
        let label = gtk::Label::builder().label(&name).wrap(true).xalign(0.0).max_width_chars(13).hexpand(true).build();
        let row = widgets::hbox(8, &[view.widget().upcast_ref(), label.upcast_ref()]);
        let button = gtk::Button::builder().child(&row).hexpand(false).css_classes(["picture-button"]).build();
        widgets::name_without_mnemonic(&button, &name);
        PictureButton { role, button, view }
    }
}

/// A grid of two columns that is filled row by row.
struct FormGrid {
    grid: gtk::Grid,
    next_row: i32,
}

impl FormGrid {
    fn new() -> FormGrid {
        FormGrid { grid: gtk::Grid::builder().row_spacing(4).column_spacing(10).build(), next_row: 0 }
    }

    fn add_wide(&mut self, widget: &impl IsA<gtk::Widget>, space_above: i32) {
        widget.set_margin_top(space_above);
        self.grid.attach(widget, 0, self.next_row, 2, 1);
        self.next_row += 1;
    }

    fn add_labelled(&mut self, text: &str, field: &impl IsA<gtk::Widget>, space_above: i32) {
        let label = gtk::Label::builder().label(text).use_underline(true).mnemonic_widget(field).xalign(0.0).build();
        name_without_mnemonic(field, text);
        label.set_margin_top(space_above);
        field.set_margin_top(space_above);
        self.grid.attach(&label, 0, self.next_row, 1, 1);
        self.grid.attach(field, 1, self.next_row, 1, 1);
        self.next_row += 1;
    }

    /// Adds small print about some fields, and gives it to screen readers as their description.
    fn add_caption(&mut self, fields: &[&SpinButton], text: &str) {
        let caption = widgets::text("caption");
        caption.set_text(text);
        for field in fields {
            field.update_property(&[gtk::accessible::Property::Description(text)]);
        }
        self.add_wide(&caption, 0);
    }
}
