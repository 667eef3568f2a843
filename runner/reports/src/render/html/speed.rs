//! C#'s time over Go's, as bars on a logarithmic scale.

use maud::{Markup, html};

use super::page::shell;
use crate::render::document::one_line;
use crate::timings::{Timings, mean_ratio};

const EVEN: f64 = 620.0;
const PER_DOUBLING: f64 = 110.0;
const MOST_DOUBLINGS: f64 = 3.0;
const ROW: f64 = 18.0;

/// A page with the chart alone.
pub fn timings(timings: &Timings) -> String {
    shell("bench", &timings.provenance(), chart(timings))
}

/// A bar for each program, with a line for its spread, and one for each package's geometric mean.
pub(super) fn chart(timings: &Timings) -> Markup {
    let programs = timings.programs().into_iter().map(|timing| (timing.name.as_str(), timing.ratio(), timing.spread()));
    let packages = timings.packages().into_iter().map(|(package, timings)| (package, mean_ratio(&timings), None));
    let bars: Vec<_> = programs.chain(packages).collect();
    let bottom = ROW * bars.len() as f64;
    let place = |ratio: f64| (EVEN + PER_DOUBLING * ratio.log2().clamp(-MOST_DOUBLINGS, MOST_DOUBLINGS)).round();
    html! {
        figure.card.trend.speed {
            figcaption { h2 { "C#'s time over Go's" } @for headline in timings.headlines() { span { (headline) } } }
            svg viewBox={ "0 0 1010 " (bottom + ROW) } role="img" aria-label="C#'s time over Go's" {
                @for ratio in [0.125, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0] {
                    line x1=(place(ratio)) x2=(place(ratio)) y1="0" y2=(bottom) {}
                    text x=(place(ratio)) y=(bottom + 14.0) text-anchor="middle" { (ratio) "×" }
                }
                @for (row, (name, ratio, spread)) in (0..).zip(bars) {
                    @let y = ROW * f64::from(row);
                    text x="0" y=(y + 13.0) { (one_line(name)) }
                    text x="1010" y=(y + 13.0) text-anchor="end" { (ratio.map_or("failed".into(), |ratio| format!("{ratio:.2}"))) }
                    @if let Some(ratio) = ratio {
                        @let class = if ratio <= 1.0 { "pass" } else if ratio <= 3.0 { "flaky" } else { "diverge" };
                        rect.(class) x=(place(ratio).min(EVEN)) y=(y + 3.0) width=((place(ratio) - EVEN).abs().max(1.0)) height="12" {}
                    }
                    @if let Some((low, high)) = spread { path d={ "M" (place(low)) " " (y + 9.0) "H" (place(high)) } {} }
                }
            }
        }
    }
}
