//! The game's formulas and its own effects, as `combat` calls for them.

use std::cell::RefCell;

use reliquary_combat::{Anywhere, Blow, Cast, Fight, Recruit, Rules, Side, Slot, Tally};
use reliquary_effects::{DamageKind, Fixed, Flag, Span, Stat};
use reliquary_pack::Id;

use super::{
    Bout, Part, Seat, Survey,
    bout::Beast,
    waves::{monster_name, recruit_monster},
};
use crate::{
    content::{Content, Special},
    event::Event,
    town::Shadow,
};

/// A fight that is open for acting in.
pub(super) type Melee<'fight, 'rules> = Fight<'fight, Referee<'rules>>;

pub(crate) struct Referee<'a> {
    pub(super) content: &'a Content,
    pub(super) bout: &'a mut Bout,
    /// Shared with the fight's observer, so that both sorts of event keep their order.
    pub(super) heard: Option<&'a RefCell<Vec<Event>>>,
    /// Whether anything has happened that calls for a review of the field.
    pub(super) stirred: bool,
}

impl Referee<'_> {
    pub(super) fn announce(&self, event: impl FnOnce() -> Event) {
        if let Some(heard) = self.heard {
            heard.borrow_mut().push(event());
        }
    }
}

impl Rules for Referee<'_> {
    type Special = Special;
    type Space = Anywhere;

    const SKILLS_ARE_ATTACKS: bool = true;
    const SUMMON_ROOM: usize = 3;

    fn ticks(&self, span: Span, _: Slot) -> u32 {
        let rules = &self.content.rules.fight;
        match span {
            Span::Turns(turns) => rules.ticks(rules.bar_ms).saturating_mul(turns),
            _ => span.ticks(rules.tick_ms),
        }
    }

    fn mitigate(&self, blow: &Blow<'_>, tally: &mut Tally<'_>) {
        let rules = &self.content.rules.fight;
        let counts = match blow.kind {
            DamageKind::Physical => Fixed::ONE,
            DamageKind::Magic => rules.defence_against_magic.share(),
            _ => return,
        };
        let unpierced = (Fixed::ONE - blow.attacker[Stat::Pierce]).max(Fixed::ZERO);
        let defence = (blow.defender[Stat::Armour] * counts * unpierced).floor();
        let halving = i64::from(rules.halving_defence);
        tally.times(Fixed::ratio(halving, halving + defence), format_args!("{defence} defence"));
    }

    fn special(fight: &mut Fight<'_, Self>, special: &Special, cast: &Cast, target: Slot) {
        match *special {
            Special::Bar(_) | Special::Stamina(_) if !fight.fighter(target).is_alive() => {}
            _ if Self::is_act(special) && fight.fighter(cast.source).is(Flag::Stunned) => {}
            Special::Bar(share) => {
                if let Some(seat) = fight.rules.bout.get_mut(target) {
                    seat.charge =
                        (seat.charge + seat.full * share * cast.strength).clamp(Fixed::ZERO, seat.full);
                }
            }
            Special::Stamina(change) => change_stamina(fight, target, change * cast.strength),
            Special::Interrupt => interrupt(fight, cast.source, target),
            Special::Extract => extract(fight, cast, target),
            Special::Raise => {
                if let Some(shadow) = fight.next_shadow() {
                    raise(fight, cast, shadow);
                }
            }
            Special::Swarm => {
                for shadow in fight.fielded_shadows().collect::<Vec<_>>() {
                    fight.attack(shadow, target);
                }
            }
        }
    }

    fn is_act(special: &Special) -> bool {
        !matches!(special, Special::Bar(_) | Special::Stamina(_))
    }

    /// Only monsters call more monsters: a shadow has lost that power.
    fn creature(fight: &Fight<'_, Self>, creature: Id, cast: &Cast) -> Option<Recruit> {
        let may =
            fight.fighter(cast.source).side == Side::Monsters && fight.free_place(Side::Monsters).is_some();
        may.then(|| recruit_monster(fight.rules.content, fight.rules.bout, creature))
    }

    fn died(fight: &mut Fight<'_, Self>, who: Slot, _: Slot) {
        let marked = fight.rules.content.grave_mark().is_some_and(|mark| fight.has(who, mark));
        fight.rules.stirred = true;
        let bout = &mut *fight.rules.bout;
        bout.get_mut(who).into_iter().for_each(|seat| seat.charge = Fixed::ZERO);
        bout.window.take_if(|window| window.who == who);
        bout.keep_turn(who, false);
        if let Some(beast) = bout.beast_mut(who).filter(|beast| beast.shadow.is_none()) {
            beast.died_marked = marked;
            let monster = beast.monster;
            bout.slain.add(monster, 1);
        }
    }

    /// A newcomer gets a seat. Somebody who is revived has one already.
    fn arrived(fight: &mut Fight<'_, Self>, who: Slot) {
        fight.rules.stirred = true;
        let (content, side) = (fight.rules.content, fight.fighter(who).side);
        let Some(identity) = fight.identity(who).filter(|_| fight.fighter(who).summoner.is_some()) else {
            return;
        };
        fight.rules.bout.get_mut(who).into_iter().for_each(|old| old.place = None);
        let place = fight.free_place(side).unwrap_or(0);
        let bout = &mut *fight.rules.bout;
        let in_the_way = |(_, seat): &(Slot, &Seat)| {
            seat.place == Some(place) && seat.beast().is_some_and(|beast| beast.side() == side)
        };
        let corpse = bout.seated().find(in_the_way).map(|(corpse, _)| corpse);
        corpse.and_then(|corpse| bout.get_mut(corpse)).into_iter().for_each(|seat| seat.place = None);
        let beast = Beast::new(identity.kind, (side == Side::Player).then_some(identity.tag));
        let seat = Seat::new(content, &monster_name(content, bout, &beast), place, Part::Beast(beast));
        bout.seat(who, seat);
    }
}

pub(super) fn change_stamina(fight: &mut Melee<'_, '_>, who: Slot, change: Fixed) {
    let most = fight.stats(who)[Stat::Stamina];
    if let Some(hunter) = fight.rules.bout.hunter_mut(who) {
        hunter.stamina = (hunter.stamina + change).clamp(Fixed::ZERO, most);
    }
}

fn interrupt(fight: &mut Melee<'_, '_>, source: Slot, target: Slot) {
    let content = fight.rules.content;
    let deed = fight.rules.bout.beast(target).map(|beast| beast.next_move(content));
    if let Some(deed) = deed.filter(|deed| deed.heavy && fight.fighter(target).is_alive()) {
        fight.rules.announce(|| Event::Interrupted { source, target, cancelled: deed.name.clone() });
        fight.rules.bout.get_mut(target).into_iter().for_each(|seat| seat.move_on(content));
    }
}

fn extract(fight: &mut Melee<'_, '_>, cast: &Cast, target: Slot) {
    let Ok(chance) = fight.extraction_chance(target) else { return };
    let (content, success) = (fight.rules.content, fight.roll(chance));
    let Some(corpse) = fight.rules.bout.beast_mut(target) else { return };
    (corpse.attempts, corpse.extracted) = (corpse.attempts + 1, success);
    let (monster, attempts_left) = (corpse.monster, content.rules.shadows.attempts - corpse.attempts);
    let (source, chance) = (cast.source, chance.of(100));
    fight.rules.announce(|| Event::Extraction { source, target, chance, success, attempts_left });
    if success {
        let bout = &mut *fight.rules.bout;
        let shadow = bout.shadows.store(content, monster, content.gates[bout.gate].might);
        // Between waves an extraction costs nothing, so there it only stores.
        if !bout.is_calm() {
            raise(fight, cast, shadow);
        }
    }
}

fn raise(fight: &mut Melee<'_, '_>, cast: &Cast, shadow: Shadow) {
    let content = fight.rules.content;
    if fight.free_place(Side::Player).is_some() {
        let mut recruit = Recruit::new(shadow.monster, Side::Player, shadow.stats(content));
        recruit.identity.tag = shadow.number;
        recruit.grant(&content.book, content.rules.shadows.key);
        fight.summon(cast, recruit, cast.source);
    }
}
