//! An audit's report, in words.

use indexmap::IndexMap;
use serde_json::Value;

use super::report::{Addition, Invalid, Missed, Report, Verdict};
use crate::kata::Kata;
use crate::record::Thoroughness;
use crate::terminal::{indented, one_line, plain, prose, style};
use crate::words::{count, list};

pub fn report(kata: &Kata, report: &Report) -> String {
    let mut sections = vec![prose(&headline(report))];
    sections.extend(report.invalid.iter().map(|it| invalid(kata, it)));
    let mut by_test = IndexMap::<&Value, Vec<&Missed>>::new();
    report.missed.iter().for_each(|it| by_test.entry(&it.add.input).or_default().push(it));
    for missed in by_test.values() {
        let faults =
            missed.iter().filter_map(|it| fault(it)).chain([addition(kata, &missed[0].add)]);
        sections.push(Vec::from_iter(faults).join("\n"));
    }
    if !report.slips.add.is_empty() {
        sections.push(prose("A solution with a slip, such as `<` for `<=` or a number that is one out, would pass too."));
        sections.extend(report.slips.add.iter().map(|it| addition(kata, it)));
    }
    if !report.red.is_empty() {
        let names = list(report.red.iter().map(|it| one_line(it)), "and");
        sections.push(prose(&format!(
            "{} {names}.",
            style::caution("Left out, because they fail and bunkai cannot tell why:")
        )));
    }
    let mut additions = report.missed.iter().map(|it| &it.add).chain(&report.slips.add);
    let imports = additions
        .any(|it| it.test.is_some())
        .then(|| "A test that you add may need an import.".to_owned());
    let notes = report
        .doubts
        .iter()
        .cloned()
        .chain(imports)
        .chain([format!("To find this out, bunkai swapped the answers of {}.", report.entry)]);
    sections.push(style::faint(prose(&one_line(&Vec::from_iter(notes).join(" ")))));
    Vec::from_iter(sections.iter().map(|it| it.trim_end())).join("\n\n") + "\n"
}

/// What a record keeps of it.
pub fn summary(report: &Report) -> Thoroughness {
    let Report { verdict, faults, slips, .. } = report;
    let summary = format!("they catch {faults} known mistakes and {} slips", slips.score);
    Thoroughness { verdict: verdict.to_string(), summary }
}

fn headline(report: &Report) -> String {
    let verdict = match report.verdict {
        Verdict::Thorough => style::good(report.verdict),
        _ => style::bad(report.verdict),
    };
    let mistake =
        if report.verdict == Verdict::Invalid { "A test expects a wrong answer. " } else { "" };
    let tests = match report.tests {
        Some(1) => "Your 1 test catches".to_owned(),
        Some(tests) => format!("Your {} catch", count(tests, "test")),
        None => "Your tests catch".to_owned(),
    };
    format!(
        "{verdict}: {mistake}{tests} {} known mistakes and {} small slips.",
        report.faults, report.slips.score
    )
}

fn invalid(kata: &Kata, Invalid { test, words, expected, accepts, .. }: &Invalid) -> String {
    let (noun, [right, wrong]) =
        (&kata.manifest.nouns.answer, [expected, accepts].map(|it| answer(kata, it)));
    let sentence =
        one_line(&format!("For {words} it expects {wrong}, and the right {noun} is {right}."));
    format!("{} is wrong.\n{}", style::strong(one_line(test)), prose(&sentence))
}

fn fault(missed: &Missed) -> Option<String> {
    let (id, does) = (one_line(missed.fault.as_ref()?), one_line(missed.behaviour.as_ref()?));
    let hint = missed.hint.as_deref().map(|it| format!(" {}", one_line(it))).unwrap_or_default();
    Some(
        prose(&format!(
            "{}: Your tests would pass a solution that {does}.{hint}",
            style::strong(id)
        ))
        .trim_end()
        .to_owned(),
    )
}

fn addition(kata: &Kata, Addition { words, expected, test, .. }: &Addition) -> String {
    let sentence =
        one_line(&format!("Add a test that expects {} for {words}.", answer(kata, expected)));
    let code = indented(&plain(test.as_deref().unwrap_or_default()));
    format!("{}\n\n{code}", prose(&sentence).trim_end())
}

fn answer(kata: &Kata, answer: &Value) -> String {
    match answer.get("error") {
        Some(_) => "a refusal".to_owned(),
        None => kata.manifest.returns.in_words(answer),
    }
}
