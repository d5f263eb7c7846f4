//! A fight as programs read it.

use reliquary_combat::{Bars, Cause, Slot, StatusView};
use reliquary_effects::Fixed;
use reliquary_pack::Id;
use schemars::JsonSchema;
use serde::Serialize;

use super::{FoeJson, StatsJson};
use crate::{
    content::Content,
    rules::{
        Command, Journey,
        fight::{
            Answer, Duel, HERO, MONSTER, RoundPreview, Threat, threats, turns_left, turns_until_it_starts,
        },
    },
};

/// A fight, as the hero's turn begins.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Fight")]
pub(super) struct FightJson {
    /// The hero's turns, counted from 1.
    turn: u32,
    foe: FoeJson,
    /// The id of the room's environment.
    environment: Id,
    /// Fighter 0 in events.
    hero: FighterJson,
    /// Fighter 1 in events.
    monster: FighterJson,
    /// Each of the monster's moves, summed up over all that the hero could do.
    intents: Vec<IntentJson>,
    /// What each legal command would do.
    previews: Vec<PreviewJson>,
}

/// One side of a fight.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Fighter")]
struct FighterJson {
    bars: Bars,
    /// Its stats, with equipment and statuses.
    stats: StatsJson,
    /// Its statuses, and its phase if it is in one.
    statuses: Vec<StatusJson>,
}

/// A status on a fighter.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Status")]
struct StatusJson {
    /// Its id, such as `status.poisoned`.
    status: Cause,
    /// Its size, times its stacks.
    size: Fixed,
    /// For how many more turns it works, or null if for the whole fight.
    turns: Option<u32>,
    /// After how many turns it starts, or null if it has started.
    waits: Option<u32>,
}

/// What one of the monster's moves threatens.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Intent")]
struct IntentJson {
    /// Its id.
    r#move: Id,
    /// The mean of its odds in percent, which is 0 only if it cannot come.
    odds: u64,
    /// The most damage that it could deal.
    damage: i64,
}

/// What a command would do.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Preview")]
struct PreviewJson {
    command: Command,
    /// Damage to the monster.
    damage: i64,
    /// HP restored to the hero.
    healing: i64,
    /// Damage to the hero, as from thorns.
    recoil: i64,
    /// Whether the hero would have won, or null if the turn would not decide the fight.
    wins: Option<bool>,
    /// All that the monster could do next.
    answers: Vec<AnswerJson>,
}

/// One thing that the monster could do with its turn.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "Answer")]
struct AnswerJson {
    /// Its move, or null if it loses the turn.
    r#move: Option<Id>,
    /// How likely it is, in percent.
    odds: u64,
    /// Damage to the hero.
    damage: i64,
    /// Damage to the monster, as from thorns.
    recoil: i64,
    /// Whether the hero could be dead before getting to choose again.
    can_kill: bool,
}

impl FightJson {
    pub(super) fn of(content: &Content, journey: &Journey, duel: &Duel) -> Self {
        let commands = journey.view(content).legal();
        let rounds = journey.previews(content, duel);
        Self {
            turn: duel.turn(),
            foe: FoeJson::of(duel.foe),
            environment: duel.environment,
            hero: FighterJson::of(content, duel, HERO),
            monster: FighterJson::of(content, duel, MONSTER),
            intents: threats(&rounds).iter().map(IntentJson::of).collect(),
            previews: commands
                .into_iter()
                .zip(&rounds)
                .map(|(it, round)| PreviewJson::of(it, round))
                .collect(),
        }
    }
}

impl FighterJson {
    fn of(content: &Content, duel: &Duel, who: Slot) -> Self {
        let status = |status: &StatusView| StatusJson {
            status: content.book.cause(status.key).clone(),
            size: status.size,
            turns: turns_left(content, who, status),
            waits: turns_until_it_starts(status),
        };
        Self {
            bars: duel.battle.bars(who),
            stats: StatsJson::of(&duel.battle.stats(who)),
            statuses: duel.battle.statuses(&content.book, who).iter().map(status).collect(),
        }
    }
}

impl IntentJson {
    fn of(threat: &Threat<'_>) -> Self {
        Self { r#move: threat.skill.id, odds: threat.odds, damage: threat.worst.preview.damage }
    }
}

impl PreviewJson {
    fn of(command: Command, round: &RoundPreview<'_>) -> Self {
        Self {
            command,
            damage: round.preview.damage,
            healing: round.preview.healing,
            recoil: round.preview.recoil,
            wins: round.preview.outcome,
            answers: round.possible_answers().map(AnswerJson::of).collect(),
        }
    }
}

impl AnswerJson {
    fn of(answer: &Answer<'_>) -> Self {
        Self {
            r#move: answer.skill.map(|skill| skill.id),
            odds: answer.odds,
            damage: answer.preview.damage,
            recoil: answer.preview.recoil,
            can_kill: answer.can_kill,
        }
    }
}
