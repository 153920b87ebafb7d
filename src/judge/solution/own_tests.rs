//! What the project's own tests show of how the solution is called.

use std::collections::BTreeSet;
use std::path::Path;

use super::{Route, Vocabulary};
use crate::language::Language;

/// It is empty where there are no tests.
#[derive(Default)]
pub struct OwnTests {
    pub text: String,
    /// Their string literals, in order, among which are the solution's names for things.
    pub strings: Vec<String>,
    mentioned: BTreeSet<String>,
}

impl OwnTests {
    pub fn near(file: &Path, language: &Language) -> Self {
        let text = language.tests_near(file);
        let strings = language.outline(&text).strings.into_iter().map(|it| it.text).collect();
        Self { strings, mentioned: Vocabulary::of(language, &text).mentioned, text }
    }

    pub fn call(&self, route: &Route) -> bool {
        route.entry().is_some_and(|entry| self.mentioned.contains(entry.short_name()))
    }
}
