//! A review's headlines, for those who do not open the page.

use crate::review::{Headline, Review, Room};
use crate::terminal::table::table;
use crate::terminal::{plain, style};

pub fn room(room: &Room) -> String {
    room.paths.iter().map(path).collect::<Vec<_>>().join("\n")
}

fn path(review: &Review) -> String {
    let row = |Headline { title, value, detail, .. }| {
        vec![format!("  {title}"), style::strong(value), style::faint(detail)]
    };
    let rows: Vec<_> = review.headlines().into_iter().map(row).collect();
    let (name, caption) = (plain(&review.name), review.caption());
    format!("{}  {}\n{}", style::strong(name), style::faint(plain(&caption)), table(&[], &rows))
}
