//! What a turn would do, found by doing it on a copy of the fight. The run's dice are never touched.

use reliquary_combat::{Battle, Cause, Event as Combat, Key, Slot, StatusView};
use reliquary_effects::{Fixed, Flag};
use reliquary_pack::Id;
use reliquary_rng::Stream;

use super::{Duel, HERO, MONSTER, Skill, Tactics, Turn, open};
use crate::{
    content::Content,
    rules::{Event, Hero},
};

/// How many lost turns in a row are looked through for a death.
const MOST_LOST_TURNS: u8 = 4;
/// How many steps of the clock a status is followed for. A round is two.
const STATUS_HORIZON: u32 = 16;

/// The result of one turn.
#[derive(Debug, Default)]
pub(crate) struct Preview {
    /// Damage to the opponent.
    pub(crate) damage: i64,
    /// Damage to whoever acts, as from thorns.
    pub(crate) recoil: i64,
    /// HP restored to whoever acts.
    pub(crate) healing: i64,
    /// Mana that whoever acts gains by the move or the item itself.
    pub(crate) mana: i64,
    pub(crate) statuses: Vec<GivenStatus>,
    /// The harmful statuses that whoever acts is rid of.
    pub(crate) cured: Vec<Cause>,
    /// What the move or the item does.
    pub(crate) events: Vec<Combat>,
    /// What follows as the turn ends, such as poison.
    pub(crate) aftermath: Vec<Combat>,
    /// Whether the hero has won, if the turn would decide the fight.
    pub(crate) outcome: Option<bool>,
    /// Whether dice play a part, so that this is only one way it could go.
    pub(crate) is_chancy: bool,
}

/// A status that a turn would give.
#[derive(Debug, PartialEq)]
pub(crate) struct GivenStatus {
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

/// One of the hero's turns, and all that could follow it.
pub(crate) struct RoundPreview<'c> {
    pub(crate) preview: Preview,
    /// Empty if the turn decides the fight.
    pub(crate) answers: Vec<Answer<'c>>,
}

impl RoundPreview<'_> {
    pub(crate) fn possible_answers(&self) -> impl Iterator<Item = &Answer<'_>> {
        self.answers.iter().filter(|answer| answer.odds > 0)
    }

    pub(crate) fn is_perilous(&self) -> bool {
        self.possible_answers().any(|answer| answer.can_kill)
    }
}

impl Duel {
    /// What the hero's turn would do, and how the monster could answer it.
    pub(crate) fn preview<'c>(&self, content: &'c Content, turn: Turn<'_>) -> RoundPreview<'c> {
        let mut battle = self.battle.clone();
        let preview = try_turn(content, &mut battle, HERO, turn);
        let answers = match preview.outcome {
            None => answers(content, &Tactics::new(content, &self.foe), &battle),
            Some(_) => Vec::new(),
        };
        RoundPreview { preview, answers }
    }

    /// Whether the hero's use of a move or a consumable would change anything.
    pub(crate) fn would_matter(&self, content: &Content, key: Key, level: u8) -> bool {
        open(content, &mut self.battle.clone(), &mut spare_dice(), None, |duel| {
            duel.fight.try_out(HERO, key, level, Some(MONSTER))
        })
    }
}

impl Preview {
    /// What a consumable would restore between fights.
    pub(crate) fn in_camp(content: &Content, hero: &Hero, item: Id) -> Self {
        let mut after = hero.clone();
        after.consume(content, item, &mut spare_dice(), None);
        Self { healing: after.hp - hero.hp, mana: after.mana - hero.mana, ..Self::default() }
    }
}

fn spare_dice() -> Stream {
    Stream::new(0, "preview")
}

/// The nearest whole quotient, except that only 0 gives 0. Odds of 0% must mean that a move cannot come.
pub(super) fn rounded_but_not_to_zero(dividend: u64, divisor: u64) -> u64 {
    ((dividend + divisor / 2) / divisor).max(dividend.min(1))
}

/// Each of the monster's moves with its weight, and the loss of its turn if it can use none.
fn options<'c>(content: &Content, tactics: &Tactics<'c>, battle: &Battle) -> Vec<(Option<Skill<'c>>, u64)> {
    let weights = open(content, &mut battle.clone(), &mut spare_dice(), None, |duel| tactics.weights(duel));
    let lost_turn = weights.iter().all(|&weight| weight == 0).then_some((None, 1));
    tactics.skills.iter().copied().map(Some).zip(weights).chain(lost_turn).collect()
}

fn answers<'c>(content: &Content, tactics: &Tactics<'c>, battle: &Battle) -> Vec<Answer<'c>> {
    let options = options(content, tactics, battle);
    let total: u64 = options.iter().map(|(_, weight)| weight).sum();
    let answer = |(skill, weight): (Option<Skill<'c>>, u64)| {
        let mut battle = battle.clone();
        let preview = try_turn(content, &mut battle, MONSTER, Turn::using(skill));
        let can_kill = match preview.outcome {
            Some(won) => !won,
            None => can_die_waiting(content, tactics, battle, MOST_LOST_TURNS),
        };
        Answer { skill, odds: rounded_but_not_to_zero(weight * 100, total), preview, can_kill }
    };
    options.into_iter().map(answer).collect()
}

/// Whether the hero, whose turn it is, is stunned and could die before that is over.
fn can_die_waiting(content: &Content, tactics: &Tactics<'_>, mut battle: Battle, turns: u8) -> bool {
    if turns == 0 || !battle.fighter(HERO).is(Flag::Stunned) {
        return false;
    }
    let play = |battle: &mut Battle, who, turn| {
        open(content, battle, &mut spare_dice(), None, |duel| {
            duel.play_turn(who, turn);
            duel.outcome()
        })
    };
    if let Some(won) = play(&mut battle, HERO, Turn::Nothing) {
        return !won;
    }
    options(content, tactics, &battle).into_iter().filter(|&(_, weight)| weight > 0).any(|(skill, _)| {
        let mut battle = battle.clone();
        match play(&mut battle, MONSTER, Turn::using(skill)) {
            Some(won) => !won,
            None => can_die_waiting(content, tactics, battle, turns - 1),
        }
    })
}

fn combat_events(heard: Vec<Event>) -> Vec<Combat> {
    let of_combat = |event| if let Event::Combat(event) = event { Some(event) } else { None };
    heard.into_iter().filter_map(of_combat).collect()
}

/// Plays one turn of `battle`, and sums it up.
fn try_turn(content: &Content, battle: &mut Battle, who: Slot, turn: Turn<'_>) -> Preview {
    let mut dice = spare_dice();
    let mut heard = Vec::new();
    let mana_left = (battle.bars(who).mana - turn.mana_cost()).max(0);
    open(content, battle, &mut dice, Some(&mut heard), |duel| duel.perform(who, turn));
    let mut preview = Preview { mana: (battle.bars(who).mana - mana_left).max(0), ..Preview::default() };
    for event in combat_events(heard) {
        preview.note(content, battle, who, event);
    }

    let mut heard = Vec::new();
    preview.outcome = open(content, battle, &mut dice, Some(&mut heard), |duel| {
        duel.finish_turn(who);
        duel.outcome()
    });
    preview.aftermath = combat_events(heard);
    preview.is_chancy = dice != spare_dice();
    preview
}

impl Preview {
    /// Adds an event of a turn by `who`, which has left `battle`.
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
) -> Option<GivenStatus> {
    let book = &content.book;
    let statuses = battle.statuses(book, bearer);
    let is_it = |it: &StatusView| book.cause(it.key) == status && it.waits.is_some() == is_delayed;
    // A status that all causes share keeps the name of the first.
    let index = statuses.iter().rposition(|it| is_it(it) && book.cause(it.cause) == cause);
    let index = index.or_else(|| statuses.iter().rposition(is_it))?;
    let StatusView { key, size, .. } = statuses[index];
    Some(GivenStatus { key, size, is_delayed, pulses: pulses(content, battle, bearer, index) })
}

/// Each amount of damage or healing that a fighter's status at `index` would yet cause, if nobody did anything more.
pub(crate) fn pulses(content: &Content, battle: &Battle, bearer: Slot, index: usize) -> Vec<i64> {
    let key = battle.statuses(&content.book, bearer)[index].key;
    let Some(status) = content.book.status(key).filter(|it| it.pulse.is_some() || !it.ending.is_empty())
    else {
        return Vec::new();
    };
    let mut heard = Vec::new();
    open(content, &mut battle.clone(), &mut spare_dice(), Some(&mut heard), |duel| {
        duel.fight.isolate(bearer, index);
        for _ in 0..STATUS_HORIZON {
            // A heal shows its whole size only on the badly hurt.
            if !status.harmful {
                duel.fight.spend_hp(bearer, i64::MAX);
            }
            duel.step();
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
