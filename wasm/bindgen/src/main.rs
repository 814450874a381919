//! Writes `module.js` and `module_bg.wasm`, as `wasm-bindgen --target web` would.
//!
//! That command must have exactly the version of the crate, and takes minutes longer to build.

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, module, folder] = &arguments[..] else { Err("usage: bindgen MODULE FOLDER")? };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name("module").web(true)?.omit_default_module_path(false);
    Ok(bindgen.remove_name_section(true).generate(folder)?)
}
