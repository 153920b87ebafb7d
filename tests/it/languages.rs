//! Every starter under its real test runner.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::{Ran, bunkai, command, repository, run};

/// A facilitator's kata with every type, and with keywords for names.
const EVERY_TYPE: &str = "tests/fixtures/languages/every-type";
/// Tennis has two parameters. The shameless and the legacy starters take two more katas to green.
const SOLVED: &[&str] = &["potter", "tennis"];

/// The starters of a language for one framework. `starters!` names what differs from [`USUAL`].
struct Starters {
    language: &'static str,
    framework: Option<&'static str>,
    /// The runner is slow to start, so every kata's sources are put in one project for one run.
    together: bool,
    /// The katas that are taken to green, by `tests/fixtures/languages/solutions/`.
    solved: &'static [&'static str],
    /// A shell command for a folder that has a folder of sources for each kata.
    linter: &'static str,
}

const USUAL: Starters =
    Starters { language: "", framework: None, together: false, solved: SOLVED, linter: "" };

struct Practice {
    folder: TempDir,
    /// The one source file that is no test.
    solution: PathBuf,
    /// The source files of the starter.
    sources: Vec<PathBuf>,
}

impl Practice {
    fn start(language: &str, kata: &str, options: &[&str]) -> Self {
        let folder = tempfile::Builder::new().prefix("my kata ").tempdir().unwrap();
        let mut start = command(["start", kata, "--lang", language, "--json"]);
        let started = run(start.arg(folder.path()).args(options)).exits(0).json();
        if started["install"] == "npm install" {
            lend_node_modules(folder.path());
        }
        let files = started["files"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        let extension = format!(".{}", extension_of(language));
        let sources = Vec::from_iter(files.filter(|file| file.ends_with(&extension)));
        let is_a_test = |file: &str| ["test", "spec"].iter().any(|it| file.contains(it));
        let stub = sources.iter().find(|file| !is_a_test(&file.to_lowercase())).unwrap();
        Self {
            solution: folder.path().join(stub),
            sources: sources.iter().map(PathBuf::from).collect(),
            folder,
        }
    }

    fn bunkai(&self, args: &[&str]) -> Ran {
        run(command(args).current_dir(self.folder.path()))
    }

    #[track_caller]
    fn is(&self, light: &str) -> &Self {
        let ran = self.bunkai(&["test", "--json"]);
        assert_eq!(ran.json()["light"], light, "{ran:?}");
        self
    }

    #[track_caller]
    fn is_right(&self, kata: &str) -> &Self {
        let ran = self.bunkai(&["check", kata, "--json"]);
        assert_eq!(ran.json()["verdict"], "right", "{ran:?}");
        self
    }

    fn copy_to(&self, folder: &Path) {
        for file in &self.sources {
            fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
            fs::copy(self.folder.path().join(file), folder.join(file)).unwrap();
        }
    }

    /// F# compiles only the files that its project names.
    fn name_in_the_project(&self, source: &Path) {
        let project = self.solution.with_extension("fsproj");
        if let Ok(text) = fs::read_to_string(&project) {
            let named = format!("{};TestKit.fs", source.file_name().unwrap().display());
            fs::write(project, text.replace("TestKit.fs", &named)).unwrap();
        }
    }

    /// As `cp -p` or an unpacked archive would leave it, which fools a build that trusts times.
    fn save_with_old_time(&self, text: &str) -> &Self {
        let old = fs::metadata(&self.solution).unwrap().modified().unwrap();
        fs::write(&self.solution, text).unwrap();
        File::options().write(true).open(&self.solution).unwrap().set_modified(old).unwrap();
        self
    }
}

fn results(step: &Value) -> Vec<&str> {
    step["tests"].as_array().unwrap().iter().map(|test| test["result"].as_str().unwrap()).collect()
}

fn extension_of(language: &str) -> String {
    let manifest = repository(&format!("languages/{language}/language.toml"));
    let manifest: toml::Table = fs::read_to_string(manifest).unwrap().parse().unwrap();
    manifest["extensions"][0].as_str().unwrap().to_owned()
}

/// In place of `npm install`, which would fetch the same packages for each test.
fn lend_node_modules(folder: &Path) {
    run(Command::new("ln").arg("-s").arg(repository("node_modules")).arg(folder)).exits(0);
}

impl Starters {
    fn start(&self, kata: &str, options: &[&str]) -> Practice {
        let framework = self.framework.into_iter().flat_map(|name| ["--framework", name]);
        let options = Vec::from_iter(framework.chain(options.iter().copied()));
        Practice::start(self.language, kata, &options)
    }

    fn model_solution(&self, kata: &str, file: &Path) -> String {
        let folder = repository("tests/fixtures/languages/solutions").join(self.language);
        let by_kata = folder.join(kata).with_extension(file.extension().unwrap());
        // Some languages name a file after its class.
        fs::read_to_string(by_kata)
            .or_else(|_| fs::read_to_string(folder.join(file.file_name().unwrap())))
            .unwrap()
    }

    fn go_from_red_to_green_and_right(&self) {
        for kata in self.solved {
            let practice = self.start(kata, &[]);
            let model = self.model_solution(kata, &practice.solution);
            practice.is("red").save_with_old_time(&model).is("green");
            let is_adapted = *kata == "potter" && self.framework.is_none();
            if is_adapted {
                practice.bunkai(&["adapter", kata]).exits(0);
            }
            let report = practice.bunkai(&["check", kata, "--json"]).exits(0).json();
            assert_eq!(report["file"].as_str().unwrap().contains("dapter"), is_adapted, "{report}");
        }
    }

    fn all_begin_red(&self) {
        let katas = bundled_katas().into_iter().chain([EVERY_TYPE.to_owned()]);
        let mut practices = Vec::from_iter(katas.map(|kata| self.start(&kata, &[])));
        let tests = if self.together { practices.len() } else { 1 };
        if self.together {
            for other in practices.split_off(1) {
                other.copy_to(practices[0].folder.path());
                practices[0].name_in_the_project(&other.solution);
            }
        }
        for practice in practices {
            let ran = practice.bunkai(&["test", "--json"]);
            assert_eq!(ran.json()["light"], "red", "{ran:?}");
            assert_eq!(ran.json()["summary"], format!("{tests} failed"), "{ran:?}");
            assert_eq!(results(&ran.json()), vec!["failed"; tests], "{ran:?}");
        }
    }

    fn begin_shameless_and_go_amber(&self) {
        let practice = self.start("diamond", &["--from", "shameless"]);
        practice.is("green");
        let log = practice.bunkai(&["log", "--json"]).json();
        assert_eq!(results(&log["steps"][0]), ["passed"; 3], "{log}");
        assert_eq!(practice.bunkai(&["verdict", "--json"]).json()["verdict"], "wrong");
        let file = practice.solution.to_str().unwrap();
        let verdict = practice.bunkai(&["check", "diamond", file, "--json"]).json();
        assert_eq!(verdict["diagnosis"], "hard-coded");
        let model = self.model_solution("diamond", &practice.solution);
        practice.save_with_old_time(&model).is("green").is_right("diamond");
        // Without its first word, PHP would take this for text to print.
        practice.save_with_old_time("<?php } not a program (").is("amber");
    }

    fn begin_with_legacy_code_and_take_the_briefs_test(&self) {
        let practice = self.start("gilded-rose", &["--from", "legacy"]);
        let step = practice.bunkai(&["test", "--json"]).json();
        assert_eq!([&step["light"], &step["summary"]], ["amber", "no test ran"], "{step}");

        let brief = fs::read_to_string(practice.folder.path().join("README.md")).unwrap();
        let (_, example) = brief.split_once("to save as `").unwrap();
        let (path, block) = example.split_once("`:\n\n```").unwrap();
        let (_, test) = block.trim_end().trim_end_matches('`').split_once('\n').unwrap();
        let path = practice.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, test).unwrap();
        practice.is("green").is_right("gilded-rose");

        // The second run changed one file, whatever the first one built.
        let changes = practice.bunkai(&["diff", "1", "2", "--json"]).json();
        assert_eq!(changes["files"].as_array().unwrap().len(), 1, "{changes}");
    }

    /// `$ROOT` is the repository, which has the linters' settings.
    fn pass_the_linter(&self) {
        assert_ne!(self.linter, "", "name a linter for {}", self.language);
        let folder = TempDir::new().unwrap();
        for kata in bundled_katas() {
            self.start(&kata, &[]).copy_to(&folder.path().join(kata));
        }
        let script = format!("source \"$ROOT/.ci/env.sh\" && {}", self.linter);
        let mut bash = Command::new("bash");
        run(bash.args(["-c", &script]).env("ROOT", repository("")).current_dir(&folder)).exits(0);
    }
}

fn bundled_katas() -> Vec<String> {
    let folders = fs::read_dir(repository("katas")).unwrap().flatten();
    let katas = folders.filter(|it| it.path().is_dir() && it.file_name() != "grid");
    katas.map(|it| it.file_name().into_string().unwrap()).collect()
}

/// A module of tests for one [`Starters`], whose language is the module's name unless it is given.
macro_rules! starters {
    ($name:ident, $needs:literal $(, $field:ident: $value:expr)* $(,)?) => {
        mod $name {
            use super::*;

            const NAMED: Starters = Starters { language: stringify!($name), ..USUAL };
            #[allow(clippy::needless_update)]
            const STARTERS: Starters = Starters { $($field: $value,)* ..NAMED };

            #[test]
            #[ignore = $needs]
            fn starters_go_from_red_to_green_and_right() {
                STARTERS.go_from_red_to_green_and_right();
            }

            #[test]
            #[ignore = $needs]
            fn every_starter_begins_red() {
                STARTERS.all_begin_red();
            }

            #[test]
            #[ignore = $needs]
            fn the_shameless_starter_begins_green_and_a_syntax_error_is_amber() {
                STARTERS.begin_shameless_and_go_amber();
            }

            #[test]
            #[ignore = $needs]
            fn the_legacy_starter_is_right_and_has_no_tests() {
                STARTERS.begin_with_legacy_code_and_take_the_briefs_test();
            }

            #[test]
            #[ignore = "needs the linters that .ci/install fetches"]
            fn starters_pass_their_linter() {
                STARTERS.pass_the_linter();
            }
        }
    };
}

const RUFF: &str =
    r#"for kata in */; do (cd $kata && ruff check --config "$ROOT/ruff.toml") || exit; done"#;
const RUBOCOP: &str = r#"rubocop --cache false --config "$ROOT/.rubocop.yml""#;
/// A stub names the parameters that the learner is about to use.
const ESLINT: &str =
    r#"eslint -c "$ROOT/eslint.config.mjs" --rule 'no-unused-vars: [2, {args: none}]'"#;
const TSC: &str = r#"ln -s "$ROOT/node_modules" . &&
    tsc --noEmit --strict --skipLibCheck --target es2022 --module preserve */*.ts"#;

/// NuGet has F#'s linters, so the compiler's strictest warnings stand in.
const FSC: &str = r#"dotnet "$DOTNET_ROOT"/sdk/*/FSharp/fsc.dll --targetprofile:netcore --warnaserror \
    --warn:5 --target:library --out:all.dll $(find . -name '*.fs' ! -name '*Test*')"#;

starters!(csharp, "needs the .NET SDK", together: true, solved: &["potter"], linter: "dotnet format whitespace --folder --verify-no-changes");
starters!(fsharp, "needs the .NET SDK", together: true, solved: &["potter"], linter: FSC);
starters!(go, "needs Go", linter: "! gofmt -d . | grep .");
starters!(java, "needs Maven", together: true, linter: r#"checkstyle -c "$ROOT/.ci/checkstyle.xml" ."#);
starters!(javascript, "needs Node.js", linter: ESLINT);
starters!(javascript_jest, "needs Jest", language: "javascript", framework: Some("jest"), together: true, solved: &["potter"], linter: ESLINT);
starters!(javascript_vitest, "needs Vitest", language: "javascript", framework: Some("vitest"), together: true, solved: &["potter"], linter: ESLINT);
starters!(kotlin, "needs Maven and kotlinc", together: true, solved: &["potter"], linter: r#"java -jar "$KTLINT" --editorconfig="$ROOT/.ci/ktlint.editorconfig""#);
starters!(php, "needs PHPUnit", linter: r#"phpcs --standard="$ROOT/.ci/phpcs.xml" ."#);
starters!(python, "needs Python", linter: RUFF);
starters!(python_pytest, "needs pytest", language: "python", framework: Some("pytest"), together: true, solved: &["potter"], linter: RUFF);
starters!(ruby, "needs Ruby", linter: RUBOCOP);
starters!(ruby_rspec, "needs RSpec", language: "ruby", framework: Some("rspec"), solved: &["potter"], linter: RUBOCOP);
starters!(rust, "needs seconds of compiling", linter: "rustfmt --edition 2021 --check */*/*.rs");
starters!(typescript, "needs Vitest", together: true, linter: TSC);
starters!(typescript_jest, "needs Jest", language: "typescript", framework: Some("jest"), together: true, solved: &["potter"], linter: TSC);

#[test]
fn a_starter_that_waits_for_npm_says_so_and_records_no_step() {
    let folder = TempDir::new().unwrap();
    let bunkai = |args: &[&str]| run(command(args).current_dir(&folder));
    bunkai(&["start", "potter", ".", "--lang", "js", "--framework", "Jest"]).prints("npm install");
    bunkai(&["test"]).refuses("jest is not installed in this folder").complains("`npm install`");
}

#[test]
#[ignore = "needs Node.js"]
fn node_is_not_green_when_the_code_exits_after_a_pass() {
    let practice = Practice::start("javascript", "diamond", &[]);
    let tests = r#"
        import { test } from "node:test";
        test("passes", () => {});
        test("exits", () => new Promise(() => setTimeout(() => process.exit(0), 200)));
    "#;
    fs::write(practice.folder.path().join("diamond.test.js"), tests).unwrap();
    practice.bunkai(&["test"]).exits(1).prints("the run ended early");
    practice.bunkai(&["start", "--here", "--", "node", "--test"]).exits(0);
    practice.is("amber");
}

#[test]
#[ignore = "needs the .NET SDK"]
fn the_csharp_starters_runner_counts_skips_and_passes_no_test_that_it_has_not_awaited() {
    let practice = Practice::start("csharp", "diamond", &[]);
    let tests = r#"public class T {
        [Fact] public void Passes() => Console.Write("no new line");
        [Fact(Skip = "later")] public void Waits() { }
        static async Task Fail() { await Task.Delay(50); Assert.True(false); }
        [Fact] public async Task A() => await Fail();
        [Fact] public async ValueTask B() => await Fail();
        [Fact] public async void C() => await Fail();
    }"#;
    fs::write(practice.folder.path().join("DiamondTests.cs"), tests).unwrap();
    practice.bunkai(&["test"]).exits(1).prints("3 failed, 1 passed, 1 skipped");
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    for (language, tool, advice) in [
        ("csharp", "C# needs `dotnet`", "the .NET SDK"),
        ("fsharp", "F# needs `dotnet`", "the .NET SDK"),
        ("go", "Go needs `go`, which is not on the PATH", "https://go.dev/dl/"),
        ("kotlin", "Kotlin needs `", "a JDK"),
        ("php", "PHP needs `php", "PHP 8.1"),
    ] {
        let practice = Practice::start(language, "diamond", &[]);
        for args in [&["test"][..], &["check", "diamond"]] {
            let ran = run(command(args).current_dir(&practice.folder).env("PATH", ""));
            ran.refuses(tool).complains(advice);
        }
    }
}

#[test]
fn potter_has_no_shameless_or_legacy_starter() {
    let folder = TempDir::new().unwrap();
    let kata = folder.path().join("kata");
    for point in ["shameless", "legacy"] {
        bunkai(["start", "potter", kata.to_str().unwrap(), "--lang", "go", "--from", point])
            .refuses(&format!("potter has no {point} "));
    }
    assert!(!kata.exists());
}

#[test]
fn a_starter_is_not_written_into_the_katas_own_folder() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("mine")).unwrap();
    for file in ["kata.toml", "kata.js"] {
        fs::copy(repository(EVERY_TYPE).join(file), folder.path().join("mine").join(file)).unwrap();
    }
    run(command(["start", "mine", "--lang", "go"]).current_dir(&folder)).prints("in mine-practice");
    run(command(["start", "mine", "mine", "--lang", "go"]).current_dir(&folder))
        .refuses("mine holds the kata itself");
}
