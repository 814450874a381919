//! Has the linker keep each curve's code together.
//!
//! The compiler puts all the instances of a generic function side by side. One curve's would then
//! lie all over the file, and a command would take more page faults the more curves there are.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR"));
    let path = folder.join("curves.ld");
    fs::write(&path, linker_script())?;
    let argument = format!("-T{}", path.display());
    if variable("CARGO_CFG_TARGET_OS") == "linux" && linker_accepts(&argument, &folder)? {
        println!("cargo::rustc-link-arg-bins={argument}");
    }
    Ok(())
}

/// Each function has a section named after its symbol, where a module is its length and its name.
fn linker_script() -> String {
    let pattern = |name: &&str| format!("*(.text.*{}{}*)\n", name.len(), name.replace('-', "_"));
    let patterns: String = tove_curves::BUILT.iter().map(pattern).collect();
    format!("SECTIONS {{ .text.curves : {{\n{patterns}}} }} INSERT AFTER .text;\n")
}

/// Links an empty program as tove will be linked. Not every linker reads such scripts.
fn linker_accepts(argument: &str, folder: &Path) -> io::Result<bool> {
    fs::write(folder.join("empty.rs"), "fn main() {}")?;
    let mut rustc = Command::new(variable("RUSTC"));
    rustc.current_dir(folder).args(["empty.rs", "--target", &variable("TARGET")]);
    rustc.args(variable("CARGO_ENCODED_RUSTFLAGS").split_terminator('\x1f'));
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    Ok(rustc.arg(format!("-Clink-arg={argument}")).output()?.status.success())
}

fn variable(name: &str) -> String {
    env::var(name).unwrap_or_default()
}
