//! From a loaded solution to its report. A solution is wrong only if no fair reading of it is right.

use std::collections::HashSet;

use super::counterexample::Counterexample;
use super::exam::{self, Findings};
use super::examiner::{Candidate, Examiner, Seen};
use super::paste;
use super::probe::{self, Audition, Probe, Standing};
use super::report::{Example, Finding, Limit, Observation, Report, Verdict};
use super::solution::{Feed, Route};
use super::subject::{Case, Subject};
use crate::problem::Problem;

/// The rivals that are tried on the counterexample, and of those, the ones given a whole exam.
const RIVALS_TRIED: usize = 12;
const RIVALS_EXAMINED: usize = 3;

pub fn hold<S: Subject>(examiner: &mut Examiner<S>) -> Result<Report, Problem> {
    let mut probe = Probe::new(examiner)?;
    let favourite = probe.favourite(examiner)?;
    let Some(chosen) =
        favourite.clone().filter(|it| it.is_perfect() || probe.trusts(examiner.subject, it))
    else {
        return Err(probe::unusable(examiner, favourite.as_ref()));
    };
    let findings = exam::hold(examiner, &chosen.candidate)?;
    let mut report = report_on(examiner, &chosen, &findings);
    let failed =
        findings.counterexample.as_ref().map(|it| &it.seen).or(findings.failed_edge_case());
    let Some(failed) = failed else { return Ok(report) };

    let mut rivals = rivals_that_pass(examiner, &mut probe, &chosen, &failed.case)?;
    let is_another_entry = |rival: &Audition<_>| rival.candidate.route != chosen.candidate.route;
    rivals.retain(|it| {
        is_another_entry(it) || examiner.subject.explains(&it.candidate.convention, &findings)
    });
    for rival in rivals.iter().take(RIVALS_EXAMINED) {
        if is_another_entry(rival) && !may_overturn(rival, &chosen, &findings) {
            report.doubts.extend(other_entry(&rival.candidate, "answers this case rightly"));
            continue;
        }
        let second_opinion = exam::hold(examiner, &rival.candidate)?;
        // Under the wrong titles, a wrong solution would be blamed for a fault that it does not have.
        let holds_out_longer = !is_another_entry(rival)
            && second_opinion
                .counterexample
                .as_ref()
                .is_none_or(|it| it.seen.case.size() > failed.case.size());
        if !second_opinion.is_wrong() || holds_out_longer {
            let mut report = report_on(examiner, rival, &second_opinion);
            if is_another_entry(rival) {
                let fault = format!("is wrong for {}", failed.case.in_words());
                report.doubts.extend(other_entry(&chosen.candidate, &fault));
            }
            return Ok(report);
        }
    }
    report.doubts.dedup();
    Ok(report)
}

fn rivals_that_pass<S: Subject>(
    examiner: &mut Examiner<S>,
    probe: &mut Probe<S::Convention>,
    chosen: &Audition<S::Convention>,
    failed: &S::Case,
) -> Result<Vec<Audition<S::Convention>>, Problem> {
    while probe.perfect().count() <= RIVALS_TRIED && probe.next_perfect(examiner)?.is_some() {}
    let mut rivals = Vec::new();
    let mut others: Vec<_> = probe.perfect().filter(|it| it.number != chosen.number).collect();
    // Another entry is heard in its likeliest convention only.
    others.dedup_by(|next, first| {
        next.candidate.route == first.candidate.route
            && first.candidate.route != chosen.candidate.route
    });
    for rival in others {
        let seen = examiner.ask_afresh(&rival.candidate, &[], failed)?;
        if seen.ran_out() {
            break;
        }
        rivals.extend(seen.is_right.then(|| rival.clone()));
    }
    Ok(rivals)
}

/// A right helper does not excuse a wrong entry, but an entry that fails easy cases may be the helper.
fn may_overturn<C, K: Case>(
    rival: &Audition<C>,
    chosen: &Audition<C>,
    findings: &Findings<K>,
) -> bool {
    let may_be_a_helper = !chosen.is_perfect() && chosen.standing != Standing::Certain;
    let is_as_likely =
        rival.standing <= chosen.standing || may_be_a_helper && rival.standing < Standing::Hidden;
    is_as_likely && findings.counterexample.is_some()
}

fn other_entry<C>(other: &Candidate<C>, how_it_fares: &str) -> Option<String> {
    let name = other.route.name()?;
    Some(format!("`{name}` could be the entry too, and {how_it_fares}. `--call {name}` checks it."))
}

fn report_on<S: Subject>(
    examiner: &Examiner<S>,
    audition: &Audition<S::Convention>,
    findings: &Findings<S::Case>,
) -> Report {
    let candidate = &audition.candidate;
    let example = |seen, earlier| example(examiner, candidate, seen, earlier);
    let empty_basket = findings.failed_edge_case().map(|seen| example(seen, &[]));
    let counterexample = findings.counterexample.as_ref().map(|it| example(&it.seen, &it.earlier));
    let asked = findings.seen.iter().chain(&findings.edge_case).map(|seen| &seen.case);
    let mut review = examiner.subject.review(findings);
    if let Some(unsteady) = findings.counterexample.as_ref().filter(|it| !it.is_steady()) {
        (review.diagnosis, review.observations) = (None, vec![unsteadiness(unsteady)]);
    }
    let entry = Finding::new(candidate.route.to_string(), "--call");
    let conventions = [entry].into_iter().chain(examiner.subject.describe(&candidate.convention));
    Report {
        verdict: match findings.limit {
            _ if findings.is_wrong() => Verdict::Wrong,
            Some(_) => Verdict::Slow,
            None => Verdict::Right,
        },
        cases: asked.collect::<HashSet<_>>().len(),
        conventions: conventions.collect(),
        doubts: doubts(examiner, audition),
        empty_basket: empty_basket.clone(),
        counterexample: counterexample.or(empty_basket),
        limit: findings.limit.as_ref().map(|(case, resource)| Limit {
            resource: *resource,
            size: case.size(),
            words: case.size_in_words(),
        }),
        review,
    }
}

fn unsteadiness<C: Case>(counterexample: &Counterexample<C>) -> Observation {
    if counterexample.varies {
        Observation::new("varies", "It does not always give the same answer to the same input.")
    } else {
        Observation::new("remembers", "It remembers earlier calls: alone, this case passes.")
    }
}

fn doubts<S: Subject>(examiner: &Examiner<S>, audition: &Audition<S::Convention>) -> Vec<String> {
    let mut doubts = Vec::new();
    let guesses =
        examiner.subject.guesses(&audition.candidate.route, examiner.solution.driver(), &[]);
    if audition.percent == 0 && audition.failure.is_none() && guesses.len() > 1 {
        doubts.push(
            "It got none of the easiest cases right, so how to call it is a guess. \
             `bunkai check --help` lists the flags that settle it."
                .to_owned(),
        );
    }
    if audition.standing == Standing::Hidden {
        doubts.push(
            "Nothing public did as well as this private function. `--call NAME` checks another."
                .to_owned(),
        );
    }
    if audition.candidate.route == Route::Process(Feed::JsonLine) {
        doubts.push(
            "It answers only when its input ends, so each case got a process of its own. \
             Flush after each line, and the check is quicker and wider."
                .to_owned(),
        );
    }
    let findings = examiner.subject.describe(&audition.candidate.convention);
    doubts.extend(findings.into_iter().filter_map(|finding| finding.doubt));
    doubts
}

fn example<S: Subject>(
    examiner: &Examiner<S>,
    candidate: &Candidate<S::Convention>,
    seen: &Seen<S::Case>,
    earlier: &[S::Case],
) -> Example {
    Example {
        input: seen.case.as_json(),
        words: seen.case.in_words(),
        comparison: examiner.subject.compare(&seen.case, seen.outcome.as_ref().ok()),
        error: seen.outcome.as_ref().err().map(ToString::to_string),
        after: earlier.iter().map(Case::as_json).collect(),
        after_in_words: earlier.iter().map(Case::in_words).collect(),
        test: paste::test(examiner, candidate, earlier, &seen.case),
    }
}
