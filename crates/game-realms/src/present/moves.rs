//! The screen on which moves are equipped.

use reliquary_frontend_api::{Role, Widget};
use reliquary_pack::Id;

use super::{Painter, camp::or_else, codex::move_role, wording::price};
use crate::rules::{Command, fight::Skill};

impl Painter<'_> {
    fn move_entry(&self, Skill { id, level, spec }: Skill<'_>) -> Widget {
        let entry = Widget::entry(format!("move-{id}"), &spec.name).art(&spec.art).role(move_role(spec));
        let does = self.content.describer(Some(level)).action(&spec.action);
        entry.value(format!("Level {level} · {}", price(spec.cost))).children([Widget::text(does)])
    }

    /// A button for each place that a spare move could take.
    pub(super) fn places_for(&self, id: Id) -> Widget {
        let content = self.content;
        let hero = &self.journey.hero;
        if hero.equipped.len() < content.rules.moves.slots.into() {
            let button = Widget::button(format!("equip-{id}"), "Equip");
            return Widget::row([self.offer(button, Command::EquipMove { r#move: id, instead_of: None })]);
        }
        let swaps = hero.skills(content).map(|old| {
            let button = Widget::button(format!("swap-{id}-{}", old.id), old.title()).art(&old.spec.art);
            self.offer(
                button.detail(old.tooltip(content)),
                Command::EquipMove { r#move: id, instead_of: Some(old.id) },
            )
        });
        Widget::row([Widget::text("Equip in place of").role(Role::Muted)].into_iter().chain(swaps))
    }

    pub(super) fn moves(&self) -> Vec<Widget> {
        let content = self.content;
        let hero = &self.journey.hero;
        let equipped = hero.skills(content).map(|skill| {
            let aside = Widget::button(format!("aside-{}", skill.id), "Put aside");
            self.move_entry(skill)
                .children([Widget::row([self.offer(aside, Command::UnequipMove { r#move: skill.id })])])
        });
        let spare = hero
            .spare_moves()
            .map(|id| self.move_entry(hero.skill(content, id)).children([self.places_for(id)]));
        let title =
            format!("Equipped: {} of {}, one of them free", hero.equipped.len(), content.rules.moves.slots);
        vec![
            Widget::heading("Moves"),
            Widget::section(title, [Widget::grid(equipped)]),
            Widget::section("Known", or_else(spare, "Each win teaches you one of the monster's moves.")),
        ]
    }
}
