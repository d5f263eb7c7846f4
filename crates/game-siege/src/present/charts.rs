//! The charts of a run that has ended.

use reliquary_frontend_api::{Kind, Role, Series, Widget};

use crate::{
    content::Time,
    rules::{HERO, Minute, SAMPLE_SECONDS, View},
};

/// Reads one figure from a tally.
type Reading = fn(&Minute) -> i64;

/// Each has a scale of its own, since their figures are far apart: a tab, what it shows, and how.
const CHARTS: [(&str, &str, Role, Reading); 5] = [
    ("Gold", "Gold earned", Role::Money, |it| it.gold),
    ("Dealt", "Damage dealt", Role::Physical, |it| it.damage),
    ("Taken", "HP lost", Role::Magic, |it| it.hp_lost),
    ("Danger", "% of HP missing", Role::Bad, |it| it.danger),
    ("Crowd", "Monsters on the lane", Role::Shield, |it| it.crowd),
];

/// The seconds in a step of the charts, and the tally of each step. A short run has short steps.
fn steps(view: &View<'_>) -> (u32, Vec<Minute>) {
    let run = view.run;
    if run.opening.len() < (view.time().seconds / SAMPLE_SECONDS) as usize {
        return (60, run.minutes.clone());
    }
    let hero = view.battle.bars(HERO);
    let end = run.so_far(hero, view.lane.foes().count());
    // An end on the very second of a sample replaces it.
    let before_the_end = view.time().seconds.saturating_sub(1) / SAMPLE_SECONDS;
    let mut earlier = Minute::default();
    let mut tallies = Vec::new();
    for &now in run.opening.iter().take(before_the_end as usize).chain([&end]) {
        tallies.push(Minute {
            gold: now.gold.saturating_sub(earlier.gold),
            damage: now.damage.saturating_sub(earlier.damage),
            hp_lost: now.hp_lost.saturating_sub(earlier.hp_lost),
            ..now
        });
        earlier = now;
    }
    (SAMPLE_SECONDS, tallies)
}

/// Every line starts from nothing at 0:00, and each later point sums up the step that ends there.
pub(super) fn tabs(view: &View<'_>) -> Widget {
    let (seconds, steps) = steps(view);
    let ends = (0..=steps.len() as u32).map(|step| Time { seconds: step * seconds }.min(view.time()));
    let axis = Vec::from_iter(ends.map(|time| time.to_string()));
    let every = if seconds == 60 { "minute by minute".into() } else { format!("every {seconds} seconds") };
    let charts = CHARTS.map(|(tab, label, role, of)| {
        let values = [0.0].into_iter().chain(steps.iter().map(|step| of(step) as f64)).collect();
        let kind = Kind::Chart { axis: axis.clone(), series: vec![Series::new(label, role, values)] };
        let chart =
            Widget::new(kind, format!("{label}, {every}")).key(format!("chart-{}", tab.to_lowercase()));
        Widget::section(tab, [chart]).key(format!("tab-{tab}"))
    });
    Widget::new(Kind::Tabs, "").key("charts").children(charts)
}
