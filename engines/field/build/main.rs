//! Generates the MULX/ADX kernels for every limb count.
//!
//! A kernel is one innermost routine of the field, such as a Montgomery product. Here ordinary
//! loops over the limbs write out its instructions, so one description serves every size. MULX
//! multiplies without touching the flags, and ADCX and ADOX each add with a carry flag of their
//! own, which lets two chains of additions run at once.

mod assembler;
mod function;
mod montgomery;
mod registers;
mod row;
mod wide;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    let mut source: String = montgomery::KERNELS.iter().map(assembler::Kernel::to_rust).collect();
    source.extend(montgomery::KERNELS[..2].iter().map(registers::to_rust));
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let routines: String = wide::ROUTINES.iter().map(function::Routine::to_rust).collect();
    fs::write(folder.join("wide.rs"), routines)?;
    fs::write(folder.join("adx.rs"), source)
}
