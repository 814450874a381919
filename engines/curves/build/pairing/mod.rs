//! Rust source for the `Pairing` marker of a curve: its loops, chains and Frobenius constants.

mod chain;
mod cocks_pinch;
mod hard_part;
mod loops;
mod powers;

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::One;
use tove_derive::integer::cyclotomic;
use tove_derive::{PairingCurve, lattice};

use self::chain::Chain;
use crate::emit::slice;
use crate::tower::{field_name, literal};

/// Declares `Pairing`, beside the curve's `Fr`, tower, `G1` and `G2`.
pub(crate) fn source(name: &str, curve: &PairingCurve) -> String {
    let k = curve.target.degree();
    let (hard_part, correction) = hard_part::source(curve);
    format!(
        "/// The pairing.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct Pairing;
        const _: () = {{
            use tove_algebra::pairing::*;
            use tove_algebra::pairing::{{Instruction::*, Move::*}};
            impl PairingCurve for Pairing {{
                const NAME: &'static str = {name:?};
                type Scalar = Fr;
                type G1 = G1;
                type G2 = G2;
                type Middle = {middle}Step;
                type Top = {top}Step;
                const COEFFICIENT: i64 = {coefficient};
                const TWIST: TwistType = TwistType::{twist:?};
                const FROBENIUS: &'static [self::Twist] = {frobenius};
                const LOOPS: &'static [Loop<Self>] = &[{loops}];
                const HARD_PART: Program = {hard_part};
                const CORRECTION: Option<Program> = {correction};
                const MEMBERSHIP: Program = {membership};
                const ORDER: Option<Program> = Some({order});
                const GLS: tove_algebra::scalar::Lattice = {gls};
                const RESIDUES: Option<&'static tove_algebra::residues::PairingFormulas> =
                    Some(&residues::PAIRING);
            }}
        }};\n",
        middle = field_name(k / 2),
        top = field_name(k),
        coefficient = curve.spec.coefficient,
        twist = curve.spec.twist,
        frobenius = frobenius(curve),
        loops = loops::source(curve),
        membership = membership(curve),
        order = order(curve),
        gls = gls(curve),
    )
}

fn frobenius(curve: &PairingCurve) -> String {
    let degree = curve.spec.family.twist_degree();
    let first = curve.xi.pow(&((&curve.p - 1) / degree));
    // w^(p^(j + 1) − 1) = (w^(pʲ − 1))ᵖ·w^(p − 1)
    let roots = std::iter::successors(Some(first.clone()), |root| Some(root.frobenius(1) * &first));
    let rows = roots.take(curve.twist_field.degree().max(2)).flat_map(|root| {
        let order = (2..degree).step_by(2).chain((1..degree).step_by(2));
        order.map(move |i| literal(&root.pow(&i.into())))
    });
    slice(rows)
}

/// The relation Σ cᵢ·pⁱ of the ate loop, which shares only the factor r with Φₖ(p).
fn membership(curve: &PairingCurve) -> String {
    let chain = Chain::new(curve);
    let power = chain.input().pow_in_base_p(&curve.ate_loop());
    assert_eq!(power.exponent().gcd(&cyclotomic_order(curve)), curve.r, "the test is not exact");
    power.program()
}

/// The power by r, with signed windows alone.
fn order(curve: &PairingCurve) -> String {
    let chain = Chain::new(curve);
    powers::product(&[(chain.input(), 0, curve.r.clone())]).program()
}

fn gls(curve: &PairingCurve) -> String {
    let k = curve.target.degree();
    let dimension = (1..k).filter(|i| i.gcd(&k) == 1).count();
    let powers = std::iter::successors(Some(BigInt::one()), |x| Some(x * &curve.p % &curve.r));
    let eigenvalues: Vec<BigInt> = powers.take(dimension).collect();
    let basis = lattice::relations(&curve.r, &curve.p, dimension);
    crate::lattice::literal(&basis, &eigenvalues, &curve.r)
}

/// Φₖ(p).
fn cyclotomic_order(curve: &PairingCurve) -> BigInt {
    cyclotomic(curve.target.degree() as u32, &curve.p)
}

/// The digits −1, 0, 1 of n, lowest first: as few that are not zero as can be, then as short.
fn sparse_digits(n: &BigInt) -> Vec<i8> {
    let mut digits = tove_derive::integer::naf(n);
    if let [.., low, middle @ 0, top] = &mut digits[..]
        && *low == -*top
    {
        (*low, *middle) = (*top, *top);
        digits.pop();
    }
    digits
}
