//! What a solution's source and the project's own tests show of how it is called.

use std::collections::BTreeSet;
use std::path::Path;

use serde_json::{Value, json};

use super::listing::Listing;
use super::{Route, Vocabulary};
use crate::language::{Language, Outline};

/// What a kata may learn from a solution's source, to guess what it calls things.
#[derive(Default)]
pub struct Hints {
    /// `None` for a command, whose source is not known.
    pub outline: Option<Outline>,
    pub names: Vocabulary,
    pub tests: OwnTests,
    classes: Vec<String>,
    constants: Vec<String>,
}

impl Hints {
    pub fn of(outline: Outline, names: Vocabulary, tests: OwnTests, listing: &Listing) -> Self {
        let classes = listing.entries.iter().filter(|entry| entry.is_class());
        let classes = classes.map(|class| class.name.clone()).collect();
        Self { outline: Some(outline), names, tests, classes, constants: listing.constants.clone() }
    }

    pub fn as_json(&self) -> Value {
        let strings = self.outline.iter().flat_map(|outline| &outline.strings);
        let strings =
            strings.map(|it| json!({ "text": it.text, "start": it.start, "end": it.end }));
        json!({
            "strings": Value::from_iter(strings),
            "tested": self.tests.strings,
            "classes": self.classes,
            "constants": self.constants,
        })
    }
}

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
