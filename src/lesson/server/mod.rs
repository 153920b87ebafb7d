//! The server of the grid game. It keeps no game: each request carries its own, in the link.

mod clip;
mod guard;
mod routes;
mod searches;

use std::io;
use std::net::{Ipv4Addr, SocketAddr, TcpListener};

use axum::{Extension, middleware};

pub use routes::{FixedRules, StudentName, file, router};

use crate::grid::RuleSet;
use crate::lesson::game::Game;
use crate::lesson::html::link;
use clip::ClippingListener;

/// Enough of a link to see that it is over the limit, whatever path comes before its query.
const LONGEST_WORD: usize = link::MAX_BYTES + 1024;

/// A port that only this machine can reach.
pub struct Server {
    listener: TcpListener,
    address: SocketAddr,
}

impl Server {
    /// Port 0 is any port that is free.
    pub fn bind(port: u16) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))?;
        listener.set_nonblocking(true)?;
        Ok(Self { address: listener.local_addr()?, listener })
    }

    pub fn url_of(&self, game: &Game) -> String {
        format!("http://{}{}", self.address, link::to(game))
    }

    /// Serves until the process is stopped. A bare `/` leads to `first`.
    pub fn serve(self, first: Game, fixed_rules: Option<RuleSet>) -> io::Result<()> {
        let guard = middleware::from_fn_with_state(self.address.port(), guard::guard);
        let app = routes::router(first).layer(Extension(FixedRules(fixed_rules))).layer(guard);
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            let listener = tokio::net::TcpListener::from_std(self.listener)?;
            axum::serve(ClippingListener { listener, longest_word: LONGEST_WORD }, app).await
        })
    }
}
