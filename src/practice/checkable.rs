//! Refuses a `--check` that could never give a verdict, before a whole session relies on it.

use std::env;
use std::path::Path;

use super::scratch::LENT;
use crate::language::Language;
use crate::problem::Problem;
use crate::record::snapshot::{FilePath, Scan};

/// `words` are a solution's file or a command, which will be tried in a copy of `folder`.
pub fn vet(words: &[String], lines: bool, folder: &Path) -> Result<(), Problem> {
    let Some(first) = words.first() else { return Ok(()) };
    let is_a_file = words.len() == 1 && !lines && Language::of_file(first.as_ref()).is_some();
    if !is_a_file {
        has_program(first, folder)?;
    }
    let recorded = Scan::of(folder)?.snapshot;
    for word in words {
        let path = Path::new(word.trim_start_matches("./"));
        let is_source = Language::of_file(path).is_some() && !word.contains([' ', '=', '*']);
        if is_source && !folder.join(path).exists() {
            return Err(Problem::new(format!("`--check` names {word}, which is not there"))
                .help("give its path from this folder; if it is new, create it first"));
        }
        let needs_no_copy = path.is_absolute() && !is_a_file || path.starts_with(LENT);
        let is_recorded = || FilePath::of(path).is_some_and(|it| recorded.files.contains_key(&it));
        if !needs_no_copy && folder.join(path).is_file() && !is_recorded() {
            return Err(Problem::new(format!("`--check` names {word}, which is not recorded"))
                .help(
                    "each step is checked in a copy without build output and ignored files; \
                 name the source, or a command that builds it first",
                ));
        }
    }
    Ok(())
}

fn has_program(name: &str, folder: &Path) -> Result<(), Problem> {
    if which::which_in(name, env::var_os("PATH"), folder).is_ok() {
        return Ok(());
    }
    let cause = if folder.join(name).exists() {
        format!(
            "`--check` names {name}, which is neither a program nor a source file that bunkai can call"
        )
    } else {
        format!("cannot find the program `{name}` that `--check` names")
    };
    Err(Problem::new(cause)
        .help("give the solution's file, or a command such as `--check 'python3 main.py'`"))
}
