//! What is shown while time stands: the choice of a hero, an offer, the guide and the reckoning.

use reliquary_effects::{Fixed, Stat};
use reliquary_frontend_api::{Action, Role, Scene, Stage, Widget, short_number};

use super::{
    articles,
    charts::{self, Reading},
    hud::{SKILL_KEYS, held_tile},
    wording::paces,
};
use crate::{
    command::Command,
    content::{CardKind, Content},
    state::Ending,
    view::View,
};

fn numbered(card: Widget, index: usize, command: Command) -> Widget {
    let card = card.action(Action::send(command));
    if index < 9 { card.hotkey((index + 1).to_string()) } else { card }
}

pub(super) fn muster(content: &Content) -> Scene {
    let heroes = content.heroes.iter().enumerate().map(|(index, (id, hero))| {
        let (stats, signature) = (&hero.stats, articles::card(content, hero.signature, Some(1)));
        let figures = [("HP", Stat::Hp), ("Attack", Stat::Attack), ("Defence", Stat::Armour)];
        let figures = figures.into_iter().filter(|&(_, stat)| stats[stat].raw() > 0);
        let figures = figures.map(|(label, stat)| Widget::tag(format!("{label} {}", stats[stat])));
        let card = Widget::card(format!("hero-{id}"), &hero.name).art(&hero.art).role(Role::Ally);
        let card = card.value(format!("Range {}", paces(stats[Stat::Range]))).children([
            Widget::text(&hero.blurb),
            Widget::row(figures),
            Widget::text(format!("Starts with {}", signature.name)).art(&signature.art),
        ]);
        let detail = signature.detail().into_iter().chain([Widget::text(articles::knack(content, id))]);
        numbered(card.detail(detail), index, Command::Choose { hero: id })
    });
    let heading = Widget::heading("Who holds the lane?").value(&content.poster.blurb);
    let stage = Stage::Panel { widgets: vec![heading, Widget::row(heroes)] };
    Scene::new(&content.poster.name, &content.poster.theme, stage)
}

pub(super) fn offer(view: &View<'_>) -> Vec<Widget> {
    let (content, run) = (view.content, view.run);
    let rules = &content.rules.draw;
    let cards = run.offer.iter().enumerate().map(|(slot, &id)| {
        let (held, kind) = (run.rank(id), content.cards[id].kind());
        let rank = (held + 1).min(rules.top_rank.get());
        let (note, role) = match held {
            0 => {
                let taken = run.of_kind(content, kind).count() + 1;
                (format!("New: {} {taken} of {}", kind.name(), rules.slots(kind)), Role::Primary)
            }
            _ if kind == CardKind::Potion && held == rank => ("One more dose".into(), Role::Good),
            _ => (format!("Rank {held} → {rank}"), Role::Good),
        };
        let mut card = articles::card(content, id, Some(rank)).card(format!("offer-{slot}"));
        card.children.insert(0, Widget::row([Widget::tag(note).role(role)]));
        if held > 0 {
            let now = articles::card(content, id, Some(held)).lines.into_iter().map(Widget::text);
            card = card.detail([Widget::heading("Now").value(format!("Rank {held}"))]).detail(now);
        }
        numbered(card, slot, Command::Keep { slot })
    });
    vec![Widget::heading("Keep one").value("Time stands while you choose."), Widget::row(cards)]
}

pub(super) fn guide(view: &View<'_>) -> Vec<Widget> {
    let step = |key: &str, title: &str, text: &str| {
        Widget::section(title, [Widget::text(text)]).key(format!("guide-{key}"))
    };
    let rules = &view.content.rules;
    let mut ground = String::from("Hold ← or →, or click the lane. You attack by yourself");
    ground +=
        if rules.walking_attack_speed.share() < Fixed::ONE { ", and faster when you stand." } else { "." };
    if !rules.posts.is_empty() {
        ground += " The glowing posts help you while you stand in them: point at one to see how.";
    }
    let keys = Vec::from_iter(
        SKILL_KEYS.iter().take(rules.draw.slots(CardKind::Skill)).map(|key| key.to_uppercase()),
    );
    let skills = format!("Fire skills with {}. Wait until monsters bunch up.", keys.join(", "));
    let mut steps = vec![
        step("hero", "Pick your ground", &ground),
        step("skills", "Time your skills", &skills),
        step(
            "shop",
            "Spend your gold",
            "Kills pay gold. D draws cards, and F buys a level. You will need both.",
        ),
    ];
    if view.run.marks.iter().any(|mark| mark.hostile) {
        steps.push(step("warning", "Step out of the red", "Striped ground is struck when it has filled."));
    }
    steps
}

pub(super) fn reckoning(view: &View<'_>) -> Vec<Widget> {
    let (content, run, time) = (view.content, view.run, view.time());
    let (title, role, note) = match (run.ending, run.last_hurt_by) {
        (Some(Ending::Won), _) => ("The siege is broken", Role::Good, format!("You won at {time}.")),
        (Some(Ending::Slain), Some(killer)) => {
            ("The wall has fallen", Role::Bad, format!("{} struck you down at {time}.", content.name(killer)))
        }
        (Some(Ending::Slain), None) => ("The wall has fallen", Role::Bad, format!("You fell at {time}.")),
        _ => ("The wall has fallen", Role::Bad, format!("It was overrun at {time}.")),
    };
    let total = |of: Reading| short_number(run.minutes.iter().map(of).fold(0, i64::saturating_add));
    let figures = [
        Widget::stat("Kills", run.kills).art("skull"),
        Widget::stat("Gold earned", total(|it| it.gold)).art("coin"),
        Widget::stat("Damage", total(|it| it.damage)).art("swords"),
        Widget::stat("Level", run.level).art("star"),
        Widget::stat("Draws", run.draws).art("scroll"),
    ];
    let build = run.cards.iter().map(|held| held_tile(view, format!("final-{}", held.card), held));
    let again = Widget::button("again", "New run").role(Role::Primary).action(Action::NewRun);
    vec![
        Widget::heading(title).value(note).role(role).key("ending"),
        Widget::row(figures),
        charts::tabs(view),
        Widget::row(build),
        Widget::row([again, Widget::button("leave", "Home").action(Action::Home)]),
    ]
}
