//! The designer's controls. They draw a design, and report what the user asks for.

use std::path::PathBuf;
use std::rc::Rc;

use gtk::Align;
use gtk::accessible::Property;
use gtk::prelude::*;
use strum::IntoEnumIterator;
use ttt3d_skin::{Crop, Role};

use super::swatches::Swatches;
use crate::design::{self, Design, Edit, LayerLayout, Material, Part, Piece, Shape};
use crate::i18n::tr;
use crate::ui::dialogs;
use crate::ui::widgets::choices::Choices;
use crate::ui::widgets::{button, chart, hbox, name_icon_button, name_without_mnemonic, set_tooltip, vbox};
use crate::wording::{self, design as words};

const MAX_NAME_LENGTH: i32 = 60;

pub enum FormRequest {
    Edit(Edit),
    ChoosePicture(Part),
    /// One that was dropped on it.
    UsePicture(Part, PathBuf),
}

type Report = Rc<dyn Fn(FormRequest)>;

/// A handler that reports an edit.
fn edit<T, F: Fn(T) -> Edit + Clone>(report: &Report, edit: F) -> impl Fn(T) + Clone + use<T, F> {
    let report = report.clone();
    move |value| report(FormRequest::Edit(edit(value)))
}

pub struct DesignForm {
    pub widget: gtk::Box,
    pub name: gtk::Entry,
    layout: Choices<LayerLayout>,
    material: Choices<Material>,
    colour: Swatches,
    pieces: [PieceForm; 2],
}

impl DesignForm {
    pub fn new(design: &Design, report: Report) -> DesignForm {
        let entry = |text: &str, change: fn(String) -> Edit| {
            let entry = gtk::Entry::builder().text(text).max_length(MAX_NAME_LENGTH).activates_default(true);
            let (entry, change) = (entry.width_chars(8).build(), edit(&report, change));
            entry.connect_changed(move |entry| change(entry.text().into()));
            entry
        };
        let (name, author) = (entry(&design.name, Edit::Name), entry(&design.author, Edit::Author));
        let names = dialogs::form(&[(tr!("_Name"), name.upcast_ref()), (tr!("_Author"), author.upcast_ref())]);

        let layout = Choices::new(LayerLayout::iter(), |it| labelled(words::layout(it)), edit(&report, Edit::Layout));
        let ask = report.clone();
        let material = Choices::new(
            Material::iter(),
            |it| labelled(words::material(it)),
            move |material| match material {
                Material::Glass => ask(FormRequest::ChoosePicture(Part::Board)),
                _ => ask(FormRequest::Edit(Edit::Material(material))),
            },
        );
        let materials = gtk::Grid::builder().row_spacing(4).column_spacing(4).column_homogeneous(true).build();
        (0..).zip(material.buttons()).for_each(|(index, button)| materials.attach(button, index % 3, index / 3, 1, 1));
        let colour = swatches(Part::Board, &report);
        let rows = [
            heading(&tr!("Board")).upcast(),
            layout.linked().upcast(),
            materials.upcast(),
            colour.row.clone().upcast(),
        ];
        let board = section(Part::Board, &tr!("Board"), &rows, &report);

        let pieces = [0, 1].map(|player| PieceForm::new(player, &report));
        let sections =
            [names.upcast_ref(), board.upcast_ref(), pieces[0].widget.upcast_ref(), pieces[1].widget.upcast_ref()];
        DesignForm { widget: vbox(14, &sections), name, layout, material, colour, pieces }
    }

    pub fn draw(&self, design: &Design) {
        self.layout.draw(Some(design.layout));
        self.material.draw(Some(design.board.material));
        self.colour.draw(design.colours_for(Part::Board), design.board.colour);
        self.pieces.iter().zip(&design.pieces).for_each(|(form, piece)| form.draw(piece));
    }
}

struct PieceForm {
    widget: gtk::Box,
    shape: Choices<Shape>,
    crop: Choices<Crop>,
    crops: gtk::Box,
    colour: Swatches,
    size: gtk::Scale,
}

impl PieceForm {
    fn new(player: usize, report: &Report) -> PieceForm {
        let (part, title) = (Part::Piece(player), title_of(Part::Piece(player)));
        let picture = button(&tr!("Use a picture…"));
        name_without_mnemonic(&picture, &tr!("Use a picture for player {number}", number = player + 1));
        set_tooltip(&picture, &tr!("A photo or a drawing. You can also drop one here."));
        let ask = report.clone();
        picture.connect_clicked(move |_| ask(FormRequest::ChoosePicture(part)));

        let icon = |shape| {
            let icon = chart::icon(move |cr, area, ink| design::paint_icon(cr, area, ink, shape));
            let button = gtk::ToggleButton::builder().child(&icon).css_classes(["shape"]).build();
            name_icon_button(&button, &words::shape(shape));
            button
        };
        let shape = Choices::new(Shape::iter(), icon, edit(report, move |shape| Edit::Shape(player, shape)));
        let explained = |crop| {
            let [name, explanation] = words::crop(crop);
            gtk::ToggleButton::builder().label(name).tooltip_text(explanation).build()
        };
        let choose_crop = edit(report, move |crop| Edit::Crop(player, crop));
        let crop = Choices::new([Crop::Round, Crop::CutOut, Crop::Whole], explained, choose_crop);

        let [least, most] = [Piece::SIZES.start(), Piece::SIZES.end()].map(|&size| f64::from(size));
        let size = gtk::Scale::with_range(gtk::Orientation::Horizontal, least, most, 5.0);
        let resize = edit(report, move |size| Edit::Size(player, size));
        size.connect_value_changed(move |scale| resize(scale.value().round() as u8));

        let (crops, colour) = (crop.linked(), swatches(part, report));
        let rows = [
            hbox(6, &[heading(&title).upcast_ref(), picture.upcast_ref()]).upcast(),
            shape.linked().upcast(),
            crops.clone().upcast(),
            colour.row.clone().upcast(),
            dialogs::form(&[(tr!("Size"), size.upcast_ref())]).upcast(),
        ];
        PieceForm { widget: section(part, &title, &rows, report), shape, crop, crops, colour, size }
    }

    fn draw(&self, piece: &Piece) {
        self.shape.draw(piece.picture.is_none().then_some(piece.shape));
        self.crop.draw(Some(piece.crop));
        self.crops.set_visible(piece.picture.is_some());
        self.colour.draw(Piece::COLOURS, piece.colour);
        self.colour.row.set_visible(piece.shows_colour());
        self.size.set_value(piece.size.into());
    }
}

pub fn title_of(part: Part) -> String {
    match part {
        Part::Board => tr!("Picture behind the board"),
        Part::Piece(player) => wording::skin::role([Role::Player1, Role::Player2][player]),
    }
}

fn labelled(label: String) -> gtk::ToggleButton {
    gtk::ToggleButton::with_label(&label)
}

fn heading(title: &str) -> gtk::Label {
    gtk::Label::builder().label(title).css_classes(["heading"]).halign(Align::Start).hexpand(true).build()
}

fn swatches(part: Part, report: &Report) -> Swatches {
    let pick = edit(report, move |index| Edit::OfferedColour(part, index));
    Swatches::new(pick, edit(report, move |colour| Edit::Colour(part, colour)))
}

/// It takes a picture that is dropped on it.
fn section(part: Part, title: &str, rows: &[gtk::Widget], report: &Report) -> gtk::Box {
    let section = vbox(6, &rows.iter().collect::<Vec<_>>());
    section.update_property(&[Property::Label(title)]);
    let report = report.clone();
    dialogs::files::accept_dropped(&section, move |path| report(FormRequest::UsePicture(part, path)));
    section
}
