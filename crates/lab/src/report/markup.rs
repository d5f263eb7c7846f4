//! Text and tables as HTML.

use maud::{Markup, html};
use reliquary_text::printable;

use crate::table::Table;

pub(super) fn table(table: &Table) -> Markup {
    html! {
        table {
            @for (index, cells) in table.0.iter().enumerate() {
                tr {
                    @for cell in cells {
                        @if index == 0 { th { (printable(cell)) } } @else { td { (printable(cell)) } }
                    }
                }
            }
        }
    }
}

/// A titled box round `body`, with a note on how to read it.
pub(super) fn card(title: &str, note: &str, body: Markup) -> Markup {
    html! { section { h2 { (printable(title)) } p.note { (note) } (body) } }
}
