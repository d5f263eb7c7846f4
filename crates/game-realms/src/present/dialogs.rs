//! The screens that ask one question: class, rewards, level-up, event, and the ends of a run.

use reliquary_effects::Stats;
use reliquary_frontend_api::{Action, Kind, Role, Scene, Stage, Widget};
use reliquary_pack::Id;

use super::{
    Painter,
    codex::move_role,
    exit,
    sheet::{attribute_art, attribute_meaning},
    words::{counted, price},
};
use crate::{
    command::Command,
    content::Content,
    fight::{Duel, MONSTER},
    hero::{Attribute, Hero, Lesson},
    journey::Spoils,
    log::changes,
};

pub(super) fn class_select(content: &Content) -> Scene {
    let cards = content.classes.iter().zip(1..).map(|((id, class), number)| {
        let hero = Hero::new(content, id);
        let stats = hero.stats(content);
        let figures = Attribute::ALL.map(|it| Widget::stat(it.name(), stats[it.stat()]));
        let moves = hero
            .skills(content)
            .map(|skill| skill.dress(content, Widget::tile(format!("{id}-{}", skill.id), &skill.spec.name)));
        let items = class
            .items
            .iter()
            .enumerate()
            .map(|(index, &item)| content.item_tile(format!("{id}-item-{index}"), item, 1));
        let card = Widget::card(format!("class-{id}"), &class.name).art(&class.art).children([
            Widget::text(&class.lore),
            Widget::grid(figures.into_iter().chain([Widget::stat("Gold", class.gold)])),
            Widget::row(moves),
            Widget::row(items),
        ]);
        let card = card.action(Action::send(Command::Choose { class: id }));
        if number <= 9 { card.hotkey(number.to_string()) } else { card }
    });
    let widgets = vec![Widget::heading("Choose your hero").value(&content.poster.blurb), Widget::row(cards)];
    Scene::new(&content.poster.name, &content.poster.theme, Stage::Panel { widgets })
}

impl Painter<'_> {
    fn onward(&self) -> Widget {
        self.sends(
            Widget::button("continue", "Continue").role(Role::Primary).hotkey("space"),
            Command::Continue {},
        )
    }

    pub(super) fn rewards(&self, duel: &Duel, spoils: &Spoils) -> Vec<Widget> {
        let (content, hero) = (self.content, &self.journey.hero);
        let (monster, skill) = (&content.monsters[duel.foe.monster].name, hero.skill(content, spoils.taught));
        let mut pay = vec![
            Widget::stat("XP", format!("+{}", spoils.xp)).art("star violet").role(Role::Experience),
            Widget::stat("Gold", format!("+{}", spoils.gold)).art("coin gold").role(Role::Money),
        ];
        let level = Widget::stat("Level up", hero.experience.level).art("up gold").role(Role::Good);
        pay.extend((self.journey.untrained > 0).then_some(level));
        let lesson = match spoils.lesson {
            Lesson::Learnt => "New move",
            Lesson::Improved => "Improved",
            Lesson::Mastered => "Mastered",
        };
        let taught =
            Widget::card("taught", &skill.spec.name).art(&skill.spec.art).role(move_role(skill.spec));
        let taught = taught.children([
            Widget::row([
                Widget::tag(lesson).role(Role::Good),
                Widget::tag(format!("Level {}", skill.level)),
                Widget::tag(price(skill.spec.cost)),
            ]),
            Widget::text(content.describer(Some(skill.level)).action(&skill.spec.action)),
        ]);
        let loot = spoils.loot.iter().map(|&id| {
            let (item, equip) = (&content.items[id], Command::Equip { item: id });
            let card =
                Widget::card(format!("loot-{id}"), &item.name).art(&item.art).role(content.item_role(item));
            let button = Widget::button(format!("wear-{id}"), "Equip").detail(self.compared(id));
            let button = self.refusal(equip).is_none().then(|| self.sends(button, equip));
            let worn =
                hero.gear.values().any(|&worn| worn == id).then(|| Widget::tag("Equipped").role(Role::Good));
            card.children([Widget::text(content.item_rules(item))]).children(button).children(worn)
        });
        let mut dialog = vec![
            Widget::heading("Victory").value(format!("{monster} is beaten")),
            Widget::row(pay),
            Widget::row([taught].into_iter().chain(loot)),
        ];
        dialog.extend((!hero.equipped.contains(&skill.id)).then(|| self.places_for(skill.id)));
        let risen =
            format!("{monster} has learnt from this, and is now level {}.", duel.foe.level.saturating_add(1));
        dialog.extend(spoils.rose.then(|| Widget::text(risen).role(Role::Warning)));
        dialog.push(Widget::row([self.onward(), exit()]));
        dialog
    }

    pub(super) fn level_up(&self, placed: u8, rolled: Option<&Stats>) -> Scene {
        let (content, hero, rules) = (self.content, &self.journey.hero, &self.content.rules.levels);
        let level = hero.experience.level + u32::from(rolled.is_none()) - self.journey.untrained;
        let growth = format!("Your class brings {}", changes(&content.classes[hero.class].growth));
        let mut widgets = vec![Widget::heading(format!("Level {level}")).value(growth)];
        let stats = hero.stats(content);
        let card = |attribute: Attribute| {
            let card = Widget::card(format!("train-{}", attribute.name().to_lowercase()), attribute.name());
            card.art(attribute_art(attribute))
                .children([Widget::text(attribute_meaning(attribute)).role(Role::Muted)])
        };
        if let Some(gain) = rolled {
            let raised = Attribute::ALL.into_iter().filter(|it| gain[it.stat()].raw() > 0);
            let cards = raised.map(|it| card(it).value(format!("+{}", gain[it.stat()])).role(Role::Good));
            widgets.extend([Widget::text("The dice have spoken."), Widget::row(cards), self.onward()]);
        } else {
            let cards = Attribute::ALL.into_iter().zip(1..).map(|(stat, number)| {
                // Equipment may multiply what a point adds.
                let mut trained = hero.clone();
                trained.grow(content, &stat.point(content));
                let [now, then] = [&stats, &trained.stats(content)].map(|stats| stats[stat.stat()].floor());
                let card = card(stat).value(format!("{now} → {then}"));
                self.sends(card.hotkey(number.to_string()), Command::Train { stat })
            });
            let left = counted(rules.points_by_hand.get().saturating_sub(placed).into(), "point");
            let gamble =
                format!("Or let the dice place {}", counted(rules.points_at_random.get().into(), "point"));
            widgets.extend([
                Widget::text(format!("Place {left} by hand.")),
                Widget::grid(cards),
                self.sends(Widget::button("gamble", gamble).art("dice").hotkey("d"), Command::Gamble {}),
            ]);
        }
        let land = content.land(self.journey.realm.number);
        let mut scene = self.scene("Level up", &land.art, Stage::Panel { widgets });
        scene.left = self.hero_sheet();
        scene
    }

    pub(super) fn event(&self, room: usize, event: Id, chosen: Option<&str>) -> Scene {
        let event = &self.content.events[event];
        let mut widgets = vec![Widget::heading(&event.name), Widget::new(Kind::Picture, "").art(&event.art)];
        if let Some(choice) = event.choices.iter().find(|choice| Some(choice.label.as_str()) == chosen) {
            let gained = Widget::row([Widget::tag(changes(&choice.stats)).role(Role::Experience)]);
            widgets.extend([Widget::text(&choice.result), gained, self.onward()]);
        } else {
            let choices = event.choices.iter().enumerate().map(|(index, choice)| {
                let button =
                    Widget::button(format!("choice-{index}"), &choice.label).value(changes(&choice.stats));
                self.sends(button.hotkey((index + 1).to_string()), Command::Decide { choice: index })
            });
            widgets.extend([Widget::text(&event.story), Widget::section("", choices)]);
        }
        let place = &self.content.environments[self.journey.realm.rooms[room].environment];
        let mut scene = self.scene(&place.name, &place.art, Stage::Panel { widgets });
        scene.left = self.hero_sheet();
        scene
    }

    fn totals(&self) -> Widget {
        let (journey, deeds) = (self.journey, &self.journey.deeds);
        Widget::row([
            Widget::stat("Floors", journey.floors_cleared()).art("flag amber"),
            Widget::stat("Level", journey.hero.experience.level).art("star violet"),
            Widget::stat("Wins", deeds.wins).art("swords"),
            Widget::stat("Moves known", journey.hero.known.len()).art("book crimson"),
            Widget::stat("Turns", deeds.turns).art("hourglass amber"),
        ])
    }

    pub(super) fn triumph(&self, wins: bool) -> Vec<Widget> {
        let (content, realm) = (self.content, self.journey.realm.number);
        let (land, next) = (&content.land(realm).name, &content.land(realm.saturating_add(1)).name);
        let onward = Widget::button("endless", format!("On to {next}")).role(Role::Primary).hotkey("space");
        let story = match wins {
            true => "The run is won, whatever happens now. But the road goes on, for as long as you do.",
            false => "There is always another.",
        };
        vec![
            Widget::heading(if wins { "You have won" } else { "Realm conquered" })
                .value(format!("Dawn breaks over {land}")),
            Widget::new(Kind::Picture, "")
                .art(format!("{} rank5", content.classes[self.journey.hero.class].art)),
            Widget::text(story),
            self.totals(),
            Widget::row([
                self.sends(onward, Command::Endless {}),
                Widget::button("again", "New run").action(Action::NewRun),
                exit(),
            ]),
        ]
    }

    pub(super) fn epitaph(&self, duel: &Duel) -> Vec<Widget> {
        let (content, monster) = (self.content, &self.content.monsters[duel.foe.monster]);
        let had_won = self.journey.realm.number > content.rules.map.bosses_to_win.get().into();
        let (place, left) = (&content.environments[duel.environment].name, duel.battle.bars(MONSTER).hp);
        let title = Widget::heading(if had_won { "The road ends" } else { "You have fallen" });
        vec![
            title.value(format!("{place}, floor {}", self.journey.floor())),
            Widget::new(Kind::Picture, "").art(&monster.art),
            Widget::text(format!("{}, level {}, had {left} HP left.", monster.name, duel.foe.level)),
            self.totals(),
            Widget::row([
                Widget::button("again", "New run").role(Role::Primary).action(Action::NewRun),
                Widget::button("home", "Home").action(Action::Home),
            ]),
        ]
    }
}
