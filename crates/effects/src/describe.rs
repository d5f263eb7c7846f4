//! Tooltips, worded from the data that runs.

use reliquary_pack::Id;

use crate::{
    Action, Amount, Apply, Basis, Bundle, Condition, Effect, Fixed, Phase, Ranked, Reaction, Stat, Status,
    phrase::{Object, list, sentence},
};

/// The words that only a game knows.
pub trait Wording<X> {
    /// The status with this id.
    fn status(&self, id: Id) -> Option<&Status<X>>;
    /// The name of something that can be summoned.
    fn creature(&self, id: Id) -> String {
        id.to_string()
    }
    /// One of the game's own effects as a phrase such as "steals 2 gold from `target`".
    fn special(&self, special: &X, target: &str, rank: Option<u8>) -> String;
    /// What the game calls a stat.
    fn stat(&self, stat: Stat) -> &str {
        stat.name()
    }
    /// What the game calls a distance.
    fn distance(&self, cells: u32) -> String {
        if cells == 1 { "1 cell".into() } else { format!("{cells} cells") }
    }
}

/// Words content for players.
pub struct Describer<'a, X> {
    wording: &'a dyn Wording<X>,
    rank: Option<u8>,
    /// Set inside a status, whose effects speak of its size.
    size: Option<&'a Amount>,
    /// How many statuses deep this is. Those further in are only named, since a status may apply itself.
    depth: u8,
}

impl<'a, X> Describer<'a, X> {
    /// Words content at one rank, or with `None` at all ranks: "180/315/505".
    pub fn new(wording: &'a dyn Wording<X>, rank: Option<u8>) -> Self {
        Self { wording, rank, size: None, depth: 0 }
    }

    /// An action in a sentence.
    pub fn action(&self, action: &Action<X>) -> String {
        sentence(&self.aimed(action, &mut Object::one("the target")))
    }

    /// A bundle, in a sentence for its modifiers and flags and one for each reaction.
    pub fn bundle(&self, bundle: &Bundle<X>) -> Vec<String> {
        self.grants(bundle).iter().map(|phrase| sentence(phrase)).collect()
    }

    /// A status of a given size, in a sentence.
    pub fn status(&self, status: &Status<X>, size: Fixed) -> String {
        let size = Amount::of(Basis::Base, size);
        sentence(&Describer { size: Some(&size), depth: 1, ..*self }.borne(status))
    }

    /// A boss's phase in a paragraph.
    pub fn phase(&self, phase: &Phase<X>) -> String {
        let from = if phase.at.share() == Fixed::ONE { "full".into() } else { phase.at.to_string() };
        format!("{}, from {from} HP: {}", phase.name, self.bundle(&phase.grants).join(" "))
    }

    fn grants(&self, bundle: &Bundle<X>) -> Vec<String> {
        let added = bundle.add.iter().map(|(stat, value)| self.modifier(stat, value, stat.is_percentage()));
        let boosted = bundle.boost.iter().map(|(stat, share)| self.modifier(stat, share, true));
        let multiplied =
            bundle.multiply.iter().map(|(stat, by)| format!("×{by} {}", self.wording.stat(stat)));
        let flags = bundle.flags.iter().map(|flag| flag.phrase().to_owned());
        let standing: Vec<_> = added.chain(boosted).chain(multiplied).chain(flags).collect();
        let standing = (!standing.is_empty()).then(|| standing.join(", "));
        standing.into_iter().chain(bundle.reactions.iter().map(|reaction| self.reaction(reaction))).collect()
    }

    fn modifier(&self, stat: Stat, value: Fixed, percent: bool) -> String {
        let (sign, value) = if value < Fixed::ZERO { ('−', -value) } else { ('+', value) };
        let figure = self.sized(value, percent);
        let figure = if figure.contains(' ') { format!("({figure})") } else { figure };
        format!("{sign}{figure} {}", self.wording.stat(stat))
    }

    /// `value` times the size of the status that is being worded.
    fn sized(&self, value: Fixed, percent: bool) -> String {
        let one = Amount::of(Basis::Base, Fixed::ONE);
        Describer { size: None, ..*self }.scaled(self.size.unwrap_or(&one), value, percent)
    }

    fn reaction(&self, reaction: &Reaction<X>) -> String {
        let (mut when, other) = reaction.on.phrase(reaction.every.get());
        if let Some(condition) = &reaction.condition {
            when = format!("{when}, {}", self.condition(condition, other));
        }
        match reaction.limit.map(u8::from) {
            Some(1) => when += ", once a fight",
            Some(limit) => when = format!("{when}, up to {limit} times"),
            None => {}
        }
        if let Some(cooldown) = reaction.cooldown {
            when = format!("{when}, at most {}", cooldown.every());
        }
        format!("{when}: {}", self.aimed(&reaction.action, &mut Object::one(other)))
    }

    fn condition(&self, condition: &Condition, other: &str) -> String {
        match condition {
            Condition::Chance(chance) => format!("{chance} of the time"),
            Condition::HpBelow(share) => format!("if under {share} HP"),
            Condition::HpAbove(share) => format!("if over {share} HP"),
            Condition::TargetHpBelow(share) => format!("if {other} is under {share} HP"),
            Condition::TargetHpAbove(share) => format!("if {other} is over {share} HP"),
            Condition::Has(status) => format!("while it has {}", self.status_name(status.id)),
            Condition::TargetHas(status) => format!("if {other} has {}", self.status_name(status.id)),
            Condition::TargetControlled => format!("if {other} is under crowd control"),
            Condition::TargetBeyond(cells) => {
                format!("if {other} is over {} away", self.wording.distance(*cells))
            }
            Condition::Killed => "if that kills".into(),
            Condition::Shielded => "while shielded".into(),
            Condition::Alone => "if no ally is next to it".into(),
        }
    }

    fn aimed(&self, action: &Action<X>, chosen: &mut Object) -> String {
        self.effects(&action.effects, &mut chosen.reached_by(action, |cells| self.wording.distance(cells)))
    }

    fn effects(&self, effects: &[Effect<X>], whom: &mut Object) -> String {
        let phrases: Vec<_> = effects.iter().map(|effect| self.effect(effect, whom)).collect();
        let has_steps = effects.iter().any(|effect| matches!(effect, Effect::Then(_) | Effect::When { .. }));
        if has_steps { phrases.join("; then ") } else { list(&phrases) }
    }

    fn effect(&self, effect: &Effect<X>, whom: &mut Object) -> String {
        let cells = |cells: &u8| self.wording.distance((*cells).into());
        let gives =
            |whom: &mut Object| if whom.is_self() { "gains".into() } else { format!("gives {}", whom.say()) };
        match effect {
            Effect::Damage { kind, amount } => {
                let amount = self.amount(amount);
                let joint = if amount.contains(' ') { " as" } else { "" };
                format!("deals {amount}{joint} {} damage to {}", kind.name(), whom.say())
            }
            Effect::Heal(amount) => format!("heals {} for {}", whom.say(), self.amount(amount)),
            Effect::Shield(amount) => format!("shields {} for {}", whom.say(), self.amount(amount)),
            Effect::Mana(mana) if mana.at(1) < Fixed::ZERO => {
                format!("drains {} mana from {}", self.ranked(mana, -Fixed::ONE, false), whom.say())
            }
            Effect::Mana(mana) => format!("{} {} mana", gives(whom), self.ranked(mana, Fixed::ONE, false)),
            Effect::Apply(apply) => format!("{} {}", gives(whom), self.applied(apply)),
            Effect::Remove { status } => format!("ends {} on {}", self.status_name(status.id), whom.say()),
            Effect::Cleanse => format!("cleanses {}", whom.say()),
            Effect::Dispel => format!("strips {} of shields and boons", whom.say()),
            Effect::Execute { below } => format!("executes {} if under {below} HP", whom.say()),
            Effect::Revive { hp } => {
                format!("revives {} with {} HP", whom.say(), self.ranked(hp, Fixed::ONE, true))
            }
            Effect::Pull { cells: count } => format!("pulls {} {} closer", whom.say(), cells(count)),
            Effect::Push { cells: count } => format!("knocks {} back {}", whom.say(), cells(count)),
            Effect::Dash => format!("leaps to {}", whom.say()),
            Effect::Retreat { cells: count } => format!("springs {} away from {}", cells(count), whom.say()),
            Effect::Summon { creature, count } => {
                let near = if whom.is_self() { String::new() } else { format!(" beside {}", whom.say()) };
                format!("summons {count} × {}{near}", self.wording.creature(*creature))
            }
            Effect::Strike => format!("attacks {} at once", whom.say()),
            Effect::Recast(share) => {
                format!("repeats its skill at {} strength", self.ranked(share, Fixed::ONE, true))
            }
            Effect::Then(action) => self.aimed(action, whom),
            Effect::Repeat { times, effects } => {
                format!("{times} times over, {}", self.effects(effects, whom))
            }
            Effect::When { condition, .. } if whom.is_many() && condition.is_about_target() => {
                let each = match whom.say().as_str() {
                    "them" => "each of them".into(),
                    all => format!("{all}, each in turn"),
                };
                format!("for {each}: {}", self.effect(effect, &mut Object::one("it")))
            }
            Effect::When { condition, effects, otherwise } => {
                let other = if whom.is_self() { "it".into() } else { whom.clone().say() };
                let met = self.effects(effects, &mut whom.clone());
                let phrase = format!("{}, {met}", self.condition(condition, &other));
                if otherwise.is_empty() {
                    phrase
                } else {
                    format!("{phrase}, or else {}", self.effects(otherwise, whom))
                }
            }
            Effect::Special(special) => self.wording.special(special, &whom.say(), self.rank),
        }
    }

    fn applied(&self, apply: &Apply) -> String {
        let mut phrase = self.status_name(apply.status.id);
        if let Some(span) = apply.span {
            phrase = format!("{phrase} for {span}");
        }
        if let Some(delay) = apply.after {
            phrase = format!("{phrase} after {delay}");
        }
        let Some(status) = self.wording.status(apply.status.id).filter(|_| self.depth < 2) else {
            return phrase;
        };
        // A status that hands on its own size is worded with the outer size.
        let hands_on = |size: &&Amount| **size == Amount::of(Basis::Size, Fixed::ONE);
        let size =
            if apply.size.as_ref().filter(hands_on).is_some() { self.size } else { apply.size.as_ref() };
        let does = Describer { size, depth: self.depth + 1, ..*self }.borne(status);
        match apply.up_to.get() {
            1 => format!("{phrase} ({does})"),
            stacks => format!("{phrase} ({does}; stacks {stacks} times)"),
        }
    }

    fn borne(&self, status: &Status<X>) -> String {
        let mut phrases = self.grants(&status.grants);
        let on_bearer = |effects| self.effects(effects, &mut Object::one("the bearer"));
        if let Some(pulse) = &status.pulse {
            phrases.push(format!("{}, {}", pulse.every.every(), on_bearer(&pulse.effects)));
        }
        if !status.ending.is_empty() {
            phrases.push(format!("when it runs out, {}", on_bearer(&status.ending)));
        }
        if phrases.is_empty() { "a mark that other effects look for".into() } else { phrases.join("; ") }
    }

    fn status_name(&self, id: Id) -> String {
        self.wording.status(id).map_or_else(|| id.to_string(), |status| status.name.clone())
    }

    fn amount(&self, amount: &Amount) -> String {
        self.scaled(amount, Fixed::ONE, false)
    }

    fn scaled(&self, amount: &Amount, scale: Fixed, percent: bool) -> String {
        let term = |(basis, share): &(Basis, Ranked)| {
            let of = match basis {
                Basis::Base => return self.ranked(share, scale, percent),
                Basis::Size => return self.sized(share.at(self.rank.unwrap_or(1)) * scale, percent),
                Basis::Attack => self.wording.stat(Stat::Attack),
                Basis::Magic => self.wording.stat(Stat::Magic),
                Basis::Armour => self.wording.stat(Stat::Armour),
                Basis::MaxHp => "own max HP",
                Basis::MissingHp => "own missing HP",
                Basis::Shield => "own shield",
                Basis::TargetMaxHp => "their max HP",
                Basis::TargetHp => "their current HP",
                Basis::TargetMissingHp => "their missing HP",
                Basis::Dealt => "the damage",
            };
            format!("{} of {of}", self.ranked(share, scale, true))
        };
        amount.terms().iter().map(term).collect::<Vec<_>>().join(" + ")
    }

    fn ranked(&self, ranked: &Ranked, scale: Fixed, percent: bool) -> String {
        let values = self.rank.map_or_else(|| ranked.values().to_vec(), |rank| vec![ranked.at(rank)]);
        let (times, unit) = if percent { (100, "%") } else { (1, "") };
        let figures: Vec<_> = values.iter().map(|&value| (value * scale * times).to_string()).collect();
        figures.join("/") + unit
    }
}
