//! The causes as a page.

use maud::{Markup, html};

use super::item::item;
use super::page::{count, page, row, table};
use crate::Triage;
use crate::render::document::one_line;
use crate::triage::Group;

const MAX_EXAMPLES: usize = 10;

pub fn triage(triage: &Triage) -> String {
    let rows = html! { @for (rank, group) in (1..).zip(&triage.groups) { (row(cells(rank, group), inside(group))) } };
    let columns = ["Rank", "Stage", "Signature", "Packages", "Programs", "Tests"];
    page("triage", triage.results, html! { p { (triage.headline()) } }, table("causes", "Causes", &columns, rows))
}

fn cells(rank: usize, group: &Group) -> Markup {
    html! {
        span.name data-sort=(rank) { (rank) }
        span { (group.cause.stage) }
        code { (one_line(&group.cause.signature)) }
        (count(group.packages))
        (count(group.programs))
        (count(group.tests))
    }
}

fn inside(group: &Group) -> Markup {
    html! {
        h3 { "Examples, the smallest first" }
        @for &example in group.examples.iter().take(MAX_EXAMPLES) { (item(example, &example.label())) }
        @for (how, cases) in group.reach() {
            p.item { strong { (one_line(&how)) ": " } (one_line(&cases.join(", "))) }
        }
    }
}
