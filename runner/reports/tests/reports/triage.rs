use gosharp_reports::{Exit, Output, Record, Triage};

use crate::samples::{output, package_of, program, run, unbuilt, verdict};

/// The rows of the ranked table.
fn ranked(records: impl IntoIterator<Item = Record>) -> Vec<String> {
    let markdown = Triage::new(&run(records)).document(usize::MAX).markdown().replace('\\', "");
    let rows = markdown.lines().filter(|line| line.starts_with("| ")).skip(2);
    rows.map(|row| row.trim_matches(['|', ' ']).to_owned()).collect()
}

fn check(record: Record, cause: &str) {
    let rows = ranked([record]);
    assert!(rows.len() == 1 && rows[0].ends_with(cause), "{rows:?}");
}

#[test]
fn importers_are_folded_under_the_import_and_causes_ranked_by_what_they_block() {
    let records = [
        package_of(
            "big",
            (0..9).map(|n| verdict(&format!("T{n}:pf"), format!("x_test.go:{n}: got {n}, want \"{n}\""))),
        ),
        unbuilt("fmt", "A:p- B:p-", "fmt", "Cannot convert type 'int' to 'Str'"),
        unbuilt("log", "A:p-", "fmt", "Cannot convert type 'int' to 'Str'"),
        unbuilt("net", "A:p- A/x:p- B:p-", "net_test", "Cannot convert type 'Ptr<T>' to 'bool'"),
    ];
    assert_eq!(
        ranked(records.clone()),
        [
            "1 | 3 | 0 | 6 | compile | CS0029: Cannot convert type '_' to '_'",
            "2 | 1 | 0 | 9 | compare | fails: got N, want \"_\""
        ]
    );
    let report = Triage::new(&run(records)).document(1).terminal();
    for line in ["In: fmt, net. Through fmt: log.", "rerun: gosharp test fmt\n", "And 1 more causes."] {
        assert!(report.contains(line), "{report}");
    }
}

#[test]
fn parents_and_unreached_subtests_follow_the_test_that_crashed() {
    let crash = "panic: runtime error: index out of range [7] with length 2 [recovered, repanicked]\n\n\
                 goroutine 9 [running]:\ntesting.tRunner.func1({0x1, 0x2})\n\t/go/testing.go:1\npanic({0x1})\n\
                 bytes.(*Buffer).Read(0xc000)\n\t/go/buffer.go:3\n";
    check(
        package_of("p", [verdict("A:p-", ""), verdict("A/x:p-", crash), verdict("A/y:p-", "")]),
        "| 3 | run | panic: runtime error: index out of range [N] with length N in bytes.(*Buffer).Read",
    );
}

#[test]
fn tests_are_told_apart_by_what_only_csharp_says() {
    let mut noisy = verdict("A:pf", "a.go:1: seed 5\na.go:2: wrong order\n");
    noisy.go_output = "a.go:1: seed 9\n".into();
    check(package_of("p", [noisy]), "compare | fails: wrong order");
    check(package_of("p", [verdict("A:ps", "a.go:1: needs cgo")]), "compare | skips: needs cgo");
    check(package_of("p", [verdict("A:p-", "timed out after 60s")]), "run | no verdict: timed out after N");
}

#[test]
fn programs_are_told_apart_by_their_kind_of_difference() {
    let against = |csharp, cause| check(program("p", output("sum 1\nend\n", "", 0), csharp), cause);
    against(output("sum 2\nend\n", "", 0), "compare | stdout differs in a value: sum N");
    against(output("sum  1\nend\n", "", 0), "compare | stdout differs in white space: sum N");
    against(output("total\n", "", 0), "compare | stdout differs in text: sum N");
    against(output("sum 1\n", "", 0), "compare | stdout ends early");
    against(output("sum 1\nend\n", "oops\n", 0), "compare | stderr has extra lines: oops");
    against(output("sum 1\nend\n", "", 3), "compare | exit code 3 where Go has exit code 0");
    against(Output { exit: Exit::TimedOut, ..output("", "", 0) }, "run | timed out");
    let exception = "Unhandled exception. System.InvalidCastException: Bad cast.\n   at System.Cast()\n   at Golib.Map`2.Get(K key)\n";
    against(output("", exception, 134), "run | System.InvalidCastException: Bad cast. in Golib.Map`2.Get");
}

#[test]
fn wrong_numbers_without_words_stay_apart() {
    let wrong = |name, line: &str| program(name, output(line, "", 0), output("0 0\n", "", 0));
    assert_eq!(ranked([wrong("a", "1 2\n"), wrong("b", "3 4\n")]).len(), 2);
}

#[test]
fn a_goroutine_trace_is_no_difference() {
    let crash = |trace: &str, code| output("", &format!("panic: x\n\ngoroutine 1 [running]:\n{trace}\n"), code);
    check(program("p", crash("main.main()", 2), crash("other", 1)), "compare | exit code 1 where Go has exit code 2");
}
