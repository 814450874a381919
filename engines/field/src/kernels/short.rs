//! Addition and subtraction modulo a prime of four limbs, inline and in registers.
//!
//! Conditional moves take two thirds of the instructions that masks do. They are written in
//! assembly because the compiler might turn its own into branches.

use core::arch::asm;

/// Defines a ± b mod p. It computes the result both with and without the correction ∓p, and the
/// conditional move `$keep` picks the uncorrected one by the carry flag.
macro_rules! modular {
    ($name:ident: $first:literal $next:literal, $undo:literal $undo_next:literal, $keep:literal) => {
        #[inline(always)]
        pub(super) fn $name<const N: usize>(mut a: [u64; N], b: [u64; N], p: &[u64; N]) -> [u64; N] {
            assert!(N == 4);
            // SAFETY: every x86-64 processor has these instructions. They read the four limbs of p,
            // and change only the declared registers and the flags.
            unsafe {
                asm!(
                    concat!($first, " {a0}, {b0}"),
                    concat!($next, " {a1}, {b1}"),
                    concat!($next, " {a2}, {b2}"),
                    concat!($next, " {a3}, {b3}"),
                    "mov {b0}, {a0}", "mov {b1}, {a1}", "mov {b2}, {a2}", "mov {b3}, {a3}",
                    concat!($undo, " {a0}, [{p}]"),
                    concat!($undo_next, " {a1}, [{p} + 8]"),
                    concat!($undo_next, " {a2}, [{p} + 16]"),
                    concat!($undo_next, " {a3}, [{p} + 24]"),
                    concat!($keep, " {a0}, {b0}"),
                    concat!($keep, " {a1}, {b1}"),
                    concat!($keep, " {a2}, {b2}"),
                    concat!($keep, " {a3}, {b3}"),
                    a0 = inout(reg) a[0], a1 = inout(reg) a[1],
                    a2 = inout(reg) a[2], a3 = inout(reg) a[3],
                    b0 = inout(reg) b[0] => _, b1 = inout(reg) b[1] => _,
                    b2 = inout(reg) b[2] => _, b3 = inout(reg) b[3] => _,
                    p = in(reg) p, options(pure, readonly, nostack),
                );
            }
            a
        }
    };
}

modular!(add: "add" "adc", "sub" "sbb", "cmovc");
modular!(sub: "sub" "sbb", "add" "adc", "cmovnc");
