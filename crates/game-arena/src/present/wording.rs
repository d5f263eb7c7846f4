//! The arena's own words for tooltips.

use reliquary_economy::Gold;
use reliquary_effects::{Bundle, Describer, NoSpecial, Status, Wording};
use reliquary_pack::Id;

use crate::content::{Bearers, Content, Perks, Relic, TICK_MS, Tier};

impl Wording<NoSpecial> for Content {
    fn status(&self, id: Id) -> Option<&Status> {
        self.statuses.get(id)
    }

    fn creature(&self, id: Id) -> String {
        self.creatures[id].name.clone()
    }

    fn special(&self, special: &NoSpecial, _: &str, _: Option<u8>) -> String {
        match *special {}
    }
}

/// Words effects at one star, or with `None` at all of them.
pub(super) fn describer(content: &Content, star: Option<u8>) -> Describer<'_, NoSpecial> {
    Describer::new(content, star)
}

/// A time in a fight: "12.3 s".
pub(super) fn seconds(ticks: u32) -> String {
    format!("{:.1} s", f64::from(ticks * TICK_MS) / 1000.0)
}

fn paragraph(content: &Content, bundle: &Bundle) -> String {
    describer(content, None).bundle(bundle).join(" ")
}

pub(super) fn tier(content: &Content, tier: &Tier) -> String {
    let mut parts = Vec::new();
    if let Some(members) = &tier.members {
        parts.push(paragraph(content, members));
    }
    if let Some(team) = &tier.team {
        parts.push(format!("Every unit: {}", paragraph(content, team)));
    }
    if let Some(turrets) = &tier.turrets {
        let name = &content.creatures[turrets.creature].name;
        parts.push(format!("{} × {name}, which you can place.", turrets.count));
    }
    parts.join(" ")
}

pub(super) fn relic(content: &Content, relic: &Relic) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(grants) = &relic.grants {
        lines.push(format!("{}: {}", bearers(relic.to), paragraph(content, grants)));
    }
    lines.extend(perks(content, relic.perks));
    lines
}

fn bearers(bearers: Bearers) -> &'static str {
    match bearers {
        Bearers::All => "Every unit",
        Bearers::Melee => "Melee units",
        Bearers::Ranged => "Ranged units",
        Bearers::FrontRow => "Units that start in your front row",
        Bearers::BackRow => "Units that start in your back row",
        Bearers::Cheap => "Units that cost 1 or 2",
        Bearers::Costliest => "The unit with the most gold in it",
        Bearers::ThreeStar => "Three-star units",
    }
}

fn perks(content: &Content, perks: Perks) -> impl Iterator<Item = String> {
    let Perks { gold, xp, interest, mend, kinship } = perks;
    let full_hp = content.rules.start.hp;
    let lines = [
        (gold > Gold::ZERO).then(|| format!("+{gold} gold after each round.")),
        (xp > 0).then(|| format!("+{xp} XP after each round.")),
        (interest > Gold::ZERO).then(|| format!("Interest can go {interest} gold higher.")),
        (mend > 0).then(|| format!("Each win restores {mend} of your HP, up to {full_hp}.")),
        (kinship > 0).then(|| format!("Your largest origin counts {kinship} more.")),
    ];
    lines.into_iter().flatten()
}
