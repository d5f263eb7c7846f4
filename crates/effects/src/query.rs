//! What the laws of a fight ask about content: what is a blow, what is an act, and what is part of a fighter.

use crate::{Action, Basis, Effect, Reaction, StatusLink, Target, Trigger};

impl<X> Effect<X> {
    /// Whether it is done to the target, so that it misses with a blow that the target dodges. The others move the
    /// source, bring a newcomer, make an attack of their own, or only hold more effects.
    pub fn lands_on_target(&self) -> bool {
        match self {
            Self::Damage { .. } | Self::Heal(_) | Self::Shield(_) | Self::Mana(_) => true,
            Self::Apply(_) | Self::Remove { .. } | Self::Cleanse | Self::Dispel => true,
            Self::Execute { .. } | Self::Revive { .. } | Self::Pull { .. } | Self::Push { .. } => true,
            Self::Special(_) => true,
            Self::Dash | Self::Retreat { .. } | Self::Summon { .. } | Self::Strike | Self::Recast(_) => false,
            Self::Then(_) | Self::Repeat { .. } | Self::When { .. } => false,
        }
    }
}

/// Whether `test` holds for one of these effects, or for one in a `repeat` or a `when` among them.
fn any_here<X>(effects: &[Effect<X>], test: &dyn Fn(&Effect<X>) -> bool) -> bool {
    effects.iter().any(|effect| match effect {
        Effect::Repeat { effects, .. } => any_here(effects, test),
        Effect::When { effects, otherwise, .. } => any_here(effects, test) || any_here(otherwise, test),
        single => test(single),
    })
}

impl<X> Action<X> {
    /// Whether it can deal damage to those whom it reaches itself, before any `then`.
    pub fn has_blow(&self) -> bool {
        any_here(&self.effects, &|effect| matches!(effect, Effect::Damage { .. }))
    }

    /// Whether it can bring anybody back from the dead.
    pub fn revives(&self) -> bool {
        self.any(&|effect| matches!(effect, Effect::Revive { .. }))
    }

    /// Whether `test` holds for any effect in it, however deep.
    fn any(&self, test: &dyn Fn(&Effect<X>) -> bool) -> bool {
        any_here(&self.effects, &|effect| match effect {
            Effect::Then(next) => test(effect) || next.any(test),
            single => test(single),
        })
    }

    fn reaches_others(&self) -> bool {
        let turns_away = |effect: &Effect<X>| match effect {
            Effect::Then(next) => {
                next.area.is_some() || !matches!(next.target, Target::Itself | Target::Target)
            }
            _ => false,
        };
        self.target != Target::Itself || self.area.is_some() || self.any(&turns_away)
    }
}

impl<X> Reaction<X> {
    /// Whether its bearer has to be able to act for it. Regeneration, thorns and the like need no act.
    pub fn is_act(&self, special_is_act: impl Fn(&X) -> bool) -> bool {
        let is_act = |effect: &Effect<X>| match effect {
            Effect::Dash | Effect::Retreat { .. } | Effect::Pull { .. } | Effect::Push { .. } => true,
            Effect::Summon { .. } | Effect::Strike | Effect::Recast(_) => true,
            Effect::Damage { amount, .. } => {
                amount.terms().iter().any(|(basis, _)| matches!(basis, Basis::Attack | Basis::Magic))
            }
            Effect::Special(special) => special_is_act(special),
            Effect::Heal(_) | Effect::Shield(_) | Effect::Mana(_) | Effect::Revive { .. } => false,
            Effect::Apply(_) | Effect::Remove { .. } | Effect::Cleanse | Effect::Dispel => false,
            Effect::Execute { .. } | Effect::Then(_) | Effect::Repeat { .. } | Effect::When { .. } => false,
        };
        match self.on {
            Trigger::Death => false,
            Trigger::Start | Trigger::Timer(_) => self.action.reaches_others() || self.action.any(&is_act),
            _ => self.action.any(&is_act),
        }
    }

    /// Whether it gives a status at the start and for good. On its own bearer, that is part of what the bearer is.
    pub fn gives_for_good(&self, is_the_status: impl Fn(StatusLink) -> bool) -> bool {
        let is_endless = |effect: &Effect<X>| match effect {
            Effect::Apply(apply) => apply.span.is_none() && is_the_status(apply.status),
            _ => false,
        };
        self.on == Trigger::Start && self.action.any(&is_endless)
    }
}
