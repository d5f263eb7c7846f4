//! What a deed would do, found by doing it on a copy of the fight. The run's dice are never touched.

use reliquary_combat::{Battle, Borne, Cause, Event as Combat, Key, Slot};
use reliquary_effects::{Fixed, Flag};
use reliquary_rng::Stream;

use super::{Deed, Duel, HERO, MONSTER, Mind, Skill, Table};
use crate::{content::Content, event::Event};

/// How many lost turns in a row are looked through for a death.
const MOST_LOST_TURNS: u8 = 4;
/// How many steps of the clock a status is followed for. A round is two.
const STATUS_HORIZON: u32 = 16;

/// The result of one deed.
#[derive(Debug, Default)]
pub(crate) struct Preview {
    /// Damage to the opponent.
    pub(crate) damage: i64,
    /// Damage to whoever acts, as from thorns.
    pub(crate) recoil: i64,
    /// HP restored to whoever acts.
    pub(crate) healing: i64,
    /// Mana that whoever acts gains by the deed itself.
    pub(crate) mana: i64,
    pub(crate) statuses: Vec<Given>,
    /// The harmful statuses that whoever acts is rid of.
    pub(crate) cured: Vec<Cause>,
    /// What the deed does.
    pub(crate) events: Vec<Combat>,
    /// What follows as the turn ends, such as poison.
    pub(crate) aftermath: Vec<Combat>,
    /// Whether the hero has won, if the turn would decide the fight.
    pub(crate) outcome: Option<bool>,
    /// Whether dice play a part, so that this is only one way it could go.
    pub(crate) is_chancy: bool,
}

/// A status that a deed would give.
#[derive(Debug, PartialEq)]
pub(crate) struct Given {
    pub(crate) key: Key,
    pub(crate) size: Fixed,
    pub(crate) is_delayed: bool,
    /// See [`pulses`].
    pub(crate) pulses: Vec<i64>,
}

/// One thing that the monster could do with its turn.
pub(crate) struct Answer<'c> {
    /// `None` if it loses the turn.
    pub(crate) skill: Option<Skill<'c>>,
    /// How likely it is, in percent. Only what cannot happen has 0.
    pub(crate) odds: u64,
    pub(crate) preview: Preview,
    /// Whether the hero could be dead before getting to choose again.
    pub(crate) can_kill: bool,
}

/// One of the hero's deeds, and all that could follow it.
pub(crate) struct Prospect<'c> {
    pub(crate) preview: Preview,
    /// Empty if the deed decides the fight.
    pub(crate) answers: Vec<Answer<'c>>,
}

impl Prospect<'_> {
    pub(crate) fn possible_answers(&self) -> impl Iterator<Item = &Answer<'_>> {
        self.answers.iter().filter(|answer| answer.odds > 0)
    }

    pub(crate) fn is_perilous(&self) -> bool {
        self.possible_answers().any(|answer| answer.can_kill)
    }
}

impl Duel {
    /// What the hero's deed would do, and how the monster could answer it.
    pub(crate) fn prospect<'c>(&self, content: &'c Content, deed: Deed<'_>) -> Prospect<'c> {
        let (mind, mut battle) = (Mind::new(content, &self.foe), self.battle.clone());
        let preview = try_turn(content, &mut battle, HERO, deed);
        let answers = if preview.outcome.is_none() { answers(content, &mind, &battle) } else { Vec::new() };
        Prospect { preview, answers }
    }

    /// Whether the hero's use of a move or a consumable would change anything.
    pub(crate) fn would_matter(&self, content: &Content, key: Key, level: u8) -> bool {
        Table::new(content, &mut spare_dice(), None)
            .open(&mut self.battle.clone(), |bout| bout.fight.try_out(HERO, key, level, Some(MONSTER)))
    }
}

fn spare_dice() -> Stream {
    Stream::new(0, "preview")
}

/// Each of the monster's moves with its weight, and the loss of its turn if it can use none.
fn options<'c>(content: &Content, mind: &Mind<'c>, battle: &Battle) -> Vec<(Option<Skill<'c>>, u64)> {
    let weights =
        Table::new(content, &mut spare_dice(), None).open(&mut battle.clone(), |bout| mind.weights(bout));
    let lost_turn = weights.iter().all(|&weight| weight == 0).then_some((None, 1));
    mind.skills.iter().copied().map(Some).zip(weights).chain(lost_turn).collect()
}

fn answers<'c>(content: &Content, mind: &Mind<'c>, battle: &Battle) -> Vec<Answer<'c>> {
    let options = options(content, mind, battle);
    let total: u64 = options.iter().map(|(_, weight)| weight).sum();
    let answer = |(skill, weight): (Option<Skill<'c>>, u64)| {
        let mut battle = battle.clone();
        let preview = try_turn(content, &mut battle, MONSTER, skill.map_or(Deed::Nothing, Deed::Move));
        let can_kill = match preview.outcome {
            Some(won) => !won,
            None => can_die_waiting(content, mind, battle, MOST_LOST_TURNS),
        };
        let odds = ((weight * 100 + total / 2) / total).max(weight.min(1));
        Answer { skill, odds, preview, can_kill }
    };
    options.into_iter().map(answer).collect()
}

/// Whether the hero, whose turn it is, is stunned and could die before that is over.
fn can_die_waiting(content: &Content, mind: &Mind<'_>, mut battle: Battle, turns: u8) -> bool {
    if turns == 0 || !battle.fighter(HERO).is(Flag::Stunned) {
        return false;
    }
    let play = |battle: &mut Battle, who, deed| {
        Table::new(content, &mut spare_dice(), None).open(battle, |bout| {
            bout.turn(who, deed);
            bout.outcome()
        })
    };
    if let Some(won) = play(&mut battle, HERO, Deed::Nothing) {
        return !won;
    }
    options(content, mind, &battle).into_iter().filter(|&(_, weight)| weight > 0).any(|(skill, _)| {
        let mut battle = battle.clone();
        match play(&mut battle, MONSTER, skill.map_or(Deed::Nothing, Deed::Move)) {
            Some(won) => !won,
            None => can_die_waiting(content, mind, battle, turns - 1),
        }
    })
}

fn combat_events(heard: Vec<Event>) -> Vec<Combat> {
    let of_combat = |event| if let Event::Combat(event) = event { Some(event) } else { None };
    heard.into_iter().filter_map(of_combat).collect()
}

/// Plays one turn of `battle`, and sums it up.
fn try_turn(content: &Content, battle: &mut Battle, who: Slot, deed: Deed<'_>) -> Preview {
    let (mut dice, mut heard) = (spare_dice(), Vec::new());
    let mana_left = (battle.bars(who).mana - deed.mana_cost()).max(0);
    Table::new(content, &mut dice, Some(&mut heard)).open(battle, |bout| bout.perform(who, deed));
    let mut preview = Preview { mana: (battle.bars(who).mana - mana_left).max(0), ..Preview::default() };
    for event in combat_events(heard) {
        preview.note(content, battle, who, event);
    }

    let mut heard = Vec::new();
    preview.outcome = Table::new(content, &mut dice, Some(&mut heard)).open(battle, |bout| {
        bout.finish_turn(who);
        bout.outcome()
    });
    preview.aftermath = combat_events(heard);
    preview.is_chancy = dice != spare_dice();
    preview
}

impl Preview {
    /// Adds an event of a deed by `who`, which has left `battle`.
    fn note(&mut self, content: &Content, battle: &Battle, who: Slot, event: Combat) {
        match &event {
            Combat::Damaged { target, amount, .. } if *target == who => self.recoil += amount,
            Combat::Damaged { amount, .. } => self.damage += amount,
            Combat::Healed { target, amount, .. } if *target == who => self.healing += amount,
            Combat::StatusEnded { who: bearer, status } if *bearer == who && status.harmful => {
                self.cured.push(status.clone());
            }
            Combat::StatusApplied { target, status, cause, .. }
            | Combat::StatusDelayed { target, status, cause, .. } => {
                let is_delayed = matches!(event, Combat::StatusDelayed { .. });
                let given = given(content, battle, *target, status, cause, is_delayed);
                self.statuses.extend(given.filter(|given| !self.statuses.contains(given)));
            }
            _ => {}
        }
        self.events.push(event);
    }
}

/// The status that a cause has just given, if it is still there.
fn given(
    content: &Content,
    battle: &Battle,
    bearer: Slot,
    status: &Cause,
    cause: &Cause,
    is_delayed: bool,
) -> Option<Given> {
    let (book, statuses) = (&content.book, battle.statuses(&content.book, bearer));
    let is_it = |it: &Borne| book.cause(it.key) == status && it.waits.is_some() == is_delayed;
    // A status that all causes share keeps the name of the first.
    let index = statuses.iter().rposition(|it| is_it(it) && book.cause(it.cause) == cause);
    let index = index.or_else(|| statuses.iter().rposition(is_it))?;
    let Borne { key, size, .. } = statuses[index];
    Some(Given { key, size, is_delayed, pulses: pulses(content, battle, bearer, index) })
}

/// Each amount of damage or healing that a fighter's status at `index` would yet cause, if nobody did anything more.
pub(crate) fn pulses(content: &Content, battle: &Battle, bearer: Slot, index: usize) -> Vec<i64> {
    let key = battle.statuses(&content.book, bearer)[index].key;
    let Some(status) = content.book.status(key).filter(|it| it.pulse.is_some() || !it.ending.is_empty())
    else {
        return Vec::new();
    };
    let mut heard = Vec::new();
    Table::new(content, &mut spare_dice(), Some(&mut heard)).open(&mut battle.clone(), |bout| {
        bout.fight.isolate(bearer, index);
        for _ in 0..STATUS_HORIZON {
            // A heal shows its whole size only on the badly hurt.
            if !status.harmful {
                bout.fight.spend_hp(bearer, i64::MAX);
            }
            bout.step();
        }
    });
    let amount = |event| match event {
        Combat::Damaged { target, cause, amount, .. } | Combat::Healed { target, cause, amount, .. } => {
            (target == bearer && cause == *content.book.cause(key)).then_some(amount)
        }
        _ => None,
    };
    combat_events(heard).into_iter().filter_map(amount).collect()
}
