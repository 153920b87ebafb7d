//! The tests that a runner names in its output. All name their failures, and some name no others.

use indexmap::IndexMap;

use super::super::scan::LinePattern;
use crate::language::Outcome::{self, Failed, Passed, Skipped};
use crate::language::TestResult;

/// How one runner names its tests. A test's name is the groups of a line's pattern, joined by dots.
struct Wording {
    /// What shows that it was this runner. Nothing after the last such sign is read.
    sign: LinePattern,
    /// A later line about a test overrules an earlier one.
    lines: [(Outcome, LinePattern); 3],
}

/// It matches nothing.
const NEVER: &str = r"[^\s\S]";

const fn wording(sign: &'static str, [passed, skipped, failed]: [&'static str; 3]) -> Wording {
    let lines = [
        (Passed, LinePattern::new(passed)),
        (Skipped, LinePattern::new(skipped)),
        (Failed, LinePattern::new(failed)),
    ];
    Wording { sign: LinePattern::new(sign), lines }
}

// A test's own printing may part its name from its result. So under unittest and Minitest a test that
// began has passed, unless a later line says otherwise.
static WORDINGS: [Wording; 13] = [
    // cargo test
    wording(
        r"^test result: ",
        [
            r"^test (.+) \.\.\. ok$",
            r"^test (.+) \.\.\. ignored",
            r"^(?:test|----) (.+) (?:\.\.\. FAILED|stdout ----)$",
        ],
    ),
    // dotnet test, and the starters for .NET
    wording(
        r"^(?:Passed|Failed|Skipped)! +- |^Test (?:run )?summary: |^Total tests: ",
        [
            r"^(?:  Passed|passed) (.+?)(?: [\[(][<0-9 hm]+s[0-9 ms]*[\])])?$",
            r"^(?:  Skipped|skipped) (.+?)(?: [\[(][<0-9 hm]+s[0-9 ms]*[\])])?$",
            r"^(?:  Failed|failed) (.+?)(?: [\[(][<0-9 hm]+s[0-9 ms]*[\])])?$",
        ],
    ),
    wording(r"Facts: [0-9]+ passed, ", [r"\[PASS\] (.+)", r"\[SKIP\] (.+)", r"\[FAIL\] (.+)"]),
    // go test
    wording(r"^(?:ok  |FAIL)\t", [r"--- PASS: (\S+)", r"--- SKIP: (\S+)", r"--- FAIL: (\S+)"]),
    // Gradle
    wording(
        r"^BUILD (?:SUCCESSFUL|FAILED) in ",
        [r"^(\w.*) > (.+) PASSED$", r"^(\w.*) > (.+) SKIPPED$", r"^(\w.*) > (.+) FAILED$"],
    ),
    // Jest
    wording(
        r"^Tests: +[0-9]+ .*total$",
        [
            r"^ +[✓√] (.+?)(?: \([0-9.]+ m?s\))?$",
            r"^ +[○✎] (?:skipped|todo) (.+)",
            r"^  ● (?:.* › )?(.+)",
        ],
    ),
    // Maven
    wording(
        r"Tests run: [0-9]+, Failures: ",
        [NEVER, NEVER, r"^\[ERROR\] (\S+)(?: --)? +Time elapsed: .* <<< (?:FAILURE|ERROR)!$"],
    ),
    // Minitest
    wording(
        r"^[0-9]+ (?:runs|tests), [0-9]+ assertions, ",
        [
            r"^(\S.*?#test_.*?) = ",
            r"^(?: +[0-9]+\) )?Skipped:\n(.*#test_.*?)(?: \[.*\])?:$",
            r"^(?: +[0-9]+\) )?(?:Failure|Error):\n(.*#test_.*?)(?: \[.*\])?:$",
        ],
    ),
    // Mocha
    wording(
        r"^  [0-9]+ passing \(",
        [r"^ +[✔✓√] (.+?)(?: \([0-9]+ms\))?$", r"^ +- (.+)", r"^ +[0-9]+\) (.+)"],
    ),
    // PHPUnit
    wording(
        r"^FAILURES!$|^ERRORS!$",
        [NEVER, NEVER, r"^[0-9]+\) (\S+::\w+(?: with data set (?:#[0-9]+|\x22.*?\x22))?)"],
    ),
    // pytest
    wording(
        r"^(?:FAILED|ERROR) \S+::.*|^=+ .* in [0-9.]+s",
        [
            r"^(\S+::.*?) (?:PASSED|XPASS)",
            r"^(\S+::.*?) (?:SKIPPED|XFAIL)",
            r"^(?:FAILED|ERROR) (\S+::.*?)(?: - .*)?$",
        ],
    ),
    // unittest, which gives the method and then its class
    wording(
        r"^Ran [0-9]+ tests? in ",
        [
            r"^\w+ \(([\w.]+)\)(?:\n.*)?? \.\.\. ",
            r"^\w+ \(([\w.]+)\)(?:\n.*)?? \.\.\. (?:skipped|expected failure)",
            r"^(?:FAIL|ERROR|UNEXPECTED SUCCESS): \w+ \(([\w.]+)\)",
        ],
    ),
    // Vitest
    wording(
        r"^ +Tests  [0-9]+ ",
        [
            r"^(?: {3,}✓ | ✓ .* > )(.+?)(?: [0-9]+ms)?$",
            r"^(?: {3,}↓ | ↓ .* > )(.+)",
            r"^ FAIL  .* > (.+)",
        ],
    ),
];

/// Jest marks these as it does a failure.
const NO_TESTS: [&str; 2] = ["Console", "Test suite failed to run"];

pub fn results(output: &str) -> Vec<TestResult> {
    let mut found = IndexMap::new();
    for Wording { sign, lines } in &WORDINGS {
        let Some(text) = sign.up_to_last(output) else { continue };
        for (outcome, line) in lines {
            found.extend(line.groups(text).map(|name| (name, *outcome)));
        }
    }
    found.retain(|name, _| !NO_TESTS.contains(&name.as_str()));
    found.into_iter().map(|(name, outcome)| TestResult::new(name, outcome)).collect()
}
