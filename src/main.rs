//! Arguments in, exit status out.

use std::process::ExitCode;

fn main() -> ExitCode {
    // A write past `ulimit -f` raises this signal, which would end the process. Once it is caught,
    // the write fails as on a full disk, and is reported so.
    #[cfg(unix)]
    {
        static RAISED: std::sync::atomic::AtomicBool = std::sync::atomic::AtomicBool::new(false);
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, &RAISED);
    }
    tove_commands::run(std::env::args_os()).into()
}
