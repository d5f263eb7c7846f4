//! Players that see only the view.
//!
//! They remember nothing. The reaction delay is counted from what the view shows, which is the tick of the last
//! order and the age of each warning, so it holds just as well when every hint comes from a new bot.

mod footwork;
mod shopping;
mod timing;

use reliquary_game_api::{Bot, MOST_TICKS, Sight, Step};
use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};

use crate::{Siege, command::Command, content::Content};

/// What a variant of a bot leaves undone, or does badly.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Handicap {
    /// It buys nothing.
    Miser,
    /// It never moves.
    Still,
    /// It fires no skill.
    Idle,
    /// It fires each skill and potion as soon as it can.
    Hasty,
    /// It takes four times as long to react.
    Slow,
}

const HANDICAPS: [(&str, Handicap); 5] = [
    ("miser", Handicap::Miser),
    ("still", Handicap::Still),
    ("idle", Handicap::Idle),
    ("hasty", Handicap::Hasty),
    ("slow", Handicap::Slow),
];

#[derive(Debug, Clone, Copy)]
pub(crate) struct Player {
    expert: bool,
    hero: Option<Id>,
    build: Option<Id>,
    handicap: Option<Handicap>,
}

/// Every name: `expert` or `casual`, then a hero if wanted, then a build of that hero's or a handicap.
pub(crate) fn roster(content: &Content) -> Vec<(String, Player)> {
    let mut roster = Vec::new();
    for (skill, expert) in [("casual", false), ("expert", true)] {
        for hero in [None].into_iter().chain(content.heroes.ids().map(Some)) {
            let name = hero.map_or_else(|| skill.to_owned(), |hero| format!("{skill}:{hero}"));
            let plain = Player { expert, hero, build: None, handicap: None };
            roster.push((name.clone(), plain));
            for (build, _) in hero.into_iter().filter(|_| expert).flat_map(|it| content.tactics.builds_of(it))
            {
                roster.push((format!("{name}:{build}"), Player { build: Some(build), ..plain }));
            }
            for (word, handicap) in HANDICAPS.into_iter().filter(|_| expert) {
                roster.push((format!("{name}:{word}"), Player { handicap: Some(handicap), ..plain }));
            }
        }
    }
    roster
}

impl Player {
    fn is(&self, handicap: Handicap) -> bool {
        self.handicap == Some(handicap)
    }

    /// In ticks.
    fn delay(&self, content: &Content) -> u32 {
        let reaction = &content.tactics.reaction;
        let delay = content.ticks(if self.expert { reaction.expert } else { reaction.casual });
        (delay * if self.is(Handicap::Slow) { 4 } else { 1 }).min(MOST_TICKS)
    }
}

impl Bot<Siege> for Player {
    fn decide(&mut self, sight: &Sight<'_, Siege>, dice: &mut Stream) -> Step<Command> {
        let view = sight.view();
        let (content, run) = (view.content, view.run);
        if run.hero.is_none() {
            let any = dice.pick(&Vec::from_iter(content.heroes.ids())).copied();
            return self
                .hero
                .or(any)
                .map_or(Step::Advance(1), |hero| Step::Command(Command::Choose { hero }));
        }
        if !run.offer.is_empty() {
            return Step::Command(Command::Keep { slot: self.choose_card(&view, dice) });
        }
        let (delay, rested) = (self.delay(content), run.tick - run.last_order);
        if rested < delay {
            return Step::Advance(delay - rested);
        }
        let hero = footwork::Standing::of(&view);
        let plan = if self.is(Handicap::Still) { None } else { self.plan(&view, &hero, delay) };
        let walk = |plan: footwork::Plan| Command::Move { to: plan.to };
        let order = (plan.filter(|plan| plan.urgent).map(walk))
            .or_else(|| self.fire(&view, &hero))
            .or_else(|| self.buy(&view, dice))
            .or(plan.map(walk));
        order.map_or(Step::Advance(delay), Step::Command)
    }
}
