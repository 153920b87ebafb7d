//! What the solution's own `Cargo.toml` says, if it has one.

use std::path::Path;

use toml::{Table, Value};

/// An empty file. Without it, Cargo would build a `src/lib.rs` a second time, as a library.
pub const NO_LIBRARY: &str = "nothing.rs";
const FOLDERS_SEARCHED: usize = 4;

pub struct Package {
    pub edition: String,
    /// Only those that the solution names.
    pub dependencies: Table,
}

impl Package {
    pub fn around(home: &Path, crates_named: &[String]) -> Self {
        let read = |folder: &Path| std::fs::read_to_string(folder.join("Cargo.toml")).ok();
        let text = home.ancestors().take(FOLDERS_SEARCHED).find_map(read);
        let manifest: Table = text.and_then(|text| text.parse().ok()).unwrap_or_default();
        let edition = match manifest.get("package").map(|package| package.get("edition")) {
            Some(Some(Value::String(edition))) => edition,
            Some(None) => "2015",
            _ => "2021",
        };
        let listed = manifest.get("dependencies").and_then(Value::as_table);
        let mut dependencies = listed.cloned().unwrap_or_default();
        dependencies.retain(|name, _| crates_named.contains(&name.replace('-', "_")));
        Self { edition: edition.to_owned(), dependencies }
    }

    pub fn manifest(&self, root: &str) -> String {
        let (edition, dependencies) = (self.edition.as_str(), self.dependencies.clone());
        let manifest = toml::toml! {
            package = { name = "solution", version = "0.0.0", edition = edition }
            bin = [{ name = "solution", path = root }]
            lib = { name = "nothing", path = NO_LIBRARY }
            dependencies = dependencies
            workspace = {}
        };
        manifest.to_string()
    }
}
