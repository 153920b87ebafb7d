//! The review as one page that needs nothing else.
//!
//! The page holds its data as JSON, and its script draws one step at a time, so a long path costs
//! the browser little. Users' text only ever reaches the document as text nodes.

mod data;
mod highlight;

use askama::Template;

pub use highlight::licences;

use crate::problem::Problem;
use crate::review::Room;
use data::Data;

const STYLES: [&str; 4] = [
    include_str!("../../../templates/theme.css"),
    include_str!("../../../templates/review/summary.css"),
    include_str!("../../../templates/review/timeline.css"),
    include_str!("../../../templates/review/step.css"),
];

/// Each module comes after those that it imports.
const MODULES: [&str; 8] = [
    include_str!("../../../templates/review/dom.js"),
    include_str!("../../../templates/review/data.js"),
    include_str!("../../../templates/review/diff.js"),
    include_str!("../../../templates/review/files.js"),
    include_str!("../../../templates/review/step.js"),
    include_str!("../../../templates/review/summary.js"),
    include_str!("../../../templates/review/timeline.js"),
    include_str!("../../../templates/review/main.js"),
];

#[derive(Template)]
#[template(path = "review/page.html")]
struct ReviewPage<'a> {
    title: String,
    room: &'a Room,
    data: Data<'a>,
    style: String,
    script: String,
}

pub fn page(room: &Room) -> Result<String, Problem> {
    let title = match (&room.lesson, room.paths.as_slice()) {
        (Some(lesson), _) => lesson.title.clone(),
        (None, [only]) => only.name.clone(),
        (None, _) => "The room".to_owned(),
    };
    let page =
        ReviewPage { title, room, data: Data::of(room), style: STYLES.concat(), script: script() };
    page.render().map_err(Problem::new)
}

/// The modules as one, which has nothing left to import.
fn script() -> String {
    let lines = MODULES.iter().flat_map(|module| module.split_inclusive('\n'));
    lines.filter(|line| !line.starts_with("import ")).collect()
}
