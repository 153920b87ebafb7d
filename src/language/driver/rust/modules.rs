//! The modules of a crate, from its root down.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::items::{Items, declarations, is_public};
use crate::syntax::{Edits, Node, Tree};

pub const OWN_MAIN: &str = "bunkai_own_main";
const DEEPEST_MODULE: usize = 8;

pub struct Module {
    /// The names of the modules that lead to it. The root has none.
    pub path: Vec<String>,
    /// Whether all of those are public.
    pub is_public: bool,
    pub file: PathBuf,
    /// The byte of `file` at which items can be added to it.
    pub end: usize,
    pub items: Items,
}

pub struct Crate<'a> {
    /// By their paths from the root's folder.
    files: &'a BTreeMap<PathBuf, String>,
    /// Each comes before those within it.
    pub modules: Vec<Module>,
    /// Every name that is followed by `::`, or follows `use` or `extern crate`.
    pub path_heads: Vec<String>,
    pub has_main: bool,
    edits: BTreeMap<PathBuf, Edits>,
}

impl<'a> Crate<'a> {
    pub fn read(files: &'a BTreeMap<PathBuf, String>, root: &Path) -> Self {
        let (modules, path_heads, edits) = Default::default();
        let mut read = Self { files, modules, path_heads, has_main: false, edits };
        read.add_file(root, &[], true);
        read
    }

    /// The text of each file that has modules, with `addition(number)` at the end of each.
    pub fn sources(&self, addition: impl Fn(usize) -> String) -> BTreeMap<&Path, String> {
        let mut edits = self.edits.clone();
        for (number, module) in self.modules.iter().enumerate() {
            edits.entry(module.file.clone()).or_default().insert(module.end, addition(number));
        }
        let edited = |(file, edits): (PathBuf, Edits)| {
            let (file, source) = self.files.get_key_value(&file)?;
            Some((file.as_path(), edits.applied_to(&format!("{source}\n"))))
        };
        edits.into_iter().filter_map(edited).collect()
    }

    fn add_file(&mut self, file: &Path, path: &[String], is_public: bool) {
        let Some(source) = self.files.get(file) else { return };
        let Some(tree) = Tree::parse("rust", source) else { return };
        self.note_path_heads(tree.root());
        // The last line may be a comment, so what is added goes on a line of its own.
        let (file, end) = (file.to_owned(), source.len() + 1);
        let module = Module { path: path.to_vec(), is_public, file, end, items: Items::default() };
        self.add(module, tree.root());
    }

    fn add(&mut self, module: Module, body: Node) {
        let (path, file, is_open) = (module.path.clone(), module.file.clone(), module.is_public);
        self.modules.push(Module { items: Items::of(body), ..module });
        for (item, attributes) in declarations(body) {
            if item.kind() == "inner_attribute_item" && item.text().contains("no_std") {
                self.edits.entry(file.clone()).or_default().blank(item);
            }
            let Some(name) = item.field("name") else { continue };
            if item.kind() == "function_item" && name.text() == "main" && path.is_empty() {
                self.edits.entry(file.clone()).or_default().replace(name.range(), OWN_MAIN);
                self.has_main = true;
            }
            if item.kind() != "mod_item" || path.len() >= DEEPEST_MODULE {
                continue;
            }
            let path = [&path[..], &[name.text().to_owned()]].concat();
            let is_public = is_open && is_public(item);
            match item.field("body") {
                Some(body) => {
                    let (file, end) = (file.clone(), body.range().end.saturating_sub(1));
                    self.add(Module { path, is_public, file, end, items: Items::default() }, body);
                }
                None if attributes.contains(&"path") => {}
                None => {
                    let folder: PathBuf =
                        path.iter().map(|it| it.trim_start_matches("r#")).collect();
                    for file in [folder.with_extension("rs"), folder.join("mod.rs")] {
                        if !self.modules.iter().any(|module| module.file == file) {
                            self.add_file(&file, &path, is_public);
                        }
                    }
                }
            }
        }
    }

    fn note_path_heads(&mut self, root: Node) {
        let mut earlier = ["", ""];
        for token in root.descendants().filter(|it| it.is_token()).map(Node::text) {
            if token == "::" || earlier[0] == "use" || earlier[0] == "crate" {
                self.path_heads.push(earlier[1].to_owned());
            }
            earlier = [earlier[1], token];
        }
    }
}
