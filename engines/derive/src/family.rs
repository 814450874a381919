//! Families of pairing curves: from a seed to p, r and the trace.
//!
//! A family gives p, r and the trace as polynomials in one integer, the seed. Any seed that makes p
//! and r prime gives a curve. An outer curve is built the other way round: its r is fixed as the p
//! of an inner curve, and two small integers (ht, hy) are varied until its own p is prime.

use num_bigint::BigInt;
use num_integer::Integer;

use crate::field::Field;
use crate::integer::{centred, evaluate, exact_quotient, is_prime};

/// A pairing curve, as its family and the few numbers that pick it out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Family {
    /// Barreto–Naehrig: prime order, embedding degree 12.
    Bn { seed: i128 },
    /// Barreto–Lynn–Scott, embedding degree 12.
    Bls12 { seed: i128 },
    /// Barreto–Lynn–Scott, embedding degree 24.
    Bls24 { seed: i128 },
    /// Kachisa–Schaefer–Scott, embedding degree 18.
    Kss18 { seed: i128 },
    /// Brezing–Weng, embedding degree 6. Its r is the p of `inner`, and 4p = t² + 3y² with t and
    /// y lifted from their residues by `ht`·r and `hy`·r.
    Bw6 { inner: Inner, case: TraceCase, ht: i64, hy: i64 },
    /// Cocks–Pinch, embedding degree 8, with 4p = t² + y² lifted likewise.
    Cp8 { inner: Inner, ht: i64, hy: i64 },
    /// Cocks–Pinch, embedding degree 12, with 4p = t² + 3y² lifted likewise.
    Cp12 { inner: Inner, ht: i64, hy: i64 },
}

/// The inner curve of a 2-chain, by its seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inner {
    /// A BLS12 curve.
    Bls12(i128),
    /// A BLS24 curve.
    Bls24(i128),
}

/// Which sixth root of unity a BW6 trace comes from, named by its polynomial's constant term.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TraceCase {
    /// t = 0 mod the seed.
    Zero = 0,
    /// t = 3 mod the seed.
    Three = 3,
}

/// The sizes of a curve: it has p + 1 − trace points over Fp, and r divides that.
#[derive(Clone, Debug)]
pub struct Orders {
    /// The size of the base field.
    pub p: BigInt,
    /// The order of the groups.
    pub r: BigInt,
    /// The trace of Frobenius.
    pub trace: BigInt,
    /// The residues behind a Cocks–Pinch curve.
    pub(crate) cocks_pinch: Option<CocksPinch>,
}

/// The residues modulo r from which Cocks and Pinch lift a curve.
#[derive(Clone, Debug)]
pub struct CocksPinch {
    /// p mod r, a primitive k-th root of unity.
    pub zeta: BigInt,
    /// ζ + 1, nearest to zero.
    pub t0: BigInt,
    /// (t₀ − 2)/√−D, nearest to zero.
    pub y0: BigInt,
    /// D in 4p = t² + Dy².
    pub discriminant: u32,
}

/// Why some parameters give no curve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoCurve {
    /// The named value is a fraction.
    NotInteger(&'static str),
    /// The named value is composite.
    NotPrime(&'static str, BigInt),
    /// The embedding degree does not divide r − 1.
    NoRootOfUnity,
    /// r has fewer bits than [`Family::MIN_R_BITS`].
    TooSmall,
}

impl Inner {
    /// The inner curve itself.
    pub const fn family(self) -> Family {
        match self {
            Self::Bls12(seed) => Family::Bls12 { seed },
            Self::Bls24(seed) => Family::Bls24 { seed },
        }
    }

    /// The order of its outer curves.
    pub(crate) fn p(self) -> Result<BigInt, NoCurve> {
        self.family().orders().map(|orders| orders.p).map_err(|error| match error {
            NoCurve::NotPrime("p", n) => NoCurve::NotPrime("the inner curve's p", n),
            NoCurve::NotPrime(_, n) => NoCurve::NotPrime("the inner curve's r", n),
            _ => NoCurve::NotInteger("the inner curve's p"),
        })
    }

    /// The residues (t, y) of its BW6 curves (El Housni and Guillevic, Tables 3 and 4).
    fn bw6_residues(self, case: TraceCase) -> Residues {
        let t = match self {
            Self::Bls12(x) => evaluate(&[0, 1, 0, -3, 3, -1], &x.into()),
            Self::Bls24(x) => evaluate(&[0, 1, -2, 2, 0, -3, 4, -4, 3, -1], &x.into()),
        };
        match case {
            TraceCase::Zero => [t.clone(), -t / 3],
            TraceCase::Three => [3 - &t, (3 - t) / 3],
        }
    }
}

impl Family {
    /// `bn`, `bls12`, `bls24`, `kss18`, `bw6`, `cp8` or `cp12`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Bn { .. } => "bn",
            Self::Bls12 { .. } => "bls12",
            Self::Bls24 { .. } => "bls24",
            Self::Kss18 { .. } => "kss18",
            Self::Bw6 { .. } => "bw6",
            Self::Cp8 { .. } => "cp8",
            Self::Cp12 { .. } => "cp12",
        }
    }

    /// The embedding degree k.
    pub const fn embedding_degree(&self) -> usize {
        match self {
            Self::Bw6 { .. } => 6,
            Self::Cp8 { .. } => 8,
            Self::Bn { .. } | Self::Bls12 { .. } | Self::Cp12 { .. } => 12,
            Self::Kss18 { .. } => 18,
            Self::Bls24 { .. } => 24,
        }
    }

    /// 4 on curves y² = x³ + ax, and 6 on curves y² = x³ + b.
    pub const fn twist_degree(&self) -> usize {
        if matches!(self, Self::Cp8 { .. }) { 4 } else { 6 }
    }

    /// D in 4p = t² + Dy².
    pub(crate) const fn discriminant(&self) -> u32 {
        if self.twist_degree() == 4 { 1 } else { 3 }
    }

    /// The seed; for an outer curve, that of its inner curve.
    pub const fn seed(&self) -> i128 {
        match *self {
            Self::Bn { seed } | Self::Kss18 { seed } => seed,
            Self::Bls12 { seed } | Self::Bls24 { seed } => seed,
            Self::Bw6 { inner, .. } | Self::Cp8 { inner, .. } | Self::Cp12 { inner, .. } => {
                inner.family().seed()
            }
        }
    }

    /// The inner curve and (ht, hy), if this is an outer curve.
    pub const fn lift(&self) -> Option<(Inner, i64, i64)> {
        match *self {
            Self::Bw6 { inner, ht, hy, .. }
            | Self::Cp8 { inner, ht, hy }
            | Self::Cp12 { inner, ht, hy } => Some((inner, ht, hy)),
            _ => None,
        }
    }

    /// On an outer curve, ht² + D·hy², whose size and weight set the cost of the final power.
    pub fn lift_norm(&self) -> Option<i128> {
        let (_, ht, hy) = self.lift()?;
        Some(i128::from(ht).pow(2) + i128::from(hy).pow(2) * i128::from(self.discriminant()))
    }

    /// p, r and the trace, if p and r are prime.
    pub fn orders(&self) -> Result<Orders, NoCurve> {
        let x = BigInt::from(self.seed());
        let over = |n: BigInt, d: u32, name| exact_quotient(&n, d).ok_or(NoCurve::NotInteger(name));
        let (p, r, trace) = match *self {
            Self::Bn { .. } => {
                let (p, trace) = (evaluate(&[1, 6, 24, 36, 36], &x), evaluate(&[1, 0, 6], &x));
                (p.clone(), p + 1 - &trace, trace)
            }
            Self::Bls12 { .. } | Self::Bls24 { .. } => {
                let r = evaluate(&[1, -1, 1], &x.pow(self.embedding_degree() as u32 / 6));
                (over((&x - 1u8).pow(2) * &r, 3, "p")? + &x, r, x + 1)
            }
            Self::Kss18 { .. } => (
                over(evaluate(&[2401, 1763, 343, 259, 188, 37, 7, 5, 1], &x), 21, "p")?,
                over(evaluate(&[343, 37, 1], &x.pow(3)), 343, "r")?,
                over(evaluate(&[7, 16, 0, 0, 1], &x), 7, "the trace")?,
            ),
            Self::Bw6 { inner, .. } | Self::Cp8 { inner, .. } | Self::Cp12 { inner, .. } => {
                let r = inner.p()?;
                return self.first_lift(&r, &self.residues(&r)?);
            }
        };
        Ok(Orders { r: prime("r", r)?, p: prime("p", p)?, trace, cocks_pinch: None })
    }

    /// The residues from which an outer curve of order `r` may be lifted. Cocks and Pinch have a
    /// choice for each primitive k-th root of unity and each square root of −D.
    pub(crate) fn residues(&self, r: &BigInt) -> Result<Vec<Residues>, NoCurve> {
        if let Self::Bw6 { inner, case, .. } = *self {
            return Ok(vec![inner.bw6_residues(case)]);
        }
        let k = self.embedding_degree() as u32;
        let scalars = Field::prime(r);
        let first = scalars.root_of_unity(k).ok_or(NoCurve::NoRootOfUnity)?;
        let root = (-scalars.int(self.discriminant())).sqrt().expect("ζ gives a root of −D");
        let choices = (1..k).filter(|i| i.gcd(&k) == 1).flat_map(|i| {
            let zeta = first.pow(&i.into());
            [root.clone(), -&root]
                .map(|root| [&zeta + 1, (&zeta - 1) / root].map(|x| centred(x.value(), r)))
        });
        Ok(choices.collect())
    }

    /// The outer curve that (ht, hy) lifts from the first of `choices` to give a prime.
    pub(crate) fn first_lift(&self, r: &BigInt, choices: &[Residues]) -> Result<Orders, NoCurve> {
        let (_, ht, hy) = self.lift().expect("an outer curve");
        let discriminant = self.discriminant();
        let mut failure = NoCurve::NotInteger("p");
        for [t0, y0] in choices {
            let (trace, y) = (t0 + r * ht, y0 + r * hy);
            let Some(p) = exact_quotient(&(&trace * &trace + &y * &y * discriminant), 4) else {
                continue;
            };
            if is_prime(&p) {
                let cocks_pinch = (!matches!(self, Self::Bw6 { .. })).then(|| CocksPinch {
                    zeta: &p % r,
                    t0: t0.clone(),
                    y0: y0.clone(),
                    discriminant,
                });
                return Ok(Orders { p, r: r.clone(), trace, cocks_pinch });
            }
            failure = NoCurve::NotPrime("p", p);
        }
        Err(failure)
    }
}

/// The trace t and the y of 4p = t² + Dy², modulo r.
pub(crate) type Residues = [BigInt; 2];

fn prime(name: &'static str, n: BigInt) -> Result<BigInt, NoCurve> {
    if is_prime(&n) { Ok(n) } else { Err(NoCurve::NotPrime(name, n)) }
}
