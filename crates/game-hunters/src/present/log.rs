//! The log of a gate, in sentences.

use reliquary_combat::{Logged, Slot};
use reliquary_effects::{Stat, Wording};
use reliquary_frontend_api::{Kind, Widget};
use reliquary_game_api::stagecraft::{self, log_line};

use crate::{
    content::Content,
    rules::{FightView, Line, LogEntry, Name},
};

/// The log, the newest line first.
pub(super) fn widget(fight: FightView<'_>) -> Widget {
    let content = fight.content;
    let shown = |line: &Line| {
        Some(log_line(format!("line-{}", line.number), sentence(content, line)?, working(content, line)))
    };
    Widget::new(Kind::Log, "").key("log").children(fight.expedition.log_lines().rev().filter_map(shown))
}

/// What a line says. Every line that the rules write says something.
pub(crate) fn sentence(content: &Content, line: &Line) -> Option<String> {
    let name = |who: Slot| match line.names.iter().find(|(slot, _)| *slot == who) {
        Some((_, name)) => name.text(content).into_owned(),
        None => Name::UNKNOWN.into(),
    };
    let rest = &content.book.cause(content.rules.fight.rest.key).id;
    Some(match line.entry {
        LogEntry::Cry(member) => {
            format!("{}: “{}”", content.members[member].name, content.members[member].cry)
        }
        LogEntry::WaveBegan { wave } => format!("Wave {wave} begins."),
        LogEntry::Combat(Logged::Healed { target, ref cause, amount, .. }) if cause == rest => {
            format!("{} rests for {amount} HP.", name(target))
        }
        LogEntry::Combat(ref logged) => logged.sentence(&content.book, &name)?,
        LogEntry::Interrupted { source, target, cancelled } => {
            format!("{} interrupts {}'s {}.", name(source), name(target), content.moves[cancelled].name)
        }
        LogEntry::Extraction { source, target, chance, success } => {
            let verb = if success { "extracts" } else { "fails to extract" };
            format!("{} {verb} the shadow of {} ({chance}% chance).", name(source), name(target))
        }
        LogEntry::WaveCleared { boss: true } => "The gate is cleared.".into(),
        LogEntry::WaveCleared { boss: false } => "The wave is beaten.".into(),
        LogEntry::Defeated { timed_out: true } => "The gate closes, and throws the party out.".into(),
        LogEntry::Defeated { timed_out: false } => "The party is down.".into(),
        LogEntry::Written { ref sentence, .. } => sentence.clone(),
    })
}

/// The arithmetic behind a line's number, if it has one.
pub(crate) fn working(content: &Content, line: &Line) -> Option<String> {
    match &line.entry {
        LogEntry::Combat(logged) => logged.working().map(|working| stagecraft::working(working, content)),
        LogEntry::Written { working, .. } => {
            working.as_ref().map(|written| with_own_stat_names(content, written))
        }
        _ => None,
    }
}

/// Format 1 wrote stats as packs name them, at the end of a term, and its screen showed the game's own words.
fn with_own_stat_names(content: &Content, written: &str) -> String {
    let mut working = written.to_owned();
    for (ending, stat) in [("magic)", Stat::Magic), ("armour)", Stat::Armour)] {
        working = working.replace(ending, &format!("{})", content.stat(stat)));
    }
    working
}
