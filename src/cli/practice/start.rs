//! `bunkai start`

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueEnum;
use jiff::Timestamp;
use serde_json::json;

use crate::cli::output::Output;
use crate::cli::{Outcome, duration, reveal};
use crate::judge::Reveal;
use crate::kata::Kata;
use crate::language::{Framework, Language, TestCommand};
use crate::practice::starter::{self, Beginning};
use crate::practice::text as view;
use crate::practice::{checkable, start};
use crate::problem::Problem;
use crate::record::{Settings, Store};
use crate::terminal;
use crate::words::list;

/// Begin a kata in a new folder, or record a project that you already have
#[derive(clap::Args)]
#[command(
    override_usage = "bunkai start [OPTIONS] <KATA> [DIR] --lang <LANGUAGE>
       bunkai start [OPTIONS] --here [-- <COMMAND>...]",
    after_help = "Examples:
  bunkai start leap-year --lang python
  bunkai start diamond my-diamond --lang java
  bunkai start diamond --lang ruby --from shameless
  bunkai start gilded-rose --lang java --from legacy
  bunkai start potter --lang python --framework pytest
  bunkai start --here -- npm test
  bunkai start --here --kata potter --check 'runghc Main.hs' -- cabal test"
)]
pub struct Args {
    /// A kata that `bunkai katas` lists, or the path of a kata's folder
    #[arg(value_name = "KATA", required_unless_present = "here")]
    starter: Option<String>,
    /// The folder to make [default: the kata's name]
    dir: Option<PathBuf>,
    #[arg(long, value_name = "LANGUAGE", help = format!("The language to write in: {}", language_names()))]
    lang: Option<String>,
    #[arg(long, value_name = "NAME", help = framework_help())]
    framework: Option<String>,
    /// Where in the kata to begin
    #[arg(long, value_name = "POINT")]
    from: Option<Point>,
    /// Record the project that is already in this folder; its test command may follow `--`
    #[arg(long, conflicts_with_all = ["starter", "lang", "framework", "from"])]
    here: bool,
    /// With --here: the kata to check each green step against
    #[arg(long, requires = "check", conflicts_with = "starter")]
    kata: Option<String>,
    /// With --kata: the solution's file, or a command that runs it, as for `bunkai check`
    #[arg(long, value_name = "CMD", requires = "kata", conflicts_with = "starter")]
    check: Option<String>,
    /// With --check: the command reads and answers lines of JSON, as for `bunkai check --lines`
    #[arg(long, requires = "check", conflicts_with = "starter")]
    lines: bool,
    /// The most help that `check` and `audit` may give in this folder [default: cure]
    #[arg(long, value_name = "LEVEL", value_parser = reveal::rung())]
    reveal: Option<Reveal>,
    /// The time limit of a test run, such as 30s [default: depends on the language]
    #[arg(long, value_name = "TIME", value_parser = duration::seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    output: Output,
    /// With --here: the command that runs the tests
    #[arg(last = true, conflicts_with = "starter")]
    command: Vec<String>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Point {
    /// With an empty function and one failing test
    Stub,
    /// For diamond: with A, B and C hard-coded and tested, so that only the refactoring is left
    Shameless,
    /// For gilded-rose: with code that works, but is tangled and has no tests
    Legacy,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let mut settings = Settings::new(Timestamp::now());
        settings.timeout_millis = self.timeout.and_then(|time| time.as_millis().try_into().ok());
        settings.reveal = self.reveal;
        match &self.starter {
            Some(kata) => self.start_kata(kata, settings)?,
            None => self.start_here(settings)?,
        }
        Ok(Outcome::Yes)
    }

    fn start_kata(&self, kata: &str, mut settings: Settings) -> Result<(), Problem> {
        let found = Kata::find(kata)?;
        settings.set_kata(&found.folder);
        let kata = found.name();
        let language = language(self.lang.as_deref())?;
        let framework = language.framework(self.framework.as_deref())?;
        let beginning = match self.from {
            None | Some(Point::Stub) => Beginning::Stub,
            Some(Point::Shameless) => Beginning::Shameless,
            Some(Point::Legacy) => Beginning::Legacy,
        };
        let files = starter::files(&found, language, framework, beginning)?;
        // The usual place may be the kata's own folder, where the answer lies.
        let holds_a_kata = |folder: &Path| folder.join("kata.toml").exists();
        let usual =
            if holds_a_kata(Path::new(kata)) { format!("{kata}-practice") } else { kata.into() };
        let folder = self.dir.as_deref().unwrap_or(Path::new(&usual));
        if holds_a_kata(folder) {
            return Err(Problem::new(format!("{} holds the kata itself", folder.display()))
                .help("name another folder to practise in, after the kata"));
        }
        settings.language = Some(language.name().to_owned());
        settings.framework = self.framework.as_ref().map(|_| framework.name().to_owned());
        start::with_starter(&Store::at(folder)?, &settings, &files)?;

        let (folder, files) = (folder.display().to_string(), Vec::from_iter(files.keys()));
        let headline = format!("Started {kata} in {}, in {folder}:", language.title());
        let install = framework.installation.as_ref().map(|it| it.command.as_str());
        self.output.show(
            || {
                json!({
                    "folder": folder, "kata": kata, "language": language.name(), "files": files,
                    "framework": Some(framework.name()).filter(|name| !name.is_empty()),
                    "install": install,
                })
            },
            || view::started(&headline, &files, &next_commands(Some(&folder), install)),
        )?;
        if let Err(Problem { cause, help, .. }) = TestCommand::of_starter(language, framework) {
            terminal::warn(&format!("{cause}; {}", help.unwrap_or_default()));
        }
        Ok(())
    }

    fn start_here(&self, mut settings: Settings) -> Result<(), Problem> {
        let store = Store::at(Path::new("."))?;
        let command =
            if self.command.is_empty() { usual_command(&store)? } else { self.command.clone() };
        TestCommand::own(&command, store.folder())?;
        settings.command = command.clone();
        if let Some(kata) = &self.kata {
            settings.set_kata(&Kata::find(kata)?.folder);
        }
        let kata = settings.kata.clone();
        settings.check = self.check.as_deref().map(words).transpose()?.unwrap_or_default();
        settings.check = inside(store.folder(), settings.check);
        settings.lines = self.lines;
        checkable::vet(&settings.check, self.lines, store.folder())?;
        let state =
            if store.exists() { "Your steps are kept" } else { "bunkai now records this folder" };
        start::here(&store, settings)?;

        let headline = format!("{state}, and the tests are run with: {}", command.join(" "));
        let mut next = next_commands(None, None);
        if self.command.is_empty() {
            next.push((
                "bunkai start --here -- COMMAND".into(),
                "if another command runs the tests",
            ));
        }
        let folder = store.folder().display().to_string();
        self.output.show(
            || json!({ "folder": folder, "kata": kata, "command": command }),
            || view::started(&headline, &[], &next),
        )
    }
}

pub fn language(name: Option<&str>) -> Result<&'static Language, Problem> {
    let missing = || {
        Problem::new("a new kata needs a language to be written in")
            .help(format!("add `--lang` with {}", language_names()))
    };
    Language::named(name.ok_or_else(missing)?)
}

/// The record's own command, or else the one that the project's files suggest.
fn usual_command(store: &Store) -> Result<Vec<String>, Problem> {
    let earlier = store.read_settings().ok().and_then(Result::ok).map(|it| it.command);
    if let Some(command) = earlier.filter(|command| !command.is_empty()) {
        return Ok(command);
    }
    match Language::proposals_for(store.folder()).as_slice() {
        [command] => Ok(command.clone()),
        [] => Err(Problem::new("the files in this folder do not show how its tests are run")
            .help("put the command after `--`, as `bunkai start --here -- COMMAND`")),
        several => {
            let line = |words: &Vec<String>| {
                let command = shlex::try_join(words.iter().map(String::as_str));
                format!("`bunkai start --here -- {}`", command.unwrap_or_default())
            };
            Err(Problem::new("this folder's tests could be run in more than one way")
                .help(format!("choose {}", list(several.iter().map(line), "or"))))
        }
    }
}

fn language_names() -> String {
    list(Language::all().iter().map(Language::name), "or")
}

fn framework_help() -> String {
    let others = Language::all().iter().flat_map(|language| language.starter_frameworks().skip(1));
    let names = BTreeSet::from_iter(others.map(Framework::name));
    format!("The test framework, such as {} [default: the language's usual one]", list(names, "or"))
}

/// Splits a command as a shell would. A file's name is one word, whatever is in it.
fn words(command: &str) -> Result<Vec<String>, Problem> {
    let command = if cfg!(windows) { command.replace('\\', "/") } else { command.to_owned() };
    if Path::new(&command).is_file() {
        return Ok(vec![command]);
    }
    shlex::split(&command).filter(|words| !words.is_empty()).ok_or_else(|| {
        Problem::new(format!("`--check {command}` is empty, or leaves a quote open"))
            .help("give the solution's file, or a command such as `--check 'python3 main.py'`")
    })
}

/// Each step is judged in a copy, which an absolute path into the folder would bypass.
fn inside(folder: &Path, words: Vec<String>) -> Vec<String> {
    let relative = |word: String| match Path::new(&word).strip_prefix(folder) {
        Ok(inside) => Path::new(".").join(inside).display().to_string(),
        Err(_) => word,
    };
    words.into_iter().map(relative).collect()
}

pub fn next_commands(folder: Option<&str>, install: Option<&str>) -> Vec<(String, &'static str)> {
    let folder = folder.filter(|&folder| folder != ".").and_then(|it| shlex::try_quote(it).ok());
    let change_folder =
        folder.map(|folder| (format!("cd {folder}"), "README.md there describes the task"));
    let install = install.map(|it| (it.to_owned(), "fetches the test framework, once"));
    let practise = [
        ("bunkai watch".to_owned(), "runs the tests on every save, and records each step"),
        ("bunkai review".to_owned(), "afterwards, shows the steps that you took"),
    ];
    change_folder.into_iter().chain(install).chain(practise).collect()
}
