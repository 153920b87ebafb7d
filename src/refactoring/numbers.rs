//! The little arithmetic that conditions need: sums, differences, remainders and comparisons.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use super::code::{Role, Term};

/// The numbers to try for each unknown: those to well beyond the literals in the conditions, and
/// enough for the remainders to meet in every way. `None` if they may not be whole numbers, which
/// a fraction suggests, and so does the use of both `==` and `===`.
pub fn worth_trying(versions: [&Term; 2]) -> Option<RangeInclusive<i64>> {
    let conditions =
        versions.iter().flat_map(|it| it.all(Role::If)).filter_map(|it| it.parts.first());
    let (mut largest, mut period) = (1, 1_i64);
    let terms: Vec<_> = conditions.flat_map(Term::walk).collect();
    let has = |signs: [&str; 2]| terms.iter().any(|it| signs.contains(&&*it.text));
    (!has(["==", "!="]) || !has(["===", "!=="])).then_some(())?;
    for term in terms {
        if term.is(Role::Token) && term.text.starts_with(|it: char| it.is_ascii_digit()) {
            largest = largest.max(literal(term)?);
        }
        if let Some(divisor) = divisor(term).filter(|it| period % it != 0) {
            period = period.checked_mul(divisor)?;
        }
    }
    Some(-2..=period.checked_add(2 * largest)?)
}

/// The value of an expression, in which `unknown` gives that of whatever is not arithmetic.
pub fn value(term: &Term, unknown: &mut dyn FnMut(&Term) -> Option<i64>) -> Option<i64> {
    let mut of = |term: Term| value(&term, unknown);
    let is_abs = term.last_name().eq_ignore_ascii_case("abs");
    match (term.role, &*term.text, &term.parts[..]) {
        (Role::Operator, "+", _) => of(term.part(0))?.checked_add(of(term.part(1))?),
        (Role::Operator, "-", _) => of(term.part(0))?.checked_sub(of(term.part(1))?),
        (Role::Operator, ..) if divisor(term).is_some() => {
            of(term.part(0))?.checked_rem(divisor(term)?)
        }
        (Role::Other, _, [sign, operand]) if &*sign.text == "-" => {
            of(operand.clone())?.checked_neg()
        }
        (Role::Member, _, [operand, _]) if is_abs => of(operand.clone())?.checked_abs(),
        (Role::Call, ..) if is_abs => {
            of(term.part(1).parts.first().cloned().unwrap_or_else(|| term.part(0)))?.checked_abs()
        }
        _ => literal(term).or_else(|| unknown(term)),
    }
}

/// A condition as two sides and the order that it asks for, if it may compare numbers.
pub fn comparison(condition: &Term) -> Option<([Term; 2], Ordering)> {
    let sides = [condition.part(0), condition.part(1)];
    match (condition.role, &*condition.text) {
        _ if condition.all(Role::Text).next().is_some() => None,
        (Role::Operator, "<") => Some((sides, Ordering::Less)),
        (Role::Operator, "==" | "===") => Some((sides, Ordering::Equal)),
        (Role::Member, _) if condition.last_name() == "zero?" => {
            Some(([condition.part(0), Term::of(Role::Token, "0", vec![])], Ordering::Equal))
        }
        _ => None,
    }
}

fn literal(term: &Term) -> Option<i64> {
    term.text.parse::<u32>().ok().filter(|_| term.is(Role::Token)).map(i64::from)
}

fn divisor(term: &Term) -> Option<i64> {
    (term.is(Role::Operator) && &*term.text == "%")
        .then(|| literal(&term.part(1)))?
        .filter(|&it| it > 0)
}
