//! Syntax colours.
//!
//! A step changes few lines, so each line is parsed once for each state that the parser meets it in.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use indexmap::IndexSet;
use serde::{Serialize, Serializer};
use syntect::easy::ScopeRegionIterator;
use syntect::parsing::{ParseState, Scope, ScopeStack, SyntaxSet};

/// Once parsing has taken this long, new lines stay plain. The limit is on time and not on size,
/// because a grammar can backtrack: one long decimal in Python costs as much as a hundred lines.
const PATIENCE: Duration = Duration::from_millis(1500);
/// However slow the computer, the page's first lines are coloured.
const ASSURED_LINES: usize = 20;
/// A longer line is not something that anyone typed, and can stall the parser.
const LONGEST_LINE_BYTES: usize = 500;

/// The style sheet's class for a scope. The first that fits the innermost scope wins.
const CLASSES: [(&str, &str); 17] = [
    ("comment", "comment"),
    ("string", "string"),
    ("meta.interpolation", PLAIN),
    ("meta.template.expression", PLAIN),
    ("source", PLAIN),
    ("constant", "constant"),
    ("keyword.operator.logical.python", "keyword"),
    ("keyword.operator", PLAIN),
    ("keyword", "keyword"),
    ("storage", "keyword"),
    ("variable.language", "keyword"),
    ("entity.name.function", "function"),
    ("variable.function", "function"),
    ("support.function", "function"),
    ("entity", "type"),
    ("support", "type"),
    ("markup.heading", "keyword"),
];
const PLAIN: &str = "";

/// A place in the serialised [`Highlighter`].
pub type LineId = usize;
/// Runs of text, each with its class.
type ColouredLine = Vec<(&'static str, String)>;
/// A place in [`Highlighter::states`].
type StateId = usize;

pub struct Highlighter {
    syntaxes: SyntaxSet,
    classes: Vec<(Scope, &'static str)>,
    lines: IndexSet<ColouredLine>,
    states: Vec<State>,
    spent: Duration,
}

/// The parser between two lines, and where each line that it has met there led.
struct State {
    parser: ParseState,
    scopes: ScopeStack,
    met: HashMap<String, (LineId, StateId)>,
}

/// The notices that come with the syntax definitions, as Markdown.
pub fn licences() -> String {
    let mut notices = String::from("# Licences of the syntax definitions in bunkai\n\n");
    for licence in two_face::acknowledgement::listing().for_syntaxes() {
        licence.write_md(&mut notices);
    }
    notices
}

impl Highlighter {
    pub fn new() -> Self {
        let class = |(scope, class)| Some((Scope::new(scope).ok()?, class));
        Self {
            syntaxes: two_face::syntax::extra_no_newlines(),
            classes: CLASSES.into_iter().filter_map(class).collect(),
            lines: IndexSet::new(),
            states: Vec::new(),
            spent: Duration::ZERO,
        }
    }

    /// The lines of a file, in the language that its name suggests.
    pub fn file(&mut self, path: &str, text: &str) -> Vec<LineId> {
        let extension = path.rsplit(['.', '/']).next().unwrap_or(path);
        let parser = self.syntaxes.find_syntax_by_extension(extension).map(ParseState::new);
        let mut state = parser.map(|parser| self.state(parser, ScopeStack::new()));
        let line = |text: &str| match state.and_then(|state| self.coloured(state, text)) {
            Some((line, next)) => {
                state = Some(next);
                line
            }
            None => self.lines.insert_full(vec![(PLAIN, text.to_owned())]).0,
        };
        text.lines().map(line).collect()
    }

    fn coloured(&mut self, from: StateId, text: &str) -> Option<(LineId, StateId)> {
        let state = self.states.get(from)?;
        if let Some(&known) = state.met.get(text) {
            return Some(known);
        }
        let is_late = self.spent >= PATIENCE && self.lines.len() >= ASSURED_LINES;
        if is_late || text.len() > LONGEST_LINE_BYTES {
            return None;
        }
        let started = Instant::now();
        let (mut parser, mut scopes) = (state.parser.clone(), state.scopes.clone());
        let line = self.parse(text, &mut parser, &mut scopes);
        let found = line.map(|line| (self.lines.insert_full(line).0, self.state(parser, scopes)));
        self.spent += started.elapsed();
        let found = found?;
        self.states.get_mut(from)?.met.insert(text.to_owned(), found);
        Some(found)
    }

    fn parse(
        &self,
        text: &str,
        parser: &mut ParseState,
        scopes: &mut ScopeStack,
    ) -> Option<ColouredLine> {
        let operations = parser.parse_line(text, &self.syntaxes).ok()?;
        let mut line = ColouredLine::new();
        for (piece, operation) in ScopeRegionIterator::new(&operations, text) {
            scopes.apply(operation).ok()?;
            let class = self.class(scopes);
            match line.last_mut() {
                _ if piece.is_empty() => {}
                Some((last, run)) if *last == class => run.push_str(piece),
                _ => line.push((class, piece.to_owned())),
            }
        }
        Some(line)
    }

    fn class(&self, scopes: &ScopeStack) -> &'static str {
        let class = |&scope| self.classes.iter().find(|(prefix, _)| prefix.is_prefix_of(scope));
        scopes.as_slice().iter().rev().find_map(class).map_or(PLAIN, |&(_, class)| class)
    }

    /// States cannot be hashed, but few are distinct.
    fn state(&mut self, parser: ParseState, scopes: ScopeStack) -> StateId {
        let known = self.states.iter().position(|it| it.scopes == scopes && it.parser == parser);
        known.unwrap_or_else(|| {
            self.states.push(State { parser, scopes, met: HashMap::new() });
            self.states.len() - 1
        })
    }
}

impl Serialize for Highlighter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(&self.lines)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(highlighter: &mut Highlighter, path: &str, text: &str) -> Vec<String> {
        let run = |(class, text): &(&str, String)| match *class {
            PLAIN => text.clone(),
            _ => format!("<{class}>{text}</>"),
        };
        let lines = highlighter.file(path, text);
        lines.iter().map(|&line| highlighter.lines[line].iter().map(run).collect()).collect()
    }

    #[test]
    fn a_line_takes_its_colours_from_its_surroundings() {
        let mut highlighter = Highlighter::new();
        assert_eq!(marked(&mut highlighter, "a.go", "x\n1")[1], "<constant>1</>");
        assert_eq!(marked(&mut highlighter, "a.go", "/*\n1")[1], "<comment>1</>");
    }

    #[test]
    fn every_language_has_a_syntax() {
        let syntaxes = Highlighter::new().syntaxes;
        for language in crate::language::Language::all() {
            let (_, extension) = language.solution().rsplit_once('.').unwrap();
            assert!(syntaxes.find_syntax_by_extension(extension).is_some(), "{extension}");
        }
    }

    #[test]
    fn past_its_limits_the_text_is_whole_but_plain() {
        let long = "1".repeat(LONGEST_LINE_BYTES + 1);
        let mut highlighter = Highlighter { spent: PATIENCE, ..Highlighter::new() };
        let numbers: String = (1..=ASSURED_LINES).map(|number| format!("\n{number}")).collect();
        let lines = marked(&mut highlighter, "a.go", &format!("{long}{numbers}"));
        assert_eq!(lines[0], long);
        assert_eq!(lines[ASSURED_LINES - 1..], ["<constant>19</>", "20"]);
    }
}
