//! Arithmetic modulo p = 2²⁵⁵ − c on x86-64. Operands and results are any 256-bit integers.
//!
//! Every block is straight-line code that touches only its declared registers and the flags.
//! Products run two carry chains at once, ADCX on the carry flag and ADOX on the overflow flag,
//! where the CPU has them. Those blocks are not marked `pure`, which might let the compiler move
//! one above the test for ADX.

use core::arch::asm;

use super::{Limbs, portable};
use crate::backend::{has_adx, is_known_to_have_adx};
use crate::mask::opaque;

/// Adds a·`$r4` to the limbs `$r0` to `$r3`, and sets `$r4` to what overflows them. Both flags must
/// be clear, and are left so.
#[rustfmt::skip]
macro_rules! row {
    ($r0:literal $r1:literal $r2:literal $r3:literal $r4:literal) => { concat!(
        "mov rdx, ", $r4,
        "\n mulx ", $r4, ", {lo}, {r0} \n adox ", $r0, ", {lo} \n adcx ", $r1, ", ", $r4,
        "\n mulx ", $r4, ", {lo}, {a1} \n adox ", $r1, ", {lo} \n adcx ", $r2, ", ", $r4,
        "\n mulx ", $r4, ", {lo}, {a2} \n adox ", $r2, ", {lo} \n adcx ", $r3, ", ", $r4,
        "\n mulx ", $r4, ", {lo}, {a3} \n adox ", $r3, ", {lo}",
        "\n mov edx, 0 \n adcx ", $r4, ", rdx \n adox ", $r4, ", rdx",
    )};
}

/// Reduces the limbs r0 to r7 into r0 to r3. The upper four are multiplied by 2c ≡ 2²⁵⁶; the low
/// words of those products are added at once, and the high ones along with the fold.
macro_rules! reduce {
    () => {
        concat!(
            "mov edx, 2 * {c}
             mulx {r4}, {lo}, {r4}
             add {r0}, {lo}
             mulx {r5}, {lo}, {r5}
             adc {r1}, {lo}
             mulx {r6}, {lo}, {r6}
             adc {r2}, {lo}
             mulx {r7}, {lo}, {r7}
             adc {r3}, {lo}
             adc {r7}, 0",
            fold!()
        )
    };
}

/// Folds bit 255 and the small limb r7 into the low limbs, using 2²⁵⁵ ≡ c. That leaves room in r3
/// for the small words r4 to r6, which belong to r1 to r3.
macro_rules! fold {
    () => {
        "
         add {r3}, {r3}
         adc {r7}, {r7}
         shr {r3}, 1
         imul {r7}, {r7}, {c}
         add {r0}, {r7}
         adc {r1}, {r4}
         adc {r2}, {r5}
         adc {r3}, {r6}"
    };
}

/// a·b. The limbs of b start in rdx and in r5 to r7. r0 holds the lowest limb of a until the last
/// row; meanwhile the product's lowest limb waits in a vector register, because only thirteen
/// general registers are sure to be free.
#[inline(always)]
pub(super) fn mul<const C: u64>(a: &Limbs, b: &Limbs) -> Limbs {
    if !is_known_to_have_adx() {
        return by_limbs(mul_without_adx::<C>(a[0], a[1], a[2], a[3], b[0], b[1], b[2], b[3]));
    }
    let (r0, r1, r2, r3);
    // SAFETY: the CPU has MULX and ADX; the rest is in this module's header.
    unsafe {
        asm!(
            "mulx {r1}, {lo}, {r0}
             movq {lowest}, {lo}
             mulx {r2}, {lo}, {a1}
             add {r1}, {lo}
             mulx {r3}, {lo}, {a2}
             adc {r2}, {lo}
             mulx {r4}, {lo}, {a3}
             adc {r3}, {lo}
             adc {r4}, 0
             xor {lo:e}, {lo:e}",
            row!("{r1}" "{r2}" "{r3}" "{r4}" "{r5}"),
            row!("{r2}" "{r3}" "{r4}" "{r5}" "{r6}"),
            row!("{r3}" "{r4}" "{r5}" "{r6}" "{r7}"),
            "movq {r0}, {lowest}",
            reduce!(),
            c = const C,
            r0 = inout(reg) a[0] => r0, a1 = in(reg) a[1], a2 = in(reg) a[2], a3 = in(reg) a[3],
            r1 = out(reg) r1, r2 = out(reg) r2, r3 = out(reg) r3, r4 = out(reg) _,
            r5 = inout(reg) b[1] => _, r6 = inout(reg) b[2] => _, r7 = inout(reg) b[3] => _,
            lo = out(reg) _, lowest = out(xmm_reg) _, inout("rdx") b[0] => _,
            options(nomem, nostack),
        );
    }
    [r0, r1, r2, r3]
}

/// a². The six products of distinct limbs are doubled on one chain while the other adds the four
/// squares. r0 and r7 start as the outer limbs of a; `hi` and `a2` are the inner ones.
#[inline(always)]
pub(super) fn square<const C: u64>(a: &Limbs) -> Limbs {
    if !is_known_to_have_adx() {
        return by_limbs(square_without_adx::<C>(a[0], a[1], a[2], a[3]));
    }
    let (r0, r1, r2, r3);
    // SAFETY: the CPU has MULX and ADX; the rest is in this module's header.
    unsafe {
        asm!(
            "mov rdx, {r0}
             xor {r1:e}, {r1:e}
             mulx {r2}, {r1}, {hi}
             mulx {r3}, {lo}, {a2}
             adcx {r2}, {lo}
             mulx {r4}, {lo}, {r7}
             adcx {r3}, {lo}
             mov rdx, {hi}
             mulx {r5}, {lo}, {a2}
             adox {r3}, {lo}
             adox {r4}, {r5}
             mulx {r5}, {lo}, {r7}
             adcx {r4}, {lo}
             mov rdx, {a2}
             mulx {r6}, {lo}, {r7}
             mov edx, 0
             adox {r5}, {lo}
             adcx {r5}, rdx
             adox {r6}, rdx
             adcx {r6}, rdx

             xor edx, edx
             mov rdx, {r0}
             mulx {lo}, {r0}, rdx
             adcx {r1}, {r1}
             adox {r1}, {lo}
             mov rdx, {hi}
             mulx {hi}, {lo}, rdx
             adcx {r2}, {r2}
             adox {r2}, {lo}
             adcx {r3}, {r3}
             adox {r3}, {hi}
             mov rdx, {a2}
             mulx {hi}, {lo}, rdx
             adcx {r4}, {r4}
             adox {r4}, {lo}
             adcx {r5}, {r5}
             adox {r5}, {hi}
             mov rdx, {r7}
             mulx {r7}, {lo}, rdx
             mov edx, 0
             adcx {r6}, {r6}
             adox {r6}, {lo}
             adcx {r7}, rdx
             adox {r7}, rdx",
            reduce!(),
            c = const C,
            r0 = inout(reg) a[0] => r0, hi = inout(reg) a[1] => _,
            a2 = inout(reg) a[2] => _, r7 = inout(reg) a[3] => _,
            r1 = out(reg) r1, r2 = out(reg) r2, r3 = out(reg) r3,
            r4 = out(reg) _, r5 = out(reg) _, r6 = out(reg) _, lo = out(reg) _, out("rdx") _,
            options(nomem, nostack),
        );
    }
    [r0, r1, r2, r3]
}

/// a·k, for k below 2³².
#[inline(always)]
pub(super) fn scale<const C: u64>(a: &Limbs, k: u64) -> Limbs {
    if !is_known_to_have_adx() {
        return by_limbs(scale_without_adx::<C>(a[0], a[1], a[2], a[3], k));
    }
    let [mut r0, mut r1, mut r2, mut r3] = *a;
    // SAFETY: the CPU has MULX; the rest is in this module's header.
    unsafe {
        asm!(
            "mulx {r7}, {r3}, {r3}
             mulx {r4}, {r0}, {r0}
             mulx {r5}, {r1}, {r1}
             mulx {r6}, {r2}, {r2}",
            fold!(),
            c = const C, in("rdx") k,
            r0 = inout(reg) r0, r1 = inout(reg) r1, r2 = inout(reg) r2, r3 = inout(reg) r3,
            r4 = out(reg) _, r5 = out(reg) _, r6 = out(reg) _, r7 = out(reg) _,
            options(nomem, nostack),
        );
    }
    [r0, r1, r2, r3]
}

/// Defines addition or subtraction. A carry out is worth 2²⁵⁶ ≡ 2c, which is put back in; should
/// that carry again, the lowest limb is left with room for the second 2c.
macro_rules! linear {
    ($(#[$doc:meta])* $name:ident: $first:literal $next:literal) => {
        $(#[$doc])*
        #[inline(always)]
        pub(super) fn $name<const C: u64>(a: &Limbs, b: &Limbs) -> Limbs {
            let [mut r0, mut r1, mut r2, mut r3] = *a;
            // SAFETY: every x86-64 CPU has these instructions; the rest is in this module's header.
            unsafe {
                asm!(
                    concat!($first, " {r0}, {t}"),
                    concat!($next, " {r1}, {b1}"),
                    concat!($next, " {r2}, {b2}"),
                    concat!($next, " {r3}, {b3}"),
                    "sbb {t}, {t}",
                    "and {t:e}, 2 * {c}",
                    concat!($first, " {r0}, {t}"),
                    concat!($next, " {r1}, 0"),
                    concat!($next, " {r2}, 0"),
                    concat!($next, " {r3}, 0"),
                    "sbb {t}, {t}",
                    "and {t:e}, 2 * {c}",
                    concat!($first, " {r0}, {t}"),
                    c = const C,
                    r0 = inout(reg) r0, r1 = inout(reg) r1, r2 = inout(reg) r2, r3 = inout(reg) r3,
                    t = inout(reg) b[0] => _, b1 = in(reg) b[1], b2 = in(reg) b[2], b3 = in(reg) b[3],
                    options(pure, nomem, nostack),
                );
            }
            [r0, r1, r2, r3]
        }
    };
}

linear!(
    /// a + b.
    add: "add" "adc"
);
linear!(
    /// a − b.
    sub: "sub" "sbb"
);

/// a/2: shifts, and adds (p + 1)/2 = 2²⁵⁴ − (c − 1)/2 if a was odd. `top` is then −2⁶².
#[inline(always)]
pub(super) fn halve<const C: u64>(a: &Limbs) -> Limbs {
    let [mut r0, mut r1, mut r2, mut r3] = *a;
    // SAFETY: every x86-64 CPU has these instructions; the rest is in this module's header.
    unsafe {
        asm!(
            "shr {r3}, 1
             rcr {r2}, 1
             rcr {r1}, 1
             rcr {r0}, 1
             sbb {odd}, {odd}
             mov {top}, {odd}
             shl {top}, 62
             sub {r3}, {top}
             and {odd:e}, {c} >> 1
             sub {r0}, {odd}
             sbb {r1}, 0
             sbb {r2}, 0
             sbb {r3}, 0",
            c = const C, odd = out(reg) _, top = out(reg) _,
            r0 = inout(reg) r0, r1 = inout(reg) r1, r2 = inout(reg) r2, r3 = inout(reg) r3,
            options(pure, nomem, nostack),
        );
    }
    [r0, r1, r2, r3]
}

/// Moves a result from memory to registers, where the fast path has its own.
#[inline(always)]
fn by_limbs([a, b, c, d]: Limbs) -> Limbs {
    [opaque(a), opaque(b), opaque(c), opaque(d)]
}

// These stay out of line and take limbs one by one, so that they cost the fast path no registers
// and no stores. The first product of a process also comes here, and triggers the detection of the
// CPU.

#[cold]
#[inline(never)]
#[allow(clippy::too_many_arguments)]
#[rustfmt::skip]
fn mul_without_adx<const C: u64>(a0: u64, a1: u64, a2: u64, a3: u64, b0: u64, b1: u64, b2: u64, b3: u64) -> Limbs {
    has_adx();
    portable::mul::<C>(&[a0, a1, a2, a3], &[b0, b1, b2, b3])
}

#[cold]
#[inline(never)]
fn square_without_adx<const C: u64>(a0: u64, a1: u64, a2: u64, a3: u64) -> Limbs {
    has_adx();
    portable::square::<C>(&[a0, a1, a2, a3])
}

#[cold]
#[inline(never)]
fn scale_without_adx<const C: u64>(a0: u64, a1: u64, a2: u64, a3: u64, k: u64) -> Limbs {
    portable::scale::<C>(&[a0, a1, a2, a3], k)
}
