//! The share of each corpus that matches or is validated, sweep by sweep.

use std::collections::{BTreeMap, BTreeSet};

use maud::{Markup, html};

use crate::History;
use crate::history::Point;
use crate::render::date;

const LEFT: f64 = 44.0;
const RIGHT: f64 = 1000.0;
const TOP: f64 = 10.0;
const BOTTOM: f64 = 160.0;

/// A line chart, once there are two sweeps to join.
pub fn trend(history: &History) -> Markup {
    let mut lines = BTreeMap::<_, Vec<_>>::new();
    for point in &history.points {
        lines.entry(point.corpus).or_default().push(point);
    }
    if lines.values().all(|points| points.len() < 2) {
        return html! {};
    }
    let sweeps: Vec<_> =
        history.points.iter().map(|point| point.started).collect::<BTreeSet<_>>().into_iter().collect();
    let last = sweeps.len() - 1;
    let height = |share: f64| (BOTTOM - (BOTTOM - TOP) * share).round();
    let place = |point: &Point| {
        let step = sweeps.partition_point(|&started| started < point.started);
        let x = LEFT + (RIGHT - LEFT) * step as f64 / last.max(1) as f64;
        (x.round(), height(point.good as f64 / point.of.max(1) as f64))
    };
    html! {
        figure.card.trend {
            figcaption {
                h2 { "Matching or validated, by sweep" }
                @for corpus in lines.keys() { span.(corpus) { "● " (corpus) } }
            }
            svg viewBox="0 0 1010 184" role="img" aria-label="The trend across sweeps" {
                @for percent in [0, 25, 50, 75, 100] {
                    @let y = height(f64::from(percent) / 100.0);
                    line x1=(LEFT) x2=(RIGHT) y1=(y) y2=(y) {}
                    text x=(LEFT - 8.0) y=(y + 4.0) text-anchor="end" { (percent) "%" }
                }
                text x=(LEFT) y=(BOTTOM + 20.0) { (date(sweeps[0])) }
                text x=(RIGHT) y=(BOTTOM + 20.0) text-anchor="end" { (date(sweeps[last])) }
                @for (corpus, points) in &lines {
                    g.(corpus) {
                        polyline points={ @for (x, y) in points.iter().map(|point| place(point)) { (x) "," (y) " " } } {}
                        @for point in points {
                            @let (x, y) = place(point);
                            circle cx=(x) cy=(y) r="4" {
                                title { (corpus) ", " (date(point.started)) ": " (point.good) " of " (point.of) }
                            }
                        }
                    }
                }
            }
        }
    }
}
