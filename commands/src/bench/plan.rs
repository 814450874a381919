//! From the flags to the list of things to time.

use tove_registry::Backend;

use super::arguments::{Sizes, model, operation, sizes, subject};
use super::baselines;
use super::catalogue::{Entry, entries};
use crate::frame::{Error, Result};

const OVERVIEW: [&str; 6] = ["mul", "g1-mul", "sign", "verify", "pairing", "blob-commit"];

#[derive(clap::Args)]
pub(super) struct Selection {
    /// Curves, and the baselines ed25519 and x25519 [default: all]
    #[arg(short, long, value_name = "A,B", value_delimiter = ',', value_parser = subject)]
    curve: Vec<&'static str>,

    /// Operations, or `all` [default: all but the SNARKs with -c, else an overview]
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = operation)]
    op: Vec<&'static str>,

    /// Sizes up to 2^24, for the operations that have one; a range such as 2^10..2^16 doubles
    #[arg(long, value_name = "N,A..B", value_delimiter = ',', value_parser = sizes)]
    size: Vec<Sizes>,

    /// Curve models or algorithms; `default` and `all` work too
    #[arg(long, value_name = "A,B", value_delimiter = ',', value_parser = model)]
    model: Vec<&'static str>,
}

/// How the engines are run.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Setting {
    pub threads: usize,
    pub backend: Backend,
}

/// One measurement to make.
#[derive(Clone, Copy)]
pub(super) struct Case {
    pub entry: Entry,
    pub size: Option<usize>,
    pub setting: Setting,
}

impl Case {
    pub(super) fn backend_name(&self) -> &'static str {
        if self.entry.is_baseline { baselines::LIBRARY } else { self.setting.backend.name() }
    }
}

impl Setting {
    /// Each backend with each number of threads.
    pub(super) fn all(threads: &[usize], backends: &[Backend]) -> Vec<Self> {
        let active = [Backend::active()];
        let threads = if threads.is_empty() { &[1] } else { threads };
        let backends = if backends.is_empty() { &active } else { backends };
        let with = |&backend| threads.iter().map(move |&threads| Self { threads, backend });
        distinct(backends.iter().flat_map(with))
    }
}

impl Selection {
    pub(super) fn names_curves(&self) -> bool {
        !self.curve.is_empty()
    }

    pub(super) fn sizes(&self) -> Vec<usize> {
        distinct(self.size.iter().flat_map(|sizes| sizes.0.iter().copied()))
    }

    /// The cases, by operation, then size, then curve.
    pub(super) fn cases(&self, settings: &[Setting]) -> Result<Vec<Case>> {
        let is_overview = self.curve.is_empty() && self.model.is_empty() && self.size.is_empty();
        let mut entries = self.entries(&["default"])?;
        if self.op.is_empty() {
            entries.retain(|Entry { offer, .. }| {
                let is_snark = offer.op.starts_with("groth16-") || offer.op.starts_with("plonk-");
                let fits = self.size.is_empty() || offer.default_size.is_some();
                if is_overview { OVERVIEW.contains(&offer.op) } else { fits && !is_snark }
            });
        }
        let sizes: Vec<_> = self.sizes().into_iter().map(Some).collect();
        if !sizes.is_empty() && entries.iter().all(|entry| entry.offer.default_size.is_none()) {
            return Err(Error::invalid("--size is given, but none of these operations has a size")
                .hint("`tove bench --list` shows the default size of those that have one"));
        }

        let mut cases = Vec::new();
        for &entry in &entries {
            let default = [entry.offer.default_size];
            let sizes = if sizes.is_empty() || default == [None] { &default } else { &sizes[..] };
            for &size in sizes {
                // A baseline chooses its own kernels.
                let settings = settings
                    .iter()
                    .filter(|setting| !entry.is_baseline || setting.backend == settings[0].backend);
                cases.extend(settings.map(|&setting| Case { entry, size, setting }));
            }
        }
        let ops = distinct(self.op.iter().copied().chain(entries.iter().map(|e| e.offer.op)));
        cases.sort_by_key(|Case { entry, size, .. }| {
            let op = ops.iter().position(|&op| op == entry.offer.op);
            (op, *size, self.curve.iter().position(|&curve| curve == entry.curve))
        });
        Ok(cases)
    }

    /// The entries that match. Every name that was given must match some of them.
    pub(super) fn entries(&self, default_models: &[&'static str]) -> Result<Vec<Entry>> {
        let models = if self.model.is_empty() { default_models } else { &self.model };
        let is_op = |entry: &Entry, op: &str| op == "all" || op == entry.offer.op;
        let is_model = |entry: &Entry, model: &str| match model {
            "all" => true,
            "default" => entry.is_default,
            _ => entry.offer.model == Some(model),
        };
        let mut entries = entries();
        entries.retain(|entry| {
            (self.curve.is_empty() || self.curve.contains(&entry.curve))
                && (self.op.is_empty() || self.op.iter().any(|op| is_op(entry, op)))
        });
        let missing = |what: String| {
            let curves = if self.curve.is_empty() { "" } else { " -c " };
            let command = format!("tove bench --list{curves}{}", self.curve.join(","));
            Err(Error::invalid(what).hint(format!("`{command}` shows what there is")))
        };
        if let Some(op) = self.op.iter().find(|op| !entries.iter().any(|e| is_op(e, op))) {
            return missing(format!("there is no {op} on {}", self.curve.join(" or ")));
        }
        if let Some(model) = models.iter().find(|m| !entries.iter().any(|e| is_model(e, m))) {
            return missing(format!("none of these operations has the model {model}"));
        }
        entries.retain(|entry| models.iter().any(|model| is_model(entry, model)));
        if let Some(curve) = self.curve.iter().find(|&&c| !entries.iter().any(|e| e.curve == c)) {
            return missing(format!("{curve} has none of these operations or models"));
        }
        Ok(entries)
    }
}

/// The items without repeats, in the order of their first appearance.
pub(super) fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}
