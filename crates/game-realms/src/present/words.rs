//! What the game calls things, and its commands as sentences.

use reliquary_combat::Key;
use reliquary_effects::{Describer, Fixed, NoSpecial, Stat, Status, Wording};
use reliquary_frontend_api::short_number;
use reliquary_pack::Id;

use crate::{
    command::Command,
    content::{Content, Cost},
    hero::Attribute,
    journey::Phase,
    view::View,
};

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
    let steps = if size > Fixed::whole(2) { 10 } else { 100 };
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

pub(super) fn explain(view: &View<'_>, command: &Command) -> Option<String> {
    let content = view.content;
    let item = |id| content.items.get(id).map(|item| &item.name);
    let known = |id| content.moves.get(id).map(|known| &known.name);
    let place = |room: usize| {
        let room = view.journey?.realm.rooms.get(room)?;
        let monster = room.foe.map_or("the event", |foe| &content.monsters[foe.monster].name);
        Some(format!("{monster} in {}", content.environments[room.environment].name))
    };
    Some(match *command {
        Command::Choose { class } => format!("Play the {}.", content.classes.get(class)?.name),
        Command::Enter { room } => format!("Go to {}.", place(room)?),
        Command::Rematch { room } => format!("Fight {} again.", place(room)?),
        Command::Act { r#move } => format!("Use {}.", known(r#move)?),
        Command::Use { item: id } => format!("Use a {}.", item(id)?),
        Command::Wait {} => "Wait for the stun to pass.".into(),
        Command::Continue {} => "Continue.".into(),
        Command::Train { stat } => format!("Put a point in {}.", stat.name()),
        Command::Gamble {} => "Let the dice place the points.".into(),
        Command::Decide { choice } => {
            let Phase::Event { event, .. } = view.journey?.phase else { return None };
            format!("Choose \"{}\".", content.events[event].choices.get(choice)?.label)
        }
        Command::Visit { screen } => format!("Open {}.", screen.name()),
        Command::EquipMove { r#move, instead_of: None } => format!("Equip {}.", known(r#move)?),
        Command::EquipMove { r#move, instead_of: Some(old) } => {
            format!("Equip {} in place of {}.", known(r#move)?, known(old)?)
        }
        Command::UnequipMove { r#move } => format!("Put {} aside.", known(r#move)?),
        Command::Equip { item: id } => format!("Equip {}.", item(id)?),
        Command::Unequip { slot } => format!("Take off {}.", item(*view.journey?.hero.gear.get(&slot)?)?),
        Command::Drop { item: id } => format!("Drop {}.", item(id)?),
        Command::Buy { item: id } => format!("Buy {} in the shop.", item(id)?),
        Command::Sell { item: id } => format!("Sell {} in the shop.", item(id)?),
        Command::Endless {} => "Go on to the next realm.".into(),
    })
}
