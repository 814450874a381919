//! What the targets share: a limit on memory, scratch files, seeds and the round trip.

use std::alloc::System;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use tove_commands::frame;

/// No input is near this size, so a parser that believes a length field runs out and aborts.
#[global_allocator]
static MEMORY: cap::Cap<System> = cap::Cap::new(System, 64 << 20);

static SCRATCH: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = std::env::temp_dir().join(format!("tove-fuzz-{}", std::process::id()));
    fs::create_dir_all(&folder).unwrap();
    folder
});

/// Puts the inputs that `seeds` makes into the corpus of the target.
pub fn start(target: &str, seeds: fn() -> Vec<Vec<u8>>) {
    frame::threads::start(1);
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("corpus").join(target);
    fs::create_dir_all(&corpus).unwrap();
    for (index, seed) in seeds().iter().enumerate() {
        fs::write(corpus.join(format!("seed-{index}")), seed).unwrap();
    }
}

/// A file of the repository's `testdata/`.
pub fn testdata(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../testdata").join(name)).unwrap()
}

/// The place of a scratch file.
pub fn path(name: &str) -> PathBuf {
    SCRATCH.join(name)
}

/// Writes a scratch file.
pub fn write(name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
    fs::write(path(name), bytes).unwrap();
    path(name)
}

/// Reads a scratch file.
pub fn read(name: &str) -> Vec<u8> {
    fs::read(path(name)).unwrap()
}

/// Whether a command succeeds. It runs in this process, and `@name` is a scratch file.
pub fn tove(arguments: &str) -> bool {
    let resolve = |word: &str| word.strip_prefix('@').map_or(word.into(), |name| path(name).into());
    tove_commands::run(["tove", "-q"].into_iter().chain(arguments.split(' ')).map(resolve)) == 0
}

/// The file `@made` that a command writes.
pub fn made_by(arguments: &str) -> Vec<u8> {
    let _ = fs::remove_file(path("made"));
    assert!(tove(arguments), "{arguments}");
    read("made")
}

/// What the parser makes of the bytes, which stay in `@input`. Reading that back changes nothing.
pub fn round_trip(
    parse: fn(&Path) -> frame::Result<String>,
    bytes: &[u8],
) -> frame::Result<String> {
    let found = parse(&write("input", bytes))?;
    assert_eq!(parse(&write("again", &found)).unwrap(), found);
    Ok(found)
}

/// The text as Windows saves it in UTF-16.
pub fn utf16(text: &str) -> Vec<u8> {
    let text = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
