//! Makes one term of a node's pieces. Here the languages' many ways to say a thing become one.

use std::ops::Range;

use super::chain;
use super::term::{Role, Term};

pub struct Pieces<'a> {
    kind: &'a str,
    span: Range<usize>,
    /// What the query marks as a part of this node, by the part's name.
    pub parts: Vec<(&'a str, Term)>,
    /// Its other children, and for each whether it is more than a keyword or a sign.
    pub loose: Vec<(Term, bool)>,
}

impl<'a> Pieces<'a> {
    pub fn new(kind: &'a str, span: Range<usize>) -> Self {
        Self { kind, span, parts: Vec::new(), loose: Vec::new() }
    }

    /// `what` is the node's capture.
    pub fn build(&self, what: &str) -> Option<Term> {
        let whole = |role, parts| Term::new(role, "", parts, self.span.clone());
        Some(match what {
            "block" => Term::block(self.named()),
            "list" => whole(Role::List, self.named()),
            "group" => self.joined(self.named()),
            "text" => whole(Role::Text, self.tokens()),
            "function" => self.scope(Role::Function),
            "class" => self.scope(Role::Class),
            "lambda" => self.scope(Role::Lambda),
            "loop" => self.scope(Role::Loop),
            "declaration" => self.declaration(),
            "variable" => self.variable(),
            "assignment" => self.assignment(),
            "if" => self.conditional()?,
            "switch" => self.switch()?,
            "case" => self.case(),
            "not" => whole(Role::Not, self.named().pop().into_iter().collect()),
            "operator" => self.operator(),
            "call" => self.call(),
            "chain" => chain::grouped(&self.named())?,
            "member" => self.named().into_iter().reduce(member).unwrap_or_else(Term::nothing),
            "return" => whole(Role::Return, vec![self.joined(self.named())]),
            "continue" if self.named().is_empty() => whole(Role::Continue, vec![]),
            "continue" | "exit" => whole(Role::Exit, self.tokens()),
            "import" => whole(Role::Import, vec![self.part("name"), self.rest()]),
            _ => self.joined(self.tokens()),
        })
    }

    fn each(&self, name: &str) -> Vec<Term> {
        self.parts.iter().filter(|(part, _)| *part == name).map(|(_, it)| it.clone()).collect()
    }

    fn part(&self, name: &str) -> Term {
        self.joined(self.each(name))
    }

    fn named(&self) -> Vec<Term> {
        self.loose.iter().filter(|(_, is_named)| *is_named).map(|(it, _)| it.clone()).collect()
    }

    /// The loose children, without a last `;` or a `,` before a bracket, which are layout.
    fn tokens(&self) -> Vec<Term> {
        let sign = |at: usize| self.loose.get(at).filter(|it| !it.1).map(|(it, _)| &*it.text);
        let is_layout = |at: usize| match sign(at) {
            Some(";") => at + 1 == self.loose.len(),
            Some(",") => matches!(sign(at + 1), Some(")" | "]" | "}")),
            _ => false,
        };
        let kept = self.loose.iter().enumerate().filter(|(at, _)| !is_layout(*at));
        kept.map(|(_, (term, _))| term.clone()).collect()
    }

    /// Types and modifiers, without the signs that only hold the parts together.
    fn rest(&self) -> Term {
        let has_word = |it: &Term| it.walk().any(|it| it.parts.is_empty() && !is_glue(&it.text));
        Term::of(Role::List, "", self.tokens().into_iter().filter(has_word).collect())
    }

    fn joined(&self, mut terms: Vec<Term>) -> Term {
        match terms.len() {
            0 | 1 => terms.pop().unwrap_or_else(Term::nothing),
            _ => Term::new(Role::Other, self.kind, terms, self.span.clone()),
        }
    }

    /// A `result` is a body whose last statement gives the value without a `return`. A `return` in an
    /// `inline` body leaves the function around it.
    fn scope(&self, role: Role) -> Term {
        let result = Term::block(self.each("result")).returning();
        let mut body = Term::block([self.each("body"), self.each("inline"), vec![result]].concat());
        for name in self.each("this") {
            let this = |it: &Term| Term::new(Role::This, "", vec![], it.span.clone());
            body = body.rewritten(&mut |it| (*it == name).then(|| this(it)));
        }
        let name = self.part("name");
        let parameters = Term::list(self.each("parameters"));
        let rest = if role == Role::Loop { self.joined(self.tokens()) } else { self.rest() };
        let text = if self.each("inline").is_empty() { "" } else { "inline" };
        let term = Term::new(role, text, vec![name, parameters, body, rest], self.span.clone());
        // A method that is written outside its class is put into one.
        self.each("owner").into_iter().fold(term, |method, owner| {
            let none = Term::list([]);
            Term::of(Role::Class, "", vec![owner, none.clone(), Term::block([method]), none])
        })
    }

    /// Hands what is said around some definitions, such as a type or `export`, to each of them.
    fn declaration(&self) -> Term {
        let defines = |it: &Term| matches!(it.role, Role::Variable | Role::Function | Role::Class);
        let children = Term::block(self.rest().parts.clone());
        let (defined, around): (Vec<_>, Vec<_>) = children.parts.iter().cloned().partition(defines);
        if defined.is_empty() {
            return self.joined(self.tokens());
        }
        let is_alone = defined.len() == 1;
        Term::block(defined.iter().map(|term| {
            let mut parts = term.parts.clone();
            let rest = parts.pop().unwrap_or_else(Term::nothing);
            parts.push(Term::of(Role::List, "", [&around[..], &rest.parts].concat()));
            Term::new(term.role, "", parts, if is_alone { &self.span } else { &term.span }.clone())
        }))
    }

    /// A lambda that is given a name is a function.
    fn variable(&self) -> Term {
        let (name, value) = (self.part("name"), self.part("value"));
        let (role, parts) = match value.role {
            Role::Lambda => (Role::Function, value.with_part(0, name).parts.clone()),
            _ => (Role::Variable, vec![name, value, self.rest()]),
        };
        Term::new(role, "", parts, self.span.clone())
    }

    fn assignment(&self) -> Term {
        let (target, value) = (self.part("target"), self.part("value"));
        if target.is(Role::Member) && value.is(Role::Lambda) {
            // As in `Game.prototype.roll = function …`.
            let parts = vec![target.part(1), value.part(1), value.part(2), target.part(0)];
            return Term::new(Role::Function, "", parts, self.span.clone());
        }
        let sign: String = self.tokens().iter().map(|token| &*token.text).collect();
        let update = |sign, by| Term::of(Role::Operator, sign, vec![target.clone(), by]);
        let value = match sign.trim_end_matches('=') {
            "" | "<-" => value,
            "++" => update("+", Term::of(Role::Token, "1", vec![])),
            "--" => update("-", Term::of(Role::Token, "1", vec![])),
            sign => update(sign, value),
        };
        // `++x` has another value than `x++`.
        let rest =
            Term::list(self.tokens().into_iter().filter(|it| it.span.start == self.span.start));
        Term::new(Role::Assignment, "", vec![target, value, rest], self.span.clone())
    }

    /// Each `else` but the last is an `elif`, which lacks its own `else`.
    fn conditional(&self) -> Option<Term> {
        let negated = self.each("unless").into_iter().map(|it| Term::of(Role::Not, "", vec![it]));
        let condition = self.joined(self.each("condition").into_iter().chain(negated).collect());
        let mut others = self.each("else");
        let last = Term::block(others.pop());
        let otherwise = others.iter().rev().try_fold(last, |otherwise, elif| {
            Some(Term::block([elif.with_part(2, otherwise)])).filter(Term::is_manageable)
        })?;
        let parts = vec![condition, Term::block(self.each("then")), otherwise];
        Some(Term::new(Role::If, "", parts, self.span.clone()))
    }

    /// `[labels, body]`, for `switch` to use. What is not marked is its body.
    fn case(&self) -> Term {
        let guarded = |label| self.joined([vec![label], self.each("guard")].concat());
        let labels =
            Term::of(Role::List, "", self.each("label").into_iter().map(guarded).collect());
        Term::new(Role::List, "", vec![labels, Term::block(self.named())], self.span.clone())
    }

    /// A chain of `if`s. A case that is `falling` runs on into the next unless it leaves.
    fn switch(&self) -> Option<Term> {
        let subject = self.part("subject");
        let test = |label: &Term| match subject.role {
            Role::Nothing => label.clone(),
            _ => Term::new(
                Role::Operator,
                "==",
                vec![subject.clone(), label.clone()],
                label.span.clone(),
            ),
        };
        let (mut branches, mut next) = (Vec::new(), Term::block([]));
        let mut otherwise = next.clone();
        for (part, case) in self.parts.iter().rev().filter(|(part, _)| *part != "subject") {
            let mut body = case.part(1).parts.clone();
            let has_break = body.pop_if(|last| last.part(0).text.as_ref() == "break").is_some();
            let falls = *part == "falling" && !has_break && !case.part(1).leaves();
            next = Some(Term::block(body.into_iter().chain(falls.then_some(next))))
                .filter(Term::is_manageable)?;
            let labels = case.part(0);
            let mut tests = labels
                .parts
                .iter()
                .flat_map(alternatives)
                .filter(|label| &*label.text != "_")
                .map(test);
            let either =
                |a, b| Some(Term::of(Role::Operator, "||", vec![a, b])).filter(Term::is_manageable);
            match tests.next() {
                Some(first) => branches.push((tests.try_fold(first, either)?, next.clone())),
                None => otherwise = next.clone(),
            }
        }
        branches.into_iter().try_fold(otherwise, |otherwise, (condition, body)| {
            let parts = vec![condition, body, Term::block([otherwise])];
            Some(Term::of(Role::If, "", parts)).filter(Term::is_manageable)
        })
    }

    fn operator(&self) -> Term {
        match &self.tokens()[..] {
            [left, sign, right] => {
                Term::of(Role::Operator, &sign.text, vec![left.clone(), right.clone()])
            }
            tokens => self.joined(tokens.to_vec()),
        }
    }

    fn call(&self) -> Term {
        let callee = self.each("receiver").into_iter().chain(self.each("callee")).reduce(member);
        let callee = callee.unwrap_or_else(Term::nothing);
        if self.each("arguments").is_empty() && self.named().is_empty() {
            // Only Ruby's `empty?` is a call with neither a receiver nor arguments.
            let name = || Term::new(Role::Name, &callee.text, vec![], callee.span.clone());
            return if callee.is(Role::Label) { name() } else { callee };
        }
        let parts = vec![callee, Term::list(self.each("arguments")), self.rest()];
        Term::new(Role::Call, "", parts, self.span.clone())
    }
}

fn alternatives(label: &Term) -> Vec<&Term> {
    match &label.parts[..] {
        [left, sign, right] if &*sign.text == "|" => {
            [alternatives(left), alternatives(right)].concat()
        }
        _ => vec![label],
    }
}

fn is_glue(text: &str) -> bool {
    ["", "(", ")", "{", "}", ",", ";", ":", ".", "=", ":=", "->", "=>", "|"].contains(&text)
}

fn member(receiver: Term, name: Term) -> Term {
    let label = || Term::new(Role::Label, &name.text, vec![], name.span.clone());
    Term::of(Role::Member, "", vec![receiver, if name.is_name() { label() } else { name }])
}
