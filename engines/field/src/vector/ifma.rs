//! The vector operations on AVX-512.

use core::arch::x86_64::*;

use super::{Vector, Words};

/// Only [`super::kernel`] names this type, and only once it knows that the processor has AVX-512 F,
/// DQ and IFMA. Every method relies on that.
#[derive(Clone, Copy)]
pub(crate) struct Ifma(__m512i);

/// Methods that are one instruction on their vectors.
macro_rules! instructions {
    ($($method:ident($($operand:ident),*) = $instruction:ident;)*) => {$(
        #[inline(always)]
        fn $method(self, $($operand: Self),*) -> Self {
            // SAFETY: see the type.
            Self(unsafe { $instruction(self.0, $($operand.0),*) })
        }
    )*};
}

macro_rules! shifts {
    ($($method:ident = $instruction:ident;)*) => {$(
        #[inline(always)]
        fn $method(self, bits: u32) -> Self {
            // SAFETY: see the type.
            Self(unsafe { $instruction(self.0, Self::splat(bits.into()).0) })
        }
    )*};
}

/// A bit for each of the first words, up to eight.
#[inline(always)]
fn first(count: usize) -> u8 {
    ((1u32 << count.min(8)) - 1) as u8
}

/// Up to four words, and zeros after them.
#[inline(always)]
fn half(words: &[u64]) -> __m256i {
    let word = |index: usize| words.get(index).copied().unwrap_or(0);
    bytemuck::must_cast([word(0), word(1), word(2), word(3)])
}

impl Vector for Ifma {
    const IS_REGISTER: bool = true;

    instructions! {
        add(other) = _mm512_add_epi64;
        sub(other) = _mm512_sub_epi64;
        mul(other) = _mm512_mullo_epi64;
        and(other) = _mm512_and_si512;
        or(other) = _mm512_or_si512;
        add_low(a, b) = _mm512_madd52lo_epu64;
        add_high(a, b) = _mm512_madd52hi_epu64;
    }

    shifts! {
        shl = _mm512_sllv_epi64;
        shr = _mm512_srlv_epi64;
        sar = _mm512_srav_epi64;
    }

    #[inline(always)]
    fn splat(word: u64) -> Self {
        // SAFETY: see the type.
        Self(unsafe { _mm512_set1_epi64(word as i64) })
    }

    #[inline(always)]
    fn load(words: &Words) -> Self {
        // SAFETY: see the type. `Words` has the size and the alignment of a vector.
        Self(unsafe { _mm512_load_si512(core::ptr::from_ref(words).cast()) })
    }

    #[inline(always)]
    fn store(self, words: &mut Words) {
        // SAFETY: as in `load`.
        unsafe { _mm512_store_si512(core::ptr::from_mut(words).cast(), self.0) }
    }

    /// A masked load would be shorter, but it waits for the cache line of the words it leaves out.
    #[inline(always)]
    fn load_start(words: &[u64]) -> Self {
        let (low, high) = words.split_at(words.len().min(4));
        // SAFETY: see the type.
        Self(unsafe { _mm512_inserti64x4::<1>(_mm512_castsi256_si512(half(low)), half(high)) })
    }

    #[inline(always)]
    fn store_start(self, words: &mut [u64]) {
        // SAFETY: see the type. Words outside the mask are not touched.
        unsafe { _mm512_mask_storeu_epi64(words.as_mut_ptr().cast(), first(words.len()), self.0) }
    }

    #[inline(always)]
    fn replace_vartime(self, chosen: u8, other: Self) -> Self {
        // SAFETY: see the type.
        Self(unsafe { _mm512_mask_blend_epi64(chosen, self.0, other.0) })
    }

    #[inline(always)]
    fn total(self) -> Self {
        // SAFETY: see the type.
        unsafe {
            let halves = self.add(Self(_mm512_shuffle_i64x2::<0b01_00_11_10>(self.0, self.0)));
            let quarters = halves.add(Self(_mm512_permutex_epi64::<0b01_00_11_10>(halves.0)));
            quarters.add(Self(_mm512_shuffle_epi32::<0b01_00_11_10>(quarters.0)))
        }
    }

    /// Three rounds, which pair rows that are one, two and four apart.
    #[inline(always)]
    fn transpose(mut rows: [Self; 8]) -> [Self; 8] {
        // SAFETY: see the type.
        unsafe {
            for i in [0, 2, 4, 6] {
                let (a, b) = (rows[i].0, rows[i + 1].0);
                rows[i] = Self(_mm512_unpacklo_epi64(a, b));
                rows[i + 1] = Self(_mm512_unpackhi_epi64(a, b));
            }
            for (firsts, distance) in [([0, 1, 4, 5], 2), ([0, 1, 2, 3], 4)] {
                for i in firsts {
                    let (a, b) = (rows[i].0, rows[i + distance].0);
                    rows[i] = Self(_mm512_shuffle_i64x2::<0b10_00_10_00>(a, b));
                    rows[i + distance] = Self(_mm512_shuffle_i64x2::<0b11_01_11_01>(a, b));
                }
            }
        }
        rows
    }
}
