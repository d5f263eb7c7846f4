//! What a bot does in town. Each errand strictly improves the party, so they come to an end.

use reliquary_effects::{Fixed, Stat};
use reliquary_pack::Id;
use reliquary_rng::Stream;

use super::{Style, rehearsal::rehearse};
use crate::{
    command::{Attribute, Command, GearSlot, Mode},
    content::{Content, Purpose},
    delve::Stage,
    town::{Hunter, QuestState},
    view::View,
};

/// The most tonics, and the most revives, that a bot makes ahead of need.
const SUPPLIES: [(Purpose, u32); 2] = [(Purpose::Heal, 4), (Purpose::Revive, 2)];

pub(super) fn next(view: &View<'_>, style: Style, dice: &mut Stream) -> Command {
    let is_expert = style == Style::Expert;
    let errand = quest(view)
        .or_else(|| training(view))
        .or_else(|| is_expert.then(|| muster(view))?)
        .or_else(|| outfit(view))
        .or_else(|| craft(view, is_expert));
    errand.unwrap_or_else(|| {
        let (gate, gate_type) = if is_expert { rehearsed_gate(view, dice) } else { advised_gate(view) };
        Command::Enter { gate, gate_type }
    })
}

fn quest(view: &View<'_>) -> Option<Command> {
    let View { content, town, .. } = *view;
    let mut open = town.roster(content).filter_map(|member| town.next_quest(content, member.id));
    open.find_map(|quest| match town.quest_state(content, quest) {
        QuestState::Ready => Some(Command::Report { quest }),
        QuestState::Offered => Some(Command::Accept { quest }),
        _ => None,
    })
}

/// A hunter's worth: what they put out, times what they can take, each weighted by the part that they play.
fn rating(content: &Content, hunter: &Hunter) -> f64 {
    let stats = hunter.stats(content);
    let stat = |stat| stats[stat].to_f64();
    let crits = 1.0 + stat(Stat::CritChance).min(1.0) * (stat(Stat::CritDamage) - 1.0);
    let factors = stat(Stat::Power) * stat(Stat::DamageDealt) * stat(Stat::HealingGiven) * stat(Stat::Speed);
    let output = stat(Stat::Attack).max(stat(Stat::Magic)) * crits * factors;
    let defence = f64::from(content.rules.fight.halving_defence) + stat(Stat::Armour);
    let toughness = stat(Stat::Hp) * defence * (1.0 + stat(Stat::Dodge) + 2.0 * stat(Stat::Omnivamp));
    let reactions: usize = hunter.gear.values().map(|&item| content.items[item].grants.reactions.len()).sum();
    let favoured = if content.classes[hunter.class].mode == Mode::Defensive { toughness } else { output };
    output * toughness * favoured.sqrt() * (1.0 + 0.12 * reactions as f64)
}

fn best<T>(rated: impl Iterator<Item = (f64, T)>) -> Option<(f64, T)> {
    rated.max_by(|a, b| a.0.total_cmp(&b.0))
}

fn training(view: &View<'_>) -> Option<Command> {
    let hero = view.town.hunters.first().filter(|hero| hero.points(view.content) > 0)?;
    let rated = Attribute::ALL.into_iter().map(|attribute| {
        let mut trained = hero.clone();
        *trained.trained.entry(attribute).or_default() += 1;
        (rating(view.content, &trained), Command::Train { attribute })
    });
    best(rated).map(|(_, command)| command)
}

/// Fills each part in the party, with those first whose next quest waits on trust.
fn muster(view: &View<'_>) -> Option<Command> {
    let View { content, town, .. } = *view;
    let part_of = |hunter: &Hunter| content.classes[hunter.class].mode;
    let mut parts = vec![Mode::Support, Mode::Defensive, Mode::Aggressive, Mode::Aggressive];
    let own = part_of(town.hunters.first()?);
    parts.remove(parts.iter().position(|&part| part == own)?);
    let mut wanted = Vec::new();
    for part in parts.into_iter().take(usize::from(content.rules.party_size) - 1) {
        let free = town.roster(content).skip(1).filter(|member| !wanted.contains(&member.id));
        let chosen = free.max_by_key(|member| {
            let next = town.next_quest(content, member.id).map(|quest| town.quest_state(content, quest));
            (part_of(member) == part, matches!(next, Some(QuestState::Distrusted(_))), member.trust)
        });
        wanted.extend(chosen.map(|member| member.id));
    }
    if let Some(&member) = town.companions.iter().find(|member| !wanted.contains(member)) {
        let worn = town.hunter(member)?.gear.keys().next();
        return Some(
            worn.map_or(Command::Bench { member }, |&slot| Command::Unequip { hunter: member, slot }),
        );
    }
    wanted
        .into_iter()
        .find(|member| !town.companions.contains(member))
        .map(|member| Command::Invite { member })
}

/// Whom in the party an item would help most, by what factor, and in which slot.
fn best_use(view: &View<'_>, item: Id) -> Option<(f64, Command)> {
    let content = view.content;
    let slots = GearSlot::ALL.into_iter().filter(|slot| slot.kind() == content.items[item].kind);
    let wearers = view.town.party().filter(|hunter| hunter.gear.values().all(|&worn| worn != item));
    let rated =
        wearers.flat_map(|hunter| slots.clone().map(move |slot| (hunter, slot))).map(|(hunter, slot)| {
            let gain = rating(content, &hunter.wearing(slot, item)) / rating(content, hunter);
            (gain, Command::Equip { hunter: hunter.id, item, slot: Some(slot) })
        });
    best(rated.filter(|(gain, _)| *gain > 1.02))
}

/// Puts on the spare equipment that helps, and sells the rest.
fn outfit(view: &View<'_>) -> Option<Command> {
    let held = view.town.inventory.iter().map(|(item, _)| item);
    let mut spares = held.filter(|&item| view.content.items[item].kind.is_equipment());
    let equip = best(spares.clone().filter_map(|item| best_use(view, item))).map(|(_, command)| command);
    equip.or_else(|| spares.next().map(|item| Command::Sell { item }))
}

fn craft(view: &View<'_>, stocks_up: bool) -> Option<Command> {
    let View { content, town, .. } = *view;
    let is_held = |(item, count)| town.inventory.count(item) >= count;
    let possible = content.recipes.iter().filter(|(_, recipe)| recipe.materials.iter().all(is_held));
    let mut possible = possible.filter(|&(recipe, _)| view.allows(&Command::Craft { recipe }));
    let upgrade =
        best(possible.clone().filter_map(|(id, recipe)| Some((best_use(view, recipe.makes)?.0, id))));
    let is_short = |item| {
        let purpose = content.items[item].usage.as_ref().map(|usage| usage.purpose);
        SUPPLIES.iter().any(|&(wanted, most)| purpose == Some(wanted) && town.inventory.count(item) < most)
    };
    // A recipe that takes consumables could feed another for ever.
    let is_plain = |materials: &reliquary_items::Bag| {
        materials.iter().all(|(item, _)| content.items[item].usage.is_none())
    };
    let supply =
        || possible.find(|(_, recipe)| stocks_up && is_short(recipe.makes) && is_plain(&recipe.materials));
    let recipe = upgrade.map(|(_, id)| id).or_else(|| { supply }().map(|(id, _)| id))?;
    Some(Command::Craft { recipe })
}

/// Every gate and type that may be entered, the most desirable first: the way up, then by XP.
fn ambitions(view: &View<'_>) -> Vec<(Id, Id)> {
    let View { content, town, .. } = *view;
    let open = content.gates.ids().filter(|&gate| town.admits(content, gate).is_ok());
    let mut all: Vec<_> = open.flat_map(|gate| content.gate_types.ids().map(move |of| (gate, of))).collect();
    all.sort_by_key(|&(gate, of)| {
        let (gate, of) = (&content.gates[gate], &content.gate_types[of]);
        let is_way_up = gate.rank == town.open_rank() && !town.has_won();
        let measure = if is_way_up {
            Fixed::whole(gate.advised_level(of))
        } else {
            -gate.reward * of.reward * of.enemies
        };
        (!is_way_up, measure)
    });
    all
}

fn advised_level(view: &View<'_>, (gate, of): (Id, Id)) -> i64 {
    view.content.gates[gate].advised_level(&view.content.gate_types[of])
}

fn easiest(view: &View<'_>, gates: &[(Id, Id)]) -> (Id, Id) {
    *gates.iter().min_by_key(|&&gate| advised_level(view, gate)).expect("rank E always has an open gate")
}

/// The best gate that the hero has the level for, unless it has just beaten the party.
fn advised_gate(view: &View<'_>) -> (Id, Id) {
    let gates = ambitions(view);
    let failed = view.town.setback.filter(|it| it.attempt == view.town.attempts()).map(|it| it.gate);
    let suits =
        |&gate: &(Id, Id)| advised_level(view, gate) <= view.town.level().into() && Some(gate.0) != failed;
    gates.iter().copied().find(suits).unwrap_or_else(|| easiest(view, &gates))
}

/// The best gate that the party clears in its head. The way up is worth a risk, since items are not rehearsed.
fn rehearsed_gate(view: &View<'_>, dice: &mut Stream) -> (Id, Id) {
    let View { content, town, .. } = *view;
    let (gates, reaction) = (ambitions(view), Style::Expert.reaction(content));
    let mut clears = |gate| rehearse(content, town, gate, reaction, dice).bout.stage == Stage::Cleared;
    let thinkable =
        |&(_, &gate): &(usize, &(Id, Id))| advised_level(view, gate) * 3 <= i64::from(town.level()) * 4 + 6;
    let found = gates.iter().enumerate().filter(thinkable).find(|&(place, &gate)| match place {
        0 => (0..3).any(|_| clears(gate)),
        _ => (0..2).all(|_| clears(gate)),
    });
    found.map_or_else(|| easiest(view, &gates), |(_, &gate)| gate)
}
