//! What the rules always keep true of a run.

use crate::{
    content::Content,
    rules::{
        Journey, Phase,
        fight::{HERO, MONSTER},
    },
};

pub(super) fn violations(content: &Content, journey: &Journey) -> Vec<String> {
    let kept = [
        body(content, journey),
        belongings(content, journey),
        moves(content, journey),
        way(content, journey),
    ];
    kept.into_iter().flatten().filter(|(holds, _)| !holds).map(|(_, fault)| fault.into()).collect()
}

/// Whether each holds, and what to say if it does not.
type Claims = Vec<(bool, &'static str)>;

fn body(content: &Content, journey: &Journey) -> Claims {
    let Journey { hero, phase, untrained, .. } = journey;
    let (max_hp, max_mana) = hero.maxima(content);
    let hp = if matches!(phase, Phase::Fallen(_)) { 0..=0 } else { 1..=max_hp };
    let mut fighters =
        journey.duel().into_iter().flat_map(|duel| [HERO, MONSTER].map(|it| duel.battle.bars(it)));
    let level = hero.experience.level;
    vec![
        (hp.contains(&hero.hp), "HP is out of bounds"),
        ((0..=max_mana).contains(&hero.mana), "mana is out of bounds"),
        (fighters.all(|bars| (0..=bars.max_hp).contains(&bars.hp)), "a fighter's HP is out of bounds"),
        ((1..=content.rules.levels.thresholds.top()).contains(&level), "the level is out of bounds"),
        (*untrained < level, "there are points for levels that were never gained"),
    ]
}

fn belongings(content: &Content, Journey { hero, ledger, shop, .. }: &Journey) -> Claims {
    let mut owned = hero.bag.clone();
    for &item in hero.gear.values() {
        owned.add(item, 1);
    }
    let fits = hero.gear.iter().all(|(&slot, &item)| content.items[item].slot() == Some(slot));
    vec![
        (hero.gold == ledger.gold, "gold was created or lost"),
        (owned == ledger.items, "an item was created or lost"),
        (fits, "an item is worn in the wrong slot"),
        (shop.len() <= content.rules.shop.offers.into(), "the shop has too much stock"),
    ]
}

fn moves(content: &Content, Journey { hero, totals, .. }: &Journey) -> Claims {
    let rules = &content.rules.moves;
    let first = &content.classes[hero.class].moves;
    let may_be_equipped =
        |(index, id): (usize, &_)| hero.known.contains_key(id) && !hero.equipped[..index].contains(id);
    vec![
        (hero.equipped.len() <= rules.slots.into(), "too many moves are equipped"),
        (
            hero.equipped.iter().enumerate().all(may_be_equipped),
            "a move is equipped twice, or without being known",
        ),
        (hero.skills(content).any(|skill| skill.spec.is_free()), "no free move is equipped"),
        (hero.known.values().all(|it| (1..=rules.top_level).contains(it)), "a move's level is out of bounds"),
        (first.iter().all(|id| hero.known.contains_key(id)), "a move was forgotten"),
        (hero.known.len() <= first.len() + totals.wins as usize, "a move was learnt without a win"),
    ]
}

fn way(content: &Content, journey: &Journey) -> Claims {
    let Journey { realm, totals, phase, .. } = journey;
    let starts = realm.trail.first().is_none_or(|&room| realm.rooms[room].floor == 1);
    let follows = realm.trail.windows(2).all(|step| realm.rooms[step[0]].exits.contains(&step[1]));
    let earlier = realm.number.saturating_sub(1) as usize * usize::from(content.rules.map.floors);
    let is_unwon_rematch =
        matches!(phase, Phase::Fight(duel) | Phase::Fallen(duel) if realm.trail.contains(&duel.room));
    let fights = totals.floors.iter().filter(|floor| floor.fought).count() + totals.rematches as usize;
    vec![
        (starts && follows, "the trail leaves the paths"),
        (totals.floors.len() == earlier + realm.trail.len(), "a floor was skipped or counted twice"),
        (totals.wins as usize + usize::from(is_unwon_rematch) == fights, "the wins do not match the fights"),
    ]
}
