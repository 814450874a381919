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
    /// Takes all the bytes. After a short write, age's armour piles its text up in memory.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for piece in bytes.chunks(BUFFER_BYTES) {
            if self.buffer.len() + piece.len() > BUFFER_BYTES {
                self.flush()?;
            }
            self.buffer.extend_from_slice(piece);
        }
        Ok(bytes.len())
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
    let done = match relayed(&mut output, work) {
        Ok(done) => done,
        Err(work) => work(&mut output),
    };
    let value = done.map_err(|cause| output.error(&cause))??;
    output.finish().map(|()| value)
}

/// Gives `work` back undone if there is no second thread.
fn relayed<T, W>(output: &mut Output, work: W) -> std::result::Result<io::Result<Result<T>>, W>
where
    W: FnOnce(&mut dyn Write) -> io::Result<Result<T>>,
{
    if threads::count() == 1 {
        return Err(work);
    }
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
        });
        let Ok(writer) = writer else { return Err(work) };
        let mut relay = Relay { buffer: new(), full, empty };
        let done = work(&mut relay).and_then(|done| relay.flush().map(|()| done));
        drop(relay);
        // If the thread failed, its error is the cause of any other.
        Ok(match writer.join() {
            Ok(written) => written.and(done),
            Err(_) => Ok(Err(Error::silent(Status::Invalid))),
        })
    })
}
