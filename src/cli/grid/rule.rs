//! `bunkai grid rule`

use serde_json::json;

use super::input;
use super::options::Options;
use crate::cli::Outcome;
use crate::grid::NotJoined;
use crate::lesson::exercise::CLASSES;
use crate::lesson::proposal::Proposal;
use crate::lesson::text::footnote;
use crate::problem::Problem;
use crate::system::text::Source;
use crate::terminal::{self, style};
use crate::words;

/// Decide whether a proposed rule is new, or a shortcut for moves that exist
#[derive(clap::Args)]
#[command(after_help = "Examples:
  bunkai grid rule \"4X -> 2X\"
  bunkai grid rule \"2X -> 1X 1X\"
  bunkai grid rule \"1X 4X -> nothing\" --rules V,P,R")]
pub struct Args {
    /// What leaves a window, an arrow, and what enters: each token after its pane's number
    #[arg(allow_hyphen_values = true)]
    rule: String,
    #[command(flatten)]
    options: Options,
}

impl Args {
    pub fn run(self) -> Result<Outcome, Problem> {
        let proposal: Proposal = input::parsed(&Source::typed(&self.rule), str::parse)?;
        let rules = self.options.rules();
        let derived = proposal.derive(rules, &mut input::budget("searching"));
        let (outcome, mut answer, text) = match derived {
            Ok(moves) => {
                let verdict = style::good(format!("{proposal} is a shortcut"));
                let ending = format!("{verdict} for {}.\n", words::count(moves.len(), "move"));
                let text = self.options.steps(&proposal.before, &moves, &ending);
                (Outcome::Yes, json!({ "new": false, "moves": super::json::moves(&moves) }), text)
            }
            Err(NotJoined::Impossible(broken)) => {
                let reason = [Some(broken), proposal.merges(rules)]
                    .into_iter()
                    .flatten()
                    .collect::<Vec<_>>();
                let text = format!(
                    "{}\n{}\n",
                    style::strong(format!("{proposal} is a new rule.")),
                    reason.join("\n")
                );
                (Outcome::Yes, json!({ "new": true, "reason": reason.join(" ") }), text)
            }
            Err(undecided @ NotJoined::Undecided) => {
                let text = format!("{} {undecided}\n", style::caution("Undecided."));
                (Outcome::Undecided, json!({ "new": null, "reason": undecided.to_string() }), text)
            }
        };
        answer["before"] = proposal.before.to_string().into();
        answer["after"] = proposal.after.to_string().into();
        let counts_classes = answer["new"] == true && proposal.merges(rules).is_some();
        self.options.output.show(|| answer, || text)?;
        if counts_classes {
            terminal::message(&footnote(CLASSES));
        }
        Ok(outcome)
    }
}
