//! G1 and G2 of a pairing curve behind the engine's traits.
//!
//! This gives `tove calc` its arithmetic on encoded points, and `tove bench` its operations on
//! them. The pairing itself and its target group are in [`crate::pairings`].

mod calculator;
mod workloads;

pub use calculator::calculators;
pub use workloads::PointWorkloads;
pub(crate) use workloads::{SUBGROUP_MODELS, sample_bytes};
