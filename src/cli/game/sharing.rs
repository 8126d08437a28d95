//! `ttt3d skin export` and `install`. A faulty skin is reported and left out, and does not hold up the others.

use std::path::Path;
use std::process::ExitCode;

use ttt3d_app::design::file;
use ttt3d_skin::{Library, Package, SkinError};

use crate::cli::{CommandError, print};
use crate::i18n::tr;
use crate::wording;

pub fn export(package: &Package, archive: &Path) -> Result<ExitCode, CommandError> {
    let exported = package.export(archive, file::for_export);
    if exported.is_written {
        print(&format!("{}\n", archive.display()))?;
    }
    status(&exported.errors)
}

pub fn install(package: &Package, library: &Library) -> Result<ExitCode, CommandError> {
    let installation = library.install_package(package, &[]);
    for (original, copy) in &installation.copies {
        if original.name() != copy.name() {
            let note = tr!(
                "The name “{name}” is taken, so this skin is “{free}”.",
                name = original.name(),
                free = copy.name()
            );
            eprintln!("{note}");
        }
        let listing: String = original.counterparts(copy).map(|(_, file)| format!("{file}\n")).collect();
        print(&listing)?;
    }
    status(&installation.errors)
}

pub fn status(errors: &[SkinError]) -> Result<ExitCode, CommandError> {
    if errors.is_empty() { Ok(ExitCode::SUCCESS) } else { Err(CommandError(wording::sharing::errors(errors))) }
}
