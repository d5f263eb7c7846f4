//! Marked ground: the warning first, then the blow.

use reliquary_combat::{Cast, Origin, Slot, Slots};
use reliquary_effects::Flag;
use reliquary_pack::Id;
use reliquary_rng::Dice;

use super::Fight;
use crate::{
    content::Content,
    event::Happening,
    lane::{HERO, PACE, Part, length_of},
    state::Mark,
};

/// Ground that marks more ground stops here.
const MOST_MARKS: usize = 128;

fn fresh(content: &Content, id: Id, x: i32, now: u32) -> Mark {
    let ground = &content.grounds[id];
    Mark {
        ground: id,
        x,
        radius: length_of(ground.radius),
        source: HERO,
        rank: 1,
        hostile: false,
        by_skill: false,
        since: now,
        strikes: now.saturating_add(content.ticks(ground.after)),
        left: None,
    }
}

/// The ground that lies on the lane for the whole run.
pub(super) fn posts(content: &Content) -> Vec<Mark> {
    content.rules.posts.iter().map(|post| fresh(content, post.ground, length_of(post.at), 0)).collect()
}

pub(super) fn mark(fight: &mut Fight, id: Id, scatter: u8, cast: &Cast, target: Slot) {
    let (content, source) = (fight.rules.content, cast.source);
    let (Some(under), Some(marker)) = (fight.space.get(target), fight.space.get(source)) else { return };
    let (ground, hostile) = (&content.grounds[id], marker.part == Part::Monster);
    let (now, spread) = (fight.rules.run.tick, i64::from(scatter) * i64::from(PACE));
    // The dead may mark ground, as a bomber does where it falls.
    let is_stunned = fight.fighter(source).is_alive() && fight.fighter(source).is(Flag::Stunned);
    let cannot = is_stunned || (ground.channelled && marker.busy > now);
    if cannot || fight.rules.run.marks.len() >= MOST_MARKS {
        return;
    }
    let x = (under.x + fight.dice.between(-spread, spread) as i32).clamp(0, fight.space.length);
    let (by_skill, left) = (cast.origin == Origin::Skill, Some(ground.times.get()));
    let mark = Mark { source, rank: cast.rank, hostile, by_skill, left, ..fresh(content, id, x, now) };
    if ground.channelled {
        fight.space[source].busy = mark.strikes;
    }
    fight.rules.run.marks.push(mark);
    fight.rules.tell(|| Happening::GroundMarked { source, ground: id, x });
}

pub(super) fn strike(fight: &mut Fight) {
    let (content, now) = (fight.rules.content, fight.rules.run.tick);
    // A blow may mark more ground, which joins the end of the list and waits for a later tick.
    for index in 0..fight.rules.run.marks.len() {
        let mark @ Mark { ground: id, source, x, hostile, .. } = fight.rules.run.marks[index];
        let (ground, marker) = (&content.grounds[id], fight.fighter(source));
        if ground.channelled && mark.left.is_some() && (!marker.is_alive() || marker.is(Flag::Stunned)) {
            (fight.rules.run.marks[index].left, fight.space[source].busy) = (Some(0), 0);
            fight.rules.tell(|| Happening::Interrupted { who: source, ground: id });
        } else if mark.strikes <= now {
            let next = &mut fight.rules.run.marks[index];
            next.strikes = now.saturating_add(content.ticks(ground.every));
            next.left = mark.left.map(|left| left.saturating_sub(1));
            if mark.left.is_some() {
                fight.rules.tell(|| Happening::GroundStruck { ground: id, x, hostile });
            }
            land(fight, &mark, hostile == ground.helps);
        }
    }
    fight.rules.run.marks.retain(|mark| mark.left != Some(0));
}

fn land(fight: &mut Fight, mark: &Mark, on_monsters: bool) {
    let (book, key) = (fight.book, fight.rules.content.keys.grounds[mark.ground]);
    let Some(action) = book.action(key) else { return };
    let reached: Slots = if on_monsters {
        fight.space.foes().filter(|(_, body)| mark.covers(body.x)).map(|(who, _)| who).collect()
    } else {
        mark.covers(fight.space[HERO].x).then_some(HERO).into_iter().collect()
    };
    let origin = if mark.by_skill { Origin::Skill } else { Origin::Reaction };
    for who in reached {
        fight.trigger(action, &Cast::new(mark.source, key, mark.rank, origin), Some(who));
    }
}
