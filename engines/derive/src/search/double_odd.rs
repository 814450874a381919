//! The criteria by which Pornin's "Double-Odd Elliptic Curves" chooses its two curves.
//!
//! Both lie over the integers modulo a prime p = 2²⁵⁵ − m with m < 2¹⁵, and have 2r points for a
//! prime r. Each is the first of its family as m grows.

use num_bigint::BigInt;
use num_integer::Integer;

use crate::cm::Frobenius;
use crate::field::{Element, Field};
use crate::integer::{is_prime, literal};
use crate::spec::DoubleOddSpec;
use crate::weierstrass::Weierstrass;

/// A curve y² = x(x² + ax + b) that meets the criteria.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct DoubleOddMatch {
    /// 2²⁵⁵ − p.
    pub m: u32,
    /// The coefficient a.
    pub a: i64,
    /// The coefficient b, as a fraction.
    pub b: [i64; 2],
    /// The size of the field.
    pub p: BigInt,
    /// Half the number of points.
    pub r: BigInt,
}

impl DoubleOddMatch {
    /// Below this, every m gives arithmetic of the same speed.
    pub const M_BOUND: u32 = 1 << 15;

    /// The curves y² = x(x² ± 2) for this m, if p = 5 mod 8. They have an endomorphism, which
    /// leaves only four possible orders.
    pub fn with_endomorphism(m: u32) -> Vec<Self> {
        let Some(fp) = field(m, 5) else { return Vec::new() };
        let orders = Frobenius::solve(&fp, 4).map_or_else(Vec::new, |map| map.twist_orders());
        let with = |b| orders.iter().find_map(|order| Self::check(&fp, m, 0, [b, 1], order));
        [-2, 2].into_iter().filter_map(with).collect()
    }

    /// The curve y² = x(x² − x + 1/2) over the spec's field, if p = 3 mod 8 and the spec's trace
    /// is its own. Finding that trace would take point counting.
    pub fn verify_without_endomorphism(spec: &DoubleOddSpec) -> Option<Self> {
        let fp = field(spec.c, 3)?;
        Self::check(&fp, spec.c, -1, [1, 2], &(fp.p() + 1 - literal(spec.trace)))
    }

    /// Whether the curve has this order, and that is twice a prime. Within Hasse's bounds there is
    /// only one multiple of so large a prime, so one point of order r proves it.
    fn check(fp: &Field, m: u32, a: i64, b: [i64; 2], order: &BigInt) -> Option<Self> {
        let (p, r) = (fp.p().clone(), order / 2u8);
        let trace = &p + 1u8 - order;
        if order.is_odd() || &trace * &trace > &p * 4u8 || !is_prime(&r) {
            return None;
        }
        let curve = Weierstrass { a2: fp.int(a), a: fp.int(b[0]) / b[1], b: fp.zero() };
        let point = curve.points().flatten().find(|[_, y]: &[Element; 2]| !y.is_zero());
        curve.mul(&point, order).is_none().then_some(Self { m, a, b, p, r })
    }
}

/// The integers modulo 2²⁵⁵ − m, if that is a prime with this residue modulo 8.
fn field(m: u32, residue: u8) -> Option<Field> {
    let p = (BigInt::from(1) << 255u8) - m;
    (&p % 8u8 == residue.into() && is_prime(&p)).then(|| Field::prime(&p))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Coordinates;

    #[test]
    fn a_wrong_trace_or_field_is_not_verified() {
        let right = DoubleOddSpec {
            c: 3957,
            a: -1,
            b: [1, 2],
            trace: "-0x559eacf52256fe07b9e558ca72c2b502",
            coordinates: Coordinates::Quartic,
            generator: ["0", "0"],
        };
        let verify = |spec| DoubleOddMatch::verify_without_endomorphism(&spec).is_some();
        assert!(verify(right));
        assert!(!verify(DoubleOddSpec { trace: &right.trace[1..], ..right }));
        assert!(!verify(DoubleOddSpec { c: 18651, ..right }));

        let fp = field(3957, 3).unwrap();
        let other_prime = (0..).map(|i| fp.p() / 2u8 + i).find(is_prime).unwrap();
        assert!(DoubleOddMatch::check(&fp, 3957, -1, [1, 2], &(other_prime * 2u8)).is_none());
    }
}
