//! Siege's formulas and its own effects, as `combat` asks for them.

use reliquary_combat::{Blow, Cast, Recruit, Rules, Side, Slot, Tally};
use reliquary_economy::{Gold, Purse};
use reliquary_effects::{DamageKind, Fixed, Span, Stat};
use reliquary_pack::Id;
use smallvec::SmallVec;

use super::{ground, muster};
use crate::{
    content::{Content, Special},
    event::Happening,
    lane::{Body, HERO, Lane, Part},
    state::Run,
};

pub(crate) type Fight<'a, 'b> = reliquary_combat::Fight<'a, Laws<'b>>;

/// What a fight may read and change beside the battle, for one tick or one order.
pub(crate) struct Laws<'a> {
    pub(crate) content: &'a Content,
    pub(crate) run: &'a mut Run,
    /// How many monsters were alive as it began.
    pub(crate) crowd: usize,
    /// The monsters that have died since.
    pub(crate) slain: SmallVec<[Slot; 8]>,
    /// The slots of the hero's side, which a large crowd does not embolden.
    pub(crate) friends: SmallVec<[Slot; 8]>,
    news: Option<Vec<Happening>>,
}

impl<'a> Laws<'a> {
    pub(crate) fn new(content: &'a Content, run: &'a mut Run, lane: &Lane, listening: bool) -> Self {
        let (mut crowd, mut friends) = (0, SmallVec::new());
        for (who, body) in lane.bodies() {
            crowd += usize::from(body.is_foe());
            friends.extend((body.part != Part::Monster).then_some(who));
        }
        Self { content, run, crowd, slain: SmallVec::new(), friends, news: listening.then(Vec::new) }
    }

    pub(crate) fn tell(&mut self, what: impl FnOnce() -> Happening) {
        if let Some(news) = &mut self.news {
            news.push(what());
        }
    }

    pub(crate) fn into_news(self) -> impl Iterator<Item = Happening> {
        self.news.into_iter().flatten()
    }

    fn pay(&mut self, who: Slot, gold: Gold) {
        self.run.gold.earn(gold);
        self.run.minute().gold += i64::from(gold);
        self.tell(|| Happening::Paid { who, gold });
    }
}

impl Rules for Laws<'_> {
    type Special = Special;
    type Space = Lane;

    const SUMMON_ROOM: usize = 8;

    fn ticks(&self, span: Span, _: Slot) -> u32 {
        self.content.ticks(span)
    }

    fn mitigate(&self, blow: &Blow<'_>, tally: &mut Tally<'_>) {
        if !self.friends.contains(&blow.cast.source) {
            tally.times(self.content.courage(self.crowd), "courage of the crowd");
        }
        let (stat, name) = match blow.kind {
            DamageKind::Physical => (Stat::Armour, "Defence"),
            DamageKind::Magic => (Stat::MagicResist, "magic resist"),
            _ => return,
        };
        if blow.defender[stat] > Fixed::ZERO {
            let scale = Fixed::whole(self.content.rules.defence_scale.get().into());
            let heeded = (Fixed::ONE - blow.attacker[Stat::Pierce]).max(Fixed::ZERO);
            let least = tally.total().min(Fixed::ONE);
            tally.times(scale / (scale + blow.defender[stat] * heeded), name);
            tally.at_least(least, "every blow hurts");
        }
    }

    fn special(fight: &mut Fight<'_, '_>, special: &Special, cast: &Cast, target: Slot) {
        match special {
            Special::Mark { ground, scatter } => ground::mark(fight, *ground, *scatter, cast, target),
            Special::Gold(gold) => {
                fight.rules.pay(cast.source, gold.at(cast.rank).floor().clamp(0, Gold::MAX.into()) as Gold);
            }
            Special::Refresh => fight.rules.run.cards.iter_mut().for_each(|held| held.cooldown_ms = 0),
        }
    }

    fn is_act(special: &Special) -> bool {
        matches!(special, Special::Mark { .. })
    }

    fn creature(fight: &Fight<'_, '_>, creature: Id, cast: &Cast) -> Option<Recruit> {
        let Laws { content, run, crowd, .. } = &*fight.rules;
        if content.allies.get(creature).is_some() {
            return Some(muster::ally(content, creature, cast.rank, fight.stats(HERO)));
        }
        (*crowd < content.rules.monsters.at_most.into()).then(|| muster::monster(content, creature, run.tick))
    }

    fn wounded(fight: &mut Fight<'_, '_>, cast: &Cast, target: Slot, lost: i64) {
        let attacker = fight.space.get(cast.source).filter(|body| body.part == Part::Monster);
        let run = &mut *fight.rules.run;
        if target == HERO {
            run.minute().hp_lost = run.minute().hp_lost.saturating_add(lost);
            run.last_hurt_by = attacker.map(|body| body.kind).or(run.last_hurt_by);
        } else if attacker.is_none() {
            run.minute().damage = run.minute().damage.saturating_add(lost);
        }
    }

    fn died(fight: &mut Fight<'_, '_>, who: Slot, killer: Slot) {
        let content = fight.rules.content;
        fight.space[who].fell = Some(fight.rules.run.tick);
        let Some(monster) = content.monsters.get(fight.space[who].kind) else { return };
        fight.rules.slain.push(who);
        // A bomber that blows itself up is nobody's kill.
        if killer != who {
            let level = Gold::from(fight.fighter(who).rank);
            fight.rules.run.kills += 1;
            fight.rules.pay(who, content.rules.kill_pays.saturating_add(level).saturating_add(monster.bonus));
        }
    }

    fn arrived(fight: &mut Fight<'_, '_>, who: Slot) {
        let (content, now) = (fight.rules.content, fight.rules.run.tick);
        let (Some(identity), fighter) = (fight.identity(who), fight.fighter(who)) else { return };
        let Body { x, row, part, .. } = fight.space[who];
        let part = match fighter.side {
            Side::Monsters => Part::Monster,
            Side::Player if fighter.summoner.is_some() => Part::Summon,
            Side::Player => part,
        };
        let lasts =
            content.allies.get(identity.kind).filter(|_| part == Part::Summon).and_then(|it| it.lasts);
        let leaves = lasts.map(|span| now.saturating_add(content.ticks(span)));
        fight.space[who] = Body { leaves, ..Body::new(identity.kind, part, x, row) };
        if part == Part::Monster {
            fight.aim_at(who, Some(HERO));
        } else if !fight.rules.friends.contains(&who) {
            fight.rules.friends.push(who);
        }
    }
}
