//! Numbers that can show their working.

use std::fmt;

use reliquary_effects::Fixed;
use serde::{Deserialize, Serialize};

/// How a term changes the running total.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Operation {
    /// Adds it.
    Plus,
    /// Multiplies by it.
    Times,
    /// Raises the total to it.
    AtLeast,
    /// Lowers the total to it.
    AtMost,
}

/// One line of working.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Term {
    /// What is done with the value.
    pub operation: Operation,
    /// The value.
    pub value: Fixed,
    /// Where it comes from.
    pub reason: String,
}

/// The working behind a number: start from 0, take the terms in order, and round down.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arithmetic(pub(crate) Vec<Term>);

impl Arithmetic {
    /// The lines of working.
    pub fn terms(&self) -> &[Term] {
        &self.0
    }
}

impl fmt::Display for Arithmetic {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, Term { operation, value, reason }) in self.0.iter().enumerate() {
            match operation {
                Operation::Plus if index == 0 => write!(formatter, "{value} ({reason})"),
                Operation::Plus if *value < Fixed::ZERO => write!(formatter, ", − {} ({reason})", -*value),
                Operation::Plus => write!(formatter, ", + {value} ({reason})"),
                Operation::Times => write!(formatter, ", × {value} ({reason})"),
                Operation::AtLeast => write!(formatter, ", at least {value} ({reason})"),
                Operation::AtMost => write!(formatter, ", at most {value} ({reason})"),
            }?;
        }
        Ok(())
    }
}

/// A running total. It notes its terms only when somebody is listening, and only those that change it.
#[derive(Debug)]
pub struct Tally<'a> {
    total: Fixed,
    working: Option<&'a mut Arithmetic>,
}

impl<'a> Tally<'a> {
    /// A total of 0 that writes its working, if given somewhere to write it.
    #[inline(always)]
    pub fn new(working: Option<&'a mut Arithmetic>) -> Self {
        Self { total: Fixed::ZERO, working }
    }

    /// The total so far.
    #[inline(always)]
    pub fn total(&self) -> Fixed {
        self.total
    }

    /// The final total, which is never below 0.
    #[inline(always)]
    pub fn finish(mut self) -> Fixed {
        self.at_least(Fixed::ZERO, "never negative");
        self.total
    }

    /// Adds a value.
    #[inline(always)]
    pub fn plus(&mut self, value: Fixed, reason: impl fmt::Display) {
        self.step(self.total + value, Operation::Plus, value, reason);
    }

    /// Multiplies by a factor.
    #[inline(always)]
    pub fn times(&mut self, factor: Fixed, reason: impl fmt::Display) {
        if factor != Fixed::ONE {
            self.step(self.total * factor, Operation::Times, factor, reason);
        }
    }

    /// Sets a floor.
    #[inline(always)]
    pub fn at_least(&mut self, floor: Fixed, reason: impl fmt::Display) {
        self.step(self.total.max(floor), Operation::AtLeast, floor, reason);
    }

    /// Sets a ceiling.
    #[inline(always)]
    pub fn at_most(&mut self, ceiling: Fixed, reason: impl fmt::Display) {
        self.step(self.total.min(ceiling), Operation::AtMost, ceiling, reason);
    }

    #[inline(always)]
    fn step(&mut self, total: Fixed, operation: Operation, value: Fixed, reason: impl fmt::Display) {
        if let Some(working) = &mut self.working
            && total != self.total
        {
            note(working, operation, value, reason);
        }
        self.total = total;
    }
}

#[cold]
#[inline(never)]
fn note(working: &mut Arithmetic, operation: Operation, value: Fixed, reason: impl fmt::Display) {
    working.0.push(Term { operation, value, reason: reason.to_string() });
}
