//! The game written a second time, as plainly as possible and with none of bunkai's code, and
//! solved by breadth-first search. The tests and the benchmark hold bunkai against it.

use std::collections::{BTreeMap, HashSet};

const SMELLS: [&str; 4] = ["basement", "duplication", "conflict", "souwester"];
const KINDS: [char; 2] = ['X', 'O'];

/// The counts of a column, indexed by [`cell`].
pub type Column = [i16; 16];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board(pub [Column; 3]);

/// A move in one column. `@` in its name is followed by 0 for the upper window or 1 for the lower.
struct Play {
    name: String,
    takes: Vec<usize>,
    gives: Vec<usize>,
}

fn cell(floor: usize, pane: usize, kind: usize) -> usize {
    floor * 8 + (pane - 1) * 2 + kind
}

fn plays(rules: &str) -> Vec<Play> {
    let mut plays = Vec::new();
    for floor in 0..2 {
        let mut both_ways = |name: String, takes: Vec<usize>, gives: Vec<usize>| {
            if !name.starts_with('V') {
                let (takes, gives) = (gives.clone(), takes.clone());
                plays.push(Play { name: format!("{name}@{floor}:rev"), takes, gives });
            }
            plays.push(Play { name: format!("{name}@{floor}"), takes, gives });
        };
        for n in 1..=4 {
            both_ways(format!("P{n}XO"), vec![cell(floor, n, 0), cell(floor, n, 1)], vec![]);
        }
        for (kind, t) in KINDS.into_iter().enumerate() {
            let at = |pane| cell(floor, pane, kind);
            for n in 1..=4 {
                both_ways(format!("V{n}{t}"), vec![at(n)], vec![cell(1 - floor, n, kind)]);
            }
            for n in 1..=3 {
                both_ways(format!("R{n}{t}{t}"), vec![at(n), at(n)], vec![at(n + 1)]);
            }
            both_ways(format!("H24{t}"), vec![at(2), at(4)], vec![at(1)]);
            both_ways(format!("D24{t}"), vec![at(4)], vec![at(2)]);
        }
    }
    plays.retain(|play| rules.contains(&play.name[..1]));
    plays
}

impl Play {
    fn on(&self, mut column: Column) -> Option<Column> {
        for &at in &self.takes {
            column[at] -= 1;
            if column[at] < 0 {
                return None;
            }
        }
        self.gives.iter().for_each(|&at| column[at] += 1);
        Some(column)
    }
}

/// One bit for each smell but conflict, in the order of [`SMELLS`], then one for each kind.
fn traits(column: &Column) -> u8 {
    let held = |floor, pane| column[cell(floor, pane, 0)] + column[cell(floor, pane, 1)];
    let has_kind = |kind| column.iter().skip(kind).step_by(2).any(|&count| count > 0);
    let traits = [
        (1..=4).any(|pane| held(1, pane) > 0),
        (1..=4).any(|pane| held(0, pane) > 1 || held(1, pane) > 1),
        false,
        (0..2).any(|floor| held(floor, 4) > 0 && held(floor, 2) + held(floor, 3) > 0),
        has_kind(0),
        has_kind(1),
    ];
    traits.into_iter().zip(0..).map(|(is_there, bit)| u8::from(is_there) << bit).sum()
}

fn smell_numbers(traits: u8) -> Vec<usize> {
    (0..4).filter(|&bit| if bit == 2 { traits >> 4 == 3 } else { traits >> bit & 1 == 1 }).collect()
}

fn smell_names(numbers: Vec<usize>) -> Vec<&'static str> {
    numbers.into_iter().map(|number| SMELLS[number]).collect()
}

/// How far a search may go.
#[derive(Clone, Copy)]
pub struct Bounds {
    /// The tokens that a column may gain over its start.
    pub growth: i16,
    /// The positions of one column, beyond which the search gives up.
    pub positions: usize,
}

/// Calls `visit` with each column that can be reached and its distance, until that returns true.
fn explore(
    start: Column,
    rules: &str,
    bounds: Bounds,
    mut visit: impl FnMut(&Column, usize) -> bool,
) -> Option<()> {
    let (plays, most) = (plays(rules), start.iter().sum::<i16>() + bounds.growth);
    let (mut seen, mut layer) = (HashSet::from([start]), vec![start]);
    for distance in 0.. {
        if layer.is_empty() || layer.iter().any(|column| visit(column, distance)) {
            break;
        }
        for column in std::mem::take(&mut layer) {
            let room = most - column.iter().sum::<i16>();
            let fitting =
                plays.iter().filter(|it| it.gives.len() as i16 - it.takes.len() as i16 <= room);
            layer.extend(
                fitting.filter_map(|play| play.on(column)).filter(|&next| seen.insert(next)),
            );
            if seen.len() > bounds.positions {
                return None;
            }
        }
    }
    Some(())
}

impl Board {
    /// From the one-line form.
    pub fn parse(text: &str) -> Self {
        let mut board = Self([[0; 16]; 3]);
        for (at, pane) in text.split(' ').filter(|&word| word != "/").enumerate() {
            let (row, across) = (at / 6, at % 6);
            let number = [[3, 2], [4, 1]][row % 2][across % 2];
            for (kind, letter) in KINDS.into_iter().enumerate() {
                board.0[across / 2][cell(row / 2, number, kind)] =
                    pane.matches(letter).count() as i16;
            }
        }
        board
    }

    pub fn smells(&self) -> Vec<&'static str> {
        smell_names(smell_numbers(self.0.iter().map(traits).fold(0, |all, one| all | one)))
    }

    /// The board after moves given by their full names, or `None` if one is illegal.
    pub fn after(
        mut self,
        names: impl IntoIterator<Item = impl ToString>,
        rules: &str,
    ) -> Option<Self> {
        let plays: BTreeMap<String, Play> =
            plays(rules).into_iter().map(|it| (it.name.clone(), it)).collect();
        for name in names {
            let name = name.to_string();
            let (rule, rest) = name.split_once('@')?;
            let window = "abcdef".find(&rest[..1])?;
            let play = plays.get(&format!("{rule}@{}{}", window / 3, &rest[1..]))?;
            self.0[window % 3] = play.on(self.0[window % 3])?;
        }
        Some(self)
    }

    /// The smells that the best clean-up leaves, and its length.
    pub fn best(&self, rules: &str, bounds: Bounds) -> Option<(Vec<&'static str>, usize)> {
        let mut wholes = vec![(0, 0)];
        for &start in &self.0 {
            let mut nearest = BTreeMap::new();
            explore(start, rules, bounds, |column, distance| {
                nearest.entry(traits(column)).or_insert(distance);
                // With a clean end in each kind, no other end of this column can be of use.
                let is_clean =
                    |kind: u8| nearest.contains_key(&0) || nearest.contains_key(&(16 << kind));
                is_clean(0) && is_clean(1)
            })?;
            let with_column = |(traits, moves): (u8, usize)| {
                nearest.iter().map(move |(more, distance)| (traits | more, moves + distance))
            };
            wholes = wholes.into_iter().flat_map(with_column).collect();
        }
        let ranked = wholes.into_iter().map(|(traits, moves)| {
            let smells = smell_numbers(traits);
            (smells.len(), moves, smells)
        });
        ranked.min().map(|(_, moves, smells)| (smell_names(smells), moves))
    }

    /// The fewest moves to `other`, if there is a way within the bounds.
    pub fn distance_to(&self, other: &Self, rules: &str, bounds: Bounds) -> Option<usize> {
        let in_column = |(&start, goal): (&Column, &Column)| {
            let mut found = None;
            explore(start, rules, bounds, |column, distance| {
                found = (column == goal).then_some(distance);
                found.is_some()
            })?;
            found
        };
        self.0.iter().zip(&other.0).map(in_column).sum()
    }
}

/// A seeded source of grids in the one-line form.
pub struct Dice(pub u64);

impl Dice {
    pub fn roll(&mut self, sides: usize) -> usize {
        self.0 =
            self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % sides
    }

    /// A grid with these numbers of tokens in its three columns.
    pub fn grid(&mut self, tokens: [usize; 3]) -> String {
        let mut panes = vec![String::new(); 24];
        for (column, count) in tokens.into_iter().enumerate() {
            for _ in 0..count {
                let at = self.roll(4) * 6 + column * 2 + self.roll(2);
                panes[at].push(KINDS[self.roll(2)]);
            }
        }
        let row = |row: &[String]| {
            row.iter()
                .map(|pane| if pane.is_empty() { "." } else { pane })
                .collect::<Vec<_>>()
                .join(" ")
        };
        panes.chunks(6).map(row).collect::<Vec<_>>().join(" / ")
    }
}

/// The grids of the fixture, each with its shortest clean-up under `V,P,R,H`.
pub fn known_answers() -> Vec<(String, usize)> {
    let case = |line: &str| {
        let case: serde_json::Value = serde_json::from_str(line).unwrap();
        (case["grid"].as_str().unwrap().to_owned(), case["shortest"].as_u64().unwrap() as usize)
    };
    include_str!("../../fixtures/grid/shortest.jsonl").lines().map(case).collect()
}
