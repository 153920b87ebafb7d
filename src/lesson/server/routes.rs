//! What the server answers. Only the link, `/?grid=...`, is promised: the rest serves the page.

use std::sync::Arc;

use axum::extract::{RawQuery, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get};
use axum::{Extension, Form, Router};

use serde::Deserialize;

use super::searches::Searches;
use crate::grid::{NoPuzzle, ParseError, Puzzle, RuleSet};
use crate::lesson::game::{Game, Help, PlayerOrder};
use crate::lesson::hand_in;
use crate::lesson::html::link::{self, Query};
use crate::lesson::html::{PlayPage, RefusalPage};
use crate::problem::Problem;
use crate::system::chance::any_seed;

const STYLE: &str = concat!(
    include_str!("../../../templates/theme.css"),
    include_str!("../../../templates/grid/picture.css"),
    include_str!("../../../templates/grid/play.css"),
    include_str!("../../../templates/grid/board.css"),
    include_str!("../../../templates/grid/narrow.css"),
);
const PLAY_SCRIPT: &str = include_str!("../../../templates/grid/play.js");
const BOARD_SCRIPT: &str = include_str!("../../../templates/grid/board.js");
const ADDRESS_SCRIPT: &str = include_str!("../../../templates/grid/address.js");

struct GameSite {
    first: Game,
    searches: Searches,
}

/// What the form that hands a game in adds to its link.
#[derive(Deserialize)]
pub struct StudentName {
    #[serde(default)]
    pub name: String,
}

/// The only rules that the page offers, if the teacher chose any. Whoever mounts the router adds
/// this to each request, since a room's puzzle changes while it is served.
#[derive(Clone, Copy)]
pub struct FixedRules(pub Option<RuleSet>);

type Served = Result<Response, Refused>;

/// A request that cannot be carried out. It gets a page that says why.
struct Refused(StatusCode, Problem);

pub fn router(first: Game) -> Router {
    Router::new()
        .route("/", get(play))
        .route("/new", get(new_puzzle))
        .route("/hand-in", get(download_hand_in).post(download_hand_in))
        .route("/play.css", file("text/css", STYLE))
        .route("/play.js", file("text/javascript", PLAY_SCRIPT))
        .route("/board.js", file("text/javascript", BOARD_SCRIPT))
        .route("/address.js", file("text/javascript", ADDRESS_SCRIPT))
        .fallback(async || Refused(StatusCode::NOT_FOUND, Problem::new("there is no such page")))
        .with_state(Arc::new(GameSite { first, searches: Searches::new() }))
}

pub fn file<S: Clone + Send + Sync + 'static>(
    kind: &'static str,
    text: &'static str,
) -> MethodRouter<S> {
    get(async move || ([(header::CONTENT_TYPE, format!("{kind}; charset=utf-8"))], text))
}

/// The link's game, after whatever the page asks to `do`.
async fn play(
    State(site): State<Arc<GameSite>>,
    Extension(FixedRules(fixed_rules)): Extension<FixedRules>,
    RawQuery(query): RawQuery,
) -> Served {
    let Some(query) = query.filter(|query| !query.is_empty()) else {
        return Ok(Redirect::to(&link::to(&site.first)).into_response());
    };
    let query = Query::parse(&query)?;
    let mut game = query.game()?;
    let mut par = site.searches.known_par(&game);
    let mut plan = None;
    match query.field("do")? {
        None => {}
        Some("par") => par = Some(site.searches.par(&game).await?),
        Some(order) => match Help::named(order) {
            Some(help) => {
                let found = site.searches.plan(&game).await?;
                game.look_at(&found, help);
                plan = Some(found);
            }
            None => obey(&mut game, order)?,
        },
    }
    let page = PlayPage::new(&game, game.score(par), plan).with_fixed_rules(fixed_rules);
    Ok(Html(page.to_string()).into_response())
}

fn obey(game: &mut Game, order: &str) -> Result<(), Problem> {
    let order: PlayerOrder = order.parse().map_err(|error: ParseError| Problem::new(error))?;
    game.obey(&order).map_err(Problem::new)
}

async fn new_puzzle(State(site): State<Arc<GameSite>>, RawQuery(query): RawQuery) -> Served {
    let query = query.unwrap_or_default();
    let query = Query::parse(&query)?;
    let rules = query.rules()?;
    let moves = query.field("moves")?.and_then(|moves| moves.parse().ok()).ok_or_else(|| {
        Problem::new(format!("a puzzle takes a number of moves, up to {}", Puzzle::MAX_MOVES))
    })?;
    let puzzle = site.searches.run(move |_| Puzzle::generate(moves, any_seed(), rules)).await?;
    let puzzle = puzzle.map_err(no_puzzle)?;
    let game = Game::named(&puzzle.id(), rules).unwrap_or_else(|| Game::new(puzzle.grid(), rules));
    site.searches.par(&game).await?;
    Ok(Redirect::to(&link::to(&game)).into_response())
}

fn no_puzzle(reason: NoPuzzle) -> Problem {
    Problem::new(reason).help(match reason {
        NoPuzzle::Unprovable(_) => "choose other rules, such as V,P,R,H",
        NoPuzzle::NotFound { .. } => "ask for fewer moves, as these rules allow few long puzzles",
        NoPuzzle::Length => "ask for another number of moves",
    })
}

async fn download_hand_in(
    RawQuery(query): RawQuery,
    Form(StudentName { name }): Form<StudentName>,
) -> Served {
    let game = Query::parse(&query.unwrap_or_default())?.game()?;
    let is_safe = |it: &&str| !it.is_empty();
    let words = name.split(|it: char| !it.is_alphanumeric()).filter(is_safe).take(6);
    let file = Vec::from_iter(["hand-in"].into_iter().chain(words)).join("-");
    let file = String::from_iter(form_urlencoded::byte_serialize(file.as_bytes()));
    let save_as =
        [(header::CONTENT_DISPOSITION, format!("attachment; filename*=UTF-8''{file}.txt"))];
    Ok((save_as, hand_in::of_game(&game, Some(&name))).into_response())
}

impl From<Problem> for Refused {
    fn from(problem: Problem) -> Self {
        Self(StatusCode::BAD_REQUEST, problem)
    }
}

impl IntoResponse for Refused {
    fn into_response(self) -> Response {
        let Self(status, problem) = self;
        (status, Html(RefusalPage { problem: &problem }.to_string())).into_response()
    }
}
