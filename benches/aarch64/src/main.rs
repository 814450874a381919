//! `repeat tove|blst CURVE OP COUNT` prepares an operation, and repeats it between two system calls
//! that mark its place in qemu's trace.

#[path = "../../src/blst_calls.rs"]
mod blst_calls;
#[path = "../../src/calls.rs"]
mod calls;

use calls::Call;

/// The operation as `tove bench` runs it by default.
fn tove(curve: &str, op: &str) -> Call {
    let engine = tove_registry::engine(curve).expect("the curve is in Cargo.toml");
    let prepared = engine.workloads.iter().find_map(|family| {
        let offer = family.offers().into_iter().find(|offer| offer.op == op)?;
        family.prepare(offer, offer.default_size.unwrap_or(1)).ok()
    });
    let mut workload = prepared.expect("the curve has the operation");
    Box::new(move || workload.run(1))
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [library, curve, op, count] = &arguments[..] else { panic!("four arguments are needed") };
    let mut call = if library == "blst" { blst_calls::prepare(op) } else { tove(curve, op) };
    let count: u32 = count.parse().expect("the count is a number");
    // The first run may make tables.
    call();
    std::thread::yield_now();
    (0..count).for_each(|_| call());
    std::thread::yield_now();
}
