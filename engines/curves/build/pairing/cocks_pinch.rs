//! The hard part on CP8 and CP12, where p is no polynomial in a seed, by lattice reduction.
//!
//! Exponents are polynomials in the Frobenius map ζ, a k-th root of unity. Those that are multiples
//! of Φₖ(p)/r form a lattice, whose shortest vectors have four coefficients of about 553 bits
//! (Fuentes-Castañeda, Knapp and Rodríguez-Henríquez, "Faster hashing to G2").
//!
//! Such a vector is (p − ζ)·a·n/r, for a short a that vanishes modulo r at ζ = −p, and a short n in
//! ℤ[ζ²] that does so at ζ = ±1/p. Rounding p·n/r to c writes it as a·c + s, with s as short as a.
//! As c has only two coefficients, the three have 1,580 bits in all, and the vector has 2,210.

use num_bigint::BigInt;
use num_integer::Integer;
use tove_derive::PairingCurve;
use tove_derive::integer::rounded_quotient;
use tove_derive::lattice::{invert, relations};

use super::chain::Power;
use super::powers::{Term, product};

/// f to a multiple of `exact`, which is Φₖ(p)/r.
pub(super) fn multiple<'a>(f: Power<'a>, curve: &PairingCurve, exact: &BigInt) -> Power<'a> {
    let PairingCurve { p, r, .. } = curve;
    let inverse_square = p.modpow(&(curve.target.degree() - 2).into(), r);
    let (all_a, all_n) = (relations(r, &(r - p % r), 4), relations(r, &inverse_square, 2));
    let multiples = relations(exact, p, 4);
    let ways = all_a.iter().flat_map(|a| all_n.iter().map(move |n| (a, n)));
    f.cheapest(ways, |(a, n)| {
        let g = product(&terms(f, a));
        let [low, high] = [0, 1].map(|i| rounded_quotient(&(p * &n[i]), r));
        let s = shorten(&(-g.exponent() * (&low + &high * p * p)), &multiples);
        product(&[vec![(g, 0, low), (g, 2, high)], terms(f, &s)].concat())
    })
}

/// The m-th root of an element of GT, by four coefficients of about 79 bits.
pub(super) fn root<'a>(f: Power<'a>, curve: &PairingCurve, m: &BigInt) -> Power<'a> {
    let PairingCurve { p, r, .. } = curve;
    let inverse = m.mod_floor(r).modinv(r).expect("the pairing would be degenerate");
    product(&terms(f, &shorten(&inverse, &relations(r, p, 4))))
}

fn terms<'a>(f: Power<'a>, coefficients: &[BigInt]) -> Vec<Term<'a>> {
    coefficients.iter().enumerate().map(|(i, c)| (f, i, c.clone())).collect()
}

/// (value, 0, 0, 0) less a vector of the lattice that is near it, by Babai's rounding.
fn shorten(value: &BigInt, basis: &[Vec<BigInt>]) -> Vec<BigInt> {
    let (scaled_inverse, determinant) = invert(basis);
    let mut rest = vec![BigInt::ZERO; basis.len()];
    rest[0].clone_from(value);
    for (row, numerator) in basis.iter().zip(&scaled_inverse[0]) {
        let times = rounded_quotient(&(value * numerator), &determinant);
        rest.iter_mut().zip(row).for_each(|(rest, entry)| *rest -= &times * entry);
    }
    rest
}
