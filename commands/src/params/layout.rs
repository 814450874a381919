//! Tables, and documents as indented text.

use serde_json::{Map, Value};

use crate::frame::{Context, Result, columns};

/// Lines up the rows under the headings. Columns of plain numbers go to the right.
pub(super) fn table(headings: &[&str], rows: &[Vec<String>]) -> String {
    let is_number = |cell: &str| cell.chars().all(|c| c.is_ascii_digit() || c == '-');
    let is_number: Vec<_> =
        (0..headings.len()).map(|i| rows.iter().all(|row| is_number(&row[i]))).collect();
    let rows = rows.iter().map(|row| row.iter().map(String::as_str).collect());
    columns::plain([headings.to_vec()].into_iter().chain(rows).collect(), &is_number)
}

/// A string without its quotes, a dash for null, and anything else as JSON.
pub(super) fn cell(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Null => "-".into(),
        Value::Array(items) => items.iter().map(cell).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}

/// Prints the document as JSON, or with a line for each value and a paragraph for each section.
pub(super) fn print_document(document: &Value, context: &Context) -> Result {
    let fields = document.as_object().expect("a document is an object");
    let mut text = section(fields.iter().filter(|(_, value)| !value.is_object()), "");
    for (name, fields) in fields.iter().filter_map(|(name, value)| Some((name, value.as_object()?)))
    {
        let body = section(flatten(fields).iter(), "  ");
        if !body.is_empty() {
            text += &format!("\n{name}\n{body}");
        }
    }
    context.result(text.trim_end(), document)
}

/// Flattens `{"generator": {"x": …}}` to `{"generator x": …}`.
fn flatten(fields: &Map<String, Value>) -> Map<String, Value> {
    let entries = fields.iter().flat_map(|(key, value)| match value.as_object() {
        Some(inner) => inner.iter().map(|(part, v)| (format!("{key} {part}"), v.clone())).collect(),
        None => vec![(key.clone(), value.clone())],
    });
    entries.collect()
}

fn section<'a>(fields: impl Iterator<Item = (&'a String, &'a Value)>, indent: &str) -> String {
    let width = 24 - indent.len();
    let mut text = String::new();
    for (key, value) in fields {
        for (index, line) in lines(value).iter().enumerate() {
            let label = match (index, key.as_str()) {
                (0, "stated") => "original claim".into(),
                (0, key) => key.replace('_', " "),
                _ => String::new(),
            };
            text += &format!("{indent}{label:width$}{line}\n");
        }
    }
    text
}

/// A short list takes one line and a long one a line for each item. An extension in a tower is shown
/// as its polynomial.
fn lines(value: &Value) -> Vec<String> {
    match value {
        Value::Null => Vec::new(),
        Value::Array(items) if items.is_empty() || cell(value).len() > 72 => {
            items.iter().map(|item| cell(item.get("poly").unwrap_or(item))).collect()
        }
        _ => vec![cell(value)],
    }
}
