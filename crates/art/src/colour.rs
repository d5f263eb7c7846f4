//! Colour words, and the mixing that derives light and shadow from them.

use std::fmt;

/// An sRGB colour as `0xRRGGBB`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) u32);

/// Outlines and the darkest darks.
pub(crate) const INK: Colour = Colour(0x120d1f);

const NAMED: [(&str, u32); 26] = [
    ("crimson", 0xc42b45),
    ("scarlet", 0xee4035),
    ("orange", 0xf47c2c),
    ("amber", 0xffb238),
    ("gold", 0xeec14b),
    ("lime", 0xa6dc45),
    ("green", 0x54a546),
    ("emerald", 0x22b477),
    ("teal", 0x1f9f9e),
    ("cyan", 0x4fe3ee),
    ("sky", 0x8ccdf7),
    ("azure", 0x3583e6),
    ("navy", 0x2d4487),
    ("indigo", 0x5349c0),
    ("violet", 0x9d6bf5),
    ("purple", 0x7838ab),
    ("magenta", 0xdd44bd),
    ("rose", 0xf5809f),
    ("brown", 0x87563a),
    ("tan", 0xcda272),
    ("bone", 0xe9dfc4),
    ("white", 0xf5f4f8),
    ("silver", 0xc5cedc),
    ("steel", 0x8799b3),
    ("slate", 0x59637d),
    ("black", 0x332f45),
];

pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    NAMED.iter().map(|(name, _)| *name)
}

impl Colour {
    /// Reads a lower-case colour name, or six hex digits.
    pub(crate) fn read(word: &str) -> Option<Self> {
        if word.len() == 6 && word.bytes().all(|byte| byte.is_ascii_hexdigit()) {
            return u32::from_str_radix(word, 16).ok().map(Self);
        }
        NAMED.iter().find(|(name, _)| *name == word).map(|(_, value)| Self(*value))
    }

    /// Moves `percent` of the way towards `other`.
    pub(crate) fn mix(self, other: Self, percent: u32) -> Self {
        let channel = |shift: u32| {
            let (from, to) = (self.0 >> shift & 255, other.0 >> shift & 255);
            ((from * (100 - percent) + to * percent) / 100) << shift
        };
        Self(channel(16) | channel(8) | channel(0))
    }

    /// Light is warm and shadow is cool, as a painter would mix them.
    pub(crate) fn lighter(self, percent: u32) -> Self {
        self.mix(Self(0xfffbea), percent)
    }

    pub(crate) fn darker(self, percent: u32) -> Self {
        self.mix(Self(0x170f33), percent)
    }

    /// Brightness from 0 to 100.
    pub(crate) fn brightness(self) -> u32 {
        ((self.0 >> 16) * 30 + (self.0 >> 8 & 255) * 59 + (self.0 & 255) * 11) / 255
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:06x}", self.0)
    }
}
