//! The screen on which a level's points are placed.

use reliquary_effects::{Fixed, Stats};
use reliquary_frontend_api::{Role, Scene, Stage, Widget};

use super::{
    Painter,
    sheet::attribute_art,
    wording::{changes, counted},
};
use crate::{content::Attribute, rules::Command};

impl Painter<'_> {
    pub(super) fn level_up(&self, placed: u8, rolled: Option<&Stats>) -> Scene {
        let hero = &self.journey.hero;
        let level = hero.experience.level + u32::from(rolled.is_none()) - self.journey.untrained;
        let growth = format!("Your class brings {}", changes(&self.content.classes[hero.class].growth));
        let mut widgets = vec![Widget::heading(format!("Level {level}")).value(growth)];
        widgets.extend(match rolled {
            Some(gain) => self.rolled_points(gain),
            None => self.points_to_place(placed),
        });
        let land = self.content.land(self.journey.realm.number);
        Scene { left: self.hero_sheet(), ..self.scene("Level up", &land.art, Stage::Panel { widgets }) }
    }

    fn rolled_points(&self, gain: &Stats) -> [Widget; 3] {
        let raised = Attribute::ALL.into_iter().filter(|it| gain[it.stat()] > Fixed::ZERO);
        let cards = raised.map(|it| card(it).value(format!("+{}", gain[it.stat()])).role(Role::Good));
        [Widget::text("The dice have spoken."), Widget::row(cards), self.continue_button()]
    }

    fn points_to_place(&self, placed: u8) -> [Widget; 3] {
        let rules = &self.content.rules.levels;
        let cards = Attribute::ALL.into_iter().zip(1..).map(|(stat, number)| {
            self.offer(self.training_card(stat).hotkey(number.to_string()), Command::Train { stat })
        });
        let left = counted(rules.points_by_hand.get().saturating_sub(placed).into(), "point");
        let gamble =
            format!("Or let the dice place {}", counted(rules.points_at_random.get().into(), "point"));
        [
            Widget::text(format!("Place {left} by hand.")),
            Widget::grid(cards),
            self.offer(Widget::button("gamble", gamble).art("dice").hotkey("d"), Command::Gamble {}),
        ]
    }

    /// The point is tried on a copy of the hero, since equipment may multiply what it adds.
    fn training_card(&self, attribute: Attribute) -> Widget {
        let hero = &self.journey.hero;
        let mut trained = hero.clone();
        trained.grow(self.content, &attribute.point(self.content));
        let [now, then] = [hero, &trained].map(|hero| hero.stats(self.content)[attribute.stat()].floor());
        card(attribute).value(format!("{now} → {then}"))
    }
}

fn card(attribute: Attribute) -> Widget {
    Widget::card(format!("train-{}", attribute.name().to_lowercase()), attribute.name())
        .art(attribute_art(attribute))
        .children([Widget::text(meaning(attribute)).role(Role::Muted)])
}

fn meaning(attribute: Attribute) -> &'static str {
    match attribute {
        Attribute::Health => "Wounds carry over from fight to fight.",
        Attribute::Attack => "The power of physical moves.",
        Attribute::Defense => "Taken off every physical blow. Magic ignores it.",
        Attribute::Magic => "The power of spells and most heals.",
        Attribute::Mana => "Pays for your best moves.",
    }
}
