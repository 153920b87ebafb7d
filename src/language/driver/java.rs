//! Compiles a copy of a Java solution, with the neighbours that it needs and without its tests.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::workshop::Workshop;
use crate::language::is_test_file;
use crate::problem::Problem;
use crate::syntax::{Edits, Node, Tree};

const DEEPEST_PACKAGE: usize = 10;
/// As in `src/main/java/app`.
const DEEPEST_SOURCE_ROOT: usize = 4;
const TEST_LIBRARIES: [&str; 7] = [
    "org.junit.",
    "org.assertj.",
    "org.hamcrest.",
    "org.testng.",
    "org.approvaltests.",
    "junit.",
    "net.jqwik.",
];
/// Libraries of annotations that change nothing in how a program runs.
const ANNOTATION_LIBRARIES: [&str; 8] = [
    "org.jetbrains.annotations.",
    "org.jspecify.",
    "org.checkerframework.",
    "javax.annotation.",
    "jakarta.annotation.",
    "androidx.annotation.",
    "com.google.errorprone.annotations.",
    "edu.umd.cs.findbugs.annotations.",
];
/// The annotations that make a method part of a test begin with one of these.
const TEST_ANNOTATIONS: [&str; 7] =
    ["Test", "Before", "After", "Parameter", "RepeatedTest", "Property", "Provide"];

pub fn build(workshop: &Workshop) -> Result<(), Problem> {
    let own_path = proper_path(&workshop.source, &workshop.file);
    let root = source_root(workshop.home(), &own_path);
    let mut sources = strays(workshop, root);
    for (path, source) in workshop.neighbours(root, DEEPEST_PACKAGE) {
        let proper = proper_path(&source, &path);
        if proper == path || root.join(&path).parent() == Some(workshop.home()) {
            sources.insert(proper, source);
        }
    }
    sources.insert(own_path.clone(), workshop.source.clone());
    for (proper, source) in &sources {
        workshop.write(Path::new("src").join(proper), &without_extras(source))?;
    }

    // No code names the classes behind an interface, so `javac` would not look for them.
    let heirs = heirs_of_collaborators(&own_path, &sources);
    if !heirs.is_empty() && compile(workshop, heirs.into_iter().chain([&*own_path])).is_ok() {
        return Ok(());
    }
    compile(workshop, [&*own_path]).map_err(with_help_for_a_library)
}

fn compile<'a>(
    workshop: &Workshop,
    files: impl IntoIterator<Item = &'a Path>,
) -> Result<(), Problem> {
    let options = "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -nowarn \
        -J-Duser.language=en -proc:none -parameters -encoding UTF-8 -d classes -cp {classpath} \
        -sourcepath src";
    let files = files.into_iter().map(|file| Path::new("src").join(file).display().to_string());
    workshop.build(&Vec::from_iter(options.split_whitespace().map(String::from).chain(files)))
}

/// The files that extend or implement a type which the solution's constructors take, and so on
/// for the constructors of those types.
fn heirs_of_collaborators<'a>(own: &Path, sources: &'a BTreeMap<PathBuf, String>) -> Vec<&'a Path> {
    let types_in = |source: &str, kinds: &[&str]| -> BTreeSet<String> {
        let Some(tree) = Tree::parse("java", source) else { return BTreeSet::new() };
        let places = tree.root().descendants().filter(|it| kinds.contains(&it.kind()));
        let places = places.map(|it| it.field("parameters").unwrap_or(it));
        let types = places.flat_map(Node::descendants).filter(|it| it.kind() == "type_identifier");
        types.map(|it| it.text().to_owned()).collect()
    };
    let taken = |source| types_in(source, &["constructor_declaration", "record_declaration"]);
    let mut wanted = Vec::from_iter(sources.get(own).into_iter().flat_map(|it| taken(it)));
    let (mut seen, mut heirs) = (BTreeSet::from([own]), Vec::new());
    while let Some(name) = wanted.pop() {
        let is_it = |path: &Path| path.file_stem().is_some_and(|stem| *stem == *name);
        if !sources.keys().any(|path| is_it(path)) {
            continue;
        }
        for (path, source) in sources.iter().filter(|(_, source)| source.contains(&name)) {
            let is_heir = types_in(source, &["superclass", "super_interfaces"]).contains(&name);
            if (is_heir || is_it(path)) && !is_test_file(path) && seen.insert(path) {
                wanted.extend(taken(source));
                heirs.extend(is_heir.then_some(path.as_path()));
            }
        }
    }
    heirs
}

/// The files of named packages that lie in another source root, or in a folder that is not their
/// package's. Where two claim one place, neither is taken.
fn strays(workshop: &Workshop, root: &Path) -> BTreeMap<PathBuf, String> {
    let mut above = root.ancestors().take(DEEPEST_SOURCE_ROOT);
    let project = above.find(|folder| folder.ends_with("src")).unwrap_or(root);
    let mut claims = BTreeMap::<PathBuf, Option<String>>::new();
    for (path, source) in workshop.neighbours(project, DEEPEST_PACKAGE) {
        let proper = proper_path(&source, &path);
        if proper.components().count() > 1 {
            let is_in_place = project.join(path) == root.join(&proper);
            let stray = (!is_in_place).then_some(source);
            claims.entry(proper).and_modify(|claim| *claim = None).or_insert(stray);
        }
    }
    claims.into_iter().filter_map(|(proper, source)| Some((proper, source?))).collect()
}

fn with_help_for_a_library(problem: Problem) -> Problem {
    let missing = problem.cause.lines().find_map(|line| {
        line.split_once("error: package ")?.1.strip_suffix(" does not exist").map(String::from)
    });
    match missing.filter(|package| package.contains('.')) {
        Some(package) => problem.help(format!(
            "if {package} is a library, name its jar file in the environment variable CLASSPATH"
        )),
        None => problem,
    }
}

/// Where `javac` expects a file: under its package, and named for its public class.
pub fn proper_path(source: &str, path: &Path) -> PathBuf {
    let tree = Tree::parse("java", source);
    let declarations = tree.as_ref().map(|tree| tree.root().children()).unwrap_or_default();
    let package = declarations.iter().find(|it| it.kind() == "package_declaration");
    let package = package.and_then(|it| it.children().pop()).map(Node::text).unwrap_or_default();
    let is_public = |it: &&Node| it.child("modifiers").and_then(|it| it.child("public")).is_some();
    let mut types = declarations.iter().filter(|it| it.kind() != "method_declaration");
    let name = types.find(is_public).and_then(|class| class.field("name")).map_or_else(
        || path.with_extension("java").file_name().unwrap_or_default().to_owned(),
        |class| format!("{}.java", class.text()).into(),
    );
    package.split('.').map(str::trim).collect::<PathBuf>().join(name)
}

fn source_root<'a>(home: &'a Path, own_path: &Path) -> &'a Path {
    let package = own_path.parent().filter(|package| home.ends_with(package));
    package.and_then(|package| home.ancestors().nth(package.components().count())).unwrap_or(home)
}

/// Blanks tests and annotations, whose libraries may be missing, and keeps every line at its number.
pub fn without_extras(source: &str) -> String {
    let Some(tree) = Tree::parse("java", source) else { return source.to_owned() };
    let root = tree.root();
    let imports = || root.children().into_iter().filter(|it| it.kind() == "import_declaration");
    let has_tests = imports().any(|import| is_from(import, &TEST_LIBRARIES));
    let annotations: BTreeSet<&str> = root.descendants().filter_map(annotation_name).collect();

    let mut edits = Edits::default();
    for import in imports() {
        let name = imported(import).rsplit('.').next().unwrap_or_default();
        // Lombok's annotations write code, so without them the solution is another program.
        let is_annotation = annotations.contains(name) && !is_from(import, &["java.", "lombok."]);
        if is_annotation
            || is_from(import, &TEST_LIBRARIES)
            || is_from(import, &ANNOTATION_LIBRARIES)
        {
            edits.blank(import);
        }
    }
    for node in root.descendants() {
        if annotation_name(node).is_some() || has_tests && needs_test_library(node) {
            edits.blank(node);
        } else if has_tests && node.kind() == "expression_statement" && is_assertion(node) {
            edits.blank(node);
            edits.insert(node.range().end, ";");
        }
    }
    edits.applied_to(source)
}

fn imported(import: Node<'_>) -> &str {
    import.children().first().map(|name| name.text()).unwrap_or_default()
}

fn is_from(import: Node, libraries: &[&str]) -> bool {
    let name = format!("{}.", imported(import));
    libraries.iter().any(|library| name.starts_with(library))
}

fn annotation_name(node: Node<'_>) -> Option<&str> {
    matches!(node.kind(), "annotation" | "marker_annotation").then(|| node.text_of("name"))
}

/// A test, a provider of its arguments, a rule, or the superclass of JUnit 3.
fn needs_test_library(node: Node) -> bool {
    let is_marked = |marks: &[&str]| {
        let modifiers = node.child("modifiers").map(Node::children).unwrap_or_default();
        let mut names = modifiers.into_iter().filter_map(annotation_name);
        names.any(|name| marks.iter().any(|mark| name.starts_with(mark)))
    };
    match node.kind() {
        "method_declaration" => {
            is_marked(&TEST_ANNOTATIONS) || node.text_of("type").contains("Arguments")
        }
        "field_declaration" => is_marked(&["Rule", "ClassRule"]),
        "superclass" => node.children().iter().any(|class| class.text() == "TestCase"),
        _ => false,
    }
}

/// `assertEquals(...);`, or a chain that starts as `assertThat(...)` does.
fn is_assertion(statement: Node) -> bool {
    let first = statement.children().first().copied();
    let calls = std::iter::successors(first, |call| call.field("object"));
    calls.map(|call| call.text_of("name")).any(|name| {
        let kinds =
            ["Equals", "NotEquals", "That", "True", "False", "Array", "Throws", "Null", "NotNull"];
        name.strip_prefix("assert").is_some_and(|rest| kinds.iter().any(|it| rest.starts_with(it)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_placed_by_its_package_and_public_class() {
        let source = "// public class Old\npackage a.b;\nclass Book {}\npublic final class Shop {}";
        let path = proper_path(source, Path::new("attempt-2.java"));
        assert_eq!(path, Path::new("a/b/Shop.java"));
        assert_eq!(source_root(Path::new("/src/a/b"), &path), Path::new("/src"));
        assert_eq!(source_root(Path::new("/downloads"), &path), Path::new("/downloads"));
    }

    #[test]
    fn tests_are_blanked_line_for_line() {
        let source = "import org.junit.*;\nclass A { @Test void t() {\nfail(); }\n\
            void costs(int n) { if (n > 0) assertThat(n)\n.isEqualTo(\";\"); } }";
        let blanked = "\nclass A { \n\nvoid costs(int n) { if (n > 0) \n; } }";
        assert_eq!(without_extras(source), blanked);
    }

    #[test]
    fn an_annotation_goes_with_its_import_and_other_libraries_stay() {
        let source = "import a.Pure;import a.Maths;class A { @Pure(\")\") String s = \"@Pure\"; }";
        assert_eq!(without_extras(source), "import a.Maths;class A {  String s = \"@Pure\"; }");
    }

    #[test]
    fn a_missing_library_is_answered_with_the_classpath() {
        let problem = Problem::new("A.java:1: error: package a.b does not exist");
        assert!(with_help_for_a_library(problem).help.unwrap().contains("CLASSPATH"));
    }
}
