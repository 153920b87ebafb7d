//! Runs RefactoringMiner on the same files, and puts its names into ours.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use bunkai::refactoring::Kind;

use crate::commits::Commit;

const HERE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/refactoring");

/// Parts of its names, and what we call those refactorings. Where in doubt, it gets the credit.
const KINDS: [(Kind, &[&str]); 12] = [
    (Kind::Rename, &["RENAME"]),
    (Kind::ExtractClass, &["EXTRACT_CLASS", "EXTRACT_SU", "EXTRACT_INTERFACE", "SPLIT_CLASS"]),
    (Kind::ExtractFunction, &["EXTRACT_OPERATION", "EXTRACT_AND_MOVE", "SPLIT_OPERATION"]),
    (Kind::InlineFunction, &["INLINE_OPERATION", "MERGE_OPERATION"]),
    (Kind::ExtractVariable, &["EXTRACT_VARIABLE"]),
    (Kind::InlineVariable, &["INLINE_VARIABLE", "INLINE_ATTRIBUTE"]),
    (Kind::ExtractConstant, &["EXTRACT_ATTRIBUTE", "REPLACE_VARIABLE_WITH_ATTRIBUTE"]),
    (Kind::Move, &[" MOVE_", "_AND_MOVE", "PULL_UP", "PUSH_DOWN", "EXTRACT_CLASS"]),
    (Kind::ChangeSignature, &["_PARAMETER ", "PARAMETERIZE_", "CHANGE_PARAMETER_TYPE"]),
    (Kind::InvertIf, &["INVERT_CONDITION"]),
    (Kind::MergeIf, &["MERGE_CONDITIONAL"]),
    (Kind::GuardClause, &["INVERT_CONDITION", "SPLIT_CONDITIONAL"]),
];

/// For each commit, the kinds that it finds and the time that it takes.
pub fn run(commits: &[&Commit]) -> Result<Vec<(Vec<Kind>, Duration)>, String> {
    let scratch = tempfile::tempdir().unwrap();
    for (number, commit) in commits.iter().enumerate() {
        for (side, files) in [("before", &commit.before), ("after", &commit.after)] {
            let folder = scratch.path().join(format!("{number}/{side}"));
            fs::create_dir_all(&folder).unwrap();
            for (path, text) in files.iter().filter(|(path, _)| path.ends_with(".java")) {
                fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
                fs::write(folder.join(path), text).unwrap();
            }
        }
    }
    let jars = scratch.path().join("jars");
    let into = format!("-Dmdep.outputFile={}", jars.display());
    output(Command::new("mvn").args(["-q", "-B", "dependency:build-classpath", &into]))?;
    let home = std::env::var_os("JAVA_HOME");
    let java = home.map_or_else(|| PathBuf::from("java"), |it| Path::new(&it).join("bin/java"));
    let jars = fs::read_to_string(jars).unwrap();
    let lines = output(
        Command::new(java)
            .args(["-cp", &jars, "Peer.java", &commits.len().to_string()])
            .arg(scratch.path()),
    )?;
    Ok(lines.lines().filter_map(|line| line.strip_prefix("found ")).map(result).collect())
}

/// A line has nanoseconds, and then names with a blank on each side.
fn result(line: &str) -> (Vec<Kind>, Duration) {
    let found = KINDS.iter().filter(|(_, names)| names.iter().any(|name| line.contains(name)));
    let nanoseconds = line.split(' ').next().unwrap().parse().unwrap();
    (found.map(|it| it.0).collect(), Duration::from_nanos(nanoseconds))
}

fn output(command: &mut Command) -> Result<String, String> {
    let output = command.current_dir(HERE).output().map_err(|why| why.to_string())?;
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    if output.status.success() {
        Ok(text(&output.stdout))
    } else {
        Err(text(&output.stdout) + &text(&output.stderr))
    }
}
