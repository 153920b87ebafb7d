//! Writing is mostly waiting for the disk, so it can go on beside other work.

use std::panic;
use std::thread::{Builder, Scope, ScopedJoinHandle};

/// Work on a thread of its own. If the system has no thread to give, it is done at once instead.
pub enum Beside<'scope, T> {
    Running(ScopedJoinHandle<'scope, T>),
    Done(T),
}

impl<'scope, T: Send + 'scope> Beside<'scope, T> {
    pub fn start(
        scope: &'scope Scope<'scope, '_>,
        work: impl Fn() -> T + Copy + Send + 'scope,
    ) -> Self {
        Builder::new().spawn_scoped(scope, work).map_or_else(|_| Self::Done(work()), Self::Running)
    }

    pub fn finish(self) -> T {
        match self {
            Self::Running(thread) => thread.join().unwrap_or_else(|why| panic::resume_unwind(why)),
            Self::Done(result) => result,
        }
    }
}
