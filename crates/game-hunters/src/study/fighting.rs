//! What a bot does inside a gate.

use reliquary_combat::Slot;
use reliquary_effects::{Fixed, Stat};
use reliquary_game_api::Step;
use reliquary_pack::Id;
use reliquary_rng::{Dice, Stream};

use super::{Style, rehearsal::play_wave};
use crate::{
    command::Command,
    content::{Aim, Purpose},
    delve::{Scan, Stage, Survey, Tactics},
    town::Shadow,
    view::View,
};

/// How far the expert looks ahead from a hard turn.
const HORIZON_MS: u32 = 14_000;
/// A rehearsed choice must beat instinct by this much, since one rehearsal is partly luck.
const MARGIN: Fixed = Fixed::percent(25);

pub(super) fn step(
    view: &View<'_>,
    scan: Scan<'_>,
    style: Style,
    running: bool,
    dice: &mut Stream,
) -> Step<Command> {
    let (bout, reaction) = (scan.bout(), style.reaction(view.content));
    Step::Command(match (bout.stage, bout.window) {
        // A window that opens during this step is still younger than the reaction delay at its end.
        (Stage::Fighting, None) => return Step::Advance(reaction),
        (Stage::Fighting, Some(window)) if running && window.open_for < reaction => {
            return Step::Advance(reaction - window.open_for);
        }
        (Stage::Fighting, Some(window)) => match turn(view, scan, window.who, style, dice) {
            Some(command) => command,
            // With every enemy hidden, there may be nothing to do but wait.
            None if running => return Step::Advance(reaction),
            None => Command::SetPause { on: false },
        },
        (Stage::Defeated, _) => Command::Leave {},
        (stage, _) => {
            let onward = if stage == Stage::Lull { Command::PressOn {} } else { Command::Leave {} };
            let chore =
                extraction(view, scan).or_else(|| first_aid(view, scan, bout.controlled, Fixed::percent(50)));
            chore.unwrap_or(onward)
        }
    })
}

/// An extraction between waves that would improve the store.
fn extraction(view: &View<'_>, scan: Scan<'_>) -> Option<Command> {
    let (content, bout) = (view.content, scan.bout());
    let least =
        bout.shadows.stored.get(usize::from(content.rules.shadows.fielded)).map(|it| it.worth(content));
    let might = content.gates[bout.gate].might;
    let is_better = |monster| Some(Shadow { number: 0, monster, might }.worth(content)) > least;
    let (hunter, skill) = scan.extractor()?;
    let corpses =
        bout.beasts().filter(|&(who, beast)| scan.suits(Aim::Corpse, who) && is_better(beast.monster));
    corpses.map(|(who, _)| Command::Act { hunter, skill, target: Some(who.0) }).find(|act| view.allows(act))
}

/// An item that revives somebody, or heals somebody who is under `share` of their HP.
fn first_aid(view: &View<'_>, scan: Scan<'_>, who: Slot, share: Fixed) -> Option<Command> {
    let hunter = scan.bout().hunter(who)?.id;
    let patient = scan.most_wounded().filter(|&patient| scan.health(patient) < share);
    let remedy = |purpose, target: Slot| {
        let serves =
            |&item: &Id| view.content.items[item].usage.as_ref().is_some_and(|it| it.purpose == purpose);
        let items = view.town.inventory.iter().map(|(item, _)| item).filter(serves);
        let uses =
            items.flat_map(|item| [Some(target.0), None].map(|target| Command::Use { hunter, item, target }));
        uses.into_iter().find(|command| view.allows(command))
    };
    let revival = scan.default_target(Aim::Fallen).and_then(|fallen| remedy(Purpose::Revive, fallen));
    revival.or_else(|| remedy(Purpose::Heal, patient?))
}

fn turn(view: &View<'_>, scan: Scan<'_>, who: Slot, style: Style, dice: &mut Stream) -> Option<Command> {
    let (content, bout) = (view.content, scan.bout());
    let (hunter, order) = (bout.hunter(who)?, scan.instinct(who)?);
    let act = |skill, target: Option<Slot>| Command::Act {
        hunter: hunter.id,
        skill,
        target: target.map(|it| it.0),
    };
    let habit = first_aid(view, scan, who, Fixed::percent(30));
    let instinct = Some(act(hunter.skills[order.skill].0, order.target)).filter(|it| view.allows(it));
    let habit = habit.or(instinct).unwrap_or_else(|| act(hunter.skills[0].0, None));
    let gate = &content.gates[bout.gate];
    if style == Style::Casual || gate.rank < view.town.open_rank() || bout.wave < gate.last_wave() {
        return Some(habit);
    }
    let weakest = scan.enemies().min_by_key(|&enemy| scan.body(enemy).hp);
    let mut choices = Vec::new();
    for &(skill, _) in &hunter.skills {
        let aim = content.skills[skill].aim();
        let targets = [scan.default_target(aim), weakest.filter(|_| aim == Aim::Enemy)];
        for choice in targets.map(|target| act(skill, target)) {
            let is_exact = aim == Aim::Nobody || !matches!(choice, Command::Act { target: None, .. });
            if is_exact && choice != habit && !choices.contains(&choice) && view.allows(&choice) {
                choices.push(choice);
            }
        }
    }
    let imagined = Stream::new(dice.below(u64::MAX), "rehearsal");
    let outcome = |choice: &Command| {
        let (mut delve, mut dice) = (scan.delve.rehearsal(), imagined.clone());
        delve.apply(content, &mut dice, choice);
        play_wave(
            content,
            &mut delve,
            &mut dice,
            style.reaction(content),
            content.rules.fight.ticks(HORIZON_MS),
        );
        standing(Scan { content, delve: &delve })
    };
    let to_beat = outcome(&habit) + MARGIN;
    let best = choices.into_iter().map(|choice| (outcome(&choice), choice)).max_by_key(|(worth, _)| *worth);
    Some(best.filter(|(worth, _)| *worth > to_beat).map_or(habit, |(_, choice)| choice))
}

/// How well a fight stands for the party, in whole healthy hunters.
fn standing(scan: Scan<'_>) -> Fixed {
    let party: Fixed = scan.standing_hunters().map(|who| Fixed::percent(60) + scan.health(who)).sum();
    let monsters = scan.bout().beasts().filter(|(_, beast)| beast.shadow.is_none()).map(|(who, _)| who);
    let full: Fixed = monsters.map(|who| scan.stat(who, Stat::Hp)).sum();
    let left: Fixed = scan.enemies().map(|who| Fixed::whole(scan.body(who).hp)).sum();
    party - left / full * 7 - Fixed::percent(40) * scan.enemies().count() as i64
}
