//! What a deed would do, found by doing it on a copy of the fight. The run's dice are never touched.

use reliquary_combat::{Battle, Borne, Event as Combat, Key, Slot};
use reliquary_effects::Fixed;
use reliquary_rng::Stream;

use super::{Deed, Duel, HERO, MONSTER, Mind, Skill, Table};
use crate::{content::Content, event::Event};

/// The result of one deed.
#[derive(Debug, Default)]
pub(crate) struct Preview {
    /// Damage to the opponent.
    pub(crate) damage: i64,
    /// HP restored to whoever acts.
    pub(crate) healing: i64,
    /// The statuses that it would apply, with their sizes and whether they start at once.
    pub(crate) statuses: Vec<(Key, Fixed, bool)>,
    /// All that happens before the turn ends.
    pub(crate) events: Vec<Combat>,
    /// Whether the hero has won, if the turn would decide the fight.
    pub(crate) outcome: Option<bool>,
    /// Whether dice play a part, so that this is only one way it could go.
    pub(crate) is_chancy: bool,
}

/// One move that the monster could make.
pub(crate) struct Intent<'c> {
    pub(crate) skill: Skill<'c>,
    /// How likely it is, in percent.
    pub(crate) odds: u64,
    pub(crate) preview: Preview,
}

impl Duel {
    /// What the hero's deed would do, and how the monster could answer it.
    pub(crate) fn preview<'c>(&self, content: &'c Content, deed: Deed<'_>) -> (Preview, Vec<Intent<'c>>) {
        let mut battle = self.battle.clone();
        let preview = try_turn(content, &mut battle, HERO, deed);
        let answers = if preview.outcome.is_none() { self.answers(content, &battle) } else { Vec::new() };
        (preview, answers)
    }

    /// The monster's moves as things stand, before the hero's deed changes anything.
    pub(crate) fn intents<'c>(&self, content: &'c Content) -> Vec<Intent<'c>> {
        self.answers(content, &self.battle)
    }

    fn answers<'c>(&self, content: &'c Content, battle: &Battle) -> Vec<Intent<'c>> {
        let mind = Mind::new(content, &self.foe);
        let weights =
            Table::new(content, &mut spare_dice(), None).open(&mut battle.clone(), |bout| mind.weights(bout));
        let total = weights.iter().sum::<u64>().max(1);
        let intent = |(&skill, weight): (&Skill<'c>, u64)| Intent {
            skill,
            odds: (weight * 100 + total / 2) / total,
            preview: try_turn(content, &mut battle.clone(), MONSTER, Deed::Move(skill)),
        };
        mind.skills.iter().zip(weights).map(intent).collect()
    }
}

fn spare_dice() -> Stream {
    Stream::new(0, "preview")
}

fn try_turn(content: &Content, battle: &mut Battle, who: Slot, deed: Deed<'_>) -> Preview {
    let (mut dice, mut heard, mut done) = (spare_dice(), Vec::new(), battle.clone());
    Table::new(content, &mut dice, Some(&mut heard)).open(&mut done, |bout| bout.perform(who, deed));
    let outcome = Table::new(content, &mut spare_dice(), None).open(battle, |bout| {
        bout.turn(who, deed);
        bout.outcome()
    });
    let mut preview = Preview { outcome, is_chancy: dice != spare_dice(), ..Preview::default() };
    for event in heard {
        let Event::Combat(event) = event else { continue };
        match event {
            Combat::Damaged { target, amount, .. } if target != who => preview.damage += amount,
            Combat::Healed { target, amount, .. } if target == who => preview.healing += amount,
            Combat::StatusApplied { target, ref status, ref cause, .. } => {
                let is_it = |it: &&Borne| {
                    content.book.cause(it.key) == status && content.book.cause(it.cause) == cause
                };
                let applied = done
                    .statuses(&content.book, target)
                    .iter()
                    .rfind(is_it)
                    .map(|it| (it.key, it.size, it.waits.is_none()));
                preview.statuses.extend(applied.filter(|applied| !preview.statuses.contains(applied)));
            }
            _ => {}
        }
        preview.events.push(event);
    }
    preview
}
