//! The review as one page that needs nothing else.
//!
//! The page holds its data as JSON, and its script draws one step at a time, so a long path costs
//! the browser little. Users' text only ever reaches the document as text nodes.

mod data;
mod highlight;

use std::collections::BTreeMap;

use askama::Template;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use include_dir::{Dir, File, include_dir};

use crate::problem::Problem;
use crate::review::RoomReview;
use data::Data;

const STYLES: [&str; 4] = [
    include_str!("../../../templates/theme.css"),
    include_str!("../../../templates/review/summary.css"),
    include_str!("../../../templates/review/timeline.css"),
    include_str!("../../../templates/review/step.css"),
];

/// The notices that come with the grammars, as Markdown.
pub const LICENCES: &str = include_str!("../../../languages/LICENCES.md");

static TEMPLATES: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/review");

#[derive(Template)]
#[template(path = "review/page.html")]
struct ReviewPage<'a> {
    title: String,
    room: &'a RoomReview,
    data: Data<'a>,
    style: String,
    modules: BTreeMap<String, String>,
}

pub fn page(room: &RoomReview) -> Result<String, Problem> {
    let title = match (&room.lesson, room.paths.as_slice()) {
        (Some(lesson), _) => lesson.title.clone(),
        (None, [only]) => only.name.clone(),
        (None, _) => "The room".to_owned(),
    };
    let page = ReviewPage {
        title,
        room,
        data: Data::of(room),
        style: STYLES.concat(),
        modules: modules(),
    };
    page.render().map_err(Problem::new)
}

/// The page's import map. Each module is there as it was written, in a `data:` address, which
/// needs no other file. Such a module has no folder, so it imports others by name.
fn modules() -> BTreeMap<String, String> {
    let scripts = TEMPLATES.files().filter(|file| file.path().extension() == Some("js".as_ref()));
    let entry = |file: &File| {
        let address = format!("data:text/javascript;base64,{}", STANDARD.encode(file.contents()));
        (format!("review/{}", file.path().display()), address)
    };
    scripts.map(entry).collect()
}
