//! Multiples of several public points at once, with a point in each vector lane.
//!
//! All lanes must take the same steps. So each half of a scalar is made odd and written in odd digits
//! (Joye and Tunstall's regular recoding), of which none is zero. The formulas have exceptions, but
//! each of those makes Z zero for good, and such a lane is computed again on its own.

use core::array::from_fn;

use tove_field::{Field, LaneJob, Lanes, MAX_LANES};

use super::{Affine, Curve, Jacobian};

const DIGIT_BITS: usize = 4;
/// How many odd multiples of a point the digits need.
const MULTIPLES: usize = 1 << (DIGIT_BITS - 1);
/// All the lanes together take as long as about this many points alone.
const FEW: usize = 9;

/// A public point of the group, and the scalar that it is to be multiplied by.
pub(crate) type Product<'a, C> = (&'a mut Jacobian<C>, <C as Curve>::Scalar);

/// Multiplies up to [`MAX_LANES`] points.
pub(crate) fn multiply_each_vartime<C: Curve>(products: &mut [Product<C>]) {
    C::Base::with_lanes(Products(products));
}

struct Products<'a, 'b, C: Curve>(&'a mut [Product<'b, C>]);

impl<C: Curve> LaneJob<C::Base> for Products<'_, '_, C> {
    type Output = ();

    fn run<L: Lanes<C::Base>>(self) {
        if const { L::WIDTH != MAX_LANES || C::HAS_A } || self.0.len() <= FEW {
            return self.0.iter_mut().for_each(|(point, k)| **point = point.mul_vartime(k));
        }
        let lanes: Vec<_> = self.0.iter().map(|(point, k)| Lane::new(point, k)).collect();
        let load_terms = |[x, w]: [&mut L; 2], half: usize, position: usize| {
            let terms: [_; MAX_LANES] = from_fn(|i| lanes[i % lanes.len()].term(half, position));
            let negated = terms.iter().rfold(0, |bits, term| bits << 1 | u32::from(term.1));
            x.load(&terms.map(|(term, _)| &term[0]), 0);
            w.load(&terms.map(|(term, _)| &term[1]), negated);
        };

        let (top, mut sum) = (Lane::<C>::POSITIONS - 1, Points([L::ZERO; 3], [L::ZERO; 5]));
        let ([x, w, z], mut term) = (&mut sum.0, [L::ZERO; 2]);
        load_terms([x, w], 1, top);
        z.load(&[&C::Base::ONE; MAX_LANES], 0);
        for step in (0..=2 * top).rev() {
            let (position, half) = (step / 2, step % 2);
            (0..half * DIGIT_BITS).for_each(|_| sum.double());
            load_terms(term.each_mut(), half, position);
            sum.add(&term);
        }

        let mut coordinates = [[C::Base::ZERO; MAX_LANES]; 3];
        sum.0.iter().zip(&mut coordinates).for_each(|(block, elements)| block.store(elements));
        for (i, ((point, scalar), lane)) in self.0.iter_mut().zip(&lanes).enumerate() {
            let sum = lane.finish_vartime(coordinates.each_ref().map(|elements| elements[i]));
            **point = sum.unwrap_or_else(|| point.mul_vartime(scalar));
        }
    }
}

/// What one lane adds up.
struct Lane<C: Curve> {
    /// The x and 2y of the odd multiples of the point, and then of those of its image under φ.
    table: Vec<[C::Base; 2]>,
    /// The z that the table's entries share.
    z: C::Base,
    /// The halves of the scalar, as magnitudes and signs.
    halves: [([u64; 4], bool); 2],
}

impl<C: Curve> Lane<C> {
    const POSITIONS: usize = C::GLV.bits.div_ceil(DIGIT_BITS);

    #[inline(never)]
    fn new(point: &Jacobian<C>, scalar: &C::Scalar) -> Self {
        let ((table, z), parts) = (point.odd_multiples(MULTIPLES, 2), C::GLV.split(scalar));
        Self {
            table: table.iter().map(|entry| [entry.x, entry.y.double()]).collect(),
            z,
            halves: from_fn(|i| (parts[i].magnitude(), parts[i].is_negative().reveal())),
        }
    }

    /// The entry for one digit of a half, and whether it is negated.
    #[inline]
    fn term(&self, half: usize, position: usize) -> (&[C::Base; 2], bool) {
        let ((limbs, is_negative), bit) = (&self.halves[half], position * DIGIT_BITS);
        let above = limbs.get(bit / 64 + 1).copied().unwrap_or(0);
        let bits = (u128::from(above) << 64 | u128::from(limbs[bit / 64])) >> (bit % 64);
        let window = (bits as isize | 1) & ((2 << DIGIT_BITS) - 1);
        let digit =
            if position + 1 < Self::POSITIONS { window - (1 << DIGIT_BITS) } else { window };
        (&self.table[half * MULTIPLES + digit.unsigned_abs() / 2], (digit < 0) != *is_negative)
    }

    /// The product, from the lane's X, W and Z, unless a formula met an exception.
    #[inline(never)]
    fn finish_vartime(&self, [x, w, z]: [C::Base; 3]) -> Option<Jacobian<C>> {
        if z == C::Base::ZERO || self.z == C::Base::ZERO {
            return None;
        }
        let mut sum = Jacobian { x, y: w.halve(), z };
        for ((limbs, is_negative), row) in self.halves.iter().zip(self.table.chunks(MULTIPLES)) {
            // An even half was taken one too large.
            if limbs[0] % 2 == 0 {
                let unit = Affine { x: row[0][0], y: row[0][1].halve() };
                sum = sum.add_finite_vartime(&if *is_negative { unit } else { -unit });
            }
        }
        sum.z *= self.z;
        Some(sum)
    }
}

/// Points (X/Z², W/2Z³) on y² = x³ + b, and room to work in. Keeping W = 2Y saves small multiples,
/// which cost more in lanes than they do in limbs.
struct Points<L>([L; 3], [L; 5]);

impl<L> Points<L> {
    /// Costs 3M + 4S. The tangent has the slope m/Z′, with m = 3X² and Z′ = WZ.
    #[inline(never)]
    fn double<F: Field>(&mut self)
    where
        L: Lanes<F>,
    {
        let Self([x, w, z], [ww, old_x, m, t, u]) = self;
        t.set_product(w, z);
        *z = *t;
        ww.set_square(w);
        old_x.set_product(ww, x);
        t.set_square(x);
        m.set_sum([(3, t)]);
        t.set_plus_double(&L::ZERO, old_x);
        x.set_square_minus(m, t);
        t.set_difference(old_x, x);
        u.set_square(ww);
        ww.set_sum([(2, m)]);
        w.set_product_minus(ww, t, u);
    }

    /// Adds the points with this x and 2y, in 8M + 3S. The chord has the slope rise/Z′, where
    /// Z′ = Z·run, and both the rise and the run are twice the usual ones.
    #[inline(never)]
    fn add<F: Field>(&mut self, [x2, w2]: &[L; 2])
    where
        L: Lanes<F>,
    {
        let Self([x, w, z], [half_run, rise, s, t, u]) = self;
        s.set_square(z);
        t.set_product(s, z);
        half_run.set_product_minus(x2, s, x);
        rise.set_product_minus(w2, t, w);
        s.set_sum([(2, half_run)]);
        t.set_product(s, z);
        *z = *t;
        t.set_square(s);
        let (old_x, cube) = (s, u);
        old_x.set_product(t, x);
        cube.set_product(t, half_run);
        t.set_square(rise);
        x.set_sum([(1, t), (-1, cube), (-2, old_x)]);
        t.set_difference(old_x, x);
        old_x.set_product(rise, t);
        t.set_product(cube, w);
        w.set_sum([(2, old_x), (-2, t)]);
    }
}
