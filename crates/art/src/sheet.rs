//! The contact sheet: the whole vocabulary on one page.

use crate::catalogue::{self, Kind};
use crate::colour;

const STYLE: &str = "body{margin:24px;background:#171526;color:#d9d5ea;font:13px system-ui,sans-serif}\
section{display:flex;flex-wrap:wrap;gap:8px}\
figure{margin:0;padding:8px;min-width:128px;border-radius:8px;background:#242138;text-align:center}\
figcaption{width:0;min-width:100%;overflow-wrap:anywhere}img{height:128px}";

/// Each section's title, its kind of word, and the subjects on which such a word is shown.
const SECTIONS: [(&str, Kind, &[&str]); 15] = [
    ("Figures", Kind::Figure, &[""]),
    ("Held", Kind::Held, &["", "warrior "]),
    ("Motifs", Kind::Motif, &["", "duelist "]),
    ("Ranks", Kind::Rank, &["vanguard ", "wolf ", "ring "]),
    ("Shade", Kind::Shade, &["knight ", "ogre "]),
    ("Portrait", Kind::Portrait, &[""]),
    ("Heads", Kind::Head, &["portrait "]),
    ("Hair", Kind::Hair, &["portrait "]),
    ("Extras", Kind::Extra, &["portrait "]),
    ("Skin", Kind::Skin, &["portrait "]),
    ("Moods", Kind::Mood, &["portrait "]),
    ("Creatures", Kind::Creature, &[""]),
    ("Bosses", Kind::Boss, &[""]),
    ("Icons", Kind::Icon, &[""]),
    ("Backdrops", Kind::Backdrop, &[""]),
];

/// One self-contained HTML page that shows every word, and then the given `(label, recipe)` pairs.
/// A recipe that cannot be drawn shows its error in place of the picture.
pub fn contact_sheet(extra: &[(String, String)]) -> String {
    let mut page = format!(
        "<!doctype html><html lang=\"en\"><meta charset=\"utf-8\"><title>Reliquary art</title>\
         <style>{STYLE}</style><h1>Reliquary art</h1>"
    );
    for (title, kind, subjects) in SECTIONS {
        let recipes = subjects.iter().flat_map(|subject| {
            let words = catalogue::words().filter(|part| part.kind == Some(kind));
            words.map(move |part| format!("{subject}{}", part.name))
        });
        page += &section(title, recipes.map(|recipe| card(&recipe, &recipe)));
    }
    page += &section("Colours", colour::names().map(|name| card(name, &format!("gem {name}"))));
    if !extra.is_empty() {
        page += &section("In the games", extra.iter().map(|(label, recipe)| card(label, recipe)));
    }
    page + "</html>\n"
}

fn section(title: &str, cards: impl Iterator<Item = String>) -> String {
    format!("<h2>{title}</h2><section>{}</section>\n", cards.collect::<String>())
}

fn card(label: &str, recipe: &str) -> String {
    let picture = match crate::draw(recipe) {
        Ok(svg) => {
            let source = svg.replace('"', "'").replace('#', "%23");
            format!("<img alt=\"\" src=\"data:image/svg+xml,{source}\">")
        }
        Err(error) => format!("<p>{}</p>", escape(&error.to_string())),
    };
    format!(
        "<figure title=\"{}\">{picture}<figcaption>{}</figcaption></figure>\n",
        escape(recipe),
        escape(label)
    )
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
