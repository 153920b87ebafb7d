//! A whole game as a link: `/?grid=4-a&rules=V,P&moves=V2X@d+V2X@e,R2XX@a`.
//!
//! Links are kept in slides and bookmarks, so this form must open in every later release. Commas
//! part the steps, and plus signs the moves of a V group. `rules`, `help` and `moves` may be
//! left out.

use std::borrow::Cow;

use crate::grid::{Move, ParseError, RuleSet};
use crate::lesson::game::{Game, Help};
use crate::problem::Problem;
use crate::system::text::size;

/// Room for the largest grid and the longest game.
pub const MAX_BYTES: usize = 60 * 1024;

/// The part of a link after its `?`.
pub struct Query<'a>(Vec<(Cow<'a, str>, Cow<'a, str>)>);

impl<'a> Query<'a> {
    pub fn parse(text: &'a str) -> Result<Self, Problem> {
        if text.len() > MAX_BYTES {
            let limit = size(MAX_BYTES as u64);
            return Err(Problem::new(format!("the link is longer than the limit of {limit}")));
        }
        Ok(Self(form_urlencoded::parse(text.as_bytes()).collect()))
    }

    /// Fields that nobody asks for are passed over: mail and chat programs add their own.
    pub fn field(&self, name: &str) -> Result<Option<&str>, Problem> {
        let mut values = self.0.iter().filter(|(key, _)| key == name).map(|(_, value)| &**value);
        match (values.next(), values.next()) {
            (_, Some(_)) => Err(Problem::new(format!("the link gives `{name}` twice"))),
            (value, None) => Ok(value),
        }
    }

    pub fn rules(&self) -> Result<RuleSet, Problem> {
        let rules = self.field("rules")?.map(str::parse).transpose();
        Ok(rules.map_err(|error| faulty("the link's rules", &error))?.unwrap_or_default())
    }

    pub fn game(&self) -> Result<Game, Problem> {
        let grid = self.field("grid")?.ok_or_else(|| {
            Problem::new("the link names no grid").help("check that all of it was copied")
        })?;
        let mut game = new_game(&spaced(grid), self.rules()?)?;
        if let Some(help) = self.field("help")? {
            let unknown = || Problem::new("the link's `help` is neither `hint` nor `solution`");
            game.take_help(Help::named(help).ok_or_else(unknown)?);
        }
        let steps = spaced(self.field("moves")?.unwrap_or_default());
        let steps = steps.split(',');
        for (step, number) in steps.filter(|step| !step.trim().is_empty()).zip(1..) {
            let place = format!("step {number} of the link");
            let moves: Result<Vec<Move>, _> = step.split_whitespace().map(str::parse).collect();
            let moves = moves.map_err(|error| faulty(&place, &error))?;
            game.play(&moves).map_err(|refusal| Problem::new(format!("{place}: {refusal}")))?;
        }
        Ok(game)
    }
}

/// A link's `+` stands for a space, even after a mail or chat program has made it `%2B`.
fn spaced(field: &str) -> String {
    field.replace('+', " ")
}

fn new_game(text: &str, rules: RuleSet) -> Result<Game, Problem> {
    if let Some(game) = Game::named(text, rules) {
        return Ok(game);
    }
    let grid = text.parse().map_err(|error| {
        faulty("the link's grid is not a figure's name, a puzzle's id or a drawing", &error)
    })?;
    Ok(Game::new(grid, rules))
}

fn faulty(place: &str, error: &ParseError) -> Problem {
    Problem::new(format!("{place}: {error}")).help(error.help())
}

/// The query that [`Query::game`] reads back as `game`.
pub fn query_of(game: &Game) -> String {
    let grid = game.name().map_or_else(|| game.start().to_string(), str::to_owned);
    let mut fields = vec![format!("grid={}", grid.replace(' ', "+"))];
    if game.rules() != RuleSet::default() {
        fields.push(format!("rules={}", game.rules()));
    }
    fields.extend(game.help().map(|help| format!("help={help}")));
    if !game.steps().is_empty() {
        let steps: Vec<String> = game.steps().iter().map(ToString::to_string).collect();
        fields.push(format!("moves={}", steps.join(",").replace(' ', "")));
    }
    fields.join("&")
}

pub fn to(game: &Game) -> String {
    format!("/?{}", query_of(game))
}
