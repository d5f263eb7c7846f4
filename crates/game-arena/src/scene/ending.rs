//! The dialogs: the relic choice at the end of a chapter, and the summary at the end of a run.

use reliquary_frontend_api::{Action, Kind, Role, Series, Widget};
use reliquary_game_api::Pace;

use super::{articles, last_fight_buttons, sending};
use crate::run::{Command, View};

pub(super) fn relic_choice(view: View<'_>) -> Vec<Widget> {
    let content = view.content;
    let won = view.table.last.as_ref().is_some_and(|last| last.won);
    let caption = if won {
        "The boss has fallen, and its hoard is yours."
    } else {
        "The boss held. You salvage what you can."
    };
    let cards = view.table.offer.iter().zip(1..).map(|(offered, number)| {
        let article = articles::relic(content, &content.relics[offered.relic], Some(offered.might));
        let mut card = article.card(format!("offer-{number}"));
        card.hotkey = (number <= 9).then(|| number.to_string());
        sending(card, view, &Command::ChooseRelic { relic: offered.relic })
    });
    let team = view.synergies().into_iter().filter(|count| count.tier > 0).map(|count| {
        let (_, synergy) = content.synergy_at(count.synergy);
        Widget::tag(format!("{} {}", synergy.name, count.units))
            .art(&synergy.art)
            .role(articles::tier_role(count.tier))
    });
    let heading = Widget::heading("Choose a relic").value(caption);
    vec![heading, Widget::row(cards), Widget::row(team), Widget::row(last_fight_buttons("last-"))]
}

pub(super) fn summary(view: View<'_>) -> Vec<Widget> {
    let (content, table) = (view.content, view.table);
    let heading = match table.pace {
        Pace::Won => Widget::heading("The arena is yours")
            .value(format!("Round {}, the last, is won", table.round))
            .art("crown_icon")
            .role(Role::Good),
        _ => Widget::heading("Your run has ended")
            .value(format!("Fallen in round {}", table.round))
            .art("skull")
            .role(Role::Bad),
    };
    let wins = table.history.iter().filter(|fought| fought.won).count();
    let figures = Widget::row([
        Widget::stat("Won", wins),
        Widget::stat("Lost", table.history.len() - wins),
        Widget::stat("HP left", table.hp),
        Widget::stat("Level", table.experience.level),
        Widget::stat("Items found", table.pity.total()),
        Widget::stat("Relics", table.relics.len()),
    ]);
    let team = table.fielded().map(|(id, unit)| {
        let article = articles::unit(content, &content.units[unit.unit]);
        let tile = Widget::tile(format!("final-{id}"), &article.name).art(&article.art).role(article.role);
        tile.value(format!("{}★", unit.star)).detail(article.detail())
    });
    let rounds = table.history.iter();
    let series = vec![
        Series::new("HP", Role::Health, rounds.clone().map(|fought| fought.hp.into()).collect()),
        Series::new("Gold", Role::Money, rounds.clone().map(|fought| fought.gold.into()).collect()),
    ];
    let chart = Kind::Chart { axis: rounds.map(|fought| fought.round.to_string()).collect(), series };
    let again = Widget::button("again", "New run").role(Role::Primary).action(Action::NewRun);
    let home = Widget::button("leave", "Home").action(Action::Home);
    let buttons = Widget::row([again].into_iter().chain(last_fight_buttons("last-")).chain([home]));
    vec![heading, figures, Widget::row(team), Widget::new(chart, "HP and gold by round"), buttons]
}
