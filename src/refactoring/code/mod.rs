//! Source text as [`Term`]s. All that this knows of a language is in its `code.scm`.

mod build;
mod chain;
mod read;
mod term;

use std::ops::Range;
use std::path::Path;
use std::sync::{LazyLock, OnceLock};

pub use term::{Role, Term};

use crate::language::Language;
use crate::syntax::{Query, Tree};

pub struct Code {
    pub statements: Term,
    /// Where its words and signs are, without comments and brackets. Terms do not tell `x++` from
    /// `x += 1`, and these do.
    words: Vec<Range<usize>>,
}

impl Code {
    /// `None` if the file has no grammar, does not parse, or is nested absurdly.
    pub fn read(path: &str, text: &str) -> Option<Self> {
        static CODE: Queries = Queries::named("code.scm");
        let (tree, query) = CODE.parse(path, text)?;
        read::file(&tree, query, text)
    }

    pub fn words<'a>(&self, text: &'a str, span: &Range<usize>) -> Vec<&'a str> {
        let from = self.words.partition_point(|word| word.start < span.start);
        let within = self.words.iter().skip(from).take_while(|word| word.start < span.end);
        within.filter_map(|word| text.get(word.clone())).collect()
    }
}

/// One query for each language, compiled when it is first needed.
pub struct Queries {
    file: &'static str,
    compiled: LazyLock<Vec<OnceLock<Option<Query>>>>,
}

impl Queries {
    pub const fn named(file: &'static str) -> Self {
        let places = || Language::all().iter().map(|_| OnceLock::new()).collect();
        Self { file, compiled: LazyLock::new(places) }
    }

    /// The file's tree, and the query for its language.
    pub fn parse<'a>(&self, path: &str, text: &'a str) -> Option<(Tree<'a>, &Query)> {
        let language = Language::of_file(Path::new(path))?;
        let index = Language::all().iter().position(|it| it.name() == language.name())?;
        let compile = || Query::new(language.name(), language.file(self.file)?);
        let query = self.compiled.get(index)?.get_or_init(compile).as_ref()?;
        Some((Tree::parse_strictly(language.name(), text)?, query))
    }
}
