//! Curves of small discriminant over a given field, as Masson, Sanso and Zhang found Bandersnatch.

use num_bigint::BigInt;

use crate::cm::Frobenius;
use crate::factor::Factors;
use crate::field::Field;

/// An isogeny class of ordinary curves.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct EmbeddedCurve {
    /// The endomorphism ring has the discriminant −D; this is D.
    pub discriminant: u32,
    /// The trace of Frobenius. The quadratic twist has its opposite.
    pub trace: BigInt,
    /// The number of points.
    pub order: BigInt,
    /// Its factors.
    pub factors: Factors,
}

/// Each D up to `bound` for which −D is the discriminant of an imaginary quadratic field.
pub fn fundamental_discriminants(bound: u32) -> impl Iterator<Item = u32> {
    let mut is_squarefree = vec![true; bound as usize + 1];
    for square in (2..=bound.isqrt() as usize).map(|root| root * root) {
        is_squarefree.iter_mut().step_by(square).for_each(|flag| *flag = false);
    }
    (3..=bound).filter(move |&d| match d % 16 {
        4 | 8 => is_squarefree[d as usize / 4],
        _ => d % 4 == 3 && is_squarefree[d as usize],
    })
}

/// The ordinary curves of fundamental discriminant −`discriminant` over the integers modulo the
/// larger prime `p`, with their orders factored by up to `steps` steps of Pollard's rho.
pub fn embedded(p: &BigInt, discriminant: u32, steps: u64) -> Vec<EmbeddedCurve> {
    let orders = Frobenius::solve(&Field::prime(p), discriminant).map(|map| map.twist_orders());
    let curve = |order| EmbeddedCurve {
        discriminant,
        trace: p + 1 - &order,
        factors: Factors::of(&order, steps),
        order,
    };
    orders.into_iter().flatten().map(curve).collect()
}
