//! What the room answers: to pairs, to the board and to phones.

mod board;
mod guard;
mod pairs;
mod phones;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::{Router, middleware};
use tokio::sync::Semaphore;

use super::Room;
use crate::lesson::server::file;
use crate::problem::Problem;
use guard::RateLimiter;

const STYLE: &str = concat!(
    include_str!("../../../../templates/theme.css"),
    include_str!("../../../../templates/room/room.css"),
    include_str!("../../../../templates/room/board.css"),
);

/// Slow jobs beyond these wait, to spare the memory.
const MAX_JOBS_AT_ONCE: usize = 4;

struct Site {
    room: Mutex<Room>,
    join_link: String,
    rate_limiter: RateLimiter,
    jobs: Semaphore,
}

type Shared = Arc<Site>;
type Served = Result<Response, Refused>;

/// A call that is not carried out. Its answer is a sentence that says why.
struct Refused(StatusCode, String);

pub fn router(room: Room, join_link: String) -> Result<Router, Problem> {
    let (rate_limiter, jobs) = (RateLimiter::default(), Semaphore::new(MAX_JOBS_AT_ONCE));
    let site = Arc::new(Site { room: Mutex::new(room), join_link, rate_limiter, jobs });
    let routes = pairs::routes().merge(board::routes()).merge(phones::routes(&site)?);
    let routes = routes.route("/room.css", file("text/css", STYLE));
    Ok(routes.layer(middleware::from_fn(guard::by_address_only)).with_state(site))
}

impl Site {
    fn room(&self) -> MutexGuard<'_, Room> {
        self.room.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs `job` beside the server's thread, so that it holds up nobody else.
    async fn beside<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let _turn = self.jobs.acquire().await.map_err(Problem::new)?;
        tokio::task::spawn_blocking(job).await.map_err(Problem::new)?
    }
}

/// The secret that a call carries.
fn bearer(headers: &HeaderMap) -> &str {
    let value = headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
    value.and_then(|it| it.strip_prefix("Bearer ")).unwrap_or_default()
}

impl Refused {
    fn unless(is_the_secret: bool) -> Result<(), Self> {
        is_the_secret.then_some(()).ok_or_else(Self::wrong_secret)
    }

    fn wrong_secret() -> Self {
        Self(StatusCode::FORBIDDEN, "the secret is wrong, or is that of another room".into())
    }
}

impl From<Problem> for Refused {
    fn from(problem: Problem) -> Self {
        Self(StatusCode::BAD_REQUEST, problem.to_string())
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        (self.0, self.1).into_response()
    }
}
