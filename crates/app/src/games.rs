//! The one list of plugins. A game named here is served, piped, simulated, audited and tested.

use crate::{Roster, Visitor};

/// The games that ship with Reliquary, in the order of the home screen.
#[derive(Debug, Clone, Copy)]
pub struct Games;

impl Roster for Games {
    fn each(visitor: &mut impl Visitor) {
        visitor.visit::<reliquary_game_arena::Arena>();
    }
}
