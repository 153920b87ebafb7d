//! `bunkai adapter`

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde_json::json;

use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::judge::{self, Check, Location, Options};
use crate::kata::Kata;
use crate::practice::starter;
use crate::problem::Problem;
use crate::system::new_files;
use crate::terminal::{plain, prose};

/// Write a small file that shows `check` how to call your code, if it cannot tell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai adapter potter
  bunkai adapter bowling src/main/java/Game.java

The file holds one function, with bunkai's best guess at a call to your code. Correct that call,
and run `bunkai check` again.")]
pub struct Args {
    /// A kata that `bunkai katas` lists, or the path of a kata's folder
    kata: String,
    /// The solution's file, or its project's folder
    #[arg(default_value = ".")]
    path: PathBuf,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let kata = Kata::find(&self.kata)?;
        let check = Check { kata: &kata, options: &Options::default(), progress: &|_| () };
        let guess = judge::guess(check, &Location::at(self.path))?;
        let (path, text) = starter::adapter(&kata, &guess)?;
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let help = "edit the adapter that is there, or delete it";
        new_files::create(&path.with_file_name(""), &BTreeMap::from([(name, text)]), help, || {
            Ok(())
        })?;
        let path = path.strip_prefix(".").unwrap_or(&path).display().to_string();
        let advice = format!(
            "Wrote {}. The call in it is a guess: make it call your solution, and check again. \
             From now on bunkai calls this file.",
            plain(&path)
        );
        self.output.show(|| json!({ "file": path }), || prose(&advice))?;
        Ok(Outcome::Yes)
    }
}
