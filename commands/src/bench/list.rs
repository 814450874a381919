//! `--list`: what can be timed.

use serde_json::json;

use super::grid::{Format, Grid, cell};
use super::plan::{Selection, distinct};
use crate::frame::{Context, Result};

pub(super) fn run(selection: &Selection, format: Format, context: &Context) -> Result {
    let entries = selection.entries(&["all"])?;
    let mut grid = Grid::new(["curve", "op", "size", "models"]);
    let mut operations = Vec::new();
    for (curve, op) in distinct(entries.iter().map(|entry| (entry.curve, entry.offer.op))) {
        let offers = entries.iter().filter(|entry| (entry.curve, entry.offer.op) == (curve, op));
        let size = offers.clone().find_map(|entry| entry.offer.default_size);
        let mut models: Vec<_> = offers.map(|e| e.offer.model.unwrap_or("default")).collect();
        if models == ["default"] {
            models.clear();
        }
        grid.push([curve.into(), op.into(), cell(size), models.join(" ")]);
        operations.push(json!({ "curve": curve, "op": op, "size": size, "models": models }));
    }
    match format {
        Format::Json => context.print_json(&json!({ "operations": operations })),
        _ => context.print(grid.render(format)),
    }
}
