//! The colours behind the one-letter paints that drawings use.

use crate::catalogue::{Kind, Part};
use crate::colour::{Colour, INK};
use crate::recipe::{self, Recipe};

const SHADOW_GLOW: Colour = Colour(0x7fd4ff);

#[derive(Debug, Clone, Copy)]
pub(crate) struct Palette {
    main: Colour,
    accent: Colour,
    glow: Colour,
    /// Hair, or a backdrop's ground.
    fourth: Colour,
    skin: Colour,
    steel: Colour,
    shade: bool,
    /// The paint `c`, which a caller hands to the part that it includes.
    pub(crate) handed: Colour,
}

impl Palette {
    /// A part's own colours.
    pub(crate) fn of(part: &Part) -> Self {
        let words = recipe::defaults(part);
        let mut colours = recipe::colours(&words);
        let main = colours.next().unwrap_or(Colour(0x8799b3));
        Self {
            main,
            accent: colours.next().unwrap_or(Colour(0xeec14b)),
            glow: colours.next().unwrap_or(main.lighter(35)),
            fourth: colours.next().unwrap_or(Colour(0x6e4430)),
            skin: Colour(0xefb78f),
            steel: Colour(0xb9c6da),
            shade: false,
            handed: main,
        }
    }

    /// The subject's colours, dressed by the recipe.
    pub(crate) fn dressed(recipe: &Recipe) -> Self {
        let mut palette = Self::of(recipe.subject);
        let own = |kind| recipe.slot(kind).map(Self::of);
        palette.skin = own(Kind::Skin).map_or(palette.skin, |skin| skin.main);
        palette.shade = recipe.is_shade();
        if palette.shade {
            palette.glow = SHADOW_GLOW;
        } else if matches!(recipe.kind, Kind::Figure | Kind::Creature | Kind::Boss) {
            palette.glow = own(Kind::Motif).map_or(palette.glow, |motif| motif.glow);
        }
        let mut chosen = recipe::colours(&recipe.chosen).peekable();
        if let Some(main) = chosen.peek().filter(|_| recipe.kind.is_icon()) {
            // Many icons are mostly metal and light, and must still show the colour asked for.
            palette.glow = main.lighter(35);
            palette.steel = palette.steel.mix(*main, 40);
        }
        if let Some(tint) = chosen.peek().filter(|_| recipe.kind == Kind::Backdrop) {
            // The sky's colour falls on the whole scene.
            palette.accent = palette.accent.mix(*tint, 40);
            palette.fourth = palette.fourth.mix(tint.darker(55), 35);
        }
        // The same words then give a person's portrait and their figure the same hair.
        let is_hair = recipe.kind == Kind::Portrait || recipe.kind == Kind::Figure && recipe.names_hair();
        let third = if is_hair { &mut palette.fourth } else { &mut palette.glow };
        for (slot, colour) in [&mut palette.main, &mut palette.accent, third].into_iter().zip(chosen) {
            *slot = if recipe.kind == Kind::Backdrop { slot.mix(colour.darker(25), 55) } else { colour };
        }
        palette
    }

    /// The light that catches the edge of a silhouette.
    pub(crate) fn rim(&self) -> Colour {
        if self.shade { self.glow } else { self.glow.lighter(45) }
    }

    /// Reads a paint letter and any `+` (lighter) or `-` (darker) after it; returns the rest too.
    pub(crate) fn read<'text>(&self, text: &'text str) -> Option<(Colour, &'text str)> {
        let (letter, tail) = text.split_at_checked(1)?;
        let rest = tail.trim_start_matches(['+', '-']);
        let shift = |colour: Colour, sign| if sign == '+' { colour.lighter(35) } else { colour.darker(33) };
        let colour = tail[..tail.len() - rest.len()].chars().fold(self.paint(letter)?, shift);
        Some((colour, rest))
    }

    fn paint(&self, letter: &str) -> Option<Colour> {
        let haze = self.main.mix(self.accent, 30);
        let colour = match letter {
            "g" => return Some(self.glow),
            "k" => return Some(INK),
            "c" => return Some(self.handed),
            "i" | "y" if self.shade => return Some(self.glow.lighter(40)),
            "i" => INK,
            "x" | "y" => Colour(0xffffff),
            "m" => self.main,
            "a" => self.accent,
            "h" => self.fourth,
            "s" => self.skin,
            "t" => self.steel,
            "o" => Colour(0xf2c14a),
            "w" => Colour(0x8d5a38),
            "b" => Colour(0xece2c8),
            "r" => Colour(0xd8344a),
            "l" => Colour(0x5cb24a),
            "f" => Colour(0xff8a2a),
            "n" => Colour(0x858aa0),
            "d" => Colour(0x3a3450).mix(self.main, 15),
            "A" => haze.darker(22),
            "B" => haze.darker(45),
            "C" => self.main.darker(58),
            "D" => self.main.mix(INK, 84),
            _ => return None,
        };
        let shadow = Colour(0x1b1636).mix(Colour(0x6a62c0), colour.brightness());
        Some(if self.shade { shadow } else { colour })
    }
}
