//! The last few things that happened, in sentences. It is saved with the fight, so it survives a reload.

use std::collections::VecDeque;

use reliquary_combat::Event as Combat;
use reliquary_game_api::stagecraft::working;
use serde::{Deserialize, Serialize};

use super::{Bout, Delve};
use crate::event::Event;

const LINES_KEPT: usize = 40;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Log(VecDeque<Line>);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Line {
    pub(crate) number: u32,
    pub(crate) sentence: String,
    /// The arithmetic behind the sentence's number.
    pub(crate) working: Option<String>,
}

impl Log {
    fn write(&mut self, sentence: String, working: Option<String>) {
        let number = self.0.back().map_or(1, |last| last.number.wrapping_add(1));
        if self.0.len() == LINES_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(Line { number, sentence, working });
    }

    pub(super) fn record(&mut self, bout: &Bout, event: &Event) {
        let name = |who| bout.name(who).to_owned();
        let sentence = match event {
            // What a skill does names the skill, so its use needs no line of its own.
            Event::Combat(Combat::Cast { .. }) => return,
            Event::Combat(event @ Combat::Healed { target, cause, amount, .. }) if cause.id == "rest" => {
                return self.write(format!("{} rests for {amount} HP.", name(*target)), working(event));
            }
            Event::Combat(event) => {
                return event.sentence(&name).into_iter().for_each(|line| self.write(line, working(event)));
            }
            Event::WaveBegan { wave } => format!("Wave {wave} begins."),
            Event::Interrupted { source, target, cancelled } => {
                format!("{} interrupts {}'s {cancelled}.", name(*source), name(*target))
            }
            Event::Extraction { source, target, chance, success, .. } => {
                let verb = if *success { "extracts" } else { "fails to extract" };
                format!("{} {verb} the shadow of {} ({chance}% chance).", name(*source), name(*target))
            }
            Event::WaveCleared { boss: true } => "The gate is cleared.".into(),
            Event::WaveCleared { .. } => "The wave is beaten.".into(),
            Event::Defeated { timed_out: true } => "The gate closes, and throws the party out.".into(),
            Event::Defeated { .. } => "The party is down.".into(),
            _ => return,
        };
        self.write(sentence, None);
    }
}

impl Delve {
    /// Starts to keep a log, and to report events.
    pub(crate) fn keep_log(&mut self) {
        self.log.get_or_insert_default();
    }

    pub(crate) fn note(&mut self, sentence: String) {
        if let Some(log) = &mut self.log {
            log.write(sentence, None);
        }
    }

    /// The log, the oldest line first.
    pub(crate) fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.log.iter().flat_map(|log| &log.0)
    }
}
