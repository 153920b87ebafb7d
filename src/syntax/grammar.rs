//! The grammars that are linked into the binary.

use std::sync::LazyLock;

use regex::Regex;
use tree_sitter::Language;

const DEEPEST_INDENT: usize = 360;
const LONGEST_HEREDOC_NAMES: usize = 250;

/// The grammar for the language with this folder in `languages/`.
pub fn of(language: &str) -> Option<Language> {
    let grammar = match language {
        "csharp" => tree_sitter_c_sharp::LANGUAGE,
        "fsharp" => tree_sitter_fsharp::LANGUAGE_FSHARP,
        "go" => tree_sitter_go::LANGUAGE,
        "java" => tree_sitter_java::LANGUAGE,
        "javascript" => tree_sitter_javascript::LANGUAGE,
        "kotlin" => tree_sitter_kotlin_ng::LANGUAGE,
        "php" => tree_sitter_php::LANGUAGE_PHP,
        "python" => tree_sitter_python::LANGUAGE,
        "ruby" => tree_sitter_ruby::LANGUAGE,
        "rust" => tree_sitter_rust::LANGUAGE,
        "typescript" => tree_sitter_typescript::LANGUAGE_TYPESCRIPT,
        _ => return None,
    };
    Some(grammar.into())
}

/// Whether the source could overflow the fixed buffer in which a grammar's scanner keeps what is
/// open, which would abort the process. No program that a person wrote comes near.
pub fn would_overflow(language: &str, source: &str) -> bool {
    let indent = |line: &str| -> usize {
        let blanks = line.chars().take_while(|letter| letter.is_whitespace());
        blanks.map(|blank| if blank == '\t' { 8 } else { 1 }).sum()
    };
    let heredocs = |line: &str| line.split_once("<<").map_or(0, |(_, names)| names.len());
    match language {
        "python" => source.lines().any(|line| indent(line) > DEEPEST_INDENT),
        "ruby" => source.lines().any(|line| heredocs(line) > LONGEST_HEREDOC_NAMES),
        _ => false,
    }
}

/// A text of the same length of which the grammar makes more, if there is one. Rust's grammar leaves
/// the arguments of a macro unparsed, so `format!(a)` is shown to it as a call, and `vec![a]` as an
/// array behind a sign.
pub fn eased(language: &str, source: &str) -> Option<String> {
    static MACRO_CALL: LazyLock<Option<Regex>> = LazyLock::new(|| Regex::new(r"(\w)!\(").ok());
    let macro_call = (language == "rust").then(|| MACRO_CALL.as_ref())??;
    Some(macro_call.replace_all(source, "$1 (").replace("vec![", "   !["))
}
