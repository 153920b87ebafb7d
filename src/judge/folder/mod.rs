//! Finds the file in a project's folder that holds the solution, by probing the likely ones.
//!
//! A *contender* is a file whose own entry gets most of the easy inputs right. Of two contenders,
//! the one that uses the other is the solution. If neither does, they are two solutions.

mod survey;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::probe::{CONVINCING, Likelihood};
use super::{Check, Location, Probed, Report, Verdict, adapter};
use crate::kata::Kata;
use crate::language::Language;
use crate::problem::Problem;
use crate::words::list;
use survey::Surveyed;

const FILES_PROBED: usize = 12;
/// No other file is begun after this, since a compiler may take long over each.
const TIME_FOR_SEARCHING: Duration = Duration::from_secs(90);

struct ProbedFile<'a, 's> {
    source: &'s Surveyed,
    probed: Probed<'a>,
}

/// The file that was chosen.
pub struct ChosenFile {
    name: String,
    /// A file that uses it, and may be the real entry.
    user: Option<String>,
    /// Whether the tests call that file and not this one.
    is_only_a_part: bool,
}

impl ChosenFile {
    pub fn alone(name: String) -> Self {
        Self { name, user: None, is_only_a_part: false }
    }

    fn of(source: &Surveyed, all: &[Surveyed]) -> Self {
        let is_above = |it: &&Surveyed| it.uses(source) && !it.file.is_test() && is_promising(it);
        let user = all.iter().find(is_above);
        Self {
            name: source.file.path.display().to_string(),
            user: user.map(|it| it.file.path.display().to_string()),
            is_only_a_part: user.is_some_and(|it| it.is_tested) && !source.is_tested,
        }
    }

    /// A part may be wrong by itself because it was never meant to do the whole job.
    pub fn vouch_for(self, mut report: Report, kata: &Kata) -> Result<Report, Problem> {
        let Self { name, user, is_only_a_part } = self;
        if let Some(user) = user.filter(|_| report.verdict == Verdict::Wrong) {
            if is_only_a_part {
                let cause =
                    format!("bunkai cannot call {user}, and {name} may be only a part of it");
                return Err(Problem::new(cause).help(adapter::advice(kata)));
            }
            report.doubts.push(format!("{user} uses this file, but bunkai did not check it."));
        }
        Ok(Report { file: Some(name), ..report })
    }
}

pub fn search<'a>(check: Check<'a>, folder: &Path) -> Result<(Probed<'a>, ChosenFile), Problem> {
    let all = Surveyed::all_in(folder, check.kata)?;
    let ProbedFile { source, probed } = best_of(&all, check, folder)?;
    Ok((probed, ChosenFile::of(source, &all)))
}

impl Check<'_> {
    /// The contenders that the tests in `folder` name, by their paths from there, but for the `known`.
    pub fn tested_solutions(
        self,
        folder: &Path,
        known: &[PathBuf],
    ) -> Result<Vec<PathBuf>, Problem> {
        let all = Surveyed::all_in(folder, self.kata)?;
        let tested = all.iter().filter(|it| it.is_tested && !it.file.is_test());
        let tested = tested.filter(|it| !known.contains(&it.file.path)).take(FILES_PROBED);
        let is_contender = |source: &&Surveyed| {
            self.probe(location(folder, source))
                .is_ok_and(|probed| ProbedFile { source, probed }.is_contender())
        };
        Ok(tested.filter(is_contender).map(|it| it.file.path.clone()).collect())
    }
}

/// The file that the solution most likely begins in, which is where an adapter belongs.
pub fn likeliest_file(check: Check, folder: &Path) -> Result<Location, Problem> {
    let files = Surveyed::all_in(folder, check.kata)?;
    files.first().map(|it| location(folder, it)).ok_or_else(|| no_source(folder))
}

fn best_of<'a, 's>(
    all: &'s [Surveyed],
    check: Check<'a>,
    folder: &Path,
) -> Result<ProbedFile<'a, 's>, Problem> {
    let (started, mut tried) = (Instant::now(), 0);
    let (mut best, mut first_problem) = (None::<ProbedFile>, None);
    for source in all {
        let contender = best.as_ref().filter(|it| it.is_contender());
        if contender.is_some_and(|it| !it.may_be_rivalled_by(source, all)) {
            continue;
        } else if tried == FILES_PROBED || started.elapsed() > TIME_FOR_SEARCHING {
            break;
        }
        tried += 1;
        match check.probe(location(folder, source)) {
            Ok(probed) => best = better(best, ProbedFile { source, probed }, all, folder)?,
            Err(problem) => drop(first_problem.get_or_insert((source, problem))),
        }
    }
    best.ok_or_else(|| match first_problem {
        Some((source, problem)) => Problem {
            cause: format!("{}: {}", source.file.path.display(), problem.cause),
            ..problem
        },
        None => no_source(folder),
    })
}

fn better<'a, 's>(
    best: Option<ProbedFile<'a, 's>>,
    next: ProbedFile<'a, 's>,
    all: &[Surveyed],
    folder: &Path,
) -> Result<Option<ProbedFile<'a, 's>>, Problem> {
    let is_likeliest = all.first().is_some_and(|it| std::ptr::eq(it, next.source));
    Ok(match best {
        // Any other file that misses the easy inputs is more likely a part than a poor solution.
        None if is_likeliest => Some(next),
        _ if !next.is_contender() => best,
        Some(best) if best.is_contender() && !best.is_the_same_as(&next, all) => {
            let (outer, inner) = match (best.builds_on(&next, all), next.builds_on(&best, all)) {
                (false, false) => return Err(two_solutions(folder, [&best, &next])),
                (true, _) => (best, next),
                (false, true) => (next, best),
            };
            // A right part does not excuse a wrong whole, but it does a demonstration around it.
            let is_a_demonstration = !outer.has_a_likely_name() && !outer.is_perfect();
            Some(if is_a_demonstration && inner.is_perfect() { inner } else { outer })
        }
        Some(best) if best.is_contender() && best.holds_its_entry() => Some(best),
        // A stub beside a finished solution may be the one that was meant.
        Some(best) if best.is_a_rival_of(&next, all) => {
            return Err(two_solutions(folder, [&best, &next]));
        }
        _ => Some(next),
    })
}

impl ProbedFile<'_, '_> {
    fn is_contender(&self) -> bool {
        self.probed.likeliest.percent >= CONVINCING
    }

    fn is_perfect(&self) -> bool {
        self.probed.likeliest.is_perfect()
    }

    fn has_a_likely_name(&self) -> bool {
        self.probed.likeliest.likelihood <= Likelihood::Suggestive
    }

    /// A driver lists what a file's neighbours offer too, so two files may lead to one entry.
    fn is_the_same_as(&self, other: &Self, all: &[Surveyed]) -> bool {
        let names = |it: &Self| it.probed.likeliest.candidate.route.name();
        let is_shared = !self.holds_its_entry() || !other.holds_its_entry();
        is_shared && (names(self) == names(other) || self.is_related_to(other, all))
    }

    fn holds_its_entry(&self) -> bool {
        self.probed.likeliest.candidate.route.is_defined_in(&self.source.names)
    }

    fn builds_on(&self, other: &Self, all: &[Surveyed]) -> bool {
        let entry = other.probed.likeliest.candidate.route.entry();
        let calls_it =
            entry.is_some_and(|it| self.source.names.mentioned.contains(it.short_name()));
        let is_beside = self.source.file.path.parent() == other.source.file.path.parent()
            && self.source.shares_a_language_with(other.source);
        reaches(self.source, other.source, all) || calls_it && is_beside
    }

    fn is_related_to(&self, other: &Self, all: &[Surveyed]) -> bool {
        self.builds_on(other, all) || other.builds_on(self, all)
    }

    fn is_a_rival_of(&self, other: &Self, all: &[Surveyed]) -> bool {
        self.has_a_likely_name() && self.holds_its_entry() && !self.is_related_to(other, all)
    }

    /// A perfect file's own helpers need not be built, nor the files of other katas.
    fn may_be_rivalled_by(&self, other: &Surveyed, all: &[Surveyed]) -> bool {
        // A second language is a sign of a second solution, whatever its folder is called.
        let first_of_its_language = all.iter().find(|it| it.shares_a_language_with(other));
        if !self.source.shares_a_language_with(other)
            && first_of_its_language.is_some_and(|it| std::ptr::eq(it, other))
        {
            return is_promising(other) || other.file.is_test();
        }
        let is_a_helper = reaches(self.source, other, all) && self.holds_its_entry();
        let is_a_mere_test = other.file.is_test() && !self.source.file.is_test();
        is_promising(other)
            && other.is_on_topic >= self.source.is_on_topic
            && !is_a_mere_test
            && !(is_a_helper && self.is_perfect())
    }
}

fn is_promising(source: &Surveyed) -> bool {
    source.likelihood <= Likelihood::Suggestive || source.is_tested
}

/// Whether `from` uses `to`, directly or through other files.
fn reaches(from: &Surveyed, to: &Surveyed, all: &[Surveyed]) -> bool {
    let (mut unseen, mut frontier) = (Vec::from_iter(all), vec![from]);
    while let Some(user) = frontier.pop() {
        if user.uses(to) {
            return true;
        }
        frontier.extend(unseen.extract_if(.., |it| !it.file.is_test() && user.uses(it)));
    }
    false
}

fn location(folder: &Path, source: &Surveyed) -> Location {
    Location::File { path: folder.join(&source.file.path), within: Some(folder.to_owned()) }
}

fn two_solutions(folder: &Path, both: [&ProbedFile; 2]) -> Problem {
    let [one, other] = both.map(|it| folder.join(&it.source.file.path).display().to_string());
    Problem::new(format!("there is more than one solution here: {one} and {other}"))
        .help("put the one that you mean after the kata's name")
}

fn no_source(folder: &Path) -> Problem {
    let known = list(Language::all().iter().map(Language::title), "or");
    Problem::new(format!("{} has no source file in {known}", folder.display()))
        .help("for any other language, put the command that runs the solution after `--`")
}
