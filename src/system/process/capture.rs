//! Keeps the start and the end of a program's output, however much it prints.

use std::collections::VecDeque;
use std::io::{self, PipeWriter, Read};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

/// A process that left its group can hold the pipe open for ever, so its end is not awaited longer.
const DRAIN_TIME: Duration = Duration::from_millis(500);

#[derive(Debug, Default)]
pub struct Captured {
    head: Vec<u8>,
    tail: VecDeque<u8>,
    omitted: usize,
}

impl Captured {
    /// The output as text, with a line that marks any gap.
    pub fn text(&self) -> String {
        let mut bytes = self.head.clone();
        if self.omitted > 0 {
            bytes.extend(format!("\n[{} bytes left out]\n", self.omitted).bytes());
        }
        bytes.extend(&self.tail);
        String::from_utf8_lossy(&bytes).into_owned()
    }

    /// `None` if any of the output was left out.
    pub fn whole(mut self) -> Option<Vec<u8>> {
        self.head.extend(self.tail);
        (self.omitted == 0).then_some(self.head)
    }

    fn keep(&mut self, bytes: &[u8], limit: usize) {
        let half = limit / 2;
        let (head, tail) = bytes.split_at(bytes.len().min(half - self.head.len()));
        self.head.extend(head);
        self.tail.extend(tail);
        let excess = self.tail.len().saturating_sub(half);
        self.tail.drain(..excess);
        self.omitted = self.omitted.saturating_add(excess);
    }
}

/// A pipe that is read in the background, so that its writer never blocks.
pub struct Capture {
    captured: Arc<Mutex<Captured>>,
    drained: mpsc::Receiver<()>,
}

impl Capture {
    pub fn start(limit: usize) -> io::Result<(Self, PipeWriter)> {
        let (mut reader, writer) = io::pipe()?;
        let captured = Arc::<Mutex<Captured>>::default();
        let (done, drained) = mpsc::channel();
        let store = Arc::clone(&captured);
        thread::spawn(move || {
            let mut chunk = vec![0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                if let Ok(mut store) = store.lock() {
                    store.keep(&chunk[..length], limit);
                }
            }
            done.send(())
        });
        Ok((Self { captured, drained }, writer))
    }

    /// What was kept, once the program has ended.
    pub fn finish(self) -> Captured {
        let _ = self.drained.recv_timeout(DRAIN_TIME);
        self.captured.lock().map(|mut captured| std::mem::take(&mut *captured)).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_flood_keeps_its_start_and_end() {
        let mut captured = Captured::default();
        for chunk in ["ab", "cdef", "ghij"] {
            captured.keep(chunk.as_bytes(), 6);
        }
        assert_eq!(captured.text(), "abc\n[4 bytes left out]\nhij");
    }
}
