//! The files of a folder that may hold a solution, from what they say and without running them.

use std::cmp::Reverse;
use std::path::Path;

use crate::judge::probe::Likelihood;
use crate::judge::solution::{Vocabulary, plain_name};
use crate::kata::Kata;
use crate::language::SourceFile;
use crate::problem::Problem;

/// Only so many files are parsed, those that name the kata first.
const FILES_READ: usize = 300;

pub struct Surveyed {
    pub file: SourceFile,
    pub names: Vocabulary,
    /// That of its likeliest function or class.
    pub likelihood: Likelihood,
    /// Whether the project's own tests name it.
    pub is_tested: bool,
    /// Whether its path names the kata, which counts in a folder of many katas.
    pub is_on_topic: bool,
}

impl Surveyed {
    /// The likeliest first. Tests come last, since some people write the solution among them.
    pub fn all_in(folder: &Path, kata: &Kata) -> Result<Vec<Self>, Problem> {
        let mut files = SourceFile::all_in(folder)?;
        files.sort_by_cached_key(|it| Reverse((is_on_topic(it, kata), names(&it.text, kata))));
        let read = |file: SourceFile| {
            let names = Vocabulary::of(file.language, &file.text);
            let by_name = |name: &String| Likelihood::by_name(name, kata, file.language.name());
            let likelihood = names
                .functions
                .iter()
                .chain(&names.classes)
                .map(by_name)
                .min()
                .unwrap_or(Likelihood::Script);
            Self {
                is_on_topic: is_on_topic(&file, kata),
                is_tested: false,
                likelihood,
                names,
                file,
            }
        };
        let mut all = Vec::from_iter(files.into_iter().take(FILES_READ).map(read));
        let uses_of = |used: &Self, by_tests| {
            all.iter().filter(|it| it.file.is_test() == by_tests && it.uses(used)).count()
        };
        let uses = Vec::from_iter(all.iter().map(|it| (uses_of(it, true), uses_of(it, false))));
        let mut ranked = Vec::from_iter(all.drain(..).zip(uses));
        ranked.sort_by_key(|(it, (tests, users))| {
            let is_likely = it.likelihood <= Likelihood::Suggestive;
            let merits = (!it.file.is_test(), it.is_on_topic, is_likely, *tests > 0);
            (Reverse(merits), *users, it.likelihood)
        });
        Ok(ranked.into_iter().map(|(it, (tests, _))| Self { is_tested: tests > 0, ..it }).collect())
    }

    pub fn shares_a_language_with(&self, other: &Self) -> bool {
        self.file.language.name() == other.file.language.name()
    }

    /// Whether it imports the other file, or names one of its classes.
    pub fn uses(&self, other: &Self) -> bool {
        let mut classes =
            other.names.classes.iter().filter(|it| it.starts_with(char::is_uppercase));
        self.file.path != other.file.path
            && self.shares_a_language_with(other)
            && (self.names.imported.contains(&other.file.module())
                || classes.any(|name| self.names.mentioned.contains(name)))
    }
}

fn is_on_topic(file: &SourceFile, kata: &Kata) -> bool {
    names(&file.path.to_string_lossy(), kata)
}

fn names(text: &str, kata: &Kata) -> bool {
    let squeezed = |text: &str| plain_name(text).replace(['-', ' '], "");
    let text = squeezed(text);
    let mut names = kata.manifest.aliases.iter().map(String::as_str).chain([kata.name()]);
    names.any(|name| text.contains(&squeezed(name)))
}
