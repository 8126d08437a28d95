//! The designer: a look in all three sizes, from a few choices.

use std::path::PathBuf;

use ttt3d_core::rules::Size;
use ttt3d_engine::Stop;
use ttt3d_skin::{Draft, Look};

use super::context::Context;
use super::dialog::{Dialog, Question};
use super::job::Job;
use super::job_context::JobContext;
use super::look_writes::{LookWrites, SaveDesign};
use super::notice::Failure;
use super::scheduler::{JobQueue, Jobs, Pending};
use crate::design::{Design, Edit, OwnPicture, Part};

#[derive(Clone, Debug)]
pub enum DesignerInput {
    Edit(Edit),
    /// Shows the preview in this size.
    Preview(Size),
    ChoosePicture(Part),
    /// The user has chosen this picture, or has dropped it on the part's controls.
    UsePicture(Part, PathBuf),
    Save,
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
    design: Design,
    preview_size: Size,
    /// The file chooser starts beside the picture that was used last.
    last_picture: Option<PathBuf>,
    pictures: JobQueue<ReadPicture>,
    own_board: Pending<DrawOwnBoard>,
    is_finished: bool,
}

impl Designer {
    pub(super) fn new(start: DesignerStart, preview_size: Size) -> Designer {
        Designer {
            design: start.design.clone(),
            start,
            preview_size,
            last_picture: None,
            pictures: JobQueue::default(),
            own_board: Pending::default(),
            is_finished: false,
        }
    }

    pub fn design(&self) -> &Design {
        &self.design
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
            DesignerInput::Preview(size) => self.preview_size = size,
            DesignerInput::ChoosePicture(part) => {
                cx.show(Dialog::OpenPicture { part, last: self.last_picture.clone() });
            }
            DesignerInput::UsePicture(part, path) => {
                self.last_picture = Some(path.clone());
                self.pictures.push(ReadPicture { part, path });
            }
            DesignerInput::Save | DesignerInput::OwnBoard if is_busy => {}
            DesignerInput::Save => writes.saves.push(self.save_job()),
            DesignerInput::OwnBoard => {
                self.own_board.start(DrawOwnBoard { design: self.design.clone(), size: self.preview_size });
            }
            DesignerInput::Cancel if self.design == self.start.design => self.is_finished = true,
            DesignerInput::Cancel => cx.ask(Question::DiscardDesign),
        }
    }

    pub(super) fn poll_jobs(&mut self, jobs: &mut Jobs, cx: &mut Context) {
        if let Some(edit) = cx.unless_failed(jobs.finish_next(&mut self.pictures)) {
            self.edit(edit);
        }
        if let Some(draft) = cx.unless_failed(jobs.finish(&mut self.own_board)) {
            cx.show(Dialog::NodeEditor { draft: Box::new(draft), origin: None });
            self.is_finished = true;
        }
    }

    /// This is the only way in which the design changes.
    fn edit(&mut self, edit: Edit) {
        self.design.apply(edit);
    }

    fn save_job(&self) -> SaveDesign {
        let mut design = self.design.clone();
        if design.name.trim().is_empty() {
            design.name = self.start.default_name.clone();
        }
        SaveDesign { design, replaced: self.start.replaced.clone() }
    }
}

#[derive(Debug, PartialEq)]
pub struct ReadPicture {
    part: Part,
    path: PathBuf,
}

impl Job for ReadPicture {
    type Output = Result<Edit, Failure>;

    fn run(&self, _: &JobContext, _: &Stop, report: &dyn Fn(Self::Output)) {
        let picture = match self.part {
            Part::Board => OwnPicture::for_background(&self.path),
            Part::Piece(_) => OwnPicture::for_piece(&self.path),
        };
        report(match picture {
            Ok(picture) => Ok(Edit::Picture(self.part, picture)),
            Err(error) => Err(Failure::Picture(self.path.clone(), error)),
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
