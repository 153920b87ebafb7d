//! A solution's answer beside the right one.

use crate::judge::report::{Comparison, PricedSet, Property};
use crate::lesson::text as grid;
use crate::terminal::table::{Align, table};
use crate::terminal::{plain, style};
use crate::words;

const SPACE: &str = "·";
/// The largest diamond has 51 rows of 51 characters. Much more than that is not worth seeing.
const MOST_SHOWN: usize = 60;

pub fn draw(comparison: &Comparison) -> String {
    match comparison {
        Comparison::Price { grouping, .. } if grouping.is_empty() => String::new(),
        Comparison::Price { grouping, expected, .. } => cheapest(grouping, expected),
        Comparison::Diamond { got, expected, properties } => {
            side_by_side(got.as_deref(), expected) + &progress(properties)
        }
        Comparison::Moves { got, expected, start, .. } => {
            let row = |label: &str, moves: &[String]| {
                let shown = moves.iter().take(MOST_SHOWN).cloned().collect::<Vec<_>>().join(" ");
                vec![label.to_owned(), if moves.is_empty() { "no moves".to_owned() } else { shown }]
            };
            let rows = got.iter().map(|got| row("yours", got)).chain([row("a shortest", expected)]);
            grid::draw(start, &[]) + "\n" + &table(&[], &rows.collect::<Vec<_>>())
        }
    }
}

fn cheapest(grouping: &[PricedSet], total: &str) -> String {
    let row = |set: &PricedSet| {
        let noun = if set.titles.len() == 1 { "book" } else { "books" };
        let titles: Vec<String> = set.titles.iter().map(u8::to_string).collect();
        let row = vec![format!("{noun} {}", titles.join(" ")), set.price.clone()];
        vec![row; usize::try_from(set.times).unwrap_or_default()]
    };
    let total = vec![style::strong("the cheapest grouping"), style::strong(total)];
    let rows: Vec<_> = grouping.iter().flat_map(row).chain([total]).collect();
    table(&[Align::Left, Align::Right], &rows)
}

fn side_by_side(got: Option<&[String]>, expected: &[String]) -> String {
    let own = got.unwrap_or_default();
    let visible = |row: Option<&String>| {
        let row = plain(row.map_or("", String::as_str)).replace('\t', "\\t").replace(' ', SPACE);
        row.chars().take(MOST_SHOWN).collect::<String>()
    };
    let line = |index| {
        let (left, right) = (visible(own.get(index)), visible(expected.get(index)));
        if own.get(index) == expected.get(index) {
            return vec![" ".to_owned(), left, String::new(), right];
        }
        vec![style::bad(">"), style::bad(left), String::new(), right]
    };
    let heading = ["", "yours", "", "right"].map(style::strong).to_vec();
    let lines = (0..own.len().max(expected.len()).min(MOST_SHOWN)).map(line);
    let legend = style::faint(format!("{SPACE} is a space, and > marks a row that differs."));
    format!("{}\n{legend}\n", table(&[], &[heading].into_iter().chain(lines).collect::<Vec<_>>()))
}

fn progress(properties: &[Property]) -> String {
    let line = |holds: bool, label: String| {
        let names: Vec<_> =
            properties.iter().filter(|it| it.holds == holds).map(|it| it.name).collect();
        if names.is_empty() {
            String::new()
        } else {
            format!("{label} {}\n", words::list(names, "and"))
        }
    };
    line(true, style::good("Holds already:")) + &line(false, style::caution("Not yet:"))
}
