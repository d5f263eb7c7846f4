//! The offer of cards, during which time stands.

use reliquary_frontend_api::{Role, Widget};
use reliquary_pack::Id;

use super::{codex, numbered};
use crate::{
    content::CardKind,
    rules::{Command, View},
};

pub(super) fn dialog(view: &View<'_>) -> Vec<Widget> {
    let cards = view.run.offer.iter().enumerate();
    let cards = cards.map(|(slot, &id)| numbered(card(view, slot, id), slot, Command::Keep { slot }));
    vec![Widget::heading("Keep one").value("Time stands while you choose."), Widget::row(cards)]
}

/// A card at the rank that keeping it would give, with what it does now in its detail.
fn card(view: &View<'_>, slot: usize, id: Id) -> Widget {
    let View { content, run, .. } = view;
    let rules = &content.rules.draw;
    let held = run.rank(id);
    let kind = content.cards[id].kind();
    let rank = (held + 1).min(rules.top_rank.get());
    let (note, role) = match held {
        0 => {
            let taken = run.of_kind(content, kind).count() + 1;
            (format!("New: {} {taken} of {}", kind.name(), rules.slots(kind)), Role::Primary)
        }
        _ if kind == CardKind::Potion && held == rank => ("One more dose".into(), Role::Good),
        _ => (format!("Rank {held} → {rank}"), Role::Good),
    };
    let mut card = codex::card(content, id, Some(rank)).card(format!("offer-{slot}"));
    card.children.insert(0, Widget::row([Widget::tag(note).role(role)]));
    if held > 0 {
        let now = codex::card(content, id, Some(held)).lines.into_iter().map(Widget::text);
        card = card.detail([Widget::heading("Now").value(format!("Rank {held}"))]).detail(now);
    }
    card
}
