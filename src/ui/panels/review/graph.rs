//! Who stood better after each move. A click or a drag goes to that move.

use std::cell::Cell;
use std::rc::Rc;

use gtk::prelude::*;

use crate::coach::analysis::Evaluation;
use crate::coach::study::Study;
use crate::i18n::tr;
use crate::paint::Rgb;
use crate::paint::charts::{self, Sample};
use crate::rules::{PerSide, Side};
use crate::ui::widgets::{chart, name_without_mnemonic, show_text, text, vbox};

/// An estimate never reaches as far as a proof.
const ESTIMATE_REACH: f64 = 0.8;

pub struct Graph {
    pub widget: gtk::Box,
    area: gtk::DrawingArea,
    legend: gtk::Label,
    count: Rc<Cell<usize>>,
}

impl Graph {
    pub fn new() -> Graph {
        let (area, legend) = (chart::new(92), text("caption"));
        legend.add_css_class("dim-label");
        area.set_cursor_from_name(Some("pointer"));
        Graph { widget: vbox(2, &[area.upcast_ref(), legend.upcast_ref()]), area, legend, count: Rc::default() }
    }

    pub fn connect_choose(&self, choose: impl Fn(usize) + 'static) {
        let (drag, count) = (gtk::GestureDrag::new(), self.count.clone());
        let follow = Rc::new(move |drag: &gtk::GestureDrag, offset: f64| {
            if let Some(((x, _), area)) = drag.start_point().zip(drag.widget()) {
                choose(charts::sample_at(x + offset, area.width().into(), count.get()));
            }
        });
        let begin = follow.clone();
        drag.connect_drag_begin(move |drag, _, _| begin(drag, 0.0));
        drag.connect_drag_update(move |drag, offset, _| follow(drag, offset));
        self.area.add_controller(drag);
    }

    pub fn draw(&self, study: &Study, names: &PerSide<String>, tints: PerSide<Rgb>) {
        let mut samples: Vec<Sample> = study.review.evaluations().into_iter().map(sample).collect();
        study.review.turning_points().into_iter().for_each(|point| samples[point.index + 1].is_turning_point = true);
        self.count.set(samples.len());
        let current = study.replay().on_record();
        chart::draw(&self.area, move |cr, area, ink| charts::evaluations(cr, area, ink, tints, &samples, current));
        name_without_mnemonic(&self.area, &tr!("Who stood better"));
        let legend = tr!(
            "Up: {first}. Down: {second}. Solid bars are proved, hollow ones estimated.",
            first = names[Side::First],
            second = names[Side::Second]
        );
        show_text(&self.legend, &legend);
    }
}

fn sample(evaluation: Option<Evaluation>) -> Sample {
    let lead = evaluation.map(|evaluation| match evaluation {
        Evaluation::Won => 1.0,
        Evaluation::Drawn => 0.0,
        Evaluation::Lost => -1.0,
        Evaluation::Estimated(score) => (f64::from(score) * 2.0 - 1.0) * ESTIMATE_REACH,
    });
    Sample { lead, is_proved: evaluation.is_some_and(Evaluation::is_proved), is_turning_point: false }
}
