//! Arguments in, exit status out.

use std::process::ExitCode;

// Loading GCC's unwinder as a shared library would take a tenth of a short run.
// SAFETY: nothing is declared, and the archive is what `std` itself links in a static build.
#[cfg(all(target_os = "linux", target_env = "gnu", not(target_feature = "crt-static")))]
#[allow(unsafe_code)]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle,+whole-archive")]
unsafe extern "C" {}

fn main() -> ExitCode {
    tove_commands::run(std::env::args_os()).into()
}
