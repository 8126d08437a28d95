//! The jobs that open what the user wants to see or to edit.

use std::path::PathBuf;

use ttt3d_engine::Stop;
use ttt3d_skin::{Draft, Look, Origin, Package, Source};

use crate::app::designer::DesignerStart;
use crate::app::job::Job;
use crate::app::job_context::JobContext;
use crate::app::notice::Failure;
use crate::design::{Design, bundled};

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
    /// Opens a copy of the look's design in the designer, or the default design if it has none.
    Variant {
        look: Look,
        default_name: String,
    },
}

pub enum Editable {
    Design(Box<DesignerStart>),
    Nodes { draft: Box<Draft>, origin: Source, is_designed: bool },
}

impl Job for OpenForEditing {
    type Output = Result<Editable, Failure>;

    fn run(&self, context: &JobContext, _: &Stop, report: &dyn Fn(Self::Output)) {
        report(match self {
            OpenForEditing::Look { look, shown, default_name } => open_look(look, shown, default_name.clone()),
            OpenForEditing::Nodes(source) => {
                let look = context.dirs.library().look_of(source);
                open_nodes(source, look.origin() == Origin::User && look.has_design())
            }
            OpenForEditing::Variant { look, default_name } => design_of(look).map(|design| {
                let design = design.unwrap_or_else(bundled::default);
                Editable::Design(Box::new(DesignerStart::copy_of(design, default_name.clone())))
            }),
        });
    }
}

fn open_look(look: &Look, shown: &Source, default_name: String) -> Result<Editable, Failure> {
    let Some(design) = design_of(look)? else { return open_nodes(shown, false) };
    if look.is_bundled() {
        return Ok(Editable::Design(Box::new(DesignerStart::copy_of(design, default_name))));
    }
    let replaced = (look.origin() == Origin::User).then(|| look.clone());
    Ok(Editable::Design(Box::new(DesignerStart { design, replaced, default_name })))
}

fn design_of(look: &Look) -> Result<Option<Design>, Failure> {
    Design::of(look).map_err(|error| Failure::OpenDesign(look.design_file(), error))
}

fn open_nodes(source: &Source, is_designed: bool) -> Result<Editable, Failure> {
    let draft = Draft::open_for_repair(source).map_err(Failure::Skin)?;
    Ok(Editable::Nodes { draft: Box::new(draft), origin: source.clone(), is_designed })
}
