//! Errors and questions. Their texts are never read as markup.

use std::cell::Cell;

use gtk::accessible::Property;
use gtk::prelude::*;
use gtk::{MessageType, ResponseType};
use ttt3d_app::{Failure, Input, Panic, Question};

use super::frame::{add_button, dismiss, open_windows};
use crate::i18n::tr;
use crate::ui::sender::Sender;
use crate::ui::widgets::{children, is_screen_narrow, line_length, scrolling, wrapping_label};
use crate::wording;
use crate::wording::notice::QuestionWords;

/// What could not be done, and why.
pub struct ErrorDialog {
    pub heading: String,
    pub cause: String,
}

impl ErrorDialog {
    pub fn of(failure: &Failure) -> ErrorDialog {
        ErrorDialog {
            heading: wording::notice::failure_heading(failure),
            cause: wording::notice::failure_cause(failure),
        }
    }

    pub fn show(&self, parent: &impl IsA<gtk::Window>) {
        let dialog = message(parent, MessageType::Error, &self.heading, &self.cause);
        add_button(&dialog, &tr!("_Close"), ResponseType::Close);
        dialog.set_default_response(ResponseType::Close);
        dialog.connect_response(|dialog, _| dismiss(dialog));
        dialog.present();
    }
}

/// Tells of a panic in work that the window has started by itself.
pub fn show_panic(panic: Panic) {
    if let Some(parent) = open_windows().last() {
        ErrorDialog::of(&Failure::Panic(panic)).show(parent);
    }
}

/// Asks one of the program's questions, and sends back the way in which the user goes ahead.
pub fn ask(parent: &impl IsA<gtk::Window>, question: Question, sender: &Sender) {
    let words = wording::notice::question(&question);
    let ways: Vec<Question> = question.alternative().into_iter().chain([question]).collect();
    let button = |way: &Question| ConfirmButton {
        label: wording::notice::question(way).agreement,
        is_destructive: way.is_destructive(),
    };
    let buttons: Vec<ConfirmButton> = ways.iter().map(button).collect();
    let confirm = sender.handler(move |index: usize| Input::Confirmed(ways[index].clone()));
    offer(parent, &words, &buttons, confirm);
}

/// A question of the node editor's, which keeps its state outside the program's.
pub struct QuestionDialog(QuestionWords);

impl QuestionDialog {
    pub fn about_discarding() -> QuestionDialog {
        QuestionDialog(wording::notice::question(&Question::DiscardDesign))
    }

    pub fn ask(&self, parent: &impl IsA<gtk::Window>, go_ahead: impl FnOnce() + 'static) {
        let button = ConfirmButton { label: self.0.agreement.clone(), is_destructive: true };
        offer(parent, &self.0, &[button], |_| go_ahead());
    }
}

/// A button that goes ahead. Enter presses the last one, unless that is destructive.
struct ConfirmButton {
    label: String,
    is_destructive: bool,
}

/// Offers Cancel and these buttons. `go_ahead` gets the index of the button that is pressed.
fn offer(
    parent: &impl IsA<gtk::Window>,
    words: &QuestionWords,
    buttons: &[ConfirmButton],
    go_ahead: impl FnOnce(usize) + 'static,
) {
    let dialog = message(parent, MessageType::Question, &words.heading, &words.detail);
    let row = add_button(&dialog, &tr!("_Cancel"), ResponseType::Cancel).parent().and_downcast::<gtk::Box>();
    // Three buttons of the widest one's width would not fit.
    if is_screen_narrow()
        && let Some(row) = row
    {
        row.set_homogeneous(buttons.len() < 2);
    }
    dialog.set_default_response(ResponseType::Cancel);
    for (index, ConfirmButton { label, is_destructive }) in (0..).zip(buttons) {
        let response = ResponseType::Other(index);
        let button = add_button(&dialog, label, response);
        if *is_destructive {
            button.add_css_class("destructive-action");
        } else if usize::from(index) + 1 == buttons.len() {
            button.add_css_class("suggested-action");
            dialog.set_default_response(response);
            button.grab_focus();
        }
    }
    let go_ahead = Cell::new(Some(go_ahead));
    dialog.connect_response(move |dialog, response| {
        let go_ahead = go_ahead.take();
        dismiss(dialog);
        if let ResponseType::Other(index) = response
            && let Some(go_ahead) = go_ahead
        {
            go_ahead(index.into());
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
    dialog.update_property(&[Property::Label(heading), Property::Description(detail)]);
    // A long path has no space to break at.
    let labels = children(&dialog.message_area());
    for label in labels.filter_map(|child| child.downcast::<gtk::Label>().ok()) {
        label.set_wrap_mode(gtk::pango::WrapMode::WordChar);
        label.set_max_width_chars(line_length(50));
        label.add_css_class("title-4");
        label.set_margin_top(14);
    }
    if let Some(area) = dialog.message_area().downcast_ref::<gtk::Box>() {
        area.append(&detail_widget(detail));
    }
    dialog
}

fn detail_widget(detail: &str) -> gtk::Widget {
    let text = wrapping_label();
    text.set_text(detail);
    let is_list = detail.contains('\n');
    if is_list {
        text.set_width_chars(line_length(72));
        // A skin may have more faults than the screen has room for.
        return scrolling(&text, 320).upcast();
    }
    text.set_width_chars(line_length(44));
    text.set_xalign(0.5);
    text.set_justify(gtk::Justification::Center);
    text.upcast()
}
