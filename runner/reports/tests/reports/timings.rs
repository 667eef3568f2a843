use gosharp_reports::{Timing, Timings, render};

fn timing(name: &str, go: &[f64], csharp: &[f64]) -> Timing {
    Timing { name: name.into(), go: go.into(), csharp: csharp.into(), ..Timing::default() }
}

#[test]
fn the_ratio_is_of_medians_and_the_spread_of_extremes() {
    let timing = timing("a", &[10.0, 40.0, 20.0], &[30.0, 50.0]);
    assert_eq!((timing.ratio(), timing.spread()), (Some(2.0), Some((0.75, 5.0))));
}

#[test]
fn the_mean_is_geometric_and_leaves_out_failures() {
    let failed = Timing { failure: Some("no".into()), ..timing("<script>", &[1.0], &[99.0]) };
    let timings = Timings {
        timings: vec![timing("a", &[1.0], &[8.0]), timing("b", &[2.0], &[1.0]), failed],
        ..Timings::default()
    };
    assert!(timings.document().terminal().contains("Programs: 2.00 times Go's time, as the geometric mean of 2."));
    assert!(!render::html::timings(&timings).contains("<script>"));
    assert_eq!(Timings::parse(timings.to_json().as_bytes()).unwrap(), timings);
}
