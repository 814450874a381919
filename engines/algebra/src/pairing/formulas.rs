//! The formulas of a pairing, written once for both forms of a field.
//!
//! On limbs they run as they stand. For residues, the build of a curve runs them on symbols and
//! records the sums of products that they come to.
//!
//! This module serves the other crates of tove, and may change in any release.

use bytemuck::Pod;

use super::TwistType;
use crate::tower::{self, local};

/// Declares the trait, and gives it to every floor of a tower with the methods of the same names.
macro_rules! ring {
    ($($(#[$docs:meta])* $owner:ident fn $name:ident($($argument:ident: $type:ty),*);)*) => {
        /// What the formulas compute with. Each operation writes its result to its last argument.
        ///
        /// # Safety
        /// An `out` is room that was not cleared. A method must write all of it, and not read it.
        #[allow(unsafe_code)]
        pub unsafe trait Ring: Pod {
            /// A sum of products that has not been reduced yet.
            type Wide: Pod;
            $($(#[$docs])* fn $name(&self, $($argument: $type),*);)*
            /// The element for a + factor·b.
            fn reduce_sum(a: &Self::Wide, b: &Self::Wide, factor: i64, out: &mut Self);
            /// Replaces x by 3·wide + 2x, or by 3·wide − 2x.
            fn reduce_tripled(wide: &Self::Wide, subtract: bool, x: &mut Self);
        }

        #[allow(unsafe_code)]
        // SAFETY: each method only passes its `out` to an operation of the tower, and those keep the
        // same rule (see `tower/room.rs`).
        unsafe impl<F: tower::TowerField> Ring for F {
            type Wide = F::Wide;

            $(#[inline(always)]
            fn $name(&self, $($argument: $type),*) {
                tower::$owner::$name(self, $($argument),*);
            })*

            #[inline(always)]
            fn reduce_sum(a: &F::Wide, b: &F::Wide, factor: i64, out: &mut F) {
                use tower::Linear;
                local!(sum = Linear::plus_scaled(a, b, factor));
                F::reduce(sum, out);
            }

            #[inline(always)]
            fn reduce_tripled(wide: &F::Wide, subtract: bool, x: &mut F) {
                <F as tower::TowerField>::reduce_tripled(wide, subtract, x);
            }
        }
    };
}

ring! {
    /// factor·self.
    Linear fn scaled(factor: i64, out: &mut Self);
    /// self + factor·other.
    Linear fn plus_scaled(other: &Self, factor: i64, out: &mut Self);
    /// self + j·a + k·b.
    Linear fn plus_two(a: &Self, j: i64, b: &Self, k: i64, out: &mut Self);
    /// self + other, good only as a factor of a product.
    TowerField fn plus_loose(other: &Self, out: &mut Self);
    /// self·other.
    TowerField fn product(other: &Self, out: &mut Self);
    /// self².
    TowerField fn squared(out: &mut Self);
    /// self·other, unreduced.
    TowerField fn mul_wide(other: &Self, out: &mut Self::Wide);
    /// self², unreduced.
    TowerField fn square_wide(out: &mut Self::Wide);
}

/// Doubles the point (X/Z, Y/Z) on y² = x³ + b, and writes the (a, b, c) of its tangent
/// ay − bx + c = 0. `times_b` multiplies by the curve's b and by a small integer.
///
/// Costs 4M + 5S (Costello, Lange and Naehrig, "Faster pairing computations on curves with
/// high-degree twists"). With e = 3bZ², the curve's equation shortens the tangent to
/// 2YZ·y − 3X²·x + Y² − e, and the double to (2XY(Y² − 3e) : (Y² + 3e)² − 12e² : 8Y³Z). The double
/// is right for every point, the identity included.
#[inline(never)]
pub fn double_with_b<F: Ring>(
    [x, y, z]: &mut [F; 3],
    times_b: impl Fn(&F, i64, &mut F),
    [a, b, c]: &mut [F; 3],
) {
    local!(xx = x.squared(), yy = y.squared(), zz = z.squared(), y2 = y.plus_loose(y));
    // `times_b` may come from another crate, so it gets room that is cleared.
    let e = &mut F::zeroed();
    times_b(zz, 3, e);
    local!(xy2 = x.product(y2));
    z.product(y2, a);
    xx.scaled(3, b);
    yy.plus_scaled(e, -1, c);
    local!(e2 = e.plus_scaled(e, 1), minus = c.plus_scaled(e2, -1));
    local!(yy2 = yy.plus_scaled(yy, 1), plus = yy2.plus_scaled(minus, -1));
    xy2.product(minus, x);
    local!(yy4 = yy2.plus_loose(yy2), square = plus.square_wide(), ee4 = e2.square_wide());
    yy4.product(a, z);
    F::reduce_sum(square, ee4, -3, y);
}

/// The same for a finite point on y² = x³ + ax: 8M + 5S. With U, V = X² ∓ aZ² and s = 2YZ, the
/// double is (U²/s², U(2V² − U²)/s³).
#[inline(never)]
pub fn double_with_a<F: Ring>(
    [x, y, z]: &mut [F; 3],
    times_a: impl Fn(&F, i64, &mut F),
    [a, b, c]: &mut [F; 3],
) {
    local!(xx = x.squared(), zz = z.squared(), y2 = y.plus_loose(y), s = y2.product(z));
    // Cleared, as in `double_with_b`.
    let azz = &mut F::zeroed();
    times_a(zz, 1, azz);
    local!(u = xx.plus_scaled(azz, -1), v = xx.plus_scaled(azz, 1), slope = u.plus_scaled(v, 2));
    local!(uu = u.squared(), vv = v.squared(), ss = s.squared());
    s.product(z, a);
    slope.product(z, b);
    x.product(u, c);
    local!(factor = vv.plus_two(vv, 1, uu, -1));
    uu.product(s, x);
    u.product(factor, y);
    ss.product(s, z);
}

/// Adds an affine point with another x, and writes the chord, whose slope is θ/λ: 11M + 2S.
#[inline(never)]
pub fn add<F: Ring>([x, y, z]: &mut [F; 3], [x2, y2]: &[F; 2], [lambda, theta, c]: &mut [F; 3]) {
    local!(x2z = x2.product(z), y2z = y2.product(z));
    x.plus_scaled(x2z, -1, lambda);
    y.plus_scaled(y2z, -1, theta);
    local!(ll = lambda.squared(), tt = theta.squared(), lll = ll.product(lambda));
    local!(g = ll.product(x), ztt = z.product(tt), h = lll.plus_two(ztt, 1, g, -2));
    local!(gap = g.plus_scaled(h, -1), left = theta.mul_wide(gap), right = y.mul_wide(lll));
    F::reduce_sum(left, right, -1, y);
    lambda.product(h, x);
    lll.product(&{ *z }, z);
    local!(left = theta.mul_wide(x2), right = lambda.mul_wide(y2));
    F::reduce_sum(left, right, -1, c);
}

/// The part A of a square in the cyclotomic subgroup of E\[w\]/(w⁶ − ξ), given A².
///
/// With s = w³, write z = Σ zᵢwⁱ as A + Bw + Cw², where A = z₀ + z₃s, B = z₁ + z₄s, C = z₂ + z₅s.
/// Granger and Scott ("Faster squaring in the cyclotomic subgroup of sixth degree extensions")
/// show that its square is (3A² − 2Ā) + (3sC² + 2B̄)w + (3B² − 2C̄)w², a bar negating s.
#[inline(always)]
pub fn square_first<F: Ring>([z0, z3]: [&mut F; 2], aa: &[F::Wide; 2]) {
    F::reduce_tripled(&aa[0], true, z0);
    F::reduce_tripled(&aa[1], false, z3);
}

/// The parts B and C of that square, given B² and sC².
#[inline(always)]
pub fn square_rest<F: Ring>([z1, z2, z4, z5]: [&mut F; 4], bb: &[F::Wide; 2], scc: [&F::Wide; 2]) {
    F::reduce_tripled(scc[0], false, z1);
    F::reduce_tripled(scc[1], true, z4);
    F::reduce_tripled(&bb[0], true, z2);
    F::reduce_tripled(&bb[1], false, z5);
}

/// Where the three terms of a line lie in the target field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineShape {
    /// y + (x + cv)w: the powers 1, w, w³.
    YFirst,
    /// (c + xv) + yvw: the powers 1, w², w³.
    YLast,
}

impl LineShape {
    /// That of a line through points of G2 at a point of G1, or else the other way round.
    pub fn of(twist: TwistType, walks_on_g2: bool) -> Self {
        if (twist == TwistType::M) == walks_on_g2 { Self::YLast } else { Self::YFirst }
    }

    /// The places of the terms y, x and c among this many coefficients over the field of G2.
    pub fn places(self, coefficients: usize) -> [usize; 3] {
        let w = coefficients / 2;
        if self == Self::YFirst { [0, w, w + 1] } else { [w + 1, 1, 0] }
    }
}
