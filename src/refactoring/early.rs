//! Whether a question may be asked where it was not asked before. One condition often protects the
//! next, as in `items and items[0] > 0`, and then the two cannot change places.

use super::code::{Role, Term};

const NULLS: [&str; 5] = ["None", "null", "nil", "nil?", "undefined"];

/// Whether `question` can neither fail nor change anything, on a path where the old code `asked` these.
pub fn is_harmless(question: &Term, asked: &[Term]) -> bool {
    let is_an_equation = question.is(Role::Operator) && question.text.starts_with("==");
    let is_about_it = |other: &&Term| other.names().any(|a| question.names().any(|b| a == b));
    (is_an_equation || asked.iter().filter(is_about_it).all(takes_a_value_for_granted))
        && is_safe(question, asked)
}

/// As `x == 1` does. `x`, `x != null` and `is_number(x)` may be all that keeps `x > 0` from failing.
fn takes_a_value_for_granted(question: &Term) -> bool {
    let is_a_comparison =
        question.is(Role::Operator) && ["<", "==", "==="].contains(&&*question.text);
    (is_a_comparison || is_equals(question))
        && question.walk().all(|it| !NULLS.contains(&&*it.text))
}

/// A call, an index, a division or a member is safe only if the old code worked it out too.
fn is_safe(term: &Term, asked: &[Term]) -> bool {
    let mut known = asked.iter().flat_map(Term::walk);
    let has_safe_parts = || term.parts.iter().all(|part| is_safe(part, asked));
    match term.role {
        _ if term.parts.is_empty() || term.is_literal() => true,
        Role::Member => {
            term.part(0).is(Role::This)
                || known.any(|it| it.is(Role::Member) && it.part(0) == term.part(0))
        }
        _ if known.any(|it| it == term) => true,
        Role::Operator if ["/", "//", "%"].contains(&&*term.text) => {
            term.part(1).is_literal() && has_safe_parts()
        }
        Role::Operator | Role::Not | Role::List => has_safe_parts(),
        _ => is_equals(term) && has_safe_parts(),
    }
}

fn is_equals(term: &Term) -> bool {
    term.is(Role::Call) && term.last_name().eq_ignore_ascii_case("equals")
}
