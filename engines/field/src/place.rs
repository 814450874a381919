//! Room for large results, so that they are computed where they are wanted.
//!
//! The compiler builds a returned aggregate aside and then copies it with vector loads, which stall
//! on the word-sized stores that have just made it. In a tower that took a third of the time, and
//! clearing the room first would bring part of it back. So the towers use room that is not cleared,
//! through the two `unsafe` functions here.

use core::mem::MaybeUninit;

use bytemuck::Pod;

/// Zeros in `slot`, to be overwritten.
#[inline(always)]
pub fn scratch<T: Pod>(slot: &mut MaybeUninit<T>) -> &mut T {
    slot.write(T::zeroed())
}

/// The value that `write` makes of zeros.
#[inline(always)]
pub fn build_in_place<T: Pod, F: Fn(&mut T)>(write: F) -> T {
    let mut value = T::zeroed();
    write(&mut value);
    value
}

/// [`scratch`] without the zeros. On x86-64 the value is whatever the memory held.
///
/// # Safety
/// No part of the value may be read before it is written.
#[inline(always)]
pub unsafe fn uncleared<T: Pod>(slot: &mut MaybeUninit<T>) -> &mut T {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: to the compiler the assembly has written the slot, and any bytes are a valid `T`. The
    // caller sees to it that nothing depends on those bytes.
    unsafe {
        core::arch::asm!("/* {0} */", in(reg) slot.as_mut_ptr(), options(nostack, preserves_flags));
        slot.assume_init_mut()
    }
    #[cfg(not(target_arch = "x86_64"))]
    scratch(slot)
}

/// [`build_in_place`] in [`uncleared`] room, which on x86-64 is the caller's own variable. The type
/// must be three or more 64-bit words, or this does not compile.
///
/// # Safety
/// `write` must write all of the value, and read no part of it before that part is written.
#[inline(always)]
pub unsafe fn build_uncleared<T: Pod, F: Fn(&mut T)>(write: F) -> T {
    #[cfg(target_arch = "x86_64")]
    {
        const { assert!(size_of::<T>() > 16 && align_of::<T>() == 8) };
        // SAFETY: under the System V convention, only a vector of more than 16 bytes is returned in
        // a register, and the alignment rules that out. Any other function that returns so much
        // takes the address for it as a hidden first argument, and returns that address. So the two
        // functions have the same interface.
        #[unsafe(naked)]
        extern "sysv64" fn by_value<T: Pod, F: Fn(&mut T)>(write: &F) -> T {
            core::arch::naked_asm!("jmp {}", sym by_address::<T, F>)
        }
        extern "sysv64" fn by_address<T: Pod, F: Fn(&mut T)>(
            slot: &mut MaybeUninit<T>,
            write: &F,
        ) -> *mut T {
            // SAFETY: the promise made to `build_uncleared`.
            write(unsafe { uncleared(slot) });
            slot.as_mut_ptr()
        }
        by_value(&write)
    }
    #[cfg(not(target_arch = "x86_64"))]
    build_in_place(write)
}
