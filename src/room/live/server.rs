//! Where the room listens, and the links that lead there.

use std::io;
use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::protocol::Link;
use super::{Room, routes};
use crate::problem::{Problem, reason};

const USUAL_PORT: u16 = 7325;
const ANY_PORT: u16 = 0;

pub struct Server {
    room: Room,
    listener: TcpListener,
    /// As others reach it.
    address: SocketAddr,
}

impl Server {
    /// `listen` is an address of this machine, with or without a port.
    pub fn bind(mut room: Room, listen: Option<&str>) -> Result<Self, Problem> {
        let (ip, chosen) = listen.map_or(Ok((Ipv4Addr::LOCALHOST.into(), None)), parsed)?;
        let port = chosen.or(room.saved.port);
        let listener = match TcpListener::bind((ip, port.unwrap_or(USUAL_PORT))) {
            Err(_) if port.is_none() => TcpListener::bind((ip, ANY_PORT)),
            bound => bound,
        };
        let listening = listener
            .and_then(|it| it.set_nonblocking(true).and(it.local_addr()).map(|at| (it, at)));
        let (listener, bound) = listening.map_err(|error| {
            let address = SocketAddr::new(ip, port.unwrap_or(USUAL_PORT));
            Problem::new(format!("cannot listen on {address}: {}", reason(&error))).help(
                "give another with --listen; `--listen 0.0.0.0` is every network of this machine",
            )
        })?;
        room.change(|saved| saved.port = Some(bound.port()))?;
        let ip = if ip.is_unspecified() {
            address_in_the_network().unwrap_or(Ipv4Addr::LOCALHOST.into())
        } else {
            ip
        };
        Ok(Self { room, listener, address: SocketAddr::new(ip, bound.port()) })
    }

    pub fn is_local(&self) -> bool {
        self.address.ip().is_loopback()
    }

    pub fn join_link(&self) -> String {
        Link { address: self.address.to_string(), secret: self.room.saved.join_secret.clone() }
            .to_string()
    }

    pub fn board_link(&self) -> String {
        format!("http://{}/board/{}", self.address, self.room.saved.board_secret)
    }

    /// The link to join, light on dark as most terminals draw it.
    pub fn qr_code(&self) -> Result<String, Problem> {
        let code = QrCode::new(self.join_link()).map_err(Problem::new)?;
        Ok(code.render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build())
    }

    /// Serves until the process is stopped, which is safe at any moment.
    pub fn serve(self) -> Result<(), Problem> {
        let link = self.join_link();
        let app =
            routes::router(self.room, link)?.into_make_service_with_connect_info::<SocketAddr>();
        let serve = || -> io::Result<()> {
            tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
                axum::serve(tokio::net::TcpListener::from_std(self.listener)?, app).await
            })
        };
        serve().map_err(|error| Problem::new(format!("the server failed: {}", reason(&error))))
    }
}

fn parsed(listen: &str) -> Result<(IpAddr, Option<u16>), Problem> {
    let numeric = listen.replacen("localhost", "127.0.0.1", 1);
    let with_port = numeric.parse().map(|it: SocketAddr| (it.ip(), Some(it.port())));
    with_port.or_else(|_| numeric.parse().map(|ip| (ip, None))).map_err(|_| {
        Problem::new(format!("`{listen}` is not an address"))
            .help("give one such as 0.0.0.0, 192.168.1.20 or 192.168.1.20:7325")
    })
}

/// Containers and VPNs tend to have addresses in 172.16/12 and 10/8, and a room's Wi-Fi in 192.168/16.
fn address_in_the_network() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter();
    let usable =
        interfaces.filter(|it| !it.is_loopback() && !it.is_link_local() && it.ip().is_ipv4());
    let rank = |ip: &IpAddr| ["192.168.", "10."].map(|start| !ip.to_string().starts_with(start));
    usable.map(|it| it.ip()).min_by_key(rank)
}
