//! What happens around a command: it is killed, its input changes or is huge, or a person types.
#![cfg(target_os = "linux")]

#[path = "../common/mod.rs"]
mod common;

mod appends;
mod changes;
mod kills;
mod large;
mod memory;
mod overwrites;
mod streams;
mod terminal;

use std::process::Child;
use std::time::{Duration, Instant};

use common::{Run, Sandbox};

/// A folder with the key pair `a`, the file `data` and its signature, and whatever the script makes.
fn prepared(script: &str) -> Sandbox {
    let s = Sandbox::new();
    s.shell(&format!("echo data > data; tove keygen -o a; tove sign -k a.key data\n{script}")).ok();
    s
}

/// Polls. The deadline only keeps a broken test from hanging.
#[track_caller]
fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < Duration::from_secs(600));
        std::thread::sleep(Duration::from_millis(2));
    }
}

/// Waits until the child has begun an output, which it does once its inputs are open.
#[track_caller]
fn wait_for_output(child: &mut Child) {
    let is_nameless = |entry: std::io::Result<std::fs::DirEntry>| {
        let target = entry.and_then(|entry| std::fs::read_link(entry.path()));
        let target = target.unwrap_or_default().to_string_lossy().into_owned();
        // qemu has nameless files of its own, in memory.
        target.ends_with("(deleted)") && !target.starts_with("/memfd:")
    };
    wait_until(|| {
        assert_eq!(child.try_wait().unwrap(), None, "it ended first");
        std::fs::read_dir(format!("/proc/{}/fd", child.id())).unwrap().any(is_nameless)
    });
}
