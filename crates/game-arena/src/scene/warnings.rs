//! What the player is told, or asked, before a command that is costly.

use reliquary_frontend_api::{Action, Widget};
use reliquary_game_api::Sink;

use crate::run::{Command, Event, Note, Run, View};

/// Makes a widget ask this question, if there is one, before it sends its command.
pub(super) fn asking(mut widget: Widget, question: Option<String>) -> Widget {
    if let Some(Action::Send { confirm, .. }) = &mut widget.action {
        *confirm = question;
    }
    widget
}

pub(super) fn before_fight(view: View<'_>) -> Option<String> {
    let table = view.table;
    let (owned, fielded) = (table.units.iter().count(), table.fielded().count());
    let missing = owned.min(table.experience.level as usize).saturating_sub(fielded);
    let risk = match (owned, missing) {
        (0, _) => "You have no unit, so this round will be lost.".into(),
        // An empty board is filled from the bench.
        _ if fielded == 0 || missing == 0 => return None,
        (_, 1) => "There is room on the board for one more unit from your bench.".into(),
        _ => format!("There is room on the board for {missing} more units from your bench."),
    };
    Some(format!("{risk} Fight anyway?"))
}

pub(super) fn before_reroll(view: View<'_>) -> Option<String> {
    let keeps_cards = view.table.locked && view.table.shop.iter().any(Option::is_some);
    keeps_cards.then(|| "The shop is locked. Give up its cards?".into())
}

/// The names of the items that buying this card would forge, as the merge brings its copies' items together.
pub(super) fn forged_by_buying(view: View<'_>, slot: u8) -> Vec<&str> {
    let (content, table, buy) = (view.content, view.table, Command::Buy { slot });
    let merges = table.shop[usize::from(slot)].is_some_and(|kind| table.star_if_bought(kind) > 1);
    if !merges || view.check(&buy).is_err() {
        return Vec::new();
    }
    // A purchase rolls no dice, so any will do for the copy.
    let (mut copy, mut sink) = (Run::start(content, 0), Sink::on());
    copy.table = table.clone();
    copy.apply(content, &buy, &mut sink);
    let forged = sink.into_events().into_iter().filter_map(|event| match event {
        Event::Table(Note::Combined { item }) => Some(content.items[item].name.as_str()),
        _ => None,
    });
    forged.collect()
}
