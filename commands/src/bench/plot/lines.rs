//! Time against size, on logarithmic axes.

use super::canvas::{COLOURS, Canvas, MARGIN, ROW, WIDTH, widest};
use crate::bench::plan::distinct;
use crate::bench::units::{Unit, rounded, size_texts};

/// These tell apart the lines of one colour.
const DASHES: [&str; 6] = ["none", "7 3", "2 3", "9 3 2 3", "14 4", "2 7"];

/// A point of a line.
pub(in crate::bench) struct Mark {
    pub curve: &'static str,
    /// The name of its line.
    pub series: String,
    pub size: usize,
    pub nanoseconds: f64,
}

/// Where a panel lies, and the ranges that it shows.
struct Axes {
    left: f64,
    right: f64,
    top: f64,
    height: f64,
    sizes: Vec<usize>,
    low: f64,
    high: f64,
}

impl Axes {
    fn x(&self, size: usize) -> f64 {
        let (first, last) = (self.sizes[0] as f64, self.sizes[self.sizes.len() - 1] as f64);
        self.left + (self.right - self.left) * (size as f64 / first).log(last / first)
    }

    fn y(&self, time: f64) -> f64 {
        self.top + self.height * (self.high / time.max(self.low)).log(self.high / self.low)
    }
}

impl Canvas {
    /// The marks have at least two sizes.
    pub(in crate::bench) fn lines(&mut self, marks: &[Mark]) {
        let mut series: Vec<(Vec<&Mark>, &str, &str)> = Vec::new();
        for (index, name) in distinct(marks.iter().map(|mark| &mark.series)).into_iter().enumerate()
        {
            let mut own: Vec<_> = marks.iter().filter(|mark| mark.series == *name).collect();
            own.sort_by_key(|mark| mark.size);
            // A drawing of one curve has its colours free for that curve's models and settings.
            let colour = match self.curves[..] {
                [only] if only == own[0].curve => COLOURS[index % COLOURS.len()],
                _ => self.colour(own[0].curve),
            };
            let earlier = series.iter().filter(|(_, other, _)| *other == colour).count();
            series.push((own, colour, DASHES[earlier % DASHES.len()]));
        }
        // The legend lists the lines as they end, from the top down.
        let end = |marks: &[&Mark]| marks[marks.len() - 1].nanoseconds;
        series.sort_by(|a, b| end(&b.0).total_cmp(&end(&a.0)));

        let mut sizes = distinct(marks.iter().map(|mark| mark.size));
        sizes.sort_unstable();
        let times = || marks.iter().map(|mark| mark.nanoseconds.max(0.01));
        let axes = Axes {
            left: MARGIN + 70.0,
            right: WIDTH - MARGIN - widest(marks.iter().map(|mark| &mark.series)) - 60.0,
            top: self.height,
            height: (ROW * series.len() as f64).max(280.0),
            sizes,
            low: times().fold(f64::MAX, f64::min) / 1.3,
            high: times().fold(0.0, f64::max) * 1.3,
        };
        self.grid(&axes);

        for (index, (marks, colour, dashes)) in series.iter().enumerate() {
            let stroke = format!("stroke='{colour}' stroke-width='2' stroke-dasharray='{dashes}'");
            let mut points = String::new();
            for mark in marks {
                let (x, y) = (axes.x(mark.size), axes.y(mark.nanoseconds));
                points += &format!("{x:.1},{y:.1} ");
                self.add(format!("<circle cx='{x:.1}' cy='{y:.1}' r='3' fill='{colour}'/>"));
            }
            self.add(format!("<polyline points='{}' fill='none' {stroke}/>", points.trim_end()));
            let row = axes.top + ROW * (index as f64 + 0.5);
            self.add(format!("<path d='M{} {row}h28' {stroke}/>", axes.right + 20.0));
            self.text(axes.right + 56.0, row, "", &marks[0].series);
        }
        self.height += axes.height + 38.0;
    }

    fn grid(&mut self, axes: &Axes) {
        let Axes { left, right, top, height, low, high, .. } = *axes;
        let steps: &[f64] = match high / low {
            2000.0.. => &[1.0],
            10.0.. => &[1.0, 2.0, 5.0],
            _ => &[1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0],
        };
        let ticks =
            (-2..14).flat_map(|power| steps.iter().map(move |step| step * 10f64.powi(power)));
        // The unit suits a time above the middle, so that neither end has many zeros.
        let unit = Unit::of_times([(10.0 * (low * high).sqrt()).min(high)]);
        for time in ticks.filter(|time| (low..=high).contains(time)) {
            let (y, number) = (axes.y(time), rounded(time / unit.size, 9));
            self.add(format!("<path d='M{left} {y:.1}H{right}' stroke='#e4e4e4'/>"));
            self.text(left - 8.0, y, "text-anchor='end'", &format!("{number}{}", unit.suffix));
        }
        let (texts, mut free) = (size_texts(&axes.sizes), 0.0);
        for (&size, text) in axes.sizes.iter().zip(&texts) {
            let x = axes.x(size);
            self.add(format!("<path d='M{x:.1} {top}v{height}' stroke='#e4e4e4'/>"));
            if x >= free {
                self.text(x, top + height + 14.0, "text-anchor='middle'", text);
                free = x + widest(texts.iter()) + 12.0;
            }
        }
        self.add(format!("<path d='M{left} {top}v{height}H{right}' stroke='#777' fill='none'/>"));
    }
}
