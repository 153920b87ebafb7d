//! Connections whose overlong words are cut short.
//!
//! The HTTP library answers a link of more than 64 KiB with an empty page, before any handler has
//! seen it. Cut to just over our own limit, such a link gets the page that explains the limit.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use axum::serve::Listener;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};

pub struct ClippingListener {
    pub listener: TcpListener,
    pub longest_word: usize,
}

impl Listener for ClippingListener {
    type Io = ClippedStream;
    type Addr = SocketAddr;

    async fn accept(&mut self) -> (ClippedStream, SocketAddr) {
        let (stream, peer) = Listener::accept(&mut self.listener).await;
        let clipper = Clipper { longest_word: self.longest_word, word: 0 };
        (ClippedStream { stream, clipper }, peer)
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        self.listener.local_addr()
    }
}

struct Clipper {
    longest_word: usize,
    /// The bytes since the last white space.
    word: usize,
}

impl Clipper {
    fn keeps(&mut self, byte: u8) -> bool {
        self.word = if byte.is_ascii_whitespace() { 0 } else { self.word.saturating_add(1) };
        self.word <= self.longest_word
    }
}

pub struct ClippedStream {
    stream: TcpStream,
    clipper: Clipper,
}

impl AsyncRead for ClippedStream {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        buffer: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        let start = buffer.filled().len();
        // To hand over nothing would mean that the stream has ended, so read until a byte is kept.
        loop {
            ready!(Pin::new(&mut self.stream).poll_read(context, buffer))?;
            let mut read = buffer.filled()[start..].to_vec();
            let ended = read.is_empty();
            read.retain(|&byte| self.clipper.keeps(byte));
            buffer.set_filled(start);
            buffer.put_slice(&read);
            if ended || !read.is_empty() {
                return Poll::Ready(Ok(()));
            }
        }
    }
}

impl AsyncWrite for ClippedStream {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context<'_>,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.stream).poll_write(context, bytes)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
