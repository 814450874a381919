//! The safe ways to make room show nothing that the memory held.

use std::mem::MaybeUninit;

use tove_field::{build_in_place, scratch};

#[test]
fn scratch_is_cleared() {
    let mut slot = MaybeUninit::new([u64::MAX; 6]);
    assert_eq!(*scratch(&mut slot), [0; 6]);
}

#[test]
fn what_is_not_written_is_zero() {
    assert_eq!(build_in_place(|out: &mut [u64; 6]| out.fill(u64::MAX)), [u64::MAX; 6]);
    assert_eq!(build_in_place(|out: &mut [u64; 6]| out[1] = 7), [0, 7, 0, 0, 0, 0]);
}

/// The C convention returns this type in a register, unlike any other of its size.
#[cfg(target_arch = "x86_64")]
#[test]
fn a_vector_can_be_built() {
    let write = |out: &mut std::arch::x86_64::__m256i| *out = bytemuck::cast([1u64, 2, 3, 4]);
    assert_eq!(bytemuck::cast::<_, [u64; 4]>(build_in_place(write)), [1, 2, 3, 4]);
}
