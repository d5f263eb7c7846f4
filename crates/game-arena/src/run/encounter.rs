//! The monsters of a round, which follow from the seed and the round's number alone.

use reliquary_effects::{Fixed, Stat};
use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};
use reliquary_rounds::Encounters;

use super::{Cell, Enemy, Rank};
use crate::content::Content;

const BOSS_CELL: Cell = Cell { x: 3, y: 1 };

pub(crate) fn enemies(content: &Content, rounds: &Stream, round: u32) -> Vec<Enemy> {
    let rules = &content.rules;
    let dice = &mut rounds.branch(round.into());
    if !rules.is_boss_round(round) {
        let pack = drawn(content, round, dice).into_iter().map(|monster| (monster, Rank::Normal));
        return placed(content, Vec::new(), pack, dice);
    }
    let mut before = drawn(content, round - 1, &mut rounds.branch(u64::from(round) - 1));
    dice.shuffle(&mut before);
    let share_of = |share: Fixed| -(-share * before.len() as i64).raw().div_euclid(Fixed::ONE.raw()) as usize;
    let elites = std::iter::repeat_n(Rank::Elite, share_of(rules.rounds.elites.share.share()));
    let minions = std::iter::repeat_n(Rank::Minion, share_of(rules.rounds.minions.share.share()));
    let monster = content.bosses[(rules.chapter(round) as usize - 1) % content.bosses.len()];
    let boss = Enemy { monster, rank: Rank::Boss, cell: BOSS_CELL };
    placed(content, vec![boss], before.iter().copied().zip(elites.chain(minions)), dice)
}

fn drawn(content: &Content, round: u32, dice: &mut Stream) -> Vec<Id> {
    let rounds = &content.rules.rounds;
    rounds.bestiary.draw(round, &mut rounds.headcount.at(round), dice)
}

/// Puts melee monsters in the front two rows and ranged ones in the back two, toward the middle.
fn placed(
    content: &Content,
    mut enemies: Vec<Enemy>,
    pack: impl Iterator<Item = (Id, Rank)>,
    dice: &mut Stream,
) -> Vec<Enemy> {
    /// Each takes one of the first few cells that are free.
    const CHOICES: usize = 7;
    for (monster, rank) in pack {
        let is_melee = content.monsters[monster].add.get(Stat::Range).is_none();
        let cells = Cell::in_rows(if is_melee { [3, 2, 1, 0] } else { [0, 1, 2, 3] });
        let free = cells.filter(|cell| enemies.iter().all(|enemy| enemy.cell != *cell));
        let cell = free.take(1 + dice.below(CHOICES as u64) as usize).last();
        enemies.extend(cell.map(|cell| Enemy { monster, rank, cell }));
    }
    enemies
}
