//! What the game knows of a fight, beyond what `combat` keeps: bars, intentions, and whose turn it is.

use std::sync::Arc;

use reliquary_combat::{Side, Slot};
use reliquary_effects::Fixed;
use reliquary_items::Bag;
use reliquary_pack::Id;
use serde::{Deserialize, Serialize};

use crate::{
    command::Mode,
    content::{Content, Move},
    town::Shadows,
};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Bout {
    pub(crate) gate: Id,
    pub(crate) gate_type: Id,
    /// Counted from 1.
    pub(crate) wave: u32,
    pub(crate) stage: Stage,
    /// One for each of the battle's slots that has been used in this wave.
    seats: Vec<Option<Seat>>,
    pub(crate) controlled: Slot,
    pub(crate) window: Option<Window>,
    /// The enemy that the player's skills go to.
    pub(crate) marked_enemy: Option<Slot>,
    /// The ally that the player's next helpful skill goes to, if not the most wounded.
    pub(crate) marked_ally: Option<Slot>,
    /// Ticks in this wave.
    pub(crate) ticks: u32,
    pub(crate) total_ticks: u32,
    /// The part of a tick that the party's slowed clocks have gathered.
    pub(crate) party_time: Fixed,
    pub(crate) shadows: Shadows,
    pub(crate) slain: Bag,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Stage {
    Fighting,
    /// Between waves.
    Lull,
    Cleared,
    Defeated,
}

/// A hunter's turn to choose.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Window {
    pub(crate) who: Slot,
    /// How many ticks it has been open.
    pub(crate) open_for: u32,
}

/// One fighter.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub(crate) name: Arc<str>,
    /// Where it stands among its own sort. A corpse whose place was needed has none, and is out of the fight.
    pub(crate) place: Option<u8>,
    pub(crate) charge: Fixed,
    /// The charge at which it acts.
    pub(crate) full: Fixed,
    pub(crate) part: Part,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Part {
    Hunter(Champion),
    Beast(Beast),
}

/// A hunter in a fight.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Champion {
    pub(crate) id: Id,
    pub(crate) class: Id,
    pub(crate) mode: Mode,
    pub(crate) stamina: Fixed,
    /// Each skill, with how many more actions it must wait. The first is the free one.
    pub(crate) skills: Vec<(Id, u8)>,
    /// Whether their turn had come when the player switched away, so that it is still the player's to take.
    #[serde(default)]
    pub(crate) keeps_turn: bool,
}

/// A monster or a shadow.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Beast {
    pub(crate) monster: Id,
    /// The number of the stored shadow that it is.
    pub(crate) shadow: Option<u32>,
    /// How many moves it has made.
    pub(crate) moves_made: u32,
    /// Whom its next move is for.
    pub(crate) aim: Option<Slot>,
    /// How many extractions have been tried on it.
    pub(crate) attempts: u8,
    pub(crate) died_marked: bool,
    pub(crate) extracted: bool,
}

impl Beast {
    pub(crate) fn new(monster: Id, shadow: Option<u32>) -> Self {
        Self { monster, shadow, moves_made: 0, aim: None, attempts: 0, died_marked: false, extracted: false }
    }

    pub(crate) fn next_move<'a>(&self, content: &'a Content) -> &'a Move {
        let moves = &content.monsters[self.monster].moves;
        &content.moves[moves[self.moves_made as usize % moves.len()]]
    }

    pub(crate) fn side(&self) -> Side {
        if self.shadow.is_some() { Side::Player } else { Side::Monsters }
    }
}

impl Seat {
    pub(crate) fn new(content: &Content, name: &str, place: u8, part: Part) -> Self {
        let mut seat =
            Self { name: name.into(), place: Some(place), charge: Fixed::ZERO, full: Fixed::ONE, part };
        seat.restart(content);
        seat
    }

    /// Empties its bar, and sizes it for what comes next.
    pub(crate) fn restart(&mut self, content: &Content) {
        let stretch = self.beast().map_or(Fixed::ONE, |beast| beast.next_move(content).time);
        (self.charge, self.full) = (Fixed::ZERO, content.rules.fight.full_bar() * stretch);
    }

    /// Moves a beast on to its next move.
    pub(crate) fn move_on(&mut self, content: &Content) {
        if let Part::Beast(beast) = &mut self.part {
            (beast.moves_made, beast.aim) = (beast.moves_made.wrapping_add(1), None);
        }
        self.restart(content);
    }

    pub(crate) fn is_ready(&self) -> bool {
        self.charge >= self.full
    }

    /// How full its bar is, from 0 to 1.
    pub(crate) fn fill(&self) -> Fixed {
        self.charge / self.full
    }

    pub(crate) fn hunter(&self) -> Option<&Champion> {
        if let Part::Hunter(hunter) = &self.part { Some(hunter) } else { None }
    }

    pub(crate) fn beast(&self) -> Option<&Beast> {
        if let Part::Beast(beast) = &self.part { Some(beast) } else { None }
    }

    pub(crate) fn side(&self) -> Side {
        self.beast().map_or(Side::Player, Beast::side)
    }
}

impl Bout {
    pub(crate) fn new(gate: Id, gate_type: Id, shadows: Shadows) -> Self {
        Self {
            gate,
            gate_type,
            wave: 0,
            stage: Stage::Lull,
            seats: Vec::new(),
            controlled: Slot(0),
            window: None,
            marked_enemy: None,
            marked_ally: None,
            ticks: 0,
            total_ticks: 0,
            party_time: Fixed::ZERO,
            shadows,
            slain: Bag::default(),
        }
    }

    pub(crate) fn seat(&mut self, who: Slot, seat: Seat) {
        self.seats.resize(self.seats.len().max(who.index() + 1), None);
        self.unseat(who);
        self.seats[who.index()] = Some(seat);
    }

    /// A mark goes with its fighter, or the next in that slot would have it.
    pub(crate) fn unseat(&mut self, who: Slot) {
        self.marked_ally.take_if(|ally| *ally == who);
        self.seats[who.index()] = None;
    }

    /// Every slot that may have a seat.
    pub(crate) fn slots(&self) -> impl Iterator<Item = Slot> + Clone + use<> {
        (0..self.seats.len() as u16).map(Slot)
    }

    pub(crate) fn get(&self, who: Slot) -> Option<&Seat> {
        self.seats.get(who.index())?.as_ref()
    }

    pub(crate) fn get_mut(&mut self, who: Slot) -> Option<&mut Seat> {
        self.seats.get_mut(who.index())?.as_mut()
    }

    /// Everybody on the field, living or dead.
    pub(crate) fn seated(&self) -> impl Iterator<Item = (Slot, &Seat)> + Clone {
        self.slots().filter_map(|who| Some((who, self.get(who).filter(|seat| seat.place.is_some())?)))
    }

    /// The hunters. They are enlisted first, so they have the first slots.
    pub(crate) fn hunters(&self) -> impl Iterator<Item = (Slot, &Champion)> + Clone {
        self.slots().map_while(|who| Some((who, self.hunter(who)?)))
    }

    pub(crate) fn beasts(&self) -> impl Iterator<Item = (Slot, &Beast)> + Clone {
        self.seated().filter_map(|(who, seat)| Some((who, seat.beast()?)))
    }

    pub(crate) fn hunter(&self, who: Slot) -> Option<&Champion> {
        self.get(who)?.hunter()
    }

    pub(crate) fn beast(&self, who: Slot) -> Option<&Beast> {
        self.get(who)?.beast()
    }

    pub(crate) fn hunter_mut(&mut self, who: Slot) -> Option<&mut Champion> {
        if let Part::Hunter(hunter) = &mut self.get_mut(who)?.part { Some(hunter) } else { None }
    }

    pub(crate) fn beast_mut(&mut self, who: Slot) -> Option<&mut Beast> {
        if let Part::Beast(beast) = &mut self.get_mut(who)?.part { Some(beast) } else { None }
    }

    pub(crate) fn slot_of(&self, hunter: Id) -> Option<Slot> {
        self.hunters().find(|(_, champion)| champion.id == hunter).map(|(who, _)| who)
    }

    pub(crate) fn name(&self, who: Slot) -> &str {
        self.get(who).map_or("Something", |seat| &seat.name)
    }

    /// Whether a hunter's full bar opens a decision window.
    pub(crate) fn asks(&self, who: Slot) -> bool {
        self.hunter(who)
            .is_some_and(|hunter| who == self.controlled || hunter.mode == Mode::Manual || hunter.keeps_turn)
    }

    /// Gives the player another hunter. A turn that has come already stays the player's.
    pub(crate) fn switch_to(&mut self, who: Slot) {
        let left = std::mem::replace(&mut self.controlled, who);
        let is_up = self.stage == Stage::Fighting && self.get(left).is_some_and(Seat::is_ready);
        self.keep_turn(left, is_up);
    }

    pub(crate) fn keep_turn(&mut self, who: Slot, keeps: bool) {
        if let Some(hunter) = self.hunter_mut(who) {
            hunter.keeps_turn = keeps;
        }
    }

    /// Whether the fight stands still, so that items and extractions take no turn.
    pub(crate) fn is_calm(&self) -> bool {
        matches!(self.stage, Stage::Lull | Stage::Cleared)
    }

    pub(crate) fn may_choose(&self, who: Slot) -> bool {
        self.is_calm() || self.window.is_some_and(|window| window.who == who)
    }

    pub(crate) fn waves_won(&self) -> u32 {
        self.wave - u32::from(!self.is_calm())
    }
}
