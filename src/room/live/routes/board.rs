//! The facilitator's board: its page, what it shows, its controls, and a pair's review.

use axum::extract::{Path, RawQuery, State};
use axum::http::header;
use axum::response::{Html, IntoResponse};
use axum::routing::{get, post};
use axum::{Json, Router};
use jiff::Timestamp;
use qrcode::QrCode;
use qrcode::render::svg;
use serde::Deserialize;
use serde_json::json;

use super::{Refused, Served, Shared, Site};
use crate::judge::Reveal;
use crate::lesson::game::Game;
use crate::lesson::server::file;
use crate::problem::Problem;
use crate::record::Record;
use crate::review;
use crate::room::live::puzzle::ChosenPuzzle;
use crate::room::live::timer;

const PAGE: &str = include_str!("../../../../templates/room/board.html");
const SCRIPT: &str = include_str!("../../../../templates/room/board.js");
const TILES: &str = include_str!("../../../../templates/room/tiles.js");
const DOM: &str = include_str!("../../../../templates/review/dom.js");

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Control {
    Timer(timer::TimerControl),
    Reveal(Reveal),
    /// A figure's name or a puzzle's id, or nothing.
    Puzzle(String),
}

pub fn routes() -> Router<Shared> {
    Router::new()
        // The page takes the secret out of the address, where a projector would show it.
        .route("/board", file("text/html", PAGE))
        .route("/board.mjs", file("text/javascript", SCRIPT))
        .route("/tiles.js", file("text/javascript", TILES))
        .route("/dom.js", file("text/javascript", DOM))
        .route("/board/{secret}", get(page))
        .route("/board/{secret}/state", get(state))
        .route("/board/{secret}/join.svg", get(qr_code))
        .route("/board/{secret}/orders", post(obey))
        .route("/board/{secret}/pairs/{place}", get(review))
}

impl Site {
    fn let_in(&self, secret: &str) -> Result<(), Refused> {
        Refused::unless(self.room().saved.board_secret.is(secret))
    }
}

async fn page(State(site): State<Shared>, Path(secret): Path<String>) -> Served {
    site.let_in(&secret).map(|()| Html(PAGE).into_response())
}

async fn state(State(site): State<Shared>, Path(secret): Path<String>) -> Served {
    site.let_in(&secret)?;
    let mut state = site.room().for_the_board();
    state["join_link"] = json!(site.join_link);
    Ok(Json(state).into_response())
}

async fn qr_code(State(site): State<Shared>, Path(secret): Path<String>) -> Served {
    site.let_in(&secret)?;
    let drawing =
        QrCode::new(&site.join_link).map_err(Problem::new)?.render::<svg::Color>().build();
    Ok(([(header::CONTENT_TYPE, "image/svg+xml")], drawing).into_response())
}

async fn obey(
    State(site): State<Shared>,
    Path(secret): Path<String>,
    Json(control): Json<Control>,
) -> Served {
    site.let_in(&secret)?;
    let mut room = site.room();
    match control {
        Control::Timer(control) => {
            room.change(|it| it.timer = it.timer.after(control, Timestamp::now()))
        }
        Control::Reveal(reveal) => room.change(|it| it.plan.reveal = Some(reveal)),
        Control::Puzzle(name) if name.is_empty() => room.change(|it| it.plan.puzzle = None),
        Control::Puzzle(name) => {
            let earlier = room.saved.plan.puzzle.as_ref().map(ChosenPuzzle::game).transpose()?;
            let game = Game::named(&name, earlier.map(|it| it.rules()).unwrap_or_default());
            let game = game.ok_or(Problem::new(
                "that is neither a figure's name, such as 4-a, nor a puzzle's id",
            ))?;
            room.change(|it| it.plan.puzzle = Some(ChosenPuzzle::from(&game)))
        }
    }?;
    Ok(Json(()).into_response())
}

async fn review(
    State(site): State<Shared>,
    Path((secret, place)): Path<(String, usize)>,
    RawQuery(query): RawQuery,
) -> Served {
    site.let_in(&secret)?;
    let file = site.room().seats.get(place).map(|seat| seat.bundle.clone());
    let file = file.ok_or(Problem::new("there is no such pair"))?;
    let page = site.beside(move || {
        let mut record = Record::open(&file)?;
        if query.is_some_and(|it| it.contains("verdicts=hidden")) {
            record.settings.check.clear();
            record.settings.language = None;
            record
                .steps
                .iter_mut()
                .for_each(|step| (step.verdict, step.behaviour, step.audit) = (None, None, None));
        }
        review::page::page(&review::RoomReview::of_one(record))
    });
    // The page has a policy of its own, which lets it reach nothing.
    Ok(([(header::CONTENT_SECURITY_POLICY, "frame-ancestors 'self'")], Html(page.await?))
        .into_response())
}
