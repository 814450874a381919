//! Following a copy of this program with `ptrace`.

use std::collections::HashMap;
use std::process::Command;

use iced_x86::{Decoder, InstructionInfoFactory, Mnemonic, Register, UsedMemory};
use nix::libc::user_regs_struct;
use nix::sys::personality::{self, Persona};
use nix::sys::ptrace;
use nix::sys::signal::{Signal, raise};
use nix::sys::wait::{WaitStatus, waitpid};
use nix::unistd::Pid;

/// What an observer of the processor's caches and branches could have seen.
#[derive(PartialEq)]
pub(crate) struct Trace {
    pub(crate) instructions: u64,
    /// Whether any of them was a multiply-add of IFMA.
    pub(crate) uses_ifma: bool,
    /// The hash of the address of each instruction, and of each address that it reads or writes.
    addresses: blake3::Hash,
}

/// In the child, has the parent trace this.
pub(crate) fn mark(operation: impl FnOnce()) {
    ptrace::traceme().expect("the system allows tracing");
    raise(Signal::SIGSTOP).unwrap();
    operation();
    raise(Signal::SIGSTOP).unwrap();
}

/// Runs this program with the arguments, and traces what it marks.
pub(crate) fn of_child(arguments: &[&str]) -> Trace {
    // Each child then has its code, stack and heap at the same addresses.
    personality::set(Persona::ADDR_NO_RANDOMIZE).expect("the system allows fixed addresses");
    let mut child = Command::new(std::env::current_exe().unwrap()).args(arguments).spawn().unwrap();
    let pid = Pid::from_raw(child.id() as i32);
    assert_eq!(waitpid(pid, None), Ok(WaitStatus::Stopped(pid, Signal::SIGSTOP)));

    let (mut known, mut hasher, mut instructions) = (HashMap::new(), blake3::Hasher::new(), 0);
    loop {
        let registers = ptrace::getregs(pid).unwrap();
        hasher.update(&registers.rip.to_le_bytes());
        let (_, operands) =
            known.entry(registers.rip).or_insert_with(|| decode(pid, registers.rip));
        for operand in operands {
            let address = operand.virtual_address(0, |name, _, _| value(&registers, name));
            hasher.update(&address.expect("no address comes from a vector").to_le_bytes());
        }
        instructions += 1;
        ptrace::step(pid, None).unwrap();
        match waitpid(pid, None).unwrap() {
            WaitStatus::Stopped(_, Signal::SIGTRAP) => {}
            WaitStatus::Stopped(_, Signal::SIGSTOP) => break,
            other => panic!("the traced program ended early: {other:?}"),
        }
    }
    child.kill().and_then(|()| child.wait()).unwrap();
    let uses_ifma = known.values().any(|(name, _)| *name == Mnemonic::Vpmadd52luq);
    Trace { instructions, uses_ifma, addresses: hasher.finalize() }
}

/// The name and the memory operands of the instruction at an address.
fn decode(pid: Pid, address: u64) -> (Mnemonic, Vec<UsedMemory>) {
    let word = |offset: u64| ptrace::read(pid, (address + offset) as _).unwrap().to_le_bytes();
    let instruction = Decoder::with_ip(64, [word(0), word(8)].as_flattened(), address, 0).decode();
    assert!(!instruction.is_invalid());
    (
        instruction.mnemonic(),
        InstructionInfoFactory::new().info(&instruction).used_memory().to_vec(),
    )
}

/// What a register adds to an address.
fn value(all: &user_regs_struct, register: Register) -> Option<u64> {
    let general = [
        all.rax, all.rcx, all.rdx, all.rbx, all.rsp, all.rbp, all.rsi, all.rdi, all.r8, all.r9,
        all.r10, all.r11, all.r12, all.r13, all.r14, all.r15,
    ];
    match register {
        Register::FS => Some(all.fs_base),
        _ if register.is_segment_register() => Some(0),
        _ => register.is_gpr().then(|| general[register.full_register().number()]),
    }
}
