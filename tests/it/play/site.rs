//! A running `grid play --web`, and just enough HTTP to talk to it. The benchmark shares it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

pub struct Site {
    server: Child,
    /// `127.0.0.1:PORT`
    pub host: String,
}

pub struct Reply {
    pub status: u16,
    /// The headers and the body.
    pub text: String,
}

impl Site {
    /// `game` is a grid's name and any flags, parted by spaces.
    pub fn start(game: &str) -> Self {
        let mut server = Command::new(env!("CARGO_BIN_EXE_bunkai"))
            .args(["grid", "play", "--web", "--no-open", "--port", "0"])
            .args(game.split(' '))
            .env_remove("CLICOLOR_FORCE")
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut url = String::new();
        BufReader::new(server.stdout.take().unwrap()).read_line(&mut url).unwrap();
        let host = url.split('/').nth(2).expect("the page's address").to_owned();
        Self { server, host }
    }

    pub fn get(&self, link: &str) -> Reply {
        Reply::from(self.send(link, &self.host))
    }

    /// Sends a request with this `Host` header, and does not wait for the reply.
    pub fn send(&self, link: &str, host: &str) -> TcpStream {
        let mut connection = TcpStream::connect(&self.host).unwrap();
        let request = format!("GET {link} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n");
        connection.write_all(request.as_bytes()).unwrap();
        connection
    }
}

impl Drop for Site {
    fn drop(&mut self) {
        self.server.kill().unwrap();
        self.server.wait().unwrap();
    }
}

impl From<TcpStream> for Reply {
    fn from(mut connection: TcpStream) -> Self {
        let mut text = String::new();
        connection.read_to_string(&mut text).unwrap();
        Self { status: text.split(' ').nth(1).unwrap().parse().unwrap(), text }
    }
}

impl Reply {
    /// The text after the first `start`, up to the next `end`.
    #[track_caller]
    pub fn between(&self, start: &str, end: &str) -> String {
        let (_, rest) = self.text.split_once(start).unwrap_or_else(|| panic!("no {start:?}"));
        rest.split(end).next().unwrap().replace("&#38;", "&").replace("&#39;", "'")
    }

    /// The link of the game on this page.
    pub fn link(&self) -> String {
        self.between("data-link=\"", "\"")
    }
}
