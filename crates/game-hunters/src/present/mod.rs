//! How the game looks: its scenes, its cues and its codex.

mod advice;
mod articles;
mod create;
mod cues;
mod explain;
mod field;
mod fight;
mod forge;
mod gates;
mod guild;
mod hub;
mod report;
mod town;
mod warnings;

use reliquary_frontend_api::{Action, Role, Scene, Show, Theme, Widget};
use reliquary_game_api::{Codex, Poster, Present};

use crate::{
    Hunters,
    command::{Command, Mode},
    content::Content,
    event::Event,
    town::Hunter,
    view::View,
};

impl Present for Hunters {
    fn poster(content: &Content) -> &Poster {
        &content.poster
    }

    fn codex(content: &Content) -> Codex {
        articles::codex(content)
    }

    fn progress(view: &View<'_>) -> String {
        let Some(hero) = view.town.hunters.first() else { return "No hunter yet".into() };
        let rank = if view.town.has_won() { "S cleared".into() } else { view.town.open_rank().to_string() };
        format!("Level {} {}, rank {rank}", hero.experience.level, view.content.classes[hero.class].name)
    }

    fn scene(view: &View<'_>) -> Scene {
        match view.scan() {
            Some(scan) => fight::scene(view, scan),
            None if view.town.hunters.is_empty() => create::scene(view),
            None => town::scene(view),
        }
    }

    fn show(_: &View<'_>, events: &[Event], after: &View<'_>) -> Option<Show> {
        Some(cues::show(after, events)).filter(|show| !show.cues.is_empty())
    }

    fn explain(view: &View<'_>, command: &Command) -> String {
        explain::sentence(view, command)
    }
}

impl View<'_> {
    /// Makes a widget send a command, or say why it cannot.
    fn offer(&self, widget: Widget, command: Command) -> Widget {
        widget.disabled(self.check(&command).err()).action(Action::send(command))
    }

    /// Shows a hunter's mode, and moves on to the next.
    fn mode_button(&self, hunter: &Hunter) -> Widget {
        let next = Mode::ALL[(hunter.mode as usize + 1) % Mode::ALL.len()];
        let article = articles::mode(hunter.mode);
        let button = Widget::button(format!("mode-{}", hunter.id), hunter.mode.name()).art(&article.art);
        let hint = Widget::text(format!("Click for {}.", next.name())).role(Role::Muted);
        self.offer(
            button.detail(article.detail()).detail([hint]),
            Command::SetMode { hunter: hunter.id, mode: next },
        )
    }

    /// The game's colours over another backdrop.
    fn theme(&self, backdrop: impl Into<String>) -> Theme {
        let mut theme = self.content.poster.theme.clone();
        theme.art = backdrop.into();
        theme
    }
}

impl Hunter {
    fn figure(&self, content: &Content) -> String {
        let rank = (1 + self.experience.level / 8).min(5);
        match content.members.get(self.id) {
            Some(member) => format!("{} {} rank{rank}", member.figure, member.look),
            None => format!("{} rank{rank}", content.classes[self.class].art),
        }
    }

    fn portrait(&self, content: &Content) -> String {
        let look =
            content.members.get(self.id).map_or(&content.classes[self.class].look, |member| &member.look);
        format!("portrait {look}")
    }

    /// "Level 3 Mage".
    fn title(&self, content: &Content) -> String {
        format!("Level {} {}", self.experience.level, content.classes[self.class].name)
    }
}
