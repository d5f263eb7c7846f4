//! The team planner: pick the units that you are after, see their synergies, and have the shop mark them.

use reliquary_frontend_api::{Action, Role, Scene, Stage, Widget};
use reliquary_pack::Id;

use super::{Side, articles::cost_role, inspect, panels, sending};
use crate::{
    content::TraitKind,
    run::{Command, View},
};

pub(super) fn scene(view: View<'_>, plan: &[Id]) -> Scene {
    let content = view.content;
    let wanted: &Vec<_> = &content.units.ids().filter(|id| plan.contains(id)).collect();
    let origins = content.synergies.iter().filter(|(_, synergy)| synergy.kind == TraitKind::Origin);
    let origins = origins.map(|(origin, synergy)| {
        let mut members: Vec<_> = content.units.iter().filter(|(_, kind)| kind.origin == origin).collect();
        members.sort_by_key(|(_, kind)| kind.cost);
        let tiles = members.into_iter().map(|(unit, kind)| {
            let classes: Vec<_> =
                kind.classes.iter().map(|&id| content.synergies[id].name.as_str()).collect();
            let is_wanted = wanted.contains(&unit);
            let units =
                wanted.iter().copied().filter(|&other| other != unit).chain((!is_wanted).then_some(unit));
            let tile = Widget::entry(format!("plan-{unit}"), &kind.name)
                .art(&kind.art)
                .role(cost_role(kind.cost))
                .children([Widget::text(classes.join(" · "))]);
            let tile = tile
                .value(format!("{}{}", if is_wanted { "✓ " } else { "" }, kind.cost))
                .marked(is_wanted)
                .detail(inspect::kind(content, unit));
            tile.action(Action::open(Side::Planner { units: units.collect() }))
        });
        Widget::section(&synergy.name, [Widget::grid(tiles)]).key(format!("origin-{origin}"))
    });
    let mut scene =
        Scene::new("Team planner", &content.poster.theme, Stage::Panel { widgets: origins.collect() });
    scene.top = vec![
        sending(
            Widget::button("save-plan", "Save plan").role(Role::Primary).hotkey("t"),
            view,
            &Command::Plan { units: wanted.clone() },
        ),
        Widget::button("clear-plan", "Clear").action(Action::open(Side::Planner { units: Vec::new() })),
        Widget::button("close", "Cancel").action(Action::Close),
        Widget::stat("Planned units", wanted.len()),
    ];
    let mut synergies = panels::synergies(
        content,
        &content.count_synergies(wanted.iter().copied(), &view.table.relics),
        wanted,
    );
    synergies.extend(wanted.is_empty().then(|| {
        Widget::text("Click units to add them to your plan. The shop will mark them.").role(Role::Muted)
    }));
    scene.left = vec![Widget::section("Planned synergies", synergies).key("planned")];
    scene.right = vec![panels::inspector(None)];
    scene
}
