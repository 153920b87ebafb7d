//! The worked paths that ship with bunkai.

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use crate::problem::Problem;
use crate::record::{Record, bundle};
use crate::words;

static WALKTHROUGHS: Dir = include_dir!("$CARGO_MANIFEST_DIR/walkthroughs");

/// What a worked path is meant to show: a folder's `lesson.toml`.
#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Walkthrough {
    pub title: String,
    pub introduction: String,
    pub credit: String,
}

impl Walkthrough {
    pub fn names() -> impl Iterator<Item = &'static str> {
        WALKTHROUGHS.dirs().filter_map(|folder| folder.path().to_str())
    }

    /// The lesson of this name, and the record of its path.
    pub fn open(name: &str) -> Result<(Self, Record), Problem> {
        let text = |file: &str| {
            let found = WALKTHROUGHS.get_file(format!("{name}/{file}"));
            found.and_then(|file| file.contents_utf8()).ok_or_else(|| {
                Problem::new(format!("there is no worked path called `{name}`"))
                    .help(format!("choose {}", words::list(Self::names(), "or")))
            })
        };
        let lesson = toml::from_str(text("lesson.toml")?).map_err(Problem::new)?;
        Ok((lesson, bundle::parse(text("path.bunkai")?).map_err(Problem::new)?))
    }
}
