//! Keeps other sites out of the room, and each caller to its share.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use axum::body::{Body, to_bytes};
use axum::extract::Request;
use axum::http::uri::Authority;
use axum::http::{StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::Refused;
use crate::system::text::size;

const CALLS_IN_A_SECOND: u32 = 20;
const TIME_FOR_A_BODY: Duration = Duration::from_secs(30);

const POLICY: &str =
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'";
const HEADERS: [(header::HeaderName, &str); 3] = [
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "no-referrer"),
    (header::CACHE_CONTROL, "no-store"),
];

/// Any site can make its own name lead to this machine, but it cannot have an address for a name.
pub async fn by_address_only(request: Request, next: Next) -> Response {
    let host =
        request.headers().get(header::HOST).and_then(|it| Authority::try_from(it.as_bytes()).ok());
    let is_an_address =
        |host: &str| host == "localhost" || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    let mut response = match host.is_some_and(|it| is_an_address(it.host())) {
        true => next.run(request).await,
        false => Refused(StatusCode::FORBIDDEN, "the room answers only at its own link".into())
            .into_response(),
    };
    let policy = header::HeaderValue::from_static(POLICY);
    response.headers_mut().entry(header::CONTENT_SECURITY_POLICY).or_insert(policy);
    (HEADERS, response).into_response()
}

/// The text of a call, which is read only once its secret is known to be right.
pub async fn text(body: Body, most_bytes: usize) -> Result<String, Refused> {
    let too_slow = |_| Refused(StatusCode::REQUEST_TIMEOUT, "the call took too long".into());
    let too_large = |_| {
        let limit = size(most_bytes as u64);
        Refused(StatusCode::PAYLOAD_TOO_LARGE, format!("the room takes up to {limit} at once"))
    };
    let bytes = tokio::time::timeout(TIME_FOR_A_BODY, to_bytes(body, most_bytes)).await;
    String::from_utf8(bytes.map_err(too_slow)?.map_err(too_large)?.into())
        .map_err(|_| Refused(StatusCode::BAD_REQUEST, "the call is damaged: it is not text".into()))
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Caller {
    Pair(usize),
    Phone(IpAddr),
}

#[derive(Default)]
pub struct RateLimiter(Mutex<HashMap<Caller, Usage>>);

struct Usage {
    second_began: Instant,
    calls: u32,
    is_inside: bool,
}

/// While it lives, its caller makes no other call.
pub struct Permit<'a>(&'a RateLimiter, Caller);

impl RateLimiter {
    pub fn admit(&self, caller: Caller) -> Result<Permit<'_>, Refused> {
        let is_admitted = self.with_share(caller, |share| {
            if share.second_began.elapsed() >= Duration::from_secs(1) {
                (share.second_began, share.calls) = (Instant::now(), 0);
            }
            share.calls = share.calls.saturating_add(1);
            share.calls <= CALLS_IN_A_SECOND && !std::mem::replace(&mut share.is_inside, true)
        });
        is_admitted.then(|| Permit(self, caller)).ok_or_else(|| {
            let limit = format!(
                "the room takes one call at a time from each, and {CALLS_IN_A_SECOND} in a second"
            );
            Refused(StatusCode::TOO_MANY_REQUESTS, limit)
        })
    }

    fn with_share<T>(&self, caller: Caller, act: impl FnOnce(&mut Usage) -> T) -> T {
        let mut shares = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        act(shares.entry(caller).or_insert_with(|| Usage {
            second_began: Instant::now(),
            calls: 0,
            is_inside: false,
        }))
    }
}

impl Drop for Permit<'_> {
    fn drop(&mut self) {
        self.0.with_share(self.1, |share| share.is_inside = false);
    }
}
