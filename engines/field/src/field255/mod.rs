//! The fields of the double-odd curves, whose moduli lie just below 2²⁵⁵.
//!
//! With p = 2²⁵⁵ − c, the number 2²⁵⁵ is congruent to the small number c. So a product is reduced
//! by folding: its high part is multiplied by c and added to its low part. No Montgomery form is
//! needed.

#[cfg(target_arch = "x86_64")]
mod x86_64;

mod portable;

use core::fmt;
use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use bytemuck::{Pod, Zeroable};
#[cfg(not(target_arch = "x86_64"))]
use portable as kernel;
#[cfg(target_arch = "x86_64")]
use x86_64 as kernel;
use zeroize::DefaultIsZeroes;

use crate::{Field, Mask, PrimeField, gcd, limbs};

type Limbs = [u64; 4];

/// The integers modulo the prime p = 2²⁵⁵ − `C`, where `C` < 2¹⁵ and p ≢ 1 mod 8.
///
/// An element is any 256-bit integer. It is brought below p only to be compared or written.
#[derive(Clone, Copy, Default, Pod, Zeroable)]
#[repr(transparent)]
pub struct Field255<const C: u64>(Limbs);

impl<const C: u64> Field255<C> {
    /// The element for an integer in little-endian limbs.
    pub const fn new(limbs: [u64; 4]) -> Self {
        const { assert!(C < 1 << 15 && C % 2 == 1 && C % 8 != 7) };
        Self(limbs)
    }

    #[inline(never)]
    fn square_times(&self, count: u32) -> Self {
        (0..count).fold(*self, |power, _| power.square())
    }

    /// Raises to the power p ≫ `shift`, which is 240 ones followed by 15 − `shift` other bits.
    #[inline(never)]
    fn pow_shifted_modulus(&self, shift: u32) -> Self {
        let (mut power, mut ones) = (*self, 1);
        for target in [2, 3, 6, 7, 14, 15, 30, 60, 120, 240] {
            let factor = if target == 2 * ones { power } else { *self };
            power = power.square_times(target - ones) * factor;
            ones = target;
        }
        for bit in (shift..15).rev() {
            power = power.square_times(1);
            if Self::MODULUS[0] >> bit & 1 == 1 {
                power *= *self;
            }
        }
        power
    }
}

impl<const C: u64> Field for Field255<C> {
    type Prime = Self;
    const DEGREE: usize = 1;
    const ZERO: Self = Self::new([0; 4]);
    const ONE: Self = Self::new([1, 0, 0, 0]);

    #[inline(always)]
    fn square(&self) -> Self {
        Self(kernel::square::<C>(&self.0))
    }

    #[inline(always)]
    fn halve(&self) -> Self {
        Self(kernel::halve::<C>(&self.0))
    }

    #[inline(never)]
    fn invert(&self) -> Self {
        Self(gcd::divide(&Self::ONE.0, &self.to_limbs(), &Self::MODULUS))
    }

    #[inline(never)]
    fn invert_vartime(&self) -> Self {
        Self(gcd::divide_vartime(&Self::ONE.0, &self.to_limbs(), &Self::MODULUS))
    }

    #[inline]
    fn is_zero(&self) -> Mask {
        let [a, b, c, d] = self.to_limbs();
        Mask::if_zero(a | b | c | d)
    }

    /// For p ≡ 3 mod 4 a root is x^((p + 1)/4). For p ≡ 5 mod 8 it is Atkin's xb(2xb² − 1), with
    /// b = (2x)^((p − 5)/8).
    #[inline(never)]
    fn sqrt(&self) -> (Self, Mask) {
        let root = if Self::MODULUS[0] % 4 == 3 {
            self.pow_shifted_modulus(2) * *self
        } else {
            let b = self.double().pow_shifted_modulus(3);
            let xb = *self * b;
            xb * (xb * b.double() - Self::ONE)
        };
        (root, root.square().equals(self))
    }

    #[inline(never)]
    fn is_square_vartime(&self) -> bool {
        *self == Self::ZERO
            || gcd::is_square_vartime(&self.to_limbs(), &Self::MODULUS)
                .unwrap_or_else(|| self.is_square().reveal())
    }

    /// Flipping every bit gives 2²⁵⁶ − 1 − x ≡ 2C − 1 − x.
    #[inline(always)]
    fn negate_if(&self, condition: Mask) -> Self {
        let ([a, b, c, d], all) = (self.0, condition.word());
        Self([a ^ all, b ^ all, c ^ all, d ^ all]) - Self([all & (2 * C - 1), 0, 0, 0])
    }

    #[inline(always)]
    fn times(&self, factor: i64) -> Self {
        let product = match factor.unsigned_abs() {
            0 => Self::ZERO,
            1 => *self,
            2 => self.double(),
            small @ ..=0xffff_ffff => Self(kernel::scale::<C>(&self.0, small)),
            large => *self * Self([large, 0, 0, 0]),
        };
        if factor < 0 { -product } else { product }
    }
}

impl<const C: u64> PrimeField for Field255<C> {
    type Limbs = Limbs;
    const MODULUS: Limbs = [C.wrapping_neg(), u64::MAX, u64::MAX, u64::MAX >> 1];
    const BITS: usize = 255;

    /// Folding leaves x < 2p. Then x ≥ p exactly when x + C reaches 2²⁵⁵, and the rest is x − p.
    #[inline]
    fn to_limbs(&self) -> Limbs {
        let folded = portable::fold::<C>(self.0, 0);
        let (mut less_p, _) = limbs::add(folded, [C, 0, 0, 0], false);
        let reaches_p = Mask::from_low_bit(less_p[3] >> 63);
        less_p[3] &= u64::MAX >> 1;
        reaches_p.select(&less_p, &folded)
    }

    #[inline(always)]
    fn reduce_limbs(limbs: &Limbs) -> Self {
        Self(*limbs)
    }
}

macro_rules! operators {
    ($($operator:ident $method:ident $assigning:ident $assign:ident),*) => {$(
        impl<const C: u64> $operator for Field255<C> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(kernel::$method::<C>(&self.0, &other.0))
            }
        }

        impl<const C: u64> $assigning for Field255<C> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0 = kernel::$method::<C>(&self.0, &other.0);
            }
        }
    )*};
}
operators!(Add add AddAssign add_assign, Sub sub SubAssign sub_assign, Mul mul MulAssign mul_assign);

impl<const C: u64> Neg for Field255<C> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

impl<const C: u64> PartialEq for Field255<C> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.equals(other).reveal()
    }
}

impl<const C: u64> Eq for Field255<C> {}

impl<const C: u64> DefaultIsZeroes for Field255<C> {}

impl<const C: u64> fmt::Debug for Field255<C> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let [a, b, c, d] = self.to_limbs();
        write!(formatter, "0x{d:016x}{c:016x}{b:016x}{a:016x}")
    }
}
