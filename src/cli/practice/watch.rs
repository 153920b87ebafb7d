//! `bunkai watch`

use std::time::Duration;

use serde_json::json;

use super::{json, store_here, warn_of};
use crate::cli::output::Output;
use crate::cli::{Outcome, duration};
use crate::practice::revert::Scope;
use crate::practice::tester::Tester;
use crate::practice::text::{Keyboard, Screen, described};
use crate::practice::verdicts::Checker;
use crate::practice::watch::{Audience, Modes, Notice, Status, Watch};
use crate::problem::Problem;
use crate::record::Store;
use crate::room::live::client::{Courier, Ticket};
use crate::system::interrupt;
use crate::terminal;

/// Run the tests on every save, and record each step
#[derive(clap::Args)]
#[command(after_help = "Keys:
  r or Enter  run the tests now
  p           say which light you expect, and then run them
  c           check whether the last green step is right; press it again for more help
  t           audit that step's tests: would they notice a wrong solution?
  q           quit

Examples:
  bunkai watch
  bunkai watch --tcr
  bunkai watch --baby-steps 2m --predict
  bunkai watch --rotate 5m --people A,B")]
pub struct Args {
    /// Use this if your saves go unnoticed, as they may on a shared drive or under WSL
    #[arg(long)]
    poll: bool,
    /// The time limit of a test run, such as 30s
    #[arg(long, value_name = "TIME", value_parser = duration::seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    output: Output,
    /// Test && commit || revert: run the tests on a key, and undo your change unless they pass
    #[arg(long, help_heading = DOJO)]
    tcr: bool,
    /// With --tcr: revert the test files too
    #[arg(long, requires = "tcr", help_heading = DOJO)]
    revert_tests: bool,
    /// Undo your change unless the tests pass again within this time, such as 2m
    #[arg(long, value_name = "TIME", value_parser = duration::with_unit, help_heading = DOJO)]
    baby_steps: Option<Duration>,
    /// Say when to pass the keyboard on, after this time, such as 5m
    #[arg(long, value_name = "TIME", value_parser = duration::with_unit, help_heading = DOJO)]
    rotate: Option<Duration>,
    /// With --rotate: whose turns they are, in order
    #[arg(long, value_name = "A,B", value_delimiter = ',', requires = "rotate", help_heading = DOJO)]
    people: Vec<String>,
    /// Ask before each run which light you expect
    #[arg(long, help_heading = DOJO)]
    predict: bool,
}

const DOJO: &str = "Dojo modes";

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let store = store_here()?;
        let settings = store.settings()?;
        let tester = Tester::new(&store, &settings, self.timeout)?;
        let ticket = Ticket::of(&store)?;
        let screen = if self.output.json { Screen::aside() } else { screen(&store)? };
        let keyboard = Keyboard::open(screen.is_live());
        let audience: Box<dyn Audience> =
            if self.output.json { Box::new(JsonLines(screen)) } else { Box::new(screen) };
        let watch = Watch::new(tester, Checker::new(&store, &settings), self.modes(), audience);
        keyboard.send_to(watch.sender());
        match ticket {
            None => watch.run(self.poll),
            Some(ticket) => match Courier::new(&store, &ticket)
                .during(watch.sender(), || watch.run(self.poll))
            {
                Ok(news) => warn_of(&news.refusals),
                Err(problem) => warn_of(&[format!(
                    "{problem}; the next `bunkai watch` sends the remaining steps"
                )]),
            },
        }
        Ok(if interrupt::requested() { Outcome::Interrupted } else { Outcome::Yes })
    }

    fn modes(&self) -> Modes {
        let scope = if self.revert_tests { Scope::Everything } else { Scope::KeepTests };
        let people = self.people.iter().map(|name| name.trim()).filter(|name| !name.is_empty());
        Modes {
            tcr: self.tcr.then_some(scope),
            baby_steps: self.baby_steps,
            rotate: self.rotate,
            people: people.map(str::to_owned).collect(),
            predict: self.predict,
        }
    }
}

fn screen(store: &Store) -> Result<Screen, Problem> {
    let latest: Vec<_> =
        store.reader()?.rev().take(Screen::LIGHTS).map(|step| step.light()).collect();
    Ok(Screen::new(latest.into_iter().rev()))
}

/// A line of JSON for each result. Messages go to the screen, as they otherwise would.
struct JsonLines(Screen);

impl Audience for JsonLines {
    fn notice(&mut self, notice: Notice) {
        let line = match notice {
            Notice::Tested(tested) => json::tested(&tested.step),
            Notice::Reverted(reverted) => json::reverted(reverted),
            Notice::Judged(step, verdict) => json::verdict(step, verdict),
            Notice::Audited(audited) => json!(audited),
            Notice::Turn { driver, next } => json!({ "turn": driver, "next": next }),
            // `log --json` has the same as data.
            Notice::Described(step, stride) => {
                return described(step, stride).lines().for_each(terminal::message);
            }
            message => return self.0.notice(message),
        };
        self.0.print_data(format!("{line}\n").as_bytes());
    }

    fn status(&mut self, status: &Status) {
        self.0.status(status);
    }

    fn is_gone(&self) -> bool {
        self.0.is_gone()
    }
}
