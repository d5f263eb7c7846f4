//! Turns commands, and what `combat` reports, into widgets and cues, the same way in every game.

use std::fmt::Display;

use reliquary_combat::{Arithmetic, Bars, Cause, Event, Slot};
use reliquary_effects::{DamageKind, Wording};
use reliquary_frontend_api::{Action, Cue, Kind, Role, Vitals, Widget};
use serde::Serialize;

/// A widget that sends a command, or is disabled with the reason why the game's check refuses it.
pub fn offer(widget: Widget, command: impl Serialize, checked: Result<(), impl Display>) -> Widget {
    widget.action(Action::send(command)).disabled(checked.err())
}

/// The key of a fighter's token.
pub fn token_key(who: Slot) -> String {
    format!("fighter-{}", who.0)
}

/// A token's bars.
pub fn vitals(bars: Bars) -> Vitals {
    Vitals {
        shield: bars.shield as f64,
        mana: bars.mana as f64,
        max_mana: bars.max_mana as f64,
        ..Vitals::new(bars.hp, bars.max_hp)
    }
}

/// The style of a kind of damage.
pub fn damage_role(kind: DamageKind) -> Role {
    match kind {
        DamageKind::Physical => Role::Physical,
        DamageKind::Magic => Role::Magic,
        DamageKind::Pure => Role::Pure,
    }
}

/// The icon of a status on a token.
pub fn status_icon(who: Slot, status: &Cause, stacks: u8) -> Widget {
    let role = if status.harmful { Role::Bad } else { Role::Good };
    let icon = Widget::tile(status_key(who, status), &status.name).art(&status.art).role(role);
    if stacks > 1 { icon.value(stacks) } else { icon }
}

fn status_key(who: Slot, status: &Cause) -> String {
    format!("{}-{}", token_key(who), status.id)
}

/// The cues for what an event does to a fighter. What involves places, such as attacks, areas, moves, summons and
/// revives, is left to the game, which knows its field.
pub fn cues(event: &Event) -> Vec<Cue> {
    let bars = |who: &Slot, bars: &Bars| Cue::Vitals { token: token_key(*who), vitals: vitals(*bars) };
    let word = |who: &Slot, text: &str, role| Cue::Word { token: token_key(*who), text: text.into(), role };
    let number = |who: &Slot, amount: &i64, role, big| Cue::Number {
        token: token_key(*who),
        amount: *amount as f64,
        role,
        big,
    };
    match event {
        Event::Cast { source, cause } => {
            vec![Cue::Cast { token: token_key(*source), name: cause.name.clone(), art: None }]
        }
        Event::Dodged { target, .. } => vec![word(target, "Dodged", Role::Muted)],
        Event::Damaged { amount: 0, .. } => Vec::new(),
        Event::Damaged { target, kind, amount, critical, bars: after, .. } => {
            vec![number(target, amount, damage_role(*kind), *critical), bars(target, after)]
        }
        Event::Healed { target, amount, bars: after, .. } => {
            vec![number(target, amount, Role::Health, false), bars(target, after)]
        }
        Event::Shielded { target, amount, bars: after, .. } => {
            vec![number(target, amount, Role::Shield, false), bars(target, after)]
        }
        Event::BarsChanged { who, bars: after } | Event::Revived { who, bars: after, .. } => {
            vec![bars(who, after)]
        }
        Event::StatusApplied { renewed: true, stacks: 1, .. } => Vec::new(),
        Event::StatusApplied { target, status, stacks, .. } => {
            vec![Cue::Status {
                token: token_key(*target),
                status: Box::new(status_icon(*target, status, *stacks)),
            }]
        }
        Event::StatusEnded { who, status } => {
            vec![Cue::StatusEnd { token: token_key(*who), key: status_key(*who, status) }]
        }
        Event::Executed { target, .. } => vec![word(target, "Executed", Role::Pure)],
        Event::Died { who, .. } => vec![Cue::Death { token: token_key(*who) }],
        Event::PhaseBegan { phase, .. } => {
            vec![Cue::Banner { text: phase.name.clone(), caption: String::new(), role: Role::Enemy }]
        }
        Event::Attacked { .. } | Event::Reached { .. } | Event::Moved { .. } | Event::Summoned { .. } => {
            Vec::new()
        }
        Event::StatusDelayed { .. } | Event::Left { .. } => Vec::new(),
    }
}

/// A line of a log, which opens into `working` if there is any.
pub fn log_line(key: String, sentence: String, working: Option<String>) -> Widget {
    match working {
        Some(working) => {
            Widget::new(Kind::Fold, sentence).key(key).children([Widget::text(working).role(Role::Muted)])
        }
        None => Widget::text(sentence).key(key),
    }
}

/// A number's arithmetic in a line, in a game's own words: "60 (attack), × 0.8 (25 armour) = 48".
pub fn working<X>((amount, arithmetic): (i64, &Arithmetic), wording: &dyn Wording<X>) -> String {
    format!("{} = {amount}", arithmetic.worded(&|stat| wording.stat(stat)))
}
