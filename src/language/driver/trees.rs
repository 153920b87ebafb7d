//! Writes a project's syntax trees to `trees.json`, for a driver that has no parser to rely on.

use std::collections::BTreeSet;
use std::path::{Component, Path, PathBuf};

use serde::Serialize;

use super::workshop::{Workshop, read};
use crate::language::{Language, is_build_output, is_test_file};
use crate::problem::Problem;
use crate::syntax::{FlatNode, Tree};

/// A solution may lie in a home folder, all of which is not its project.
const MAX_ENTRIES_SEARCHED: usize = 2000;
const MAX_FILES: usize = 200;

#[derive(Serialize)]
struct Parsed {
    path: PathBuf,
    source: String,
    nodes: Vec<FlatNode>,
}

/// The solution comes first, and then the files that are nearest to it.
pub fn build(workshop: &Workshop) -> Result<(), Problem> {
    let parse = |path: PathBuf, source: String| {
        let nodes = Tree::parse(workshop.language.name(), &source)?.flattened();
        Some(Parsed { path, source, nodes })
    };
    let solution = parse(tidy(&workshop.file), workshop.source.clone())
        .ok_or_else(|| workshop.cannot_be_built("it is too large to read"))?;
    // Without a mark at its top, a project is known only by the imports that climb out of it.
    let climbs = solution.source.split(['"', '\'']).filter(|text| text.starts_with("../"));
    let steps = climbs.map(|path| path.split('/').take_while(|name| *name == "..").count()).max();
    let home = tidy(workshop.home());
    let reached = home.ancestors().nth(steps.unwrap_or_default()).unwrap_or(&home);

    let mut seen = BTreeSet::from([solution.path.clone()]);
    let folders = [&home, reached, &tidy(&workshop.project)].map(Path::to_owned);
    let paths = folders.iter().flat_map(|folder| sources_in(folder, workshop.language));
    let others = paths.filter(|path| seen.insert(path.clone())).take(MAX_FILES);
    let others = others.filter_map(|path| read(&path).ok().and_then(|text| parse(path, text)));
    let files = Vec::from_iter([solution].into_iter().chain(others));
    let json =
        serde_json::to_string(&files).map_err(|it| workshop.cannot_be_built(&it.to_string()))?;
    workshop.write("trees.json", &json)
}

fn sources_in(folder: &Path, language: &Language) -> Vec<PathBuf> {
    let mut walk = ignore::WalkBuilder::new(folder);
    walk.standard_filters(false).hidden(true).sort_by_file_name(Ord::cmp);
    walk.filter_entry(|entry| !is_build_output(entry.file_name(), true));
    let is_a_source = |path: &PathBuf| {
        language.owns(path) && !path.strip_prefix(folder).is_ok_and(is_test_file) && path.is_file()
    };
    let paths = walk.build().take(MAX_ENTRIES_SEARCHED).flatten().map(ignore::DirEntry::into_path);
    paths.filter(is_a_source).collect()
}

/// Without `..`, so that a file has one name.
fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for component in path.components() {
        if component != Component::ParentDir || !tidy.pop() {
            tidy.push(component);
        }
    }
    tidy
}
