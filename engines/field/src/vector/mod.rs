//! Vectors of eight 64-bit words, and the few operations that the backend `avx512` is built from.
//!
//! There are two implementations. One is AVX-512 with IFMA, whose multiply-add takes the low 52 bits
//! of each factor and adds either half of their 104-bit product. The other is plain Rust: it lets any
//! machine test the same algorithms, and lets Valgrind, which has no AVX-512, follow secrets through
//! them.

#[cfg(target_arch = "x86_64")]
mod ifma;
mod plain;
#[cfg(all(test, target_arch = "x86_64"))]
mod tests;

use bytemuck::{Pod, Zeroable};
#[cfg(target_arch = "x86_64")]
pub(crate) use ifma::Ifma;
pub(crate) use plain::Plain;

/// The bits of a word that a multiply-add reads.
pub(crate) const DIGIT_BITS: u32 = 52;
pub(crate) const DIGIT_MASK: u64 = (1 << DIGIT_BITS) - 1;

/// A vector as it lies in memory.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Words(pub [u64; 8]);

impl Words {
    /// Eight zeros.
    pub const ZERO: Self = Self([0; 8]);
}

impl zeroize::DefaultIsZeroes for Words {}

/// Operations on each of eight words, which wrap around. None takes time that depends on the words.
pub(crate) trait Vector: Copy {
    /// Whether a vector is a register, so that unrolling a loop over vectors pays.
    const IS_REGISTER: bool;

    fn splat(word: u64) -> Self;
    fn load(words: &Words) -> Self;
    fn store(self, words: &mut Words);
    /// Up to eight words, and zeros after them.
    fn load_start(words: &[u64]) -> Self;
    /// Writes as many of the first words as there is room for.
    fn store_start(self, words: &mut [u64]);

    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn and(self, other: Self) -> Self;
    fn or(self, other: Self) -> Self;
    /// The shifts are by fewer than 64 bits.
    fn shl(self, bits: u32) -> Self;
    fn shr(self, bits: u32) -> Self;
    /// A shift to the right that keeps the sign.
    fn sar(self, bits: u32) -> Self;
    /// self + the low 52 bits of a·b.
    fn add_low(self, a: Self, b: Self) -> Self;
    /// self + the high 52 bits of a·b.
    fn add_high(self, a: Self, b: Self) -> Self;

    /// `other` in the words whose bit of `chosen` is set, and self in the rest. The bits are public.
    fn replace_vartime(self, chosen: u8, other: Self) -> Self;
    /// The sum of all eight words, in each.
    fn total(self) -> Self;
    /// Swaps word i of row j with word j of row i.
    fn transpose(rows: [Self; 8]) -> [Self; 8];
}

/// Defines a function whose body is written for any [`Vector`], and which runs on the processor's
/// own vectors whenever they are in use.
///
/// What the body calls must be `#[inline(always)]`, or it is compiled without AVX-512 and is slow.
macro_rules! kernel {
    (
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident<$vector:ident $(, const $size:ident: usize)*>(
            $($argument:ident: $type:ty),* $(,)?
        ) $body:block
    ) => {
        $(#[$attribute])*
        #[inline(always)]
        $visibility fn $name<$(const $size: usize),*>($($argument: $type),*) {
            #[inline(always)]
            fn body<$vector: $crate::vector::Vector $(, const $size: usize)*>(
                $($argument: $type),*
            ) $body

            #[cfg(target_arch = "x86_64")]
            #[target_feature(enable = "avx512f,avx512dq,avx512ifma")]
            #[inline(never)]
            fn on_ifma<$(const $size: usize),*>($($argument: $type),*) {
                body::<$crate::vector::Ifma $(, $size)*>($($argument),*)
            }

            #[cold]
            #[inline(never)]
            fn on_plain<$(const $size: usize),*>($($argument: $type),*) {
                body::<$crate::vector::Plain $(, $size)*>($($argument),*)
            }

            #[cfg(target_arch = "x86_64")]
            if $crate::backend::is_known_to_have_ifma() {
                // SAFETY: the processor has the three features.
                return unsafe { on_ifma::<$($size),*>($($argument),*) };
            }
            on_plain::<$($size),*>($($argument),*)
        }
    };
}
pub(crate) use kernel;
