//! What only a live run can show: the guards, a missing toolchain, report files and daemons.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use super::project::Project;
use crate::support::{repository, run};

fn project(files: &[(&str, &str)], command: &str) -> Project {
    let project = Project::empty();
    for (path, text) in files {
        project.write(path, text);
        fs::set_permissions(project.path(path), Permissions::from_mode(0o755)).unwrap();
    }
    run(project.command(&["start", "--here", "--"]).args(command.split(' '))).exits(0);
    project
}

/// Its tests are run by a shell script that goes by the name of a real tool.
fn stand_in(tool: &str, script: &str) -> Project {
    project(&[(tool, &format!("#!/bin/sh\n{script}\n"))], &format!("./{tool} test"))
}

fn light(project: &Project) -> String {
    let step = project.run(&["test", "--json"]).json();
    format!("{}: {}", step["light"].as_str().unwrap(), step["summary"].as_str().unwrap())
}

#[test]
fn a_launcher_with_no_toolchain_is_an_error_and_no_step() {
    for (tool, script, said) in [
        ("cargo", "echo 'error: no default is configured'; exit 1", "no default is configured"),
        ("mvnw", "echo 'JAVA_HOME is not defined'; exit 1", "JAVA_HOME is not defined"),
        ("npm", "[ $1 = test ] || exit 0; echo 'jest: not found'; exit 127", "jest: not found"),
        ("python3", "[ $1 = test ] || exit 0; echo 'py: No module named x'; exit 1", "py: No"),
    ] {
        let project = stand_in(tool, script);
        project.run(&["test"]).refuses(&format!("`{tool}` could not start the tests: {said}"));
        assert_eq!(project.step_count(), 0);
    }
}

#[test]
fn a_launcher_that_works_may_fail_in_its_own_words() {
    assert!(light(&stand_in("npm", "[ $1 = --version ]")).starts_with("red"));
    assert!(light(&stand_in("go", "[ $1 = version ]")).starts_with("red"));
}

#[test]
fn a_script_of_ones_own_is_run_only_once() {
    let project = stand_in("check", "echo $1 >> ../calls; exit 1");
    assert!(light(&project).starts_with("red"));
    assert_eq!(project.read("../calls"), "test\n");
}

#[test]
fn gradle_is_read_by_the_reports_of_this_run() {
    let project = stand_in("gradlew", ". ../script");
    let after = |script: &str| {
        project.write("../script", script);
        light(&project)
    };
    let writing = |report: &str| {
        let report = repository("tests/fixtures/languages/reports").join(report);
        // A file's time can lag a little behind the clock.
        format!(
            "sleep 0.1; to=app/build/test-results/test; mkdir -p $to; cp '{}' $to/TEST-A.xml",
            report.display()
        )
    };
    assert_eq!(after(&writing("some-skipped.xml")), "green: 1 passed, 1 skipped");
    let all_skipped = "amber: every test was skipped (1 skipped)";
    assert_eq!(after(&writing("all-skipped.xml")), all_skipped);
    assert_eq!(after("echo '> Task :app:test UP-TO-DATE'"), all_skipped);
    assert!(after("echo '> Task :lib:test UP-TO-DATE'").starts_with("green: by the exit code"));
}

#[test]
#[cfg(target_os = "linux")]
fn only_gradles_daemon_outlives_a_run_and_only_one_that_ends_by_itself() {
    let start_both = "rm -f ../*.pid
        stay() { setsid sh -c 'echo $$ > ../$0.pid; while [ -e ../$0.pid ]; do sleep 0.1; done' $@ & }
        stay daemon org.gradle.launcher.daemon.bootstrap.GradleDaemon >/dev/null 2>&1
        stay stray >/dev/null 2>&1
        until [ -s ../daemon.pid -a -s ../stray.pid ]; do sleep 0.01; done";
    let survivors = |script: &str, limit: &str| {
        let project = stand_in("gradlew", script);
        project.run(&["test", "--timeout", limit]);
        ["daemon", "stray"].map(|name| {
            let pid = project.read(&format!("../{name}.pid"));
            // Unlike its status, a process's command line goes as soon as it dies.
            fs::read(format!("/proc/{}/cmdline", pid.trim())).is_ok_and(|line| !line.is_empty())
        })
    };
    assert_eq!(survivors(start_both, "60s"), [true, false]);
    assert_eq!(survivors(&format!("{start_both}; sleep 60"), "2s"), [false, false]);
}

fn node(tests: &str, command: &str) -> Project {
    let tests =
        format!("const {{ test }} = require('node:test');\ntest('a', () => {{}});\n{tests}");
    let package = r#"{"scripts": {"test": "node --test"}}"#;
    let files = [("a.test.js", &*tests), ("package.json", package), ("cli.js", "process.exit(3)")];
    project(&files, command)
}

#[test]
#[ignore = "needs Node.js"]
fn node_is_not_green_after_an_exit_however_it_is_started() {
    let exits = "test('b', () => new Promise(() => setTimeout(() => process.exit(0), 200)));";
    for command in ["npm test", "node --test --test-force-exit"] {
        assert_eq!(light(&node(exits, command)), "amber: the run ended early", "{command}");
    }
}

#[test]
#[ignore = "needs Node.js"]
fn node_is_not_green_when_a_suite_throws_or_a_file_is_empty() {
    let project = node("require('node:test').describe('B', () => misspelt());", "node --test");
    assert_eq!(light(&project), "red: 1 failed, 1 passed");
    project.write("a.test.js", "");
    project.write("a copy.test.js", "");
    assert_eq!(light(&project), "amber: no test ran");
}

#[test]
#[ignore = "needs Node.js"]
fn node_lets_a_stand_in_for_mocha_exit_but_not_its_tests() {
    let mocha = "#!/usr/bin/env node\nrequire('../../../test.js');\nprocess.exit(0);";
    let files = [
        ("node_modules/mocha/bin/run.js", mocha),
        ("check", "node_modules/mocha/bin/run.js"),
        ("test.js", ""),
    ];
    let project = project(&files, "sh check");
    assert!(light(&project).starts_with("green"));
    project.write("test.js", "process.exit(0);");
    assert_eq!(light(&project), "amber: the run ended early");
}

#[test]
#[ignore = "needs Python"]
fn python_is_green_with_a_pass_beside_skips() {
    let tests = "import unittest
class A(unittest.TestCase):
    def test_a(self): pass
    @unittest.skip('later')
    def test_b(self): pass
class B(unittest.TestCase):
    @classmethod
    def setUpClass(cls): raise unittest.SkipTest('later')
    def test_c(self): pass
";
    for command in ["python3 -m unittest", "python3 -m unittest -v"] {
        let project = project(&[("test_a.py", tests)], command);
        assert_eq!(light(&project), "green: 1 passed, 2 skipped", "{command}");
    }
}

#[test]
#[ignore = "needs Node.js"]
fn node_tests_may_have_children_that_exit() {
    let tests = "
        const { equal } = require('node:assert');
        const { once } = require('node:events');
        const { fork, spawnSync } = require('node:child_process');
        const { Worker } = require('node:worker_threads');
        test('fork', async () => equal((await once(fork('cli.js'), 'exit'))[0], 3));
        test('spawn', () => equal(spawnSync('node', ['cli.js']).status, 3));
        test('worker', async () => equal((await once(new Worker('./cli.js'), 'exit'))[0], 3));
        test('options', () => equal(process.env.NODE_OPTIONS, '--no-warnings'));";
    for command in ["node --test", "node --test --test-force-exit"] {
        let project = node(tests, command);
        run(project.command(&["test"]).env("NODE_OPTIONS", "--no-warnings"))
            .exits(0)
            .prints("5 passed");
    }
}

fn rspec(examples: &str) -> String {
    let spec = format!("describe 'kata' do\n  it('passes') {{}}\n  {examples}\nend\n");
    light(&project(&[("spec/kata_spec.rb", &spec)], "rspec --format documentation"))
}

#[test]
#[ignore = "needs RSpec"]
fn rspec_is_not_green_when_the_code_exits() {
    for exit in ["it('b') { exit }", "it('b') { abort }", "after(:all) { exit }"] {
        assert_eq!(rspec(exit), "amber: the run ended early", "{exit}");
    }
    assert!(rspec("it('b') { raise }; it('c') { exit }").starts_with("red: 1 failed"));
}

#[test]
#[ignore = "needs RSpec"]
fn an_example_may_expect_an_exit_or_fork_one() {
    let examples = "it('b') { expect { exit }.to raise_error(SystemExit) }
        it('c') { expect(Process.wait2(fork { exit 3 }).last.exitstatus).to eq 3 }";
    assert_eq!(rspec(examples), "green: 3 passed");
}

#[test]
fn a_program_that_a_script_cannot_find_is_amber() {
    let light = light(&stand_in("check", "no-such-runner"));
    assert_eq!(light, "amber: a program that the command needs was not found");
}

#[test]
#[ignore = "needs Python and Ruby"]
fn a_sudden_exit_behind_a_script_is_not_green() {
    let python =
        "import os, unittest\nclass T(unittest.TestCase):\n  def test_a(self): os._exit(0)";
    let ruby = "require 'minitest/autorun'\nexit!(0)";
    for (script, expected) in [
        ("python3 -m unittest", "amber"),
        ("ruby a_test.rb", "amber"),
        ("python3 -m unittest --help > /dev/null", "green"),
    ] {
        let project = stand_in("check", script);
        project.write("test_a.py", python);
        project.write("a_test.rb", ruby);
        assert!(light(&project).starts_with(expected), "{script}");
    }
}
