//! For each law, a fault to write into a lawful record. The judge must name that law.

use reliquary_combat::{Arithmetic, Event, Outline, Reason, Slot, Tally};
use reliquary_effects::{Basis, Fixed};

use super::{
    Entry,
    judge::{Law, judge},
    witness::{doer, is_vamp},
};

/// What a faulty fight would have told in place of an event, given the events before it, the latest first.
pub(super) type Plant = fn(&Event, &[&Event], &Outline) -> Option<Vec<Event>>;

/// How many places a fault is tried at. Not every place that it fits is one where it can be told from the truth.
const TRIES: usize = 40;
/// How many earlier events a plant may look at.
const MEMORY: usize = 60;

pub(super) const PLANTS: [(Law, Plant); 14] = [
    (Law::Working, a_blow_exceeds_its_working),
    (Law::Bars, a_blow_takes_no_hp),
    (Law::MaxHp, a_returning_max_hp_heals),
    (Law::Death, a_death_revives_twice),
    (Law::Phases, a_phase_is_skipped),
    (Law::Dodge, a_dodged_blow_still_gives_its_status),
    (Law::Dealt, vamp_counts_overkill),
    (Law::Fractions, each_heal_is_rounded_alone),
    (Law::Credit, vamp_is_credited_to_the_blow),
    (Law::Control, the_stunned_leap),
    (Law::Triggers, a_reaction_fires_unprovoked),
    (Law::Stacking, a_status_never_merges),
    (Law::Ownership, a_stranger_gets_the_pulse),
    (Law::Innate, what_a_fighter_is_gets_dispelled),
];

fn event_of(entry: &Entry) -> Option<&Event> {
    if let Entry::Event(_, event) = entry { Some(event) } else { None }
}

pub(super) fn is_caught(outline: &Outline, record: &[Entry], law: Law, plant: Plant) -> bool {
    let faults = record.iter().enumerate().filter_map(|(index, entry)| {
        let Entry::Event(moment, true_event) = entry else { return None };
        let before = Vec::from_iter(record[..index].iter().rev().take(MEMORY).map_while(event_of));
        let told = plant(true_event, &before, outline)?;
        Some((index, told.into_iter().map(|event| Entry::Event(*moment, event))))
    });
    faults.take(TRIES).any(|(index, told)| {
        let start = record[..index].iter().rposition(|entry| matches!(entry, Entry::NewBattle)).unwrap_or(0);
        let after = record[index + 1..].iter().take(MEMORY).cloned();
        let faulty = Vec::from_iter(record[start..index].iter().cloned().chain(told).chain(after));
        judge(outline, &faulty).iter().any(|breach| breach.law == law)
    })
}

fn edited(event: &Event, edit: impl FnOnce(&mut Event) -> Option<()>) -> Option<Vec<Event>> {
    let mut event = event.clone();
    edit(&mut event).map(|()| vec![event])
}

/// The working of a heal by a vamp of 50%.
fn half_stolen(dealt: i64) -> Arithmetic {
    let (mut arithmetic, dealt) = (Arithmetic::default(), Fixed::whole(dealt));
    let mut tally = Tally::new(Some(&mut arithmetic));
    tally.plus(dealt, Reason::Share(Basis::Dealt, Fixed::ONE, dealt));
    tally.times(Fixed::percent(50), Reason::LifeSteal);
    arithmetic
}

fn a_blow_exceeds_its_working(event: &Event, _: &[&Event], _: &Outline) -> Option<Vec<Event>> {
    edited(event, |event| {
        let Event::Damaged { amount, .. } = event else { return None };
        *amount += 1;
        Some(())
    })
}

fn a_blow_takes_no_hp(event: &Event, _: &[&Event], _: &Outline) -> Option<Vec<Event>> {
    edited(event, |event| {
        let Event::Damaged { amount: amount @ 1.., absorbed: 0, overkill: 0, bars, .. } = event else {
            return None;
        };
        bars.hp += *amount;
        Some(())
    })
}

fn a_returning_max_hp_heals(event: &Event, _: &[&Event], _: &Outline) -> Option<Vec<Event>> {
    let Event::Damaged { target: who, bars, .. } = *event else { return None };
    let (mut lowered, mut returned) = (bars, bars);
    lowered.max_hp -= 1;
    returned.hp += 1;
    let [fall, rise] = [lowered, returned].map(|bars| Event::BarsChanged { who, bars });
    (bars.hp > 1 && bars.hp < bars.max_hp).then(|| vec![event.clone(), fall, rise])
}

fn a_death_revives_twice(event: &Event, _: &[&Event], _: &Outline) -> Option<Vec<Event>> {
    matches!(event, Event::Revived { .. }).then(|| vec![event.clone(); 2])
}

fn a_phase_is_skipped(event: &Event, _: &[&Event], _: &Outline) -> Option<Vec<Event>> {
    matches!(event, Event::PhaseBegan { .. }).then(Vec::new)
}

fn a_dodged_blow_still_gives_its_status(event: &Event, before: &[&Event], _: &Outline) -> Option<Vec<Event>> {
    let Event::Damaged { source, target, ref cause, .. } = *event else { return None };
    let status = before.iter().find_map(|event| match event {
        Event::StatusApplied { status, .. } => Some(status.clone()),
        _ => None,
    })?;
    let rider =
        Event::StatusApplied { source, target, cause: cause.clone(), status, stacks: 1, renewed: false };
    Some(vec![Event::Dodged { source, target }, rider])
}

fn vamp_counts_overkill(event: &Event, _: &[&Event], _: &Outline) -> Option<Vec<Event>> {
    let Event::Damaged { source, ref cause, amount, overkill: 1.., bars, .. } = *event else { return None };
    let arithmetic = half_stolen(amount);
    let heal =
        Event::Healed { source, target: source, cause: cause.clone(), amount: amount / 2, arithmetic, bars };
    Some(vec![event.clone(), heal])
}

fn each_heal_is_rounded_alone(event: &Event, _: &[&Event], _: &Outline) -> Option<Vec<Event>> {
    let heal = edited(event, |event| {
        let Event::Healed { amount, arithmetic, .. } = event else { return None };
        (*amount, *arithmetic) = (1, half_stolen(3));
        Some(())
    })?;
    Some([heal.clone(), heal.clone(), heal.clone(), heal].concat())
}

fn vamp_is_credited_to_the_blow(event: &Event, before: &[&Event], _: &Outline) -> Option<Vec<Event>> {
    let (_, blow) = doer(before.first()?).filter(|_| is_vamp(event))?;
    edited(event, |event| {
        let Event::Healed { cause, .. } = event else { return None };
        *cause = blow.clone();
        Some(())
    })
}

fn the_stunned_leap(event: &Event, _: &[&Event], outline: &Outline) -> Option<Vec<Event>> {
    let Event::StatusApplied { target: who, status, .. } = event else { return None };
    let leap = Event::Moved { who: *who, to: Default::default(), leap: true, forced: false };
    let stuns = outline.entries[&status.id].flags.contains(&reliquary_effects::Flag::Stunned);
    stuns.then(|| vec![event.clone(), leap])
}

fn a_reaction_fires_unprovoked(event: &Event, before: &[&Event], outline: &Outline) -> Option<Vec<Event>> {
    let Event::Cast { source, .. } = *event else { return None };
    let reacts =
        |(_, cause): &(Slot, &reliquary_combat::Cause)| !outline.entries[&cause.id].reactions.is_empty();
    let (_, cause) = before.iter().filter_map(|event| doer(event)).find(reacts)?;
    Some(vec![Event::Reached { source, cause: cause.clone(), area: None, targets: vec![source] }])
}

fn a_status_never_merges(event: &Event, _: &[&Event], _: &Outline) -> Option<Vec<Event>> {
    edited(event, |event| {
        let Event::StatusApplied { renewed: renewed @ true, .. } = event else { return None };
        *renewed = false;
        Some(())
    })
}

fn a_stranger_gets_the_pulse(event: &Event, _: &[&Event], _: &Outline) -> Option<Vec<Event>> {
    edited(event, |event| {
        let Event::Damaged { source, cause, .. } = event else { return None };
        *source = Slot(u16::MAX);
        cause.is_status().then_some(())
    })
}

fn what_a_fighter_is_gets_dispelled(event: &Event, _: &[&Event], outline: &Outline) -> Option<Vec<Event>> {
    let Event::StatusApplied { target: who, cause, status, .. } = event else { return None };
    let is_innate = outline.entries[&cause.id].gives_for_good.contains(&status.id);
    is_innate.then(|| vec![event.clone(), Event::StatusEnded { who: *who, status: status.clone() }])
}
