//! Every starter under its real test runner.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::support::{Ran, bunkai, command, repository, run};

/// A language, and where its starters of Diamond and Potter keep the solution.
struct Starters {
    language: &'static str,
    diamond: &'static str,
    potter: &'static str,
}

struct Practice {
    folder: TempDir,
    solution: PathBuf,
}

impl Practice {
    fn start(language: &str, kata: &str, solution: &str, options: &[&str]) -> Self {
        let folder = tempfile::Builder::new().prefix("my kata ").tempdir().unwrap();
        run(command(["start", kata, "--lang", language]).arg(folder.path()).args(options)).exits(0);
        Self { solution: folder.path().join(solution), folder }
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
        let by_kata = folder.join(kata).with_extension(file.extension().unwrap());
        // A Java file is named after its class.
        fs::read_to_string(by_kata)
            .or_else(|_| fs::read_to_string(folder.join(file.file_name().unwrap())))
            .unwrap()
    }

    fn go_from_red_to_green_and_right(&self) {
        for (kata, file) in [("diamond", self.diamond), ("potter", self.potter)] {
            let practice = Practice::start(self.language, kata, file, &[]);
            practice.is("red").save_with_old_time(&self.model_solution(kata, file)).is("green");
            practice.bunkai(&["check", kata, file]).exits(0);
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
