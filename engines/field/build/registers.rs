//! Four-limb kernels with a calling convention of their own. At that size, moving operands through
//! memory would cost a fifth as much as the product.
//!
//! The first operand comes in `OPERAND`, the second in the accumulator's registers, and the modulus
//! by a pointer. The result is left in the accumulator.

use crate::assembler::{Assembler, Kernel, REGISTERS, emit};
use crate::row::WORDS;

const LIMBS: usize = 4;
const OPERAND: [&str; LIMBS] = ["r12", "r13", "r14", "r15"];

/// `fn name_in_registers(operands, modulus) -> [u64; 4]`, on the active backend.
pub(crate) fn to_rust(kernel: &Kernel) -> String {
    let Kernel { name, inputs, slots, .. } = kernel;
    let bindings: String = (0..LIMBS)
        .map(|limb| {
            let (first, result) = (OPERAND[limb], REGISTERS[limb]);
            let second = match inputs {
                1 => format!("out({result:?})"),
                _ => format!("inout({result:?}) operands[1][{limb}] =>"),
            };
            format!("inout({first:?}) operands[0][{limb}] => _, {second} t[{limb}],\n")
        })
        .collect();
    format!(
        r#"#[inline(always)]
        pub(super) fn {name}_in_registers<const N: usize>(
            operands: [[u64; N]; {inputs}],
            modulus: &Montgomery<N>,
        ) -> [u64; N] {{
            unsafe extern "sysv64" fn fallback(frame: &mut Frame<{LIMBS}, {slots}>, m: &Montgomery<{LIMBS}>) {{
                // This may be the first kernel to run, and the backend still to be detected.
                crate::has_adx();
                // SAFETY: `kernel` wrote the operands.
                frame.0[0] = unsafe {{ portable::{name}(frame, m) }}.map(MaybeUninit::new);
            }}
            #[unsafe(naked)]
            unsafe extern "sysv64" fn kernel() {{
                core::arch::naked_asm!(
                    {body:?}, {WORDS}, fallback = sym fallback,
                    active = sym crate::backend::ACTIVE, adx = const crate::Backend::Adx as u8,
                )
            }}
            assert!(N == {LIMBS});
            let mut t = [0; N];
            // SAFETY: the kernel checks the backend before its first ADX or BMI2 instruction, and
            // touches only the modulus, the stack that it reserves and the declared registers. The
            // fallback may also write the backend and the tally, so this is not `readonly`. Nor is
            // it `nostack`, so the stack is aligned for a call and its red zone is not in use.
            unsafe {{
                core::arch::asm!(
                    "call {{kernel}}", kernel = sym kernel, {bindings}
                    in("rdi") modulus, clobber_abi("sysv64"),
                );
            }}
            t
        }}
        "#,
        body = assemble(kernel),
    )
}

fn assemble(kernel: &Kernel) -> String {
    let mut asm = Assembler::new(LIMBS, "rsp", ("rdi", 0));
    // One word more keeps the stack aligned for the fallback.
    let reserved = 8 * (kernel.slots * LIMBS + 1);
    let store = |asm: &mut Assembler, slot: usize, registers: &[&str]| {
        for (limb, register) in registers[..LIMBS].iter().enumerate() {
            let place = asm.slot(slot, limb);
            emit!(asm, "mov {place}, {register}");
        }
    };
    emit!(asm, "sub rsp, {reserved}");
    if kernel.inputs == 2 {
        store(&mut asm, 1, &REGISTERS);
    }
    emit!(asm, "cmp byte ptr [rip + {{active}}], {{adx}}", "jb 2f");
    asm.first_slot = &OPERAND;
    asm.run(kernel);
    asm.first_slot = &[];
    emit!(asm, "add rsp, {reserved}", "ret", "2:");

    store(&mut asm, 0, &OPERAND);
    emit!(asm, "mov rsi, rdi", "mov rdi, rsp", "call {{fallback}}");
    for (limb, register) in REGISTERS[..LIMBS].iter().enumerate() {
        let place = asm.slot(0, limb);
        emit!(asm, "mov {register}, {place}");
    }
    emit!(asm, "add rsp, {reserved}", "ret");
    asm.lines.join("\n")
}
