//! A peer's operation with its random inputs, ready to be repeated.

use std::hint::black_box;

/// Runs an operation once, on the next of its inputs.
pub type Call = Box<dyn FnMut()>;

const VARIANTS: usize = 16;

pub fn cycle<I: 'static, O>(inputs: Vec<I>, operation: impl Fn(&I) -> O + 'static) -> Call {
    let mut order = (0..inputs.len()).cycle();
    Box::new(move || {
        black_box(operation(black_box(&inputs[order.next().expect("there are inputs")])));
    })
}

pub fn inputs<I>(make: impl FnMut() -> I) -> Vec<I> {
    std::iter::repeat_with(make).take(VARIANTS).collect()
}

/// 32 random bytes that are below every group order here, in either byte order.
pub fn element() -> [u8; 32] {
    let mut bytes = [0; 32];
    fastrand::fill(&mut bytes);
    bytes[0] &= 0x3f;
    bytes[31] &= 0x1f;
    bytes
}
