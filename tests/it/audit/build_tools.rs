//! A project's own build tool: how seldom it is started, and what takes its place when it cannot start.

use std::fs;

use serde_json::Value;

use super::{Project, missed};
use crate::support::{repository, run};

const SOLUTION: &str = "public class LeapYear {
    public static boolean isLeap(int year) { return year % 4 == 0 && (year % 100 != 0 || year % 400 == 0); }
}";
const JUNIT_4: &str = "import static org.junit.Assert.*;
import org.junit.Test;

public class LeapYearTest {
    @Test public void common() { assertFalse(LeapYear.isLeap(2001)); }
    @Test public void leap() { assertTrue(LeapYear.isLeap(1996)); }
    @Test public void idle() { LeapYear.isLeap(1900); }
}";
const GRADLE: &str = "plugins { id 'java' }
repositories { mavenCentral() }
dependencies { testImplementation 'junit:junit:4.13.2' }
";

fn java(tests: &str) -> Project {
    Project::of(&[
        ("src/main/java/LeapYear.java", SOLUTION),
        ("src/test/java/LeapYearTest.java", tests),
    ])
}

/// The report, and how often Maven was started for it.
fn audit_with_maven(pom: &str, tests: &str) -> (Value, usize) {
    let (project, outside) = (java(tests), Project::of(&[]));
    project.write("pom.xml", pom);
    let script = "echo >> \"$0\"; exec mvn --batch-mode test -Dby.maven=true";
    let mut audit =
        crate::support::command(["audit", "leap-year", "--json", "--", "sh", "-c", script]);
    let report =
        run(audit.arg(outside.path("starts")).current_dir(project.path(""))).exits(1).json();
    (report, outside.read("starts").len())
}

fn starters_pom() -> String {
    fs::read_to_string(repository("languages/java/starter/pom.xml")).unwrap()
}

fn junit_5(tests: &str) -> String {
    tests
        .replace("junit.Assert", "junit.jupiter.api.Assertions")
        .replace("junit.Test", "junit.jupiter.api.Test")
}

#[test]
#[ignore = "needs Maven"]
fn maven_starts_once_unless_the_tests_need_it_and_the_findings_are_the_same() {
    let pom = starters_pom();
    let for_junit_4 = pom.replace("org.junit.jupiter", "junit").replace("junit-jupiter", "junit");
    let needy = JUNIT_4.replace("assertTrue(", "assertTrue(Boolean.getBoolean(\"by.maven\") && ");
    let (by_maven, starts) = audit_with_maven(&pom, &junit_5(&needy));
    assert!(starts > 1 && !missed(&by_maven).is_empty(), "{by_maven}");
    for (pom, tests) in
        [(pom, &*junit_5(JUNIT_4)), (for_junit_4.replace("5.11.4", "4.13.2"), JUNIT_4)]
    {
        let (report, starts) = audit_with_maven(&pom, tests);
        assert_eq!((&report["caught"], missed(&report)), (&by_maven["caught"], missed(&by_maven)));
        assert_eq!((&report["slips"]["caught"], starts), (&by_maven["slips"]["caught"], 1));
    }
}

#[test]
#[ignore = "needs Maven"]
fn maven_starts_once_to_find_a_test_that_expects_a_wrong_value() {
    let mistaken = JUNIT_4.replace("LeapYear.isLeap(1900)", "assertTrue(LeapYear.isLeap(1900))");
    let (report, starts) = audit_with_maven(&starters_pom(), &junit_5(&mistaken));
    assert_eq!((report["invalid"][0]["test"].as_str(), starts), (Some("LeapYearTest.idle"), 1));
}

#[test]
#[ignore = "needs Gradle"]
fn a_gradle_project_becomes_thorough_even_if_its_wrapper_cannot_start() {
    let project = java(JUNIT_4);
    project.write("build.gradle", GRADLE);
    project.write("gradlew", "#!/bin/sh\nexec java org.gradle.wrapper.GradleWrapperMain\n");
    run(std::process::Command::new("chmod").arg("+x").arg(project.path("gradlew"))).exits(0);
    project.becomes_thorough("leap-year", "src/test/java/LeapYearTest.java");
}

#[test]
#[ignore = "needs Maven"]
fn a_project_that_only_an_ide_builds_is_lent_a_build_file() {
    let junit_3 = "public class LeapYearTest extends junit.framework.TestCase {
        public void testLeap() { assertTrue(LeapYear.isLeap(1996)); }\n}";
    let project =
        Project::of(&[("src/LeapYear.java", SOLUTION), ("test/LeapYearTest.java", junit_3)]);
    project.becomes_thorough("leap-year", "test/LeapYearTest.java");
    assert!(!project.path("pom.xml").exists());
}

#[test]
#[ignore = "needs Maven"]
fn a_build_that_is_too_old_gives_way_to_a_lent_one_unless_that_would_leave_tests_out() {
    let project = java(JUNIT_4);
    project.write("pom.xml", &starters_pom().replace("release>17<", "release>5<"));
    project.write("src/test/groovy/SampleSpec.groovy", "assert 1 + 1 == 2");
    let report = project.audit("leap-year", "weak");
    assert!(report["doubts"][0].as_str().unwrap().contains("lent it a build file"), "{report}");
    project.write("src/test/groovy/MoreSpec.groovy", "assert !LeapYear.isLeap(1900)");
    project.bunkai(&["audit", "leap-year"]).refuses("the tests did not run");
}

#[test]
#[ignore = "needs Maven"]
fn an_old_build_with_a_library_of_its_own_is_compiled_for_a_newer_java() {
    let tests = "public class LeapYearTest { @org.junit.Test public void leap() {
        org.fest.assertions.api.Assertions.assertThat(LeapYear.isLeap(1996)).isTrue(); } }";
    let pom = "<project><modelVersion>4.0.0</modelVersion>
        <groupId>a</groupId><artifactId>a</artifactId><version>1</version>
        <properties><maven.compiler.source>5</maven.compiler.source></properties><dependencies>
        <dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.13.2</version></dependency>
        <dependency><groupId>org.easytesting</groupId><artifactId>fest-assert-core</artifactId>
        <version>2.0M10</version></dependency></dependencies></project>";
    let project = java(tests);
    project.write("pom.xml", pom);
    let report = project.audit("leap-year", "weak");
    assert!(report["doubts"][0].as_str().unwrap().contains("compiler.source=8"), "{report}");
}

#[test]
#[ignore = "needs pytest, RSpec and Go"]
fn tests_are_found_in_layouts_that_their_runners_pass_over() {
    let python = "def is_leap(year):\n    return year % 4 == 0\n";
    let pytest = "from leap import is_leap\n\ndef test_leap():\n    assert is_leap(1996)\n";
    let ruby = "def leap?(year) = (year % 4).zero?\n\
        describe('a year') { it('leaps') { expect(leap?(1996)).to eq(true) } }";
    let go = "package leap\nfunc IsLeap(year int) bool { return year%4 == 0 }";
    let go_test = "package leap\nimport \"testing\"\n\
        func TestLeap(t *testing.T) { if !IsLeap(1996) { t.Fail() } }";
    let in_a_package = pytest.replace("from leap", "from ..leap");
    let layouts: [&[(&str, &str)]; 5] = [
        &[
            ("__init__.py", ""),
            ("leap.py", python),
            ("tests/__init__.py", ""),
            ("tests/test_leap.py", &in_a_package),
        ],
        &[("my code/leap.py", python), ("tests/LeapTests.py", pytest)],
        &[("python/leap.py", python), ("python/test_leap.py", pytest), ("Cargo.toml", "")],
        &[("leap-spec.rb", ruby)],
        &[("leap.go", go), ("leap_test.go", go_test)],
    ];
    for files in layouts {
        assert_eq!(Project::of(files).audit("leap-year", "weak")["tests"], 1, "{files:?}");
    }
}

#[test]
#[ignore = "needs Maven"]
fn a_price_that_is_still_a_whole_number_of_euros_is_not_taken_for_cents() {
    let solution = "class Potter { static int price(int[] books) { return 8 * books.length; } }";
    let tests = "import static org.junit.Assert.*;\npublic class PotterTest {
        @org.junit.Test public void one() { assertEquals(8, Potter.price(new int[] {1})); }
        @org.junit.Test public void same() { assertEquals(16, Potter.price(new int[] {1, 1})); }
        @org.junit.Test public void two() { assertEquals(15.2, Potter.price(new int[] {1, 2}), 0.001); }\n}";
    let project = Project::of(&[("Potter.java", solution), ("PotterTest.java", tests)]);
    let report = project.audit("potter", "weak");
    assert_eq!(report["red"], serde_json::json!(["PotterTest.two"]));
    assert!(report["caught"].to_string().contains("ignores-titles"), "{report}");
    project.write("PotterTest.java", &tests.replace("15.2", "15"));
    assert_eq!(project.audit("potter", "invalid")["invalid"][0]["accepts"], "15.00");
}

#[test]
#[ignore = "needs Maven"]
fn a_price_is_put_into_a_record_with_the_decimals_that_it_had() {
    let shop = "import java.math.BigDecimal;
        public class Shop {
            record Price(BigDecimal amount) { }
            static Price price(java.util.List<Integer> books) {
                return new Price(new BigDecimal(8 * books.size()).setScale(2));
            }
        }";
    let tests = "public class ShopTest extends junit.framework.TestCase {
        public void testPair() {
            var right = new Shop.Price(new java.math.BigDecimal(\"15.20\"));
            assertEquals(right, Shop.price(java.util.List.of(1, 2)));
        }\n}";
    let report =
        Project::of(&[("Shop.java", shop), ("ShopTest.java", tests)]).audit("potter", "weak");
    assert!(report["red"][0].is_null() && report["slips"]["caught"].as_u64() > Some(0), "{report}");
}

#[test]
#[ignore = "needs Jest"]
fn a_script_that_runs_no_tests_gives_way_to_jest_and_tests_of_other_code_are_noted() {
    let tests = "test('leap', () => expect(require('./leap').isLeap(1996)).toBe(true));
        test.each([1, 2, 3, 4])('other %i', () => {});";
    let project = Project::of(&[
        ("package.json", r#"{"scripts": {"test": "exit 1"}}"#),
        ("leap.js", "exports.isLeap = function isLeap(year) { return year % 4 === 0; };"),
        ("leap.test.js", tests),
    ]);
    project.borrow_node_modules();
    let doubts = project.audit("leap-year", "weak")["doubts"].to_string();
    assert!(doubts.contains("jest`") && doubts.contains("4 of your 5 tests"), "{doubts}");
}

#[test]
#[ignore = "needs Jest"]
fn a_command_that_was_a_guess_is_named_if_it_fails() {
    let tests = "describe('years', () => it('leap', () => expect(require('./leap').isLeap(4)).toBe(true)));";
    let solution = "exports.isLeap = (it) => it % 4 === 0 && (it % 100 !== 0 || it % 400 === 0);";
    let project = Project::of(&[("leap.js", solution), ("leap.spec.js", &format!("{tests} ("))]);
    project.borrow_node_modules();
    let ran =
        project.bunkai(&["audit", "leap-year"]).refuses("so bunkai ran `npx --no-install jest`");
    assert_eq!(ran.stderr.matches("the tests did not run").count(), 1, "{ran:?}");
}

#[test]
#[ignore = "needs Node"]
fn a_script_that_finds_no_tests_is_told_where_they_are() {
    let tests =
        "require('node:test')('leaps', () => require('assert')(require('./leap').isLeap(1996)));";
    let project = Project::of(&[
        ("package.json", r#"{"scripts": {"test": "node --test"}}"#),
        ("leap.js", "exports.isLeap = function isLeap(year) { return year % 4 === 0; };"),
        ("leap-spec.js", tests),
    ]);
    assert_eq!(project.audit("leap-year", "weak")["tests"], 1);
}

#[test]
#[ignore = "needs Ruby"]
fn a_ruby_file_may_use_a_sibling_that_only_the_top_file_requires() {
    let rule = "module Years\n  class LeapRule\n    def fits?(n) = n % 4 == 0 && (n % 100 != 0 || n % 400 == 0)\n  end\nend";
    let year =
        "module Years\n  class Year\n    def self.leap?(n) = LeapRule.new.fits?(n)\n  end\nend";
    let project = Project::of(&[("year.rb", year), ("leap_rule.rb", rule)]);
    project.bunkai(&["check", "leap-year", "year.rb"]).exits(0);
}

#[test]
#[ignore = "needs a JDK"]
fn a_test_to_paste_suits_junit_4_and_java_8_where_no_tests_show_the_version() {
    let stub =
        "public class Game { public void roll(int pins) { } public Integer score() { return 0; } }";
    let checked = Project::of(&[("Game.java", stub)]).bunkai(&["check", "bowling", "Game.java"]);
    checked
        .exits(1)
        .prints("public void ")
        .prints("Game game = new Game();")
        .prints("(long) game.score()");
}

#[test]
#[ignore = "needs PHPUnit"]
fn a_command_that_runs_no_test_gives_way_to_its_equivalent() {
    let test = "<?php require 'leap.php';
        class LeapTest extends PHPUnit\\Framework\\TestCase {
            public function testLeap() { $this->assertTrue(isLeap(1996)); }
        }";
    let project = Project::of(&[
        ("phpunit.xml", "<phpunit/>"),
        ("leap.php", "<?php function isLeap(int $year) { return $year % 4 == 0; }"),
        ("LeapTest.php", test),
    ]);
    let report = project.audit("leap-year", "weak");
    assert!(report["doubts"][0].as_str().unwrap().contains("`phpunit .`"), "{report}");
    project.bunkai(&["audit", "leap-year", "--", "phpunit"]).refuses("the tests did not run");
}
