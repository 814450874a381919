//! The table as a picture: a line for each kind of work, and on it a dot for each curve.

use crate::report::Outcome;

const LEFT: f64 = 400.0;
const RIGHT: f64 = 900.0;
const TOP: f64 = 70.0;
const LINE: f64 = 19.0;
const MET: &str = "#0072b2";
const SHORT: &str = "#d55e00";
/// The ends of the axis. A dot beyond them is drawn at the end, with its figure.
const RANGE: (f64, f64) = (0.5, 12.0);

fn x(ratio: f64) -> f64 {
    let (low, high) = RANGE;
    (LEFT + (RIGHT - LEFT) * (ratio.clamp(low, high) / low).log(high / low)).round()
}

/// Draws the figures of the first backend, which has this name.
pub fn draw(outcomes: &[Outcome], backend: &str) -> String {
    let label = |outcome: &Outcome| format!("{} ({})", outcome.row.work, outcome.row.peer);
    let mut labels: Vec<String> = Vec::new();
    let mut marks = String::new();
    for outcome in outcomes {
        let Some(ratio) = outcome.ratio(0) else { continue };
        let line = labels.iter().position(|known| *known == label(outcome)).unwrap_or_else(|| {
            labels.push(label(outcome));
            labels.len() - 1
        });
        let (y, color) = (TOP + LINE * line as f64, if outcome.is_met(0) { MET } else { SHORT });
        if outcome.target(0) <= RANGE.1 {
            marks +=
                &format!("<path d='M{} {}v14' stroke='#000'/>\n", x(outcome.target(0)), y - 7.0);
        }
        marks += &format!(
            "<circle cx='{}' cy='{y}' r='4.5' fill='{color}' fill-opacity='.75'>\
             <title>{}: {ratio:.2}×</title></circle>\n",
            x(ratio),
            outcome.row.curve
        );
        if ratio < RANGE.0 {
            marks += &format!("<text x='{}' y='{}'>{ratio:.2}×</text>\n", LEFT + 8.0, y + 4.0);
        } else if ratio > RANGE.1 {
            marks += &format!("<text x='{}' y='{}'>{ratio:.0}×</text>\n", RIGHT + 10.0, y + 4.0);
        }
    }

    let bottom = TOP + LINE * labels.len() as f64;
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='960' height='{}' font-family='sans-serif' \
         font-size='12'>\n<rect width='100%' height='100%' fill='#fff'/>\n\
         <text x='16' y='24' font-size='15' font-weight='bold'>Peer time ÷ our time, on {backend}</text>\n\
         <text x='16' y='43'>Further right is faster. A dot is one curve: <tspan fill='{MET}'>blue</tspan> \
         meets its target (the black tick), <tspan fill='{SHORT}'>orange</tspan> is short of it.</text>\n",
        bottom + 24.0
    );
    for ratio in [0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0, 12.0] {
        let (x, color) = (x(ratio), if ratio == 1.0 { "#777" } else { "#e4e4e4" });
        svg += &format!(
            "<path d='M{x} {}V{}' stroke='{color}'/>\
             <text x='{x}' y='{}' text-anchor='middle'>{ratio}×</text>\n",
            TOP - 12.0,
            bottom - 6.0,
            bottom + 10.0
        );
    }
    for (line, label) in labels.iter().enumerate() {
        let y = TOP + LINE * line as f64;
        svg += &format!(
            "<path d='M{LEFT} {y}H{RIGHT}' stroke='#f0f0f0'/>\
             <text x='{}' y='{}' text-anchor='end'>{label}</text>\n",
            LEFT - 12.0,
            y + 4.0
        );
    }
    svg + &marks + "</svg>\n"
}
