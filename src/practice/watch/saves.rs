//! Tells the loop when the files may have changed. Only a scan says whether they have.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use notify::{Config, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::Event;
use crate::record::snapshot::{Scan, is_never_recorded};

/// One save is several events: it is over once they pause for this long.
const QUIET: Duration = Duration::from_millis(25);
/// A file that is written without a pause must not hold the tests up.
const MAX_PAUSES: usize = 4;

const POLL_INTERVAL: Duration = Duration::from_millis(100);
/// In a large folder, polling rests this many times as long as it works.
const POLL_REST: u32 = 20;

pub struct Saves {
    folder: PathBuf,
    /// Counts the touches since the loop last looked. Only the first sends an event.
    touches: Arc<AtomicU64>,
    events: Sender<Event>,
    watcher: Option<RecommendedWatcher>,
}

impl Saves {
    pub fn new(folder: &Path, events: Sender<Event>) -> Self {
        Self { folder: folder.to_owned(), touches: Arc::default(), events, watcher: None }
    }

    /// Watches the folder and not its files, since many editors save by renaming a new file.
    pub fn listen(&mut self) -> notify::Result<()> {
        let (folder, touch) = (self.folder.clone(), self.toucher());
        let is_work = move |path: &PathBuf| {
            !path.strip_prefix(&folder).is_ok_and(|inside| is_never_recorded(inside, false))
        };
        let on_event = move |event: notify::Result<notify::Event>| {
            // After an error, or with no path, events may have been lost.
            if event.map_or(true, |it| it.paths.is_empty() || it.paths.iter().any(&is_work)) {
                touch();
            }
        };
        let config =
            Config::default().with_event_kinds(EventKindMask::CORE).with_follow_symlinks(false);
        let mut watcher = RecommendedWatcher::new(on_event, config)?;
        watcher.watch(&self.folder, RecursiveMode::Recursive)?;
        self.watcher = Some(watcher);
        Ok(())
    }

    /// Compares contents, since the drives that send no events often keep coarse times too.
    pub fn poll(&self) {
        let (folder, touch) = (self.folder.clone(), self.toucher());
        thread::spawn(move || {
            let mut seen = None;
            loop {
                let started = Instant::now();
                let found = Some(Scan::of(&folder).map(|scan| scan.snapshot));
                if found != seen {
                    seen = found;
                    touch();
                }
                thread::sleep(POLL_INTERVAL.max(started.elapsed() * POLL_REST));
            }
        });
    }

    /// Waits for the save under way to end. The next touch sends an event again.
    pub fn settle(&self) {
        for _ in 0..MAX_PAUSES {
            let before = self.touches.load(Ordering::SeqCst);
            thread::sleep(QUIET);
            if self.touches.load(Ordering::SeqCst) == before {
                break;
            }
        }
        self.touches.store(0, Ordering::SeqCst);
    }

    fn toucher(&self) -> impl Fn() + Send + use<> {
        let (touches, events) = (Arc::clone(&self.touches), self.events.clone());
        move || {
            if touches.fetch_add(1, Ordering::SeqCst) == 0 {
                events.send(Event::Touched).ok();
            }
        }
    }
}
