//! Ctrl-C, SIGTERM and a closed terminal. A child in a group of its own hears none of them, so
//! bunkai catches them, ends its children, and then ends itself.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, Once};

type Listener = Box<dyn Fn() + Send>;

static REQUESTED: AtomicBool = AtomicBool::new(false);
static LISTENERS: Mutex<Vec<Listener>> = Mutex::new(Vec::new());

/// From now on a signal does not end bunkai: the command must notice `requested` and return.
pub fn catch() {
    static HANDLER: Once = Once::new();
    // If no handler can be set, a signal ends bunkai at once, which is the next best thing.
    HANDLER.call_once(|| drop(ctrlc::set_handler(request)));
}

/// Calls `listener` on each interrupt, for a loop that sleeps on a channel.
pub fn on_request(listener: impl Fn() + Send + 'static) {
    catch();
    if let Ok(mut listeners) = LISTENERS.lock() {
        listeners.push(Box::new(listener));
    }
}

/// Acts as a signal does. A terminal in raw mode sends Ctrl-C as a key, and no signal.
pub fn request() {
    REQUESTED.store(true, Ordering::SeqCst);
    if let Ok(listeners) = LISTENERS.lock() {
        listeners.iter().for_each(|listener| listener());
    }
}

pub fn requested() -> bool {
    REQUESTED.load(Ordering::SeqCst)
}
