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
    pub tree: Tree,
    pub language: &'static Language,
}

impl Code {
    /// `None` if the file has no grammar, does not parse, or is nested absurdly.
    pub fn read(path: &str, text: &str) -> Option<Self> {
        static CODE: Queries = Queries::named("code.scm");
        let language = Language::of_file(Path::new(path))?;
        let tree = Tree::parse_strictly(language.name(), text)?;
        let (statements, words) = read::file(&tree, CODE.of(language)?)?;
        Some(Self { statements, words, tree, language })
    }

    pub fn words(&self, span: &Range<usize>) -> Vec<&str> {
        let from = self.words.partition_point(|word| word.start < span.start);
        let within = self.words.iter().skip(from).take_while(|word| word.start < span.end);
        within.filter_map(|word| self.tree.source().get(word.clone())).collect()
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

    pub fn of(&self, language: &Language) -> Option<&Query> {
        let index = Language::all().iter().position(|it| it.name() == language.name())?;
        let compile = || Query::new(language.name(), &language.query(self.file)?);
        self.compiled.get(index)?.get_or_init(compile).as_ref()
    }
}
