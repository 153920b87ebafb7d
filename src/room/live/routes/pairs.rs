//! What `join` and `watch` ask.

use axum::body::Body;
use axum::extract::{Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use axum::routing::{get, post};
use axum::{Json, Router};
use jiff::Timestamp;
use serde::Deserialize;

use super::guard::{self, Caller};
use super::{Refused, Served, Shared, bearer};
use crate::problem::Problem;
use crate::room::live::protocol::{self, MAX_BYTES_IN_A_CALL, Welcome};
use crate::room::live::seat::with_steps;
use crate::system::atomic;

const MAX_BYTES_IN_A_CLAIM: usize = 1024;

#[derive(Deserialize)]
struct Clock {
    /// The time on the pair's laptop.
    now: Timestamp,
}

pub fn routes() -> Router<Shared> {
    Router::new()
        .route(protocol::ROOM, get(welcome))
        .route(protocol::SEATS, post(seat))
        .route(protocol::STEPS, post(take_steps))
}

async fn welcome(State(site): State<Shared>, headers: HeaderMap) -> Served {
    let saved = &site.room().saved;
    Refused::unless(saved.join_secret.is(bearer(&headers)))?;
    Ok(Json(Welcome { kata: saved.plan.kata.clone() }).into_response())
}

async fn seat(State(site): State<Shared>, headers: HeaderMap, body: Body) -> Served {
    Refused::unless(site.room().saved.join_secret.is(bearer(&headers)))?;
    let claim = serde_json::from_str(&guard::text(body, MAX_BYTES_IN_A_CLAIM).await?);
    site.room().seat(claim.map_err(Problem::new)?)?;
    Ok(Json(()).into_response())
}

async fn take_steps(
    State(site): State<Shared>,
    Query(clock): Query<Clock>,
    headers: HeaderMap,
    body: Body,
) -> Served {
    let place = site.room().place_of(bearer(&headers)).ok_or_else(Refused::wrong_secret)?;
    // A task of its own runs to its end even if the caller is gone, so two never write one bundle.
    let take = async move {
        let _permit = site.rate_limiter.admit(Caller::Pair(place))?;
        site.room().seats[place].hear(clock.now);
        let sent = guard::text(body, MAX_BYTES_IN_A_CALL).await?;
        if !sent.is_empty() {
            let (file, name) = {
                let seat = &site.room().seats[place];
                (seat.bundle.clone(), seat.claim.name.clone())
            };
            let held = file.clone();
            let (record, text) = site.beside(move || with_steps(&held, &name, &sent)).await?;
            // A full disk is no fault of these steps, so the pair should send them again.
            let written = site.beside(move || atomic::write(&file, text.as_bytes())).await;
            written.map_err(|it| Refused(StatusCode::SERVICE_UNAVAILABLE, it.to_string()))?;
            site.room().seats[place].show(&record);
        }
        Ok(Json(site.room().acknowledgement(place)).into_response())
    };
    tokio::spawn(take).await.map_err(Problem::new)?
}
