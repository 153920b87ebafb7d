//! Groups a chain such as `a + f b * 2 |> g`. The grammar of F# knows no precedence, and reads a
//! chain from left to right.

use super::term::{DEEPEST, Role, Term};

/// The links are operands, and operators that have no parts yet.
pub fn grouped(links: &[Term]) -> Option<Term> {
    let signs =
        links.iter().enumerate().filter(|(_, it)| it.is(Role::Operator) && it.parts.is_empty());
    let weakest = signs.rev().min_by_key(|(_, sign)| strength(&sign.text));
    let Some((place, sign)) = weakest else { return applied(links) };
    (links.len() <= DEEPEST).then_some(())?;
    let (left, right) = (grouped(&links[..place])?, grouped(&links[place + 1..])?);
    Some(match &*sign.text {
        "|>" if right.is(Role::Call) => call(right.part(0), &[right.part(1), left]),
        "|>" => applied(&[right, left])?,
        sign => Term::of(Role::Operator, sign, vec![left, right]),
    })
}

fn strength(sign: &str) -> usize {
    match sign {
        "||" => 0,
        "&&" => 1,
        "@" => 3,
        "::" => 4,
        "+" | "-" => 5,
        "*" | "/" | "%" => 6,
        "**" => 7,
        _ => 2,
    }
}

/// `f a b` is one call.
fn applied(links: &[Term]) -> Option<Term> {
    let (first, arguments) = links.split_first()?;
    Some(match &*first.text {
        _ if arguments.is_empty() => first.clone(),
        "not" => Term::of(Role::Not, "", arguments.to_vec()),
        "failwith" | "failwithf" | "invalidArg" | "raise" => {
            Term::of(Role::Exit, "", links.to_vec())
        }
        _ => call(first.clone(), arguments),
    })
}

fn call(callee: Term, arguments: &[Term]) -> Term {
    Term::of(Role::Call, "", vec![callee, Term::list(arguments.to_vec()), Term::list([])])
}
