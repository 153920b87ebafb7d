//! Builds a copy of a Go solution as `package main`, with a table of its functions.

use std::collections::BTreeSet;

use super::workshop::Workshop;
use super::{fill, found, matches, replaced, without_comments};
use crate::problem::Problem;

const PACKAGE: &str = r"(?m)^package\s+(\w+)";
const OWN_MAIN: &str = "bunkaiOwnMain";

/// Alone first, since a neighbour may be a second attempt under the same names.
pub fn build(workshop: &Workshop) -> Result<(), Problem> {
    workshop.build(&["go", "mod", "init", "bunkai"])?;
    let mut files = vec![(workshop.file_name(), workshop.source.clone())];
    let alone = build_files(workshop, &files);
    if alone.is_ok() {
        return alone;
    }
    let package = found(PACKAGE, &workshop.source);
    for (path, source) in workshop.neighbours(workshop.home(), 1) {
        let name = path.to_string_lossy().into_owned();
        if !name.ends_with("_test.go") && found(PACKAGE, &source) == package {
            files.push((name, source));
        }
    }
    if files.len() == 1 { alone } else { build_files(workshop, &files) }
}

fn build_files(workshop: &Workshop, files: &[(String, String)]) -> Result<(), Problem> {
    let mut code = String::new();
    for (name, source) in files {
        let source = as_part_of_main(source);
        workshop.write(name.replace("_test.go", "_tests.go"), &source)?;
        code += &without_comments(&source);
    }
    let script = if code.contains(OWN_MAIN) { OWN_MAIN } else { "nil" };
    let template = workshop.language.file("driver/main.go.in").unwrap_or_default();
    let main = fill(template, &[("entries", &entries(&code).join(", ")), ("script", script)]);
    workshop.write("bunkai_main.go", &main)?;
    workshop.build(&["go", "build", "-o", "{program}", "."])
}

fn as_part_of_main(source: &str) -> String {
    let source = replaced(PACKAGE, source, "package main");
    let source = replaced(r"(?m)^//\s*(go:build|\+build) .*", &source, "");
    replaced(r"(?m)^func main\(", &source, format!("func {OWN_MAIN}("))
}

/// Each function, and a maker for each type that has methods, as the rows of a Go map.
pub fn entries(code: &str) -> Vec<String> {
    let names = |pattern| matches(pattern, code).into_iter().map(|found| found[1].to_owned());
    let functions = names(r"(?m)^func (\w+)\s*\(")
        .filter(|name| !["init", "_", OWN_MAIN].contains(&name.as_str()))
        .map(|name| format!("{name:?}: {name}"));
    let types: BTreeSet<String> = names(r"(?m)^func \((?:\w+ )?\*?(\w+)\)").collect();
    let makers = types
        .iter()
        .map(|name| format!("\"new({name})\": func() *{name} {{ return new({name}) }}"));
    functions.chain(makers).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn functions_and_types_are_entries_but_generic_and_dead_code_is_not() {
        let source = "package potter\nfunc init() {}\nfunc main() {}\nfunc Cost(b []int) int {}\n\
            func keys[T any]() {}\n/*\nfunc old() {}\n*/\nfunc (c *Cart) Add() {}\n";
        assert_eq!(
            entries(&without_comments(&as_part_of_main(source))),
            ["\"Cost\": Cost", "\"new(Cart)\": func() *Cart { return new(Cart) }"]
        );
    }
}
