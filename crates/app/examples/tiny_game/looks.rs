//! The looks: plain data, which every frontend can draw.

use reliquary_frontend_api::{Action, Cue, Field, Point, Role, Scene, Show, Stage, Token, Vitals, Widget};
use reliquary_game_api::{Article, Codex, Pace, Poster, Present};

use super::rules::{Command, Content, Event, Standoff, View};

fn ogre(content: &Content) -> Article {
    Article::new("Ogre", "Monster", "ogre", vec![format!("Deals 1 to {} a turn.", content.rules.ogre_blow)])
}

impl Present for Standoff {
    fn poster(content: &Content) -> &Poster {
        &content.poster
    }

    fn codex(content: &Content) -> Codex {
        Codex::default().chapter("Monsters", [ogre(content)])
    }

    fn progress(view: &View<'_>) -> String {
        format!("Turn {} · {} HP", view.table.turn, view.table.hp)
    }

    fn scene(&View { content, table }: &View<'_>) -> Scene {
        let token = |widget, x, hp: u16, most: u16| {
            let mut token = Token::new(widget, Point::new(x, 1.8));
            token.vitals = Some(Vitals::new(hp.into(), most.into()));
            token
        };
        let knight = Widget::tile("knight", "Knight").art("knight azure sword").role(Role::Ally);
        let foe = Widget::tile("ogre", "Ogre").art("ogre").role(Role::Enemy).detail(ogre(content).detail());
        let mut field = Field::new(5.0, 3.0);
        field.tokens.push(token(knight, 1.5, table.hp, content.rules.hp));
        field.tokens.push(token(foe, 3.5, table.ogre_hp, content.rules.ogre_hp));

        let button = |label: &str, hotkey, command| {
            let refusal = table.check(&command).err();
            Widget::button(label, label).hotkey(hotkey).action(Action::send(command)).disabled(refusal)
        };
        let mut scene = Scene::new("Standoff", &content.poster.theme, Stage::Field(field));
        scene.top = vec![Widget::stat("Turn", table.turn), Widget::stat("Potions", table.potions)];
        scene.bottom = vec![button("Strike", "s", Command::Strike), button("Drink", "d", Command::Drink)];
        if table.pace() != Pace::Waiting {
            let verdict = Widget::heading(if table.pace() == Pace::Won { "Victory" } else { "Defeat" });
            scene.dialog = vec![verdict, Widget::button("again", "Play again").action(Action::NewRun)];
        }
        scene
    }

    fn show(_: &View<'_>, events: &[Event], _: &View<'_>) -> Option<Show> {
        let mut show = Show::default();
        for &Event::Struck { by, target, amount } in events {
            let number =
                Cue::Number { token: target.into(), amount: amount.into(), role: Role::Physical, big: false };
            show.add(show.length_ms, Cue::Strike { token: by.into(), target: target.into() });
            show.add(show.length_ms + 150, number);
            show.length_ms += 400;
        }
        Some(show)
    }

    fn explain(_: &View<'_>, command: &Command) -> String {
        match command {
            Command::Strike => "Strike the ogre.".into(),
            Command::Drink => "Drink a potion.".into(),
        }
    }
}
