//! A review's headlines, for those who do not open the page.

use crate::review::{Headline, Review, RoomReview, Sign};
use crate::terminal::table::table;
use crate::terminal::{one_line, plain, style};

pub fn room(room: &RoomReview) -> String {
    room.paths.iter().map(path).collect::<Vec<_>>().join("\n")
}

fn path(review: &Review) -> String {
    let row = |Headline { title, value, detail, .. }: Headline| {
        vec![format!("  {title}"), style::strong(one_line(&value)), style::faint(one_line(&detail))]
    };
    let rows: Vec<_> = review.headlines().into_iter().map(row).collect();
    let (name, caption) = (plain(&review.name), review.caption());
    let sign = |it: &Sign| format!("    step {}: {}\n", it.step, one_line(&it.prompt));
    let heading = review.signs.first().map(|_| "  To talk about\n".to_owned());
    let signs = String::from_iter(heading.into_iter().chain(review.signs.iter().map(sign)));
    let figures = table(&[], &rows);
    format!("{}  {}\n{figures}{signs}", style::strong(name), style::faint(plain(&caption)))
}
