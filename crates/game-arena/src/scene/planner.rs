//! The team planner: pick the units that you are after, see their synergies, and have the shop mark them.

use reliquary_frontend_api::{Action, Role, Scene, Stage, Widget};
use reliquary_pack::Id;

use super::{Side, articles::cost_role, inspect, panels, sending};
use crate::run::{Command, View};

pub(super) fn scene(view: View<'_>, plan: &[Id]) -> Scene {
    let content = view.content;
    let wanted: &Vec<_> = &content.units.ids().filter(|id| plan.contains(id)).collect();
    let costs = (1..=content.rules.shop.copies.len() as u32).map(|cost| {
        let tiles = content.units.iter().filter(|(_, kind)| kind.cost == cost).map(|(unit, kind)| {
            let is_wanted = wanted.contains(&unit);
            let units =
                wanted.iter().copied().filter(|&other| other != unit).chain((!is_wanted).then_some(unit));
            let tile = Widget::entry(format!("plan-{unit}"), &kind.name).art(&kind.art).role(cost_role(cost));
            let tile = tile
                .value(if is_wanted { "✓" } else { "" })
                .marked(is_wanted)
                .detail(inspect::kind(content, unit));
            tile.action(Action::open(Side::Planner { units: units.collect() }))
        });
        Widget::section(format!("{cost} gold"), [Widget::grid(tiles)]).key(format!("cost-{cost}"))
    });
    let mut scene =
        Scene::new("Team planner", &content.poster.theme, Stage::Panel { widgets: costs.collect() });
    scene.top = vec![
        sending(
            Widget::button("save-plan", "Save plan").role(Role::Primary).hotkey("t"),
            view,
            &Command::Plan { units: wanted.clone() },
        ),
        Widget::button("clear-plan", "Clear").action(Action::open(Side::Planner { units: Vec::new() })),
        Widget::button("close", "Cancel").action(Action::Close),
        Widget::heading("Team planner").value(format!("{} chosen. The shop marks them.", wanted.len())),
    ];
    let mut synergies = panels::synergies(
        content,
        &content.count_synergies(wanted.iter().copied(), &view.table.relics),
        wanted,
    );
    synergies.extend(
        wanted.is_empty().then(|| Widget::text("Click units to add them to your plan.").role(Role::Muted)),
    );
    scene.left = vec![Widget::section("Planned synergies", synergies).key("planned")];
    scene.right = vec![panels::inspector(Vec::new())];
    scene
}
