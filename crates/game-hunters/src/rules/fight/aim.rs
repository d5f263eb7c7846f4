//! Whom a skill or an item goes to, and whether it would do anything there.

use reliquary_combat::{Key, Side, Slot};
use reliquary_game_api::{Refusal, require};
use reliquary_pack::Id;
use reliquary_rng::Stream;

use super::{Battlefield, CannotExtract, FightView, Summoning, Targeting};
use crate::content::{Aim, Purpose};

/// A skill or an item, as far as aiming it goes.
struct Use<'a> {
    name: &'a str,
    key: Key,
    purpose: Purpose,
    aim: Aim,
}

impl FightView<'_> {
    /// Whom a hunter's skill goes to, or why it would be wasted. The free skill is never refused as a waste, so
    /// that there is always something to do.
    pub(crate) fn skill_target(
        &self,
        who: Slot,
        id: Id,
        named: Option<u16>,
    ) -> Result<Option<Slot>, Refusal> {
        let skill = &self.content.skills[id];
        if self.bout().hunter(who).is_some_and(|hunter| hunter.skills[0].0 == id) {
            return self.aim(skill.aim(), named);
        }
        self.useful_target(
            who,
            &Use { name: &skill.name, key: skill.key, purpose: skill.purpose, aim: skill.aim() },
            named,
        )
    }

    /// Whom a hunter's item goes to, or why it would be wasted.
    pub(crate) fn item_target(&self, who: Slot, id: Id, named: Option<u16>) -> Result<Option<Slot>, Refusal> {
        let item = &self.content.items[id];
        let unusable = || Refusal::new(format_args!("{} cannot be used.", item.name));
        let (usage, key) = item.usage.as_ref().zip(item.key).ok_or_else(unusable)?;
        let helps = matches!(usage.purpose, Purpose::Heal | Purpose::Revive | Purpose::Buff);
        require(helps || !self.bout().is_calm(), "There is no enemy to use that against.")?;
        self.useful_target(
            who,
            &Use { name: &item.name, key, purpose: usage.purpose, aim: usage.aim() },
            named,
        )
    }

    /// Where no ally is named and the usual one has no need of it, it goes to another who has.
    fn useful_target(&self, who: Slot, used: &Use<'_>, named: Option<u16>) -> Result<Option<Slot>, Refusal> {
        let usual = self.aim(used.aim, named)?;
        let mut targets = vec![usual];
        if named.is_none() && used.aim == Aim::Ally {
            targets.extend([self.most_wounded(), Some(who)]);
            targets.extend(self.targets(Aim::Ally));
        }
        let useful = targets.into_iter().find(|&target| self.would_matter(who, used.key, target));
        useful.ok_or_else(|| {
            let name = used.name;
            Refusal::new(match (used.purpose, usual.filter(|_| named.is_some() && used.aim == Aim::Ally)) {
                (Purpose::Heal, Some(ally)) => format!("{} is unhurt.", self.name(ally)),
                (Purpose::Heal, None) => {
                    format!("{name} would do nothing: everybody it would reach is unhurt.")
                }
                (Purpose::Rally, _) => format!("{name} would do nothing: no shadow is fighting."),
                (_, Some(ally)) => format!("{name} would do nothing for {} now.", self.name(ally)),
                (_, None) => format!("{name} would do nothing now."),
            })
        })
    }

    /// Whether a skill or an item would change anything, found by using it on a copy.
    fn would_matter(&self, who: Slot, key: Key, target: Option<Slot>) -> bool {
        let mut copy = self.expedition.rehearsal();
        let mut changes_fighters = false;
        copy.open(self.content, &mut Stream::new(0, "trial"), |fight| {
            changes_fighters = fight.try_out(who, key, 1, target);
        });
        changes_fighters || copy.bout != self.expedition.bout
    }

    /// The fighter that is named or else the usual one, or why there is none.
    fn aim(&self, aim: Aim, named: Option<u16>) -> Result<Option<Slot>, Refusal> {
        if aim == Aim::Nobody {
            return require(named.is_none(), "That takes no target.").map(|()| None);
        }
        let Some(who) = named.map(Slot).or_else(|| self.default_target(aim)) else {
            return Err(Refusal::new(match aim {
                Aim::Fallen => "Nobody has fallen.",
                Aim::Corpse => "No slain enemy has a shadow to give.",
                _ => "There is nobody to aim at.",
            }));
        };
        let seat = self.bout().get(who).ok_or_else(|| Refusal::new("No fighter has that number."))?;
        if self.suits(aim, who) {
            return Ok(Some(who));
        }
        let name = self.name(who);
        let attempts = self.content.rules.shadows.attempts;
        Err(Refusal::new(match (aim, self.extraction_chance(who)) {
            (Aim::Corpse, Err(CannotExtract::Taken)) => {
                format!("The shadow of {name} has been taken already.")
            }
            (Aim::Corpse, Err(CannotExtract::Exhausted)) => {
                format!("{name} has had its {attempts} attempts, and its shadow is gone.")
            }
            (Aim::Corpse, _) => "A shadow can be extracted only from a slain enemy.".into(),
            (Aim::Fallen, _) => "That is for a fallen hunter.".into(),
            _ if !self.is_alive(who) => format!("{name} has fallen. Nothing was spent: choose again."),
            (Aim::Ally, _) => "That is for an ally.".into(),
            _ if seat.side() == Side::Player => "That is for an enemy.".into(),
            _ => format!("{name} is hidden."),
        }))
    }
}
