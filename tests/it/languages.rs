//! Every starter under its real test runner.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use crate::support::{Ran, bunkai, command, repository, run};

const SOURCES: [&str; 6] = [".go", ".java", ".js", ".py", ".rb", ".rs"];
/// A facilitator's kata with every type, and with keywords for names.
const EVERY_TYPE: &str = "tests/fixtures/languages/every-type";

/// A language, and where its starters of Diamond and Potter keep the solution.
struct Starters {
    language: &'static str,
    diamond: &'static str,
    potter: &'static str,
}

struct Practice {
    folder: TempDir,
    solution: PathBuf,
    /// The source files of the starter.
    sources: Vec<PathBuf>,
}

impl Practice {
    /// An empty `solution` stands for the one source file that is no test.
    fn start(language: &str, kata: &str, solution: &str, options: &[&str]) -> Self {
        let folder = tempfile::Builder::new().prefix("my kata ").tempdir().unwrap();
        let mut start = command(["start", kata, "--lang", language, "--json"]);
        let started = run(start.arg(folder.path()).args(options)).exits(0).json();
        let files = started["files"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
        let is_source = |file: &&str| SOURCES.iter().any(|extension| file.ends_with(extension));
        let sources = Vec::from_iter(files.filter(is_source));
        let stub = sources.iter().find(|file| !file.to_lowercase().contains("test")).unwrap();
        Self {
            solution: folder.path().join(if solution.is_empty() { stub } else { solution }),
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

    fn copy_to(&self, folder: &Path) {
        for file in &self.sources {
            fs::create_dir_all(folder.join(file).parent().unwrap()).unwrap();
            fs::copy(self.folder.path().join(file), folder.join(file)).unwrap();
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

impl Starters {
    fn model_solution(&self, kata: &str, file: &str) -> String {
        let file = Path::new(file);
        let folder = repository("tests/fixtures/languages/solutions").join(self.language);
        let by_kata = folder.join(kata.replace('-', "_")).with_extension(file.extension().unwrap());
        // A Java file is named after its class.
        fs::read_to_string(by_kata)
            .or_else(|_| fs::read_to_string(folder.join(file.file_name().unwrap())))
            .unwrap()
    }

    fn go_from_red_to_green_and_right(&self) {
        // Gilded Rose has records, and Tennis has two parameters.
        let katas = [("diamond", self.diamond), ("potter", self.potter)];
        for (kata, file) in katas.into_iter().chain([("gilded-rose", ""), ("tennis", "")]) {
            let practice = Practice::start(self.language, kata, file, &[]);
            let file = practice.solution.to_str().unwrap();
            practice.is("red").save_with_old_time(&self.model_solution(kata, file)).is("green");
            practice.bunkai(&["check", kata, file]).exits(0);
        }
    }

    fn all_begin_red(&self) {
        let katas = bundled_katas().into_iter().chain([EVERY_TYPE.to_owned()]);
        let mut practices =
            Vec::from_iter(katas.map(|it| Practice::start(self.language, &it, "", &[])));
        let mut tests = 1;
        if self.language == "java" {
            // Maven takes seconds to start, so it runs them all in one project.
            tests = practices.len();
            practices
                .split_off(1)
                .iter()
                .for_each(|other| other.copy_to(practices[0].folder.path()));
        }
        for practice in practices {
            let ran = practice.bunkai(&["test", "--json"]);
            assert_eq!(ran.json()["light"], "red", "{ran:?}");
            assert_eq!(ran.json()["summary"], format!("{tests} failed"), "{ran:?}");
        }
    }

    fn begin_shameless_and_go_amber(&self) {
        let from = ["--from", "shameless"];
        let practice = Practice::start(self.language, "diamond", self.diamond, &from);
        practice.is("green");
        let verdict = practice.bunkai(&["check", "diamond", self.diamond, "--json"]).json();
        assert_eq!(verdict["diagnosis"], "hard-coded");
        practice.save_with_old_time(&self.model_solution("diamond", self.diamond)).is("green");
        practice.save_with_old_time("} not a program (").is("amber");
    }
}

fn bundled_katas() -> Vec<String> {
    let folders = fs::read_dir(repository("katas")).unwrap().flatten();
    let katas = folders.filter(|it| it.path().is_dir() && it.file_name() != "grid");
    katas.map(|it| it.file_name().into_string().unwrap()).collect()
}

/// Runs a linter, with the repository's settings, on the sources of every bundled kata's starter.
fn pass_the_linter(language: &str, linter: &str) {
    let folder = TempDir::new().unwrap();
    for kata in bundled_katas() {
        Practice::start(language, &kata, "", &[]).copy_to(&folder.path().join(kata));
    }
    let script = format!("source \"$ROOT/.ci/env.sh\" && {linter}");
    let mut bash = Command::new("bash");
    run(bash.args(["-c", &script]).env("ROOT", repository("")).current_dir(&folder)).exits(0);
}

#[test]
#[ignore = "needs the linters that .ci/install fetches"]
fn starters_pass_their_linters() {
    let each_kata = "for kata in */; do (cd $kata &&";
    pass_the_linter(
        "python",
        &format!(r#"{each_kata} ruff check --config "$ROOT/ruff.toml") || exit; done"#),
    );
    pass_the_linter("ruby", r#"rubocop --cache false --config "$ROOT/.rubocop.yml""#);
    pass_the_linter("java", r#"checkstyle -c "$ROOT/.ci/checkstyle.xml" ."#);
    pass_the_linter("go", "! gofmt -d . | grep .");
    pass_the_linter("rust", "rustfmt --edition 2021 --check */*/*.rs");
    // A stub names the parameters that the learner is about to use.
    let rule = "--rule 'no-unused-vars: [2, {args: none}]'";
    let eslint = format!(r#""$ROOT/node_modules/.bin/eslint" -c "$ROOT/eslint.config.mjs" {rule}"#);
    pass_the_linter("javascript", &eslint);
}

macro_rules! starters {
    ($language:ident, $diamond:literal, $potter:literal, $needs:literal) => {
        mod $language {
            const STARTERS: super::Starters = super::Starters {
                language: stringify!($language),
                diamond: $diamond,
                potter: $potter,
            };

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
        }
    };
}

starters!(go, "diamond.go", "potter.go", "needs Go");
starters!(java, "src/main/java/DiamondPrinter.java", "src/main/java/BookStore.java", "needs Maven");
starters!(javascript, "diamond.js", "potter.js", "needs Node.js");
starters!(python, "diamond.py", "potter.py", "needs Python");
starters!(ruby, "lib/diamond.rb", "lib/book_store.rb", "needs Ruby");
starters!(rust, "src/lib.rs", "src/lib.rs", "needs seconds of compiling");

#[test]
#[ignore = "needs Node.js"]
fn node_is_not_green_when_the_code_exits_after_a_pass() {
    let practice = Practice::start("javascript", "diamond", "diamond.test.js", &[]);
    let tests = r#"
        import { test } from "node:test";
        test("passes", () => {});
        test("exits", () => new Promise(() => setTimeout(() => process.exit(0), 200)));
    "#;
    practice.save_with_old_time(tests).bunkai(&["test"]).exits(1).prints("the run ended early");
    practice.bunkai(&["start", "--here", "--", "node", "--test"]).exits(0);
    practice.is("amber");
}

#[test]
fn a_missing_toolchain_says_what_to_install() {
    let practice = Practice::start("go", "diamond", "diamond.go", &[]);
    let mut test = command(["test"]);
    run(test.current_dir(practice.folder.path()).env("PATH", ""))
        .refuses("Go needs `go`, which is not on the PATH")
        .complains("https://go.dev/dl/");
}

#[test]
fn potter_has_no_shameless_starter() {
    let folder = TempDir::new().unwrap();
    let kata = folder.path().join("kata");
    bunkai(["start", "potter", kata.to_str().unwrap(), "--lang", "go", "--from", "shameless"])
        .refuses("potter has no shameless solution");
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
