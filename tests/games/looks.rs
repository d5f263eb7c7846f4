//! What the `Present` trait promises to every frontend.

use std::collections::{BTreeMap, BTreeSet};

use reliquary_frontend_api::{Action, Kind, Page, Scene, Widget};
use reliquary_game_api::{Plugin, Step};
use serde::Serialize;
use serde_json::{Value, json};

use crate::subject::{Moment, Subject, each_string, read_step};

/// Pages can lead to pages without end.
const PAGES_OF_A_KIND: usize = 12;

/// Gathers faults, each with the first place where it showed, so that one run of the test lists them all.
#[derive(Default)]
struct Inspector {
    place: String,
    recipes: BTreeSet<String>,
    /// The requests that have been followed, by the name of their page.
    pages: BTreeMap<String, BTreeSet<String>>,
    faults: BTreeMap<String, String>,
}

impl Inspector {
    fn fault(&mut self, fault: String) {
        self.faults.entry(fault).or_insert_with(|| self.place.clone());
    }

    fn draw(&mut self, recipe: &str) {
        if !recipe.is_empty()
            && self.recipes.insert(recipe.into())
            && let Err(error) = reliquary_art::draw(recipe)
        {
            self.fault(format!("{recipe:?} cannot be drawn: {error}"));
        }
    }

    fn art(&mut self, shown: &impl Serialize) {
        each_string(&json!(shown), "", &mut |key, recipe| {
            if key == "art" {
                self.draw(recipe);
            }
        });
    }

    fn keys(&mut self, scene: &Scene) {
        let mut keys = BTreeSet::new();
        scene.walk(&mut |widget| {
            if widget.key.is_empty() && (widget.action.is_some() || widget.drag.is_some()) {
                self.fault(format!("{:?} can be used, but has no key", widget.label));
            } else if !widget.key.is_empty() && !keys.insert(&widget.key) {
                self.fault(format!("the key {:?} is used twice in {:?}", widget.key, scene.title));
            }
        });
    }

    /// Checks a scene, and each page that it leads to and that has not been seen yet.
    fn scene<G: Plugin>(&mut self, content: &G::Content, state: &G::State, scene: &Scene) {
        self.art(scene);
        self.keys(scene);
        let (mut typed, mut actions) = (serde_json::Map::new(), Vec::new());
        scene.walk(&mut |widget @ Widget { kind, value, disabled, .. }| {
            if let Kind::Input { field, .. } = kind {
                typed.insert(field.clone(), if value.is_empty() { "Ash" } else { value }.into());
            }
            actions.extend(widget.action.iter().chain(&widget.release).filter(|_| disabled.is_none()));
        });
        for action in actions {
            match action {
                Action::Send { command, .. } => {
                    let mut filled = command.clone();
                    filled.as_object_mut().into_iter().for_each(|fields| fields.extend(typed.clone()));
                    let passes = |command: &Value| match read_step::<G>(command) {
                        Some(Step::Command(command)) => G::check(content, state, &command).is_ok(),
                        other => other.is_some(),
                    };
                    if !passes(command) && !passes(&filled) {
                        self.fault(format!("{command} is offered in {:?}, but refused", scene.title));
                    }
                }
                Action::Open { page } if self.is_worth_opening(page) => self.page::<G>(content, state, page),
                _ => {}
            }
        }
    }

    fn is_worth_opening(&mut self, request: &Value) -> bool {
        let followed = self.pages.entry(request["page"].to_string()).or_default();
        followed.len() < PAGES_OF_A_KIND && followed.insert(request.to_string())
    }

    fn page<G: Plugin>(&mut self, content: &G::Content, state: &G::State, request: &Value) {
        match G::page(&G::view(content, state), request) {
            Some(Page { show, scene, widgets, .. }) => {
                self.art(&(show, widgets));
                scene.inspect(|scene| self.scene::<G>(content, state, scene));
            }
            None if request["page"] == "codex" => {}
            None => self.fault(format!("the page {request} is offered, but does not exist")),
        }
    }

    fn finish(self) {
        let faults =
            Vec::from_iter(self.faults.iter().take(20).map(|(fault, place)| format!("{fault} ({place})")));
        assert!(faults.is_empty(), "{} faults:\n{}", self.faults.len(), faults.join("\n"));
    }
}

pub(crate) fn every_scene_and_show_is_sound<G: Plugin>(subject: &Subject<G>) {
    let (content, mut inspector) = (subject.content(), Inspector::default());
    for run in subject.runs() {
        let start = G::start(content, run.seed);
        inspector.scene::<G>(content, &start, &G::scene(&G::view(content, &start)));
        subject.sample(run, 120, |Moment { place, before, events, after, .. }| {
            inspector.place = place;
            inspector.scene::<G>(content, after, &G::scene(&G::view(content, after)));
            if let Some(show) = G::show(&G::view(content, before), &events, &G::view(content, after)) {
                inspector.art(&show);
                show.scene.inspect(|scene| inspector.keys(scene));
            }
        });
    }
    inspector.finish();
}

pub(crate) fn the_poster_and_codex_can_be_drawn<G: Plugin>(subject: &Subject<G>) {
    let (poster, mut inspector) = (G::poster(subject.content()), Inspector::default());
    let codex = G::codex(subject.content());
    assert!(codex.articles().next().is_some(), "the codex is empty");
    poster.cast.iter().for_each(|recipe| inspector.draw(recipe));
    inspector.art(&codex.scene(&poster.theme));
    inspector.keys(&codex.scene(&poster.theme));
    inspector.finish();
}
