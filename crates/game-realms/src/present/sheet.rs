//! The widgets that several screens share: the hero's sheet, moves, items and the log.

use reliquary_economy::Progression;
use reliquary_effects::Stats;
use reliquary_frontend_api::{Kind, Role, Widget, short_number};
use reliquary_game_api::{
    Article,
    stagecraft::{in_own_words, log_line},
};
use reliquary_pack::Id;

use super::{Painter, codex::move_role, words::price};
use crate::{
    content::{Content, GearSlot},
    fight::Skill,
    hero::Attribute,
    log::Line,
};

pub(super) fn attribute_art(attribute: Attribute) -> &'static str {
    ["heart crimson", "sword amber", "shield steel", "orb violet", "tear azure"][attribute as usize]
}

pub(super) fn attribute_meaning(attribute: Attribute) -> &'static str {
    match attribute {
        Attribute::Health => "Wounds carry over from fight to fight.",
        Attribute::Attack => "The power of physical moves.",
        Attribute::Defense => "Taken off every physical blow. Magic ignores it.",
        Attribute::Magic => "The power of spells and most heals.",
        Attribute::Mana => "Pays for your best moves.",
    }
}

pub(super) fn stat_grid(stats: &Stats, attributes: &[Attribute]) -> Widget {
    Widget::grid(attributes.iter().map(|&attribute| {
        Widget::stat(attribute.name(), short_number(stats[attribute.stat()].floor()))
            .art(attribute_art(attribute))
    }))
}

/// An article as a tooltip, with its last line, the lore, in small print.
pub(super) fn tooltip(article: &Article) -> Vec<Widget> {
    let mut detail = article.detail();
    detail.last_mut().into_iter().for_each(|lore| lore.role = Role::Muted);
    detail
}

impl Skill<'_> {
    /// Its name and level. Level 1 goes unsaid.
    pub(super) fn title(&self) -> String {
        if self.level > 1 { format!("{} · L{}", self.spec.name, self.level) } else { self.spec.name.clone() }
    }

    pub(super) fn tooltip(&self, content: &Content) -> Vec<Widget> {
        tooltip(&content.move_article(self.spec, Some(self.level)))
    }

    /// Gives a widget its art, style and tooltip.
    pub(super) fn dress(&self, content: &Content, widget: Widget) -> Widget {
        widget.art(&self.spec.art).role(move_role(self.spec)).detail(self.tooltip(content))
    }
}

impl Content {
    pub(super) fn item_tile(&self, key: String, id: Id, count: u32) -> Widget {
        let item = &self.items[id];
        let tile = Widget::tile(key, &item.name).art(&item.art).role(self.item_role(item));
        if count > 1 { tile.value(count) } else { tile }.detail(tooltip(&self.item_article(item)))
    }
}

impl Painter<'_> {
    pub(super) fn hero_sheet(&self) -> Vec<Widget> {
        let (content, hero) = (self.content, &self.journey.hero);
        let (class, (max_hp, max_mana)) = (&content.classes[hero.class], hero.maxima(content));
        let gear = GearSlot::ALL.map(|slot| {
            let name = slot.name().to_lowercase();
            match hero.gear.get(&slot) {
                Some(&item) => content.item_tile(format!("worn-{name}"), item, 1),
                None => Widget::tile(format!("worn-{name}"), format!("No {name}")),
            }
        });
        let moves = hero.skills(content).map(|skill| {
            skill.dress(
                content,
                Widget::entry(format!("sheet-{}", skill.id), skill.title()).value(price(skill.spec.cost)),
            )
        });
        let experience = match content.rules.levels.thresholds.to_leave(hero.experience.level) {
            Some(needed) => Widget::bar("XP", hero.experience.xp.into(), needed.into()),
            None => Widget::bar("XP", 1, 1).value("Top level"),
        };
        vec![
            Widget::heading(&class.name).value(format!("Level {}", hero.experience.level)).art(&class.art),
            Widget::bar("Health", hero.hp, max_hp).key("health").role(Role::Health),
            Widget::bar("Mana", hero.mana, max_mana).key("mana").role(Role::Mana),
            experience.key("experience").role(Role::Experience),
            stat_grid(&hero.stats(content), &Attribute::ALL[1..4]),
            Widget::section("Moves", moves),
            Widget::section("Equipment", [Widget::row(gear)]),
        ]
    }

    pub(super) fn log(&self) -> Widget {
        let log = &self.journey.log;
        let lines =
            log.lines.iter().zip((0..log.written).rev()).map(|(Line { sentence, role, working }, number)| {
                let working = working.as_ref().map(|working| in_own_words(working, self.content));
                log_line(format!("line-{number}"), sentence.clone(), working).role(*role)
            });
        Widget::new(Kind::Log, "").key("log").children(lines)
    }

    /// What an environment does to the hero and to a monster.
    pub(super) fn surroundings(&self, environment: Id, monster: Id) -> Vec<Widget> {
        let (content, place) = (self.content, &self.content.environments[environment]);
        let effects = [self.journey.hero.class, monster].into_iter().flat_map(|kind| {
            let line =
                move |it| Widget::text(format!("{}: {}", content.name_of_kind(kind), content.influence(it)));
            place.on(kind).map(line)
        });
        effects.collect()
    }
}
