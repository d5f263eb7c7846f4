//! A bot at the controls of a run.

use reliquary_rng::Stream;

use crate::{Bot, Game, Refusal, Sight, Sink, Step, Study, find_bot, play};

/// A bot with dice of its own.
pub struct Player<G: Game> {
    bot: Box<dyn Bot<G>>,
    dice: Stream,
}

/// A step that a bot chose, and the rules refused.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Illegal<C> {
    /// What it chose.
    pub step: Step<C>,
    /// Why that is not allowed.
    pub refusal: Refusal,
}

impl<G: Study> Player<G> {
    /// The bot of this name, as [`find_bot`] knows it.
    pub fn new(content: &G::Content, name: &str, dice: Stream) -> Option<Self> {
        Some(Self { bot: find_bot(content, name)?, dice })
    }

    /// The step that it would take.
    pub fn decide(&mut self, content: &G::Content, state: &G::State) -> Step<G::Command> {
        self.bot.decide(&Sight::new(content, state), &mut self.dice)
    }

    /// Takes one step, and returns it.
    pub fn step(
        &mut self,
        content: &G::Content,
        state: &mut G::State,
        sink: &mut Sink<G::Event>,
    ) -> Result<Step<G::Command>, Illegal<G::Command>> {
        let step = self.decide(content, state);
        match play::<G>(content, state, &step, sink) {
            Ok(()) => Ok(step),
            Err(refusal) => Err(Illegal { step, refusal }),
        }
    }

    /// Plays until the run is won or lost, or `stops` says so, which is asked before each step. Returns the steps.
    pub fn play_until(
        &mut self,
        content: &G::Content,
        state: &mut G::State,
        mut stops: impl FnMut(&G::State) -> bool,
    ) -> Result<Vec<Step<G::Command>>, Illegal<G::Command>> {
        let mut steps = Vec::new();
        while !G::pace(state).is_over() && !stops(state) {
            steps.push(self.step(content, state, &mut Sink::off())?);
        }
        Ok(steps)
    }
}
