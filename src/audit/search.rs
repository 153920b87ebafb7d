//! Audits one entry after another, until it has the one that the tests are about.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};

use super::baseline::Baseline;
use super::calls::CallReader;
use super::command::{Command, Commands};
use super::copy::Copies;
use super::inputs_by_test::InputsByTest;
use super::lab::{Allowances, Lab};
use super::mutants::Mutants;
use super::report::{Report, Verdict};
use super::rig::Rig;
use super::watching::Lookout;
use super::{elimination, hooks};
use crate::judge::{Check, Options};
use crate::language::{SourceFile, is_test_file};
use crate::problem::Problem;
use crate::system::interrupt;

type AuditResult = Result<Report, Problem>;

struct EntrySearch<'a> {
    check: Check<'a>,
    project: &'a Path,
    command: &'a Command,
    /// The files whose entries have been hooked.
    tried: Vec<PathBuf>,
    /// Whether the tests failed to start or to end, which no other entry would mend.
    is_stuck: bool,
}

/// `solution` is the file that the learner has named, if any.
pub fn best_audit(
    check: Check,
    (project, solution): (&Path, Option<&Path>),
    command: &Command,
) -> AuditResult {
    // A script has no function to put a hook in.
    let options = &Options { skips_scripts: true, ..check.options.clone() };
    let check = Check { options, ..check };
    EntrySearch { check, project, command, tried: Vec::new(), is_stuck: false }.run(solution)
}

impl EntrySearch<'_> {
    /// The entry that probing finds may be a facade, whose tests call the solution behind it. It may
    /// also be a helper among the tests, or be called otherwise than bunkai calls it.
    fn run(mut self, solution: Option<&Path>) -> AuditResult {
        interrupt::catch();
        let mut best = self.audit_probed(solution);
        let is_off_target = |it: &Report| it.verdict == Verdict::Weak && it.is_aimed_elsewhere;
        if self.may_improve(&best, is_off_target) && solution.is_none() && !self.tried.is_empty() {
            let copies = Copies::of(self.project)?;
            for file in self.check.tested_solutions(&copies.untouched, &self.tried)? {
                best = better(best, self.audit_probed(Some(&file)).ok().map(Ok));
            }
        }
        let is_among_the_tests = self.tried.first().is_some_and(is_test_file);
        let is_in_doubt = |it: &Report| {
            is_off_target(it) || it.unsure > 0 || it.verdict == Verdict::Weak && is_among_the_tests
        };
        if !self.may_improve(&best, is_in_doubt) {
            return best;
        }
        match self.audit_watched(solution) {
            Ok(watched) => better(best, watched),
            Err(why) => best.map_err(|first| Problem {
                cause: format!(
                    "{}\nbunkai could not learn the entry from the tests either: {why}",
                    first.cause
                ),
                ..first
            }),
        }
    }

    fn may_improve(&self, audited: &AuditResult, is_in_doubt: impl Fn(&Report) -> bool) -> bool {
        !self.is_stuck && !interrupt::requested() && audited.as_ref().ok().is_none_or(is_in_doubt)
    }

    fn audit_probed(&mut self, solution: Option<&Path>) -> AuditResult {
        (self.check.progress)(&|| "copying the project".to_owned());
        let copies = Copies::of(self.project)?;
        let mut audited = || {
            let entry = self.check.entry(&copies.untouched, solution)?;
            let hooked = hooks::install_around(&entry, &copies)?;
            self.audit(CallReader::new(self.check.kata, entry, Vec::new()), &hooked, &copies)
        };
        audited().map_err(|problem| copies.in_the_learners_terms(problem))
    }

    /// Tests that notice no wrong answer at all more likely look at something else than this entry.
    fn audit_watched(&mut self, solution: Option<&Path>) -> Result<Option<AuditResult>, Problem> {
        let copies = Copies::of(self.project)?;
        let files = SourceFile::all_in(&copies.untouched)?;
        let Some(lookout) = Lookout::over(&files, &copies.untouched)? else { return Ok(None) };
        let found = lookout.entry(self.check, (self.project, solution), self.command)?;
        let Some((entry, recipes)) = found else { return Ok(None) };
        let hooked = lookout.install(&recipes, &copies)?;
        let reader = CallReader::new(self.check.kata, entry, recipes);
        Ok(match self.audit(reader, hooked, &copies) {
            Ok(report) if report.faults.caught + report.slips.score.caught == 0 => None,
            audited => Some(audited.map_err(|problem| copies.in_the_learners_terms(problem))),
        })
    }

    fn audit(&mut self, reader: CallReader, hooked: &SourceFile, copies: &Copies) -> AuditResult {
        self.tried.push(hooked.path.clone());
        self.is_stuck = true;
        let commands = Commands::of(self.command, hooked, copies)?;
        let rig = &mut Rig::new(commands, copies, self.check.progress);
        let lab = &mut Lab { rig, reader, allowances: Allowances::default() };
        let baseline = Baseline::establish(lab);
        self.is_stuck = !lab.rig.has_run;
        let baseline = baseline?;
        let mutants = Mutants::of(lab, &baseline)?;
        let tests = InputsByTest::find(lab, &baseline.trial)?;
        let fates = elimination::fates(lab, &baseline, &tests, &mutants)?;
        Report::of(lab, &baseline, &tests, &mutants, &fates)
    }
}

/// The one that understood more of the calls, or else gives the tests more credit.
fn better(first: AuditResult, second: Option<AuditResult>) -> AuditResult {
    let merit = |it: &AuditResult| {
        it.as_ref().ok().map(|it| (Reverse(it.unsure), it.faults.caught + it.slips.score.caught))
    };
    second.filter(|it| first.is_err() || merit(it) > merit(&first)).unwrap_or(first)
}
