//! `bunkai katas`, `bunkai kata new` and `bunkai kata check`

use std::path::{Path, PathBuf};

use serde_json::{Value, json};

use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::kata::{Flags, Folder, Kata};
use crate::problem::Problem;
use crate::system::new_files;
use crate::terminal::table::table;
use crate::terminal::{one_line, prose, style};
use crate::words::{count, list};

/// List the katas that bunkai can start and check
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai katas
  bunkai katas --json")]
pub struct Catalogue {
    #[command(flatten)]
    output: Output,
}

/// Write a kata of your own
#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  bunkai kata new my-kata
  bunkai kata check my-kata")]
pub enum Command {
    /// Make a small working kata to edit
    #[command(after_help = "Examples:
  bunkai kata new my-kata")]
    New {
        /// The folder to write it in, whose name becomes the kata's
        dir: PathBuf,
        #[command(flatten)]
        output: Output,
    },
    /// Look for mistakes in a kata that you wrote, before anyone tries it
    #[command(after_help = "Examples:
  bunkai kata check my-kata

It sees that kata.js fits the types in kata.toml, that the inputs can be repeated, and that each
fault gives wrong answers of its own.")]
    Check {
        /// A kata's folder, or a name that `bunkai katas` lists
        #[arg(default_value = ".")]
        dir: String,
        #[command(flatten)]
        output: Output,
    },
}

impl Catalogue {
    pub fn run(self) -> Result<Outcome, Problem> {
        let katas = Folder::catalogue().map(|folder| Ok((folder.manifest()?, folder.name)));
        let mut katas = katas.collect::<Result<Vec<_>, Problem>>()?;
        katas.retain(|(manifest, _)| !manifest.commands_only);
        let json = katas
            .iter()
            .map(|(it, name)| json!({ "name": name, "title": it.title, "summary": it.summary }));
        let rows = katas.iter().map(|(it, name)| vec![style::accent(name), it.title.clone()]);
        let next = "`bunkai start KATA --lang python` begins one, and `bunkai kata new DIR` makes your own.";
        self.output.show(
            || json!({ "katas": Value::from_iter(json) }),
            || format!("{}\n{next}\n", table(&[], &Vec::from_iter(rows))),
        )?;
        Ok(Outcome::Yes)
    }
}

impl Command {
    pub fn run(self) -> Result<Outcome, Problem> {
        match self {
            Self::New { dir, output } => new(&dir, output),
            Self::Check { dir, output } => check(&dir, output),
        }
    }
}

fn new(dir: &Path, output: Output) -> Result<Outcome, Problem> {
    let files = Folder::example().files;
    new_files::create(dir, &files, "name a new folder", || Ok(()))?;
    // A bare name that the catalogue has too would mean the bundled kata.
    let is_shadowed = dir.to_str().and_then(Folder::bundled).is_some();
    let path = if is_shadowed { Path::new(".").join(dir) } else { dir.to_owned() };
    let (folder, names) = (one_line(&path.display().to_string()), Vec::from_iter(files.keys()));
    let text = || {
        let word = shlex::try_quote(&folder).unwrap_or_default();
        let commands =
            [format!("kata check {word}"), format!("start {word} my-attempt --lang python")];
        let [check, start] = commands.map(|it| style::accent(format!("bunkai {it}")));
        format!(
            "Wrote {} in {folder}. Edit them, and then:\n  {check}\n  {start}\n",
            list(&names, "and")
        )
    };
    output.show(|| json!({ "folder": dir.display().to_string(), "files": names }), text)?;
    Ok(Outcome::Yes)
}

fn check(dir: &str, output: Output) -> Result<Outcome, Problem> {
    let kata = Kata::load(Folder::find(dir)?, &Flags::new())?;
    let vetting = kata.vet()?;
    let is_sound = vetting.problems.is_empty();
    let json = || {
        let mut json = json!(vetting);
        (json["kata"], json["ok"]) = (kata.name().into(), is_sound.into());
        json
    };
    let text = || {
        let (name, inputs) = (one_line(kata.name()), count(vetting.inputs, "input"));
        let problems = vetting.problems.iter().map(|it| prose(&format!("- {}", one_line(it))));
        match (is_sound, count(vetting.faults, "fault")) {
            (true, faults) => format!(
                "{}: bunkai tried {name} on {inputs}, and can diagnose its {faults}.\n",
                style::good("ok")
            ),
            (false, _) => {
                format!(
                    "{} {name}:\n{}",
                    style::bad("There is something to mend in"),
                    String::from_iter(problems)
                )
            }
        }
    };
    output.show(json, text)?;
    Ok(if is_sound { Outcome::Yes } else { Outcome::No })
}
