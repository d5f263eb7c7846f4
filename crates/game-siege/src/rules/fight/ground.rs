//! Marked ground: the warning first, then the blow.

use reliquary_combat::{Cast, Origin, Slot, Slots};
use reliquary_effects::Flag;
use reliquary_pack::Id;
use reliquary_rng::Dice;

use super::{Fight, HERO, PACE, Part, length_of};
use crate::{
    content::Content,
    rules::{EventKind, Mark},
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
pub(crate) fn posts(content: &Content) -> Vec<Mark> {
    content.rules.posts.iter().map(|post| fresh(content, post.ground, length_of(post.at), 0)).collect()
}

pub(super) fn mark(fight: &mut Fight, id: Id, scatter: u8, cast: &Cast, target: Slot) {
    let content = fight.rules.content;
    let ground = &content.grounds[id];
    let now = fight.rules.run.tick;
    let source = cast.source;
    let Some(&under) = fight.space.get(target) else { return };
    let Some(&marker) = fight.space.get(source) else { return };
    // The dead may mark ground, as a bomber does where it falls.
    let is_stunned = fight.fighter(source).is_alive() && fight.fighter(source).is(Flag::Stunned);
    let is_busy = ground.channelled && marker.busy_until > now;
    if is_stunned || is_busy || fight.rules.run.marks.len() >= MOST_MARKS {
        return;
    }
    let spread = i64::from(scatter) * i64::from(PACE);
    let x = (under.x + fight.dice.between(-spread, spread) as i32).clamp(0, fight.space.length);
    let mark = Mark {
        source,
        rank: cast.rank,
        hostile: marker.part == Part::Monster,
        by_skill: cast.origin == Origin::Skill,
        left: Some(ground.times.get()),
        ..fresh(content, id, x, now)
    };
    if ground.channelled {
        fight.space[source].busy_until = mark.strikes;
    }
    fight.rules.run.marks.push(mark);
    fight.rules.tell(|| EventKind::GroundMarked { source, ground: id, x });
}

/// Strikes the ground that is due, and forgets that which has struck for the last time.
pub(super) fn strike(fight: &mut Fight) {
    // A blow may mark more ground, which joins the end of the list and waits for a later tick.
    for index in 0..fight.rules.run.marks.len() {
        let mark = &fight.rules.run.marks[index];
        if is_interrupted(fight, mark) {
            call_off(fight, index);
        } else if mark.strikes <= fight.rules.run.tick {
            strike_once(fight, index);
        }
    }
    fight.rules.run.marks.retain(|mark| mark.left != Some(0));
}

fn is_interrupted(fight: &Fight, mark: &Mark) -> bool {
    let marker = fight.fighter(mark.source);
    let is_channelled = !mark.is_post() && fight.rules.content.grounds[mark.ground].channelled;
    is_channelled && (!marker.is_alive() || marker.is(Flag::Stunned))
}

fn call_off(fight: &mut Fight, index: usize) {
    let Mark { source, ground, .. } = fight.rules.run.marks[index];
    fight.rules.run.marks[index].left = Some(0);
    fight.space[source].busy_until = 0;
    fight.rules.tell(|| EventKind::Interrupted { who: source, ground });
}

fn strike_once(fight: &mut Fight, index: usize) {
    let content = fight.rules.content;
    let run = &mut *fight.rules.run;
    let mark = run.marks[index];
    let ground = &content.grounds[mark.ground];
    run.marks[index].strikes = run.tick.saturating_add(content.ticks(ground.every));
    run.marks[index].left = mark.left.map(|left| left.saturating_sub(1));
    if !mark.is_post() {
        fight.rules.tell(|| EventKind::GroundStruck {
            ground: mark.ground,
            x: mark.x,
            hostile: mark.hostile,
        });
    }
    let on_monsters = mark.hostile == ground.helps;
    land(fight, &mark, on_monsters);
}

fn land(fight: &mut Fight, mark: &Mark, on_monsters: bool) {
    let book = fight.book;
    let key = fight.rules.content.keys.grounds[mark.ground];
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
