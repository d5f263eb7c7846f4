//! Crafting: the recipes, and what there is to make them from.

use reliquary_frontend_api::{Kind, Role, Scene, Stage, Widget};
use reliquary_items::Bag;
use reliquary_pack::Id;

use super::{articles, hub::comparison};
use crate::{
    command::Command,
    content::{ItemKind, Recipe},
    view::View,
};

pub(super) fn scene(view: &View<'_>) -> Scene {
    let View { content, town, .. } = *view;
    let can_make = |&(recipe, _): &(Id, &Recipe)| view.allows(&Command::Craft { recipe });
    let kinds = [ItemKind::Weapon, ItemKind::Armour, ItemKind::Accessory, ItemKind::Consumable];
    let tabs =
        kinds.into_iter().zip(["Weapons", "Armour", "Accessories", "Supplies"]).map(|(kind, title)| {
            let shelf = |item: Id| {
                Some(content.items[item].kind).filter(|it| it.is_equipment()).unwrap_or(ItemKind::Consumable)
            };
            let mut recipes: Vec<_> =
                content.recipes.iter().filter(|(_, recipe)| shelf(recipe.makes) == kind).collect();
            // The best that is known comes first, then what is still to be found, nearest first.
            recipes.sort_by_key(|(_, recipe)| {
                let is_known = recipe.blueprint.is_none_or(|blueprint| town.inventory.count(blueprint) > 0);
                (!is_known, if is_known { -i64::from(recipe.gold) } else { recipe.gold.into() })
            });
            let ready = recipes.iter().filter(|it| can_make(it)).count();
            let label = if ready > 0 { format!("{title} ({ready})") } else { title.into() };
            let cards = recipes.into_iter().map(|(id, recipe)| card(view, id, recipe));
            Widget::section(label, [Widget::grid(cards)]).key(format!("tab-{}", title.to_lowercase()))
        });
    let widgets = vec![Widget::new(Kind::Tabs, "").key("recipes").children(tabs)];
    let mut scene = Scene::new("Crafting", &view.theme("forge"), Stage::Panel { widgets });
    let mut shelves = [Bag::default(), Bag::default()];
    for (item, count) in town.inventory.iter() {
        let is_made = content.items[item].kind.is_equipment() || content.items[item].usage.is_some();
        shelves[usize::from(is_made)].add(item, count);
    }
    let shelf =
        |title, bag: &Bag| Widget::section(title, [Widget::row(articles::bag_tiles(content, "held", bag))]);
    let help =
        Widget::text("Point at a recipe to see what it would do for each of the party.").role(Role::Muted);
    let inspector = Widget::new(Kind::Inspector, "").key("inspector").children([help]);
    scene.right = vec![shelf("Materials", &shelves[0]), shelf("In the bag", &shelves[1]), inspector];
    scene
}

fn card(view: &View<'_>, id: Id, recipe: &Recipe) -> Widget {
    let View { content, town, .. } = *view;
    let article = articles::item(content, recipe.makes);
    let needs = recipe.materials.iter().chain(recipe.blueprint.map(|blueprint| (blueprint, 1)));
    let needs = needs.zip(0..).map(|((item, needed), number)| {
        let held = town.inventory.count(item);
        let tile = articles::item_tile(content, format!("need-{id}-{number}"), item)
            .value(format!("{held}/{needed}"));
        tile.role(if held >= needed { Role::Good } else { Role::Bad })
    });
    let label = if recipe.count.get() > 1 { format!("Craft {}", recipe.count) } else { "Craft".into() };
    let craft = Widget::button(format!("craft-{id}"), label).value(format!("{} gold", recipe.gold));
    let craft = view.offer(craft, Command::Craft { recipe: id });
    let craft = if craft.disabled.is_none() { craft.role(Role::Primary) } else { craft };
    let effects = Widget::text(articles::item_effects(content, recipe.makes).join(" "));
    Widget::card(format!("recipe-{id}"), &article.name)
        .art(&article.art)
        .role(article.role)
        .children([effects, Widget::row(needs), craft])
        .detail(article.detail())
        .detail(town.party().filter_map(|hunter| comparison(content, hunter, recipe.makes)))
}
