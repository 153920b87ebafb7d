//! Compiles a copy of a Java solution, with the neighbours that it needs and without its tests.

use std::path::{Path, PathBuf};

use regex::Captures;

use super::workshop::Workshop;
use super::{found, replaced, without_comments};
use crate::problem::Problem;

const DEEPEST_PACKAGE: usize = 10;
const TEST_IMPORT: &str =
    r"(?m)^\s*?(import\s+(static\s+)?(org\.(junit|assertj|hamcrest|testng)|junit|net\.jqwik)\b.*)";
const TEST_CODE: &str = concat!(
    r"@(Test|Before\w*|After\w*|Nested|Disabled|Ignore|DisplayName|ParameterizedTest|\w+Source|",
    r#"RunWith|Parameters|Property|ForAll)\b(\s*\(("[^"]*"|[^)])*\))?|extends\s+TestCase|"#,
    r"\b(Assert(ions)?\.)?assert(Equals|That|True|False|ArrayEquals|Throws|(Not)?Null)\s*\([^;]*",
);

pub fn build(workshop: &Workshop) -> Result<(), Problem> {
    let own_path = proper_path(&workshop.source, &workshop.file);
    let root = source_root(workshop.home(), &own_path);
    for (path, source) in workshop.neighbours(root, DEEPEST_PACKAGE) {
        let proper = proper_path(&source, &path);
        if proper == path || root.join(&path).parent() == Some(workshop.home()) {
            workshop.write(Path::new("src").join(proper), &without_tests(&source))?;
        }
    }
    let staged = Path::new("src").join(own_path);
    workshop.write(&staged, &without_tests(&workshop.source))?;

    let options = "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData -nowarn \
        -proc:none -parameters -encoding UTF-8 -d classes -cp {classpath} -sourcepath src";
    let driver = workshop.language.files("driver").into_keys().filter(|it| it.ends_with(".java"));
    let command: Vec<String> = (options.split_whitespace().map(String::from))
        .chain([staged.to_string_lossy().into_owned()])
        .chain(driver.map(|name| format!("driver/{name}")))
        .collect();
    workshop.build(&command)
}

/// Where `javac` expects a file: under its package, and named for its public class.
pub fn proper_path(source: &str, path: &Path) -> PathBuf {
    let code = without_comments(source);
    let package = found(r"(?m)^\s*package\s+([\w.]+)\s*;", &code).unwrap_or_default();
    let outermost = code.split('{').next().unwrap_or_default();
    let public_class = r"(?m)^public\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+(\w+)";
    let class = found(public_class, &code)
        .or_else(|| found(r"\bpublic\s+(?:final\s+)?class\s+(\w+)", outermost));
    let name = class.map_or_else(
        || path.file_name().unwrap_or_default().to_owned(),
        |class| format!("{class}.java").into(),
    );
    package.split('.').collect::<PathBuf>().join(name)
}

fn source_root<'a>(home: &'a Path, own_path: &Path) -> &'a Path {
    let package = own_path.parent().filter(|package| home.ends_with(package));
    package.and_then(|package| home.ancestors().nth(package.components().count())).unwrap_or(home)
}

/// Blanks what needs a test framework, and keeps every line at its number.
pub fn without_tests(source: &str) -> String {
    if found(TEST_IMPORT, source).is_none() {
        return source.to_owned();
    }
    let blank = |code: &Captures| "\n".repeat(code[0].matches('\n').count());
    replaced(TEST_CODE, &replaced(TEST_IMPORT, source, blank), blank)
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
        let source = "import org.junit.Test;\n@Test void t() { assertEquals(8,\nprice(1)); }";
        assert_eq!(without_tests(source), "\n void t() { \n; }");
    }
}
