//! The last few things that happened in a gate, as events and ids. It is saved, so it survives a reload.

use std::collections::VecDeque;

use reliquary_combat::{Logged, Slot};
use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

use super::{Bout, Event, Name};

const LINES_KEPT: usize = 40;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(crate) struct Log(VecDeque<Line>);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Line {
    pub(crate) number: u32,
    pub(crate) entry: LogEntry,
    /// Who was in the slots that the entry speaks of, since a slot goes to another when its fighter leaves.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) names: Vec<(Slot, Name)>,
}

/// What a line tells. Most stand for the event of their name.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum LogEntry {
    /// What this member says on entering a gate.
    Cry(Id),
    WaveBegan {
        wave: u32,
    },
    Combat(Logged),
    Interrupted {
        source: Slot,
        target: Slot,
        cancelled: Id,
    },
    Extraction {
        source: Slot,
        target: Slot,
        chance: i64,
        success: bool,
    },
    WaveCleared {
        boss: bool,
    },
    Defeated {
        timed_out: bool,
    },
    /// A line from a save of format 1, which kept its words.
    Written {
        sentence: String,
        working: Option<String>,
    },
}

impl LogEntry {
    /// What the log keeps of an event, unless that gets no line.
    fn of(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Combat(ref event) => match Logged::of(event)? {
                // What a skill does names the skill, so its use needs no line of its own.
                Logged::Cast { .. } => return None,
                Logged::StatusApplied { renewed: true, .. } | Logged::StatusEnded { .. } => return None,
                logged => Self::Combat(logged),
            },
            Event::WaveBegan { wave } => Self::WaveBegan { wave },
            Event::Interrupted { source, target, move_id, .. } => {
                Self::Interrupted { source, target, cancelled: move_id }
            }
            Event::Extraction { source, target, chance, success, .. } => {
                Self::Extraction { source, target, chance, success }
            }
            Event::WaveCleared { boss } => Self::WaveCleared { boss },
            Event::Defeated { timed_out } => Self::Defeated { timed_out },
            _ => return None,
        })
    }

    /// The fighters that it speaks of.
    fn fighters(&self) -> Vec<Slot> {
        match *self {
            Self::Combat(ref logged) => logged.fighters().collect(),
            Self::Interrupted { source, target, .. } | Self::Extraction { source, target, .. } => {
                vec![source, target]
            }
            Self::Cry(_)
            | Self::WaveBegan { .. }
            | Self::WaveCleared { .. }
            | Self::Defeated { .. }
            | Self::Written { .. } => Vec::new(),
        }
    }
}

impl Log {
    /// The lines, the oldest first.
    pub(crate) fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.0.iter()
    }

    pub(super) fn note_cry(&mut self, member: Id) {
        self.write(LogEntry::Cry(member), Vec::new());
    }

    pub(crate) fn record(&mut self, bout: &Bout, event: &Event) {
        let Some(entry) = LogEntry::of(event) else { return };
        let named = |who| Some((who, bout.get(who)?.name.clone()));
        let names = entry.fighters().into_iter().filter_map(named).collect();
        self.write(entry, names);
    }

    fn write(&mut self, entry: LogEntry, names: Vec<(Slot, Name)>) {
        let number = self.0.back().map_or(1, |last| last.number.wrapping_add(1));
        if self.0.len() == LINES_KEPT {
            self.0.pop_front();
        }
        self.0.push_back(Line { number, entry, names });
    }
}
