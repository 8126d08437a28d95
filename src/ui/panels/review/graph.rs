//! The player's chances after each move. A click or a drag goes to that move.

use std::cell::Cell;
use std::rc::Rc;

use glib::clone;
use gtk::prelude::*;
use ttt3d_core::rules::PerSide;
use ttt3d_engine::coach::study::Study;

use crate::i18n::tr;
use crate::paint::Rgb;
use crate::paint::charts::{self, Sample};
use crate::ui::widgets::{chart, name_without_mnemonic, set_tooltip, show_text, text, vbox};
use crate::wording::coach::review as words;

pub struct ChancesGraph {
    pub widget: gtk::Box,
    title: gtk::Label,
    area: gtk::DrawingArea,
    sample_count: Rc<Cell<usize>>,
}

impl ChancesGraph {
    pub fn new() -> ChancesGraph {
        let title = text("heading");
        let area = chart::new(96);
        area.set_cursor_from_name(Some("pointer"));
        let widget = vbox(2, &[title.upcast_ref(), area.upcast_ref()]);
        ChancesGraph { widget, title, area, sample_count: Rc::default() }
    }

    pub fn connect_choose(&self, choose: impl Fn(usize) + 'static) {
        let sample_count = self.sample_count.clone();
        let follow = Rc::new(move |drag: &gtk::GestureDrag, offset: f64| {
            let Some((start_x, _)) = drag.start_point() else { return };
            let Some(area) = drag.widget() else { return };
            choose(charts::sample_at(start_x + offset, area.width().into(), sample_count.get()));
        });
        let drag = gtk::GestureDrag::new();
        drag.connect_drag_begin(clone!(
            #[strong]
            follow,
            move |drag, _, _| follow(drag, 0.0)
        ));
        drag.connect_drag_update(move |drag, offset, _| follow(drag, offset));
        self.area.add_controller(drag);
    }

    pub fn draw(&self, study: &Study, tints: PerSide<Rgb>) {
        let Some(review) = study.review() else { return };
        let player = study.player();
        let sample = |index: usize| Sample {
            chance: review.prospect(player, index).map(|prospect| prospect.height().into()),
            is_turning_point: study.turning_points().iter().any(|point| point.index() == index),
        };
        let samples: Vec<_> = (0..review.chances.len()).map(sample).collect();
        self.sample_count.set(samples.len());
        let current = study.replay().on_record();
        let tints = [tints[player], tints[player.other()]];
        chart::draw(&self.area, move |cr, area, ink| charts::chances(cr, area, ink, tints, &samples, current));
        name_without_mnemonic(&self.area, &tr!("Chances after each move"));
        show_text(&self.title, &words::prospect(study.prospect()));
        set_tooltip(&self.area, &words::graph_tip(review.strength));
    }
}
