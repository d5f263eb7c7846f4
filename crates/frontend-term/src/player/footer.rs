//! The last two lines: what is going on, and the tools.

use reliquary_frontend_api::{Role, Widget};

use super::Player;
use crate::{
    controls::acceptance,
    draw::{
        block::Block,
        palette::Palette,
        spot::{Spot, Target},
    },
    tool::Tool,
};

/// The most pressing of: a notice, a hint, what is carried, what has the focus, and what can be undone.
pub(super) fn status(player: &Player, palette: Palette, width: i32) -> Block {
    let attention = &player.attention;
    let hint = player.session.as_ref().and_then(|session| session.hint.as_ref());
    let offers_undo = player.tools().iter().any(|(tool, ..)| *tool == Tool::Undo);
    let undo = player.session.as_ref().and_then(|session| session.undo.as_ref()).filter(|_| offers_undo);
    let focused = attention.focus.as_ref().and_then(Spot::widget);
    let (sentence, role) = match (&player.notice, hint, attention.selected.as_deref(), focused) {
        (Some((sentence, role, _)), ..) => (sentence.clone(), *role),
        (_, Some((_, sentence)), ..) => (format!("Hint: {sentence}"), Role::Primary),
        (_, _, Some(carried @ Widget { drag: Some(_), .. }), place) => {
            let next = match place.and_then(|place| acceptance(place, Some(carried))) {
                Some(accept) => match accept.preview.first() {
                    Some(offer) => format!("Here: {}", offer.label),
                    None => "Enter or a click puts it here".into(),
                },
                None => "Choose a place for it".into(),
            };
            (format!("Holding {}. {next}; Esc lets go.", carried.label), Role::Primary)
        }
        (.., Some(Widget { label, disabled: Some(reason), .. })) if attention.is_curious => {
            (format!("{label}: {reason}"), Role::Warning)
        }
        (.., Some(widget)) if attention.is_curious => {
            let picks_up = widget.drag.is_some() && widget.action.is_none();
            (
                [widget.label.as_str(), &widget.value, if picks_up { "(Enter picks it up)" } else { "" }]
                    .join(" "),
                Role::Muted,
            )
        }
        _ => (undo.map(|what| format!("Undo takes back: {what}")).unwrap_or_default(), Role::Muted),
    };
    Block::paragraph(&sentence, palette.style(role), width).cropped(width, 3)
}

pub(super) fn tools(player: &Player, palette: Palette, width: i32) -> Block {
    let tools = player.tools().into_iter().map(|(tool, hotkey, label)| {
        let prefix = if player.attention.game_keys.contains(hotkey) { "alt-" } else { "" };
        let block = Block::text(&format!("{prefix}{hotkey}"), palette.style(Role::Primary).bold());
        block.then(&label, palette.style(Role::Muted)).control(tool.id(), Target::Tool(tool))
    });
    let mut line = tools.fold(Block::default(), |line, tool| line.beside(2, tool));
    let title = Block::text(&player.scene().title, palette.style(Role::Muted));
    if line.width + 2 + title.width <= width {
        line.place(width - title.width, 0, title);
    }
    line
}
