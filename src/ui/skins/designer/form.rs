//! The designer's controls. They draw a design, and send what the user asks for.

use std::ops::RangeInclusive;

use gtk::Align;
use gtk::accessible::Property;
use gtk::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_app::DesignerInput;
use ttt3d_app::design::{BoardDesign, Design, Edit, LayerLayout, Material, Part, Piece, Shape};

use super::character;
use super::swatches::Swatches;
use crate::design::paint_icon;
use crate::i18n::tr;
use crate::ui::dialogs;
use crate::ui::sender::Sender;
use crate::ui::skins::picture_transfer;
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::{button, chart, hbox, name_icon_button, name_without_mnemonic, set_tooltip, vbox};
use crate::wording::design as words;

const MAX_NAME_LENGTH: i32 = 60;
const MATERIALS_IN_A_ROW: i32 = 3;
/// A key moves a slider by so many per cent.
const SLIDER_STEP: f64 = 5.0;

pub struct DesignForm {
    pub widget: gtk::Box,
    pub name: gtk::Entry,
    author: gtk::Entry,
    board: BoardForm,
    pieces: [PieceForm; 2],
}

impl DesignForm {
    pub fn new(sender: &Sender) -> DesignForm {
        let name = entry(Edit::Name, sender);
        let author = entry(Edit::Author, sender);
        let name_row = dialogs::form(&[(tr!("_Name"), name.upcast_ref())]);
        let author_row = dialogs::form(&[(tr!("_Author"), author.upcast_ref())]);
        let names = hbox(12, &[name_row.upcast_ref(), author_row.upcast_ref()]);
        let board = BoardForm::new(sender);
        let pieces = [0, 1].map(|player| PieceForm::new(player, sender));
        let widget = vbox(12, &[names.upcast_ref(), board.widget.upcast_ref()]);
        for piece in &pieces {
            widget.append(&piece.widget);
        }
        DesignForm { widget, name, author, board, pieces }
    }

    pub fn draw(&self, design: &Design) {
        draw_entry(&self.name, &design.name);
        draw_entry(&self.author, &design.author);
        self.board.draw(design);
        for (form, piece) in self.pieces.iter().zip(&design.pieces) {
            form.draw(piece);
        }
    }
}

struct BoardForm {
    widget: gtk::Box,
    layout: Choices<LayerLayout>,
    material: Choices<Material>,
    colour: Swatches,
    dimming: gtk::Scale,
    dimming_row: gtk::Grid,
}

impl BoardForm {
    fn new(sender: &Sender) -> BoardForm {
        let layout_button = |layout| gtk::ToggleButton::with_label(&words::layout(layout));
        let layout = Choices::new(LayerLayout::iter(), layout_button, sender.handler(Edit::Layout));

        let material_button = |material| gtk::ToggleButton::with_label(&words::material(material));
        let choose_material = sender.handler(|material| match material {
            // Glass comes with the picture that lies behind it.
            Material::Glass => DesignerInput::Backdrop,
            _ => DesignerInput::Edit(Edit::Material(material)),
        });
        let material = Choices::new(Material::iter(), material_button, choose_material);
        let materials = gtk::Grid::builder().row_spacing(4).column_spacing(4).column_homogeneous(true).build();
        for (index, button) in (0..).zip(material.buttons()) {
            materials.attach(button, index % MATERIALS_IN_A_ROW, index / MATERIALS_IN_A_ROW, 1, 1);
        }

        let colour = Swatches::new(Part::Board, sender);
        let widget = section(Part::Board, &tr!("Board"), sender);
        widget.append(&hbox(12, &[heading(&tr!("Board")).upcast_ref(), layout.linked().upcast_ref()]));
        widget.append(&materials);
        widget.append(&colour.row);
        let dimming = slider(BoardDesign::DIMMINGS, sender.handler(Edit::Dimming));
        let dimming_row = dialogs::form(&[(tr!("Dim the backdrop"), dimming.upcast_ref())]);
        widget.append(&dimming_row);
        BoardForm { widget, layout, material, colour, dimming, dimming_row }
    }

    fn draw(&self, design: &Design) {
        self.layout.draw(Some(design.layout));
        self.material.draw(Some(design.board.material));
        self.colour.draw(design.colours_for(Part::Board), design.board.colour);
        self.dimming.set_value(design.board.dimming.into());
        self.dimming_row.set_sensitive(design.board.material == Material::Glass);
    }
}

struct PieceForm {
    widget: gtk::Box,
    shape: Choices<Shape>,
    /// This button stands among the shapes, and leads back to the picture and its frame.
    own_picture: gtk::ToggleButton,
    colour: Swatches,
    size: gtk::Scale,
}

impl PieceForm {
    fn new(player: usize, sender: &Sender) -> PieceForm {
        let part = Part::Piece(player);
        let picture = button(&tr!("Use a picture…"));
        name_without_mnemonic(&picture, &tr!("Use a picture for player {number}", number = player + 1));
        set_tooltip(&picture, &tr!("A photo or a drawing. You can also paste one, or drop one here."));
        sender.on_click(&picture, move || DesignerInput::ChoosePicture(part));

        let shape = Choices::new(Shape::iter(), shape_button, sender.handler(move |shape| Edit::Shape(player, shape)));
        let own_picture = gtk::ToggleButton::builder().icon_name("image-x-generic-symbolic").build();
        own_picture.add_css_class("shape");
        name_icon_button(&own_picture, &tr!("Frame the picture of player {number}", number = player + 1));
        sender.on_click(&own_picture, move || DesignerInput::ShowFrame(player));
        let shapes = shape.linked();
        shapes.append(&own_picture);
        let colour = Swatches::new(part, sender);
        let size = slider(Piece::SIZES, sender.handler(move |size| Edit::Size(player, size)));

        let character = character::button(player, sender);
        let title = words::picture_title(part);
        let widget = section(part, &title, sender);
        widget.append(&hbox(6, &[heading(&title).upcast_ref(), character.upcast_ref(), picture.upcast_ref()]));
        widget.append(&shapes);
        widget.append(&colour.row);
        widget.append(&dialogs::form(&[(tr!("Size"), size.upcast_ref())]));
        PieceForm { widget, shape, own_picture, colour, size }
    }

    fn draw(&self, piece: &Piece) {
        let has_picture = piece.picture.is_some();
        self.shape.draw(if has_picture { None } else { Some(piece.shape) });
        self.own_picture.set_active(has_picture);
        self.own_picture.set_sensitive(piece.kept_picture().is_some());
        self.colour.draw(Piece::COLOURS, piece.colour);
        self.colour.row.set_sensitive(piece.shows_colour());
        self.size.set_value(piece.size.into());
    }
}

fn entry(edit: fn(String) -> Edit, sender: &Sender) -> gtk::Entry {
    let entry = gtk::Entry::builder().max_length(MAX_NAME_LENGTH).activates_default(true).width_chars(8).build();
    let send = sender.handler(edit);
    entry.connect_changed(move |entry| send(entry.text().into()));
    entry
}

/// Setting the same text again would move the cursor.
fn draw_entry(entry: &gtk::Entry, text: &str) {
    if entry.text() != text {
        entry.set_text(text);
    }
}

fn shape_button(shape: Shape) -> gtk::ToggleButton {
    let icon = chart::icon(move |cr, area, ink| paint_icon(cr, area, ink, shape));
    let button = gtk::ToggleButton::builder().child(&icon).css_classes(["shape"]).build();
    name_icon_button(&button, &words::shape(shape));
    button
}

fn slider(range: RangeInclusive<u8>, change: impl Fn(u8) + 'static) -> gtk::Scale {
    let (least, most) = range.into_inner();
    let scale = gtk::Scale::with_range(gtk::Orientation::Horizontal, least.into(), most.into(), SLIDER_STEP);
    scale.connect_value_changed(move |scale| change(scale.value().round() as u8));
    scale
}

fn heading(title: &str) -> gtk::Label {
    gtk::Label::builder().label(title).css_classes(["heading"]).halign(Align::Start).hexpand(true).build()
}

/// Makes the box for one part's controls, which takes a picture that is dropped on it.
fn section(part: Part, title: &str, sender: &Sender) -> gtk::Box {
    let section = vbox(4, &[]);
    section.update_property(&[Property::Label(title)]);
    picture_transfer::accept_drops(&section, sender.handler(move |source| DesignerInput::UsePicture(part, source)));
    section
}
