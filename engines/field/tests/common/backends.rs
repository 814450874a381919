//! Shared by the tests of every engine crate.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};
use std::thread;

use tove_field::Backend;

/// Runs the test with the algorithms of `avx512` on plain vectors, and then on each backend that this
/// processor has. The choice is process-wide, so tests take turns. The fastest comes last, and stays
/// active. Each backend that the processor lacks is reported as not run.
pub(crate) fn on_every_backend(test: impl Fn()) {
    static SWITCH: Mutex<()> = Mutex::new(());
    let _guard = SWITCH.lock().unwrap_or_else(PoisonError::into_inner);
    Backend::emulate_avx512();
    test();
    for backend in Backend::ALL {
        if backend.activate() {
            test();
        } else {
            report_not_run(backend.name());
        }
    }
}

/// Writes to the stream itself, because the harness hides what a passing test gives to `eprintln!`.
fn report_not_run(backend: &str) {
    let thread = thread::current();
    let test = thread.name().unwrap_or("a test");
    let line = format!("NOT RUN: {test} on {backend}, because this processor lacks it\n");
    io::stderr().write_all(line.as_bytes()).expect("the report must be seen");
}
