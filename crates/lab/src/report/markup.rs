//! Text and tables as HTML.

use crate::{table::Table, wording::printable};

/// Keeps a pack's text as text, in elements and in quoted attributes.
pub(super) fn escaped(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

pub(super) fn table(table: &Table) -> String {
    let row = |(index, cells): (usize, &Vec<String>)| {
        let tag = if index == 0 { "th" } else { "td" };
        let cells = cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escaped(cell)));
        format!("<tr>{}</tr>\n", String::from_iter(cells))
    };
    format!("<table>\n{}</table>", String::from_iter(table.0.iter().enumerate().map(row)))
}

/// A titled box round `html`, with a note on how to read it.
pub(super) fn card(title: &str, note: &str, html: &str) -> String {
    format!("<section><h2>{}</h2><p class=\"note\">{}</p>\n{html}</section>\n", escaped(title), escaped(note))
}
