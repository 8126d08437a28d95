//! Takes a picture from a drop or from the clipboard, as a file manager or a browser offers it.

use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine};
use gtk::prelude::*;
use gtk::{gdk, gio};
use ttt3d_app::design::PictureSource;
use ttt3d_files::FileError;
use ttt3d_skin::MAX_PHOTO_BYTES;

use crate::i18n::tr;
use crate::ui::dialogs::ErrorDialog;
use crate::wording;

const ADDRESSES: &str = "text/uri-list";
const TEXT: &str = "text/plain;charset=utf-8";

/// Why nothing came that could be a picture.
enum TransferError {
    NoPicture,
    /// It was only an address on the web, which could not be fetched.
    OnlyALink,
    TooLarge,
    Broken,
}

/// Calls `taken` with each picture that is dropped on the widget. Anything else is accepted too, to say what is wrong.
pub fn accept_drops(widget: &impl IsA<gtk::Widget>, taken: impl Fn(PictureSource) + 'static) {
    let target = gtk::DropTargetAsync::new(None, gdk::DragAction::COPY);
    target.connect_accept(|_, _| true);
    let taken = Rc::new(taken);
    target.connect_drop(move |target, offer, _, _| {
        let offer = offer.clone();
        let taken = taken.clone();
        let Some(widget) = target.widget() else { return false };
        let window = widget.root().and_downcast();
        glib::spawn_future_local(async move {
            let read = async |kind: &str| offer.read_future(&[kind], glib::Priority::DEFAULT).await;
            let result = receive(&offer.formats(), read).await;
            offer.finish(gdk::DragAction::COPY);
            // GTK takes its highlight away only when a drag leaves.
            widget.unset_state_flags(gtk::StateFlags::DROP_ACTIVE);
            deliver(result, window, &*taken);
        });
        true
    });
    widget.add_controller(target);
}

/// Makes Ctrl+V paste a picture while the focus is in the widget. Text still goes into a field that has the focus.
pub fn accept_pasting(widget: &impl IsA<gtk::Widget>, taken: impl Fn(PictureSource) + 'static) {
    let taken = Rc::new(taken);
    let action = gtk::CallbackAction::new(move |widget, _| {
        let clipboard = widget.clipboard();
        let window = widget.root().and_downcast::<gtk::Window>();
        let is_typing = window.as_ref().and_then(GtkWindowExt::focus).is_some_and(|focus| focus.is::<gtk::Text>());
        if is_typing && best_kind(&clipboard.formats()).is_none_or(|kind| kind == TEXT) {
            return glib::Propagation::Proceed;
        }
        let taken = taken.clone();
        glib::spawn_future_local(async move {
            let read = async |kind: &str| clipboard.read_future(&[kind], glib::Priority::DEFAULT).await;
            deliver(receive(&clipboard.formats(), read).await, window, &*taken);
        });
        glib::Propagation::Stop
    });
    let shortcuts = gtk::ShortcutController::new();
    shortcuts.set_propagation_phase(gtk::PropagationPhase::Capture);
    shortcuts.add_shortcut(gtk::Shortcut::new(gtk::ShortcutTrigger::parse_string("<Control>v"), Some(action)));
    widget.add_controller(shortcuts);
}

fn deliver(result: Result<PictureSource, TransferError>, window: Option<gtk::Window>, taken: &dyn Fn(PictureSource)) {
    let cause = match result {
        Ok(source) => return taken(source),
        Err(TransferError::NoPicture) => tr!("That is not a picture, or a picture’s file."),
        Err(TransferError::OnlyALink) => {
            tr!("Only a link to it came. In the browser, copy the picture itself and paste it here, or save it first.")
        }
        Err(TransferError::TooLarge) => wording::file::file_error(&FileError::TooLarge { limit: MAX_PHOTO_BYTES }),
        Err(TransferError::Broken) => tr!("The other program did not hand it over."),
    };
    if let Some(window) = window {
        ErrorDialog { heading: wording::design::picture_not_used(None), cause }.show(&window);
    }
}

/// The picture itself is best. Chromium calls it a stream of octets, and some browsers give only its address.
fn best_kind(formats: &gdk::ContentFormats) -> Option<String> {
    let kinds = formats.clone().union_serialize_mime_types().mime_types();
    let with_prefix = |prefix| kinds.iter().find(|kind| kind.starts_with(prefix)).map(ToString::to_string);
    ["image/png", "image/", "application/octet-stream", ADDRESSES, TEXT].into_iter().find_map(with_prefix)
}

async fn receive(
    formats: &gdk::ContentFormats,
    read: impl AsyncFn(&str) -> Result<(gio::InputStream, glib::GString), glib::Error>,
) -> Result<PictureSource, TransferError> {
    let kind = best_kind(formats).ok_or(TransferError::NoPicture)?;
    let (stream, _) = read(&kind).await.map_err(|_| TransferError::Broken)?;
    let bytes = read_to_end(&stream).await?;
    if !kind.starts_with("text/") {
        return Ok(PictureSource::Bytes(bytes.into()));
    }
    let text = String::from_utf8_lossy(&bytes);
    let address = text.lines().find(|line| !line.starts_with('#')).unwrap_or_default().trim();
    at_address(address).await
}

async fn at_address(address: &str) -> Result<PictureSource, TransferError> {
    if address.starts_with('/') {
        return Ok(PictureSource::File(address.into()));
    }
    if let Some((_, encoded)) = address.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,")) {
        let bytes = BASE64_STANDARD.decode(encoded).map_err(|_| TransferError::Broken)?;
        return Ok(PictureSource::Bytes(bytes.into()));
    }
    if !address.contains("://") {
        return Err(TransferError::NoPicture);
    }
    let file = gio::File::for_uri(address);
    if let Some(path) = file.path() {
        return Ok(PictureSource::File(path));
    }
    // The desktop fetches it, if it can: from the web, or from a phone on a cable.
    let stream = file.read_future(glib::Priority::DEFAULT).await.map_err(|_| TransferError::OnlyALink)?;
    let bytes = read_to_end(stream.upcast_ref()).await?;
    Ok(PictureSource::Bytes(bytes.into()))
}

/// Gives up on more than any picture may have.
async fn read_to_end(stream: &gio::InputStream) -> Result<Vec<u8>, TransferError> {
    const CHUNK: usize = 1 << 20;
    let mut bytes = Vec::new();
    while bytes.len() as u64 <= MAX_PHOTO_BYTES {
        let chunk =
            stream.read_bytes_future(CHUNK, glib::Priority::DEFAULT).await.map_err(|_| TransferError::Broken)?;
        if chunk.is_empty() {
            return Ok(bytes);
        }
        bytes.extend_from_slice(&chunk);
    }
    Err(TransferError::TooLarge)
}
