//! Lists the engines, and makes the tables that would otherwise be computed at every start.

mod cells;
mod ceremony;

use std::path::PathBuf;
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build");
    // For tests that name a curve's types.
    println!("cargo::rustc-check-cfg=cfg(curve, values(any()))");
    tove_curves::BUILT.iter().for_each(|name| println!("cargo::rustc-cfg=curve={name:?}"));
    if tove_curves::BUILT.contains(&"bls12-381") {
        ceremony::write()?;
    }
    fs::write(output("engines.rs"), engine_list())
}

fn output(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets OUT_DIR")).join(name)
}

/// Writes a table of 64-bit words in the target's byte order, for `stored!` to take back.
fn store<T: bytemuck::Pod>(name: &str, table: &[T]) -> io::Result<()> {
    let is_big_endian = env::var("CARGO_CFG_TARGET_ENDIAN").is_ok_and(|order| order == "big");
    let order = if is_big_endian { u64::to_be } else { u64::to_le };
    let words: Vec<u64> = bytemuck::cast_slice(table).iter().copied().map(order).collect();
    fs::write(output(name), bytemuck::cast_slice(&words))
}

/// A `match` on a curve's `index` among those built, with a call of the `engine!` macro for each.
fn engine_list() -> String {
    let arms = tove_curves::BUILT.iter().enumerate().map(|(index, &name)| {
        let spec = tove_curves::SPECS.iter().find(|spec| spec.name == name).expect("it was built");
        let [family, module] = [spec.family_name(), name].map(|name| name.replace('-', "_"));
        format!("{index} => engine!({family}, {module}, {name:?}),\n")
    });
    format!("match index {{\n{}_ => unreachable!(),\n}}", arms.collect::<String>())
}
