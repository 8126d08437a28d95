//! The designer's controls. They draw a design, and send what the user asks for.

use gtk::Align;
use gtk::accessible::Property;
use gtk::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_app::DesignerInput;
use ttt3d_app::design::{Design, Edit, LayerLayout, Material, Part, Piece, Shape};
use ttt3d_skin::Crop;

use super::swatches::Swatches;
use crate::design::paint_icon;
use crate::i18n::tr;
use crate::ui::dialogs;
use crate::ui::sender::Sender;
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::{button, chart, hbox, name_icon_button, name_without_mnemonic, set_tooltip, vbox};
use crate::wording::design as words;
use crate::wording::text::Passage;

const MAX_NAME_LENGTH: i32 = 60;
const MATERIALS_IN_A_ROW: i32 = 3;
/// A key moves the slider for a piece's size by so many per cent.
const SIZE_STEP: f64 = 5.0;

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
        let names = dialogs::form(&[(tr!("_Name"), name.upcast_ref()), (tr!("_Author"), author.upcast_ref())]);
        let board = BoardForm::new(sender);
        let pieces = [0, 1].map(|player| PieceForm::new(player, sender));
        let widget = vbox(14, &[names.upcast_ref(), board.widget.upcast_ref()]);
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
}

impl BoardForm {
    fn new(sender: &Sender) -> BoardForm {
        let layout_button = |layout| gtk::ToggleButton::with_label(&words::layout(layout));
        let layout = Choices::new(LayerLayout::iter(), layout_button, sender.handler(Edit::Layout));

        let material_button = |material| gtk::ToggleButton::with_label(&words::material(material));
        let choose_material = sender.handler(|material| match material {
            // Glass comes with the picture that lies behind it.
            Material::Glass => DesignerInput::ChoosePicture(Part::Board),
            _ => DesignerInput::Edit(Edit::Material(material)),
        });
        let material = Choices::new(Material::iter(), material_button, choose_material);
        let materials = gtk::Grid::builder().row_spacing(4).column_spacing(4).column_homogeneous(true).build();
        for (index, button) in (0..).zip(material.buttons()) {
            materials.attach(button, index % MATERIALS_IN_A_ROW, index / MATERIALS_IN_A_ROW, 1, 1);
        }

        let colour = Swatches::new(Part::Board, sender);
        let widget = section(Part::Board, &tr!("Board"), sender);
        widget.append(&heading(&tr!("Board")));
        widget.append(&layout.linked());
        widget.append(&materials);
        widget.append(&colour.row);
        BoardForm { widget, layout, material, colour }
    }

    fn draw(&self, design: &Design) {
        self.layout.draw(Some(design.layout));
        self.material.draw(Some(design.board.material));
        self.colour.draw(design.colours_for(Part::Board), design.board.colour);
    }
}

struct PieceForm {
    widget: gtk::Box,
    shape: Choices<Shape>,
    crop: Choices<Crop>,
    crop_row: gtk::Box,
    colour: Swatches,
    size: gtk::Scale,
}

impl PieceForm {
    fn new(player: usize, sender: &Sender) -> PieceForm {
        let part = Part::Piece(player);
        let picture = button(&tr!("Use a picture…"));
        name_without_mnemonic(&picture, &tr!("Use a picture for player {number}", number = player + 1));
        set_tooltip(&picture, &tr!("A photo or a drawing. You can also drop one here."));
        sender.on_click(&picture, move || DesignerInput::ChoosePicture(part));

        let shape = Choices::new(Shape::iter(), shape_button, sender.handler(move |shape| Edit::Shape(player, shape)));
        let crops = [Crop::Round, Crop::CutOut, Crop::Whole];
        let crop = Choices::new(crops, crop_button, sender.handler(move |crop| Edit::Crop(player, crop)));
        let crop_row = crop.linked();
        let colour = Swatches::new(part, sender);

        let smallest = f64::from(*Piece::SIZES.start());
        let largest = f64::from(*Piece::SIZES.end());
        let size = gtk::Scale::with_range(gtk::Orientation::Horizontal, smallest, largest, SIZE_STEP);
        let resize = sender.handler(move |size| Edit::Size(player, size));
        size.connect_value_changed(move |scale| resize(scale.value().round() as u8));

        let title = words::picture_title(part);
        let widget = section(part, &title, sender);
        widget.append(&hbox(6, &[heading(&title).upcast_ref(), picture.upcast_ref()]));
        widget.append(&shape.linked());
        widget.append(&crop_row);
        widget.append(&colour.row);
        widget.append(&dialogs::form(&[(tr!("Size"), size.upcast_ref())]));
        PieceForm { widget, shape, crop, crop_row, colour, size }
    }

    fn draw(&self, piece: &Piece) {
        let has_picture = piece.picture.is_some();
        self.shape.draw(if has_picture { None } else { Some(piece.shape) });
        self.crop.draw(Some(piece.crop));
        self.crop_row.set_visible(has_picture);
        self.colour.draw(Piece::COLOURS, piece.colour);
        self.colour.row.set_visible(piece.shows_colour());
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

fn crop_button(crop: Crop) -> gtk::ToggleButton {
    let Passage { heading: name, body: explanation } = words::crop(crop);
    gtk::ToggleButton::builder().label(name).tooltip_text(explanation).build()
}

fn heading(title: &str) -> gtk::Label {
    gtk::Label::builder().label(title).css_classes(["heading"]).halign(Align::Start).hexpand(true).build()
}

/// Makes the box for one part's controls, which takes a picture that is dropped on it.
fn section(part: Part, title: &str, sender: &Sender) -> gtk::Box {
    let section = vbox(6, &[]);
    section.update_property(&[Property::Label(title)]);
    dialogs::files::accept_dropped(&section, sender.handler(move |path| DesignerInput::UsePicture(part, path)));
    section
}
