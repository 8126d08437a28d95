//! Opens the manual in the user's web browser.

use gtk::prelude::*;
use gtk::{gdk, gio};

use super::Complaint;
use crate::i18n::tr;
use crate::{manual, wording};

pub fn show_manual() -> Result<(), Complaint> {
    let complaint = |cause| Complaint { heading: tr!("Could not show the manual"), cause };
    let page = manual::locate_page().map_err(|error| complaint(wording::store::file_error(&error)))?;
    // Whatever opens web links is a browser; what opens HTML files may be an editor.
    let browsers = ["x-scheme-handler/https", "x-scheme-handler/http", "text/html"]
        .into_iter()
        .filter_map(|kind| gio::AppInfo::default_for_type(kind, false));
    let context = gdk::Display::default().map(|display| display.app_launch_context());
    if let Some(context) = &context {
        // These were set for the game alone.
        for name in ["GSK_RENDERER", "GDK_DEBUG", "GDK_DISABLE"] {
            context.unsetenv(name);
        }
    }
    let uri = gio::File::for_path(&page).uri();
    for browser in browsers {
        if browser.launch_uris(&[&uri], context.as_ref()).is_ok() {
            return Ok(());
        }
    }
    Err(complaint(tr!(
        "No web browser was found. Install one, or open this file yourself: {file}",
        file = page.display()
    )))
}
