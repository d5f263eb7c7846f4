//! What the player is told, or asked, before a command that cannot be undone.

use reliquary_combat::Slot;
use reliquary_frontend_api::{Action, Role, Widget};

use crate::{
    content::Aim,
    rules::{Battlefield, FightView, Shadow, Summoning, Targeting, View},
};

/// Makes a widget ask this question, if there is one, before it sends its command.
pub(super) fn asking(mut widget: Widget, question: Option<String>) -> Widget {
    if let Some(Action::Send { confirm, .. }) = &mut widget.action {
        *confirm = question;
    }
    widget
}

/// Says which shadow an extraction from this corpse would cost, and asks first if that is a boss's or a better one.
pub(super) fn of_extraction(widget: Widget, fight: FightView<'_>, corpse: Slot) -> Widget {
    let content = fight.content;
    let bout = fight.bout();
    let Some(beast) = bout.beast(corpse).filter(|_| fight.suits(Aim::Corpse, corpse)) else { return widget };
    let mut after = bout.shadows.clone();
    let new = after.store(content, beast.monster, content.gates[bout.gate].might);
    let Some(lost) = bout.shadows.stored.iter().find(|old| after.position(old.number).is_none()) else {
        return widget;
    };
    let name = |shadow: &Shadow| &content.monsters[shadow.monster].name;
    let cost =
        format!("The store is full, so the shadow of {} would replace that of {}.", name(&new), name(lost));
    let is_dear = content.monsters[lost.monster].is_boss() || lost.worth(content) > new.worth(content);
    let question = is_dear.then(|| format!("{cost} Extract it?"));
    asking(widget.detail([Widget::text(cost).role(Role::Warning)]), question)
}

/// The fallen stay behind when the party moves on.
pub(super) fn before_moving_on(fight: FightView<'_>) -> Option<String> {
    fight.extractor()?;
    let is_prize = |who: Slot| {
        let is_boss =
            fight.bout().beast(who).is_some_and(|beast| fight.content.monsters[beast.monster].is_boss());
        is_boss && fight.suits(Aim::Corpse, who)
    };
    let (_, boss) = fight.bout().seated().find(|&(who, _)| is_prize(who))?;
    Some(format!("The shadow of {} can still be extracted. Leave it behind?", boss.name.text(fight.content)))
}

pub(super) fn before_entering(view: &View<'_>) -> Option<String> {
    let View { content, town, .. } = *view;
    let going = town.party().count();
    let could_go = town.roster(content).count().min(content.rules.party_size.into());
    (going < could_go).then(|| format!("The party is {going} strong, and could be {could_go}. Enter anyway?"))
}
