//! The map of a realm, and what can be seen of each room from afar.

use reliquary_effects::Fixed;
use reliquary_frontend_api::{Graph, Link, Point, Role, Token, Widget};

use super::{Painter, codex::move_role, sheet::stat_grid, words::price};
use crate::{
    command::Command,
    fight::Mind,
    hero::Attribute,
    map::{Foe, Room},
};

const START: &str = "start";
/// From one floor to the next, in node widths.
const STRIDE: f32 = 1.15;

fn room_key(room: usize) -> String {
    format!("room-{room}")
}

impl Painter<'_> {
    pub(super) fn chart(&self) -> Graph {
        let (realm, rules) = (&self.journey.realm, &self.content.rules.map);
        let (ahead, reachable, here) = (realm.ahead(), realm.reachable(), realm.trail.last().copied());
        let height = f32::from(rules.rooms.1.max(2));
        let mut graph = Graph::new(f32::from(rules.floors) * STRIDE + 1.3, height);
        let class = &self.content.classes[self.journey.hero.class];
        let start =
            Widget::tile(START, "Your camp").art(if here.is_none() { &class.art } else { "campfire" });
        let mut start =
            Token::new(start.role(Role::Good).marked(here.is_none()), Point::new(0.5, height / 2.0));
        start.scale = 0.72;
        graph.nodes.push(start);

        let link_role = |from: Option<usize>, to: usize| match realm.trail.contains(&to) {
            true if from.is_none_or(|from| realm.trail.contains(&from)) => Role::Good,
            _ if from == here => Role::Primary,
            _ => Role::Muted,
        };
        for (number, room) in realm.rooms.iter().enumerate() {
            let on_floor =
                |rooms: &[Room]| rooms.iter().filter(|other| other.floor == room.floor).count() as f32;
            let (width, lane) = (on_floor(&realm.rooms), on_floor(&realm.rooms[..number]));
            let y = height / 2.0 + (lane + 0.5 - width / 2.0) * (height / width).min(1.25);
            let widget = self.room(number, &ahead, reachable[number]).marked(here == Some(number));
            let mut node = Token::new(widget, Point::new(0.5 + f32::from(room.floor) * STRIDE, y));
            (node.scale, node.faces_left) =
                (if number == realm.lair() { 1.15 } else { 0.72 }, room.foe.is_some());
            let worn = room.foe.and_then(|foe| foe.wears);
            node.badges.extend(worn.map(|item| self.content.item_tile(format!("wears-{number}"), item, 1)));
            graph.nodes.push(node);
            if room.floor == 1 {
                graph.links.push(Link::new(START, room_key(number), link_role(None, number)));
            }
            let link =
                |&exit: &usize| Link::new(room_key(number), room_key(exit), link_role(Some(number), exit));
            graph.links.extend(room.exits.iter().map(link));
        }
        graph
    }

    fn room(&self, number: usize, ahead: &[usize], is_reachable: bool) -> Widget {
        let (content, realm) = (self.content, &self.journey.realm);
        let room = &realm.rooms[number];
        let widget = match room.foe {
            Some(foe) => {
                let monster = &content.monsters[foe.monster];
                let tile = Widget::tile(room_key(number), &monster.name).art(&monster.art);
                tile.value(&monster.name).detail(self.scouting(number, &foe))
            }
            None => Widget::tile(room_key(number), "Event").art("question amber").value("Event").detail([
                Widget::heading("Event")
                    .value(&content.environments[room.environment].name)
                    .art("question amber"),
                Widget::text("No fight and no rewards, but a choice that changes your stats for good."),
            ]),
        };
        if let Some(position) = ahead.iter().position(|&next| next == number) {
            self.sends(
                widget.role(Role::Primary).hotkey((position + 1).to_string()),
                Command::Enter { room: number },
            )
        } else if !realm.trail.contains(&number) {
            widget.role(if is_reachable { Role::Plain } else { Role::Muted })
        } else if room.foe.is_some() && number != realm.lair() {
            let question = format!("Fight {} again? {}", widget.label, self.rematch_terms());
            let widget = widget
                .role(Role::Good)
                .value("Rematch")
                .detail([Widget::text(self.rematch_terms()).role(Role::Warning)]);
            self.asks(widget, Command::Rematch { room: number }, question)
        } else {
            widget.role(Role::Good).value("Done")
        }
    }

    fn rematch_terms(&self) -> String {
        let rules = &self.content.rules.rematch;
        format!(
            "A rematch pays in full, but the boss grows {} stronger, and this monster has a {} chance to gain a level.",
            (rules.boss_growth.at(2) - Fixed::ONE).as_percent(),
            rules.rise_chance
        )
    }

    /// All that is known of the monster in a room.
    pub(super) fn scouting(&self, room: usize, foe: &Foe) -> Vec<Widget> {
        let (content, realm, hero) = (self.content, &self.journey.realm, &self.journey.hero);
        let (monster, environment) = (&content.monsters[foe.monster], realm.rooms[room].environment);
        let subtitle = format!("Level {} · {}", foe.level, content.environments[environment].name);
        let moves = Mind::new(content, foe).skills.into_iter().map(|skill| {
            let known = if hero.known.contains_key(&skill.id) { "Known · " } else { "" };
            let entry =
                Widget::entry("", &skill.spec.name).value(format!("{known}{}", price(skill.spec.cost)));
            entry.art(&skill.spec.art).role(move_role(skill.spec))
        });
        let mut detail = vec![
            Widget::heading(&monster.name).value(subtitle).art(&monster.art).role(Role::Enemy),
            stat_grid(&foe.stats(content, realm), &Attribute::ALL),
            Widget::section("A win teaches one of", moves),
        ];
        detail.extend(self.surroundings(environment, foe.monster));
        let worn = foe.wears.map(|item| &content.items[item]);
        detail.extend(
            worn.map(|item| {
                Widget::text(format!("{}: {}", item.name, content.item_rules(item))).art(&item.art)
            }),
        );
        detail
            .extend(monster.phases.iter().map(|phase| Widget::text(content.describer(Some(1)).phase(phase))));
        if monster.is_boss && realm.rematches > 0 {
            let gain = (realm.rousing(content) - Fixed::ONE).of(100);
            detail.push(
                Widget::text(format!("Roused by your rematches: {gain}% stronger.")).role(Role::Warning),
            );
        }
        detail.push(Widget::text(&monster.lore).role(Role::Muted));
        detail
    }
}
