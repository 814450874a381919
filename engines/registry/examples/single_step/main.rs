//! Steps through operations on secrets one instruction at a time, on the processor itself. Different
//! secrets must give the same instructions and the same addresses. This reaches the AVX-512 code,
//! which Valgrind cannot run. Start it with `.ci/constant-time`; docs/security.md says what it shows.

#[cfg(all(target_os = "linux", target_arch = "x86_64", curve = "bls12-381", curve = "bw6-633"))]
mod check;
#[cfg(all(target_os = "linux", target_arch = "x86_64", curve = "bls12-381", curve = "bw6-633"))]
mod trace;

#[cfg(all(
    target_os = "linux",
    target_arch = "x86_64",
    curve = "bls12-381",
    curve = "bw6-633"
))]
use check::main;

#[cfg(not(all(
    target_os = "linux",
    target_arch = "x86_64",
    curve = "bls12-381",
    curve = "bw6-633"
)))]
fn main() {
    println!(
        "NOT RUN: single steps, which need Linux on x86-64, and the curves bls12-381 and bw6-633"
    );
}
