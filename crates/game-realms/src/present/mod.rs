//! How the game looks: its scenes, animations and codex.

mod camp;
mod chart;
mod codex;
mod dialogs;
mod duel;
mod preview;
mod sheet;
mod show;
mod words;

use reliquary_frontend_api::{Action, Role, Scene, Show, Stage, Widget};
use reliquary_game_api::{Codex, Poster, Present, Refusal};
use serde_json::{Value, json};

use crate::{
    Realms,
    command::{Command, Screen},
    content::Content,
    event::Event,
    fight::{Mind, Table},
    journey::{Journey, Phase, State},
    view::{View, configuration},
};

/// A run that has begun, about to be drawn.
#[derive(Clone, Copy)]
struct Painter<'a> {
    content: &'a Content,
    journey: &'a Journey,
}

impl Painter<'_> {
    /// Makes a widget send a command, or say why it cannot.
    fn sends(&self, widget: Widget, command: Command) -> Widget {
        widget.action(Action::send(command)).disabled(self.refusal(command))
    }

    /// The same, after asking a question.
    fn asks(&self, widget: Widget, command: Command, question: String) -> Widget {
        self.sends(widget, command).action(Action::Send { command: json!(command), confirm: Some(question) })
    }

    fn refusal(&self, command: Command) -> Option<Refusal> {
        View { content: self.content, journey: Some(self.journey) }.check(&command).err()
    }

    fn scene(&self, title: &str, backdrop: &str, stage: Stage) -> Scene {
        let mut scene = Scene::new(title, &self.content.poster.theme, stage);
        scene.theme.art = backdrop.into();
        scene.top = vec![
            Widget::stat("Floor", self.journey.floor()).key("floor").art("flag amber"),
            Widget::stat("Gold", self.journey.hero.gold).key("gold").art("coin gold").role(Role::Money),
            exit(),
        ];
        scene
    }

    fn draw(&self) -> Scene {
        let (mut scene, dialog) = match &self.journey.phase {
            Phase::Camp(screen) => return self.camp(*screen),
            Phase::Fight(duel) => return self.duel(duel),
            Phase::Event { room, event, chosen } => return self.event(*room, *event, chosen.as_deref()),
            Phase::LevelUp { placed, rolled } => return self.level_up(*placed, rolled.as_deref()),
            Phase::Rewards(duel, spoils) => (self.duel(duel), self.rewards(duel, spoils)),
            Phase::Fallen(duel) => (self.duel(duel), self.epitaph(duel)),
            Phase::Triumph { wins } => (self.camp(Screen::Map), self.triumph(*wins)),
        };
        // The dialog covers the top row, and has its own way out.
        scene.top.retain(|widget| widget.action.is_none());
        (scene.dialog, scene.guide) = (dialog, Vec::new());
        scene
    }
}

fn exit() -> Widget {
    Widget::button("exit", "Save & Exit").action(Action::Home)
}

/// One step of the first-run guide, which points at the widget or region called `at`.
fn tip(at: &str, words: &str) -> Widget {
    Widget::text(words).key(format!("guide-{at}"))
}

impl Present for Realms {
    fn poster(content: &Content) -> &Poster {
        &content.poster
    }

    fn codex(content: &Content) -> Codex {
        content.codex()
    }

    fn progress(view: &View<'_>) -> String {
        view.journey.map_or("Choosing a class".into(), |journey| {
            let (class, level) =
                (&view.content.classes[journey.hero.class].name, journey.hero.experience.level);
            format!("Floor {}, level {level} {class}", journey.floor())
        })
    }

    fn scene(view: &View<'_>) -> Scene {
        match view.journey {
            Some(journey) => Painter { content: view.content, journey }.draw(),
            None => dialogs::class_select(view.content),
        }
    }

    fn show(before: &View<'_>, events: &[Event], after: &View<'_>) -> Option<Show> {
        let was_fighting = before.journey.is_some_and(|journey| matches!(journey.phase, Phase::Fight(_)));
        show::show(after.content, was_fighting, events)
    }

    fn explain(view: &View<'_>, command: &Command) -> String {
        words::explain(view, command).unwrap_or_else(|| "That cannot be done now.".into())
    }

    fn answer(content: &Content, state: &State, question: &str) -> Option<Value> {
        let journey = state.journey.as_ref();
        match question {
            "config" => Some(configuration(&View { content, journey })),
            "monster-move" => {
                let Phase::Fight(duel) = &journey?.phase else { return None };
                let mut instinct = state.dice.instinct(journey?.deeds.wins, duel.turn());
                let chosen = Table::new(content, &mut state.dice.combat.clone(), None)
                    .open(&mut duel.battle.clone(), |bout| {
                        Mind::new(content, &duel.foe).choose(bout, &mut instinct)
                    });
                let (id, name) = (chosen.map(|skill| skill.id), chosen.map(|skill| &skill.spec.name));
                Some(json!({ "monster": duel.foe.monster, "turn": duel.turn(), "move": id, "name": name }))
            }
            _ => None,
        }
    }
}
