//! The report of a check.

mod comparison;

use crate::judge::report::{Example, MoveCount};
use crate::judge::{Report, Verdict};
use crate::terminal::{plain, style};
use crate::words;

const LINE_WIDTH: usize = 100;
const EARLIER_CALLS_NAMED: usize = 3;

/// What the judge is doing, which may name the solution's own functions.
pub fn status(status: &str) -> String {
    plain(status).into_owned()
}

pub fn report(report: &Report, with_hint: bool) -> String {
    let mut sections =
        vec![prose(&format!("{}: {}", verdict(report.verdict), plain(&report.ground())))];
    if let Some(example) = &report.counterexample {
        sections.extend([earlier_calls(example), indented(&comparison::draw(&example.comparison))]);
    }
    sections.push(explanation(report, with_hint));
    sections
        .extend(report.review.moves.map(|moves| prose(&against_the_shortest(moves, report.cases))));
    sections.extend(report.counterexample.iter().flat_map(test));
    sections.extend(empty_basket_apart(report));
    sections.extend(
        report.doubts.iter().map(|it| prose(&format!("{} {}", style::caution("note:"), plain(it)))),
    );
    sections.push(how_it_was_called(report));
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Right => style::good(verdict),
        Verdict::Slow => style::caution(verdict),
        Verdict::Wrong | Verdict::Unusable => style::bad(verdict),
    }
}

fn earlier_calls(example: &Example) -> String {
    match example.after_in_words.as_slice() {
        [] => String::new(),
        few if few.len() <= EARLIER_CALLS_NAMED => prose(&format!(
            "That is after it was asked for {}.",
            few.join("; then for ").trim_end_matches(',')
        )),
        many => prose(&format!(
            "That is after {}; --json lists them.",
            words::count(many.len(), "other call")
        )),
    }
}

fn explanation(report: &Report, with_hint: bool) -> String {
    let mut lines: Vec<String> =
        report.review.observations.iter().map(|it| it.words.clone()).collect();
    let has_fault = report.verdict == Verdict::Wrong;
    match &report.review.diagnosis {
        Some(diagnosis) => {
            lines.push(format!(
                "{} It {}.",
                style::strong(format!("Diagnosis: {}.", diagnosis.id)),
                diagnosis.behaviour
            ));
            lines.push(if with_hint {
                format!("{} {}", style::strong("Hint:"), diagnosis.hint)
            } else {
                style::faint("That predicts every answer seen. --hint says how to mend it.")
            });
        }
        None if has_fault && with_hint => {
            lines.push(
                "No known misconception predicts all of its answers, so there is no hint."
                    .to_owned(),
            );
        }
        None => {}
    }
    if let Some(limit) = report.limit.as_ref().filter(|_| has_fault) {
        lines.push(format!("It also ran out of {} at {}.", limit.resource, limit.words));
    }
    lines.iter().map(|line| prose(line)).collect()
}

fn against_the_shortest(moves: MoveCount, grids: usize) -> String {
    let made = words::count(moves.made, "move");
    match moves.made.saturating_sub(moves.shortest) {
        0 => format!("Every solution is a shortest one: {made} in all."),
        extra => format!(
            "It makes {made} in all, {} more than the shortest. It finds a shortest solution for {} of {}.",
            words::thousands(extra),
            moves.grids_solved_shortest,
            words::count(grids, "grid")
        ),
    }
}

fn test(example: &Example) -> Option<String> {
    let test = example.test.as_ref()?;
    Some(format!("{}\n\n{}", style::strong("To see it for yourself:"), indented(&plain(test))))
}

fn empty_basket_apart(report: &Report) -> Option<String> {
    let (empty, shown) = (report.empty_basket.as_ref()?, report.counterexample.as_ref()?);
    Some(prose(&if empty.input == shown.input {
        "It is right for every other basket that it finished.".to_owned()
    } else {
        format!("{} {}", style::strong("Apart from that:"), plain(&empty.sentence()))
    }))
}

fn how_it_was_called(report: &Report) -> String {
    let found: Vec<&str> =
        report.conventions.iter().map(|finding| finding.words.as_str()).collect();
    let asked = words::count(report.cases, "case");
    let line = prose(&format!("Asked {asked}. Called as: {}.", plain(&found.join("; "))));
    line.lines().map(|line| style::faint(line) + "\n").collect()
}

/// Broken at spaces into lines that are easy to read.
fn prose(text: &str) -> String {
    let mut lines = vec![String::new()];
    for word in text.split(' ') {
        match lines.last_mut() {
            Some(line) if line.is_empty() => line.push_str(word),
            Some(line)
                if crate::terminal::table::width(line) + crate::terminal::table::width(word)
                    < LINE_WIDTH =>
            {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.to_owned()),
        }
    }
    lines.join("\n") + "\n"
}

fn indented(text: &str) -> String {
    text.lines().map(|line| format!("    {line}").trim_end().to_owned() + "\n").collect()
}
