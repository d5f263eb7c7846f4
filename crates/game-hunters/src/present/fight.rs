//! The fight screen: the order of coming actions, the party, the log, and the controlled hunter's choices.

use reliquary_combat::{Side, Slot};
use reliquary_effects::{Fixed, Flag, Stat};
use reliquary_frontend_api::{Clock, Kind, Role, Scene, Stage as Staging, Widget};
use reliquary_game_api::stagecraft::{in_own_words, log_line};

use super::{
    articles, field,
    warnings::{self, asking},
};
use crate::{
    command::Command,
    content::{Aim, Tip},
    delve::{Scan, Stage, Survey},
    view::View,
};

/// How many coming actions are shown.
const ORDER_SHOWN: usize = 7;
const ITEM_KEYS: [&str; 5] = ["q", "w", "e", "r", "t"];

pub(super) fn scene(view: &View<'_>, scan: Scan<'_>) -> Scene {
    let (content, bout) = (view.content, scan.bout());
    let (gate, gate_type) = (&content.gates[bout.gate], &content.gate_types[bout.gate_type]);
    let theme = view.theme(format!("{} {}", gate.backdrop, gate_type.tint));
    let mut scene = Scene::new(&gate.name, &theme, Staging::Field(field::field(view, scan)));
    let wave = if bout.wave == gate.last_wave() {
        "Boss".into()
    } else {
        format!("{} of {}", bout.wave, gate.last_wave())
    };
    scene.top = vec![Widget::stat(format!("{} {}", gate_type.name, gate.rank), wave)];
    let lines = scan.delve.lines().rev();
    let lines = lines.map(|line| {
        let working = line.working.as_ref().map(|working| in_own_words(working, content));
        log_line(format!("line-{}", line.number), line.sentence.clone(), working)
    });
    scene.right = vec![party(view, scan), Widget::new(Kind::Log, "").key("log").children(lines)];
    let tips = |tips: &[Tip], keys: &[&str]| {
        let step = |(tip, number): (&Tip, usize)| {
            let key = format!("guide-{}", keys.get(number).map_or(tip.title.as_str(), |key| key));
            Widget::section(&tip.title, [Widget::text(&tip.text)]).key(key)
        };
        tips.iter().zip(0..).map(step).collect()
    };
    if bout.stage == Stage::Fighting {
        let rules = &content.rules.fight;
        let seconds = rules.ticks(rules.wave_limit_ms).saturating_sub(bout.ticks) * rules.tick_ms / 1000;
        scene.top.push(order(view, scan));
        scene.top.extend(
            (seconds < 60).then(|| Widget::stat("Closes in", format!("{seconds} s")).role(Role::Bad)),
        );
        scene.bottom = choices(view, scan);
        let is_still = view.town.pauses && bout.window.is_some();
        scene.clock = (!is_still).then(|| Clock::new(rules.tick_ms, true));
        scene.guide = tips(&content.guide.tips.fight, &["order", "skills", "pause-option"]);
    } else {
        scene.bottom = lull(view, scan);
        scene.guide = tips(if bout.stage == Stage::Lull { &content.guide.tips.lull } else { &[] }, &["haul"]);
    }
    scene
}

/// Who acts next, if nobody's speed changes.
fn order(view: &View<'_>, scan: Scan<'_>) -> Widget {
    let bout = scan.bout();
    let living = bout.seated().filter(|&(who, _)| scan.is_alive(who));
    let mut coming: Vec<_> = living
        .map(|(who, seat)| {
            let is_slowed = bout.window.is_some() && seat.side() == Side::Player;
            let pace = if is_slowed { view.content.rules.fight.slow_motion.share() } else { Fixed::ONE };
            let speed = (scan.stat(who, Stat::Speed) * pace).max(Fixed::percent(1));
            ((scan.body(who).is(Flag::Stunned), (seat.full - seat.charge) / speed), who, seat)
        })
        .collect();
    coming.sort_by_key(|&(wait, who, _)| (wait, who));
    let tiles = coming.into_iter().take(ORDER_SHOWN).map(|(_, who, seat)| {
        let hunter = seat.hunter().and_then(|hunter| view.town.hunter(hunter.id));
        let art = hunter.map_or_else(|| field::art(view, seat), |hunter| hunter.portrait(view.content));
        let role = if seat.side() == Side::Player { Role::Ally } else { Role::Enemy };
        let tile = Widget::tile(format!("order-{}", who.0), &*seat.name).art(art).role(role);
        let tile = tile.marked(bout.asks(who)).detail([Widget::text(&*seat.name)]);
        if scan.winds_up(who) { tile.value("!") } else { tile }
    });
    Widget::section("Next", [Widget::row(tiles)]).key("order")
}

fn party(view: &View<'_>, scan: Scan<'_>) -> Widget {
    let bout = scan.bout();
    let after = scan.standing_hunters().find(|&who| who > bout.controlled).or(scan.standing_hunters().next());
    let rows = bout.hunters().filter_map(|(who, fighter)| {
        let hunter = view.town.hunter(fighter.id)?;
        let name = Widget::button(format!("switch-{}", hunter.id), field::first_name(&hunter.name));
        let name = name.art(hunter.portrait(view.content)).marked(who == bout.controlled);
        let name = match who == bout.controlled {
            true => name.value("You"),
            false => {
                view.offer(name, Command::Switch { hunter: hunter.id }).detail([Widget::text("Take control")])
            }
        };
        let name = if Some(who) == after && who != bout.controlled { name.hotkey("s") } else { name };
        Some(Widget::grid([name, view.mode_button(hunter)]))
    });
    Widget::section("", rows).key("party")
}

/// The hunter whose skills are on show.
fn chooser(scan: Scan<'_>) -> Slot {
    scan.bout().window.map_or(scan.bout().controlled, |window| window.who)
}

fn choices(view: &View<'_>, scan: Scan<'_>) -> Vec<Widget> {
    let (content, bout, who) = (view.content, scan.bout(), chooser(scan));
    let Some((seat, hunter)) = bout.get(who).zip(bout.hunter(who)) else { return Vec::new() };
    let (bars, skills) =
        (scan.delve.battle.bars(who), hunter.skills.iter().map(|&(id, _)| &content.skills[id]));
    let turn = Widget::bar(field::first_name(&seat.name), seat.fill().of(100), 100).role(Role::Money);
    let mut gauges = vec![turn.value(if bout.window.is_some() { "Choose!" } else { "" })];
    if skills.clone().any(|skill| skill.mana > 0) {
        gauges.push(Widget::bar("Mana", bars.mana, bars.max_mana).role(Role::Mana));
    }
    if skills.clone().any(|skill| skill.stamina > 0) {
        let most = scan.stat(who, Stat::Stamina).floor();
        gauges.push(Widget::bar("Stamina", hunter.stamina.floor(), most).role(Role::Good));
    }
    let cards = hunter.skills.iter().zip(1..).map(|(&(id, cooldown), number)| {
        let skill = &content.skills[id];
        let article = articles::skill(content, skill);
        let is_primed = cooldown == 0 && scan.is_primed(who, skill, scan.default_target(skill.aim()));
        let note = match cooldown {
            0 => is_primed.then(|| Widget::tag("Combo").role(Role::Gold)),
            left => Some(Widget::tag(format!("Wait {left}")).role(Role::Warning)),
        };
        let notes = [Widget::tag(&article.subtitle)].into_iter().chain(note);
        let card = Widget::card(format!("skill-{id}"), &skill.name).art(&skill.art).marked(is_primed);
        let card = if number <= 9 { card.hotkey(number.to_string()) } else { card };
        let act = Command::Act { hunter: hunter.id, skill: id, target: None };
        let card = view.offer(card.children(notes).detail(article.detail()), act);
        match scan.default_target(Aim::Corpse).filter(|_| skill.aim() == Aim::Corpse) {
            Some(corpse) => warnings::of_extraction(card, scan, corpse),
            None => card,
        }
    });
    let pause =
        Widget::button("pause-option", "Pause to choose").value(if view.town.pauses { "on" } else { "off" });
    let pause =
        pause.marked(view.town.pauses).detail([Widget::text("Stops time altogether in decision windows.")]);
    let pause = view.offer(pause.hotkey("o"), Command::SetPause { on: !view.town.pauses });
    let mut others = scan.enemies().filter(|&enemy| Some(enemy) > bout.marked_enemy).chain(scan.enemies());
    let target = others.next().map(|enemy| {
        view.offer(
            Widget::button("next-target", "Next target").hotkey("space"),
            Command::Mark { target: enemy.0 },
        )
    });
    vec![
        Widget::section("", gauges),
        Widget::section("", [Widget::row(cards)]).key("skills"),
        Widget::section("", [supplies(view, scan)]),
        Widget::section("", target.into_iter().chain([pause])),
    ]
}

fn supplies(view: &View<'_>, scan: Scan<'_>) -> Widget {
    let (content, hunter) = (view.content, scan.bout().hunter(chooser(scan)).map(|hunter| hunter.id));
    let usable = content.items.iter().filter_map(|(id, item)| Some((id, item.usage.as_ref()?)));
    let keys = ITEM_KEYS.into_iter().map(Some).chain(std::iter::repeat(None));
    let held = usable.zip(keys).filter(|((id, _), _)| view.town.inventory.count(*id) > 0);
    Widget::row(held.filter_map(|((item, usage), key)| {
        let article = articles::item(content, item);
        let mut tile =
            Widget::tile(format!("use-{item}"), &article.name).art(&article.art).detail(article.detail());
        tile.hotkey = key.map(Into::into);
        let patient =
            scan.item_target(chooser(scan), item, None).ok().flatten().filter(|_| usage.aim() != Aim::Enemy);
        let patient =
            patient.map(|who| Widget::text(format!("For {}.", scan.bout().name(who))).role(Role::Gold));
        let tile = tile.value(view.town.inventory.count(item)).detail(patient);
        Some(view.offer(tile, Command::Use { hunter: hunter?, item, target: None }))
    }))
}

/// The choices between waves, and after the last.
fn lull(view: &View<'_>, scan: Scan<'_>) -> Vec<Widget> {
    let (delve, stage) = (scan.delve, scan.bout().stage);
    let gold = Widget::stat("Gold", delve.gold).art("coin gold").role(Role::Money);
    let haul = Widget::row([gold].into_iter().chain(articles::bag_tiles(view.content, "haul", &delve.haul)));
    let haul =
        Widget::section(if stage == Stage::Defeated { "Lost" } else { "The haul" }, [haul]).key("haul");
    let onward = |key, label, command| {
        view.offer(Widget::button(key, label).role(Role::Primary).hotkey("enter"), command)
    };
    match stage {
        Stage::Lull => {
            let withdraw = view.offer(Widget::button("leave", "Withdraw with the haul"), Command::Leave {});
            let withdraw =
                asking(withdraw, Some("Leave the gate uncleared? You keep the haul so far.".into()));
            let is_boss_next = scan.bout().wave + 1 == view.content.gates[scan.bout().gate].last_wave();
            let press_on = onward(
                "press-on",
                if is_boss_next { "Face the boss" } else { "Next wave" },
                Command::PressOn {},
            );
            vec![haul, Widget::section("Supplies", [supplies(view, scan)]), withdraw, press_on]
        }
        Stage::Cleared => vec![
            haul,
            asking(
                onward("leave", "Take the loot home", Command::Leave {}),
                warnings::before_moving_on(scan),
            ),
        ],
        _ => vec![haul, onward("leave", "Limp home", Command::Leave {})],
    }
}
