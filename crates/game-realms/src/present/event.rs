//! The screen of a room without a monster.

use reliquary_frontend_api::{Kind, Role, Scene, Stage, Widget};
use reliquary_pack::Id;

use super::{Painter, wording::changes};
use crate::rules::{Chosen, Command};

impl Painter<'_> {
    pub(super) fn event(&self, room: usize, event: Id, chosen: Option<&Chosen>) -> Scene {
        let event = &self.content.events[event];
        let mut widgets = vec![Widget::heading(&event.name), Widget::new(Kind::Picture, "").art(&event.art)];
        if let Some(position) = chosen.and_then(|chosen| chosen.position(event)) {
            let choice = &event.choices[position];
            let gained = Widget::row([Widget::tag(changes(&choice.stats)).role(Role::Experience)]);
            widgets.extend([Widget::text(&choice.result), gained, self.continue_button()]);
        } else {
            let choices = event.choices.iter().enumerate().map(|(index, choice)| {
                let button =
                    Widget::button(format!("choice-{index}"), &choice.label).value(changes(&choice.stats));
                self.offer(button.hotkey((index + 1).to_string()), Command::Decide { choice: index })
            });
            widgets.extend([Widget::text(&event.story), Widget::section("", choices)]);
        }
        let place = &self.content.environments[self.journey.realm.rooms[room].environment];
        Scene { left: self.hero_sheet(), ..self.scene(&place.name, &place.art, Stage::Panel { widgets }) }
    }
}
