//! Solutions of several files, or with a library that is missing, each written into a new folder.

use std::fs;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::language::driver::Driver;
use crate::system::process::Limits;

const LIMITS: Limits = Limits { time: Duration::from_secs(60), output: 1 << 20 };

pub struct Project {
    driver: Driver,
    _folder: TempDir,
}

impl Project {
    /// The first file is the one that is checked.
    pub fn of(files: &[(&str, &str)]) -> Self {
        let folder = TempDir::new().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        Self { driver: Driver::prepare(&folder.path().join(files[0].0)).unwrap(), _folder: folder }
    }

    fn last_message(&self, requests: &str) -> Value {
        let finished = self.driver.server().unwrap().run(requests.into(), LIMITS).unwrap();
        serde_json::from_str(finished.stdout.text().rsplit("\x1ebunkai ").next().unwrap()).unwrap()
    }

    fn call(&self, entry: &str, argument: impl Into<Value>) -> Value {
        self.last_message(&format!("{}\n", json!([[entry, [argument.into()]]])))
    }

    #[track_caller]
    pub fn gives(&self, entry: &str, argument: impl Into<Value>, expected: i64) {
        assert_eq!(self.call(entry, argument), json!({ "value": expected }));
    }

    #[track_caller]
    pub fn lacks(&self, entry: &str, advice: &str) {
        let reply = self.call(entry, 3);
        assert_eq!(reply["kind"], "missing", "{reply}");
        assert!(reply["error"].as_str().unwrap().contains(advice), "{reply}");
    }
}

#[test]
#[ignore = "needs Go"]
fn go_imports_its_own_packages_with_or_without_a_module() {
    let files = [
        (
            "shop/till/till.go",
            "package till\nimport (\"strings\"; \"example.com/shop/goods\")\n\
            func Cost(it *goods.Item) int { return it.Cost() + strings.Count(\"aa\", \"a\") }",
        ),
        (
            "shop/goods/goods.go",
            "package goods\nimport \"example.com/shop/internal/tax\"\ntype Item struct{ net int }\n\
            func (it Item) Cost() int { return it.net + tax.Flat }\nfunc Cost() int { return 0 }\n\
            func Sum[T ~string](it T) {}",
        ),
        ("shop/internal/tax/tax.go", "package tax\nconst Flat = 10"),
        ("shop/strings/strings.go", "package strings"),
        ("shop/go.mod", "module example.com/shop // ours\n"),
    ];
    for files in [&files[..], &files[..4]] {
        let project = Project::of(files);
        project.gives("Cost", json!({ "record": { "net": 5 }, "type": "Item" }), 17);
        assert_eq!(project.last_message("")["entries"].as_array().unwrap().len(), 1);
    }
}

#[test]
#[ignore = "needs Ruby"]
fn ruby_loads_without_a_library_until_it_is_used() {
    let source = "require 'no_such_gem'\nrequire 'mathn'\nrequire './lib/step'\n\
        begin\n  require 'no_other_gem'\nrescue LoadError\n  SPARE = 1\nend\n\
        def next_one(n)\n n + STEP + SPARE\nend\ndef half(n)\n n / 2\nend\n\
        def careful(n)\n NoSuchGem.twice(n)\nrescue StandardError\n 0\nend";
    let project = Project::of(&[("lib/count.rb", source), ("lib/step.rb", "STEP = 10")]);
    project.gives("next_one", 1, 12);
    project.gives("half", 4, 2);
    project.lacks("half", "mathn: install");
    project.lacks("careful", "no_such_gem: install");
}

#[test]
#[ignore = "needs Ruby"]
fn ruby_is_listed_as_minitest_would_find_it() {
    let source = "class Till\n at_exit { public :total }\n private\n def total\n 1\n end\nend";
    let listing = Project::of(&[("till.rb", source)]).last_message("");
    assert_eq!(listing["entries"][0]["methods"][0]["hidden"], false);
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_loads_without_a_library_until_it_is_used() {
    let uses = "function next(n) { return n + step; }\nfunction isTop(n) { return n === TOP; }\n\
        function careful(n) { try { return twice(n); } catch { return 0; } }";
    let module =
        "import { TOP,\n double as twice } from 'no-such/fp';\nimport step from './Lib/step';";
    let script = "const { TOP, double: twice } = require('no-such/fp')\n\
        const step = require('./Lib/step');";
    for (imports, neighbour) in [
        (module, "import * as all from 'no-such';\nexport default 10;"),
        (script, "var all = require('no-such');\nmodule.exports = 10;"),
    ] {
        let project =
            Project::of(&[("a.js", &format!("{imports}\n{uses}")), ("lib/Step.js", neighbour)]);
        project.gives("next", 1, 11);
        project.lacks("isTop", "`npm install no-such`");
        project.lacks("careful", "`npm install no-such`");
    }
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_gives_no_answer_from_what_a_library_should_have_made() {
    let source = "const fill = require('no-such');\nconst table = [];\nfill(table);\n\
        function size() { return table.length; }";
    Project::of(&[("a.js", source)]).lacks("size", "no-such");
    let source = "const { Set } = require('no-such');\nfunction size() { return new Set().size; }\
        \nexports.size = size;";
    Project::of(&[("a.js", source)]).lacks("size", "no-such");
}

#[test]
#[ignore = "needs Node.js"]
fn javascript_scripts_share_their_globals() {
    let project = Project::of(&[
        ("till.js", "var FEE = 1;\nfunction cost(n) { return new Price(n).gross(); }"),
        ("price.js", "class Price { constructor(n) { this.gross = () => n + tax() + FEE; } }"),
        ("tax.js", "var tax = function () { return 10; };"),
        ("old.js", "function cost() {}\nfunction tax() { return 20; }"),
    ]);
    project.gives("cost", 5, 16);
}

#[test]
#[ignore = "needs Python"]
fn python_finds_its_project_and_its_package() {
    let source = "from till.fees import FEE\nfrom src.rates import RATE\nfrom ...rates import BASE\n\
        def cost(n): return n * RATE + FEE + BASE";
    let project = Project::of(&[
        ("src/shop/till/till.py", source),
        ("src/shop/till/fees.py", "FEE = 1"),
        ("src/rates.py", "RATE = 2\nBASE = 100"),
    ]);
    project.gives("cost", 5, 111);
}

#[test]
#[ignore = "needs a JDK"]
fn java_finds_other_source_roots_and_makes_values_through_factories() {
    let till = "package shop; import goods.*; public class Till {\
        static int cost(Price it) { return it.cents; } static int face(Coin it) { return it.cents; }\
        static int size(Length it) { return 0; } }";
    let price = "package goods; public class Price { public int cents;\
        private Price(int cents) { this.cents = cents; }\
        public static Price of(int euros) { return new Price(euros * 100); } }";
    let coin = "package goods; public enum Coin { ONE(1), TWO(2); public final int cents;\
        Coin(int cents) { this.cents = cents; }\
        public static Coin from(int cents) { return cents == 1 ? ONE : TWO; } }";
    let length = "package goods; public interface Length {\
        static Length ofFeet(int n) { return null; } static Length ofYards(int n) { return null; } }";
    let project = Project::of(&[
        ("src/test/java/shop/Till.java", till),
        ("src/main/java/goods/Price.java", price),
        ("src/main/java/goods/Coin.java", coin),
        ("src/main/java/misplaced/Length.java", length),
    ]);
    project.gives("Till.cost", 2, 200);
    project.gives("Till.face", 1, 1);
    assert_eq!(project.call("Till.size", 1)["kind"], "unfit");
}
