//! Sends keys to the watch loop: as they are pressed in a terminal, and otherwise a line at a time.

use std::io::{self, IsTerminal, Read};
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{self, KeyCode, KeyEvent, KeyModifiers};
use crossterm::terminal;

use crate::practice::watch::Event;
use crate::system::interrupt;

/// Dropping it gives the terminal back as it was.
pub struct Keyboard {
    is_raw: bool,
}

impl Keyboard {
    /// Takes the terminal over only if the screen is `live`: raw mode garbles anyone else's lines.
    pub fn open(live: bool) -> Self {
        // A signal must not end bunkai before `drop` has run.
        interrupt::catch();
        Self { is_raw: live && io::stdin().is_terminal() && terminal::enable_raw_mode().is_ok() }
    }

    pub fn send_to(&self, events: Sender<Event>) {
        let read = if self.is_raw { read_presses } else { read_lines };
        thread::spawn(move || {
            read(&events);
            events.send(Event::KeysEnded).ok();
        });
    }
}

impl Drop for Keyboard {
    fn drop(&mut self) {
        if self.is_raw {
            terminal::disable_raw_mode().ok();
        }
    }
}

fn read_presses(events: &Sender<Event>) {
    while let Ok(event) = event::read() {
        let Some(KeyEvent { code, modifiers, .. }) = event.as_key_press_event() else { continue };
        let key = match (code, modifiers.contains(KeyModifiers::CONTROL)) {
            (KeyCode::Char('c'), true) => return interrupt::request(),
            (KeyCode::Char('d'), true) => 'q',
            (KeyCode::Char(key), false) => key.to_ascii_lowercase(),
            (KeyCode::Enter, _) => '\n',
            _ => continue,
        };
        events.send(Event::Key(key)).ok();
    }
}

/// A line counts as its first letter, so `g` and `green` are one key. An empty line is Enter.
fn read_lines(events: &Sender<Event>) {
    let mut key = None;
    for byte in io::stdin().lock().bytes().map_while(Result::ok) {
        if byte == b'\n' {
            events.send(Event::Key(key.take().unwrap_or('\n'))).ok();
        } else if !byte.is_ascii_whitespace() {
            key.get_or_insert(char::from(byte.to_ascii_lowercase()));
        }
    }
    key.map(|key| events.send(Event::Key(key)));
}
