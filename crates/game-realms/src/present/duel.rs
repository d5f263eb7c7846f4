//! The fight screen.

use reliquary_combat::{Borne, Slot};
use reliquary_effects::Flag;
use reliquary_frontend_api::{Field, Kind, Point, Role, Scene, Stage, Token, Widget, short_number};
use reliquary_game_api::stagecraft::{status_icon, token_key, vitals, working};

use super::{
    Painter, tip,
    words::{counted, price, rounded},
};
use crate::{
    command::Command,
    fight::{Deed, Duel, HERO, Intent, MONSTER, Preview, Skill},
    hero::Attribute,
    journey::Phase,
    view::turns_left,
};

/// Where a fighter stands.
pub(super) fn place(who: Slot) -> Point {
    Point::new(if who == HERO { 1.25 } else { 3.95 }, 2.2)
}

impl Painter<'_> {
    pub(super) fn duel(&self, duel: &Duel) -> Scene {
        let environment = &self.content.environments[duel.environment];
        let mut field = Field::new(5.2, 3.6);
        field.stretch = 1.3;
        let standing = [HERO, MONSTER].into_iter().filter(|&who| duel.battle.fighter(who).is_alive());
        field.tokens = standing.map(|who| self.fighter(duel, who)).collect();
        let mut scene = self.scene(&environment.name, &environment.art, Stage::Field(field));
        scene.top.insert(0, self.turn_counter(duel));
        let effects = self.surroundings(duel.environment, duel.foe.monster);
        let lore = Widget::text(&environment.lore).role(Role::Muted);
        // Details go in an inspector, since a tooltip over a card would hide the fighters just as they strike.
        let place = Widget::section(&environment.name, [lore].into_iter().chain(effects));
        scene.left =
            vec![self.comparison(duel), Widget::new(Kind::Inspector, "").key("inspector").children([place])];
        scene.right = vec![self.log()];
        if matches!(self.journey.phase, Phase::Fight(_)) {
            let intents = duel.intents(self.content).into_iter().map(|intent| self.intent(&intent));
            scene.right.insert(0, Widget::section("Its odds now", intents).key("intents"));
            scene.bottom = self.hand(duel);
            scene.guide = vec![
                tip(
                    "hand",
                    "Each card shows just what it would do now. Point at one to see how the monster could answer.",
                ),
                tip(
                    "intents",
                    "These are the monster's moves. It never misses a chance to kill, so watch your Health.",
                ),
            ];
        }
        scene
    }

    fn turn_counter(&self, duel: &Duel) -> Widget {
        let (content, rules) = (self.content, &self.content.rules.fight);
        let mut lines = vec![format!("Both sides regain {} mana a turn.", rules.mana_per_turn)];
        let impatience = content.describer(Some(1)).bundle(&rules.impatience);
        lines.extend(impatience.iter().map(|line| format!("The monster: {line}")));
        lines.push(format!("After {} turns you collapse.", rules.turn_limit));
        Widget::stat("Turn", duel.turn())
            .key("turn")
            .art("hourglass amber")
            .detail(lines.into_iter().map(Widget::text))
    }

    fn fighter(&self, duel: &Duel, who: Slot) -> Token {
        let (content, hero) = (self.content, &self.journey.hero);
        let monster = &content.monsters[duel.foe.monster];
        let (art, level, role, worn) = match who {
            HERO => (
                &content.classes[hero.class].art,
                hero.experience.level,
                Role::Ally,
                hero.gear.values().copied().collect(),
            ),
            _ => (&monster.art, duel.foe.level, Role::Enemy, Vec::from_iter(duel.foe.wears)),
        };
        let name = self.journey.name_of(content, who);
        let widget =
            Widget::tile(token_key(who), name).art(art).role(role).value(format!("{name}, level {level}"));
        let widget = if who == HERO { widget } else { widget.detail(self.scouting(duel.room, &duel.foe)) };
        let mut token = Token::new(widget, place(who));
        token.scale = if who == MONSTER && monster.is_boss { 2.3 } else { 1.8 };
        token.at.y -= (token.scale - 1.8) / 2.0;
        token.vitals = Some(vitals(duel.battle.bars(who)));
        token.badges = worn
            .into_iter()
            .map(|item| content.item_tile(format!("{}-{item}", token_key(who)), item, 1))
            .collect();
        for borne in duel.battle.statuses(&content.book, who) {
            let cause = content.book.cause(borne.key);
            let mut icon = status_icon(who, cause, 1);
            if cause.art.is_empty() {
                icon = icon.art("crown_icon crimson");
            }
            let (count, lines) = self.status(duel, who, &borne);
            match token.statuses.iter_mut().find(|other| other.key == icon.key) {
                Some(same) => same.detail.extend(lines),
                None => token
                    .statuses
                    .push(icon.value(count).detail([Widget::heading(&cause.name)]).detail(lines)),
            }
        }
        token
    }

    /// The figure on a status's icon, and its tooltip.
    fn status(&self, duel: &Duel, who: Slot, borne: &Borne) -> (String, Vec<Widget>) {
        let (content, describer) = (self.content, self.content.describer(Some(1)));
        let Some(status) = content.book.status(borne.key) else {
            let monster = &content.monsters[duel.foe.monster];
            let phase = monster.phases.iter().zip(&monster.phase_keys).filter(|(_, key)| **key == borne.key);
            return (String::new(), phase.map(|(phase, _)| Widget::text(describer.phase(phase))).collect());
        };
        let turns = turns_left(content, who, borne);
        let lasts = turns.map_or("the whole fight".into(), |turns| counted(turns, "turn"));
        let timing = match borne.waits {
            Some(steps) => format!("Starts after {}, and lasts {lasts}", counted(steps.div_ceil(2), "turn")),
            None => format!("Lasts {lasts}"),
        };
        let source = format!("{timing}. From {}.", content.book.cause(borne.cause).name);
        let count =
            if borne.waits.is_some() { Some("…".into()) } else { turns.map(|turns| turns.to_string()) };
        let does = describer.status(status, rounded(borne.size));
        (count.unwrap_or_default(), vec![Widget::text(does), Widget::text(source).role(Role::Muted)])
    }

    fn comparison(&self, duel: &Duel) -> Widget {
        let figure = |who: Slot, attribute: Attribute| {
            let bars = duel.battle.bars(who);
            match attribute {
                Attribute::Health => format!("{}/{}", short_number(bars.hp), short_number(bars.max_hp)),
                Attribute::Mana => format!("{}/{}", short_number(bars.mana), short_number(bars.max_mana)),
                _ => short_number(duel.battle.stats(who)[attribute.stat()].floor()),
            }
        };
        let rows = Attribute::ALL.map(|it| vec![it.name().into(), figure(HERO, it), figure(MONSTER, it)]);
        let headers = ["", "You", "Foe"].map(String::from).into();
        Widget::new(Kind::Table { headers, rows: rows.into() }, "").key("stats")
    }

    fn intent(&self, Intent { skill, odds, preview }: &Intent<'_>) -> Widget {
        let gist =
            self.gist(preview, MONSTER).into_iter().map(|tag| tag.label).collect::<Vec<_>>().join(", ");
        let entry =
            skill.dress(self.content, Widget::entry(format!("intent-{}", skill.id), &skill.spec.name));
        let entry = entry.value(format!("{odds}%")).children([Widget::text(gist)]);
        match (odds, preview.outcome) {
            (0, _) => entry.role(Role::Muted),
            (_, Some(false)) => entry.role(Role::Bad),
            _ => entry,
        }
    }

    /// A deed's result in a few tags.
    fn gist(&self, preview: &Preview, who: Slot) -> Vec<Widget> {
        let mut tags = Vec::new();
        let about = if preview.is_chancy { "About " } else { "" };
        if preview.damage > 0 {
            tags.push(
                Widget::tag(format!("{about}{} damage", short_number(preview.damage))).role(Role::Physical),
            );
        }
        if preview.healing > 0 {
            tags.push(Widget::tag(format!("Heals {}", short_number(preview.healing))).role(Role::Health));
        }
        match preview.outcome {
            Some(won) if won == (who == HERO) => tags.push(Widget::tag("Kills").role(Role::Legendary)),
            Some(_) if who == HERO => tags.push(Widget::tag("You fall").role(Role::Bad)),
            _ => tags.extend(preview.statuses.iter().map(|&(key, size, at_once)| {
                let later = if at_once { "" } else { ", delayed" };
                Widget::tag(self.content.status_gist(key, size) + later).role(Role::Magic)
            })),
        }
        if tags.is_empty() { vec![Widget::tag("No effect now").role(Role::Muted)] } else { tags }
    }

    fn hand(&self, duel: &Duel) -> Vec<Widget> {
        let skills = self.journey.hero.skills(self.content);
        let cards =
            skills.zip(1..).map(|(skill, number)| self.choice(duel, skill).hotkey(number.to_string()));
        let mut hand = vec![Widget::section("", [Widget::row(cards)]).key("hand")];
        if duel.battle.fighter(HERO).is(Flag::Stunned) {
            let wait = Widget::button("wait", "Stunned: wait").role(Role::Primary).hotkey("space");
            hand.push(self.sends(wait, Command::Wait {}));
        }
        hand.extend(self.belt());
        hand
    }

    fn choice(&self, duel: &Duel, skill: Skill<'_>) -> Widget {
        let (preview, answers) = duel.preview(self.content, Deed::Move(skill));
        let mut tags = self.gist(&preview, HERO);
        let card = Widget::card(format!("act-{}", skill.id), skill.title()).value(price(skill.spec.cost));
        let mut card = self.sends(skill.dress(self.content, card), Command::Act { r#move: skill.id });
        if card.disabled.is_none() {
            // The lore makes way for what matters now.
            card.detail.pop();
            let mut sums: Vec<_> = preview.events.iter().filter_map(working).map(Widget::text).collect();
            sums.dedup();
            let likely = answers.iter().filter(|answer| answer.odds > 0);
            let is_perilous = likely.clone().any(|answer| answer.preview.outcome == Some(false));
            tags.extend(is_perilous.then(|| Widget::tag("Then it can kill you").role(Role::Bad)));
            let answers = likely.map(|answer| self.intent(answer).key("")).collect::<Vec<_>>();
            let sections = [("The sums", sums), ("Its answer", answers)]
                .into_iter()
                .filter(|(_, lines)| !lines.is_empty());
            card = card
                .marked(preview.outcome == Some(true))
                .detail(sections.map(|(title, lines)| Widget::section(title, lines)));
        }
        card.children([Widget::row(tags)])
    }
}
