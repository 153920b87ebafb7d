//! The functions in a project's source, as a language's `audit/functions.scm` finds them.

use std::collections::BTreeMap;
use std::ops::Range;

use serde_json::Value;

use crate::language::{Language, SourceFile};
use crate::problem::Problem;
use crate::syntax::{Node, Query, Tree};

pub struct Function<'a> {
    pub file: &'a SourceFile,
    /// The text of each capture, by its name.
    pub captures: BTreeMap<String, String>,
    /// What a hook takes the place of.
    pub body: Range<usize>,
    pub parameters: Vec<String>,
}

impl Function<'_> {
    pub fn name(&self) -> &str {
        self.capture("name").unwrap_or_default()
    }

    pub fn owner(&self) -> Option<&str> {
        self.capture("owner")
    }

    /// With its class, or else with its file's module.
    pub fn label(&self) -> String {
        format!("{}.{}", self.owner().map_or_else(|| self.file.module(), String::from), self.name())
    }

    /// Whether `--call name` means it.
    pub fn is_called(&self, name: &str) -> bool {
        let name = name.replace("::", ".").replace('#', ".");
        name == self.label() || name == self.name() || Some(name.as_str()) == self.owner()
    }

    /// A name may be quoted, or be a symbol.
    fn capture(&self, name: &str) -> Option<&str> {
        self.captures.get(name).map(|text| text.trim_matches(['`', ':']))
    }
}

pub fn query(language: &Language) -> Result<Query, Problem> {
    let query = language.query("audit/functions.scm");
    query.and_then(|it| Query::new(language.name(), &it)).ok_or_else(|| {
        Problem::new(format!("bunkai cannot audit tests in {} yet", language.title()))
    })
}

pub fn functions_in<'a>(file: &'a SourceFile, query: &Query) -> Vec<Function<'a>> {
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
    let function = |nodes: &BTreeMap<&str, Node>| {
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
pub fn fields_in(file: &SourceFile, query: &Query) -> Vec<Value> {
    let mut fields = Vec::new();
    if let Some(tree) = Tree::parse(file.language.name(), &file.text) {
        tree.for_each_match(query, |captures| {
            let texts = Value::from_iter(captures.iter().map(|(name, node)| (*name, node.text())));
            fields.extend(texts.get("field").is_some().then_some(texts));
        });
    }
    fields
}
