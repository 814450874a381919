//! Other tools' real programs on the other side, in both directions.
#![cfg(target_os = "linux")]

mod age;
mod minisign;
mod openssl;
mod signify;
mod ssh;

use crate::common::Sandbox;

/// A folder with the files `data`, `other`, `pass` and `wrong`, and tove's Ed25519 key pair `ours`, in
/// which this script has run.
fn prepared(script: &str) -> Sandbox {
    let s = Sandbox::new();
    s.write("data", crate::common::noise(1, 200_000));
    s.shell("echo other > other; echo sesame > pass; echo barley > wrong; tove keygen -c ed25519 -o ours").ok();
    s.shell(&format!("umask 077; {script}")).ok();
    s
}
