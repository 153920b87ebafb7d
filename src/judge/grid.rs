//! The grid game, as the judge sees it: a program is given a grid, and answers with moves.

use std::time::Duration;

use indexmap::IndexMap;
use serde_json::Value;

use super::Options;
use super::exam::Findings;
use super::paste::Expectation;
use super::random::Random;
use super::report::{Comparison, Finding, MoveCount, Review};
use super::solution::{Failure, Resource, Response, Route};
use super::subject::{Case, Purpose, Round, Subject};
use crate::budget::Budget;
use crate::grid::reading::read_kindly;
use crate::grid::{self, DEFAULT_WORK, Figure, Grid, Misreading, MoveName, Place, RuleSet, Token};
use crate::language::driver::Driver;
use crate::words;

const MOST_RANDOM_TOKENS: usize = 12;
const RANDOM_GRIDS_OF_A_SIZE: usize = 5;
/// Any search, however blind, can clean this many.
const TOKENS_ANYONE_CAN_CLEAN: usize = 1;
const ALLOWANCE: Duration = Duration::from_secs(10);

pub struct Grids<'a> {
    options: &'a Options,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Start(Grid);

/// A program's moves, after they have been replayed.
#[derive(Clone, PartialEq)]
pub struct Played {
    moves: Vec<String>,
    /// To follow the word "it".
    fault: Option<String>,
}

impl Start {
    fn with(tokens: impl IntoIterator<Item = (Place, Token)>) -> Self {
        let mut grid = Grid::default();
        tokens.into_iter().for_each(|(place, token)| grid.put(place, token));
        Self(grid)
    }
}

impl Case for Start {
    type Answer = Played;

    fn size(&self) -> usize {
        self.0.token_count()
    }

    fn accepts(&self, played: &Played) -> bool {
        played.fault.is_none()
    }

    fn is_small(&self) -> bool {
        self.size() <= TOKENS_ANYONE_CAN_CLEAN
    }

    fn simpler(&self) -> Vec<Self> {
        let without = |(place, token)| {
            let mut grid = self.0;
            grid.take(place, token).then_some(Self(grid))
        };
        every_token().filter_map(without).collect()
    }

    fn in_words(&self) -> String {
        format!("the grid \"{}\"", self.0)
    }

    fn size_in_words(&self) -> String {
        words::count(self.size(), "token")
    }

    fn as_json(&self) -> Value {
        self.0.to_string().into()
    }
}

fn every_token() -> impl Iterator<Item = (Place, Token)> {
    Token::ALL.into_iter().flat_map(|token| Place::all().map(move |place| (place, token)))
}

impl<'a> Grids<'a> {
    pub fn new(options: &'a Options) -> Self {
        Self { options }
    }

    fn rules(&self) -> RuleSet {
        self.options.rules
    }

    fn best(&self, start: &Grid) -> grid::Solution {
        grid::solve(start, self.rules(), &mut Budget::new(DEFAULT_WORK))
    }

    fn replay(&self, start: &Grid, names: &[MoveName]) -> Result<Played, Failure> {
        let best = self.best(start).end;
        match read_kindly(start, names, &[best], self.rules(), &mut Budget::new(DEFAULT_WORK)) {
            Ok(reading) => {
                let smells = reading.end.smells();
                let fault =
                    (smells.len() > best.smells().len()).then(|| format!("leaves {smells}"));
                Ok(Played { moves: spelt(&reading.moves), fault })
            }
            Err(Misreading::Undecided) => Err(Failure::RanOut(Resource::Time)),
            Err(Misreading::Illegal { index, reason, .. }) => {
                let fault = format!("breaks the rules at move {}: {reason}", index + 1);
                Ok(Played { moves: spelt(names), fault: Some(fault) })
            }
            Err(other) => {
                Ok(Played { moves: spelt(names), fault: Some(format!("is unclear: {other}")) })
            }
        }
    }
}

fn spelt(moves: &[impl ToString]) -> Vec<String> {
    moves.iter().map(ToString::to_string).collect()
}

/// The text of the moves: a list or a string, bare or under `moves`, or else the lines that are
/// printed and start as a move does.
fn moves_in(response: &Response) -> Option<String> {
    let starts_with_a_move = |line: &&str| {
        let first_word = line.split([' ', ',']).find(|word| !word.is_empty()).unwrap_or_default();
        let second = first_word.get(1..).unwrap_or_default();
        first_word.starts_with(char::is_alphabetic) && second.starts_with(char::is_numeric)
            || first_word == "V"
    };
    match response.value.get("moves").unwrap_or(&response.value) {
        Value::Null => {
            Some(response.printed.lines().filter(starts_with_a_move).collect::<Vec<_>>().join("\n"))
        }
        Value::String(text) => Some(text.clone()),
        Value::Array(moves) => {
            Some(moves.iter().map(Value::as_str).collect::<Option<Vec<_>>>()?.join(" "))
        }
        _ => None,
    }
}

impl Subject for Grids<'_> {
    type Case = Start;
    type Convention = ();

    const TASK: &'static str = "cleans a grid";

    fn probes(&self) -> Vec<Start> {
        let in_the_basement = every_token().filter(|(place, _)| place.window.is_lower());
        in_the_basement.take(2).map(|token| Start::with([token])).collect()
    }

    fn guesses(&self, _: &Route, _: Option<&Driver>, _: &[&str]) -> Vec<()> {
        vec![()]
    }

    fn readings(&self, (): &(), _: &[&Response]) -> Vec<()> {
        vec![()]
    }

    fn arguments(&self, (): &(), start: &Start) -> Vec<Value> {
        vec![start.as_json()]
    }

    fn answer_in(line: &str) -> Option<Value> {
        serde_json::from_str(line).ok().filter(|value: &Value| !value.is_number())
    }

    fn read(&self, (): &(), start: &Start, response: &Response) -> Result<Played, Failure> {
        let text = moves_in(response).ok_or_else(|| Failure::not_a("list of moves", response))?;
        let names = MoveName::parse_list(&text).map_err(|error| {
            Failure::Unreadable(format!("gave moves that cannot be read: {error}"))
        })?;
        self.replay(&start.0, &names)
    }

    fn rounds(&self, _sparing: bool) -> Vec<Round<Start>> {
        let mut random = Random::new(self.options.seed);
        let tokens: Vec<_> = every_token().collect();
        let sizes = (2..=MOST_RANDOM_TOKENS).flat_map(|size| [size; RANDOM_GRIDS_OF_A_SIZE]);
        let scattered =
            sizes.map(|size| Start::with((0..size).map(|_| tokens[random.below(tokens.len())])));
        let mut cases: Vec<Start> = [Start::with([])]
            .into_iter()
            .chain(tokens.iter().map(|&token| Start::with([token])))
            .chain(scattered)
            .chain(Figure::all().map(|figure| Start(figure.grid())))
            .collect();
        cases.sort_by_key(Case::size);
        vec![Round { cases, allowance: ALLOWANCE, purpose: Purpose::Reach }]
    }

    fn describe(&self, (): &()) -> Vec<Finding> {
        vec![Finding::new(format!("the rules {}", self.rules()), "--rules")]
    }

    fn compare(&self, start: &Start, got: Option<&Played>) -> Comparison {
        Comparison::Moves {
            got: got.map(|played| played.moves.clone()),
            expected: spelt(&self.best(&start.0).moves),
            fault: got.and_then(|played| played.fault.clone()),
            start: Box::new(start.0),
        }
    }

    fn expectation(&self, (): &(), _: &Start) -> Option<Expectation> {
        None
    }

    fn review(&self, findings: &Findings<Start>) -> Review {
        let cleaned = findings.seen.iter().filter(|seen| seen.is_right);
        let lengths: IndexMap<&Start, usize> = cleaned
            .filter_map(|seen| Some((&seen.case, seen.outcome.as_ref().ok()?.moves.len())))
            .collect();
        let mut moves = MoveCount::default();
        for (start, &made) in &lengths {
            let shortest = self.best(&start.0).moves.len().min(made);
            moves.made += made;
            moves.shortest += shortest;
            moves.grids_solved_shortest += usize::from(made == shortest);
        }
        let largest = lengths.keys().map(|start| start.size()).max().unwrap_or(0);
        let range =
            format!("legal moves that clean grids of up to {}", words::count(largest, "token"));
        Review { range, moves: Some(moves).filter(|_| !findings.is_wrong()), ..Review::default() }
    }
}
