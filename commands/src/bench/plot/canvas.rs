//! A drawing that grows downwards: its text, its colours and its bars.

use crate::bench::baselines::BASELINES;

pub(super) const WIDTH: f64 = 860.0;
pub(super) const MARGIN: f64 = 20.0;
pub(super) const ROW: f64 = 20.0;
/// About the widest that a character of a label is.
const CHARACTER: f64 = 7.0;
/// The most characters of prose that fit on a line.
const NOTE_LENGTH: usize = 125;
/// Okabe and Ito's colours, which stay apart for colour-blind readers, and then three of Tol's.
pub(super) const COLOURS: [&str; 10] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#882255",
    "#999933", "#332288",
];
const BASELINE_COLOUR: &str = "#999999";

pub(in crate::bench) struct Canvas {
    body: String,
    pub(super) height: f64,
    /// The curves of the whole drawing, so that each keeps its colour from panel to panel.
    pub(super) curves: Vec<&'static str>,
}

/// Our figure as a filled bar, and a paper's as an outline below it.
pub(in crate::bench) struct BarRow {
    pub curve: &'static str,
    pub label: String,
    pub ours: Option<Bar>,
    pub published: Option<Bar>,
    /// Goes at the right edge.
    pub remark: String,
}

pub(in crate::bench) struct Bar {
    pub length: f64,
    pub text: String,
}

pub(super) fn widest<'a>(texts: impl Iterator<Item = &'a String>) -> f64 {
    CHARACTER * texts.map(|text| text.chars().count()).max().unwrap_or(0) as f64
}

fn is_baseline(curve: &str) -> bool {
    BASELINES.iter().any(|baseline| baseline.0 == curve)
}

impl Canvas {
    pub(super) fn new(mut curves: Vec<&'static str>) -> Self {
        curves.retain(|curve| !is_baseline(curve));
        Self { body: String::new(), height: MARGIN, curves }
    }

    pub(super) fn finish(self) -> String {
        let (body, height) = (self.body, self.height);
        format!(
            "<svg xmlns='http://www.w3.org/2000/svg' width='{WIDTH}' height='{height}' \
             viewBox='0 0 {WIDTH} {height}' font-family='sans-serif' font-size='12'>\n\
             <rect width='100%' height='100%' fill='#fff'/>\n{body}</svg>\n"
        )
    }

    pub(super) fn colour(&mut self, curve: &'static str) -> &'static str {
        if is_baseline(curve) {
            return BASELINE_COLOUR;
        }
        if !self.curves.contains(&curve) {
            self.curves.push(curve);
        }
        COLOURS[self.curves.iter().take_while(|&&other| other != curve).count() % COLOURS.len()]
    }

    pub(super) fn add(&mut self, element: String) {
        self.body += &element;
        self.body.push('\n');
    }

    /// Text whose middle is at height `y`.
    pub(super) fn text(&mut self, x: f64, y: f64, style: &str, text: &str) {
        let text = text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
        self.add(format!("<text x='{x:.1}' y='{:.1}' {style}>{text}</text>", y + 4.0));
    }

    pub(in crate::bench) fn heading(&mut self, title: &str) {
        self.text(MARGIN, self.height + 8.0, "font-size='15' font-weight='bold'", title);
        self.height += 32.0;
    }

    /// Takes as many lines as it needs.
    pub(in crate::bench) fn note(&mut self, mut text: &str) {
        while !text.is_empty() {
            let spaces = text.char_indices().take(NOTE_LENGTH).filter(|&(_, c)| c == ' ');
            let end = spaces.last().filter(|_| text.chars().count() > NOTE_LENGTH);
            let (line, rest) = text.split_at(end.map_or(text.len(), |(index, _)| index));
            self.text(MARGIN, self.height, "fill='#555'", line);
            (self.height, text) = (self.height + ROW, rest.trim_start());
        }
    }

    pub(super) fn warning(&mut self, text: &str) {
        self.text(MARGIN, self.height, &format!("fill='{}'", COLOURS[1]), text);
        self.height += ROW;
    }

    pub(in crate::bench) fn end_panel(&mut self) {
        self.height += MARGIN;
    }

    /// Groups of rows, all on one scale.
    pub(in crate::bench) fn bars(&mut self, groups: &[Vec<BarRow>]) {
        let rows = || groups.iter().flatten();
        let bars = || rows().flat_map(|row| row.ours.iter().chain(&row.published));
        let left = MARGIN + widest(rows().map(|row| &row.label)).max(110.0) + 8.0;
        let texts = widest(bars().map(|bar| &bar.text)) + widest(rows().map(|row| &row.remark));
        let longest = bars().map(|bar| bar.length).fold(0.0, f64::max);
        let scale = (WIDTH - MARGIN - left - texts - 12.0) / longest;
        for (index, group) in groups.iter().enumerate() {
            self.height += if index > 0 { ROW / 2.0 } else { 0.0 };
            group.iter().for_each(|row| self.bar_row(row, left, scale));
        }
    }

    fn bar_row(&mut self, row: &BarRow, left: f64, scale: f64) {
        let (colour, mut y) = (self.colour(row.curve), self.height);
        self.text(left - 8.0, y, "text-anchor='end'", &row.label);
        if !row.remark.is_empty() {
            self.text(WIDTH - MARGIN, y, "text-anchor='end'", &row.remark);
        }
        let (filled, outline) =
            (format!("fill='{colour}'"), format!("fill='none' stroke='{colour}'"));
        let styles = [(&row.ours, 14.0, filled, ""), (&row.published, 8.0, outline, "fill='#555'")];
        for (bar, height, style, text_style) in styles {
            let Some(Bar { length, text }) = bar else { continue };
            let (width, top) = ((length * scale).max(1.0), y - height / 2.0);
            self.add(format!(
                "<rect x='{left}' y='{top}' width='{width:.1}' height='{height}' {style}/>"
            ));
            self.text(left + width + 6.0, y, text_style, text);
            y += 14.0;
        }
        self.height = (y + 6.0).max(self.height + ROW);
    }
}
