//! A build file that is lent to a project's copy, from its language's `audit/build.jinja`.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::manifest::LastResort;
use crate::language::{Language, SourceFile};
use crate::problem::Problem;
use crate::system::files;
use crate::system::text::Source;
use crate::words::count;

/// In bytes.
const LARGEST_TEST: u64 = 1 << 20;

/// Its paths are from the folder in which the tests run.
#[derive(Clone)]
pub struct Loan {
    build_file: PathBuf,
    text: String,
    left_out: Vec<PathBuf>,
}

impl Loan {
    /// `None` if the project in `folder` needs none, and an error if the template gives up on it.
    pub fn of(
        last: &LastResort,
        language: &Language,
        folder: &Path,
        sources: &[SourceFile],
    ) -> Result<Option<Self>, Problem> {
        let lacking = last.build_file.clone().filter(|it| !folder.join(it).exists());
        let Some(build_file) = lacking else { return Ok(None) };
        let is_beyond_it =
            |it: &&SourceFile| last.leaves_out.iter().any(|text| it.text.contains(text));
        let (left_out, kept): (Vec<_>, Vec<_>) = sources.iter().partition(is_beyond_it);
        let own = sources.iter().filter(|it| it.language.name() == language.name());
        let modules = Vec::from_iter(own.map(SourceFile::module));
        let names_a_module = |path: &Path| {
            let file = Source::read(path, LARGEST_TEST);
            file.is_ok_and(|it| modules.iter().any(|module| it.text().contains(module)))
        };
        let project = json!({
            "code": String::from_iter(kept.iter().map(|it| &*it.text)),
            "extensions": extensions_in(folder, |_| true),
            "extensions_of_users": extensions_in(folder, names_a_module),
        });
        let text = language.render("audit/build.jinja", project)?;
        let left_out = left_out.iter().map(|it| it.path.clone()).collect();
        Ok(Some(Self { build_file, text, left_out }))
    }

    pub fn put_into(&self, folder: &Path) -> Result<(), Problem> {
        for file in self.left_out.iter().map(|it| folder.join(it)) {
            fs::remove_file(&file).map_err(|error| Problem::io("remove", &file, &error))?;
        }
        files::write(&folder.join(&self.build_file), &self.text)
    }

    /// To follow the word "bunkai".
    pub fn in_words(&self) -> String {
        match self.left_out.len() {
            0 => "lent it a build file".to_owned(),
            files => format!(
                "lent it a build file, and left out {} that it cannot build",
                count(files, "file")
            ),
        }
    }
}

fn extensions_in(folder: &Path, counts: impl Fn(&Path) -> bool) -> BTreeSet<String> {
    let files = ignore::Walk::new(folder).flatten().filter(|it| counts(it.path()));
    files.filter_map(|it| Some(it.path().extension()?.to_str()?.to_owned())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lent_build_has_the_libraries_that_the_code_names_and_leaves_out_no_language() {
        for (name, extension) in [("java", "java"), ("kotlin", "kt")] {
            let render = |extensions: &[&str]| {
                let project =
                    json!({ "code": "import org.assertj.A", "extensions_of_users": extensions });
                Language::named(name).unwrap().render("audit/build.jinja", project)
            };
            let pom = render(&[extension, "md"]).unwrap();
            roxmltree::Document::parse(&pom).unwrap();
            assert!(pom.contains("assertj-core") && !pom.contains("mockito"), "{pom}");
            assert_eq!(pom.contains("kotlin-maven-plugin"), name == "kotlin");
            assert!(render(&[extension, "groovy"]).is_err());
        }
    }
}
