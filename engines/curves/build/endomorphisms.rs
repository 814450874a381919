//! A group's endomorphisms as elements of ℤ[φ], and the combinations of them that split scalars,
//! test membership and clear the cofactor.
//!
//! The points of the curve are the module ℤ[φ]/(π − 1), π being Frobenius over the field of the
//! coordinates. Write π − 1 = ρ·η, where ρ has norm r and kills the group. Then α takes the curve
//! into the group if η divides it, and has the group as its kernel if gcd(α, π − 1) = ρ.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Signed, Zero};
use tove_derive::integer::rounded_quotient;
use tove_derive::lattice::lll;
use tove_derive::{Family, Group, PairingCurve};

/// a + bφ.
type Number = [BigInt; 2];
/// The coefficients of 1, φ, ψ, ψφ, ….
pub(crate) type Vector = Vec<BigInt>;

/// ℤ[φ] with φ² + `trace`·φ + 1 = 0.
#[derive(Clone, Copy)]
struct Ring {
    trace: i32,
}

fn number(a: i32, b: i32) -> Number {
    [a.into(), b.into()]
}

impl Ring {
    fn mul(self, [a, b]: &Number, [c, d]: &Number) -> Number {
        [a * c - b * d, a * d + b * c - b * d * self.trace]
    }

    fn norm(self, [a, b]: &Number) -> BigInt {
        a * a - a * b * self.trace + b * b
    }

    /// The nearest quotient, and what it leaves.
    fn divide(self, dividend: &Number, divisor: &Number) -> (Number, Number) {
        let ([a, b], norm) = (divisor, self.norm(divisor));
        let quotient = self.mul(dividend, &[a - b * self.trace, -b]);
        let quotient = quotient.map(|part| rounded_quotient(&part, &norm));
        let [c, d] = self.mul(&quotient, divisor);
        (quotient, [&dividend[0] - c, &dividend[1] - d])
    }

    fn are_coprime(self, mut left: Number, mut right: Number) -> bool {
        while right != number(0, 0) {
            (right, left) = (self.divide(&left, &right).1, right);
        }
        self.norm(&left).is_one()
    }

    /// The multiple by a unit that lies in the first sector, counted from the real axis.
    fn normalise(self, mut value: Number) -> Number {
        while value[1].is_negative() || value[0] <= &value[1] * self.trace {
            value = self.mul(&value, &number(self.trace, 1));
        }
        value
    }

    /// The numbers with both parts between −2 and 2.
    fn small() -> impl Iterator<Item = Number> {
        (-2..=2).flat_map(|a| (-2..=2).map(move |b| number(a, b)))
    }

    fn scale(self, vector: &[BigInt], factor: &Number) -> Vector {
        vector.chunks(2).flat_map(|c| self.mul(&[c[0].clone(), c[1].clone()], factor)).collect()
    }
}

/// The endomorphisms of G1 or G2.
pub(crate) struct Endomorphisms<'a> {
    curve: &'a PairingCurve,
    group: &'a Group,
    ring: Ring,
    /// 1, φ, ψ, ψφ, ….
    maps: Vec<Number>,
    eta: Number,
    /// A reduced basis of the combinations that kill the group.
    pub(crate) relations: Vec<Vector>,
}

impl<'a> Endomorphisms<'a> {
    pub(crate) fn new(curve: &'a PairingCurve, group: &'a Group) -> Self {
        let ring = Ring { trace: group.curve.a.is_zero().into() };
        let with = |norm: &BigInt, trace: &BigInt, eigenvalue: &BigInt| {
            let b = ((norm * 4u8 - trace * trace) / (4 - ring.trace)).sqrt();
            let conjugates = [-&b, b].map(|b| [(trace + &b * ring.trace) / 2, b]);
            let fits =
                |[a, b]: &Number| (a + b * &curve.glv.lambda - eigenvalue).is_multiple_of(&curve.r);
            conjugates.into_iter().find(fits).expect("one conjugate has the eigenvalue")
        };
        let field = group.curve.field();
        let trace = field.order() + 1u8 - &group.cofactor * &curve.r;
        let [a, b] = with(&field.order(), &trace, &BigInt::one());
        let (eta, rest) = ring.divide(&[a - 1, b], &curve.glv.basis[0]);
        assert_eq!(rest, number(0, 0), "ρ divides π − 1");
        let eta = ring.normalise(eta);

        let psi = with(&curve.p, &curve.trace, &curve.p);
        let mut maps = vec![number(1, 0), number(0, 1)];
        for i in 2..2 * field.degree() {
            maps.push(ring.mul(&maps[i - 2], &psi));
        }
        let mut this = Self { curve, group, ring, maps, eta, relations: Vec::new() };
        this.relations = this.multiples_of(&curve.glv.basis[0]);
        this
    }

    /// What 1, φ, ψ, ψφ, … multiply the group by.
    pub(crate) fn eigenvalues(&self) -> Vec<BigInt> {
        self.maps.iter().map(|map| self.eigenvalue(map)).collect()
    }

    fn eigenvalue(&self, [a, b]: &Number) -> BigInt {
        (a + b * &self.curve.glv.lambda).mod_floor(&self.curve.r)
    }

    fn evaluate(&self, vector: &[BigInt]) -> Number {
        [0, 1].map(|part| vector.iter().zip(&self.maps).map(|(c, map)| c * &map[part]).sum())
    }

    /// A reduced basis of the combinations that `divisor` divides.
    fn multiples_of(&self, divisor: &Number) -> Vec<Vector> {
        let row = |(i, map): (usize, &Number)| {
            let mut row: Vector = (0..self.maps.len()).map(|j| BigInt::from(i == j)).collect();
            let start = match i {
                0 | 1 => self.ring.mul(divisor, map),
                _ => self.ring.divide(map, divisor).1.map(|part| -part),
            };
            row[..2].clone_from_slice(&start);
            row
        };
        lll(self.maps.iter().enumerate().map(row).collect())
    }

    /// The cheapest short combination whose kernel is exactly the group; none if the cofactor is 1.
    pub(crate) fn membership(&self, cost: impl Fn(&Vector) -> u64) -> Option<Vector> {
        if self.group.cofactor.is_one() {
            return None;
        }
        let mut candidates = vec![self.curve.glv.basis[0].to_vec()];
        for (i, row) in self.relations.iter().enumerate() {
            candidates.extend(Ring::small().map(|factor| self.ring.scale(row, &factor)));
            for (other, sign) in self.relations[..i].iter().flat_map(|row| [(row, 1), (row, -1)]) {
                candidates.push(row.iter().zip(other).map(|(a, b)| a + b * sign).collect());
            }
        }
        candidates.sort_by_cached_key(cost);
        let is_exact = |test: &Vector| self.ring.are_coprime(self.evaluate(test), self.eta.clone());
        Some(candidates.into_iter().find(is_exact).expect("ρ itself is exact"))
    }

    /// The combination that clears the cofactor. Hashes depend on this choice, so it is frozen.
    pub(crate) fn clearing(&self) -> Vector {
        let is_onto = |vector: &Vector| !self.eigenvalue(&self.evaluate(vector)).is_zero();
        let vector = match self.published_clearing() {
            Some(polynomial) => self.reduce_polynomial(&polynomial),
            None if self.maps.len() == 2 => self.eta.to_vec(),
            None => self.multiples_of(&self.eta).into_iter().find(is_onto).expect("η is onto"),
        };
        let rest = self.ring.divide(&self.evaluate(&vector), &self.eta).1;
        assert!(rest == number(0, 0) && is_onto(&vector), "the cofactor is not cleared");
        vector
    }

    /// The coefficients of 1, ψ, ψ², … from Wahby and Boneh (G1 of BLS curves), Budroni and Pintore
    /// (their G2), and Fuentes-Castañeda, Knapp and Rodríguez-Henríquez (G2 of BN curves).
    fn published_clearing(&self) -> Option<Vec<BigInt>> {
        let family = self.curve.spec.family;
        let (x, degree) = (BigInt::from(family.seed()), self.maps.len() / 2);
        Some(match (family, degree) {
            (Family::Bn { .. }, 1) => vec![1.into()],
            (Family::Bn { .. }, _) => vec![x.clone(), &x * 3, x, 1.into()],
            (Family::Bls12 { .. } | Family::Bls24 { .. }, 1) => vec![1 - x],
            (Family::Bls12 { .. } | Family::Bls24 { .. }, _) => {
                let mut terms: Vec<BigInt> =
                    (0..degree as u32).rev().map(|power| x.pow(power) * (&x - 1)).collect();
                terms[0] -= 1;
                terms.push(2.into());
                terms
            }
            _ => return None,
        })
    }

    /// A polynomial in ψ as a combination. On points of the curve, ψᵉ is a unit of ℤ[φ].
    fn reduce_polynomial(&self, polynomial: &[BigInt]) -> Vector {
        let mut vector = vec![BigInt::ZERO; self.maps.len()];
        let mut factor = number(1, 0);
        let target = self.group.curve.field().order() % &self.curve.r;
        for (round, chunk) in polynomial.chunks(self.maps.len() / 2).enumerate() {
            if round > 0 {
                let unit = Ring::small().find(|unit| self.eigenvalue(unit) == target);
                factor = self.ring.mul(&factor, &unit.expect("ψᵉ is a unit"));
            }
            for (pair, coefficient) in vector.chunks_mut(2).zip(chunk) {
                pair.iter_mut().zip(&factor).for_each(|(sum, part)| *sum += coefficient * part);
            }
        }
        vector
    }
}
