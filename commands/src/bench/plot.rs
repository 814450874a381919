//! The results as an SVG, with a panel for each operation: bars, or log-log lines across sizes.

use super::baselines::LIBRARY;
use super::plan::distinct;
use super::record::Record;
use super::report::Report;
use super::units::{duration, size_text};

const WIDTH: f64 = 860.0;
const MARGIN: f64 = 20.0;
const ROW: f64 = 20.0;
/// About the widest that a character of a label is.
const CHARACTER: f64 = 7.0;
/// Okabe and Ito's colours, which stay apart for colour-blind readers.
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000"];
const DASHES: [&str; 4] = ["none", "7 3", "2 3", "9 3 2 3"];
const BASELINE_COLOUR: &str = "#999999";

/// A drawing that grows downwards.
struct Canvas {
    body: String,
    height: f64,
}

pub(super) fn draw(report: &Report) -> String {
    let mut canvas = Canvas { body: String::new(), height: MARGIN };
    for op in distinct(report.results.iter().map(|record| record.op)) {
        let records: Vec<_> = report.results.iter().filter(|record| record.op == op).collect();
        let mut sizes = distinct(records.iter().filter_map(|record| record.size));
        sizes.sort_unstable();
        let title = match sizes[..] {
            [] => op.to_owned(),
            [size] => format!("{op} at size {}", size_text(size)),
            _ => format!("{op} by size"),
        };
        canvas.text(MARGIN, canvas.height + 8.0, "font-size='15' font-weight='bold'", &title);
        canvas.height += 30.0;
        if sizes.len() > 1 {
            canvas.lines(&records, &sizes)
        } else {
            canvas.bars(&records)
        }
        canvas.height += MARGIN;
    }
    let caption = format!("Median time; less is faster. {}.", report.machine);
    canvas.text(MARGIN, canvas.height, "fill='#555'", &caption);
    if report.noisy {
        canvas.height += ROW;
        let warning = "The machine was noisy, so these figures are rough.";
        canvas.text(MARGIN, canvas.height, &format!("fill='{}'", COLOURS[1]), warning);
    }
    let (body, height) = (canvas.body, canvas.height + MARGIN);
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{height}' \
         viewBox='0 0 {WIDTH} {height}' font-family='sans-serif' font-size='12'>\n\
         <rect width='100%' height='100%' fill='#fff'/>\n{body}</svg>\n"
    )
}

/// A label for each record: its curve, and whatever else distinguishes it from the others.
fn labels(records: &[&Record]) -> Vec<String> {
    let label = |record: &&Record| {
        let varies = |differs: fn(&Record, &Record) -> bool| {
            records.iter().any(|other| other.curve == record.curve && differs(other, record))
        };
        let mut label = record.curve.to_owned();
        if let Some(model) = record.model
            && (model == LIBRARY || varies(|a, b| a.model != b.model))
        {
            label += &format!(", {model}");
        }
        if varies(|a, b| a.backend != b.backend) {
            label += &format!(", {}", record.backend);
        }
        if record.threads > 1 {
            label += &format!(", {} threads", record.threads);
        }
        label
    };
    records.iter().map(label).collect()
}

fn widest(labels: &[String]) -> f64 {
    CHARACTER * labels.iter().map(String::len).max().unwrap_or(0) as f64
}

impl Canvas {
    fn add(&mut self, element: String) {
        self.body += &element;
        self.body.push('\n');
    }

    /// Text whose middle is at height `y`.
    fn text(&mut self, x: f64, y: f64, style: &str, text: &str) {
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        self.add(format!("<text x='{x:.1}' y='{:.1}' {style}>{text}</text>", y + 4.0));
    }

    fn bars(&mut self, records: &[&Record]) {
        let labels = labels(records);
        let left = MARGIN + widest(&labels).max(110.0) + 8.0;
        let slowest = records.iter().map(|record| record.median_ns).fold(0.0, f64::max);
        for (record, label) in records.iter().zip(&labels) {
            let (y, time) = (self.height, record.median_ns);
            let width = ((WIDTH - left - 80.0) * time / slowest).max(1.0);
            let colour = if record.backend == LIBRARY { BASELINE_COLOUR } else { COLOURS[0] };
            self.text(left - 8.0, y, "text-anchor='end'", label);
            self.add(format!(
                "<rect x='{left}' y='{}' width='{width:.1}' height='14' fill='{colour}'/>",
                y - 7.0
            ));
            self.text(left + width + 6.0, y, "", &duration(time));
            self.height += ROW;
        }
    }

    fn lines(&mut self, records: &[&Record], sizes: &[usize]) {
        let labels = labels(records);
        let mut series: Vec<(&str, Vec<&Record>)> = Vec::new();
        for name in distinct(&labels) {
            let own = records.iter().zip(&labels).filter(|(_, label)| *label == name);
            series.push((name, own.map(|(record, _)| *record).collect()));
        }
        // The legend lists the lines as they end, from the top down.
        let end = |points: &[&Record]| points[points.len() - 1].median_ns;
        series.sort_by(|a, b| end(&b.1).total_cmp(&end(&a.1)));

        let (left, right) = (MARGIN + 60.0, WIDTH - MARGIN - widest(&labels) - 60.0);
        let (top, height) = (self.height, (ROW * series.len() as f64).max(320.0));
        let times = || records.iter().map(|record| record.median_ns.max(0.01));
        let (low, high) =
            (times().fold(f64::MAX, f64::min) / 1.3, times().fold(0.0, f64::max) * 1.3);
        let (first, last) = (sizes[0] as f64, sizes[sizes.len() - 1] as f64);
        let x = |size: usize| left + (right - left) * (size as f64 / first).log(last / first);
        let y = |time: f64| top + height * (high / time.max(low)).log(high / low);

        let steps: &[f64] = match high / low {
            2000.0.. => &[1.0],
            10.0.. => &[1.0, 2.0, 5.0],
            _ => &[1.0, 1.2, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0, 6.0, 8.0],
        };
        let ticks =
            (-2..14).flat_map(|power| steps.iter().map(move |step| step * 10f64.powi(power)));
        for time in ticks.filter(|time| (low..=high).contains(time)) {
            self.add(format!("<path d='M{left} {:.1}H{right}' stroke='#e4e4e4'/>", y(time)));
            self.text(left - 8.0, y(time), "text-anchor='end'", &duration(time));
        }
        let mut free = 0.0;
        for &size in sizes {
            self.add(format!("<path d='M{:.1} {top}v{height}' stroke='#e4e4e4'/>", x(size)));
            if x(size) >= free {
                self.text(x(size), top + height + 14.0, "text-anchor='middle'", &size_text(size));
                free = x(size) + 40.0;
            }
        }
        self.add(format!("<path d='M{left} {top}v{height}H{right}' stroke='#777' fill='none'/>"));

        for (index, (name, records)) in series.iter().enumerate() {
            let colour = COLOURS[index % COLOURS.len()];
            let dashes = DASHES[index / COLOURS.len() % DASHES.len()];
            let stroke = format!("stroke='{colour}' stroke-width='2' stroke-dasharray='{dashes}'");
            let mut points = String::new();
            for record in records {
                let (x, y) = (x(record.size.unwrap_or(sizes[0])), y(record.median_ns));
                points += &format!("{x:.1},{y:.1} ");
                self.add(format!("<circle cx='{x:.1}' cy='{y:.1}' r='3' fill='{colour}'/>"));
            }
            self.add(format!("<polyline points='{}' fill='none' {stroke}/>", points.trim_end()));
            let row = top + ROW * (index as f64 + 0.5);
            self.add(format!("<path d='M{} {row}h28' {stroke}/>", right + 20.0));
            self.text(right + 56.0, row, "", name);
        }
        self.height += height + 30.0;
    }
}
