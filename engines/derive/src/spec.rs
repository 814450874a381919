//! What a paper states about a curve.

use num_bigint::BigInt;

use crate::Family;

/// The definition of one named curve.
#[derive(Clone, Copy, Debug)]
pub struct Spec {
    /// The name on the command line, such as `bls12-381`.
    pub name: &'static str,
    /// What to choose it for, in a few words.
    pub purpose: &'static str,
    /// Who defined the curve, and where.
    pub origin: &'static str,
    /// Its parameters.
    pub shape: CurveKind,
    /// How hard its discrete logarithms are thought to be.
    pub security: Security,
}

/// The parameters of each kind of curve.
#[derive(Clone, Copy, Debug)]
pub enum CurveKind {
    /// A group of prime order built on a curve of order 2r.
    DoubleOdd(DoubleOddSpec),
    /// A twisted Edwards curve over the scalars of a pairing curve.
    Edwards(EdwardsSpec),
    /// A pairing curve.
    Pairing(PairingSpec),
}

/// The curve y² = x(x² + ax + b) over the integers modulo 2²⁵⁵ − c.
#[derive(Clone, Copy, Debug)]
pub struct DoubleOddSpec {
    /// p = 2²⁵⁵ − c.
    pub c: u32,
    /// The coefficient a.
    pub a: i64,
    /// The coefficient b, as numerator and denominator.
    pub b: [i64; 2],
    /// The trace of Frobenius, which only counting points can give.
    pub trace: &'static str,
    /// How elements are written and encoded.
    pub coordinates: Coordinates,
    /// The generator, in those coordinates.
    pub generator: [&'static str; 2],
}

/// The two presentations of a double-odd group.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coordinates {
    /// (e, u) on the Jacobi quartic, encoded as u: the jq255 groups.
    Quartic,
    /// (x, y) on the curve, encoded as w = y/x: the do255 groups.
    Curve,
}

/// The curve ax² + y² = 1 + dx²y².
#[derive(Clone, Copy, Debug)]
pub struct EdwardsSpec {
    /// The pairing curve whose r is this curve's p.
    pub host: Family,
    /// The coefficient a.
    pub a: i64,
    /// The coefficient d, as numerator and denominator.
    pub d: [&'static str; 2],
    /// The trace of Frobenius.
    pub trace: &'static str,
    /// The number of points divided by r.
    pub cofactor: u32,
    /// The generator (x, y).
    pub generator: [&'static str; 2],
    /// On a curve with an endomorphism √−2: the x of the point of order two in its kernel, which
    /// fixes the scale of the short Weierstrass model.
    pub kernel_x: Option<i64>,
}

/// A pairing curve and its twist.
#[derive(Clone, Copy, Debug)]
pub struct PairingSpec {
    /// The family and seed.
    pub family: Family,
    /// b in y² = x³ + b; on a CP8 curve, a in y² = x³ + ax.
    pub coefficient: i64,
    /// The field of G2, and the non-residue ξ over it.
    pub tower: Tower,
    /// Whether the twist multiplies the coefficient by ξ or divides it.
    pub twist: Twist,
    /// Where the generators come from.
    pub generators: Generators,
    /// The scalar whose powers give FFT domains, if not the smallest non-square.
    pub fft_generator: Option<u32>,
}

/// The field of G2. The target field adjoins to it a sixth (CP8: fourth) root of `xi`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants explain their fields")]
pub enum Tower {
    /// The prime field.
    Fp { xi: i64 },
    /// u² = `beta`, and ξ = `xi[0]` + `xi[1]`·u.
    Fp2 { beta: i64, xi: [i64; 2] },
    /// u³ = `beta`, and ξ = u.
    Fp3 { beta: i64 },
    /// u² = `beta`, v² = `gamma[0]` + `gamma[1]`·u, and ξ = v.
    Fp4 { beta: i64, gamma: [i64; 2] },
}

/// The type of a twist. W is the top generator of the tower, a root of ξ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// The coefficient is multiplied by ξ, and (x, y) untwists to (x/W², y/W³).
    M,
    /// The coefficient is divided by ξ, and (x, y) untwists to (xW², yW³).
    D,
}

/// The generators of G1 and G2.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Generators {
    /// One coefficient a line, after its label (`g1.x`, `g1.y`, `g2.x` or `g2.y`), lowest first.
    Published(&'static str),
    /// The cofactor times the first point, with x = 0, 1, 2, … and the smaller y, that survives it.
    ByRule,
}

/// The published estimates for a curve.
#[derive(Clone, Copy, Debug)]
pub struct Security {
    /// The claim made when the curve was published.
    pub stated: Option<&'static str>,
    /// The cost in bits of the tower number field sieve in the target field.
    pub field_bits: Option<u64>,
    /// Where the current estimate comes from.
    pub source: &'static str,
}

impl Security {
    /// A curve without a pairing, which only Pollard's rho threatens.
    pub const fn rho(stated: Option<&'static str>) -> Self {
        Self { stated, field_bits: None, source: "Pollard's rho: half the bits of r" }
    }

    /// A curve whose seed is in the tables of the Guillevic–Singh estimator.
    pub const fn guillevic_singh(field_bits: u64, stated: Option<&'static str>) -> Self {
        let source = "Guillevic and Singh, \"On the alpha value of polynomials in the tower \
                      number field sieve algorithm\" (ePrint 2019/885), tables of its estimator";
        Self { stated, field_bits: Some(field_bits), source }
    }

    /// An outer curve, as estimated by its authors.
    pub const fn el_housni_guillevic(field_bits: u64, stated: Option<&'static str>) -> Self {
        let source = "El Housni and Guillevic, \"Families of SNARK-friendly 2-chains of elliptic \
                      curves\" (ePrint 2021/1359), Tables 7 and 11";
        Self { stated, field_bits: Some(field_bits), source }
    }

    /// The figure to show: the cheaper of Pollard's rho in a group of order `r` and the sieve.
    pub fn bits(&self, r: &BigInt) -> u64 {
        (r.bits() / 2).min(self.field_bits.unwrap_or(u64::MAX))
    }
}

impl Spec {
    /// `double-odd`, `twisted-edwards`, or the name of a pairing [`Family`].
    pub const fn family_name(&self) -> &'static str {
        match &self.shape {
            CurveKind::DoubleOdd(_) => "double-odd",
            CurveKind::Edwards(_) => "twisted-edwards",
            CurveKind::Pairing(spec) => spec.family.name(),
        }
    }
}
