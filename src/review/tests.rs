use jiff::Timestamp;

use super::statistics::{Size, Stretch};
use super::*;
use crate::language::Light::{self, Amber, Green, Red};
use crate::record::snapshot::{Body, File, FilePath, Snapshot};
use crate::record::{Finding, Run, Settings, Step, Verdict};

/// A path, built a step at a time. A letter stands for a line of a file.
#[derive(Default)]
struct PathBuilder(Vec<Step>);

impl PathBuilder {
    fn step(mut self, second: i64, light: Light, code: &str, tests: &str) -> Self {
        let file = |(path, letters): (&str, &str)| {
            let text: String = letters.chars().flat_map(|letter| [letter, '\n']).collect();
            (FilePath::of(path.as_ref()).unwrap(), File { body: Body::new(text), mode: 0o644 })
        };
        let files = [("kata.py", code), ("test_kata.py", tests)].map(file).into();
        let run = serde_json::json!({"light": light, "summary": "", "millis": 1, "output": ""});
        self.0.push(Step {
            number: self.0.len() as u32 + 1,
            time: Timestamp::from_second(second).unwrap(),
            snapshot: Snapshot { files, ..Snapshot::default() },
            run: Some(serde_json::from_value(run).unwrap()),
            note: None,
            verdict: None,
            reverted_to: None,
        });
        self
    }

    fn with(mut self, amend: impl FnOnce(&mut Step)) -> Self {
        amend(self.0.last_mut().unwrap());
        self
    }

    fn run(self, amend: impl FnOnce(&mut Run)) -> Self {
        self.with(|step| amend(step.run.as_mut().unwrap()))
    }

    fn checked(self, verdict: Finding) -> Self {
        self.with(|step| {
            step.verdict = Some(Verdict { verdict, summary: String::new(), rungs: Vec::new() })
        })
    }

    fn review(self) -> Review {
        let settings = Settings::new(Timestamp::UNIX_EPOCH);
        let record = Record { name: "pair-1".into(), settings, steps: self.0, damage: Vec::new() };
        Review::of(record, Timing::Timed)
    }
}

fn start(light: Light) -> PathBuilder {
    PathBuilder::default().step(0, light, "a", "t")
}

fn kinds(review: &Review) -> Vec<Kind> {
    review.strides.iter().map(|stride| stride.kind).collect()
}

#[test]
fn a_light_shines_until_the_next_run() {
    let untested = |step: &mut Step| step.run = None;
    let path = start(Red).step(10, Amber, "b", "t").step(13, Red, "c", "t").with(untested);
    let statistics = path.step(20, Green, "d", "t").step(50, Red, "d", "tu").review().statistics;
    let shares = statistics.lights.map(|share| (share.steps, share.seconds.unwrap()));
    assert_eq!(shares, [(2, 10), (1, 10), (1, 30), (0, 0)]);
    assert_eq!(statistics.seconds, Some(50));
}

#[test]
fn neither_a_night_nor_a_clock_set_back_swamps_the_times() {
    let path = start(Red).step(86_400, Red, "b", "t").step(100, Red, "c", "t");
    let review = path.step(3700, Green, "d", "t").review();
    let times = review.strides.iter().map(|stride| (stride.seconds.unwrap(), stride.after_break));
    assert_eq!(times.collect::<Vec<_>>(), [(0, false), (0, true), (0, false), (3600, false)]);
}

#[test]
fn the_longest_red_stretch_is_by_time_and_takes_in_amber() {
    let quick = start(Red).step(1, Red, "b", "t").step(2, Red, "c", "t").step(3, Green, "d", "t");
    let path = quick.step(4, Red, "d", "tu").step(9, Amber, "e", "tu").step(64, Green, "f", "tu");
    let longest = path.review().statistics.longest_red;
    assert_eq!(longest, Some(Stretch { first: 5, last: 6, steps: 2, seconds: Some(60) }));
}

#[test]
fn the_largest_step_is_never_the_start() {
    let path = PathBuilder::default().step(0, Red, "abcdefgh", "t").step(1, Red, "abcdefgX", "tu");
    let largest = path.step(2, Red, "abcdefgY", "tu").review().statistics.largest_step;
    assert_eq!(largest, Some(Size { step: 2, lines: 3 }));
}

#[test]
fn a_refactoring_goes_from_green_to_green_and_leaves_the_tests_alone() {
    let path = start(Red).step(1, Green, "b", "t").step(2, Green, "c", "t");
    let path = path.step(3, Green, "c", "t").step(4, Green, "d", "t").step(5, Green, "d", "u");
    let review = path.step(6, Green, "e", "u").step(7, Green, "f", "v").review();
    use Kind::*;
    assert_eq!(
        kinds(&review),
        [Start, Code, Refactoring, Unchanged, Refactoring, Tests, Refactoring, TestsAndCode]
    );
    let runs = review.statistics.refactoring_runs.iter().map(|it| (it.first, it.last, it.steps));
    assert_eq!(runs.collect::<Vec<_>>(), [(3, 5, 2), (7, 7, 1)]);
}

#[test]
fn a_new_test_in_the_same_file_as_the_code_is_no_refactoring() {
    let path = start(Green).step(1, Green, "ab", "t").run(|run| run.summary = "2 passed".into());
    assert_eq!(kinds(&path.review()), [Kind::Start, Kind::TestsAndCode]);
}

#[test]
fn after_a_revert_the_next_step_builds_on_the_one_brought_back() {
    let path = start(Green).step(1, Red, "wxyz", "t").with(|step| step.reverted_to = Some(1));
    let review = path.step(2, Green, "ab", "t").review();
    let last = review.strides.last().unwrap();
    assert_eq!((last.from, last.kind, last.size()), (Some(1), Kind::Refactoring, 1));
}

#[test]
fn green_and_right_are_told_apart() {
    let path = start(Red).step(1, Green, "b", "t").checked(Finding::Wrong);
    let review = path.step(2, Green, "c", "t").checked(Finding::Right).review();
    assert_eq!(review.statistics.green_but_wrong, [2]);
    let outcome = &review.headlines()[3];
    assert_eq!([&outcome.value, &outcome.detail], ["right since step 3", "green since step 2"]);
}

#[test]
fn a_solution_that_goes_wrong_again_is_not_right() {
    let path = start(Green).checked(Finding::Right).step(1, Green, "b", "t");
    let review = path.checked(Finding::Wrong).review();
    assert_eq!(review.statistics.right_since, None);
    assert_eq!(review.headlines()[3].value, "wrong at step 2");
}

#[test]
fn a_check_that_failed_is_told_from_none() {
    let detail = |review: Review| review.headlines().swap_remove(3).detail;
    assert_eq!(detail(start(Green).review()), "not checked");
    let unusable = start(Green).checked(Finding::Unusable);
    assert_eq!(detail(unusable.review()), "step 1 could not be checked");
}

#[test]
fn predictions_are_scored() {
    let call_red = |run: &mut Run| run.prediction = Some(Red);
    let path = start(Red).run(call_red).step(1, Amber, "b", "t").run(call_red);
    let score = path.step(2, Green, "c", "t").review().headlines().pop().unwrap();
    assert_eq!((score.value.as_str(), score.step), ("1 of 2", Some(2)));
}
