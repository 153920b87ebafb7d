//! Slips: copies of a kata's `reference` with one operator or one number changed.

use std::collections::HashSet;
use std::ops::Range;

use super::folder::SCRIPT;
use super::{Form, Input, Kata, Model, Ruling};
use crate::syntax::{Node, Tree};

/// A reference with more places to change than this is covered well enough by the first ones.
const MAX_SLIPS: usize = 400;
const SWAPS: [(&str, &str); 19] = [
    ("+", "-"),
    ("-", "+"),
    ("*", "/"),
    ("/", "*"),
    ("%", "*"),
    ("<", "<="),
    ("<=", "<"),
    (">", ">="),
    (">=", ">"),
    ("===", "!=="),
    ("!==", "==="),
    ("&&", "||"),
    ("||", "&&"),
    ("+=", "-="),
    ("-=", "+="),
    ("true", "false"),
    ("false", "true"),
    ("min", "max"),
    ("max", "min"),
];

impl Kata {
    /// Those that load. Some change no answer, and some crash.
    pub fn slips(&self) -> Vec<Model> {
        let source = reference_alone(self.folder.text(SCRIPT)).unwrap_or_default();
        let load = |(range, text): (Range<usize>, String)| {
            let mut changed = source.clone();
            changed.replace_range(range, &text);
            self.script.briefly(|| self.script.reference_in(&changed)).map(Model::slip)
        };
        changes(&source).into_iter().take(MAX_SLIPS).filter_map(load).collect()
    }

    /// `None` if the slip crashes, never ends, or gives what is no answer at all.
    pub fn predict_slip(&self, form: &Form, slip: &Model, input: &Input) -> Option<Ruling> {
        match self.script.briefly(|| self.predict(form, slip, input)).ok()? {
            Ruling::Gives(answer) if !self.manifest.admits(self.returns(form), &answer) => None,
            Ruling::Silent => None,
            ruling => Some(ruling),
        }
    }
}

/// The declarations that `reference` needs, as a module.
fn reference_alone(script: &str) -> Option<String> {
    let tree = Tree::parse("javascript", script)?;
    let mut unused = tree.root().children();
    let (mut needed, mut wanted) = (Vec::new(), HashSet::from(["reference"]));
    while let Some(at) = unused.iter().position(|it| declared(*it).any(|it| wanted.contains(it))) {
        let statement = unused.remove(at);
        wanted.extend(names_in(statement));
        needed.push(statement);
    }
    needed.sort_by_key(|statement| statement.range().start);
    Some(Vec::from_iter(needed.iter().map(|it| it.text())).join("\n"))
}

fn declared(statement: Node<'_>) -> impl Iterator<Item = &str> {
    let declaration = statement.field("declaration").unwrap_or(statement);
    let declarators =
        declaration.children().into_iter().filter(|it| it.kind() == "variable_declarator");
    declarators.chain([declaration]).filter_map(|it| it.field("name")).flat_map(names_in)
}

fn names_in(node: Node<'_>) -> impl Iterator<Item = &str> {
    let is_a_name = |it: &Node| it.kind() == "identifier" || it.kind().starts_with("shorthand");
    node.descendants().filter(is_a_name).map(Node::text)
}

fn changes(source: &str) -> Vec<(Range<usize>, String)> {
    let Some(tree) = Tree::parse("javascript", source) else { return Vec::new() };
    let mut changes = Vec::new();
    for token in
        tree.root().descendants().filter(|it| it.is_token() && it.kind() != "string_fragment")
    {
        let swapped =
            SWAPS.iter().filter(|(old, _)| *old == token.text()).map(|it| it.1.to_owned());
        let number = token.text().parse::<i32>().ok().filter(|_| token.kind() == "number");
        let neighbours = number.into_iter().map(i64::from).flat_map(|it| [it + 1, it - 1]);
        let texts = swapped.chain(neighbours.map(|it| format!("({it})")));
        changes.extend(texts.map(|text| (token.range(), text)));
    }
    changes
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_the_reference_needs_is_changed() {
        let script = "const A = 1, B = 2;\nconst C = 3;\nfunction f(n) { return n < B }\nexport const reference = f;";
        let source = reference_alone(script).unwrap();
        let texts = Vec::from_iter(changes(&source).into_iter().map(|(_, text)| text));
        assert_eq!(texts, ["(2)", "(0)", "(3)", "(1)", "<="]);
    }

    #[test]
    fn a_slip_that_never_ends_gives_no_answer_and_spoils_nothing() {
        let kata = Kata::find("prime-factors").unwrap();
        let (input, answer) = kata.first_example().unwrap();
        let predict = |slip| kata.predict_slip(&Form::default(), &slip, &input);
        let rulings = Vec::from_iter(kata.slips().into_iter().map(predict));
        assert!(rulings.contains(&None) && rulings.contains(&Some(Ruling::Gives(answer.clone()))));
        assert_eq!(kata.answer(&input), Ok(Ruling::Gives(answer)));
    }
}
