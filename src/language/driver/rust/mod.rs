//! Builds a copy of a Rust solution, with the driver as one of its modules.

pub mod entries;

use std::path::Path;

use toml::{Table, Value};

use super::workshop::Workshop;
use super::{fill, found, replaced, without_comments};
use crate::problem::Problem;
use entries::Entry;

const DEEPEST_MODULE: usize = 4;
const OWN_MAIN: &str = "bunkai_own_main";

pub fn build(workshop: &Workshop) -> Result<(), Problem> {
    let code = without_comments(&workshop.source);
    if found(r"\bmod\s+(\w+)\s*;", &code).is_some() {
        for (path, source) in workshop.neighbours(workshop.home(), DEEPEST_MODULE) {
            workshop.write(Path::new("src").join(path), &source)?;
        }
    }
    let package = Package::around(workshop.home(), &code);
    let mut entries = entries::in_code(&code);
    build_with(workshop, &package, &entries).or_else(|problem| {
        // Entries are read from the text, so the fault may lie in one of the harder ones.
        let all = entries.len();
        entries.retain(Entry::is_plain);
        if entries.len() == all { Err(problem) } else { build_with(workshop, &package, &entries) }
    })
}

fn build_with(workshop: &Workshop, package: &Package, entries: &[Entry]) -> Result<(), Problem> {
    let root = format!("src/{}", workshop.file_name());
    let source = replaced(r"(?m)^(pub )?fn main\(", &workshop.source, format!("fn {OWN_MAIN}("));
    let script = if source.contains(OWN_MAIN) { format!("{OWN_MAIN}()") } else { "()".into() };
    let rows: Vec<String> = entries.iter().map(Entry::as_rust).collect();
    let template = workshop.language.file("driver/main.rs.in").unwrap_or_default();
    let main = fill(template, &[("entries", &rows.join(", ")), ("script", &script)]);
    workshop.write(&root, &(source + &main))?;

    // Optimised for the large baskets, but with the overflow checks that `cargo test` has.
    let flags = ["--cap-lints=allow", "-Copt-level=2", "-Cdebug-assertions=on", "-Cdebuginfo=0"];
    if package.dependencies.is_empty() {
        let rustc = ["rustc", &root, "--crate-name=solution", "--edition", &package.edition];
        return workshop.build(&[&rustc[..], &flags, &["-o", "{program}"]].concat());
    }
    workshop.write("Cargo.toml", &package.manifest(&root))?;
    let cargo = ["cargo", "rustc", "--quiet", "--bin=solution", "--target-dir=target", "--"];
    workshop.build(&[&cargo[..], &flags].concat())?;
    workshop.adopt("target/debug/solution")
}

/// What the solution's own `Cargo.toml` says, if it has one.
struct Package {
    edition: String,
    /// Only those that the solution names.
    dependencies: Table,
}

impl Package {
    fn around(home: &Path, code: &str) -> Self {
        let read = |folder: &Path| std::fs::read_to_string(folder.join("Cargo.toml")).ok();
        let manifest = home.ancestors().take(3).find_map(read).and_then(|text| text.parse().ok());
        let manifest: Table = manifest.unwrap_or_default();
        let edition = match manifest.get("package").map(|package| package.get("edition")) {
            Some(Some(Value::String(edition))) => edition,
            Some(None) => "2015",
            _ => "2021",
        };
        let listed = manifest.get("dependencies").and_then(Value::as_table);
        let mut dependencies = listed.cloned().unwrap_or_default();
        dependencies.retain(|name, _| {
            let name = regex::escape(&name.replace('-', "_"));
            found(&format!(r"(\b{name}::|crate {name}\b)"), code).is_some()
        });
        Self { edition: edition.to_owned(), dependencies }
    }

    fn manifest(&self, root: &str) -> String {
        let (edition, dependencies) = (self.edition.as_str(), self.dependencies.clone());
        let manifest = toml::toml! {
            package = { name = "solution", version = "0.0.0", edition = edition }
            bin = [{ name = "solution", path = root }]
            dependencies = dependencies
            workspace = {}
        };
        manifest.to_string()
    }
}
