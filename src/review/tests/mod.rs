mod figures;
mod kinds;
mod signs;

use jiff::Timestamp;

use super::*;
use crate::judge::Verdict;
use crate::language::Light::{self, Amber, Green, Red};
use crate::record::snapshot::{Body, File, FilePath, Snapshot};
use crate::record::{Judgement, Revert, Run, Settings, Step};

const CODE: &str = "kata.py";
const TESTS: &str = "test_kata.py";

/// A path, built a step at a time.
#[derive(Default)]
struct PathBuilder(Vec<Step>);

impl PathBuilder {
    /// A step with the files of the one before, but for `edits`. An empty text deletes its file.
    fn edit(mut self, light: Light, edits: &[(&str, &str)]) -> Self {
        let mut files = self.0.last().map(|it| it.snapshot.files.clone()).unwrap_or_default();
        for (path, text) in edits {
            files.insert(
                FilePath::of(path.as_ref()).unwrap(),
                File { body: Body::new(*text), mode: 0o644 },
            );
        }
        files.retain(|_, file| !file.body.bytes().is_empty());
        let run = serde_json::json!({"light": light, "summary": "", "millis": 1, "output": ""});
        self.0.push(Step {
            number: self.0.len() as u32 + 1,
            run: Some(serde_json::from_value(run).unwrap()),
            ..Step::new(Timestamp::UNIX_EPOCH, Snapshot { files, ..Snapshot::default() })
        });
        self
    }

    /// A letter stands for a line of a file.
    fn step(self, second: i64, light: Light, code: &str, tests: &str) -> Self {
        let lines = |letters: &str| String::from_iter(letters.chars().flat_map(|it| [it, '\n']));
        let path = self.edit(light, &[(CODE, &lines(code)), (TESTS, &lines(tests))]);
        path.with(|step| step.time = Timestamp::from_second(second).unwrap())
    }

    fn with(mut self, amend: impl FnOnce(&mut Step)) -> Self {
        amend(self.0.last_mut().unwrap());
        self
    }

    fn run(self, amend: impl FnOnce(&mut Run)) -> Self {
        self.with(|step| amend(step.run.as_mut().unwrap()))
    }

    fn checked(self, verdict: Verdict) -> Self {
        self.with(|step| step.verdict = Some(Judgement::new(verdict, String::new())))
    }

    fn reverted(self, to: u32, kept_tests: Option<bool>) -> Self {
        self.with(|step| step.revert = Some(Revert { to, kept_tests }))
    }

    fn review(self) -> Review {
        let settings = Settings::new(Timestamp::UNIX_EPOCH);
        let record = Record::new("pair-1".into(), settings, self.0, Vec::new());
        Review::of(record, Timing::Timed)
    }
}

fn start(light: Light) -> PathBuilder {
    PathBuilder::default().step(0, light, "a", "t")
}
