//! Stand-ins for art recipes: a sprite of three lines for a figure, and one glyph for an icon.

use std::{collections::HashMap, sync::LazyLock};

use ratatui::style::Style;
use reliquary_frontend_api::Widget;

use super::block::{Block, width_of};

/// Drawings by the words of the recipes that they stand for. A drawing of one line is a glyph.
static DRAWINGS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
    let sprites = include_str!("sprites.txt").split("\n= ").skip(1).map(|entry| {
        let mut lines = entry.lines();
        (lines.next().unwrap_or_default(), Vec::from_iter(lines))
    });
    let glyphs = include_str!("glyphs.txt").lines().skip(1).filter_map(|line| line.split_once(' '));
    let drawings = sprites.chain(glyphs.map(|(glyph, words)| (words, vec![glyph])));
    drawings.flat_map(|(words, lines)| words.split(' ').map(move |word| (word, lines.clone()))).collect()
});

/// As in a picture, the first word that names something is what is drawn.
fn drawing(widget: &Widget) -> Option<&'static [&'static str]> {
    let recipe = widget.art.as_ref()?.to_lowercase();
    recipe.split_whitespace().find_map(|word| DRAWINGS.get(word)).map(Vec::as_slice)
}

/// The widget's icon, or nothing if its art is a figure or absent.
pub(crate) fn glyph(widget: &Widget) -> &'static str {
    if let Some([glyph]) = drawing(widget) { glyph } else { "" }
}

/// The same, but never nothing.
pub(crate) fn icon(widget: &Widget) -> &'static str {
    Some(glyph(widget)).filter(|glyph| !glyph.is_empty()).unwrap_or("•")
}

/// The widget's figure, or an empty block if its art is an icon or absent.
pub(crate) fn sprite(widget: &Widget, faces_left: bool, style: Style) -> Block {
    let lines = drawing(widget).filter(|lines| lines.len() > 1).unwrap_or_default();
    let width = lines.iter().map(|line| width_of(line)).max().unwrap_or(0);
    let mut block = Block::default();
    for (y, line) in (0..).zip(lines) {
        let ink = line.trim();
        let margin = width_of(line.trim_end()) - width_of(ink);
        if faces_left {
            block.write(
                width - margin - width_of(ink),
                y,
                &String::from_iter(ink.chars().rev().map(mirrored)),
                style,
            );
        } else {
            block.write(margin, y, ink, style);
        }
    }
    block
}

fn mirrored(letter: char) -> char {
    const PAIRS: [[char; 2]; 6] = [['/', '\\'], ['(', ')'], ['<', '>'], ['[', ']'], ['{', '}'], ['`', '\'']];
    PAIRS.iter().find_map(|pair| Some(pair[1 - pair.iter().position(|it| *it == letter)?])).unwrap_or(letter)
}
