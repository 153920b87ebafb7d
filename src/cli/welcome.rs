//! What to try first.

use crate::terminal::style;
use crate::terminal::table::table;

const FIRST_STEPS: [(&str, &str); 8] = [
    ("bunkai diamond C", "print a diamond"),
    ("bunkai potter price 1 1 2 2 3 3 4 5", "price the famous basket"),
    ("bunkai grid play --web", "play the grid game in a browser"),
    ("bunkai katas", "list the katas that it can check"),
    ("bunkai check potter my_solution.py", "is your solution right?"),
    ("bunkai start diamond my-kata --lang python", "practise, with each step recorded"),
    ("bunkai review --example diamond", "see a worked path"),
    ("bunkai --help", "all the commands"),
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
