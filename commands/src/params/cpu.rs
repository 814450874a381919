//! The processor's features, and the backends that they allow.

use serde_json::{Map, Value, json};
use tove_registry::{Backend, cpu_features};

use super::layout;
use crate::frame::{Context, Result, threads};

pub(super) fn run(context: &Context) -> Result {
    let (architecture, active) = (std::env::consts::ARCH, Backend::active());
    let threads = threads::count();
    let features = cpu_features();
    let present: Vec<_> = features.iter().filter_map(|&(name, has)| has.then_some(name)).collect();
    let list = |names: &[&str]| if names.is_empty() { "none".into() } else { names.join(" ") };

    let row = |&backend: &Backend| {
        let state = match (backend == active, backend.is_supported()) {
            (true, _) => "in use",
            (_, true) => "available",
            _ => "not supported",
        };
        vec![backend.name().into(), state.into(), list(backend.requirements())]
    };
    let rows: Vec<_> = Backend::ALL.iter().map(row).collect();
    let text = format!(
        "architecture  {architecture}\nfeatures      {}\nthreads       {threads}\n\n{}",
        list(&present),
        layout::table(&["backend", "state", "needs"], &rows),
    );

    let supported = Backend::ALL.iter().filter(|backend| backend.is_supported());
    let features: Map<_, _> =
        features.iter().map(|&(name, has)| (name.into(), has.into())).collect();
    let document = json!({
        "architecture": architecture,
        "features": features,
        "threads": threads,
        "backend": active.name(),
        "backends": supported.map(|backend| backend.name()).collect::<Value>(),
    });
    context.result(text, &document)
}
