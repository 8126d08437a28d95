//! Who is at the table, by which rules they play, and how others get there.

use gtk::prelude::*;
use ttt3d_app::{Action, TableInput, TableSession};
use ttt3d_core::table::Phase;

use crate::i18n::{tr, trn};
use crate::paint;
use crate::ui::sender::Sender;
use crate::ui::widgets::*;
use crate::wording::table as words;

pub struct VisitorsCard {
    pub widget: gtk::Box,
    count: gtk::Label,
    names: gtk::Label,
    summary: gtk::Label,
    options: gtk::Button,
    rules: gtk::Button,
    invitation: gtk::Box,
    address: gtk::Label,
    code_title: gtk::Label,
    code: gtk::Label,
    copy: gtk::Button,
}

impl VisitorsCard {
    pub fn new(sender: &Sender) -> VisitorsCard {
        let [count, names, summary, address] = ["heading", "caption", "caption", "body"].map(text);
        names.set_lines(3);
        names.set_ellipsize(gtk::pango::EllipsizeMode::End);
        summary.add_css_class("dim-label");
        let [options, rules, copy] = [(); 3].map(|()| panel_button());
        options.set_child(Some(&chart::icon(paint::icons::gear)));
        rules.set_label("?");
        for button in [&options, &rules] {
            button.set_css_classes(&["flat", "card-button"]);
            button.set_valign(gtk::Align::Center);
        }
        let [code_title, code] = ["dim-label", "code"].map(|class| gtk::Label::builder().css_classes([class]).build());
        [&address, &code].into_iter().for_each(|label| label.set_selectable(true));
        sender.on_click(&options, || Action::GameOptions);
        sender.on_click(&rules, || TableInput::ShowRules);
        sender.on_click(&copy, || TableInput::CopyInvitation);

        let facts = vbox(0, &[count.upcast_ref(), names.upcast_ref(), summary.upcast_ref()]);
        let top = hbox(0, &[facts.upcast_ref(), options.upcast_ref(), rules.upcast_ref()]);
        let place = hbox(6, &[address.upcast_ref(), code_title.upcast_ref(), code.upcast_ref()]);
        let invitation = vbox(4, &[place.upcast_ref(), copy.upcast_ref()]);
        let widget = vbox(4, &[top.upcast_ref(), invitation.upcast_ref()]);
        widget.add_css_class("card");
        VisitorsCard { widget, count, names, summary, options, rules, invitation, address, code_title, code, copy }
    }

    pub fn draw(&self, session: &TableSession) {
        self.widget.set_visible(!session.has_ended());
        let (visitors, names) = (session.state().visitors.len(), words::visitors(session));
        show_text(&self.count, &trn!("{n} person at the table", "{n} people at the table", visitors));
        show_text(&self.names, &names);
        set_tooltip(&self.names, &names);
        show_text(&self.summary, &words::options(session.options()));
        self.options.set_visible(session.may_configure());
        name_icon_button(&self.options, &tr!("Table options"));
        name_icon_button(&self.rules, &tr!("Rules"));

        self.invitation.set_visible(session.code().is_some());
        let Some(code) = session.code() else { return };
        show_text(&self.address, &words::main_addresses(session.addresses()));
        set_tooltip(&self.address, &words::addresses(session.addresses()));
        show_text(&self.code_title, &tr!("Code"));
        show_text(&self.code, &code.to_string());
        show_button(&self.copy, (session.state().phase != Phase::Playing).then(|| tr!("_Copy the invitation")));
        set_class(&self.copy, "suggested-action", visitors == 1 && session.state().round.is_none());
    }
}
