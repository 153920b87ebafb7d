//! Audits one entry after another, until it has the one that the tests are about.

use std::path::{Path, PathBuf};

use super::baseline::Baseline;
use super::calls::CallReader;
use super::command::{Command, Commands};
use super::copy::Copies;
use super::lab::{Allowances, Lab};
use super::mutants::Mutants;
use super::report::{Report, Verdict};
use super::rig::Rig;
use super::watching::Lookout;
use super::{elimination, hooks};
use crate::judge::Check;
use crate::language::SourceFile;
use crate::problem::Problem;
use crate::system::interrupt;

type AuditResult = Result<Report, Problem>;

pub struct EntrySearch<'a> {
    check: Check<'a>,
    project: &'a Path,
    command: &'a Command,
    /// The files whose entries have been hooked.
    tried: Vec<PathBuf>,
    /// Whether the tests failed to start or to end, which no other entry would mend.
    is_stuck: bool,
}

impl<'a> EntrySearch<'a> {
    pub fn new(check: Check<'a>, project: &'a Path, command: &'a Command) -> Self {
        Self { check, project, command, tried: Vec::new(), is_stuck: false }
    }

    /// The entry that probing finds may be a facade, whose tests call the solution behind it.
    pub fn best_audit(mut self, solution: Option<&Path>) -> AuditResult {
        interrupt::catch();
        let mut best = self.audit_probed(solution);
        if self.may_improve(&best) && solution.is_none() && !self.tried.is_empty() {
            let copies = Copies::of(self.project)?;
            for file in self.check.tested_solutions(&copies.untouched, &self.tried)? {
                best = better(best, self.audit_probed(Some(&file)).ok().map(Ok));
            }
        }
        if self.may_improve(&best) {
            best = better(best, self.audit_watched(solution).ok().flatten());
        }
        best
    }

    fn may_improve(&self, audited: &AuditResult) -> bool {
        let is_off_target = |it: &Report| it.verdict == Verdict::Weak && it.is_aimed_elsewhere;
        !self.is_stuck && !interrupt::requested() && audited.as_ref().ok().is_none_or(is_off_target)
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
        let fates = elimination::fates(lab, &baseline, &mutants)?;
        Report::of(lab, &baseline, &mutants, &fates)
    }
}

fn better(first: AuditResult, second: Option<AuditResult>) -> AuditResult {
    let catches = |it: &AuditResult| it.as_ref().ok().map(|it| it.slips.score.caught);
    second.filter(|it| first.is_err() || catches(it) > catches(&first)).unwrap_or(first)
}
