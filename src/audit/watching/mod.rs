//! Learns the entry from the tests, where bunkai cannot call the solution itself.
//!
//! The tests run once with a hook in every function that they name. The entry is a function whose
//! results are the kata's answers, when its calls are seen through one **lens**.

mod fit;
mod given;
mod lens;
mod reckoning;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::Path;

use indexmap::IndexMap;

pub use fit::Recipe;
pub use given::{Given, RecentCalls};

use super::calls::ReportedCall;
use super::command::{Command, Commands};
use super::copy::Copies;
use super::functions::{self, Function, functions_in};
use super::hooks::{self, Hook};
use super::reply;
use super::rig::Rig;
use super::trial::Log;
use crate::judge::{Check, Entry};
use crate::language::SourceFile;
use crate::language::driver::Driver;
use crate::problem::Problem;
use crate::refactoring::Contents;
use fit::{Fit, Fitter, Sighting};

/// For each function. A property test makes thousands.
const MAX_SIGHTINGS: usize = 300;
/// These make an object, or are called by the language on any object. Neither kind answers.
const NEVER_WATCHED: &str =
    "constructor initialize __init__ __construct toString to_s equals hashCode main";
/// Where an answer is sought. A field counts only if no function returns the answer.
const PLACES: [&str; 3] = ["/(value)", "/(arguments)", "/(object)"];

/// A project's functions that its tests name, all in one language.
pub struct Lookout<'f> {
    functions: Vec<Function<'f>>,
    driver: Driver,
}

impl<'f> Lookout<'f> {
    /// `None` if the tests name no function.
    pub fn over(files: &'f [SourceFile], project: &Path) -> Result<Option<Self>, Problem> {
        let text = |it: &SourceFile| if it.is_test() { it.text.clone() } else { tests_in(it) };
        let tests = String::from_iter(files.iter().map(text));
        let mut functions = named_by(&tests, files.iter().filter(|it| !it.is_test()))?;
        if functions.is_empty() {
            // Some people write the solution among its tests.
            functions = named_by(&tests, files.iter())?;
        }
        let Some(any) = functions.first() else { return Ok(None) };
        let driver = Driver::without_building(&project.join(&any.file.path))?;
        Ok(Some(Self { functions, driver }))
    }

    /// The entry, and how to read the calls of each function that answers as it does. `None` if
    /// there is none, or if another answers in another way, since its tests would count for nothing.
    pub fn entry<'a>(
        &self,
        check: Check<'a>,
        (project, solution): (&Path, Option<&Path>),
        command: &Command,
    ) -> Result<Option<(Entry<'a>, Vec<Recipe>)>, Problem> {
        let is_meant = |it: &&Function| {
            solution.is_none_or(|file| it.file.path == file)
                && check.options.call.as_ref().is_none_or(|name| it.is_called(name))
        };
        let meant =
            HashSet::<_>::from_iter(self.functions.iter().filter(is_meant).map(Function::label));
        let mut sightings = self.sightings(check, project, command)?;
        sightings.retain(|function, _| meant.contains(function));
        let (fitter, mut fits) = (Fitter::new(check, self.driver.language())?, Vec::new());
        for place in PLACES {
            for (function, calls) in &sightings {
                (check.progress)(&|| format!("reading the calls to {function}"));
                fits.extend(fitter.best(calls, place)?);
            }
            if !fits.is_empty() {
                break;
            }
        }
        fits.sort_by_key(|it| Reverse(it.calls));
        let are_alike = fits.windows(2).all(|it| it[0].entry.answers_like(&it[1].entry));
        let recipes = fits.iter().map(|it| it.recipe.clone()).collect();
        Ok(fits.into_iter().next().filter(|_| are_alike).map(|Fit { entry, .. }| (entry, recipes)))
    }

    /// Hooks only what these `recipes` look at, and gives a file that has been hooked.
    pub fn install(&self, recipes: &[Recipe], copies: &Copies) -> Result<&SourceFile, Problem> {
        self.hook(copies, |label| {
            recipes.iter().any(|it| it.function == label || it.lens.looks_at(label))
        })
    }

    /// The different calls that the tests make to each function.
    fn sightings(
        &self,
        check: Check,
        project: &Path,
        command: &Command,
    ) -> Result<IndexMap<String, Vec<Sighting>>, Problem> {
        let copies = Copies::of(project)?;
        let commands = Commands::of(command, self.hook(&copies, |_| true)?, &copies)?;
        let mut sightings = IndexMap::<String, Vec<Sighting>>::new();
        let mut note = |caller: &str, call: ReportedCall, log: &mut Log| {
            log.calls += 1;
            if let Some(given) = log.recent.note(caller, &call).filter(|_| !call.failed) {
                let calls = sightings.entry(given.function.clone()).or_default();
                if calls.len() < MAX_SIGHTINGS && calls.iter().all(|(it, _)| *it != given) {
                    calls.push((given, call.after));
                }
            }
            Ok(reply::keep())
        };
        let mut rig = Rig::new(commands, &copies, check.progress);
        let trial = rig.first_trial("to see what they call", &mut note).and_then(|it| it.vet());
        trial.map_err(|problem| copies.in_the_learners_terms(problem))?;
        Ok(sightings)
    }

    fn hook(
        &self,
        copies: &Copies,
        is_wanted: impl Fn(&str) -> bool,
    ) -> Result<&SourceFile, Problem> {
        let hooks =
            self.functions.iter().map(|it| Hook { function: it, role: it.label(), answers: true });
        let hooks = Vec::from_iter(hooks.filter(|it| is_wanted(&it.role)));
        hooks::install(&hooks, &self.driver, copies)?;
        hooks.first().map(|it| it.function.file).ok_or_else(|| Problem::new("nothing to hook"))
    }
}

/// The functions in `files` that these `tests` name, in the language that has most.
fn named_by<'f>(
    tests: &str,
    files: impl Iterator<Item = &'f SourceFile>,
) -> Result<Vec<Function<'f>>, Problem> {
    let words = HashSet::<&str>::from_iter(tests.split(is_no_letter));
    let mut by_language = IndexMap::<&str, Vec<Function>>::new();
    for file in files {
        let (mut named, own_tests) =
            (functions_in(file, &functions::query(file.language)?), tests_in(file));
        named.retain(|it| {
            words.contains(it.name().trim_matches(is_no_letter))
                && !NEVER_WATCHED.split(' ').any(|name| name == it.name())
                && !it.owner().is_some_and(|owner| owner.contains("Test"))
                && file.text.get(it.body.clone()).is_some_and(|it| !own_tests.contains(it))
        });
        by_language.entry(file.language.name()).or_default().extend(without_makers(named, tests));
    }
    Ok(by_language.into_values().max_by_key(Vec::len).unwrap_or_default())
}

fn tests_in(file: &SourceFile) -> String {
    let contents = Contents::of(&file.path.to_string_lossy(), &file.text).unwrap_or_default();
    contents.tests.into_iter().filter_map(|it| file.text.get(it.range)).collect()
}

/// Of two functions of which one lies in the other, only one can be hooked. That is the inner, if the
/// tests call it as a method, for then the outer only makes the object.
fn without_makers<'f>(mut functions: Vec<Function<'f>>, tests: &str) -> Vec<Function<'f>> {
    let methods = functions.iter().filter(|it| tests.contains(&format!(".{}(", it.name())));
    let methods = Vec::from_iter(methods.map(|it| (it.name().to_owned(), it.body.start)));
    functions.retain(|outer| {
        !methods.iter().any(|(name, start)| name != outer.name() && outer.body.contains(start))
    });
    functions
}

fn is_no_letter(it: char) -> bool {
    !it.is_alphanumeric() && it != '_'
}
