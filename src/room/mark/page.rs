//! The marks as one page, which opens with what to teach next.

use askama::Template;

use super::Marks;
use crate::problem::Problem;
use crate::words::count;

const STYLE: &str = concat!(
    include_str!("../../../templates/theme.css"),
    include_str!("../../../templates/room/room.css"),
    include_str!("../../../templates/room/marks.css"),
);

#[derive(Template)]
#[template(path = "room/marks.html")]
struct MarksPage<'a> {
    marks: &'a Marks,
    headings: Vec<&'static str>,
    rows: Vec<Vec<String>>,
}

impl Marks {
    pub fn page(&self) -> Result<String, Problem> {
        let (headings, rows) = self.columns_in_use();
        MarksPage { marks: self, headings, rows }.render().map_err(Problem::new)
    }
}
