//! `bunkai join`

use std::path::{Path, PathBuf};

use jiff::Timestamp;
use serde_json::json;

use crate::cli::Outcome;
use crate::cli::output::Output;
use crate::cli::practice::{language, next_commands, warn_of};
use crate::kata::{Flags, Folder, Kata};
use crate::practice::starter::{self, Beginning};
use crate::practice::{start, text as view};
use crate::problem::Problem;
use crate::record::{Settings, Store};
use crate::room::live::Name;
use crate::room::live::client::{Courier, Door, Ticket};

/// Join a facilitator's room, so that your steps show on the board
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai join LINK --name pair-1 --lang python    starts the room's kata in a new folder
  bunkai join LINK --name pair-1                  in a practice folder that you have")]
pub struct Args {
    /// The link that is on the board
    link: String,
    /// The folder to practise in [default: this practice folder, or else the kata's name]
    dir: Option<PathBuf>,
    /// What your pair is called on the board
    #[arg(long, value_name = "PAIR")]
    name: String,
    /// The language to start the room's kata in
    #[arg(long, value_name = "LANGUAGE")]
    lang: Option<String>,
    /// The test framework to start with [default: the language's usual one]
    #[arg(long, value_name = "NAME")]
    framework: Option<String>,
    #[command(flatten)]
    output: Output,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let name = Name::try_from(self.name.clone())?;
        let door = Door::at(&self.link)?;
        let folder = self.folder(door.kata.as_ref())?;
        let (store, ticket, install) = match Store::find(&folder) {
            Ok(store) => door.enter(name.clone(), &store).map(|ticket| (store, ticket, None))?,
            Err(_) => self.begin(&door, &name, &folder)?,
        };
        ticket.keep_in(&store)?;
        warn_of(&Courier::new(&store, &ticket).deliver()?.refusals);
        let (folder, kata) = (folder.display().to_string(), store.settings()?.kata);
        let headline = format!("Joined the room as {name}. `bunkai watch` sends it each step.");
        self.output.show(
            || json!({ "name": name, "folder": folder, "kata": kata, "install": install }),
            || view::started(&headline, &[], &next_commands(Some(&folder), install)),
        )?;
        Ok(Outcome::Yes)
    }

    fn folder(&self, kata: Option<&Folder>) -> Result<PathBuf, Problem> {
        let here = Path::new(".");
        let chosen = self.dir.clone().or(Store::is_around(here).then(|| here.to_owned()));
        // The kata's name comes from the room, and must not lead out of this folder.
        chosen.or_else(|| Some(Path::new(&kata?.name).file_name()?.into())).ok_or_else(no_kata)
    }

    /// The seat is taken once nothing else can go wrong but the disk.
    fn begin(
        &self,
        door: &Door,
        name: &Name,
        folder: &Path,
    ) -> Result<(Store, Ticket, Option<&'static str>), Problem> {
        let kata = Kata::load(door.kata.clone().ok_or_else(no_kata)?, &Flags::new())?;
        let language = language(self.lang.as_deref())?;
        let framework = language.framework(self.framework.as_deref())?;
        let files = starter::files(&kata, language, framework, Beginning::Stub)?;
        if let Some(taken) = files.keys().map(|it| folder.join(it)).find(|it| it.exists()) {
            return Err(Problem::new(format!("{} is already there", taken.display()))
                .help("name a new folder after the link"));
        }
        let mut settings = Settings::new(Timestamp::now());
        settings.set_kata(&kata.folder);
        settings.language = Some(language.name().to_owned());
        settings.framework = self.framework.as_ref().map(|_| framework.name().to_owned());
        let store = Store::at(folder)?;
        let ticket = door.enter(name.clone(), &store)?;
        start::with_starter(&store, &settings, &files)?;
        Ok((store, ticket, framework.installation.as_ref().map(|it| it.command.as_str())))
    }
}

fn no_kata() -> Problem {
    Problem::new("the facilitator chose no kata for this room")
        .help("begin one with `bunkai start`, and join from inside its folder")
}
