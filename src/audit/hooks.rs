//! Puts a hook into each function on the way to the entry. A language's `audit/functions.scm` finds
//! the functions, and its `audit/hook.jinja` rewrites them.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Range;
use std::path::Path;

use serde_json::{Value, json};

use super::copy::Copies;
use crate::judge::{Entry, Part};
use crate::language::SourceFile;
use crate::problem::Problem;
use crate::syntax::{Edits, Query, Tree};

struct Function<'a> {
    file: &'a SourceFile,
    /// The text of each capture, by its name.
    captures: BTreeMap<String, String>,
    /// What the hook takes the place of.
    body: Range<usize>,
    parameters: Vec<String>,
}

/// Gives a file that has been hooked.
pub fn install(entry: &Entry, copies: &Copies) -> Result<SourceFile, Problem> {
    let parts = entry.parts();
    let Some(driver) = entry.driver().filter(|_| !parts.is_empty() && entry.place().is_some())
    else {
        return Err(no_function(entry));
    };
    let language = driver.language();
    let query =
        language.query("audit/functions.scm").and_then(|it| Query::new(language.name(), &it));
    let query = query.ok_or_else(|| {
        Problem::new(format!("bunkai cannot audit tests in {} yet", language.title()))
    })?;
    let files = SourceFile::all_in(&copies.untouched)?;
    let is_judged = |it: &SourceFile| entry.file().is_some_and(|file| file.ends_with(&it.path));
    let own = files.iter().filter(|it| it.language.name() == language.name());
    let own = own.filter(|it| !it.is_test() || is_judged(it));
    let functions = Vec::from_iter(own.flat_map(|file| functions_in(file, &query)));

    let places = json!({ "driver": driver.folder(), "mailbox": copies.mailbox() });
    let mut edits = BTreeMap::<&Path, (&Function, Edits)>::new();
    for part in &parts {
        for function in definitions_of(part, entry.owner(), &functions, &is_judged)? {
            let hook = language.render("audit/hook.jinja", function.variables(part, &places))?;
            let (_, edits) =
                edits.entry(&function.file.path).or_insert((function, Edits::default()));
            edits.replace(function.body.clone(), hook.trim());
        }
    }
    let hooked = edits.values().map(|(it, _)| it.file.clone()).next();
    for (path, (Function { file, .. }, edits)) in edits {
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
    hooked.ok_or_else(|| no_function(entry))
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
    let mut found = Vec::from_iter(functions.iter().filter(|it| it.capture("name") == Some(name)));
    let mut prefer = |is_better: &dyn Fn(&Function) -> bool| {
        if found.iter().any(|it| is_better(it)) {
            found.retain(|it| is_better(it));
        }
    };
    prefer(&|it| it.capture("owner") == owner);
    prefer(&|it| is_judged(it.file));
    prefer(&|it| part.signature.takes(it.parameters.len()));
    if found.is_empty() {
        return Err(Problem::new(format!("bunkai cannot find where `{name}` is written out"))
            .help("define it in the usual way, as a function or a method with a body"));
    }
    Ok(found)
}

fn functions_in<'a>(file: &'a SourceFile, query: &Query) -> Vec<Function<'a>> {
    let Some(tree) = Tree::parse(file.language.name(), &file.text) else { return Vec::new() };
    let (mut matches, mut classes, mut parameters) = (Vec::new(), Vec::new(), BTreeMap::new());
    tree.for_each_match(query, |captures| {
        let nodes = BTreeMap::from_iter(captures.iter().copied());
        if let (Some(class), Some(owner)) = (nodes.get("class"), nodes.get("owner")) {
            classes.push((class.range(), owner.text()));
        } else if let Some(parameter) = nodes.get("parameter") {
            parameters.insert(parameter.range().start, parameter.text().to_owned());
        } else {
            matches.push(nodes);
        }
    });
    let function = |nodes: &BTreeMap<&str, crate::syntax::Node>| {
        let body = nodes.get("body")?.range();
        let around = classes.iter().filter(|(class, _)| class.contains(&body.start));
        let owner = around.min_by_key(|(class, _)| class.len()).map(|(_, name)| ("owner", *name));
        let start = nodes.get("function").map_or(body.start, |it| it.range().start);
        let head = ("head", file.text.get(start..body.start)?);
        let texts = nodes.iter().map(|(name, node)| (*name, node.text()));
        let captures = owner.into_iter().chain([head]).chain(texts);
        let list = nodes.get("parameters").map_or(0..0, |it| it.range());
        let end = if body.start > list.start { list.end.min(body.start) } else { list.end };
        let listed = parameters.range(list.start..end);
        Some(Function {
            file,
            captures: captures.map(|(name, text)| (name.to_owned(), text.to_owned())).collect(),
            body,
            parameters: listed.map(|(_, name)| name.clone()).collect(),
        })
    };
    matches.iter().filter_map(function).collect()
}

/// The captures of each match that has a `field`, for a language that cannot list them as it runs.
fn fields_in(file: &SourceFile, query: &Query) -> Vec<Value> {
    let mut fields = Vec::new();
    if let Some(tree) = Tree::parse(file.language.name(), &file.text) {
        tree.for_each_match(query, |captures| {
            let texts = Value::from_iter(captures.iter().map(|(name, node)| (*name, node.text())));
            fields.extend(texts.get("field").is_some().then_some(texts));
        });
    }
    fields
}

fn stem_of(file: &SourceFile) -> String {
    file.module().replace(|it: char| !it.is_ascii_alphanumeric(), "_")
}

impl Function<'_> {
    /// A name may be quoted, or be a symbol.
    fn capture(&self, name: &str) -> Option<&str> {
        self.captures.get(name).map(|text| text.trim_matches(['`', ':']))
    }

    fn variables(&self, part: &Part, places: &Value) -> Value {
        let before = self.file.text.get(..self.body.start).unwrap_or_default();
        let line = before.rsplit('\n').next().unwrap_or_default();
        let mut variables = places.clone();
        for (name, text) in &self.captures {
            variables[name] = text.as_str().into();
        }
        variables["stem"] = stem_of(self.file).into();
        variables["indent"] = line.replace(|it| it != '\t', " ").into();
        variables["parameters"] = self.parameters.clone().into();
        variables["role"] = part.role.clone().unwrap_or_default().into();
        variables["answers"] = part.answers.into();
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
