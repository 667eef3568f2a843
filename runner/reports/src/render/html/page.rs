//! What every page has, and the table whose rows open.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::Results;
use crate::render::document::one_line;
use crate::render::provenance;

/// The page loads nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

pub fn page(title: &str, results: &Results, overview: Markup, tables: Markup) -> String {
    let content = html! {
        (overview)
        input #search type="search" aria-label="Search" placeholder="Search names and messages";
        p #nothing .muted hidden { "Nothing matches." }
        (tables)
        script { (PreEscaped(include_str!("page.js"))) }
    };
    shell(title, &provenance(results), content)
}

pub fn shell(title: &str, subtitle: &str, content: Markup) -> String {
    let markup = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content=(POLICY);
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "gosharp " (title) }
                style { (PreEscaped(include_str!("page.css"))) }
            }
            body {
                header { h1 { "gosharp " span { (title) } } p.muted { (one_line(subtitle)) } }
                (content)
            }
        }
    };
    markup.into_string()
}

/// A sortable table. `kind` is the CSS class that lays out its columns, and each row is a [`row`].
pub fn table(kind: &str, heading: &str, columns: &[&str], rows: Markup) -> Markup {
    html! {
        section.table.(kind) {
            h2 { (heading) }
            div.columns { @for column in columns { button type="button" { (column) } } }
            div.rows { (rows) }
        }
    }
}

pub fn row(cells: Markup, inside: Markup) -> Markup {
    html! { details.row { summary { (cells) } div.inside { (inside) } } }
}

/// A cell with a count. Zero is left blank.
pub fn count(count: usize) -> Markup {
    html! { span.number data-sort=(count) { @if count > 0 { (count) } } }
}
