//! What to try first.

use crate::terminal::style;
use crate::terminal::table::table;

const FIRST_STEPS: [(&str, &str); 8] = [
    ("bunkai doctor", "see which languages work on this computer"),
    ("bunkai start leap-year --lang python", "practise a kata, with each step recorded"),
    ("bunkai check potter my_solution.py", "see whether your solution is right"),
    ("bunkai review --example diamond", "follow a worked kata, step by step"),
    ("bunkai diamond C", "print a diamond"),
    ("bunkai potter price 1 1 2 2 3 3 4 5", "price a basket in the Potter bookshop"),
    ("bunkai grid play --web", "play the grid game in a browser"),
    ("bunkai --help", "list all the commands"),
];

pub fn text() -> String {
    let rows = FIRST_STEPS
        .map(|(command, purpose)| vec![style::accent(format!("  {command}")), purpose.into()]);
    format!(
        "{} takes a kata apart to see why it works. Try:\n\n{}",
        style::strong("bunkai"),
        table(&[], &rows)
    )
}
