//! The screen of a run that has ended.

use reliquary_frontend_api::{Action, Role, Widget, short_number};

use super::{build::held_tile, charts};
use crate::rules::{Ending, View};

pub(super) fn dialog(view: &View<'_>) -> Vec<Widget> {
    let run = view.run;
    let figures = [
        Widget::stat("Kills", run.kills).art("skull"),
        Widget::stat("Gold earned", short_number(run.total(|minute| minute.gold))).art("coin"),
        Widget::stat("Damage", short_number(run.total(|minute| minute.damage))).art("swords"),
        Widget::stat("Level", run.level).art("star"),
        Widget::stat("Draws", run.draws).art("scroll"),
    ];
    let build = run.cards.iter().map(|held| held_tile(view, format!("final-{}", held.card), held));
    let again = Widget::button("again", "New run").role(Role::Primary).action(Action::NewRun);
    vec![
        heading(view).key("ending"),
        Widget::row(figures),
        charts::tabs(view),
        Widget::row(build),
        Widget::row([again, Widget::button("leave", "Home").action(Action::Home)]),
    ]
}

fn heading(view: &View<'_>) -> Widget {
    let time = view.time();
    let lost = |note: String| Widget::heading("The wall has fallen").value(note).role(Role::Bad);
    match view.run.ending {
        Some(Ending::Won) => {
            Widget::heading("The siege is broken").value(format!("You won at {time}.")).role(Role::Good)
        }
        Some(Ending::Slain) => match view.run.last_hurt_by {
            Some(killer) => lost(format!("{} struck you down at {time}.", view.content.name(killer))),
            None => lost(format!("You fell at {time}.")),
        },
        Some(Ending::Overrun) | None => lost(format!("It was overrun at {time}.")),
    }
}
