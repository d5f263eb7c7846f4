//! Whether a battle that was read from a save can be fought on.

use reliquary_effects::{Fixed, Stats};

use super::{Battle, Components, keys};
use crate::{
    Book, Fighter, Key,
    fighter::{Active, Life, NEVER, max_hp},
};

/// Far more than any game has, and few enough that a slot's number has room for summons.
const MOST_SLOTS: usize = 4096;
/// No fight lasts this many steps, and a clock that shows it is still far from [`NEVER`].
const LATEST: u32 = 1_000_000_000;
/// Shields add up, so they may pass the largest stat.
const MOST_SHIELD: i64 = i64::MAX / 1024;

impl Battle {
    /// Fails, with a clause that says why, if the battle names what `book` lacks or holds what no fight leads to.
    pub fn validate<X>(&self, book: &Book<X>) -> Result<(), String> {
        if let Some(unknown) = self.causes.iter().find(|cause| book.find(&cause.id).is_none()) {
            return Err(format!("its pack has no `{}`", unknown.id));
        }
        require(self.entities.len() <= MOST_SLOTS, "its fight has too many fighters")?;
        require(self.now <= LATEST, "its fight has gone on for too long")?;
        for (slot, mut components) in self.components().into_iter().enumerate() {
            let mut is_named = true;
            keys(&mut components, |key| {
                is_named &= (key.0 as usize) < self.causes.len();
                *key = self.key_in(book, *key);
            });
            require(is_named, "it refers to an id that the fight does not list")
                .and_then(|()| self.validate_fighter(book, &components))
                .map_err(|fault| format!("in fighter {slot}, {fault}"))?;
        }
        Ok(())
    }

    /// How many slots it has, free ones included.
    pub fn slots(&self) -> usize {
        self.entities.len()
    }

    fn validate_fighter<X>(&self, book: &Book<X>, components: &Components) -> Result<(), String> {
        let (fighter, stats, nature, statuses, hooks) = components;
        let sources = statuses.iter().map(|active| active.source);
        let mut others = sources.chain(fighter.target).chain(fighter.summoner);
        require(others.all(|other| other.index() < self.entities.len()), "a slot is out of range")?;
        require(fighter.life == Life::Vacant || nature.identity.is_some(), "the identity is missing")?;
        require(fighter.turns <= LATEST, "the clock is out of range")?;
        let mut values = stats.changed().chain(nature.stats.changed());
        require(values.all(|(_, value)| value >= Fixed::ZERO), "a stat is below 0")?;
        require(has_sound_bars(fighter, stats), "HP or shield is out of range")?;
        require(fighter.next_phase.is_none_or(|key| is_phase(book, key)), "the next phase is no phase")?;
        require(
            fighter.last_skill.is_none_or(|(key, _)| book.action(key).is_some()),
            "the last skill is no skill",
        )?;
        require(statuses.iter().all(|active| is_sound(book, active)), "a status is not as its pack has it")?;
        let mut reactions =
            hooks.iter().map(|hook| book.entry(hook.key).hooks.get(usize::from(hook.reaction)));
        require(reactions.all(|reaction| reaction.is_some()), "a reaction is not in its pack")
    }
}

fn has_sound_bars(fighter: &Fighter, stats: &Stats) -> bool {
    let most_hp = Fixed::whole(i64::MAX).floor();
    let hp = if fighter.is_alive() { 0..=max_hp(stats) } else { 0..=most_hp };
    hp.contains(&fighter.hp) && (0..=MOST_SHIELD).contains(&fighter.shield)
}

fn is_phase<X>(book: &Book<X>, key: Key) -> bool {
    book.entry(key).phase.is_some()
}

fn is_sound<X>(book: &Book<X>, active: &Active) -> bool {
    let pulses = match book.status(active.key) {
        Some(status) => status.pulse.is_some(),
        None if book.bundle(active.key).is_some() => false,
        None => return false,
    };
    active.stacks > 0 && (pulses || active.pulses == NEVER)
}

fn require(holds: bool, fault: &str) -> Result<(), String> {
    if holds { Ok(()) } else { Err(fault.into()) }
}
