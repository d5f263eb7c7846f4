//! What can be known of the fighters from a fight's events alone.

use std::{
    collections::{BTreeMap, BTreeSet},
    mem::discriminant,
};

use reliquary_combat::{
    Arithmetic, Bars, Cause, Event, Operation, Origin, Outline, Reason, Slot, Summary, Term,
};
use reliquary_effects::{Fixed, Flag, Trigger};

#[derive(Default)]
pub(super) struct Fighter {
    pub(super) bars: Option<Bars>,
    pub(super) is_dead: bool,
    /// Those that have started, by id.
    pub(super) statuses: BTreeMap<String, Status>,
    pub(super) phase: Option<String>,
    summoner: Option<Slot>,
    /// Its max HP without statuses, and the HP that changes from that have brought it.
    pub(super) since_own_max_hp: Option<(i64, i64)>,
    /// How much its small heals have fallen short of their exact sum.
    pub(super) shortfall: Fixed,
    /// What has happened to it at this moment that can set off a reaction.
    triggers: Vec<Trigger>,
    /// The most that a blow by it or on it has dealt at this moment.
    pub(super) greatest_blow: i64,
}

#[derive(Default)]
pub(super) struct Status {
    pub(super) causes: BTreeSet<String>,
    pub(super) owners: BTreeSet<Slot>,
    pub(super) is_innate: bool,
    /// The source's `damage_dealt` in its last pulse, since it was last applied.
    pub(super) potency: Option<Fixed>,
    pub(super) pulses_now: usize,
}

/// A basic attack, or a skill until it goes on to other targets.
pub(super) struct Swing {
    pub(super) source: Slot,
    pub(super) cause: String,
    pub(super) touched: Vec<Slot>,
    pub(super) dodgers: Vec<Slot>,
}

pub(super) struct Witness<'a> {
    pub(super) outline: &'a Outline,
    pub(super) fighters: BTreeMap<Slot, Fighter>,
    pub(super) swing: Option<Swing>,
    pub(super) previous: Option<&'a Event>,
    /// The source of the last blow, and what it dealt.
    pub(super) last_blow: Option<(Slot, i64)>,
    /// Each cause and status that have come with a delay.
    delayed: BTreeSet<(&'a str, &'a str)>,
    /// What has happened at this moment that can set off anybody's reaction.
    triggers: Vec<Trigger>,
}

/// The fighter and the entry behind an event that is under way now.
pub(super) fn doer(event: &Event) -> Option<(Slot, &Cause)> {
    match event {
        Event::Reached { source, cause, .. }
        | Event::Damaged { source, cause, .. }
        | Event::Healed { source, cause, .. }
        | Event::Shielded { source, cause, .. }
        | Event::StatusDelayed { source, cause, .. }
        | Event::Executed { source, cause, .. } => Some((*source, cause)),
        _ => None,
    }
}

/// The bars that an event shows, and whose they are.
pub(super) fn bars_of(event: &Event) -> Option<(Slot, Bars)> {
    match *event {
        Event::Damaged { target: who, bars, .. }
        | Event::Healed { target: who, bars, .. }
        | Event::Shielded { target: who, bars, .. }
        | Event::BarsChanged { who, bars }
        | Event::Summoned { who, bars, .. }
        | Event::Revived { who, bars, .. } => Some((who, bars)),
        _ => None,
    }
}

pub(super) fn total<'a>(terms: impl IntoIterator<Item = &'a Term>) -> Fixed {
    terms.into_iter().fold(Fixed::ZERO, |total, term| match term.operation {
        Operation::Plus => total + term.value,
        Operation::Times => total * term.value,
        Operation::AtLeast => total.max(term.value),
        Operation::AtMost => total.min(term.value),
    })
}

pub(super) fn term(arithmetic: &Arithmetic, reason: Reason) -> Option<Fixed> {
    arithmetic.terms().iter().find(|term| term.reason == reason).map(|term| term.value)
}

pub(super) fn is_vamp(event: &Event) -> bool {
    matches!(event, Event::Healed { arithmetic, .. } if term(arithmetic, Reason::LifeSteal).is_some())
}

pub(super) fn potency(arithmetic: &Arithmetic) -> Fixed {
    term(arithmetic, Reason::DamageDealt).unwrap_or(Fixed::ONE)
}

impl<'a> Witness<'a> {
    pub(super) fn new(outline: &'a Outline) -> Self {
        let (fighters, delayed) = (BTreeMap::new(), BTreeSet::new());
        Self {
            outline,
            fighters,
            swing: None,
            previous: None,
            last_blow: None,
            delayed,
            triggers: Vec::new(),
        }
    }

    pub(super) fn summary(&self, cause: &Cause) -> &'a Summary {
        &self.outline.entries[&cause.id]
    }

    pub(super) fn fighter(&mut self, who: Slot) -> &mut Fighter {
        self.fighters.entry(who).or_default()
    }

    pub(super) fn is_dead(&self, who: Slot) -> bool {
        self.fighters.get(&who).is_some_and(|fighter| fighter.is_dead)
    }

    pub(super) fn bars(&self, who: Slot) -> Option<Bars> {
        self.fighters.get(&who)?.bars
    }

    pub(super) fn status(&self, who: Slot, status: &Cause) -> Option<&Status> {
        self.fighters.get(&who)?.statuses.get(&status.id)
    }

    /// The statuses that give a living fighter a flag.
    pub(super) fn flagged(&self, who: Slot, flag: Flag) -> impl Iterator<Item = &Status> {
        let statuses =
            self.fighters.get(&who).filter(|it| !it.is_dead).into_iter().flat_map(|it| &it.statuses);
        statuses
            .filter(move |(id, _)| self.outline.entries[*id].flags.contains(&flag))
            .map(|(_, status)| status)
    }

    pub(super) fn has_happened(&self, to: Slot, trigger: Trigger) -> bool {
        let own = self.fighters.get(&to).into_iter().flat_map(|fighter| &fighter.triggers);
        own.chain(&self.triggers).any(|happened| discriminant(happened) == discriminant(&trigger))
    }

    /// Whether a blow is an attack: a basic one, or a skill's in a game where those count.
    pub(super) fn is_attack(&self, source: Slot, target: Slot, cause: &Cause) -> bool {
        let is_skill = self.summary(cause).origin == Some(Origin::Skill) && source != target;
        self.previous == Some(&Event::Attacked { source, target })
            || (is_skill && self.outline.skills_are_attacks)
    }

    /// The status whose pulse an event is, where the event can be nothing else.
    pub(super) fn pulse_of<'e>(&self, event: &'e Event) -> Option<(Slot, Slot, &'e Cause)> {
        let (Event::Damaged { source, target, cause, .. } | Event::Healed { source, target, cause, .. }) =
            event
        else {
            return None;
        };
        let Summary { pulse_effects, ending_effects, reactions, .. } = self.summary(cause);
        let only_pulses = *pulse_effects == 1 && *ending_effects == 0 && reactions.is_empty();
        (only_pulses && !is_vamp(event)).then_some((*source, *target, cause))
    }

    /// Whom an event does something to, if it is part of the swing that is under way.
    pub(super) fn touched_by_swing(&self, event: &Event) -> Option<Slot> {
        let (source, cause) = match event {
            // It may have been given by an earlier swing.
            Event::StatusApplied { cause, status, .. } if self.delayed.contains(&(&cause.id, &status.id)) => {
                return None;
            }
            Event::StatusApplied { source, cause, .. } => (*source, cause),
            _ => doer(event)?,
        };
        let swing = self.swing.as_ref()?;
        event.target().filter(|_| source == swing.source && cause.id == swing.cause)
    }

    pub(super) fn next_moment(&mut self) {
        self.triggers.clear();
        self.swing = None;
        for fighter in self.fighters.values_mut() {
            fighter.triggers.clear();
            fighter.greatest_blow = 0;
            fighter.statuses.values_mut().for_each(|status| status.pulses_now = 0);
        }
    }

    pub(super) fn hear(&mut self, event: &'a Event) {
        self.follow_triggers(event);
        self.follow_swing(event);
        self.follow_statuses(event);
        self.follow_lives(event);
        if let Some((who, bars)) = bars_of(event) {
            self.fighter(who).bars = Some(bars);
        }
        self.previous = Some(event);
    }

    fn follow_triggers(&mut self, event: &Event) {
        let mut set_off = Vec::new();
        match *event {
            Event::Damaged {
                source, target, ref cause, amount, absorbed, overkill, critical, bars, ..
            } => {
                let is_attack = self.is_attack(source, target, cause);
                let is_skill = self.summary(cause).origin == Some(Origin::Skill);
                let triggers = [
                    (is_attack, source, Trigger::Attack),
                    (is_attack, target, Trigger::Struck),
                    (critical, source, Trigger::Crit),
                    (is_skill, source, Trigger::SkillHit),
                    (absorbed > 0 && bars.shield == 0, target, Trigger::ShieldBroken),
                    (amount > 0 && bars.hp > 0, target, Trigger::Hurt),
                ];
                set_off
                    .extend(triggers.into_iter().filter(|it| it.0).map(|(_, who, trigger)| (who, trigger)));
                self.last_blow = Some((source, amount - overkill));
                for who in [source, target] {
                    let fighter = self.fighter(who);
                    fighter.greatest_blow = fighter.greatest_blow.max(amount - overkill);
                }
            }
            Event::BarsChanged { who, bars } if self.bars(who).is_some_and(|it| it.shield > bars.shield) => {
                set_off.push((who, Trigger::ShieldBroken));
            }
            Event::Dodged { target, .. } => set_off.push((target, Trigger::Dodge)),
            Event::Cast { source, ref cause } if self.summary(cause).origin == Some(Origin::Skill) => {
                set_off.push((source, Trigger::Cast));
                self.triggers.push(Trigger::EnemyCast);
            }
            Event::Died { who, killer } => {
                set_off.extend([(who, Trigger::Death), (killer, Trigger::Kill)]);
                self.triggers.extend([Trigger::AllyDied, Trigger::EnemyDied]);
            }
            _ => {}
        }
        set_off.into_iter().for_each(|(who, trigger)| self.fighter(who).triggers.push(trigger));
    }

    fn follow_swing(&mut self, event: &Event) {
        let swing = |source, cause: &str| Swing {
            source,
            cause: cause.into(),
            touched: Vec::new(),
            dodgers: Vec::new(),
        };
        let touched = self.touched_by_swing(event);
        match (event, &mut self.swing) {
            (Event::Attacked { source, .. }, _) => self.swing = Some(swing(*source, "attack")),
            (Event::Reached { source, cause, .. }, _) => {
                let is_first = matches!(self.previous, Some(Event::Cast { .. }));
                self.swing = is_first.then(|| swing(*source, &cause.id));
            }
            (Event::Dodged { target, .. }, Some(swing)) => swing.dodgers.push(*target),
            (_, Some(swing)) => swing.touched.extend(touched),
            _ => {}
        }
    }

    fn follow_statuses(&mut self, event: &'a Event) {
        if let Some((_, bearer, status)) = self.pulse_of(event)
            && let Some(status) = self.fighter(bearer).statuses.get_mut(&status.id)
        {
            status.pulses_now += 1;
            if let Event::Damaged { arithmetic, amount: 1.., .. } = event {
                status.potency = Some(potency(arithmetic));
            }
        }
        match event {
            Event::StatusApplied { source, target, cause, status, .. } => {
                let is_innate = source == target && self.summary(cause).gives_for_good.contains(&status.id);
                let status = self.fighter(*target).statuses.entry(status.id.clone()).or_default();
                status.causes.insert(cause.id.clone());
                status.owners.insert(*source);
                status.is_innate |= is_innate;
                status.potency = None;
            }
            Event::StatusDelayed { cause, status, .. } => drop(self.delayed.insert((&cause.id, &status.id))),
            Event::StatusEnded { who, status } => drop(self.fighter(*who).statuses.remove(&status.id)),
            Event::PhaseBegan { who, phase } => self.fighter(*who).phase = Some(phase.id.clone()),
            _ => {}
        }
    }

    fn follow_lives(&mut self, event: &Event) {
        match *event {
            Event::Died { who, .. } => {
                let fighter = self.fighter(who);
                fighter.is_dead = true;
                fighter.bars = None;
                fighter.since_own_max_hp = None;
            }
            Event::Revived { who, .. } => self.fighter(who).is_dead = false,
            Event::Summoned { source, who, .. } => self.fighter(who).summoner = Some(source),
            Event::Left { who } => {
                let summoner =
                    self.fighters.remove(&who).and_then(|left| left.summoner).filter(|&it| it != who);
                for (&bearer, fighter) in &mut self.fighters {
                    let heir = summoner.unwrap_or(bearer);
                    for status in fighter.statuses.values_mut() {
                        if status.owners.remove(&who) {
                            status.owners.insert(heir);
                        }
                    }
                    if fighter.summoner == Some(who) {
                        fighter.summoner = Some(heir);
                    }
                }
            }
            _ => {}
        }
    }
}
