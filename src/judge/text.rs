//! A report in words: whole for a terminal, or as a summary for the record of a practice session.

use serde_json::Value;

use super::diagnosis::Diagnosis;
use super::report::{Example, Limit, Property, StageResult};
use super::{Report, Reveal, Verdict};
use crate::terminal::table::{Align, table};
use crate::terminal::{indented, plain, prose, style};
use crate::words;

const EARLIER_CALLS_NAMED: usize = 3;
const SPACE: &str = "·";
/// More rows or columns of a drawing than this are not worth seeing.
const MAX_SHOWN: usize = 60;

/// `ceiling` is the most that the reader may ask to be shown.
pub fn report(report: &Report, ceiling: Reveal) -> String {
    let said = |text: &str| prose(&plain(text));
    let mut sections =
        vec![prose(&format!("{}: {}", verdict(report.verdict), plain(&reason(report))))];
    sections.extend(version(report).map(|it| said(&it)));
    sections
        .extend(report.counterexample.iter().flat_map(|it| [earlier_calls(it), comparison(it)]));
    sections.extend(progress(report).map(|it| said(&it)));
    let stage = next_stage(report);
    let stage_example = stage.and_then(|stage| stage.counterexample.as_ref());
    sections.extend(stage_example.iter().flat_map(|it| [said(&it.sentence), comparison(it)]));
    sections.push(explanation(report, ceiling));
    sections.extend(report.appraisal.words.as_deref().map(said));
    sections.extend(report.counterexample.as_ref().or(stage_example).and_then(test));
    sections.extend(edge_case_apart(report));
    let note = |doubt: &String| prose(&format!("{} {}", style::caution("note:"), plain(doubt)));
    sections.extend(report.doubts.iter().map(note));
    sections.push(how_it_was_called(report));
    sections.retain(|section| !section.is_empty());
    sections.join("\n")
}

/// A few plain sentences.
pub fn summary(report: &Report) -> String {
    let stage = next_stage(report);
    let diagnosis = diagnosis(report);
    let sentences = [
        Some(reason(report)),
        version(report),
        progress(report),
        stage.and_then(|it| Some(it.counterexample.as_ref()?.sentence.clone())),
        diagnosis.map(behaviour),
    ];
    let observed = report.observations.iter().map(|it| it.words.clone());
    let hints = diagnosis.into_iter().flat_map(|it| it.model.hints.clone());
    Vec::from_iter(sentences.into_iter().flatten().chain(observed).chain(hints)).join(" ")
}

/// What `check` shows under the summary, for a page: both answers, and the test.
pub fn evidence(report: &Report) -> Vec<String> {
    let sections = report.counterexample.iter().flat_map(|it| [Some(comparison(it)), test(it)]);
    sections.flatten().filter(|it| !it.is_empty()).map(unstyled).collect()
}

pub(super) fn unstyled(text: String) -> String {
    anstream::adapter::strip_str(&text).to_string()
}

pub fn verdict(verdict: Verdict) -> String {
    match verdict {
        Verdict::Right => style::good(verdict),
        Verdict::Slow | Verdict::Undecided | Verdict::Unusable => style::caution(verdict),
        Verdict::Wrong => style::bad(verdict),
    }
}

/// Why the verdict is what it is.
fn reason(report: &Report) -> String {
    let cases = words::count(report.cases, "case");
    let so_far = match &report.limit {
        Some(Limit { resource, words, .. }) => {
            format!(
                "It is right in the {cases} that it finished, but ran out of {resource} at {words}."
            )
        }
        None => format!("bunkai found no mistake in {cases}: {}.", report.range),
    };
    match (&report.counterexample, &report.open_question) {
        (Some(example), _) => example.sentence.clone(),
        _ if report.verdict == Verdict::Wrong => {
            format!("It does not always give the right {}.", report.nouns.1)
        }
        (None, Some(open)) => format!("{so_far} {} {}", open.reason, open.help),
        (None, None) => so_far,
    }
}

fn version(report: &Report) -> Option<String> {
    let version = report.version.as_ref()?;
    Some(format!(
        "It follows another well-known version of the kata, so bunkai checked it by those rules. Unlike the version in the README, it {}.",
        version.does
    ))
}

/// How far it has come, unless a diagnosis says more.
fn progress(report: &Report) -> Option<String> {
    let stages = Some(&report.stages).filter(|_| report.diagnosis.is_none())?;
    let named =
        |right| Vec::from_iter(stages.iter().filter(|it| it.right == right).map(|it| &it.name));
    let (done, failed) = (named(Some(true)), named(Some(false)));
    let is_extra = stages.iter().all(|it| it.optional || it.right != Some(false));
    let done = Some(done).filter(|it| !it.is_empty()).map(|it| words::list(it, "and"))?;
    Some(match failed.first() {
        None if stages.iter().all(|it| it.right.is_some()) => {
            "It is right for every stage of the kata.".to_owned()
        }
        None => format!("It is right for {done}."),
        Some(next) if is_extra => {
            format!("It is right for {done}. The next optional stage is {next}.")
        }
        Some(next) => format!("It is right for {done}, but not for {next}."),
    })
}

/// The first optional stage that it fails.
fn next_stage(report: &Report) -> Option<&StageResult> {
    report.stages.iter().find(|stage| stage.optional && stage.right == Some(false))
}

fn diagnosis(report: &Report) -> Option<&Diagnosis> {
    report.diagnosis.as_ref().or_else(|| next_stage(report)?.diagnosis.as_ref())
}

fn behaviour(diagnosis: &Diagnosis) -> String {
    let subject = if diagnosis.leaves_crashes { "Apart from its errors, it" } else { "It" };
    format!("{subject} {}.", diagnosis.model.does)
}

fn earlier_calls(example: &Example) -> String {
    match example.after_in_words.as_slice() {
        [] => String::new(),
        few if few.len() <= EARLIER_CALLS_NAMED => {
            let calls = few.join("; then for ");
            prose(&format!(
                "That happens after it has been called for {}.",
                plain(calls.trim_end_matches(','))
            ))
        }
        many => {
            let calls = words::count(many.len(), "other call");
            prose(&format!("That happens after {calls}, which `--json` lists."))
        }
    }
}

fn explanation(report: &Report, ceiling: Reveal) -> String {
    let mut lines =
        Vec::from_iter(report.observations.iter().map(|it| plain(&it.words).into_owned()));
    let is_wrong = report.verdict == Verdict::Wrong;
    if let Some(diagnosis @ Diagnosis { model, predictions, scope, .. }) = diagnosis(report) {
        let title = style::strong(format!("Diagnosis: {}.", plain(&model.id)));
        let (input, answer) = &report.nouns;
        lines.push(format!("{title} {}", plain(&behaviour(diagnosis))));
        lines.push(
            plain(&format!(
                "A solution with this mistake gives the same {answer} as yours for all {} {scope}.",
                words::count(predictions, input)
            ))
            .into_owned(),
        );
        lines.extend(
            model.hints.iter().map(|it| format!("{} {}", style::strong("Hint:"), plain(it))),
        );
    } else if is_wrong && report.reveal >= Reveal::Nudge {
        lines.push(
            "Its answers fit none of the mistakes that bunkai knows, so there is no hint."
                .to_owned(),
        );
    }
    let has_more = diagnosis(report).is_some() || is_wrong && report.reveal < Reveal::Diagnosis;
    if let Some(next) = report.reveal.next().filter(|&next| has_more && next <= ceiling) {
        lines.push(style::faint(format!("`--reveal {next}` gives more help.")));
    }
    if let Some(limit) = report.limit.as_ref().filter(|_| is_wrong) {
        lines.push(format!("It also ran out of {} at {}.", limit.resource, plain(&limit.words)));
    }
    lines.iter().map(|line| prose(line)).collect()
}

fn comparison(example: &Example) -> String {
    let cells = |row: &Vec<String>| row.iter().map(|it| plain(it).into_owned()).collect();
    let rows: Vec<Vec<String>> = example.explanation.table.iter().map(cells).collect();
    let is_number = |cell: &String| cell.parse::<f64>().is_ok();
    let has_sums = rows.iter().all(|row| row.get(1).is_some_and(is_number));
    let parts = [
        example.explanation.picture.as_ref().map(|it| format!("{}\n", plain(it.trim_end()))),
        example.is_drawn.then(|| side_by_side(["yours", "right"], &example.got, &example.expected)),
        (!rows.is_empty())
            .then(|| table(if has_sums { &[Align::Left, Align::Right] } else { &[] }, &rows)),
    ];
    indented(
        &(Vec::from_iter(parts.into_iter().flatten()).join("\n")
            + &properties(&example.properties)),
    )
}

pub(super) fn side_by_side([left, right]: [&str; 2], got: &Value, expected: &Value) -> String {
    let visible = |row: &Value| {
        let row = plain(row.as_str().unwrap_or_default()).replace('\t', "\\t").replace(' ', SPACE);
        row.chars().take(MAX_SHOWN).collect::<String>()
    };
    let line = |index: usize| {
        let (left, right) = (visible(&got[index]), visible(&expected[index]));
        if got[index] == expected[index] {
            return vec![" ".to_owned(), left, String::new(), right];
        }
        vec![style::bad(">"), style::bad(left), String::new(), right]
    };
    let heading = ["", left, "", right].map(style::strong).to_vec();
    let is_drawn = |&index: &usize| got.get(index).or(expected.get(index)).is_some();
    let lines = (0..MAX_SHOWN).take_while(is_drawn).map(line);
    let legend = style::faint(format!("{SPACE} is a space, and > marks a row that differs."));
    format!("{}\n{legend}\n", table(&[], &[heading].into_iter().chain(lines).collect::<Vec<_>>()))
}

fn properties(properties: &[Property]) -> String {
    let line = |holds: bool, label: String| {
        let names = properties.iter().filter(|it| it.holds == holds).map(|it| plain(&it.name));
        Some(words::list(names, "and"))
            .filter(|it| !it.is_empty())
            .map(|it| format!("{label} {it}\n"))
    };
    let lines =
        [line(true, style::good("Already right:")), line(false, style::caution("Not right yet:"))];
    lines.into_iter().flatten().collect()
}

fn test(example: &Example) -> Option<String> {
    let test = example.test.as_ref()?;
    Some(format!("{}\n\n{}", style::strong("To see it for yourself:"), indented(&plain(test))))
}

fn edge_case_apart(report: &Report) -> Option<String> {
    let (edge_case, shown) = (report.edge_case.as_ref()?, report.counterexample.as_ref()?);
    Some(prose(&if edge_case.input == shown.input {
        format!("It is right for every other {} that it finished.", plain(&report.nouns.0))
    } else {
        format!("{} {}", style::strong("Apart from that:"), plain(&edge_case.sentence))
    }))
}

fn how_it_was_called(report: &Report) -> String {
    let found = Vec::from_iter(report.conventions.iter().map(|it| it.words.as_str())).join("; ");
    let asked = words::count(report.cases, "case");
    let on_file = report.file.as_ref().map(|it| format!(" on {}", plain(it))).unwrap_or_default();
    let line = prose(&format!(
        "bunkai tried {asked}{on_file}. How it called your code: {}.",
        plain(&found)
    ));
    line.lines().map(|line| style::faint(line) + "\n").collect()
}
