//! The arena's own words for tooltips.

use reliquary_effects::{Describer, NoSpecial, Status, Wording};
use reliquary_pack::Id;

use super::{Bearers, Content, Perks, Relic, Tier};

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

impl Content {
    /// Words effects at one star, or with `None` at all.
    pub(crate) fn words(&self, star: Option<u8>) -> Describer<'_, NoSpecial> {
        Describer::new(self, star)
    }

    pub(crate) fn tier_text(&self, tier: &Tier) -> String {
        let words = self.words(None);
        let members = tier.members.iter().map(|bundle| words.bundle(bundle).join(" "));
        let team = tier.team.iter().map(|bundle| format!("Every unit: {}", words.bundle(bundle).join(" ")));
        let turrets = tier.turrets.iter().map(|turrets| {
            format!("{} × {}, which you can place.", turrets.count, self.creatures[turrets.creature].name)
        });
        members.chain(team).chain(turrets).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn relic_text(&self, relic: &Relic) -> Vec<String> {
        let bearers = match relic.to {
            Bearers::All => "Every unit",
            Bearers::Melee => "Melee units",
            Bearers::Ranged => "Ranged units",
            Bearers::FrontRow => "Units that start in your front row",
            Bearers::BackRow => "Units that start in your back row",
            Bearers::Cheap => "Units that cost 1 or 2",
            Bearers::Costliest => "The unit with the most gold in it",
            Bearers::ThreeStar => "Three-star units",
        };
        let grants = relic
            .grants
            .iter()
            .map(|bundle| format!("{bearers}: {}", self.words(None).bundle(bundle).join(" ")));
        let Perks { gold, xp, interest, mend, kinship } = relic.perks;
        let perks = [
            (gold, format!("+{gold} gold after each round.")),
            (xp, format!("+{xp} XP after each round.")),
            (interest, format!("Interest can go {interest} gold higher.")),
            (mend, format!("Each win restores {mend} of your HP, up to {}.", self.rules.start.hp)),
            (kinship, format!("Your largest origin counts {kinship} more.")),
        ];
        grants.chain(perks.into_iter().filter(|(size, _)| *size > 0).map(|(_, text)| text)).collect()
    }
}
