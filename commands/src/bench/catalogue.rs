//! Everything that can be timed.

use tove_registry::{Offer, Workloads, engines};

use super::baselines::BASELINES;

/// An operation on a curve, in one model.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub curve: &'static str,
    pub source: &'static dyn Workloads,
    pub offer: Offer,
    /// Whether this is the model that the commands use.
    pub is_default: bool,
    /// Whether the code is another library's.
    pub is_baseline: bool,
}

/// The operations of every curve, and then those of the baselines.
pub(super) fn entries() -> Vec<Entry> {
    let ours = engines().map(|engine| (engine.name, engine.workloads, false));
    let theirs = BASELINES.iter().map(|&(name, workloads)| (name, workloads, true));
    let mut entries = Vec::new();
    for (curve, sources, is_baseline) in ours.chain(theirs) {
        let first = entries.len();
        for &source in sources {
            for offer in source.offers() {
                let is_default = entries[first..].iter().all(|e: &Entry| e.offer.op != offer.op);
                entries.push(Entry { curve, source, offer, is_default, is_baseline });
            }
        }
    }
    entries
}
