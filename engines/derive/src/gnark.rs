//! The Miller-loop lines that gnark-crypto stores in a KZG verifying key.
//!
//! It verifies with them and never compares them with the key's points, so they must be exactly
//! right: with zeros in their place it accepts any proof.

use num_bigint::BigInt;

use crate::integer::{evaluate, limbs, naf};
use crate::{Element, Family, Inner, PairingCurve, Point, Weierstrass};

/// The slope λ of a line, and λ·x − y for its points.
type Line = [Element; 2];

/// A point that moves along the loop.
struct Walk<'a> {
    curve: &'a Weierstrass,
    point: Point,
}

impl Walk<'_> {
    /// The line through the point and `other`, after which the point is their sum. A vertical line
    /// has slope 0.
    fn add(&mut self, other: &Point) -> Option<Line> {
        let start = self.point.clone()?;
        let (slope, sum) = self.curve.chord(&start, other.as_ref()?).unzip();
        self.point = sum;
        let ([x, y], slope) = (start, slope.unwrap_or_else(|| self.curve.field().zero()));
        Some([slope.clone(), slope * x - y])
    }

    /// T becomes 2T + S: as (T + S) + T if `fused`, else as (T + T) + S.
    fn step(&mut self, addend: &Point, fused: bool) -> [Option<Line>; 2] {
        let start = self.point.clone();
        match addend {
            Some(_) if fused => [self.add(addend), self.add(&start)],
            _ => [self.add(&start), self.add(addend)],
        }
    }
}

impl PairingCurve {
    /// The lines of a point of G2 as gnark-crypto writes them, on the seven curves that it has.
    pub fn gnark_lines(&self, q: &[Element; 2]) -> Vec<u8> {
        self.gnark_lines_with(q, true)
    }

    /// The same, with a choice of how a step reaches 2T + S: as (T + S) + T if `fused`, and else as
    /// (T + T) + S. Both give the same pairings, and gnark-crypto has changed from one to the other,
    /// curve by curve.
    #[doc(hidden)]
    pub fn gnark_lines_with(&self, q: &[Element; 2], fused: bool) -> Vec<u8> {
        let steps = match self.spec.family {
            Family::Bw6 { inner, .. } => self.outer_steps(inner, &Some(q.clone()), fused),
            _ => self.inner_steps(q, fused),
        };
        let zero = [self.twist_field.zero(), self.twist_field.zero()];
        let lines = (0..2).flat_map(|slot| steps.iter().map(move |step| step[slot].as_ref()));
        let count = self.p.bits().div_ceil(64) as usize;
        let encode = |value: &BigInt| match self.spec.family {
            Family::Bw6 { .. } => limbs(value, count).into_iter().rev().collect(),
            _ => limbs(&((value << (64 * count)) % &self.p), count),
        };
        let elements = lines.flat_map(|line| line.unwrap_or(&zero));
        elements
            .flat_map(Element::coefficients)
            .flat_map(encode)
            .flat_map(u64::to_be_bytes)
            .collect()
    }

    /// The optimal ate loop of BN and BLS curves.
    fn inner_steps(&self, q: &[Element; 2], fused: bool) -> Vec<[Option<Line>; 2]> {
        let (curve, seed) = (&self.g2.curve, self.spec.family.seed());
        let size = seed.unsigned_abs();
        let digits = match self.spec.family {
            Family::Bn { .. } => naf(&(6 * seed + 2).into()),
            Family::Bls12 { .. } => (0..=size.ilog2()).map(|bit| (size >> bit & 1) as i8).collect(),
            _ => naf(&size.into()),
        };
        let mut walk = Walk { curve, point: Some(q.clone()) };
        let mut steps = Vec::new();
        for &digit in digits.iter().rev().skip(1) {
            let addend = curve.mul(&Some(q.clone()), &digit.into());
            steps.push(walk.step(&addend, fused));
        }
        if let Family::Bn { .. } = self.spec.family {
            let [cx, cy] = self.psi_coefficients();
            let psi = |[x, y]: &[Element; 2]| [&cx * x.frobenius(1), &cy * y.frobenius(1)];
            let first = walk.add(&Some(psi(q)));
            steps.insert(0, [walk.add(&curve.neg(&Some(psi(&psi(q))))), first]);
        }
        steps
    }

    /// One loop over two scalars, for Q and for its image Q′ under an automorphism of order six: the
    /// one with which the loop ends at the identity.
    fn outer_steps(&self, inner: Inner, q: &Point, fused: bool) -> Vec<[Option<Line>; 2]> {
        let (curve, seed) = (&self.g2.curve, BigInt::from(self.spec.family.seed()));
        let over_bls12 = matches!(inner, Inner::Bls12(_));
        let [on_q, on_image] = if over_bls12 {
            [&seed + 1, evaluate(&[0, -1, -1, 1], &seed)]
        } else {
            [evaluate(&[0, 1, 0, 0, 1, -1], &seed), -(&seed + 1u8)]
        };
        let mut image = curve.neg(&self.g2.endomorphism(q));
        if curve.add(&curve.mul(q, &on_q), &curve.mul(&image, &on_image)).is_some() {
            image = self.g2.endomorphism(&image);
        }
        let digits = [naf(&on_q), naf(&on_image)];
        let addend = |position: usize| {
            let [a, b] = digits.each_ref().map(|all| all.get(position).copied().unwrap_or(0));
            curve.add(&curve.mul(q, &a.into()), &curve.mul(&image, &b.into()))
        };
        let top = digits[0].len().max(digits[1].len()) - 1;
        let mut walk = Walk { curve, point: addend(top) };
        let step = |position: usize| match position {
            0 if over_bls12 => walk.step(&None, false),
            _ => walk.step(&addend(position), fused && over_bls12),
        };
        (0..top).rev().map(step).collect()
    }
}
