//! G1 and G2 of a pairing curve behind the engine's traits.

mod calculator;
mod workloads;

pub use calculator::calculators;
pub(crate) use calculator::refusal;
pub use workloads::PointWorkloads;
pub(crate) use workloads::sample_bytes;
