//! Short ways to put widgets together.

use serde_json::Value;

use crate::{Accept, Action, Drag, Kind, Role, Widget};

impl Widget {
    /// A widget of any kind.
    pub fn new(kind: Kind, label: impl Into<String>) -> Self {
        Self { kind, label: label.into(), ..Self::default() }
    }

    /// A paragraph.
    pub fn text(label: impl Into<String>) -> Self {
        Self::new(Kind::Text, label)
    }

    /// A title.
    pub fn heading(label: impl Into<String>) -> Self {
        Self::new(Kind::Heading, label)
    }

    /// A labelled figure.
    pub fn stat(label: impl Into<String>, value: impl ToString) -> Self {
        Self::new(Kind::Stat, label).value(value)
    }

    /// A pill of text.
    pub fn tag(label: impl Into<String>) -> Self {
        Self::new(Kind::Tag, label)
    }

    /// A gauge that reads "`now` / `full`".
    pub fn bar(label: impl Into<String>, now: i64, full: i64) -> Self {
        let fill = (now as f32 / full.max(1) as f32).clamp(0.0, 1.0);
        Self::new(Kind::Bar { fill }, label).value(format!("{} / {}", short_number(now), short_number(full)))
    }

    /// A button.
    pub fn button(key: impl Into<String>, label: impl Into<String>) -> Self {
        Self::new(Kind::Button, label).key(key)
    }

    /// A square icon. Tokens, cells and badges are built on one.
    pub fn tile(key: impl Into<String>, label: impl Into<String>) -> Self {
        Self::new(Kind::Tile { cooldown: 0.0 }, label).key(key)
    }

    /// A framed picture with text.
    pub fn card(key: impl Into<String>, label: impl Into<String>) -> Self {
        Self::new(Kind::Card, label).key(key)
    }

    /// A line in a list.
    pub fn entry(key: impl Into<String>, label: impl Into<String>) -> Self {
        Self::new(Kind::Entry, label).key(key)
    }

    /// Widgets side by side.
    pub fn row(children: impl IntoIterator<Item = Widget>) -> Self {
        Self::new(Kind::Row, "").children(children)
    }

    /// Widgets in equal columns.
    pub fn grid(children: impl IntoIterator<Item = Widget>) -> Self {
        Self::new(Kind::Grid, "").children(children)
    }

    /// Widgets under a label, which may be empty.
    pub fn section(label: impl Into<String>, children: impl IntoIterator<Item = Widget>) -> Self {
        Self::new(Kind::Section, label).children(children)
    }

    /// Sets the key.
    pub fn key(self, key: impl Into<String>) -> Self {
        Self { key: key.into(), ..self }
    }

    /// Sets the value.
    pub fn value(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    /// Sets the role.
    pub fn role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Sets the art recipe.
    pub fn art(self, recipe: impl Into<String>) -> Self {
        Self { art: Some(recipe.into()), ..self }
    }

    /// Marks it as chosen, current or recommended.
    pub fn marked(self, marked: bool) -> Self {
        Self { marked, ..self }
    }

    /// Adds children.
    pub fn children(mut self, children: impl IntoIterator<Item = Widget>) -> Self {
        self.children.extend(children);
        self
    }

    /// Adds to the detail.
    pub fn detail(mut self, detail: impl IntoIterator<Item = Widget>) -> Self {
        self.detail.extend(detail);
        self
    }

    /// Sets what a click does.
    pub fn action(self, action: Action) -> Self {
        Self { action: Some(action), ..self }
    }

    /// Sets why it cannot be used, if it cannot.
    pub fn disabled(self, reason: Option<impl ToString>) -> Self {
        Self { disabled: reason.map(|reason| reason.to_string()), ..self }
    }

    /// Sets the hotkey.
    pub fn hotkey(self, hotkey: impl Into<String>) -> Self {
        Self { hotkey: Some(hotkey.into()), ..self }
    }

    /// Lets it be dragged, carrying `value` as `field`.
    pub fn drag(self, tags: Vec<String>, field: &str, value: impl Into<Value>) -> Self {
        let fields = [(field.to_owned(), value.into())].into_iter().collect();
        Self { drag: Some(Drag { tags, fields }), ..self }
    }

    /// Lets things with this tag be dropped on it.
    pub fn accept(mut self, tag: impl Into<String>, action: Action, preview: Vec<Widget>) -> Self {
        self.accepts.push(Accept { tag: tag.into(), action, preview });
        self
    }

    /// Calls `visit` on this widget and on all that it holds, details included.
    pub fn walk<'a>(&'a self, visit: &mut dyn FnMut(&'a Widget)) {
        visit(self);
        let previews = self.accepts.iter().flat_map(|accept| &accept.preview);
        self.children.iter().chain(&self.detail).chain(previews).for_each(|child| child.walk(visit));
    }
}

/// A number short enough for a label: 9999, 10.0K, 131K, 13.1M.
pub fn short_number(number: i64) -> String {
    if number.unsigned_abs() < 10_000 {
        return number.to_string();
    }
    let mut scaled = number as f64;
    let mut suffix = "";
    for larger in ["K", "M", "B", "T", "Qa", "Qi"] {
        if scaled.abs() < 999.5 {
            break;
        }
        (scaled, suffix) = (scaled / 1000.0, larger);
    }
    let decimals = usize::from(scaled.abs() < 99.95);
    format!("{scaled:.decimals$}{suffix}")
}

#[cfg(test)]
mod tests {
    use super::short_number;

    #[test]
    fn large_numbers_keep_three_digits() {
        let short = [9_999, 10_000, 131_400, 999_999, 13_100_000, -25_000].map(short_number);
        assert_eq!(short, ["9999", "10.0K", "131K", "1.0M", "13.1M", "-25.0K"]);
    }
}
