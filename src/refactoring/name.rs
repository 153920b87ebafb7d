//! A refactoring, as it is reported.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Rename,
    ExtractClass,
    ExtractFunction,
    InlineFunction,
    ExtractVariable,
    InlineVariable,
    ExtractConstant,
    Move,
    ChangeSignature,
    InvertIf,
    MergeIf,
    GuardClause,
    RemoveDeadCode,
    Format,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Refactoring {
    pub kind: Kind,
    /// The old name, or where the code was.
    pub from: String,
    /// The new name, or where the code is now.
    pub to: String,
    /// The place in the later version, or in the earlier one for what is gone.
    pub file: String,
    pub line: usize,
    /// Such as "Extract `margin`".
    pub sentence: String,
}
