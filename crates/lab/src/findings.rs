//! What the figures say, in plain words.

use crate::{
    picks::{FEWEST_RUNS, Outlier},
    results::{Design, Row, Settings},
    statistics::share,
    subject::MOST_STEPS,
    summary::Summary,
    wording::{between, count, number, percent, points, several, signed},
};

/// How many strong picks, and how many weak ones, get a sentence.
const NAMED_PICKS: usize = 3;

pub(crate) fn of(settings: &Settings, rows: &[Row]) -> Vec<String> {
    let noun = &settings.progress;
    let mut findings = match (&settings.design, rows) {
        (Design::Compare, [a, b]) if a.arm.digest == b.arm.digest => {
            vec![format!("A and B hold the same files for {}, so nothing differs.", settings.game)]
        }
        (Design::Compare, [_, b]) => contrast("B", "A", b, noun),
        (Design::Sweep(key), [first, .., last]) => {
            let name = |row: &Row| format!("{key}={}", row.arm.label);
            contrast(&name(last), &name(first), last, noun)
        }
        _ => single(&rows[0].summary, &settings.bot, noun),
    };
    let stalled = rows.iter().map(|row| row.summary.stalled).fold(0, u64::saturating_add);
    if stalled > 0 {
        findings.push(format!(
            "{} did not end within the limit of {} steps, and counted as lost.",
            several(stalled, "run"),
            count(MOST_STEPS.into())
        ));
    }
    findings
}

fn single(summary: &Summary, bot: &str, noun: &str) -> Vec<String> {
    let (runs, lost, progress) = (several(summary.runs, "run"), summary.lost(), summary.progress());
    let mut findings = vec![match (summary.wins, lost) {
        (0, _) => format!("The {bot} bot wins none of {runs}: no run passes {noun} {}.", progress.max),
        (_, 0) => format!("The {bot} bot wins every one of {runs}."),
        (wins, _) => format!(
            "The game can be won: the {bot} bot wins {} of {runs} ({}).",
            count(wins),
            percent(summary.win_rate)
        ),
    }];
    if let Some(point) = summary.survival.iter().find(|point| point.surviving <= 0.5) {
        findings.push(format!("Half of the runs are over by {noun} {}.", point.progress));
    }
    if let Some(worst) =
        summary.stretches().iter().filter(|stretch| stretch.lost > 0).max_by_key(|it| it.lost)
    {
        let place = if worst.from == worst.to {
            format!("at {noun} {}", worst.to)
        } else {
            format!("in {noun}s {} to {}", worst.from, worst.to)
        };
        findings.push(format!("Losses peak {place}, with {} of them.", percent(share(worst.lost, lost))));
    }
    if let Some(killer) = summary.killers.first() {
        let part = percent(share(killer.runs, lost));
        findings.push(format!("Nothing ends more runs than {}: {part} of the losses.", killer.name));
    }
    let common =
        summary.fights.iter().filter(|fights| fights.fought >= FEWEST_RUNS && fights.won < fights.fought);
    if let Some(hardest) = common.min_by(|a, b| a.win_rate.total_cmp(&b.win_rate)) {
        findings.push(format!(
            "Fights are hardest at {noun} {}, where {} of {} are won.",
            hardest.progress,
            percent(hardest.win_rate),
            count(hardest.fought)
        ));
    }
    findings.extend(outliers(summary));
    findings
}

fn outliers(summary: &Summary) -> Vec<String> {
    let all =
        summary.picks.iter().flat_map(|(category, picks)| picks.iter().map(move |pick| (category, pick)));
    let mut picks = Vec::from_iter(all.filter(|(_, pick)| pick.outlier.is_some()));
    picks.sort_by(|a, b| b.1.gap().abs().total_cmp(&a.1.gap().abs()));
    let mut findings = Vec::new();
    for kind in [Outlier::Strong, Outlier::Weak] {
        for (category, pick) in picks.iter().filter(|(_, pick)| pick.outlier == Some(kind)).take(NAMED_PICKS)
        {
            findings.push(format!(
                "The {category} {} looks {}: its {} win {}, where like runs win {}.",
                pick.name,
                pick.verdict(),
                several(pick.runs, "run"),
                percent(pick.win_rate),
                percent(pick.expected_win_rate)
            ));
        }
    }
    if findings.is_empty() && !summary.picks.is_empty() {
        findings.push(if summary.wins.min(summary.lost()) < FEWEST_RUNS {
            format!("With fewer than {FEWEST_RUNS} wins or losses, little can be said of single picks.")
        } else {
            "No pick stands out from chance.".into()
        });
    }
    findings
}

fn contrast(name: &str, base: &str, row: &Row, noun: &str) -> Vec<String> {
    let (pairs, [low, high]) = (row.pairs, row.pairs.interval());
    let verdict = if low > 0.0 {
        format!("{name} is won more often than {base}")
    } else if high < 0.0 {
        format!("{name} is won less often than {base}")
    } else {
        format!("These runs cannot tell the win rate of {name} from that of {base}")
    };
    let (further, interval) = pairs.further();
    let interval =
        interval.map(|interval| format!(" (95%: {})", between(interval, signed))).unwrap_or_default();
    vec![
        format!("{verdict}: {} points (95%: {}).", points(pairs.difference()), between([low, high], points)),
        format!(
            "Of {}, {} won only with {name} and {} only with {base}.",
            several(pairs.pairs, "seed"),
            count(pairs.gained),
            count(pairs.lost)
        ),
        format!(
            "With {name}, the mean run ends {} {noun}s {}{interval}.",
            number(further.abs()),
            if further < 0.0 { "sooner" } else { "later" }
        ),
    ]
}
