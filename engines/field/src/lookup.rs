//! Reading a table at a secret index.
//!
//! An ordinary read would leave the index in the cache for others to find. So every entry is read,
//! and masks keep only the one that is wanted.

use bytemuck::Pod;

use crate::Mask;
use crate::mask::{words, words_mut};

/// `table[index]`, or all zeros past its end, reading every entry. `T` must be made of 64-bit words.
#[inline(always)]
pub fn lookup<T: Pod>(table: &[T], index: usize) -> T {
    let mut found = T::zeroed();
    #[cfg(target_arch = "x86_64")]
    if size_of::<T>() >= 32 && crate::backend::is_known_to_have_avx2() {
        // SAFETY: the processor has AVX2.
        unsafe { scan_in_vectors(table, index, &mut found) };
        return found;
    }
    scan_in_words(table, index, &mut found);
    found
}

#[inline(never)]
fn scan_in_words<T: Pod>(table: &[T], index: usize, found: &mut T) {
    for (position, entry) in table.iter().enumerate() {
        let hit = Mask::if_zero((position ^ index) as u64);
        for (word, candidate) in words_mut(found).iter_mut().zip(words(entry)) {
            *word |= candidate & hit.word();
        }
    }
}

/// Takes as many 32-byte pieces of an entry at a time as there are registers for. The last piece
/// may overlap the one before.
#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx2")]
fn scan_in_vectors<T: Pod>(table: &[T], index: usize, found: &mut T) {
    use core::arch::x86_64::*;

    let pieces = size_of::<T>().div_ceil(32);
    let bytes = |piece: usize| (32 * piece).min(size_of::<T>() - 32)..;
    let mut start = _mm256_set1_epi64x(index as i64);
    // SAFETY: the template is a comment. It hides from the optimiser that the lanes are equal, so
    // that no mask can become a branch.
    unsafe { core::arch::asm!("/* {0} */", inout(ymm_reg) start, options(pure, nomem, nostack)) };

    let mut scan = |first: usize, sums: &mut [__m256i]| {
        let mut countdown = start;
        for entry in table {
            let hit = _mm256_cmpeq_epi64(countdown, _mm256_setzero_si256());
            countdown = _mm256_sub_epi64(countdown, _mm256_set1_epi64x(1));
            for (piece, sum) in (first..).zip(&mut *sums) {
                let candidate = &bytemuck::bytes_of(entry)[bytes(piece)][..32];
                let masked = _mm256_and_si256(hit, bytemuck::pod_read_unaligned(candidate));
                *sum = _mm256_or_si256(*sum, masked);
            }
        }
        for (piece, sum) in (first..).zip(&*sums) {
            bytemuck::bytes_of_mut(found)[bytes(piece)][..32]
                .copy_from_slice(bytemuck::bytes_of(sum));
        }
    };
    for block in 0..pieces / 8 {
        scan(8 * block, &mut [_mm256_setzero_si256(); 8]);
    }
    scan(pieces / 8 * 8, &mut [_mm256_setzero_si256(); 8][..pieces % 8]);
}
