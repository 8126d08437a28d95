//! Who is at the table, by which rules they play, and how others get there.

use gtk::prelude::*;
use ttt3d_app::net::Hosting;
use ttt3d_app::{Action, TableInput};
use ttt3d_core::table::view::TableView;

use super::invitation::InvitationBox;
use crate::i18n::{tr, trn};
use crate::paint;
use crate::ui::sender::Sender;
use crate::ui::widgets::{chart, hbox, name_icon_button, panel_button, set_tooltip, show_text, text, vbox};
use crate::wording::table as words;

pub struct VisitorsCard {
    pub widget: gtk::Box,
    count: gtk::Label,
    names: gtk::Label,
    summary: gtk::Label,
    options: gtk::Button,
    rules: gtk::Button,
    invitation: InvitationBox,
}

impl VisitorsCard {
    pub fn new(sender: &Sender) -> VisitorsCard {
        let count = text("heading");
        let names = text("caption");
        names.set_lines(3);
        names.set_ellipsize(gtk::pango::EllipsizeMode::End);
        let summary = text("caption");
        summary.add_css_class("dim-label");

        let options = corner_button();
        options.set_child(Some(&chart::icon(paint::icons::gear)));
        sender.on_click(&options, || Action::GameOptions);
        let rules = corner_button();
        rules.set_label("?");
        sender.on_click(&rules, || TableInput::ShowRules);

        let facts = vbox(0, &[count.upcast_ref(), names.upcast_ref(), summary.upcast_ref()]);
        facts.set_valign(gtk::Align::Center);
        let top = hbox(0, &[facts.upcast_ref(), options.upcast_ref(), rules.upcast_ref()]);
        let invitation = InvitationBox::new(sender);
        let widget = vbox(4, &[top.upcast_ref(), invitation.widget.upcast_ref()]);
        widget.add_css_class("card");
        VisitorsCard { widget, count, names, summary, options, rules, invitation }
    }

    /// Only the host's screen shows an invitation.
    pub fn draw(&self, view: &TableView, hosting: Option<&Hosting>) {
        self.widget.set_visible(!view.has_ended());
        let visitors = view.visitors();
        let names = words::visitors(&visitors);
        show_text(&self.count, &trn!("{n} person at the table", "{n} people at the table", visitors.len()));
        show_text(&self.names, &names);
        // The people at one screen can see each other.
        self.count.set_visible(view.is_network);
        self.names.set_visible(view.is_network);
        set_tooltip(&self.names, &names);
        show_text(&self.summary, &words::options(view.options()));
        self.options.set_visible(view.may_configure());
        name_icon_button(&self.options, &tr!("Table options"));
        name_icon_button(&self.rules, &tr!("Rules"));

        self.invitation.widget.set_visible(hosting.is_some());
        if let Some(hosting) = hosting {
            self.invitation.draw(view, hosting);
        }
    }
}

fn corner_button() -> gtk::Button {
    let button = panel_button();
    button.set_css_classes(&["flat", "card-button"]);
    button.set_valign(gtk::Align::Center);
    button
}
