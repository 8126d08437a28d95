//! Errors and questions. Their texts are never read as markup.

use std::cell::Cell;

use gtk::prelude::*;
use gtk::{MessageType, ResponseType};
use ttt3d_app::{Failure, Question};
use ttt3d_skin::SkinError;

use super::{add_button, dismiss};
use crate::i18n::tr;
use crate::ui::widgets::{children, is_screen_narrow, line_length, scrolling, wrapping_label};
use crate::wording;

/// What could not be done, and why.
pub struct ErrorDialog {
    pub heading: String,
    pub cause: String,
}

impl ErrorDialog {
    pub fn of(failure: &Failure) -> ErrorDialog {
        use wording::file::file_error;
        use wording::store::{load_error, not_opened};
        let (heading, cause) = match failure {
            Failure::Skin(error) => return ErrorDialog::about_skin(error),
            Failure::OpenGame(path, error) => (not_opened(path), load_error(error)),
            Failure::SaveGame(path, error) => (
                tr!("Could not save “{file}”", file = path.file_name().unwrap_or_default().display()),
                file_error(error),
            ),
            Failure::Paste(error) => (tr!("Could not paste a game"), wording::store::text_error(error)),
            Failure::ClearHistory(error) => (tr!("Could not clear the history"), file_error(error)),
            Failure::Panic(panic) => (tr!("Something went wrong in the game"), wording::notice::panic(panic)),
        };
        ErrorDialog { heading, cause }
    }

    pub fn about_skin(error: &SkinError) -> ErrorDialog {
        ErrorDialog { heading: tr!("Could not use the skin"), cause: wording::skin::error(error) }
    }

    pub fn show(&self, parent: &impl IsA<gtk::Window>) {
        let dialog = message(parent, MessageType::Error, &self.heading, &self.cause);
        add_button(&dialog, &tr!("_Close"), ResponseType::Close);
        dialog.set_default_response(ResponseType::Close);
        dialog.connect_response(|dialog, _| dismiss(dialog));
        dialog.present();
    }
}

/// Asks before something is lost.
pub struct QuestionDialog {
    pub heading: String,
    pub detail: String,
    /// The label of the button that goes ahead.
    pub agreement: String,
}

impl QuestionDialog {
    pub fn of(question: &Question) -> QuestionDialog {
        let [heading, detail, agreement] = wording::notice::question(question);
        QuestionDialog { heading, detail, agreement }
    }

    pub fn about_discarding() -> QuestionDialog {
        QuestionDialog {
            heading: tr!("Discard your changes?"),
            detail: tr!("The changes to this skin have not been saved."),
            agreement: tr!("_Discard"),
        }
    }

    pub fn ask(&self, parent: &impl IsA<gtk::Window>, go_ahead: impl FnOnce() + 'static) {
        let answers = vec![ConfirmButton::Destructive(self.agreement.clone())];
        ask(parent, &self.heading, &self.detail, answers, |answer| answer.map_or((), |_| go_ahead()));
    }
}

/// A button that goes ahead, by its label.
#[derive(Clone)]
pub enum ConfirmButton {
    /// Nothing is lost by it, so Enter gives it.
    Safe(String),
    Destructive(String),
}

/// Offers Cancel and these answers. `then` gets `None` for Cancel.
pub fn ask(
    parent: &impl IsA<gtk::Window>,
    heading: &str,
    detail: &str,
    answers: Vec<ConfirmButton>,
    then: impl FnOnce(Option<ConfirmButton>) + 'static,
) {
    let dialog = message(parent, MessageType::Question, heading, detail);
    let row = add_button(&dialog, &tr!("_Cancel"), ResponseType::Cancel).parent().and_downcast::<gtk::Box>();
    // Three buttons of the widest one's width would not fit.
    if let Some(row) = row.filter(|_| is_screen_narrow()) {
        row.set_homogeneous(answers.len() < 2);
    }
    dialog.set_default_response(ResponseType::Cancel);
    for (response, answer) in (0..).map(ResponseType::Other).zip(&answers) {
        match answer {
            ConfirmButton::Destructive(label) => {
                add_button(&dialog, label, response).add_css_class("destructive-action")
            }
            ConfirmButton::Safe(label) => {
                let button = add_button(&dialog, label, response);
                button.add_css_class("suggested-action");
                dialog.set_default_response(response);
                button.grab_focus();
            }
        }
    }
    let then = Cell::new(Some(then));
    dialog.connect_response(move |dialog, response| {
        let then = then.take();
        dismiss(dialog);
        if let Some(then) = then {
            then(if let ResponseType::Other(index) = response {
                answers.get(usize::from(index)).cloned()
            } else {
                None
            });
        }
    });
    dialog.present();
}

fn message(parent: &impl IsA<gtk::Window>, kind: MessageType, heading: &str, detail: &str) -> gtk::MessageDialog {
    let dialog = gtk::MessageDialog::builder()
        .transient_for(parent)
        .modal(true)
        .destroy_with_parent(true)
        .message_type(kind)
        .text(heading)
        .build();
    dialog
        .update_property(&[gtk::accessible::Property::Label(heading), gtk::accessible::Property::Description(detail)]);
    // A long path has no space to break at.
    let labels = children(&dialog.message_area());
    for label in labels.filter_map(|child| child.downcast::<gtk::Label>().ok()) {
        label.set_wrap_mode(gtk::pango::WrapMode::WordChar);
        label.set_max_width_chars(line_length(50));
        label.add_css_class("title-4");
        label.set_margin_top(14);
    }
    // A skin may have more faults than the screen has room for.
    let text = wrapping_label();
    text.set_text(detail);
    let is_list = detail.contains('\n');
    text.set_width_chars(line_length(if is_list { 72 } else { 44 }));
    if !is_list {
        text.set_xalign(0.5);
        text.set_justify(gtk::Justification::Center);
    }
    if let Some(area) = dialog.message_area().downcast_ref::<gtk::Box>() {
        area.append(&if is_list { scrolling(&text, 320).upcast() } else { text.upcast::<gtk::Widget>() });
    }
    dialog
}
