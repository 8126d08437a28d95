//! The jobs that open what the user wants to see or to edit.

use std::path::PathBuf;

use ttt3d_engine::Stop;
use ttt3d_skin::{Draft, Look, Origin, Package, Source};

use crate::app::designer::DesignerStart;
use crate::app::job::Job;
use crate::app::job_context::JobContext;
use crate::app::notice::Failure;
use crate::design::Design;

#[derive(Debug, PartialEq)]
pub struct OpenPackage(pub(super) PathBuf);

impl Job for OpenPackage {
    type Output = Result<Package, Failure>;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(Self::Output)) {
        report(context.dirs.library().open(&self.0).map_err(Failure::Skin));
    }
}

#[derive(Debug, PartialEq)]
pub enum OpenForEditing {
    /// Opens the look in the designer if it was made there, and otherwise its skin `shown` in the node editor.
    Look {
        look: Look,
        shown: Source,
        default_name: String,
    },
    Nodes(Source),
}

pub enum Editable {
    Design(DesignerStart),
    Nodes { draft: Box<Draft>, origin: Source },
}

impl Job for OpenForEditing {
    type Output = Result<Editable, Failure>;

    fn run(&self, _: &JobContext, _: &Stop, report: &dyn Fn(Self::Output)) {
        report(match self {
            OpenForEditing::Look { look, shown, default_name } => open_look(look, shown, default_name.clone()),
            OpenForEditing::Nodes(source) => open_nodes(source),
        });
    }
}

fn open_look(look: &Look, shown: &Source, default_name: String) -> Result<Editable, Failure> {
    let Some(design) = Design::of(look).map_err(Failure::OpenDesign)? else { return open_nodes(shown) };
    if look.is_bundled() {
        return Ok(Editable::Design(DesignerStart::copy_of(design, default_name)));
    }
    let replaced = (look.origin() == Origin::User).then(|| look.clone());
    Ok(Editable::Design(DesignerStart { design, replaced, default_name }))
}

fn open_nodes(source: &Source) -> Result<Editable, Failure> {
    let draft = Draft::open_for_repair(source).map_err(Failure::Skin)?;
    Ok(Editable::Nodes { draft: Box::new(draft), origin: source.clone() })
}
