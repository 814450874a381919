//! Writing an output on a second thread, while the first one runs the cipher.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::thread;

use zeroize::Zeroizing;

use crate::frame::{Error, Output, Result, Status, threads};

const BUFFER_BYTES: usize = 1 << 20;
const BUFFERS: usize = 4;

type Buffer = Zeroizing<Vec<u8>>;

/// Hands full buffers to the writing thread, and gets them back empty.
struct Relay {
    buffer: Buffer,
    full: SyncSender<Buffer>,
    empty: Receiver<Buffer>,
}

impl Write for Relay {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.buffer.len() == BUFFER_BYTES {
            self.flush()?;
        }
        let taken = bytes.len().min(BUFFER_BYTES - self.buffer.len());
        self.buffer.extend_from_slice(&bytes[..taken]);
        Ok(taken)
    }

    fn flush(&mut self) -> io::Result<()> {
        let next = self.empty.recv().map_err(|_| io::ErrorKind::BrokenPipe)?;
        let full = std::mem::replace(&mut self.buffer, next);
        self.full.send(full).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

/// Gives `work` a writer that leads to the output, and finishes the output if all goes well.
///
/// `work` fails in its outer result if a write does, and in its inner one for any other cause.
pub(super) fn write_with<T>(
    mut output: Output,
    work: impl FnOnce(&mut dyn Write) -> io::Result<Result<T>>,
) -> Result<T> {
    let done = if threads::count() == 1 { work(&mut output) } else { relayed(&mut output, work) };
    let value = done.map_err(|cause| output.error(&cause))??;
    output.finish().map(|()| value)
}

fn relayed<T>(
    output: &mut Output,
    work: impl FnOnce(&mut dyn Write) -> io::Result<Result<T>>,
) -> io::Result<Result<T>> {
    let ((full, to_write), (written, empty)) =
        (sync_channel::<Buffer>(BUFFERS), sync_channel(BUFFERS));
    let new = || Zeroizing::new(Vec::with_capacity(BUFFER_BYTES));
    (1..BUFFERS).for_each(|_| written.send(new()).expect("there is room"));
    thread::scope(|scope| {
        let writer = thread::Builder::new().spawn_scoped(scope, move || {
            to_write.iter().try_for_each(|mut buffer| {
                output.write_all(&buffer)?;
                buffer.clear();
                // The other side may have finished.
                let _ = written.send(buffer);
                Ok::<_, io::Error>(())
            })
        })?;
        let mut relay = Relay { buffer: new(), full, empty };
        let done = work(&mut relay).and_then(|done| relay.flush().map(|()| done));
        drop(relay);
        // If the thread failed, its error is the cause of any other.
        match writer.join() {
            Ok(written) => written.and(done),
            Err(_) => Ok(Err(Error::silent(Status::Invalid))),
        }
    })
}
