//! The words that tooltips need from this game.

use reliquary_effects::{Describer, Fixed, Stat, Status, Wording};
use reliquary_pack::Id;

use crate::content::{Content, Special};

impl Content {
    pub(super) fn describer(&self) -> Describer<'_, Special> {
        Describer::new(self, Some(1))
    }
}

impl Wording<Special> for Content {
    fn status(&self, id: Id) -> Option<&Status<Special>> {
        self.statuses.get(id)
    }

    fn creature(&self, id: Id) -> String {
        self.monsters[id].name.clone()
    }

    fn special(&self, special: &Special, target: &str, _: Option<u8>) -> String {
        let shadows = &self.rules.shadows;
        let bar = if target == "itself" { "its own bar".into() } else { format!("the bar of {target}") };
        match *special {
            Special::Bar(share) if share < Fixed::ZERO => {
                format!("sets back {bar} by {}", (-share).as_percent())
            }
            Special::Bar(share) => format!("fills {bar} by {}", share.as_percent()),
            Special::Stamina(amount) if amount < Fixed::ZERO => {
                format!("drains {} stamina from {target}", -amount)
            }
            Special::Stamina(amount) if target == "itself" => format!("gains {amount} stamina"),
            Special::Stamina(amount) => format!("gives {target} {amount} stamina"),
            Special::Interrupt => format!("interrupts any heavy move by {target}"),
            Special::Extract => format!(
                "tries to store {target}, a slain enemy, as a shadow, which rises at once if there is room ({} \
                 chance, {} for a boss, {} more if it died with {}; {} attempts for each)",
                shadows.chance,
                shadows.boss_chance,
                shadows.mark_bonus,
                self.statuses[shadows.mark].name,
                shadows.attempts,
            ),
            Special::Raise => {
                format!("summons the first stored shadow (up to {} at a time)", shadows.fielded)
            }
            Special::Swarm => format!("makes every shadow attack {target} at once"),
        }
    }

    fn stat(&self, stat: Stat) -> &str {
        match stat {
            Stat::Attack => "attack",
            Stat::Armour => "defence",
            Stat::Power => "skill power",
            Stat::Speed => "bar speed",
            Stat::SummonPower => "shadow strength",
            Stat::Omnivamp => "life steal",
            Stat::Pierce => "defence ignored",
            _ => stat.name(),
        }
    }
}
