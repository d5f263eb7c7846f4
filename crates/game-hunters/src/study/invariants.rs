//! What the rules always keep true of a run.

use std::collections::BTreeSet;

use reliquary_combat::Side;
use reliquary_effects::Fixed;
use reliquary_pack::Id;

use crate::{
    content::Content,
    rules::{Battlefield, FightView, GateProgress, Hunter, Shadow, State, Town},
};

pub(super) fn violations(content: &Content, state: &State) -> Vec<String> {
    let in_gate = state.view(content).fight().map(fight).unwrap_or_default();
    let kept =
        [belongings(content, state), people(content, &state.town), progress(content, &state.town), in_gate];
    kept.into_iter().flatten().filter(|(holds, _)| !holds).map(|(_, fault)| fault.into()).collect()
}

/// Whether each holds, and what to say if it does not.
type Claims = Vec<(bool, &'static str)>;

fn are_distinct(mut ids: impl Iterator<Item = Id>) -> bool {
    let mut seen = BTreeSet::new();
    ids.all(|id| seen.insert(id))
}

fn belongings(content: &Content, State { town, ledger, expedition, .. }: &State) -> Claims {
    let mut worn = town.hunters.iter().flat_map(|it| &it.gear);
    let mut owned = town.inventory.clone();
    for (_, &item) in worn.clone() {
        owned.add(item, 1);
    }
    let shadows = expedition.as_ref().map_or(&town.shadows, |expedition| &expedition.bout.shadows);
    let was_extracted = |(index, shadow): (usize, &Shadow)| {
        (1..=shadows.extracted).contains(&shadow.number) && shadows.position(shadow.number) == Some(index)
    };
    vec![
        (town.gold == ledger.gold, "gold was created or lost"),
        (owned == ledger.items, "an item was created or lost"),
        (
            worn.all(|(slot, &item)| slot.kind() == content.items[item].kind),
            "an item is worn in the wrong slot",
        ),
        (shadows.stored.iter().enumerate().all(was_extracted), "a shadow was created"),
        (shadows.stored.len() <= content.rules.shadows.stored.into(), "too many shadows are stored"),
    ]
}

fn people(content: &Content, town: &Town) -> Claims {
    let rules = &content.rules;
    let is_earned = |hunter: &Hunter| {
        hunter.trained.values().map(|&points| u64::from(points)).sum::<u64>()
            <= hunter.points_earned(content).into()
    };
    let have_joined = town.companions.iter().all(|&member| town.has_joined(content, member));
    vec![
        (town.companions.len() < rules.party_size.into(), "the party is too large"),
        (
            have_joined && are_distinct(town.companions.iter().copied()),
            "a companion could not have been invited",
        ),
        (town.hunters.iter().all(|hunter| hunter.trust <= rules.trust.most), "trust is over its cap"),
        (town.hunters.iter().all(is_earned), "an attribute point was created"),
    ]
}

fn progress(content: &Content, town: &Town) -> Claims {
    let taken = town.finished_quests.iter().chain(town.active_quests.keys()).copied();
    let is_in_range = |(&quest, &done): (&Id, &u32)| done <= content.quests[quest].objective.count();
    let was_cleared = |ranks| town.history.iter().any(|it| it.ranks == ranks && it.failures < it.attempts);
    vec![
        (are_distinct(taken), "a quest was taken twice"),
        (town.active_quests.iter().all(is_in_range), "a quest has gone past its objective"),
        ((0..town.ranks).all(was_cleared), "a rank is open that was never earned"),
    ]
}

fn fight(fight: FightView<'_>) -> Claims {
    let bout = fight.bout();
    let rules = &fight.content.rules.shadows;
    let is_fighting = bout.progress == GateProgress::Fighting;
    let may_choose = |who| fight.is_alive(who) && bout.asks(who) && is_fighting;
    let mut bars = bout.seated().map(|(who, _)| fight.expedition.battle.bars(who));
    let is_friend = |who| bout.get(who).is_some_and(|seat| seat.side() == Side::Player);
    vec![
        (bout.window.is_none_or(|window| may_choose(window.who)), "a window is open for nobody"),
        (!is_fighting || fight.is_alive(bout.controlled), "the controlled hunter is dead"),
        (bout.marked_ally.is_none_or(is_friend), "the marked ally is no ally"),
        (bars.all(|bars| (0..=bars.max_hp).contains(&bars.hp)), "a fighter's HP is out of bounds"),
        (bout.seated().all(|(_, it)| (Fixed::ZERO..=it.full).contains(&it.charge)), "a bar is out of bounds"),
        (fight.fielded_shadows().count() <= rules.fielded.into(), "too many shadows are fighting"),
        (
            bout.beasts().all(|(_, beast)| beast.attempts <= rules.attempts),
            "a corpse has had too many attempts",
        ),
    ]
}
