//! What a coach looks for in test-first work. Each sign is a prompt for a conversation, and none is
//! a mark. A sign is given only where the record proves it.

use std::collections::BTreeSet;

use serde::Serialize;

use super::Stop;
use crate::judge::Direction;
use crate::language::{Light, Outcome};
use crate::record::stride::Kind;
use crate::refactoring::Test;
use crate::words::count;

/// The first cycles of a kata seldom leave anything to refactor.
const CYCLES_WORTH_A_QUESTION: usize = 4;

const NEVER_FAILED: &str = "never-failed";

#[derive(Debug, Serialize)]
pub struct Sign {
    pub step: u32,
    pub sign: &'static str,
    pub prompt: String,
}

pub fn along(stops: &[Stop]) -> Vec<Sign> {
    let mut signs = without_refactoring(stops);
    for (place, stop) in stops.iter().enumerate().skip(1) {
        let base = stops[..place].iter().rfind(|it| Some(it.number) == stop.stride.from);
        let tests = Tests::changed_at(stop);
        let onwards = &stops[place..];
        let found = [
            ("several-tests", several(&tests.new)),
            ("asserts-nothing", tests.new.iter().find_map(|it| asserts_nothing(it, onwards))),
            (NEVER_FAILED, tests.new.iter().find_map(|it| never_failed(it, onwards))),
            (
                "failing-test-dropped",
                base.and_then(|base| dropped_while_failing(&tests.gone, base)),
            ),
            ("no-failing-test", no_failing_test(stop)),
        ];
        let sign = |(sign, prompt): (_, Option<_>)| {
            Some(Sign { step: stop.number, sign, prompt: prompt? })
        };
        signs.extend(found.into_iter().filter_map(sign));
    }
    signs.sort_by_key(|sign| sign.step);
    // Whoever pins legacy code writes many tests that pass at once, and one question covers them.
    signs.dedup_by(|later, earlier| [later.sign, earlier.sign] == [NEVER_FAILED; 2]);
    signs
}

/// The names of the tests that began to run at one step, and of those that ceased to.
#[derive(Default)]
struct Tests<'a> {
    new: Vec<&'a str>,
    gone: Vec<&'a str>,
}

impl<'a> Tests<'a> {
    /// Nothing is said if some came and others went, since they may only have been renamed.
    fn changed_at(stop: &'a Stop) -> Self {
        let parsed =
            stop.stride.changes.iter().filter(|it| it.contents.iter().all(Option::is_some));
        let [before, after] = [0, 1].map(|side| {
            let tests = parsed.clone().flat_map(|it| &it.contents[side]).flat_map(|it| &it.tests);
            BTreeSet::from_iter(tests.filter(|it| !it.is_skipped).map(|it| it.name.as_str()))
        });
        let [new, gone] = [&after - &before, &before - &after].map(Vec::from_iter);
        if new.is_empty() || gone.is_empty() { Self { new, gone } } else { Self::default() }
    }
}

fn several(new: &[&str]) -> Option<String> {
    let tests = Some(new.len()).filter(|&it| it > 1).map(|it| count(it, "new test"))?;
    Some(format!("{tests} were added in one step. Which one could have come first, alone?"))
}

/// A test is often saved before it is finished, so its later versions count too.
fn asserts_nothing(name: &str, onwards: &[Stop]) -> Option<String> {
    let changes = onwards.iter().flat_map(|stop| &stop.stride.changes);
    let tests = changes.flat_map(|it| &it.contents[1]).flat_map(|it| &it.tests);
    let asserts = tests.filter(|it| it.name == name).any(|it: &Test| it.asserts);
    (!asserts).then(|| format!("The test `{name}` asserts nothing. What should it show?"))
}

fn never_failed(name: &str, onwards: &[Stop]) -> Option<String> {
    let passed_at_once = onwards.first()?.step.is_green();
    let may_have_failed = |stop: &Stop| {
        let mut failures = failures(stop).peekable();
        stop.light == Some(Light::Red) && failures.peek().is_none()
            || failures.any(|it| is_of(it, name))
    };
    (passed_at_once && !onwards.iter().any(may_have_failed))
        .then(|| format!("The test `{name}` was never seen to fail. How do you know that it can?"))
}

fn dropped_while_failing(gone: &[&str], base: &Stop) -> Option<String> {
    let has_failed = |name: &&&str| failures(base).any(|it| is_of(it, name));
    let name = gone.iter().find(has_failed)?;
    Some(format!(
        "The failing test `{name}` was deleted or skipped. Was it too large a step, or wrong?"
    ))
}

fn no_failing_test(Stop { stride, light, .. }: &Stop) -> Option<String> {
    let question = match light.and(stride.direction())? {
        Direction::Generalising => "Did the rule emerge by refactoring, or run ahead of the tests?",
        Direction::Broken => "Which test would have caught it?",
        // Wrong answers shift all the time on the way from hard-coded ones to a rule.
        Direction::Neither => return None,
    };
    Some(format!("The behaviour changed with no failing test. {question}"))
}

/// A cycle ends when new code turns a light green.
fn without_refactoring(stops: &[Stop]) -> Vec<Sign> {
    let ends_a_cycle = |it: &&Stop| {
        it.step.is_green()
            && !it.stride.goes_back
            && matches!(it.stride.kind, Kind::Code | Kind::TestsAndCode)
    };
    let sign = |stops: &[Stop]| {
        let ends = Vec::from_iter(stops.iter().filter(ends_a_cycle));
        let last = ends.last().filter(|_| ends.len() >= CYCLES_WORTH_A_QUESTION)?;
        let prompt = format!(
            "{} went by without a refactoring. Was there nothing to improve?",
            count(ends.len(), "cycle")
        );
        Some(Sign { step: last.number, sign: "no-refactoring", prompt })
    };
    stops
        .split(|it| matches!(it.stride.kind, Kind::Refactoring | Kind::Generalising))
        .filter_map(sign)
        .collect()
}

fn failures(stop: &Stop) -> impl Iterator<Item = &str> {
    let tests = stop.step.run.iter().flat_map(|run| &run.tests);
    tests.filter(|it| it.result == Outcome::Failed).map(|it| it.name.as_str())
}

/// A runner adds a class or a file to a test's name, and may respell its spaces.
fn is_of(reported: &str, name: &str) -> bool {
    let [reported, name] = [reported, name].map(|text| {
        let words = text.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
        format!(" {} ", Vec::from_iter(words).join(" "))
    });
    reported.contains(&name)
}
