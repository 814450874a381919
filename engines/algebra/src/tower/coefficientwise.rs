//! What extensions of any degree do in the same way, one coefficient at a time.

/// Implements `Clone`, `Copy` and [`super::Linear`]. The indices are those of all coefficients,
/// then of the last, then each index above 0 with the one below it.
macro_rules! linear {
    ($name:ident, [$($i:tt)*], $last:tt, [$($above:tt $below:tt),*]) => {
        impl<S: Step> Clone for $name<S> {
            #[inline(always)]
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<S: Step> Copy for $name<S> {}

        impl<S: Step> Linear for $name<S> {
            #[inline(always)]
            fn scaled(&self, factor: i64, out: &mut Self) {
                $(self.0[$i].scaled(factor, &mut out.0[$i]);)*
            }

            #[inline(always)]
            fn plus_scaled(&self, other: &Self, factor: i64, out: &mut Self) {
                $(self.0[$i].plus_scaled(&other.0[$i], factor, &mut out.0[$i]);)*
            }

            #[inline(always)]
            fn plus_two(&self, a: &Self, j: i64, b: &Self, k: i64, out: &mut Self) {
                $(self.0[$i].plus_two(&a.0[$i], j, &b.0[$i], k, &mut out.0[$i]);)*
            }

            #[inline(always)]
            fn shifted(&self, out: &mut Self) {
                self.0[$last].times_n::<S>(&mut out.0[0]);
                $(out.0[$above] = self.0[$below];)*
            }

            #[inline(always)]
            fn plus_shifted(&self, other: &Self, offset: i64, out: &mut Self) {
                let (sum, x) = (&self.0, &other.0);
                if offset == 0 {
                    sum[0].plus_n_times::<S>(&x[$last], &mut out.0[0]);
                    $(sum[$above].plus(&x[$below], &mut out.0[$above]);)*
                    return;
                }
                if let NonResidue::Integer(n) = const { S::NON_RESIDUE } {
                    sum[0].plus_two(&x[$last], n, &x[0], offset, &mut out.0[0]);
                } else {
                    let (first, last) = (&sum[0], &x[$last]);
                    local!(partial = first.plus_n_times::<S>(last));
                    Linear::plus_scaled(partial, &x[0], offset, &mut out.0[0]);
                }
                $(sum[$above].plus_two(&x[$below], 1, &x[$above], offset, &mut out.0[$above]);)*
            }
        }
    };
}

/// The items of [`super::TowerField`] that treat each coefficient alike.
macro_rules! each_coefficient {
    ($($i:tt)*) => {
        const SLACK: u32 = S::Base::SLACK.saturating_sub(1);

        #[inline(always)]
        fn plus_loose(&self, other: &Self, out: &mut Self) {
            if const { Self::SLACK == 0 } {
                return self.plus(other, out);
            }
            $(self.0[$i].plus_loose(&other.0[$i], &mut out.0[$i]);)*
        }

        #[inline(always)]
        fn reduce(wide: &Self::Wide, out: &mut Self) {
            $(S::Base::reduce(&wide.0[$i], &mut out.0[$i]);)*
        }

        #[inline(always)]
        fn reduce_tripled(wide: &Self::Wide, subtract: bool, x: &mut Self) {
            $(S::Base::reduce_tripled(&wide.0[$i], subtract, &mut x.0[$i]);)*
        }

        #[inline(always)]
        fn scale(&self, factor: &Self::Prime, out: &mut Self) {
            $(self.0[$i].scale(factor, &mut out.0[$i]);)*
        }
    };
}

/// The items of `Field` that do not depend on the degree.
macro_rules! field_items {
    ($($i:tt)*) => {
        type Prime = <S::Base as Field>::Prime;

        #[inline(always)]
        fn square(&self) -> Self {
            written!(|out| self.squared(out))
        }

        #[inline(always)]
        fn double(&self) -> Self {
            written!(|out| self.plus(self, out))
        }

        fn with_lanes<J: tove_field::LaneJob<Self>>(job: J) -> J::Output {
            super::lanes::run::<Self, S, J, { [$($i),*].len() }>(job)
        }

        #[inline]
        fn halve(&self) -> Self {
            Self([$(self.0[$i].halve()),*])
        }

        #[inline]
        fn is_zero(&self) -> Mask {
            Mask::TRUE $(& self.0[$i].is_zero())*
        }

        #[inline]
        fn equals(&self, other: &Self) -> Mask {
            Mask::TRUE $(& self.0[$i].equals(&other.0[$i]))*
        }

        #[inline(always)]
        fn sum_of_products(a: &Self, b: &Self, c: &Self, d: &Self) -> Self {
            written!(|out| {
                local!(ab = a.mul_wide(b), cd = c.mul_wide(d), sum = ab.plus(cd));
                Self::reduce(sum, out);
            })
        }

        #[inline(always)]
        fn difference_of_products(a: &Self, b: &Self, c: &Self, d: &Self) -> Self {
            written!(|out| {
                local!(ab = a.mul_wide(b), cd = c.mul_wide(d), difference = ab.minus(cd));
                Self::reduce(difference, out);
            })
        }

        #[inline(always)]
        fn product_minus_square(a: &Self, b: &Self, c: &Self) -> Self {
            written!(|out| {
                local!(ab = a.mul_wide(b), cc = c.square_wide(), difference = ab.minus(cc));
                Self::reduce(difference, out);
            })
        }
    };
}

/// Implements the operators and the other traits that a `Field` needs.
macro_rules! operators {
    ($name:ident) => {
        operators!(@binary $name, Add add AddAssign add_assign plus);
        operators!(@binary $name, Sub sub SubAssign sub_assign minus);
        operators!(@binary $name, Mul mul MulAssign mul_assign product);

        impl<S: Step> core::ops::Neg for $name<S> {
            type Output = Self;
            #[inline(always)]
            fn neg(self) -> Self {
                written!(|out| self.scaled(-1, out))
            }
        }

        impl<S: Step> PartialEq for $name<S> {
            #[inline]
            fn eq(&self, other: &Self) -> bool {
                self.equals(other).reveal()
            }
        }

        impl<S: Step> Eq for $name<S> {}

        impl<S: Step> core::fmt::Debug for $name<S> {
            fn fmt(&self, formatter: &mut core::fmt::Formatter) -> core::fmt::Result {
                self.0.fmt(formatter)
            }
        }

        impl<S: Step> zeroize::Zeroize for $name<S> {
            fn zeroize(&mut self) {
                self.0.zeroize();
            }
        }
    };
    (@binary $name:ident, $op:ident $method:ident $assign:ident $assign_method:ident $by:ident) => {
        impl<S: Step> core::ops::$op for $name<S> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                written!(|out| self.$by(&other, out))
            }
        }

        impl<S: Step> core::ops::$assign for $name<S> {
            #[inline(always)]
            fn $assign_method(&mut self, other: Self) {
                *self = core::ops::$op::$method(*self, other);
            }
        }
    };
}

pub(super) use {each_coefficient, field_items, linear, operators};
