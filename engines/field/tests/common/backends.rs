//! Shared by the tests of every engine crate.

use std::sync::{Mutex, PoisonError};

use tove_field::Backend;

/// Runs the test with the algorithms of `avx512` on plain vectors, and then on each backend that this
/// processor has. The choice is process-wide, so tests take turns. The fastest comes last, and stays
/// active.
pub(crate) fn on_every_backend(test: impl Fn()) {
    static SWITCH: Mutex<()> = Mutex::new(());
    let _guard = SWITCH.lock().unwrap_or_else(PoisonError::into_inner);
    Backend::emulate_avx512();
    test();
    for backend in Backend::ALL {
        if backend.activate() {
            test();
        } else {
            eprintln!("not run on {}: this processor lacks it", backend.name());
        }
    }
}
