use gosharp_reports::{Baseline, Results};
use proptest::prelude::*;

use crate::generate::{results, seeded};
use crate::samples::{fixture, run};

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn results_are_stored_without_loss(results in results()) {
        let stored = results.to_journal();
        prop_assert!(serde_json::from_str::<serde_json::Value>(&stored).is_ok());
        prop_assert_eq!(Results::parse(stored.as_bytes())?, results);
    }

    #[test]
    fn a_journal_cut_anywhere_resumes_to_the_same_results(results in results(), cut: prop::sample::Index) {
        let start = Results::new(results.header.clone()).to_journal();
        let lines: String = results.records.iter().rev().map(|record| record.to_line()).collect();
        let torn = [start.as_bytes(), &lines.as_bytes()[..cut.index(lines.len() + 1)]].concat();
        let earlier = Results::parse(&torn)?;
        let rest = results.records.iter().filter(|record| earlier.pending().contains(&&record.case));
        let resumed = earlier.to_journal() + &rest.map(|record| record.to_line()).collect::<String>();
        prop_assert_eq!(Results::parse(resumed.as_bytes())?, results);
    }
}

#[test]
fn a_byte_order_mark_and_crlf_are_read() {
    let results = run([fixture("a", true)]);
    let journal = Results::new(results.header.clone()).to_journal() + &results.records[0].to_line();
    assert_eq!(Results::parse(format!("\u{feff}{}", journal.replace('\n', "\r\n")).as_bytes()).unwrap(), results);
}

#[test]
fn bad_files_are_refused() {
    let refusal = |text: &str| Results::parse(text.as_bytes()).unwrap_err().to_string();
    assert!(refusal(r#"{"format": 2}"#).contains("format version 2"));
    for text in ["", "[]", "{}", &Baseline::default().to_json(), &(run([]).to_journal() + "garbage\n")] {
        assert!(refusal(text).starts_with("not a valid results file"), "{text}");
    }
    assert!(Baseline::parse((Baseline::default().to_json() + "<<<<<<<").as_bytes()).is_err());
}

#[test]
fn only_the_same_run_is_resumed() {
    let earlier = run([fixture("a", true)]).header;
    let mut later = earlier.clone();
    later.started += 60;
    assert!(later.resumes(&earlier));
    later.build = "another".into();
    assert!(!later.resumes(&earlier));
}
