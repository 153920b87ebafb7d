//! The learner's work survives a kill, a full disk and a second bunkai.

use std::collections::BTreeSet;
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use serde_json::{Value, json};

use super::project::{Files, Project};
use crate::support::{BUNKAI, Ran, run};

fn save_new_work(project: &Project, round: u32) -> Files {
    for path in ["code.txt", "lib/a.txt", "lib/b.txt"] {
        project.write(path, format!("{path} of round {round}\n").repeat(100));
    }
    project.files()
}

/// Says whether the command had finished by then.
fn kill_after(delay: Duration, command: &mut Command) -> bool {
    let mut child = command.stdout(Stdio::null()).spawn().unwrap();
    let started = Instant::now();
    while started.elapsed() < delay && child.try_wait().unwrap().is_none() {
        thread::sleep(Duration::from_micros(100));
    }
    child.kill().unwrap();
    let code = child.wait().unwrap().code();
    assert!(matches!(code, None | Some(0)), "{command:?} exited with {code:?}");
    code.is_some()
}

#[test]
fn kill_9_at_any_moment_of_200_records_and_reverts_loses_nothing() {
    let project = Project::tested_by("true");
    let first = save_new_work(&project, 0);
    project.run(&["test"]).exits(0);
    let mut steps = vec![first.clone()];
    let mut random = ChaCha8Rng::seed_from_u64(1);
    // Each aim follows its command's running time, so most kills land among its last writes.
    let mut aims = [Duration::from_millis(10); 2];

    for round in 1..=200 {
        let work = save_new_work(&project, round);
        let is_revert = round % 2 == 0;
        let aim = &mut aims[usize::from(is_revert)];
        let delay = *aim * (40 + random.next_u32() % 70) / 100;
        let args: &[&str] = if is_revert { &["revert", "1"] } else { &["test"] };
        let finished = kill_after(delay, &mut project.command(args));
        *aim = aim.mul_f64(if finished { 0.8 } else { 1.07 });

        let is_recorded = project.step_count() > steps.len() as u64;
        let now = project.files();
        assert!(is_recorded || (!finished && now == work), "round {round} lost work");
        assert!(now.keys().eq(work.keys()), "round {round} left {:?}", now.keys());
        assert!(now.iter().all(|(path, text)| *text == work[path] || *text == first[path]));
        steps.extend(is_recorded.then_some(work));
    }

    assert_eq!(project.log()["damage"], json!([]));
    assert!((2..=200).contains(&steps.len()), "the kills were all early or all late");
    for (step, files) in (1..).zip(&steps) {
        assert_eq!(&project.recorded(step), files, "step {step}");
    }
    assert_eq!(project.step("more")["step"], steps.len() + 1);
    assert_eq!(project.path(".bunkai/drafts").read_dir().unwrap().count(), 0);
}

/// As on a disk that fills up, a write fails part of the way through any file over 512 bytes.
fn with_a_full_disk(project: &Project, args: &str) -> Ran {
    let script = format!("trap '' XFSZ; ulimit -f 1; exec \"$0\" {args}");
    run(Command::new("sh").args(["-c", &script, BUNKAI]).current_dir(project.path("")))
}

#[test]
fn a_full_disk_loses_no_step_and_no_file() {
    let project = Project::tested_by("true");
    let first = save_new_work(&project, 1);
    project.run(&["test"]).exits(0);
    let second = save_new_work(&project, 2);

    with_a_full_disk(&project, "test").refuses("this step is not recorded");
    with_a_full_disk(&project, "revert 1").refuses("cannot write");
    assert_eq!((project.step_count(), &project.files()), (1, &second));

    project.run(&["test"]).exits(0);
    with_a_full_disk(&project, "revert 1").refuses("nothing was changed");
    with_a_full_disk(&project, "export --bundle path.bunkai").refuses("cannot write");
    assert_eq!(project.files(), second);
    assert_eq!([project.recorded(1), project.recorded(2)], [first, second]);
    assert_eq!(project.log()["damage"], json!([]));
}

#[test]
fn a_start_that_fills_the_disk_can_be_tried_again() {
    let project = Project::empty();
    with_a_full_disk(&project, "start diamond . --lang python").refuses("cannot write");
    project.run(&["start", "diamond", ".", "--lang", "python"]).exits(0);
}

#[test]
fn several_bunkai_at_once_each_get_steps_of_their_own() {
    let project = Project::new();
    let take_steps = |who: u32| -> Vec<Value> {
        let note = |index| format!("{who}.{index}");
        (0..8)
            .map(|index| project.run(&["test", "--json", "--note", &note(index)]).json())
            .collect()
    };
    let taken: Vec<Value> = thread::scope(|scope| {
        let workers = [1, 2, 3].map(|who| scope.spawn(move || take_steps(who)));
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    let numbers: BTreeSet<u64> = taken.iter().map(|step| step["step"].as_u64().unwrap()).collect();
    assert_eq!(numbers, (1..=24).collect());
    for step in taken {
        assert_eq!(project.stored(step["step"].as_u64().unwrap())["note"], step["note"]);
    }
}

#[test]
fn two_reverts_at_once_take_turns() {
    let project = Project::tested_by("true");
    let steps = [1, 2].map(|round| {
        let work = save_new_work(&project, round);
        project.run(&["test"]).exits(0);
        work
    });
    let untested = save_new_work(&project, 3);
    thread::scope(|scope| {
        for step in ["1", "2"] {
            let project = &project;
            scope.spawn(move || project.run(&["revert", step]).exits(0));
        }
    });
    assert!(steps.contains(&project.files()));
    assert_eq!(project.recorded(3), untested);
}
