//! What the game calls things.

use reliquary_combat::Key;
use reliquary_effects::{Describer, Fixed, NoSpecial, Stat, Stats, Status, Wording};
use reliquary_frontend_api::short_number;
use reliquary_pack::Id;

use crate::{
    content::{Attribute, Content, Cost, GearSlot},
    rules::Screen,
};

/// A status of a greater size than this is taken to add a plain figure.
const LARGEST_SHARE: Fixed = Fixed::whole(2);

impl Wording<NoSpecial> for Content {
    fn status(&self, id: Id) -> Option<&Status> {
        self.statuses.get(id)
    }

    fn special(&self, special: &NoSpecial, _: &str, _: Option<u8>) -> String {
        match *special {}
    }

    fn stat(&self, stat: Stat) -> &str {
        match stat {
            Stat::Omnivamp => "of damage dealt returned as HP",
            Stat::Pierce => "of Defense ignored",
            _ => Attribute::ALL.into_iter().find(|it| it.stat() == stat).map_or(stat.name(), Attribute::name),
        }
    }
}

impl Attribute {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Health => "Health",
            Self::Attack => "Attack",
            Self::Defense => "Defense",
            Self::Magic => "Magic",
            Self::Mana => "Mana",
        }
    }
}

impl GearSlot {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Weapon => "Weapon",
            Self::Armour => "Armour",
            Self::Trinket => "Trinket",
        }
    }
}

impl Screen {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Map => "Map",
            Self::Moves => "Moves",
            Self::Items => "Items",
            Self::Shop => "Shop",
        }
    }
}

impl Content {
    /// Words moves at one level, or at all of them.
    pub(crate) fn describer(&self, level: Option<u8>) -> Describer<'_, NoSpecial> {
        Describer::new(self, level)
    }

    /// A status of a size in a few words: "+70% Attack", "Poisoned 6".
    pub(super) fn status_gist(&self, key: Key, size: Fixed) -> String {
        let name = &self.book.cause(key).name;
        let Some(status) = self.book.status(key) else { return name.clone() };
        let has_effects =
            status.pulse.is_some() || !status.ending.is_empty() || !status.grants.reactions.is_empty();
        if has_effects && size > Fixed::ONE {
            format!("{name} {}", short_number(size.floor()))
        } else if status.grants.has_modifiers() && !has_effects {
            self.describer(Some(1)).status(status, rounded(size)).trim_end_matches('.').into()
        } else {
            name.clone()
        }
    }
}

/// Drops the decimals that would only clutter a label: those beyond a tenth, or beyond a whole percent of a share.
pub(super) fn rounded(size: Fixed) -> Fixed {
    let steps = if size > LARGEST_SHARE { 10 } else { 100 };
    Fixed::ratio(size.of(steps), steps)
}

/// "Free", "12 mana", "8 mana, 9 HP".
pub(super) fn price(cost: Cost) -> String {
    match (cost.mana, cost.hp) {
        (0, 0) => "Free".into(),
        (mana, 0) => format!("{mana} mana"),
        (0, hp) => format!("{hp} HP"),
        (mana, hp) => format!("{mana} mana, {hp} HP"),
    }
}

/// "1 turn", "3 turns".
pub(super) fn counted(count: u32, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// "+4 Attack, −8 Health".
pub(super) fn changes(by: &Stats) -> String {
    let changed = Attribute::ALL.into_iter().filter(|attribute| by[attribute.stat()] != Fixed::ZERO);
    let words = Vec::from_iter(changed.map(|attribute| match by[attribute.stat()] {
        value if value < Fixed::ZERO => format!("−{} {}", -value, attribute.name()),
        value => format!("+{value} {}", attribute.name()),
    }));
    if words.is_empty() { "No change".into() } else { words.join(", ") }
}
