//! A skin that is being edited or copied. Whatever is done to it, it can be written and read back.

mod artwork;
mod backup;
mod pictures;
mod placement;
mod repair;

use std::sync::Arc;

pub use artwork::Artwork;
use artwork::Provenance;
pub use backup::{Backup, Recovered};
pub use placement::RowSpacing;
use placement::rounded;
use ttt3d_core::rules::{Cell, Size};

use super::load::{Parts, ValidParts, read_parts};
use super::naming::sized_stem;
use super::values::MAX_COORDINATE;
use super::{ColourKey, Description, Fault, PictureError, Pixel, Role, Skin, SkinError, Source, picture, writer};

const BLANK_GRID_EXTENT: Pixel = Pixel::new(750, 1300);

/// What a drag or a nudge moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DragMode {
    Node,
    /// A corner cell reshapes its layer, and any other cell moves it.
    Layer,
    /// A corner cell reshapes its layer. Any other cell moves all the layers if it is in the first, and otherwise
    /// spreads them evenly.
    Stack,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    description: Description,
    colour_key: ColourKey,
    artwork: [Artwork; 4],
    row_spacing: RowSpacing,
    /// On a new board, the circles are as large as the cells allow until the user gives them a radius.
    has_automatic_radius: bool,
    file_faults: FileFaults,
}

/// What was wrong with a draft's file. It is no part of the work, so it makes no two drafts differ.
#[derive(Clone, Debug, Default)]
struct FileFaults(Arc<[Fault]>);

impl PartialEq for FileFaults {
    fn eq(&self, _: &FileFaults) -> bool {
        true
    }
}

impl Draft {
    pub fn open(source: &Source) -> Result<Draft, SkinError> {
        let ValidParts { description, pictures, parsed } = read_artwork(source).complete(source)?;
        Ok(Draft::of(description, parsed.colour_key, pictures))
    }

    fn of(description: Description, colour_key: ColourKey, mut artwork: [Artwork; 4]) -> Draft {
        // This is settled here, since a picture that has been fitted no longer tells.
        if picture::is_empty_cell_erased(artwork.each_ref().map(Artwork::picture)) {
            artwork[Role::None as usize].erase();
        }
        Draft {
            description,
            colour_key,
            artwork,
            row_spacing: RowSpacing::default(),
            has_automatic_radius: false,
            file_faults: FileFaults::default(),
        }
    }

    /// Takes the bytes of four picture files, by [`Role`].
    pub fn from_pictures(description: Description, files: [Vec<u8>; 4]) -> Result<Draft, PictureError> {
        let colour_key = ColourKey::default();
        let decode = |role: Role| {
            let bytes = files[role as usize].as_slice();
            Artwork::decode(bytes.into(), role, colour_key, Provenance::Chosen)
        };
        let [grid, player1, player2, none] = Role::ALL.map(decode);
        let name = writer::storable(&description.name);
        let author = writer::storable(&description.author);
        let description = Description { name, author, ..description };
        Ok(Draft::of(description, colour_key, [grid?, player1?, player2?, none?]))
    }

    /// The bundled flat skin, whose plain coordinates are the easiest to build on.
    pub fn starter(size: Size, name: &str) -> Draft {
        let source = Source::Embedded(sized_stem(size, "flat"));
        let mut draft = Draft::open(&source).expect("the embedded skins are tested");
        draft.set_name(name);
        draft.set_author("");
        draft
    }

    /// The same name and pieces on an empty grid picture, in place of which the user is to choose their own.
    pub fn on_blank_grid(mut self) -> Draft {
        self.artwork[Role::Grid as usize] = Artwork::blank_grid(BLANK_GRID_EXTENT);
        for artwork in &mut self.artwork {
            artwork.provenance = Provenance::StandIn;
        }
        self.has_automatic_radius = true;
        self.arrange(self.description.size);
        self
    }

    #[cfg(any(test, feature = "samples"))]
    pub fn blank(size: Size, name: &str) -> Draft {
        Draft::starter(size, name).on_blank_grid()
    }

    /// The stand-ins for the pictures that go on cells.
    fn stand_ins() -> [Artwork; 3] {
        let [_, pieces @ ..] = Draft::starter(Size::Three, "").artwork;
        pieces.map(|mut piece| {
            piece.provenance = Provenance::StandIn;
            piece
        })
    }

    pub fn description(&self) -> &Description {
        &self.description
    }

    pub fn colour_key(&self) -> ColourKey {
        self.colour_key
    }

    pub fn artwork(&self, role: Role) -> &Artwork {
        &self.artwork[role as usize]
    }

    pub fn to_skin(&self) -> Skin {
        Skin::new(self.description.clone(), Role::ALL.map(|role| self.artwork(role).picture().clone()))
    }

    pub fn text(&self, paths: &[String; 4]) -> String {
        writer::text(&self.description, paths, self.colour_key)
    }

    pub fn centre(&self, cell: Cell) -> Pixel {
        self.description.nodes[cell.index()] + self.description.center
    }

    /// The corner cells of a cell's layer, going round.
    pub fn corners_around(&self, cell: Cell) -> [Cell; 4] {
        let first = self.layer_of(cell) * self.layer_length();
        placement::corner_indices(self.description.size).map(|index| Cell::from_index(first + index))
    }

    /// A skin without a name would take its file's, so an empty one is ignored.
    pub fn set_name(&mut self, name: &str) {
        let name = writer::storable(name);
        if !name.is_empty() {
            self.description.name = name;
        }
    }

    pub fn set_author(&mut self, author: &str) {
        self.description.author = writer::storable(author);
    }

    pub fn set_radius(&mut self, radius: i32) {
        self.has_automatic_radius &= radius == self.description.radius;
        self.resize_circles(radius);
    }

    fn resize_circles(&mut self, radius: i32) {
        self.description.radius = radius.clamp(1, MAX_COORDINATE);
    }

    /// Moves the circles, and leaves the pictures where they are.
    pub fn set_center(&mut self, center: Pixel) {
        self.description.center = within_limits(center);
    }

    pub fn set_size(&mut self, size: Size) {
        if size != self.description.size {
            self.arrange(size);
        }
    }

    /// Moves a cell, and whatever goes with it. Returns `false`, and changes nothing, if a layer would fold over.
    pub fn shift(&mut self, cell: Cell, drag_mode: DragMode, by: Pixel) -> bool {
        let target = (self.centre(cell) + by).clamp(Pixel::ZERO, self.extent(Role::Grid));
        if drag_mode == DragMode::Node {
            let mut centres = self.centres();
            centres[cell.index()] = target;
            self.set_centres(centres);
        } else if self.corners_around(cell).contains(&cell) {
            return self.reshape_layer(cell, target);
        } else {
            self.move_layers(self.layer_of(cell), drag_mode, target - self.centre(cell));
        }
        true
    }

    /// Returns `false`, and changes nothing, if the layer would fold over.
    fn reshape_layer(&mut self, moved_corner: Cell, target: Pixel) -> bool {
        let new_centre = |corner| if corner == moved_corner { target } else { self.centre(corner) };
        let corners = self.corners_around(moved_corner).map(new_centre);
        let Some(reshaped) = placement::layer_between(self.description.size, corners, self.row_spacing) else {
            return false;
        };
        let first = self.layer_of(moved_corner) * self.layer_length();
        let mut centres = self.centres();
        centres[first..first + reshaped.len()].copy_from_slice(&reshaped);
        self.set_centres(centres);
        true
    }

    fn move_layers(&mut self, dragged_layer: usize, drag_mode: DragMode, by: Pixel) {
        let mut centres = self.centres();
        for (layer, layer_centres) in centres.chunks_mut(self.layer_length()).enumerate() {
            let share = match drag_mode {
                DragMode::Stack if dragged_layer == 0 => 1.0,
                DragMode::Stack => layer as f64 / dragged_layer as f64,
                DragMode::Node | DragMode::Layer => f64::from(layer == dragged_layer),
            };
            for centre in layer_centres {
                *centre += rounded(by.as_dvec2() * share);
            }
        }
        self.set_centres(centres);
    }

    pub fn row_spacing(&self) -> RowSpacing {
        self.row_spacing
    }

    /// Places the cells of every layer anew between its corners.
    pub fn set_row_spacing(&mut self, spacing: RowSpacing) {
        self.row_spacing = spacing;
        for first in self.description.size.cells().step_by(self.layer_length()) {
            self.reshape_layer(first, self.centre(first));
        }
    }

    /// Gives every layer the shape of this cell's, and spaces them evenly.
    pub fn repeat_layer(&mut self, cell: Cell) {
        let grid = self.extent(Role::Grid);
        let repeated = placement::repeated(self.description.size, &self.centres(), self.layer_of(cell), grid);
        self.set_centres(repeated);
    }

    fn arrange(&mut self, size: Size) {
        self.description.size = size;
        self.set_centres(placement::arranged(size, self.extent(Role::Grid)));
        self.fit_stand_ins_to_cells();
    }

    fn centres(&self) -> Vec<Pixel> {
        self.description.size.cells().map(|cell| self.centre(cell)).collect()
    }

    fn set_centres(&mut self, centres: impl IntoIterator<Item = Pixel>) {
        let center = self.description.center;
        self.description.nodes = centres.into_iter().map(|centre| within_limits(centre - center)).collect();
        if self.has_automatic_radius {
            self.resize_circles((self.description.spacing() / 2.0) as i32);
        }
    }

    fn extent(&self, role: Role) -> Pixel {
        self.artwork(role).picture().extent()
    }

    fn layer_length(&self) -> usize {
        self.description.size.edge().pow(2)
    }

    fn layer_of(&self, cell: Cell) -> usize {
        cell.index() / self.layer_length()
    }
}

fn read_artwork(source: &Source) -> Parts<Artwork> {
    read_parts(source, |bytes, path, role, key| {
        Artwork::decode(bytes.into(), role, key, Provenance::Skin(path.to_owned()))
    })
}

fn within_limits(pixel: Pixel) -> Pixel {
    pixel.clamp(Pixel::splat(-MAX_COORDINATE), Pixel::splat(MAX_COORDINATE))
}

#[cfg(test)]
mod editing_tests;
#[cfg(test)]
mod tests;
