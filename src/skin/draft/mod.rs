//! A skin that is being edited or copied. Whatever is done to it, it can be written and read back.

mod artwork;
mod placement;
mod undo_stack;

use std::path::Path;

use glam::DVec2;

pub use artwork::Artwork;
pub use undo_stack::UndoStack;

use super::load::read_parts;
use super::values::MAX_COORDINATE;
use super::{
    ColourKey, Description, Picture, PictureError, Pixel, Problem, Role, Skin, SkinError, Source, warning, writer,
};
use crate::files;
use crate::rules::{Cell, Size};
use placement::rounded;

/// What a drag or a nudge moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DragMode {
    Node,
    /// A corner cell reshapes its layer, and any other cell moves it.
    Layer,
    /// As `Layer`, but the first layer moves them all, and any other spreads them evenly.
    Stack,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Draft {
    description: Description,
    colour_key: ColourKey,
    artwork: [Artwork; 4],
}

impl Draft {
    pub fn open(source: &Source) -> Result<Draft, SkinError> {
        let open =
            |bytes: &[u8], path: &str, role, key| Artwork::decode(bytes.into(), role, key, Some(path.to_owned()));
        let parts = read_parts(source, open)?;
        Ok(Draft { description: parts.description, colour_key: parts.colour_key, artwork: parts.pictures })
    }

    /// From the bytes of four picture files, by [`Role`], whose own alpha says what is transparent.
    pub fn from_pictures(description: Description, files: [Vec<u8>; 4]) -> Result<Draft, PictureError> {
        let colour_key = ColourKey::None;
        let [grid, one, two, none] =
            Role::ALL.map(|role| Artwork::decode(files[role as usize].as_slice().into(), role, colour_key, None));
        let (name, author) = (writer::storable(&description.name), writer::storable(&description.author));
        let description = Description { name, author, ..description };
        Ok(Draft { description, colour_key, artwork: [grid?, one?, two?, none?] })
    }

    /// The bundled flat skin, whose plain coordinates are the easiest to build on.
    pub fn starter(size: Size, name: &str) -> Draft {
        let source = Source::Embedded(format!("{0}x{0}_flat", size.edge()));
        let mut draft = Draft::open(&source).expect("the embedded skins are tested");
        draft.set_name(name);
        draft.set_author("");
        draft
    }

    /// Plain pieces on an empty grid picture.
    pub fn blank(size: Size, name: &str) -> Draft {
        let mut draft = Draft::starter(Size::Five, name);
        draft.artwork[Role::Grid as usize] = Artwork::blank_grid(1500, 2600);
        draft.arrange(size);
        draft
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
        let pictures = Role::ALL.map(|role| self.artwork(role).picture().clone());
        let source = Source::File(self.description.name.clone().into());
        Skin { source, description: self.description.clone(), warnings: Vec::new(), pictures }
    }

    pub fn warnings(&self) -> Vec<Problem> {
        warning::in_skin(&self.description, &Role::ALL.map(|role| self.artwork(role).picture().clone()))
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

    pub fn set_colour_key(&mut self, key: ColourKey) {
        self.colour_key = key;
        for role in [Role::Player1, Role::Player2, Role::None] {
            self.artwork[role as usize] = self.artwork(role).with_colour_key(role, key);
        }
    }

    /// The cells follow a grid of another size, and the circles a piece of another size.
    pub fn choose_picture(&mut self, role: Role, path: &Path) -> Result<(), PictureError> {
        let bytes = files::read(path, Picture::max_bytes(role)).map_err(PictureError::Unreadable)?;
        let (size, centres, old) = (self.description.size, self.centres(), self.extent(role));
        self.artwork[role as usize] = Artwork::decode(bytes.into(), role, self.colour_key, None)?;
        let new = self.extent(role);
        match role {
            _ if new == old => {}
            Role::Grid if centres == placement::arranged(size, old) => self.arrange(size),
            Role::Grid => {
                let stretch = DVec2::from(new) / DVec2::from(old);
                self.set_centres(centres.into_iter().map(|centre| rounded(DVec2::from(centre) * stretch)));
            }
            Role::Player1 | Role::Player2 => {
                self.set_center(Pixel { x: new.x / 2, y: new.y / 2 });
                self.set_radius(new.x.min(new.y) / 2);
                self.set_centres(centres);
            }
            Role::None => {}
        }
        Ok(())
    }

    /// Moves a cell, and whatever goes with it. Returns `false`, and changes nothing, if a layer would fold over.
    pub fn shift(&mut self, cell: Cell, drag_mode: DragMode, by: Pixel) -> bool {
        let (grid, mut centres) = (self.extent(Role::Grid), self.centres());
        let target = self.centre(cell) + by;
        let target = Pixel { x: target.x.clamp(0, grid.x), y: target.y.clamp(0, grid.y) };
        let (by, layer, length) =
            (DVec2::from(target) - DVec2::from(self.centre(cell)), self.layer_of(cell), self.layer_length());
        let corners = self.corners_around(cell);

        if drag_mode == DragMode::Node {
            centres[cell.index()] = target;
        } else if corners.contains(&cell) {
            let corners = corners.map(|corner| if corner == cell { target } else { self.centre(corner) });
            let Some(reshaped) = placement::layer_between(self.description.size, corners) else { return false };
            centres[layer * length..][..length].copy_from_slice(&reshaped);
        } else {
            for (other, cells) in centres.chunks_mut(length).enumerate() {
                let share = match (drag_mode, layer) {
                    (DragMode::Stack, 0) => 1.0,
                    (DragMode::Stack, _) => other as f64 / layer as f64,
                    _ => f64::from(other == layer),
                };
                cells.iter_mut().for_each(|centre| *centre = *centre + rounded(by * share));
            }
        }
        self.set_centres(centres);
        true
    }

    /// Gives every layer the shape of this cell's, and spaces them evenly.
    pub fn repeat_layer(&mut self, cell: Cell) {
        self.set_centres(placement::repeated(self.description.size, &self.centres(), self.layer_of(cell)));
    }

    fn arrange(&mut self, size: Size) {
        self.description.size = size;
        self.set_centres(placement::arranged(size, self.extent(Role::Grid)));
    }

    fn centres(&self) -> Vec<Pixel> {
        self.description.size.cells().map(|cell| self.centre(cell)).collect()
    }

    fn set_centres(&mut self, centres: impl IntoIterator<Item = Pixel>) {
        let Pixel { x, y } = self.description.center;
        self.description.nodes =
            centres.into_iter().map(|centre| within_limits(centre + Pixel { x: -x, y: -y })).collect();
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

fn within_limits(Pixel { x, y }: Pixel) -> Pixel {
    Pixel { x: x.clamp(-MAX_COORDINATE, MAX_COORDINATE), y: y.clamp(-MAX_COORDINATE, MAX_COORDINATE) }
}

#[cfg(test)]
mod tests;
