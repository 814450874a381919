//! Montgomery arithmetic by rows.
//!
//! With R = 2^(64n) and p < R/2, the accumulator stays below 2p after every reduction row, so it
//! never needs more than n limbs between rows.

use crate::assembler::{Assembler, Kernel, emit};
use crate::row::{self, ZERO};

/// The first two kernels also get a version that takes its operands in registers.
pub(crate) const KERNELS: [Kernel; 4] = [
    Kernel { name: "mul", inputs: 2, slots: 2, body: mul },
    Kernel { name: "square", inputs: 1, slots: 3, body: square },
    Kernel { name: "dot", inputs: 4, slots: 5, body: dot },
    Kernel { name: "reduce", inputs: 2, slots: 2, body: reduce },
];

/// Slot 0 · slot 1 / R mod p.
fn mul(asm: &mut Assembler) {
    for limb in 0..asm.limbs {
        product_row(asm, 0, limb, None);
        reduction_row(asm, true);
    }
    subtract_modulus_once(asm, 0);
}

/// (Slot 0 · slot 1 + slot 2 · slot 3) / R mod p, for p < R/4.
fn dot(asm: &mut Assembler) {
    for limb in 0..asm.limbs {
        product_row(asm, 0, limb, None);
        let (spill, top) = (asm.slot(4, 0), asm.top);
        emit!(asm, "mov {spill}, {top}");
        product_row(asm, 2, limb, Some(&spill));
        reduction_row(asm, true);
    }
    subtract_modulus_once(asm, 0);
}

/// (Slot 0 + slot 1 · R) / R mod p.
fn reduce(asm: &mut Assembler) {
    each_limb(asm, ["mov", "mov"], |asm, limb| asm.slot(0, limb));
    reduce_under(asm, 1);
}

/// Slot 0 squared / R mod p, computing each cross product once.
fn square(asm: &mut Assembler) {
    let (n, low) = (asm.limbs, asm.low);
    // Limb k of the cross products lives in a register until it is final, then in slots 1 and 2.
    let ring: Vec<&str> = asm.t.iter().copied().chain([asm.top]).collect();
    let at = |k: usize| ring[k % ring.len()];
    for i in 0..n - 1 {
        let (multiplier, top) = (asm.slot(0, i), at(i + n));
        emit!(asm, "mov rdx, {multiplier}", "xor {low}, {low}");
        for j in i + 1..n {
            let (operand, this, next) = (asm.slot(0, j), at(i + j), at(i + j + 1));
            match (i, j) {
                (0, 1) => emit!(asm, "mulx {next}, {this}, {operand}"),
                (0, _) => emit!(asm, "mulx {next}, {low}, {operand}", "adox {this}, {low}"),
                _ => {
                    let next = (j < n - 1).then_some(next);
                    asm.lines.extend(row::step(&operand, [low, top], Some(this), next));
                }
            }
        }
        emit!(asm, "adcx {top}, {ZERO}", "adox {top}, {ZERO}");
        for k in [2 * i + 1, 2 * i + 2] {
            let (done, register) = (asm.slot(1, k), at(k));
            emit!(asm, "mov {done}, {register}");
        }
    }
    // Double them and add the squares: the low half into the accumulator, the high half in place.
    emit!(asm, "xor {low}, {low}");
    for i in 0..n {
        let place = |k: usize, spare: &'static str| asm.t.get(k).copied().unwrap_or(spare);
        let (operand, even, odd) = (asm.slot(0, i), place(2 * i, low), place(2 * i + 1, asm.top));
        emit!(asm, "mov rdx, {operand}", "mulx {odd}, {even}, rdx");
        for (k, register) in [(2 * i, even), (2 * i + 1, odd)] {
            let cross = asm.slot(1, k);
            if k == 2 * n - 1 {
                emit!(asm, "adcx {register}, {ZERO}", "adox {register}, {ZERO}");
            } else if k > 0 {
                emit!(asm, "adcx {register}, {cross}", "adox {register}, {cross}");
            }
            if k >= n {
                emit!(asm, "mov {cross}, {register}");
            }
        }
    }
    reduce_under(asm, 2);
}

/// Reduces the integer whose low half is the accumulator and whose high half is in a slot.
fn reduce_under(asm: &mut Assembler, high: usize) {
    (0..asm.limbs).for_each(|_| reduction_row(asm, false));
    each_limb(asm, ["add", "adc"], |asm, limb| asm.slot(high, limb));
    subtract_modulus_once(asm, 0);
}

/// (`top`, accumulator) += the slot `factor` · one limb of the slot after it. `top` counts as zero
/// unless it was spilled, and the first row of a product ignores the accumulator too.
fn product_row(asm: &mut Assembler, factor: usize, limb: usize, spilled_top: Option<&str>) {
    let (n, low, top) = (asm.limbs, asm.low, asm.top);
    let multiplier = asm.slot(factor + 1, limb);
    let is_first = limb == 0 && spilled_top.is_none();
    emit!(asm, "mov rdx, {multiplier}", "xor {low}, {low}");
    for j in 0..n {
        let (operand, this) = (asm.slot(factor, j), asm.t[j]);
        let next = asm.t.get(j + 1).copied().unwrap_or(top);
        match (is_first, j) {
            (true, 0) => emit!(asm, "mulx {next}, {this}, {operand}"),
            (true, _) => emit!(asm, "mulx {next}, {low}, {operand}", "adox {this}, {low}"),
            _ => {
                let next = (j < n - 1).then_some(next);
                asm.lines.extend(row::step(&operand, [low, top], Some(this), next));
            }
        }
    }
    emit!(asm, "adox {top}, {ZERO}");
    if !is_first {
        let addend = spilled_top.unwrap_or(ZERO);
        emit!(asm, "adcx {top}, {addend}");
    }
}

/// Adds the multiple of p that clears the accumulator's lowest limb, and shifts that limb out.
fn reduction_row(asm: &mut Assembler, has_top: bool) {
    let (n, low, top, lowest) = (asm.limbs, asm.low, asm.top, asm.t[0]);
    asm.lines.extend(row::start_reduction(
        lowest,
        &asm.modulus(n),
        if has_top { low } else { top },
    ));
    for j in 0..n {
        let (operand, this) = (asm.modulus(j), asm.t[j]);
        let next = asm.t.get(j + 1).copied().unwrap_or(top);
        asm.lines.extend(row::step(&operand, [low, lowest], (j > 0).then_some(this), Some(next)));
    }
    emit!(asm, "adox {top}, {ZERO}");
    asm.shift();
}

/// Brings an accumulator below 2p to below p, using a slot as scratch.
fn subtract_modulus_once(asm: &mut Assembler, scratch: usize) {
    for limb in 0..asm.limbs {
        let (copy, register) = (asm.slot(scratch, limb), asm.t[limb]);
        emit!(asm, "mov {copy}, {register}");
    }
    each_limb(asm, ["sub", "sbb"], Assembler::modulus);
    each_limb(asm, ["cmovc", "cmovc"], |asm, limb| asm.slot(scratch, limb));
}

/// Applies one instruction to the accumulator's lowest limb, and another to each further one.
fn each_limb(asm: &mut Assembler, names: [&str; 2], operand: impl Fn(&Assembler, usize) -> String) {
    for limb in 0..asm.limbs {
        let (name, register, operand) = (names[limb.min(1)], asm.t[limb], operand(asm, limb));
        emit!(asm, "{name} {register}, {operand}");
    }
}
