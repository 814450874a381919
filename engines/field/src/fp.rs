//! Prime fields in Montgomery form.
//!
//! Reducing a product modulo p would take a division. Montgomery's method divides by a power of two
//! R instead: it adds the multiple of p that clears the low limbs, and drops them. Holding each x
//! as x·R mod p makes up for that division, since (xR·yR)/R = xy·R.

use core::fmt;
use core::marker::PhantomData;
use core::ops::{Add, AddAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use bytemuck::{Pod, Zeroable};
use zeroize::Zeroize;

use crate::kernels::{self, Montgomery};
use crate::power::Powers;
use crate::{Field, MAX_LANES, Mask, PrimeField, TwoAdic, gcd, limbs, sqrt};

/// Names an odd prime of N limbs, from 4 to 12, whose top bit is clear.
pub trait Modulus<const N: usize>: Copy + Send + Sync + 'static {
    /// The prime, lowest limb first.
    const P: [u64; N];
    /// See [`TwoAdic::GENERATOR`].
    const GENERATOR: u64;
    /// [`TwoAdic::ROOT_OF_UNITY`] in Montgomery form.
    const ROOT_OF_UNITY: [u64; N];
}

/// The element x, held as x·R mod p with R = 2^(64N), always fully reduced.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Fp<M, const N: usize>(pub(crate) [u64; N], PhantomData<M>);

// SAFETY: the type is an array of words, for which every bit pattern is valid.
unsafe impl<M, const N: usize> Zeroable for Fp<M, N> {}
// SAFETY: as above, and such an array has no padding.
unsafe impl<M: Modulus<N>, const N: usize> Pod for Fp<M, N> {}

impl<M: Modulus<N>, const N: usize> Fp<M, N> {
    pub(crate) const MONTGOMERY: &'static Montgomery<N> = &Montgomery::new(M::P);
    const R_SQUARED: [u64; N] = limbs::shift_left_mod_vartime(Self::ONE.0, 64 * N, &M::P);
    const SQRT_EXPONENT: [u64; N] = limbs::shift_right(M::P, Self::TWO_ADICITY as usize + 1);

    /// The element whose Montgomery form is this integer below p.
    pub const fn from_montgomery(limbs: [u64; N]) -> Self {
        Self(limbs, PhantomData)
    }
}

impl<M: Modulus<N>, const N: usize> Field for Fp<M, N> {
    type Prime = Self;
    const DEGREE: usize = 1;
    const ZERO: Self = Self::from_montgomery([0; N]);
    const ONE: Self = {
        let mut top_bit = [0; N];
        top_bit[(Self::BITS - 1) / 64] = 1 << ((Self::BITS - 1) % 64);
        Self::from_montgomery(limbs::shift_left_mod_vartime(
            top_bit,
            64 * N + 1 - Self::BITS,
            &M::P,
        ))
    };

    #[inline(always)]
    fn square(&self) -> Self {
        Self::from_montgomery(kernels::square(self.0, Self::MONTGOMERY))
    }

    #[inline]
    fn halve(&self) -> Self {
        let even = limbs::add_if(self.0, &M::P, Mask::from_low_bit(self.0[0]));
        Self::from_montgomery(limbs::shift_right(even, 1))
    }

    #[inline]
    fn invert(&self) -> Self {
        Self::from_montgomery(gcd::divide(&Self::R_SQUARED, &self.0, &M::P))
    }

    #[inline]
    fn invert_vartime(&self) -> Self {
        Self::from_montgomery(gcd::divide_vartime(&Self::R_SQUARED, &self.0, &M::P))
    }

    #[inline(always)]
    fn is_zero(&self) -> Mask {
        Mask::if_zero(self.0.iter().fold(0, |any, limb| any | limb))
    }

    #[inline(always)]
    fn equals(&self, other: &Self) -> Mask {
        Mask::if_zero((0..N).fold(0, |any, i| any | self.0[i] ^ other.0[i]))
    }

    #[inline(never)]
    fn sqrt(&self) -> (Self, Mask) {
        let root = sqrt::candidate(self, self.pow_vartime(&Self::SQRT_EXPONENT));
        (root, root.square().equals(self))
    }

    fn sqrt_each_vartime(elements: &mut [Option<Self>]) {
        for chunk in elements.chunks_mut(MAX_LANES) {
            let mut powers = [Self::ONE; MAX_LANES];
            chunk.iter().flatten().zip(&mut powers).for_each(|(x, power)| *power = *x);
            let count = chunk.iter().flatten().count();
            Self::with_lanes(Powers {
                elements: &mut powers,
                count,
                exponent: &Self::SQRT_EXPONENT,
            });
            for (element, power) in chunk.iter_mut().filter(|x| x.is_some()).zip(powers) {
                let root = element.map(|x| sqrt::candidate(&x, power));
                *element = root.filter(|root| Some(root.square()) == *element);
            }
        }
    }

    fn is_square(&self) -> Mask {
        !self.pow_vartime(&limbs::shift_right(M::P, 1)).equals(&-Self::ONE)
    }

    fn is_square_vartime(&self) -> bool {
        // R is a square, so the Montgomery form has the element's own symbol.
        *self == Self::ZERO
            || gcd::is_square_vartime(&self.0, &M::P).unwrap_or_else(|| self.is_square().reveal())
    }

    fn with_lanes<J: crate::LaneJob<Self>>(job: J) -> J::Output {
        crate::lanes::dispatch(job)
    }

    #[inline(always)]
    fn sum_of_products(a: &Self, b: &Self, c: &Self, d: &Self) -> Self {
        if Self::BITS + 2 > 64 * N {
            return *a * *b + *c * *d;
        }
        Self::from_montgomery(kernels::dot(a.0, b.0, c.0, d.0, Self::MONTGOMERY))
    }
}

impl<M: Modulus<N>, const N: usize> PrimeField for Fp<M, N> {
    type Limbs = [u64; N];
    const MODULUS: [u64; N] = M::P;
    const BITS: usize = limbs::bit_length_vartime(&M::P);

    #[inline]
    fn to_limbs(&self) -> [u64; N] {
        kernels::reduce(self.0, [0; N], Self::MONTGOMERY)
    }

    #[inline]
    fn reduce_limbs(limbs: &[u64; N]) -> Self {
        Self::from_montgomery(kernels::mul(Self::R_SQUARED, *limbs, Self::MONTGOMERY))
    }
}

impl<M: Modulus<N>, const N: usize> TwoAdic for Fp<M, N> {
    const TWO_ADICITY: u32 = {
        let mut bit = 1;
        while M::P[bit / 64] >> (bit % 64) & 1 == 0 {
            bit += 1;
        }
        bit as u32
    };
    const GENERATOR: u64 = M::GENERATOR;
    const ROOT_OF_UNITY: Self = Self::from_montgomery(M::ROOT_OF_UNITY);
}

impl<M: Modulus<N>, const N: usize> Add for Fp<M, N> {
    type Output = Self;
    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self::from_montgomery(kernels::add(self.0, other.0, &Self::MONTGOMERY.p))
    }
}

impl<M: Modulus<N>, const N: usize> Sub for Fp<M, N> {
    type Output = Self;
    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_montgomery(kernels::sub(self.0, other.0, &Self::MONTGOMERY.p))
    }
}

impl<M: Modulus<N>, const N: usize> Mul for Fp<M, N> {
    type Output = Self;
    #[inline(always)]
    fn mul(self, other: Self) -> Self {
        Self::from_montgomery(kernels::mul(self.0, other.0, Self::MONTGOMERY))
    }
}

impl<M: Modulus<N>, const N: usize> Neg for Fp<M, N> {
    type Output = Self;
    #[inline(always)]
    fn neg(self) -> Self {
        Self::ZERO - self
    }
}

macro_rules! assign {
    ($($assign:ident $method:ident $operator:tt),*) => {$(
        impl<M: Modulus<N>, const N: usize> $assign for Fp<M, N> {
            #[inline(always)]
            fn $method(&mut self, other: Self) {
                *self = *self $operator other;
            }
        }
    )*};
}
assign!(AddAssign add_assign +, SubAssign sub_assign -, MulAssign mul_assign *);

impl<M: Modulus<N>, const N: usize> PartialEq for Fp<M, N> {
    #[inline(always)]
    fn eq(&self, other: &Self) -> bool {
        self.equals(other).reveal()
    }
}

impl<M: Modulus<N>, const N: usize> Eq for Fp<M, N> {}

impl<M, const N: usize> Zeroize for Fp<M, N> {
    fn zeroize(&mut self) {
        self.0.zeroize();
    }
}

impl<M: Modulus<N>, const N: usize> fmt::Debug for Fp<M, N> {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("0x")?;
        self.to_limbs().iter().rev().try_for_each(|limb| write!(out, "{limb:016x}"))
    }
}
