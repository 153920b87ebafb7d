//! An adapter: a few lines in the learner's project that have the kata's signature and call the
//! solution. It ends the guessing, so where there is one, nothing else is called.

use std::path::Path;

use super::solution::{Location, Route, plain_name};
use crate::kata::Kata;
use crate::language::SourceFile;

/// As [`plain_name`] gives it, so that each language can spell it in its own way.
const FILE_STEM: &str = "bunkaiadapter";

impl Location {
    pub(super) fn is_an_adapter(&self) -> bool {
        matches!(self, Self::File { path, .. } if is_adapter(path))
    }
}

fn is_adapter(file: &Path) -> bool {
    file.file_stem().is_some_and(|stem| plain_name(&stem.to_string_lossy()) == FILE_STEM)
}

/// The kata's adapter in a folder, or the one beside a file that it names. It comes with its name.
pub(super) fn of(location: &Location, kata: &Kata) -> Option<(Location, String)> {
    let (folder, files, subject) = match location {
        Location::Folder(folder) => (folder.as_path(), SourceFile::all_in(folder).ok()?, None),
        Location::File { path, .. } => {
            (path.parent()?, SourceFile::beside(path, is_adapter), path.file_name()?.to_str())
        }
        Location::Command { .. } => return None,
    };
    let serves = |file: &&SourceFile| {
        let function = plain_name(kata.manifest.function_in(file.language.name()));
        is_adapter(&file.path)
            && plain_name(&file.text).contains(&function)
            && subject.is_none_or(|name| file.text.contains(name))
    };
    let [only] = Vec::from_iter(files.iter().filter(serves))[..] else { return None };
    let within = subject.is_none().then(|| folder.to_owned());
    Some((
        Location::File { path: folder.join(&only.path), within },
        only.path.display().to_string(),
    ))
}

/// Whether the route's class or module is not the adapter's own.
pub(super) fn imports(route: &Route) -> bool {
    route.owner().is_some_and(|it| !plain_name(it).ends_with(FILE_STEM))
}

pub(super) fn advice(kata: &Kata) -> String {
    let name = kata.name();
    format!(
        "run `bunkai adapter {name}`, which writes a small file in which you show how to call it"
    )
}
