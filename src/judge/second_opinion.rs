//! A solution is wrong only if no fair reading of it is right: not under another version of the
//! rules, in another form, or through another entry.

use super::diagnosis::diagnose;
use super::exam::{self, Findings};
use super::examiner::{Candidate, Examiner, Mark, Seen};
use super::probe::{Attempt, Likelihood, Probe};
use crate::problem::Problem;

/// The rivals that are tried on the counterexample, and of those, the ones given a whole exam.
const RIVALS_TRIED: usize = 12;
const RIVALS_EXAMINED: usize = 3;

/// The findings that are fairest to the solution, and notes on any other entry that it could have.
pub fn seek(
    examiner: &mut Examiner,
    probe: &mut Probe,
    first: Findings,
) -> Result<(Findings, Vec<String>), Problem> {
    let first = under_the_fairest_rules(examiner, first)?;
    let Some(failed) = first.failed().or(first.unclear_answer()).map(|it| it.input.clone()) else {
        return Ok((first, Vec::new()));
    };
    let chosen = &first.attempt;
    let is_another_entry = |rival: &Attempt| rival.candidate.route != chosen.candidate.route;
    let mut rivals = probe.perfect(examiner, RIVALS_TRIED)?;
    rivals.retain(|rival| rival.number != chosen.number);
    // Another entry is heard in its likeliest form only.
    rivals.dedup_by(|next, it| next.candidate.route == it.candidate.route && is_another_entry(it));

    let all_failed =
        Vec::from_iter(first.seen.iter().filter(|it| it.is_wrong()).map(|it| &it.input));
    let (mut notes, mut examined) = (Vec::new(), 0);
    for rival in &rivals {
        let excuse = match is_another_entry(rival) {
            true => None,
            false => examiner.kata.excuses(&rival.candidate.form, &all_failed)?,
        };
        if !excuse.unwrap_or(is_another_entry(rival) || rival.candidate.form.is_usual()) {
            continue;
        }
        let seen = examiner.ask_afresh(&rival.candidate, &[], &failed)?;
        if seen.ran_out() || examined == RIVALS_EXAMINED {
            break;
        } else if seen.mark != Mark::Right {
            continue;
        }
        examined += 1;
        if is_another_entry(rival) && !may_overturn(examiner, rival, &first) {
            notes.extend(other_entry(&rival.candidate, "gets this case right"));
            continue;
        }
        let second = exam::run(examiner, rival)?;
        // In the wrong form, a wrong solution would be blamed for a fault that it does not have.
        let holds_out_longer =
            second.counterexample.as_ref().is_none_or(|it| it.seen.input.weight > failed.weight);
        if second.are_good() && second.unsettled.is_empty()
            || excuse == Some(true) && holds_out_longer
        {
            let fault = format!("is wrong for {}", examiner.kata.in_words(&failed)?);
            let note = other_entry(&chosen.candidate, &fault).filter(|_| is_another_entry(rival));
            return Ok((second, Vec::from_iter(note)));
        }
    }
    notes.dedup();
    Ok((first, notes))
}

/// Probes are too easy to tell every version from the brief, but the answers of an exam do.
fn under_the_fairest_rules(
    examiner: &mut Examiner,
    findings: Findings,
) -> Result<Findings, Problem> {
    let (kata, candidate) = (examiner.kata, &findings.attempt.candidate);
    // A solution that never answers is no sign of rules that refuse.
    let never_answers = findings.attempt.failure().is_some();
    if !findings.is_wrong() || never_answers || kata.versions().is_empty() {
        return Ok(findings);
    }
    let marked_by = |version| -> Result<Vec<Seen>, Problem> {
        let marked = |seen: &Seen| {
            let expected = kata.ruling(&candidate.form, version, &seen.input)?;
            let mark = examiner.mark(&seen.outcome, &expected, &seen.input)?;
            Ok(Seen { expected, mark, ..seen.clone() })
        };
        findings
            .seen
            .iter()
            .chain(&findings.edge_case)
            .filter(|it| it.is_marked())
            .map(marked)
            .collect()
    };
    let by_the_brief = marked_by(None)?;
    let failures = by_the_brief.iter().filter(|it| it.is_wrong()).count();
    let has_a_known_fault = diagnose(kata, candidate, None, &by_the_brief)?.is_some();
    let (mut fewest, mut fairest) = (failures, None);
    for version in kata.versions() {
        let marked = marked_by(Some(version))?;
        let left = marked.iter().filter(|it| it.is_wrong()).count();
        let mended = marked
            .iter()
            .zip(&by_the_brief)
            .filter(|(it, before)| before.is_wrong() && it.mark == Mark::Right);
        // A solution that is wrong either way is held to the brief, unless it plainly meant other rules.
        let won_the_probes =
            candidate.version.as_ref() == Some(version) && findings.attempt.is_perfect();
        let is_plainly_meant = !has_a_known_fault && (won_the_probes || mended.count() > 2 * left);
        if left < fewest && (left == 0 || is_plainly_meant) {
            (fewest, fairest) = (left, Some(version));
        }
    }
    if fairest == candidate.version.as_ref() {
        return Ok(findings);
    }
    let candidate = Candidate { version: fairest.cloned(), ..candidate.clone() };
    exam::run(examiner, &Attempt { candidate, ..findings.attempt })
}

/// A right helper does not excuse a wrong entry, but an entry that fails easy inputs may be the helper,
/// and one that the tests pass over may be left from an earlier attempt.
fn may_overturn(examiner: &Examiner, rival: &Attempt, findings: &Findings) -> bool {
    let chosen = &findings.attempt;
    let may_be_a_helper = !chosen.is_perfect() && chosen.likelihood > Likelihood::Named;
    let is_tested = |it: &Attempt| examiner.solution.hints.tests.call(&it.candidate.route);
    let is_left_over =
        chosen.likelihood > Likelihood::Named && is_tested(rival) && !is_tested(chosen);
    let is_as_likely = rival.likelihood <= chosen.likelihood
        || (may_be_a_helper || is_left_over) && rival.likelihood < Likelihood::Hidden;
    is_as_likely && (findings.counterexample.is_some() || !findings.is_wrong())
}

fn other_entry(other: &Candidate, how_it_fares: &str) -> Option<String> {
    let name = other.route.name()?;
    Some(format!(
        "`{name}` may be your solution instead, and {how_it_fares}. `--call {name}` checks it."
    ))
}
