//! In each language, a starter's weak suite becomes thorough once the suggested tests are pasted in.

use super::Project;
use crate::support::bunkai;

/// The project, and the path of its tests.
fn starter(kata: &str, options: &str) -> (Project, String) {
    let project = Project::of(&[]);
    let start = ["start", kata, ".", "--json", "--lang"].into_iter().chain(options.split(' '));
    let started = project.bunkai(&Vec::from_iter(start)).exits(0).json();
    if started["install"] == "npm install" {
        project.borrow_node_modules();
    }
    // Legacy code comes with no test, but its brief has one.
    if let Some((_, example)) = project.read("README.md").split_once("to save as `") {
        let (path, code) = example.split_once("`:\n\n```").unwrap();
        project.write(path, code.split_once('\n').unwrap().1.split("```").next().unwrap());
        return (project, path.to_owned());
    }
    let files = started["files"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let is_of_the_kata =
        |it: &&str| !["Runner", "Kit", "bootstrap"].iter().any(|word| it.contains(word));
    let is_a_test = |it: &&str| ["test", "Test", "spec"].iter().any(|word| it.contains(word));
    let tests = files.filter(is_of_the_kata).find(is_a_test).unwrap().to_owned();
    (project, tests)
}

fn becomes_thorough(kata: &str, options: &str) {
    let (project, tests) = starter(kata, options);
    project.becomes_thorough(kata, &tests);
}

/// Gilded Rose's legacy code takes records and gives them back, and the other katas are stubs.
/// A slow runner gets the kata that needs fewest runs.
macro_rules! starters {
    ($($name:ident: $reason:literal, $($kata:literal $options:literal),+;)*) => {$(
        #[test]
        #[ignore = $reason]
        fn $name() {
            $(becomes_thorough($kata, $options);)+
        }
    )*};
}

starters! {
    csharp: "needs the .NET SDK", "bowling" "csharp";
    fsharp: "needs the .NET SDK", "gilded-rose" "fsharp";
    go: "needs Go", "leap-year" "go";
    java: "needs Maven", "bowling" "java";
    javascript: "needs Node", "gilded-rose" "js --from legacy", "bowling" "js --framework jest", "leap-year" "js --framework vitest";
    kotlin: "needs Maven", "bowling" "kotlin";
    php: "needs PHPUnit", "gilded-rose" "php --from legacy", "mars-rover" "php";
    python: "needs pytest", "gilded-rose" "python --from legacy --framework pytest";
    ruby: "needs RSpec", "gilded-rose" "ruby --from legacy", "potter" "ruby --framework rspec";
    rust: "needs to build with Cargo", "gilded-rose" "rust --from legacy";
    typescript: "needs Vitest and Jest", "bowling" "ts", "leap-year" "ts --framework jest";
}

#[test]
#[ignore = "needs Python"]
fn every_kata_and_a_facilitators_own() {
    let catalogue = bunkai(["katas", "--json"]).json();
    let katas =
        catalogue["katas"].as_array().unwrap().iter().map(|it| it["name"].as_str().unwrap());
    let home = Project::of(&[]);
    home.bunkai(&["kata", "new", "my-kata"]).exits(0);
    for kata in katas.chain(home.path("my-kata").to_str()) {
        becomes_thorough(kata, "python");
    }
}

#[test]
#[ignore = "needs Python and PHPUnit"]
fn the_file_that_cases_writes_catches_every_fault() {
    for language in ["python", "php"] {
        let (project, tests) = starter("potter", language);
        let written = bunkai(["cases", "potter", "--lang", language]).exits(0).complains(&tests);
        project.write(&tests, &written.stdout);
        let report = project.bunkai(&["audit", "potter", "--json"]).json();
        assert_eq!(report["faults"], serde_json::json!({ "caught": 13, "missed": 0 }), "{report}");
    }
}
