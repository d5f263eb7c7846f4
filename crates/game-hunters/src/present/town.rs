//! What the four screens of the town share: the way between them, and the mentor's advice.

use reliquary_frontend_api::{Kind, Role, Scene, Widget};

use super::{forge, gates, guild, hub, report};
use crate::{
    command::{Command, Screen},
    content::{GuideStep, Milestone},
    town::QuestState,
    view::View,
};

pub(super) fn scene(view: &View<'_>) -> Scene {
    let View { content, town, .. } = *view;
    let mut scene = match town.screen {
        Screen::Hub => hub::scene(view),
        Screen::Guild => guild::scene(view),
        Screen::Gates => gates::scene(view),
        Screen::Crafting => forge::scene(view),
    };
    let doors = Screen::ALL.into_iter().zip(1..).map(|(screen, number)| {
        let key = format!("screen-{}", screen.name().to_lowercase());
        let door =
            Widget::button(key, screen.name()).hotkey(number.to_string()).marked(screen == town.screen);
        let door = match waiting(view, screen) {
            0 => door,
            count => door.value(format!("+{count}")),
        };
        view.offer(door, Command::Visit { screen })
    });
    scene.top = doors.collect();
    scene.top.push(Widget::stat("Rank", town.open_rank()).art("gate cyan"));
    scene.top.push(Widget::stat("Gold", town.gold).art("coin gold").role(Role::Money));
    if let Some(step) = content.guide.steps.iter().find(|step| !is_past(view, step.until)) {
        scene.bottom = advice(view, step);
    }
    scene.dialog = report::dialog(view);
    scene
}

/// How many things wait for the player on a screen.
fn waiting(view: &View<'_>, screen: Screen) -> usize {
    let View { content, town, .. } = *view;
    match screen {
        Screen::Hub => town.hunters[0].points(content) as usize,
        Screen::Guild => town.roster(content).filter(|member| guild::news(view, member.id).is_some()).count(),
        Screen::Gates | Screen::Crafting => 0,
    }
}

fn is_past(view: &View<'_>, milestone: Milestone) -> bool {
    let View { content, town, .. } = *view;
    let reported = !town.finished_quests.is_empty();
    // Whoever has climbed past the opening without it needs no more leading.
    let last_rank = content.guide.steps.iter().filter_map(|step| match step.until {
        Milestone::Ranks(ranks) => Some(ranks),
        _ => None,
    });
    last_rank.max().is_some_and(|ranks| town.ranks > ranks)
        || match milestone {
            Milestone::Ranks(ranks) => town.ranks >= ranks,
            Milestone::Crafted => town.crafted > 0,
            Milestone::Equipped => town.hunters.iter().any(|hunter| !hunter.gear.is_empty()),
            Milestone::Accepted => reported || !town.active_quests.is_empty(),
            Milestone::Objective => {
                reported
                    || town.active_quests.keys().any(|&id| town.quest_state(content, id) == QuestState::Ready)
            }
            Milestone::Reported => reported,
            Milestone::Trust(trust) => town.hunters.iter().any(|member| member.trust >= trust),
        }
}

fn advice(view: &View<'_>, step: &GuideStep) -> Vec<Widget> {
    let mentor = &view.content.members[view.content.guide.mentor];
    let speech = Widget::new(Kind::Speech, &step.says).key("advice").value(format!("Next: {}", step.goal));
    let way = Widget::button("follow-advice", format!("Open {}", step.screen.name())).role(Role::Primary);
    let way = view.offer(way.hotkey("n"), Command::Visit { screen: step.screen });
    let speech = speech.art(format!("portrait {}", mentor.look));
    [speech].into_iter().chain((view.town.screen != step.screen).then_some(way)).collect()
}
