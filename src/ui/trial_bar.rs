//! A strip under the menu bar that offers to install the skin that is being tried.

use gtk::prelude::*;
use ttt3d_app::{SkinInput, Trial, TrialStage};
use ttt3d_skin::Version;

use super::sender::Sender;
use super::widgets::{columns, hbox, name_icon_button, panel_button, set_button_label, show_text, wrapping_label};
use crate::i18n::tr;
use crate::wording;

pub struct TrialBar {
    bar: gtk::Box,
    text: gtk::Label,
    offer: gtk::Box,
    install: gtk::Button,
    back: gtk::Button,
    close: gtk::Button,
}

impl TrialBar {
    pub fn new(sender: &Sender) -> TrialBar {
        let text = wrapping_label();
        let install = panel_button();
        let back = panel_button();
        let close = gtk::Button::builder().label("✕").focus_on_click(false).css_classes(["flat"]).build();
        install.add_css_class("suggested-action");
        sender.on_click(&install, || SkinInput::Install);
        sender.on_click(&back, || SkinInput::EndTrial);
        sender.on_click(&close, || SkinInput::DismissTrial);
        // A skin's name may be of any length.
        text.set_lines(3);
        text.set_ellipsize(gtk::pango::EllipsizeMode::End);

        let offer = hbox(6, &[install.upcast_ref(), back.upcast_ref()]);
        offer.set_valign(gtk::Align::Center);
        close.set_valign(gtk::Align::Center);
        let content = columns(6, &[text.upcast_ref(), offer.upcast_ref()]);
        let bar = hbox(6, &[content.upcast_ref(), close.upcast_ref()]);
        bar.add_css_class("trial-bar");
        bar.set_visible(false);
        TrialBar { bar, text, offer, install, back, close }
    }

    pub fn widget(&self) -> &gtk::Box {
        &self.bar
    }

    pub fn draw(&self, trial: Option<&Trial>, is_installing: bool) {
        self.bar.set_visible(trial.is_some());
        let Some(trial) = trial else { return };
        show_text(&self.text, &wording::sharing::trial(trial));
        let install = if trial.package.looks().len() == 1 {
            wording::sharing::install_button(trial.package.version)
        } else {
            tr!("_Install all")
        };
        set_button_label(&self.install, &install);
        set_button_label(&self.back, &tr!("Stop trying"));
        name_icon_button(&self.close, &tr!("Hide this bar"));
        self.offer.set_visible(trial.stage == TrialStage::Offered);
        self.install.set_visible(trial.package.version != Version::Installed);
        self.offer.set_sensitive(!is_installing);
    }
}
