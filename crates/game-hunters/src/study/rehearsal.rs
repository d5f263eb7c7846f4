//! Plays a fight through in a bot's head, with the bot's own dice and its own reaction delay.

use reliquary_pack::Id;
use reliquary_rng::Stream;

use crate::{
    content::Content,
    delve::{Delve, Scan, Stage, Tactics},
    town::Town,
};

/// Plays on for up to `ticks` or to the end of the wave, answering each window by instinct after `reaction`.
pub(super) fn play_wave(content: &Content, delve: &mut Delve, dice: &mut Stream, reaction: u32, ticks: u32) {
    let until = delve.bout.ticks.saturating_add(ticks);
    while delve.bout.stage == Stage::Fighting && delve.bout.ticks < until {
        delve.run(content, dice, until - delve.bout.ticks, reaction);
        let Some(window) = delve.bout.window.filter(|window| window.open_for >= reaction) else { continue };
        let Some(order) = Scan { content, delve }.instinct(window.who) else { return };
        delve.obey(content, dice, window.who, order);
    }
}

/// Plays a whole gate, without items, and returns how it ended.
pub(crate) fn rehearse(
    content: &Content,
    town: &Town,
    gate: (Id, Id),
    reaction: u32,
    dice: &mut Stream,
) -> Delve {
    let mut delve = Delve::new(content, town, gate.0, gate.1);
    while delve.bout.stage == Stage::Lull {
        delve.begin_wave(content, dice);
        play_wave(content, &mut delve, dice, reaction, u32::MAX);
    }
    delve
}
