//! A step's files in a temporary folder, so that the learner can carry on editing their own.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::language::Language;
use crate::problem::Problem;
use crate::record::snapshot::Snapshot;
use crate::system::{atomic, files};

/// The libraries that the copy of a step is lent, since they are not recorded.
pub const LENT: &str = "node_modules";

pub struct Scratch(TempDir);

impl Scratch {
    /// `lender` is a folder whose libraries the copy may use. A file that cannot have its name here
    /// is left out, unless it is code.
    pub fn of(snapshot: &Snapshot, lender: Option<&Path>) -> Result<Self, Problem> {
        let folder = files::temporary_folder("check")?;
        for (path, file) in &snapshot.files {
            let place = path.under(folder.path());
            // The place is taken if the disk ignores case, and two names differ in nothing else.
            if !path.is_allowed_here() || place.exists() {
                if Language::of_file(path.as_str().as_ref()).is_none() {
                    continue;
                }
                return Err(Problem::new(format!(
                    "this computer cannot give a file the name {path}"
                )));
            }
            files::write(&place, file.body.bytes())?;
            let permitted =
                atomic::permissions(file.mode).map(|it| fs::set_permissions(&place, it));
            permitted.transpose().map_err(|error| Problem::io("write", &place, &error))?;
        }
        lender.inspect(|lender| lend_libraries(lender, folder.path()));
        Ok(Self(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// `text` without this folder's path, which is gone by the time that anyone reads it.
    pub fn left_out_of(&self, text: &str) -> String {
        let [inside, itself] =
            [&self.path().join(""), self.path()].map(|it| it.display().to_string());
        text.replace(&inside, "").replace(&itself, "the practice folder")
    }
}

/// Where no link can be made, the verdict says what is missing.
fn lend_libraries(folder: &Path, copy: &Path) {
    #[cfg(unix)]
    use std::os::unix::fs::symlink;
    #[cfg(windows)]
    use std::os::windows::fs::symlink_dir as symlink;

    if folder.join(LENT).is_dir() {
        symlink(folder.join(LENT), copy.join(LENT)).ok();
    }
}
