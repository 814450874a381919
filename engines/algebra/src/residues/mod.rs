//! Points and pairings in the residue number system of [`tove_field::residues`].
//!
//! A curve brings its formulas as data, which its build traces and checks. So the code here is the
//! same for every curve, and an element is just a list of vectors.
//!
//! This module serves the other crates of tove, and may change in any release.

mod group;
mod target;

pub use group::PointFormulas;
pub(crate) use group::{Group, Point};
pub(crate) use target::Residues;
pub use target::{PairingFormulas, WalkFormulas};

/// The formulas, if there are any and the active backend computes in residues.
#[inline(always)]
pub(crate) fn in_use<T>(formulas: Option<T>) -> Option<T> {
    formulas.filter(|_| tove_field::residues::are_in_use())
}
