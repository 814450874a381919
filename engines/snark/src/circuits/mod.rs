//! The circuits that the papers measure.

mod edwards;
mod exponentiation;

pub use edwards::{Edwards, SCALAR_BITS};
pub(crate) use edwards::{Instance, Method};
pub use exponentiation::Exponentiation;
