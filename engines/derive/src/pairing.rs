//! A pairing curve with its tower, twist, groups and loops.

use std::sync::OnceLock;

use num_bigint::BigInt;
use num_integer::Integer;

use crate::cm::Frobenius;
use crate::family::{CocksPinch, Family, Inner, NoCurve, Orders, TraceCase};
use crate::field::{Element, Field};
use crate::integer::{exact_quotient, literal};
use crate::lattice::{Glv, relations};
use crate::spec::{Generators, PairingSpec, Tower, Twist};
use crate::weierstrass::{Point, Weierstrass};

/// Everything that follows from a [`PairingSpec`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct PairingCurve {
    /// What it was derived from.
    pub spec: PairingSpec,
    /// The size of the base field.
    pub p: BigInt,
    /// The order of G1, G2 and GT.
    pub r: BigInt,
    /// The trace of Frobenius.
    pub trace: BigInt,
    /// The residues behind a Cocks–Pinch curve.
    pub cocks_pinch: Option<CocksPinch>,
    /// The field of G1.
    pub fp: Field,
    /// The field of G2.
    pub twist_field: Field,
    /// The non-residue of the twist, in the field of G2.
    pub xi: Element,
    /// The field of GT. Its generator W has W⁶ = ξ, or W⁴ = ξ on a CP8 curve.
    pub target: Field,
    /// The group on the curve.
    pub g1: Group,
    /// The group on the twist.
    pub g2: Group,
    /// The eigenvalue and basis that both groups share.
    pub glv: Glv,
}

/// G1 or G2.
#[derive(Clone, Debug)]
pub struct Group {
    /// The curve or twist that holds it.
    pub curve: Weierstrass,
    /// The number of points there, divided by r.
    pub cofactor: BigInt,
    lambda: BigInt,
    generator: OnceLock<[Element; 2]>,
    beta: OnceLock<Element>,
}

impl Tower {
    /// ξ, as an element of the field of G2.
    pub(crate) fn xi(&self, fp: &Field) -> Element {
        match *self {
            Self::Fp { xi } => fp.int(xi),
            Self::Fp2 { beta, xi } => fp.extend(2, &fp.int(beta)).element(&xi),
            Self::Fp3 { beta } => fp.extend(3, &fp.int(beta)).generator(),
            Self::Fp4 { beta, gamma } => {
                let fp2 = fp.extend(2, &fp.int(beta));
                fp2.extend(2, &fp2.element(&gamma)).generator()
            }
        }
    }
}

impl Family {
    /// The curve of this family's form whose one non-zero coefficient is given.
    pub(crate) fn equation(&self, coefficient: Element) -> Weierstrass {
        let zero = coefficient.field().zero();
        match self.twist_degree() {
            4 => Weierstrass::short(coefficient, zero),
            _ => Weierstrass::short(zero, coefficient),
        }
    }

    /// The Frobenius maps of the curve over the fields of G1 and G2.
    pub(crate) fn frobenius_maps(&self, p: &BigInt, trace: &BigInt) -> [Frobenius; 2] {
        let map = Frobenius::new(p, trace, self.discriminant()).expect("the CM equation");
        [map.clone(), map.power(self.embedding_degree() / self.twist_degree())]
    }

    /// The cofactor of the one twist of full degree whose order r divides.
    fn twist_cofactor(&self, Orders { p, r, trace, .. }: &Orders) -> BigInt {
        let [_, frobenius] = self.frobenius_maps(p, trace);
        let orders = frobenius.twist_orders();
        let of_full_degree = &orders[2..4];
        let cofactor = of_full_degree.iter().find_map(|order| exact_quotient(order, r.clone()));
        cofactor.expect("r divides the order of one twist")
    }
}

impl PairingCurve {
    /// Works out the curve. It takes the coefficient, tower and twist on trust.
    pub(crate) fn new(spec: &PairingSpec) -> Result<Self, NoCurve> {
        let family = spec.family;
        let orders = family.orders()?;
        let twist_cofactor = family.twist_cofactor(&orders);
        let Orders { p, r, trace, cocks_pinch } = orders;

        let fp = Field::prime(&p);
        let xi = spec.tower.xi(&fp);
        let twist_field = xi.field().clone();
        let half = twist_field.extend(family.twist_degree() / 2, &xi);
        let target = half.extend(2, &half.generator());

        let phi_trace = i64::from(family.twist_degree() == 6);
        let glv = Glv::new(&r, Glv::smaller_eigenvalue(&r, phi_trace, 1), phi_trace, 1);
        let group = |name, coefficient: Element, cofactor| Group {
            generator: spec.generators.published(name, coefficient.field()),
            curve: family.equation(coefficient),
            cofactor,
            lambda: glv.lambda.clone(),
            beta: OnceLock::new(),
        };
        let coefficient = fp.int(spec.coefficient);
        let twisted = if spec.twist == Twist::M { &coefficient * &xi } else { &coefficient / &xi };
        let g1 = group("g1", coefficient, (&p + 1 - &trace) / &r);
        let g2 = group("g2", twisted, twist_cofactor);
        Ok(Self { spec: *spec, p, r, trace, cocks_pinch, fp, twist_field, xi, target, g1, g2, glv })
    }

    /// Short (c₀, c₁, …) with Σ cᵢ·pⁱ = 0 mod r: the loop of the optimal ate pairing.
    pub fn ate_loop(&self) -> Vec<BigInt> {
        let x = BigInt::from(self.spec.family.seed());
        let then = |first: BigInt, rest: &[i8]| {
            [first].into_iter().chain(rest.iter().map(|&c| c.into())).collect()
        };
        match self.spec.family {
            Family::Bn { .. } => then(x * 6 + 2, &[1, -1, 1]),
            Family::Bls12 { .. } | Family::Bls24 { .. } => then(x, &[-1]),
            Family::Kss18 { .. } => then(x, &[3, 0, 0, -1]),
            Family::Bw6 { inner, case, .. } => {
                let power = x.pow(if matches!(inner, Inner::Bls12(_)) { 2 } else { 4 });
                let (short, long) = (&x + 1, power * (&x - 1) - &x);
                if case == TraceCase::Three { vec![short, long] } else { vec![long, short] }
            }
            Family::Cp8 { .. } | Family::Cp12 { .. } => {
                let shortest = relations(&self.r, &self.p, 4).swap_remove(0);
                let sign = if shortest[0] < BigInt::ZERO { -1 } else { 1 };
                shortest.into_iter().map(|c| c * sign).collect()
            }
        }
    }

    /// On an outer curve, short (a₀, a₁) with a₀ + a₁·pᵉ = 0 mod r, where e is the degree of the
    /// field of G2: the loop of the optimal Tate pairing.
    pub fn tate_loop(&self) -> Option<Vec<BigInt>> {
        self.spec.family.lift()?;
        if matches!(self.spec.family, Family::Bw6 { .. }) {
            return Some(self.ate_loop());
        }
        // pᵉ is ±λ or ±1/λ.
        let ([a, b], q) = (&self.glv.basis[0], self.twist_field.order());
        let candidates = [(a, b.clone()), (a, -b), (b, a.clone()), (b, -a)];
        let (a0, a1) =
            candidates.into_iter().find(|(a0, a1)| (*a0 + a1 * &q).is_multiple_of(&self.r))?;
        Some(vec![a0.clone(), a1])
    }

    /// For a group on y² = x³ + b over the prime field: (l₀, l₁) such that l₀ + l₁φ sends every
    /// point of the curve into the group. It is (π − 1)/(a + bφ), with (a, b) from the GLV basis.
    pub fn clearing_vector(&self, group: &Group) -> Option<[BigInt; 2]> {
        if group.curve.field().degree() > 1 || group.curve.b.is_zero() {
            return None;
        }
        let trace = &self.p + 1u8 - &group.cofactor * &self.r;
        let y = Frobenius::new(&self.p, &trace, 3)?.y;
        let [a, b] = &self.glv.basis[0];
        [-&y, y].into_iter().find_map(|d| {
            let c = (&trace + &d) / 2 - 1; // π − 1 = c + dφ
            let over_r = |n: BigInt| exact_quotient(&n, self.r.clone());
            Some([over_r(&c * (a - b) + &d * b)?, over_r(&d * a - &c * b)?])
        })
    }

    /// The image of a point of the twist on the curve over the target field.
    pub(crate) fn untwist(&self, point: &Point) -> Point {
        let w = self.target.generator();
        let w = if self.spec.twist == Twist::D { w } else { w.inverse()? };
        point.as_ref().map(|[x, y]| [x * w.square(), y * w.square() * &w])
    }

    /// (cx, cy) such that ψ(x, y) = (cx·xᵖ, cy·yᵖ) on the twist is multiplication by p on G2.
    pub fn psi_coefficients(&self) -> [Element; 2] {
        let xi =
            if self.spec.twist == Twist::D { self.xi.clone() } else { self.fp.one() / &self.xi };
        let w = xi.pow(&((&self.p - 1) / self.spec.family.twist_degree()));
        [w.square(), w.square() * w]
    }
}

impl Generators {
    /// The published generator of `group`, or an empty cell for the rule to fill.
    fn published(&self, group: &str, field: &Field) -> OnceLock<[Element; 2]> {
        let Self::Published(text) = self else { return OnceLock::new() };
        OnceLock::from(["x", "y"].map(|coordinate| {
            let label = format!("{group}.{coordinate} ");
            let lines = text.lines().filter_map(|line| line.strip_prefix(&label));
            field.element(&lines.map(literal).collect::<Vec<_>>())
        }))
    }
}

impl Group {
    /// The generator (x, y). One found by the rule costs a cofactor multiplication the first time.
    pub fn generator(&self) -> &[Element; 2] {
        self.generator.get_or_init(|| {
            let mut multiples = self.curve.points().map(|p| self.curve.mul(&p, &self.cofactor));
            multiples.find_map(|multiple| multiple).expect("the points never run out")
        })
    }

    /// \[k\] times the generator.
    pub fn mul_generator(&self, k: &BigInt) -> Point {
        self.curve.mul(&Some(self.generator().clone()), k)
    }

    /// The β in the prime field for which [`endomorphism`](Self::endomorphism) is \[λ\].
    pub fn beta(&self) -> &Element {
        self.beta.get_or_init(|| {
            let [x, y] = self.generator();
            let [x2, y2] = self.mul_generator(&self.lambda).expect("λ is a unit");
            let beta = if self.curve.b.is_zero() { y2 / y } else { x2 / x };
            Field::prime(beta.field().p()).int(beta.coefficients()[0].clone())
        })
    }

    /// φ(x, y) = (βx, y), or (−x, βy) on a CP8 curve.
    pub fn endomorphism(&self, point: &Point) -> Point {
        let [x, y] = point.as_ref()?;
        Some(if self.curve.b.is_zero() {
            [-x, y * self.beta()]
        } else {
            [x * self.beta(), y.clone()]
        })
    }
}
