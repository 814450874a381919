//! Registers and memory for a kernel, and its wrapping as inline assembly.
//!
//! A kernel works on a *frame* of slots, each one integer of n limbs, and on an accumulator of n
//! registers. With `top`, `low` and `rdx` that makes n + 3 registers, all fifteen at n = 12. So
//! where no room is left for pointers, the frame and the modulus are copied to the stack.

use std::fmt::Write;
use std::ops::RangeInclusive;

pub(crate) const LIMB_COUNTS: RangeInclusive<usize> = 4..=12;

/// Every register but `rdx` and `rsp`. Inline assembly must save the last two itself.
pub(crate) const REGISTERS: [&str; 14] = [
    "r8", "r9", "r10", "r11", "rcx", "rsi", "rdi", "rax", "r12", "r13", "r14", "r15", "rbx", "rbp",
];
const NAMEABLE: usize = 12;

/// Appends formatted instructions.
macro_rules! emit {
    ($asm:expr, $($line:literal),+ $(,)?) => {{ $($asm.lines.push(format!($line));)+ }};
}
pub(crate) use emit;

/// One operation, for any limb count.
pub(crate) struct Kernel {
    pub(crate) name: &'static str,
    /// The slots that the caller fills. They come first.
    pub(crate) inputs: usize,
    /// The size of the frame.
    pub(crate) slots: usize,
    pub(crate) body: fn(&mut Assembler),
}

/// The instructions so far, and what each register holds.
pub(crate) struct Assembler {
    pub(crate) lines: Vec<String>,
    pub(crate) limbs: usize,
    /// The accumulator, lowest limb first.
    pub(crate) t: Vec<&'static str>,
    /// The limb above the accumulator, and scratch while there is none.
    pub(crate) top: &'static str,
    /// Scratch.
    pub(crate) low: &'static str,
    /// The registers that stand for slot 0, if it is not in memory.
    pub(crate) first_slot: &'static [&'static str],
    frame: &'static str,
    modulus: (&'static str, usize),
}

impl Assembler {
    /// Takes the first n + 2 registers. The modulus is so many words past its register.
    pub(crate) fn new(n: usize, frame: &'static str, modulus: (&'static str, usize)) -> Self {
        // Start rotated, so that the n shifts of a body leave the result in the first n registers.
        let mut t = REGISTERS[..=n].to_vec();
        t.rotate_right(n);
        let (top, low) = (t.remove(n), REGISTERS[n + 1]);
        Self { lines: Vec::new(), limbs: n, t, top, low, first_slot: &[], frame, modulus }
    }

    pub(crate) fn run(&mut self, kernel: &Kernel) {
        (kernel.body)(self);
        assert_eq!(self.t, REGISTERS[..self.limbs], "{} must shift once per limb", kernel.name);
    }

    /// A limb of the frame, as an operand. Limbs past a slot's end continue into the next.
    pub(crate) fn slot(&self, slot: usize, limb: usize) -> String {
        let word = slot * self.limbs + limb;
        self.first_slot.get(word).map_or_else(|| address(self.frame, word), |&name| name.into())
    }

    /// The address of a limb of p. Limb n is −1/p mod 2⁶⁴.
    pub(crate) fn modulus(&self, limb: usize) -> String {
        address(self.modulus.0, self.modulus.1 + limb)
    }

    /// Drops the accumulator's lowest limb and takes in `top`, by renaming registers.
    pub(crate) fn shift(&mut self) {
        self.t.push(self.top);
        self.top = self.t.remove(0);
    }

    fn copy(&mut self, to: (&str, usize), from: (&str, usize), words: usize) {
        for word in 0..words {
            let (to, from) = (address(to.0, to.1 + word), address(from.0, from.1 + word));
            let low = self.low;
            emit!(self, "mov {low}, {from}", "mov {to}, {low}");
        }
    }
}

fn address(base: &str, word: usize) -> String {
    format!("qword ptr [{base} + {}]", 8 * word)
}

impl Kernel {
    /// `unsafe fn name<N>(frame, modulus) -> [u64; N]`, which returns the accumulator. Its caller
    /// must know that the processor has ADX and BMI2, and must have written the input slots.
    pub(crate) fn to_rust(&self) -> String {
        let arms: String = LIMB_COUNTS.map(|n| format!("{n} => {},\n", self.assemble(n))).collect();
        format!(
            "#[inline(always)]
            pub(super) unsafe fn {name}<const N: usize>(
                frame: &mut Frame<N, {slots}>,
                modulus: &Montgomery<N>,
            ) -> [u64; N] {{
                let (frame, modulus) = (core::ptr::from_mut(frame), core::ptr::from_ref(modulus));
                let mut t = [0; 12];
                // SAFETY: the code stays within the frame, the modulus and the stack space that it
                // reserves, and declares or restores each register. The caller vouches for ADX.
                unsafe {{ match N {{ {arms} _ => unreachable!() }} }}
                core::array::from_fn(|limb| t[limb])
            }}\n",
            name = self.name,
            slots = self.slots,
        )
    }

    fn assemble(&self, n: usize) -> String {
        let on_stack = n + 4 > REGISTERS.len();
        let used = &REGISTERS[..if on_stack { n + 2 } else { n + 4 }];
        let (named, saved) = used.split_at(used.len().min(NAMEABLE));

        let frame_words = self.slots * n;
        let mut asm = match on_stack {
            true => Assembler::new(n, "rsp", ("rsp", frame_words)),
            false => Assembler::new(n, used[n + 2], (used[n + 3], 0)),
        };

        saved.iter().for_each(|register| emit!(asm, "push {register}"));
        let mut pointers = [asm.frame, asm.modulus.0];
        let reserved = 8 * (frame_words + n + 1);
        if on_stack {
            pointers = [used[0], used[1]];
            emit!(asm, "sub rsp, {reserved}");
            asm.copy(("rsp", 0), (pointers[0], 0), self.inputs * n);
            asm.copy(asm.modulus, (pointers[1], 0), n + 1);
        }
        for (pointer, stand_in) in pointers.iter_mut().zip(used) {
            if saved.contains(pointer) {
                emit!(asm, "mov {pointer}, {stand_in}");
                *pointer = stand_in;
            }
        }

        asm.run(self);

        if on_stack {
            emit!(asm, "add rsp, {reserved}");
        }
        saved.iter().rev().for_each(|register| emit!(asm, "pop {register}"));

        let mut source = String::from("core::arch::asm!(\n");
        asm.lines.iter().for_each(|line| writeln!(source, "{line:?},").unwrap());
        writeln!(source, "{},", crate::row::WORDS).unwrap();
        writeln!(source, "in({:?}) frame, in({:?}) modulus,", pointers[0], pointers[1]).unwrap();
        for (index, register) in named.iter().enumerate() {
            let place = if index < n { format!("t[{index}]") } else { "_".into() };
            writeln!(source, "lateout({register:?}) {place},").unwrap();
        }
        source + "lateout(\"rdx\") _)"
    }
}
