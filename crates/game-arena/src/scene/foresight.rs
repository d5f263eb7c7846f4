//! What simulation gives the player: the forecast, suggested positions and the sandbox.

use reliquary_frontend_api::{Action, Field, Kind, Page, Role, Scene, Stage, Widget};
use reliquary_rng::Stream;

use super::{Sandbox, Side, board, film, frame, freeze, panels, set_aside};
use crate::{
    fight::{FORECAST_FIGHTS, Forecast, Lineup, Muster, TICK_MS, Verdict, suggest},
    run::{LastFight, Place, View},
};

/// Only a sure thing reads 0 or 100.
fn percent(wins: u32, fights: u32) -> u32 {
    (wins * 100 / fights).max((wins > 0).into())
}

fn gauge(label: &str, wins: u32) -> Widget {
    let chance = wins as f32 / FORECAST_FIGHTS as f32;
    let role = match chance {
        0.8.. => Role::Good,
        0.4.. => Role::Warning,
        _ => Role::Bad,
    };
    Widget::new(Kind::Bar { fill: chance }, label)
        .value(format!("{}%", percent(wins, FORECAST_FIGHTS)))
        .role(role)
}

/// The chance to win, and what losing would cost a run with the HP that this one has.
fn outlook(label: &str, view: View<'_>, lineup: &Lineup) -> Vec<Widget> {
    let (rules, hp) = (&view.content.rules, view.table.hp);
    let muster = Muster::new(view.content, lineup);
    let verdicts =
        Vec::from_iter((0..FORECAST_FIGHTS).map(|number| muster.fight(lineup.trial_dice(number), None)));
    let wins = verdicts.iter().filter(|verdict| verdict.won).count() as u32;
    let costs = verdicts.iter().map(|verdict| verdict.hp_lost(rules, lineup.round).min(hp));
    let loss = costs.clone().map(f64::from).sum::<f64>() / f64::from(FORECAST_FIGHTS);
    let fatal = costs.filter(|cost| *cost == hp).count() as u32;
    let (least, most) = match rules.is_boss_round(lineup.round) {
        true => (rules.loss.boss, rules.loss.boss),
        false => (rules.loss.per_monster, rules.loss.per_monster.saturating_mul(lineup.enemies.len() as u32)),
    };
    let danger = match fatal {
        _ if least >= hp || fatal > 0 && fatal == FORECAST_FIGHTS - wins => {
            Some("A loss would end the run.".into())
        }
        0 => (most >= hp).then(|| "A bad loss could end the run.".into()),
        _ => Some(format!("{}% of these fights end the run.", percent(fatal, FORECAST_FIGHTS))),
    };
    let expected =
        Widget::text(format!("Expected loss {loss:.1} HP, over {FORECAST_FIGHTS} fights.")).role(Role::Muted);
    let danger = danger.map(|danger: String| Widget::text(danger).art("skull").role(Role::Bad));
    [gauge(label, wins), expected].into_iter().chain(danger).collect()
}

pub(super) fn forecast(view: View<'_>) -> Vec<Widget> {
    outlook("Chance to win", view, &view.lineup())
}

/// A board to look at, in the usual frame.
fn still(view: View<'_>, muster: &Muster<'_>, mut field: Field, side: Widget) -> Scene {
    field.tokens.extend(board::onlookers(view, muster));
    let mut scene = frame(view, muster, Stage::Field(field));
    for region in [&mut scene.left, &mut scene.bottom] {
        freeze(region, "Go back to the run first.");
    }
    scene.right = vec![side, panels::inspector(None)];
    scene
}

pub(super) fn suggestion(view: View<'_>) -> Scene {
    let (content, present) = (view.content, view.lineup());
    let found = suggest(content, &present);
    let lineup = found.as_ref().map_or(&present, |found| &found.lineup);
    let muster = Muster::new(content, lineup);
    let mut field = board::empty(content, |widget, _| widget);
    field.tokens = board::fighters(&muster);
    for (token, (old, new)) in field.tokens.iter_mut().zip(present.layout().into_iter().zip(lineup.layout()))
    {
        token.widget.marked = old != new;
    }
    let back = Widget::button("close", "Keep mine").action(Action::Close);
    let lines = match &found {
        None => vec![Widget::text("The search found no layout that does better than yours."), back],
        Some(found) => {
            let [before, after] = [&found.before, &found.after].map(|it| percent(it.wins, it.fights));
            let margin =
                (found.after.margin - found.before.margin) as f64 / f64::from(FORECAST_FIGHTS) / 100.0;
            let summary = format!(
                "With the marked units moved: {:+} points of chance to win, and {margin:+.0} points of lead in \
                 HP at the end of the fight.",
                after - before
            );
            let apply = Widget::button("apply", "Use this layout").role(Role::Primary).hotkey("enter");
            let buttons = Widget::row([super::sending(apply, view, &lineup.arrangement()), back]);
            [
                outlook("Yours", view, &present),
                outlook("Suggested", view, lineup),
                vec![Widget::text(summary), buttons],
            ]
            .concat()
        }
    };
    still(view, &muster, field, Widget::section("Suggested positions", lines).key("suggestion"))
}

pub(super) fn sandbox(view: View<'_>, last: &LastFight, request: &Sandbox) -> Option<Page> {
    let (content, mut lineup) = (view.content, last.lineup.clone());
    let moves = request.layout.iter().copied().enumerate().chain(request.piece.zip(request.to));
    for (piece, cell) in moves.take(64) {
        lineup.move_piece(piece, cell.is_players().then_some(cell)?);
    }
    let layout = lineup.layout();
    let takes = request.takes.saturating_add(request.fight.into());
    let now = Sandbox { layout: layout.clone(), takes, ..Sandbox::default() };
    let accepting = |widget: Widget, place| match place {
        Place::Board(cell) => widget.accept(
            "piece",
            Action::open(Side::Sandbox(Sandbox { to: Some(cell), ..now.clone() })),
            Vec::new(),
        ),
        Place::Bench(_) => widget,
    };
    let muster = Muster::new(content, &lineup);
    let mut field = board::empty(content, accepting);
    field.tokens = board::fighters(&muster);
    for (token, (piece, &cell)) in field.tokens.iter_mut().zip(layout.iter().enumerate()) {
        let widget = accepting(std::mem::take(&mut token.widget), Place::Board(cell));
        token.widget = widget.drag(vec!["piece".into()], "piece", piece);
    }
    let page = |key: &str, label: &str, sandbox| {
        Widget::button(key, label).action(Action::open(Side::Sandbox(sandbox)))
    };
    let mut lines = vec![Widget::text("Move your units and fight again. Nothing here touches the run.")];
    lines.push(gauge("Chance to win", Forecast::of(content, &lineup, 0..FORECAST_FIGHTS).wins));
    let dice = request.fight.then(|| Stream::new(takes.into(), "sandbox"));
    lines.extend(dice.clone().map(|dice| outcome(takes, &muster.record(dice).1)));
    lines.push(Widget::row([
        page("sandbox-fight", "Fight", Sandbox { fight: true, ..now.clone() })
            .role(Role::Primary)
            .hotkey("space"),
        page("sandbox-reset", "Reset", Sandbox { takes, ..Sandbox::default() }),
        Widget::button("close", "Back").action(Action::Close),
    ]));
    let side = Widget::section("Sandbox", lines).key("sandbox-panel");
    let mut page = Page::from(still(view, &muster, field, side));
    page.show = dice.map(|dice| film::replay(view, &lineup, dice, "In the sandbox"));
    let played_on = page.show.as_mut().and_then(|show| show.scene.as_deref_mut());
    page.scene.iter_mut().chain(played_on).for_each(|scene| set_aside(scene, "Sandbox", lineup.round));
    Some(page)
}

/// How a sandbox fight ended, for whoever skipped it.
fn outcome(take: u32, verdict: &Verdict) -> Widget {
    let seconds = f64::from(verdict.ticks * TICK_MS) / 1000.0;
    let (result, role) = match verdict {
        Verdict { won: true, .. } => ("won", Role::Good),
        Verdict { timed_out: true, .. } => ("ran out of time", Role::Bad),
        _ => ("lost", Role::Bad),
    };
    Widget::text(format!("Try {take} {result} in {seconds:.1} s.")).key("sandbox-outcome").role(role)
}

#[cfg(test)]
mod tests {
    use super::percent;

    #[test]
    fn only_a_sure_thing_reads_0_or_100_percent() {
        assert_eq!([0, 1, 100, 199, 200].map(|wins| percent(wins, 200)), [0, 1, 50, 99, 100]);
    }
}
