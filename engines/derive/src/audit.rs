//! Proving a curve's parameters again.
//!
//! The fast engines take a curve's parameters on trust. An audit checks each of them from its
//! definition, and is what `tove params check` runs.

use num_bigint::BigInt;
use num_integer::Integer;
use num_traits::{One, Zero};

use crate::field::Field;
use crate::integer::{cyclotomic, evaluate, is_prime};
use crate::lattice::Glv;
use crate::pairing::{Group, PairingCurve};
use crate::spec::{Coordinates, CurveKind, Spec};
use crate::{DoubleOddCurve, EdwardsCurve};

/// The claims that were checked, up to the first false one: later claims rest on earlier ones.
#[derive(Clone, Debug, Default)]
pub struct Audit {
    /// The claims that hold.
    pub passed: Vec<String>,
    /// The claim that does not.
    pub failed: Option<String>,
}

impl Spec {
    /// Checks everything that the engines take for granted about this curve.
    pub fn audit(&self) -> Audit {
        let mut audit = Audit::default();
        let _ = match &self.shape {
            CurveKind::DoubleOdd(spec) => audit.double_odd(&DoubleOddCurve::new(spec)),
            CurveKind::Edwards(spec) => audit
                .claim("p is prime", spec.host.orders().is_ok())
                .and_then(|()| audit.edwards(&EdwardsCurve::new(spec))),
            CurveKind::Pairing(spec) => {
                let curve = PairingCurve::new(spec);
                audit
                    .claim("p and r are prime", curve.is_ok())
                    .and_then(|()| audit.pairing(&curve.ok()?))
            }
        };
        audit
    }
}

impl PairingCurve {
    /// Checks what [`Spec::audit`] does, and that r² divides the order of neither curve. Whoever
    /// chooses an outer curve's ht and hy could arrange that, and pairings might then all be 1.
    #[doc(hidden)]
    pub fn audit(&self) -> Audit {
        let mut audit = Audit::default();
        let is_coprime = |group: &Group| !group.cofactor.is_multiple_of(&self.r);
        let _ = audit
            .claim("p and r are prime", is_prime(&self.p) && is_prime(&self.r))
            .and_then(|()| {
                let holds = is_coprime(&self.g1) && is_coprime(&self.g2);
                audit.claim("r divides neither cofactor", holds)
            })
            .and_then(|()| audit.pairing(self));
        audit
    }
}

impl Audit {
    /// Records a claim, and gives `None` if it is false.
    pub fn claim(&mut self, claim: impl Into<String>, holds: bool) -> Option<()> {
        if holds {
            self.passed.push(claim.into());
        } else {
            self.failed = Some(claim.into());
        }
        holds.then_some(())
    }

    fn double_odd(&mut self, group: &DoubleOddCurve) -> Option<()> {
        let DoubleOddCurve { fp, r, a, b, curve, generator, .. } = group;
        self.claim("p and r are prime", is_prime(fp.p()) && is_prime(r))?;
        let discriminant = a.square() - b * 4;
        self.claim("b and a^2 - 4b are not squares", !b.is_square() && !discriminant.is_square())?;
        let point = Some(generator.clone());
        let [e, u] = &group.stated_generator;
        let on_quartic = e.square() == (discriminant * u.square() - a * 2) * u.square() + 1;
        let as_stated = on_quartic || group.spec.coordinates == Coordinates::Curve;
        self.claim("the generator is on the curve", as_stated && curve.contains(&point))?;
        let has_order =
            *generator != group.neutral() && curve.mul(&point, r) == Some(group.neutral());
        self.claim("the generator has order r", has_order)?;
        self.without_pairing(fp.p(), r, &group.trace, 2)?;
        let Some((beta, glv)) = group.endomorphism() else { return Some(()) };
        let image = [-&generator[0], &generator[1] * &beta];
        let acts = beta.square() == fp.int(-1) && image == group.mul(generator, &glv.lambda);
        self.claim("the endomorphism multiplies by lambda", acts)?;
        self.basis(&glv, r)
    }

    fn edwards(&mut self, curve: &EdwardsCurve) -> Option<()> {
        let EdwardsCurve { fp, r, generator, models, .. } = curve;
        self.claim("r is prime", is_prime(r))?;
        self.claim("the generator is on the curve", curve.contains(generator))?;
        let point = models.to_weierstrass(generator);
        let agree = models.weierstrass.contains(&point)
            && curve.add(generator, generator) == curve.mul(generator, &2.into());
        self.claim("the Edwards and Weierstrass models agree", agree)?;
        let has_order = point.is_some() && models.weierstrass.mul(&point, r).is_none();
        self.claim("the generator has order r", has_order)?;
        self.without_pairing(fp.p(), r, &curve.trace, curve.spec.cofactor)?;
        let Some(psi) = curve.endomorphism() else { return Some(()) };

        let ([x, y], yy) = (generator, generator[1].square());
        let image = [&psi.c * (-&yy + 1) / (x * y), &psi.b * (&yy + &psi.b) / (&yy - &psi.b)];
        let [xm, _] = models.to_montgomery(generator)?;
        let montgomery = -((&xm - 1).square() + &psi.montgomery_c * &xm) / (&xm * 2);
        let [xw, _] = point?;
        let weierstrass = psi.u.square() * (&psi.t / (&xw - &models.shift) + xw);
        let acts = Some(&image) == curve.mul(generator, &psi.glv.lambda).as_ref()
            && models.to_montgomery(&image).is_some_and(|[x, _]| x == montgomery)
            && models.to_weierstrass(&image).is_some_and(|[x, _]| x == weierstrass);
        self.claim("the endomorphism multiplies by lambda in all three models", acts)?;
        self.basis(&psi.glv, r)
    }

    /// With a point of order r above 4√p, only one multiple of r lies within Hasse's bounds.
    fn without_pairing(&mut self, p: &BigInt, r: &BigInt, t: &BigInt, cofactor: u32) -> Option<()> {
        let pinned = p + 1 - t == r * cofactor && t * t <= p * 4 && r * r > p * 16;
        self.claim(format!("the curve has {cofactor}r points"), pinned)?;
        let is_large = embedding_degree(p, r, 1000).is_none();
        self.claim("the embedding degree is above 1000", is_large && p != r)
    }

    fn pairing(&mut self, curve: &PairingCurve) -> Option<()> {
        let PairingCurve { p, r, g1, g2, .. } = curve;
        let k = curve.spec.family.embedding_degree();
        self.claim(format!("the embedding degree is {k}"), embedding_degree(p, r, k) == Some(k))?;
        let is_field = curve.target.floors().iter().all(|(degree, x)| !x.is_power(*degree));
        self.claim("the tower is a field of that degree", is_field && curve.target.degree() == k)?;

        let [first, second] = curve.spec.family.frobenius_maps(p, &curve.trace);
        for (name, group, frobenius) in [("G1", g1, first), ("G2", g2, second)] {
            let candidates = frobenius.twist_orders();
            let has_order = group.curve.has_order(&(&group.cofactor * r), r, &candidates);
            self.claim(format!("the curve of {name} has cofactor * r points"), has_order)?;
            self.group(name, group, curve)?;
        }
        self.basis(&curve.glv, r)?;

        let image = curve.untwist(&Some(g2.generator().clone()));
        let conjugate = image.clone().map(|point| point.map(|c| c.frobenius(1)));
        let is_eigenspace =
            g1.curve.contains(&image) && conjugate == curve.untwist(&g2.mul_generator(&(p % r)));
        self.claim("G2 untwists to the p-eigenspace of Frobenius", is_eigenspace)?;

        let exact = evaluate(&curve.ate_loop(), p).gcd(&cyclotomic(k as u32, p)) == *r;
        self.claim("the ate loop is a multiple of r, and an exact test for GT", exact)?;
        if let Some(tate) = curve.tate_loop() {
            let multiple = evaluate(&tate, &curve.twist_field.order()).is_multiple_of(r);
            self.claim("the Tate loop is a multiple of r", multiple)?;
        }
        let Some(g) = curve.spec.fft_generator else { return Some(()) };
        self.claim("the FFT generator is not a square", !Field::prime(r).int(g).is_square())
    }

    fn group(&mut self, name: &str, group: &Group, pairing: &PairingCurve) -> Option<()> {
        let (curve, generator) = (&group.curve, Some(group.generator().clone()));
        self.claim(format!("the generator of {name} is on its curve"), curve.contains(&generator))?;
        let has_order = group.mul_generator(&pairing.r).is_none();
        self.claim(format!("the generator of {name} has order r"), has_order)?;
        let acts = group.endomorphism(&generator) == group.mul_generator(&pairing.glv.lambda);
        self.claim(format!("the endomorphism multiplies {name} by lambda"), acts)?;
        let Some([l0, l1]) = pairing.clearing_vector(group) else { return Some(()) };
        let clears = curve.points().take(3).all(|point| {
            let image =
                curve.add(&curve.mul(&point, &l0), &curve.mul(&group.endomorphism(&point), &l1));
            curve.mul(&image, &pairing.r).is_none()
        });
        self.claim(format!("the endomorphism clears the cofactor of {name}"), clears)
    }

    fn basis(&mut self, Glv { lambda, basis }: &Glv, r: &BigInt) -> Option<()> {
        let [[a, b], [c, d]] = basis;
        let holds = basis.iter().all(|row| (evaluate(row, lambda) % r).is_zero())
            && a * d - b * c == *r
            && basis.iter().flatten().all(|entry| entry.bits() <= r.bits() / 2 + 2);
        self.claim("the GLV basis is short and has determinant r", holds)
    }
}

/// The order of p modulo r, if it is at most `bound`.
fn embedding_degree(p: &BigInt, r: &BigInt, bound: usize) -> Option<usize> {
    let powers = std::iter::successors(Some(p % r), |power| Some(power * p % r));
    powers.take(bound).position(|power| power.is_one()).map(|index| index + 1)
}
