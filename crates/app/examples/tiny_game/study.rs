//! The bots and audits, which give the game its hints and its place in the lab.

use reliquary_game_api::{Audit, Bot, Record, Sight, Step, Study};
use reliquary_rng::Stream;

use super::rules::{Command, Content, Standoff, State, View};

struct Knight {
    drinks: bool,
}

impl Bot<Standoff> for Knight {
    fn decide(&mut self, sight: &Sight<'_, Standoff>, _: &mut Stream) -> Step<Command> {
        let View { content, table } = sight.view();
        let is_hurt = content.rules.hp - table.hp >= content.rules.potion_heals;
        Step::Command(if self.drinks && is_hurt && table.potions > 0 {
            Command::Drink
        } else {
            Command::Strike
        })
    }
}

impl Study for Standoff {
    const PROGRESS: &'static str = "turn";

    fn bots(_: &Content) -> Vec<String> {
        vec!["casual".into(), "expert".into()]
    }

    fn bot(_: &Content, name: &str) -> Option<Box<dyn Bot<Self>>> {
        matches!(name, "casual" | "expert").then(|| Box::new(Knight { drinks: name == "expert" }) as _)
    }

    fn record(_: &Content, state: &State) -> Record {
        Record {
            progress: state.table.turn,
            killer: (state.table.hp == 0).then(|| "Ogre".into()),
            ..Record::default()
        }
    }

    fn audits(content: &Content) -> Vec<Audit> {
        vec![Audit::new("the ogre can be hurt", (content.rules.strike == 0).then(|| "strike is 0".into()))]
    }
}
