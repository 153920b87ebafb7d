//! What a browser gets from the link to join: how to join, and the grid game with the room's puzzle.

use std::net::SocketAddr;

use askama::Template;
use axum::extract::{ConnectInfo, Path, RawQuery, Request, State};
use axum::http::header;
use axum::middleware::{self, Next};
use axum::response::{Html, IntoResponse};
use axum::routing::{get, post};
use axum::{Form, Router};

use super::guard::Caller;
use super::{Refused, Served, Shared};
use crate::grid::RuleSet;
use crate::lesson::game::Game;
use crate::lesson::html::link;
use crate::lesson::server::{self, FixedRules, StudentName};
use crate::problem::Problem;
use crate::room::live::puzzle::{ChosenPuzzle, Marked};

/// The game's links have no room for the secret, so a browser that has joined keeps it.
const COOKIE: &str = "bunkai-room";

#[derive(Template)]
#[template(path = "room/join.html")]
struct JoinPage<'a> {
    link: &'a str,
    kata: Option<&'a str>,
    game: Option<Game>,
}

#[derive(Template)]
#[template(path = "room/handed-in.html")]
struct HandedInPage<'a> {
    marked: Result<Marked, Problem>,
    query: &'a str,
}

pub fn routes(site: &Shared) -> Result<Router<Shared>, Problem> {
    let set = site.room().saved.plan.puzzle.as_ref().map(ChosenPuzzle::game).transpose()?;
    let first = set.or_else(|| Game::named("smelly", RuleSet::default()));
    let game = server::router(first.ok_or(Problem::new("there is no first game"))?);
    Ok(Router::new()
        .route("/hand-in", post(hand_in))
        .fallback_service(game)
        .layer(middleware::map_request_with_state(site.clone(), under_the_rooms_rules))
        .layer(middleware::from_fn_with_state(site.clone(), has_joined))
        .route("/join/{secret}", get(join)))
}

async fn join(State(site): State<Shared>, Path(secret): Path<String>) -> Served {
    let saved = &site.room().saved;
    Refused::unless(saved.join_secret.is(&secret))?;
    let game = saved.plan.puzzle.as_ref().map(ChosenPuzzle::game).transpose()?;
    let page = JoinPage {
        link: &site.join_link,
        kata: saved.plan.kata.as_ref().map(|it| &*it.name),
        game,
    };
    let cookie = format!("{COOKIE}={secret}; Path=/; HttpOnly; SameSite=Lax");
    Ok(([(header::SET_COOKIE, cookie)], Html(page.to_string())).into_response())
}

async fn has_joined(State(site): State<Shared>, request: Request, next: Next) -> Served {
    let cookies = request.headers().get(header::COOKIE).and_then(|it| it.to_str().ok());
    let mut secrets = cookies
        .unwrap_or_default()
        .split("; ")
        .filter_map(|it| it.strip_prefix(COOKIE)?.strip_prefix('='));
    let has_joined = secrets.any(|it| site.room().saved.join_secret.is(it));
    Refused::unless(has_joined)
        .map_err(|it| Refused(it.0, "open the room's link to join first".into()))?;
    Ok(next.run(request).await)
}

async fn under_the_rooms_rules(State(site): State<Shared>, mut request: Request) -> Request {
    let game = site.room().saved.plan.puzzle.as_ref().and_then(|puzzle| puzzle.game().ok());
    request.extensions_mut().insert(FixedRules(game.map(|game| game.rules())));
    request
}

async fn hand_in(
    State(site): State<Shared>,
    ConnectInfo(phone): ConnectInfo<SocketAddr>,
    RawQuery(query): RawQuery,
    Form(StudentName { name }): Form<StudentName>,
) -> Served {
    let _permit = site.rate_limiter.admit(Caller::Phone(phone.ip()))?;
    let (query, puzzle) = (query.unwrap_or_default(), site.room().saved.plan.puzzle.clone());
    let played = query.clone();
    let mark = move || {
        puzzle.ok_or(Problem::new("the room has no puzzle now"))?.mark(name.try_into()?, &played)
    };
    let keep =
        |(text, marked): (String, Marked)| site.room().keep(&text, marked.clone()).map(|()| marked);
    let page = HandedInPage { marked: site.beside(mark).await.and_then(keep), query: &query };
    Ok(Html(page.to_string()).into_response())
}
