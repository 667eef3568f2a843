//! One program or test, opening to its two outputs.

use maud::{Markup, html};

use crate::render::document::{one_line, printable};
use crate::render::evidence;
use crate::{Detail, Item, Outcome, Output, Status, Text};

/// Of a longer output, a page shows this much of the start and of the end.
const KEPT_BYTES: usize = 8 * 1024;

pub fn item(item: Item, name: &str) -> Markup {
    let title = html! { span.outcome.(item.outcome) { (item.outcome) } " " (one_line(name)) };
    html! {
        @if matches!(item.outcome, Outcome::Pass | Outcome::Skip) {
            div.item { (title) }
        } @else {
            details.item { summary { (title) } pre.evidence { (printable(&evidence(item))) } (sides(item)) }
        }
    }
}

fn sides(item: Item) -> Markup {
    html! {
        div.sides {
            @if let Some(verdict) = item.verdict {
                (test_side("Go", verdict.go, &verdict.go_output))
                (test_side("C#", verdict.csharp, &verdict.csharp_output))
            } @else if let Detail::Program(program) = &item.record.detail {
                @if let Some(output) = &program.go { (program_side("Go", output)) }
                @if let Some(output) = &program.csharp { (program_side("C#", output)) }
            }
        }
    }
}

fn test_side(side: &str, status: Option<Status>, output: &Text) -> Markup {
    html! {
        div {
            h3 { (side) ": " @if let Some(status) = status { (status) } @else { "no verdict" } }
            (stream("output", output))
        }
    }
}

fn program_side(side: &str, output: &Output) -> Markup {
    html! { div { h3 { (side) ": " (output.exit) } (stream("stdout", &output.stdout)) (stream("stderr", &output.stderr)) } }
}

fn stream(name: &str, Text(bytes): &Text) -> Markup {
    let text = |bytes: &[u8]| Text(bytes.to_vec());
    html! {
        @if !bytes.is_empty() {
            pre.stream data-name=(name) {
                // HTML drops the first newline of a `pre`, which must not be the program's.
                "\n"
                @if let left_out @ 1.. = bytes.len().saturating_sub(2 * KEPT_BYTES) {
                    (text(&bytes[..KEPT_BYTES]))
                    em { "\n" (left_out) " bytes are left out here. The results file has them.\n" }
                    (text(&bytes[KEPT_BYTES + left_out..]))
                } @else {
                    (text(bytes))
                }
            }
        }
    }
}
