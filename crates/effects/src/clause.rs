//! Walks over the single clauses of content, so that loaders can link them and audits can strike them out.

use std::fmt::Debug;

use crate::{Action, Bundle, Condition, Effect, Status, StatusLink};

/// Content that is made of clauses: each modifier, each flag, and each effect that is not a mere wrapper.
pub trait Clauses<X> {
    /// Removes the clauses for which `keep` says false. It is asked once for each, in order, with the clause.
    fn sift(&mut self, keep: &mut dyn FnMut(&dyn Debug) -> bool);

    /// Calls `visit` on every effect, wrappers included.
    fn visit<'a>(&'a self, visit: &mut dyn FnMut(&'a Effect<X>));

    /// Calls `link` on every mention of a status.
    fn link(&mut self, link: &mut dyn FnMut(&mut StatusLink));
}

impl<X: Debug> Clauses<X> for Vec<Effect<X>> {
    fn sift(&mut self, keep: &mut dyn FnMut(&dyn Debug) -> bool) {
        self.retain_mut(|effect| {
            match effect {
                Effect::Then(action) => action.sift(keep),
                Effect::Repeat { effects, .. } => effects.sift(keep),
                Effect::When { effects, otherwise, .. } => {
                    effects.sift(keep);
                    otherwise.sift(keep);
                }
                single => return keep(single),
            }
            true
        });
    }

    fn visit<'a>(&'a self, visit: &mut dyn FnMut(&'a Effect<X>)) {
        for effect in self {
            visit(effect);
            match effect {
                Effect::Then(action) => action.visit(visit),
                Effect::Repeat { effects, .. } => effects.visit(visit),
                Effect::When { effects, otherwise, .. } => {
                    effects.visit(visit);
                    otherwise.visit(visit);
                }
                _ => {}
            }
        }
    }

    fn link(&mut self, link: &mut dyn FnMut(&mut StatusLink)) {
        for effect in self {
            match effect {
                Effect::Apply(apply) => link(&mut apply.status),
                Effect::Remove { status } => link(status),
                Effect::Then(action) => action.link(link),
                Effect::Repeat { effects, .. } => effects.link(link),
                Effect::When { condition, effects, otherwise } => {
                    condition.link(link);
                    effects.link(link);
                    otherwise.link(link);
                }
                _ => {}
            }
        }
    }
}

impl Condition {
    fn link(&mut self, link: &mut dyn FnMut(&mut StatusLink)) {
        if let Self::Has(status) | Self::TargetHas(status) = self {
            link(status);
        }
    }
}

impl<X: Debug> Clauses<X> for Action<X> {
    fn sift(&mut self, keep: &mut dyn FnMut(&dyn Debug) -> bool) {
        self.effects.sift(keep);
    }

    fn visit<'a>(&'a self, visit: &mut dyn FnMut(&'a Effect<X>)) {
        self.effects.visit(visit);
    }

    fn link(&mut self, link: &mut dyn FnMut(&mut StatusLink)) {
        self.effects.link(link);
    }
}

impl<X: Debug> Clauses<X> for Bundle<X> {
    fn sift(&mut self, keep: &mut dyn FnMut(&dyn Debug) -> bool) {
        for modifiers in [&mut self.add, &mut self.boost, &mut self.multiply] {
            modifiers.0.retain(|(stat, _)| keep(stat));
        }
        self.flags.retain(|flag| keep(flag));
        self.reactions.iter_mut().for_each(|reaction| reaction.action.sift(keep));
    }

    fn visit<'a>(&'a self, visit: &mut dyn FnMut(&'a Effect<X>)) {
        self.reactions.iter().for_each(|reaction| reaction.action.visit(visit));
    }

    fn link(&mut self, link: &mut dyn FnMut(&mut StatusLink)) {
        for reaction in &mut self.reactions {
            reaction.condition.iter_mut().for_each(|condition| condition.link(link));
            reaction.action.link(link);
        }
    }
}

impl<X: Debug> Clauses<X> for Status<X> {
    fn sift(&mut self, keep: &mut dyn FnMut(&dyn Debug) -> bool) {
        self.grants.sift(keep);
        self.pulse.iter_mut().for_each(|pulse| pulse.effects.sift(keep));
        self.ending.sift(keep);
    }

    fn visit<'a>(&'a self, visit: &mut dyn FnMut(&'a Effect<X>)) {
        self.grants.visit(visit);
        self.pulse.iter().for_each(|pulse| pulse.effects.visit(visit));
        self.ending.visit(visit);
    }

    fn link(&mut self, link: &mut dyn FnMut(&mut StatusLink)) {
        self.grants.link(link);
        self.pulse.iter_mut().for_each(|pulse| pulse.effects.link(link));
        self.ending.link(link);
    }
}
