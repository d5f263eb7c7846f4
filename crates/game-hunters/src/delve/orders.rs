//! Checks and carries out the player's commands inside a gate.

use reliquary_combat::{Side, Slot};
use reliquary_effects::Fixed;
use reliquary_game_api::Refusal;
use reliquary_pack::Id;
use reliquary_rng::Stream;

use super::{
    Delve, Order, Scan, Stage, Survey,
    clock::review,
    referee::{Melee, change_stamina},
    survey::Hindrance,
};
use crate::{
    command::Command,
    content::{Aim, Bond, Content, Purpose},
    town::Town,
    view::{known, require},
};

impl Scan<'_> {
    pub(crate) fn check(&self, town: &Town, command: &Command) -> Result<(), Refusal> {
        let bout = self.bout();
        match *command {
            Command::Leave {} => {
                require(bout.stage != Stage::Fighting, "There is no way out until the wave ends.")
            }
            _ if bout.stage == Stage::Defeated => {
                Err(Refusal::new("The party is beaten. It can only go home."))
            }
            Command::PressOn {} => {
                require(bout.stage != Stage::Fighting, "This wave is not over.")?;
                require(bout.stage == Stage::Lull, "The gate is cleared: there is no wave left.")
            }
            Command::Switch { hunter } => {
                let who = self.standing(hunter)?;
                require(who != bout.controlled, format_args!("You control {} already.", bout.name(who)))
            }
            Command::Mark { target } => {
                let fits =
                    [Aim::Enemy, Aim::Ally, Aim::Fallen].iter().any(|&aim| self.suits(aim, Slot(target)));
                require(fits, "Only a living enemy or an ally can be marked.")
            }
            Command::Act { hunter, skill, target } => self.check_skill(self.choosing(hunter)?, skill, target),
            Command::Use { hunter, item, target } => {
                let who = self.choosing(hunter)?;
                town.held(&self.content.items, item)?;
                require(bout.stage != Stage::Cleared, "Keep it: everybody recovers at home.")?;
                self.item_target(who, item, target).map(drop)
            }
            _ => Err(Refusal::new("That can be done only in town.")),
        }
    }

    fn standing(&self, hunter: Id) -> Result<Slot, Refusal> {
        let absent = || Refusal::new(format_args!("No hunter called {hunter} is in the party."));
        let who = self.bout().slot_of(hunter).ok_or_else(absent)?;
        require(self.is_alive(who), format_args!("{} has fallen.", self.bout().name(who)))?;
        Ok(who)
    }

    fn choosing(&self, hunter: Id) -> Result<Slot, Refusal> {
        let who = self.standing(hunter)?;
        require(
            self.bout().may_choose(who),
            format_args!("It is not {}'s turn yet.", self.bout().name(who)),
        )?;
        Ok(who)
    }

    fn check_skill(&self, who: Slot, id: Id, target: Option<u16>) -> Result<(), Refusal> {
        let (bout, skill) = (self.bout(), known(&self.content.skills, id, "skill")?);
        let (name, called) = (bout.name(who), &skill.name);
        let unknown = || Refusal::new(format_args!("{name} does not know {called}."));
        let index = self.skill_index(who, id).ok_or_else(unknown)?;
        if bout.is_calm() {
            require(skill.purpose == Purpose::Extract, "There is no enemy to fight.")?;
        } else if let Some(hindrance) = self.hindrance(who, index) {
            let stamina = bout.hunter(who).map_or(0, |hunter| hunter.stamina.floor());
            return Err(Refusal::new(match hindrance {
                Hindrance::Silenced => format!("{name} is silenced, and can use only the free skill."),
                Hindrance::Cooldown(1) => format!("{called} is ready after one more action."),
                Hindrance::Cooldown(left) => format!("{called} is ready after {left} more actions."),
                Hindrance::Mana => {
                    format!(
                        "{called} costs {} mana, and {name} has {}.",
                        skill.mana,
                        self.body(who).mana.floor()
                    )
                }
                Hindrance::Stamina => {
                    format!("{called} costs {} stamina, and {name} has {stamina}.", skill.stamina)
                }
                Hindrance::Partner(member) => {
                    format!("{} cannot join in now.", self.content.members[member].name)
                }
                Hindrance::NoShadow => "No stored shadow is waiting. Extract one from a slain enemy.".into(),
                Hindrance::NoRoom => {
                    format!("Only {} shadows can fight at once.", self.content.rules.shadows.fielded)
                }
            }));
        }
        self.skill_target(who, id, target).map(drop)
    }

    fn skill_index(&self, who: Slot, skill: Id) -> Option<usize> {
        self.bout().hunter(who)?.skills.iter().position(|&(known, _)| known == skill)
    }
}

impl Delve {
    /// Carries out the gate's part of a checked command.
    pub(crate) fn apply(&mut self, content: &Content, dice: &mut Stream, command: &Command) {
        let scan = Scan { content, delve: self };
        let slot = |hunter| scan.delve.bout.slot_of(hunter);
        match *command {
            Command::PressOn {} => self.begin_wave(content, dice),
            Command::Mark { target } if scan.suits(Aim::Enemy, Slot(target)) => {
                self.bout.marked_enemy = Some(Slot(target));
            }
            Command::Mark { target } => self.bout.marked_ally = Some(Slot(target)),
            Command::Switch { hunter } => self.bout.switch_to(slot(hunter).unwrap_or_default()),
            Command::SetMode { hunter, mode } => {
                if let Some(hunter) = slot(hunter).and_then(|who| self.bout.hunter_mut(who)) {
                    hunter.mode = mode;
                }
            }
            Command::Act { hunter, skill, target } => {
                if let Some(who) = slot(hunter)
                    && let Ok(target) = scan.skill_target(who, skill, target)
                    && let Some(skill) = scan.skill_index(who, skill)
                {
                    self.obey(content, dice, who, Order { skill, target });
                }
            }
            Command::Use { hunter, item, target } => {
                if let Some((who, key)) = slot(hunter).zip(content.items[item].key)
                    && let Ok(target) = scan.item_target(who, item, target)
                {
                    self.decide(content, dice, target, |fight| {
                        if !fight.rules.bout.is_calm() {
                            spend_turn(fight, who);
                        }
                        fight.perform(who, key, 1, target);
                    });
                }
            }
            _ => {}
        }
        if self.bout.window.is_some_and(|window| !self.bout.asks(window.who)) {
            self.bout.window = None;
        }
    }

    /// Has a hunter use a skill that they are able to.
    pub(crate) fn obey(&mut self, content: &Content, dice: &mut Stream, who: Slot, order: Order) {
        self.decide(content, dice, order.target, |fight| use_skill(fight, who, order));
    }

    /// Closes the window with a deed.
    fn decide(
        &mut self,
        content: &Content,
        dice: &mut Stream,
        target: Option<Slot>,
        deed: impl FnOnce(&mut Melee<'_, '_>),
    ) {
        let bout = &mut self.bout;
        bout.window = None;
        bout.marked_ally.take_if(|ally| Some(*ally) == target);
        let is_enemy = |&who: &Slot| bout.get(who).is_some_and(|seat| seat.side() == Side::Monsters);
        bout.marked_enemy =
            target.filter(|who| is_enemy(who) && self.battle.fighter(*who).is_alive()).or(bout.marked_enemy);
        self.open(content, dice, |fight| {
            deed(fight);
            review(fight);
        });
    }
}

/// Empties a hunter's bar, counts down their cooldowns, and lets them recover.
fn spend_turn(fight: &mut Melee<'_, '_>, who: Slot) {
    let content = fight.rules.content;
    fight.rules.bout.get_mut(who).into_iter().for_each(|seat| seat.restart(content));
    fight.rules.bout.keep_turn(who, false);
    for (_, cooldown) in fight.rules.bout.hunter_mut(who).into_iter().flat_map(|hunter| &mut hunter.skills) {
        *cooldown = cooldown.saturating_sub(1);
    }
    let recovery = Fixed::whole(content.rules.fight.recovery.into());
    fight.change_mana(who, recovery);
    change_stamina(fight, who, recovery);
}

pub(super) fn use_skill(fight: &mut Melee<'_, '_>, who: Slot, Order { skill: index, target }: Order) {
    let content = fight.rules.content;
    let Some(id) = fight.rules.bout.hunter(who).map(|hunter| hunter.skills[index].0) else { return };
    let skill = &content.skills[id];
    if !fight.rules.bout.is_calm() {
        fight.change_mana(who, -Fixed::whole(skill.mana.into()));
        change_stamina(fight, who, -Fixed::whole(skill.stamina.into()));
        spend_turn(fight, who);
        fight
            .rules
            .bout
            .hunter_mut(who)
            .into_iter()
            .for_each(|hunter| hunter.skills[index].1 = skill.cooldown);
    }
    fight.perform(who, skill.key, 1, target);
    if let Some(half) = skill.partner_key
        && let Some(partner) =
            content.bonded(Bond::Joint(id)).and_then(|member| fight.rules.bout.slot_of(member))
        && fight.fighter(partner).can_act()
    {
        spend_turn(fight, partner);
        fight.perform(partner, half, 1, target);
    }
}
