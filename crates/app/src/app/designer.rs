//! The designer: a look in all three sizes, from a few choices.

use std::path::{Path, PathBuf};

use ttt3d_core::rules::Size;
use ttt3d_engine::Stop;
use ttt3d_skin::{Draft, Look, UndoStack};

use super::context::Context;
use super::dialog::{Dialog, Question};
use super::job::Job;
use super::job_context::JobContext;
use super::look_writes::{LookWrites, SaveDesign};
use super::notice::Failure;
use super::scheduler::{JobQueue, Jobs, Pending};
use crate::design::{Design, Edit, Material, OwnPicture, Part, PictureSource};

#[derive(Clone, Debug)]
pub enum DesignerInput {
    Edit(Edit),
    /// Shows the preview in this size.
    Preview(Size),
    ChoosePicture(Part),
    /// Goes back to the backdrop that another material has replaced, or else asks for one.
    Backdrop,
    /// The user has chosen this picture for the part, or has dropped it on the part's controls.
    UsePicture(Part, PictureSource),
    /// The user has pasted this picture, or has dropped it on the preview.
    UseAsNextPiece(PictureSource),
    /// Shows a player's picture large, with its frame, in the preview's place.
    ShowFrame(usize),
    HideFrame,
    /// A drag is over, so that the next one is undone by itself.
    EndEdit,
    Undo,
    Redo,
    /// If one of the user's looks has got a new name, this asks whether the old one is to stay.
    Save,
    SaveReplacing(Option<Look>),
    /// Goes on in the node editor with the name, the pieces and the size, for a board that the user has drawn.
    OwnBoard,
    Cancel,
}

/// What the designer opens with.
#[derive(Debug)]
pub struct DesignerStart {
    pub design: Design,
    /// The user's look that saving replaces.
    pub replaced: Option<Look>,
    /// The name that a design without one is saved under.
    pub default_name: String,
}

impl DesignerStart {
    /// Begins a new look as a copy of another's design.
    pub fn copy_of(design: Design, default_name: String) -> DesignerStart {
        DesignerStart { design: design.copy_named(default_name.clone()), replaced: None, default_name }
    }
}

pub struct Designer {
    start: DesignerStart,
    undo_stack: UndoStack<Design>,
    preview_size: Size,
    /// The player whose picture was last shown with its frame, and whether it still is.
    framed_player: usize,
    shows_frame: bool,
    /// The file chooser starts beside the picture that was used last.
    last_picture: Option<PathBuf>,
    pictures: JobQueue<ReadPicture>,
    own_board: Pending<DrawOwnBoard>,
    is_finished: bool,
}

impl Designer {
    pub(super) fn new(start: DesignerStart, preview_size: Size) -> Designer {
        Designer {
            undo_stack: UndoStack::new(start.design.clone()),
            framed_player: 0,
            shows_frame: false,
            start,
            preview_size,
            last_picture: None,
            pictures: JobQueue::default(),
            own_board: Pending::default(),
            is_finished: false,
        }
    }

    pub fn design(&self) -> &Design {
        self.undo_stack.draft()
    }

    pub fn can_undo(&self) -> bool {
        self.undo_stack.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.undo_stack.can_redo()
    }

    /// Gives the player whose picture is shown with its frame.
    pub fn framed_player(&self) -> Option<usize> {
        let has_picture = self.design().pieces[self.framed_player].picture.is_some();
        (self.shows_frame && has_picture).then_some(self.framed_player)
    }

    pub fn preview_size(&self) -> Size {
        self.preview_size
    }

    pub(super) fn is_waiting(&self) -> bool {
        !self.pictures.is_empty() || self.own_board.is_pending()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub(super) fn update(&mut self, input: DesignerInput, writes: &mut LookWrites, cx: &mut Context) {
        let is_busy = self.is_waiting() || !writes.is_empty();
        match input {
            DesignerInput::Edit(edit) => self.edit(edit),
            DesignerInput::Preview(size) => {
                self.preview_size = size;
                self.shows_frame = false;
            }
            DesignerInput::Backdrop if self.design().board.unused_picture.is_some() => {
                self.edit(Edit::Material(Material::Glass));
            }
            DesignerInput::Backdrop => self.ask_for_picture(Part::Board, cx),
            DesignerInput::ChoosePicture(part) => self.ask_for_picture(part, cx),
            DesignerInput::UsePicture(part, source) => self.read_picture(part, source),
            DesignerInput::UseAsNextPiece(source) => {
                let without_picture = self.design().pieces.iter().position(|piece| piece.picture.is_none());
                self.read_picture(Part::Piece(without_picture.unwrap_or(self.framed_player)), source);
            }
            DesignerInput::ShowFrame(player) => self.edit(Edit::PictureAgain(player)),
            DesignerInput::HideFrame => self.shows_frame = false,
            DesignerInput::EndEdit => self.undo_stack.end_edit(),
            DesignerInput::Undo => self.undo_stack.undo(),
            DesignerInput::Redo => self.undo_stack.redo(),
            DesignerInput::Save | DesignerInput::SaveReplacing(_) | DesignerInput::OwnBoard if is_busy => {}
            DesignerInput::Save => match self.start.replaced.clone() {
                Some(look) if self.design().name != self.start.design.name => cx.ask(Question::SaveVariant(look)),
                replaced => writes.saves.push(self.save_job(replaced)),
            },
            DesignerInput::SaveReplacing(replaced) => writes.saves.push(self.save_job(replaced)),
            DesignerInput::OwnBoard => {
                self.own_board.start(DrawOwnBoard { design: self.design().clone(), size: self.preview_size });
            }
            DesignerInput::Cancel if !self.undo_stack.has_changes() => self.is_finished = true,
            DesignerInput::Cancel => cx.ask(Question::DiscardDesign),
        }
    }

    pub(super) fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &mut Context) {
        if let Some(edit) = cx.unless_failed(jobs.finish_next(&mut self.pictures)) {
            self.edit(edit);
        }
        if let Some(draft) = cx.unless_failed(jobs.finish(&mut self.own_board)) {
            // The designer stays open below the editor until that saves, so that Cancel leads back to the design.
            cx.show(Dialog::NodeEditor { draft: Box::new(draft), origin: None, is_designed: false });
        }
    }

    fn ask_for_picture(&self, part: Part, cx: &mut Context) {
        cx.show(Dialog::OpenPicture { part, last: self.last_picture.clone() });
    }

    fn read_picture(&mut self, part: Part, source: PictureSource) {
        if let Some(path) = source.path() {
            self.last_picture = Some(path.to_owned());
        }
        self.pictures.push(ReadPicture { part, source });
    }

    /// Apart from Undo and Redo, this is the only way in which the design changes.
    fn edit(&mut self, edit: Edit) {
        self.show_what_changes(&edit);
        let run_name = edit.run_name();
        let mut design = self.design().clone();
        design.apply(edit);
        self.undo_stack.record(run_name.unwrap_or("once"), design);
        if run_name.is_none() {
            self.undo_stack.end_edit();
        }
    }

    /// A picture's frame is shown from when it is chosen until something else than that piece is changed.
    fn show_what_changes(&mut self, edit: &Edit) {
        match *edit {
            Edit::Picture(Part::Piece(player), _) | Edit::PictureAgain(player) => {
                self.framed_player = player;
                self.shows_frame = true;
            }
            Edit::Name(_) | Edit::Author(_) | Edit::Crop(..) | Edit::Frame(..) => {}
            Edit::Colour(part, _) | Edit::OfferedColour(part, _) if part == Part::Piece(self.framed_player) => {}
            _ => self.shows_frame = false,
        }
    }

    fn save_job(&self, replaced: Option<Look>) -> SaveDesign {
        let mut design = self.design().clone();
        if design.name.trim().is_empty() {
            design.name = self.start.default_name.clone();
        }
        SaveDesign { design, replaced }
    }
}

#[derive(Debug, PartialEq)]
pub struct ReadPicture {
    part: Part,
    source: PictureSource,
}

impl Job for ReadPicture {
    type Output = Result<Edit, Failure>;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(Self::Output)) {
        let picture = match self.part {
            Part::Board => OwnPicture::for_background(&self.source, context.load_picture),
            Part::Piece(_) => OwnPicture::for_piece(&self.source, context.load_picture),
        };
        report(match picture {
            Ok(picture) => Ok(Edit::Picture(self.part, picture)),
            Err(error) => Err(Failure::Picture(self.source.path().map(Path::to_owned), error)),
        });
    }
}

#[derive(Debug, PartialEq)]
pub struct DrawOwnBoard {
    design: Design,
    size: Size,
}

impl Job for DrawOwnBoard {
    type Output = Result<Draft, Failure>;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(Self::Output)) {
        let draft = (context.draw_design)(&self.design, self.size);
        report(draft.map(Draft::on_blank_grid).map_err(Failure::DrawOwnBoard));
    }
}
