//! Source of the size that generators write, and source past the limits.

use crate::project::Project;

/// Items made from a pattern in which `#` stands for each one's number.
fn many(count: usize, pattern: &str, separator: &str) -> String {
    (0..count).map(|index| pattern.replace('#', &index.to_string())).collect::<Vec<_>>().join(separator)
}

fn nested(depth: usize, open: &str, inner: &str, close: &str) -> String {
    format!("{}{inner}{}", open.repeat(depth), close.repeat(depth))
}

fn program(declarations: &[String], body: &str) -> Project {
    let source = format!("package main\n\n{}\n\nfunc main() {{\n{body}\n}}\n", declarations.join("\n"));
    Project::warm(&[("main.go", &source)])
}

#[test]
fn a_long_chain_is_evaluated_in_gos_order() {
    let declarations = [
        "var state int\n//go:noinline\nfunc next(n int) int { state = state*31 + n; return state }".into(),
        format!("func calls() (int, int) {{ return next(1), {} }}", many(300, "state + next(#)", " -\n")),
    ];
    program(&declarations, "println(calls())").gosharp(&["compare", "main.go"]).concluded(0, "1 passed, 0 failed");
}

// Go's own compiler takes minutes over the programs below, so their results are worked out here.

#[test]
fn long_expressions_have_their_values() {
    let declarations = [
        "type T int\nfunc next(n int) int { return n + 1 }".into(),
        format!("func sum(x byte) byte {{ return {} }}", many(3000, "x", " +\n")),
        format!("func quotient(x T) T {{ return 77 {} }}", many(3001, "/ x", " ")),
        format!("func text(x string) string {{ return {} }}", many(3000, "x", " +\n")),
        format!("func any(x int) bool {{ return {} }}", many(3000, "x == #", " ||\n")),
        format!("func deep() int {{ return {} }}", nested(3000, "next(", "0", ")")),
    ];
    let body = "println(sum(3), quotient(-1), len(text(\"é\")), any(2999), any(-1), deep())";
    let expected = format!("{} -77 6000 true false 3000", 9000 % 256);
    program(&declarations, body).gosharp(&["run", "main.go"]).assert_printed(&expected);
}

#[test]
fn long_switches_and_chains_take_the_right_branch() {
    let cases = many(5000, "case #: r = 2*#", "\n").replace(
        "case 255: r = 2*255",
        "case 255: r = 7; fallthrough\ndefault: r++; if x < 0 { break }; fallthrough\ncase 9000: r += 1000",
    );
    let declarations = [
        format!("func number(x int) (r int) {{ switch x {{\n{cases}\n}}; return }}"),
        format!("func one(x int) bool {{ switch x {{ case {}: return true }}; return false }}", many(1000, "#", ",")),
        format!(
            "func word(x string) int {{ switch x {{\n{}\n}}; return -1 }}",
            many(1000, "case \"#\": return #", "\n")
        ),
        format!(
            "func chain(x int) (r int) {{ {} else {{ r = -1 }}; return }}",
            many(1000, "if x <= # { r += # }", " else ")
        ),
        format!("func blocks(x int) (r int) {{ {}; return }}", nested(300, "if x > r { r++\n", "", "}")),
    ];
    let body = "println(number(-1), number(255), number(256), number(4999), number(5000), number(9000), \
                one(999), one(1000), word(\"999\"), word(\"\"), chain(500), chain(1000), blocks(7), blocks(999))";
    let expected = "1 1008 512 9998 1001 1000 true false 999 -1 500 -1 7 300";
    program(&declarations, body).gosharp(&["run", "main.go"]).assert_printed(expected);
}

#[test]
fn long_tables_hold_every_entry() {
    let declarations = [
        format!("var words = []string{{{}, \"\\xff*/\"}}", many(100_000, "\"#\"", ",\n")),
        format!("var numbers = [...]int{{5: {}}}", many(20_000, "#", ",\n")),
        format!("var index = map[string]*[]uint16{{{}}}", many(4000, "\"#\": {#, 1, 2}", ",\n")),
        "func parse(s string) (n int) { for _, c := range s { n = 10*n + int(c-'0') }; return }".into(),
        "func count(holds bool) int { if holds { return 1 }; return 0 }".into(),
    ];
    let body = "a, b, c := 0, 0, 0\nfor i, word := range words { a += count(parse(word) == i) }\n\
                for i, n := range numbers { b += count(n == max(i-5, 0)) }\n\
                for key, list := range index { c += count(parse(key) == int((*list)[0])) }\n\
                println(a, b, c, len(words[100000]), words[100000][0])";
    program(&declarations, body).gosharp(&["run", "main.go"]).assert_printed("100000 20005 4000 3 255");
}

#[test]
fn source_past_a_limit_is_refused_at_its_position() {
    for (declaration, message) in [
        (format!("var x int; var _ = {}", many(50_010, "x", "+")), "50000 operators or else-ifs in a chain"),
        (format!("var _ = {}", nested(10_000, "(", "1", ")")), "10000 levels of syntax"),
        (format!("func f() {}", nested(1001, "{", "", "}")), "1000 nested blocks, literals or types"),
        (format!("var _ {}int", "[]".repeat(1001)), "1000 nested blocks, literals or types"),
        (format!("func f() {{ var {} int }}", many(50_001, "v#", ",")), "50000 variables in a function"),
        (format!("type T struct {{ {} int }}", many(10_001, "f#", ",")), "10000 fields in a struct"),
        (many(60_001, "func f#() {}", ";"), "60000 constants, variables, types and functions in a package"),
    ] {
        let project = Project::warm(&[("main.go", &format!("package main\nfunc main() {{}}\n{declaration}\n"))]);
        let ended = project.gosharp(&["build", "main.go"]);
        assert!(ended.stderr.contains("main.go:3:"), "{ended:?}");
        ended.assert_refused(&format!("too large: more than {message}"));
    }
}
