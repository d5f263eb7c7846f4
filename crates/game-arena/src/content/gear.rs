//! Items: the basics and tier-1 items as they are written, and the whole tree that follows from them.

use reliquary_combat::{Book, Key};
use reliquary_effects::{Bundle, Fixed, Modifiers, NoSpecial};
use reliquary_items::Recipes;
use reliquary_pack::{Catalog, Id, Reader};
use schemars::JsonSchema;
use serde::Deserialize;

use super::rules::Items;

/// An item that monsters drop.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Basic {
    name: String,
    art: String,
    stats: ItemStats,
}

#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct ItemStats {
    #[serde(default, deserialize_with = "Modifiers::figures")]
    add: Modifiers,
    #[serde(default)]
    boost: Modifiers,
}

/// A tier-1 item.
#[derive(Debug, Clone, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Crafted {
    name: String,
    /// The two basics that make it.
    basics: [Id; 2],
    art: String,
    /// The first word of the tier-2 items that it is the base of.
    prefix: String,
    /// The second word of those that it is the catalyst of.
    suffix: String,
    effect: Bundle,
}

/// An item of any tier.
#[derive(Debug, Clone)]
pub(crate) struct Item {
    pub(crate) name: String,
    pub(crate) art: String,
    pub(crate) tier: u8,
    /// What it is made of, the base first.
    pub(crate) parts: Option<[Id; 2]>,
    pub(crate) stats: Bundle,
    pub(crate) effects: Vec<Key>,
}

fn blend(parts: [(&Item, Fixed); 2]) -> Bundle {
    let sum = |of: fn(&Bundle) -> &Modifiers| {
        let shares =
            parts.iter().flat_map(|&(item, share)| of(&item.stats).iter().map(move |one| (one, share)));
        shares.map(|((stat, value), share)| (stat, value * share)).collect()
    };
    let mut stats = Bundle::default();
    (stats.add, stats.boost) = (sum(|stats| &stats.add), sum(|stats| &stats.boost));
    stats
}

/// Every item, and the recipes between them.
pub(super) fn forge(
    reader: &mut Reader,
    rules: &Items,
    basics: Catalog<Basic>,
    crafted: Catalog<Crafted>,
    book: &mut Book<NoSpecial>,
) -> (Catalog<Item>, Recipes) {
    let basics: Catalog<Item> = (basics.into_iter())
        .map(|(id, Basic { name, art, stats: ItemStats { add, boost } })| {
            let mut stats = Bundle::default();
            (stats.add, stats.boost) = (add, boost);
            (id, Item { name, art, tier: 0, parts: None, stats, effects: Vec::new() })
        })
        .collect();
    let first: Vec<(Id, Item)> = (crafted.iter())
        .map(|(id, item)| {
            let stats = blend(item.basics.map(|basic| (&basics[basic], rules.crafted_share)));
            let effects = vec![book.add_bundle(format!("item.{id}"), &item.name, &item.effect)];
            let (name, art) = (item.name.clone(), format!("{} rank3", item.art));
            (id, Item { name, art, tier: 1, parts: Some(item.basics), stats, effects })
        })
        .collect();

    let written: Vec<_> = crafted.values().collect();
    let mut items: Vec<_> = basics.into_iter().chain(first.iter().cloned()).collect();
    for (index, (base_id, base)) in first.iter().enumerate() {
        for offset in &rules.catalysts {
            let other = (index + usize::from(*offset)) % first.len();
            let (catalyst_id, catalyst) = &first[other];
            let name = format!("{} {}", written[index].prefix, written[other].suffix);
            let words =
                name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
            let id = words.collect::<Vec<_>>().join("_").parse();
            let Ok(id) = id.or_else(|_| format!("tier2_{index}_{other}").parse()) else { continue };
            // It looks like its suffix, with its base as an emblem.
            let emblem = written[index].art.split_whitespace().next().unwrap_or_default();
            let item = Item {
                name,
                art: format!("{} {emblem} rank4", written[other].art),
                tier: 2,
                parts: Some([*base_id, *catalyst_id]),
                stats: blend([(base, rules.base_share), (catalyst, rules.catalyst_share)]),
                effects: [base.effects.as_slice(), &catalyst.effects].concat(),
            };
            items.push((id, item));
        }
    }

    let mut recipes = Recipes::default();
    let mut seen = std::collections::BTreeSet::new();
    for (id, item) in &items {
        let Some([base, other]) = item.parts else {
            seen.insert(*id);
            continue;
        };
        let (name_path, recipe_path) = match item.tier {
            1 => (format!("items.{id}"), format!("items.{id}.basics")),
            _ => (format!("items.{base}.prefix"), "rules.items.catalysts".to_owned()),
        };
        if let Some(made) = recipes.add(base, other, *id) {
            reader.error(recipe_path, format_args!("{base} and {other} already make {made}"));
        } else {
            reader.require(seen.insert(*id), name_path, format_args!("two items would have the id {id}"));
        }
    }
    (items.into_iter().collect(), recipes)
}
