//! The board as a page.

use maud::{Markup, html};

use super::item::item;
use super::page::{count, page, row, table};
use super::speed::chart;
use super::trend::trend;
use crate::board::{Row, Section};
use crate::render::document::one_line;
use crate::{Board, History, Item, Results, Standing, Tally, Timings, Verdict, cause};

/// A row lists at most this many subtests. Every program and top-level test that ran is listed.
const MAX_SUBTESTS: usize = 300;

pub fn board(results: &Results, history: &History, timings: Option<&Timings>) -> String {
    let board = Board::new(results);
    let overview = html! {
        div.cards {
            @for section in &board.sections {
                @let (good, of) = section.score();
                div.card {
                    h2 { (section.corpus) }
                    p.score { (good) span.muted { " / " (of) } }
                    (bar(Tally { passed: good, diverged: of.saturating_sub(good), ..Tally::default() }))
                    p.muted { (section.headline()) }
                }
            }
        }
        (trend(history))
        @if let Some(timings) = timings { (chart(timings)) }
    };
    page("board", results, overview, html! { @for section in &board.sections { (section_table(section)) } })
}

fn section_table(section: &Section) -> Markup {
    let rows = html! { @for each in &section.rows { (row(cells(each, section.of_packages), inside(each))) } };
    let heading = section.corpus.to_string();
    if section.of_packages {
        let columns = ["Package", "Share", "Top-level", "Verdicts", "Failed", "Disclosed", "Other", "Standing"];
        table("packages", &heading, &columns, rows)
    } else {
        table("programs", &heading, &["Folder", "Share", "Match", "Failed", "Disclosed", "Other"], rows)
    }
}

fn cells(row: &Row, of_packages: bool) -> Markup {
    let share = |tally: Tally| html! { span.number data-sort=(tally.passed) { (tally.passed) "/" (tally.total()) } };
    html! {
        span.name { (one_line(row.name)) }
        (bar(row.all))
        @if of_packages { (share(row.top_level)) }
        (share(row.all))
        (count(row.all.failed()))
        (count(row.all.disclosed))
        (count(row.other()))
        @if of_packages {
            @let standing = row.all.standing();
            span.standing.(standing) data-sort=(Standing::Clean as u8 - standing as u8) { (one_line(&row.standing())) }
        }
    }
}

fn bar(tally: Tally) -> Markup {
    let parts = [("pass", tally.passed), ("disclosed", tally.disclosed), ("diverge", tally.failed())];
    let percent = |count: usize| format!("{:.2}", 100.0 * count as f64 / tally.total().max(1) as f64);
    html! {
        span.bar role="img" aria-label=(tally) title=(tally) data-sort=(percent(tally.passed)) {
            @for (class, count) in parts { i.(class) style={ "width:" (percent(count)) "%" } {} }
        }
    }
}

/// What fails first, then the rest.
fn inside(row: &Row) -> Markup {
    let all = row.records.iter().flat_map(|record| record.items());
    let is_subtest = |item: &Item| item.verdict.is_some_and(|verdict| !Verdict::is_top_level(verdict));
    let (subtests, mut items): (Vec<_>, Vec<_>) = cause::examples(all).into_iter().partition(is_subtest);
    let notable = subtests.iter().filter(|item| item.verdict.is_some_and(|test| test.flaky || test.go != test.csharp));
    let listed: Vec<_> = notable.take(MAX_SUBTESTS).copied().collect();
    let unlisted = subtests.len() - listed.len();
    items.extend(listed);
    items.sort_by_key(|item| (!item.outcome.fails(), item.test()));
    html! {
        @for each in items { (item(each, each.test().unwrap_or(&each.record.case.name))) }
        @if unlisted > 0 { p.muted { "Subtests not listed: " (unlisted) "." } }
    }
}
