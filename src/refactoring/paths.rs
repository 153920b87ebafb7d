//! Shows that two runs of statements do the same however their conditions turn out, by following
//! every path through both. It knows `not`, `and`, `or` and how comparisons negate. Where that is not
//! enough, it takes what is compared for whole numbers, and tries them.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;
use std::ops::{Range, RangeInclusive};

use foldhash::fast::FixedState;

use super::code::{Role, Term};
use super::edit::Work;
use super::{early, numbers};

const MAX_WORK_ON_A_PROOF: usize = 600_000;

/// What comes after the statements.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Sequel {
    MoreCode,
    EndOfLoop,
    EndOfLambda,
    EndOfFunction,
}

pub struct Context<'a> {
    /// The variables that nothing can read once the function has returned.
    pub locals: &'a HashSet<String>,
    /// The fields and functions whose values any statement might change.
    pub changing: &'a HashSet<String>,
    pub sequel: Sequel,
}

/// For the old and the new statements, how many branches no path takes. `None` if there is no proof.
pub fn prove_same(old: &Term, new: &Term, context: &Context, work: &Work) -> Option<[usize; 2]> {
    prove_with(None, [old, new], context, work)
        .or_else(|| prove_with(Some(numbers::worth_trying([old, new])?), [old, new], context, work))
}

fn prove_with(
    numbers: Option<RangeInclusive<i64>>,
    [old, new]: [&Term; 2],
    context: &Context,
    work: &Work,
) -> Option<[usize; 2]> {
    let allowance = Work::new(MAX_WORK_ON_A_PROOF.min(work.left()));
    let start = allowance.left();
    let (choices, facts, taken) = Default::default();
    let mut world = World { context, work: &allowance, numbers, choices, facts, taken };
    let is_same = world.agree_on_all_paths(old, new);
    work.spend(start - allowance.left())?;
    let untaken = |code: &Term| {
        let branches = code
            .all(Role::If)
            .flat_map(|it| [true, false].map(|way| (it.span.clone(), it.digest, way)));
        branches.filter(|branch| !world.taken.contains(branch)).count()
    };
    // That no small number takes a branch does not show that no number does.
    let is_tried = |code: &Term, other: &Term| {
        let kept: HashSet<_> = other.all(Role::If).map(|it| it.part(0)).collect();
        let mut changed = code.all(Role::If).filter(|it| !kept.contains(&it.part(0)));
        changed.all(|it| {
            [true, false]
                .iter()
                .all(|&way| world.taken.contains(&(it.span.clone(), it.digest, way)))
        })
    };
    let is_sure = world.numbers.is_none() || is_tried(old, new) && is_tried(new, old);
    (is_same? && is_sure).then(|| [untaken(old), untaken(new)])
}

/// A condition without its negations, and whether it is true when that is.
pub fn positive(condition: &Term) -> (Term, bool) {
    let compare = |sign, left, right| {
        Term::of(Role::Operator, sign, vec![condition.part(left), condition.part(right)])
    };
    match (condition.role, &*condition.text) {
        (Role::Not, _) => {
            let (inner, truth) = positive(&condition.part(0));
            (inner, !truth)
        }
        (Role::Operator, "=") => (compare("==", 0, 1), true),
        (Role::Operator, "!=" | "<>") => (compare("==", 0, 1), false),
        (Role::Operator, "!==") => (compare("===", 0, 1), false),
        (Role::Operator, "is not") => (compare("is", 0, 1), false),
        (Role::Operator, "not in") => (compare("in", 0, 1), false),
        (Role::Operator, ">=") => (compare("<", 0, 1), false),
        (Role::Operator, ">") => (compare("<", 1, 0), true),
        (Role::Operator, "<=") => (compare("<", 1, 0), false),
        _ => (condition.clone(), true),
    }
}

/// The condition, or with `truth` false its opposite, with each `not` as far in as it will go.
pub fn normal(condition: &Term, truth: bool) -> Term {
    let (inner, sense) = positive(condition);
    let truth = truth == sense;
    let joined = |sign| {
        Term::of(Role::Operator, sign, inner.parts.iter().map(|it| normal(it, truth)).collect())
    };
    match (inner.role, &*inner.text) {
        (Role::Operator, "&&" | "and") => joined(if truth { "&&" } else { "||" }),
        (Role::Operator, "||" | "or") => joined(if truth { "||" } else { "&&" }),
        _ if truth => inner,
        _ => Term::of(Role::Not, "", vec![inner]),
    }
}

/// One way for the conditions to turn out, which both runs share.
struct World<'a> {
    context: &'a Context<'a>,
    work: &'a Work,
    /// The values of an unknown, if comparisons are worked out.
    numbers: Option<RangeInclusive<i64>>,
    /// For each open question, in the order in which they come up, its answer and those still to try.
    choices: Vec<RangeInclusive<i64>>,
    /// A question, the state in which it was asked, and its answer. True is 1.
    facts: Vec<(Term, u64, i64)>,
    taken: HashSet<(Range<usize>, u64, bool)>,
}

#[derive(Default)]
struct Path {
    /// The conditions, without their `not`, `and` and `or`.
    asked: Vec<Term>,
    done: Vec<Term>,
    /// The `return`, `continue` or the like that ended it.
    exit: Option<Term>,
    /// For each name, a digest of the statements that may have changed it.
    states: HashMap<String, u64>,
    /// The same for all that is not local.
    outside: u64,
    /// The variables that hold a difference, with their states then.
    differences: HashMap<(Term, u64), i64>,
}

impl World<'_> {
    fn agree_on_all_paths(&mut self, old: &Term, new: &Term) -> Option<bool> {
        loop {
            self.facts.clear();
            let (mut before, mut after) = (Path::default(), Path::default());
            self.run(old, &mut before)?;
            self.run(new, &mut after)?;
            if !self.asks_nothing_risky(&after.asked, &before.asked)?
                || self.outcome(before) != self.outcome(after)
            {
                return Some(false);
            }
            // The choices count up like an odometer.
            while self.choices.pop_if(|choice| choice.start() == choice.end()).is_some() {}
            let Some(last) = self.choices.last_mut() else { return Some(true) };
            last.next();
        }
    }

    fn asks_nothing_risky(&self, now: &[Term], before: &[Term]) -> Option<bool> {
        let early =
            Vec::from_iter(now.iter().filter(|question| !before.contains(question)).cloned());
        let size = |questions: &[Term]| questions.iter().map(|it| it.size).sum::<usize>();
        self.work.spend(size(&early).saturating_mul(size(before)) / 16)?;
        Some(early.iter().all(|question| early::is_harmless(question, before)))
    }

    /// What was done, last first, and how it ended.
    fn outcome(&self, path: Path) -> (Vec<Term>, Option<Term>) {
        let sequel = self.context.sequel;
        let ends_function = matches!(sequel, Sequel::EndOfFunction | Sequel::EndOfLambda);
        match path.exit {
            Some(exit) if exit.is(Role::Return) => {
                let end = (!ends_function).then(|| exit.with_parts(vec![]));
                (self.essentials(&path.done, exit.part(0)), end)
            }
            None if sequel == Sequel::EndOfFunction => {
                (self.essentials(&path.done, Term::nothing()), None)
            }
            exit => {
                let goes_on = matches!(sequel, Sequel::EndOfLoop | Sequel::EndOfLambda);
                (
                    path.done.into_iter().rev().collect(),
                    exit.filter(|it| !(goes_on && it.is(Role::Continue))),
                )
            }
        }
    }

    /// Before a return, a value that nothing reads does not matter, and `x = a; return x` is `return a`.
    fn essentials(&self, done: &[Term], result: Term) -> Vec<Term> {
        let mut read: HashSet<String> = result.names().map(String::from).collect();
        let mut kept: Vec<Term> =
            Some(result).filter(|it| !it.is(Role::Nothing)).into_iter().collect();
        for statement in done.iter().rev() {
            let (target, value) = (statement.part(0), statement.part(1));
            if !self.is_local_store(statement) {
                read.extend(statement.names().map(String::from));
                kept.push(statement.clone());
            } else if !value.is(Role::Nothing)
                && (read.remove(&*target.text) || value.all(Role::Call).next().is_some())
            {
                read.extend(value.names().map(String::from));
                match &mut kept[..] {
                    [result] if *result == target => *result = value,
                    _ => kept.push(Term::of(Role::Assignment, "", vec![target, value])),
                }
            }
        }
        kept
    }

    fn is_local_store(&self, statement: &Term) -> bool {
        let target = statement.part(0);
        statement.is_store() && target.is(Role::Name) && self.context.locals.contains(&*target.text)
    }

    fn run(&mut self, code: &Term, path: &mut Path) -> Option<()> {
        match code.role {
            _ if path.exit.is_some() => {}
            Role::Block => code.parts.iter().try_for_each(|statement| self.run(statement, path))?,
            Role::If => {
                let way = self.decide(&code.part(0), path)?;
                self.taken.insert((code.span.clone(), code.digest, way));
                self.run(&code.part(if way { 1 } else { 2 }), path)?;
            }
            Role::Return if code.part(0).is(Role::If) => {
                self.run(&code.part(0).returning(), path)?
            }
            Role::Return | Role::Continue | Role::Exit => path.exit = Some(code.clone()),
            _ => self.perform(code, path)?,
        }
        self.work.spend(1)
    }

    fn perform(&mut self, statement: &Term, path: &mut Path) -> Option<()> {
        let is_difference = self.is_local_store(statement)
            && statement.part(1).is(Role::Operator)
            && &*statement.part(1).text == "-";
        let difference = is_difference.then(|| self.number(&statement.part(1), path)).flatten();
        let after = |state: u64| FixedState::default().hash_one((state, statement.digest));
        let receivers =
            statement.all(Role::Call).filter_map(|call| call.parts.first()?.parts.first());
        for name in statement.written_names().chain(receivers.map(Term::last_name)) {
            let state = path.states.entry(name.into()).or_default();
            *state = after(*state);
        }
        if !self.is_local_store(statement) || statement.all(Role::Call).next().is_some() {
            path.outside = after(path.outside);
        }
        if let Some(value) = difference {
            path.differences
                .insert((statement.part(0), self.state(&statement.part(0), path)), value);
        }
        path.done.push(statement.clone());
        self.work.spend(3 * statement.size)
    }

    fn decide(&mut self, condition: &Term, path: &mut Path) -> Option<bool> {
        let (question, sense) = positive(condition);
        let mut side = |index| self.decide(&question.part(index), path);
        let truth = match (question.role, &*question.text) {
            (Role::Operator, "&&" | "and") => side(0)? && side(1)?,
            (Role::Operator, "||" | "or") => side(0)? || side(1)?,
            (Role::Token | Role::Name, "true" | "True") => true,
            (Role::Token | Role::Name, "false" | "False") => false,
            _ => {
                path.asked.push(question.clone());
                self.answer(question, path)?
            }
        };
        Some(truth == sense)
    }

    fn answer(&mut self, question: Term, path: &Path) -> Option<bool> {
        if let Some(([left, right], order)) =
            self.numbers.as_ref().and_then(|_| numbers::comparison(&question))
        {
            return Some(self.number(&left, path)?.cmp(&self.number(&right, path)?) == order);
        }
        let state = self.state(&question, path);
        let is_excluded =
            self.facts.iter().any(|it| (it.1, it.2) == (state, 1) && excludes(&it.0, &question));
        Some(!is_excluded && self.choose(question, path, 0..=1)? != 0)
    }

    fn number(&mut self, expression: &Term, path: &Path) -> Option<i64> {
        let numbers = self.numbers.clone()?;
        numbers::value(expression, &mut |unknown| {
            let known = path.differences.get(&(unknown.clone(), self.state(unknown, path)));
            known.copied().or_else(|| self.choose(unknown.clone(), path, numbers.clone()))
        })
    }

    /// A question keeps its answer until something in it may have changed.
    fn choose(&mut self, question: Term, path: &Path, answers: RangeInclusive<i64>) -> Option<i64> {
        self.work.spend(3 * question.size + self.facts.len())?;
        let state = self.state(&question, path);
        if let Some(fact) = self.facts.iter().find(|it| it.0 == question && it.1 == state) {
            return Some(fact.2);
        }
        if self.choices.len() == self.facts.len() {
            self.choices.push(answers);
        }
        let answer = *self.choices.get(self.facts.len())?.start();
        self.facts.push((question, state, answer));
        Some(answer)
    }

    fn state(&self, question: &Term, path: &Path) -> u64 {
        let state_of = |name: &str| {
            let outside = if self.context.changing.contains(name) { path.outside } else { 0 };
            outside ^ path.states.get(name).unwrap_or(&0)
        };
        question.names().map(state_of).fold(0, u64::wrapping_add)
    }
}

/// Nothing equals two different strings or whole numbers.
fn excludes(fact: &Term, question: &Term) -> bool {
    let value = |it: &Term| {
        let (is_equation, value) = (it.is(Role::Operator) && it.text.starts_with("=="), it.part(1));
        let is_plain =
            value.is_literal() && (value.is(Role::Text) || value.text.parse::<u64>().is_ok());
        let text = value.walk().map(|it| it.text.trim_matches(['"', '\''])).collect::<String>();
        (is_equation && is_plain).then_some(text)
    };
    fact.part(0) == question.part(0)
        && value(fact).zip(value(question)).is_some_and(|(a, b)| a != b)
}
