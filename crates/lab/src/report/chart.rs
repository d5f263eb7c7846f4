//! Charts as inline SVG. The page's style sheet gives them their colours.

use super::markup::escaped;
use crate::wording::number;

const WIDTH: f64 = 540.0;
const HEIGHT: f64 = 250.0;
/// How many looks the style sheet has for series.
const LOOKS: usize = 6;

/// Maps values to pixels, and has round values for its ticks.
pub(super) struct Axis {
    low: f64,
    high: f64,
    step: f64,
    word: fn(f64) -> String,
}

impl Axis {
    /// From 0% to 100%.
    pub(super) fn shares() -> Self {
        Self { low: 0.0, high: 1.0, step: 0.25, word: |share| format!("{:.0}%", share * 100.0) }
    }

    /// From zero to a round number, with all of these values on it.
    pub(super) fn covering(values: impl IntoIterator<Item = f64>) -> Self {
        let (low, high) = values.into_iter().fold((0.0, 1.0), |(low, high), it| (it.min(low), it.max(high)));
        let mut steps = (0..20).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10_f64.powi(power)));
        let step = steps.find(|step| step * 6.0 >= high - low).unwrap_or(high - low);
        Self { low: (low / step).floor() * step, high: (high / step).ceil() * step, step, word: number }
    }

    fn place(&self, value: f64, from: f64, to: f64) -> f64 {
        from + (value - self.low) / (self.high - self.low) * (to - from)
    }

    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let values = (0..).map(|index| self.low + f64::from(index) * self.step);
        values.take_while(|value| *value <= self.high).map(|value| (value, (self.word)(value)))
    }
}

/// Values over progress.
pub(super) struct Chart {
    across: Axis,
    up: Axis,
    marks: String,
}

impl Chart {
    pub(super) fn new(across: Axis, up: Axis) -> Self {
        Self { across, up, marks: String::new() }
    }

    fn point(&self, (across, up): (f64, f64)) -> (f64, f64) {
        (self.across.place(across, 50.0, WIDTH - 16.0), self.up.place(up, HEIGHT - 40.0, 10.0))
    }

    fn points(&self, points: impl IntoIterator<Item = (f64, f64)>) -> String {
        points.into_iter().map(|point| self.point(point)).map(|(x, y)| format!("{x:.1},{y:.1} ")).collect()
    }

    pub(super) fn line(&mut self, series: usize, points: impl IntoIterator<Item = (f64, f64)>) {
        let points = self.points(points);
        self.marks += &format!("<polyline class=\"line s{}\" points=\"{points}\"/>", series % LOOKS);
    }

    pub(super) fn area(&mut self, outline: impl IntoIterator<Item = (f64, f64)>) {
        let points = self.points(outline);
        self.marks += &format!("<polygon class=\"area\" points=\"{points}\"/>");
    }

    /// A dot whose tooltip is `label`. A rare one is faint.
    pub(super) fn dot(&mut self, point: (f64, f64), label: &str, is_rare: bool) {
        let ((x, y), label) = (self.point(point), escaped(label));
        let class = if is_rare { " class=\"rare\"" } else { "" };
        self.marks +=
            &format!("<circle{class} cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"2.6\"><title>{label}</title></circle>");
    }

    pub(super) fn svg(&self, title: &str, across: &str) -> String {
        let ((left, bottom), (right, _)) =
            (self.point((self.across.low, self.up.low)), self.point((self.across.high, 0.0)));
        let rules = self.up.ticks().map(|(value, word)| {
            let y = self.point((0.0, value)).1;
            rule((left, y), (right, y)) + &text((left - 8.0, y + 4.0), "end", &word)
        });
        let words = self
            .across
            .ticks()
            .map(|(at, word)| text((self.point((at, 0.0)).0, bottom + 18.0), "middle", &word));
        let caption = text((left.midpoint(right), HEIGHT - 4.0), "middle", across);
        svg(title, HEIGHT, &(String::from_iter(rules.chain(words)) + &caption + &self.marks))
    }
}

/// A rate with its interval.
pub(super) struct Estimate {
    pub(super) name: String,
    pub(super) rate: f64,
    pub(super) interval: [f64; 2],
    /// What the rate is set against.
    pub(super) expected: Option<f64>,
    /// A class of the style sheet, which is also written out beside the mark.
    pub(super) verdict: &'static str,
}

/// One row for each estimate: a dot on a line as long as its interval.
pub(super) fn estimates(title: &str, estimates: &[Estimate]) -> String {
    let (axis, bottom) = (Axis::shares(), estimates.len() as f64 * 22.0 + 6.0);
    let x = |share: f64| axis.place(share, 190.0, WIDTH - 56.0);
    let rules = axis.ticks().map(|(share, word)| {
        rule((x(share), 0.0), (x(share), bottom)) + &text((x(share), bottom + 16.0), "middle", &word)
    });
    let rows = estimates.iter().enumerate().map(|(row, estimate)| {
        let Estimate { name, rate, interval: [low, high], expected, verdict } = estimate;
        let (y, [low, rate, high]) = (row as f64 * 22.0 + 14.0, [low, rate, high].map(|share| x(*share)));
        let mut short = String::from_iter(name.chars().take(28));
        short += if short.len() < name.len() { "…" } else { "" };
        let expected =
            expected.map(|it| format!("<path class=\"expected\" d=\"M{:.1} {}v14\"/>", x(it), y - 7.0));
        format!(
            "<g class=\"estimate {verdict}\"><title>{}</title>{}{}<path d=\"M{low:.1} {y}H{high:.1}\"/>\
             <circle cx=\"{rate:.1}\" cy=\"{y}\" r=\"4\"/>{}</g>",
            escaped(name),
            text((180.0, y + 4.0), "end", &short),
            text((WIDTH - 46.0, y + 4.0), "start", verdict),
            expected.unwrap_or_default(),
        )
    });
    svg(title, bottom + 22.0, &String::from_iter(rules.chain(rows)))
}

pub(super) fn legend<'a>(names: impl Iterator<Item = &'a str>) -> String {
    let keys = names.enumerate().map(|(series, name)| {
        let line = format!("<polyline class=\"line s{}\" points=\"0,4 28,4\"/>", series % LOOKS);
        format!("<span><svg viewBox=\"0 0 28 8\" aria-hidden=\"true\">{line}</svg>{}</span>", escaped(name))
    });
    format!("<p class=\"legend\">{}</p>", String::from_iter(keys))
}

fn svg(title: &str, height: f64, marks: &str) -> String {
    format!(
        "<svg viewBox=\"0 0 {WIDTH} {height}\" role=\"img\" aria-label=\"{}\">{marks}</svg>",
        escaped(title)
    )
}

fn rule(from: (f64, f64), to: (f64, f64)) -> String {
    format!("<path class=\"rule\" d=\"M{:.1} {:.1}L{:.1} {:.1}\"/>", from.0, from.1, to.0, to.1)
}

fn text((x, y): (f64, f64), anchor: &str, words: &str) -> String {
    format!("<text x=\"{x:.1}\" y=\"{y:.1}\" text-anchor=\"{anchor}\">{}</text>", escaped(words))
}
