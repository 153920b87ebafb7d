//! Records that earlier releases wrote. These files are never to be changed.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use serde_json::json;

use super::project::{Project, column};
use crate::support::{bunkai, repository, run};

const FOLDER: &str = "tests/fixtures/practice/format-1";
const BUNDLE: &str = "tests/fixtures/practice/format-1.bunkai";

#[test]
fn a_folder_and_a_bundle_of_format_1_open() {
    for fixture in [FOLDER, BUNDLE] {
        let log = bunkai(["log", fixture, "--verdicts", "--json"]).exits(0).json();
        assert_eq!([&log["name"], &log["kata"]], ["format-1", "diamond"]);
        assert_eq!(log["damage"], json!([]));
        let expected = [
            ("light", json!(["green", "red", null])),
            ("note", json!(["Fake it", null, null])),
            ("verdict", json!(["wrong", null, null])),
            ("prediction", json!([null, "green", null])),
            ("driver", json!([null, "pair-1", null])),
            ("reverted_to", json!([null, 1, 1])),
        ];
        for (field, values) in expected {
            assert_eq!(column(&log["steps"], field), values, "{field} in {fixture}");
        }
        assert_eq!(log["steps"][0]["time"], "2026-12-25T09:43:48.217118477Z");
        assert_eq!(log["steps"][0]["skipped"], json!({ "link": "link" }));
    }
}

#[test]
fn a_record_of_format_1_can_be_carried_on() {
    let project = Project::empty();
    run(Command::new("cp").arg("-R").arg(repository(FOLDER).join(".bunkai")).arg(project.path("")))
        .exits(0);
    project.run(&["revert", "2"]).exits(0);
    assert_eq!(project.read("answer.txt"), "B\r\n");
    assert_eq!(fs::read(project.path("logo.bin")).unwrap(), [0xff, 0, 1]);
    assert_eq!(fs::metadata(project.path("logo.bin")).unwrap().permissions().mode() & 0o777, 0o755);
    assert_eq!(project.run(&["test", "--json"]).exits(1).json()["step"], 5);
}

#[test]
fn a_bundle_survives_being_saved_on_windows() {
    let project = Project::empty();
    let text = fs::read_to_string(repository(BUNDLE)).unwrap().replace('\n', "\r\n\r\n");
    project.write(
        "b",
        Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes)),
    );
    assert_eq!(
        project.run(&["log", "b", "--json"]).json(),
        bunkai(["log", BUNDLE, "--json"]).json()
    );
}
