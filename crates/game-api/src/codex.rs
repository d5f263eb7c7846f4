//! A game's book of everything, as a scene for players and as Markdown for the manual.

use std::fmt::Write;

use reliquary_frontend_api::{Action, Kind, Role, Scene, Stage, Theme, Widget};

/// Articles in chapters.
#[derive(Debug, Clone, Default)]
pub struct Codex {
    chapters: Vec<(String, Vec<Article>)>,
}

/// One thing in a codex.
#[derive(Debug, Clone, Default)]
pub struct Article {
    /// What it is called.
    pub name: String,
    /// What kind of thing it is.
    pub subtitle: String,
    /// Its art recipe.
    pub art: String,
    /// The style of its frame.
    pub role: Role,
    /// What it does, a paragraph each.
    pub lines: Vec<String>,
}

impl Article {
    /// An article in a plain frame.
    pub fn new(name: &str, subtitle: impl Into<String>, art: impl Into<String>, lines: Vec<String>) -> Self {
        Self { name: name.into(), subtitle: subtitle.into(), art: art.into(), role: Role::Plain, lines }
    }

    /// Sets the style of its frame.
    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// The article as the detail of a widget, so that tooltips and the codex say the same.
    pub fn detail(&self) -> Vec<Widget> {
        let heading = Widget::heading(&self.name).value(&self.subtitle).art(&self.art).role(self.role);
        [heading].into_iter().chain(self.lines.iter().map(Widget::text)).collect()
    }

    /// The article as a card.
    pub fn card(&self, key: impl Into<String>) -> Widget {
        let card = Widget::card(key, &self.name).value(&self.subtitle).art(&self.art).role(self.role);
        card.children(self.lines.iter().map(Widget::text))
    }
}

impl Codex {
    /// Adds a chapter.
    pub fn chapter(mut self, title: &str, articles: impl IntoIterator<Item = Article>) -> Self {
        self.chapters.push((title.into(), articles.into_iter().collect()));
        self
    }

    /// Every article.
    pub fn articles(&self) -> impl Iterator<Item = &Article> {
        self.chapters.iter().flat_map(|(_, articles)| articles)
    }

    /// The codex as a searchable page.
    pub fn scene(&self, theme: &Theme) -> Scene {
        let chapters = self.chapters.iter().map(|(title, articles)| {
            let cards = articles.iter().zip(0..).map(|(article, n)| article.card(format!("{title}-{n}")));
            Widget::section(title, [Widget::grid(cards)]).key(title)
        });
        let tabs = Widget::new(Kind::Tabs, "").key("chapters").children(chapters);
        let search = Widget::new(Kind::Search, "Search the codex").key("search").children([tabs]);
        let mut scene = Scene::new("Codex", theme, Stage::Panel { widgets: vec![search] });
        scene.top = vec![Widget::button("close", "Back").action(Action::Close), Widget::heading("Codex")];
        scene
    }

    /// The codex as Markdown, a table for each chapter.
    pub fn markdown(&self) -> String {
        let escaped = |text: &str| text.replace('|', "\\|").replace('<', "&lt;").replace('\n', " ");
        let mut page = String::new();
        for (title, articles) in &self.chapters {
            let _ = write!(page, "\n## {}\n\n| Name | Kind | Details |\n|---|---|---|\n", escaped(title));
            for Article { name, subtitle, lines, .. } in articles {
                let details = lines.iter().map(|line| escaped(line)).collect::<Vec<_>>().join("<br>");
                let _ = writeln!(page, "| {} | {} | {details} |", escaped(name), escaped(subtitle));
            }
        }
        page
    }
}
