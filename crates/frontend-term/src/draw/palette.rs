//! Colours for roles and themes. Colour is never the only signal, so all of them can be taken away.

use ratatui::{
    buffer::Buffer,
    style::{Color, Style},
};
use reliquary_frontend_api::{Role, Theme, Widget};

const INK: u32 = 0xe8e4d8;

#[derive(Debug, Clone, Copy)]
pub(crate) struct Palette {
    pub(crate) background: Color,
    pub(crate) panel: Color,
    pub(crate) accent: Color,
}

impl Palette {
    pub(crate) fn of(theme: &Theme) -> Self {
        let colour = |digits: &str, usual| Color::from_u32(u32::from_str_radix(digits, 16).unwrap_or(usual));
        Self {
            background: colour(&theme.background, 0x12131a),
            panel: colour(&theme.panel, 0x1f2130),
            accent: colour(&theme.accent, 0xeab54e),
        }
    }

    pub(crate) fn colour(self, role: Role) -> Color {
        Color::from_u32(match role {
            Role::Primary => return self.accent,
            Role::Muted => 0x8e90a3,
            Role::Good | Role::Health | Role::Uncommon => 0x6fd388,
            Role::Bad | Role::Enemy => 0xf47c72,
            Role::Warning | Role::Physical => 0xf5a95c,
            Role::Ally => 0x7fd6e8,
            Role::Shield | Role::Silver => 0xc9d6e6,
            Role::Mana | Role::Rare => 0x6cabff,
            Role::Money | Role::Gold | Role::Legendary => 0xf5cf5a,
            Role::Experience | Role::Magic | Role::Epic => 0xc297ff,
            Role::Pure => 0xffffff,
            Role::Common => 0xbfc2cc,
            Role::Bronze => 0xd39a66,
            Role::Prismatic => 0xff9ee0,
            Role::Plain => INK,
        })
    }

    pub(crate) fn style(self, role: Role) -> Style {
        Style::new().fg(self.colour(role))
    }

    /// The style of a widget's own words.
    pub(crate) fn ink(self, widget: &Widget) -> Style {
        let style =
            if widget.disabled.is_some() { self.style(Role::Muted).dim() } else { self.style(widget.role) };
        if widget.marked { style.bold() } else { style }
    }

    /// For rules and empty gauges.
    pub(crate) fn faint(self) -> Style {
        Style::new().fg(self.wash(Role::Muted, 50))
    }

    /// The background, with this many hundredths of a role's colour in it.
    pub(crate) fn wash(self, role: Role, strength: u16) -> Color {
        let (Color::Rgb(red, green, blue), Color::Rgb(to_red, to_green, to_blue)) =
            (self.background, self.colour(role))
        else {
            return self.background;
        };
        let mix =
            |from: u8, to: u8| ((u16::from(from) * (100 - strength) + u16::from(to) * strength) / 100) as u8;
        Color::Rgb(mix(red, to_red), mix(green, to_green), mix(blue, to_blue))
    }
}

/// How many colours the terminal takes.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Depth {
    None,
    Indexed,
    Full,
}

impl Depth {
    pub(crate) fn apply(self, buffer: &mut Buffer) {
        for colour in buffer.content.iter_mut().flat_map(|cell| [&mut cell.fg, &mut cell.bg]) {
            *colour = match (self, *colour) {
                (Self::None, _) => Color::Reset,
                (Self::Indexed, Color::Rgb(red, green, blue)) => {
                    Color::Indexed(nearest_index([red, green, blue]))
                }
                (_, colour) => colour,
            };
        }
    }
}

/// The nearer of the nearest colour in the 6×6×6 cube and the nearest of the 24 greys.
fn nearest_index(colour: [u8; 3]) -> u8 {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    let level =
        |part: u8| (0..6).min_by_key(|level| LEVELS[usize::from(*level)].abs_diff(part)).unwrap_or(0_u8);
    let error =
        |other: [u8; 3]| (0..3).map(|part| u32::from(colour[part].abs_diff(other[part])).pow(2)).sum::<u32>();
    let cube = colour.map(level);
    let grey = ((colour.map(u32::from).iter().sum::<u32>() / 3).saturating_sub(3) / 10).min(23) as u8;
    if error([8 + grey * 10; 3]) < error(cube.map(|level| LEVELS[usize::from(level)])) {
        232 + grey
    } else {
        16 + cube[0] * 36 + cube[1] * 6 + cube[2]
    }
}

#[cfg(test)]
mod tests {
    use ratatui::{layout::Rect, style::Modifier};

    use super::*;

    #[test]
    fn colours_map_to_the_nearest_of_the_256() {
        assert_eq!([[255, 0, 0], [95, 135, 175], [18, 19, 26]].map(nearest_index), [196, 67, 233]);
    }

    #[test]
    fn without_colour_the_focus_still_shows() {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 1, 1));
        buffer.set_string(0, 0, "x", Style::new().fg(Color::Rgb(1, 2, 3)).bg(Color::Rgb(4, 5, 6)).reversed());
        Depth::None.apply(&mut buffer);
        let cell = &buffer[(0, 0)];
        assert_eq!((cell.fg, cell.bg, cell.modifier), (Color::Reset, Color::Reset, Modifier::REVERSED));
    }
}
