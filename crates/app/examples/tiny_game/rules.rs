//! The rules: trade blows with an ogre, and drink a potion at the right time.

use reliquary_game_api::{Game, Pace, Poster, Refusal, Sink};
use reliquary_pack::{Pack, Reader};
use reliquary_rng::{Dice, Stream};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) struct Standoff;

pub(crate) struct Content {
    pub(crate) poster: Poster,
    pub(crate) rules: Rules,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub(crate) hp: u16,
    pub(crate) strike: u16,
    pub(crate) potions: u16,
    pub(crate) potion_heals: u16,
    pub(crate) ogre_hp: u16,
    pub(crate) ogre_blow: u16,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct State {
    pub(crate) table: Table,
    dice: Stream,
}

/// All of the state but the dice.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Table {
    pub(crate) turn: u32,
    pub(crate) hp: u16,
    pub(crate) potions: u16,
    pub(crate) ogre_hp: u16,
}

#[derive(Serialize)]
pub(crate) struct View<'a> {
    #[serde(skip)]
    pub(crate) content: &'a Content,
    #[serde(flatten)]
    pub(crate) table: Table,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "do", rename_all = "snake_case")]
pub(crate) enum Command {
    Strike,
    Drink,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub(crate) enum Event {
    Struck { by: &'static str, target: &'static str, amount: u16 },
}

impl Table {
    pub(crate) fn pace(self) -> Pace {
        match (self.hp, self.ogre_hp) {
            (0, _) => Pace::Lost,
            (_, 0) => Pace::Won,
            _ => Pace::Waiting,
        }
    }

    pub(crate) fn check(self, command: &Command) -> Result<(), Refusal> {
        match command {
            _ if self.pace() != Pace::Waiting => Err(Refusal::new("The fight is over.")),
            Command::Drink if self.potions == 0 => Err(Refusal::new("You have no potions left.")),
            _ => Ok(()),
        }
    }
}

impl Game for Standoff {
    const ID: &'static str = "standoff";

    type Content = Content;
    type State = State;
    type Command = Command;
    type Event = Event;
    type View<'a> = View<'a>;

    fn pack() -> Pack {
        Pack::embedded([
            ("poster.yaml", include_str!("poster.yaml")),
            ("rules.yaml", include_str!("rules.yaml")),
        ])
    }

    fn load(reader: &mut Reader) -> Option<Content> {
        let (poster, rules) = (reader.file("poster"), reader.file::<Rules>("rules")?);
        reader.require(rules.ogre_blow > 0, "rules.ogre_blow", "must be 1 or more");
        Some(Content { poster: poster?, rules })
    }

    fn start(Content { rules, .. }: &Content, seed: u64) -> State {
        let table = Table { turn: 0, hp: rules.hp, potions: rules.potions, ogre_hp: rules.ogre_hp };
        State { table, dice: Stream::new(seed, "ogre") }
    }

    fn check(_: &Content, state: &State, command: &Command) -> Result<(), Refusal> {
        state.table.check(command)
    }

    fn apply(Content { rules, .. }: &Content, state: &mut State, command: &Command, sink: &mut Sink<Event>) {
        let State { table, dice } = state;
        table.turn = table.turn.saturating_add(1);
        match command {
            Command::Strike => {
                table.ogre_hp = table.ogre_hp.saturating_sub(rules.strike);
                sink.emit(|| Event::Struck { by: "knight", target: "ogre", amount: rules.strike });
            }
            Command::Drink => {
                table.potions -= 1;
                table.hp = table.hp.saturating_add(rules.potion_heals).min(rules.hp);
            }
        }
        if table.ogre_hp > 0 {
            let amount = 1 + dice.below(rules.ogre_blow.into()) as u16;
            table.hp = table.hp.saturating_sub(amount);
            sink.emit(|| Event::Struck { by: "ogre", target: "knight", amount });
        }
    }

    fn pace(state: &State) -> Pace {
        state.table.pace()
    }

    fn legal(_: &Content, state: &State) -> Vec<Command> {
        [Command::Strike, Command::Drink]
            .into_iter()
            .filter(|command| state.table.check(command).is_ok())
            .collect()
    }

    fn view<'a>(content: &'a Content, state: &'a State) -> View<'a> {
        View { content, table: state.table }
    }
}
