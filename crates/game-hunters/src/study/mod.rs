//! Bots, what the lab records of a campaign, and audits of the content.

pub(crate) mod audits;
mod errands;
mod fighting;
mod invariants;
pub(crate) mod liveness;
pub(crate) mod reach;
pub(crate) mod rehearsal;

use reliquary_combat::Outline;
use reliquary_game_api::{Audit, Bot, Evidence, Pace, Record, Sight, Step, Study};
use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};

use crate::{
    Hunters,
    command::Command,
    content::{Content, Rank},
    delve::Referee,
    event::Event,
    run::Run,
};

/// How well a bot plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Style {
    /// Goes by the advised levels, keeps its first party, and fights as its class's mode would.
    Casual,
    /// Rehearses gates and hard turns with dice of its own, and courts every member for their quests.
    Expert,
}

impl Style {
    /// How many ticks it looks at a decision window before it acts.
    fn reaction(self, content: &Content) -> u32 {
        let lab = &content.rules.lab;
        let ms = if self == Self::Expert { lab.expert_reaction_ms } else { lab.casual_reaction_ms };
        content.rules.fight.ticks(ms.into()).max(1)
    }
}

/// It remembers nothing: even its reaction delay is read from the window's age.
struct Player {
    style: Style,
    class: Option<Id>,
}

impl Bot<Hunters> for Player {
    fn decide(&mut self, sight: &Sight<'_, Hunters>, dice: &mut Stream) -> Step<Command> {
        let view = sight.view();
        let content = view.content;
        match view.scan() {
            Some(scan) => fighting::step(&view, scan, self.style, sight.pace() == Pace::Running, dice),
            None if view.town.hunters.is_empty() => {
                let classes = Vec::from_iter(content.classes.ids());
                let class = self.class.unwrap_or_else(|| classes[dice.below(classes.len() as u64) as usize]);
                Step::Command(Command::Create { name: content.rules.start.name.clone(), class })
            }
            None if view.town.is_celebrating() => Step::Command(Command::PlayOn {}),
            None => Step::Command(errands::next(&view, self.style, dice)),
        }
    }
}

impl Study for Hunters {
    const PROGRESS: &'static str = "rank";

    fn bots(content: &Content) -> Vec<String> {
        let specialists = content.classes.ids().map(|class| format!("expert:{class}"));
        ["casual".into(), "expert".into()].into_iter().chain(specialists).collect()
    }

    fn bot(content: &Content, name: &str) -> Option<Box<dyn Bot<Self>>> {
        let (style, class) = match name.split_once(':') {
            None if name == "casual" => (Style::Casual, None),
            None if name == "expert" => (Style::Expert, None),
            Some(("expert", class)) => (Style::Expert, Some(content.classes.ids().find(|id| *id == class)?)),
            _ => return None,
        };
        Some(Box::new(Player { style, class }))
    }

    fn hopeless(content: &Content, run: &Run) -> bool {
        !run.town.has_won() && run.town.attempts() >= content.rules.lab.attempts.into()
    }

    fn record(content: &Content, run: &Run) -> Record {
        let (town, history) = (&run.town, &run.town.history);
        let ticks: u64 = history.iter().map(|stint| stint.ticks).sum();
        let mut record = Record::default();
        record.progress = town.ranks.into();
        record.metrics = vec![
            ("gate_attempts", town.attempts().into()),
            ("gates_failed", history.iter().map(|stint| f64::from(stint.failures)).sum()),
            ("level", town.level().into()),
            ("quests_finished", town.finished_quests.len() as f64),
            ("minutes_fighting", ticks as f64 * f64::from(content.rules.fight.tick_ms) / 60_000.0),
        ];
        record.killer =
            town.setback.filter(|_| !town.has_won()).map(|it| content.gates[it.gate].name.clone());
        if let Some(hero) = town.hunters.first() {
            record.picks.push(("class", content.classes[hero.class].name.clone()));
            record
                .picks
                .extend(hero.gear.values().map(|&item| ("equipment", content.items[item].name.clone())));
        }
        let ended = history.iter().filter(|stint| stint.ranks < town.ranks);
        let so_far = ended.clone().scan(0, |attempts, stint| {
            *attempts += i64::from(stint.attempts);
            Some(*attempts)
        });
        record.timelines = vec![
            ("level", ended.map(|stint| stint.level.into()).collect()),
            ("gate_attempts", so_far.collect()),
        ];
        for stint in history {
            let rank = Rank::after(stint.ranks) as u32 + 1;
            record.fights.extend((0..stint.attempts).map(|attempt| (rank, attempt >= stint.failures)));
        }
        record
    }

    fn outline(content: &Content) -> Option<Outline> {
        Some(Outline::of::<Referee<'_>>(&content.book))
    }

    fn evidence(event: Event) -> Option<Evidence> {
        match event {
            Event::WaveBegan { wave: 1 } => Some(Evidence::NewBattle),
            Event::Combat(event) => Some(Evidence::Combat(0, event)),
            _ => None,
        }
    }

    fn audits(content: &Content) -> Vec<Audit> {
        let mut all = audits::counts(content);
        all.extend([reach::audit(content), liveness::audit(content)]);
        all
    }

    fn violations(content: &Content, run: &Run) -> Vec<String> {
        invariants::violations(content, run)
    }
}
