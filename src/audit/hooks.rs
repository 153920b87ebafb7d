//! Puts hooks into functions, as a language's `audit/hook.jinja` writes them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use serde_json::{Value, json};

use super::copy::Copies;
use super::functions::{Function, fields_in, functions_in, query};
use crate::judge::{Entry, Part};
use crate::language::SourceFile;
use crate::language::driver::Driver;
use crate::problem::Problem;
use crate::syntax::Edits;

pub struct Hook<'a> {
    pub function: &'a Function<'a>,
    /// With a role, the call's arguments are kept in the history of its object.
    pub role: String,
    /// Whether its result is reported, so that it can be swapped.
    pub answers: bool,
}

/// Hooks each function on the way to the entry, and gives a file that has been hooked.
pub fn install_around(entry: &Entry, copies: &Copies) -> Result<SourceFile, Problem> {
    let parts = entry.parts();
    let Some(driver) = entry.driver().filter(|_| !parts.is_empty() && entry.place().is_some())
    else {
        return Err(no_function(entry));
    };
    let (language, files) = (driver.language(), SourceFile::all_in(&copies.untouched)?);
    let is_judged = |it: &SourceFile| entry.file().is_some_and(|file| file.ends_with(&it.path));
    let own = files.iter().filter(|it| it.language.name() == language.name());
    let (own, query) = (own.filter(|it| !it.is_test() || is_judged(it)), query(language)?);
    let functions = Vec::from_iter(own.flat_map(|file| functions_in(file, &query)));
    let mut hooks = Vec::new();
    for part in &parts {
        let role = part.role.clone().unwrap_or_default();
        let hook = |function| Hook { function, role: role.clone(), answers: part.answers };
        let definitions = definitions_of(part, entry.owner(), &functions, &is_judged)?;
        hooks.extend(definitions.into_iter().map(hook));
    }
    install(&hooks, driver, copies)?;
    hooks.first().map(|it| it.function.file.clone()).ok_or_else(|| no_function(entry))
}

pub fn install(hooks: &[Hook], driver: &Driver, copies: &Copies) -> Result<(), Problem> {
    let (language, query) = (driver.language(), query(driver.language())?);
    let places = json!({ "driver": driver.folder(), "mailbox": copies.mailbox() });
    let mut edits = BTreeMap::<&Path, (&SourceFile, Edits)>::new();
    for hook in hooks {
        let Function { file, body, .. } = hook.function;
        let code = language.render("audit/hook.jinja", hook.variables(&places))?;
        let (_, edits) = edits.entry(&file.path).or_insert((file, Edits::default()));
        edits.replace(body.clone(), code.trim());
    }
    for (path, (file, edits)) in edits {
        let (path, mut variables) = (copies.hooked.join(path), places.clone());
        variables["stem"] = stem_of(file).into();
        variables["fields"] = fields_in(file, &query).into();
        variables["source"] = edits.applied_to(&file.text).into();
        write(&path, variables["source"].as_str().unwrap_or_default())?;
        for name in language.files("audit/beside").keys() {
            let text = language.render(&format!("audit/beside/{name}"), &variables)?;
            write(&path.with_file_name(name.trim_end_matches(".jinja")), &text)?;
        }
        if language.file("audit/file.jinja").is_some() {
            write(&path, &language.render("audit/file.jinja", &variables)?)?;
        }
    }
    Ok(())
}

/// Several classes may have a method of one name, and a class several overloads.
fn definitions_of<'a>(
    part: &Part,
    owner: Option<&str>,
    functions: &'a [Function<'a>],
    is_judged: &dyn Fn(&SourceFile) -> bool,
) -> Result<Vec<&'a Function<'a>>, Problem> {
    let name = part.signature.short_name();
    let owner =
        owner.and_then(|it| it.trim_end_matches(['(', ')']).rsplit(['.', ':', '\\']).next());
    let mut found = Vec::from_iter(functions.iter().filter(|it| it.name() == name));
    let mut prefer = |is_better: &dyn Fn(&Function) -> bool| {
        if found.iter().any(|it| is_better(it)) {
            found.retain(|it| is_better(it));
        }
    };
    prefer(&|it| it.owner() == owner);
    prefer(&|it| is_judged(it.file));
    prefer(&|it| part.signature.takes(it.parameters.len()));
    if found.is_empty() {
        return Err(Problem::new(format!("bunkai cannot find where `{name}` is written out"))
            .help("define it in the usual way, as a function or a method with a body"));
    }
    Ok(found)
}

fn stem_of(file: &SourceFile) -> String {
    file.module().replace(|it: char| !it.is_ascii_alphanumeric(), "_")
}

impl Hook<'_> {
    fn variables(&self, places: &Value) -> Value {
        let Function { file, captures, body, parameters } = self.function;
        let before = file.text.get(..body.start).unwrap_or_default();
        let line = before.rsplit('\n').next().unwrap_or_default();
        let mut variables = places.clone();
        for (name, text) in captures {
            variables[name] = text.as_str().into();
        }
        variables["stem"] = stem_of(file).into();
        variables["indent"] = line.replace(|it| it != '\t', " ").into();
        variables["parameters"] = parameters.clone().into();
        variables["role"] = self.role.as_str().into();
        variables["answers"] = self.answers.into();
        variables
    }
}

/// A file that was copied keeps its permissions, and may be read-only.
fn write(path: &Path, text: &str) -> Result<(), Problem> {
    fs::remove_file(path).ok();
    fs::write(path, text).map_err(|error| Problem::io("write", path, &error))
}

fn no_function(entry: &Entry) -> Problem {
    let how = if entry.place().is_none() { "prints its answer" } else { "has no single entry" };
    Problem::new(format!(
        "the solution {how}, so bunkai cannot answer in its place ({})",
        entry.route()
    ))
    .help("let a function or a method of an object return the answer, and test that")
}
