//! Fighters who join a wave that is under way: shadows, which are extracted and raised, and summoned monsters.

use reliquary_combat::{Cast, Identity, Side, Slot};
use reliquary_effects::Fixed;
use reliquary_pack::Id;

use super::{Battlefield, Beast, formulas::Fight, recruit::recruit_shadow};
use crate::{
    content::{MOST_MONSTERS, Purpose},
    rules::{Event, Shadow},
};

/// Why a shadow cannot be extracted from a fighter.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum CannotExtract {
    NoCorpse,
    Taken,
    Exhausted,
}

pub(crate) trait Summoning: Battlefield {
    /// A place for one more monster or shadow: an empty one if there is any, or else a corpse's.
    fn free_place(&self, side: Side) -> Option<u8> {
        let places = if side == Side::Player { self.content().rules.shadows.fielded } else { MOST_MONSTERS };
        let holder = |place| self.bout().beast_at(side, place);
        let empty = (0..places).find(|&place| holder(place).is_none());
        empty.or_else(|| (0..places).find(|&place| holder(place).is_some_and(|who| !self.is_alive(who))))
    }

    /// The first stored shadow that is not fighting.
    fn next_shadow(&self) -> Option<Shadow> {
        let is_out = |number| {
            self.fielded_shadows().any(|who| self.bout().beast(who).and_then(|it| it.shadow) == Some(number))
        };
        self.bout().shadows.stored.iter().find(|shadow| !is_out(shadow.number)).copied()
    }

    fn extraction_chance(&self, corpse: Slot) -> Result<Fixed, CannotExtract> {
        let rules = &self.content().rules.shadows;
        let beast =
            self.bout().beast(corpse).filter(|beast| beast.shadow.is_none() && !self.is_alive(corpse));
        match beast.ok_or(CannotExtract::NoCorpse)? {
            beast if beast.extracted => Err(CannotExtract::Taken),
            beast if beast.attempts >= rules.attempts => Err(CannotExtract::Exhausted),
            beast => {
                let is_boss = self.content().monsters[beast.monster].is_boss();
                let bonus = if beast.died_marked { rules.mark_bonus.share() } else { Fixed::ZERO };
                let chance = if is_boss { rules.boss_chance } else { rules.chance };
                Ok((chance.share() + bonus).min(Fixed::ONE))
            }
        }
    }

    /// A standing hunter who can extract shadows, and their skill for it. The controlled one comes first.
    fn extractor(&self) -> Option<(Id, Id)> {
        let mut hunters = [self.bout().controlled].into_iter().chain(self.standing_hunters());
        hunters.find_map(|who| {
            let hunter = self.bout().hunter(who)?;
            let mut skills = hunter.skills.iter().map(|&(skill, _)| skill);
            Some((hunter.id, skills.find(|&skill| self.content().skills[skill].purpose == Purpose::Extract)?))
        })
    }
}

impl<F: Battlefield> Summoning for F {}

pub(super) fn extract(fight: &mut Fight<'_, '_>, cast: &Cast, target: Slot) {
    let Ok(chance) = fight.extraction_chance(target) else { return };
    let content = fight.rules.content;
    let success = fight.roll(chance);
    let Some(corpse) = fight.rules.bout.beast_mut(target) else { return };
    corpse.attempts += 1;
    corpse.extracted = success;
    let monster = corpse.monster;
    let attempts_left = content.rules.shadows.attempts - corpse.attempts;
    fight.rules.announce(|| Event::Extraction {
        source: cast.source,
        target,
        chance: chance.of(100),
        success,
        attempts_left,
    });
    if success {
        let bout = &mut *fight.rules.bout;
        let shadow = bout.shadows.store(content, monster, content.gates[bout.gate].might);
        // Between waves an extraction costs nothing, so there it only stores.
        if !bout.is_calm() {
            raise(fight, cast, shadow);
        }
    }
}

/// Brings a stored shadow into the fight, if there is room for it.
pub(super) fn raise(fight: &mut Fight<'_, '_>, cast: &Cast, shadow: Shadow) {
    if fight.free_place(Side::Player).is_some() {
        let recruit = recruit_shadow(fight.rules.content, shadow);
        fight.summon(cast, recruit, cast.source);
    }
}

/// Seats a fighter who has been summoned, in a corpse's place if no other is free.
pub(super) fn seat_summoned(fight: &mut Fight<'_, '_>, who: Slot, identity: Identity) {
    let side = fight.fighter(who).side;
    // The slot may have been that of a dead summon.
    fight.rules.bout.give_up_place(who);
    let place = fight.free_place(side).unwrap_or(0);
    if let Some(corpse) = fight.rules.bout.beast_at(side, place) {
        fight.rules.bout.give_up_place(corpse);
    }
    let shadow = (side == Side::Player).then_some(identity.tag);
    fight.rules.bout.seat_beast(fight.rules.content, who, place, Beast::new(identity.kind, shadow));
}
