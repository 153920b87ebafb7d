//! Lights, steps and reverts as text.

mod diff;
mod keyboard;
mod log;
mod screen;

pub use diff::diff;
pub use keyboard::Keyboard;
pub use log::log;
pub use screen::Screen;

use crate::judge::{self, Direction};
use crate::language::Light;
use crate::practice::revert::Reverted;
use crate::practice::tester::Tested;
use crate::record::diff::FileStatus;
use crate::record::snapshot::{FilePath, Snapshot};
use crate::record::stride::Stride;
use crate::record::{Judgement, Run, Step};
use crate::terminal::table::table;
use crate::terminal::{one_line, plain, style};
use crate::words::{count, list};

/// Of a longer output, this many lines are shown from each end. The step keeps more.
const LINES_AT_EACH_END: usize = 50;
const MAX_NAMES: usize = 5;

/// What the runner printed and then the light, which so stays in sight.
pub fn tested(Tested { step, written }: &Tested) -> String {
    let Some(run) = &step.run else { return String::new() };
    let mut text = output(&run.output);
    let time = style::faint(format!("step {}, {:.1} s", step.number, run.millis as f64 / 1000.0));
    text += &format!("{}  {}  {time}\n", light(Some(run.light)), one_line(&run.summary));
    text.extend(prediction(run).map(|prediction| prediction + "\n"));
    if !written.is_empty() {
        text += &format!("{} changed while the tests ran.\n", some_names(written));
    }
    text
}

/// A sentence for each file that a snapshot does not hold.
pub fn skipped(snapshot: &Snapshot) -> Vec<String> {
    let all = snapshot.skipped.iter().map(|(path, why)| format!("{path} is not recorded: {why}"));
    let more = snapshot.skipped.len().checked_sub(MAX_NAMES).filter(|&more| more > 0);
    let rest = more.map(|more| format!("{} not recorded either", count(more, "other file")));
    all.take(MAX_NAMES).chain(rest).collect()
}

pub fn reverted(reverted: &Reverted) -> String {
    let Reverted { to, kept_as, changes, left_alone, .. } = reverted;
    let mut text = match kept_as {
        Some(_) => format!("{}\n", style::strong(format!("Reverted to step {to}."))),
        None if left_alone.is_empty() => format!("The files are already those of step {to}.\n"),
        None => format!("There is nothing to bring back from step {to}.\n"),
    };
    for (path, status) in changes {
        let verb = if *status == FileStatus::Deleted { "deleted" } else { "restored" };
        text += &format!("  {verb:10}  {path}\n");
    }
    for (path, why) in left_alone {
        text += &format!("  left alone  {path} {}\n", style::faint(format!("({why})")));
    }
    if let Some(kept_as) = kept_as {
        let undo = style::accent(format!("bunkai revert {kept_as}"));
        text += &format!("What you had is kept as step {kept_as}: {undo} brings it back.\n");
    }
    text
}

/// Empty if there is nothing to say.
pub fn described(step: u32, stride: &Stride) -> String {
    description(stride).map(|it| format!("Step {step}: {it}\n")).unwrap_or_default()
}

fn description(stride: &Stride) -> Option<String> {
    let text = one_line(stride.description.as_ref()?);
    Some(match stride.direction() {
        Some(Direction::Broken) => style::bad(text),
        Some(Direction::Neither) => style::caution(text),
        Some(Direction::Generalising) | None => style::accent(text),
    })
}

pub fn checking(step: u32) -> String {
    style::faint(format!("Checking step {step}..."))
}

pub fn verdict(step: u32, verdict: &Judgement) -> String {
    format!("Step {step} is {}. {}\n", coloured_verdict(verdict), plain(&verdict.summary))
}

fn coloured_verdict(verdict: &Judgement) -> String {
    match verdict.right_for {
        Some(_) => style::accent("not yet general"),
        None => judge::text::verdict(verdict.verdict),
    }
}

/// `commands` are what to type next, each with what it does.
pub fn started(headline: &str, files: &[&String], commands: &[(String, &str)]) -> String {
    let files: String = files.iter().map(|path| format!("  {path}\n")).collect();
    let row = |(command, purpose): &(String, &str)| {
        vec![format!("  {}", style::accent(plain(command))), style::faint(purpose)]
    };
    let commands = table(&[], &commands.iter().map(row).collect::<Vec<_>>());
    format!("{}\n{files}\nNext:\n{commands}", plain(headline))
}

/// `step 3 (✗ red)`
pub fn title(step: &Step) -> String {
    format!("step {} ({})", step.number, light(step.light()))
}

fn output(text: &str) -> String {
    let text = plain(text.trim_matches('\n'));
    let mut lines: Vec<&str> = text.lines().collect();
    let middle = LINES_AT_EACH_END..lines.len().saturating_sub(LINES_AT_EACH_END);
    let gap = style::faint(format!("[{} left out]", count(middle.len(), "line")));
    if middle.len() > 1 {
        lines.splice(middle, [gap.as_str()]);
    }
    if lines.is_empty() { String::new() } else { lines.join("\n") + "\n\n" }
}

fn prediction(run: &Run) -> Option<String> {
    let predicted = run.prediction?;
    let outcome = if predicted == run.light { "you were right" } else { "a surprise" };
    Some(format!("You predicted {predicted}: {outcome}."))
}

fn light(light: Option<Light>) -> String {
    let word = light.map_or(Step::UNTESTED, Light::word);
    format!("{} {}", glyph(light), in_colour(light, word))
}

fn glyph(light: Option<Light>) -> String {
    in_colour(light, &light.map_or('·', Light::glyph).to_string())
}

fn in_colour(light: Option<Light>, text: &str) -> String {
    match light {
        Some(Light::Green) => style::good(text),
        Some(Light::Red) => style::bad(text),
        Some(Light::Amber | Light::Timeout) => style::caution(text),
        None => style::faint(text),
    }
}

fn some_names<'a>(paths: impl IntoIterator<Item = &'a FilePath>) -> String {
    let mut paths = paths.into_iter();
    let mut names: Vec<String> = paths.by_ref().take(MAX_NAMES).map(FilePath::to_string).collect();
    names.extend(Some(paths.count()).filter(|&more| more > 0).map(|more| count(more, "other")));
    list(names, "and")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_output_keeps_both_ends() {
        let shown = output(&(1..=1000).map(|line| format!("{line}\n")).collect::<String>());
        assert!(shown.starts_with("1\n2\n") && shown.ends_with("\n999\n1000\n\n"));
        assert!(shown.contains("[900 lines left out]"));
    }
}
