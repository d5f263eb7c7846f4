//! The fight screen.

use reliquary_combat::{Borne, Slot};
use reliquary_effects::{Fixed, Flag};
use reliquary_frontend_api::{Field, Kind, Point, Role, Scene, Stage, Token, Widget, short_number};
use reliquary_game_api::stagecraft::{status_icon, token_key, vitals};

use super::{
    Painter,
    preview::amounts,
    tip,
    words::{counted, price, rounded},
};
use crate::{
    command::Command,
    fight::{Deed, Duel, HERO, MONSTER, Skill, pulses, threats},
    hero::Attribute,
    journey::Phase,
    view::{View, turns_left},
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
            scene.right.insert(0, self.intents(duel));
            scene.bottom = self.hand(duel);
            scene.guide = vec![
                tip(
                    "hand",
                    "Each card shows just what it would do now. Point at one to see how the monster could answer.",
                ),
                tip(
                    "intents",
                    "These are the monster's moves. Their odds depend on what you do, and it takes any blow that would kill you.",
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
        for (index, borne) in duel.battle.statuses(&content.book, who).into_iter().enumerate() {
            let cause = content.book.cause(borne.key);
            let mut icon = status_icon(who, cause, 1);
            if cause.art.is_empty() {
                icon = icon.art("crown_icon crimson");
            }
            let (count, lines) = self.status(duel, who, &borne, index);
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
    fn status(&self, duel: &Duel, who: Slot, borne: &Borne, index: usize) -> (String, Vec<Widget>) {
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
        let coming = pulses(content, &duel.battle, who, index);
        let does = match coming.as_slice() {
            [] => describer.status(status, rounded(borne.size)),
            coming => {
                let whole = describer.status(status, Fixed::whole(borne.size.floor()));
                format!("{whole} As things stand, that will be {}.", amounts(coming))
            }
        };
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

    fn intents(&self, duel: &Duel) -> Widget {
        let (content, hero) = (self.content, &self.journey.hero);
        let commands = View { content, journey: Some(self.journey) }.legal();
        let prospects =
            commands.iter().map(|command| duel.prospect(content, Deed::of(content, hero, command)));
        let prospects = Vec::from_iter(prospects);
        let mut lines = Vec::from_iter(threats(&Vec::from_iter(&prospects)).iter().map(|it| self.threat(it)));
        if lines.is_empty() {
            lines.push(Widget::text("It will not get another turn.").role(Role::Muted));
        }
        Widget::section("Its odds", lines).key("intents")
    }

    fn hand(&self, duel: &Duel) -> Vec<Widget> {
        let skills = self.journey.hero.skills(self.content);
        let cards =
            skills.zip(1..).map(|(skill, number)| self.choice(duel, skill).hotkey(number.to_string()));
        let mut hand = vec![Widget::section("", [Widget::row(cards)]).key("hand")];
        if duel.battle.fighter(HERO).is(Flag::Stunned) {
            let wait = Widget::button("wait", "Stunned: wait").role(Role::Primary).hotkey("space");
            let wait = wait.detail(self.details(&duel.prospect(self.content, Deed::Nothing)));
            hand.push(self.sends(wait, Command::Wait {}));
        }
        hand.extend(self.belt());
        hand
    }

    fn choice(&self, duel: &Duel, skill: Skill<'_>) -> Widget {
        let prospect = duel.prospect(self.content, Deed::Move(skill));
        let card = Widget::card(format!("act-{}", skill.id), skill.title()).value(price(skill.spec.cost));
        let mut card = self.sends(skill.dress(self.content, card), Command::Act { r#move: skill.id });
        if card.disabled.is_some() {
            return card.children([Widget::row(self.gist(&prospect.preview, HERO))]);
        }
        // The lore makes way for what matters now.
        card.detail.pop();
        let card = card.marked(prospect.preview.outcome == Some(true)).detail(self.details(&prospect));
        card.children([Widget::row(self.tags(&prospect))])
    }
}
