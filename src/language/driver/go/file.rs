//! One file of a Go package, made part of `package main`.

use std::collections::BTreeSet;
use std::path::Path;

use super::rows;
use crate::syntax::{Edits, Node, Tree};

pub const OWN_MAIN: &str = "bunkaiOwnMain";

#[derive(Clone, Default)]
pub struct GoFile {
    pub name: String,
    pub source: String,
    pub has_main: bool,
    /// Whether it has any function or method but `main` and `init`.
    pub has_entries: bool,
    type_rows: Vec<String>,
    other_rows: Vec<String>,
    pub package: String,
    /// It is built only on some systems, or only when asked for.
    is_constrained: bool,
    declared: BTreeSet<String>,
}

impl GoFile {
    /// `is_at_home` says that its functions are to be listed.
    pub fn read(name: &str, source: &str, is_at_home: bool) -> Self {
        // `go build` takes no test, and would take a name that starts with a dash for a flag.
        let name = Path::new(name).with_extension("go").display().to_string();
        let name = format!("./{}", name.replace("_test.go", "_tests.go"));
        let mut file = Self { name, source: source.to_owned(), ..Self::default() };
        let Some(tree) = Tree::parse("go", source) else { return file };
        let mut edits = Edits::default();
        for comment in tree.root().descendants().filter(|it| is_build_constraint(*it)) {
            file.is_constrained = true;
            edits.blank(comment);
        }
        for declaration in tree.root().children() {
            file.add(declaration, is_at_home, &mut edits);
        }
        Self { source: edits.applied_to(source), ..file }
    }

    /// A neighbour that declares the same name is a second attempt, or another program.
    pub fn goes_with(&self, neighbour: &Self) -> bool {
        neighbour.package == self.package
            && !neighbour.is_constrained
            && neighbour.declared.is_disjoint(&self.declared)
    }

    /// The rows of a package, with its types first.
    pub fn rows_of(files: &[Self]) -> Vec<String> {
        let types = files.iter().flat_map(|file| &file.type_rows);
        types.chain(files.iter().flat_map(|file| &file.other_rows)).cloned().collect()
    }

    fn add(&mut self, declaration: Node, is_at_home: bool, edits: &mut Edits) {
        match (declaration.kind(), declaration.field("name")) {
            ("package_clause", _) => {
                self.package = declaration.children().into_iter().map(Node::text).collect();
                edits.replace(declaration.range(), "package main");
            }
            ("function_declaration", Some(name)) if name.text() == "main" => {
                edits.replace(name.range(), OWN_MAIN);
                self.declared.insert(OWN_MAIN.to_owned());
                self.has_main = true;
            }
            ("function_declaration", Some(name)) if !["init", "_"].contains(&name.text()) => {
                self.declared.insert(name.text().to_owned());
                self.other_rows.push(rows::function(declaration, is_at_home));
                self.has_entries = true;
            }
            ("method_declaration", _) => {
                self.other_rows.extend(rows::method(declaration, is_at_home));
                self.has_entries = true;
            }
            ("type_declaration", _) => {
                for declared in declaration.children() {
                    self.declared.insert(declared.text_of("name").to_owned());
                    self.type_rows.extend(rows::own_type(declared, is_at_home));
                }
            }
            ("const_declaration", _) => self.other_rows.extend(rows::constants(declaration)),
            _ => {}
        }
    }
}

fn is_build_constraint(node: Node) -> bool {
    node.kind() == "comment"
        && ["//go:build", "// +build"].iter().any(|it| node.text().starts_with(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_code_is_changed_and_only_code_is_listed() {
        let source = "//go:build ignore\npackage a\nfunc main() { print(`\nfunc main() {}`) }\n\
            /*\nfunc old() {}\n*/\nfunc init() {}";
        let file = GoFile::read("a.go", source, true);
        assert!(
            file.source.starts_with("\npackage main\nfunc bunkaiOwnMain() { print(`\nfunc main")
        );
        assert_eq!((file.has_main, file.has_entries), (true, false));
    }

    #[test]
    fn a_second_attempt_is_no_part_of_the_package() {
        let read = |source| GoFile::read("a.go", source, true);
        let own = read("package a\nfunc F() {}");
        assert!(own.goes_with(&read("package a\nfunc G() {}")));
        assert!(!own.goes_with(&read("package a\nfunc F() {}")));
        assert!(!own.goes_with(&read("package b\nfunc G() {}")));
    }
}
