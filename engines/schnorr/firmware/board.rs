//! An STM32F405 as qemu emulates it. Its RAM starts at zero, and semihosting reaches the host.

use core::arch::asm;
use core::fmt::{self, Write};
use core::hint::black_box;

/// Reset, NMI and hard fault. The linker puts the first stack pointer before them.
#[unsafe(link_section = ".vectors")]
#[used]
static VECTORS: [extern "C" fn() -> !; 3] = [reset, fault, fault];

const TIMER_CONTROL: *mut u32 = 0x4000_0000 as _;
/// It counts nanoseconds, and under `-icount shift=0` each instruction takes one.
const TIMER_COUNT: *const u32 = 0x4000_0024 as _;
const PAINT: u32 = 0x7061_696e;
const PAINTED_BYTES: usize = 64 << 10;

// SAFETY: nothing else has this name.
#[unsafe(no_mangle)]
extern "C" fn reset() -> ! {
    // SAFETY: this is a register of the second timer, and 1 starts it.
    unsafe { TIMER_CONTROL.write_volatile(1) };
    crate::run();
    exit(true)
}

extern "C" fn fault() -> ! {
    panic!("the processor faulted")
}

#[panic_handler]
fn fail(info: &core::panic::PanicInfo) -> ! {
    let _ = writeln!(Console, "{info}");
    exit(false)
}

/// What one call took.
#[derive(Clone, Copy)]
pub struct Cost {
    pub instructions: u32,
    pub stack_bytes: usize,
}

/// Paints the free stack, runs `work`, and looks for the lowest word that has changed.
#[inline(never)]
pub fn measure(work: &mut dyn FnMut()) -> Cost {
    let top: usize;
    // SAFETY: no interrupt is enabled, so nothing lives below the stack pointer. The RAM has room
    // for twice this much.
    unsafe {
        asm!("mov {}, sp", out(reg) top);
        for address in (top - PAINTED_BYTES..top).step_by(4) {
            (address as *mut u32).write_volatile(PAINT);
        }
    }
    // SAFETY: reading the counter has no effect.
    let now = || unsafe { TIMER_COUNT.read_volatile() };
    let start = now();
    black_box(work)();
    let instructions = now().wrapping_sub(start);
    let mut lowest = top - PAINTED_BYTES;
    // SAFETY: these are the words painted above.
    while lowest < top && unsafe { (lowest as *const u32).read_volatile() } == PAINT {
        lowest += 4;
    }
    assert!(lowest > top - PAINTED_BYTES, "the stack is deeper than the paint");
    Cost { instructions, stack_bytes: top - lowest }
}

/// The host's terminal.
pub struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        const WRITE_CHARACTER: usize = 0x03;
        text.as_bytes()
            .iter()
            .for_each(|byte| ask_host(WRITE_CHARACTER, &raw const *byte as usize));
        Ok(())
    }
}

fn exit(has_passed: bool) -> ! {
    const EXIT: usize = 0x18;
    const APPLICATION_EXIT: usize = 0x2_0026;
    const RUN_TIME_ERROR: usize = 0x2_0023;
    loop {
        ask_host(EXIT, if has_passed { APPLICATION_EXIT } else { RUN_TIME_ERROR });
    }
}

fn ask_host(operation: usize, argument: usize) {
    // SAFETY: the two operations above write to no memory.
    unsafe { asm!("bkpt 0xab", inout("r0") operation => _, in("r1") argument) };
}
