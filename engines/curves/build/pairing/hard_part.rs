//! Each family's way to a multiple of Φₖ(p)/r, in powers of its seed x and of p.
//!
//! A pairing ends with a power by (pᵏ − 1)/r. Most of that is cheap powers by p, and the factor
//! Φₖ(p)/r that remains is called the hard part. Any multiple of it that is prime to r gives a
//! pairing too, and some multiples take far fewer products.

use num_bigint::BigInt;
use num_integer::Integer;
use tove_derive::{Family, Inner, PairingCurve, TraceCase};

use super::chain::{Chain, Power};
use super::cocks_pinch;
use super::powers::product;
use crate::emit::optional;

/// The `Program` and its optional correction, once their exponent has been checked.
pub(super) fn source(curve: &PairingCurve) -> (String, String) {
    let (chain, second_chain) = (Chain::new(curve), Chain::new(curve));
    let mut correction = None;
    let (f, x) = (chain.input(), curve.spec.family.seed());
    let order = super::cyclotomic_order(curve);
    let exact = &order / &curve.r;
    let power = match curve.spec.family {
        Family::Bn { .. } => bn(f, x),
        Family::Bls12 { .. } => bls(f, x, 2),
        Family::Bls24 { .. } => bls(f, x, 4),
        Family::Kss18 { .. } => kss18(f, x),
        Family::Bw6 { inner, case, ht, hy } => bw6(f, inner, case, ht.into(), hy.into()),
        // The pairing of these is defined with the exact exponent, so the multiple must be undone.
        Family::Cp8 { .. } | Family::Cp12 { .. } => {
            let power = cocks_pinch::multiple(f, curve, &exact);
            let multiple = power.exponent() / &exact;
            correction = Some(cocks_pinch::root(second_chain.input(), curve, &multiple));
            power
        }
    };
    let multiple = curve.hard_part_multiple();
    assert!(!multiple.is_multiple_of(&curve.r), "the pairing would be degenerate");
    assert!(power.exponent().is_multiple_of(&exact), "the hard part does not reach GT");
    let whole = power.exponent() * correction.map_or(1.into(), Power::exponent);
    assert!((whole - exact * multiple).is_multiple_of(&order), "the hard part is wrong");
    let correction = optional(correction.map(Power::program));
    (power.program(), correction)
}

/// Fuentes-Castañeda, Knapp and Rodríguez-Henríquez, "Faster hashing to G2": with
/// a = 12x³ + 6x² + 6x and b = a − 2x, the exponent is (a + 6x² + 1) + bp + ap² + (b − 1)p³.
fn bn(f: Power, x: i128) -> Power {
    let f_2x = f.pow(x).square(1);
    let f_6x = f_2x.square(1) * f_2x;
    let f_6xx = f_6x.pow(x);
    let a = f_6xx.square(1).pow(x) * f_6xx * f_6x;
    let b = a / f_2x;
    a * f_6xx * f * b.frobenius(1) * a.frobenius(2) * (b / f).frobenius(3)
}

/// Hayashida, Hayasaka and Teruya, "Efficient final exponentiation via cyclotomic structure for
/// pairings over families of elliptic curves": (x − 1)²(x + p)…(xᵉ + pᵉ − 1) + 3, where the factors
/// xⁱ + pⁱ run over the powers of two below e.
fn bls(f: Power, x: i128, e: usize) -> Power {
    let mut g = f.pow(x - 1).pow(x - 1);
    for i in (0..=e.ilog2()).map(|log| 1 << log) {
        let power = (0..i).fold(g, |g, _| g.pow(x)) * g.frobenius(i);
        g = if i == e { power / g } else { power };
    }
    g * f.square(1) * f
}

/// The exponent of "Faster hashing to G2", with c = x² + 5x + 7 and d = x²c + 3 taken out:
/// (x²d + 21xc) − (5xd + 98c)p − (x³d + 21x²c − 2d)p² + (2x²d + 35xc)p³ − (3xd + 49c)p⁴ + dp⁵.
fn kss18(f: Power, x: i128) -> Power {
    let (fx, f3) = (f.pow(x), f.square(1) * f);
    let c = (fx * f3 * f.square(1)).pow(x) * f3 * f.square(1).square(1);
    let xc = c.pow(x);
    let d = xc.pow(x) * f3;
    let xd = d.pow(x);
    let (xxd, xc7, c49) = (xd.pow(x), xc.pow(7), c.pow(49));
    let xc14 = xc7.square(1);
    let l0 = xxd * xc14 * xc7;
    let l2 = d.square(1) / l0.pow(x);
    let l3 = l0.square(1) / xc7;
    let l4 = (xd.pow(3) * c49).invert();
    let l1 = l4.square(1) * xd;
    [l4, l3, l2, l1, l0].into_iter().fold(d, |above, l| above.frobenius(1) * l)
}

/// El Housni and Guillevic, "Families of SNARK-friendly 2-chains of elliptic curves", sections 4.2
/// and 4.3.
///
/// Let u = x + 1, and v = (x − 1)² over BLS12 or (x − 1)²(x² + 1) over BLS24. Their exponents are
/// 3(c + ht)(uh − 1) + 9h with h = v + p in case 3, and 3(c + ht)(1 − uh) + 9h with h = v + 1 − p
/// in case 0. In both, with s = v² + v + 1 and t₃ = us − v + 1 = 3 − t₀,
/// 3r = u(t₃ − v − 2) + 1 and c + ht = r(ht² + 3hy²)/4 + t(ht ± hy)/2 + s.
fn bw6<'a>(f: Power<'a>, inner: Inner, case: TraceCase, ht: i128, hy: i128) -> Power<'a> {
    let x = inner.family().seed();
    let pow_v = |g: Power<'a>| {
        let g = g.pow(x - 1).pow(x - 1);
        if matches!(inner, Inner::Bls12(_)) { g } else { g.pow(x).pow(x) * g }
    };
    let is_three = case == TraceCase::Three;
    let h = if is_three { pow_v(f) * f.frobenius(1) } else { pow_v(f) * f / f.frobenius(1) };
    let g = if is_three { h.pow(x + 1) / f } else { f / h.pow(x + 1) };

    let v_plus_1 = pow_v(g) * g;
    let s = pow_v(v_plus_1) * g;
    let t3_minus_2 = s.pow(x + 1) / v_plus_1;
    let three_r = (t3_minus_2 / v_plus_1 * g).pow(x + 1) * g;
    let (t, t_factor) =
        if is_three { (t3_minus_2 * g.square(1), ht + hy) } else { (g / t3_minus_2, ht - hy) };
    product(&[
        (three_r, 0, BigInt::from((ht * ht + 3 * hy * hy) / 4)),
        (t, 0, BigInt::from(3 * t_factor / 2)),
        (s * h.square(1) * h, 0, BigInt::from(3)),
    ])
}
