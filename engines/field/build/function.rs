//! Kernels that are whole functions of the System V convention.
//!
//! They read operands where they lie and write straight to the caller's result, which matters for
//! values too large for registers.

use crate::assembler::{LIMB_COUNTS, emit};

/// Where the arguments are once `rdx` has been cleared for `mulx`.
const ARGUMENTS: [&str; 4] = ["rdi", "rsi", "rax", "rcx"];
const SCRATCH: [&str; 4] = ["r8", "r9", "r10", "r11"];
const PRESERVED: [&str; 6] = ["rbx", "rbp", "r12", "r13", "r14", "r15"];

/// The first argument is where the result goes.
pub(crate) const RESULT: usize = 0;

/// One operation, for any limb count.
pub(crate) struct Routine {
    pub(crate) name: &'static str,
    /// Its parameters in Rust.
    pub(crate) parameters: &'static [&'static str],
    /// Above this many limbs no assembly is generated, and the portable Rust version runs.
    pub(crate) max_limbs: usize,
    pub(crate) body: fn(&mut Function),
}

/// The instructions so far.
pub(crate) struct Function {
    pub(crate) lines: Vec<String>,
    pub(crate) limbs: usize,
    arguments: usize,
    /// The arguments that were moved to the stack.
    spilled: Vec<usize>,
    pushed: Vec<&'static str>,
    /// The bytes reserved on the stack: the spilled arguments, then working memory.
    reserved: usize,
}

/// Consecutive limbs in memory.
#[derive(Clone, Copy)]
pub(crate) struct Memory(&'static str, usize);

impl Memory {
    pub(crate) fn limb(self, index: usize) -> String {
        format!("qword ptr [{} + {}]", self.0, 8 * (self.1 + index))
    }

    pub(crate) fn skip(self, limbs: usize) -> Self {
        Self(self.0, self.1 + limbs)
    }
}

impl Function {
    /// Gives `count` registers beside `rdx`, and `words` of memory. If registers run short, the
    /// arguments in `spillable` move to the stack, in that order.
    pub(crate) fn enter(
        &mut self,
        count: usize,
        words: usize,
        spillable: &[usize],
    ) -> (Vec<&'static str>, Memory) {
        let mut free = [&ARGUMENTS[self.arguments..], &SCRATCH].concat();
        self.pushed = PRESERVED.into_iter().take(count.saturating_sub(free.len())).collect();
        free.extend(&self.pushed);
        self.spilled = spillable[..count.saturating_sub(free.len())].to_vec();
        self.reserved = 8 * (self.spilled.len() + words);
        emit!(self, "mov rax, rdx");
        self.lines.extend(self.pushed.iter().map(|register| format!("push {register}")));
        self.adjust_stack("sub");
        for (slot, argument) in self.spilled.clone().into_iter().enumerate() {
            let (home, register) = (Memory("rsp", 0).limb(slot), ARGUMENTS[argument]);
            emit!(self, "mov {home}, {register}");
            free.push(register);
        }
        free.truncate(count);
        (free, Memory("rsp", self.spilled.len()))
    }

    /// Whether the argument has lost its register.
    pub(crate) fn is_spilled(&self, argument: usize) -> bool {
        self.spilled.contains(&argument)
    }

    /// What an argument points to. A spilled one is fetched into `rdx`.
    pub(crate) fn pointer(&mut self, argument: usize) -> Memory {
        Memory(self.value(argument), 0)
    }

    /// The register that holds an argument. A spilled one is fetched into `rdx`.
    pub(crate) fn value(&mut self, argument: usize) -> &'static str {
        let Some(slot) = self.spilled.iter().position(|spilled| *spilled == argument) else {
            return ARGUMENTS[argument];
        };
        let home = Memory("rsp", 0).limb(slot);
        emit!(self, "mov rdx, {home}");
        "rdx"
    }

    /// Applies one instruction to the first register and limb, and another to each further pair.
    pub(crate) fn chain(&mut self, names: [&str; 2], registers: &[&str], memory: Memory) {
        for (index, register) in registers.iter().enumerate() {
            let (name, operand) = (names[index.min(1)], memory.limb(index));
            emit!(self, "{name} {register}, {operand}");
        }
    }

    pub(crate) fn store(&mut self, memory: Memory, registers: &[&str]) {
        for (index, register) in registers.iter().enumerate() {
            let place = memory.limb(index);
            emit!(self, "mov {place}, {register}");
        }
    }

    fn leave(&mut self) {
        self.adjust_stack("add");
        self.lines.extend(self.pushed.iter().rev().map(|register| format!("pop {register}")));
        emit!(self, "ret");
    }

    fn adjust_stack(&mut self, name: &str) {
        if let bytes @ 1.. = self.reserved {
            emit!(self, "{name} rsp, {bytes}");
        }
    }
}

impl Routine {
    /// A safe function, which jumps to the portable one of its name unless ADX is active.
    pub(crate) fn to_rust(&self) -> String {
        let name = self.name;
        let parameters = self.parameters.join(", ");
        let names: Vec<_> = self.parameters.iter().filter_map(|p| p.split(':').next()).collect();
        let bodies: String =
            (*LIMB_COUNTS.start()..=self.max_limbs).map(|n| self.assemble(n)).collect();
        format!(
            r#"#[unsafe(naked)]
            pub(crate) extern "sysv64" fn {name}<const N: usize>({parameters}) {{
                extern "sysv64" fn fallback<const N: usize>({parameters}) {{
                    // This may be the first kernel to run, and the backend still to be detected.
                    crate::has_adx();
                    portable::{name}({names});
                }}
                core::arch::naked_asm!(
                    "cmp byte ptr [rip + {{active}}], {{adx}}", "jb {{fallback}}", {bodies}
                    "jmp {{fallback}}", {words},
                    active = sym crate::backend::ACTIVE, adx = const crate::Backend::Adx as u8,
                    fallback = sym fallback::<N>, n = const N,
                )
            }}
            "#,
            names = names.join(", "),
            words = crate::row::WORDS,
        )
    }

    fn assemble(&self, limbs: usize) -> String {
        let (spilled, pushed) = (Vec::new(), Vec::new());
        let (lines, arguments) = (vec![format!(".if {{n}} == {limbs}")], self.parameters.len());
        let mut function = Function { lines, limbs, arguments, spilled, pushed, reserved: 0 };
        (self.body)(&mut function);
        function.leave();
        format!("{:?},\n", function.lines.join("\n") + "\n.endif")
    }
}
