//! Bots, what the lab records, and audits.

mod audit;
mod casual;
mod expert;
mod invariants;
mod playout;
mod tactics;

use reliquary_combat::Outline;
use reliquary_game_api::{Audit, Bot, Evidence, Record, Sight, Step, Study};
use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};

use crate::{
    Realms,
    command::Command,
    content::Content,
    event::Event,
    fight::Formulas,
    journey::{Journey, Phase, State},
};

/// How many rematches in a realm the listed variants `farmer:N` insist on.
const FARMS: [u32; 5] = [1, 2, 5, 15, 50];

/// A way of playing, once the class is chosen.
trait Style: Send {
    fn decide(&mut self, content: &Content, journey: &Journey, dice: &mut Stream) -> Command;
}

struct Player<S> {
    /// Without one, any class.
    class: Option<Id>,
    style: S,
}

impl<S: Style> Bot<Realms> for Player<S> {
    fn decide(&mut self, sight: &Sight<'_, Realms>, dice: &mut Stream) -> Step<Command> {
        let view = sight.view();
        Step::Command(match (view.journey, self.class) {
            (Some(journey), _) => self.style.decide(view.content, journey, dice),
            (None, Some(class)) => Command::Choose { class },
            (None, None) => dice.pick(&view.legal()).copied().unwrap_or(Command::Continue {}),
        })
    }
}

impl Study for Realms {
    const PROGRESS: &'static str = "floor";

    fn bots(content: &Content) -> Vec<String> {
        let variants = |style: &'static str| {
            [style.to_owned()]
                .into_iter()
                .chain(content.classes.ids().map(move |class| format!("{style}:{class}")))
        };
        variants("casual")
            .chain(variants("expert"))
            .chain(FARMS.map(|count| format!("farmer:{count}")))
            .collect()
    }

    fn bot(content: &Content, name: &str) -> Option<Box<dyn Bot<Self>>> {
        let (style, variant) =
            name.split_once(':').map_or((name, None), |(style, variant)| (style, Some(variant)));
        if style == "farmer" {
            return Some(Box::new(Player {
                class: None,
                style: expert::Expert::farming(variant?.parse().ok()?),
            }));
        }
        let class = match variant {
            Some(class) => Some(content.classes.ids().find(|id| *id == class)?),
            None => None,
        };
        match style {
            "casual" => Some(Box::new(Player { class, style: casual::Casual })),
            "expert" => Some(Box::new(Player { class, style: expert::Expert::default() })),
            _ => None,
        }
    }

    fn violations(content: &Content, state: &State) -> Vec<String> {
        state.journey.as_ref().map(|journey| invariants::violations(content, journey)).unwrap_or_default()
    }

    fn record(content: &Content, state: &State) -> Record {
        let mut record = Record::default();
        let Some(journey @ Journey { hero, deeds, realm, .. }) = &state.journey else { return record };
        record.progress = journey.floors_cleared();
        record.metrics = vec![
            ("level", hero.experience.level.into()),
            ("moves_known", hero.known.len() as f64),
            ("rematches", deeds.rematches.into()),
            ("turns", deeds.turns.into()),
            ("gold_left", hero.gold.into()),
        ];
        record.picks = vec![("class", content.classes[hero.class].name.clone())];
        record.picks.extend(
            realm.rooms[realm.lair()].foe.map(|boss| ("boss", content.monsters[boss.monster].name.clone())),
        );
        record.picks.extend(hero.skills(content).map(|skill| ("move", skill.spec.name.clone())));
        record.picks.extend(hero.gear.values().map(|&item| ("item", content.items[item].name.clone())));
        record.timelines =
            vec![("hp_percent", deeds.floors.iter().map(|floor| floor.hp_percent.into()).collect())];
        record.fights = (1..)
            .zip(&deeds.floors)
            .filter(|(_, floor)| floor.fought)
            .map(|(floor, _)| (floor, true))
            .collect();
        if let Phase::Fallen(duel) = &journey.phase {
            record.killer = Some(content.monsters[duel.foe.monster].name.clone());
            record.fights.push((journey.floor(), false));
        }
        record
    }

    fn outline(content: &Content) -> Option<Outline> {
        Some(Outline::of::<Formulas>(&content.book))
    }

    fn evidence(event: Event) -> Option<Evidence> {
        match event {
            Event::Combat(event) => Some(Evidence::Combat(0, event)),
            Event::FightBegan { .. } | Event::ItemUsed { .. } => Some(Evidence::NewBattle),
            _ => None,
        }
    }

    fn audits(content: &Content) -> Vec<Audit> {
        audit::audits(content)
    }
}
