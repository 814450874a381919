//! Polynomial commitments (Kate, Zaverucha and Goldberg, "Constant-Size Commitments to Polynomials
//! and Their Applications"), their setups, and commitments to files.
//!
//! A *setup* holds the points G1, τ·G1, τ²·G1, … for a number τ that nobody knows. From them anyone
//! can compute f(τ)·G1, which is the commitment to the polynomial f.
//!
//! An *opening* proves that f(z) = y. Exactly then does X − z divide f − y, and the proof is the
//! commitment to the quotient. The verifier checks that division at τ, with a pairing and the point
//! τ·G2.
//!
//! Polynomials are public here: only the making of setups is constant-time.

pub mod file;

mod basis;
mod claims;
mod engine;
mod fields;
mod folding;
mod polynomial;
mod scalars;
mod setup;
mod single;
mod source;
mod transcript;
mod verifier;
#[cfg(tove_verify_only)]
mod verify_only;
mod workloads;

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use tove_algebra::parallel;

pub use engine::KzgOn;
pub(crate) use polynomial::EvaluationDomain;
pub use polynomial::divide_coefficients;
pub(crate) use scalars::random_scalar;
pub use setup::{Ceremony, MOST_G1_POWERS, SetupFile};
pub use source::Source;
pub use verifier::{Opening, Verifier};
#[cfg(tove_verify_only)]
#[doc(hidden)]
pub use verify_only::{CeremonyHead, VerifyOnly};

use crate::engine::KzgError;

/// The number of Lagrange points in any setup that has at least as many powers.
const FULL_WIDTH: usize = 4096;

/// Runs the tasks on all threads, until one fails.
fn try_each(
    count: usize,
    task: &(dyn Fn(usize) -> Result<(), KzgError> + Sync),
) -> Result<(), KzgError> {
    let failure = OnceLock::new();
    parallel::for_each(count, |index| {
        if failure.get().is_none()
            && let Err(error) = task(index)
        {
            let _ = failure.set(error);
        }
    });
    failure.into_inner().map_or(Ok(()), Err)
}

/// Ignores poisoning, because the panic that caused it is about to end the operation anyway.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
