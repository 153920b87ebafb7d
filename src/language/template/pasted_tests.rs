//! Tests to paste are rendered from a driver's real listing, and run: one that expects what the
//! fixture does must pass, and one that expects anything else must fail.

use std::fs;
use std::path::Path;
use std::time::Duration;

use serde_json::{Value, json};

use super::record_class::bare;
use crate::language::Language;
use crate::language::driver::Driver;
use crate::system::process::{Limits, Program};

const LIMITS: Limits = Limits { time: Duration::from_secs(120), output: 1 << 20 };

/// Steps, where the answer lies, what it is, and what it is not.
type Case = (Value, Value, Value, Value);

struct Project {
    language: &'static str,
    solution: &'static str,
    /// The test file's name, and its text around `TESTS`.
    test_file: (&'static str, &'static str),
    /// A shell command that runs each test, and prints `passed NAME` or `failed NAME`.
    runner: &'static str,
}

fn shared_cases(days_left: &str) -> Vec<Case> {
    let (value, whole) = (json!(["value"]), |number: i64| json!({ "whole": number }));
    let exactly = |value: Value| json!({ "exactly": value });
    let token = |number| json!({ "new": ["Token", [number]] });
    let item = json!({ "record": { "name": "#{'\"é", "days_left": 3 }, "type": "Item" });
    let aging = json!([["Shop", [[item]]], ["age", []]]);
    let days = json!({ "field": days_left });
    let tally = json!([["Tally", []], ["add", [2]], ["add", [3]], ["total", []]]);
    let spots = |x, y| json!({ "set": [{ "tuple": [x, y] }] });
    let text = "a\n\t\"\\ #{x} ${y} é";
    let one = |name, argument: Value| json!([[name, [argument]]]);
    let same = |name, right: Value, wrong| {
        (one(name, right.clone()), value.clone(), exactly(right), exactly(wrong))
    };
    vec![
        (json!([["is_ready", []]]), value.clone(), exactly(true.into()), exactly(false.into())),
        (
            json!([["subtract", [-1, 5_000_000_000_i64]]]),
            value.clone(),
            whole(-5_000_000_001),
            whole(0),
        ),
        same("same_text", text.into(), "b".into()),
        same("same_rows", json!([[1], []]), json!([[2], []])),
        (
            one("same_map", json!({ "pairs": [["a b", 1]] })),
            json!(["value", { "key": "a b" }]),
            whole(1),
            whole(2),
        ),
        (one("mirror", spots(1, 2)), value.clone(), exactly(spots(2, 1)), exactly(spots(1, 2))),
        (one("count_up", 3.into()), json!(["value", { "index": 2 }]), whole(3), whole(2)),
        (one("distinct", json!([token(1), token(2), token(1)])), value.clone(), whole(2), whole(3)),
        (json!([["spot", [1, 2]]]), json!(["value", { "field": "y" }]), whole(2), whole(1)),
        (
            one("shout", "hey".into()),
            json!(["printed"]),
            exactly("hey!".into()),
            exactly("ho".into()),
        ),
        (aging.clone(), json!([{ "argument": 0 }, { "index": 0 }, days]), whole(2), whole(3)),
        (aging, json!(["object", { "field": "items" }, { "index": 0 }, days]), whole(2), whole(3)),
        (tally.clone(), value.clone(), json!({ "decimal": "5.00" }), json!({ "decimal": "5.01" })),
        (tally.clone(), json!(["object", "text"]), exactly("5 in all".into()), exactly("5".into())),
        (tally, value.clone(), whole(5), "refusal".into()),
        (json!([["Tally", []], ["add", [-1]], ["total", []]]), value, "refusal".into(), whole(0)),
    ]
}

impl Project {
    fn tells_right_from_wrong(&self, cases: &[Case]) {
        let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/drivers");
        let (home, folder) = (fixtures.join(self.language), tempfile::tempdir().unwrap());
        for file in fs::read_dir(&home).unwrap().flatten().filter(|it| it.path().is_file()) {
            fs::copy(file.path(), folder.path().join(file.file_name())).unwrap();
        }
        let listing = listing_of(&home.join(self.solution));
        let (mut tests, mut outcomes) = (Vec::new(), Vec::new());
        for (number, (steps, at, right, wrong)) in (10..).zip(cases) {
            for (outcome, is) in [("passed", right), ("failed", wrong)] {
                let name = format!("case {number} {outcome}");
                let context = json!({
                    "name": name,
                    "tests": self.test_file.1,
                    "earlier": [with_entries(&json!([["Tally", []], ["add", [1]], ["total", []]]), &listing)],
                    "steps": with_entries(steps, &listing),
                    "checks": [{ "at": at, "is": is }],
                });
                let test = Language::named(self.language).unwrap().test_to_paste(&context);
                tests.push(test.unwrap_or_else(|| panic!("no test for {steps}")));
                outcomes.push(bare(&format!("{outcome} {name}")));
            }
        }
        let (name, frame) = self.test_file;
        let file = frame.replace("TESTS", &tests.join("\n").replace('\n', "\n    "));
        fs::write(folder.path().join(name), file).unwrap();
        let runner = Program::new("sh").args(["-c", self.runner]).in_folder(folder.path());
        let output = runner.run_merged(LIMITS).unwrap().stdout.text();
        for (outcome, test) in outcomes.iter().zip(&tests) {
            assert!(bare(&output).replace("test", "").contains(outcome), "{test}\n{output}");
        }
    }
}

fn listing_of(file: &Path) -> Value {
    let driver = Driver::prepare(file).unwrap();
    let output = driver.server().unwrap().run(Vec::new(), LIMITS).unwrap().stdout.text();
    serde_json::from_str(output.split_once("\x1ebunkai ").unwrap().1).unwrap()
}

fn with_entries(steps: &Value, listing: &Value) -> Vec<Value> {
    let find = |entries: &Value, step: &Value| {
        let (name, count) = (step[0].as_str().unwrap(), step[1].as_array().unwrap().len());
        let is_named = |entry: &&Value| {
            let listed = entry["name"].as_str().unwrap().rsplit('.').next().unwrap();
            listed.starts_with(&name[..1]) && bare(listed) == bare(name)
                || listed == format!("new{name}")
        };
        let has_too_few =
            |entry: &&Value| entry["most"].as_u64().is_some_and(|it| it < count as u64);
        entries.as_array().unwrap().iter().filter(is_named).min_by_key(has_too_few).unwrap().clone()
    };
    let first = find(&listing["entries"], &steps[0]);
    let step = |(position, step): (usize, &Value)| {
        let entry = match position {
            0 => first.clone(),
            _ => find(&first["methods"], step),
        };
        json!({ "entry": entry, "arguments": step[1] })
    };
    steps.as_array().unwrap().iter().enumerate().map(step).collect()
}

#[test]
#[ignore = "needs Python"]
fn python() {
    let frame = "import unittest\nfrom offers import *\nclass Pasted(unittest.TestCase):\n    TESTS
for test in unittest.defaultTestLoader.loadTestsFromTestCase(Pasted):
    result = test.run()
    print('broke' if result.errors and 'too low' not in str(result.errors) else
        'passed' if result.wasSuccessful() else 'failed', test._testMethodName)";
    let test_file = ("pasted.py", frame);
    Project { language: "python", solution: "offers.py", test_file, runner: "python3 pasted.py" }
        .tells_right_from_wrong(&shared_cases("days_left"));
}

#[test]
#[ignore = "needs Node.js"]
fn javascript() {
    let frame = "const assert = require('node:assert/strict'), { mock } = require('node:test');
        Object.assign(globalThis, require('./offers.cjs'), require('./stock.cjs'));
        function test(name, body) {
            let outcome = 'passed';
            try { body(); } catch (error) { outcome = /Assertion|too low/.test(error) ? 'failed' : error; }
            mock.restoreAll();
            console.log(outcome, name);
        }
        TESTS";
    let mut cases = shared_cases("daysLeft");
    // A reply does not tell a Map from a plain object, and a test is written for the commoner one.
    cases.retain(|(steps, ..)| steps[0][0] != "same_map");
    let test_file = ("pasted.cjs", frame);
    Project {
        language: "javascript",
        solution: "offers.cjs",
        test_file,
        runner: "node pasted.cjs",
    }
    .tells_right_from_wrong(&cases);
}

#[test]
#[ignore = "needs pytest"]
fn pytest() {
    let frame = "import pytest\nfrom offers import *\nclass TestPasted:\n    def test_a(self): assert 1\n    TESTS";
    let runner = r"pytest --tb=line -rA -vv test_pasted.py | grep -E '^PASSED| - (assert|Assert|Failed|.*too low)' |
        sed -E 's/ [^ ]*::/ /'";
    Project {
        language: "python",
        solution: "offers.py",
        test_file: ("test_pasted.py", frame),
        runner,
    }
    .tells_right_from_wrong(&shared_cases("days_left"));
}

#[test]
#[ignore = "needs RSpec"]
fn rspec() {
    let frame = "require './offers'
        RSpec.describe 'pasted' do
          after { |it| puts \"#{it.exception ? it.exception.to_s[/expected|too low/] && 'failed' : 'passed'} #{it.description}\" }
          TESTS
        end";
    let mut cases = shared_cases("days_left");
    cases.retain(|(steps, ..)| steps[0][0] != "count_up");
    let runner = "RUBYOPT=-Eutf-8 rspec pasted.rb";
    Project { language: "ruby", solution: "offers.rb", test_file: ("pasted.rb", frame), runner }
        .tells_right_from_wrong(&cases);
}

#[test]
#[ignore = "needs Node.js, Jest and Chai"]
fn jest_and_chai() {
    let around = "Object.assign(globalThis, require('./offers.cjs'), require('./stock.cjs'));
        function it(name, body) {
            let outcome = 'passed';
            try { body(); } catch (error) { outcome = /Assertion|expect|too low/.test(error) ? 'failed' : error; }
            console.log(outcome, name);
        }
        TESTS";
    let mut cases = shared_cases("daysLeft");
    cases.retain(|(steps, ..)| steps[0][0] != "same_map");
    let runner =
        concat!("NODE_PATH='", env!("CARGO_MANIFEST_DIR"), "/node_modules' node pasted.cjs");
    for start in [
        "const { expect } = require('expect'); expect(1).toBe(1);",
        "const { expect } = require('chai'); expect(1).to.equal(1);",
        "require('chai').should(); 'a'.should.equal('a');",
    ] {
        let frame = format!("{start}\n{around}").leak();
        let test_file = ("pasted.cjs", &*frame);
        Project { language: "javascript", solution: "offers.cjs", test_file, runner }
            .tells_right_from_wrong(&cases);
    }
}

/// The compiler checks the tests' types, too.
#[test]
#[ignore = "needs Node.js and TypeScript"]
fn typescript() {
    let frame = "import { Bill, Die, Label, Shop, Tally, Token, countUp, distinct, isReady, mirror, pipsIn,
            sameMap, sameRows, sameText, shout, smallOnes, spot, subtract, totalOf, weigh, widthOf } from './offers';
        import { Item, Parcel } from './stock';
        import FlatTariff from './tariff';
        import assert from 'node:assert/strict';
        function test(name: string, body: () => void) {
            let outcome = 'passed';
            try { body(); } catch (error) { outcome = /Assertion|too low/.test(`${error}`) ? 'failed' : `${error}`; }
            console.log(outcome, name);
        }
        TESTS";
    let parcel =
        |id| json!({ "record": { "id": id, "weight": 5 }, "otherwise": [id, format!("{id}")] });
    let typed = [
        (json!([["weigh", [[parcel(1), parcel(2), parcel(1)]]]]), 10),
        (json!([["distinct", [[1, 2, 1]]]]), 2),
        (json!([["total_of", [[1, 2]]]]), 3),
        (json!([["pips_in", [{ "pairs": [["two", 3], [1, 1]] }]]]), 7),
        (json!([["small_ones", [{ "pairs": [[1, 3], [0, 4]] }]]]), 4),
        (json!([["width_of", [{ "record": { "width": 2, "text": "a" }, "type": "Label" }]]]), 3),
        (json!([["Bill", [[1, 2]]], ["due", []]]), 13),
    ];
    let whole = |number: i64| json!({ "whole": number });
    let mut cases = shared_cases("daysLeft");
    cases.extend(typed.map(|(steps, right)| (steps, json!(["value"]), whole(right), whole(0))));
    let runner = concat!(
        "modules='",
        env!("CARGO_MANIFEST_DIR"),
        r#"/node_modules'; "$modules/.bin/tsc" --strict --target es2022 --module nodenext --skipLibCheck \
            --typeRoots "$modules/@types" --types node pasted.ts && node pasted.js"#
    );
    Project {
        language: "typescript",
        solution: "offers.ts",
        test_file: ("pasted.ts", frame),
        runner,
    }
    .tells_right_from_wrong(&cases);
}

#[test]
#[ignore = "needs Ruby and Minitest"]
fn ruby() {
    let frame = "require 'minitest'; require './offers'; class Pasted < Minitest::Test\nTESTS\nend
        Pasted.instance_methods(false).each do |name|
          result = Pasted.new(name).run
          broke = result.error? && !result.to_s.include?('too low')
          puts \"#{broke ? result : result.passed? ? 'passed' : 'failed'} #{name}\"
        end";
    let mut cases = shared_cases("days_left");
    // A reply does not tell a range from an array.
    cases.retain(|(steps, ..)| steps[0][0] != "count_up");
    let test_file = ("pasted.rb", frame);
    Project {
        language: "ruby",
        solution: "offers.rb",
        test_file,
        runner: "ruby -Eutf-8 pasted.rb",
    }
    .tells_right_from_wrong(&cases);
}

#[test]
#[ignore = "needs a JDK"]
fn java() {
    let frame = "import java.util.*; @interface Test {} class Pasted { TESTS
        void assertTrue(boolean holds) { assert holds; }
        void assertEquals(long a, long b) { assert a == b; }
        void assertEquals(int a, Integer b) { assert a == b; }
        void assertEquals(Object a, Object b) { assert a.equals(b); }
        void assertEquals(double a, double b, double margin) { assert Math.abs(a - b) < margin; }
        void assertArrayEquals(Object[] a, Object[] b) { assert Arrays.deepEquals(a, b); }
        void assertThrows(Class<?> type, Runnable code) {
            try { code.run(); } catch (Exception thrown) { return; }
            assert false;
        }
        public static void main(String[] unused) throws Exception {
            var out = System.out;
            for (var it : Pasted.class.getDeclaredMethods()) if (it.getName().startsWith(\"case\"))
                try { it.invoke(new Pasted()); out.println(\"passed \" + it.getName()); }
                catch (ReflectiveOperationException thrown) { out.println(\"failed \" + it.getName()); }
        } }";
    let (test_file, runner) =
        (("Pasted.java", frame), "javac -encoding UTF-8 *.java && java -ea Pasted");
    Project { language: "java", solution: "Offers.java", test_file, runner }
        .tells_right_from_wrong(&jvm_cases());
}

#[test]
#[ignore = "needs kotlinc"]
fn kotlin() {
    let frame = r#"annotation class Test
        fun assertEquals(a: Any?, b: Any?) = check(a == b)
        fun assertEquals(a: Double, b: Double, margin: Double) = check(Math.abs(a - b) < margin)
        class Pasted { TESTS
        }
        fun main() {
            val out = System.out
            for (it in Pasted::class.java.declaredMethods.filter { it.parameterCount == 0 })
                out.println((if (runCatching { it(Pasted()) }.isSuccess) "passed " else "failed ") + it.name)
        }"#;
    let mut cases = jvm_cases();
    cases.extend([
        counting("sum", json!([1, 2]), 3),
        counting("scale", json!(4), 40),
        counting("plus_some", json!(-1), 1),
        counting("squared", json!(3), 9),
        counting("halve", json!(8), 4),
        counting("cents_of", json!(2), 200),
    ]);
    let runner = "JAVA_OPTS='-Xmx1g -XX:TieredStopAtLevel=1' kotlinc -nowarn *.kt -d classes &&
        kotlin -cp classes PastedKt";
    Project { language: "kotlin", solution: "Offers.kt", test_file: ("Pasted.kt", frame), runner }
        .tells_right_from_wrong(&cases);
}

#[test]
#[ignore = "needs PHPUnit"]
fn php() {
    let frame = "<?php require 'offers.php'; require 'Item.php';
        class PastedTest extends PHPUnit\\Framework\\TestCase { TESTS }";
    let mut cases = shared_cases("daysLeft");
    let parcel = |id| json!({ "record": { "id": id, "weight": 5 }, "otherwise": [id] });
    cases.extend([
        counting("weigh", json!([parcel(1), parcel(1)]), 5),
        counting("total_of", json!([1, 2]), 3),
        giving(json!([["Bill", [[1, 2]]], ["due", []]]), 3.into(), 4.into()),
    ]);
    let runner = "phpunit --testdox-text outcomes PastedTest.php; sed 's/.x./passed/; s/. ]/failed/' outcomes";
    let test_file = ("PastedTest.php", frame);
    Project { language: "php", solution: "offers.php", test_file, runner }
        .tells_right_from_wrong(&cases);
}

fn counting(name: &str, argument: Value, count: i64) -> Case {
    let whole = |number| json!({ "whole": number });
    (json!([[name, [argument]]]), json!(["value"]), whole(count), whole(count + 1))
}

fn giving(steps: Value, right: Value, wrong: Value) -> Case {
    (steps, json!(["value"]), json!({ "exactly": right }), json!({ "exactly": wrong }))
}

fn jvm_cases() -> Vec<Case> {
    let parcel = |id| json!({ "record": { "weight": 5 }, "otherwise": [id, format!("{id}")] });
    let mut cases = shared_cases("daysLeft");
    cases.extend([
        counting("distinct", json!([1, 2, 1]), 2),
        counting("weigh", json!([parcel(1), parcel(2), parcel(1)]), 10),
        counting("total_of", json!([1, 2]), 3),
        counting("size_of", json!({ "pairs": Vec::from_iter((0..11).map(|it| [it, it])) }), 11),
        giving(json!([["same_letter", ["'"]]]), "'".into(), "A".into()),
        giving(
            json!([["same_sizes", [["extra large", 0]]]]),
            json!(["EXTRA_LARGE", "SMALL"]),
            json!([]),
        ),
        giving(json!([["Bill", [[1, 2]]], ["due", []]]), 3.into(), 4.into()),
    ]);
    cases
}

/// What Go and Rust have beyond the others. Neither has a test of what is printed.
fn compiled_cases(days_left: &str) -> Vec<Case> {
    let parcel = json!({ "record": { "weight": 5 }, "otherwise": [1, "1"] });
    let item = json!({ "record": { "days_left": 3, "name": "a" }, "type": "Item" });
    let doubling = json!([["Tally", []], ["add", [2]], ["doubled", []], ["total", []]]);
    let mut cases = shared_cases(days_left);
    cases.retain(|(_, at, ..)| at[0] != "printed" && at[0].get("argument").is_none());
    cases.extend([
        giving(json!([["same_letter", ["'"]]]), "'".into(), "A".into()),
        giving(json!([["same_byte", [200]]]), 200.into(), 300.into()),
        giving(
            json!([["same_colours", [["dark blue", 0]]]]),
            json!(["DarkBlue", "Red"]),
            json!(["Red", "Red"]),
        ),
        giving(json!([["count_up", [2]]]), json!([1, 2]), json!([])),
        giving(json!([["count_up", [2]]]), json!({ "set": [2, 1] }), json!({ "set": [1] })),
        giving(json!([["divide", [7, 2]]]), json!({ "tuple": [3, 1] }), json!([3, 2])),
        giving(json!([["weigh", [[parcel, ["a", 1]]]]]), 6.into(), 5.into()),
        giving(json!([["any_greeter", []], ["greet", []]]), "hello, guest".into(), "".into()),
        giving(doubling, 4.into(), 2.into()),
        (
            json!([["divide", [7, 2]]]),
            json!(["value", { "index": 1 }]),
            json!({ "whole": 1 }),
            "refusal".into(),
        ),
        (
            json!([["age_all", [[item]]]]),
            json!([{ "argument": 0 }, { "index": 0 }, { "field": days_left }]),
            json!({ "whole": 2 }),
            json!({ "whole": 3 }),
        ),
    ]);
    cases
}

#[test]
#[ignore = "needs Go"]
fn go() {
    let test_file = ("pasted_test.go", "package offers\nimport \"testing\"\nTESTS");
    let runner = "go test -v *.go | sed 's/--- PASS:/passed/; s/--- FAIL:/failed/'";
    Project { language: "go", solution: "offers.go", test_file, runner }
        .tells_right_from_wrong(&compiled_cases("daysLeft"));
}

#[test]
#[ignore = "needs time for four builds with rustc"]
fn rust() {
    let test_file = ("pasted.rs", "mod solution; use solution::*; TESTS");
    let runner = r"mkdir solution; mv stock.rs solution; mv offers.rs solution/mod.rs
        rustc --edition 2021 --test pasted.rs && ./pasted |
        sed -E 's/^test (\w+).* ok$/passed \1/; s/^test (\w+).* FAILED$/failed \1/'";
    let mut cases = compiled_cases("days_left");
    let (right, wrong) = (json!({ "whole": 3 }), json!({ "whole": 4 }));
    cases.push((json!([["total_of", [[1, 2]]]]), json!(["value"]), right, wrong));
    Project { language: "rust", solution: "offers.rs", test_file, runner }
        .tells_right_from_wrong(&cases);
}

/// The pasted tests run under the starter's own runner, whose `files` come from `starter/`.
fn dotnet_runner(language: &str, files: &str, items: &str, extension: &str) -> &'static str {
    let starter = format!("{}/languages/{language}/starter", env!("CARGO_MANIFEST_DIR"));
    format!(
        r#"(cd '{starter}' && cp {files} "$OLDPWD")
        sed '{items}' '{starter}'/*proj.jinja > Pasted.{extension}proj
        dotnet run --disable-build-servers | sed -E 's/.PASS. \w+\./passed/; s/.FAIL. \w+\./failed/'"#
    )
    .leak()
}

/// What C# and F# have beyond the others.
fn dotnet_cases() -> Vec<Case> {
    let parcel = |id| json!({ "record": { "weight": 5 }, "otherwise": [id, format!("{id}")] });
    let sizes = json!([["same_sizes", [["extra large", 0]]]]);
    let mut cases = shared_cases("DaysLeft");
    cases.extend([
        giving(json!([["distinct", [[1, 2, 1]]]]), 2.into(), 3.into()),
        giving(json!([["weigh", [[parcel(1), parcel(2), parcel(1)]]]]), 10.into(), 15.into()),
        giving(json!([["total_of", [[1, 2]]]]), 3.into(), 4.into()),
        giving(json!([["same_letter", ["'"]]]), "'".into(), "A".into()),
        giving(
            json!([["same_grid", [[[true], [false]]]]]),
            json!([[true], [false]]),
            json!([[true], [true]]),
        ),
        giving(json!([["half", [5]]]), 2.5.into(), 2.into()),
        giving(sizes, json!(["ExtraLarge", "Small"]), json!([])),
        giving(json!([["length_of", [["a", "b"]]]]), 2.into(), 1.into()),
    ]);
    cases
}

#[test]
#[ignore = "needs the .NET SDK"]
fn csharp() {
    let test_file = ("Pasted.cs", "using Stock; public class Pasted { TESTS }");
    let runner = dotnet_runner("csharp", "TestRunner.cs", "", "cs");
    Project { language: "csharp", solution: "Offers.cs", test_file, runner }
        .tells_right_from_wrong(&dotnet_cases());
}

#[test]
#[ignore = "needs the .NET SDK"]
fn fsharp() {
    let test_file = ("PastedTests.fs", "namespace global\nmodule Pasted =\n    TESTS");
    let items = "s/{{ class }}.fs/Stock.fs;Offers.fsx/";
    let runner = dotnet_runner("fsharp", "TestKit.fs TestRunner.fs", items, "fs");
    let mut cases = dotnet_cases();
    let (four, refusal) = (json!({ "whole": 4 }), json!("refusal"));
    cases.push((json!([["first", [[4]]]]), json!(["value"]), four.clone(), refusal.clone()));
    cases.push((json!([["positive", [0]]]), json!(["value"]), refusal, four));
    Project { language: "fsharp", solution: "Offers.fsx", test_file, runner }
        .tells_right_from_wrong(&cases);
}
