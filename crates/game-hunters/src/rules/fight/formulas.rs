//! The game's formulas and its own effects, as `combat` calls for them.

use std::cell::RefCell;

use reliquary_combat::{Anywhere, Blow, Cast, Reason, Recruit, Rules, Side, Slot, Tally};
use reliquary_effects::{DamageKind, Fixed, Flag, Span, Stat};
use reliquary_pack::Id;

use super::{
    Battlefield, Bout, Summoning,
    recruit::recruit_monster,
    summoning::{extract, raise, seat_summoned},
};
use crate::{
    content::{Content, MOST_SHADOWS, Move, Special},
    rules::Event,
};

/// A fight that is open for acting in.
pub(super) type Fight<'fight, 'rules> = reliquary_combat::Fight<'fight, Formulas<'rules>>;

pub(crate) struct Formulas<'a> {
    pub(super) content: &'a Content,
    pub(super) bout: &'a mut Bout,
    /// Shared with the fight's observer, so that both sorts of event keep their order.
    pub(super) heard: Option<&'a RefCell<Vec<Event>>>,
    /// Whether anything has happened that calls for a review of the field.
    pub(super) needs_review: bool,
}

impl Formulas<'_> {
    pub(super) fn announce(&self, event: impl FnOnce() -> Event) {
        if let Some(heard) = self.heard {
            heard.borrow_mut().push(event());
        }
    }
}

impl Rules for Formulas<'_> {
    type Special = Special;
    type Space = Anywhere;

    const SKILLS_ARE_ATTACKS: bool = true;
    const SUMMON_ROOM: usize = MOST_SHADOWS as usize;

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
            DamageKind::Pure => return,
        };
        let unpierced = (Fixed::ONE - blow.attacker[Stat::Pierce]).max(Fixed::ZERO);
        let defence = (blow.defender[Stat::Armour] * counts * unpierced).floor();
        let halving = i64::from(rules.halving_defence);
        let reason = Reason::Protection(Stat::Armour, Fixed::whole(defence));
        tally.times(Fixed::ratio(halving, halving + defence), reason);
    }

    fn special(fight: &mut reliquary_combat::Fight<'_, Self>, special: &Special, cast: &Cast, target: Slot) {
        match *special {
            Special::Bar(_) | Special::Stamina(_) if !fight.fighter(target).is_alive() => {}
            _ if Self::is_act(special) && fight.fighter(cast.source).is(Flag::Stunned) => {}
            Special::Bar(share) => {
                if let Some(seat) = fight.rules.bout.get_mut(target) {
                    seat.add_charge(seat.full * share * cast.strength);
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
    fn creature(fight: &reliquary_combat::Fight<'_, Self>, creature: Id, cast: &Cast) -> Option<Recruit> {
        let may =
            fight.fighter(cast.source).side == Side::Monsters && fight.free_place(Side::Monsters).is_some();
        may.then(|| recruit_monster(fight.rules.content, fight.rules.bout, creature))
    }

    fn died(fight: &mut reliquary_combat::Fight<'_, Self>, who: Slot, _: Slot) {
        let marked = fight.rules.content.grave_mark().is_some_and(|mark| fight.has(who, mark));
        fight.rules.needs_review = true;
        let bout = &mut *fight.rules.bout;
        if let Some(seat) = bout.get_mut(who) {
            seat.charge = Fixed::ZERO;
        }
        bout.window.take_if(|window| window.who == who);
        bout.keep_turn(who, false);
        if let Some(beast) = bout.beast_mut(who).filter(|beast| beast.shadow.is_none()) {
            beast.died_marked = marked;
            let monster = beast.monster;
            bout.slain.add(monster, 1);
        }
    }

    /// A newcomer gets a seat. Somebody who is revived has one already.
    fn arrived(fight: &mut reliquary_combat::Fight<'_, Self>, who: Slot) {
        fight.rules.needs_review = true;
        if fight.fighter(who).summoner.is_some()
            && let Some(identity) = fight.identity(who)
        {
            seat_summoned(fight, who, identity);
        }
    }
}

pub(super) fn change_stamina(fight: &mut Fight<'_, '_>, who: Slot, change: Fixed) {
    let most = fight.stats(who)[Stat::Stamina];
    if let Some(hunter) = fight.rules.bout.hunter_mut(who) {
        hunter.stamina = (hunter.stamina + change).clamp(Fixed::ZERO, most);
    }
}

fn interrupt(fight: &mut Fight<'_, '_>, source: Slot, target: Slot) {
    let content = fight.rules.content;
    let Some(move_id) = fight.rules.bout.beast(target).map(|beast| beast.next_move_id(content)) else {
        return;
    };
    let Move { name, heavy, .. } = &content.moves[move_id];
    if *heavy && fight.fighter(target).is_alive() {
        fight.rules.announce(|| Event::Interrupted { source, target, cancelled: name.clone(), move_id });
        fight.rules.bout.move_on(content, target);
    }
}
