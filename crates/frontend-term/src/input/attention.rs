//! What the player is looking at and holding: focus, selection and scrolling. None of it reaches the game.

use std::{
    collections::{HashMap, HashSet},
    rc::Rc,
};

use reliquary_frontend_api::{Kind, Role, Scene, Widget};
use serde_json::Value;

use crate::{
    controls::acceptance,
    draw::spot::{Area, Pane, Spot, Target},
    widgets::Forms,
};

/// How far an arrow key scrolls a pane that has no more controls that way.
const STEP_LINES: i32 = 3;
const REMEMBERED_SCREENS: usize = 8;

#[derive(Default)]
pub(crate) struct Attention {
    /// Whether the last frame had room for the game.
    pub(crate) fits: bool,
    /// The controls of the last frame, the topmost last.
    pub(crate) spots: Vec<Spot>,
    /// Its panes, with how many lines each hides.
    pub(crate) panes: Vec<(Pane, Area, i32)>,
    pub(crate) scrolls: HashMap<Pane, i32>,
    /// The keys and pages of its slow widgets that are not worked out yet.
    pub(crate) wanted: Vec<(String, Value)>,
    pub(crate) bottom_lines: i32,
    /// Every hotkey that the game has used. They stay its own, so that a late press of a skill's key under a
    /// dialog cannot quit.
    pub(crate) game_keys: HashSet<String>,
    pub(crate) forms: Forms,
    pub(crate) focus: Option<Spot>,
    /// What is pinned, and carried if it can be dragged.
    pub(crate) selected: Option<Rc<Widget>>,
    /// What the details on show belong to.
    pub(crate) subject: Option<Rc<Widget>>,
    /// Whether the player moved the focus, and so wants to hear about it.
    pub(crate) is_curious: bool,
    pub(crate) pressed: Option<Spot>,
    pub(crate) is_dragging: bool,
    should_reveal: bool,
    /// Which screen this is, and where the focus was on the last few.
    screen: String,
    earlier: Vec<(String, Spot)>,
}

impl Attention {
    /// Keeps the focus and the selection on things that exist, after a frame has been laid out. Says whether it
    /// has to be laid out again.
    pub(crate) fn settle(&mut self, scene: &Scene, screen: String) -> bool {
        let before = self.fingerprint();
        if screen != self.screen {
            let left = std::mem::replace(&mut self.screen, screen);
            self.earlier.retain(|(screen, _)| *screen != left);
            self.earlier.splice(..0, self.focus.take().map(|focus| (left, focus)));
            self.earlier.truncate(REMEMBERED_SCREENS);
            let old = self.earlier.iter().find(|(screen, _)| *screen == self.screen);
            self.focus = old.and_then(|(_, old)| self.spots.iter().find(|spot| spot.id == old.id)).cloned();
            (self.selected, self.is_curious) = (None, false);
            self.scrolls.clear();
        }
        self.selected = self.selected.take().and_then(|selected| {
            let mut fresh = None;
            scene.walk(&mut |widget| fresh = fresh.or((widget.key == selected.key).then_some(widget)));
            fresh.cloned().map(Rc::new)
        });
        self.focus =
            self.focus.as_ref().and_then(|old| self.heir(old)).or_else(|| self.first_choice()).cloned();
        let focused = self.focus.as_ref().filter(|_| self.is_curious);
        let subject = match focused {
            Some(Spot { is_detail: true, .. }) => self.selected.as_ref().or(self.subject.as_ref()),
            Some(Spot { target: Target::Widget(widget), .. }) if !widget.detail.is_empty() => Some(widget),
            _ => self.selected.as_ref(),
        };
        let has_changed = subject != self.subject.as_ref();
        self.subject = subject.cloned();
        if std::mem::take(&mut self.should_reveal) {
            self.reveal();
        }
        has_changed || before != self.fingerprint()
    }

    fn fingerprint(&self) -> (Option<String>, bool, HashMap<Pane, i32>) {
        (self.focus.as_ref().map(|focus| focus.id.clone()), self.selected.is_some(), self.scrolls.clone())
    }

    /// What a drop here would do. It is shown in place of any details.
    pub(crate) fn preview(&self) -> Option<&[Widget]> {
        let place = self.focus.as_ref().filter(|_| self.is_curious)?.widget()?;
        Some(acceptance(place, self.selected.as_deref())?.preview.as_slice())
            .filter(|preview| !preview.is_empty())
    }

    /// Whether the focus can be seen, and is on something that Enter uses.
    pub(crate) fn takes_enter(&self) -> bool {
        self.focus
            .as_ref()
            .is_some_and(|focus| !self.is_idle(focus) && focus.is_usable(self.selected.as_deref()))
    }

    /// A focus that merely fell on something to look at is not shown, since it would only distract.
    pub(crate) fn is_idle(&self, spot: &Spot) -> bool {
        !self.is_curious && spot.widget().is_some_and(|widget| widget.action.is_none())
    }

    /// The same control in this frame, or else the one that shows Enter as its key, or what has taken its place.
    fn heir(&self, old: &Spot) -> Option<&Spot> {
        let (x, y) = old.area.centre();
        let distance = |spot: &&Spot| (spot.area.centre().0 - x).abs() + 2 * (spot.area.centre().1 - y).abs();
        let shows_enter =
            |spot: &&Spot| spot.widget().is_some_and(|it| it.hotkey.as_deref() == Some("enter"));
        let neighbours = self.spots.iter().filter(|spot| spot.pane == old.pane && self.is_stop(spot));
        self.spots
            .iter()
            .find(|spot| spot.id == old.id)
            .or_else(|| self.spots.iter().find(shows_enter))
            .or_else(|| neighbours.min_by_key(distance).filter(|it| distance(it) < 30))
    }

    /// Where the focus starts on a new screen.
    fn first_choice(&self) -> Option<&Spot> {
        let rank = |spot: &&Spot| match &spot.target {
            Target::Widget(widget) if widget.action.is_none() || widget.disabled.is_some() => 5,
            Target::Widget(widget) if widget.hotkey.as_deref() == Some("enter") => 0,
            // Bare ground that can be clicked.
            Target::Widget(widget) if matches!(widget.kind, Kind::Tile { .. }) && widget.art.is_none() => 7,
            Target::Widget(_) if spot.pane == Pane::Top => 4,
            Target::Widget(widget) if widget.role == Role::Primary => 1,
            Target::Widget(_) => 2,
            Target::Text { .. } => 3,
            _ => 6,
        };
        self.spots.iter().filter(|spot| spot.pane != Pane::Tools && self.is_stop(spot)).min_by_key(rank)
    }

    fn pane(&self, pane: Pane) -> Option<(Area, i32)> {
        self.panes.iter().find(|(own, ..)| *own == pane).map(|(_, area, hidden)| (*area, *hidden))
    }

    fn reveal(&mut self) {
        let Some(Spot { pane, area, .. }) = self.focus else { return };
        if let Some((window, _)) = self.pane(pane) {
            self.scroll(pane, (area.bottom() - window.bottom()).max(0).min(area.y - window.y));
        }
    }

    /// Says whether the pane moved.
    fn scroll(&mut self, pane: Pane, lines: i32) -> bool {
        let hidden = self.pane(pane).map_or(0, |(_, hidden)| hidden);
        let scroll = self.scrolls.entry(pane).or_default();
        let moved = (*scroll + lines).clamp(0, hidden);
        std::mem::replace(scroll, moved) != moved
    }

    pub(crate) fn wheel(&mut self, at: (i32, i32), lines: i32) {
        if let Some((pane, ..)) = self.panes.iter().rev().find(|(_, area, _)| area.contains(at)) {
            self.scroll(*pane, lines);
        }
    }

    /// Scrolls a tooltip or the focused pane, or else the last one that hides something.
    pub(crate) fn turn_page(&mut self, forwards: bool) {
        let focused = self.focus.as_ref().map(|focus| focus.pane);
        let long = self.panes.iter().filter(|(.., hidden)| *hidden > 0);
        if let Some(&(pane, area, _)) =
            long.max_by_key(|(pane, ..)| (*pane == Pane::Tooltip, Some(*pane) == focused))
        {
            self.scroll(pane, (area.height - 2).max(1) * if forwards { 1 } else { -1 });
        }
    }

    fn is_visible(&self, spot: &Spot) -> bool {
        self.pane(spot.pane).is_some_and(|(window, _)| window.overlaps(spot.area))
    }

    fn accepts(&self, spot: &Spot) -> bool {
        spot.widget().is_some_and(|widget| acceptance(widget, self.selected.as_deref()).is_some())
    }

    /// Whether keys stop here. While something is carried, they stop only where it can go.
    fn is_stop(&self, spot: &Spot) -> bool {
        let Some(carried) = self.selected.as_ref().filter(|selected| selected.drag.is_some()) else {
            return spot.widget().is_none_or(|widget| widget.accepts.is_empty() || spot.is_usable(None));
        };
        let mut above = self.spots.iter().skip_while(|other| other.id != spot.id).skip(1);
        let is_covered = above.any(|other| {
            other.pane == spot.pane
                && other.area.contains(spot.area.centre())
                && (self.accepts(other) || other.id == carried.key)
        });
        spot.is_detail || spot.id == carried.key || self.accepts(spot) && !is_covered
    }

    pub(crate) fn spot_at(&self, at: (i32, i32)) -> Option<&Spot> {
        let (pane, ..) = self.panes.iter().rev().find(|(_, area, _)| area.contains(at))?;
        let under = self.spots.iter().filter(|spot| spot.pane == *pane && spot.area.contains(at));
        // A click inside a whole group means the thing clicked, so only a drag can end on one.
        under
            .filter(|spot| self.is_dragging || !self.accepts(spot) || !spot.is_group())
            .max_by_key(|spot| self.accepts(spot))
    }

    pub(crate) fn hover(&mut self, spot: Option<Spot>) {
        self.is_curious = spot.is_some();
        self.focus = spot.or(self.focus.take());
    }

    fn go_to(&mut self, spot: Option<Spot>) {
        self.focus = spot.or(self.focus.take());
        (self.is_curious, self.should_reveal) = (true, true);
    }

    pub(crate) fn seek(&mut self, is_wanted: impl Fn(&Spot) -> bool) {
        if let Some(spot) = self.spots.iter().find(|spot| is_wanted(spot)) {
            self.go_to(Some(spot.clone()));
        }
    }

    pub(crate) fn cycle(&mut self, forwards: bool) {
        let mut order = Vec::from_iter(self.spots.iter().filter(|spot| spot.pane != Pane::Tools));
        if !forwards {
            order.reverse();
        }
        let place =
            order.iter().position(|spot| self.focus.as_ref().is_some_and(|focus| focus.id == spot.id));
        order.rotate_left(place.map_or(0, |place| place + 1));
        self.go_to(order.into_iter().find(|spot| self.is_stop(spot)).cloned());
    }

    /// Goes to the nearest control in a direction. A pane is scrolled to its end before the focus leaves it.
    pub(crate) fn steer(&mut self, right: i32, down: i32) {
        let Some(from) = self.focus.clone() else { return self.turn_page(down > 0) };
        let cost = |spot: &Spot| {
            let ((across, along), (x, y)) = (from.area.gaps(spot.area), from.area.centre());
            let (x, y) = (spot.area.centre().0 - x, spot.area.centre().1 - y);
            // A line is about as tall as two columns are wide.
            let (is_ahead, ahead, aside, drift) = if down == 0 {
                (x * right > 0, across, along * 2, y * 2)
            } else {
                (y * down > 0, along * 2, across, x)
            };
            (is_ahead && ahead >= 0).then(|| ahead * 4 + (aside + 1).max(0) * 10 + drift.abs())
        };
        let nearest = |is_candidate: &dyn Fn(&Spot) -> bool| {
            let stops = self
                .spots
                .iter()
                .filter(|spot| spot.pane != Pane::Tools && is_candidate(spot) && self.is_stop(spot));
            stops
                .filter_map(|spot| Some((cost(spot)?, spot)))
                .min_by_key(|(cost, _)| *cost)
                .map(|(_, spot)| spot.clone())
        };
        let within = nearest(&|spot| down != 0 && spot.pane == from.pane);
        let anywhere = nearest(&|spot| self.is_visible(spot));
        if within.is_some() || !self.scroll(from.pane, down * STEP_LINES) {
            self.go_to(within.or(anywhere));
        }
    }

    /// Pins a widget and picks it up, or lets go of it if it was.
    pub(crate) fn select(&mut self, widget: &Widget) {
        let is_new = self.selected.as_ref().is_none_or(|selected| selected.key != widget.key);
        let is_worth_it = !widget.key.is_empty() && (widget.drag.is_some() || !widget.detail.is_empty());
        self.selected = (is_new && is_worth_it).then(|| Rc::new(widget.clone()));
        self.is_curious = true;
    }

    pub(crate) fn open_tab(&mut self, key: &str, index: usize) {
        self.forms.tabs.insert(key.into(), index);
    }

    pub(crate) fn change_tab(&mut self, forwards: bool) {
        let pane = self.focus.as_ref().map(|focus| focus.pane);
        let open = self.spots.iter().filter_map(|spot| match &spot.target {
            Target::Tab { key, index, count, is_open: true } => {
                Some((Some(spot.pane) != pane, key.clone(), *index, *count))
            }
            _ => None,
        });
        if let Some((_, key, index, count)) = open.min_by_key(|tab| tab.0) {
            self.open_tab(&key, (index + if forwards { 1 } else { count - 1 }) % count);
            self.scrolls.clear();
        }
    }

    /// The focused text box's text, and its limit.
    fn text(&mut self) -> Option<(&mut String, usize)> {
        let Target::Text { key, text, limit, .. } = &self.focus.as_ref()?.target else { return None };
        Some((self.forms.texts.entry(key.clone()).or_insert_with(|| text.clone()), *limit))
    }

    pub(crate) fn is_typing(&self) -> bool {
        matches!(self.focus, Some(Spot { target: Target::Text { .. }, .. }))
    }

    /// Adds a letter to the focused text box, or with `None` takes the last one away.
    pub(crate) fn type_in(&mut self, letter: Option<char>) {
        match (self.text(), letter) {
            (Some((text, limit)), Some(letter)) if !letter.is_control() && text.chars().count() < limit => {
                text.push(letter)
            }
            (Some((text, _)), None) => drop(text.pop()),
            _ => {}
        }
    }

    pub(crate) fn clear_text(&mut self) {
        self.text().into_iter().for_each(|(text, _)| text.clear());
    }
}
