//! Lists of games, and ways to run generic code on them.

use std::sync::Arc;

use reliquary_game_api::Plugin;
use reliquary_host::{Environment, GameHost};
use reliquary_save::Store;

/// Something to do with every game.
pub trait Visitor {
    /// Does it with one.
    fn visit<G: Plugin>(&mut self);
}

/// Something to do with one game, which is chosen at run time.
pub trait Task {
    /// What comes of it.
    type Output;

    /// Does it.
    fn run<G: Plugin>(self) -> Self::Output;
}

/// A list of games.
pub trait Roster {
    /// Calls the visitor with each game in turn.
    fn each(visitor: &mut impl Visitor);

    /// The id of each game.
    fn ids() -> Vec<&'static str> {
        let mut ids = Ids(Vec::new());
        Self::each(&mut ids);
        ids.0
    }

    /// Runs `task` on the game with this id, if there is one.
    fn with<T: Task>(id: &str, task: T) -> Option<T::Output> {
        let mut chosen = Chosen { id, task: Some(task), output: None };
        Self::each(&mut chosen);
        chosen.output
    }

    /// A host of all these games.
    fn host(store: Arc<dyn Store>, environment: Arc<dyn Environment>) -> GameHost {
        host_of::<Self>(store, environment)
    }
}

pub(crate) fn host_of<R: Roster + ?Sized>(
    store: Arc<dyn Store>,
    environment: Arc<dyn Environment>,
) -> GameHost {
    let mut host = GameHost::new(store, environment);
    R::each(&mut host);
    host
}

impl Visitor for GameHost {
    fn visit<G: Plugin>(&mut self) {
        self.add::<G>();
    }
}

struct Ids(Vec<&'static str>);

impl Visitor for Ids {
    fn visit<G: Plugin>(&mut self) {
        self.0.push(G::ID);
    }
}

struct Chosen<'a, T: Task> {
    id: &'a str,
    task: Option<T>,
    output: Option<T::Output>,
}

impl<T: Task> Visitor for Chosen<'_, T> {
    fn visit<G: Plugin>(&mut self) {
        if let Some(task) = self.task.take_if(|_| G::ID == self.id) {
            self.output = Some(task.run::<G>());
        }
    }
}
